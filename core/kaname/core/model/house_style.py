"""A desk's house style, and the small TOML file that it is shared as. docs/house-style.md describes it."""

import json
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, NamedTuple

from kaname.core.base.decoding import decode
from kaname.core.base.files import file_bytes, printable_name, write_file
from kaname.core.base.messages import KanameError

UNITS = ("characters", "words", "sentences", "percent", "lines")
_WIDTHS = ("majority", "half", "full", "single", "keep")
CHOICES = {
    "digits": _WIDTHS,
    "letters": _WIDTHS,
    "plain_style": ("mixed", "always", "never"),
    "half_width": ("one", "half"),
    "japanese_numerals": ("keep", "myriads", "commas"),
    "brackets": ("keep", "full", "half"),
    "english_numerals": ("keep", "words", "figures"),
    "date_order": ("majority", "day_first", "month_first", "keep"),
    "quotation_marks": ("majority", "curly", "straight", "single", "keep"),
}
_LARGEST_FILE = 1_000_000


class Preset(NamedTuple):
    name: str
    length: int
    unit: str = "characters"
    line_length: int | None = None


@dataclass(frozen=True)
class HouseStyle:
    name: str = ""
    digits: str = "majority"
    letters: str = "majority"
    plain_style: str = "mixed"
    noun_endings: bool = False
    half_width: str = "one"
    indent: int = 1
    never_cut: tuple[str, ...] = ()
    replacements: tuple[tuple[str, str], ...] = ()
    lengths: tuple[Preset, ...] = ()
    japanese_numerals: str = "keep"
    brackets: str = "keep"
    written_indent: bool = False
    english_numerals: str = "keep"
    date_order: str = "majority"
    quotation_marks: str = "majority"

    @classmethod
    def of(cls, table: Mapping[str, Any], source: str = "The house style") -> "HouseStyle":
        """From the keys of a style file. A mistake names its key."""
        return cls(**{key: _Checker(source).value(key, value) for key, value in table.items()})

    @classmethod
    def load(cls, path: str | Path) -> "HouseStyle":
        path = Path(path)
        name, data = printable_name(path), file_bytes(path)
        if len(data) > _LARGEST_FILE:
            raise KanameError("file_too_large_for_style", name=name)
        try:
            table = tomllib.loads(decode(data, name) if data else "")
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise KanameError("bad_style_file", name=name, cause=error) from error
        return cls.of({"name": printable_name(Path(path.stem)), **table}, name)

    def as_table(self) -> dict[str, Any]:
        table = {each.name: getattr(self, each.name) for each in fields(self)}
        lengths = {each.name: {k: v for k, v in each._asdict().items() if v and k != "name"} for each in self.lengths}
        return table | {"never_cut": list(self.never_cut), "replacements": dict(self.replacements), "lengths": lengths}

    def save(self, path: str | Path) -> None:
        table = self.as_table()
        lines = [f"{key} = {_toml(value)}" for key, value in table.items() if not isinstance(value, dict)]
        for key in ("replacements", "lengths"):
            lines += "", f"[{key}]", *(f"{_toml(name)} = {_toml(value)}" for name, value in table[key].items())
        write_file(Path(path), "\n".join([*lines, ""]).encode())


def _toml(value: object) -> str:
    """JSON's strings, numbers and lists are TOML's too."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "")


class _Checker:
    def __init__(self, source: str) -> None:
        self._source = source

    def _require(self, holds: object, key: str, expected: str) -> None:
        if not holds:
            raise KanameError("bad_style_key", name=self._source, key=key, expected=expected)

    def _known(self, key: str, known: list[str], within: str = "") -> None:
        if key not in known:
            raise KanameError("unknown_style_key", name=self._source, key=within + key, known=", ".join(known))

    def _number(self, key: str, value: object, low: int, high: int) -> None:
        self._require(type(value) is int and low <= value <= high, key, f"a whole number from {low} to {high:,}")

    def _preset(self, name: str, value: Any) -> Preset:
        key = f"lengths.{name}"
        table = value if isinstance(value, dict) else {"length": value}
        for each in table:
            self._known(each, list(Preset._fields[1:]), f"{key}.")
        self._number(f"{key}.length", table.get("length"), 1, 1_000_000)
        self._number(f"{key}.line_length", table.get("line_length", 2), 2, 200)
        table = {"unit": "lines" if "line_length" in table else "characters", **table}
        self._require(table["unit"] in UNITS, f"{key}.unit", "one of " + ", ".join(UNITS))
        return Preset(name, **table)

    def value(self, key: str, value: Any) -> Any:
        def is_words(words: object) -> bool:
            return isinstance(words, str) and bool(words.strip()) and words.replace("\u3000", " ").isprintable()

        self._known(key, [each.name for each in fields(HouseStyle)])
        match key:
            case "name":
                self._require(isinstance(value, str), key, "text in quotation marks")
            case "noun_endings" | "written_indent":
                self._require(isinstance(value, bool), key, "true or false")
            case "indent":
                self._number(key, value, 0, 8)
            case "never_cut":
                self._require(
                    isinstance(value, list) and all(map(is_words, value)), key, 'a list like ["容疑者", "約"]'
                )
                return tuple(value)
            case "replacements":
                self._require(isinstance(value, dict), key, "a table")
                for word, replacement in value.items():
                    self._require(is_words(word) and is_words(replacement), f"{key}.{word}", "text in quotation marks")
                return tuple(value.items())
            case "lengths":
                self._require(isinstance(value, dict), key, "a table")
                return tuple(self._preset(name, each) for name, each in value.items())
            case _:
                self._require(value in CHOICES[key], key, "one of " + ", ".join(CHOICES[key]))
        return value
