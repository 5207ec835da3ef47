"""Settles the tag of each word that may have two, from left to right, by its neighbours and its clause so far."""

import re
from collections.abc import Sequence

from kaname.core.languages.english.tags import (
    ADJECTIVE,
    ADVERB,
    AUXILIARIES,
    BASE_FORM,
    BASE_FORMS,
    CLAUSE_OPENERS,
    COMMA,
    COMMON_NOUNS,
    CONJUNCTION,
    DETERMINER,
    FINITE_VERBS,
    ING_FORMS,
    LIKELY_BASE_FORM,
    LIKELY_ING_FORM,
    LIKELY_NOUN,
    LIKELY_NOUNS,
    LIKELY_PLURAL_NOUN,
    LIKELY_S_FORM,
    MAIN_VERBS,
    MODAL,
    NAME,
    NOMINALS,
    NOUN,
    NOUN_MODIFIERS,
    NOUN_PHRASE_OPENERS,
    NOUNS,
    NUMBER,
    OTHER,
    PARTICIPLE,
    PAST_FORMS,
    PAST_TENSE,
    PLURAL_NOUN,
    PLURAL_NOUNS,
    POSSESSIVE,
    PREPOSITION,
    PREPOSITIONS,
    PRONOUN,
    S_FORM,
    SINGULAR_NOUNS,
    SINGULAR_SUBJECTS,
    TO,
    WH_WORD,
)
from kaname.core.languages.memo import Memo
from kaname.core.lexicon.tables import small_table


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SUBORDINATORS = _words("that because although though if unless whether while whereas")
# These take a clause or a noun phrase.
MAY_SUBORDINATE = _words("after before since until as")
# A clause may follow these with no "that".
REPORTING_VERBS = _words(
    """say tell add announce report state confirm claim believe think warn insist stress note admit argue suggest
    estimate fear hope reveal deny know conclude acknowledge predict explain indicate"""
)
_CLAUSE_WORDS = SUBORDINATORS | MAY_SUBORDINATE
_BEFORE_A_PARTICIPLE = _words(
    """is are was were am be been being has have had having 've 're isn't aren't wasn't weren't hasn't haven't hadn't
    get gets got remain remains remained become became"""
)
_DO_NOT = _words("don't doesn't didn't won't can't couldn't wouldn't shouldn't")
_DO = _words("do does did")
# Determiners and adjectives that can be a subject by themselves: "both lost ground".
_STAND_ALONE = _words("both all some many most few several these those this each either neither another")
_PLURAL_PRONOUNS = _words("i we you they who people police others")
_SINGULAR_PRONOUNS = _words("he she it who which")
_TAKE_AN_INFINITIVE = _words(
    """plan want need hope try attempt continue begin start fail refuse agree decide expect intend aim seek promise
    vow threaten struggle able unable likely unlikely ready order effort help have appear seem manage how enough"""
)
_NEVER_A_PARTICIPLE = _words(
    """took began came went gave saw rose fell ran wrote spoke broke chose drove flew grew knew threw drew wore stole
    sank shook became withdrew froze arose overtook undertook died arrived occurred happened"""
)
_NEVER_A_PAST_TENSE = re.compile(r".*(?:en|wn|[oa]rn|rne|one|[gr]un|unk)")
_SAME_IN_THE_PAST = _words("burst cut hit hurt let put quit set shut split spread")
# Of ten uses of the word, how many are as a verb.
_SHARE = Memo[str, int](lambda stem: int(small_table("en-verb-share").get(stem) or -1))
_OFTEN = 4

_OBJECT = DETERMINER + PRONOUN
_MAY_OPEN_A_CLAUSE = CLAUSE_OPENERS + PREPOSITION
_IN_A_NOUN_PHRASE = NOUNS + ADJECTIVE
_PHRASES_THEN_A_VERB = re.compile(
    f"{ADVERB}*(?:[{PREPOSITIONS}][{DETERMINER}{ADJECTIVE}{NUMBER}{POSSESSIVE}{NOUNS}]+)*{ADVERB}?[{FINITE_VERBS}]"
)
_NO_OBJECT_THEN_A_SUBJECT = re.compile(f"[{PREPOSITIONS}{NOUNS}]{{1,4}}{COMMA}[{_OBJECT}{NAME}]")
_VERB_TO_COME = re.compile(f"[^{COMMA}{WH_WORD}]*?(?:[{FINITE_VERBS}]|[{NOUNS}]{PARTICIPLE}[{_OBJECT}{NUMBER}])")
_UNDECIDED = LIKELY_NOUNS + LIKELY_BASE_FORM + LIKELY_S_FORM + ING_FORMS + PAST_FORMS + BASE_FORM
_WORTH_A_LOOK = frozenset(_UNDECIDED + FINITE_VERBS + _MAY_OPEN_A_CLAUSE + ADJECTIVE)
# Only after these may an adjective be a verb.
_BEFORE_A_VERB = (MODAL, TO, MODAL + ADVERB)
# No rule looks further ahead, so that a run-on takes no longer than its parts.
_REACH = 30


