import datetime

import pytest
from support import sample

from kaname.core import Document, HouseStyle, summarize

DAY = datetime.date(2031, 5, 7)  # A Wednesday.


@pytest.mark.parametrize("form", ["paragraphs", "bullets", "timeline"])
@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(("length", "unit"), [(200, "characters"), (3, "sentences"), (18, "lines"), (40, "percent")])
def test_the_count_keeps_to_the_length_and_the_paragraphs_are_the_text(form, language, length, unit):
    summary = summarize(sample(language), length, unit, form=form)
    assert 0 < summary.count <= length
    for line, paragraph in zip(summary.text.split("\n"), summary.paragraphs, strict=True):
        assert line.endswith(paragraph.text) and line.startswith(paragraph.label)
        assert bool(paragraph.label) == (form == "timeline")
    assert unit != "lines" or len(summary.lines()) == summary.count


def test_lines_are_set_as_they_are_counted():
    style = HouseStyle.of({"indent": 1, "half_width": "half"})
    summary = summarize(Document("港は2031年に開いた。\n船が来た。"), 9, "lines", line_length=5, style=style)
    assert (summary.lines(), summary.count) == (["\u3000港は2031", "年に開いた", "。", "\u3000船が来た", "。"], 5)


@pytest.mark.parametrize(("language", "mark"), [("en", "• "), ("ja", "・")])
def test_three_sentences_give_three_bullets_whose_marks_are_not_counted(language, mark):
    summary = summarize(sample(language), 3, "sentences", form="bullets")
    assert summary.text == "\n".join(mark + each.text for each in summary.sentences)
    assert len(summary.paragraphs) == 3
    assert summarize(sample(language), 200, "characters", form="bullets").count_of(f"{mark}ab\n{mark}c") == 3


def test_a_brief_sentence_is_not_lost_from_bullets():
    text = "The ferry sank. The mayor resigned."
    assert "resigned" in summarize(Document(text), form="bullets").text


def test_an_old_date_within_a_noun_phrase_does_not_date_the_line():
    text = "An inquiry into the seizure of the crew in March 2031 has found no single failure."
    summary = summarize(Document(text, date=datetime.date(2031, 6, 19)), form="timeline")
    assert summary.text == f"June 19, 2031: {text}"


def test_a_timeline_gives_each_days_news_before_any_days_detail():
    news = (
        "The union rejected an offer from Halden Steel.",
        "Strikers blocked the gates of the Sarn mill.",
        "Halden Steel raised its pay offer to five percent.",
    )
    detail = " ".join(
        f"The {shop} shop at the Sarn mill employs many of the Halden Steel workers."
        for shop in ("rolling", "casting", "paint")
    )
    documents = [Document(f"{each} {detail}", date=datetime.date(2031, 5, 3 * day)) for day, each in enumerate(news, 1)]
    summary = summarize(documents, 36, form="timeline")
    assert [each.text for each in summary.paragraphs] == list(news)


def test_a_detail_stays_on_its_leads_line_and_a_describing_verb_keeps_a_date():
    text = "9日に行われた青葉市長選で、無効票が10日に見つかった。青葉市の選挙管理委員会は票の束を数え直している。"
    summary = summarize(Document(text, date=datetime.date(2031, 5, 11)), form="timeline")
    assert [each.label for each in summary.paragraphs] == ["2031年5月10日"]
    alone = summarize(
        Document("9日に行われた青葉市長選で、無効票が見つかった。", date=datetime.date(2031, 5, 9)), form="timeline"
    )
    assert alone.paragraphs[0].text.startswith("同日に行われた")


def test_a_bullet_does_not_point_back():
    text = "The mayor opened the new bridge over the river. He said the tolls would pay for the harbour."
    assert summarize(Document(text), form="bullets").text == "• The mayor opened the new bridge over the river."


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("The ferry sank off the coast on Monday.", "May 5, 2031: The ferry sank off the coast."),
        ("On May 3, the ferry sank off the coast.", "May 3, 2031: The ferry sank off the coast."),
        ("The ferry sank on Monday night.", "May 5, 2031: The ferry sank that night."),
        ("The ferry was built in March 1998.", "March 1998: The ferry was built."),
        ("The port has been shut since May 3.", "May 7, 2031: The port has been shut since May 3."),
        ("The port will reopen on May 20.", "May 7, 2031: The port will reopen on May 20."),
        ("Divers found the ferry, which sank on May 3.", "May 7, 2031: Divers found the ferry, which sank on May 3."),
        ("県は5日、ヘリコプターで食料を運んだ。", "2031年5月5日\u3000県はヘリコプターで食料を運んだ。"),
        ("5月3日午後9時ごろ、港で船が沈んだ。", "2031年5月3日\u3000午後9時ごろ、港で船が沈んだ。"),
        ("5月3日に沈んだ船が見つかった。", "2031年5月7日\u30005月3日に沈んだ船が見つかった。"),
        ("町長は7日の会見で辞意を表明した。", "2031年5月7日\u3000町長は同日の会見で辞意を表明した。"),
        ("港は5月3日から閉鎖されている。", "2031年5月7日\u3000港は5月3日から閉鎖されている。"),
    ],
)
def test_a_line_is_dated_by_its_event_or_else_by_its_article(text, line):
    assert summarize(Document(text, date=DAY), form="timeline").text == line


def test_a_timeline_goes_by_date_and_invents_none():
    documents = [
        Document("Fishermen blamed the harbour office for the delay."),
        Document("The mayor opened the new bridge on May 6.", date=DAY),
        Document("Police said the ferry terminal burned down.", date=datetime.date(2031, 5, 2)),
    ]
    assert [each.label for each in summarize(documents, form="timeline").paragraphs] == ["May 2, 2031", "May 6", ""]
    latest = summarize(documents, form="timeline", order="latest")
    assert [each.label for each in latest.paragraphs] == ["May 6, 2031", "May 2", ""]


def test_a_denial_shares_the_bullet_of_its_allegation():
    text = "Police accused Mayor Tansy Figment of taking bribes from builders. She denied the allegations."
    assert summarize(Document(text), form="bullets").text == f"• {text}"
