"""Cuts in an English sentence that only the editor can judge."""

import re

from kaname.core.languages.english import cues
from kaname.core.languages.english.clause_offers import clause_offers
from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.outline import Outline
from kaname.core.languages.english.phrase_offers import closing_appositions, phrase_offers
from kaname.core.languages.english.quotations import quotation_offers
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.model.edits import Change, Span

_LIMITS = any_of(r"former\w* then about approx\w* estimated excluding including up_to at_least before after sic")
_BETWEEN_DASHES = re.compile(r" (—|–|--) [^—–]+? \1(?= )")


def _is_limiting(text: str) -> bool:
    limits = (_LIMITS, cues.NEGATION, cues.LIMIT, cues.CONDITION, cues.HEDGE, cues.DENIAL, cues.SOURCE)
    return any(cue.search(text) for cue in limits)


def _asides(outline: Outline) -> list[Change]:
    sentence, plain = outline.sentence, outline.sentence.plain
    spans = [Span(span.start - 1, span.end) for span in sentence.brackets if plain.startswith(" (", span.start - 1)]
    # Before any verb, a dash may be a dateline's.
    spans += (
        Span(*found.span())
        for found in _BETWEEN_DASHES.finditer(sentence.bare)
        if " " in plain[: found.start()].rpartition(", ")[2]
    )
    changes = [Change(sentence.at(*span), "detail") for span in spans]
    changes += (outline.cut(first, stop, "detail") for first, stop in closing_appositions(outline))
    return [change for change in changes if not _is_limiting(change.span.of(sentence.text))]


def offers(sentence: TaggedSentence) -> list[Change]:
    """They may overlap. Each leaves a grammatical sentence by itself."""
    if len(sentence.tokens) < 3:
        return []
    outline = Outline(sentence)
    found = _asides(outline)
    if sentence.is_balanced and outline.verbs and sentence.tokens[-1].word != "?":
        found += (*quotation_offers(sentence), *clause_offers(outline), *phrase_offers(outline))
    # A clause that ends in a quotation may take with it the comma or the stop that the rest needs.
    whole = (each for each in found if not re.search(r"[,.!?][\"”’']+$", each.span.of(sentence.text)))
    return sorted({change.span: change for change in whole}.values())
