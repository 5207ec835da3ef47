"""Putting a draft into the house style."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial

from kaname.core.analysis.story import Story
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.composition.notating import in_notation, set_notation
from kaname.core.languages.folding import narrow, widen
from kaname.core.languages.language import Language
from kaname.core.languages.notation import ADDRESS
from kaname.core.model.edits import Change, Span
from kaname.core.model.house_style import HouseStyle

# The digits of H5N1 go with its letters.
_RUNS = {
    "digits": re.compile("(?<![A-Za-zＡ-Ｚａ-ｚ0-9０-９])[0-9０-９]+(?:[.,:．，：][0-9０-９]+)*"),
    "letters": re.compile("[A-Za-zＡ-Ｚａ-ｚ][A-Za-zＡ-Ｚａ-ｚ0-9０-９]*"),
}


def _convention(runs: Sequence[str]) -> str | None:
    """Newspapers set one digit in full width and more in half, which is no mixture."""
    kinds = {(len(run) == 1, run.isascii()) for run in runs}
    if kinds == {(True, False), (False, True)}:
        return "single"
    halves = sum(run.isascii() for run in runs)
    return None if not runs else "half" if 2 * halves >= len(runs) else "full"


def _majority(story: Story, kind: str) -> str:
    texts = (story.documents[article].text for article in story.counted if not story.analyses[article].language.SPACE)
    runs = [_RUNS[kind].findall(ADDRESS.sub("", text[:5000])) for text in texts]
    votes = Counter(filter(None, map(_convention, runs))).most_common(2)
    is_clear = len(votes) == 1 or (votes and votes[0][1] > votes[1][1])
    return votes[0][0] if is_clear else _convention([run for each in runs for run in each]) or "half"


def _in_width(run: str, width: str) -> str:
    return widen(narrow(run)) if width == "full" or (width == "single" and len(run) == 1) else narrow(run)


def _set_width(story: Story, draft: Sequence[DraftSentence], kind: str, style: HouseStyle) -> None:
    pattern, width = _RUNS[kind], getattr(style, kind)
    as_typed = {replacement for _, replacement in style.replacements}
    if width == "majority":
        shown = [run for drafted in draft for run in pattern.findall(drafted.text)]
        if len({run.isascii() for run in shown}) < 2:
            return
        width = story.once(_majority, kind)
    in_width = partial(pattern.sub, lambda run: _in_width(run[0], width))
    for drafted in draft:
        drafted.changes = [
            change._replace(
                replacement=in_width(change.replacement),
                repairs=tuple(each._replace(replacement=in_width(each.replacement)) for each in change.repairs),
            )
            if change.reason != "editor" and not (change.reason == "style" and change.replacement in as_typed)
            else change
            for change in drafted.changes
        ]
        addresses = [Span(*found.span()) for found in ADDRESS.finditer(drafted.source, *drafted.span)]
        for run in pattern.finditer(drafted.source, *drafted.span):
            span = Span(*run.span())
            if (written := _in_width(run[0], width)) != run[0] and not any(map(span.overlaps, addresses)):
                drafted.make(Change(span, "style", (), written))


def _replace_words(drafted: DraftSentence, replacements: Sequence[tuple[str, str]]) -> None:
    """Whole words only, and never in a quotation or a name in quotation marks."""
    for word, replacement in replacements:
        for span in drafted.places_of(word):
            edges = {edge for each in drafted.parsed.word_spans for edge in each}
            if edges.issuperset(span) and not any(map(span.overlaps, drafted.parsed.quoted)):
                drafted.make(Change(span, "style", (), replacement))


def date_in_style(story: Story, language: Language, date: str, style: HouseStyle) -> str:
    """For a date of Kaname's own that is in no sentence."""
    date = in_notation(story, language, date, style)
    if language.SPACE or style.digits in ("keep", "majority"):
        return date
    return _RUNS["digits"].sub(lambda run: _in_width(run[0], style.digits), date)


def apply_style(story: Story, draft: Sequence[DraftSentence], style: HouseStyle) -> None:
    is_mixed = {True, False} <= {drafted.parsed.is_polite for drafted in draft}
    replacements = sorted(style.replacements, key=lambda pair: -len(pair[0]))
    for drafted in draft:
        _replace_words(drafted, replacements)
        if style.noun_endings:
            drafted.make(drafted.parsed.noun_ending)
        if style.plain_style == "always" or (style.plain_style == "mixed" and is_mixed):
            for change in drafted.parsed.plain_style:
                drafted.make(change)
    set_notation(story, draft, style)
    unspaced = [drafted for drafted in draft if not drafted.language.SPACE]
    for kind in _RUNS:
        if getattr(style, kind) != "keep":
            _set_width(story, unspaced, kind, style)
