"""A summary is written as of the newest article. The cases are model-labelled."""

import datetime

import pytest
from support import cases, story_of, summary_of

from kaname.core import Document, Pin, steering
from kaname.core.composition.context import Context
from kaname.core.composition.policy import Policy
from kaname.core.model.options import Options


def dated(text, day, month=4, year=2031):
    return Document(text, date=datetime.date(year, month, day))


def pinned(*articles, **options):
    pins = [Pin(each.id, 0, len(each.text)) for each in articles]
    return summary_of(*articles, method="coverage", decisions=[*pins, *options.pop("decisions", ())], **options)


@pytest.mark.parametrize("case", cases("changes"))
def test_a_later_article_changes_it(case):
    articles = [
        Document(each["text"], date=each["date"] and datetime.date.fromisoformat(each["date"]))
        for each in case["documents"]
    ]
    text = summary_of(*articles, method="coverage", length=case["length"], unit=case["unit"]).text
    assert [phrase for phrase in case.get("contains", ()) if phrase not in text] == [], text
    assert [phrase for phrase in case.get("lacks", ()) if phrase in text] == [], text
    if "if" in case:
        assert case["if"] not in text or case["then"] in text, text
        assert case["then"] in summary_of(*articles, method="coverage").text


LATER = dated("Engineers inspected the bridge.", 20)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("The city has announced a repair today.", "The city announced a repair on April 9."),
        ("The mayor has taken charge of the bridge.", "The mayor took charge of the bridge."),
        ("The mayor has won a second term.", "The mayor won a second term."),
        ("Two piers have been badly damaged.", "Two piers were badly damaged."),
        ("The mayor says the crew left early.", "The mayor said the crew left early."),
        ("青葉市で開かれている総会で新会長が決まった。", "青葉市で開かれていた総会で新会長が決まった。"),
        ("8人が通っている両高校は対抗戦を開いた。", None),
        ("市は、老朽化が進んでいる橋を調べたと発表した。", None),
        ("The bridge has been shut since March.", None),
        ("The crew has worked there for six years.", None),
        ("The mayor has not resigned.", None),
        ("The mayor is thought to have resigned.", None),
        ("The mayor has resigned and gone abroad.", None),
        ('"We have closed the bridge," the mayor said.', None),
    ],
)
def test_older_news_is_put_into_the_past(text, told):
    summary = pinned(dated(text, 9), LATER)
    assert summary.sentences[0].text.replace(" (reported April 9)", "").replace("（4月9日の報道）", "") == (
        told or text
    )
    restored = steering.restore(summary.sentences[0], *summary.sentences[0].changes)
    assert pinned(dated(text, 9), LATER, decisions=restored).sentences[0].text == text


def test_the_newest_perfect_goes_into_the_past_with_its_date():
    summary = pinned(
        dated("The pound fell.", 9), dated("Dealers said the bank has intervened in the market today.", 12)
    )
    assert summary.sentences[1].text == "Dealers said the bank intervened in the market on April 12."


def test_a_full_date_that_comes_to_open_its_sentence_takes_a_capital():
    later = dated("At about 1:00am this morning a minibus of guards left the centre at Sarn for the coast.", 12)
    summary = pinned(dated("The guards arrived.", 9), later)
    assert summary.sentences[1].text.startswith("On the morning of April 12 a minibus")


def test_the_newest_article_keeps_its_tense_and_the_papers_methods_all_of_theirs():
    articles = dated("The city has shut the bridge today.", 9), dated("The city has reopened the ferry.", 20)
    assert pinned(*articles).text.endswith(articles[1].text)
    for summary in (summary_of(*articles), pinned(*articles, update=False), pinned(articles[0])):
        assert summary.text.startswith(articles[0].text)


@pytest.mark.parametrize(
    ("articles", "told"),
    [
        (
            [
                dated("The bridge shut on Wednesday. Buses stopped on Wednesday, too.", 9),
                dated("The bridge opened yesterday.", 12),
            ],
            ["The bridge shut on April 9.", "Buses stopped, too.", "The bridge opened on April 11."],
        ),
        (
            [
                dated("市は9日、橋を閉じた。", 9),
                dated("市は昨日、橋を直した。", 12),
                dated("市は2日、橋を開いた。", 2, 5),
            ],
            ["市は4月9日、橋を閉じた。", "市は11日、橋を直した。", "市は5月2日、橋を開いた。"],
        ),
        (
            [dated("市は9日、橋を閉じた。", 9, 12, 2030), dated("市は1月8日、橋を開いた。", 9, 1)],
            ["市は2030年12月9日、橋を閉じた。", "市は2031年1月8日、橋を開いた。"],
        ),
        (
            [
                dated("The city said yesterday that the bridge had cracked.", 9, 12, 2030),
                dated("The bridge opened today.", 9, 1),
            ],
            [
                "The city said on December 8, 2030, that the bridge had cracked.",
                "The bridge opened on January 9, 2031.",
            ],
        ),
    ],
)
def test_dates_are_given_in_full_and_once(articles, told):
    summary = pinned(*articles)
    assert [each.text for each in summary.sentences] == told
    assert [each for each in summary.checks if each.kind == "relative_date"] == []


