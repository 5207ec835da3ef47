"""The rules that differ between languages only in their wordings."""

import re
from typing import NamedTuple

from kaname.core.languages.sentence_text import SentenceText
from kaname.core.model.edits import Change


class CueRules(NamedTuple):
    """Each method is the rule for the part of a `ParsedSentence` with the same name."""

    adds: re.Pattern[str]
    several: re.Pattern[str]
    hearsay: re.Pattern[str]
    qualifying: tuple[re.Pattern[str], ...]

    def connective(self, sentence: SentenceText) -> Change | None:
        found = self.adds.match(sentence.plain)
        return Change(sentence.where(found), "connective") if found else None

    def pairings(self, sentence: SentenceText) -> frozenset[str]:
        return frozenset(self.several.findall(sentence.bare))

    def is_hearsay(self, sentence: SentenceText) -> bool:
        return bool(self.hearsay.search(sentence.bare))

    def is_qualified(self, sentence: SentenceText) -> bool:
        return any(cue.search(sentence.bare) for cue in self.qualifying)
