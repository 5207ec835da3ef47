"""The summary with its sources and edits, for programs. docs/formats.md describes it."""

import json
from collections.abc import Mapping

from kaname.core.analysis.story import Story
from kaname.core.base.messages import Notice
from kaname.core.exporters.clean_copy import headline_article
from kaname.core.exporters.job import Job
from kaname.core.model.document import Document

_VERSION = 1


def worded(notice: Notice) -> dict[str, str]:
    return {"code": notice.code, "message": str(notice)}


def _document(story: Story, article: int) -> dict[str, object]:
    """One that is switched off keeps its place in the list, and gives nothing away."""
    document, analysis = story.documents[article], story.analyses[article]
    is_off = document.id in story.off
    shown = Document("") if is_off else document
    return {
        "id": document.id,
        "switched_off": is_off,
        "background": document.id in story.background,
        "file": shown.file_name,
        "headline": shown.headline,
        "outlet": shown.outlet,
        "date": shown.date and shown.date.isoformat(),
        "language": analysis.language.CODE,
        "text": shown.text,
        "sentences": () if is_off else analysis.sentences,
    }


def record_of(job: Job) -> dict[str, object]:
    summary, story = job.summary, job.summary.story
    articles = {story.documents[article].id: article for article in story.counted}
    places = {sentence.place: number for number, sentence in enumerate(summary.sentences)}
    return {
        "version": _VERSION,
        "text": summary.text,
        "count": summary.count,
        "length": summary.length,
        "unit": summary.unit,
        "overflow": summary.overflow,
        "options": summary.options.as_record(),
        "notices": list(map(worded, job.notices)),
        "documents": [_document(story, article) for article in range(len(story.documents))],
        "sentences": [
            {
                "document": sentence.document,
                "start": sentence.start,
                "end": sentence.end,
                "text": sentence.text,
                "edits": [edit._asdict() for edit in sentence.edits],
                "own": sentence.is_own,
                "separator": sentence.separator,
                **reasons._asdict(),
            }
            for sentence, reasons in zip(summary.sentences, summary.reasons, strict=True)
        ],
        "checks": [
            {
                "kind": flag.kind,
                **worded(flag.message),
                "sentence": places[flag.sentence.place],
                **flag.span._asdict(),
                "evidence": [{"document": articles[each.document], **each.span._asdict()} for each in flag.evidence],
            }
            for flag in summary.checks
        ],
        "left_out": [
            {"phrase": point.phrase, "document": point.document, **point.place.span._asdict()}
            for point in summary.left_out
        ],
        "headline": summary.headline,
        "headline_document": headline_article(summary),
        "form": summary.options.form,
        "paragraphs": [{"label": each.label or None, "text": each.text} for each in summary.paragraphs],
    }


def encoded(record: Mapping[str, object]) -> bytes:
    # Half of a surrogate pair becomes the escape that JSON has for it.
    return f"{json.dumps(record, ensure_ascii=False)}\n".encode(errors="backslashreplace")


def render(job: Job) -> bytes:
    return encoded(record_of(job))
