"""The paragraphs of a word processor's file are one article, unless they are an export or a timed transcript."""

from collections.abc import Sequence

from kaname.core.model.document import Document
from kaname.core.readers import cues
from kaname.core.readers.databases import exported_articles
from kaname.core.readers.heading import article_of
from kaname.core.readers.paragraphs import Paragraph, text_of, with_typed_wraps
from kaname.core.readers.source import Source


def articles_in(body: Sequence[Paragraph], notes: Sequence[Paragraph], title: str, source: Source) -> list[Document]:
    if exported := exported_articles([*body, *notes], source):
        return exported
    if cues.is_timed(text := text_of(body)):
        return [cues.transcript(text, source.path)]
    return [article_of([*with_typed_wraps(body), *notes], source.path, title=title)]
