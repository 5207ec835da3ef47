import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import story_of

from kaname.core import Document, steering, summarize
from kaname.core.graphs.gist import Gist, caption_of, source_gist

JAPANESE = "港を管理する県は、漁船の回収作業について、週内には再開しない。"


@pytest.mark.parametrize(
    ("text", "room", "shown"),
    [
        ("The ferry sank off the coast on Sunday.", 39, "The ferry sank off the coast on Sunday."),
        ("The ferry sank off the coast on Sunday.", 21, "The ferry sank off…"),
        ("At a press conference in the town hall, the mayor denied the charge.", 32, "…the mayor denied the charge."),
        ("The report, by a retired judge from the capital, blamed the owners.", 32, "The report … blamed the owners."),
        ("A memorial to the July 7, 2005 bombings was unveiled.", 30, "A memorial to the July 7…"),
        ("Britain, France and Spain signed the treaty on fishing.", 27, "Britain, France and Spain…"),
        (JAPANESE, 14, "…週内には再開しない。"),
        (JAPANESE, 24, "…漁船の回収作業について、週内には再開しない。"),
        (JAPANESE, 4, "…ない。"),
    ],
)
def test_the_end_with_the_news_is_kept(text, room, shown):
    assert source_gist(story_of(text), 0).within(room, len) == shown


def test_a_dateline_takes_no_room():
    story = story_of("LONDON (Reuters) - The ferry sank off the coast on Sunday.")
    assert source_gist(story, 0).text == "The ferry sank off the coast on Sunday."


def test_what_the_editor_cut_does_not_come_back():
    summary = summarize([Document("The ferry of Mr Gray sank off the coast.", "Gray's ferry sank")])
    assert caption_of(summary.story, summary.sentences[0]).text == "Gray's ferry sank"
    cut = summarize(summary.documents, decisions=steering.cut(summary, 9, 20))
    assert caption_of(cut.story, cut.sentences[0]).within(99, len) == "The ferry sank off the coast."


@given(st.text(max_size=40), st.booleans(), st.sets(st.integers(0, 45)), st.integers(1, 45))
def test_it_fits_and_says_when_something_is_gone(text, from_the_end, breaks, room):
    shown = Gist(text, from_the_end, tuple(sorted(breaks))).within(room, len)
    assert len(shown) <= room
    if len(text) <= room:
        assert shown == text
    else:
        assert shown[0 if from_the_end else -1] == "…"
        assert text.endswith(shown[1:]) if from_the_end else text.startswith(shown[:-1])
