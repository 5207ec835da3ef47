"""Which sentences are one report, and which only share their words."""

import datetime

import pytest
from support import summary_of

from kaname.core import Document, Exclude, Pin, Release, SwitchOff, steering

CAPTURE = "Belmark's coast guard seized 15 Ostland sailors in the Gulf of Lorn."
PHASE = "保健機関は新型インフルエンザの警戒水準をフェーズ6に引き上げた。"
TOLL = "The landslide in Orsa killed 11 people and injured 40."


def dated(text, day):
    return Document(text, date=datetime.date(2031, 4, day))


def first_alone(*articles):
    return summary_of(*articles, length=1, unit="sentences", decisions=[Pin(articles[0].id, 0, 1)])


@pytest.mark.parametrize(
    ("text", "other", "day", "is_reported", "can_swap"),
    [
        (CAPTURE, "Fifteen Ostland sailors were seized by Belmark's coast guard in the Gulf of Lorn.", 10, True, True),
        (CAPTURE, "Belmark's coast guard released 15 Ostland sailors in the Gulf of Lorn.", 20, False, False),
        (
            CAPTURE,
            "Belmark freed the 15 Ostland sailors, whom its coast guard seized in the Gulf of Lorn.",
            20,
            True,
            False,
        ),
        (CAPTURE, "Belmark's coast guard will seize 15 Ostland sailors in the Gulf of Lorn.", 10, False, False),
        (CAPTURE, "Belmark's coast guard did not seize 15 Ostland sailors in the Gulf of Lorn.", 10, False, False),
        (CAPTURE, "Belmark's coast guard seized nine Ostland sailors in the Gulf of Lorn.", 10, False, False),
        (CAPTURE, "Belmark's coast guard seized Ostland sailors in the Gulf of Lorn.", 10, False, True),
        (f"On April 9 {CAPTURE}", CAPTURE, 2, False, False),
        (f"On April 2 {CAPTURE}", CAPTURE, 2, True, True),
        (TOLL, "The landslide in Orsa killed 40 people and injured 11.", 10, False, False),
        (PHASE, "保健機関は新型インフルエンザの警戒水準をフェーズ5に引き上げた。", 10, False, False),
        (PHASE, "保健機関は新型インフルエンザの警戒水準をフェーズ6に引き上げる方針だ。", 9, False, False),
        (PHASE, "新型インフルエンザについて、保健機関は警戒水準を最高のフェーズ６に引き上げた。", 11, True, True),
        ("大雨で2万7000人が避難した。", "大雨のため27000人が避難した。", 10, True, True),
    ],
)
def test_the_same_event_with_the_same_figures(text, other, day, is_reported, can_swap):
    summary = first_alone(dated(text, 10), dated(other, day))
    assert summary.reasons[0].also_in == (1,) * is_reported
    assert [each.text for each in steering.alternatives(summary, summary.sentences[0])] == [other] * can_swap


MAYOR = "The mayor of Dunford blamed the mill's owners for the fire that destroyed 12 houses."


@pytest.mark.parametrize(
    ("text", "other", "stays_out"),
    [
        (MAYOR, MAYOR, True),
        (MAYOR, f"DUNFORD (Reuters) - {MAYOR}", True),
        (MAYOR, MAYOR.replace("blamed", "on Monday blamed").replace("houses", "homes"), True),
        (MAYOR, MAYOR.replace("12", "30"), False),
        (MAYOR, MAYOR.replace("blamed", "never blamed"), False),
        ("Pellam Dairy sued Norvale Foods in Ashby.", "Norvale Foods sued Pellam Dairy in Ashby.", False),
        (
            "市長は工場の安全管理に問題があったと批判した。",
            "市長は６日、工場の安全管理に問題があったと批判した。",
            True,
        ),
        (
            "市長は工場の安全管理に問題があったと批判した。",
            "市長は工場の安全管理に問題があったと厳しく批判した。",
            True,
        ),
    ],
)
@pytest.mark.parametrize("method", ["coverage", "activation", "events"])
def test_an_excluded_sentence_stays_out_in_every_version(text, other, stays_out, method):
    filler = "Rain is forecast for the coast." if text.isascii() else "沿岸部では雨が降った。"
    first, second = Document(text), Document(f"{other}\n{filler}")
    excluded = [Exclude(first.id, 0, 1)]

    def has_it(*decisions):
        summary = summary_of(first, second, method=method, decisions=decisions)
        return any(each.start == 0 for each in summary.sentences)

    assert has_it(*excluded) == has_it(*excluded, SwitchOff(first.id)) != stays_out
    assert has_it(*excluded, Release(first.id, 0, 1))
    assert has_it(*excluded, Release(second.id, 0, 1))
    assert has_it(Pin(second.id, 0, 1), *excluded)
