import datetime
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import sample

from kaname.core import Document, KanameError, open_summary, save_summary, steering, summarize
from kaname.core.model.edits import edited
from kaname.core.pipeline import compose

FORMS = ("paragraphs", "bullets", "timeline")
WORDS = {
    "en": ["the ", "ferry", " and ", ". ", "Nobody was hurt.", " It rained. ", "38", "• ", "May 3: ", "“", ",", "x"],
    "ja": ["の", "フェリー", "が、", "。", "けが人はいない。", "３８", "・", "5月3日\u3000", "「", "」", "𠮷", "し"],
}
SPACES = ["", "", " ", "  ", "\n", "\n\n", "\u3000", "\t"]
TEXT = "The mayor opened the new bridge on the river. Police closed two roads nearby. The ferry will stop in June."


@cache
def untouched(language, form):
    return summarize(sample(language), 90 if language == "en" else 220, form=form)


def after(summary, decisions):
    return compose(summary.ranking, summary.options, (*summary.decisions, *decisions))


def typed(summary, text):
    return after(summary, steering.retype(summary, text))


def editors(summary):
    return [
        (edit.span.of(summary.documents[each.document].text), edit.replacement)
        for each in summary.sentences
        for edit in each.edits
        if edit.reason == "editor"
    ]


def changed(data, text, language):
    start = data.draw(st.integers(0, len(text)))
    end = min(start + data.draw(st.sampled_from([0, 0, 1, 3, 10, 60, 10_000])), len(text))
    origin = data.draw(st.integers(0, len(text)))
    pasted = text[origin : origin + data.draw(st.integers(0, 80))]
    words = data.draw(st.lists(st.sampled_from([*WORDS[language], *SPACES, pasted]), max_size=3))
    return text[:start] + "".join(words) + text[end:]


def test_joining_two_sentences_below_a_typed_line_break_repeats_nothing():
    summary = untouched("en", "paragraphs")
    summary = typed(summary, summary.text.replace("The ferry to", "The ferthe \nry to"))
    text = summary.text.replace("harbour. The first", "ha first")
    assert text != summary.text
    assert typed(summary, text).text == text


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("language", ["en", "ja"])
class TestAnyTyping:
    @settings(max_examples=20)
    @given(data=st.data())
    def test_the_summary_reads_as_typed_and_so_does_its_file(self, tmp_path_factory, language, form, data):
        summary = untouched(language, form)
        for _ in range(data.draw(st.integers(1, 5))):
            text = changed(data, summary.text, language)
            count, summary = summary.count_of(text), typed(summary, text)
            assert (summary.text, summary.count) == (text, count)
            for each in (*summary.sentences, *(part for line in summary.paragraphs for part in line.sentences)):
                assert each.text == edited(summary.documents[each.document].text, each.span, each.edits)
        for line in summary.paragraphs:
            assert line.text == line.sentences[0].text + "".join(s.separator + s.text for s in line.sentences[1:])
        save_summary(summary, path := tmp_path_factory.getbasetemp() / f"{language}-{form}.kaname")
        opened = open_summary(path)
        assert opened.sentences == summary.sentences
        assert opened.text == after(opened, []).text == after(opened, steering.hold(opened)).text == text
        assert all(flag.sentence in opened.sentences for flag in opened.checks)
        assert len(opened.reasons) == len(opened.sentences)

    @settings(max_examples=20)
    @given(data=st.data())
    def test_typing_the_original_back_leaves_no_edit(self, language, form, data):
        summary = first = untouched(language, form)
        for _ in range(data.draw(st.integers(1, 4))):
            summary = typed(summary, changed(data, summary.text, language))
        assert typed(summary, first.text).sentences == first.sentences


