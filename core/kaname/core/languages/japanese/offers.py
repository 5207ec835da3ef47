"""Cuts in a Japanese sentence that only the editor can judge."""

import re

from kaname.core.languages.japanese import cues
from kaname.core.languages.japanese.clauses import is_qualified, split
from kaname.core.languages.japanese.endings import past
from kaname.core.languages.japanese.phrases import PhrasedSentence, wording
from kaname.core.languages.japanese.tags import AUXILIARY, VERBS
from kaname.core.model.edits import Change, Edit, Span

_LIMITS = re.compile(
    "当時|[元前旧]|約|限|除|のみ|だけ|以[上下内外降]|未満|ただし|予定|見込|推[定計]|暫定|速報|仮|案|税|含|時点|現在|否|な[いし]|未|故"
)
# Verbs that have worn down to particles.
_PARTICLE = re.compile(
    "(?:を(?:除き|受け|通じ|含め|めぐり|巡り|はじめ|踏まえ|控え|経)|に(?:基づき|反し|従い|伴い|際し|応じ|向け|沿い|わたり|先立ち|代わり"
    "|限り|より|あたり|当たり|備え|合わせ|絡み))[、,]$"
)
_TIME_OF_DAY = re.compile(r"(?<=日)午[前後]\d+時(?:\d+分|半)?(?:ごろ|頃|すぎ|過ぎ)?(?=[、,])")
_CORPORATION = re.compile("株式会社(?=[一-鿿ァ-ー])|(?<=[一-鿿ァ-ー])株式会社(?=[はがのをに])")

# A verb, た and the one token that closes the sentence.
_PLAIN_ENDING = re.compile(f"[{VERBS}]{AUXILIARY}.$")


def _last_clause(sentence: PhrasedSentence) -> Change | None:
    """逮捕し、捜査本部を設置した → 逮捕した."""
    if not sentence.plain.endswith("た。") or not sentence.is_balanced:
        return None
    *earlier, last = split(sentence.phrases)
    if not earlier or earlier[-1].kind != "sequence" or is_qualified(last.phrases):
        return None
    *middle, verb = last.phrases
    is_plain = not any(each.is_subject or each.is_predicate for each in middle) and _PLAIN_ENDING.search(verb.tags)
    tokens = earlier[-1].phrases[-1].tokens
    if not is_plain or tokens[-2].tag not in VERBS or re.search("なかっ|てい|でい", verb.text):
        return None
    comma = earlier[-1].span.end - 1
    stem, ending = tokens[-2].surface, past(tokens[-2])
    if (
        ending is None
        or _PARTICLE.search(wording(earlier[-1].phrases))
        or cues.CONDITION.search(wording(earlier[-1].phrases))
    ):
        return None
    if ending == stem + "た":
        return Change(Span(comma, sentence.span.end - 2), "last_clause")
    repair = Edit(comma - 1, comma, ending[len(stem) - 1 :], "repair")
    return Change(Span(comma, sentence.span.end - 1), "last_clause", (repair,))


def offers(sentence: PhrasedSentence) -> list[Change]:
    plain = sentence.plain
    asides = [
        sentence.at(*span)
        for span in sentence.brackets
        if span.start and plain[span.start] == "(" and not _LIMITS.search(span.of(plain))
    ]
    details = [sentence.where(found) for each in (_TIME_OF_DAY, _CORPORATION) for found in each.finditer(sentence.bare)]
    return [*(Change(span, "detail") for span in asides + details), *filter(None, [_last_clause(sentence)])]
