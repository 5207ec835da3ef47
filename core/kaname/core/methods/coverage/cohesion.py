"""What a sentence loses when it is read without the ones that it was written to follow."""

from collections import Counter
from collections.abc import Iterator

from kaname.core.analysis.story import Story
from kaname.core.composition.mentions import introductions_needed
from kaname.core.composition.prose import carries_the_headline, first_prose, share_of_the_headline
from kaname.core.languages.words import NOUNS, Role
from kaname.core.methods.coverage.newsworthiness import last_toll

# As shares of a sentence's weight. Without its article's lead it may be taken for part of another day's event.
_ADRIFT, _ADRIFT_OF_A_MOOD = 0.1, 0.02
# Without the sentence before it: if it has words of the lead to tie it to the story, and if it has hardly any.
_JUMP, _JUMP_INTO_A_PASSAGE = 0.02, 0.5
_TIES = 2
# Without the sentence that brings in one of its nouns. A name counts twice.
_INTRODUCED = 0.35
# Without the one that says what an opening "The agency" is.
_UNKNOWN = 0.8
# Without the one that says who "Roe" is.
_STRANGER = 4
_MOST_READ = 30


def _introducers(story: Story, lead: int, sentence: int) -> Counter[int]:
    """The sentences after the lead that first give its nouns, which it may take as known: "the money", "Roe said"."""
    names = story.stems(sentence, {Role.NAME})
    left = story.stems(sentence, NOUNS) - story.stems(lead, NOUNS)
    found = Counter[int]()
    for earlier in range(lead + 1, min(sentence, lead + _MOST_READ)):
        for stem in (introduced := left & story.stems(earlier, NOUNS)):
            found[earlier] += 1 + (stem in names)
        left -= introduced
    return found


def leanings(story: Story, sentence: int, typical: float, own: float, at_stake: float) -> Iterator[tuple[int, float]]:
    """Earlier sentences, and the weight lost without each.

    `typical` and `own` are weights of sentences, and `at_stake` is what one that cannot be followed costs a summary.
    """
    lead = story.once(first_prose, story.article(sentence))
    if sentence <= lead or sentence in story.once(last_toll):
        return
    if carries_the_headline(story, lead):
        yield lead, _ADRIFT * (typical + own)
    elif share_of_the_headline(story, sentence) <= share_of_the_headline(story, lead):
        yield lead, _ADRIFT_OF_A_MOOD * (typical + own)
    else:
        return
    for earlier, count in _introducers(story, lead, sentence).items():
        yield earlier, at_stake * _INTRODUCED * count
    for earlier in story.once(introductions_needed, sentence):
        yield earlier, at_stake * _STRANGER
    is_tied = (
        len(story.stems(sentence, NOUNS) & story.stems(lead, NOUNS)) >= _TIES and story.parsed(sentence).has_a_topic
    )
    if (noun := story.parsed(sentence).known_noun) and noun not in story.stems(lead, NOUNS):
        earlier_ones = range(sentence - 1, max(lead, sentence - _MOST_READ), -1)
        yield (
            next((each for each in earlier_ones if noun in story.stems(each, NOUNS)), sentence - 1),
            at_stake * _UNKNOWN,
        )
    yield sentence - 1, _JUMP * typical + at_stake * (not is_tied) * _JUMP_INTO_A_PASSAGE