@pytest.mark.parametrize(
    ("source", "text", "changes"),
    [
        (TEXT, TEXT.replace("opened the new", "cut the ribbon on a"), [("opened the new", "cut the ribbon on a")]),
        (TEXT, TEXT.replace("river. Police", "river, and police"), [(".", ", and police"), ("Police ", "")]),
        (TEXT, TEXT.replace("two roads", "three roads"), [("two", "three")]),
        (TEXT, TEXT.replace("the new ", "the "), [("new ", "")]),
        (
            "町は港の復旧を急ぐ考えを示した。",
            "町は港の復旧を早める方針だと述べた。",
            [("急ぐ考えを示し", "早める方針だと述べ")],
        ),
        ("事故で3人が死亡し、12人がけがをした。", "事故で4人が死亡し、15人がけがをした。", [("3", "4"), ("12", "15")]),
    ],
)
def test_a_rewritten_phrase_is_one_change(source, text, changes):
    assert editors(typed(summarize(Document(source)), text)) == changes


@pytest.mark.parametrize(("language", "own"), [("en", "The council meets today. "), ("ja", "町議会は対応を協議する。")])
def test_an_own_sentence_typed_key_by_key_leaves_its_neighbours_alone(language, own):
    summary = first = untouched(language, "paragraphs")
    at = first.places[1].start
    for length in range(1, len(own) + 1):
        summary = typed(summary, first.text[:at] + own[:length] + first.text[at:])
    assert [each.text for each in summary.sentences if each.is_own] == [own.strip()]
    assert [each.edits for each in summary.sourced] == [each.edits for each in first.sentences]
    assert not summary.choices.pinned


def test_a_sentence_broken_over_two_paragraphs_keeps_its_source_in_both():
    summary = typed(summarize(Document(TEXT)), TEXT.replace("bridge on the", "bridge.\nIt is on the"))
    first, second = summary.paragraphs
    assert (first.text, second.sentences[0].text) == ("The mayor opened the new bridge.", "It is on the river.")
    assert not any(each.is_own for each in summary.sentences)
    assert second.sentences[0].span.of(TEXT).endswith("on the river.")


def test_cutting_and_pasting_moves_a_sentence_with_its_source():
    summary = summarize(Document(TEXT))
    one, two, three = (each.text for each in summary.sentences)
    summary = typed(typed(summary, f"{two} {three}"), f"{two} {three} {one.replace('new', 'old')}")
    assert ([each.number for each in summary.sentences], editors(summary)) == ([1, 2, 0], [("new", "old")])


def test_a_sentence_pasted_from_an_article_is_that_articles():
    summary = untouched("en", "paragraphs")
    point = summary.left_out[0]
    assert typed(summary, f"{summary.text} {point.text}").sentences[-1].place == point.place


def test_the_sources_words_typed_over_an_automatic_cut_are_not_the_editors():
    summary = summarize(Document("WEXMOUTH (Reuters) - The mayor opened the new bridge."))
    assert summary.text == "The mayor opened the new bridge."
    assert typed(summary, summary.documents[0].text).sentences[0].edits == ()


def test_everything_can_be_deleted_and_filled_again():
    empty = typed(untouched("en", "paragraphs"), "")
    assert (empty.text, empty.count, empty.paragraphs, empty.checks, empty.offers) == ("", 0, (), (), ())
    assert 0 < after(empty, steering.fill(empty)).count <= empty.length


def test_line_ends_are_one_kind_and_other_input_is_refused():
    summary = summarize(Document(TEXT))
    assert typed(summary, "One.\r\nTwo\x00.\u2029").text == "One.\nTwo.\n"
    assert after(summary, steering.replace_text(summary, 4, 9, "queen")).text.startswith("The queen opened")
    for step in (lambda: steering.retype(summary, None), lambda: steering.replace_text(summary, 5, 999, "")):
        with pytest.raises(KanameError):
            step()


