"""“Curly”, "straight" or ‘single’ quotation marks, and the apostrophes that go with them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse
from typing import Literal, NamedTuple

from kaname.core.languages.notation import ADDRESS, Rewrite, Wording
from kaname.core.model.edits import Span

# The outer pair, the inner pair and the apostrophe. A style cannot ask for the last, but the sources may follow it.
_SETS = {"curly": "“”‘’’", "single": "‘’“”’", "straight": "\"\"'''", "straight_single": "''\"\"'"}
_MARK = re.compile("[\"“”'‘’]")
_DOUBLE, _STRAIGHT = '"“”', "\"'"
# Feet and inches, or minutes and seconds.
_MEASURE = re.compile(r"""(?<![\w'‘])\d+['’] ?\d+(?:\.\d+)?(?:["”]|''|['’])""")
_ELISION = re.compile(r"(?:\d\ds?|n|em|til|till|tis|twas|cause|bout)\b(?![\d,.]\d)")
# In words. In single marks, less than this is a term or a title, which papers with double marks also set so.
_SPEECH = 5


class _Mark(NamedTuple):
    place: int
    role: Literal["opens", "closes", "apostrophe"]
    # 0 outside any other quotation. None for a single mark without a sure partner, which must stay single.
    depth: int | None = None


def _opens(text: str, place: int) -> bool:
    mark, before, after = text[place], text[max(place - 2, 0) : place], text[place + 1 : place + 2]
    if mark in "”’" or (mark not in _DOUBLE and _ELISION.match(text, place + 1) and not _is_a_title(text, place)):
        return False
    if mark == "“" or (mark == "‘" and not before[-1:].isalpha()):
        return True
    last = (before[:-1] if before[-1:] in ('"', "'", "“", "‘") else before)[-1:]
    is_after_a_dash = last in ("—", "–", "-", "/", ":") and after.isalnum()
    return bool(after.strip()) and (not last.strip() or last in "([" or is_after_a_dash)


def _is_a_title(text: str, place: int) -> bool:
    """'24 Hours', and not '90s."""
    return bool(re.match(r"\d\d(?: \w+){0,3}[.,]?['’](?!\w)", text[place + 1 : place + 40]))


def _closer(text: str, opener: int, later: Iterable[int]) -> int | None:
    """The mark in "the sailors' boat" or in a 12" record only looks like one."""
    is_double, doubtful = text[opener] in _DOUBLE, []
    for place in (each for each in later if (text[each] in _DOUBLE) == is_double):
        before, after = text[place - 1], text[place + 1 : place + 2]
        if _opens(text, place):
            break
        if not is_double and (after.isalnum() or text.endswith(("'n", "’n"), 0, place)):
            continue
        is_possessive = not is_double and after == " " and text.endswith(("s", "in"), 0, place)
        if not (is_possessive or before.isdigit()):
            return place
        doubtful.append(place)
    is_sure = len(doubtful) == 1 and (is_double or len(text[opener : doubtful[0]].split()) < 2 * _SPEECH)
    return doubtful[0] if is_sure else None


def _marks(text: str) -> list[tuple[_Mark, ...]]:
    """In pairs and alone. Those of measures and addresses are left out."""
    spared = {place for found in _MEASURE.finditer(text) for place in range(*found.span())}
    # A mark at either end of an address is around it.
    spared.update(place for found in ADDRESS.finditer(text) for place in range(found.start() + 1, found.end() - 2))
    places = [found.start() for found in _MARK.finditer(text) if found.start() not in spared]
    # The closers are those of the quotations that are still open.
    groups, closers = list[tuple[_Mark, ...]](), set[int]()
    # A speech of several paragraphs is opened in each, and closed only in the last.
    unclosed = 0
    for number, place in enumerate(places, 1):
        if place in closers:
            closers.remove(place)
            continue
        is_double, depth = text[place] in _DOUBLE, unclosed + len(closers)
        if not _opens(text, place):
            if not text[place - 1 : place].isdigit() or text[place + 1 : place + 2] == "s":
                groups.append((_Mark(place, "closes", 0) if is_double else _Mark(place, "apostrophe"),))
        elif (closer := _closer(text, place, filterfalse(closers.__contains__, places[number:]))) is not None:
            closers.add(closer)
            groups.append((_Mark(place, "opens", depth), _Mark(closer, "closes", depth)))
        else:
            groups.append((_Mark(place, "opens", depth if is_double else None),))
            unclosed = 1 if is_double else unclosed
    return groups


def _written(mark: _Mark, style: str) -> str:
    marks = _SETS[style]
    if mark.depth is None:
        return "‘" if mark.role == "opens" and marks[-1] == "’" else marks[-1]
    return marks[2 * (mark.depth % 2) + (mark.role == "closes")]


def rewrites(wording: Wording, style: str) -> Iterator[Rewrite]:
    for group in _marks(wording.text):
        written = ((mark.place, _written(mark, style)) for mark in group)
        yield [(Span(place, place + 1), new) for place, new in written if new != wording.text[place]]


@lru_cache(maxsize=1024)
def _habits(text: str) -> tuple[str, ...]:
    """The shape of each mark, and the kind of each outer quotation. Fitting a length asks many times."""
    habits = []
    for first, *rest in _marks(text) if _MARK.search(text) else ():
        habits.append("straight" if text[first.place] in _STRAIGHT else "curly")
        if rest and first.depth == 0:
            is_speech = text[first.place] == "‘" or len(text[first.place : rest[0].place].split()) >= _SPEECH
            habits += ["double"] if text[first.place] in _DOUBLE else ["single"] * is_speech
    return tuple(habits)


def is_mixed(sentences: Sequence[str]) -> bool:
    habits = {habit for sentence in sentences for habit in _habits(sentence)}
    return habits >= {"straight", "curly"} or habits >= {"single", "double"}


def usual(text: str) -> str | None:
    habits = [habit for paragraph in text.splitlines() for habit in _habits(paragraph)]
    is_single = habits.count("single") > habits.count("double")
    if habits.count("straight") > habits.count("curly"):
        return "straight_single" if is_single else "straight"
    return ("single" if is_single else "curly") if habits else None
