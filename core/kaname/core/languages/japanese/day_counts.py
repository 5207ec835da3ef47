"""Whether 3日 is the third of the month or three days."""

import re
from enum import Enum, auto

# 3日間 and 4日ぶり count days, and 1日当たり is a rate.
COUNTS = (
    "[間目後前分中弱強半]|ぶり|振り|連続|以[上内下]|未満|[当あ]たり|平均"
    "|おき|ごと|程度|ほど|近く|余り|あまり|足らず|かけ|遅|早(?!朝)"
)
_COUNT_BEFORE = re.compile(
    r"""(?:[\d.,第泊月年週約計丸中各全+/]|わずか|僅か|たった|あと|残り|およそ|延べ|のべ|過去|通算|連続
        |(?:平均|最[大長短低高])(?:でも?|は)?|(?:日数|期間|工期|寿命|懲役|拘留|禁[錮固]|停止|停職|休暇)[はがをも]?)$""",
    re.VERBOSE,
)
_COUNT_AFTER = re.compile(
    rf"""(?!中に|前まで)(?:{COUNTS}) | [はもが]?(?:かか|掛か|経[過っちつ]|た[っちつ]|続[いきくけ])
      | を(?:要|かけ|掛け|費|超|過ぎ|切)
      | [のを]?(?:うち|延長|短縮|休|停止|拘留|勾留) | に(?:わた|渡|及|つき|[\d一数]+[回度本便])
      | [~〜-]\d+日(?:{COUNTS})
      | [約\d数]+(?![\d時:])(?!日) | \d+時間 | から\d\d?日(?:{COUNTS}|かか) | から(?:3[2-9]|[4-9]\d|\d{{3}})日
      | の(?:日程|期間|間|猶予|遅れ|差|旅|工程|行程|連休|[^、。]{{0,4}}(?:停止|処分)) | 限定 | 券 | 制 | 単位""",
    re.VERBOSE,
)
# 平年より近畿は11日、北陸は8日遅かった: every figure of the list is a difference.
_COMPARED = re.compile("(?<!に)より|比べ")
_DIFFERENCE = re.compile(r"(?:[、,][^。日]{0,24}\d日)*[、,]?(?:それぞれ|いずれも)?(?:[遅早長短多]|少な)[いくかれま]")
_COMPARED_AFTER = re.compile(
    r"(?:[、,][^。日]{0,24}\d日)*(?:それぞれ|いずれも|、){0,2}[平例昨前去]年(?:より|[とに]比べ)"
)
TIME_OF_DAY = r"の?(?:午[前後]|正午|未明|[早深]?[朝夜](?!日)|夕|昼|明け方|\d\d?時(?!間))"
_DATE_AFTER = re.compile(
    rf"{TIME_OF_DAY}|\((?:[月火水木金土日]|UTC|現地|日本|以下)|現在|時点|付|以[降来後]|[月火水木金土日]曜"
)
_LIKELY_AFTER = re.compile("[、,]|に|から|まで|より")
_A_RATE = re.compile(r"[にの][^、。]{0,8}?[\d数]+(?![\d時日月年])|に(?:必要|[^、。]{0,4}る[一-龥])")
_A_LIST_OF_COUNTS = re.compile(r"[、,][^、,。]{1,10}[はが]\d+(?:日|万?円)(?:だ|で|と|。)")


class Shape(Enum):
    COUNT = auto()
    # It reads as either, and is taken for a date only on the day of the news.
    DOUBTFUL = auto()
    # It is followed as a date is, and as a count seldom is.
    LIKELY = auto()
    DATE = auto()


def _is_a_difference(text: str, start: int, end: int) -> bool:
    # 近畿は2日、北陸は5日それぞれ平年より早い, but not 気象庁は5日、平年より早い梅雨明けを発表した.
    if (listed := _COMPARED_AFTER.match(text, end)) and re.search("日|それぞれ|いずれも", listed[0]):
        return True
    return bool(_COMPARED.search(text, max(start - 80, 0), start) and _DIFFERENCE.match(text, end))


def shape_of(text: str, start: int, end: int) -> Shape:
    """Of the number and 日 between these offsets."""
    day, before = int(text[start : end - 1]), text[max(start - 8, 0) : start]
    if not 1 <= day <= 31 or _COUNT_BEFORE.search(before):
        return Shape.COUNT
    if _DATE_AFTER.match(text, end):
        return Shape.DATE
    if _COUNT_AFTER.match(text, end) or _is_a_difference(text, start, end):
        return Shape.COUNT
    if (day == 1 and _A_RATE.match(text, end)) or _A_LIST_OF_COUNTS.match(text, end):
        return Shape.DOUBTFUL
    return Shape.LIKELY if _LIKELY_AFTER.match(text, end) else Shape.DOUBTFUL
