"""A person's full name the first time, and the short form after that."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kaname.core.analysis.story import Story
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.languages.parts import Mention
from kaname.core.model.edits import Change, Edit, Span

# How many articles, and sentences in each, are enough to show what a person is called.
_ARTICLES_READ, _SENTENCES_READ = 20, 50


class _Person(NamedTuple):
    given_name: str
    # What else the summary has said of them.
    told: set[str]
    mention: Mention
    article: int


def _words(text: str, span: Span | None) -> str:
    return span.of(text).strip() if span else ""


def _given_names(story: Story, article: int, surname: str) -> frozenset[str]:
    analysis = story.analyses[article]
    return analysis.language.given_names(analysis.text, surname)


def _each_use(story: Story, article: int, surname: str) -> Iterator[tuple[int, Mention]]:
    text = story.documents[article].text
    sentences = (each for each in story.sentences_of(article) if surname in story.text(each))
    return (
        (sentence, mention)
        for sentence in islice(sentences, _SENTENCES_READ)
        for mention in story.parsed(sentence).mentions
        if mention.surname.of(text) == surname
    )


def _uses(story: Story, article: int, surname: str) -> list[tuple[int, Mention]]:
    return list(_each_use(story, article, surname))


def _articles_naming(story: Story, name: str) -> list[int]:
    return list(islice((each for each in story.counted if name in story.documents[each].text), _ARTICLES_READ))


def _may_name_a_thing(story: Story, article: int, surname: str) -> bool:
    return any(mention.is_like_a_thing for _, mention in _each_use(story, article, surname))


def introduction(story: Story, article: int, surname: str) -> tuple[int, Mention] | None:
    """Where the article first gives the full name, unless two people in it have this surname."""
    if len(story.once(_given_names, article, surname)) != 1:
        return None
    uses = _each_use(story, article, surname)
    return next(((sentence, mention) for sentence, mention in uses if mention.given and mention.is_person), None)


def introductions_needed(story: Story, sentence: int) -> list[int]:
    """The sentences that say who is meant by its bare surnames, where no role can be carried over with the name."""
    text, article = story.analysis(sentence).text, story.article(sentence)
    surnames = (each.surname.of(text) for each in story.parsed(sentence).mentions if not (each.given or each.title))
    found = filter(None, (story.once(introduction, article, each) for each in surnames))
    return [earlier for earlier, full in found if earlier < sentence and not full.role]


class Mentions:
    def __init__(self, story: Story, draft: Sequence[DraftSentence]) -> None:
        self._story = story
        self._articles = sorted({drafted.article for drafted in draft})
        # For each surname that the summary has given in full.
        self._known: dict[str, _Person] = {}
        self._met: set[str] = set()
        self._is_unique: dict[str, bool] = {}
        # By sentence: the short forms that no article bears out, which are left to the editor.
        self.offers: dict[int, list[Change]] = {}

    def _fits_one_person(self, surname: str) -> bool:
        if surname not in self._is_unique:
            names = (self._story.once(_given_names, article, surname) for article in self._articles)
            self._is_unique[surname] = len(frozenset().union(*names)) == 1
        return self._is_unique[surname]

    def _is_called_by_surname(self, drafted: DraftSentence, mention: Mention, surname: str) -> bool:
        """Only the articles can tell a person from a firm, and which part of a name is the one to keep."""
        story, person = self._story, self._known[surname]
        if any(story.once(_may_name_a_thing, article, surname) for article in self._articles):
            return False
        names = story.once(_given_names, drafted.article, surname)
        return any(
            short.is_honorific or short.may_stand_for(mention if mention.title else person.mention)
            for article in (*self._articles, *story.once(_articles_naming, mention.name.of(drafted.source)))
            if story.once(_given_names, article, surname) <= names
            for _, short in story.once(_uses, article, surname)
            if not short.given and not short.is_like_a_thing
        )

    def _repeated_parts(self, drafted: DraftSentence, mention: Mention, told: set[str]) -> Iterator[Span]:
        role = _words(drafted.source, mention.role)
        if mention.role and not drafted.is_leaned_on and any(each.endswith(role) for each in told):
            yield mention.role
        if mention.age and _words(drafted.source, mention.age) in told and drafted.shows(mention.age):
            yield mention.age

    def _shorten(self, drafted: DraftSentence, mention: Mention, given: Span, surname: str) -> None:
        name, told, first, article = self._known[surname]
        # Under another title in another article, it may be another person.
        if article != drafted.article and not mention.may_stand_for(first):
            return
        if name != _words(drafted.source, given) or not mention.can_shorten or not self._fits_one_person(surname):
            return
        parts = list(self._repeated_parts(drafted, mention, told))
        # A new role is news, and reads best with the name in full.
        if mention.role and mention.role not in parts:
            return
        change = Change(given, "second_mention", tuple(Edit(*part, "", "second_mention") for part in parts))
        if self._is_called_by_surname(drafted, mention, surname):
            drafted.make(change)
        elif all(drafted.shows(edit.span) for edit in change.edits):
            self.offers.setdefault(drafted.number, []).append(change)

    def _introduce(self, drafted: DraftSentence, mention: Mention, surname: str) -> None:
        found = self._story.once(introduction, drafted.article, surname)
        if not found or not mention.may_stand_for(found[1]):
            return
        if not mention.title and self._story.once(_may_name_a_thing, drafted.article, surname):
            return
        full, text = found[1], drafted.source
        role = (
            full.role.of(text)
            if full.role and mention.takes_role and not drafted.places_of(_words(text, full.role)[:-1])
            else ""
        )
        if drafted.make(Change(mention.surname, "first_mention", (), role + full.name.of(text))):
            self._known[surname] = _Person(_words(text, full.given), {role.strip()}, full, drafted.article)

    def edit(self, drafted: DraftSentence) -> None:
        text = drafted.source
        for mention in drafted.parsed.mentions:
            if not drafted.shows(mention.surname):
                continue
            surname = mention.surname.of(text)
            if mention.given and surname in self._known:
                self._shorten(drafted, mention, mention.given, surname)
            elif mention.given and mention.is_person and drafted.shows(mention.given):
                start = mention.name.start
                before = max(
                    (each.span.end for each in drafted.changes if each.span.end <= start), default=drafted.span.start
                )
                told = {
                    _words(text, span) for span in (Span(before, start), mention.age) if span and drafted.shows(span)
                }
                self._known[surname] = _Person(_words(text, mention.given), told, mention, drafted.article)
            elif not mention.given and surname not in self._met:
                self._introduce(drafted, mention, surname)
            self._met.add(surname)
