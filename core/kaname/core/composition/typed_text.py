"""Text as an editor types or pastes it."""

import re

from kaname.core.composition.editor_choices import one_line
from kaname.core.composition.forms.form import Form
from kaname.core.languages import language_of
from kaname.core.languages.language import Language
from kaname.core.model.edits import Span

_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")


def as_typed(text: str) -> str:
    """With one kind of line end, and no invisible characters. Every space and line stays."""
    return "\n".join(map(one_line, _LINE_END.split(text)))


def words_of_lines(text: str, form: type[Form]) -> list[Span]:
    """Each line that has any words, less its mark or label and the space around it."""
    found = []
    for line in re.finditer(".+", text):
        start = line.start() + form.opening(line[0]).length
        if (span := trimmed(text, Span(start, line.end()))).start < span.end:
            found.append(span)
    return found


def trimmed(text: str, span: Span) -> Span:
    words = span.of(text)
    start = span.start + len(words) - len(words.lstrip())
    return Span(start, start + len(words.strip()))


def sentences_of_line(text: str, line: Span, usual: Language) -> list[Span]:
    """They hold all of the line but white space."""
    words = line.of(text)
    starts = sorted({0, *(each.start for each in (language_of(words) or usual).sentences(words))})
    spans = (
        Span(line.start + start, line.start + end) for start, end in zip(starts, [*starts[1:], len(words)], strict=True)
    )
    return [each for each in (trimmed(text, span) for span in spans) if each.start < each.end]


def sentences_in(text: str, form: type[Form], usual: Language) -> list[Span]:
    return [each for line in words_of_lines(text, form) for each in sentences_of_line(text, line, usual)]
