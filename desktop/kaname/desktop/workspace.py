"""Everything that the window shows, and the one route by which any of it changes."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from kaname.core.document import Document, printable_name
from kaname.core.exporters import export
from kaname.core.limits import check_size
from kaname.core.messages import KanameError, Notice
from kaname.core.methods.ranking import Ranking
from kaname.core.network import Network
from kaname.core.options import Options
from kaname.core.progress import Cancelled, Progress
from kaname.core.readers import Reading, read_all
from kaname.core.readers.heading import article_from
from kaname.core.summary import Summary, SummarySentence
from kaname.desktop.appearance import counted
from kaname.desktop.workers import FileWorker, Request, SummaryWorker

Documents = tuple[Document, ...]


class _Swap(QUndoCommand):
    def __init__(self, text: str, before: Documents, after: Documents, apply: Callable[[Documents], None]) -> None:
        super().__init__(text)
        self._before, self._after, self._apply = before, after, apply

    def redo(self) -> None:
        self._apply(self._after)

    def undo(self) -> None:
        self._apply(self._before)


class Workspace(QObject):
    """For the window's thread only. `ranking`, `summary` and `network` are always of the current documents."""

    documents_changed = Signal()
    options_changed = Signal()
    summary_changed = Signal()
    network_changed = Signal()
    selection_changed = Signal()
    busy_changed = Signal()
    progressed = Signal(str, int, int)
    # Errors and notices that stay until dismissed; and a passing word on something that went well.
    reported = Signal(object)
    announced = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.documents: Documents = ()
        self.options = Options()
        self.ranking: Ranking | None = None
        self.summary: Summary | None = None
        # The summary's sentences by their number in the story.
        self.chosen: dict[int, SummarySentence] = {}
        # Why there is no summary.
        self.problem: KanameError | None = None
        self.network: Network | None = None
        self.article: int | None = None
        self.sentence: int | None = None
        self.history = QUndoStack(self)
        self._awaited: Request | None = None
        self._file_jobs = 0
        self._is_untouched = False
        self._summaries, self._files = SummaryWorker(self), FileWorker(self)
        self._summaries.finished.connect(self._receive_summary)
        self._summaries.laid_out.connect(self._receive_network)
        for worker in (self._summaries, self._files):
            worker.progressed.connect(self.progressed)

    @property
    def is_busy(self) -> bool:
        return self._awaited is not None or self._file_jobs > 0

    def open_files(self, paths: Sequence[Path]) -> None:
        self._run_file_job(lambda progress: read_all(paths, progress), self._add)

    def add_text(self, text: str) -> None:
        self._run_file_job(lambda _: Reading((article_from(text),), ()), self._add)

    def export(self, path: Path) -> None:
        if summary := self.summary:
            done = f"Exported {printable_name(path)}"
            self._run_file_job(lambda _: export(summary, path), lambda _: self.announced.emit(done))

    def remove(self, articles: Collection[int]) -> None:
        kept = tuple(document for number, document in enumerate(self.documents) if number not in articles)
        if articles:
            self._swap(f"Remove {counted(len(articles), 'article')}", kept)

    def set_options(self, **changes: object) -> None:
        options = Options.of(asdict(self.options) | changes)
        if options != self.options:
            self.options = options
            self.options_changed.emit()
            self.summarize()

    def select_article(self, article: int) -> None:
        if article != self.article:
            self.article, self.sentence, self._is_untouched = article, None, False
            self.selection_changed.emit()

    def select_sentence(self, sentence: int | None) -> None:
        if self.ranking and sentence != self.sentence:
            self.sentence = sentence
            if sentence is not None:
                self.article = self.ranking.story.article(sentence)
            self.selection_changed.emit()

    def summarize(self) -> None:
        self._awaited = Request(self.documents, self.options) if self.documents else None
        if self._awaited:
            self._summaries.submit(self._awaited)
        else:
            self._summaries.cancel()
        self.busy_changed.emit()

    def cancel(self) -> None:
        self._files.cancel()
        if self._awaited:
            self._summaries.cancel()
            self._awaited = None
            # The old summary would no longer be what the options say.
            self._show(Cancelled())
            self.busy_changed.emit()

    def close(self) -> None:
        """Waits for an export to finish."""
        self.cancel()
        self._summaries.close()
        self._files.close()

    def _run_file_job(self, work: Callable[[Progress], object], then: Callable[[object], None]) -> None:
        def finish(outcome: object) -> None:
            if isinstance(outcome, Cancelled):
                self.announced.emit("Cancelled: nothing was added")
            elif isinstance(outcome, KanameError):
                self.reported.emit([outcome])
            else:
                then(outcome)
            self._file_jobs -= 1
            self.busy_changed.emit()

        self._file_jobs += 1
        self._files.submit(work, finish)
        self.busy_changed.emit()

    def _add(self, reading: object) -> None:
        assert isinstance(reading, Reading)
        messages: list[KanameError | Notice] = list(reading.errors)
        documents = {document.id: document for document in self.documents}
        for document in reading.documents:
            if documents.setdefault(document.id, document) is not document:
                messages.append(Notice.of("duplicate_article", name=document.name))
        try:
            check_size(len(documents), sum(len(document.text) for document in documents.values()))
        except KanameError as error:
            messages.append(error)
        else:
            if added := len(documents) - len(self.documents):
                self._swap(f"Add {counted(added, 'article')}", tuple(documents.values()))
        if messages:
            self.reported.emit(messages)

    def _swap(self, text: str, documents: Documents) -> None:
        self.history.push(_Swap(text, self.documents, documents, self._set_documents))

    def _set_documents(self, documents: Documents) -> None:
        """The first new article is shown, or else the one that was, or else its neighbour."""
        known = {document.id for document in self.documents}
        shown = None if self.article is None else self.documents[self.article]
        candidates = [number for number, document in enumerate(documents) if document.id not in known]
        candidates += [number for number, document in enumerate(documents) if document is shown]
        self.article = [*candidates, min(self.article or 0, len(documents) - 1)][0] if documents else None
        self._is_untouched = not self.documents
        self.documents = documents
        self.ranking = self.network = self.sentence = self.summary = self.problem = None
        self.chosen = {}
        self.summarize()
        self.documents_changed.emit()
        self.summary_changed.emit()
        self.network_changed.emit()
        self.selection_changed.emit()

    def _show(self, outcome: Summary | KanameError) -> None:
        self.summary, self.problem = (outcome, None) if isinstance(outcome, Summary) else (None, outcome)
        self.chosen = {each.number: each for each in self.summary.sentences} if self.summary else {}
        self.summary_changed.emit()

    def _receive_summary(self, request: Request, ranking: Ranking | None, outcome: Summary | KanameError) -> None:
        if not request.ranks_like(self._awaited):
            return
        if isinstance(outcome, KanameError) and outcome.code == "words_in_japanese":
            self.announced.emit("Japanese is not counted in words: the length is now in characters")
            self.set_options(length=None, unit=None)
            return
        if request is self._awaited:
            self._awaited = None
        self.ranking = ranking
        self._show(outcome)
        # A new story opens on an article that has something highlighted.
        if self._is_untouched and self.summary and self.summary.sentences:
            self.select_article(self.summary.sentences[0].document)
        self._is_untouched = False
        self.busy_changed.emit()

    def _receive_network(self, ranking: Ranking, outcome: Network | KanameError) -> None:
        if isinstance(outcome, KanameError):
            self.reported.emit([outcome])
        elif ranking is self.ranking and outcome is not self.network:
            self.network = outcome
            self.network_changed.emit()
