"""What the editor's own words tell, and of which day."""

from collections.abc import Iterable, Sequence

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.story import Story
from kaname.core.languages import language_of
from kaname.core.languages.language import Language
from kaname.core.languages.parsed_sentence import ParsedSentence
from kaname.core.languages.parts import TOLLS, EventDate
from kaname.core.languages.timeline import countable
from kaname.core.languages.words import KEY_WORDS, Word, stems_of
from kaname.core.model.edits import Span, edited, edits_of
from kaname.core.model.summary_sentence import SummarySentence

# A sentence is told when the editor's sentences have this share of its key words, and so many of them.
_TOLD, _FEWEST_TOLD = 0.5, 3
# Of a longer paste, only the opening is parsed.
_LONGEST_PARSED = 600


def _language(story: Story, text: str) -> Language:
    return language_of(text) or story.language(0)


def words_in(story: Story, text: str) -> Sequence[Word]:
    return _language(story, text).tokenize(text[:_LONGEST_PARSED])


def parsed(story: Story, text: str) -> ParsedSentence:
    text = text[:_LONGEST_PARSED]
    return _language(story, text).parse(text, Span(0, len(text)))


def date_told(story: Story, text: str) -> EventDate | None:
    """That of its event. With no article to count "yesterday" from, the month must be written."""
    if not any(map(str.isdigit, text)):
        return None
    sentence = parsed(story, text)
    written: dict[tuple[int | None, int | None], int] = {
        (each.month, each.day): each.span.start for each in reversed(sentence.dates) if each.month
    }
    dates = _language(story, text).event_dates(sentence, countable(story.once(Chronology).last_day))
    return next(
        (
            each
            for each in dates
            if (each.month, each.day) in written and (each.is_main or not written[each.month, each.day])
        ),
        None,
    )


def without_its_date(story: Story, text: str, when: tuple[int, int, int]) -> str:
    """As it reads under a label that gives this date."""
    date = date_told(story, text)
    if not (date and date.when == when and date.cut) or date.cut.replacement:
        return text
    rest = edited(text, Span(0, len(text)), edits_of([date.cut]))
    return _language(story, text).opening(rest) + rest[1:] if rest and not date.cut.span.start else rest or text


class Told:
    """The articles' sentences that would only repeat what the editor has written."""

    def __init__(self, story: Story, sentences: Iterable[SummarySentence]) -> None:
        self._story = story
        self._typed = [each.text for each in sentences if any(edit.reason == "editor" for edit in each.edits)]
        self._stems: set[str] | None = None
        self._found: dict[int, bool] = {}

    def __contains__(self, sentence: int) -> bool:
        if self._typed and sentence not in self._found:
            self._found[sentence] = self._has_most_of(sentence) and not self._changes_the_facts(sentence)
        return self._found.get(sentence, False)

    def _has_most_of(self, sentence: int) -> bool:
        if self._stems is None:
            self._stems = {stem for text in self._typed for stem in stems_of(words_in(self._story, text), KEY_WORDS)}
        stems = stems_of(self._story.words(sentence), KEY_WORDS)
        return len(stems & self._stems) >= max(_TOLD * len(stems), _FEWEST_TOLD)

    def _changes_the_facts(self, sentence: int) -> bool:
        """A new toll or a denial is in much the same words as what it overtakes."""
        language, text = self._story.language(sentence), self._story.text(sentence)
        typed = {(figure.kind, figure.value) for each in self._typed for figure in language.figures(each)}
        typed |= {(number.unit, number.value) for each in self._typed for number in language.numbers(each)}
        kinds = {*TOLLS, *(kind for kind, _ in typed)}
        turns = (language.denials, language.retractions, language.clearings, language.cancellations)
        return any(
            each.kind in kinds and (each.kind, each.value) not in typed for each in language.figures(text)
        ) or any(finds(text) and not any(map(finds, self._typed)) for finds in turns)
