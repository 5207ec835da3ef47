"""How much a story weighs with an editor."""

from collections.abc import Sequence
from math import log2, log10
from statistics import fmean
from typing import NamedTuple

from kaname.core.analysis.analysis import Analysis
from kaname.core.model.document import Document

# A story that is reported twice as often, or by twice the outlets, gains these. Ten times the dead gain the third.
_REPORTS, _OUTLETS, _DEAD = 0.7, 0.7, 0.8
# A desk gives more room to more news: what twice the usual words gain, which is the most. And what an outcome gains.
_LENGTH, _USUAL_WORDS, _OUTCOME = 0.4, 300, 0.4
# What the oldest story of a pile loses, if that is at least this many days behind the newest.
_AGE, _WEEK = 0.25, 7


class NewsValue(NamedTuple):
    """What an article's headline, lead and length say of its event."""

    stature: int
    dead: float
    words: int
    is_an_outcome: bool


def lead_of(analysis: Analysis) -> str:
    return analysis.sentences[analysis.structure.first].of(analysis.text)


def news_value(document: Document, analysis: Analysis) -> NewsValue:
    language, texts = analysis.language, (document.headline or "", lead_of(analysis))
    figures = (each for text in texts if language.toll_cues(text) for each in language.figures(text))
    dead = max((each.value for each in figures if each.kind == "dead"), default=0)
    is_an_outcome = analysis.once(Analysis.parse, analysis.structure.first).tells_an_outcome
    return NewsValue(language.stature(texts[0] or texts[1]), dead, len(analysis.words), is_an_outcome)


def weight(values: Sequence[NewsValue], outlets: int, days_behind: int, days_in_all: int) -> float:
    """stature + 0.8 log10(1 + dead) + 0.7 log2(reports × outlets) + 0.4 (length + outcome) − 0.25 × its age.

    The stature is halfway between the articles' greatest and their mean, so that a side story counts for less.
    """
    statures, length = [each.stature for each in values], max(each.words for each in values) / _USUAL_WORDS
    return (
        (max(statures) + fmean(statures)) / 2
        + _DEAD * log10(1 + max(each.dead for each in values))
        + _REPORTS * log2(len(values))
        + _OUTLETS * log2(outlets)
        + _LENGTH * log2(min(max(length, 0.5), 2))
        + _OUTCOME * any(each.is_an_outcome for each in values)
        - _AGE * days_behind / max(days_in_all, _WEEK)
    )
