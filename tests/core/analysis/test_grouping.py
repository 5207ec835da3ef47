"""Piles of made-up articles, sorted into stories."""

import datetime
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kaname.core import Document, summarize
from kaname.core.analysis import analysis
from kaname.core.analysis.grouping import Pile
from kaname.core.analysis.grouping.likeness import Likeness, likeness
from kaname.core.analysis.grouping.linkage import link
from kaname.core.analysis.grouping.terms import Terms
from kaname.core.analysis.grouping.weight import NewsValue, weight
from kaname.core.base.messages import KanameError
from kaname.core.base.progress import Cancelled, unwatched


def article(headline, text, day):
    return Document(text, headline, datetime.date(2031, 4, day))


ORSA = [
    article(
        "Earthquake strikes Orsa",
        "A strong earthquake struck the city of Orsa in Belmark on Monday, killing 12 people. Rescue teams searched "
        "the rubble of a school in Orsa. Governor Ilse Tarn declared an emergency and asked the army for tents.",
        7,
    ),
    article(
        "Orsa death toll rises",
        "The death toll from the earthquake in Orsa rose to 40 on Tuesday. Governor Ilse Tarn said that the school "
        "had been badly built. Belmark has sent soldiers and a field hospital.",
        8,
    ),
    article(
        "Orsa mourns its dead",
        "Thousands gathered in Orsa to mourn the victims of the earthquake. Ilse Tarn promised an inquiry into the "
        "collapse of the school, and flags flew at half mast across Belmark.",
        11,
    ),
]
KELMA = [
    article(
        "Earthquake strikes Kelma",
        "A strong earthquake struck the island of Kelma in Ostland on Monday, killing three people. Rescue teams "
        "searched the harbour of Kelma, where a wave sank fishing boats. Mayor Duro Pask closed the airport.",
        7,
    ),
    article(
        "Kelma reopens its airport",
        "The airport on Kelma reopened two days after the earthquake. Mayor Duro Pask said that the harbour would "
        "stay shut, and asked Ostland for money to replace the fishing boats.",
        9,
    ),
]
PRIZE = article(
    "Novelist wins the Aldane Prize",
    "Mira Voss has won the Aldane Prize for her novel about a family of beekeepers. The jury praised its humour.",
    8,
)
STRIKE = [
    article(
        "Lorn ferry crews strike",
        "Crews of the Lorn Ferry Company began a strike over pay. The Seafarers Union wants a rise of six percent.",
        8,
    ),
    article(
        "Lorn ferry strike ends",
        "The Seafarers Union ended its strike at the Lorn Ferry Company after the crews accepted an offer on pay.",
        10,
    ),
]
FIRE = [
    article(
        "青森の製紙工場で火災",
        "青森県八戸市の製紙工場で火災があり、倉庫が全焼した。八戸市の消防によると、従業員2人がけがをした。",
        8,
    ),
    article(
        "八戸の工場火災、原因は漏電か",
        "八戸市の製紙工場の火災で、青森県警は倉庫の配電盤から出火したとみて調べている。",
        9,
    ),
]
OTHER_FIRE = article(
    "熊本の旅館で火災",
    "熊本県阿蘇市の旅館で火災があり、本館が全焼した。阿蘇市の消防によると、宿泊客は全員避難した。",
    8,
)
WIRE_COPY = Document(ORSA[0].text.replace("for tents", "for help"), "Quake hits Belmark", ORSA[0].date)
EVERYTHING = [*ORSA, *KELMA, PRIZE, *STRIKE, *FIRE, OTHER_FIRE]


def stories_of(documents):
    return [{documents[each].id for each in story} for story in Pile(documents).stories()]


def linked(table, days, doubt=0):
    likeness = Likeness(table, np.full(table.shape, doubt, np.float16))
    return link(likeness, np.array(days, float), np.zeros(len(days), int), (), unwatched)


def assert_sorted_into(*stories):
    found = stories_of([each for story in stories for each in story])
    assert sorted(map(sorted, found)) == sorted(sorted({each.id for each in story}) for story in stories)


