"""The digest's panel: its title and date, the length of every story, and the page."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSpinBox

from kaname.core.base.progress import Cancelled
from kaname.core.model.options import OPTIONS
from kaname.core.project.lengths import story_options
from kaname.core.readers.dates import find_date
from kaname.desktop.state.stories import Stories, are_listed_alike
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import WARNING, InkedLabel, named, plain_label, scaled, shortened, tooltip
from kaname.desktop.toolkit.dialogs import Dialogs
from kaname.desktop.toolkit.wording import counted, tr, worded
from kaname.desktop.views.controls import control_for
from kaname.desktop.views.digest_page import DigestPage, PageStory
from kaname.desktop.views.headline import HeadlineField
from kaname.desktop.views.panel import Panel
from kaname.desktop.views.story_search import StorySearch

_MOST_NOTICES = 3


class DigestPanel(Panel):
    def __init__(self, workspace: Workspace, stories: Stories, dialogs: Dialogs) -> None:
        super().__init__(tr("Digest"), workspace)
        self._stories, self._digests = stories, workspace.digests
        self._is_elsewhere, self._listed = False, workspace.project
        self.facts, self.notes = plain_label(quiet=True), InkedLabel(WARNING, wraps=True)
        self.facts.setMinimumWidth(1)
        self.heading = scaled(named(HeadlineField(), tr("Title")), 1.3, bold=True)
        self.heading.setTextMargins(6, 2, 2, 2)
        self.heading.setToolTip(tooltip(tr("The digest's title")))
        self.date = scaled(named(HeadlineField(), tr("Date")), 1.15)
        self.date.setTextMargins(4, 4, 2, 3)
        self.date.setFixedWidth(self.date.fontMetrics().horizontalAdvance("0000-00-00") + 44)
        self.date.setToolTip(tooltip(tr("The digest's date. If you give none, it is that of the newest article.")))
        self.controls = {
            name: control_for(OPTIONS[name], partial(self._change, name), dialogs)
            for name in ("length", "unit", "form")
        }
        self.to_check, self.resume = QPushButton(), QPushButton(tr("Summarize"))
        self.to_check.setToolTip(tooltip(tr("Go to the next story that has open checks.")))
        self.page, self.search = DigestPage(), StorySearch(workspace, stories)
        hint = tr("Click a story to work on it. In the list, untick a story to drop it, and drag to reorder or merge.")
        self.hint = plain_label(hint, quiet=True, scale=0.92, wraps=True)
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        self.setFocusProxy(self.page)
        self.header.insertWidget(1, self.facts)
        for widget in (self.resume, self.to_check, self.search):
            self.header.addWidget(widget)
        self.header.addSpacing(12)
        self.header.addWidget(plain_label(tr("Each story")))
        for control in self.controls.values():
            self.header.addWidget(control.widget)
        row = QHBoxLayout()
        row.addWidget(self.heading, 1)
        row.addWidget(self.date)
        self.body.addLayout(row)
        self.body.addWidget(self.notes)
        self.body.addWidget(self.page, 1)
        self.body.addWidget(self.hint)

    def _connect(self) -> None:
        self.heading.textEdited.connect(lambda text: self._stories.set_heading(text, self.workspace.project.date))
        self.date.textEdited.connect(self._type_date)
        self.date.editingFinished.connect(self._finish_date)
        self.to_check.clicked.connect(self._stories.open_next_to_check)
        self.resume.clicked.connect(self.workspace.summarize)
        self.page.chosen.connect(self._stories.open)
        self.page.reached.connect(self._stories.switch)
        self._digests.changed.connect(self._refresh)
        self.workspace.project_changed.connect(self._follow)
        self.workspace.documents_changed.connect(self._leave_the_story)

    def _change(self, name: str, value: object) -> None:
        changes = {name: value}
        if name == "length":
            changes["unit"] = self._values()["unit"]
        self._stories.set_options(**changes)

    def _type_date(self, text: str) -> None:
        found = find_date(text)
        if not text.strip() or (found and found.date):
            self._stories.set_heading(self.workspace.project.title, found.date if found else None)

    def _finish_date(self) -> None:
        found = find_date(self.date.text())
        if self.date.text().strip() and not (found and found.date):
            self.workspace.announced.emit(tr("Write the date as year-month-day, or leave it empty."))
        self.date.setText(str(self.workspace.project.date or ""))

    def _values(self) -> dict[str, object]:
        project = self.workspace.project
        return (
            story_options(project.digest_options or project.options, project.stories[0].documents[:1])
            .with_preset()
            .values()
        )

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._leave_the_story()
        self._refresh()

    def _leave_the_story(self) -> None:
        self._is_elsewhere = True

    def _follow(self) -> None:
        """The page is as it was until the digest has caught up, unless the stories have been regrouped."""
        project = self.workspace.project
        if self.isVisible() and project.is_digest and self.page.stories and are_listed_alike(self._listed, project):
            self._show_heading()
            self._mark()
        else:
            self._refresh()

    def _mark(self) -> None:
        self.page.mark(self._stories.current, reveal=self._is_elsewhere)
        # A story that has just been made is brought into view once it has its summary.
        self._is_elsewhere &= self._digests.is_awaited and self.workspace.project.story.ids not in self._digests.told

    def _refresh(self) -> None:
        if not self.isVisible() or not self._stories.is_digest:
            return
        self._is_elsewhere |= self._listed.current != self.workspace.project.current
        self._listed = self.workspace.project
        self._show_heading()
        self._show_page()
        self._mark()
        digest, problem = self._digests.digest, self._digests.problem
        notices = [problem] if problem else digest.own_notices[:_MOST_NOTICES] if digest else ()
        self.notes.setText("\n".join(shortened(worded(each), 200) for each in notices))
        self.notes.setVisible(bool(notices))
        self.resume.setVisible(isinstance(problem, Cancelled))

    def _show_heading(self) -> None:
        project, digest, values = self.workspace.project, self._digests.digest, self._values()
        self.heading.setPlaceholderText(digest.title if digest and not digest.source.title else tr("Title"))
        self.date.setPlaceholderText(str(digest.date) if digest and digest.date else tr("Date"))
        # What is being typed may end in a space, or be half a date.
        if not self.heading.preedit and self.heading.text().split() != project.title.split():
            self.heading.setText(project.title)
        if not (self.date.hasFocus() and self.date.isModified()):
            self.date.setText(str(project.date or ""))
        length = self.controls["length"].widget
        assert isinstance(length, QSpinBox)
        # A step that is still being worked out must not be taken back from under the pointer.
        if not (length.hasFocus() and self.workspace.is_reworking):
            for name, control in self.controls.items():
                with QSignalBlocker(control.widget):
                    control.show(values[name])

    def _show_page(self) -> None:
        told, checks, stories = self._digests.told, self._digests.open_checks, self._stories.all
        shown = [
            (place, story, told[story.ids])
            for place, story in enumerate(stories)
            if story.ids in told and not story.is_dropped
        ]
        shown.sort(key=lambda each: each[2].summary.says_nothing_new)
        page = [
            PageStory(
                place,
                "" if each.summary.says_nothing_new else f"{number}.",
                each,
                bool(story.new),
                checks.get(story.ids, 0),
            )
            for number, (place, story, each) in enumerate(shown, 1)
        ]
        if self._digests.is_awaited or self._digests.problem:
            placeholder = tr("Summarizing…") if self._digests.is_awaited else ""
        elif any(story.background for story in stories):
            placeholder = tr("Nothing new yet. Drop the new articles here, and the digest tells only what they add.")
        else:
            placeholder = tr("No story is in the digest. Tick one in the list to bring it back.")
        if (page, placeholder) != (self.page.stories, self.page.placeholder):
            self.page.show_stories(page, placeholder)
        articles = sum(len(story.ids - story.off - story.background) for _, story, _ in shown)
        facts = (
            counted(len(page), "{count} story", "{count} stories"),
            counted(articles, "{count} article", "{count} articles"),
        )
        self.hint.setVisible(bool(page))
        self.facts.setText("  ·  ".join(facts) if page else "")
        unchecked = sum(bool(each.checks) for each in page)
        self.to_check.setText(counted(unchecked, "{count} story to check", "{count} stories to check"))
        self.to_check.setVisible(bool(unchecked))
