"""What `Structure` knows of a sentence, by its number in the story."""

from kaname.core.analysis.story import Story
from kaname.core.analysis.structure import Voice


def _numbered(story: Story, sentence: int, position: int | None) -> int | None:
    return None if position is None else sentence - story.position(sentence) + position


def kind_of(story: Story, sentence: int) -> str | None:
    """That of its block. None in a plain paragraph."""
    return story.analysis(sentence).structure.kind(story.position(sentence))


def is_silent(story: Story, sentence: int) -> bool:
    """Whether it is no prose, or is in a section that is switched off."""
    return story.position(sentence) in story.analysis(sentence).structure.silent


def switched_off_sentences(story: Story) -> set[int]:
    articles = ((story.sentences_of(each), story.analyses[each].structure) for each in story.counted)
    return {numbers[position] for numbers, structure in articles for position in structure.off}


def voice_of(story: Story, sentence: int) -> Voice | None:
    return story.analysis(sentence).structure.voices.get(story.position(sentence))


def opens_an_item(story: Story, sentence: int) -> bool:
    return story.position(sentence) in story.analysis(sentence).structure.items


def head_of(story: Story, sentence: int) -> int | None:
    """Its lead-in, its question, or the start of its item or answer."""
    return _numbered(story, sentence, story.analysis(sentence).structure.heads.get(story.position(sentence)))


def crosshead_of(story: Story, sentence: int) -> int | None:
    return _numbered(story, sentence, story.analysis(sentence).structure.crossheads.get(story.position(sentence)))


def completions(story: Story, sentence: int) -> list[int]:
    """For a lead-in or a question, the sentences of which it needs one."""
    position = story.position(sentence)
    return [sentence - position + each for each in story.analysis(sentence).structure.completions.get(position, ())]


def with_heads(story: Story, sentence: int) -> list[int]:
    """The sentence, its head, and the head of that."""
    head = head_of(story, sentence)
    return [sentence] if head is None else [sentence, *with_heads(story, head)]


def with_completion(story: Story, sentence: int) -> list[int]:
    """The sentence, and the least that it needs under it."""
    under = completions(story, sentence)
    return [sentence, *with_completion(story, under[0])] if under else [sentence]


def crossheads_above(story: Story, sentence: int) -> list[int]:
    """The nearest first."""
    crosshead = crosshead_of(story, sentence)
    return [] if crosshead is None else [crosshead, *crossheads_above(story, crosshead)]
