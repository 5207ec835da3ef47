"""What stands around a summary's sentences: crossheads, lead-ins and questions, speakers' labels and list marks."""

from collections.abc import Iterable, Iterator, Set

from kaname.core.analysis.roles import completions, crosshead_of, head_of, kind_of, voice_of
from kaname.core.analysis.story import Story
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.holding import Holding


class Framing:
    """Whatever chose the sentences, none is printed without its head, and no head with nothing under it.

    What the editor has typed or struck out stays as they left it.
    """

    def __init__(self, story: Story, choices: EditorChoices, holding: Holding, has_sections: bool) -> None:
        self._story, self._choices = story, choices
        self.is_needed = any(story.analyses[article].structure.blocks for article in story.counted)
        self._keeps_crossheads = has_sections and len(story.foreground) == 1
        self._held = {each for each in choices.held if each >= 0} if holding.keeps_sentences else set()
        self._alone_when_held = self._held - self._supported(self._held, set(), True) if self.is_needed else set()

    def _above(self, sentence: int, with_crossheads: bool) -> Iterator[int]:
        story = self._story
        if (head := head_of(story, sentence)) is not None:
            yield head
        crosshead = crosshead_of(story, sentence) if with_crossheads else None
        # A title is printed as the headline.
        if crosshead is not None and story.text(crosshead) != story.documents[story.article(crosshead)].headline:
            yield crosshead

    def _supported(self, sentences: Set[int], fixed: Set[int], with_crossheads: bool) -> set[int]:
        """Less the heads that have nothing under them. A head comes before all that is under it."""
        story, kept, needed = self._story, set[int](), set[int]()
        for sentence in sorted(sentences, reverse=True):
            under = completions(story, sentence)
            stands_alone = not under and kind_of(story, sentence) != "crosshead"
            if stands_alone or sentence in needed or sentence in fixed or not kept.isdisjoint(under):
                kept.add(sentence)
                needed.update(self._above(sentence, with_crossheads))
        return kept

    def framed(self, chosen: Iterable[int], with_crossheads: bool) -> set[int]:
        choices, with_crossheads = self._choices, with_crossheads and self._keeps_crossheads
        sentences = set(chosen)
        # The list grows as it is read.
        for sentence in (queue := list(sentences)):
            for head in self._above(sentence, with_crossheads):
                was_left_off = sentence in self._held and head not in self._held
                if head not in sentences and head not in choices.struck_out and not was_left_off:
                    sentences.add(head)
                    queue.append(head)
        # To accept a summary is to pin all of it, which says nothing for a head by itself.
        fixed = self._alone_when_held | (choices.pinned if choices.settled is None else set())
        return self._supported(sentences, fixed, with_crossheads or bool(self._held))


def parts_from(story: Story, previous: int, sentence: int) -> bool:
    """Whether the two cannot share a line: they are of two turns or two items, or one of them is no prose."""
    if voice_of(story, previous) != voice_of(story, sentence):
        return True
    kinds = {kind_of(story, previous), kind_of(story, sentence)}
    if kinds == {None}:
        return False
    if story.article(previous) != story.article(sentence):
        return True
    blocks = story.analysis(sentence).structure.blocks
    return kinds != {"turn"} and blocks.get(story.position(previous)) != blocks.get(story.position(sentence))
