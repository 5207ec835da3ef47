"""The .kaname file. docs/formats.md describes it."""

import datetime
import json
import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from kaname.core.base.files import file_bytes, printable_name, refuse_to_replace, write_file
from kaname.core.base.limits import check_size
from kaname.core.base.messages import KanameError, Notice
from kaname.core.model import decisions as kinds
from kaname.core.model.decisions import Accept, Decision, Dismiss, Order, Place, Reword, Settle, SwitchOff
from kaname.core.model.document import Document, text_id
from kaname.core.model.edits import Change, Edit, Span, edited
from kaname.core.model.explanations import EDITS
from kaname.core.model.house_style import HouseStyle
from kaname.core.model.options import Options
from kaname.core.project.project import KeptSentence, Project

SUFFIX = ".kaname"
_FORMAT, _VERSION = "kaname-project", 1
_AT_A_PLACE = {
    kind.__name__.lower(): kind for kind in (kinds.Pin, kinds.Exclude, kinds.Release, kinds.Restore, kinds.Cut)
}


def _decision_record(decision: Decision) -> dict[str, object]:
    record = {"kind": type(decision).__name__.lower(), **vars(decision)}
    return record | {"change": decision.change.edits} if isinstance(decision, Accept) else record


def _without_discarded_words(project: Project) -> Iterator[Decision]:
    """Words that the editor has typed over, or whose article is gone, must not travel with the file."""
    articles = {document.id for document in project.documents}
    edits = defaultdict[str, list[tuple[int, Span]]](list)
    for turn, decision in enumerate(project.decisions):
        if isinstance(decision, Reword | kinds.Restore) or (
            isinstance(decision, kinds.Cut) and decision.start < decision.end
        ):
            edits[decision.document].append((turn, decision.place.span))
    for turn, decision in enumerate(project.decisions):
        if isinstance(decision, Reword) and decision.text:
            is_replaced = any(
                later > turn and span.overlaps(decision.place.span) for later, span in edits[decision.document]
            )
            # It stays a decision, since it may itself have replaced others.
            decision = replace(decision, text="…") if is_replaced else decision
        if not isinstance(decision, Reword | Accept | Dismiss) or decision.document in articles:
            yield decision


def _document_record(document: Document) -> dict[str, object]:
    return {
        "id": document.id,
        "headline": document.headline,
        "date": document.date and document.date.isoformat(),
        "source": document.file_name,
        "notices": [[notice.code, dict(notice.arguments)] for notice in document.notices],
        "text": document.text,
    }


def _without_a_user(path: Path, folder: Path) -> str:
    """The way from the project's folder to a file, or from the home folder where that way would name the user."""
    path, home = path.absolute(), Path.home()
    if path.is_relative_to(home) and not folder.is_relative_to(home):
        return ("~" / path.relative_to(home)).as_posix()
    return Path(os.path.relpath(path, folder)).as_posix() if path.anchor == folder.anchor else path.name


def _options_record(options: Options, folder: Path) -> dict[str, object]:
    relations = options.verb_relations and _without_a_user(options.verb_relations, folder)
    return options.as_record() | {"verb_relations": relations}


def _kept_text(project: Project) -> str:
    texts = {document.id: document.text for document in project.documents}
    return "".join(
        each.separator + edited(texts[each.place.document], each.place.span, _edits(each))
        for each in project.kept or ()
    )


def _edits(sentence: KeptSentence) -> list[Edit]:
    return sorted(edit for change in sentence.changes for edit in change.edits)


def _pieces(project: Project, folder: Path) -> Iterator[str]:
    """An article at a time: one long call would hold up the window."""

    def dump(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, default=str)

    sentences = [
        {
            "place": each.place,
            "changes": [change.edits for change in each.changes],
            "separator": each.separator,
            "term": each.term,
        }
        for each in project.kept or ()
    ]
    record = {
        "format": _FORMAT,
        "version": _VERSION,
        "options": _options_record(project.options, folder),
        "decisions": list(map(_decision_record, _without_discarded_words(project))),
        "summary": None if project.kept is None else {"text": _kept_text(project), "sentences": sentences},
    }
    yield "{" + "".join(f"\n{dump(key)}: {dump(value)}," for key, value in record.items()) + '\n"documents": ['
    for number, document in enumerate(project.documents):
        yield "," * bool(number) + "\n" + dump(_document_record(document))
    yield "\n]}\n"


