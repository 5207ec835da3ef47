"""Names and numbers in the editor's own words that no source has."""

import re
from collections.abc import Iterator

from kaname.core.checks.flag import Flag
from kaname.core.languages.folding import fold
from kaname.core.languages.words import Role
from kaname.core.messages import Notice
from kaname.core.story import Story
from kaname.core.summary import Summary

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


def _numbers(text: str) -> list[str]:
    return [number.replace(",", "") for number in _NUMBER.findall(text)]


def _sources(story: Story) -> tuple[str, set[str]]:
    """An article's date is a source too, for an editor who spells one out."""
    documents = [story.documents[article] for article in story.counted]
    text = "\n".join(fold(f"{each.headline or ''}\n{each.text}") for each in documents)
    dates = (str(part) for each in documents if each.date for part in each.date.timetuple()[:3])
    return text, {*_numbers(text), *dates}


def unsourced(summary: Summary) -> Iterator[Flag]:
    story = summary.story
    for sentence in summary.sentences:
        if not (own := [edit for edit in sentence.edits if edit.reason == "editor"]):
            continue
        (text, numbers), language = story.once(_sources), story.language(sentence.number)
        # The whole sentence is read, since a change of one digit or one kanji makes a new word of its neighbours.
        words = language.words(language.read(sentence.text))
        names = [
            word.surface for word in words if word.role in (Role.NAME, Role.NUMBER) and not _NUMBER.match(word.surface)
        ]
        offered = " ".join(fold(edit.replacement) for edit in sentence.edits if edit.reason != "editor")
        missing = [name for name in names if name not in text and name.lower() not in text and name not in offered]
        missing += (
            each for each in _numbers(fold(sentence.text)) if each not in numbers and each not in _numbers(offered)
        )
        for word in dict.fromkeys(missing):
            edit = next((each for each in own if word in fold(each.replacement).replace(",", "")), own[0])
            yield Flag("rewording", Notice.of("not_in_sources", words=word), sentence, edit.span)
