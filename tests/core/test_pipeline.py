import gc
import os
import subprocess
import sys
import unicodedata
import weakref
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ARTICLES, sample, summary_of

from kaname.core import Document, KanameError, summarize
from kaname.core.analysis.analysis import analyze
from kaname.core.base import limits
from kaname.core.base.progress import Cancelled
from kaname.core.model.options import METHODS, Options
from kaname.core.pipeline import Summarizer

PIECES = [
    *"「」『』（）()“”\"'。、．.,!?！？ \n\t\u3000\xa0\x00\r…㍿ﬁ𠮷😀\u3099ﾞ\ufe0f|",
    *"首相は と述べ、 復旧を急ぐ考えを示した 労使の交渉が難航したため、 会社は によると ６日 ﾊﾞｽ について しかし".split(),
    *[
        " said ",
        " and ",
        "Because talks on pay failed, ",
        "the union ",
        "promised to act",
        " because ",
        "U.S. ",
        "``",
        "''",
    ],
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map("".join)


def visible(text):
    kept = (each for each in text if not each.isspace() and unicodedata.category(each)[0] != "C")
    return unicodedata.normalize("NFD", "".join(kept))


@given(TEXTS, st.sampled_from(["The dam held. ", "雨が降ったという。"]))
def test_no_character_is_lost_or_moved(text, lead):
    document = Document(lead * (len(text) + 1) + text)
    analysis = analyze(document)
    assert visible(document.text) == visible(lead * (len(text) + 1) + text)
    assert "".join("".join(span.of(document.text) for span in analysis.sentences).split()) == "".join(
        document.text.split()
    )
    assert all(one.end <= other.start for one, other in pairwise(analysis.sentences))
    for number, sentence in list(enumerate(analysis.sentences))[len(text) :]:
        parsed = analysis.language.parse(analysis.text, analysis.sentences[number])
        for found in (parsed.predicates, parsed.clauses, parsed.quotations, parsed.trims, parsed.offers):
            assert all(sentence.start <= each.span.start <= each.span.end <= sentence.end for each in found)


@given(
    st.lists(TEXTS, min_size=1, max_size=4),
    st.integers(1, 100),
    st.sampled_from(["characters", "percent", "sentences"]),
    st.sampled_from(METHODS),
)
def test_a_summary_is_its_spans_and_edits_within_the_length(texts, length, unit, method):
    try:
        summary = summary_of(*texts, length=length, unit=unit, method=method)
    except KanameError as error:
        assert error.code in ("nothing_fits", "no_articles", "unsupported_script")
        return
    assert len(summary.reasons) == len(summary.sentences)
    assert all(each.sentence in summary.sentences for each in (*summary.checks, *summary.offers))
    assert all(point.phrase in point.text for point in summary.left_out)
    for sentence in summary.sentences:
        text = summary.documents[sentence.document].text[: sentence.end]
        assert all(one.end <= other.start for one, other in pairwise(sentence.edits))
        for edit in reversed(sentence.edits):
            text = text[: edit.start] + edit.replacement + text[edit.end :]
        assert text[sentence.start :] == sentence.text
    assert summary.text.split() == "".join(each.separator + each.text for each in summary.sentences).split() != []
    characters = len(summary.text.replace("\n", ""))
    source = sum(len(document.text.replace("\n", "")) for document in summary.documents)
    assert {"characters": characters, "percent": 100 * characters / source, "sentences": len(summary.sentences)}[
        unit
    ] <= length


def test_the_hash_seed_makes_no_difference():
    program = (
        "import sys; from kaname.core import read, summarize; from kaname.core.model.options import METHODS\n"
        "for method in METHODS: print(ascii(summarize(read(sys.argv[1]), 600, method=method, query='港').text))"
    )
    outputs = {
        subprocess.check_output([sys.executable, "-c", program, ARTICLES], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    }
    assert len(outputs) == 1


def test_a_mixed_set_draws_on_both_languages():
    text = summary_of(*sample("ja"), *sample("en")).text
    assert "全便を運休した。" in text
    assert "cancelled every crossing" in text


def test_a_copy_of_an_article_counts_once_and_an_empty_one_is_named():
    summary = summary_of("The dam held.", Document("The dam held.", source="b.txt"), Document(" ", source="c.txt"))
    assert summary.text == "The dam held."
    assert [str(notice)[:5] for notice in summary.notices] == ["b.txt", "c.txt"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"length": 0}, "length must be a whole number from 1"),
        ({"length": 2.5}, "length must be a whole number"),
        ({"length": "40"}, "length must be a whole number"),
        ({"length": True}, "length must be a whole number"),
        ({"length": 101, "unit": "percent"}, "at most 100 percent"),
        ({"unit": "inches"}, "unit must be one of characters, words"),
        ({"method": "magic"}, "method must be one of"),
        ({"injection": float("nan")}, "injection must be a number from 0.01 to 1"),
        ({"cut_quotations": "no"}, "True or False"),
        ({"lenght": 40}, "no option called lenght"),
        ({"decisions": ["pin"]}, "Expected decisions"),
        ({"documents": []}, "no text to summarize"),
        ({"documents": "The dam held."}, "Expected Document values"),
        ({"documents": None}, "Expected Document values"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(KanameError, match=message):
        summarize(**{"documents": [Document("The dam held.")], **arguments})


@pytest.mark.parametrize(
    ("limit", "code"), [("MOST_ARTICLES", "too_many_articles"), ("MOST_CHARACTERS", "too_much_text")]
)
def test_input_past_a_limit_is_refused_before_any_work(monkeypatch, limit, code):
    monkeypatch.setattr(limits, limit, 2)
    steps = []
    with pytest.raises(KanameError) as raised:
        summarize(sample("en"), progress=lambda *step: steps.append(step))
    assert (raised.value.code, steps) == (code, [])


def test_progress_reports_each_step_and_can_stop_the_work():
    steps = []
    summarize(sample("ja"), progress=lambda step, done, total: steps.append((step, 0 <= done <= total)))
    assert list(dict.fromkeys(steps)) == [("analyzing", True), ("ranking", True), ("composing", True)]

    def stop(*_):
        raise Cancelled

    with pytest.raises(Cancelled):
        summarize(sample("ja"), progress=stop)


def test_a_new_length_reuses_the_ranking_and_a_new_article_the_analyses():
    summarizer, articles = Summarizer(), [Document(f"第{number}便が港を出た。") for number in range(3)]
    first = summarizer.rank(articles[:2], Options(length=100))
    assert summarizer.rank(articles[:2], Options(length=200, cut_quotations=False)) is first
    assert summarizer.rank(articles[:2], Options(query="港")) is not first
    assert summarizer.rank(articles, Options()).story.analyses[0] is first.story.analyses[0]


@pytest.mark.parametrize("method", METHODS)
def test_a_story_is_freed_without_the_garbage_collector(method):
    """The window puts off full collections."""
    summarize(sample("ja"), method=method, query="港")
    gc.disable()
    try:
        summary = summarize([Document(f"{each.text} It ended.") for each in sample("en")], method=method, query="port")
        assert summary.reasons and summary.left_out and summary.checks
        gone = [weakref.ref(each) for each in (summary.story, summary.ranking.similarity(), summary.story.analyses[0])]
        del summary
        assert [each() for each in gone] == [None] * 3
    finally:
        gc.enable()
