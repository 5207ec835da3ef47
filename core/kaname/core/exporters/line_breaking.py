"""Where a line may end: at a space in English, and by the rules of kinsoku in Japanese."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from kaname.core.exporters.characters import WIDE
from kaname.core.model.edits import Span

_NEVER_FIRST = frozenset(
    "、。，．・：；？！‼⁇⁈⁉）〕］｝〉》」』】〙〗〟｠»’”ヽヾゝゞ々〻ー‐゠–〜～％‰℃°′″…‥゛゜"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ"
    "｡｣､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ,.:;?!)]}% \t\u3000\u200d"
)
_NEVER_LAST = frozenset("（〔［｛〈《「『【〘〖〝｟«‘“｢([{￥＄￡€＃¥$£\u200d")
_INSEPARABLE = re.compile("[0-9０-９Ａ-Ｚａ-ｚ][0-9０-９Ａ-Ｚａ-ｚ]|[，．][０-９]|――|——")
_SPACES = re.compile("[ \t\u3000]*\n?")


def _obeys_kinsoku(text: str, place: int) -> bool:
    last = text[max(place - 4, 0) : place].rstrip(" \u3000")[-1:]
    return last not in _NEVER_LAST and text[place] not in _NEVER_FIRST and unicodedata.category(text[place])[0] != "M"


def _is_between_words(text: str, place: int) -> bool:
    pair = text[place - 1 : place + 1]
    is_open = pair[0].isspace() or (WIDE.search(pair) and not _INSEPARABLE.match(pair))
    return bool(is_open) and _obeys_kinsoku(text, place)


def lines_of(text: str, widths: Sequence[float], room: float) -> Iterator[Span]:
    """The lines hold every character. Spaces hang past a line's end, and a word too long for a line is broken."""
    edges, start = list(accumulate(widths, initial=0.0)), 0
    while start < len(text):
        end = max(bisect_right(edges, edges[start] + room) - 1, start + 1)
        if spaces := _SPACES.match(text, end):
            end = spaces.end()
        if (line_break := text.find("\n", start, end)) >= 0:
            end = line_break + 1
        elif end < len(text):
            places = range(end, start, -1)
            allowed = (place for rule in (_is_between_words, _obeys_kinsoku) for place in places if rule(text, place))
            end = next(allowed, end)
        yield Span(start, end)
        start = end
