"""Copy that the editor has written in, through other lengths and forms."""

import datetime
from dataclasses import replace

import pytest
from support import sample

from kaname.core import Document, steering, summarize
from kaname.core.model.decisions import Settle
from kaname.core.pipeline import open_summary, save_summary

LANGUAGES = pytest.mark.parametrize(("language", "length"), [("en", 120), ("ja", 300)])


def article(text, month, day):
    return Document(text, date=datetime.date(2031, month, day))


FERRY = [
    article(
        "A ferry sank off Port Selwyn after hitting a reef. The coastguard rescued forty passengers from the water. "
        "Fuel leaked into the oyster beds.",
        3,
        2,
    ),
    article("Divers raised the wreck of the ferry from the seabed. A crane barge towed the hull to a dry dock.", 4, 9),
    article("A court fined the owner of the ferry for neglect. The judge criticised its training of crews.", 9, 20),
]


def again(summary, decisions=(), **options):
    decisions = [*summary.decisions, *decisions]
    return summarize(summary.documents, decisions=decisions, **summary.options.values() | options)


def written(documents, text, **options):
    first = summarize(documents, **options)
    return again(first, steering.retype(first, text))


def typed(summary, old, new):
    assert old in summary.text
    text = summary.text.replace(old, new)
    summary = again(summary, steering.retype(summary, text))
    assert summary.text == text
    return summary


def added(summary, number):
    return again(summary, steering.add(summary, summary.story.place(number)))


def numbers(summary):
    return [each.number for each in summary.sentences]