def save_project(project: Project, path: str | os.PathLike[str]) -> None:
    refuse_to_replace(Path(path), (document.source for document in project.documents))
    pieces = _pieces(project, Path(path).absolute().parent)
    # A file name that is no Unicode becomes the escape that JSON has for it.
    write_file(Path(path), b"".join(piece.encode(errors="backslashreplace") for piece in pieces))


def _expect(holds: object) -> None:
    if not holds:
        raise ValueError


class _Reader:
    """Raises ValueError, TypeError or LookupError for anything that Kaname would not have written."""

    def __init__(self, record: dict[str, Any]) -> None:
        self.documents = tuple(map(self._document, record["documents"]))
        self._lengths = {document.id: len(document.text) for document in self.documents}

    def _document(self, record: dict[str, Any]) -> Document:
        date = None if record["date"] is None else datetime.date.fromisoformat(record["date"])
        notices = tuple(Notice.of(code, **arguments) for code, arguments in record["notices"])
        _expect(text_id(record["text"]) == record["id"] and all(map(str, notices)))
        return Document("", record["headline"], date, record["source"], notices).amended(
            text=record["text"], id=record["id"]
        )

    def place(self, record: list[Any]) -> Place:
        document, start, end = record
        _expect(isinstance(document, str) and type(start) is type(end) is int)
        _expect(0 <= start <= end <= self._lengths.get(document, end))
        return Place(document, start, end)

    def change(self, document: str, record: list[Any]) -> Change:
        first, *repairs = edits = [Edit(*each) for each in record]
        for edit in edits:
            self.place([document, edit.start, edit.end])
            _expect(edit.reason in EDITS and edit.replacement.encode() is not None)
        return Change(Span(first.start, first.end), first.reason, tuple(repairs), first.replacement)

    def decision(self, record: dict[str, Any]) -> Decision:
        match kind := record["kind"]:
            case "accept":
                return Accept(record["document"], self.change(record["document"], record["change"]))
            case "order":
                return Order(tuple(map(self.place, record["sentences"])))
            case "settle":
                return Settle(*(tuple(map(self.place, record[key])) for key in ("sentences", "changes", "paragraphs")))
            case "switchoff":
                return SwitchOff(self.place([record["document"], 0, 0]).document)
        place = self.place([record["document"], record["start"], record["end"]])
        if kind in _AT_A_PLACE:
            return _AT_A_PLACE[kind](*place)
        words = record[{"reword": "text", "dismiss": "finding"}[kind]]
        _expect(isinstance(words, str))
        return Reword(*place, words) if kind == "reword" else Dismiss(*place, words)

    def sentence(self, record: dict[str, Any]) -> KeptSentence:
        place = self.place(record["place"])
        kept = KeptSentence(
            place,
            tuple(self.change(place.document, each) for each in record["changes"]),
            record["separator"],
            record["term"],
        )
        edges = [place.start, *(edge for edit in _edits(kept) for edge in edit.span), place.end]
        _expect(isinstance(kept.term, str | None))
        _expect(edges == sorted(edges) and place.start < place.end and kept.separator in ("", " ", "\n"))
        return kept


def _project(record: dict[str, Any], folder: Path) -> Project:
    reader, summary = _Reader(record), record["summary"]
    values = record["options"] | {"style": HouseStyle.of(record["options"]["style"])}
    if relations := values.get("verb_relations"):
        values["verb_relations"] = os.path.normpath(folder / os.path.expanduser(relations))  # noqa: PTH111
    options = Options.of(values)
    kept = None if summary is None else tuple(map(reader.sentence, summary["sentences"]))
    project = Project(reader.documents, options, tuple(map(reader.decision, record["decisions"])), kept)
    _expect(summary is None or _kept_text(project) == summary["text"])
    return project


def open_project(path: str | os.PathLike[str]) -> Project:
    name, data = printable_name(Path(path)), file_bytes(Path(path))
    try:
        # The hook lets the window's thread run between articles.
        record = json.loads(data, object_hook=lambda each: each)
        _expect(record["format"] == _FORMAT and record["version"] >= 1)
        project = _project(record, Path(path).absolute().parent) if record["version"] <= _VERSION else None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, KanameError) as error:
        raise KanameError("damaged_project", name=name) from error
    if project is None:
        raise KanameError("newer_project", name=name)
    check_size(len(project.documents), sum(len(document.text) for document in project.documents))
    return project
