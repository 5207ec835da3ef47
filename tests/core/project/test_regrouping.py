import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from piles import ARREST, CHESS, FIRE, PILE, QUAKE, TRIAL, WHALE

from kaname.core import Document, Exclude, HouseStyle, Reword, digest, steering
from kaname.core.digesting import Digester
from kaname.core.model.options import Options
from kaname.core.pipeline import Summarizer
from kaname.core.project.project import Project
from kaname.core.project.project_file import open_project, save_project


@pytest.fixture
def project():
    """The fire, the chess and the earthquake."""
    return digest(PILE).project


def groups(project):
    return [each.documents for each in project.stories]


def summary_of(project, index=None):
    return Summarizer().summary(project if index is None else project.switch_story(index))


def steered(project, index, step):
    project = project.switch_story(index)
    return project.with_decisions([*project.decisions, *step(summary_of(project))])


def typed(project, index, old, new):
    return steered(project, index, lambda summary: steering.retype(summary, summary.text.replace(old, new)))


def reopened(project, folder):
    save_project(project, folder / "a.kaname")
    return open_project(folder / "a.kaname")


def test_sorting_takes_each_decision_to_its_articles_story():
    one = Project.of(PILE, Options(length=900), [Reword(CHESS.id, 0, 5, "N."), Exclude(FIRE.id, 70, 71)])
    stories = one.sort_into_stories()
    assert groups(stories) == [(FIRE, ARREST), (CHESS,), (QUAKE,)]
    assert "killed" not in summary_of(stories, 0).text
    assert summary_of(stories, 1).text.startswith("N. Okafor")
    again = stories.as_one_story()
    assert (set(again.decisions), again.options, again.is_digest) == (set(one.decisions), one.options, False)


def test_one_story_again_keeps_what_was_typed_in_each(project, tmp_path):
    project = typed(typed(project, 0, "removed.", "removed. More soon."), 1, "games.", "games. Well played.")
    texts = [summary_of(project, each).text for each in (0, 1)]
    one = reopened(project.drop_story(2).as_one_story(), tmp_path)
    assert (len(one.stories), one.story.off, one.story.is_settled) == (1, {QUAKE.id}, True)
    assert "More soon." in (text := summary_of(one).text)
    assert "Well played." in text
    assert [summary_of(one.with_story(one.story.switch_version(each))).text for each in (0, 1)] == texts
    again = Digester().digest(one.sort_into_stories())
    assert [("More soon." in each.text, "Well played." in each.text) for each in again.stories] == [(1, 0), (0, 1)]


def test_merging_two_languages_gives_a_length_that_can_be_counted(project):
    merged = project.merge_stories([1, 2])
    assert (groups(merged), merged.current, merged.story.is_settled) == ([(FIRE, ARREST), (CHESS, QUAKE)], 1, True)
    assert (summary_of(merged).length, summary_of(merged).unit) == (200, "characters")
    assert summary_of(project.move_articles([QUAKE.id], 1)).unit == "characters"


def test_splitting_takes_the_typed_words_along(project):
    split = typed(project, 0, "Inspectors", "Officials").split_story(0, [ARREST.id])
    assert (groups(split), split.current) == ([(FIRE,), (ARREST,), (CHESS,), (QUAKE,)], 1)
    assert ["Officials" in summary_of(split, each).text for each in (0, 1)] == [False, True]
    assert groups(split.sort_into_stories()) == groups(split)
    assert project.split_story(1, [CHESS.id]) is project


def test_a_story_that_gives_up_its_last_article_leaves_its_wording_as_a_version(project):
    project = typed(project, 1, "games.", "games. Well played.")
    moved = project.move_articles([CHESS.id], 0)
    assert groups(moved) == [(FIRE, ARREST, CHESS), (QUAKE,)]
    assert summary_of(moved.with_story(moved.story.switch_version(0))).text == summary_of(project, 1).text


def test_an_accepted_story_goes_on_when_its_sentences_are_split_off(project):
    project = steered(project.switch_story(0).with_options(length=1, unit="sentences"), 0, steering.settle)
    summary = summary_of(project)
    split = project.split_story(0, [summary.sentences[0].place.document])
    assert len(Digester().digest(split).stories) == 4


def test_renaming_reordering_and_dropping_show_in_the_digest(project):
    project = project.rename_story(1, "Chess").move_story(1, 0).drop_story(2)
    result = Digester().digest(project)
    assert (result.names, result.places) == (("Chess", ARREST.headline), (0, 1))
    restored = project.drop_story(2, False).rename_story(0, "")
    assert Digester().digest(restored).names == (CHESS.headline, ARREST.headline, QUAKE.headline)