@LANGUAGES
def test_no_length_changes_the_order_of_a_pinned_newcomer_and_the_rest(language, length):
    first = summarize(sample(language), length)
    first = again(first, steering.move(first, first.sentences[-1], 0), length=3 * length)
    for point in first.left_out:
        whole = again(first, steering.add(first, point.place))
        for shorter in range(length // 3, length, length // 6):
            assert not steering.moved(whole, again(whole, length=shorter))


def test_bullets_keep_the_editors_order_and_a_move_is_found():
    first = summarize(sample("en"), 120)
    turned = again(first, steering.move(first, first.sentences[-1], 0))
    assert [each.number for each in steering.moved(first, turned)] == numbers(first)[-1:]
    assert numbers(again(turned, form="bullets", length=300)) == numbers(turned)


def test_a_newcomer_goes_beside_its_article_or_else_by_date():
    text = "A ferry sank off Port Selwyn after hitting a reef. Nobody died.\nOn June 5, 2031, sailings resumed.\n"
    summary = written(FERRY, text + "A court fined the owner of the ferry for neglect.")
    assert numbers(added(summary, 2)) == [0, -1, 2, -2, 5]
    assert numbers(added(summary, 3)) == [0, -1, 3, -2, 5]


def test_older_news_follows_the_editors_opening_in_a_paragraph_of_its_own():
    summary = written(FERRY, "A court heavily fined the owner of the ferry for neglect. He will appeal.")
    assert (
        added(summary, 0).text
        == summary.text + "\nA ferry sank off Port Selwyn after hitting a reef (reported March 2)."
    )


@pytest.mark.parametrize(("rescued", "is_told"), [("forty", True), ("twelve", False)])
def test_fill_passes_over_what_was_typed_unless_a_figure_differs(rescued, is_told):
    own = f"Crews of the coastguard say {rescued} passengers were rescued, all cold after an hour in rough water."
    summary = again(typed(summarize(FERRY[:1], 10), "reef.", "reef. " + own), length=200)
    filled = again(summary, steering.fill(summary))
    assert (1 not in filled.by_number) == is_told and 2 in filled.by_number


@pytest.mark.parametrize("options", [{"form": "timeline"}, {"form": "bullets"}, {"tighten": False}, {"shorten": False}])
def test_a_cut_within_what_was_typed_over_stays_gone(options):
    documents = [article("県警によると、3月1日午後7時20分(UTC+9)頃、山形県で特急列車が脱線した。", 3, 2)]
    first = summarize(documents)
    assert "20分" not in first.text
    summary = typed(first, first.text[: first.text.index("山形")], "きのう夜、")
    assert "20分" not in again(summary, **options).text


DATED = [
    ("A court fined", "A court on September 20 fined", "September 20, 2031: A court fined"),
    ("A court fined", "On September 20, magistrates fined", "September 20, 2031: Magistrates fined"),
    ("neglect.", "neglect.\nOn June 5, sailings resumed.", "June 5, 2031: Sailings resumed.\nSeptember 20: A court"),
]


@pytest.mark.parametrize(("old", "new", "line"), DATED)
def test_a_typed_date_goes_to_the_timelines_label_and_comes_back(old, new, line, tmp_path):
    summary = typed(written(FERRY, "A court fined the owner of the ferry for neglect."), old, new)
    timeline = again(summary, form="timeline")
    assert timeline.text.startswith(line)
    timeline = typed(typed(timeline, "neglect", "gross neglect"), ".", " at last.")
    save_summary(timeline, tmp_path / "ferry.kaname")
    opened = open_summary(tmp_path / "ferry.kaname")
    assert again(opened, steering.hold(opened)).text == timeline.text
    back = again(opened, form="paragraphs")
    assert new.split("\n")[-1].rstrip(".") in again(back, steering.hold(back)).text


def test_a_phrase_typed_over_a_cut_credit_holds_in_a_timeline():
    text = "NNNによると27日、羽越線の脱線事故でJR東日本新潟支社は、時速45kmの徐行運転規制を解除する予定であることを発表した。"
    first = summarize([article(text, 11, 27)])
    summary = typed(first, first.text[: first.text.index("時速")], "同社は11月27日、柵ができたため、")
    timeline = again(summary, form="timeline")
    assert timeline.paragraphs[0].text.startswith("同社は柵ができたため、時速")
    assert again(timeline, steering.hold(timeline)).text == timeline.text


def test_an_accepted_summary_does_not_double_its_dates_in_a_timeline():
    first = summarize([article("The ferry sank off Port Selwyn on March 1.", 3, 2)])
    assert (
        again(first, steering.settle(first), form="timeline").text == "March 1, 2031: The ferry sank off Port Selwyn."
    )


def test_a_line_does_not_open_with_the_day_that_its_label_gives():
    text = "読売新聞の3月13日の報道によると、東京証券取引所は同日、2社の株式の上場廃止を決めた。"
    documents = [article(text, 3, 13), article("東京地検は4月2日、元社長を起訴した。", 4, 2)]
    assert "同日" not in summarize(documents, form="timeline").text


@LANGUAGES
def test_a_shorter_copy_fits_keeps_its_opening_and_can_have_each_sentence_back(language, length):
    first = summarize(sample(language), length)
    own = {"en": "\nThe council will meet on the matter again next spring.", "ja": "\n市は来春、改めて協議する。"}[
        language
    ]
    long = again(first, steering.retype(first, first.text + own * 6))
    long = again(long, [each for sentence in long.sourced for each in steering.pin(sentence)])
    long = again(long, steering.settle(long))
    decisions = steering.shorten(long, replace(long.options, length=length // 2))
    copy = replace(long, decisions=tuple(each for each in long.decisions if not isinstance(each, Settle)))
    short = again(copy, decisions, length=length // 2)
    assert not short.overflow and short.sentences[0].text == long.sentences[0].text
    went = [each.sentence for each in steering.came_and_went(long, short).went]
    assert any(each.is_own for each in went) and not steering.moved(long, short)
    for sentence in went:
        back = again(short, steering.bring_back(long, short, sentence))
        assert numbers(back) == [each for each in numbers(long) if each in (*numbers(short), sentence.number)]


@LANGUAGES
def test_a_shorter_copy_keeps_an_opening_that_is_not_pinned(language, length):
    first = summarize(sample(language), 2 * length)
    long = again(first, steering.hold(first))
    for shorter in range(length // 3, 2 * length, length // 4):
        short = again(long, steering.shorten(long, replace(long.options, length=shorter)), length=shorter)
        assert short.sentences[0].place == long.sentences[0].place
