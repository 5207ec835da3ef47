"""Writing a draft's numerals, dates, brackets and quotation marks as the house style has them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kaname.core.analysis.story import Story
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.languages.language import Language
from kaname.core.languages.notation import Rewrite, Wording
from kaname.core.model.edits import Change, Edit, Span, edited, pieces
from kaname.core.model.house_style import HouseStyle

# Enough to tell what most sources do, however many and long they are.
_MOST_VOTERS, _OPENING = 50, 5000
# A longer "sentence" is a table or a run-on, whose thousands of edits would take minutes.
_LONGEST = 3000


class _Stretch(NamedTuple):
    """Where a piece of the source, or an edit's words, stand in the edited sentence."""

    shown: Span
    piece: Span | Edit


def _stretches(drafted: DraftSentence) -> list[_Stretch]:
    stretches, position = [], 0
    for piece in pieces(drafted.span, drafted.edits):
        length = len(piece.replacement) if isinstance(piece, Edit) else piece.end - piece.start
        stretches.append(_Stretch(Span(position, position := position + length), piece))
    return stretches


def _with_words(change: Change, edit: Edit, words: str) -> Change:
    if edit == change.edits[0]:
        return change._replace(replacement=words)
    return change._replace(repairs=tuple(e._replace(replacement=words) if e == edit else e for e in change.repairs))


def _rewrite(drafted: DraftSentence, rewrites: Sequence[Rewrite]) -> None:
    """The source's words get an edit. Kaname's own are simply written so, and the editor's are left alone."""
    stretches = _stretches(drafted)
    within_edits: list[tuple[Edit, int, int, str]] = []
    for rewrite in rewrites:
        edits, inner = [], []
        for span, words in rewrite:
            shown, piece = next((each for each in stretches if each.shown.holds(span)), (span, None))
            start, end = span.start - shown.start, span.end - shown.start
            if isinstance(piece, Span):
                edits.append(Edit(piece.start + start, piece.start + end, words, "style"))
            elif piece and piece.reason not in ("editor", "style"):
                inner.append((piece, start, end, words))
        if len(edits) + len(inner) == len(rewrite) and (
            not edits or drafted.make(Change(edits[0].span, "style", tuple(edits[1:]), edits[0].replacement))
        ):
            within_edits += inner
    reworded: dict[Edit, str] = {}
    for edit, start, end, words in sorted(within_edits, reverse=True):
        before = reworded.get(edit, edit.replacement)
        reworded[edit] = before[:start] + words + before[end:]
    for edit, words in reworded.items():
        drafted.changes = [_with_words(each, edit, words) for each in drafted.changes]


def _majority(story: Story, language: Language, key: str) -> str | None:
    """In a tie, the first article has its way."""
    articles = [each for each in story.counted if story.analyses[each].language is language][:_MOST_VOTERS]
    votes = (language.NOTATIONS[key].usual(story.documents[each].text[:_OPENING]) for each in articles)
    return next((value for value, _ in Counter(filter(None, votes)).most_common(1)), None)


def in_notation(story: Story, language: Language, words: str, style: HouseStyle) -> str:
    """For words of Kaname's own that are in no sentence, such as a source's date."""
    for key, notation in language.NOTATIONS.items():
        value = story.once(_majority, language, key) if getattr(style, key) == "majority" else getattr(style, key)
        rewrites = notation.rewrites(Wording(words), value) if value and value != "keep" else ()
        edits = sorted(Edit(*span, new, "style") for rewrite in rewrites for span, new in rewrite)
        words = edited(words, Span(0, len(words)), edits)
    return words


def set_notation(story: Story, draft: Sequence[DraftSentence], style: HouseStyle) -> None:
    for language in dict.fromkeys(drafted.language for drafted in draft):
        sentences = [each for each in draft if each.language is language and len(each.parsed.plain) <= _LONGEST]
        # No notation makes another one mixed, so the texts are read once.
        texts: list[str] = []
        for key, notation in language.NOTATIONS.items():
            value = getattr(style, key)
            if value == "majority":
                texts = texts or [drafted.text for drafted in sentences]
                is_mixed = notation.is_mixed(texts)
                value = is_mixed and (story.once(_majority, language, key) or notation.usual("\n".join(texts)))
            for drafted in sentences if value and value != "keep" else ():
                added = [shown for shown, piece in _stretches(drafted) if isinstance(piece, Edit)]
                _rewrite(drafted, list(filter(None, notation.rewrites(Wording(drafted.text, added), value))))
