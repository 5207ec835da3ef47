"""What the samples show, by kind: which sentences are chosen is not their subject."""

import pytest

from kaname.core import read, summarize
from kaname.core.analysis.overtaking import overtaken
from kaname.desktop.state.samples import sample_folder
from kaname.desktop.toolkit.appearance import MARKS

pytestmark = pytest.mark.parametrize("language", ["ja", "en"])


def choose(editor, job, language):
    editor.click(editor.window.welcome.buttons[editor.window.commands[f"sample_{job}_{language}"]])
    editor.wait()


def test_one_story_shows_stale_words_and_each_kind_of_edit(editor, window, language):
    assert not window.commands["export"].isEnabled()
    choose(editor, "story", language)
    summary = editor.summary
    assert not window.welcome.isVisible()
    assert editor.text == summarize(read(sample_folder("story", language))).text
    assert window.summary.count.text().endswith({"ja": "400 characters", "en": "200 words"}[language])
    assert editor.marked(window.source.pane, MARKS["chosen"])
    stale = {each.kind for number in range(len(summary.story)) for each in overtaken(summary.story, number)}
    assert {"figure", "forecast"} <= stale
    made = {edit.reason for sentence in summary.sentences for edit in sentence.edits}
    assert "absolute_date" in made
    made_or_offered = made | {each.change.reason for each in summary.offers}
    assert made_or_offered & {"credit", "aside", "detail"}
    assert "quotation" in made_or_offered


def test_the_pile_is_sorted_into_its_stories_and_one_needs_checking(editor, window, language):
    choose(editor, "digest", language)
    names = [sorted(each.file_name.split("-")[0] for each in story.documents) for story in window.stories.all]
    assert sorted(names) == [["battery"], ["flood"] * 3, ["painting"], ["strike"] * 2]
    assert window.digest.to_check.isVisible()


def test_the_update_tells_only_what_the_next_day_adds(editor, window, language):
    choose(editor, "update", language)
    stories = window.workspace.digests.digest.stories
    assert sorted(each.says_nothing_new for each in stories) == [False, False, True]
    sources = {story.documents[each.document].source.parent for story in stories for each in story.sentences}
    assert sources == {sample_folder("update", language)}


def test_a_sample_never_joins_the_work_that_is_open(editor, window, language):
    editor.drop(text="The ferry left the harbour at dawn.")
    editor.do(f"sample_story_{language}")
    editor.answer("Cancel")
    assert len(window.workspace.documents) == 1
