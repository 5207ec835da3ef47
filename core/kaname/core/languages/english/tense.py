"""The tense and modality of the English clause that a date belongs to."""

from typing import NamedTuple

from kaname.core.languages.english.cues import is_in_the_present
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import (
    ADJECTIVE,
    ADVERB,
    AUXILIARIES,
    BE_HAVE_DO,
    BEFORE_AN_INFINITIVE,
    COMMA,
    FINITE_VERBS,
    ING_FORMS,
    JOINERS,
    LIKELY_PLURAL_NOUN,
    MODAL,
    NOUN_MODIFIERS,
    NUMBER,
    OTHER,
    PARTICIPLE,
    PAST_FORMS,
    PAST_TENSE,
    PREPOSITION,
    PREPOSITIONS,
    PRESENT_FORMS,
    S_FORMS,
    SINGULAR_NOUNS,
    SINGULAR_SUBJECTS,
    TO,
    WH_WORD,
)
from kaname.core.languages.timeline import DateSide
from kaname.core.languages.words import Role
from kaname.core.lexicon.tables import table

_PAST_AUXILIARIES = frozenset("was were had did wasn't weren't hadn't didn't".split())
_HAVE = frozenset("has have 've hasn't haven't having".split())
_BE = frozenset("be been being".split())
_PAST_MODALS = frozenset("would could 'd wouldn't couldn't".split())
_NEGATED_MODALS = frozenset("won't can't wouldn't couldn't shouldn't".split())
# What is spoken of before it happens: the date is then the event's, and not the verb's.
_AWAITED = frozenset("schedule reschedule plan slate expect due set forecast predict".split())
_ARRANGED = _AWAITED | frozenset(
    """announce call order propose promise threaten prepare brace await invite summon urge warn book fix arrange
    postpone delay adjourn defer move extend cancel scrap""".split()
)
# After these, "to" tells where a thing ended, and not what was arranged.
_ARRIVES = frozenset("come bring draw return rise fall".split())
_LOOKS_AHEAD = frozenset("ahead before eve pending for until till upcoming coming next".split())
_LIMITS = frozenset("until till to through by before from for".split())
# After these the date may be the noun's: "will bury the victims of the blast on Tuesday".
_TIES_TO_A_NOUN = frozenset("of about over after into from following since despite".split())
_SUBORDINATORS = frozenset("that because although though while if unless whether but ; : — –".split())
# A subject and its verb are seldom further apart, in tokens.
_REACH = 40


class Timing(NamedTuple):
    side: DateSide
    # How many days from the article's the tense can be trusted for. The less sure its hold on the date, the fewer.
    reach: int = 6
    # "Has grown" tells of a state as readily as of an event.
    is_perfect: bool = False

    def within(self, days: int) -> "Timing":
        return self._replace(reach=min(self.reach, days))


_UNKNOWN, _PLANNED = Timing(DateSide.UNKNOWN), Timing(DateSide.PLANNED, 2)


def _is_verb(sentence: TaggedSentence, number: int) -> bool:
    tags, token = sentence.outer_tags, sentence.tokens[number]
    tag, before = tags[number], tags[:number].rstrip(ADVERB)[-1:] or OTHER
    if number and token.surface[0].isupper():
        return False
    if tag in PAST_FORMS + ING_FORMS:
        # "The injured men", "a planned strike".
        is_adjective = before in NOUN_MODIFIERS + NUMBER or (
            before == PREPOSITION and tag in PAST_FORMS and sentence.tokens[number - 1].word != "that"
        )
        return not is_adjective and token.word not in ("according", "including", "following", "during")
    if token.word == "due":
        return tags[number + 1 : number + 2] != TO or (number + 2 < len(tags) and _is_verb(sentence, number + 2))
    if tag == LIKELY_PLURAL_NOUN:
        return before in SINGULAR_SUBJECTS and token.stem in _AWAITED and tags[number + 1 : number + 2] == TO
    if tag in SINGULAR_NOUNS + ADJECTIVE:
        # "Agreed to talk" has a verb. To take "came to power" for one too only leaves a date unsure.
        return before in BEFORE_AN_INFINITIVE and bool(table("en-verb-share").get(token.word))
    return tag in AUXILIARIES + PRESENT_FORMS


