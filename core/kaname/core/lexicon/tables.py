"""The lexicon's files, in a form that is searched as stored: parsing 400,000 entries takes a second."""

from collections.abc import Mapping
from functools import cache
from itertools import accumulate
from pathlib import Path
from zlib import crc32

import numpy as np

from kaname.resources import FOLDER

LEXICON = FOLDER / "lexicon"
_BUCKETS = 1 << 13


class WordTable:
    """Lines of `word<TAB>value`, grouped by a checksum of the word."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as arrays:
            self._lines: bytes = arrays["lines"].tobytes()
            self._starts: list[int] = arrays["starts"].tolist()

    def get(self, word: str) -> str:
        """The word's value, or the empty string."""
        key = word.encode()
        bucket = crc32(key) % _BUCKETS
        end = self._starts[bucket + 1]
        found = self._lines.find(b"\n%b\t" % key, self._starts[bucket], end)
        if found < 0:
            return ""
        start = found + len(key) + 2
        return self._lines[start : self._lines.index(b"\n", start)].decode()

    def entries(self) -> dict[str, str]:
        fields = self._lines[1:-1].decode().replace("\n", "\t").split("\t")
        return dict(zip(fields[::2], fields[1::2], strict=True))


def write_table(path: Path, entries: Mapping[str, str]) -> None:
    buckets = [b""] * _BUCKETS
    for word in sorted(entries):
        buckets[crc32(word.encode()) % _BUCKETS] += f"\n{word}\t{entries[word]}".encode()
    np.savez_compressed(
        path,
        lines=np.frombuffer(b"".join(buckets) + b"\n", np.uint8),
        starts=np.array([0, *accumulate(map(len, buckets))], np.int32),
    )


@cache
def table(name: str) -> WordTable:
    return WordTable(LEXICON / f"{name}.npz")


@cache
def small_table(name: str) -> Mapping[str, str]:
    """For one that is asked about most words, and so is sooner parsed than searched."""
    return table(name).entries()
