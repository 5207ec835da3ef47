import datetime

import pytest
from support import cases, summary_of

from kaname.core import Document, Settle, steering
from kaname.core.languages.folding import narrow
from kaname.core.model.decisions import Place


def made_of(documents, *sentences, decisions=()):
    places = [
        next(Place(each.id, start, start + len(text)) for each in documents if (start := each.text.find(text)) >= 0)
        for text in sentences
    ]
    return summary_of(*documents, method="coverage", decisions=[Settle(tuple(places), ()), *decisions])


def dated(text, day, year=2024):
    return Document(text, date=datetime.date(year, 5, day))


@pytest.mark.parametrize("case", cases("checks"))
def test_cases(case):
    """The cases are model-labelled."""
    documents = [
        Document(each["text"], date=each["date"] and datetime.date.fromisoformat(each["date"]))
        for each in case["documents"]
    ]
    flags = [flag for flag in made_of(documents, *case["pin"]).checks if flag.kind == case["kind"]]
    assert bool(flags) == case["flagged"], [str(flag.message) for flag in flags]
    if case.get("absolute"):
        assert str(int(case["absolute"][8:])) in narrow(flags[0].remedy[-1].change.replacement)


def test_a_flag_leads_to_its_place_and_its_evidence():
    first, later = (
        dated("霧浜町の土砂崩れで３人が死亡した。", 1),
        dated("雨はやんだ。霧浜町の土砂崩れの死者は５人になった。", 2),
    )
    [flag] = made_of([first, later], first.text).checks
    assert (flag.span.of(first.text), flag.evidence) == ("３", (Place(later.id, 6, 25),))
    assert str(flag.message) == "A later report changes ３ to ５."


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("市は昨日、橋を閉じた。", "市は5月9日、橋を閉じた。"),
        ("市は６日、橋を閉じた。", "市は５月６日、橋を閉じた。"),
        ("市は来月、橋を閉じる。", "市は6月、橋を閉じる。"),
        ("The city closed the bridge on Tuesday.", "The city closed the bridge on May 7."),
        ("Yesterday the city closed the bridge.", "On May 9 the city closed the bridge."),
        ("The city will close the bridge on Tuesday.", "The city will close the bridge on May 14."),
    ],
)
def test_one_click_gives_the_absolute_date(text, mended):
    [flag] = made_of([dated(text, 10)], text).checks
    after = made_of([dated(text, 10)], text, decisions=flag.remedy)
    assert (after.text, after.checks) == (mended, ())


def test_no_date_is_offered_for_an_undated_article():
    [flag] = summary_of("市は昨日、橋を閉じた。").checks
    assert (flag.kind, flag.remedy) == ("relative_date", ())


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("梅雨明けは平年より近畿は11日、東海は10日、北陸は8日遅かった。", []),
        ("開花は平年と比べて東京で3日、横浜で2日、それぞれ早かった。", []),
        ("平年より多い雨を受け、気象庁は5日、早めの避難を呼びかけた。", ["5月5日"]),
        ("大雨により、市は5日、長い橋を閉じた。", ["5月5日"]),
    ],
)
def test_a_difference_in_days_is_no_date(text, offered):
    flags = summary_of(dated(text, 6)).checks
    assert [flag.remedy[-1].change.replacement for flag in flags] == offered


def test_a_missing_year_is_offered_where_it_would_mislead():
    summary = summary_of(
        dated("橋は2023年5月2日に閉じた。", 3, 2023), dated("橋は5月9日に開いた。", 10), method="coverage", update=False
    )
    assert [offer.change.replacement for offer in summary.offers] == ["2024年5月9日"]


@pytest.mark.parametrize(
    ("text", "typed", "flagged"),
    [
        ("Mayor Tansy Figment hired 25 guards.", "Mayor Figment took on 25 guards.", []),
        ("Mayor Tansy Figment hired 25 guards.", "Mayor Tansy Fogment hired 52 guards.", ["Fogment", "52"]),
        ("雲井町長は２５人を雇った。", "雲井町長は25人を採用した。", []),
        ("雲井町長は２５人を雇った。", "田中町長は５人を雇った。", ["田中", "５"]),
        ("大雨で27000人が避難した。", "大雨で2万7000人が逃げた。", []),
        ("大雨で２万７０００人が避難した。", "大雨で二万七千人が逃げた。", []),
        ("大雨で2万7000人が避難した。", "大雨で7000人が逃げた。", ["7000"]),
        ("The fund gave $1.5 million to fifteen schools.", "The fund gave $1,500,000 to 15 schools.", []),
        ("The fund gave $1.5 million to the schools.", "The fund gave $1.5 billion to the schools.", ["1.5 billion"]),
        (dated("The bridge shut today.", 4), "The bridge shut on Saturday, May 4.", []),
        (dated("The bridge shut yesterday.", 1), "The bridge shut on April 30.", []),
        (dated("The bridge shut today.", 4), "The bridge shut on June 4.", ["June"]),
        ("The crash killed 3 people and injured 12.", "The crash killed 12 people and injured 3.", ["12", "3"]),
        ("The crash killed 3 people and injured 12.", "The crash injured 3 people and killed 12.", ["3", "12"]),
        ("The crash killed 3 people and injured 12.", "The crash injured 12 people and killed 3.", []),
        ("The crash killed 3 people and injured 12.", "Twelve were hurt in the crash, and three died.", []),
        (
            dated("A ferry sank off Dover yesterday, killing 3 people and injuring 12.", 4),
            "A ferry sank off Dover on May 3, killing 12 people and injuring 3.",
            ["12", "3"],
        ),
        ("法案は5日に委員会を通り、8日に否決された。", "法案は8日に委員会を通り、5日に否決された。", ["8", "5"]),
        ("Fares rose from 3 to 5 euros.", "Fares rose from 5 to 3 euros.", ["5", "3"]),
        ("Reyes won 120 votes and Quill won 80 votes.", "Reyes won 80 votes and Quill won 120 votes.", ["80", "120"]),
        ("Reyes won 120 votes and Quill won 80 votes.", "Quill won 80 votes and Reyes won 120 votes.", []),
        ("事故で3人が死亡し、12人がけがをした。", "事故で12人が死亡し、3人がけがをした。", ["12", "3"]),
        ("事故で3人が死亡し、12人がけがをした。", "事故の負傷者は12人、死者は3人だった。", []),
        ("賛成は120票、反対は80票だった。", "賛成は80票、反対は120票だった。", ["80", "120"]),
        ("The fire killed 3 people. The fire has now killed 9 people.", "The fire killed 9 people.", []),
        ("The fire killed 3 people. It burned for 9 hours.", "The fire killed 9 people.", ["9"]),
    ],
)
def test_a_name_or_number_that_no_source_has(text, typed, flagged):
    summary = summary_of(text)
    after = summary_of(text, decisions=steering.reword(summary, summary.sentences[0], typed))
    assert [dict(flag.message.arguments)["words"] for flag in after.checks if flag.kind == "rewording"] == flagged