class Tagger:
    """One pass over a sentence. The lists end in a blank, which index -1 also finds."""

    def __init__(self, usual: str, words: Sequence[str], stems: Sequence[str]) -> None:
        self._usual = usual + OTHER
        self._tags, self._words, self._stems = [*self._usual], [*words, "", ""], [*stems, ""]
        self._clause_has_verb = False
        self._last_verb = OTHER

    def changes(self) -> list[tuple[int, str]]:
        """The tokens whose usual tag is wrong here, and their right one."""
        tags, words, changes = self._tags, self._words, []
        for n, usual in enumerate(self._usual):
            if usual not in _WORTH_A_LOOK:
                continue
            if usual in _MAY_OPEN_A_CLAUSE:
                if words[n] in _CLAUSE_WORDS if usual == PREPOSITION else usual != COMMA or self._opens_a_clause(n):
                    self._clause_has_verb = False
                continue
            if usual == ADJECTIVE and not self._usual.endswith(_BEFORE_A_VERB, 0, n):
                continue
            tag = usual if usual in AUXILIARIES or usual == S_FORM else self._tag(n, usual)
            if tag != usual:
                tags[n] = tag
                changes.append((n, tag))
            if tag in FINITE_VERBS or (tag in BASE_FORMS and tags[n - 1] in NOMINALS):
                self._clause_has_verb, self._last_verb = True, tag
            if tag in MAIN_VERBS and self._stems[n] in REPORTING_VERBS:
                self._clause_has_verb = False
        return changes

    def _opens_a_clause(self, comma: int) -> bool:
        """A comma starts one after "When talks failed", and more often an apposition elsewhere."""
        return self._usual[0] in (PREPOSITION, WH_WORD) and self._usual[comma + 1] in NOUN_PHRASE_OPENERS

    def _tag(self, n: int, usual: str) -> str:
        tags, words = self._tags, self._words
        before = n - 1
        while tags[before] == ADVERB:
            before -= 1
        if tags[before] == MODAL or words[before] in _DO_NOT or (words[before] in _DO and words[n - 1] == "not"):
            is_bare = usual in (LIKELY_NOUN, ADJECTIVE) and _SHARE[words[n]] >= 0
            if is_bare or words[n] in _SAME_IN_THE_PAST:
                return BASE_FORM
        if tags[before] == TO and (usual in (LIKELY_NOUN, ADJECTIVE) or words[n] in _SAME_IN_THE_PAST):
            return BASE_FORM if self._is_infinitive(n, before) else usual
        if usual in PAST_FORMS:
            return self._past_form(n, before, usual)
        if words[n] in _SAME_IN_THE_PAST:
            if words[before] in _BEFORE_A_PARTICIPLE:
                return PARTICIPLE
            # After a singular subject, "burst" or "cut" can only be a past tense.
            if tags[n - 1] in SINGULAR_SUBJECTS and tags[n + 1] in DETERMINER + COMMON_NOUNS + NUMBER + ADVERB:
                return PAST_TENSE
            is_awaited = self._last_verb == OTHER and not _VERB_TO_COME.match(self._usual, n + 1, n + _REACH)
            if is_awaited and tags[n - 1] in SINGULAR_SUBJECTS and tags[n + 1] == TO:
                return PAST_TENSE
        if usual in LIKELY_NOUNS:
            return self._likely_noun(n, before, usual)
        return usual if usual in (ADJECTIVE, BASE_FORM) else self._likely_verb(n, usual)

    def _is_infinitive(self, n: int, to: int) -> bool:
        share, after = _SHARE[self._words[n]], self._tags[n + 1]
        if share < 0 or self._words[n + 1] in ("of", "-"):
            return False
        if after in _OBJECT or self._stems[to - 1] in _TAKE_AN_INFINITIVE:
            return True
        if self._tags[n] == ADJECTIVE or self._words[to - 1] in ("due", "according", "prior"):
            return False
        return share >= _OFTEN and after in NOUN_PHRASE_OPENERS

    def _modifies(self, n: int) -> bool:
        """Whether what follows this word is within a noun phrase."""
        return self._tags[n] in NOUN_MODIFIERS and self._words[n] not in _STAND_ALONE

    def _past_form(self, n: int, before: int, usual: str) -> str:
        tags, words = self._tags, self._words
        if words[before] in ("first", "last") and tags[before - 1] in NOUNS:
            before -= 1
        left, after = tags[before], tags[n + 1]
        if words[before] in _BEFORE_A_PARTICIPLE or (left == ADJECTIVE and words[before - 1] == "being"):
            return PARTICIPLE
        if words[n] in _NEVER_A_PARTICIPLE or (words[n] == "said" and left != DETERMINER):
            return PAST_TENSE
        if after in _IN_A_NOUN_PHRASE:
            is_governed = left in PREPOSITIONS and words[before] not in _CLAUSE_WORDS
            is_compound = words[n - 1] == "-" and usual == PARTICIPLE
            if is_governed or is_compound or (self._modifies(before) and (left != POSSESSIVE or before == n - 1)):
                return ADJECTIVE
        if words[n - 1] == "the":
            return ADJECTIVE
        if _NEVER_A_PAST_TENSE.fullmatch(words[n]) or before < 0:
            return PARTICIPLE
        if words[n + 1] == "by" and self._usual[n + 2 : n + 3] != NUMBER:
            return PARTICIPLE
        # "We want them passed", "to see it spoiled".
        is_object = words[before] in ("them", "him", "us", "me") or (
            words[before] == "it" and after not in _OBJECT and tags[before - 1] in BASE_FORMS
        )
        if is_object and self._clause_has_verb:
            return PARTICIPLE
        if left in (PRONOUN, WH_WORD) or words[before] == "that":
            return PAST_TENSE
        if left in NOUNS or left == NUMBER or words[before] in _STAND_ALONE:
            return self._after_a_noun(n, usual)
        if left in CLAUSE_OPENERS:
            shares_a_tense = left == CONJUNCTION and self._last_verb == PAST_TENSE
            ends_an_aside = left == COMMA and COMMA in tags[max(before - _REACH, 0) : before]
            is_awaited = ends_an_aside and not _VERB_TO_COME.match(self._usual, n + 1, n + _REACH)
            if shares_a_tense or after in _OBJECT or (is_awaited and self._last_verb == OTHER):
                return PAST_TENSE
        return usual

    def _after_a_noun(self, n: int, usual: str) -> str:
        after = self._tags[n + 1]
        if after in AUXILIARIES:
            return PARTICIPLE if not self._clause_has_verb or usual == PARTICIPLE else usual
        if after in _OBJECT or self._words[n + 1] == "that" or self._stems[n] in REPORTING_VERBS:
            return PAST_TENSE
        if self._clause_has_verb:
            # "Police found the men held in Leeds."
            return PARTICIPLE if after in PREPOSITIONS else usual
        # "In a report released on Monday, the bank…"
        is_in_an_opening = self._usual[0] == PREPOSITION and self._words[0] not in _CLAUSE_WORDS and n < _REACH
        if is_in_an_opening and COMMA not in self._usual[:n] and _NO_OBJECT_THEN_A_SUBJECT.match(self._usual, n + 1):
            return PARTICIPLE if self._last_verb == OTHER and self._usual[:n].count(DETERMINER) < 2 else PAST_TENSE
        # "The men killed in the blast were miners."
        found = _PHRASES_THEN_A_VERB.match(self._usual, n + 1, n + _REACH)
        if not found or not _CLAUSE_WORDS.isdisjoint(self._words[n + 1 : found.end()]):
            return PAST_TENSE
        is_surer = found[0][-1] != PAST_TENSE or (usual == PARTICIPLE and self._words[found.end()] != "by")
        return PARTICIPLE if is_surer else PAST_TENSE

    def _likely_noun(self, n: int, before: int, usual: str) -> str:
        tags, words = self._tags, self._words
        left, after, is_plural = tags[before], tags[n + 1], usual == LIKELY_PLURAL_NOUN
        verb = S_FORM if is_plural else BASE_FORM
        if after in AUXILIARIES or words[n + 1] in ("of", "-") or before < 0:
            return usual
        if words[before] in (_SINGULAR_PRONOUNS if is_plural else _PLURAL_PRONOUNS) and left in (PRONOUN, WH_WORD):
            return verb
        if is_plural:
            agrees = left in SINGULAR_SUBJECTS
        else:
            agrees = left in PLURAL_NOUNS or words[before] in ("both", "many", "police")
        if self._clause_has_verb or not (agrees or (left == COMMA and self._last_verb == OTHER)):
            return usual
        if after in _OBJECT:
            return verb if agrees or is_plural else usual
        if _SHARE[self._stems[n]] < _OFTEN or after in CONJUNCTION + COMMA + POSSESSIVE:
            return usual
        if self._stems[n] in REPORTING_VERBS and (words[n + 1] == "that" or (agrees and not is_plural)):
            return usual if after in PAST_FORMS else verb
        is_the_only_one = self._last_verb == OTHER and not _VERB_TO_COME.match(self._usual, n + 1, n + _REACH)
        return verb if agrees and is_the_only_one else usual

    def _likely_verb(self, n: int, usual: str) -> str:
        left, after = self._tags[n - 1], self._tags[n + 1]
        if usual in ING_FORMS:
            if self._modifies(n - 1) and left != ADJECTIVE and after in _IN_A_NOUN_PHRASE:
                return NOUN if usual == LIKELY_ING_FORM else ADJECTIVE
            return NOUN if usual == LIKELY_ING_FORM and self._modifies(n - 1) and after not in _OBJECT else usual
        noun = PLURAL_NOUN if usual == LIKELY_S_FORM else NOUN
        if self._modifies(n - 1) or (left == PREPOSITION and self._words[n - 1] != "that"):
            return noun
        # A base form does not agree with a singular: "the torch relay in London".
        is_compound = usual == LIKELY_BASE_FORM and left in SINGULAR_NOUNS and self._words[n - 1] != "police"
        if is_compound and after not in NOUN_PHRASE_OPENERS and self._stems[n] not in REPORTING_VERBS:
            return noun
        return noun if left in (NAME, *COMMON_NOUNS) and after in AUXILIARIES and self._stems[n] != "say" else usual
