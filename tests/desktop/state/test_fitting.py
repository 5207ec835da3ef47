"""Fit, and offers by the dozen."""

import threading

import pytest

from kaname.core import steering
from kaname.core.model.edits import Change, Span
from kaname.core.review import summary as summary_module
from kaname.core.review.offers import offer_of
from kaname.desktop.toolkit.appearance import MARKS

TEXT = "Crews cleared the road at dawn on Monday. Ferries stayed in port and schools closed early."


@pytest.fixture
def offered(editor, monkeypatch):
    """Pins all of a text, with these words on offer, whatever the rules would find."""

    def offered(text, *phrases):
        def offers_for(summary):
            return tuple(
                offer_of(summary, sentence, Change(span, "clause"))
                for sentence in summary.sentences
                for phrase in phrases
                if (start := text.find(phrase, sentence.start, sentence.end)) >= 0
                for span in [Span(start, start + len(phrase))]
                if not any(each.touches(span) for each in sentence.changes)
            )

        monkeypatch.setattr(summary_module, "offers_for", offers_for)
        editor.set(length=1000, unit="words", cut_repetitions=False)
        editor.drop(text=text)
        editor.pin(text)

    return offered


@pytest.fixture
def held_fit(monkeypatch):
    release, fit = threading.Event(), steering.fit

    def held(summary, progress):
        assert threading.current_thread() is not threading.main_thread()
        release.wait(60)
        return fit(summary, progress)

    monkeypatch.setattr(steering, "fit", held)
    yield release
    release.set()


@pytest.mark.parametrize("way", ["button", "key"])
def test_fit_is_one_step_that_shows_what_went(editor, window, offered, way):
    offered(TEXT, " at dawn", " in port")
    assert not window.summary.fit.isEnabled() and not window.commands["fit"].isEnabled()
    editor.set(length=12)
    editor.click(window.summary.fit) if way == "button" else editor.press("Ctrl+T")
    editor.wait()
    assert editor.text == "Crews cleared the road on Monday. Ferries stayed and schools closed early."
    assert window.summary.notes.text() == "Fit saved 4 of 16 words, with 2 cuts."
    assert editor.marked(window.source.pane, MARKS["cut"]) == [" at dawn", " in port"]
    assert [tag.is_filled for tag, _ in window.summary.pane.tag_boxes() if tag.text == "cut"] == [True, True]
    assert (window.review.currentWidget(), window.summary.fit.isEnabled()) == (window.review.offers, False)
    editor.do("undo")
    assert (editor.text, window.summary.notes.text()) == (TEXT, "")
    editor.do("redo")
    editor.use_row(window.review.offers, "the road [at dawn] on Monday.")
    assert "at dawn" in editor.text
    assert [row.button for row in window.review.offers.rows].count("Restore") == 1


def test_fit_says_how_much_is_still_over(editor, window, offered):
    offered(TEXT, " at dawn")
    editor.set(length=9)
    over = "No offer is left that would help, and the summary is still 5 over."
    editor.do("fit")
    assert window.summary.notes.text() == f"Fit saved 2 of 16 words, with 1 cut. {over}"
    steps = window.workspace.history.count()
    editor.do("fit")
    assert (window.summary.notes.text(), window.workspace.history.count()) == (over, steps)


@pytest.mark.parametrize("meanwhile", ["cancel", "change"])
def test_a_fit_that_is_overtaken_cuts_nothing(editor, window, offered, held_fit, meanwhile):
    offered(TEXT, " at dawn")
    editor.set(length=9)
    editor.click(window.summary.fit)
    window.commands["cancel"].trigger() if meanwhile == "cancel" else window.workspace.set_options(length=100)
    held_fit.set()
    editor.wait()
    assert (editor.text, "nothing" in window.status.currentMessage()) == (TEXT, True)


@pytest.mark.parametrize("way", ["Take all", "fit"])
def test_no_two_offers_are_taken_that_overlap_or_leave_no_sentence(editor, window, offered, way):
    offered(TEXT, " at dawn on Monday", " on Monday", "Ferries stayed in port ", "and schools closed early")
    if way == "fit":
        editor.set(length=1)
        editor.do("fit")
    else:
        editor.use_row(window.review.offers, way)
        assert editor.text.startswith("Crews cleared the road. ")
    assert ("stayed" in editor.text) != ("closed" in editor.text)
    assert not any(row.button.startswith("Take") for row in window.review.offers.rows)


def test_forty_offers_are_listed_and_the_list_keeps_its_place(editor, window, offered):
    offered(" ".join(f"Crew {n} cleared the road at dawn on foot." for n in range(20)), " at dawn", " dawn on foot")
    offers = window.review.offers
    assert (window.review.tabText(2), len(offers.rows)) == ("Offers (40)", 41)
    window.review.setCurrentWidget(offers)
    offers.scrollToItem(offers.item(25))
    place = offers.verticalScrollBar().value()
    editor.click(offers.viewport(), offers.button_of(25).center())
    editor.wait()
    assert "Crew 12 cleared the road on foot." in editor.text
    assert offers.verticalScrollBar().value() == place > 0
