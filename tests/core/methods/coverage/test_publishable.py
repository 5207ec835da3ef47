import datetime
from dataclasses import replace
from unittest.mock import patch

import pytest

from kaname.core import Document, Pin, digest, summarize
from kaname.core.analysis.designations import is_on_another
from kaname.core.analysis.episodes import follow_one_event
from kaname.core.analysis.lead_echoes import chances_of_echoing
from kaname.core.analysis.overtaking import overtaken
from kaname.core.analysis.story import Story
from kaname.core.base.progress import unwatched
from kaname.core.composition.context import Context
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.fitting import Fitter
from kaname.core.composition.headline_news import rest_of_the_headline
from kaname.core.composition.hindsight import chance_of_misleading
from kaname.core.composition.mentions import introductions_needed
from kaname.core.composition.policy import Policy
from kaname.core.methods.coverage.history import is_a_side_story, stands_as_history
from kaname.core.methods.coverage.newsworthiness import last_toll, newsworthiness
from kaname.core.methods.coverage.repeats import Repeats
from kaname.core.model.options import Options


def articles(*rows):
    return [Document(text, headline, datetime.date(2031, 9, day)) for day, headline, text in rows]


STORM = articles(
    (
        3,
        "台風8号、ルソン島を横断",
        "台風8号は3日午後3時現在、ルソン島の西にあって、西に進んでいる。港では漁船が岸につながれた。"
        "この台風のため、フィリピンで62人が死亡した。",
    ),
    (6, "台風8号、ベトナムに上陸", "台風8号は6日、ベトナム中部に上陸した。ダナンでは3人が死亡した。"),
)


def test_a_far_lower_toll_of_another_place_overtakes_nothing():
    story = Story(STORM)
    assert not overtaken(story, 2)
    assert [story.text(each) for each in last_toll(story)] == [
        "ダナンでは3人が死亡した。",
        "この台風のため、フィリピンで62人が死亡した。",
    ]


def test_a_lower_toll_of_the_same_place_still_corrects_it():
    story = Story(
        articles(
            (3, None, "A fire at a hotel in Sarn killed 30 people on Tuesday."),
            (4, None, "The fire at the hotel in Sarn killed 12 people, officials said."),
        )
    )
    assert "figure" in [each.kind for each in overtaken(story, 0)]


def test_a_toll_is_told_without_the_stale_lead_of_its_day():
    summary = summarize(STORM, 80)
    assert summary.text.startswith("台風8号は9月6日、ベトナム中部に上陸した。")
    assert "62人" in summary.text and "3人" in summary.text
    assert "進んでいる" not in summary.text and "漁船" not in summary.text
    assert not [each for each in summary.checks if each.kind == "reference"]


def test_an_aftershocks_lead_is_no_setting_for_the_first_quakes_toll():
    story = Story(
        articles(
            (3, "熊本県で地震", "3日、熊本県で強い地震が発生した。この地震で9人が死亡した。"),
            (5, "熊本県でまた地震", "5日、熊本県で再び強い地震が発生した。"),
        )
    )
    assert not follow_one_event(story, 0, 2)
    assert Context(story, Policy.of(Options())).needs(1, {2}) == [1, 0]


def test_this_accident_is_the_leads_unless_another_years_came_between():
    def needs(between):
        text = f"3日、青葉市で列車の脱線事故があった。{between}この事故で線路が200メートルにわたって壊れた。"
        story = Story(articles((3, "青葉市で列車が脱線", text)))
        return Context(story, Policy.of(Options())).needs(2)

    assert needs("列車は山手駅を定刻に出た青葉線の快速だった。") == [2, 0]
    assert needs("青葉線では2019年5月にも貨物列車が脱線している。")[:2] == [2, 1]


def test_the_same_paper_needs_the_sentence_that_names_it():
    text = "市長は3日、青葉神社を参拝した。朝日新聞によると、市長は黒い礼服で本殿に上がった。現職市長の参拝は戦後の青葉市で初めてだった(同紙調べ)。"
    assert 1 in Context(Story([Document(text)]), Policy.of(Options())).needs(2)


def test_the_rest_of_the_headline_is_what_the_lead_leaves_out():
    text = "A court ruled on Halden Steel on Monday. Lawyers left early. The judge banned the merger with Orsa."
    story = Story([Document(text, "Court bans Halden Steel merger"), Document(text + " No.", "Court rules on Halden")])
    assert (rest_of_the_headline(story, 0), rest_of_the_headline(story, 1)) == (2, None)


