"""Times of day and time zones in a Japanese sentence, and when they can go."""

import re
from collections.abc import Iterator

from kaname.core.languages.sentence_text import SentenceText
from kaname.core.model.edits import Change

_HOME_ZONE = re.compile(
    r"""\((?:(?:JST|日本時間|日本標準時)[、,=/・ ]*)?UTC\+9(?:[、,=/・ ]*(?:JST|日本時間))?
        (?:[、,。]?[ ]?以下同[じ様]?)?\)
      | \((?:テンプレート:)?JST\)""",
    re.VERBOSE,
)
_OTHER_ZONE = re.compile(r"現地(?:時間|[)\d、])|UTC(?!\+9(?![:.\d]))|GMT|(?<!日本)(?<![\d数長短])時間[)、\d]")
_ROUGHLY = "(?:ごろ|頃|すぎ|過ぎ|前)?"
_CLOCK = rf"(?:午[前後]|朝|夜|夕方|未明|深夜)?\d\d?(?:時(?!間)(?:\d\d?分(?:\d\d?秒)?|半)?|:\d\d){_ROUGHLY}"
# After a day, and before a comma or に: 午後3時から and 午後3時現在 are not there to be cut.
_TIME_OF_DAY = re.compile(
    rf"(?<=\d日)[の、]?(?:(?P<clock>{_CLOCK}|午前中?|午後)|未明|早朝|朝|正午|昼|夕[方刻]|深夜|夜){_ROUGHLY}"
    r"(?:\0+(?:ごろ|頃))?(?=\0*(?:[、,]|に(?![はもか])))"
)
_ANY_TIME = re.compile(r"(?:午[前後])?\d+(?:時(?!間)|:\d\d)|午[前後]|正午|未明|(?<=日)[朝昼夕夜]")
_HOUR_IS_NEWS = re.compile(
    "時刻|時間(?![、,=)])|[分秒][後前遅早]|遅[れくい]|早[くいめま]|予定|定刻|期限|締め?切|繰り[上下]|直[後前]|最も|最[速初]|同時|再び|度目|回目|相次"
)
_COUNTS_FROM_IT = re.compile(r"同\d+時|同時刻|同じ(?:頃|ころ)|(?:時間|分)半?(?:ほど)?[後前]")
_IS_OVER = re.compile("(?:た|[一-鿿]{2})。?$")


def _times_of_day(sentence: SentenceText) -> list[re.Match[str]]:
    return list(_TIME_OF_DAY.finditer(sentence.bare))


def _needless_hours(sentence: SentenceText) -> Iterator[Change]:
    plain = sentence.plain
    # Two times are there to be compared, and one that is still to come is for the reader to act on.
    if len(_ANY_TIME.findall(_HOME_ZONE.sub("", plain))) != 1 or not _IS_OVER.search(plain):
        return
    if _HOUR_IS_NEWS.search(plain) or _COUNTS_FROM_IT.search(sentence.sequel):
        return
    for found in _times_of_day(sentence):
        verb = re.search("[ただ](?![らり])|[すれ]る|ます|予定", sentence.bare[found.end() :])
        # Night and dawn often bear on what happened.
        if found["clock"] and verb and verb[0] in "ただ":
            yield Change(sentence.where(found), "time")


def needless_times(sentence: SentenceText) -> list[Change]:
    """An hour comes before the zone that it may hold."""
    zones = list(_HOME_ZONE.finditer(sentence.unquoted)) if "(" in sentence.plain else []
    if zones and _OTHER_ZONE.search(sentence.surroundings):
        zones = []
    spans = [sentence.where(zone) for zone in zones]
    hours = [
        hour
        for hour in _needless_hours(sentence)
        if not re.search("[(（]", hour.span.of(sentence.text)) or any(map(hour.span.holds, spans))
    ]
    return [*hours, *(Change(span, "time") for span in spans)]


def time_offers(sentence: SentenceText) -> list[Change]:
    """Not before a bracket that gives the same hour in another zone."""
    return [
        Change(sentence.where(found), "time")
        for found in _times_of_day(sentence)
        if not re.match(r"[^(、,]*\([^)]*\d時", sentence.plain[found.start() :])
    ]
