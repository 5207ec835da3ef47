"""A digest along time: a bar for each story, from its first article to its last."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class StoryOutline(NamedTuple):
    headline: str
    # One for each article.
    dates: Sequence[datetime.date | None]
    is_new: bool = False
    is_dropped: bool = False


class Bar(NamedTuple):
    story: StoryOutline
    # Its articles' days, in order and each once.
    days: tuple[datetime.date, ...]


@dataclass(frozen=True)
class DigestScene:
    # In the digest's order.
    bars: tuple[Bar, ...] = ()
    # The first day and the last, if any article has a date.
    span: tuple[datetime.date, datetime.date] | None = None

    def share(self, day: datetime.date) -> float:
        """How far along the axis the day is, from 0 to 1."""
        days = (self.span[1] - self.span[0]).days if self.span else 0
        return (day - self.span[0]).days / days if self.span and days else 0.5


def digest_scene(stories: Iterable[StoryOutline]) -> DigestScene:
    bars = tuple(Bar(story, tuple(sorted(set(filter(None, story.dates))))) for story in stories)
    ends = [day for bar in bars for day in bar.days[:1] + bar.days[-1:]]
    return DigestScene(bars, (min(ends), max(ends)) if ends else None)
