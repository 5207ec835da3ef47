import datetime
import zipfile
from dataclasses import replace

import docx
import pytest
from exported import lacks, page_of, text_of
from support import sample, summary_of

from kaname.core import Document, Exclude, KanameError, Pin, export, summarize
from kaname.core.exporters.line_breaking import lines_of
from kaname.core.model.explanations import EDITS

REPORTS = [".md", ".html", ".docx", ".pdf"]


@pytest.mark.parametrize("suffix", REPORTS)
def test_a_report_has_the_sentences_their_sources_the_reasons_and_the_options(suffix, written):
    summary = summary_of(*sample("ja"), length=250)
    path = written(summary, suffix, language="en")
    articles = [summary.documents[each.document] for each in summary.sentences]
    reasons = {EDITS[edit.reason].why for each in summary.sentences for edit in each.edits}
    assert reasons and summary.left_out
    assert not lacks(path, summary.text, f"{summary.count} of 250 characters", *reasons, "Attenuation")
    assert not lacks(path, *(f"{each.headline} · {each.date} · {each.file_name}" for each in articles))
    assert not lacks(path, *(point.text for point in summary.left_out), *summary.reasons[0].concepts)
    assert lacks(path, "MinPts")


@pytest.mark.parametrize("suffix", REPORTS)
def test_text_stays_text(suffix, hostile, hostile_words, written):
    path = written(hostile, suffix)
    assert not lacks(path, "a[U+0001][U+001B]<u>.txt", "dam [U+0007][U+DC80]", f"by {hostile.overflow} words")
    if suffix == ".pdf":
        assert not lacks(path, hostile_words.split("𠮷")[0], "𠮟 😀", "Việt", "U+1F98A, U+20BB7")
    else:
        assert not lacks(path, hostile.text, f"# {hostile_words}")
    assert lacks(path, "secret")


@pytest.mark.parametrize("opening", ["1. ", "2) ", "# ", "- ", "+ ", "> ", "--- ", "``` ", "<div> ", "[a]: "])
def test_markdown_takes_no_opening_for_a_mark(opening, written):
    summary = summary_of(Document(f"{opening}The dam held."), method="coverage", shorten=False)
    assert summary.text in [each.text_content() for each in page_of(written(summary, ".md")).iter("p")]


@pytest.mark.parametrize("suffix", [".md", ".html"])
def test_every_edit_is_marked(suffix, edited, written):
    page = page_of(written(edited, suffix))
    cuts, additions = ({each.text_content() for each in page.iter(tag)} | {""} for tag in ("del", "ins"))
    for sentence in edited.sentences:
        for edit in sentence.edits:
            assert edit.span.of(edited.documents[sentence.document].text) in cuts
            assert edit.replacement in additions


def test_a_check_comes_with_its_evidence(written):
    first = Document("工場の火災で３人が死亡した。", date=datetime.date(2031, 4, 6))
    later = Document("工場の火災で５人が死亡した。", date=datetime.date(2031, 4, 7))
    summary = summarize([first, later], decisions=[Pin(first.id, 0, 5), Exclude(later.id, 0, 5)])
    checks = text_of(written(summary, ".md", language="en")).split("Sources and edits")[0]
    assert str(summary.checks[0].message) in checks
    assert later.text in checks


def test_a_report_speaks_its_summarys_language_unless_told(edited, written):
    assert not lacks(written(edited, ".md"), "要約レポート")
    assert not lacks(written(edited, ".md", language="en"), "Summary report")
    with pytest.raises(KanameError, match="one of en, ja"):
        written(edited, ".md", language="fr")


@pytest.mark.parametrize("suffix", REPORTS)
def test_a_summary_of_no_sentences_has_a_report(suffix, written):
    assert not lacks(written(replace(summary_of("The dam held."), sentences=()), suffix), "0 of")


def test_html_loads_nothing(edited, written):
    page = page_of(written(edited, ".html"))
    assert [link[:19] for _, _, link, _ in page.iterlinks()] == ["data:image/svg+xml;"]


@pytest.mark.parametrize("name", ["edited", "hostile"])
def test_word_accepts_to_the_summary_and_rejects_to_the_sources(name, request, written):
    summary = request.getfixturevalue(name)
    document = docx.Document(written(summary, ".docx"))

    def without(tag):
        return "\n".join(
            "".join(each.text for each in paragraph._p.xpath(f".//w:r[not(parent::w:{tag})]/*[not(self::w:rPr)]"))
            for paragraph in document.paragraphs
            if paragraph.style.name == "Summary Text"
        )

    assert without("del") == summary.text
    assert without("ins") == "".join(
        each.separator + each.span.of(summary.documents[each.document].text) for each in summary.sentences
    )


def test_word_says_nothing_of_the_machine_or_the_library(hostile, written):
    with zipfile.ZipFile(written(hostile, ".docx")) as package:
        parts = b"".join(map(package.read, package.namelist())).lower()
    assert [word for word in (b"python", b"secret", b"matplotlib") if word in parts] == []


def test_a_pdf_embeds_its_fonts_and_tells_the_caller_what_they_lack(hostile, tmp_path):
    (notice,) = export(hostile, tmp_path / "out.pdf")
    data = (tmp_path / "out.pdf").read_bytes()
    assert (notice.code, b"IPAexGothic" in data, b"Helvetica" in data) == ("lacking_characters", True, False)


@pytest.mark.parametrize("room", range(5, 16))
def test_lines_break_by_japanese_rules_and_lose_nothing(room):
    text = "首相は「ちょっと待って」と述べ、１２０人（速報）がキャッシュを求めた。" * 3
    lines = [line.of(text) for line in lines_of(text, [1] * len(text), room)]
    assert "".join(lines) == text
    assert [
        line for line in lines if len(line) > room or line[0] in "、。」）ょっャッュ２０" or line[-1] in "「（"
    ] == []


def test_english_breaks_at_spaces_and_only_an_overlong_word_elsewhere():
    text = "a well-known dam abcdefghijklmno"
    assert [line.of(text) for line in lines_of(text, [1] * len(text), 12)] == [
        "a well-known ",
        "dam ",
        "abcdefghijkl",
        "mno",
    ]


@pytest.mark.parametrize("suffix", REPORTS)
def test_a_report_has_the_storys_title_its_outlets_and_its_form(suffix, written):
    article = Document("The dam held.", "Dam holds", datetime.date(2031, 4, 6), outlet="Valley Post")
    path = written(summarize([article], 1, unit="sentences", form="timeline"), suffix)
    assert text_of(path).split()[:2] == ["Dam", "holds"]
    assert not lacks(path, "Dam holds · Valley Post · 2031-04-06", "April 6, 2031: The dam held.", "1 of 1 sentence")
    assert lacks(path, "1 sentences")


def test_one_word_too_many_is_one_word(written):
    article = Document("The dam held.")
    assert not lacks(written(summarize([article], 2, decisions=[Pin(article.id, 0, 3)]), ".md"), "by 1 word.")