def _group(sentence: TaggedSentence, verb: int) -> tuple[int, list[str]]:
    """Where the verb's auxiliaries start, and their words with "to" and "not"."""
    tags, tokens, start = sentence.outer_tags, sentence.tokens, verb
    for number in range(verb - 1, max(verb - 8, -1), -1):
        word = tokens[number].word
        if tags[number] in AUXILIARIES + TO or word in _BE or word in _HAVE:
            start = number
            if tags[number] in BEFORE_AN_INFINITIVE:
                break
        elif tags[number] != ADVERB and not word.endswith("day"):
            break
    return start, [token.word for token in tokens[start : verb + 1]]


def _verb_before(sentence: TaggedSentence, number: int) -> int | None:
    """The nearest, unless the clause starts first."""
    tags, tokens = sentence.outer_tags, sentence.tokens
    for each in range(number - 1, max(number - _REACH, -1), -1):
        if _is_verb(sentence, each):
            return each
        if tags[each] == WH_WORD or tokens[each].word in _SUBORDINATORS:
            break
    return None


def _of_infinitive(sentence: TaggedSentence, to: int) -> Timing:
    """ "Is to meet" and "plans to meet" lie ahead. "Was to meet" and "agreed to meet" need not."""
    head = _verb_before(sentence, to)
    if head is None:
        return _UNKNOWN
    start, words = _group(sentence, head)
    stem, tag = sentence.tokens[head].stem, sentence.outer_tags[head]
    is_adjacent = not sentence.outer_tags[head + 1 : to].strip(ADVERB + ADJECTIVE)
    if words[0] in ("will", "'ll"):
        return Timing(DateSide.FUTURE)
    if is_adjacent and words[0] in ("is", "are", "am", "'re") and (stem in _AWAITED or start == head):
        return Timing(DateSide.FUTURE)
    if is_adjacent and tag in PRESENT_FORMS + LIKELY_PLURAL_NOUN and start == head:
        return Timing(DateSide.FUTURE, 6 if stem in _AWAITED else 3)
    is_planned = stem in _ARRANGED or words[-1] in _PAST_AUXILIARIES
    return _PLANNED if is_planned else _UNKNOWN if tag not in PAST_FORMS else Timing(DateSide.PAST, 0)


def _of_verb(sentence: TaggedSentence, verb: int) -> Timing:
    start, words = _group(sentence, verb)
    tag, first = sentence.outer_tags[verb], words[0]
    if first == "to":
        return _UNKNOWN if "have" in words[:-1] else _of_infinitive(sentence, start)
    if sentence.outer_tags[start] == MODAL or first in _NEGATED_MODALS:
        if "have" in words[:-1]:
            return Timing(DateSide.PAST) if first in ("may", "might", "must") else _UNKNOWN
        if first in _PAST_MODALS:
            # "Could not be reached" is over.
            return Timing(DateSide.PAST, 1) if "not" in words or first.endswith("n't") else _PLANNED
        return Timing(DateSide.FUTURE)
    is_awaited = sentence.tokens[verb].stem in _AWAITED and tag not in ING_FORMS + S_FORMS
    if first in _PAST_AUXILIARIES:
        return _PLANNED if is_awaited else Timing(DateSide.PAST)
    if first in _HAVE and start < verb:
        return _PLANNED if is_awaited else Timing(DateSide.PAST, 3, is_perfect=True)
    if start < verb and sentence.outer_tags[start] == BE_HAVE_DO:
        return Timing(DateSide.FUTURE) if is_awaited else _UNKNOWN
    if tag in ING_FORMS or first in _BE:
        # It has the time of the verb that it hangs on, unless it looks on from there: "before being signed".
        head = _verb_before(sentence, start)
        timing = _UNKNOWN if head is None else _of_verb(sentence, head)
        is_ahead = start and sentence.tokens[start - 1].word in _LOOKS_AHEAD
        return _UNKNOWN if is_ahead and timing.side is DateSide.PAST else timing.within(2)
    if is_awaited:
        return _PLANNED
    return Timing(DateSide.PAST) if tag in PAST_FORMS else _UNKNOWN


