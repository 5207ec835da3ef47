"""The commands of a digest and its stories, as data."""

from functools import partial

from kaname.desktop.command import Command, Menu
from kaname.desktop.frame import Frame
from kaname.desktop.toolkit.wording import tr


def story_menu(window: Frame) -> Menu:
    workspace, stories, articles = window.workspace, window.stories, window.articles

    def is_digest() -> bool:
        return stories.is_digest

    def has_others() -> bool:
        return len(stories.all) > 1

    def has_summary() -> object:
        return stories.is_digest and (workspace.results.summary or workspace.results.is_awaited)

    def can_split() -> bool:
        return (
            0 < len(articles.selected_articles) != len(workspace.project.documents)
            or len(articles.selected_stories) > 1
        )

    return Menu(
        "story",
        tr("&Digest"),
        [
            Command(
                "whole",
                tr("&Whole digest"),
                lambda: stories.show_whole(not stories.is_whole_shown),
                "F7",
                is_digest,
                lambda: stories.is_whole_shown,
            ),
            Command(
                "open_story",
                tr("W&ork on this story"),
                lambda: stories.show_whole(False),
                "",
                lambda: stories.is_whole_shown,
            ),
            Command("next_story", tr("&Next story"), lambda: stories.step(1), "Alt+PgDown", has_others),
            Command("previous_story", tr("&Previous story"), lambda: stories.step(-1), "Alt+PgUp", has_others),
            Command(
                "next_to_check",
                tr("Next story with open &checks"),
                stories.open_next_to_check,
                "F4",
                lambda: any(workspace.digests.open_checks.values()),
            ),
            None,
            Command("rename_story", tr("&Rename story…"), articles.rename_story, "", is_digest),
            Command("merge", tr("&Merge stories…"), articles.merge, "Ctrl+Shift+J", has_others),
            Command(
                "story_up",
                tr("Move story &up"),
                lambda: stories.nudge(articles.selected_stories, -1),
                "Alt+Shift+PgUp",
                has_others,
            ),
            Command(
                "story_down",
                tr("Mo&ve story down"),
                lambda: stories.nudge(articles.selected_stories, 1),
                "Alt+Shift+PgDown",
                has_others,
            ),
            Command(
                "drop", tr("&Drop from the digest"), articles.toggle_dropped, "", is_digest, lambda: articles.is_dropped
            ),
            None,
            Command(
                "move_article",
                tr("Move &article to another story…"),
                articles.move_articles,
                "Ctrl+Shift+A",
                lambda: has_others() and articles.selected_articles,
            ),
            Command(
                "split",
                tr("Sp&lit off as a new story"),
                lambda: stories.split(articles.selected_articles),
                "Ctrl+Shift+L",
                can_split,
            ),
            Command(
                "mark_seen",
                tr("Clear the mar&ks of new articles"),
                stories.mark_seen,
                "",
                lambda: stories.has_new,
            ),
            None,
            Command(
                "export_story",
                tr("E&xport only this story…"),
                partial(window.choose_export, only_the_story=True),
                "",
                has_summary,
            ),
            Command(
                "report_story",
                tr("Export a report on t&his story…"),
                partial(window.choose_export, "report", only_the_story=True),
                "",
                has_summary,
            ),
            Command("copy_story", tr("Cop&y only this story"), window.clipboard.copy_summary, "", has_summary),
            None,
            Command(
                "sort", tr("&Sort into stories"), stories.sort, "", lambda: has_others() or len(workspace.documents) > 1
            ),
            Command("make_one", tr("Make &it one story"), stories.make_one, "", is_digest),
            Command(
                "next_edition",
                tr("Start the next &edition"),
                stories.start_next_edition,
                "",
                lambda: stories.has_an_edition,
                short=tr("Next edition"),
            ),
        ],
    )
