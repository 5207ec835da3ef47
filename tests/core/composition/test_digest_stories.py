"""What sets a digest's story apart from a summary: its dates, its opening and its lists."""

import datetime

import docx
import pytest
from piles import ARREST, CHESS, FIRE, TRIAL

from kaname.core import Document, Exclude, digest, export, summarize
from kaname.core.composition.accepted_dates import as_now_dated

TUESDAY = datetime.date(2024, 3, 12)


def story(text, day=TUESDAY, **options):
    return digest([Document(text, None, day)], **options).stories[0]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Last week Halden rejected a bid.", "In the week of March 4 Halden rejected a bid."),
        ("The talks begin next week in Dover.", "The talks begin in the week of March 18 in Dover."),
        ("Divers found the wreck last weekend.", "Divers found the wreck on the weekend of March 9."),
        ("Today is the fourth anniversary of the fire.", "March 12 is the fourth anniversary of the fire."),
        ("The shops are closed from today.", "The shops are closed from March 12."),
        ("Shares fell after today's vote.", "Shares fell after the March 12 vote."),
        ("A quake struck on today's early morning.", "A quake struck on the early morning of March 12."),
        ("The talks came to an end on Saturday.", "The talks came to an end on March 9."),
        ("Few people today keep bees.", "Few people today keep bees (reported March 12)."),
        ("Airlifts stopped Wednesday in the U.S.", "Airlifts stopped Wednesday in the U.S. (reported March 12)."),
        ("登山隊が先週、雪崩に遭った。", "登山隊が先週、雪崩に遭った（3月12日の報道）。"),
        ("Halden shares climbed 5 today.", "Halden shares climbed 5 on March 12."),
        ("事故から12日で2週間が過ぎた。", "事故から3月12日で2週間が過ぎた。"),
        ("Good Friday is a holiday in Dover.", "Good Friday is a holiday in Dover."),
    ],
)
def test_no_date_is_left_to_count_from_the_digests(text, told):
    summary = story(text)
    assert summary.text == told
    assert not summary.checks
    for change in summary.sentences[0].changes:
        assert as_now_dated(summary.story, 0, change) == change


def test_a_single_summary_keeps_its_week():
    assert summarize(Document("Last week Halden rejected a bid.", None, TUESDAY)).text.startswith("Last week")


def test_a_sunday_belongs_to_either_week():
    assert story("Halden quit last week.", datetime.date(2024, 3, 10)).text.endswith("last week (reported March 10).")


def test_one_note_serves_an_articles_sentences():
    assert story("登山隊が先週、雪崩に遭った。捜索隊は今週、現地の村に入った。").text.count("の報道") == 1


def test_an_undated_today_goes_only_where_it_dates_an_event():
    assert story("Halden published its results today.", None).text == "Halden published its results."
    assert [each.kind for each in story("Few people today keep bees.", None).checks] == ["relative_date"]


def test_a_digest_of_another_year_gives_the_storys():
    later = datetime.date(2025, 1, 6)
    assert story("Halden resigned on Monday.").text == "Halden resigned on March 11."
    assert story("Halden resigned on Monday.", date=later).text == "Halden resigned on March 11, 2024."
    assert story("登山隊が先週、雪崩に遭った。", date=later).text.endswith("（2024年3月12日の報道）。")


@pytest.mark.parametrize("length", [20, 40, 100])
def test_a_story_opens_with_the_article_that_gives_its_headline(length):
    summary = digest([FIRE, ARREST, TRIAL, CHESS], length).stories[0]
    first = summary.sentences[0]
    assert (summary.documents[first.document].headline, first.start) == (summary.headline, 0)
    assert summary.headline != FIRE.headline


def test_the_headline_follows_when_the_top_news_is_excluded():
    summary = digest([FIRE, ARREST, TRIAL], 40).stories[0]
    other = digest([FIRE, ARREST, TRIAL], 40, decisions=[Exclude(*summary.sentences[0].place)]).stories[0]
    assert summary.headline != other.headline == other.documents[other.sentences[0].document].headline


def test_what_led_up_to_the_news_has_its_own_paragraph():
    assert digest([FIRE, TRIAL]).stories[0].paragraphs[1].text.startswith("A fire destroyed")


TOLLS = (
    "Floods have swept the coast of Belmark. The towns gave these counts of the homeless:\n\n"
    "* Orsa has lost about 400 homes\n\n* Kelma has lost more than 70 homes\n\n* Lorn has lost a dozen homes"
)


def test_a_list_is_whole_or_left_out(tmp_path):
    assert story(TOLLS, length=24).text == "Floods have swept the coast of Belmark."
    export(digest([Document(TOLLS)]), tmp_path / "a.docx")
    bullets = [each.text for each in docx.Document(tmp_path / "a.docx").paragraphs if each.style.name == "List Bullet"]
    assert [each.split()[0] for each in bullets] == ["Orsa", "Kelma", "Lorn"]


def at_the_months_end(text, **options):
    return story(text, date=datetime.date(2024, 3, 31), **options).text


def test_old_news_with_no_date_gets_its_day_and_the_days_own_does_not():
    text = "Halden Steel shut its mill."
    assert at_the_months_end(text) == "Halden Steel shut its mill (reported March 12)."
    assert story(text, date=TUESDAY + datetime.timedelta(1)).text == text


@pytest.mark.parametrize(("day", "is_told"), [("16日", False), ("4月3日", True)])
def test_a_plan_whose_day_has_passed_is_left_out(day, is_told):
    text = f"作家の青木一郎さんが11日、死去した。葬儀は{day}、青葉斎場で行われる予定。代表作は小説「港の灯」で、映画にもなった。"
    assert ("葬儀" in at_the_months_end(text)) == is_told
    assert "葬儀" in story(text).text


@pytest.mark.parametrize(
    "missed",
    [
        "Roe denied the report on her blog.",
        "However, the date has not been confirmed.",
        "Three people were killed in the crush.",
    ],
)
def test_a_brief_keeps_a_denial_a_caveat_or_the_dead_before_any_detail(missed):
    details = "The two met on a film set in Dover. Both grew up in the north of Orsa. Roe's fans expect a May wedding in Sarn Minster."
    text = story(f"Ann Roe is to marry Jon Quill in Sarn. {details} {missed}", length=27).text
    assert text.endswith(missed)
    assert "north" not in text


def test_a_year_loses_its_closing_comma_before_a_full_stop():
    text = "The Olympic torch relay in Sarn, Orsa, began today at 1:00 p.m. PDT (UTC-7)."
    assert (
        story(text, date=datetime.date(2026, 1, 1)).text
        == "The Olympic torch relay in Sarn, Orsa, began on March 12, 2024."
    )