SKATER = articles(
    (1, "Roe skips the world finals", "The skater Ann Roe withdrew from the world finals on September 1."),
    (8, "Roe attends opera", "The skater Ann Roe attended an opera on September 8."),
    (15, "Roe hints at retirement", "The skater Ann Roe hinted at retirement on September 15."),
    (22, "Roe confirms retirement", "The skater Ann Roe confirmed her retirement on September 22."),
)


def test_a_step_that_no_later_article_takes_up_is_a_side_story():
    assert [is_a_side_story(Story(SKATER), each) for each in range(4)] == [False, True, False, False]


def test_a_table_that_lost_its_lines_is_worth_less_than_nothing():
    table = "".join(f"震度{number}青葉市、山手町、朝凪村、" for number in range(1, 6)) + "気象庁によると被害はない。"
    worth = newsworthiness(Story([Document("3日、青葉市で地震があった。" + table + "鉄道は一時止まった。")]), 1)
    assert worth[1] < -5 < worth[2]


def test_an_older_lead_is_not_told_beside_a_later_sentence_that_recalls_it():
    summary = summarize(
        articles(
            (2, "青葉建設が破綻", "青葉建設は2日、青葉地裁に民事再生法の適用を申請した。"),
            (
                20,
                "青葉建設が廃業",
                "青葉建設は20日、再建を断念して廃業すると発表した。同社は資金繰りに行き詰まり、9月2日に民事再生法の適用を申請していた。"
                + "".join(
                    f"{name}の工事は別の会社が{name}支店を通じて引き継ぐ。"
                    for name in "山手 朝凪 北斗 白石 高森 若葉".split()
                ),
            ),
        ),
        110,
    )
    assert summary.text.count("民事再生法") == 1


@pytest.mark.parametrize(
    "text", ["青葉新聞などがこれを伝えた。", "このニュースは青葉新聞などが伝えた。", "会見の部分は青葉新聞からの引用。"]
)
def test_a_credit_with_nothing_to_credit_is_no_prose(text):
    assert Story([Document(text)]).parsed(0).is_fragment


def test_a_sentence_that_names_nobody_needs_its_own_lead_beside_another_articles():
    story = Story(
        articles(
            (
                3,
                "Bank of Orsa buys dollars",
                "The Bank of Orsa bought dollars today. Dealers said the central bank spent 200 million on it. The central bank warned Halden against selling. Roe said Orsa would act again and again in the coming days.",
            ),
            (3, "Bank of Sarn buys dollars", "The Bank of Sarn bought dollars today."),
        )
    )
    context = Context(story, Policy.of(Options()))
    assert [context.needs(each, {4}) for each in (1, 2, 3)] == [[1, 0], [2, 0], [3]]


def test_a_bracket_stays_for_a_later_ditto():
    text = "青葉電機(本社:東京都)は3日、清算すると発表した。支援していた北斗技研(同)は青葉電機への出資を引き揚げた。"
    assert "(本社:東京都)" in summarize([Document(text)], 80).text
    assert "(本社:東京都)" not in summarize([Document(text.replace("(同)", ""))], 80).text


def test_a_day_gets_its_year_after_another_years_month():
    documents = [
        Document("青葉鉄道は1月24日、2031年6月に開く新線の名を決めた。", None, datetime.date(2030, 1, 24)),
        Document("山手線が6月14日に開通した。", None, datetime.date(2031, 6, 15)),
    ]
    assert summarize(documents, 200).text.endswith("山手線が2031年6月14日に開通した。")


def test_a_digests_story_takes_no_undated_step_from_its_past():
    documents = articles(
        (1, "Roe wins stage 13", "Ann Roe won stage 13 of the Tour of Orsa."),
        (5, "Voss wins the Tour", "Mia Voss won the Tour of Orsa on September 5."),
    )
    assert not stands_as_history(Story(documents, digest_date=datetime.date(2031, 12, 31)), 0)


@pytest.mark.parametrize(
    "text",
    [
        "1日、青葉空港で航空機事故があり、少なくとも90人が死亡した。機体は青葉航空の国内便で、着陸に失敗して炎上した。その後の情報では、知事は28人死亡と述べた。",
        "A plane crashed at Sarn airport on Monday, killing at least 90 people. The Halden Air jet caught fire as it landed. Later reports said 28 people died.",
    ],
)
def test_a_toll_comes_with_its_own_articles_correction_and_is_flagged(text):
    story = Story([Document(text)])
    assert Context(story, Policy.of(Options())).needs(0)[:2] == [0, 2]
    assert [(each.span.of(text)[:2], each.by) for each in overtaken(story, 0)] == [("90", 2)]