@pytest.mark.parametrize("hidden", [{}, {"date": None}, {"headline": None}, {"date": None, "headline": None}], ids=str)
@pytest.mark.parametrize(
    "stories",
    [
        [ORSA],
        [FIRE],
        [ORSA[:2]],
        [ORSA, KELMA],
        [ORSA[:1], KELMA[:1]],
        [FIRE, [OTHER_FIRE]],
        [STRIKE, [PRIZE]],
        [ORSA, KELMA, [PRIZE], STRIKE, FIRE, [OTHER_FIRE]],
    ],
    ids=["one", "one in Japanese", "a pair", "two quakes", "two lone quakes", "two fires", "three", "both languages"],
)
def test_a_story_is_an_event(stories, hidden):
    assert_sorted_into(*([replace(each, **hidden) for each in story] for story in stories))


def test_two_reports_written_to_one_pattern_are_two_stories():
    form = "{0}でマグニチュード{1}の地震があった。気象庁によると、震源は{0}の沿岸で、津波の心配はない。"
    places = (("ペルー", "7.5"), ("トルコ", "7.3"))
    assert_sorted_into(*([article(f"{place}で地震", form.format(place, size), 8)] for place, size in places))


def test_a_storm_is_known_by_its_number_as_it_moves():
    form = "台風14号は{0}に接近している。気象庁は暴風と高波に警戒するよう呼びかけた。"
    places = ((8, "沖縄"), (9, "長崎"))
    assert_sorted_into([article(f"台風14号、{place}へ", form.format(place), day) for day, place in places])


@pytest.mark.parametrize(
    ("headline", "texts", "one", "other"),
    [
        ("台風{}号、沖縄に接近", ("台風{}号が沖縄に近づき、那覇で停電が起きた。", "沖縄の那覇では台風{}号で欠航が相次いだ。"), 13, 15),
        ("{}・リーグ、日程決まる", ("プロ野球の{}・リーグは来季の日程を決めた。", "開幕戦など、プロ野球{}・リーグの日程が公表された。"), "セ", "パ"),
        ("{} Nears Orsa", ("Hurricane {} neared Orsa, in Belmark.", "Orsa was emptied as Hurricane {} came."), "Ada", "Bea"),
        ("Belmark Air {} lost", ("Belmark Air Flight {} left Orsa.", "Orsa lost Flight {} of Belmark Air."), 12, 340),
    ],
)  # fmt: skip
def test_another_name_or_number_is_another_event(headline, texts, one, other):
    def report(name, text):
        return article(headline.format(name), texts[text].format(name), 8)

    assert_sorted_into([report(one, 0), report(one, 1)])
    assert_sorted_into([report(one, 0)], [report(other, 1)])


def test_a_report_on_two_storms_joins_the_one_that_runs_on():
    texts = ("台風14号が沖縄に近づいた。", "沖縄は台風14号で停電した。", "台風14号は沖縄を抜け、北へ進んだ。")
    running = [article("台風14号、沖縄へ", text, 9) for text in texts]
    both = article("台風13号は消滅、14号は沖縄へ", "台風13号は消えた。台風14号は沖縄に向かっている。", 8)
    assert_sorted_into([*running, both])
    assert_sorted_into(running[:1], [both])


def test_tables_of_results_are_not_one_story():
    form = "Shr {} cts vs {} cts.\nNet {} mln vs {} mln.\nRevs {} mln vs {} mln."
    assert_sorted_into([Document(form.format(*range(10, 16)))], [Document(form.format(*range(20, 26)))])


def test_shared_figures_do_not_join_two_languages():
    assert_sorted_into([Document("The index closed at 4821.")], [Document("入場者は4821だった。")])


def test_the_weightiest_story_is_first():
    assert Pile([PRIZE, *KELMA, *STRIKE, *ORSA]).stories() == ((5, 6, 7), (1, 2), (3, 4), (0,))


@pytest.mark.parametrize(
    ("weighty", "light"),
    [
        (article("Tarn wins general election", "Voters in Belmark chose a new leader.", 7), STRIKE),
        (article("Bus falls from bridge", "A bus fell into a gorge, killing 31 people.", 7), STRIKE),
        (article("与党が大勝、衆院選", "与党は議席を大きく伸ばした。", 7), FIRE),
        (PRIZE, [article("Orsa wins the cup", "Fans sang all night after a late goal by Duro Pask.", 10)]),
    ],
)
def test_what_happened_outweighs_the_count_of_reports_and_the_date(weighty, light):
    assert Pile([*light, weighty]).stories()[0] == (len(light),)


