import datetime

import pytest

from kaname.core import Document, summarize
from kaname.core.analysis.novelty import has_news, is_retold
from kaname.core.analysis.story import Story

FIRE = "A fire destroyed the Halden Steel mill in Sarn on Monday, killing 4 workers. The council will inspect the mill."
KAJI = "青葉市の北斗製鉄の工場で7日、火災があり、作業員4人が死亡した。市は工場を調査する予定だ。"


def dated(text, day):
    return Document(text, date=datetime.date(2031, 4, day))


def story_of(old, new):
    documents = dated(old, 7), dated(new, 10)
    return Story(documents, background={documents[0].id})


@pytest.mark.parametrize(
    ("old", "new", "is_news"),
    [
        (FIRE, "Fire destroyed the Halden Steel mill in Sarn on April 7, killing 4 workers.", False),
        (FIRE, "Fire destroyed the Halden Steel mill in Sarn on April 7, killing 6 workers.", True),
        (FIRE, "The council inspected the mill.", True),
        (FIRE, "The council will not inspect the mill.", True),
        (FIRE, "A fire destroyed the Halden Steel mill in Velmora, killing 4 workers.", True),
        (FIRE, "A fire destroyed the Halden Steel mill in Sarn on April 9.", True),
        (KAJI, "7日、青葉市の北斗製鉄の工場で火災があり、作業員4人が死亡した。", False),
        (KAJI, "7日、青葉市の北斗製鉄の工場で火災があり、作業員6人が死亡した。", True),
        (KAJI, "市は工場を調査した。", True),
    ],
)
def test_a_changed_figure_name_day_or_stage_is_news(old, new, is_news):
    story = story_of(old, new)
    assert (has_news(story), is_retold(story, len(story) - 1)) == (is_news, not is_news)


@pytest.mark.parametrize("method", ["coverage", "activation", "events"])
def test_an_update_leaves_out_what_the_new_article_only_fills_in(method):
    new = "Police arrested the manager of the Halden Steel mill today. The mill in Sarn burned down on April 7, and 4 workers died. The manager had ignored two warnings from inspectors, police said."
    text = summarize(dated(new, 10), method=method, background=dated(FIRE, 7)).text
    assert ("arrested" in text, "warnings" in text, "burned" in text) == (True, True, False)
    assert "burned" in summarize(dated(new, 10), method=method).text


def test_a_repeated_lead_stays_to_say_which_story_a_new_paragraph_is_of():
    lead = FIRE.partition(". ")[0] + "."
    summary = summarize(
        dated(
            f"{FIRE} Investigators found a faulty gas valve and two cracked pipes in the wreckage of the furnace.", 7
        ),
        background=dated(FIRE, 7),
    )
    assert (
        summary.text
        == f"{lead} Investigators found a faulty gas valve and two cracked pipes in the wreckage of the furnace."
    )


def test_a_retelling_in_other_words_is_nothing_new():
    retelling = dated("Fire destroyed the Halden Steel mill in Sarn on April 7, killing 4 workers.", 10)
    summary = summarize(retelling, background=dated(FIRE, 7))
    assert (summary.text, [each.code for each in summary.notices]) == ("", ["nothing_new"])


def test_a_caption_with_a_name_of_its_own_is_no_trouble():
    old = Document("A fire destroyed the Halden warehouse in Dover.")
    new = Document("Police arrested the owner of the Halden warehouse.\n\nPhoto: The ruins, seen by Francis Tyers.")
    assert summarize([new], background=[old]).text == "Police arrested the owner of the Halden warehouse."
