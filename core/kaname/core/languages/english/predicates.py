"""The finite verbs of an English sentence, with their tense and aspect."""

import re
from collections.abc import Sequence
from itertools import pairwise

from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import (
    ADJECTIVE,
    ADVERB,
    AUXILIARIES,
    BASE_FORMS,
    BE_HAVE_DO,
    CLAUSE_OPENERS,
    COMMA,
    CONJUNCTION,
    DETERMINER,
    ING_FORMS,
    LIKELY_BASE_FORM,
    LIKELY_NOUN,
    LIKELY_NOUNS,
    MODAL,
    NOMINALS,
    NOUN,
    NOUN_PHRASE_OPENERS,
    NOUNS,
    NUMBER,
    OTHER,
    PARTICIPLE,
    PAST_FORMS,
    PAST_TENSE,
    PLURAL_SUBJECTS,
    PREPOSITIONS,
    S_FORMS,
    WH_WORD,
)
from kaname.core.languages.english.tokens import Token, lemma_of
from kaname.core.languages.predicates import Predicate, Tense
from kaname.core.languages.words import Role

_AFTER_AN_AUXILIARY = BASE_FORMS + PAST_FORMS + ING_FORMS
# Auxiliaries and their verb; or a verb that needs none, after its subject.
_GROUP = re.compile(
    f"""[{AUXILIARIES}]
        (?: {ADVERB}* [{BE_HAVE_DO}{_AFTER_AN_AUXILIARY}{LIKELY_NOUN}]  # has not left
          | {ADVERB}* (?=[{NOUN_PHRASE_OPENERS}{PREPOSITIONS}])  # is not the first
        ) (?: {ADVERB}* [{_AFTER_AN_AUXILIARY}] )*
      | [{AUXILIARIES}]
      | (?: (?<=[{NOMINALS}{CLAUSE_OPENERS}{NUMBER}{OTHER}]) | (?<=[{NOMINALS}{CLAUSE_OPENERS}]{ADVERB}) )
        [{PAST_TENSE}{S_FORMS}]  # Iran also said
      | (?: (?<={CONJUNCTION}) | (?<={CONJUNCTION}{ADVERB}) ) {PARTICIPLE}  # was held and later charged
      | (?<=[{DETERMINER}{ADJECTIVE}{PREPOSITIONS}]) {PAST_TENSE}  # both lost, that struck
      | (?: (?<=[{PLURAL_SUBJECTS}{WH_WORD}]) | (?<=[{PLURAL_SUBJECTS}{WH_WORD}]{ADVERB}) )
        [{BASE_FORMS}]  # they also say
      | (?<=[{NOUNS}]) [{LIKELY_NOUNS}{LIKELY_BASE_FORM}] (?={DETERMINER})  # banks fund the
    """,
    re.VERBOSE,
)
_NEVER_FINITE = frozenset(["be", "been", "being", "having"])
_LOOKS_AHEAD = frozenset(
    "expect due schedule set go likely plan intend hope aim prepare about slate forecast predict want seek".split()
)
_GOES_ON = frozenset(["remain", "continue", "await", "miss", "missing"])
_SAYING = frozenset("announce report state confirm claim explain write believe note".split())
_PAST_AUXILIARIES = frozenset(["was", "were", "had", "did", "wasn't", "weren't", "hadn't", "didn't"])
_SUBORDINATORS = frozenset("after before when while as because since although though until if unless where".split())


def _tense(group: Sequence[Token], verb: str, following: str) -> Tense:
    words = [token.word for token in group]
    first = words[0]
    if group[0].tag == MODAL or first == "won't":
        is_of_the_past = "have" in words and group[-1].tag in PAST_FORMS
        if first in ("will", "shall", "'ll", "would", "won't"):
            return Tense.PAST if is_of_the_past and first == "would" else Tense.FUTURE
        return Tense.POSSIBLE
    is_past = first in _PAST_AUXILIARIES or group[0].tag in PAST_FORMS
    if following == "to" and (verb in _LOOKS_AHEAD or verb == "be"):
        return Tense.FUTURE
    if verb in _GOES_ON or "still" in words or "yet" in words:
        return Tense.ONGOING
    if is_past:
        return Tense.PAST
    if len(group) > 1 and group[-1].tag in ING_FORMS:
        return Tense.ONGOING
    if first.startswith(("has", "have", "'ve")) and group[-1].tag in PAST_FORMS:
        return Tense.RECENT
    return Tense.ONGOING if "being" in words else Tense.PRESENT


def _lemma(token: Token) -> str:
    return lemma_of(token.word, "verb") or token.stem


def predicates(sentence: TaggedSentence) -> list[Predicate]:
    tokens, tags = sentence.tokens, sentence.tags
    words = [token.word for token in tokens] + ["", ""]
    groups = [
        found.span()
        for found in _GROUP.finditer(tags)
        # "The men held by Iran" has no finite verb.
        if not (found[0] in PAST_FORMS and words[found.end()] == "by") and words[found.start()] not in _NEVER_FINITE
    ]
    # A clause starts at the last comma, conjunction or relative before its verb, or else after the verb before.
    starts = [0]
    for (_, previous), (first, _) in pairwise(groups):
        openers = (
            n for n in range(first - 1, previous - 1, -1) if tags[n] in CLAUSE_OPENERS or words[n] in _SUBORDINATORS
        )
        starts.append(next(openers, previous))
    found = []
    for (first, stop), start, end in zip(groups, starts, [*starts[1:], len(tokens)], strict=False):
        group, span = tokens[first:stop], sentence.stretch(first, stop)
        verbs = [token for token in group if token.tag != ADVERB]
        verb = _lemma(verbs[-1])
        if verb in ("be", "have") and tags[stop : stop + 1] in (ADJECTIVE, NOUN, LIKELY_NOUN):
            verb = tokens[stop].stem
        following = words[stop + (verb == words[stop])]
        tense = _tense(group, verb, following)
        if tense is Tense.FUTURE and following == "to" and verb in _LOOKS_AHEAD | {"be"}:
            infinitive = words.index("to", stop) + 1
            infinitive += words[infinitive] == "be"
            verb = _lemma(tokens[infinitive]) if infinitive < len(tokens) else verb
        # "The men, who were held, left": the second verb takes up the subject from before the comma.
        opener = words[start + (tags[start] == COMMA)] if start else words[0] * (COMMA not in tags[:first])
        is_relative = WH_WORD in tags[max(start, first - 2) : first] or (words[first - 1] == "that" and first > 0)
        found.append(
            Predicate(
                span,
                sentence.stretch(start, max(end, stop)),
                verb,
                tense,
                not is_relative and opener not in _SUBORDINATORS and tags[start] != WH_WORD,
                any(word in ("not", "never") or word.endswith("n't") for word in words[first:stop])
                or words[stop] == "no",
                verbs[-1].role == Role.REPORTING or verb in _SAYING,
                sentence.is_quoted(span),
            )
        )
    return found
