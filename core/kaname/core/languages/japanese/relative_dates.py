"""Japanese dates that count from the article's own, and the day that each means where that is sure."""

import datetime
import re
from bisect import bisect_left

from kaname.core.languages.folding import narrow, widen
from kaname.core.languages.japanese.bare_days import MONTH_STEPS, YEAR_STEPS, day_meant
from kaname.core.languages.japanese.day_counts import TIME_OF_DAY, Shape, shape_of
from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.tags import NAME, VERBAL_NOUN
from kaname.core.languages.japanese.tense import final_side, side_at
from kaname.core.languages.parts import RelativeDate
from kaname.core.languages.sentence_text import HIDDEN
from kaname.core.languages.speech import is_in_speech
from kaname.core.languages.timeline import LONGEST_DATED, DateSide, countable, date_of, months_later
from kaname.core.model.edits import Span

_DAYS = {
    "一昨日": -2, "おととい": -2, "昨日": -1, "きのう": -1, "今日": 0, "きょう": 0, "本日": 0, "明日": 1, "あす": 1,
    "明後日": 2, "あさって": 2,
}  # fmt: skip
_TIMES = {
    "昨夜": (-1, "夜"),
    "昨晩": (-1, "夜"),
    "今朝": (0, "朝"),
    "けさ": (0, "朝"),
    "今夜": (0, "夜"),
    "今晩": (0, "夜"),
}
# Looking for these first spares most places all the alternatives.
_FIRST_CHARACTERS = "".join(word[0] for word in (*_DAYS, *_TIMES, *YEAR_STEPS, *MONTH_STEPS, "同日", "この日"))
_RELATIVE = re.compile(
    rf"""(?=[\d{_FIRST_CHARACTERS}])(?:
        (?P<word>{"|".join([*_DAYS, *_TIMES])})(?!香|的|では|でも|まで[にの]?至|に至|だい)
        (?:(?:(?P<bracket>\()|[・、の])?(?:(?P<said_month>\d\d?)月)?(?P<said_day>\d\d?)日(?(bracket)\)|(?![間目])))?
      | (?<![以従将本未外由元伝出])(?!(?<=[一-鿿ァ-ー\d])本)(?:
            (?P<year_step>{"|".join(YEAR_STEPS)})年(?!\d+年|[(])(?=(?:の?(?P<month>\d\d?)月(?P<of_month>\d\d?)日)?)
          | (?P<month_step>{"|".join(MONTH_STEPS)})月(?![(]|\d+月)(?:(?P<step_day>\d\d?)日(?![間目]))?
          | (?:先々|先|今|来|再来)週
        )
      | (?<![と一-龥])(?P<same>同日|この日)(?=[、,はのも]|に(?!ち)|まで|付|{TIME_OF_DAY})
      | (?<!\d)(?P<day>\d\d?)日
    )""",
    re.VERBOSE,
)
_ANY_DAY = re.compile(
    r"(?:(?<!\d)(?P<month>\d\d?)月)?(?<![\d泊])(?P<day>\d\d?)日(?![間目])|[昨今本明翌前]日|きょう|きのう|あす"
)
# The day shares its month with the one before it: 3日から5日, 3、4日, 10月の18日.
_JOINED = re.compile(
    rf"(?:(?:日\0*(?:{TIME_OF_DAY}[\d時分半]*)?|(?<!\d)\d\d?)(?:から|より|[~〜・、,と-]|および|及び)翌?|月の)$"
)
_IS_SPEECH = re.compile("と[、,]?(?:述べ|話し|語っ|語り|言っ|訴え|説明|発言)")
_CARRIES_ON = re.compile(r"[、,]|[にはもの]|から|まで|中|付|[一-龥ァ-ヶ]")
# In characters, for the day that 同日 points at.
_LOOK_BACK = 300


def in_the_width_of(model: str, date: str) -> str:
    return widen(date) if re.search("[０-９]", model) and not re.search("[0-9]", model) else date


def _written(day: datetime.date, published: datetime.date) -> str:
    is_far = day.year != published.year and abs((day - published).days) > 120
    return f"{day.year}年" * is_far + f"{day.month}月{day.day}日"


def _tag_at(sentence: PhrasedSentence, offset: int) -> str:
    """Of the word that starts here. Empty within a word."""
    number = bisect_left(sentence.word_spans, (sentence.span.start + offset,))
    starts_here = number < len(sentence.tokens) and sentence.word_spans[number].start == sentence.span.start + offset
    return sentence.tokens[number].tag if starts_here else ""


def _is_relative(sentence: PhrasedSentence, found: re.Match[str]) -> bool:
    start, end = found.span()
    if sentence.bare[start] == HIDDEN:
        return False
    if found["day"]:
        is_carried = sentence.plain.endswith(("翌", "同"), 0, start) and _ANY_DAY.search(sentence.bare, 0, start)
        is_joined = _JOINED.search(sentence.bare, max(start - 24, 0), start)
        return shape_of(sentence.plain, start, end) is not Shape.COUNT and not is_joined and not is_carried
    if found["same"]:
        return not _ANY_DAY.search(sentence.bare, 0, start)
    # 熊本日日新聞, あすか, 未来年表.
    ends_a_word = not found["word"] or end == len(sentence.plain) or _tag_at(sentence, end) or found["word"] == "本日"
    return _tag_at(sentence, start) not in ("", NAME) and bool(ends_a_word)


