"""A project from the record in its file. Anything that Kaname would not have written raises an error."""

import datetime
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

from kaname.core.base.messages import Notice
from kaname.core.model import decisions as kinds
from kaname.core.model.blocks import Block, Kind
from kaname.core.model.decisions import OWN, Basis, Decision, KeptSentence, Place
from kaname.core.model.document import Document, text_id
from kaname.core.model.edits import Change, Edit, Span, edits_of
from kaname.core.model.explanations import EDITS
from kaname.core.model.house_style import HouseStyle
from kaname.core.model.options import Options
from kaname.core.project.migrations import Record
from kaname.core.project.project import Project
from kaname.core.project.project_story import ProjectStory, Role
from kaname.core.project.version import KeptSummary, OwnArticles, Version
from kaname.core.project.writing import kept_text

_Value = TypeVar("_Value")
_AT_A_PLACE = {
    kind.__name__.lower(): kind
    for kind in (kinds.Pin, kinds.Exclude, kinds.Release, kinds.Restore, kinds.Cut, kinds.SectionOff, kinds.SectionOn)
}


def expect(holds: object) -> None:
    if not holds:
        raise ValueError


def _a(kind: type[_Value], value: Any) -> _Value:
    expect(type(value) is kind and (not isinstance(value, str) or value.encode() is not None))
    checked: _Value = value
    return checked


def _text_or_none(value: Any) -> str | None:
    return None if value is None else _a(str, value)


def _date(value: Any) -> datetime.date | None:
    return None if value is None else datetime.date.fromisoformat(value)


def _index(value: Any, items: Sequence[object]) -> int:
    expect(0 <= _a(int, value) < len(items))
    return _a(int, value)


def _span(record: Sequence[Any], length: int | None) -> Span:
    start, end = (_a(int, each) for each in record)
    expect(0 <= start <= end <= (end if length is None else length))
    return Span(start, end)


def _block(record: list[Any], length: int) -> Block:
    start, end, kind, head, level = record
    expect(kind in get_args(Kind))
    return Block(*_span((start, end), length), kind, None if head is None else _span(head, length), _a(int, level))


def _document(record: Record) -> Document:
    notices, text = tuple(Notice.of(code, **arguments) for code, arguments in record["notices"]), record["text"]
    expect(text_id(text) == record["id"] and all(map(str, notices)))
    empty = Document("", record["headline"], _date(record["date"]), record["source"], notices, record["outlet"])
    return empty.amended(text=text, id=record["id"], blocks=tuple(_block(each, len(text)) for each in record["blocks"]))


def _options(record: Record, style: HouseStyle, folder: Path) -> Options:
    values: Record = record | {"style": style}
    if relations := values.get("verb_relations"):
        values["verb_relations"] = os.path.normpath(folder / os.path.expanduser(relations))  # noqa: PTH111
    return Options.of(values)


