"""Times of day and time zones in a Japanese sentence, and when they can go."""

import re
from collections.abc import Iterator
from itertools import pairwise

from kaname.core.languages.japanese.credits import PUBLIC
from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.tags import NAME
from kaname.core.lexicon.thesaurus import is_kind_of
from kaname.core.model.edits import Change, Edit

_HOME = r"(?:(?:テンプレート:)?JST|日本時間|日本標準時|UTC\+0?9(?::00)?)"
_HOME_ZONE = re.compile(
    rf"\((?:以下、?|いずれも)?{_HOME}(?:[、,=/・ ]*{_HOME})*(?:[、,。]?[ ]?以下同[じ様]?)?\)",
)
# A zone, and perhaps the same moment in Japan. With 以下同 it holds for later hours too, so it is none of these.
_ZONE = r"(?:(?:UTC|GMT)(?:[-+−]\d\d?(?::\d\d)?)?|[一-鿿ァ-ー]{1,8}(?<!日本)(?:時間|標準時)|現地|[A-Z]{1,3}[SD]T)"
_IN_JAPAN = r"日本時間(?:と同じ|(?:では?|の)?[\d年月日時分秒午前後朝昼夕方夜未明早深正同翌ごろ頃]+)"
_FOREIGN_ZONE = re.compile(rf"\((?:{_ZONE}(?:[、,=/・ ]+{_ZONE})*(?:[、,。=/・ ]+{_IN_JAPAN})?|{_IN_JAPAN})\)")
_NAMED_ZONE = re.compile("現地時間|現地(?=\\d)|[夏部準]時間|標準時")
# One name for a zone is enough.
_SECOND_NAME = re.compile(rf"\([一-鿿ァ-ー]{{2,8}}時間(?P<cut>[、,=/・ ]+UTC[-+−][\d:]+(?:[、,。 ]+{_IN_JAPAN})?)\)")
# The letters then stand for a body, and for no zone.
_ENDS_IN_A_NAME = re.compile("[一-鿿ァ-ー]{4}(?<![日時分秒半頃前後午朝昼夕方刻夜明在点間月年])$")
_DITTO = re.compile(r"(?:(?<=\d[日時分])|(?<=[時分半]頃)|(?<=[時分半]ごろ))\(同上?\)")
_DAY_OR_PART = re.compile(r"\d日の?(?:午[前後]|未明|早?朝|昼|夕[方刻]|深?夜)?$")
# Where the day ends is then the point.
_BOUNDS_THE_DAY = re.compile("のうち|中に|いっぱい|を期限")
_OTHER_ZONE = re.compile(r"現地(?:時間|[)\d、])|UTC(?!\+9(?![:.\d]))|GMT|(?<!日本)(?<![\d数長短])時間[)、\d]")
_ROUGHLY = "(?:ごろ|頃|すぎ|過ぎ|前)?"
_CLOCK = rf"(?:午[前後]|早?朝|夜|夕[方刻]|未明|深夜)?\d\d?(?:時(?!間)(?:\d\d?分(?:\d\d?秒)?|半)?|:\d\d){_ROUGHLY}"
# After a day, and before a comma or に: 午後3時から and 午後3時現在 are not there to be cut.
_TIME_OF_DAY = re.compile(
    rf"(?<=\d日)[の、]?(?:(?P<clock>{_CLOCK}|午前中?|午後)|未明|早朝|朝|正午|昼|夕[方刻]|深夜|夜){_ROUGHLY}"
    r"(?:\0+(?:ごろ|頃))?(?=\0*(?:[、,]|に(?![はもか]|な[っるり]|入[っり]|わた))"
    r"|(?:(?<=[頃ろ])|\0+)(?!現在|時点|以[前後降]|[頃過前発着付]|開[始演場])[一-鿿ァ-ー])"
)
_ANY_TIME = re.compile(r"(?:午[前後])?\d+(?:時(?!間)|:\d\d)|午[前後]|正午|未明|(?<=日)[朝昼夕夜]")
_HOUR_IS_NEWS = re.compile(
    "時刻|時間(?![、,=)])|[分秒][後前遅早]|遅[れくい]|早[くいめま]|予定|定刻|期限|締め?切|繰り[上下]|直[後前]|最も|最[速初]|同時|再び|度目|回目|相次"
)
_COUNTS_FROM_IT = re.compile(r"同\d+時|同時刻|同じ(?:頃|ころ)|(?:時間|分)半?(?:ほど)?[後前]")
_FOREIGN_NAME = re.compile("[ァ-ー・]+|[^四]国|北?朝鮮")
_DARK = re.compile("未明|早朝|夜")
_IS_OVER = re.compile("(?:た|[一-鿿]{2})。?$")


def _times_of_day(sentence: PhrasedSentence) -> list[re.Match[str]]:
    return list(_TIME_OF_DAY.finditer(sentence.bare))


def _without_zones(text: str) -> str:
    return _FOREIGN_ZONE.sub("", _HOME_ZONE.sub("", text)) if "(" in text else text


