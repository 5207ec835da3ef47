"""Plain text, from a file or pasted."""

import os
import re
from pathlib import Path

from kaname.core.model.cleaning import clean_lines
from kaname.core.model.document import Document
from kaname.core.readers import aozora, cues
from kaname.core.readers.databases import exported_articles
from kaname.core.readers.doubts import doubts_about, marks_in_headlines
from kaname.core.readers.heading import article_in
from kaname.core.readers.paragraphs import Paragraph
from kaname.core.readers.source import Source, decode_prose

# Each opens with a fixed character, which is found faster than a choice is.
_MARKDOWN = (
    re.compile(r"\n(?:#{1,6} +[^\s#\d]|#{2,6} +\d|# \d+[^\W\d]|```|\|? *:?-{3,}:? *\| *:?-{3}|---\n(?:title|date):)"),
    re.compile(r"\*\*(?<![A-Za-z\d*]\*\*)[^\s*](?:[^*\n]{0,200}[^\s*])?\*\*(?![A-Za-z\d*])"),
    re.compile(r"\]\((?:https?://|\.{0,2}/)[^\s()]+[ )]"),
)


def article_from(text: str, source: str | os.PathLike[str] | None = None) -> Document:
    """Plain or pasted text. Markdown and Aozora marks are removed where the text clearly has them.

    The headline, and a line that is only a date, become the document's fields. All else is its text.
    """
    text = "\n".join(clean_lines(text))
    return aozora.with_ruby_notice(_article(*aozora.without_marks(text), source), text)


def _article(text: str, title: str | None, source: str | os.PathLike[str] | None) -> Document:
    if cues.is_timed(text):
        return cues.transcript(text, source)
    if any(sign.search(f"\n{text}") for sign in _MARKDOWN):
        # Plain text need not wait for the Markdown parser.
        from kaname.core.readers.markdown import markdown_article

        return markdown_article(text, source, is_declared=False)
    return article_in(text, source, title, None)


def pasted_articles(text: str) -> list[Document]:
    """Pasted text is one article, unless it was copied from a news database."""
    source = Source(b"", Path("…"), lambda done, total: None)
    first, *rest = [each.amended(source=None) for each in exported_articles([Paragraph(text)], source)] or [
        article_from(text)
    ]
    doubts = *marks_in_headlines([first], first.name), *doubts_about([first, *rest], first.name, has_a_marked_end=False)
    return [first.amended(notices=(*source.notices, *first.notices, *doubts)), *rest]


def read(source: Source) -> list[Document]:
    text = decode_prose(source)
    if "\t" in text[:200].partition("\n")[0]:
        # Prose need not wait for lxml.
        from kaname.core.readers import clippings

        if clippings.is_a_list(text):
            return clippings.read(source)
    return exported_articles([Paragraph(text)], source) or [article_from(text, source.path)]
