"""English quotations, and those that the sentence goes on to sum up: said "…" and signalled that…."""

import re

from kaname.core.edits import Cut, Edit, Span
from kaname.core.languages.brackets import is_quoted
from kaname.core.languages.english import cues
from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.parse import Parse
from kaname.core.languages.structure import Quotation

_SAYING = (
    "said|says|stated|declared|remarked|commented|wrote|told(?: the)? (?:reporters|journalists|lawmakers|parliament)"
)
_INTRODUCED = re.compile(rf"\b(?:{_SAYING})(?: that)?\s*[,:]?\s*$")
_JOINED = re.compile(r"\s*,?\s*and\s+")
# "…," the minister said, and promised…
_SPEAKER_FOLLOWS = re.compile(r"\s*,?\s*(?P<speaker>\w[^,\"“”]{0,80}?)(?P<verb>\s+said,?\s+and)\s+")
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
        ruled_out denie[ds] blame[ds] played_down downplayed reaffirmed reiterated"""
    ).pattern
    + rf"|(?:revealed|expressed|voiced|showed)\s+(?:\w+\s+){{0,2}}{any_of(_ATTITUDE).pattern})"
)
_POINTS_AT_IT = any_of(
    r"""this(?!_(?:year|month|week|session|spring|summer|autumn|fall|winter)) these those such them so
    the_same the_(?:remark|comment|statement|claim|idea|words)s? that(?=\W*$|_(?:was|is|would)\b)
    it(?!_(?:would|will|was|is|had|has|could)\b)"""
)
_DENIES_A_FACT = any_of(
    r"""never nothing no_(?:one|evidence|truth|wrongdoing|link|role|part|plans?|intention) lies? not_(?:true|guilty)
    (?:did|was|were|have|has|had|am|is|are)(?:_not|n['’]t) (?:is|was|are|were|had|have|has|took|broke|made)_no"""
)
_CONCEDES = any_of("but however although though yet")
_WHEN = any_of("when(?=_\\w+_\\w+) as_soon_as should(?=_(?:the|they|it|he|she|we))")
_TENTATIVE = any_of("hint(?:ed|s) suggest(?:ed|s)")
_RELATIVE = re.compile(r"\b(?:who|which|that|whose|having|had)\s+(?:\w+\s+){0,2}$")
_SHORTEST_SPEECH = 4


def _is_stance(parse: Parse, start: int) -> bool:
    """Whether the sentence goes on from here with the speaker's stance, and with no separate act."""
    rest = parse.text[start : parse.spans[-1].end]
    stance = _STANCE.match(rest)
    if not stance or _POINTS_AT_IT.search(rest):
        return False
    after = next((n for n, span in enumerate(parse.spans) if span.start >= start + stance.end()), len(parse.spans))
    tags = parse.outer_tags[after:]
    has_second_act = re.search("[c,]r?[de]", tags) or re.search(r"\b(?:before|after)\s+\w+ing\b", rest)
    return not has_second_act and bool(re.search("[nspNS]|[om]r?[vV]", tags))


def _needs_its_words(quoted: str, stance: str) -> bool:
    """Whether the quotation holds a condition, a hedge or a denial that the stance would not carry."""
    if any(cue.search(quoted) for cue in (cues.CONDITION, cues.LIMIT, _CONCEDES, _WHEN)):
        return True
    if cues.HEDGE.search(quoted) and not (_TENTATIVE.match(stance) or cues.HEDGE.search(stance)):
        return True
    return bool(_DENIES_A_FACT.search(quoted) or cues.DENIAL.search(quoted)) and not cues.DENIAL.match(stance)


def _cut(parse: Parse, quotation: Span) -> Cut | None:
    text, start, end = parse.text, parse.spans[0].start, parse.spans[-1].end
    if quotation.start == start and (follows := _SPEAKER_FOLLOWS.match(text, quotation.end, end)):
        speaker = next(n for n, span in enumerate(parse.spans) if span.start >= follows.start("speaker"))
        verb_gone = Edit(*follows.span("verb"), "", "quotation")
        cut = Cut(Span(start, follows.start("speaker")), "quotation", (*parse.capital(speaker), verb_gone))
        subject, stance = follows["speaker"], follows.end()
    elif (verb := _INTRODUCED.search(text, start, quotation.start)) and (
        joined := _JOINED.match(text, quotation.end, end)
    ):
        cut = Cut(Span(verb.start(), joined.end()), "quotation")
        subject, stance = text[start : verb.start()], joined.end()
    else:
        return None
    # In "Aides deny that she said…" or "She spoke and said…" the stance may belong to another verb.
    is_plain_subject = subject.strip() and not any(
        cue.search(subject) for cue in (cues.NEGATION, cues.SOURCE, cues.DENIAL, cues.CONDITION, _RELATIVE)
    )
    if not is_plain_subject or not _is_stance(parse, stance) or _needs_its_words(quotation.of(text), text[stance:end]):
        return None
    return cut


def quotations(parse: Parse) -> tuple[Quotation, ...]:
    """Speech only: a name or a title in the same marks is no quotation."""
    found = []
    for span in parse.brackets:
        words = re.findall(r"\w+", span.of(parse.text))
        is_title = all(word[0].isupper() or len(word) <= 3 for word in words)
        is_said = _INTRODUCED.search(parse.text, max(parse.spans[0].start, span.start - 40), span.start)
        if is_quoted(parse.text, span) and (is_said or (len(words) >= _SHORTEST_SPEECH and not is_title)):
            found.append(Quotation(span, _cut(parse, span) if parse.is_balanced else None))
    return tuple(found)
