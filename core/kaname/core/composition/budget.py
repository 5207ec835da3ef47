"""The length that a summary must keep to, and how it is counted."""

import math
import re
import textwrap
from dataclasses import dataclass

from kaname.core.analysis.story import Story
from kaname.core.base.messages import KanameError
from kaname.core.composition.forms import FORMS
from kaname.core.model.options import DEFAULT_LENGTHS, Options

_HALF_WIDTH = re.compile("[ -~｡-ﾟ]+")


def characters(text: str) -> int:
    return len(text) - text.count("\n")


@dataclass(frozen=True)
class Budget:
    """Sizes are in the budget's unit, but in characters for a percentage and in cells of the column for lines."""

    length: int
    unit: str
    source_characters: int = 0
    line_length: int = 1
    indent: int = 0
    counts_halves: bool = False
    has_words: bool = False
    form: str = "paragraphs"

    @classmethod
    def of(cls, story: Story, options: Options) -> "Budget":
        style = options.style
        options = options.with_preset()
        unit = options.unit or ("words" if story.has_words else "characters")
        length = options.length or DEFAULT_LENGTHS[unit]
        if unit == "words" and not story.has_words:
            raise KanameError("words_in_japanese")
        if unit == "percent" and length > 100:
            raise KanameError("bad_option", option="length", expected="at most 100 percent", found=length)
        counted = (story.foreground or story.counted) if unit == "percent" else ()
        source = sum(characters(story.documents[article].text) for article in counted)
        # In English every character is of half width, and nobody counts it so.
        counts_halves = style.half_width == "half" and not story.has_words
        return cls(
            length, unit, source, options.line_length, style.indent, counts_halves, story.has_words, options.form
        )

    @property
    def room(self) -> int:
        """The greatest size."""
        if self.unit == "percent":
            return self.length * self.source_characters // 100
        return self.length * self.line_length if self.unit == "lines" else self.length

    def width(self, text: str) -> int:
        halves = len(text) - len(_HALF_WIDTH.sub("", text)) if self.counts_halves else 0
        return characters(text) - halves // 2

    def _set(self, paragraph: str) -> list[str]:
        if self.has_words:
            return textwrap.wrap(paragraph, self.line_length, initial_indent=" " * self.indent)
        # An indent that is written is not counted again.
        text = "\u3000" * self.indent + re.sub(f"^\u3000{{0,{self.indent}}}", "", paragraph)
        if not self.counts_halves:
            return [text[start : start + self.line_length] for start in range(0, len(text), self.line_length)]
        lines, halves = [""], 0
        for character in text:
            halves += (width := 1 if _HALF_WIDTH.match(character) else 2)
            if halves > 2 * self.line_length:
                lines, halves = [*lines, ""], width
            lines[-1] += character
        return lines

    def lines(self, text: str) -> list[str]:
        """An empty line is not set."""
        return [line for paragraph in text.split("\n") if paragraph for line in self._set(paragraph)]

    def size(self, text: str, sentences: int) -> int:
        if self.unit == "lines":
            *full, last = self.lines(text) or [""]
            return len(full) * self.line_length + self.width(last)
        if self.unit == "sentences":
            return sentences
        counted = FORMS[self.form].counted(text)
        return len(counted.split()) if self.unit == "words" else self.width(counted)

    def cost(self, sentence: str) -> int:
        """About how much one more sentence adds to a size."""
        if self.unit in ("words", "sentences"):
            return self.size(sentence, 1)
        return self.width(sentence) + self.has_words

    def in_units(self, size: int) -> int:
        """Rounded up, so that it never understates."""
        if self.unit == "percent":
            return -(-100 * size // self.source_characters)
        return math.ceil(size / self.line_length) if self.unit == "lines" else size
