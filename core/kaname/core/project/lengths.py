"""What a length means beside other options, and for one story of a digest."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from kaname.core.model.document import Document
from kaname.core.model.options import DEFAULT_LENGTHS, Options

LENGTH_OPTIONS = ("length", "unit", "preset", "line_length")
_DIGEST_LENGTHS = {"characters": 300, "words": 100, "sentences": 3, "percent": 20, "lines": 15}
_CHARACTERS_A_WORD = DEFAULT_LENGTHS["characters"] // DEFAULT_LENGTHS["words"]


def _has_words(documents: Iterable[Document]) -> bool:
    # Opening a project need not wait for the languages.
    from kaname.core.languages import language_for

    return all(language_for(each).SPACE for each in documents if each.text)


def changed(options: Options, given: Mapping[str, object]) -> Options:
    """A length, its unit and a preset go together, so a new one must not be read with the earlier others."""
    if "preset" in given:
        options = replace(options, length=None, unit=None)
    elif given.keys() & {"length", "unit", "line_length", "style"}:
        options = options.with_preset()
    if options.unit and given.get("unit", options.unit) != options.unit:
        options = replace(options, length=None)
    return Options.of({**options.values(), **given})


def countable(options: Options, documents: Iterable[Document]) -> Options:
    """A length in words becomes as much in characters, where there are no words to count."""
    spelled = options.with_preset()
    if spelled.unit != "words" or _has_words(documents):
        return options
    return replace(spelled, length=spelled.length and spelled.length * _CHARACTERS_A_WORD, unit="characters")


def story_options(options: Options, documents: Iterable[Document]) -> Options:
    """With no length given, a story is shorter than a summary by itself."""
    if options.length or options.preset:
        return countable(options, documents)
    unit = options.unit or "words"
    if unit == "words" and not _has_words(documents):
        unit = "characters"
    return replace(options, length=_DIGEST_LENGTHS[unit], unit=unit)
