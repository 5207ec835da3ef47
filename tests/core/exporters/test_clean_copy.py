import datetime
import io
import re
import zipfile
from dataclasses import replace
from pathlib import Path

import docx
import lxml.html
import pypdfium2
import pytest
from docx.oxml.ns import qn
from exported import lacks, page_of, text_of
from support import sample, summary_of

from kaname.core import Document, Exclude, HouseStyle, KanameError, Pin, Reword, SwitchOff, export, steering, summarize
from kaname.core.exporters import FORMATS, word, write_copy
from kaname.core.exporters.clean_copy import Copy, CopyStory, Line
from kaname.core.exporters.clipboard import clipping
from kaname.core.exporters.voice import Voice

every_format = pytest.mark.parametrize("suffix", FORMATS["copy"])


def article(text, headline, day, outlet):
    return Document(text, headline, datetime.date(2031, 4, day), f"/home/secret/{day}.txt", outlet=outlet)


DAM = article("The dam held against the flood on April 6.", "Dam holds", 6, "Valley Post")
ROAD = article("The coast road was opened to cars.", "Road opens", 8, "Harbour News")
UNUSED = article("A choir sang in the square.", "Choir sings", 7, "Parish Times")
OFF = article("The mayor will resign.", "Embargoed", 9, "Late Wire")


def story(**options):
    decisions = [Pin(DAM.id, 0, 3), Pin(ROAD.id, 0, 3), Exclude(UNUSED.id, 0, 3), SwitchOff(OFF.id)]
    return summarize([ROAD, OFF, UNUSED, DAM], decisions=decisions, **options)


def test_the_text_is_the_headline_the_summary_and_the_sources_that_gave_words(written):
    summary = story()
    assert written(summary, ".txt", content="copy").read_text("utf-8") == (
        f"Road opens\n\n{summary.text}\n\nSources\n"
        "Valley Post, April 6, 2031: Dam holds\nHarbour News, April 8, 2031: Road opens\n"
    )


@every_format
@pytest.mark.parametrize("form", ["paragraphs", "bullets", "timeline"])
def test_every_format_has_those_words_and_no_others(suffix, form, written):
    summary = story(form=form)
    shown = text_of(written(summary, suffix, content="copy"))
    assert re.findall(r"\w+", shown) == re.findall(r"\w+", clipping(summary).text)


@every_format
def test_the_file_says_nothing_of_how_it_was_made_and_is_the_same_each_time(suffix, written):
    path = written(story(), suffix, content="copy")
    data = path.read_bytes()
    assert written(story(), suffix, content="copy").read_bytes() == data
    if suffix == ".docx":
        with zipfile.ZipFile(path) as package:
            data = b"".join(map(package.read, package.namelist()))
    hidden = (b"kaname", b"python", b"secret", b"embargoed", b"parish", b"<w:ins ", b"<w:del ")
    assert [word for word in hidden if word in data.lower()] == []


@every_format
def test_text_stays_text(suffix, hostile, hostile_words, written):
    path = written(hostile, suffix, content="copy")
    expected = ["<i>dam</i> held &", "<b>A&amp;B</b> *x*"] if suffix == ".pdf" else [hostile.text, f"# {hostile_words}"]
    assert not lacks(path, *expected)
    assert lacks(path, "<u>.txt", "The font lacks") == ["<u>.txt", "The font lacks"]


@every_format
def test_an_article_known_only_by_its_file_leaves_the_summary_alone(suffix, written):
    summary = summary_of(Document("The dam held.", source="/home/secret/dam.txt"))
    assert text_of(written(summary, suffix, content="copy")).strip() == "The dam held."
    assert not text_of(written(replace(summary, sentences=()), suffix, content="copy")).strip()


@pytest.mark.parametrize(("language", "length"), [("ja", 600), ("en", 250)])
def test_a_usual_summary_takes_one_page(language, length, written):
    assert len(pypdfium2.PdfDocument(written(summarize(sample(language), length), ".pdf", content="copy"))) == 1


def test_a_sources_date_is_in_the_language_and_the_house_style():
    assert "Post, 6 April 2031: Dam" in clipping(story(style=HouseStyle(date_order="day_first"))).text
    summary = summary_of(article("堤防は持ちこたえた。", "堤防無事", 6, "谷新聞"), style=HouseStyle(digits="full"))
    assert clipping(summary).text == "堤防無事\n\n堤防は持ちこたえた。\n\n出典\n谷新聞、２０３１年４月６日：堤防無事"


def test_word_keeps_the_sources_on_a_page_with_the_end_of_their_story(written):
    document = docx.Document(written(story(form="bullets"), ".docx", content="copy"))
    assert [each.text for each in document.paragraphs if each.paragraph_format.keep_with_next] == [ROAD.text]


def test_word_has_real_styles_and_bullets(written):
    document = docx.Document(written(story(form="bullets"), ".docx", content="copy"))
    assert [(each.style.name, each.text) for each in document.paragraphs][:3] == [
        ("Title", "Road opens"),
        ("List Bullet", DAM.text),
        ("List Bullet", ROAD.text),
    ]
    (number,) = document.styles["List Bullet"].element.xpath(".//w:numId/@w:val")
    kinds = f"w:abstractNum[@w:abstractNumId=../w:num[@w:numId={number}]/w:abstractNumId/@w:val]//w:numFmt/@w:val"
    assert document.part.numbering_part.element.xpath(kinds) == ["bullet"]