def test_more_outlets_outweigh_a_later_date():
    fire = [replace(each, outlet=outlet) for each, outlet in zip(FIRE, ("北奥新報", "八戸日報"), strict=True)]
    strike = [replace(each, outlet=outlet) for each, outlet in zip(STRIKE, ("Lorn Post", "Isles News"), strict=True)]
    assert Pile([*strike, *FIRE]).stories() == ((0, 1), (2, 3))
    assert Pile([*STRIKE, *fire]).stories() == ((2, 3), (0, 1))


def test_an_outcome_and_a_long_report_weigh_more():
    brief = NewsValue(0, 0, 150, False)
    values = [brief, brief._replace(is_an_outcome=True), brief._replace(words=600), brief._replace(words=6000)]
    assert [weight([each], 1, 0, 0) for each in values] == pytest.approx([-0.4, 0, 0.4, 0.4])


def test_two_bills_are_two_stories_and_a_shortened_name_is_the_same_bill():
    bills = [
        article("港湾民営化法案が可決", "港湾民営化法案は参議院本会議で採決され、与党の賛成多数で可決された。", 8),
        article("港湾法案が成立", "港湾法案の成立を受け、参議院で港湾の民営化に反対した野党が声明を出した。", 8),
        article("改正森林法が可決", "改正森林法は参議院で可決された。本会議の採決では与党が賛成し、多数を占めた。", 8),
    ]
    assert sorted(map(sorted, Pile(bills).stories())) == [[0, 1], [2]]


def test_copies_sit_together_and_count_once():
    assert Pile([ORSA[0], WIRE_COPY, ORSA[0], *STRIKE]).stories() == ((0, 1, 2), (3, 4))
    assert Pile([PRIZE, replace(PRIZE, text=PRIZE.text + " She wept."), PRIZE, *STRIKE]).stories() == (
        (3, 4),
        (0, 1, 2),
    )


def test_the_same_text_is_one_story_whatever_its_date_and_headline():
    again = Document("Yes.", "Another matter", datetime.date(2040, 1, 1))
    assert (0, 2) in Pile([Document("Yes."), PRIZE, again]).stories()


@pytest.mark.parametrize(
    ("documents", "stories"),
    [
        ([], ()),
        ([PRIZE], ((0,),)),
        ([Document(""), Document(" ")], ((0, 1),)),
        ([Document(""), *ORSA], ((1, 2, 3, 0),)),
        ([Document("…")], ((0,),)),
    ],
)
def test_next_to_nothing(documents, stories):
    assert Pile(documents).stories() == stories


@settings(max_examples=25)
@given(st.permutations([*EVERYTHING, WIRE_COPY, Document("")]))
def test_the_order_given_does_not_matter(documents):
    assert stories_of(documents) == stories_of([*EVERYTHING, WIRE_COPY, Document("")])


def test_added_articles_join_a_story_or_start_one_together():
    pile = Pile([KELMA[0], ORSA[0], PRIZE, ORSA[1], *STRIKE, KELMA[1]])
    assert pile.extended([[0], [1]]) == ((0, 6), (1, 3), (4, 5), (2,))


def test_what_the_editor_split_or_merged_stays_so():
    pile = Pile([*ORSA, PRIZE, *STRIKE])
    assert pile.extended([[1], [4, 3], [], [0], [2]]) == ((1,), (4, 3, 5), (), (0,), (2,))


def test_an_added_copy_goes_where_the_editor_put_its_text():
    assert Pile([ORSA[0], ORSA[1], PRIZE, WIRE_COPY]).extended([[1], [2, 0]]) == ((1,), (2, 0, 3))
    assert Pile([ORSA[0], WIRE_COPY, WIRE_COPY]).extended([[0], [1]]) == ((0,), (1, 2))


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*EVERYTHING, WIRE_COPY, Document(""), Document("…")]), max_size=10), st.data())
def test_each_article_is_in_one_story_and_the_settled_stay(documents, data):
    places = [data.draw(st.sampled_from([None, None, 0, 1, 2])) for _ in documents]
    settled = [tuple(n for n, place in enumerate(places) if place == story) for story in range(3)]
    found = Pile(documents).extended(settled)
    assert sorted(each for story in found for each in story) == list(range(len(documents)))
    assert [tuple(n for n in story if places[n] is not None) for story in found[:3]] == settled


