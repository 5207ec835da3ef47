"""English quotations, and those that the sentence goes on to sum up: said "…" and signalled that…."""

import re

from kaname.core.languages.brackets import overwritten
from kaname.core.languages.english import cues
from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.quoted_news import must_stay
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import (
    ADVERB,
    DETERMINER,
    FINITE_VERBS,
    JOINERS,
    LIKELY_BASE_FORM,
    LIKELY_ING_FORM,
    NOUNS,
    PAST_FORMS,
)
from kaname.core.languages.english.tokens import tags_of, tokenize
from kaname.core.languages.parts import Quotation
from kaname.core.lexicon.tables import table
from kaname.core.lexicon.thesaurus import is_agent
from kaname.core.model.edits import Change, Edit, Span

_SAID = (
    "(?:said|says|stated|declared|remarked|commented|wrote|insisted"
    "|told(?: the| a)? (?:reporters|journalists|lawmakers|parliament|supporters|council|crowd|news conference))"
)
_INTRODUCED = re.compile(rf"\b{_SAID}(?: that)?\s*[,:]?\s*$")
_AND = r",?\s*and\s+(?:s?he\s+)?"
# The quotation is a run of \0. What the groups named `gone…` match is removed; `ing` must become a past tense.
_SHAPES = [
    re.compile(shape)
    for shape in (
        rf"(?P<speaker>\w[^\0]*?\s)(?P<gone>{_SAID}(?: that)?\s*[,:]?\s*\0+\s*(?:{_AND}|,?\s*(?=(?P<ing>\w+ing)\b)))",
        rf"(?P<speaker>\w[^\0]*?\s)(?P<gone>{_SAID}\s+)(?:on|at|in|during)\s[^\0,]+?"
        rf"(?P<gone2>[,:]?\s*\0+\s*(?:,?\s*and(?=\s)|,?(?=\s*(?P<ing>\w+ing)\b)))\s*",
        rf"(?P<gone>\0+,?\s*)(?P<speaker>\w[^\0,]*?\s)(?P<gone2>{_SAID}(?:{_AND}|,\s*(?=(?P<ing>\w+ing)\b)))",
        r"(?P<gone>\0+,?\s*said\s+)(?P<speaker>\w[^\0,]*?)(?P<gone2>,)\s+(?=(?P<ing>\w+ing)\b)",
        r"(?P<gone>Saying(?: that)?,?\s*\0+,?\s*)(?P<speaker>\w[^\0,]*?\s)(?=[a-z]+ed\b)",
    )
]
_ATTITUDE = (
    "ideas? views? intentions? intent willingness readiness support opposition concerns? hopes? confidence doubts? "
    "regret optimism determination stance position belief anger disappointment frustration"
)
_STANCE = re.compile(
    r"(?:(?:strongly|sharply|again|repeatedly|firmly)\s+)?(?:"
    + any_of(
        """signall?ed signals indicate[ds] suggest(?:ed|s) hint(?:ed|s) promise[ds] pledge[ds] vow(?:ed|s)
        critici[sz]e[ds] condemn(?:ed|s) denounce[ds] praise[ds] welcome[ds] defend(?:ed|s) urge[ds]
        call(?:ed|s)_(?:for|on) appealed_for stresse[ds] emphasi[sz]e[ds] made_clear warn(?:ed|s)
        ruled_out denie[ds] played_down downplayed reaffirmed reiterated"""
    ).pattern
    + rf"|(?:revealed|expressed|voiced|showed)\s+(?:\w+\s+){{0,2}}{any_of(_ATTITUDE).pattern})"
)
_POINTS_AT_IT = any_of(
    r"""this(?!_(?:year|month|week|session|spring|summer|autumn|fall|winter)) these those such them him so there
    why(?=\W*$) the_same that(?=\W*$|_(?:was|is|would)\b) it(?!_(?:would|will|was|is|had|has|could)\b)
    (?:the|that)_(?:remark|comment|statement|claim|idea|word|promise|matter|issue|problem)s?(?!_(?:of|that)\b)
    (?:the|that)_(?:deal|attack|decision|plan|move|incident|proposal|measure|change)s?(?!_(?:of|on|to|for|with)\b)"""
)
_POSSESSIVE = any_of("his her its their")
_RELATIVE = re.compile(r"\b(?:who|which|that|whose|having|had|has|have)\s+(?:\w+\s+){0,2}$")
# "…and resigned", "…, then left".
_SECOND_ACT = re.compile(f"[{JOINERS}]{ADVERB}?[{PAST_FORMS}]")
# Out of context, "the increase" still has a verb's tag.
_ANY_NOUN = re.compile(f"[{NOUNS}]|{DETERMINER}[{LIKELY_ING_FORM}{LIKELY_BASE_FORM}]")
_GOES_ON = re.compile(f"{ADVERB}?[{FINITE_VERBS}]")
_SHORTEST_SPEECH = 4


