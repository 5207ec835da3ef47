"""As much of an English sentence's build as a cut needs: where its clauses are complete, and how to close a gap."""

import re
from itertools import pairwise

from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tagging import MAY_SUBORDINATE, REPORTING_VERBS, SUBORDINATORS
from kaname.core.languages.english.tags import (
    ADJECTIVE,
    ADVERB,
    AUXILIARIES,
    BASE_FORMS,
    COMMA,
    COMMON_NOUNS,
    CONJUNCTION,
    DETERMINER,
    ENCLOSED,
    FINITE_VERBS,
    ING_FORMS,
    MAIN_VERBS,
    NAME,
    NOMINALS,
    NOUN_PHRASE_OPENERS,
    NOUNS,
    NUMBER,
    OTHER,
    PARTICIPLE,
    PLURAL_SUBJECTS,
    POSSESSIVE,
    PREPOSITION,
    PREPOSITIONS,
    SUBORDINATOR,
    TO,
    WH_WORD,
)
from kaname.core.languages.words import Role
from kaname.core.model.edits import Change, Edit, Reason, Span

_FINITE = re.compile(
    f"""(?<![{AUXILIARIES}{TO}]) (?<![{AUXILIARIES}{TO}]{ADVERB}) [{FINITE_VERBS}]
      | (?: (?<=[{PLURAL_SUBJECTS}{WH_WORD}]) | (?<=[{PLURAL_SUBJECTS}]{ADVERB}) ) [{BASE_FORMS}]""",
    re.VERBOSE,
)
_SUBJECT_AND_VERB = re.compile(
    f"[{NOUN_PHRASE_OPENERS}{ENCLOSED}][{NOUN_PHRASE_OPENERS}{PREPOSITIONS}{POSSESSIVE}{ADVERB}{ENCLOSED}]*[{FINITE_VERBS}]"
)
_VERBS_AS_PREPOSITIONS = ("including", "according", "following", "regarding", "concerning", "excluding")
_SPEAKER = f"[{NOUN_PHRASE_OPENERS}{PREPOSITIONS}{POSSESSIVE}{CONJUNCTION}]+[{AUXILIARIES}{ADVERB}]*"
_CLOSING_CREDIT = re.compile(f"(?:{_SPEAKER})?[{MAIN_VERBS}]")
_ENDS_IN_A_STOP = re.compile(r"\.[\"”’']{1,2}$")


def _phrase_tags(sentence: TaggedSentence) -> str:
    """Marks within a word, a sum or a date take a tag that keeps their phrase in one piece."""
    tags, spans, last = [*sentence.outer_tags], sentence.word_spans, len(sentence.tokens) - 1
    for n, token in enumerate(sentence.tokens):
        word = token.word
        if tags[n] == ENCLOSED:
            continue
        if word in ("-", "/") and 0 < n < last and spans[n - 1].end + 1 == spans[n + 1].start:
            tags[n - 1] = tags[n] = NAME if tags[n - 1] == tags[n + 1] == NAME else ADJECTIVE
            tags[n + 1] = tags[n + 1] if tags[n + 1] in NOUNS + NUMBER else ADJECTIVE
        elif word in ("$", "%", "£", "€") or (word == "," and not sentence.divides(n)):
            tags[n] = NUMBER
        elif word in (".", "&") and 0 < n < last and sentence.tokens[n - 1].surface[0].isupper():
            tags[n - 1] = tags[n] = NAME
        elif word in _VERBS_AS_PREPOSITIONS and tags[n] in ING_FORMS:
            tags[n] = PREPOSITION
        elif word in SUBORDINATORS:
            is_pointing = word == "that" and n > 0 and tags[n - 1] in PREPOSITIONS
            tags[n] = DETERMINER if is_pointing else SUBORDINATOR
        elif n and token.surface.istitle() and tags[n] in MAIN_VERBS + COMMON_NOUNS and tags[n - 1] != OTHER:
            tags[n] = NAME
    joined = "".join(tags)
    for n, token in enumerate(sentence.tokens):
        if token.word in MAY_SUBORDINATE and tags[n] != ENCLOSED and _SUBJECT_AND_VERB.match(joined, n + 1):
            tags[n] = SUBORDINATOR
    return "".join(tags)


