import datetime

import pytest
from support import sample

from kaname.core import Document, open_summary, save_summary, steering, summarize
from kaname.core.languages.headlines import without_outlet


def article(day, headline, text):
    return Document(text, headline, datetime.date(2031, 5, day))


FIRE = [
    article(1, "Wexmouth mill fire kills 3", "A fire at the Wexmouth mill killed 3 people."),
    article(2, "Wexmouth mill fire toll rises to 9 - BBC News", "The fire at the Wexmouth mill has killed 9 people."),
    article(
        3, "Bakers fear flour shortage", "Bakers expect the price of flour to rise. The Wexmouth mill supplied them."
    ),
]


def with_headline(text):
    return summarize(FIRE, decisions=steering.set_headline(summarize(FIRE), text))


def test_the_latest_state_comes_first_then_a_side_story_then_what_was_overtaken():
    summary = summarize(FIRE)
    assert [each.document for each in summary.headlines] == [1, 2, 0]
    assert (summary.headline, summary.headline_count) == ("Wexmouth mill fire toll rises to 9", 34)
    assert not summary.headline_is_own and not summary.headline_checks
    assert summarize(Document("The ferry left.")).headline is None


@pytest.mark.parametrize(
    ("written", "outlet", "bare"),
    [
        ("Ferry sinks | World | Wexmouth Echo and Mail", "Wexmouth Echo", "Ferry sinks"),
        ("フェリー再開（架空新聞） - Yahoo!ニュース", None, "フェリー再開"),
        ("フェリー再開：架空新聞デジタル", None, "フェリー再開"),
        ("Ferry was overloaded - police", None, None),
        ("Tour of the isles: Quill wins", None, None),
        ("速報｜月見港のフェリーが再開", None, None),
    ],
)
def test_an_outlets_name_goes(written, outlet, bare):
    assert without_outlet(written, outlet) == (bare or written)


def test_a_chosen_headline_is_checked_and_the_check_can_be_dismissed():
    summary = with_headline(FIRE[0].headline)
    [flag] = summary.headline_checks
    assert (summary.headline_is_own, flag.kind, flag.evidence[0].document) == (False, "figure", FIRE[1].id)
    assert not summarize(FIRE, decisions=[*summary.decisions, *steering.dismiss(flag)]).headline_checks


def test_a_typed_headline_is_the_editors_and_is_checked_and_saved(tmp_path):
    summary = with_headline("Fire kills 19\nin Wexmouth")
    assert (summary.headline, summary.headline_is_own) == ("Fire kills 19 in Wexmouth", True)
    assert "19 is in your wording, but in none of the articles." in [
        str(each.message) for each in summary.headline_checks
    ]
    assert summary.text == summarize(FIRE).text
    save_summary(summary, tmp_path / "a.kaname")
    assert open_summary(tmp_path / "a.kaname").headline == summary.headline
    assert (with_headline("").headline, with_headline(None).headline) == (None, summarize(FIRE).headline)


@pytest.mark.parametrize(("language", "length"), [("en", 50), ("ja", 120)])
def test_what_is_left_out_is_named_by_more_than_a_word(language, length):
    points = summarize(sample(language), length).left_out
    assert len(points) > 2
    assert all(each.phrase in each.text and len(each.phrase) >= 7 for each in points)
