"""The ways in which one name comes to be written in two."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from kaname.core.lexicon.tables import table

_ALIKE = 0.75
_SOUNDS = [(re.compile(written), sound) for written, sound in (
    ("ph", "f"), ("^mac", "mc"), ("[cq]|[kg]h|^g", "k"), ("ou|oo|ow", "u"), ("ee|y", "i"),
    ("dh", "d"), ("z", "s"), (r"(.)\1", r"\1")
)]  # fmt: skip


def _sound(name: str) -> str:
    sound = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    for written, plain in _SOUNDS:
        sound = written.sub(plain, sound)
    return sound


def variants(name: str, others: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Iran and Iranian, or Korea and Koreas, are forms of one spelling."""
    if len(name) < 4:
        return
    matcher, sound = SequenceMatcher(None, b=name), _sound(name)
    for other in others:
        stem = min(name, other, key=len)
        is_a_form = max(name, other, key=len).removeprefix(stem) in ("s", "n", "an", "i", "'s", "a", "ns")
        if other == name or len(other) < 4 or abs(len(other) - len(name)) > 2 or is_a_form:
            continue
        matcher.set_seq1(other)
        if matcher.quick_ratio() >= 0.6:
            sounds_the_same, ratio = _sound(other) == sound, matcher.ratio()
            are_words = all(table("en-tags").get(each) for each in (name, other))
            if not are_words and (sounds_the_same or ratio >= _ALIKE):
                are_known = table("en-nouns").get(name) and table("en-nouns").get(other)
                yield other, not are_known and (sounds_the_same or (ratio >= 0.87 and len(stem) >= 7))


def respellings(name: str) -> str | None:
    """The analysis takes no two letters for the same."""
    return None
