"""Every option, declared once for the function, the command line and the parameter panel."""

import numbers
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, TypeVar

from kaname.core.messages import KanameError

_Value = TypeVar("_Value")

METHODS = ("activation",)
DEFAULT_LENGTHS = {"characters": 400, "words": 200, "sentences": 5, "percent": 20}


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
        return "True or False" if self.kind is bool else "text"

    def checked(self, value: Any) -> object:
        if value is None:
            return self.default
        if self.range:
            is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
            valid = is_number and self.range[0] <= value <= self.range[1] and self.kind(value) == value
        else:
            valid = isinstance(value, self.kind) and (not self.choices or value in self.choices)
        if not valid:
            raise KanameError("bad_option", option=self.name, expected=self.expected, found=repr(value))
        return self.kind(value)


def _declare(default: _Value, option: Option) -> _Value:
    return field(default=default, metadata={"option": option})


_ACTIVATION = ("activation",)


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
            choices=tuple(DEFAULT_LENGTHS),
        ),
    )
    query: str | None = _declare(None, Option(str, "Focus", "A subject to lean the summary toward.", "summary"))
    method: str = _declare("activation", Option(str, "Method", "How sentences are ranked.", "summary", choices=METHODS))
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
        0.7,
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

    def for_ranking(self) -> "Options":
        """These options less the ones that a ranking does not depend on."""
        ranked = (name for name, option in OPTIONS.items() if option.group == "method")
        return Options(query=self.query, method=self.method, **{name: getattr(self, name) for name in ranked})


OPTIONS: Mapping[str, Option] = {
    each.name: replace(each.metadata["option"], name=each.name, default=each.default) for each in fields(Options)
}