def test_no_year_is_put_inside_a_range():
    summary = pinned(
        dated("The bridge shut today.", 9, 12, 2030), dated("The talks will be held on January 4-6.", 2, 1)
    )
    assert summary.sentences[1].text == "The talks will be held on January 4-6."


def test_an_old_lead_with_no_date_does_not_pass_for_todays_news_in_a_brief_summary():
    news = dated(
        "Chrysler's board discussed the purchase of the Dunford engine works today. Lawyers for both firms spent the weekend drafting the terms of sale.",
        20,
    )
    for when, is_told in ((" last week.", False), (" today.", True)):
        old = dated(f"The Dunford engine works froze all hiring at its three plants{when}", 9)
        assert ("hiring" in summary_of(old, news, method="coverage", length=28, unit="words").text) == is_told


def test_a_date_that_the_editor_took_follows_the_articles_corrected_date():
    article = dated("A ferry sank off Dover yesterday.", 3)
    [flag] = summary_of(article).checks
    for date, text in ((article.date, "on April 2"), (datetime.date(2031, 4, 10), "on April 9"), (None, "yesterday")):
        assert summary_of(article.amended(date=date), decisions=flag.remedy).text == f"A ferry sank off Dover {text}."


@pytest.mark.parametrize(
    ("first", "later", "told"),
    [
        (
            "A ferry capsized off Velmora on Sunday, killing 14 people, the coast guard said.",
            "The death toll from the Velmora ferry rose to 37.",
            "A ferry capsized off Velmora on April 6, the coast guard said.",
        ),
        (
            "6日、南陽県で強い地震があり、7人が死亡した。",
            "南陽県の地震の死者は34人になった。",
            "4月6日、南陽県で強い地震があった。",
        ),
    ],
)
def test_where_only_a_clause_is_stale_the_clause_goes(first, later, told):
    sentence = summary_of(dated(first, 6), dated(later, 9), method="coverage").sentences[0]
    assert (sentence.text, sentence.changes[-1].reason) == (told, "outdated")


@pytest.mark.parametrize("method", ["coverage", "activation"])
def test_the_latest_can_come_first(method):
    articles = [
        dated(f"The city {done} the old bridge.", day) for done, day in (("mended", 5), ("opened", 9), ("shut", 2))
    ]
    pins = [Pin(each.id, 0, 1) for each in articles]
    for order, expected in (("date", [2, 0, 1]), ("latest", [1, 2, 0])):
        summary = summary_of(*articles, method=method, order=order, decisions=pins)
        assert [each.document for each in summary.sentences] == expected


@pytest.mark.parametrize(
    ("state", "news"),
    [
        (
            "There have been no crashes on the Sarn coast road for two days.",
            "Police closed the Sarn coast road after a lorry overturned.",
        ),
        ("台風5号は9日午後6時現在、青葉島の南を西に進んでいる。", "台風5号は13日、青葉県に上陸した。"),
    ],
)
def test_a_state_as_of_an_older_day_stays_out_even_with_room_to_spare(state, news):
    assert summary_of(dated(state, 9), dated(news, 13), method="coverage").text.count(state[-12:]) == 0
    assert state[-12:] in summary_of(dated(state, 13), method="coverage").text


def test_any_toll_that_rose_overtakes_the_lower_one():
    first = dated("The holiday road toll in Velmora has risen to 37, after a crash on the coast.", 9)
    later = dated("The holiday road toll in Velmora stands at 45.", 10)
    assert "37" not in summary_of(first, later, method="coverage").text


@pytest.mark.parametrize(
    ("sentences", "needed"),
    [
        (["Rockets hit a police station in Sarn.", "Two soldiers were lynched there last October by a mob."], [0, 1]),
        (["Rockets hit a police station.", "The army entered a camp in Sarn and found two soldiers there."], [1]),
        (
            [
                "台風6号は青葉島の近海で北西に進んだ。",
                "朝凪市では、住宅街の大規模な停電が電力会社の作業で復旧した。",
                "今後、4日にも南陽地方の沿岸部を通過する可能性がある。",
            ],
            [0, 1, 2],
        ),
    ],
)
def test_a_sentence_brings_the_place_or_the_subject_that_it_takes_as_known(sentences, needed):
    story = story_of(" ".join(sentences))
    assert sorted(Context(story, Policy.of(Options())).needs(len(story) - 1)) == needed


@pytest.mark.parametrize(("year", "told"), [(2031, "on March 25."), (2029, "on March 25, 2029.")])
def test_only_the_articles_own_year_is_cut(year, told):
    article = dated(f"The bank opened its vault on February 3, {year}. Gold reached its peak on March 25, {year}.", 9)
    assert summary_of(article, method="coverage").text.endswith(told)


def test_a_toll_raised_at_the_foot_of_an_article_overtakes_the_earlier_one():
    first = dated("青葉県で特急が脱線し、4人が死亡した。", 9)
    later = dated(
        "青葉県で特急が脱線した事故で、4人の死者の身元が分かった。その後、車内で遺体が見つかった。これにより、死者は5人となった。",
        11,
    )
    assert "figure" in [each.kind for each in pinned(first, later, update=False).checks if each.sentence.document == 0]