def _may_be_abroad(sentence: PhrasedSentence) -> bool:
    """Without its 日本時間, the day or hour would then be read as the place's own."""
    return any(
        token.tag == NAME
        and not token.name_part
        and _FOREIGN_NAME.fullmatch(token.surface)
        and (following.surface in ("で", "沖") or is_kind_of("ja", token.lemma, "location", "land"))
        for token, following in pairwise(sentence.tokens)
    )


def _needless_hours(sentence: PhrasedSentence) -> Iterator[Change]:
    """Each with the zone that it has."""
    if not (times := _times_of_day(sentence)):
        return
    plain = _without_zones(sentence.plain)
    # Two times are there to be compared, and one that is still to come is for the reader to act on.
    if len(_ANY_TIME.findall(re.sub(r"(?<=日)(?:早?朝|夕[方刻]|深?夜|未明)(?=\d)", "", plain))) != 1:
        return
    if not _IS_OVER.search(plain) or _HOUR_IS_NEWS.search(plain) or _COUNTS_FROM_IT.search(sentence.sequel):
        return
    for found in times:
        verb = re.search("[ただ](?![らり])|[すれ]る|ます|予定", sentence.bare[found.end() :])
        zone = _FOREIGN_ZONE.match(sentence.plain, found.end()) or _HOME_ZONE.match(sentence.plain, found.end())
        end = zone.end() if zone else found.end()
        has_other_bracket = "(" in _without_zones(sentence.plain[found.start() : end + 1])
        # Night and dawn often bear on what happened, but not on what was said.
        is_telling = not found["clock"] and _DARK.search(found[0]) and not PUBLIC.search(sentence.bare)
        # 事故は3日午後1時ごろ起きた has no other news.
        has_more = len(plain) - len(found[0].replace("\0", "")) >= 14
        if _HOME_ZONE.search(sentence.plain, found.start(), end) and _may_be_abroad(sentence):
            continue
        if verb and verb[0] in "ただ" and has_more and not has_other_bracket and not is_telling:
            yield Change(sentence.at(found.start(), end), "time")


def _needless_zones(sentence: PhrasedSentence) -> Iterator[Change]:
    """A reader takes an hour to be Japan's unless told otherwise, and a day to be that of the place."""
    plain = sentence.plain
    for zone in _HOME_ZONE.finditer(sentence.unquoted):
        # 日本時間 is there because the event was elsewhere, where it may have been another time of day.
        has_an_hour = not plain[: zone.start()].endswith("日") or "以下" in zone[0]
        if zone[0] == "(JST)" and _ENDS_IN_A_NAME.search(plain, 0, zone.start()):
            continue
        if (_BOUNDS_THE_DAY.match(plain, zone.end()) and not has_an_hour) or _may_be_abroad(sentence):
            continue
        if not _OTHER_ZONE.search(sentence.surroundings if has_an_hour else plain):
            dittos = _DITTO.finditer(sentence.unquoted, zone.end())
            repairs = tuple(Edit(*sentence.where(each), "", "time") for each in dittos)
            yield Change(sentence.where(zone), "time", repairs)
    # It points at a zone in another sentence, which can only have been Japan's.
    has_a_ditto = "(同" in plain and not _HOME_ZONE.search(plain)
    if has_a_ditto and _HOME_ZONE.search(sentence.surroundings) and not _OTHER_ZONE.search(sentence.surroundings):
        yield from (Change(sentence.where(each), "time") for each in _DITTO.finditer(sentence.unquoted))
    if not re.search(r"\d時(?!間)|\d:\d\d|正午|日本時間|時差", _FOREIGN_ZONE.sub("", plain)):
        for zone in _FOREIGN_ZONE.finditer(sentence.unquoted):
            is_idle = _DAY_OR_PART.search(plain, 0, zone.start()) and not _BOUNDS_THE_DAY.match(plain, zone.end())
            if is_idle and not _HOME_ZONE.fullmatch(zone[0]):
                yield Change(sentence.where(zone), "time")


def _conversions(sentence: PhrasedSentence) -> Iterator[Change]:
    """The same moment in other terms, where the sentence has said whose time it gives."""
    unquoted = sentence.unquoted
    yield from (Change(sentence.where(found, "cut"), "time") for found in _SECOND_NAME.finditer(unquoted))
    named = _NAMED_ZONE.search(sentence.bare)
    if named and "日本" not in sentence.bare:
        for zone in _FOREIGN_ZONE.finditer(unquoted, named.end()):
            if zone.start() == named.end() or zone[0].startswith("(日本時間"):
                yield Change(sentence.where(zone), "time")


def needless_times(sentence: PhrasedSentence) -> list[Change]:
    """An hour comes before the zone that it may hold."""
    zones = [*_needless_zones(sentence), *_conversions(sentence)] if "(" in sentence.plain else []
    return [*_needless_hours(sentence), *zones]


def time_offers(sentence: PhrasedSentence) -> list[Change]:
    """Not before a bracket that gives the same hour in another zone."""
    return [
        Change(sentence.where(found), "time")
        for found in _times_of_day(sentence)
        if not re.match(r"[^(、,]*\([^)]*\d時", sentence.plain[found.start() :])
    ]
