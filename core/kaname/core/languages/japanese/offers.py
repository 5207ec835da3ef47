"""Cuts in a Japanese sentence that only the editor can judge. Each leaves a grammatical sentence."""

import re
from collections.abc import Iterator

from kaname.core.languages.japanese.credits import credit_offers
from kaname.core.languages.japanese.descriptions import descriptions, places
from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.quotations import quotation_offers
from kaname.core.languages.japanese.spare_clauses import spare_clauses
from kaname.core.languages.japanese.times import time_offers
from kaname.core.model.edits import Change

_LIMITS = re.compile(
    "当時|[元前旧]|約|限|除|のみ|だけ|以[上内外降]|以下(?!同)|未満|ただし|予定|見込|推[定計]|暫定|速報|仮|案|税|含|時点|現在|否|な[いし]|未|故"
    "|調べ|発表|猶予|場合|無|訂正|修正"
)
_CORPORATION = re.compile("株式会社(?=[一-鿿ァ-ー])|(?<=[一-鿿ァ-ー])株式会社(?=[はがのをに])")


def _details(sentence: PhrasedSentence) -> Iterator[Change]:
    plain = sentence.plain
    for span in sentence.brackets:
        if span.start and plain[span.start] == "(" and not _LIMITS.search(re.sub("午前", "", span.of(plain))):
            yield Change(sentence.at(*span), "detail")
    yield from (Change(sentence.where(found), "detail") for found in _CORPORATION.finditer(sentence.bare))


def offers(sentence: PhrasedSentence) -> list[Change]:
    found = [*credit_offers(sentence), *time_offers(sentence), *_details(sentence)]
    if sentence.is_balanced and sentence.phrases:
        found += (*quotation_offers(sentence), *spare_clauses(sentence), *descriptions(sentence), *places(sentence))
    return found
