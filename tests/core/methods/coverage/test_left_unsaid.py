"""Sentences that would mislead without another, and words that would be told twice."""

import datetime

import pytest

from kaname.core import Document, Pin, digest, summarize
from kaname.core.analysis.disputes import admissions_of
from kaname.core.analysis.story import Story
from kaname.core.base.progress import unwatched
from kaname.core.composition.context import Context
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.fitting import Fitter
from kaname.core.composition.headline_news import caveat_in
from kaname.core.composition.policy import Policy
from kaname.core.methods.coverage.history import stands_as_history
from kaname.core.methods.coverage.newsworthiness import musts
from kaname.core.methods.coverage.repeats import Repeats
from kaname.core.model.options import Options


def articles(*rows):
    return [Document(text, None, datetime.date(2031, 9, day)) for day, text in rows]


def needs(story, sentence):
    return Context(story, Policy.of(Options())).needs(sentence)


def pinned(documents):
    story = Story(documents)
    pins = [Pin(*story.place(each)) for each in range(len(story))]
    return summarize(documents, len(story), "sentences", decisions=pins).text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Once that pipeline is mended, Belmark will raise its output.", "that pipeline"),
        ("Loans not approved under those rules will lapse in May.", "those rules"),
        ("The bill would then go to President Tarn.", "then"),
        ("Ilse Tarn led four union leaders to the meeting in Orsa, they said.", "they"),
        ("Again, nobody in Orsa was hurt.", "Again"),
        ("Debt that remains in Belmark will be paid in shares.", None),
        ("A meeting of those nations that burn the most coal opened in Orsa.", None),
        ("Belmark built two dams and water from those dams reached Orsa.", None),
    ],
)
def test_a_word_further_in_points_back(text, words):
    pointer = Story([Document(text)]).parsed(0).pointer
    assert (pointer and pointer.of(text)) == words


@pytest.mark.parametrize(
    "text",
    [
        "県警は3日、殺人の疑いで青葉太郎容疑者を逮捕した。青葉容疑者は容疑を否認している。自宅は港の近くにある。その後、殺害を認めた。",
        "Police arrested Piet Roe for murder. Roe denied the charge. His home is by the port. Roe later confessed.",
    ],
)
def test_a_denial_comes_with_the_confession(text):
    assert 3 in needs(Story(articles((3, text))), 1)


def test_another_suspects_confession_undoes_no_denial():
    story = Story([Document("Piet Roe denied the charge. Ilse Tarn confessed to the theft.")])
    assert not admissions_of(story, 0)


def test_an_arrest_does_not_wait_for_a_denial_that_came_before_it():
    denial = "青葉県の汐見太郎知事は2日、県の工事の談合について関与を否定した。"
    arrest = "地検は15日、青葉県の工事の談合で、汐見太郎知事を入札妨害の疑いで逮捕した。"
    assert needs(Story(articles((2, denial), (15, arrest))), 1) == [1]
    assert needs(Story(articles((15, arrest), (16, denial))), 0) == [0, 1]
    assert 1 in musts(Story(articles((2, denial), (15, arrest))))


def test_a_caveat_near_the_lead_goes_before_other_facts():
    text = (
        "Halden Engines has decided not to launch its Superjet engine, the firm said. The board met in Dover. "
        "However, the project has not been cancelled. The Superjet engine was designed for the Halden airliner. "
        "Halden Engines showed the Superjet engine at the Dover air show."
    )
    assert caveat_in(Story([Document(text)]), 0) == 2
    assert "not been cancelled" in summarize(articles((3, text)), 28, "words").text


def test_an_older_supposition_is_no_history():
    said = "県警は9月2日、脱線した列車に3人が残されている可能性があると発表した。"
    found = "県警は9月2日、脱線した列車から3人を助け出した。"
    later = (9, "青葉線は9月9日、運転を再開した。")
    assert [stands_as_history(Story(articles((2, each), later)), 0) for each in (said, found)] == [False, True]


def test_an_older_expectation_is_no_history_for_having_been_said():
    later = (9, "Halden Engines closed its Dover plant on September 9.")
    said = [f"Halden Engines said on September 2 it {each} a loss." for each in ("expects", "made")]
    assert [stands_as_history(Story(articles((2, each), later)), 0) for each in said] == [False, True]


def test_an_older_lead_is_not_told_beside_a_later_sentence_with_its_count():
    older = "Belmark's army said on September 2 that its troops took 1,269 rebel prisoners at the Sarn air base."
    later = (
        "Rebel troops are leaving their last stronghold in Belmark, diplomats said. "
        "The fall of the Sarn air base, where 1,269 rebel fighters gave up, left the rebel troops cut off."
    )

    def is_an_echo(text):
        story, options = Story(articles((2, older), (3, text))), Options()
        fitter = Fitter(story, options, EditorChoices(story, ()), unwatched)
        return Repeats(story, fitter, [0, 2], 1).has_an_echo(0)

    assert is_an_echo(later)
    assert not is_an_echo(later.replace("1,269", "many"))


def test_a_lead_in_with_no_comma_goes_once_the_case_is_told():
    first = "青葉市の倉庫で会社員の汐見花子さんが殺害された事件で、県警は9月3日、港太郎容疑者を逮捕した。"
    second = "青葉市の倉庫で会社員の汐見花子さんが殺害された事件で地検は9月24日、港太郎容疑者を起訴した。"
    assert pinned(articles((3, first), (24, second))).count("事件で") == 1


def test_a_case_that_describes_a_noun_is_no_lead_in():
    parsed = Story([Document("倉庫で会社員が殺害された事件で逮捕された男は、容疑を認めた。")]).parsed(0)
    assert "lead_in" not in [each.reason for each in parsed.offers]


@pytest.mark.parametrize("stamp", ["Wednesday, September 3, 2031 ", "Wednesday, 3 September 2031"])
def test_a_date_line_that_ran_into_the_lead_is_not_told(stamp):
    assert pinned(articles((3, f"{stamp}The storm closed the quay."))) == "The storm closed the quay."


def test_today_beside_another_day_is_dated():
    text = "The minister said yesterday that he hoped the cabinet would approve the plan today."
    assert pinned(articles((2, "Belmark plans a new tax."), (4, text))).endswith("the plan on September 4.")


def test_a_sentence_that_gives_its_articles_day_needs_no_note():
    text = "The army said today it killed 40 rebels in routing a force to capture the base on Sunday."
    assert "reported" not in pinned(articles((3, text), (9, "The rebels signed a truce in Orsa.")))


def test_a_brief_tells_the_death_that_its_headline_has():
    text = (
        "青葉市で3日、最高気温が38度になった。平年より8度高いという。市内の海水浴場は多くの人でにぎわった。"
        "畑にいた88歳の男性が倒れ、病院で死亡した。"
    )
    told = digest([Document(text, "猛暑で死者", datetime.date(2031, 9, 3))], 50, "characters").stories[0].text
    assert told.endswith("死亡した。")
    assert "平年" not in told


def test_one_death_does_not_pass_for_all():
    text = "青葉市の店で火事があった。客の汐見太郎さんが死亡した。重体だった港花子さんも死亡した。"
    assert 2 in needs(Story([Document(text)]), 1)


def test_a_toll_added_with_a_connective_needs_only_the_lead():
    text = (
        "青葉県で3日、強い地震があった。気象庁は津波の心配はないと発表した。これは今年で5回目の揺れだった。"
        "なお、県警によれば、この地震で2人が死亡した。"
    )
    assert needs(Story([Document(text, "青葉県で強い地震")]), 3) == [3, 0]
