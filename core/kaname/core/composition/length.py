"""The length that a summary must keep to, and how it is counted."""

from dataclasses import dataclass

from kaname.core.messages import KanameError
from kaname.core.options import DEFAULT_LENGTHS, Options
from kaname.core.story import Story


def characters(text: str) -> int:
    return len(text) - text.count("\n")


@dataclass(frozen=True)
class Limit:
    length: int
    unit: str
    source_characters: int

    @classmethod
    def of(cls, story: Story, options: Options) -> "Limit":
        unit = options.unit or ("words" if story.has_words else "characters")
        length = options.length or DEFAULT_LENGTHS[unit]
        if unit == "words" and not story.has_words:
            raise KanameError("words_in_japanese")
        if unit == "percent" and length > 100:
            raise KanameError("bad_option", option="length", expected="at most 100 percent", found=length)
        return cls(length, unit, sum(characters(story.documents[article].text) for article in story.counted))

    @property
    def room(self) -> int:
        """The greatest size. Sizes are in the limit's unit, but in characters for a percentage."""
        return self.length * self.source_characters // 100 if self.unit == "percent" else self.length

    def size(self, text: str, sentences: int) -> int:
        if self.unit == "words":
            return len(text.split())
        return sentences if self.unit == "sentences" else characters(text)

    def in_units(self, size: int) -> int:
        """A percentage is rounded up, so that it never understates."""
        return -(-100 * size // self.source_characters) if self.unit == "percent" else size
