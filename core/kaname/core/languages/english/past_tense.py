"""News of an earlier day, put into the past: "has announced" and "says"."""

import re

from kaname.core.languages.english import tags
from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.predicates import Predicate, Tense
from kaname.core.languages.speech import is_in_speech
from kaname.core.model.edits import Change, Edit, Span

# The participles that are not also their verb's past tense.
_PAST_OF = dict(
    pair.split(":")
    for pair in """arisen:arose awoken:awoke beaten:beat become:became begun:began bitten:bit blown:blew borne:bore
    broken:broke chosen:chose come:came done:did drawn:drew driven:drove drunk:drank eaten:ate fallen:fell flown:flew
    forbidden:forbade forgiven:forgave forgotten:forgot frozen:froze given:gave gone:went gotten:got grown:grew
    hidden:hid known:knew overcome:overcame overseen:oversaw overtaken:overtook overthrown:overthrew proven:proved
    ridden:rode risen:rose run:ran rung:rang seen:saw shaken:shook shown:showed shrunk:shrank slain:slew spoken:spoke
    sprung:sprang stolen:stole sung:sang sunk:sank sworn:swore swum:swam taken:took thrown:threw torn:tore
    undergone:underwent undertaken:undertook withdrawn:withdrew woken:woke worn:wore written:wrote""".split()
)
_SAME_IN_THE_PAST = re.compile(r"\w+(?:ed|[^n]t|[nl]t|ld|id|nd|ck|ng|de|ad|rd)$|won$")
# With these the perfect tells of a span that reaches the article's day, and the simple past would end it.
_UP_TO_NOW = any_of(
    r"""since so_far thus_far to_date yet already ever never now until recent still
    (?:for|in|over)_(?:\w+_){0,4}(?:hour|day|week|month|year|decade)s?"""
)
_PERFECT = re.compile(
    r"(?P<have>ha(?:s|ve)) (?P<adverb>(?:\w+ly|also) )?(?P<been>been (?:\w+ly |also )?)?(?P<verb>[a-z]+)$"
)
# "Have been detained and are being held", "has quit and gone home": the second verb would be left behind.
_SECOND_VERB = re.compile(rf"[{tags.CONJUNCTION}]{tags.ADVERB}?[{tags.PAST_FORMS}]")
_SAYS = {"says": "said", "say": "said"}


def _of_perfect(sentence: TaggedSentence, predicate: Predicate) -> Change | None:
    found = _PERFECT.match(sentence.text, *predicate.span)
    if not found or _UP_TO_NOW.search(sentence.bare):
        return None
    if found["been"]:
        been = Edit(found.start("been"), found.start("been") + len("been "), "", "tense")
        return Change(Span(*found.span("have")), "tense", (been,), "was" if found["have"] == "has" else "were")
    stop = sentence.word_at(predicate.span.end - sentence.span.start)
    joined = (sentence.tokens[each.end() - 1].word for each in _SECOND_VERB.finditer(sentence.outer_tags, stop))
    verb, have = found["verb"], Span(found.start(), found.end("have") + 1)
    if any(word in _PAST_OF or word == "been" for word in joined):
        return None
    if verb in _PAST_OF:
        return Change(have, "tense", (Edit(*found.span("verb"), _PAST_OF[verb], "tense"),))
    return Change(have, "tense") if _SAME_IN_THE_PAST.match(verb) else None


def past_tense(sentence: TaggedSentence) -> list[Change]:
    changes: list[Change | None] = []
    for predicate in sentence.predicates:
        words, offset = predicate.span.of(sentence.text), predicate.span.start - sentence.span.start
        if predicate.tense is not Tense.RECENT and words not in _SAYS:
            continue
        if sentence.plain.endswith((" to ", " not "), 0, offset) or is_in_speech(sentence, offset):
            continue
        is_saying = words in _SAYS
        changes.append(
            Change(predicate.span, "tense", (), _SAYS[words]) if is_saying else _of_perfect(sentence, predicate)
        )
    return list(filter(None, changes))