class _StoryReader:
    def __init__(self, documents: tuple[Document, ...], style: HouseStyle, folder: Path) -> None:
        self._documents, self._style, self._folder = documents, style, folder
        self._lengths = {document.id: len(document.text) for document in documents}

    def _place(self, record: list[Any]) -> Place:
        document, *span = record
        return Place(_a(str, document), *_span(span, self._lengths.get(document)))

    def _change(self, document: str, record: list[Any]) -> Change:
        first, *repairs = edits = [Edit(*each) for each in record]
        for edit in edits:
            self._place([document, edit.start, edit.end])
            expect(edit.reason in EDITS and _a(str, edit.replacement) is not None)
        return Change(first.span, first.reason, tuple(repairs), first.replacement)

    def _changes(self, place: Place, records: list[Any]) -> tuple[Change, ...]:
        changes = tuple(self._change(place.document, each) for each in records)
        edges = [edge for edit in edits_of(changes) if edit.replacement or edit.start < edit.end for edge in edit.span]
        if place.document == OWN:
            expect(edges in ([0, 0], [0, 0, 0, 0]) and place.start == place.end > 0)
            expect(all(each.replacement.strip() for each in changes))
        else:
            expect([place.start, *edges, place.end] == sorted([place.start, *edges, place.end]))
        return changes

    def _sentences(self, records: list[Record]) -> tuple[KeptSentence, ...]:
        return tuple(
            KeptSentence(
                place := self._place(each["place"]),
                self._changes(place, each["changes"]),
                _a(str, each["separator"]),
                _text_or_none(each["term"]),
                _date(each["date"]),
                _a(bool, each["joined"]),
            )
            for each in records
        )

    def _hold(self, record: Record) -> kinds.Hold:
        choosing, wording, layout, unit, room = record["basis"]
        return kinds.Hold(
            None if record["sentences"] is None else self._sentences(record["sentences"]),
            Basis(_a(str, choosing), _a(str, wording), _a(str, layout), _a(str, unit), _a(int, room)),
            _a(str, record["ending"]),
            _text_or_none(record["headline"]),
            self._sentences(record["gone"]),
        )

    def _decision(self, record: Record) -> Decision:
        match kind := record["kind"]:
            case "accept":
                return kinds.Accept(record["document"], self._change(record["document"], record["change"]))
            case "order":
                return kinds.Order(tuple(map(self._place, record["sentences"])))
            case "settle":
                keys = ("sentences", "changes", "paragraphs")
                return kinds.Settle(*(tuple(map(self._place, record[key])) for key in keys))
            case "hold":
                return self._hold(record)
            case "headline":
                return kinds.Headline(_text_or_none(record["text"]))
        place = self._place([record["document"], record["start"], record["end"]])
        match kind:
            case "reword":
                return kinds.Reword(*place, _a(str, record["text"]))
            case "dismiss":
                return kinds.Dismiss(*place, _a(str, record["finding"]))
            case "rewrite":
                restored = tuple(_span(each, place.end) for each in record["restored"])
                changes = self._changes(place, record["changes"])
                return kinds.Rewrite(*place, changes, restored, _a(bool, record["is_literal"]))
        return _AT_A_PLACE[kind](*place)

    def _summary(self, record: Record) -> KeptSummary:
        sentences = self._sentences(record["sentences"])
        kept = KeptSummary(sentences, _text_or_none(record["headline"]), _a(str, record["ending"]))
        expect(all(each.place.document == OWN or each.place.start < each.place.end for each in sentences))
        expect(kept_text(kept, self._documents) == record["text"])
        return kept

    def _articles(self, record: Record) -> OwnArticles:
        articles = OwnArticles(*(frozenset(_a(list, record[role])) for role in OwnArticles._fields))
        expect(articles.ids <= self._lengths.keys())
        return articles

    def version(self, record: Record) -> Version:
        return Version(
            _a(str, record["name"]),
            _options(record["options"], self._style, self._folder),
            tuple(map(self._decision, record["decisions"])),
            None if record["summary"] is None else self._summary(record["summary"]),
            None if record["articles"] is None else self._articles(record["articles"]),
        )


def _story(record: Record, articles: Sequence[Document], style: HouseStyle, folder: Path) -> ProjectStory:
    members = [(articles[_index(each["document"], articles)], each) for each in record["articles"]]
    expect(all(each["role"] in get_args(Role) for _, each in members))
    documents = tuple(document for document, _ in members)
    former = tuple(articles[_index(each, articles)] for each in record["former"])
    versions = tuple(map(_StoryReader(documents + former, style, folder).version, record["versions"]))
    return ProjectStory(
        _a(str, record["name"]),
        documents,
        frozenset(document.id for document, each in members if each["role"] == "off"),
        frozenset(document.id for document, each in members if each["role"] == "background"),
        frozenset(document.id for document, each in members if _a(bool, each["new"])),
        _a(bool, record["settled"]),
        _a(bool, record["dropped"]),
        versions,
        _index(record["current"], versions),
        former,
    )


def project_from(record: Record, folder: Path) -> Project:
    """Raises ValueError, TypeError or LookupError for a damaged one."""
    articles, style = list(map(_document, record["documents"])), HouseStyle.of(record["style"])
    stories = tuple(_story(each, articles, style, folder) for each in record["stories"])
    # An article that no story has would be lost at the next save.
    held = {each["document"] for story in record["stories"] for each in story["articles"]}
    expect(len(held.union(*(story["former"] for story in record["stories"]))) == len(articles))
    options = None if record["options"] is None else _options(record["options"], style, folder)
    return Project(
        stories, _index(record["current"], stories), _a(str, record["title"]), _date(record["date"]), options
    )
