"""Plain text, from a file or pasted."""

import os
import re

from kaname.core.model.cleaning import clean_lines
from kaname.core.model.document import Document
from kaname.core.readers import aozora
from kaname.core.readers.heading import article_in
from kaname.core.readers.source import Source, decode_prose

_MARKDOWN = re.compile(
    r"""^(?:\#{1,6}[ ]+[^\s\#\d]|\#{2,6}[ ]+\d|\#[ ]\d+[^\W\d]|```
          |\|?[ ]*:?-{3,}:?[ ]*\|[ ]*:?-{3}|---\n(?:title|date):)
      | (?<![A-Za-z\d*])\*\*[^\s*](?:[^*\n]{0,200}[^\s*])?\*\*(?![A-Za-z\d*])
      | \]\((?:https?://|\.{0,2}/)[^\s()]+[ )]""",
    re.MULTILINE | re.VERBOSE,
)


def article_from(text: str, source: str | os.PathLike[str] | None = None) -> Document:
    """Plain or pasted text. Markdown and Aozora marks are removed where the text clearly has them.

    The headline, and a line that is only a date, become the document's fields. All else is its text.
    """
    text, title = aozora.without_marks("\n".join(clean_lines(text)))
    if _MARKDOWN.search(text):
        # Plain text need not wait for the Markdown parser.
        from kaname.core.readers.markdown import markdown_article

        return markdown_article(text, source, is_declared=False)
    return article_in(text, source, title, None)


def read(source: Source) -> list[Document]:
    return [article_from(decode_prose(source), source.path)]
