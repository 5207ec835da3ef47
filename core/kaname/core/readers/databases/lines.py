"""An export as lines, with an empty one between paragraphs: formats differ in which of the two a label gets."""

import datetime
import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from kaname.core.model.cleaning import clean_lines
from kaname.core.readers.dates import find_date
from kaname.core.readers.paragraphs import Paragraph

# The services write dates in the language of the paper, or of the user's settings.
_FOREIGN_MONTHS = {
    name: month
    for month, names in {
        "January": "januar jänner janvier enero gennaio januari janeiro",
        "February": "februar février febrero febbraio februari fevereiro",
        "March": "märz mars marzo maart março",
        "April": "avril abril aprile",
        "May": "mai mayo maggio mei maio",
        "June": "juni juin junio giugno junho",
        "July": "juli juillet julio luglio julho",
        "August": "août agosto augustus",
        "September": "septembre septiembre settembre setembro",
        "October": "oktober octobre octubre ottobre outubro",
        "November": "novembre noviembre novembro",
        "December": "dezember décembre diciembre dicembre dezembro",
    }.items()
    for name in names.split()
}


def lines_of(paragraphs: Iterable[Paragraph]) -> list[Paragraph]:
    return [each._replace(text=line) for each in paragraphs for line in (*clean_lines(each.text), "")]


def paragraphs_of(lines: Iterable[Paragraph]) -> list[Paragraph]:
    groups = (list(group) for is_filled, group in groupby(lines, lambda line: bool(line.text)) if is_filled)
    return [group[0]._replace(text="\n".join(line.text for line in group)) for group in groups]


def between(lines: Sequence[Paragraph], divider: re.Pattern[str]) -> list[list[Paragraph]]:
    parts: list[list[Paragraph]] = [[]]
    for line in lines:
        if divider.fullmatch(line.text.strip()):
            parts.append([])
        else:
            parts[-1].append(line)
    return parts


def on_one_line(text: str) -> str:
    return " ".join(line.strip() for line in text.split("\n"))


def date_in(line: str) -> datetime.date | None:
    line = re.sub(r"(?<=\d)(?:\.|er)(?= )|\bde ", "", line[:100])
    found = find_date(re.sub(r"[^\W\d]+", lambda word: _FOREIGN_MONTHS.get(word[0].lower(), word[0]), line))
    return found.date if found else None