def test_later_articles_join_or_start_a_story_and_disturb_nothing(project):
    project = typed(project, 0, "Inspectors", "Officials").move_story(0, 2)
    later = project.add_articles([WHALE, TRIAL, CHESS])
    assert groups(later) == [(CHESS,), (QUAKE,), (FIRE, ARREST, TRIAL), (WHALE,)]
    assert [each.new for each in later.stories] == [set(), set(), {TRIAL.id}, {WHALE.id}]
    assert later.stories[:2] == project.stories[:2]
    assert (later.current, summary_of(later).text) == (2, summary_of(project).text)
    assert summary_of(later, 3).length == 100


def test_the_next_edition_tells_what_is_new_and_keeps_what_was_sent(project, tmp_path):
    sent = summary_of(project, 0)
    following = project.drop_story(1).next_edition()
    assert [each.background for each in following.stories] == [{FIRE.id, ARREST.id}, set(), {QUAKE.id}]
    assert following.next_edition() == following
    following = following.add_articles([TRIAL])
    [story] = Digester().digest(following).stories
    assert {each.place.document for each in story.sentences} == {TRIAL.id}
    # Neither a new style nor the loss of an article touches it.
    following = following.with_documents((TRIAL,)).with_options(style=HouseStyle.of({"digits": "full"}))
    following = reopened(following, tmp_path)
    earlier = following.with_story(following.story.switch_version(0))
    assert (summary_of(earlier).text, summary_of(earlier).headline) == (sent.text, sent.headline)
    assert earlier.story.version.name == "2024-03-05"
    assert summary_of(earlier.with_kept(None)).text == sent.text
    assert earlier.with_decisions(earlier.decisions) == earlier
    assert following.story.remove_version(0).former == ()


def test_what_the_editor_ruled_out_stays_out_of_the_next_edition():
    project = Project.of((FIRE,), decisions=[Exclude(FIRE.id, 70, 71)]).next_edition()
    later = project.add_articles([Document(f"{TRIAL.text} Three people were killed in the fire.", date=TRIAL.date)])
    assert "charged" in summary_of(later).text
    assert "killed" not in summary_of(later).text


def test_an_option_for_the_digest_leaves_a_storys_other_options(project):
    project = project.switch_story(1).with_options(length=12).with_digest_options(form="bullets")
    assert [(each.options.form, each.length) for each in Digester().digest(project).stories] == [
        ("bullets", 100),
        ("bullets", 12),
        ("bullets", 300),
    ]
    shorter = project.with_digest_options(length=30, unit="words").add_articles([WHALE])
    assert [each.length for each in Digester().digest(shorter).stories] == [30, 30, 60, 30]


def test_a_step_repeats_only_its_own_story(project):
    digester = Digester()
    before = digester.digest(project.switch_story(0).with_kept(None))
    after = digester.digest(before.project.switch_story(1).with_options(length=12).move_story(2, 0))
    assert after.stories[0] is before.stories[2]
    assert after.stories[1] is before.stories[0]
    assert after.stories[2].ranking is before.stories[1].ranking
    assert after.stories[2].count <= 12 < before.stories[1].count


VERBS = {
    "sort": lambda project, one, other: project.sort_into_stories(),
    "one": lambda project, one, other: project.as_one_story(),
    "merge": lambda project, one, other: project.merge_stories([one, other]),
    "split": lambda project, one, other: project.split_story(one, [project.stories[one].documents[0].id]),
    "move": lambda project, one, other: project.move_articles([project.stories[one].documents[-1].id], other),
    "rename": lambda project, one, other: project.rename_story(one, "Named"),
    "drop": lambda project, one, other: project.drop_story(one, not project.stories[one].is_dropped),
    "add": lambda project, one, other: project.add_articles([TRIAL, WHALE]),
    "edition": lambda project, one, other: Digester().digest(project).project.next_edition(),
    "back": lambda project, one, other: project.with_story(project.stories[one].switch_version(0), one),
}


@settings(max_examples=80, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(list(VERBS)), st.integers(0, 9), st.integers(0, 9)), max_size=7))
def test_no_steps_lose_an_article_or_typed_words(tmp_path_factory, steps):
    project = typed(digest(PILE).project, 0, "removed.", "removed. More soon.")
    for verb, *places in steps:
        project = VERBS[verb](project, *(each % len(project.stories) for each in places))
    result = Digester().digest(project)
    project = reopened(result.project, tmp_path_factory.getbasetemp())
    expected = [*PILE, *[TRIAL, WHALE] * any(verb == "add" for verb, *_ in steps)]
    assert sorted(each.id for each in project.articles) == sorted(each.id for each in expected)
    assert [each.text for each in Digester().digest(project).stories] == [each.text for each in result.stories]
    assert "More soon." in (tmp_path_factory.getbasetemp() / "a.kaname").read_text("utf-8")
