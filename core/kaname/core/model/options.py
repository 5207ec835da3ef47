"""Every option, declared once for the function, the command line and the parameter panel."""

import numbers
import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Literal, TypeVar

from kaname.core.base.files import printable_name
from kaname.core.base.messages import KanameError
from kaname.core.model.house_style import UNITS, HouseStyle

_Value = TypeVar("_Value")

METHODS = ("coverage", "activation", "events")
DEFAULT_LENGTHS = {"characters": 400, "words": 200, "sentences": 5, "percent": 20, "lines": 30}


@dataclass(frozen=True)
class Option:
    kind: type
    label: str
    help: str
    # "summary" options come first in a panel. "composition" ones can change without ranking again.
    group: Literal["summary", "method", "composition"]
    range: tuple[float, float] | None = None
    choices: tuple[str, ...] = ()
    methods: tuple[str, ...] = METHODS
    name: str = ""
    default: object = None

    @property
    def expected(self) -> str:
        if self.choices:
            return "one of " + ", ".join(self.choices)
        if self.range:
            low, high = self.range
            return f"{'a whole number' if self.kind is int else 'a number'} from {low:,} to {high:,}"
        return {bool: "True or False", Path: "a file's path", HouseStyle: "a style file's path"}.get(self.kind, "text")

    def checked(self, value: Any) -> object:
        if value is None:
            return self.default
        if self.kind is HouseStyle and isinstance(value, HouseStyle | str | Path):
            return HouseStyle.of(value.as_table()) if isinstance(value, HouseStyle) else HouseStyle.load(value)
        if self.range:
            is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
            valid = is_number and self.range[0] <= value <= self.range[1] and self.kind(value) == value
        elif self.choices:
            valid = isinstance(value, str) and value.lower() in self.choices
            value = value.lower() if valid else value
        else:
            valid = isinstance(value, str | os.PathLike if self.kind is Path else self.kind)
        if not valid:
            raise KanameError("bad_option", option=self.name, expected=self.expected, found=repr(value))
        return self.kind(value)


def _declare(default: _Value, option: Option) -> _Value:
    return field(default=default, metadata={"option": option})


_ACTIVATION = ("activation",)
_EVENTS = ("events",)


