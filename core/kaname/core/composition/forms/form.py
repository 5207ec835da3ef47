"""What a form decides: the order, where lines break, what opens them, and what the length counts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.roles import completions, head_of, kind_of
from kaname.core.analysis.story import Story
from kaname.core.analysis.subtopics import subtopics, unrelated_groups
from kaname.core.composition.context import Context
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.composition.own_words import date_told
from kaname.core.composition.policy import Policy
from kaname.core.composition.top_news import top_news_among
from kaname.core.languages.parts import EventDate
from kaname.core.model.options import Options

Rank = tuple[int, ...]

_FULL_STOP = re.compile(r"[。．｡.!?！？][\"'”’」』）)\]]*$")


def ends_a_sentence(text: str) -> bool:
    return bool(_FULL_STOP.search(text[-8:]))


class Opening(NamedTuple):
    """What stands before a line's words."""

    length: int = 0
    label: str = ""


class Form:
    """By default the story is told by date, from a lead."""

    # Each line of a list gives its dates in full, and is only as long as `breaks` makes it.
    IS_A_LIST = False
    # Whether a reader carries names and cases from one line to the next.
    CARRIES_NAMES = True
    # Whether one article's sentences stay in their order, and so under their crossheads.
    HAS_SECTIONS = True
    # Whether every line is dated, so that each day's news is wanted and none can pass for today's.
    TELLS_EACH_STEP = False

    def __init__(
        self, story: Story, options: Options, policy: Policy, context: Context, own: Mapping[int, str]
    ) -> None:
        """`own` has the editor's own sentences, by their numbers."""
        self._own, self.opens_with_the_latest = own, options.order == "latest"
        self._own_dates: dict[int, EventDate | None] = {}
        self._story, self._options, self._policy, self._context = story, options, policy, context
        groups = subtopics(story, options.subtopic_distance)
        self._subtopic = {article: number for number, group in enumerate(groups) for article in group}
        if policy.seeks_readability:
            places = story.once(Chronology).places
            groups = tuple(tuple(sorted(group, key=places.__getitem__)) for group in unrelated_groups(story))
        self._section = {article: number for number, group in enumerate(groups) for article in group}
        self._place = {article: place for place, article in enumerate(self._section)}

    @staticmethod
    def opening(line: str) -> Opening:
        """Of any line, whoever wrote it."""
        return Opening()

    @staticmethod
    def counted(text: str) -> str:
        """What counts toward a length in words or characters."""
        return text

    def refuses(self, sentence: int) -> bool:
        """Whether it is in the summary only if the editor pins it."""
        return False

    def _leans_on(self, sentence: int) -> int | None:
        """The sentence that it points back to. A denial is never kept out for that."""
        is_framed = head_of(self._story, sentence) is not None or completions(self._story, sentence)
        earlier = self._context.antecedent(sentence) if self._policy.keeps_context and not is_framed else None
        is_a_denial = earlier is not None and self._story.language(sentence).denials(self._story.text(sentence))
        return None if is_a_denial else earlier

    def _date_of_own(self, sentence: int) -> EventDate | None:
        if sentence not in self._own_dates:
            self._own_dates[sentence] = date_told(self._story, self._own.get(sentence, ""))
        return self._own_dates[sentence]

    def rank(self, sentence: int) -> Rank | None:
        """Its turn as the story is told. The editor's own has one only if it gives its date."""
        if sentence >= 0:
            return (self._place[self._story.article(sentence)],)
        if not (date := self._date_of_own(sentence)):
            return None
        days = ((self._story.documents[article].date, place) for article, place in self._place.items())
        return max((place for day, place in days if day and day.timetuple()[:3] <= date.when), default=-1), 1

    def by_article(self, chosen: Iterable[int]) -> list[int]:
        return sorted(chosen, key=lambda sentence: (self._place[self._story.article(sentence)], sentence))

    def arranged(self, by_article: list[int]) -> list[int]:
        story, ordered = self._story, list(by_article)
        if self._policy.seeks_readability and (lead := next(filter(self._context.can_open, ordered), None)) is not None:
            # Older background that is not written to stand first waits for what is.
            ordered.sort(key=lambda sentence: story.article(sentence) != story.article(lead))
        if self._policy.seeks_readability and (news := top_news_among(story, ordered)) is not None:
            first = min(each for each in self._context.needs(news) if story.article(each) == story.article(news))
            # Its own article, then what has happened since, and then what led up to it.
            places = story.once(Chronology).of_sentences
            turns = {each: 2 + (places[each] < places[news]) for each in ordered if places[each] != places[news]}
            ordered.sort(key=lambda sentence: turns.get(sentence, sentence < first))
        if self._options.order == "latest" and ordered:
            places = story.once(Chronology).of_sentences
            newest = places[ordered].max()
            ordered.sort(key=lambda sentence: bool(places[sentence] != newest))
        return ordered

    def breaks(self, draft: Sequence[DraftSentence]) -> list[bool]:
        """For each sentence, whether it opens a line."""
        raise NotImplementedError

    def edit(self, drafted: DraftSentence, opens_a_line: bool) -> None:
        """Make the cuts that the form calls for."""

    def own_text(self, sentence: int) -> str:
        """The editor's own sentence, as it reads when the summary is put into this form."""
        return self._own[sentence]

    def nests(self, sentence: int) -> bool:
        """Whether it is an item that is set within a line of the form's own list."""
        return self.IS_A_LIST and kind_of(self._story, sentence) == "item"

    def line_opening(self, sentence: int, above: int | None, written: str = "") -> str:
        """The form's mark. But an item has only an indent for its depth, and a crosshead nothing."""
        if sentence < 0:
            return self.mark(sentence, above, written)
        story = self._story
        block = story.analysis(sentence).structure.blocks.get(story.position(sentence))
        if block and block.kind == "item":
            return ("  " if story.language(sentence).SPACE else "\u3000") * (block.level - 1 + self.IS_A_LIST)
        return "" if block and block.kind == "crosshead" else self.mark(sentence, above, written)

    def mark(self, sentence: int, above: int | None, written: str = "") -> str:
        """What opens the line of a sentence, which may be the editor's own.

        `above` opens the line before, and `written` is what has opened this one so far.
        """
        return ""