class Outline:
    """Places are token numbers. `tags` and `words` run on past the end, so a rule may look a little ahead."""

    def __init__(self, sentence: TaggedSentence) -> None:
        self.sentence = sentence
        self.tags = _phrase_tags(sentence) + 3 * OTHER
        self.words = [token.word for token in sentence.tokens] + 3 * [""]
        count = len(sentence.tokens)
        # Where the words end, before the full stop.
        self.end = count - (self.words[count - 1] == "." and self.tags[count - 1] != ENCLOSED)
        self.commas = [n for n in range(1, self.end) if self.tags[n] == COMMA]
        self.verbs = [found.start() for found in _FINITE.finditer(self.tags)]
        # Where the statement ends, before any ", officials said".
        self.statement_end = self._closing_credit() or self.end
        self.verbs_awaited = self._verbs_awaited()

    def _closing_credit(self) -> int | None:
        for n in range(1, self.end):
            if self.words[n] == "according" and self.tags[n] != ENCLOSED and not self.has_verb(n, self.end):
                return n - (self.tags[n - 1] == COMMA)
        for comma in self.commas:
            found = _CLOSING_CREDIT.match(self.tags, comma + 1)
            if not found or self.tags[comma + 1] in CONJUNCTION + PREPOSITIONS + ING_FORMS:
                continue
            verb = found.end() - 1
            if self.reports(verb) and self.has_verb(0, comma):
                pause = next((n for n in self.commas if n > verb), self.end)
                if not self.has_verb(verb + 1, pause) and ENCLOSED not in self.tags[verb:pause]:
                    return comma
        return None

    def reports(self, verb: int) -> bool:
        return verb < self.end and self.sentence.tokens[verb].stem in REPORTING_VERBS | {"quote"}

    def _clause_follows(self, verb: int) -> bool:
        """ "Police said on Monday the man…", where no "that" marks it."""
        tokens, n = self.sentence.tokens, verb + 1
        while n < self.end and (tokens[n].role == Role.TIME or self.words[n] == "on"):
            n += 1
        if self.tags[n] not in NOUN_PHRASE_OPENERS + PREPOSITION:
            return False
        later = next((each for each in self.verbs if each > n), None)
        if later is None or self.tags[later - 1] == CONJUNCTION:
            return False
        if COMMA + WH_WORD in self.tags[n:later]:
            return any(self.tags[each - 1] == COMMA for each in self.verbs if each > later)
        return self.tags[later - 1] == COMMA or not re.search(f"[{SUBORDINATOR}{WH_WORD}]", self.tags[n:later])

    def _verbs_awaited(self) -> list[int]:
        """Before each token, how many clauses have begun and not reached their verb."""
        awaited, counts, verbs = 1, [], set(self.verbs)
        for n, tag in enumerate(self.tags):
            counts.append(awaited)
            if n in verbs:
                is_second = self.tags[n - 1] == CONJUNCTION
                awaited = max(awaited - (not is_second), 0)
            if tag in (SUBORDINATOR, WH_WORD):
                is_verbless = self.tags[n + 1] in ING_FORMS + TO + PARTICIPLE or self.words[n + 1] == "of"
                awaited += not is_verbless
            elif tag in MAIN_VERBS and self.reports(n) and self._clause_follows(n):
                awaited += 1
            elif tag == CONJUNCTION and not awaited and self.tags[n - 1] == COMMA:
                awaited += self.sentence.opens_clause(n + 1)
        return counts

    def has_verb(self, first: int, stop: int) -> bool:
        return any(first <= verb < stop for verb in self.verbs)

    def verb_is_at(self, n: int) -> bool:
        return n + (self.tags[n] == ADVERB) in self.verbs

    def is_complete(self, stop: int) -> bool:
        """Whether the sentence could end before this token."""
        can_end = self.tags[stop - 1] in NOMINALS + NUMBER + ADJECTIVE + ADVERB + MAIN_VERBS + ENCLOSED
        return can_end and not self.verbs_awaited[stop]

    def next_comma(self, n: int) -> int:
        """Or else the statement's end."""
        return next((comma for comma in self.commas if n < comma < self.statement_end), self.statement_end)

    def runs_to_the_end(self, first: int) -> bool:
        """Whether all from here on hangs on this token, and nothing takes up what came before it."""
        stop = self.statement_end
        if first >= stop - 1 or {";", ":"} & set(self.sentence.outer_wording(first, stop).split()):
            return False
        for comma, following in pairwise([*(n for n in self.commas if first < n < stop), stop]):
            if self.verb_is_at(comma + 1) or _SUBJECT_AND_VERB.match(self.tags, comma + 1, following):
                return False
        return True

    def cut(self, first: int, stop: int, reason: Reason) -> Change:
        spans, text = self.sentence.word_spans, self.sentence.text
        if first == 0:
            start = spans[stop].start
            is_small = spans[stop].of(text).islower()
            capital = (Edit(start, start + 1, text[start].upper(), "repair"),) if is_small else ()
            return Change(Span(spans[0].start, start), reason, capital)
        span = Span(spans[first - 1].end, spans[stop - 1].end)
        if stop == len(spans) and (found := _ENDS_IN_A_STOP.search(span.of(text))):
            # The full stop is kept from within the quotation marks.
            full_stop = span.start + found.start()
            return Change(Span(span.start, full_stop), reason, (Edit(full_stop + 1, span.end, "", "repair"),))
        return Change(span, reason)
