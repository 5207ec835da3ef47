"""Markdown, by way of the HTML that it stands for."""

import html
import os
import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_cjk_friendly import cjk_friendly, ruby

from kaname.core.model.cleaning import clean_lines
from kaname.core.model.document import Document
from kaname.core.model.wrapping import NEW_ITEM, columns, joint, unfinished
from kaname.core.readers import aozora
from kaname.core.readers.dates import field_date
from kaname.core.readers.heading import article_of
from kaname.core.readers.markup import BLOCKS, paragraphs_in, parse_html
from kaname.core.readers.source import Source, decode_prose

_FRONT_MATTER = re.compile(r"(---|\+\+\+)\n((?:[\w-]+ *[:=].*\n(?:(?:[ \t#].*|- .*)?\n)*+)+?)(?:\1|\.\.\.)(?:\n|\Z)")
_FIELD = re.compile(r"""^([\w-]+) *[:=] *(["']?)(.*)\2$""", re.MULTILINE)
_NOTE = re.compile(r"^\[\^[^\]\s]+\]: *(.*(?:\n[ \t]+\S.*)*)", re.MULTILINE)
_NOTE_MARK = re.compile(r"\[\^[^\]\s]+\]")
# 2*3*4 and f**k hold no emphasis, whatever CommonMark says.
_STARS_IN_A_WORD = re.compile(r"(?<=\d)\*(?=\d)|(?<=\b[A-Za-z])\*+(?=[a-z]\b)")
# No list counts so high.
_YEAR_BEFORE_A_STOP = re.compile(r"^( *\d{3,})(?=[.)](?:\s|$))", re.MULTILINE)
_TASK_BOX = re.compile(r"^(\s*[-*+] )\[[ xX]\] ", re.MULTILINE)
_TAG = re.compile(r"</?([A-Za-z][\w.-]*)(?:\s[^<>]*)?/?>")
_HTML_TAGS = BLOCKS - {"note", "block", "credit"} | set(
    "a abbr audio b big br cite code del em font i iframe img ins kbd mark picture q rb rp rt ruby s script small "
    "source span strong style sub sup tbody tfoot thead time u video wbr".split()
)
_NARROWEST_WRAP = 40


@cache
def _parser() -> MarkdownIt:
    # Editors indent prose, and write no code.
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"]).disable("code")
    return parser.use(cjk_friendly).use(ruby)


def _escape_unknown(markup: str) -> str:
    """<Name withheld> is text."""
    return _TAG.sub(lambda tag: tag[0] if tag[1].lower() in _HTML_TAGS else html.escape(tag[0]), markup)


def _settle_breaks(inline: Token, is_declared: bool) -> None:
    """Writers of Japanese, and of text that only borrows a few marks, mean most of their line ends."""
    lines, breaks = [""], []
    for token in inline.children or ():
        if token.type in ("softbreak", "hardbreak"):
            breaks.append(token)
            lines.append("")
        elif token.type == "html_inline":
            token.content = _escape_unknown(token.content)
        elif token.type in ("text", "code_inline"):
            lines[-1] += token.content
    for token, line, following in zip(breaks, lines, lines[1:], strict=False):
        is_wrap = is_declared and token.type == "softbreak" and columns(line) >= _NARROWEST_WRAP and unfinished(line)
        is_wrap = is_wrap and bool(following) and not NEW_ITEM.match(following) and not line.endswith((":", "："))
        token.type, token.content = "html_inline", joint(line, following) if is_wrap else "<br>"


def markdown_article(text: str, source: str | os.PathLike[str] | None, is_declared: bool) -> Document:
    fields = {}
    if front := _FRONT_MATTER.match(text):
        fields = {name.lower(): value for name, _, value in _FIELD.findall(front[2]) if value.strip("|>-")}
        text = text[front.end() :]
    text = _TASK_BOX.sub(r"\1", _NOTE_MARK.sub("", _NOTE.sub(r'\n<div class="footnote">\n\n\1\n\n</div>\n', text)))
    text = _YEAR_BEFORE_A_STOP.sub(r"\1\\", text)
    text = _STARS_IN_A_WORD.sub(lambda stars: "&#42;" * len(stars[0]), text)
    tokens = _parser().parse(text)
    for token in tokens:
        if token.type == "html_block":
            token.content = _escape_unknown(token.content)
        _settle_breaks(token, is_declared)
    page = parse_html("<body>" + _parser().renderer.render(tokens, _parser().options, {}))
    date = field_date(*map(fields.get, ("date", "published", "pubdate")))
    outlet = next(filter(None, map(fields.get, ("outlet", "publication", "publisher", "site", "source"))), "")
    outlet = "" if "://" in outlet else outlet
    return article_of(paragraphs_in(page), source, fields.get("title"), date, outlet=outlet)


def read(source: Source) -> list[Document]:
    text = "\n".join(clean_lines(decode_prose(source)))
    document = markdown_article(aozora.without_marks(text)[0].lstrip("\n"), source.path, is_declared=True)
    return [aozora.with_ruby_notice(document, text)]
