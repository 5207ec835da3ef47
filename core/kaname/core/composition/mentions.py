"""A person's full name the first time, and the short form after that."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kaname.core.composition.line import Line
from kaname.core.edits import Change, Edit, Span
from kaname.core.languages.structure import Mention
from kaname.core.story import Story


class _Person(NamedTuple):
    given_name: str
    # What else the summary has said of them.
    told: set[str]
    title: str
    article: int


def _words(text: str, span: Span | None) -> str:
    return span.of(text).strip() if span else ""


def _given_names(story: Story, article: int, surname: str) -> frozenset[str]:
    analysis = story.analyses[article]
    return analysis.language.given_names(analysis.text, surname)


def introduction(story: Story, article: int, surname: str) -> tuple[int, Mention] | None:
    """Where the article first gives the full name, unless two people in it have this surname."""
    if len(story.once(_given_names, article, surname)) != 1:
        return None
    text = story.documents[article].text
    for sentence in (each for each in story.sentences_of(article) if surname in story.text(each)):
        for mention in story.structure(sentence).mentions:
            if mention.given and mention.is_person and mention.surname.of(text) == surname:
                return sentence, mention
    return None


class Mentions:
    def __init__(self, story: Story, lines: Sequence[Line]) -> None:
        self._story = story
        self._articles = sorted({line.article for line in lines})
        # For each surname that the summary has given in full.
        self._known: dict[str, _Person] = {}
        self._met: set[str] = set()
        self._is_unique: dict[str, bool] = {}

    def _fits_one_person(self, surname: str) -> bool:
        if surname not in self._is_unique:
            names = (self._story.once(_given_names, article, surname) for article in self._articles)
            self._is_unique[surname] = len(frozenset().union(*names)) == 1
        return self._is_unique[surname]

    def _repeated_parts(self, line: Line, mention: Mention, told: set[str]) -> Iterator[Span]:
        role = _words(line.source, mention.role)
        if mention.role and not line.is_leaned_on and any(each.endswith(role) for each in told):
            yield mention.role
        if mention.age and _words(line.source, mention.age) in told and line.shows(mention.age):
            yield mention.age

    def _shorten(self, line: Line, mention: Mention, given: Span, surname: str) -> None:
        name, told, title, article = self._known[surname]
        # Under another title in another article, it may be another person.
        if article != line.article and mention.title not in ("", title):
            return
        if name != _words(line.source, given) or not mention.can_shorten or not self._fits_one_person(surname):
            return
        parts = list(self._repeated_parts(line, mention, told))
        # A new role is news, and reads best with the name in full.
        if not mention.role or mention.role in parts:
            line.make(Change(given, "second_mention", tuple(Edit(*part, "", "second_mention") for part in parts)))

    def _introduce(self, line: Line, mention: Mention, surname: str) -> None:
        found = self._story.once(introduction, line.article, surname)
        if not found or mention.title not in ("", found[1].title):
            return
        full, text = found[1], line.source
        assert full.given
        name = Span(min(full.given.start, full.surname.start), max(full.given.end, full.surname.end))
        role = (
            full.role.of(text)
            if full.role and mention.takes_role and not line.places_of(_words(text, full.role)[:-1])
            else ""
        )
        if line.make(Change(mention.surname, "first_mention", (), role + name.of(text))):
            self._known[surname] = _Person(_words(text, full.given), {role.strip()}, full.title, line.article)

    def edit(self, line: Line) -> None:
        text = line.source
        for mention in line.structure.mentions:
            if not line.shows(mention.surname):
                continue
            surname = mention.surname.of(text)
            if mention.given and surname in self._known:
                self._shorten(line, mention, mention.given, surname)
            elif mention.given and mention.is_person and line.shows(mention.given):
                start = min(mention.given, mention.surname).start
                before = max(
                    (each.span.end for each in line.changes if each.span.end <= start), default=line.span.start
                )
                told = {_words(text, span) for span in (Span(before, start), mention.age) if span and line.shows(span)}
                self._known[surname] = _Person(_words(text, mention.given), told, mention.title, line.article)
            elif not mention.given and surname not in self._met:
                self._introduce(line, mention, surname)
            self._met.add(surname)