def _of_a_word(sentence: PhrasedSentence, found: re.Match[str], published: datetime.date) -> datetime.date | None:
    word, text, (start, end) = found["word"], sentence.bare, found.span()
    day = published + datetime.timedelta(_TIMES[word][0] if word in _TIMES else _DAYS[word])
    if found["said_day"]:
        return day if (int(found["said_month"] or day.month), int(found["said_day"])) == (day.month, day.day) else None
    # Reported speech counts from the day when it was spoken.
    spoken = _ANY_DAY.search(text, 0, start)
    if spoken and _IS_SPEECH.search(text, end) and int(spoken["day"] or 0) != published.day:
        return None
    if not _CARRIES_ON.match(text, end) or sentence.plain.startswith("(", end):
        return None
    if re.match(TIME_OF_DAY, text[end:]):
        return day
    if word == "今日":
        # It is also "nowadays", unless it dates an event.
        dates_an_event = text[end] not in "のにまかはも" and side_at(sentence, start, end) is DateSide.PAST
        return day if dates_an_event and not re.search("(?:なっ|至っ|れ|てき|の)た?[、。]?$", text) else None
    # 明日の日本 is the future at large, where 明日の試合 is an event.
    is_figurative = word in ("明日", "あす") and (
        (text[end] == "の" and _tag_at(sentence, end + 1) != VERBAL_NOUN) or text.endswith(("の", "い", "な"), 0, start)
    )
    return None if is_figurative else day


def _of_a_bare_day(sentence: PhrasedSentence, start: int, end: int, published: datetime.date) -> datetime.date | None:
    day, shape = day_meant(sentence, start, end, published), shape_of(sentence.plain, start, end)
    if not day or sentence.plain.endswith("同", 0, start):
        return None
    if shape is not Shape.DOUBTFUL:
        return day
    after, away = sentence.plain[end : end + 1], abs((day - published).days)
    if day.day == 1 or after in "でをとがだ。":
        return None
    # Few things are counted as exactly the number of today's date, unless the number is small.
    return day if away <= (3 if after in "のは" else 1) and (day.day > 3 or after in "のは") else None


def _of_the_same_day(sentence: PhrasedSentence, published: datetime.date) -> datetime.date | None:
    """The one day that the text before has given, if it has given no other."""
    origin = max(sentence.span.start - _LOOK_BACK, 0)
    before = narrow(sentence.text[origin : sentence.span.start])
    days = list(_ANY_DAY.finditer(before))
    if not days or len({each["day"] for each in days}) > 1 or not days[-1]["day"]:
        return None
    last = days[-1]
    near = (published - datetime.timedelta(back) for back in range(3))
    day = next((each for each in near if each.day == int(last["day"])), None)
    is_of_another_month = re.search(r"[先来年]月|年\d+月\d+日", before) or any(
        day and each["month"] and int(each["month"]) != day.month for each in days
    )
    is_a_date = last["month"] or shape_of(before, *last.span()) in (Shape.DATE, Shape.LIKELY)
    is_past = final_side(sentence) is DateSide.PAST
    return day if is_a_date and is_past and not is_of_another_month and before.count("。", last.end()) <= 2 else None


def _of_a_period(
    sentence: PhrasedSentence, found: re.Match[str], published: datetime.date
) -> tuple[str | None, datetime.date | None]:
    after = sentence.plain[found.end() :]
    # 今年20歳 would run into its figure, and 昨年来 and 今年1年 are spans.
    if not found["step_day"] and re.match(r"\d++(?![月]|[~〜・、-]\d+月)|来|[一二三四五六七八九十](?!月)", after):
        return None, None
    if found["year_step"]:
        # The year of 今年度 turns in April.
        year = published.year + YEAR_STEPS[found["year_step"]] - (after.startswith("度") and published.month < 4)
        # In a report on last year's figures, 昨年より may mean the year before those.
        if re.match("より|比|[とに]比", after) and f"{year}年の" in sentence.surroundings:
            return None, None
        day = date_of(year, int(found["month"]), int(found["of_month"])) if found["month"] else None
        return f"{year}年", day
    year, month = months_later(published, MONTH_STEPS[found["month_step"]])
    words = f"{year}年" * (year != published.year) + f"{month}月"
    day = date_of(year, month, int(found["step_day"] or 0))
    if not found["step_day"]:
        return words, None
    # 今月30日に開いた, dated the 1st, was written the night before.
    is_stale = day and published.day == 1 and day.day > 1 and found["month_step"] == "今"
    if not day or (is_stale and side_at(sentence, *found.span()) is not DateSide.FUTURE):
        return None, None
    return f"{words}{day.day}日", day


def _resolved(
    sentence: PhrasedSentence, found: re.Match[str], published: datetime.date
) -> tuple[str | None, datetime.date | None]:
    if found["year_step"] or found["month_step"]:
        return _of_a_period(sentence, found, published)
    day = None
    if found["word"]:
        day = _of_a_word(sentence, found, published)
    elif found["same"]:
        day = _of_the_same_day(sentence, published)
    elif found["day"]:
        day = _of_a_bare_day(sentence, *found.span(), published)
    time = _TIMES[found["word"]][1] if found["word"] in _TIMES else ""
    return (_written(day, published) + time, day) if day else (None, None)


def relative_dates(sentence: PhrasedSentence, published: datetime.date | None) -> list[RelativeDate]:
    known = countable(published) if len(sentence.plain) <= LONGEST_DATED else None
    relative = []
    for found in _RELATIVE.finditer(sentence.plain):
        if not _is_relative(sentence, found):
            continue
        span = sentence.where(found)
        words, day = (
            _resolved(sentence, found, known) if known and not is_in_speech(sentence, found.start()) else (None, None)
        )
        # The date says all that 翌 did, without the day before.
        if found["day"] and sentence.plain.endswith("翌", 0, found.start()):
            span = Span(span.start - 1, span.end)
        relative.append(RelativeDate(span, words and in_the_width_of(sentence.span.of(sentence.text), words), day))
    return relative
