"""The ways in which one name comes to be written in two."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from kaname.core.languages.memo import Memo
from kaname.core.lexicon.tables import table

_ALIKE, _SAME_LETTERS = 0.75, 0.6
_SOUNDS = [(re.compile(written), sound) for written, sound in (
    ("ph", "f"), ("^mac", "mc"), ("[cq]|[kg]h|^g", "k"), ("ou|oo|ow", "u"), ("ee|y", "i"),
    ("dh", "d"), ("z", "s"), (r"(.)\1", r"\1")
)]  # fmt: skip


def _sound(name: str) -> str:
    sound = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    for written, plain in _SOUNDS:
        sound = written.sub(plain, sound)
    return sound


_SOUND_OF = Memo(_sound)


def variants(name: str, others: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Iran and Iranian, or Korea and Koreas, are forms of one spelling."""
    if len(name) < 4:
        return
    matcher, sound = SequenceMatcher(None, b=name), _SOUND_OF[name]
    lengths, without_its_letters = range(max(len(name) - 2, 4), len(name) + 3), dict.fromkeys(map(ord, name))
    for other in [each for each in others if len(each) in lengths]:
        sounds_the_same = _SOUND_OF[other] == sound
        least = _SAME_LETTERS if sounds_the_same else _ALIKE
        # Nearly all fail on this bound of the matcher's ratios, which costs far less.
        if 2 * (len(other) - len(other.translate(without_its_letters))) / (len(other) + len(name)) < least:
            continue
        stem = min(name, other, key=len)
        is_a_form = max(name, other, key=len).removeprefix(stem) in ("s", "n", "an", "i", "'s", "a", "ns")
        matcher.set_seq1(other)
        if other != name and not is_a_form and matcher.quick_ratio() >= least:
            ratio, are_words = matcher.ratio(), all(table("en-tags").get(each) for each in (name, other))
            if not are_words and (sounds_the_same or ratio >= _ALIKE):
                are_known = table("en-nouns").get(name) and table("en-nouns").get(other)
                yield other, not are_known and (sounds_the_same or (ratio >= 0.87 and len(stem) >= 7))


def respellings(name: str) -> str | None:
    """The analysis takes no two letters for the same."""
    return None