class TestOwnSentences:
    OWN = "Readers may write to us."

    def with_own(self):
        summary = untouched("en", "paragraphs")
        return typed(summary, f"{summary.text} {self.OWN}")

    @pytest.mark.parametrize("options", [{"length": 30}, {"method": "events"}, {"form": "timeline"}, {"query": "food"}])
    def test_they_survive_other_options_and_articles(self, options):
        for documents in (sample("en"), sample("en")[1:], [Document(TEXT)]):
            summary = summarize(documents, **{"length": 90} | options, decisions=self.with_own().decisions)
            assert (summary.sentences[-1].text, summary.sentences[-1].is_own) == (self.OWN, True)
            assert summary.sourced

    def test_they_are_moved_reworded_and_removed(self):
        summary = self.with_own()
        summary = after(summary, steering.move(summary, summary.sentences[-1], 0))
        summary = after(summary, steering.reword(summary, summary.sentences[0], "Write to us."))
        assert summary.text == f"Write to us. {untouched('en', 'paragraphs').text}"
        summary = after(summary, steering.exclude(summary, summary.sentences[0]))
        assert summary.text == untouched("en", "paragraphs").text

    def test_they_are_checked_as_a_rewording_is(self):
        documents = [
            Document("A fire at the mill killed 3 people.", date=datetime.date(2031, 5, 1)),
            Document("The fire at the mill has killed 9 people.", date=datetime.date(2031, 5, 2)),
        ]
        summary = typed(summarize(documents), "")
        summary = typed(summary, "Mayor Tansy Fogment sent 52 guards. So far 3 people died.")
        found = {(flag.sentence.text[:5], str(flag.message)) for flag in summary.checks}
        assert ("Mayor", "52 is in your wording, but in none of the articles.") in found
        assert ("So fa", "A later report changes 3 to 9.") in found
        dismissed = after(summary, [each for flag in summary.checks for each in steering.dismiss(flag)])
        assert typed(dismissed, dismissed.text.replace("guards", "men")).checks == ()

    def test_discarded_words_stay_out_of_the_file(self, tmp_path):
        summary = summarize(Document(TEXT))
        for text in (f"{TEXT} Ask Alphonse.", TEXT.replace("mayor", "BRAVO"), TEXT.replace("ferry", "CHARLIE")):
            summary = typed(summary, text)
            summary = after(
                summary, [each for flag in summary.checks for each in steering.dismiss(flag)][:1] * ("Alph" in text)
            )
        summary = after(summary, steering.restore(summary.sentences[2], *summary.sentences[2].changes))
        for headline in ("DELTA", "Bridge opens"):
            summary = after(summary, steering.set_headline(summary, headline))
        summary = typed(summary, f"{TEXT} Call ECHO now.")
        save_summary(after(summary, steering.exclude(summary, summary.sentences[-1])), path := tmp_path / "a.kaname")
        saved = path.read_text(encoding="utf-8")
        assert not [word for word in ("Alphonse", "BRAVO", "CHARLIE", "DELTA", "ECHO") if word in saved]
        assert after(open_summary(path), []).text == TEXT


def test_a_dismissal_is_saved_only_while_the_words_that_it_quotes_are_in_use(tmp_path):
    summary = typed(summarize(Document(TEXT)), TEXT.replace("two", "4711"))
    summary = after(summary, steering.dismiss(summary.checks[0]))
    save_summary(summary, path := tmp_path / "a.kaname")
    assert open_summary(path).checks == ()
    save_summary(typed(summary, TEXT), path)
    assert "4711" not in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("source", "split", "own"),
    [
        (
            "空輸は３往復で、食料は計４トンに上った。",
            "空輸は３往復で、食料は計４トン\nにまさに上った。",
            "続報を待つ。",
        ),
        (
            "The owner denies that anything was wrong with the load.",
            "The owner denies that anything was wrong with\nthe big load.",
            " Nobody was hurt at the port.",
        ),
        ("The ferry will stop in June.", "The\nferry will really stop in June.", " Nobody is pleased."),
        ("The mayor opened the bridge to all.", "The mayor opened the bridge.\nto absolutely all.", " We shall see."),
    ],
)
def test_the_short_half_of_a_split_sentence_keeps_its_source_though_more_is_typed_at_once(source, split, own):
    summary = typed(summarize([Document(source)]), split + own)
    assert [(each.text, each.is_own) for each in summary.sentences] == [(split, False), (own.strip(), True)]
