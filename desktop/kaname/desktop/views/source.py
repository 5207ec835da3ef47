"""One article, with what the summary takes from it and what it cuts."""

from collections.abc import Iterator

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout

from kaname.core.model.decisions import sections_off
from kaname.core.model.edits import Change, Span
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.steering.sectioning import Section
from kaname.desktop.state.editing import Editing
from kaname.desktop.state.stale_words import Stale
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import MARKS, Mark, explained, mark_of, plain_label, shortened, tooltip
from kaname.desktop.toolkit.wording import tr, worded
from kaname.desktop.views.mending import Mending
from kaname.desktop.views.panel import Legend, Panel
from kaname.desktop.views.reading_pane import ReadingPane
from kaname.desktop.views.search import Search
from kaname.desktop.views.sections import SectionsButton
from kaname.desktop.views.why import origin


def _not_prose() -> dict[str, str]:
    """The kinds of block that are in a summary only if they are pinned, with their names."""
    return {
        "table": tr("A table"),
        "caption": tr("A caption"),
        "formula": tr("A formula"),
        "note": tr("A note"),
        "reference": tr("A reference"),
        "licence": tr("Licence text"),
    }


class SourcePanel(Panel):
    # Also where there is no sentence to select.
    pointed = Signal()

    def __init__(self, workspace: Workspace, editing: Editing) -> None:
        super().__init__(tr("Source text"), workspace)
        self._editing, self._stale_words = editing, workspace.stale_words
        self._pointed, self._not_prose = 0, _not_prose()
        self.origin, self.headline = plain_label(quiet=True), plain_label(scale=1.15, bold=True, wraps=True)
        self.origin.setMinimumWidth(1)
        self.search = Search(workspace)
        self.search.setMaximumWidth(150)
        self.pane = ReadingPane(tr("Source text"), self._explain, lambda offset: self._cut_at(offset) is not None)
        self.setFocusProxy(self.pane)
        self.header.insertWidget(1, self.origin)
        self.header.addWidget(self.pane.pager)
        self.header.addWidget(self.search)
        self.sections, row = SectionsButton(workspace), QHBoxLayout()
        row.addWidget(self.headline, 1)
        row.addWidget(self.sections)
        self.body.addLayout(row)
        self.body.addWidget(self.pane, 1)
        self.legend = Legend(["chosen", "cut", "quotation", "changed", "excluded", "stale", "aside"])
        self.body.addWidget(self.legend)
        self.pane.clicked.connect(self._click)
        self.pane.pointed.connect(self._point)
        self.pane.stepped.connect(self._step)
        self.results.summary_changed.connect(self.once_shown(lambda: self._refresh(reveal=False)))
        self.selection.changed.connect(self.once_shown(lambda: self._refresh(reveal=True)))
        self.pane.pager.valueChanged.connect(self._show_marks)
        self._stale_words.changed.connect(self.once_shown(self._show_marks))

    @property
    def section(self) -> Section | None:
        """The one last pointed at, or else that of the selected sentence."""
        ranking, sentence = self.results.ranking, self.selection.sentence
        return self.sections.at(
            ranking.story.span(sentence).start if ranking and sentence is not None else self._pointed
        )

    def mend(self) -> None:
        if self.selection.article is not None:
            Mending(self, self.workspace, self.selection.article).open()

    def later(self) -> Stale | None:
        """Of the selected sentence's stale words, those last pointed at, or else the likeliest."""
        found = self._stale_words.of(self.selection.sentence)
        return self._stale_at(self._pointed, self.selection.sentence) or next(iter(found), None)

    def show_later(self) -> None:
        if stale := self.later():
            self.selection.select_place(stale.place)

    def _stale_at(self, offset: int, sentence: int | None) -> Stale | None:
        return next(
            (each for each in self._stale_words.of(sentence) if each.span.start <= offset < each.span.end), None
        )

    def _point(self, offset: int) -> None:
        self._pointed = offset
        self.selection.select_sentence(self._sentence_at(offset))
        self.pointed.emit()

    def _sentence_at(self, offset: int) -> int | None:
        ranking, article = self.results.ranking, self.selection.article
        found = ranking.story.sentences_at(article, Span(offset, offset)) if ranking and article is not None else []
        return next(iter(found), None)

    def _change_at(self, offset: int) -> tuple[SummarySentence, Change] | None:
        summary, number = self.results.summary, self._sentence_at(offset)
        sentence = summary.by_number.get(number) if summary and number is not None else None
        changes = (each for each in sentence.changes if each.touches(Span(offset, offset + 1))) if sentence else ()
        return next(((sentence, change) for change in changes if sentence), None)

    def _cut_at(self, offset: int) -> tuple[SummarySentence, Change] | None:
        """A replacement is restored from the list of the sentence's edits, so that a stray click loses no typing."""
        found = self._change_at(offset)
        edits = found[1].edits if found else ()
        return found if any(each.start <= offset < each.end and not each.replacement for each in edits) else None

    def _click(self, offset: int) -> None:
        self._point(offset)
        if found := self._cut_at(offset):
            self._editing.restore(found[0], [found[1]])

    def _step(self, step: int) -> None:
        ranking, article, current = self.results.ranking, self.selection.article, self.selection.sentence
        sentences = ranking.story.sentences_of(article) if ranking and article is not None else range(0)
        if (target := sentences.start if current is None else current + step) in sentences:
            self.selection.select_sentence(target)

    def _sentences_on_show(self, article: int) -> list[int]:
        """A part's only, so that a huge article costs no more than any other."""
        return self.results.ranking.story.sentences_at(article, self.pane.part) if self.results.ranking else []

    def _marks(self, article: int) -> Iterator[tuple[Span, Mark]]:
        summary = self.results.summary
        chosen = [each for each in summary.sourced if each.document == article] if summary else []
        document = self.workspace.documents[article]
        yield from ((each.span, MARKS["aside"]) for each in document.blocks if each.kind in self._not_prose)
        off = sections_off(self.workspace.project.decisions)
        yield from ((each.span, MARKS["excluded"]) for each in sorted(off) if each.document == document.id)
        yield from ((sentence.span, MARKS["chosen"]) for sentence in chosen)
        for number in self._sentences_on_show(article):
            yield from ((each.span, MARKS["stale"]) for each in self._stale_words.of(number))
        if summary:
            excluded = summary.choices.struck_out.intersection(summary.story.sentences_of(article))
            yield from ((summary.story.span(each), MARKS["excluded"]) for each in excluded)
        for sentence in chosen:
            yield from ((edit.span, MARKS[mark_of(edit).replace("own", "changed")]) for edit in sentence.edits)
        yield from ((span, MARKS["found"]) for each, span in self.search.hits if each == article)

    def _show_marks(self) -> None:
        if (article := self.selection.article) is not None:
            self.pane.show_text(self.pane.text, list(self._marks(article)))
            selected = [] if self.selection.sentence is None else [self.selection.sentence]
            self._stale_words.look_at([*self._sentences_on_show(article), *selected])

    def _explain(self, offset: int) -> str:
        lines = []
        if found := self._change_at(offset):
            edit = found[1].edits[0]
            lines += [explained(edit), f"→ {edit.replacement}" if edit.replacement else tr("Click to restore it.")]
        if stale := self._stale_at(offset, self._sentence_at(offset)):
            lines += [worded(stale.why), shortened(stale.text, 400), origin(self.workspace.documents[stale.article])]
            lines.append(tr("Right-click to go to the later sentence."))
        if (section := self.sections.at(offset)) and section.is_off:
            lines.append(tr("This section is switched off. Right-click to switch it on."))
        blocks = () if self.selection.article is None else self.workspace.documents[self.selection.article].blocks
        lines += (
            tr("{kind}. It is in the summary only if you pin it.").format(kind=self._not_prose[each.kind])
            for each in blocks
            if each.kind in self._not_prose and each.start <= offset < each.end
        )
        return tooltip(*lines)

    def _refresh(self, *, reveal: bool) -> None:
        article, sentence, ranking = self.selection.article, self.selection.sentence, self.results.ranking
        if article is None:
            return
        document = self.workspace.documents[article]
        self.headline.setText(shortened(document.headline or "", 200))
        self.headline.setVisible(bool(document.headline))
        self.sections.setVisible(any(each.kind == "crosshead" for each in document.blocks))
        self.origin.setText(
            "  ·  ".join(
                filter(None, (shortened(document.outlet or document.file_name or "", 24), str(document.date or "")))
            )
        )
        if document.text != self.pane.text:
            self._pointed = 0
            self.pane.show_text(document.text)
        self._show_marks()
        whole = ranking.story.span(sentence) if ranking and sentence is not None else None
        self.pane.select(
            self.selection.span
            if self.selection.span and self.selection.span.start < self.selection.span.end
            else whole,
            reveal=reveal,
        )
