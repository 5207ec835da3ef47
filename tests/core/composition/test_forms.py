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