@pytest.mark.parametrize(
    ("lone", "days", "doubt", "is_joined"),
    [
        # The bar is 0.018 + 0.04 ln(1 + 2) = 0.062.
        (0, 0, 0, True),
        # Ten days leave three fifths, 0.048, and the bar is 0.018 + 0.04 ln(1 + 1.367) = 0.052.
        (0, 10, 0, False),
        (0, np.nan, 0, True),
        # 0.018 + 0.04 ln(1 + 4) = 0.082.
        (2, 0, 0, False),
        # 0.018 + 0.04 ln(1 + 3) = 0.073. In a crowd of three, a doubt of a half leaves 0.08 × (1 − 3 / 26) = 0.071.
        (1, 0, 0, True),
        (1, 0, 0.5, False),
    ],
)
def test_a_likeness_of_eight_hundredths(lone, days, doubt, is_joined):
    table = np.zeros((2 + lone, 2 + lone), np.float32)
    table[0, 1] = table[1, 0] = 0.08
    labels = linked(table, [days, 0] + [0] * lone, doubt)
    assert (labels[0] == labels[1]) == is_joined


@pytest.mark.parametrize(
    ("size", "between", "stories"), [(5, 0.14, 2), (5, 0.16, 1), (2, 0.14, 1), (2, 0.08, 1), (2, 0.07, 2)]
)
def test_two_close_groups_need_three_tenths_of_their_own_likeness_and_small_ones_half_that(size, between, stories):
    table = np.full((2 * size, 2 * size), between, np.float32)
    table[:size, :size] = table[size:, size:] = 0.5 - 0.5 * np.eye(size)
    assert len(set(linked(table, [0] * 2 * size))) == stories


@pytest.mark.parametrize(("days", "stories"), [(30, 1), (31, 2)])
def test_two_small_groups_are_sides_of_one_story_only_within_a_month(days, stories):
    # A month leaves under half of a likeness: 0.12 of 0.25, which is between 0.15 and 0.3 of 0.5.
    table = np.full((4, 4), 0.25, np.float32)
    table[:2, :2] = table[2:, 2:] = [[0, 0.5], [0.5, 0]]
    assert len(set(linked(table, [0, 0, days, days]))) == stories


def test_summaries_reuse_the_analyses(monkeypatch):
    pile = Pile(EVERYTHING)
    monkeypatch.delattr(analysis, "Analysis")
    assert "Orsa" in summarize([pile.documents[each] for each in pile.stories()[0]]).text


def test_progress_only_advances_and_can_cancel_at_any_point():
    calls = []
    Pile(EVERYTHING, lambda *call: calls.append(call)).stories(lambda *call: calls.append(call))
    shares = [done / total for step, done, total in calls if step == "grouping"]
    assert shares == sorted(shares)
    assert 0 == shares[0] < 2 / 3 < shares[-1] <= 1

    def cancel_late(step, done, total):
        if done / total > 2 / 3:
            raise Cancelled

    with pytest.raises(Cancelled):
        Pile(EVERYTHING).stories(cancel_late)


def test_too_many_articles_are_refused():
    with pytest.raises(KanameError, match=r"5,?000"):
        Pile([PRIZE] * 5001)


def test_a_local_papers_name_is_no_place():
    analyses = [analysis.analyze(Document(each)) for each in ("岩手日報によると、雨が降った。", "岩手で雨が降った。")]
    terms = Terms(analyses, [(), ()])
    assert terms.by_article(terms.is_name).tolist() == [0, 1]


def test_two_articles_are_doubted_where_neither_has_most_of_the_others_headline():
    def doubt(*headlines):
        texts = ("Orsa and Sarn held a derby match in rain.", "Orsa and Sarn held a cup match in snow.")
        analyses = [analysis.analyze(Document(each)) for each in texts]
        terms = Terms(analyses, [analyses[0].language.tokenize(each) for each in headlines])
        return likeness(terms, np.zeros(2, int), unwatched).doubts[0, 1]

    assert doubt("Orsa derby crowd riot", "Orsa cup referee ban") >= 0.5 > doubt("Orsa match", "Orsa match")