@pytest.mark.parametrize("content", FORMATS)
@pytest.mark.parametrize(
    ("text", "hints"), [("市は“安全”…※①と述べた。", ["eastAsia"]), ("Mr 林 called it “safe”.", [])]
)
def test_word_sets_marks_in_the_font_of_their_language(content, text, hints, written):
    document = docx.Document(written(summary_of(text), ".docx", content=content))
    paragraph = next(each for each in document.paragraphs if each.text == text)
    assert paragraph._p.xpath(".//w:rFonts/@w:hint") == hints
    assert document.styles.element.xpath(".//w:lang/@w:eastAsia") == ["ja-JP"]


def test_the_clipboard_has_a_heading_and_a_list():
    page = lxml.html.fromstring(clipping(story(form="bullets")).html)
    assert page.xpath("//h1/text() | //ul[1]/li/text()") == ["Road opens", DAM.text, ROAD.text]


@pytest.mark.parametrize("headline", ["Flight #", "1. First", "x" * 300])
@pytest.mark.parametrize("suffix", [".md", ".docx"])
def test_any_headline_is_the_title(headline, suffix, written):
    for content in FORMATS:
        path = written(summary_of(Document("The dam held.", headline)), suffix, content=content)
        title = page_of(path).findtext(".//h1") if suffix == ".md" else docx.Document(path).paragraphs[0].text
        assert title == headline


@every_format
def test_several_stories_have_a_title_a_date_and_contents(suffix, tmp_path):
    stories = CopyStory.of(story(form="timeline")), CopyStory.of(summary_of("堤防は持ちこたえた。"))
    write_copy(Copy(stories, "Morning", "April 9"), path := tmp_path / f"all{suffix}", Voice("en"))
    order = "Morning.*April 9.*Contents.*Road opens.*堤防は.*Road opens.*April 6.*dam held.*Sources.*堤防は.*堤防は"
    assert re.search(order, text_of(path), re.DOTALL)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.docx", "clean", "content must be one of copy, report, not 'clean'"),
        ("a.docx", [], "content must be one of"),
        ("a.json", "copy", r"a.json: this format has no clean copy.*\.docx, \.pdf, \.html, \.md, \.txt\.$"),
        ("a.kaname", "copy", "no clean copy"),
        ("a.xyz", "copy", r"cannot write this format.*\.txt\.$"),
    ],
)
def test_a_content_that_the_format_lacks_is_refused(name, content, message, tmp_path):
    with pytest.raises(KanameError, match=message):
        export(story(), tmp_path / name, content=content)
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_is_open_elsewhere_is_said_to_be(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    (path := tmp_path / "brief.txt").write_text("earlier")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(KanameError, match="open in Word"):
        export(story(), path, content="copy")
    with pytest.raises(KanameError, match="Access is denied"):
        export(story(), tmp_path / "new.txt")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["earlier"]


def test_the_sources_include_the_article_behind_a_typed_clause_and_no_other():
    documents = [
        article("The Sarn dam held through the night.", "Dam holds", 6, "Post"),
        article("Engineers found two cracks in the spillway.", "Cracks found", 7, "Times"),
        article("The parish fair was put off.", "Fair put off", 8, "Echo"),
    ]
    decisions = [Pin(documents[0].id, 0, 1)]
    summary = summarize(documents, 1, "sentences", decisions=decisions)
    decisions += steering.set_headline(summary, "Dam safe")
    summary = summarize(documents, 1, "sentences", decisions=decisions)
    decisions += steering.retype(summary, f"{summary.text} The spillway has two cracks, but nobody seems worried.")
    text = clipping(summarize(documents, 1, "sentences", decisions=decisions)).text
    assert ["Dam holds" in text, "Cracks found" in text, "Fair put off" in text] == [True, True, False]


def test_the_source_of_a_typed_toll_has_that_toll_and_not_merely_its_digit():
    documents = [
        article("特急の5両が脱線し、4人が死亡した。", "特急が脱線", 6, "山新聞"),
        article("脱線事故で5人が死亡した。", "犠牲者増える", 8, "海新聞"),
    ]
    decisions = [Pin(documents[0].id, 0, 1)]
    summary = summarize(documents, 1, "sentences", decisions=decisions)
    decisions += steering.retype(summary, f"{summary.text}5人が死亡。")
    assert "海新聞" in clipping(summarize(documents, 1, "sentences", decisions=decisions)).text


def test_a_sentence_that_is_typed_over_whole_no_longer_names_its_article():
    documents = [
        article("特急が脱線した。", "脱線", 6, "山新聞"),
        article("復旧工事を始めた。", "工事", 7, "川新聞"),
        article("運転を19日に再開すると発表した。", "再開", 8, "海新聞"),
    ]
    decisions = [Pin(each.id, 0, 1) for each in documents[:2]] + [Reword(documents[1].id, 0, 8, "運転は再開")]
    text = clipping(summarize(documents, 2, "sentences", decisions=decisions)).text
    assert ["山新聞" in text, "川新聞" in text, "海新聞" in text] == [True, False, True]


@pytest.mark.parametrize(("count", "columns"), [(36, [None]), (37, ["1", "2", "1", None])])
def test_words_contents_have_page_fields_and_a_long_list_has_two_columns(count, columns):
    stories = tuple(CopyStory(f"Story {n}", "en", "paragraphs", (Line("", "Text."),), ()) for n in range(count))
    body = docx.Document(io.BytesIO(word.render_copy(Copy(stories, "Morning"), Voice("en")))).element.body
    targets = [each.text.split()[1] for each in body.xpath(".//w:instrText")]
    assert targets == body.xpath(".//w:bookmarkStart/@w:name")
    assert len(targets) == count
    assert [each.get(qn("w:num")) for each in body.xpath(".//w:cols")] == columns
