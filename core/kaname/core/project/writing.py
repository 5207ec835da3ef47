"""A project as the text of its file."""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

from kaname.core.model.decisions import OWN, Accept, Decision, Hold, KeptSentence, Rewrite
from kaname.core.model.document import Document
from kaname.core.model.edits import Span, edited, edits_of
from kaname.core.model.options import Options
from kaname.core.project.discarded import without_discarded_words
from kaname.core.project.migrations import VERSION, Record
from kaname.core.project.project import Project
from kaname.core.project.project_story import ProjectStory
from kaname.core.project.version import KeptSummary, Version

FORMAT = "kaname-project"


def _sentence_records(sentences: Iterable[KeptSentence]) -> list[Record]:
    return [
        {
            "place": each.place,
            "changes": [change.edits for change in each.changes],
            "separator": each.separator,
            "term": each.term,
            "date": each.date,
            "joined": each.is_joined,
        }
        for each in sentences
    ]


def _decision_record(decision: Decision) -> Record:
    record = {"kind": type(decision).__name__.lower(), **vars(decision)}
    match decision:
        case Accept():
            record["change"] = decision.change.edits
        case Rewrite():
            record["changes"] = [change.edits for change in decision.changes]
        case Hold():
            record["sentences"] = None if decision.sentences is None else _sentence_records(decision.sentences)
            record["gone"] = _sentence_records(decision.gone)
    return record


def _document_record(document: Document) -> Record:
    return {
        "id": document.id,
        "headline": document.headline,
        "date": document.date,
        "outlet": document.outlet,
        "source": document.file_name,
        "notices": [[notice.code, dict(notice.arguments)] for notice in document.notices],
        "blocks": document.blocks,
        "text": document.text,
    }


def _without_a_user(path: Path, folder: Path) -> str:
    """The way from the project's folder to a file, or from the home folder where that way would name the user."""
    path, home = path.absolute(), Path.home()
    if path.is_relative_to(home) and not folder.is_relative_to(home):
        return ("~" / path.relative_to(home)).as_posix()
    return Path(os.path.relpath(path, folder)).as_posix() if path.anchor == folder.anchor else path.name


def _options_record(options: Options, folder: Path) -> Record:
    relations = options.verb_relations and _without_a_user(options.verb_relations, folder)
    return {name: value for name, value in options.as_record().items() if name != "style"} | {
        "verb_relations": relations
    }


def kept_text(kept: KeptSummary, documents: Sequence[Document]) -> str:
    texts = {OWN: ""} | {document.id: document.text for document in documents}
    spans = (Span(0, 0) if each.place.document == OWN else each.place.span for each in kept.sentences)
    sentences = (
        each.separator + edited(texts[each.place.document], span, edits_of(each.changes))
        for each, span in zip(kept.sentences, spans, strict=True)
    )
    return "".join(sentences) + kept.ending


def _version_record(version: Version, documents: Sequence[Document], folder: Path) -> Record:
    kept, decisions = version.kept, without_discarded_words(version.decisions, documents)
    summary = kept and {
        "headline": kept.headline,
        "text": kept_text(kept, documents),
        "sentences": _sentence_records(kept.sentences),
        "ending": kept.ending,
    }
    return {
        "name": version.name,
        "options": _options_record(version.options, folder),
        "decisions": list(map(_decision_record, decisions)),
        "summary": summary,
        "articles": version.articles and {role: sorted(ids) for role, ids in version.articles._asdict().items()},
    }


def _story_record(story: ProjectStory, numbers: Iterator[int], folder: Path) -> Record:
    return {
        "name": story.name,
        "articles": [
            {"document": next(numbers), "role": story.role(each.id), "new": each.id in story.new}
            for each in story.documents
        ],
        "former": [next(numbers) for _ in story.former],
        "settled": story.is_settled,
        "dropped": story.is_dropped,
        "current": story.current,
        "versions": [_version_record(each, story.documents + story.former, folder) for each in story.versions],
    }


def pieces_of(project: Project, folder: Path) -> Iterator[str]:
    """A story or an article at a time: one long call would hold up the window."""

    def dump(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, default=str)

    head = {"format": FORMAT, "version": VERSION, "title": project.title, "date": project.date}
    head |= {"style": project.style.as_table(), "current": project.current}
    head["options"] = project.digest_options and _options_record(project.digest_options, folder)
    yield "{" + ",".join(f"\n{dump(key)}: {dump(value)}" for key, value in head.items())
    numbers = count()
    for key, records in (
        ("stories", (_story_record(story, numbers, folder) for story in project.stories)),
        ("documents", (_document_record(each) for story in project.stories for each in story.documents + story.former)),
    ):
        yield f',\n"{key}": ['
        yield from ("," * bool(number) + "\n" + dump(record) for number, record in enumerate(records))
        yield "\n]"
    yield "}\n"
