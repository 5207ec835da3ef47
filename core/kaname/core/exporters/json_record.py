"""The summary with its sources and edits, for programs. docs/formats.md describes it."""

import json

from kaname.core.summary import Summary

_VERSION = 1


def as_json(summary: Summary) -> bytes:
    story = summary.ranking.story
    record = {
        "version": _VERSION,
        "text": summary.text,
        "count": summary.count,
        "length": summary.length,
        "unit": summary.unit,
        "options": summary.options.as_record(),
        "notices": [{"code": notice.code, "message": str(notice)} for notice in summary.notices],
        "documents": [
            {
                "id": document.id,
                "file": document.file_name,
                "headline": document.headline,
                "date": document.date and document.date.isoformat(),
                "language": analysis.language.CODE,
                "text": document.text,
                "sentences": analysis.sentences,
            }
            for document, analysis in zip(story.documents, story.analyses, strict=True)
        ],
        "sentences": [
            {
                "document": sentence.document,
                "start": sentence.start,
                "end": sentence.end,
                "text": sentence.text,
                "edits": [edit._asdict() for edit in sentence.edits],
            }
            for sentence in summary.sentences
        ],
    }
    return f"{json.dumps(record, ensure_ascii=False)}\n".encode()
