"""The article of a digest's story that would vanish unseen, as it does when two events are taken for one."""

from collections.abc import Iterable

from kaname.core.analysis.designations import designation
from kaname.core.analysis.story import Story
from kaname.core.languages.words import KEY_WORDS, stems_of

# A longer story leaves most of its articles behind, as the editor expects.
_MOST_ARTICLES = 4
# As a share of a headline's words.
_LITTLE = 0.5


def untold_article(story: Story, sentences: Iterable[int]) -> int | None:
    """Of those that give no sentence, the one with the least of its headline in these, if that is little."""
    if not story.is_in_a_digest or story.background or not 1 < len(story.counted) <= _MOST_ARTICLES:
        return None
    # A storm's number leaves no doubt that it is one story.
    if story.once(designation):
        return None
    told, unused = set[str](), set(story.counted)
    for sentence in sentences:
        told |= story.stems(sentence, KEY_WORDS)
        unused.discard(story.article(sentence))
    headlines = {each: stems_of(story.headlines[each], KEY_WORDS) for each in sorted(unused)}
    shares = {each: len(words & told) / len(words) for each, words in headlines.items() if words}
    return min((each for each in shares if shares[each] <= _LITTLE), key=shares.__getitem__, default=None)
