"""What the numbers of a Japanese sentence count."""

import re

from kaname.core.languages.folding import narrow
from kaname.core.languages.japanese.numbers import numbers
from kaname.core.languages.numbers import Number
from kaname.core.languages.parts import Figure

# For each toll, its noun and its verbs.
_TOLLS = {
    "dead": ("死者|死亡者|犠牲者", "死亡|亡くな|犠牲|死者|死去"),
    "injured": ("負傷者|けが人|怪我人", "負傷|[けケ][がガ]|怪我|重軽傷"),
    "missing": ("不明者", "行方不明|安否不明"),
    "evacuated": ("避難者", "避難し"),
    "infected": ("感染者|患者", "感染し|[のが]?感染が"),
}
_VERB_AFTER = re.compile(
    "[人名](?:以上|余り|あまり|近く|前後|程度|ほど|超)?(?:(?:[がの]|を超える)、?)?(?:{})".format(
        "|".join(f"(?P<{kind}>{verb})" for kind, (_, verb) in _TOLLS.items())
    )
)
# 死者3人, and 負傷者はその後の調べで26人.
_NOUN_BEFORE = re.compile(
    "(?:{})(?:(?:の?総?数)?[はがも](?:[^がは人。]|\\d+人増){{0,24}}|(?:の?数)?、?(?:約|およそ|少なくとも|合?計)?)$".format(
        "|".join(
            rf"(?P<{kind}>{noun}|(?:{verb})を?し?た[一-鿿の]{{1,4}}(?=は))" for kind, (noun, verb) in _TOLLS.items()
        )
    )
)
_COUNT_BEFORE = re.compile(
    "(?:{})(?:の?総?数)?[はが]、?$".format("|".join(f"(?P<{kind}>{noun})" for kind, (noun, _) in _TOLLS.items()))
)
_MAGNITUDE = re.compile(r"(?:マグニチュード(?:\(M\))?|M(?<![A-Za-z]M))は?$")
_CUE = re.compile(
    "死[者亡去]|亡くな|犠牲|負傷|怪我|け[がガ]|ケ[がガ]|軽傷|不明|避難|感染|患者|マグニ|M[0-9０-９]|Ｍ[0-9０-９]"
)
_SPANS_OF_TIME = frozenset("年 年間 日間 時間 分間 秒 歳 か月 カ月 ヶ月 ケ月".split())
# These count a part, or a limit.
_PART = re.compile("(?:うち|新たに|さらに|ほかに|他に|最悪|日本人|邦人)[^、。]{0,8}、?$|第$")


def _kind(text: str, number: Number) -> str:
    start, end = number.span
    before = text[max(start - 40, 0) : start]
    if _MAGNITUDE.search(before[-12:]):
        return "magnitude"
    # 犠牲者数が3万を超えた.
    if not number.unit and text.startswith(("を", "に", "と"), end) and (count := _COUNT_BEFORE.search(before)):
        return str(count.lastgroup)
    if number.unit != "人" or text.startswith(("増", "減", "のうち"), end + 1):
        return number.unit
    toll = _VERB_AFTER.match(text, end) or _NOUN_BEFORE.search(before)
    return str(toll.lastgroup) if toll else number.unit


def figures(sentence: str) -> list[Figure]:
    text = narrow(sentence)
    return [
        Figure(each.span, _kind(text, each), each.value, each.is_rough)
        for each in numbers(text)
        if not each.is_time
        and each.unit not in _SPANS_OF_TIME
        and not _PART.search(text, max(each.span.start - 16, 0), each.span.start)
    ]


def toll_cues(text: str) -> list[int]:
    return [found.start() for found in _CUE.finditer(text)]
