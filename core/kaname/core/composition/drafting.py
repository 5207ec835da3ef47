"""A set of sentences as it would read: ordered, cut and joined."""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from kaname.core.composition.context import Context
from kaname.core.composition.ordering import subtopics
from kaname.core.edits import Cut, Span, edited
from kaname.core.languages.structure import Clause
from kaname.core.options import Options
from kaname.core.story import Story
from kaname.core.summary import SummarySentence

# Without one, two sentences would run together.
_FULL_STOP = re.compile(r"[。．｡.!?！？][\"'”’」』）)\]]*$")


class Draft(NamedTuple):
    sentences: tuple[SummarySentence, ...]
    text: str


class _Reader:
    """Someone who reads the summary from its start. A clause can go only while they have it in mind.

    That is in the very next sentence. After a sentence on anything else, a result that has lost its cause would be
    put down to the wrong one. But an article keeps to its subject, so its cause or lead-in lasts into the opening
    of the next article, if no other scene was set and the last sentence shares a noun with the one that told it.
    """

    def __init__(self) -> None:
        self._article = -1
        self._just_told: set[Hashable] = set()
        self._scene: set[Hashable] = set()
        self._scene_nouns: set[str] = set()
        self._is_on_the_scene = False

    def has_in_mind(self, clause: Clause, article: int) -> bool:
        is_carried_over = article != self._article and self._is_on_the_scene and clause.statement in self._scene
        return is_carried_over or clause.statement in self._just_told

    def read(self, article: int, nouns: Iterable[str], clauses: Sequence[Clause], cuts: Sequence[Cut]) -> None:
        stated = [clause for clause in clauses if clause.statement]
        if any(clause.sets_scene for clause in clauses):
            self._scene, self._scene_nouns = {each.statement for each in stated if each.sets_scene}, set(nouns)
        elif article != self._article:
            self._scene = set()
        self._is_on_the_scene = not self._scene_nouns.isdisjoint(nouns)
        self._just_told = {clause.statement for clause in stated if clause.sets_scene or clause.cut not in cuts}
        self._article = article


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

    def _cuts(self, sentence: int, reader: _Reader) -> list[Cut]:
        structure, article = self._story.structure(sentence), self._story.article(sentence)
        possible = (quotation.cut for quotation in structure.quotations if self._options.cut_quotations)
        cuts = [cut for cut in possible if cut and self._is_allowed(sentence, cut)][:1]
        clauses = [each for each in structure.clauses if not any(each.span.overlaps(cut.span) for cut in cuts)]
        if self._options.cut_repetitions:
            repeated = (clause.cut for clause in clauses if reader.has_in_mind(clause, article))
            cuts += [cut for cut in repeated if cut and self._is_allowed(sentence, cut)]
        reader.read(article, self._story.nouns(sentence), clauses, cuts)
        return sorted(cuts)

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
        reader = _Reader()
        for number, sentence in enumerate(ordered):
            article, span = story.article(sentence), story.span(sentence)
            cuts = tuple(self._cuts(sentence, reader))
            edits = tuple(sorted(edit for cut in cuts for edit in cut.edits))
            text = edited(story.documents[article].text, span, edits)
            separator = self._separator(ordered[number - 1], sentence) if number else ""
            sentences.append(SummarySentence(article, *span, text, edits, cuts, sentence, separator))
        return Draft(tuple(sentences), "".join(each.separator + each.text for each in sentences))
