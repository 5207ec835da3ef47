"""From lines to paragraphs, across columns and pages, and past the notes and captions in between."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from operator import attrgetter
from statistics import median_low

from kaname.core.model.wrapping import FULL_STOP, NEW_ITEM, UNSPACED, breaks_midway, joint, unfinished
from kaname.core.readers.paragraphs import Kind, Paragraph, raised
from kaname.core.readers.pdf.characters import HYPHENS, Hyphenation
from kaname.core.readers.pdf.columns import Line

_NOTE = re.compile(r"([0-9]{1,2}(?![0-9])|[⁰¹²³⁴-⁹]+)[.)]?\s*|[*†‡※＊]|[(（]?注")
_WORDS = re.compile(r"[^\W\d]{3}")
_NOTE_MARK = re.compile(" ?([⁰¹²³⁴-⁹]+)")
_CAPTION = re.compile(r"(?:Figure|Fig\.|Table|Photo) ?\d+[:.] |(?:図|表|写真) ?\d+[:：. \u3000]")
_BULLET = re.compile("[\uf020-\uf0ff▪◦‣–] ?")
_NEIGHBOURS = 6
_LONGEST_INTERRUPTION = 60


def _is_alike(one: Line, other: Line) -> bool:
    # TeX sets Latin letters larger than the Japanese around them.
    if one.size == other.size:
        return True
    both = one.text + other.text
    is_mixed = UNSPACED.search(both) and re.search("[A-Za-z]", both)
    return abs(one.size - other.size) < (0.09 if is_mixed else 0.07) * one.size


def measure(lines: list[Line]) -> None:
    """Gives a page's lines their margins and their pitch."""
    steps = [
        (below.middle - above.middle) / above.size
        for above, below in pairwise(lines)
        if above.column is below.column and below.middle > above.middle and _is_alike(above, below)
    ]
    # The lower steps, since a page of short paragraphs has more gaps between them than within.
    pitch = median_low(sorted(steps)[: len(steps) // 2 + 1]) if steps else 1.2
    for _, group in groupby(lines, attrgetter("column")):
        column = list(group)
        starts, ends = [line.start for line in column], [line.end for line in column]
        for number, line in enumerate(column):
            near = slice(max(0, number - _NEIGHBOURS), number + _NEIGHBOURS + 1)
            line.left, line.right, line.pitch = min(starts[near]), max(ends[near]), pitch


def _is_full(line: Line, following: Line, slack: float) -> bool:
    """Whether the next word would have had no room on the line."""
    if line.right - line.end < line.size:
        word = line.size
    elif UNSPACED.match(following.text):
        word = 1.2 * line.size
    else:
        letters = len(following.text.partition(" ")[0]) + 1
        word = min(letters * (following.end - following.start) / len(following.text), 12 * line.size)
    width = line.right - line.left
    return width > 6 * line.size and line.right - line.end < word + slack * width


@dataclass
class _Run:
    """The lines of a paragraph."""

    lines: list[Line]
    # Lines that are joined on for no better reason than that the one before is long.
    doubtful: set[int] = field(default_factory=set)

    def takes(self, line: Line) -> bool:
        last = self.lines[-1]
        if not _is_alike(last, line) or last.is_row or line.is_row or line.text[0] == "\u3000":
            return False
        is_below = line.column is last.column and line.middle > last.middle
        step = (line.middle - last.middle) / last.size
        is_open, is_lower_case = unfinished(last.text.rstrip("⁰¹²³⁴⁵⁶⁷⁸⁹")), line.text[0].islower()
        # A line with ruby is set further down.
        room_for_ruby = 0.6 * (is_open and not line.text.isascii() and _is_full(last, line, 0))
        is_apart = is_below and step > 1.2 * line.pitch + 0.05 + room_for_ruby
        if is_apart and not (is_open and is_lower_case and len(last.text) > 30):
            return False
        if last.text[-1] in HYPHENS and last.text[-2:-1].isalpha() and line.text[0].isalnum():
            return True
        if is_open and is_lower_case and len(last.text) > 25 and line.text[1:2] not in ".)":
            return True
        is_item = NEW_ITEM.match(line.text) or _BULLET.match(line.text)
        if is_item and (not is_open or line.text[0] in "•●■◆▪\uf0b7" or not _is_full(last, line, 0) or self._is_item()):
            return False
        if (last.is_bold != line.is_bold and not is_lower_case) or (not is_below and _CAPTION.match(line.text)):
            return False
        indent = (line.start - (last.start if is_below else line.left)) / line.size
        if not is_open:
            is_subhead = unfinished(line.text) and line.right - line.end > 0.25 * (line.right - line.left)
            return _is_full(last, line, 0) and (indent < 0.5 or self._is_item()) and not is_subhead
        if is_lower_case and _is_full(last, line, 0.1):
            return True
        if not is_lower_case and breaks_midway(last.text, line.text):
            return True
        self.doubtful.add(len(self.lines))
        if last.text.isascii() and last.is_bold and abs(line.start + line.end - last.start - last.end) < last.size:
            return is_below
        return _is_full(last, line, 0.2 if len(self.lines) > 1 else 0.04 if UNSPACED.match(line.text) else 0.1)

    def _is_item(self) -> bool:
        return bool(NEW_ITEM.match(self.lines[0].text) or _BULLET.match(self.lines[0].text))

    def is_cut_off(self) -> bool:
        last = self.lines[-1]
        is_long = last.end - last.start > max(0.75 * (last.right - last.left), 8 * last.size)
        return is_long and unfinished(last.text) and not last.is_row and not _CAPTION.match(self.lines[0].text)

    def paragraphs(self, hyphenation: Hyphenation, body_size: float) -> Iterator[Paragraph]:
        first = self.lines[0]
        # Even lines that never reach a full stop are a list or a verse.
        is_list = first.size < 1.1 * body_size and not first.is_bold and not self._is_item()
        is_list = is_list and not any(FULL_STOP.search(line.text) for line in self.lines)
        # Small words that make no sentence are a diagram's labels.
        is_label = is_list and first.size < 0.85 * body_size
        kind = Kind.ROW if first.is_row else Kind.CAPTION if is_label else Kind.BODY
        pieces = [first.text]
        for number, line in enumerate(self.lines[1:], 1):
            if is_list and number in self.doubtful:
                yield Paragraph("".join(pieces), kind, first.size, is_bold=first.is_bold)
                pieces = []
            elif pieces[-1][-1] in HYPHENS and pieces[-1][-2:-1].isalpha():
                pieces[-1] = pieces[-1][:-1] + hyphenation.joint(pieces[-1], line.text)
            else:
                pieces.append(joint(pieces[-1], line.text))
            pieces.append(line.text)
        yield Paragraph("".join(pieces), kind, first.size, is_bold=first.is_bold and self.lines[-1].is_bold)


def _runs(lines: Sequence[Line], body_size: float) -> list[_Run]:
    runs: list[_Run] = []
    # A paragraph that broke off in mid-sentence, and the lines seen since.
    waiting: _Run | None = None
    waited = 0
    current: _Run | None = None
    for line in lines:
        waited += 1
        is_body = abs(line.size - body_size) < 0.07 * body_size
        if current and current.takes(line):
            current.lines.append(line)
            continue
        if (
            current
            and not waiting
            and abs(current.lines[0].size - body_size) < 0.07 * body_size
            and current.is_cut_off()
        ):
            waiting, waited = current, 0
        is_text = is_body and not line.is_row and not _CAPTION.match(line.text)
        if waiting and waiting is not current and is_text and _resumes(waiting, line):
            current, waiting = waiting, None
            current.lines.append(line)
            continue
        is_prose = is_text and line.end - line.start > 0.75 * (line.right - line.left)
        if (
            is_prose
            or waited > _LONGEST_INTERRUPTION
            or (line.size > 1.1 * body_size and waited == 0 and _is_under(line, waiting))
        ):
            waiting = None
        runs.append(current := _Run([line]))
    return runs


def _is_under(line: Line, run: _Run | None) -> bool:
    return run is not None and line.column is run.lines[-1].column


def _resumes(run: _Run, line: Line) -> bool:
    if line.text[0].islower():
        return len(line.text) > 20 or not unfinished(line.text)
    is_prose = line.end - line.start > 0.75 * (line.right - line.left) or not unfinished(line.text)
    is_flush = line.start - line.left < 0.5 * line.size
    return is_prose and is_flush and len(run.lines) > 1 and not _is_under(line, run) and run.takes(line)


def take_footnotes(lines: list[Line], body_size: float) -> list[Line]:
    """Removes from a page the small lines that end a column and start with a mark, and the marks that cite them."""
    notes: list[Line] = []
    for _, group in groupby(lines, attrgetter("column")):
        column = list(group)
        first = len(column)
        while first and column[first - 1].size < 0.93 * body_size:
            first -= 1
        marked = [n for n in range(first, len(column)) if _NOTE.match(column[n].text) and _WORDS.search(column[n].text)]
        if marked and (first or column[0] is not lines[0]) and not column[marked[0]].is_row:
            notes += column[marked[0] :]
    if not notes:
        return notes
    taken = set(map(id, notes))
    lines[:] = [line for line in lines if id(line) not in taken]
    cited = {mark for line in lines for mark in _NOTE_MARK.findall(line.text)}
    marks = set()
    for note in notes:
        found = _NOTE.match(note.text)
        if found and found[1] and raised(found[1]) in cited and note.text[found.end() :]:
            marks.add(raised(found[1]))
            # The space starts a paragraph, as an indent does.
            note.text = "\u3000" + note.text[found.end() :]
    for line in lines if marks else ():
        line.text = _NOTE_MARK.sub(lambda mark: "" if mark[1] in marks else mark[0], line.text) or line.text
    return notes


def paragraphs_of(lines: Sequence[Line], hyphenation: Hyphenation, body_size: float) -> list[Paragraph]:
    found = (paragraph for run in _runs(lines, body_size) for paragraph in run.paragraphs(hyphenation, body_size))
    return [each._replace(text=each.text[1:]) if each.text[0] == "\u3000" else each for each in found]