def test_a_brief_bears_out_its_headline_before_it_goes_on_from_the_top():
    text = (
        "Halden Rail set out its autumn timetable on Monday. Trains to Sarn will leave Orsa five minutes earlier than now. "
        "The Velmora express will gain two coaches on weekdays. Halden Rail will open a bus route to the airport."
    )
    (story,) = digest([Document(text, "Halden Rail opens airport bus route")], length=22).stories
    assert story.text.endswith("Monday. Halden Rail will open a bus route to the airport.")


def test_a_report_that_only_supposes_comes_before_the_one_that_confirms():
    confirmed = (19, "突風は竜巻と断定", "青葉気象台は19日、青葉市で列車を脱線させた突風は竜巻だったと断定した。")
    supposed = (19, "突風は竜巻が原因か", "青葉市で列車を脱線させた突風は、竜巻が原因の可能性がある。")
    (story,) = digest(articles(confirmed, supposed), length=45).stories
    assert (story.headline, "断定した" in story.text) == ("突風は竜巻と断定", True)


def test_a_run_of_very_brief_sentences_needs_only_the_nearest():
    story = Story([Document("".join(f"第{number}便の船が港を出た。" for number in range(30)))])
    assert Context(story, Policy.of(Options())).needs(29) == list(range(29, 21, -1))


def test_a_present_tense_within_a_past_report_does_not_pass_for_todays():
    def added(text):
        story = Story(articles((7, None, text), (8, None, "月見港が8日、再開した。")))
        with patch("kaname.core.composition.hindsight.stale_chance", return_value=0):
            return chance_of_misleading(story, 0)

    assert added("調査委員会は7日、弁の故障が原因だと発表した。") == 0
    assert added("7日、衝突は弁の故障が原因だ。") >= 0.3


def test_a_pointer_below_a_lead_that_cannot_be_taken_has_nothing_to_rest_on():
    def is_loose(first):
        story = Story([Document(first + "これにより青葉クラブの優勝が決まった。")])
        return Context(story, Policy.of(Options())).points_at_a_fragment(1)

    assert is_loose("3日の試合の結果は以下の通り。")
    assert not is_loose("3日の試合で青葉クラブが勝った。")


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        ("Halden Steel drew up a plan to shut two mills in Sarn. However, Halden did not go on with the plan.", [0, 1]),
        ("青葉製鉄は二つの工場を閉じる計画をまとめた。しかし、青葉製鉄は計画を実行しなかった。", [0, 1]),
        ("Halden Steel drew up a plan to shut two mills in Sarn. However, the union did not comment.", [0]),
    ],
)
def test_a_plan_comes_with_the_next_sentence_that_undoes_it(text, needs):
    assert Context(Story([Document(text)]), Policy.of(Options())).needs(0) == needs


def test_an_undated_older_main_event_is_told_with_the_day_of_its_report():
    detail = " The bank of the river was closed to walkers. A café there stayed open. Buses ran late all day."
    documents = articles(
        (1, "Halden Steel to buy Sarn Mills", "Halden Steel agreed to buy Sarn Mills for $40 million." + detail),
        (9, "Union protests at Halden Steel's purchase", "The union marched against Halden Steel's purchase." + detail),
    )
    pins = [Pin(each.id, 0, 1) for each in documents]
    assert summarize(documents, 22, decisions=pins).text == (
        "Halden Steel agreed to buy Sarn Mills for $40 million (reported September 1).\n"
        "The union marched against Halden Steel's purchase."
    )
    assert "reported" not in summarize(documents, 22, decisions=pins, form="timeline").text
    assert "reported" not in summarize(documents, 22, decisions=pins, update=False).text


@pytest.mark.parametrize(
    ("text", "needed"),
    [
        ("橋の工事が終わった。工事は資金難で止まっていた。しかし、3月に再開された。", [1, 2]),
        ("The bridge is finished. Work had stalled for want of money. But the county paid in March.", [1, 2]),
        ("The bridge is finished. Work had stalled for want of money. The county paid in March.", [1]),
    ],
)
def test_what_sets_up_a_contrast_comes_with_it(text, needed):
    context = Context(Story([Document(text)]), Policy())
    assert set(needed) <= set(context.needs(1, with_denial=False)) <= {0, *needed}
    assert context.needs(0) == [0]


