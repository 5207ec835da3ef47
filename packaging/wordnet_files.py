"""Readers for the upstream files of Princeton WordNet 3.0 and the Japanese WordNet."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

_SENSE_KEY_TYPE = {"noun": "1", "verb": "2"}


@dataclass(frozen=True)
class Pointer:
    symbol: str
    offset: str
    part_of_speech: str
    source_word: int
    target_word: int


@dataclass(frozen=True)
class Synset:
    # The number of its lexicographer's file, which is a broad class of meaning.
    category: int
    words: tuple[str, ...]
    pointers: tuple[Pointer, ...]


def _rows(path: Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):  # The licence at the top is indented.
            yield line.split()


def synsets(folder: Path, part_of_speech: str) -> dict[str, Synset]:
    found = {}
    for row in _rows(folder / f"data.{part_of_speech}"):
        words_end = 4 + 2 * int(row[3], 16)
        pointers = (row[i : i + 4] for i in range(words_end + 1, words_end + 1 + 4 * int(row[words_end]), 4))
        found[row[0]] = Synset(
            int(row[1]),
            tuple(word.lower() for word in row[4:words_end:2]),
            tuple(Pointer(s, o, p, int(ends[:2], 16), int(ends[2:], 16)) for s, o, p, ends in pointers),
        )
    return found


def english_senses(folder: Path, part_of_speech: str) -> dict[str, list[str]]:
    """Each one-word lemma's synset offsets, the most frequent first."""
    rows = _rows(folder / f"index.{part_of_speech}")
    return {row[0]: row[-int(row[2]) :] for row in rows if "_" not in row[0]}


def irregular_forms(folder: Path, part_of_speech: str) -> dict[str, str]:
    return {row[0]: row[1] for row in _rows(folder / f"{part_of_speech}.exc") if "_" not in row[0]}


def sense_counts(folder: Path, part_of_speech: str) -> tuple[Counter[str], Counter[str]]:
    """How often the tagged corpus uses each lemma, and each synset."""
    lemmas: Counter[str] = Counter()
    offsets: Counter[str] = Counter()
    for key, offset, _, count in _rows(folder / "index.sense"):
        lemma, _, rest = key.partition("%")
        if rest[0] == _SENSE_KEY_TYPE[part_of_speech]:
            lemmas[lemma] += int(count)
            offsets[offset] += int(count)
    return lemmas, offsets


def japanese_senses(path: Path, part_of_speech: str) -> dict[str, list[str]]:
    senses = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines():
        synset, kind, word, *_ = line.split("\t")
        if kind == "jpn:lemma" and synset.endswith(part_of_speech[0]):
            senses[folded(word)].append(synset[:8])
    return senses


def folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower()
