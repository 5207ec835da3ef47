from datetime import date, timedelta

import pytest
from support import AMPLE, sample

from kaname.core import Document, Exclude, Pin, summarize
from kaname.core.base.progress import Cancelled
from kaname.core.graphs.developments import MOST_DEVELOPMENTS
from kaname.core.graphs.time_scene import lanes_for, time_scene

FIRST = Document("A ferry sank off Port Nowhere, killing 12 people.", "Ferry sinks off Port Nowhere", date(2024, 3, 4))
TOLL = Document("The death toll from the ferry that sank off Port Nowhere rose to 31.", None, date(2024, 3, 6))
ARREST = Document("Police arrested the captain of the ferry at his home.", None, date(2024, 3, 8))
ARREST_AGAIN = Document("Police arrested the captain of the ferry at his home in town.", None, date(2024, 3, 9))


def scene_of(*documents, **options):
    summary = summarize(documents, **(options or {"length": 1, "unit": "sentences"}))
    return summary, time_scene(summary.ranking, summary)


def test_rows_go_by_date_with_a_line_to_the_later_toll():
    summary, scene = scene_of(ARREST, TOLL, FIRST)
    assert [(each.when, each.words.text) for each in scene.rows] == [
        ((2024, 3, 4), FIRST.text),
        ((2024, 3, 6), TOLL.text),
        ((2024, 3, 8), ARREST.text),
    ]
    assert [each.headline for each in scene.rows] == [FIRST.headline, "", ""]
    [line] = scene.lines
    assert (line.earlier, line.later, line.found.rival.of(TOLL.text)) == (0, 1, "31")
    assert [(each.sentence, each.place) for each in scene.rows if each.place] == [(summary.sentences[0].number, 1)]


def test_an_event_stands_at_its_own_day_and_one_with_none_comes_last():
    _, scene = scene_of(
        Document("The harbour reopened to fishing boats."),
        ARREST,
        Document("A crane collapsed at the shipyard on 2 March 2024.", None, date(2024, 3, 10)),
    )
    assert [each.when for each in scene.rows] == [(2024, 3, 2), (2024, 3, 8), None]


def test_a_new_toll_of_an_old_event_is_not_put_back_beside_it():
    later = Document("A ferry sank off Port Nowhere on 3 March 2024, killing 31 people.", None, date(2024, 3, 6))
    _, scene = scene_of(FIRST, later)
    assert [each.when for each in scene.rows] == [(2024, 3, 4), (2024, 3, 6)]
    assert [line[:2] for line in scene.lines] == [(0, 1)]


@pytest.mark.parametrize("pinned", [ARREST, ARREST_AGAIN])
def test_what_two_articles_tell_is_one_row_in_the_summarys_words(pinned):
    decisions = [Pin(pinned.id, 0, len(pinned.text))]
    _, scene = scene_of(FIRST, ARREST, ARREST_AGAIN, length=1, unit="sentences", decisions=decisions)
    assert [each.articles for each in scene.rows] == [1, 2]
    assert (scene.rows[1].when, scene.rows[1].words.text, scene.rows[1].place) == ((2024, 3, 8), pinned.text, 1)
    assert scene.row_of(1) == scene.row_of(2) == 1


def test_a_release_is_not_the_arrest_and_an_exclusion_shows():
    release = Document("Police released the captain of the ferry on bail.", None, date(2024, 3, 9))
    _, scene = scene_of(ARREST, release, decisions=[Exclude(ARREST.id, 0, len(ARREST.text))])
    assert [(each.articles, each.is_excluded) for each in scene.rows] == [(1, True), (1, False)]


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("method", ["coverage", "activation", "events"])
def test_every_sentence_of_the_summary_is_shown_once(language, method):
    summary, scene = scene_of(*sample(language), method=method, **AMPLE)
    shown = [number for each in scene.rows if each.place for number in (each.sentence, *each.details)]
    assert sorted(shown) == sorted(summary.by_number)
    assert all(line.earlier != line.later for line in scene.lines)


def test_in_a_long_story_details_go_into_their_developments_row():
    text = "A court fined the owners of the ferry. " + " ".join(f"Judge {n} wrote {n}0 pages." for n in range(2, 40))
    verdict = Document(text, None, date(2024, 4, 1))
    summary, scene = scene_of(FIRST, TOLL, ARREST, verdict, decisions=[Pin(verdict.id, 0, len(text))])
    lead = summary.story.sentences_of(3)[0]
    assert len(scene.rows) <= 8
    assert len(scene.rows[scene.row_of(lead)].details) >= 34


def test_of_many_articles_the_ends_are_shown_and_the_rest_counted():
    days = [date(2020, 1, 1) + timedelta(9 * n) for n in range(100)]
    _, scene = scene_of(*(Document(f"Ship {n} carried {n + 200} crates.", None, day) for n, day in enumerate(days)))
    assert MOST_DEVELOPMENTS <= len(scene.rows) < 100
    assert (date(*scene.rows[0].when), date(*scene.rows[-1].when)) == (days[0], days[-1])
    assert scene.articles_left_out == 100 - len(scene.rows)


def test_it_needs_no_summary_and_can_be_cancelled():
    def cancel(*_):
        raise Cancelled

    ranking = summarize([FIRST, TOLL]).ranking
    assert [each.place for each in time_scene(ranking, None).rows] == [None, None]
    with pytest.raises(Cancelled):
        time_scene(ranking, None, cancel)


def test_lines_share_a_lane_only_if_they_end_together_or_never_meet():
    assert lanes_for([(0, 9), (4, 9), (1, 2), (2, 3), (5, 6)]) == {2: 0, 3: 1, 6: 0, 9: 2}


def test_like_leads_of_different_weeks_are_two_developments():
    text = "A strong earthquake struck the coast near Port Nowhere"
    _, scene = scene_of(
        Document(f"{text}.", None, date(2024, 3, 4)), Document(f"{text} again.", None, date(2024, 3, 12))
    )
    assert [each.when for each in scene.rows] == [(2024, 3, 4), (2024, 3, 12)]


def test_any_number_of_wire_copies_are_one_development():
    copies = (Document(f"{ARREST.text} Desk {n}", None, ARREST.date) for n in range(80))
    _, scene = scene_of(*copies)
    assert [each.articles for each in scene.rows if each.words.text == ARREST.text] == [80]
    assert not scene.articles_left_out


def test_what_the_background_tells_is_marked_as_known():
    _, scene = scene_of(ARREST, background=[FIRST])
    assert [each.is_known for each in scene.rows] == [True, False]


def test_leads_that_only_retell_one_beginning_are_two_developments():
    summary, scene = scene_of(*sample("ja"))
    assert len({scene.row_of(summary.story.sentences_of(article)[0]) for article in range(3)} - {None}) == 3


def test_three_outlets_on_one_arrest_are_one_development():
    reports = {
        "フェリー船長を逮捕": "県警は4日、沈没したフェリーの船長を業務上過失致死の疑いで逮捕した。",
        "沈没フェリーの船長逮捕 業務上過失致死の疑い": "フェリーの沈没事故で、県警は4日、船長を業務上過失致死容疑で逮捕した。",
        "船長を逮捕 県警": "県警は4日、フェリーの船長を業務上過失致死の疑いで逮捕した。",
    }
    _, scene = scene_of(*(Document(text, headline, FIRST.date) for headline, text in reports.items()))
    assert [each.articles for each in scene.rows] == [3]
