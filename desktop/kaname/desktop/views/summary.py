"""The summary to type in, with its versions, its headline and its count."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QToolButton

from kaname.core.base.progress import Cancelled
from kaname.core.composition.budget import characters
from kaname.core.composition.forms import FORMS
from kaname.core.model.edits import Span
from kaname.core.review.summary import Summary
from kaname.desktop.state.editing import Editing
from kaname.desktop.state.versions import Versions
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import CUT, MARKS, InkedLabel, named, plain_label, shortened, tooltip
from kaname.desktop.toolkit.input_method import finish_composing
from kaname.desktop.toolkit.wording import amount, counted, tr, unit_name, worded
from kaname.desktop.views.galley import Galley
from kaname.desktop.views.headline import HeadlineRow
from kaname.desktop.views.panel import Legend, Panel
from kaname.desktop.views.summary_marks import SummaryMarks
from kaname.desktop.views.summary_pane import SummaryPane
from kaname.desktop.views.typing_pane import Carry, carried
from kaname.desktop.views.version_tabs import VersionTabs

_MOST_NOTICES = 2


def count_of(summary: Summary, text: str | None = None) -> str:
    text = summary.text if text is None else text
    count, length = summary.count_of(text), summary.length
    parts = [
        tr("{count} of {length} {unit}").format(
            count=f"{count:,}", length=f"{length:,}", unit=unit_name(length, summary.unit)
        )
    ]
    if summary.unit in ("percent", "sentences", "lines"):
        parts.append(amount(characters(text), "characters"))
    if count > length:
        parts.append(tr("{count} over").format(count=f"{count - length:,}"))
    return "  ·  ".join(parts)


class SummaryPanel(Panel):
    def __init__(self, workspace: Workspace, editing: Editing, versions: Versions) -> None:
        super().__init__(tr("Summary"), workspace)
        self._editing, self._draft = editing, editing.draft
        self.is_clean = self._is_leading = self._has_typed = False
        # The sentences as the pane last took them, each with its place in the text.
        self._places: dict[object, tuple[Span, str]] = {}
        self.tabs, self.headline = VersionTabs(workspace, versions), HeadlineRow(workspace, editing)
        self.add_version = named(QToolButton(autoRaise=True), tr("New version"))
        self.add_version.setText("+ " + tr("New version"))
        self.count, self.notes = InkedLabel(None, bold=True), plain_label(wraps=True)
        self.pane, self.galley = SummaryPane(tr("Summary"), self._explain), Galley()
        self.legend = Legend(["own", "changed", "came", "offer", "flag"])
        self.accepted = plain_label(tr("Accepted"), bold=True)
        self.resume = QPushButton(tr("Summarize"))
        self.fit, self.fill = QPushButton(tr("Fit to length")), QPushButton(tr("Fill"))
        self.fit.setToolTip(tooltip(tr("Take the offers that lose least, until the summary is within its length.")))
        self.fill.setToolTip(tooltip(tr("Add sentences in the room that is left. Nothing that is there goes.")))
        self._lay_out()
        self._connect()
        self._refresh()

    def _lay_out(self) -> None:
        self.setFocusProxy(self.pane)
        self.header.insertWidget(1, self.tabs)
        self.header.insertWidget(2, self.add_version)
        for widget in (self.accepted, self.pane.pager, self.resume):
            self.header.addWidget(widget)
        # Not beside the tabs, which a longer count would push out of sight.
        foot = QHBoxLayout()
        foot.addWidget(self.legend, 1)
        foot.addStretch()
        for widget in (self.count, self.fit, self.fill):
            foot.addWidget(widget)
        text = QHBoxLayout()
        text.addWidget(self.pane, 1)
        text.addWidget(self.galley)
        self.body.addWidget(self.headline)
        self.body.addLayout(text, 1)
        self.body.addWidget(self.notes)
        self.body.addLayout(foot)

    def _connect(self) -> None:
        pane, editing = self.pane, self._editing
        for button in (self.fit, self.fill):
            button.pressed.connect(finish_composing)
        self.fit.clicked.connect(editing.fitting.start)
        self.fill.clicked.connect(editing.fill)
        self.resume.clicked.connect(self.workspace.summarize)
        self.add_version.clicked.connect(self.tabs.ask_for_new)
        self.headline.field.returnPressed.connect(pane.setFocus)
        for signal in (pane.clicked, pane.pointed, pane.caret_moved):
            signal.connect(self._select)
        pane.opening, pane.is_outdated = self._opening, lambda: self._draft.is_outdated
        pane.typing_format = MARKS["own"].format()
        pane.typed.connect(self._type)
        pane.composing_changed.connect(self._draft.set_composing)
        pane.moved.connect(editing.move)
        editing.fitting.ended.connect(self._show_notes)
        self._draft.changed.connect(self.once_shown(self._refresh))
        self.results.details_changed.connect(self.once_shown(self._decorate))
        self.selection.changed.connect(self.once_shown(lambda: self._follow(reveal=not self._is_leading)))

    def toggle_clean(self) -> None:
        self.is_clean = not self.is_clean
        self.pane.typing_format = QTextCharFormat() if self.is_clean else MARKS["own"].format()
        self.legend.setVisible(not self.is_clean)
        self._decorate()

    def _opening(self, line: str) -> str:
        """A bullet's mark, or a paragraph's indent. A timeline's date is its own line's alone."""
        opening = FORMS[self.workspace.options.form].opening(line)
        return "" if opening.label else line[: opening.length] or line[: len(line) - len(line.lstrip("\u3000"))]

    def _type(self, text: str, goes_on: bool) -> None:
        self._has_typed = True
        self._show_count(text)
        self._draft.type(text, goes_on=goes_on)

    def _select(self, offset: int, *, is_passing: bool = False) -> None:
        if self.results.summary and (sentence := self._draft.sentence_at(offset)):
            # Whoever goes to mend what a check is about wants that check in view.
            checks = self.results.details.checks if self.results.details else ()
            is_passing |= any(each.sentence.place == sentence.place for each in checks)
            self._is_leading = True
            self.selection.select_sentence(sentence.number, is_passing=is_passing)
            self._is_leading = False

    def _explain(self, offset: int) -> str:
        summary, sentence, details = self._draft.summary, self._draft.sentence_at(offset), self.results.details
        if not summary or not sentence or self.is_clean:
            return ""
        flags = (each for each in details.checks if each.sentence == sentence) if details else ()
        source = tr("From: {title}").format(title=summary.documents[sentence.document].title)
        return tooltip(
            tr("Your own sentence") if sentence.is_own else source, *(worded(each.message) for each in flags)
        )

    def _carry(self, places: dict[object, tuple[Span, str]]) -> Carry:
        """The caret stays in its sentence, wherever that has moved."""
        old, by_text = self.pane.text, carried(self.pane.text, self._draft.text)

        def carry(offset: int) -> int:
            for key, (span, text) in self._places.items():
                if span.start <= offset < span.end and span.of(old) == text and key in places:
                    return places[key][0].start + carried(text, places[key][1])(offset - span.start)
            return by_text(offset)

        return carry

    def _decorate(self) -> None:
        summary, pane = self._draft.summary, self.pane
        # Marks are places in the summary's own text, which the editor may be ahead of.
        if pane.preedit and pane.text == self._draft.text:
            return
        if summary and summary.text != self._draft.text:
            pane.replace_text(
                self._draft.text, () if self.is_clean else pane.marks, carried(pane.text, self._draft.text)
            )
            return
        details = self.results.details if summary is self.results.summary else None
        marks = SummaryMarks(summary, details, self._editing, self.selection) if summary and not self.is_clean else None
        pairs = zip(summary.sentences, summary.places, strict=True) if summary else ()
        places: dict[object, tuple[Span, str]] = {each.place: (span, each.text) for each, span in pairs}
        pane.replace_text(self._draft.text, list(marks.marks()) if marks else (), self._carry(places))
        pane.show_tags(marks.tags() if marks else ())
        self._places = places
        self._follow(reveal=False)

    def _refresh(self) -> None:
        summary, problem, pane = self._draft.summary, self.results.problem, self.pane
        is_typed, self._has_typed = self._has_typed and pane.text == self._draft.text, False
        pane.setPlaceholderText("" if problem else tr("Type here, or press Fill.") if summary else tr("Summarizing…"))
        pane.set_editable(summary is not None)
        pane.space = " " * bool(summary and summary.story.has_words)
        pane.let_go()
        is_new = pane.text != self._draft.text
        # After typing, the marks that moved with the text stay until the new checks are known, and do not blink.
        if not is_typed or self.results.details:
            self._decorate()
        if is_typed and pane.hasFocus():
            self._select(max(pane.caret - 1, 0), is_passing=True)
        # Of the summary that is shown, which may be a step behind the project.
        is_accepted = summary is not None and summary.choices.settled is not None
        self.accepted.setVisible(is_accepted)
        self._show_count(self._draft.text)
        self._show_notes()
        self.resume.setVisible(isinstance(problem, Cancelled))
        if is_new:
            # Once the notes have taken their room. Never for typing, which would move the text under the caret.
            QTimer.singleShot(0, pane, pane.show_whole)
        pane.catch_up()

    def _show_count(self, text: str) -> None:
        summary = self._draft.summary
        spare = summary.length - summary.count_of(text) if summary else 0
        self.count.setText(count_of(summary, text) if summary else "")
        self.count.set_ink(CUT if spare < 0 else None)
        self.fit.setEnabled(spare < 0)
        self.fit.setVisible(spare < 0)
        self.fill.setEnabled(spare > 0 and not self.workspace.is_settled)
        self.fill.setVisible(spare >= 0)
        self.galley.setVisible(summary is not None and summary.unit == "lines")
        if summary and summary.unit == "lines":
            self.galley.show_lines(summary.lines(text), summary.budget)

    def _show_notes(self) -> None:
        summary, problem, (came, went, _) = self._draft.summary, self.results.problem, self._draft.movement
        notices = summary.notices if summary else tuple(filter(None, [problem]))
        notes = [shortened(worded(notice), 200) for notice in notices[:_MOST_NOTICES]]
        notes += [tr("And {count} more.").format(count=f"{len(notices) - _MOST_NOTICES:,}")] * (
            len(notices) > _MOST_NOTICES
        )
        moved = [counted(len(came), "{count} sentence came.", "{count} sentences came.")] * bool(came)
        moved += [counted(len(went), "{count} sentence went.", "{count} sentences went.")] * bool(went)
        reworded, shifted = len(self._draft.reworded), len(self._draft.moved)
        moved += [counted(reworded, "{count} sentence was reworded.", "{count} sentences were reworded.")] * bool(
            reworded
        )
        moved += [counted(shifted, "{count} sentence moved.", "{count} sentences moved.")] * bool(shifted)
        notes = list(filter(None, [self._editing.fitting.report(), " ".join(moved), *notes]))
        self.notes.setToolTip(
            tooltip(*map(worded, notices[:30]), *(shortened(each.sentence.text, 200) for each in went[:10]))
        )
        self.notes.setText("\n".join(notes))
        self.notes.setVisible(bool(notes))

    def _follow(self, *, reveal: bool) -> None:
        summary, sentence = self._draft.summary, self._editing.sentence
        if not summary or self.pane.preedit:
            return
        pairs = zip(summary.sentences, summary.places, strict=True)
        place = next((span for each, span in pairs if sentence and each.place == sentence.place), None)
        place = place and Span(*map(carried(summary.text, self.pane.text), place))
        # A caret that is already in the sentence stays where it is.
        is_there = place is not None and self.pane.hasFocus() and place.start <= self.pane.caret <= place.end
        self.pane.select(None if self.is_clean else place, reveal=reveal and not is_there)
