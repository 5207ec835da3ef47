"""Words that the editor has typed over or removed, or whose article is gone, must not travel with the file."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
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
from kaname.core.model.edits import Span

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


def _own_words(decisions: Sequence[Decision], removed: Set[Place]) -> str:
    """The editor's own sentences and headline, as far as they are in use."""
    held = (kept for each in decisions if isinstance(each, Hold) for kept in each.sentences or ())
    own = [kept.changes[0].replacement for kept in held if kept.place.document == OWN and kept.place not in removed]
    return "\n".join([*own, *(each.text or "" for each in decisions if isinstance(each, Headline))])


def without_discarded_words(
    decisions: Sequence[Decision], articles: Set[str], headlines: Sequence[str]
) -> Iterator[Decision]:
    decisions = without_superseded(decisions)
    overwritten = _overwritten(decisions)
    removed = {each.place for each in decisions if isinstance(each, Exclude)}

    def is_replaced(document: str, span: Span, turn: int) -> bool:
        later = ((other, is_whole) for when, other, is_whole in overwritten.get(document, ()) if when > turn)
        return any(other.overlaps(span) or (is_whole and other.holds(span)) for other, is_whole in later)

    for turn, each in enumerate(decisions):
        # What is replaced stays a decision, since it may itself have replaced others.
        if isinstance(each, Reword) and each.text and is_replaced(each.document, each.place.span, turn):
            each = replace(each, text="…")
        elif isinstance(each, Rewrite):
            changes = (
                change._replace(replacement="…")
                if change.replacement and is_replaced(each.document, change.span, turn)
                else change
                for change in each.changes
            )
            each = replace(each, changes=tuple(changes))
        if isinstance(each, Hold):
            yield _bare_hold(each, articles, removed, headlines)
        elif isinstance(each, Dismiss) and each.document in (OWN, HEADLINE):
            # Only these findings quote the editor, and they do so first.
            code, words, *_ = *each.finding.split(), "", ""
            yield from [each] * (code not in _QUOTING or fold(words) in fold(_own_words(decisions, removed)))
        elif not isinstance(each, Reword | Rewrite | Accept | Dismiss) or each.document in articles:
            yield each
