import datetime
import json

import pytest
from exported import lacks, page_of, text_of

from kaname.core import Document, steering, summarize
from kaname.core.exporters import EXPORTERS, FORMATS
from kaname.core.exporters.clipboard import clipping
from kaname.core.pipeline import compose

CHOIR = Document("A choir sang in the square.", "Choir sings", datetime.date(2031, 4, 5), outlet="Parish Times")
DAM = Document("The dam held against the flood.", "Dam holds", datetime.date(2031, 4, 6), outlet="Valley Post")
TEXT = "The dam held against\nthe rising flood.\n\nNobody expected it."


def after(summary, decisions):
    return compose(summary.ranking, summary.options, (*summary.decisions, *decisions))


@pytest.fixture(scope="module")
def typed():
    summary = summarize([CHOIR, DAM], 7, query="dam")
    assert summary.text == DAM.text
    for text in ("The dam held against\nthe flood.", "The dam held against\nthe rising flood.", TEXT):
        summary = after(summary, steering.retype(summary, text))
    return after(summary, steering.set_headline(summary, "Town stays dry"))


def test_copy_credits_no_article_with_the_editors_words(typed):
    assert clipping(typed).text == (
        "Town stays dry\n\nThe dam held against\nthe rising flood.\nNobody expected it.\n\n"
        "Source\nValley Post, April 6, 2031: Dam holds"
    )


def test_a_sources_headline_brings_its_source(typed):
    assert "Parish Times" in clipping(after(typed, steering.set_headline(typed, "Choir sings"))).text


def test_a_report_marks_them_and_gives_them_no_source(typed, written):
    path = written(typed, ".md")
    assert {"Town stays dry", "Nobody expected it."} <= set(page_of(path).xpath("//ins/em/text()"))
    section = text_of(path).partition("Sources and edits")[2].partition("Points left out")[0]
    assert (section.count("Written by the editor"), section.count("Source:"), "Parish" in section) == (2, 1, False)


def test_json_says_which_they_are(typed, written):
    record = json.loads(written(typed, ".json").read_text("utf-8"))
    assert (record["headline"], record["headline_document"], record["form"]) == ("Town stays dry", None, "paragraphs")
    assert [each["own"] for each in record["sentences"]] == [False, True]
    assert [each["outlet"] for each in record["documents"]] == ["Parish Times", "Valley Post"]


@pytest.mark.parametrize("suffix", EXPORTERS)
def test_a_summary_that_is_all_the_editors_is_written_in_every_format(suffix, typed, written):
    summary = after(typed, steering.retype(typed, "Nobody expected it."))
    assert written(summary, suffix).stat().st_size
    if suffix in FORMATS["copy"]:
        assert lacks(written(summary, suffix, content="copy"), "Nobody expected it.", "Source") == ["Source"]
