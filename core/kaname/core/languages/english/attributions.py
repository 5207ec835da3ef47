"""The "according to" that opens or closes an English sentence, and the other ways to give it."""

import re

from kaname.core.languages.english import claims, cues
from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.datelines import OUTLET
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import DETERMINER, NOUNS, NUMBER, PRONOUN
from kaname.core.languages.parts import Attribution
from kaname.core.model.edits import Change, Edit

_SOURCE = r"(?P<source>[^,;:\0]{2,70})"
_OPENING = re.compile(rf"According to {_SOURCE}, ")
_CLOSING = re.compile(rf", (?P<words>according to {_SOURCE})(?=\.$)")
# A body that measures is no party to the story.
_OFFICIAL = re.compile(
    r"(?:the )?(?:[A-Z][\w.]* )+(?:Survey|Service|Bureau|Observatory|Cent(?:er|re)|Institute)(?: of(?: [A-Z]\w+)+)?"
)
_CAN_SPEAK = re.compile(r"(?:\w+ ){0,3}(?:police|officials?|authorities|spokes\w+|ministry|government|company)")
# With any of these, a credit at the end would be read as covering only the last part.
_HAS_PARTS = any_of("but while whereas although though however said says say told")


def _starts_a_statement(sentence: TaggedSentence, place: int) -> bool:
    """Or the comma is within the source: "According to Ana Reyes, the mayor, …"."""
    first = sentence.word_at(place)
    verb = sentence.finite_verb(first, len(sentence.tokens))
    if verb is None or verb == first or sentence.tags[first] not in DETERMINER + NOUNS + NUMBER + PRONOUN:
        return False
    return "," not in sentence.wording(first, verb) and not re.match("wh(?:o|ich|ose) ", sentence.bare[place:])


def _other_way(sentence: TaggedSentence, found: re.Match[str], rest: str) -> Change | None:
    source = sentence.where(found, "source").of(sentence.text)
    if found.re is _CLOSING:
        verb = "reported" if re.fullmatch(OUTLET, source) else "said"
        speaks = verb == "reported" or _OFFICIAL.fullmatch(source) or _CAN_SPEAK.fullmatch(source)
        return Change(sentence.where(found, "words"), "credit", replacement=f"{source} {verb}") if speaks else None
    if _HAS_PARTS.search(rest) or ";" in rest or not re.search(r"(?:[a-z]{2}|\d)\.$", rest):
        return None
    stop = sentence.at(len(sentence.plain) - 1, len(sentence.plain))
    closing = f", according to {source.removesuffix('.')}."
    return Change(sentence.where(found), "credit", (Edit(*stop, closing, "repair"),))


def attribution(sentence: TaggedSentence) -> Attribution | None:
    bare = sentence.bare
    if bare.count("ccording to ") != 1 or not (found := _OPENING.match(bare) or _CLOSING.search(bare)):
        return None
    span, source, opens = sentence.where(found), found["source"], found.re is _OPENING
    rest = bare[: found.start()] + bare[found.end() :]
    if opens and not _starts_a_statement(sentence, found.end()):
        return Attribution(span, source, opens, covers_all=False)
    accuses, is_official = claims.is_allegation(sentence), bool(_OFFICIAL.fullmatch(source))
    # English has no ending to show that a source runs on, so only one that nobody doubts is left unsaid.
    is_doubted = accuses or any(cue.search(rest) for cue in (cues.HEDGE, cues.NEGATION, cues.SOURCE)) or "\0" in rest
    return Attribution(
        span,
        source.removeprefix("the "),
        opens,
        covers_all=not _HAS_PARTS.search(rest),
        accuses=accuses,
        cut=Change(span, "credit") if is_official and not is_doubted else None,
        moved=None if accuses else _other_way(sentence, found, rest),
    )
