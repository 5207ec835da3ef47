"""The summary and its count."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QPushButton

from kaname.core.base.progress import Cancelled
from kaname.core.composition.budget import characters
from kaname.core.model.decisions import Exclude
from kaname.core.model.edits import Span
from kaname.core.model.explanations import EDITS
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.summary import Summary
from kaname.desktop.state.editing import Editing
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import (
    CUT,
    MARKS,
    OFFER,
    SELECTION,
    Mark,
    explained,
    mark_of,
    plain_label,
    shortened,
    tooltip,
)
from kaname.desktop.toolkit.wording import counted, tr, worded
from kaname.desktop.views.offer_rows import saving_of
from kaname.desktop.views.panel import Legend, Panel
from kaname.desktop.views.reworder import Reworder
from kaname.desktop.views.summary_pane import SummaryPane, Tag

_MOST_NOTICES = 2


def count_of(summary: Summary) -> str:
    parts = [
        tr("{count} of {length} {unit}").format(
            count=f"{summary.count:,}", length=f"{summary.length:,}", unit=tr(summary.unit)
        )
    ]
    if summary.unit in ("percent", "sentences", "lines"):
        parts.append(counted(characters(summary.text), "{count} character", "{count} characters"))
    if summary.overflow:
        parts.append(tr("{count} over").format(count=f"{summary.overflow:,}"))
    return "  ·  ".join(parts)


class SummaryPanel(Panel):
    def __init__(self, workspace: Workspace, editing: Editing) -> None:
        super().__init__(tr("Summary"), workspace)
        self._editing = editing
        self._reworded: tuple[Summary, SummarySentence] | None = None
        self.count, self.notes = plain_label(bold=True), plain_label(wraps=True)
        self.pane = SummaryPane(tr("Summary"), self._explain)
        self.reworder = Reworder(self.pane)
        self.resume = QPushButton(tr("Summarize"))
        self.fit = QPushButton(tr("Fit to length"))
        self.fit.setToolTip(tooltip(tr("Take the offers that lose least, until the summary is within its length.")))
        self.setFocusProxy(self.pane)
        for widget in (self.count, self.fit, self.pane.pager, self.resume):
            self.header.addWidget(widget)
        self.body.addWidget(self.pane, 1)
        self.body.addWidget(Legend(["own", "changed", "offer", "flag"]))
        self.body.addWidget(self.notes)
        self.resume.hide()
        self.fit.setEnabled(False)
        self.fit.clicked.connect(self._fit)
        editing.fitting.ended.connect(self._show_notes)
        self.resume.clicked.connect(workspace.summarize)
        for signal in (self.pane.clicked, self.pane.pointed):
            signal.connect(self._select)
        self.pane.stepped.connect(self._step)
        self.pane.moved.connect(self._move)
        self.pane.delete_pressed.connect(self._delete)
        self.pane.edit_asked.connect(self.start_rewording)
        self.reworder.finished.connect(self._reword)
        self.results.summary_changed.connect(self._refresh)
        self.results.details_changed.connect(self._decorate)
        self.selection.changed.connect(self._follow)

    def _sentence_at(self, offset: int) -> SummarySentence | None:
        summary = self.results.summary
        after = bisect_right(summary.places, offset, key=lambda place: place.start) if summary else 0
        return summary.sentences[after - 1] if summary and after else None

    def _select(self, offset: int) -> None:
        if sentence := self._sentence_at(offset):
            self.selection.select_sentence(sentence.number)

    def _step(self, step: int) -> None:
        sentences, current = self.results.summary.sentences if self.results.summary else (), self._editing.sentence
        if 0 <= (target := sentences.index(current) + step if current else 0) < len(sentences):
            self.selection.select_sentence(sentences[target].number)

    def _move(self, position: int, target: int) -> None:
        if (summary := self.results.summary) and position < len(summary.sentences):
            self._editing.move(summary.sentences[position], target)

    def _place(self) -> Span | None:
        summary, sentence = self.results.summary, self._editing.sentence
        return summary.places[summary.sentences.index(sentence)] if summary and sentence else None

    def cut_selection(self) -> None:
        if span := self.pane.selected_words():
            self._editing.cut(span)

    def _fit(self) -> None:
        self.finish_rewording()
        self._editing.fitting.start()

    def _delete(self) -> None:
        if self.pane.selected_words():
            self.cut_selection()
        elif self._editing.sentence:
            self._editing.toggle(Exclude)

    def start_rewording(self) -> None:
        def start(summary: Summary) -> None:
            if (sentence := self._editing.sentence) and (place := self._place()):
                self._reworded = summary, sentence
                self._follow()
                top, bottom = self.pane.caret_at(place.start).top(), self.pane.caret_at(place.end).bottom()
                self.reworder.start(sentence.text, top - 14, self.pane.viewport().width(), bottom - top + 22)

        self.results.when_ready(start)

    def _reword(self, text: str | None) -> None:
        reworded, self._reworded = self._reworded, None
        if reworded and text is not None:
            self._editing.reword(*reworded, text)

    def finish_rewording(self) -> None:
        self.reworder.finish()

    def _explain(self, offset: int) -> str:
        if not (sentence := self._sentence_at(offset)):
            return ""
        flags = (
            (each for each in self.results.details.checks if each.sentence == sentence) if self.results.details else ()
        )
        source = tr("From: {title}").format(title=self.workspace.documents[sentence.document].title)
        return tooltip(source, *(worded(flag.message) for flag in flags))

    def _marks(self, summary: Summary, starts: dict[int, int]) -> Iterator[tuple[Span, Mark]]:
        for sentence in summary.sentences:
            for edit in (
                each for each in sentence.edits if each.replacement and each.reason not in ("repair", "style")
            ):
                yield sentence.shown(edit.span, starts[sentence.number]), MARKS[mark_of(edit)]
        if details := self.results.details:
            marked = [
                *((each.sentence, each.change.span, "offer") for each in details.offers),
                *((each.sentence, each.span, "flag") for each in details.checks),
            ]
            yield from ((sentence.shown(span, starts[sentence.number]), MARKS[kind]) for sentence, span, kind in marked)

    def _tags(self, summary: Summary, starts: dict[int, int]) -> Iterator[Tag]:
        quiet, drag = self.palette().placeholderText().color(), tr("Drag to move the sentence.")
        fitted = {(sentence.number, change) for sentence, change in self._editing.fitting.cuts()}
        for position, sentence in enumerate(summary.sentences):
            start, is_pinned = starts[sentence.number], sentence.number in summary.choices.pinned
            tip, select = (
                tooltip(tr("Pinned.") * is_pinned, drag),
                partial(self.selection.select_sentence, sentence.number),
            )
            yield Tag(start, str(position + 1), SELECTION if is_pinned else quiet, tip, select, is_pinned, position)
            for change in (each for each in sentence.changes if not each.replacement and each.reason != "style"):
                words = shortened(change.span.of(summary.documents[sentence.document].text), 200)
                tip = tooltip(words, explained(change.edits[0]), tr("Click to restore it."))
                yield Tag(
                    sentence.shown(change.span, start).start,
                    tr("cut"),
                    CUT,
                    tip,
                    partial(self._editing.restore, sentence, [change]),
                    (sentence.number, change) in fitted,
                )
        for offer in self.results.details.offers if self.results.details else ():
            # Where offers overlap, the dots do not tell which words are whose.
            words = shortened(offer.change.span.of(summary.documents[offer.sentence.document].text), 200)
            words += f" → {offer.change.replacement}" * bool(offer.change.replacement)
            tip = tooltip(words, tr(EDITS[offer.change.reason].name), tr("Click to accept the offer."))
            offset = offer.sentence.shown(offer.change.span, starts[offer.sentence.number]).start
            yield Tag(offset, saving_of(offer), OFFER, tip, partial(self._editing.accept, [offer]))

    def _decorate(self) -> None:
        summary = self.results.summary
        starts = (
            {each.number: place.start for each, place in zip(summary.sentences, summary.places, strict=True)}
            if summary
            else {}
        )
        self.pane.show_text(
            summary.text if summary else "", list(self._marks(summary, starts)) if summary else (), keep_place=True
        )
        self.pane.show_tags(list(self._tags(summary, starts)) if summary else ())

    def _refresh(self) -> None:
        summary, problem = self.results.summary, self.results.problem
        self.pane.setPlaceholderText("" if problem else tr("Summarizing…"))
        self.pane.let_go()
        self._decorate()
        # Of the summary that is shown, which may be a step behind the project.
        is_accepted = summary is not None and summary.choices.settled is not None
        self.title.setText(tr("Summary, accepted as it stands") if is_accepted else tr("Summary"))
        self.count.setText(count_of(summary) if summary else "")
        self.count.setStyleSheet(f"color: {CUT.name()}" if summary and summary.overflow else "")
        self.fit.setEnabled(self._editing.fitting.is_possible)
        self._show_notes()
        self.resume.setVisible(isinstance(problem, Cancelled))
        self._follow(reveal=False)

    def _show_notes(self) -> None:
        summary, problem = self.results.summary, self.results.problem
        notices = summary.notices if summary else tuple(filter(None, [problem]))
        notes = [shortened(worded(notice), 200) for notice in notices[:_MOST_NOTICES]]
        notes += [tr("And {count} more.").format(count=f"{len(notices) - _MOST_NOTICES:,}")] * (
            len(notices) > _MOST_NOTICES
        )
        notes = list(filter(None, [self._editing.fitting.report(), *notes]))
        self.notes.setToolTip(tooltip(*map(worded, notices[:30])))
        self.notes.setText("\n".join(notes))
        self.notes.setVisible(bool(notes))

    def _follow(self, *, reveal: bool = True) -> None:
        self.pane.select(self._place(), reveal=reveal)
