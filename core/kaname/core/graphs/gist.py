"""As much of a sentence as there is room for, with its news in it."""

import re
from bisect import bisect_left
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from kaname.core.analysis.overtaking import overtaken
from kaname.core.analysis.story import Story
from kaname.core.composition.prose import first_prose, share_of_the_headline
from kaname.core.composition.report_dates import is_a_note
from kaname.core.languages.words import KEY_WORDS, Role
from kaname.core.model.edits import Span, edited
from kaname.core.model.summary_sentence import SummarySentence

# Whole clauses, or whole phrases, that fill less of the room than this say too little.
_LEAST_FILLED = 0.6, 0.4
# A lead with less of its headline than this is about something else.
_OF_THE_HEADLINE = 0.3
_PREAMBLES = ("credit", "dateline", "time", "connective")
_OF_A_NOUN = (Role.NOUN, Role.NAME, Role.NUMBER, Role.AFFIX, Role.TIME)


class Gist(NamedTuple):
    text: str
    # Then its end is kept, and otherwise its opening.
    ends_on_its_news: bool = False
    # Where it may be broken, in order.
    breaks: tuple[int, ...] = ()
    # For when its first so many letters, which end with the main verb, do not fit: a shorter way to that verb.
    verb_end: int = 0
    short_cut: str = ""

    def _keeping(self, place: int) -> str:
        return "…" + self.text[place:] if self.ends_on_its_news else self.text[:place].rstrip(" ,;:") + "…"

    def within(self, room: float, measure: Callable[[str], float]) -> str:
        """Broken between clauses, or else phrases, or else letters. "…" stands for what is gone."""
        if measure(self.text) <= room:
            return self.text
        if self.short_cut and measure(self._keeping(self.verb_end)) > room:
            return _from_its_opening(self.short_cut).within(room, measure)
        # From the one that keeps most.
        places = range(1, len(self.text))[:: 1 if self.ends_on_its_news else -1]
        fitting = places[bisect_left(places, True, key=lambda each: measure(self._keeping(each)) <= room) :]
        breaks = sorted((each for each in self.breaks if each in fitting), key=fitting.index)
        clauses = [each for each in breaks if self.ends_on_its_news and self.text[each - 1] == "、"]
        shown = (
            (self._keeping(each[0]), least)
            for each, least in zip((clauses, breaks), _LEAST_FILLED, strict=True)
            if each
        )
        full = (words for words, least in shown if measure(words) >= least * room)
        return next(full, self._keeping(fitting[0]) if fitting else "…")


def _from_its_opening(text: str) -> Gist:
    return Gist(text, False, tuple(found.start() for found in re.finditer(" ", text)))


def _short_cut(text: str, verb: int, *, opens_with_a_noun: bool) -> str:
    """Without the phrase before the subject, or the asides between it and the verb. Commas show them."""
    *before, last = re.split(r", (?!\d)", text[:verb])
    if not before or re.search(r'["“”(]', text[:verb]):
        return ""
    if last:
        # A comma in a list of subjects ends no opening phrase.
        return "" if opens_with_a_noun else f"…{last}{text[verb:]}"
    # One comma before the verb closes no aside.
    return f"{before[0]} … {text[verb:]}" if len(before) > 1 else ""


def is_lead(story: Story, sentence: int) -> bool:
    return sentence == story.once(first_prose, story.article(sentence))


def headline_of(story: Story, sentence: int) -> str:
    """The article's, if the sentence is its lead and they tell the same."""
    tells_it = is_lead(story, sentence) and story.once(share_of_the_headline, sentence) >= _OF_THE_HEADLINE
    return (story.documents[story.article(sentence)].headline or "") * tells_it


def is_mended(story: Story, sentence: SummarySentence) -> bool:
    """Then its headline may say what the summary no longer does."""
    return any(each.reason == "editor" for each in sentence.edits) or bool(story.once(overtaken, sentence.number))


def caption_of(story: Story, sentence: SummarySentence) -> Gist:
    """In a few words a headline says more than a part of its lead."""
    headline = headline_of(story, sentence.number)
    return _from_its_opening(headline) if headline and not is_mended(story, sentence) else gist_of(story, sentence)


def gist_of(story: Story, sentence: SummarySentence) -> Gist:
    """In the summary's own words, so that nothing that the editor has cut comes back."""
    # A note of the day would take the room of a Japanese sentence's verb.
    note = next((each for each in sentence.changes if is_a_note(story, sentence.number, each)), None)
    text = sentence.text.removesuffix(note.replacement) + note.replacement[-1] if note else sentence.text
    text = re.sub(r"\s", " ", text)
    if story.language(sentence.number).SPACE:
        verbs = (sentence.shown(each.span) for each in story.parsed(sentence.number).predicates if each.is_main)
        verb = next((each for each in verbs if each.start < each.end), Span(0, 0))
        is_noun_first = any(word.role in KEY_WORDS for word in story.words(sentence.number)[:1])
        short_cut = _short_cut(text, verb.start, opens_with_a_noun=is_noun_first)
        return _from_its_opening(text)._replace(verb_end=verb.end, short_cut=short_cut)
    # Here the verb and any denial come last, and a phrase begins at a noun after any other kind of word.
    is_noun = [word.role in _OF_A_NOUN for word in story.words(sentence.number)]
    words = zip(story.parsed(sentence.number).word_spans[1:], pairwise(is_noun), strict=True)
    shown = (sentence.shown(span) for span, (before, this) in words if this and not before)
    return Gist(text, True, tuple(span.start for span in shown if span.start < span.end))


def source_gist(story: Story, sentence: int) -> Gist:
    """Less the dateline, the hour and the like, with which nearly every lead would open."""
    changes = [each for each in story.parsed(sentence).trims if each.reason in _PREAMBLES]
    changes = [each for n, each in enumerate(changes) if not any(other.touches(each.span) for other in changes[:n])]
    edits, span = tuple(sorted(edit for change in changes for edit in change.edits)), story.span(sentence)
    text = edited(story.analysis(sentence).text, span, edits)
    return gist_of(
        story,
        SummarySentence(
            story.article(sentence), *span, text, edits, tuple(changes), sentence, "", story.place(sentence)
        ),
    )