def _of_verb_after(sentence: TaggedSentence, stop: int) -> Timing:
    """For a date that comes before its verb. A verb between two commas, or after "who", is another clause's."""
    tags, tokens = sentence.outer_tags, sentence.tokens
    end = min(stop + _REACH, len(tags))
    verb = next(
        (number for number in range(stop, end) if _is_verb(sentence, number) and tags[number] not in ING_FORMS), None
    )
    if verb is None:
        return _UNKNOWN
    is_doubtful = WH_WORD in tags[stop:verb] or any(token.word in _SUBORDINATORS for token in tokens[stop:verb])
    # "On Monday, officials said, the port will close."
    if tags[stop : stop + 1] == COMMA and tags[verb + 1 : verb + 2] == COMMA and tokens[verb].role is Role.REPORTING:
        return _of_verb_after(sentence, verb + 2).within(2)
    first = verb
    while tags[verb] in AUXILIARIES or tokens[verb].word in _BE:
        following = verb + 1 + len(tags[verb + 1 :]) - len(tags[verb + 1 :].lstrip(ADVERB))
        if following == len(tags) or not _is_verb(sentence, following):
            break
        verb = following
    has_infinitive = tags[verb + 1 : verb + 2] == TO and (tags[verb] == BE_HAVE_DO or tokens[verb].stem in _AWAITED)
    timing = _of_infinitive(sentence, verb + 1) if has_infinitive else _of_verb(sentence, verb)
    if timing.side is DateSide.PAST:
        if first < verb and tokens[verb].stem in _ARRANGED:
            return _UNKNOWN
        # "On Friday, the men arrested last week will appear": a participle, with the true verb still to come.
        rest = tags[verb + 1 : end].partition(COMMA)[0]
        is_doubtful |= first == verb and MODAL in rest and tokens[verb].stem not in ("say", "tell", "announce")
    return timing.within(0) if is_doubtful else timing


def timing(sentence: TaggedSentence, start: int, end: int) -> Timing:
    """For the date between these offsets in the sentence."""
    tags, tokens = sentence.outer_tags, sentence.tokens
    first, stop = sentence.word_at(start), sentence.word_at(end)
    while first and tokens[first - 1].word in ("late", "early", "earlier", "later"):
        first -= 1
    preposition = tokens[first - 1].word if first and tags[first - 1] in PREPOSITIONS else ""
    phrase = first - bool(preposition)
    if preposition == "since":
        return Timing(DateSide.PAST)
    verb = _verb_before(sentence, phrase)
    opens_clause = phrase == 0 or tags[phrase - 1] in JOINERS or tokens[phrase - 1].word in _SUBORDINATORS
    has_own_verb = stop < len(tags) and tags[stop] in FINITE_VERBS
    # "Aides said the envoy on Friday will leave": a subject stands between that verb and the date.
    follows_subject = has_own_verb and verb is not None and verb < phrase - 1 and tags[verb] != PARTICIPLE
    if (
        verb is None
        or follows_subject
        or (opens_clause and sentence.opens_clause(stop + (tags[stop : stop + 1] == COMMA)))
    ):
        found = _of_verb_after(sentence, stop)
        if preposition in _LIMITS and found.side is DateSide.PAST:
            return found.within(3) if opens_clause and preposition in ("by", "until") else _UNKNOWN
        if opens_clause:
            return found
        # The date may be the subject's own: "The attack on Tuesday will change nothing".
        return found.within(5 if found.side is DateSide.PAST and tags[stop : stop + 1] == PAST_TENSE else 2)
    found, between = _of_verb(sentence, verb), {token.word for token in tokens[verb + 1 : phrase]}
    if found.side is DateSide.UNKNOWN and not between and tags[verb] in S_FORMS and not is_in_the_present(sentence):
        return Timing(DateSide.FUTURE, 2)
    if found.side is DateSide.PAST:
        stems = {token.stem for token in tokens[verb + 1 : phrase]}
        if preposition in _LIMITS or (tags[verb] in ING_FORMS and not between):
            return _PLANNED if tokens[verb].stem in _ARRANGED else _UNKNOWN
        if between & (_LOOKS_AHEAD - {"for"}) or stems & _AWAITED:
            return _UNKNOWN
        # "Called a strike Monday", "was ordered closed Monday".
        arranger = tokens[verb if between else verb - 1]
        has_a_goal = "for" in between or ("to" in between and tokens[verb].stem not in _ARRIVES)
        if has_a_goal or arranger.stem in _ARRANGED:
            return found.within(1)
    if found.side is DateSide.FUTURE and between & _TIES_TO_A_NOUN:
        return found.within(1)
    return found.within(3) if between & _TIES_TO_A_NOUN or "," in between else found