@dataclass(frozen=True)
class Options:
    length: int | None = _declare(
        None,
        Option(
            int,
            "Length",
            "The summary's greatest length. By default 200 words, or 400 characters with any Japanese.",
            "summary",
            range=(1, 1_000_000_000),
        ),
    )
    unit: str | None = _declare(
        None,
        Option(
            str,
            "Unit",
            "What the length counts. Line breaks are not counted; percent is of the articles' characters.",
            "summary",
            choices=UNITS,
        ),
    )
    line_length: int = _declare(
        12,
        Option(int, "Characters a line", "For a length in lines: the width of the column.", "summary", range=(2, 200)),
    )
    preset: str | None = _declare(
        None, Option(str, "Preset", "The name of one of the house style's lengths, in place of a number.", "summary")
    )
    query: str | None = _declare(None, Option(str, "Focus", "A subject to lean the summary toward.", "summary"))
    method: str = _declare("coverage", Option(str, "Method", "How sentences are chosen.", "summary", choices=METHODS))
    form: str = _declare(
        "paragraphs",
        Option(
            str,
            "Form",
            "Running text, a list of points, or a dated line for each development.",
            "summary",
            choices=("paragraphs", "bullets", "timeline"),
        ),
    )
    order: str = _declare(
        "date",
        Option(
            str,
            "Order",
            "Tell the story by date, or open with the newest development and let the background follow.",
            "summary",
            choices=("date", "latest"),
        ),
    )
    style: HouseStyle = _declare(
        HouseStyle(), Option(HouseStyle, "House style", "A house style file (TOML).", "summary")
    )
    attenuation: float = _declare(
        0.5,
        Option(
            float,
            "Attenuation γ",
            "How much of their similarity two words keep for each step between them in the thesaurus. "
            "At 0 only the same word counts.",
            "method",
            range=(0, 1),
            methods=_ACTIVATION,
        ),
    )
    path_limit: int = _declare(
        4,
        Option(
            int,
            "Path limit",
            "Words this many steps apart in the thesaurus, or more, are unrelated.",
            "method",
            range=(1, 5),
            methods=_ACTIVATION,
        ),
    )
    injection: float = _declare(
        0.15,
        Option(
            float,
            "Injection α",
            "The fresh activation that enters the network at each step.",
            "method",
            range=(0.01, 1),
            methods=_ACTIVATION,
        ),
    )
    choose_senses: bool = _declare(
        True,
        Option(
            bool,
            "Choose senses by context",
            "Give each noun the sense that best fits its article, rather than its most common one.",
            "method",
            methods=_ACTIVATION,
        ),
    )
    headline_filter: bool = _declare(
        True,
        Option(
            bool,
            "Filter by headline",
            "Rank only the sentences that are related to their article's headline; the rest come last.",
            "method",
            methods=_ACTIVATION,
        ),
    )
    term_selection: str = _declare(
        "ocat",
        Option(
            str,
            "Terms",
            "Which terms pick sentences: all terms of one cluster (ocat), one term of all clusters (otac), "
            "or the terms of highest PageRank.",
            "method",
            choices=("ocat", "otac", "pagerank"),
            methods=_EVENTS,
        ),
    )
    term_scope: str = _declare(
        "global",
        Option(
            str,
            "Term score",
            "A term's share of the links of all clusters (global), or of its own (local).",
            "method",
            choices=("global", "local"),
            methods=_EVENTS,
        ),
    )
    sentence_score: str = _declare(
        "sum",
        Option(
            str,
            "Sentence score",
            "The sum of its terms' scores, or the highest of them.",
            "method",
            choices=("sum", "max"),
            methods=_EVENTS,
        ),
    )
    min_points: int = _declare(
        3,
        Option(
            int,
            "MinPts",
            "A cluster grows from a term if it and the terms that it links to are this many.",
            "method",
            range=(1, 50),
            methods=_EVENTS,
        ),
    )
    verb_relations: Path | None = _declare(
        None,
        Option(
            Path,
            "Verb relations",
            "A VerbOcean file, whose stronger-than lines link the terms in place of WordNet.",
            "method",
            methods=_EVENTS,
        ),
    )
    cut_repetitions: bool = _declare(
        True,
        Option(
            bool,
            "Cut repeated clauses",
            "Remove a clause, or pass over a sentence, that the summary has already.",
            "composition",
        ),
    )
    echo_overlap: float = _declare(
        0.8,
        Option(
            float,
            "Echo overlap",
            "A sentence with this share of its nouns in a chosen one, and no new figure, waits until last.",
            "composition",
            range=(0.1, 1),
        ),
    )
    cut_quotations: bool = _declare(
        True,
        Option(
            bool,
            "Cut quotations",
            "Remove a quotation when the sentence goes on to sum up the speaker's stance.",
            "composition",
        ),
    )
    shorten: bool = _declare(
        True,
        Option(
            bool,
            "Shorten sentences",
            "Remove datelines and opening connectives, and asides and appositions where the room is better used.",
            "composition",
            methods=("coverage",),
        ),
    )
    update: bool = _declare(
        True,
        Option(
            bool,
            "Bring up to date",
            "Cut clauses that a later article overtook, give dates in full, and put older news into the past.",
            "composition",
            methods=("coverage",),
        ),
    )
    tighten: bool | None = _declare(
        None,
        Option(
            bool,
            "Tighten",
            "Give names, lead-ins, dates and credits once, as a desk editor would. By default only with coverage.",
            "composition",
        ),
    )
    keep_context: bool = _declare(
        True,
        Option(
            bool,
            "Keep context",
            "Take a sentence that points back (“However”, “He”, その場合) only with the one before it.",
            "composition",
        ),
    )
    subtopic_distance: float = _declare(
        0.4,
        Option(
            float,
            "Sub-topic distance",
            "Articles nearer than this cosine distance belong to one sub-topic, and are told together.",
            "composition",
            range=(0, 1),
        ),
    )

    @classmethod
    def of(cls, values: Mapping[str, object]) -> "Options":
        """Check what a user gave. None stands for the default."""
        for name in values:
            if name not in OPTIONS:
                raise KanameError("unknown_option", option=name, known=", ".join(OPTIONS))
        checked: dict[str, Any] = {name: OPTIONS[name].checked(value) for name, value in values.items()}
        return cls(**checked)

    def values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in OPTIONS}

    def as_record(self) -> dict[str, Any]:
        """For a report, which names a file without its folder."""
        relations = self.verb_relations and printable_name(self.verb_relations)
        return self.values() | {"style": self.style.as_table(), "verb_relations": relations}

    def with_preset(self) -> "Options":
        """These options with the preset's length spelled out. A length that is given as well comes first."""
        if self.preset is None:
            return self
        presets = {each.name: each for each in self.style.lengths}
        if self.preset not in presets:
            raise KanameError("unknown_preset", preset=self.preset, known=", ".join(presets) or "-")
        _, length, unit, line_length = presets[self.preset]
        spelled = replace(self, length=length, unit=unit, line_length=line_length or self.line_length, preset=None)
        return replace(self, preset=None) if self.length else spelled

    def for_ranking(self) -> "Options":
        """These options less the ones that a ranking does not depend on."""
        ranked = (name for name, option in OPTIONS.items() if option.group == "method")
        return Options(query=self.query, method=self.method, **{name: getattr(self, name) for name in ranked})


OPTIONS: Mapping[str, Option] = {
    each.name: replace(each.metadata["option"], name=each.name, default=each.default) for each in fields(Options)
}
