"""A report or a copy as every format sees it: a row of paragraphs, each a row of marked stretches of text."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from kaname.core.exporters.characters import legible
from kaname.core.model.edits import Edit, pieces
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.summary import Summary

# Kaname's edits are "cut" and "added", and the editor's are "own_cut" and "own".
Mark = Literal["plain", "strong", "quiet", "cut", "own_cut", "added", "own"]
# A "detail" and a "quote" belong to the "item" before them. A "figure" is the graph, and its text the caption.
ReportStyle = Literal["title", "note", "heading", "summary", "notice", "item", "detail", "quote", "option", "figure"]
# A "story" is one headline of several. "contents" heads each "entry", and "sources" each "source".
CopyStyle = Literal["headline", "date", "contents", "entry", "story", "body", "bullet", "dated", "sources", "source"]
Style = ReportStyle | CopyStyle

CUTS: tuple[Mark, ...] = ("cut", "own_cut")
ADDITIONS: tuple[Mark, ...] = ("added", "own")

# Each mark has its own line as well as its own colour, for a page that is printed in grey.
INK, ACCENT, RULE, PAPER = "#1d2430", "#1b4f91", "#d3d9e2", "#f3f6fa"
WARNING, WARNING_PAPER = "#c98a00", "#fff6dd"
COLOURS: dict[Mark, str] = {
    "plain": INK,
    "strong": INK,
    "quiet": "#5b6573",
    "cut": "#b3261e",
    "own_cut": "#1557c0",
    "added": "#1c7a3d",
    "own": "#1557c0",
}


class Run(NamedTuple):
    text: str
    mark: Mark = "plain"


class Block(NamedTuple):
    style: Style
    runs: tuple[Run, ...]
    # A number, an option's name, a bullet's mark or a timeline's date.
    label: str = ""

    @classmethod
    def of(cls, style: Style, *parts: str | Run, label: str = "") -> "Block":
        runs = (part if isinstance(part, Run) else Run(part) for part in parts)
        return cls(style, tuple(Run(legible(run.text), run.mark) for run in runs if run.text), legible(label))

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


def marked(summary: Summary, sentence: SummarySentence) -> Iterator[Run]:
    """Without the cuts this is the summary's sentence, and without the additions the source's."""
    source = summary.documents[sentence.document].text
    for piece in pieces(sentence.span, sentence.edits):
        if isinstance(piece, Edit):
            is_own = piece.reason == "editor"
            yield Run(piece.span.of(source), "own_cut" if is_own else "cut")
            yield Run(piece.replacement, "own" if is_own else "added")
        else:
            yield Run(piece.of(source))


def accepted(runs: Iterable[Run]) -> Run:
    return Run("".join(run.text for run in runs if run.mark not in CUTS))
