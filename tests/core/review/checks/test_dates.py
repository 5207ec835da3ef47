"""Date remedies, and the years that are offered or dropped. The cases are model-labelled."""

import datetime

import pytest
from support import cases, summary_of

from kaname.core import Document, Settle
from kaname.core.analysis.analysis import analyze
from kaname.core.model.decisions import Place


def dated(text, date):
    return Document(text, date=datetime.date.fromisoformat(date))


def in_full(*documents, sentences=slice(None), decisions=()):
    """With no cuts, so that only the dates change."""
    places = [Place(each.id, *span) for each in documents for span in analyze(each).sentences]
    return summary_of(*documents, method="coverage", decisions=[Settle(tuple(places[sentences]), ()), *decisions])


def date_flags(summary):
    return [flag for flag in summary.checks if flag.kind == "relative_date"]


def mended(document, sentences=slice(None)):
    remedies = [each for flag in date_flags(in_full(document, sentences=sentences)) for each in flag.remedy]
    return in_full(document, sentences=sentences, decisions=remedies).text


@pytest.mark.parametrize("case", cases("dates"))
def test_cases(case):
    document = dated(case["text"], case["date"])
    assert mended(document) == case["mended"].replace("\n", ""), case["why"]
    assert [flag.span.of(document.text) for flag in date_flags(in_full(document)) if not flag.remedy] == case["unsure"]


@pytest.mark.parametrize(
    ("text", "alone"),
    [
        ("開幕は10月18日だ。最初の公演は18日から行われる。", "最初の公演は10月18日から行われる。"),
        ("事故は1月5日に起きた。男性は7日に見つかった。", "男性は1月7日に見つかった。"),
        ("地震は2019年1月5日に起きた。男性は7日に見つかった。", "男性は2019年1月7日に見つかった。"),
        ("祭りは来月3日に始まる。花火は5日に上がる。", "花火は5月5日に上がる。"),
        ("事故は1月18日に起きた。男性は20日に見つかった。", "男性は20日に見つかった。"),
    ],
)
def test_a_bare_day_takes_its_month_from_a_sentence_left_out(text, alone):
    assert mended(dated(text, "2031-04-22"), slice(1, None)) == alone


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("The fire started Tuesday morning.", "2031-04-08"),
        ("Police said Tuesday 40 people were held.", "2031-04-08"),
        ("The fire started last month.", None),
        ("The jury could retire Monday.", None),
        ("男は先月28日に逮捕された。", "2031-03-28"),
        ("橋は昨年12月3日に閉じた。", "2030-12-03"),
        ("橋は昨年閉じた。", None),
    ],
)
def test_the_single_day_meant(text, day):
    document = dated(text, "2031-04-10")
    analysis = analyze(document)
    [found] = analysis.language.parse(document.text, analysis.sentences[0]).relative_dates(document.date)
    assert found.day == (day and datetime.date.fromisoformat(day))


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("The bridge reopened on April 2.", ["April 2, 2031"]),
        ("The bridge closed on December 20.", ["December 20, 2030"]),
        ("The bridge will reopen on September 5.", ["September 5, 2031"]),
        ("The bridge will reopen on January 20.", []),
        ("The bridge was built in 1998. It opened on March 3.", []),
        ("The bridge closed on March 3 last year.", []),
        ("The bridge closes every April 2.", []),
        ("橋は4月2日に開いた。", ["2031年4月2日"]),
        ("橋は1月20日に開く。", []),
        ("橋は昨年3月3日に閉じた。", []),
        ("橋は今年3月3日に閉じた。", []),
        ("橋は1998年に完成した。翌年の3月3日に開いた。", []),
    ],
)
def test_a_year_is_offered_only_where_it_is_sure(text, offered):
    first = "The ferry sank on May 2, 2025." if text.isascii() else "船は2025年5月2日に沈んだ。"
    summary = in_full(dated(first, "2025-05-03"), dated(text, "2031-04-10"))
    assert [each.change.replacement for each in summary.offers if each.change.reason == "absolute_date"] == offered


@pytest.mark.parametrize(
    ("between", "keeps_the_year"),
    [("Divers searched the wreck.", False), ("A court had fined its owner in March 2024.", True)],
)
def test_a_year_stays_after_a_date_that_moves_the_reader(between, keeps_the_year):
    text = f"The ferry sank on May 2, 2025. {between} The captain resigned on June 9, 2025."
    document = dated(text, "2025-07-10")
    assert ("June 9, 2025" in summary_of(document, method="coverage").text) == keeps_the_year


@pytest.mark.parametrize("text", ["It rained on Monday and " * 400, "9日に雨が降り、" * 600])
def test_a_run_on_sentence_gets_no_remedy(text):
    document = dated(text, "2031-04-10")
    analysis = analyze(document)
    for span in analysis.sentences:
        found = analysis.language.parse(document.text, span).relative_dates(document.date)
        assert span.end - span.start <= 3000 or not any(each.absolute for each in found)
