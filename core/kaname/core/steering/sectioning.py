"""An article's sections, and switching one off."""

from collections.abc import Iterable
from typing import NamedTuple

from kaname.core.model.decisions import Decision, Place, SectionOff, SectionOn, sections_off
from kaname.core.model.document import Document


class Section(NamedTuple):
    # Its crosshead. Empty for what comes before the first.
    title: str
    # How deep it is, from 1.
    level: int
    # From its crosshead to the next that is no deeper, and so with its subsections.
    place: Place
    is_off: bool


def sections(document: Document, decisions: Iterable[Decision] = ()) -> list[Section]:
    """In order. An article with no crosshead has none."""
    text, crossheads = document.text, [each for each in document.blocks if each.kind == "crosshead"]
    off = [each.span for each in sections_off(decisions) if each.document == document.id]

    def section(title: str, level: int, start: int, following: int) -> Section:
        place = Place(document.id, start, start + len(text[start:following].rstrip()))
        return Section(title, level, place, any(each.holds(place.span) for each in off))

    found = [section("", 1, 0, crossheads[0].start)] if crossheads and text[: crossheads[0].start].strip() else []
    for number, crosshead in enumerate(crossheads):
        later = (crossheads[each] for each in range(number + 1, len(crossheads)))
        following = next((each.start for each in later if each.level <= crosshead.level), len(text))
        found.append(section(crosshead.span.of(text), crosshead.level, crosshead.start, following))
    return found


def switch_section(section: Section, is_on: bool) -> list[Decision]:
    """Its subsections go with it. A summary that the editor has not touched is chosen again."""
    return [(SectionOn if is_on else SectionOff)(*section.place)]
