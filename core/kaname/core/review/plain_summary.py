"""A summary as it was composed, which is all that the checks, offers and reasons work from."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from kaname.core.analysis.novelty import has_news
from kaname.core.analysis.story import Story
from kaname.core.base.messages import Notice
from kaname.core.composition.budget import Budget
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.forms import FORMS
from kaname.core.composition.top_news import top_news_among
from kaname.core.composition.typed_text import sentences_in, words_of_lines
from kaname.core.methods.ranking import Ranking
from kaname.core.model.decisions import Decision
from kaname.core.model.document import Document
from kaname.core.model.edits import Span
from kaname.core.model.options import Options
from kaname.core.model.paragraph import Paragraph
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.headlines import Proposal, proposals
from kaname.core.review.untold import untold_article


@dataclass(frozen=True)
class PlainSummary:
    sentences: tuple[SummarySentence, ...]
    options: Options = field(repr=False)
    decisions: tuple[Decision, ...] = field(repr=False)
    ranking: Ranking = field(repr=False, compare=False)
    # The event term that chose each sentence, by the sentence's number.
    terms: Mapping[int, str] = field(repr=False, compare=False)
    # Beside those of the story and the ranking.
    own_notices: tuple[Notice, ...] = field(default=(), repr=False, compare=False)
    # What the editor has typed after the last sentence.
    ending: str = field(default="", repr=False)
    # The one that it had when it was saved.
    kept_headline: str | None = field(default=None, repr=False, compare=False)

    @cached_property
    def text(self) -> str:
        return "".join(sentence.separator + sentence.text for sentence in self.sentences) + self.ending

    @cached_property
    def places(self) -> tuple[Span, ...]:
        """Where each sentence stands in `text`."""
        ends = accumulate(len(each.separator) + len(each.text) for each in self.sentences)
        return tuple(Span(end - len(each.text), end) for each, end in zip(self.sentences, ends, strict=True))

    @cached_property
    def paragraphs(self) -> tuple[Paragraph, ...]:
        """One for each paragraph, bullet or line of a timeline."""
        found, ends = [], [place.end for place in self.places]
        form = FORMS[self.options.form]
        for start, end in words_of_lines(self.text, form):
            label = form.opening(self.text[self.text.rfind("\n", 0, start) + 1 : end]).label
            numbers = range(bisect_right(ends, start), min(bisect_left(ends, end) + 1, len(ends)))
            parts = (
                self.sentences[each].part(start - self.places[each].start, end - self.places[each].start)
                for each in numbers
            )
            found.append(Paragraph(label, tuple(parts), self.text[start:end]))
        return tuple(found)

    @property
    def headlines(self) -> tuple[Proposal, ...]:
        """The sources' headlines, the one that suits the latest state first. In a digest, that of its top news."""
        news = top_news_among(self.story, self.by_number)
        return self.story.once(proposals, None if news is None else self.story.article(news))

    @cached_property
    def proposed_headline(self) -> str | None:
        """Once the editor has touched the summary, a new article does not change it."""
        kept = self.kept_headline if self.choices.headline is None else None
        held = kept or (self.choices.hold.headline if self.choices.hold else None)
        if held and any(held in (self.documents[article].headline or "") for article in self.story.foreground):
            return held
        return next((each.text for each in self.headlines), None)

    @property
    def headline(self) -> str | None:
        """A source's, or the editor's. It is not in `text`, and is not counted."""
        return self.proposed_headline if self.choices.headline is None else self.choices.headline or None

    @property
    def headline_is_own(self) -> bool:
        typed = self.choices.headline
        return bool(typed) and all(each.text != typed for each in self.headlines)

    @property
    def headline_count(self) -> int:
        """In characters, which is how a headline is fitted in any language."""
        return self.budget.width(self.headline or "")

    @cached_property
    def sourced(self) -> tuple[SummarySentence, ...]:
        """The sentences that are not the editor's own."""
        return tuple(sentence for sentence in self.sentences if not sentence.is_own)

    @cached_property
    def by_number(self) -> Mapping[int, SummarySentence]:
        return {sentence.number: sentence for sentence in self.sourced}

    @property
    def story(self) -> Story:
        return self.ranking.story

    @property
    def documents(self) -> tuple[Document, ...]:
        return self.story.documents

    @property
    def notices(self) -> tuple[Notice, ...]:
        nothing_new = (Notice.of("nothing_new"),) * self.says_nothing_new
        too_long = (Notice.of("runs_over", length=self.length, unit=self.unit),) if self.runs_over else ()
        return self.story.notices + self.ranking.notices + self.own_notices + nothing_new + too_long + self._untold

    @cached_property
    def _untold(self) -> tuple[Notice, ...]:
        article = untold_article(self.story, self.by_number) if self.sourced else None
        return () if article is None else (Notice.of("article_untold", name=self.documents[article].title),)

    @property
    def runs_over(self) -> bool:
        """Whether it is a digest's story in which no sentence fits, as against one that the editor made too long."""
        if len(self.sourced) != 1 or len(self.sentences) != 1 or not self.overflow:
            return False
        return not (self.choices.pinned or self.choices.hold or self._is_typed_in)

    @property
    def says_nothing_new(self) -> bool:
        """Whether it is empty because the new articles add nothing to the background."""
        return not self.sentences and not self.story.once(has_news)

    @cached_property
    def choices(self) -> EditorChoices:
        return EditorChoices(self.story, self.decisions)

    @cached_property
    def budget(self) -> Budget:
        return Budget.of(self.story, self.options)

    @property
    def length(self) -> int:
        return self.budget.length

    @property
    def unit(self) -> str:
        return self.budget.unit

    @cached_property
    def count(self) -> int:
        return self.count_of(self.text)

    def count_of(self, text: str) -> int:
        """The count of any text, in this summary's form and unit. It is quick enough to follow each key."""
        sentences = len(self.sentences)
        if self.unit == "sentences" and (text != self.text or self._is_typed_in):
            sentences = len(sentences_in(text, FORMS[self.options.form], self.story.language(0)))
        return self.budget.in_units(self.budget.size(text, sentences))

    @property
    def _is_typed_in(self) -> bool:
        return any(edit.reason == "editor" for sentence in self.sentences for edit in sentence.edits)

    def lines(self, text: str | None = None) -> list[str]:
        """The summary, or any text, set in lines of `line_length` as a length in lines counts them."""
        return self.budget.lines(self.text if text is None else text)

    @property
    def overflow(self) -> int:
        """By how much the editor's decisions exceed the length."""
        return max(self.count - self.length, 0)
