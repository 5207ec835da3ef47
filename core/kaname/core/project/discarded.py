"""Words that the editor has typed over or removed, or whose article is gone, must not travel with the file."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace

from kaname.core.languages.folding import fold
from kaname.core.model.decisions import (
    HEADLINE,
    OWN,
    Accept,
    Cut,
    Decision,
    Dismiss,
    Exclude,
    Headline,
    Hold,
    Place,
    Restore,
    Reword,
    Rewrite,
    without_superseded,
)
from kaname.core.model.document import Document
from kaname.core.model.edits import Span, edited, edits_of

_BESIDE = 40
# The findings that quote the editor's words, which they do first.
_QUOTING = ("not_in_sources", "figure_moved")


def _overwritten(decisions: Sequence[Decision]) -> dict[str, list[tuple[int, Span, bool]]]:
    """By article: the turn of each decision that replaces words, its span, and whether that is a whole sentence."""
    found = defaultdict(list)
    for turn, each in enumerate(decisions):
        if isinstance(each, Reword | Restore | Rewrite) or (isinstance(each, Cut) and each.start < each.end):
            found[each.document].append((turn, each.place.span, isinstance(each, Rewrite)))
        elif isinstance(each, Accept):
            found[each.document] += ((turn, edit.span, False) for edit in each.change.edits)
    return found


def _bare_hold(hold: Hold, articles: Set[str], removed: Set[Place], headlines: Sequence[str]) -> Hold:
    """A sentence that has gone keeps its place, by which its neighbours know that it has."""
    sentences = tuple(
        each
        if each.place.document in articles or (each.place.document == OWN and each.place not in removed)
        else replace(each, place=Place("", 0, 0), changes=(), term=None)
        for each in hold.sentences or ()
    )
    return replace(
        hold,
        sentences=None if hold.sentences is None else sentences,
        gone=tuple(each for each in hold.gone if each.place.document in articles),
        headline=hold.headline if any((hold.headline or "") in each for each in headlines) else None,
    )


def _wording_in_use(decisions: Sequence[Decision], texts: Mapping[str, str]) -> Iterator[str]:
    """The editor's, with what stands beside it, since one new digit or kanji makes a new word."""
    for each in decisions:
        if isinstance(each, Hold):
            yield from (kept.changes[0].replacement for kept in each.sentences or () if kept.place.document == OWN)
        elif isinstance(each, Headline):
            yield each.text or ""
        elif isinstance(each, Rewrite):
            yield edited(texts[each.document], each.place.span, edits_of(each.changes))
        elif isinstance(each, Reword):
            text = texts[each.document]
            yield text[: each.start][-_BESIDE:] + each.text + text[each.end :][:_BESIDE]


def _blanked(decisions: Sequence[Decision]) -> Iterator[Decision]:
    """What was replaced stays a decision, since it may itself have replaced others."""
    overwritten = _overwritten(decisions)

    def is_replaced(document: str, span: Span, turn: int) -> bool:
        later = ((other, is_whole) for when, other, is_whole in overwritten.get(document, ()) if when > turn)
        return any(other.overlaps(span) or (is_whole and other.holds(span)) for other, is_whole in later)

    for turn, each in enumerate(decisions):
        if isinstance(each, Reword) and each.text and is_replaced(each.document, each.place.span, turn):
            yield replace(each, text="…")
        elif isinstance(each, Rewrite):
            changes = (
                change._replace(replacement="…")
                if change.replacement and is_replaced(each.document, change.span, turn)
                else change
                for change in each.changes
            )
            yield replace(each, changes=tuple(changes))
        else:
            yield each


def without_discarded_words(decisions: Sequence[Decision], documents: Sequence[Document]) -> list[Decision]:
    texts, headlines = {each.id: each.text for each in documents}, [each.headline or "" for each in documents]
    removed = {each.place for each in decisions if isinstance(each, Exclude)}
    kept = [
        _bare_hold(each, texts.keys(), removed, headlines) if isinstance(each, Hold) else each
        for each in _blanked(without_superseded(decisions))
        if not isinstance(each, Reword | Rewrite | Accept) or each.document in texts
    ]
    in_use = fold("\n".join(_wording_in_use(kept, texts)))

    def is_spent(dismissal: Dismiss) -> bool:
        code, words, *_ = *dismissal.finding.split(), "", ""
        is_absent = dismissal.document not in (*texts, OWN, HEADLINE)
        return is_absent or (code in _QUOTING and fold(words) not in in_use)

    return [each for each in kept if not (isinstance(each, Dismiss) and is_spent(each))]