def _past_tense(participle: str) -> str | None:
    """Of a regular verb only."""
    past = re.sub(r"(?<=[^aeiou])y$", "i", participle.removesuffix("ing")) + "ed"
    is_known = table("en-tags").get(past).startswith("VB") or _STANCE.match(past)
    return past if is_known and not participle.startswith(("accord", "includ", "follow")) else None


def _is_stance(rest: str, quoted: str) -> bool:
    """Whether this is the speaker's stance, no separate act, and clear without the quotation."""
    stance = _STANCE.match(rest)
    if not stance or _POINTS_AT_IT.search(rest):
        return False
    about = rest[stance.end() :]
    # "The treasurer must go" and called for his resignation.
    names_someone = any(token.tag in NOUNS and is_agent("en", token.noun) for token in tokenize(quoted))
    if names_someone and _POSSESSIVE.search(about):
        return False
    tags = "".join(token.tag for token in tokenize(about))
    has_second_act = _SECOND_ACT.search(tags) or re.search(r"\b(?:before|after)\s+\w+ing\b", about)
    return not has_second_act and bool(_ANY_NOUN.search(tags))


def _cut(parse: TaggedSentence, quotation: Span) -> tuple[Change, bool] | None:
    """How the quotation can go grammatically, and whether that is safe as well."""
    sentence = parse.span
    start = sentence.start
    written = overwritten(sentence.of(parse.text), [(quotation.start - start, quotation.end - start)], "\0")
    found = next(filter(None, (shape.match(written) for shape in _SHAPES)), None)
    if not found:
        return None
    parts, quoted, stance = found.groupdict(), quotation.of(parse.text), written[found.end() :]
    removals = [Span(start + found.start(name), start + found.end(name)) for name in parts if name.startswith("gone")]
    repairs = []
    if participle := parts.get("ing"):
        past = _past_tense(participle)
        if "says" in found[0].split() or not past:
            return None
        stance = past + stance[len(participle) :]
        repairs.append(Edit(start + found.start("ing"), start + found.end("ing"), past, "repair"))
    # With no subject of its own, what follows is the speaker's.
    rest = tags_of(tokenize(f"she {stance}"))[1:]
    if not _GOES_ON.match(rest) or stance.startswith(("added", "continued")):
        return None
    # In "Aides deny that she said…" the stance may belong to another verb.
    speaker = parts["speaker"]
    is_plain = not any(
        cue.search(speaker) for cue in (cues.NEGATION, cues.SOURCE, cues.DENIAL, cues.CONDITION, _RELATIVE)
    )
    is_safe = is_plain and _is_stance(stance, quoted) and not must_stay(quoted, written, stance)
    others = (Edit(*span, "", "quotation") for span in removals if not span.overlaps(quotation))
    change = Change(next(span for span in removals if span.overlaps(quotation)), "quotation", (*others, *repairs))
    return change, is_safe


def quotation_offers(parse: TaggedSentence) -> list[Change]:
    cuts = (_cut(parse, quotation.span) for quotation in parse.quotations if not quotation.cut)
    return [cut[0] for cut in cuts if cut]


def quotations(parse: TaggedSentence) -> tuple[Quotation, ...]:
    """Speech only: a name or a title in the same marks is no quotation."""
    found = []
    for span in parse.quoted:
        words = re.findall(r"\w+", span.of(parse.text))
        is_title = all(word[0].isupper() or len(word) <= 3 for word in words)
        is_said = _INTRODUCED.search(parse.text, max(parse.span.start, span.start - 40), span.start)
        if is_said or (len(words) >= _SHORTEST_SPEECH and not is_title):
            cut = _cut(parse, span) if parse.is_balanced else None
            found.append(Quotation(span, cut[0] if cut and cut[1] else None))
    return tuple(found)
