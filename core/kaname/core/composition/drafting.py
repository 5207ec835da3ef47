"""A set of sentences as it would read: ordered, cut and joined."""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from kaname.core.composition.context import Context
from kaname.core.composition.ordering import subtopics
from kaname.core.edits import Cut, Span, edited
from kaname.core.options import Options
from kaname.core.story import Story
from kaname.core.summary import SummarySentence

# Without one, two sentences would run together.
_FULL_STOP = re.compile(r"[。．｡.!?！？][\"'”’」』）)\]]*$")


class Draft(NamedTuple):
    sentences: tuple[SummarySentence, ...]
    text: str


class Drafter:
    def __init__(
        self, story: Story, options: Options, pinned: Set[int], restored: Mapping[int, Sequence[Span]]
    ) -> None:
        self.context = Context(story, options.keep_context)
        self._story, self._options = story, options
        self._pinned, self._restored = pinned, restored
        groups = subtopics(story, options.subtopic_distance)
        self._subtopic = {article: number for number, group in enumerate(groups) for article in group}
        self._place = {article: place for place, article in enumerate(self._subtopic)}

    def _is_allowed(self, sentence: int, cut: Cut) -> bool:
        restored = self._restored.get(self._story.article(sentence), ())
        return not any(span.overlaps(Span(edit.start, edit.end)) for span in restored for edit in cut.edits)

    def _cuts(self, sentence: int, told: dict[Hashable, int]) -> Iterator[Cut]:
        """The sentence's cuts. `told` has the statements that a reader has in mind, and is brought up to date.

        It maps each to the sub-topic that it was last told in, or leaned on.
        """
        structure = self._story.structure(sentence)
        subtopic = self._subtopic[self._story.article(sentence)]
        quotation_cuts = (quotation.cut for quotation in structure.quotations if self._options.cut_quotations)
        cut = next((cut for cut in quotation_cuts if cut and self._is_allowed(sentence, cut)), None)
        if cut:
            yield cut
        clauses = [clause for clause in structure.clauses if not (cut and clause.span.overlaps(cut.span))]
        for clause in clauses:
            is_repeated = self._options.cut_repetitions and clause.statement in told
            if clause.cut and is_repeated and self._is_allowed(sentence, clause.cut):
                yield clause.cut
        # After another cause or lead-in, a sentence that lost its own would be read under the wrong one.
        if any(clause.sets_scene and clause.statement not in told for clause in clauses):
            told.clear()
        told.update((clause.statement, subtopic) for clause in clauses if clause.statement)

    def _separator(self, previous: int, sentence: int) -> str:
        story = self._story
        language = story.language(sentence)
        if (
            self._subtopic[story.article(previous)] != self._subtopic[story.article(sentence)]
            or language is not story.language(previous)
            or not _FULL_STOP.search(story.text(previous)[-8:])
        ):
            return "\n"
        if sentence == previous + 1 and story.position(sentence):
            gap = story.analysis(sentence).text[story.span(previous).end : story.span(sentence).start]
            return "\n" if "\n" in gap else " " if " " in gap else language.SPACE
        return language.SPACE

    def draft(self, chosen: Iterable[int]) -> Draft:
        story = self._story
        ordered = sorted(chosen, key=lambda sentence: (self._place[story.article(sentence)], sentence))
        if self._options.cut_repetitions:
            ordered = self.context.without_copies(ordered, self._pinned)
        sentences = []
        told: dict[Hashable, int] = {}
        last_subtopic = None
        for number, sentence in enumerate(ordered):
            article, span = story.article(sentence), story.span(sentence)
            if self._subtopic[article] != last_subtopic:
                # What was told before a whole other sub-topic is no longer in mind.
                told = {statement: where for statement, where in told.items() if where == last_subtopic}
                last_subtopic = self._subtopic[article]
            cuts = tuple(sorted(self._cuts(sentence, told)))
            edits = tuple(sorted(edit for cut in cuts for edit in cut.edits))
            text = edited(story.documents[article].text, span, edits)
            separator = self._separator(ordered[number - 1], sentence) if number else ""
            sentences.append(SummarySentence(article, *span, text, edits, cuts, sentence, separator))
        return Draft(tuple(sentences), "".join(each.separator + each.text for each in sentences))
