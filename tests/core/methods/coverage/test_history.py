import datetime

import pytest

from kaname.core import Document, summarize
from kaname.core.analysis.overtaking import overtaken
from kaname.core.analysis.story import Story
from kaname.core.composition.budget import Budget
from kaname.core.methods.coverage.cohesion import leanings
from kaname.core.methods.coverage.history import chance_of_digressing, stands_as_history
from kaname.core.methods.coverage.rigour import Rigour
from kaname.core.model.options import Options

NEWEST = "Halden Steel discussed the future of its Sarn mill with the union on Monday."


def story_of(*texts, days=(9, 14), headline=None):
    return Story([Document(text, headline, datetime.date(2031, 4, day)) for text, day in zip(texts, days, strict=True)])


@pytest.mark.parametrize(
    ("older", "stands"),
    [
        ("The union rejected an offer from Halden Steel on April 8.", True),
        ("The union rejected an offer from Halden Steel yesterday.", True),
        ("The union rejected an offer from Halden Steel.", True),
        ("A bakery opened.", False),
        ("The union will meet Halden Steel on April 10.", False),
        ("労組は8日、北斗製鉄の提案を拒否した。", True),
        ("台風は8日午後3時現在、青葉市に上陸した。", True),
        ("台風は8日午後3時現在、青葉市の南にあって、北へ進んでいる。", False),
    ],
)
def test_an_older_lead_stands_if_it_is_over_and_says_when_or_may_be_the_main_event(older, stands):
    assert stands_as_history(story_of(older, NEWEST), 0) == stands


def test_an_older_step_digresses_and_an_outcome_does_not():
    step, outcome = "The union met Halden Steel on April 8.", "The chairman of Halden Steel resigned on April 8."
    first = "The union rejected an offer from Halden Steel on April 1."
    assert chance_of_digressing(story_of(first, outcome, NEWEST, days=(2, 9, 14)), 1) == 0
    assert chance_of_digressing(story_of(first, step, NEWEST, days=(2, 9, 14)), 1) == 0.04
    assert chance_of_digressing(story_of(first, step, NEWEST, days=(2, 9, 9)), 1) == 0


def test_how_the_story_began_is_no_digression():
    assert chance_of_digressing(story_of("The union met Halden Steel on April 8.", NEWEST), 0) == 0


def test_a_brief_summary_leaves_room_sooner_than_fill_it_with_an_undated_older_report():
    older = "The union rejected an offer from Halden Steel for the Sarn mill. " + " ".join(
        f"Workers in the {shop} shop at the Sarn mill voted against it by a wide margin."
        for shop in "rolling casting welding packing machine pattern paint tool".split()
    )
    documents = story_of(older, NEWEST).documents
    assert {each.document for each in summarize(documents, 40).sentences} == {1}
    assert {each.document for each in summarize(documents, 200).sentences} == {0, 1}


def test_rigour_falls_beyond_the_default_length_and_for_articles_that_open_with_a_mood():
    def degree(text, length):
        story = story_of(text, days=(9,), headline="Halden Steel shuts mill")
        return Rigour.of(story, Budget.of(story, Options(length=length, unit="words"))).degree

    hard, soft = "Halden Steel shut its mill today.", "The whistle blew for the last time."
    assert (degree(hard, 50), degree(hard, 200), degree(soft, 200)) == (1, 1, 0.08)
    assert degree(hard, 250) == pytest.approx(0.8**14)


def test_a_sentence_with_no_word_of_the_lead_leans_hard_on_the_one_before():
    story = story_of(
        "Halden Steel shut its Sarn mill today. A band played at the gate. Few stayed to listen. The Sarn mill was built in 1921.",
        days=(9,),
    )
    assert dict(leanings(story, 2, 1, 1, 1)) == pytest.approx({0: 0.2, 1: 0.52})
    assert dict(leanings(story, 3, 1, 1, 1)) == pytest.approx({0: 0.2, 2: 0.02})
    assert dict(leanings(story, 0, 1, 1, 1)) == {}


def test_a_sentence_leans_on_the_one_that_brings_in_its_name():
    story = story_of(
        "Halden Steel shut its Sarn mill today. Jon Quill led a march. Rain fell. The Sarn mill was sound, Quill said.",
        days=(9,),
    )
    assert [each for pair in leanings(story, 3, 1, 1, 1) for each in pair] == pytest.approx(
        [0, 0.2, 1, 0.7, 1, 4, 2, 0.02]
    )


@pytest.mark.parametrize(
    ("older", "newer", "days", "words"),
    [
        (
            "台風5号は9日午前9時現在、青葉島の南を西に進んでいる。",
            "台風5号は9日午後9時、青葉島の西に進んだ。",
            (9, 9),
            "進んでいる",
        ),
        ("The death toll from the Velmora flood is over 120.", "Aid reached Velmora.", (9, 14), "is"),
    ],
)
def test_what_held_only_then_is_overtaken(older, newer, days, words):
    assert words in [each.span.of(older) for each in overtaken(story_of(older, newer, days=days), 0)]


@pytest.mark.parametrize(
    ("lead", "outcome", "follow_up"),
    [
        ("県警は9日、男を逮捕した。", True, False),
        ("男が逮捕された事件で、県警は9日、自宅を捜索した。", False, True),
        ("Police arrested a man following the fire.", True, True),
        ("Schools shut following the crash that killed two.", False, True),
    ],
)
def test_an_outcome_that_a_lead_only_recalls_is_not_its_own(lead, outcome, follow_up):
    parsed = Story([Document(lead)]).parsed(0)
    assert (parsed.tells_an_outcome, parsed.follows_up) == (outcome, follow_up)
