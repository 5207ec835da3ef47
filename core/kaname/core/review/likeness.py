"""The sentence of a story that some other words are most like."""

import numpy as np

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.overlap import Overlap
from kaname.core.analysis.story import Story
from kaname.core.languages import language_of
from kaname.core.languages.words import KEY_WORDS

# Among sentences that have as many of the words, a short one and then a late one is taken.
_BREVITY, _LATENESS = 0.2, 0.01


def most_like(story: Story, text: str, article: int | None = None) -> tuple[int, float]:
    """In one article or in any. With it, the share of the words that it has."""
    language = language_of(text) or story.language(0)
    stems = {word.stem for word in language.tokenize(text) if word.role in KEY_WORDS}
    shares, theirs = story.once(Overlap).shared_with(stems)
    likeness = shares + _BREVITY * theirs + _LATENESS * story.once(Chronology).of_sentences / len(story.documents)
    likeness += [2 * (story.analyses[each].language is language) for each in story.articles.tolist()]
    sentences = range(len(story)) if article is None else story.sentences_of(article)
    number = sentences[int(np.argmax(likeness[sentences.start : sentences.stop].round(9)))]
    known = sum(stem in story.word_arrays.stem_numbers for stem in stems)
    return number, float(shares[number]) * known / max(len(stems), 1)
