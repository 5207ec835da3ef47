"""The words that come with a name or a group in an English sentence, and need be given only once."""

import re
from collections.abc import Iterator

from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import (
    ADJECTIVE,
    COMMON_NOUNS,
    NAME,
    NUMBER,
    PARTICIPLE,
    PLURAL_NOUNS,
)
from kaname.core.languages.parts import Label
from kaname.core.languages.searching import matches_after
from kaname.core.languages.words import Role

# "Smith & Co" and "Halden Corp of America" are nothing without it.
_SUFFIX = "Co|Corp|Inc|Ltd|Plc|PLC|plc|LLC|AG|SA|NV"
_FIRM = re.compile(
    r"(?P<head>\b(?!The )(?:[A-Z][\w-]+ )*?[A-Z][\w-]+)"
    rf"(?: (?:{_SUFFIX})\b(?:\.(?= [a-z]))?)+"
    r"(?! of | [A-Z]|\.[ ,'’]|-)"
)
_ANOTHER_FIRM = re.compile(rf" (?!(?:{_SUFFIX})\b)[A-Z][a-z]+ (?:and \w+ )?(?:{_SUFFIX})\b")
_ACTS = re.compile("(?:['’]s)? [a-z]")
_GIVES_THE_NAME = re.compile(r"\b(?:(?:re)?named|called|known as|(?:name|changed) to) $")
_COUNTED = re.compile(f"{NUMBER}[{ADJECTIVE}{NAME}]+(?P<head>[{COMMON_NOUNS}]+)")


def _groups(sentence: TaggedSentence) -> Iterator[Label]:
    """The fifteen British sailors detained by Sarnia."""
    tags, tokens = sentence.outer_tags, sentence.tokens
    for found in _COUNTED.finditer(tags):
        (first, stop), head = found.span(), found.span("head")
        is_plural = tags[stop - 1] in PLURAL_NOUNS or tokens[stop - 1].word in ("people", "personnel", "crew", "staff")
        is_a_count = not re.fullmatch(r"(?:19|20)\d\d", tokens[first].word) and tokens[stop - 1].role != Role.TIME
        if first and tokens[first - 1].word == "the" and is_plural and is_a_count:
            agent = re.match(f"{PARTICIPLE}.{NAME}+", tags[stop:])
            # Only in the subject, where a verb must follow.
            if agent and tokens[stop + 1].word == "by":
                end = stop + agent.end()
                if sentence.finite_verb(end - 1, end + 1) == end:
                    yield Label(sentence.stretch(first, end), sentence.stretch(*head))
            yield Label(sentence.stretch(first, stop), sentence.stretch(*head))


def _stands_without_its_suffix(sentence: TaggedSentence, firm: re.Match[str]) -> bool:
    """One word may be a person's name, unless the article uses it alone. "The Fuels" needs its noun."""
    before = sentence.bare[: firm.start()]
    if re.search(r"(?:[A-Z]\w+ (?:and|&)|\b[Tt]he) $", before) or _GIVES_THE_NAME.search(before):
        return False
    # The suffix tells Sarn Corp from Sarn Bank.
    text, head = sentence.text, firm["head"]
    if any(matches_after(head, _ANOTHER_FIRM, text)):
        return False
    return " " in head or any(not text.endswith("Mr ", 0, start) for start, _ in matches_after(head, _ACTS, text))


def labels(sentence: TaggedSentence) -> list[Label]:
    found = (each for each in _FIRM.finditer(sentence.bare) if _stands_without_its_suffix(sentence, each))
    firms = (Label(sentence.where(each), sentence.where(each, "head")) for each in found)
    return [*firms, *_groups(sentence)]