CASE = articles(
    (1, None, "警視庁は1日、会社員の青木一郎容疑者について横領の疑いで逮捕状を取った。"),
    (3, None, "警視庁は3日、会社員の青木一郎容疑者を横領の疑いで逮捕した。"),
    (20, None, "警視庁は20日、会社員の青木一郎容疑者を殺人の疑いで再逮捕した。"),
    (25, None, "青木一郎容疑者の勤務先は25日、会見を開いた。"),
)


def test_an_arrest_overtakes_a_warrant_and_comes_with_the_graver_charge():
    story = Story(CASE)
    assert [each.by for each in overtaken(story, 0)][:1] == [2]
    assert not overtaken(story, 1)
    assert Context(story, Policy()).needs(1) == [1, 2]


def test_a_lead_is_not_told_beside_its_recount():
    documents = articles(
        (1, None, "高校の履修漏れは、1日までの調査で41都道府県にわたっていることがわかった。"),
        (4, None, "高校の履修漏れがみつかった都道府県は46にのぼることが4日の調査でわかった。"),
    )
    story = Story(documents)
    fitter = Fitter(story, Options(), EditorChoices(story, ()), unwatched)
    assert (0, 1) in Repeats(story, fitter, [0, 1], 0).echoes()
    lower = Story([documents[0], replace(documents[1], text=documents[1].text.replace("46", "12"))])
    assert not list(Repeats(lower, Fitter(lower, Options(), EditorChoices(lower, ()), unwatched), [0, 1], 0).echoes())


def test_a_count_is_overtaken_though_it_is_compared_with_a_past_year():
    documents = articles(
        (3, None, "青葉市の期日前投票は9月2日までに3万人に達し、2027年の選挙を上回った。"),
        (8, None, "青葉市の期日前投票は9月7日までに11万人に達した。"),
    )
    assert [each.kind for each in overtaken(Story(documents), 0)][:1] == ["figure"]


def test_a_toll_needs_no_counter():
    documents = articles(
        (3, None, "青葉市の地震の犠牲者数が300を超えた。"), (8, None, "青葉市の地震の死者は900人になった。")
    )
    assert [each.kind for each in overtaken(Story(documents), 0)][:1] == ["figure"]


def test_a_bare_surname_leans_on_the_sentence_that_says_who_it_is():
    story = Story(
        [
            Document(
                "A pipeline near Sarn was shut by floods. Dan Roe, manager of public affairs at Halden Oil, hoped for "
                "repairs within days. The pipeline carries 200,000 barrels a day, Roe said."
            )
        ]
    )
    assert [introductions_needed(story, each) for each in range(3)] == [[], [], [1]]


def test_a_quotation_that_backs_up_the_lead_is_likelier_an_echo_than_a_new_fact_is():
    lead = "The mayor said she would veto any tax increase."
    quoted, new = '"I will veto any tax increase," the mayor said.', "The council votes on its budget on Friday."
    echo, fact = (chances_of_echoing(Story([Document(f"{lead} {each}")])).tolist() for each in (quoted, new))
    assert echo[0] == 0
    assert echo[1] > 0.5 > 0.1 > fact[1]


@pytest.mark.parametrize(
    ("first", "later", "words"),
    [
        (
            "A quake hit Sarn, burying an unknown number of people.",
            "The Sarn quake killed 40 people.",
            "unknown number",
        ),
        (
            "青葉市で地震があり、人的被害は確認されていない。",
            "青葉市の地震で40人が死亡した。",
            "人的被害は確認されていない",
        ),
    ],
)
def test_a_later_count_overtakes_a_toll_that_was_unknown(first, later, words):
    story = Story(articles((1, None, first), (3, None, later)))
    assert any(words in each.span.of(first) and each.by == 1 for each in overtaken(story, 0))
    assert words not in summarize(story.documents).text


def test_another_storm_is_off_the_point():
    other = articles(
        (2, "台風7号は消滅、台風8号は北上", "台風7号は1日、熱帯低気圧になった。台風7号と台風8号は近かった。")
    )
    story = Story([*other, *STORM])
    assert [is_on_another(story, each) for each in range(4)] == [True, False, False, False]
