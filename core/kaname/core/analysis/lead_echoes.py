"""Whether a sentence only says its article's lead over again, as the quotation that backs a lead up does."""

import numpy as np

from kaname.core.analysis.chances import chances
from kaname.core.analysis.standing import prose_positions
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Scores, are_among, distinct
from kaname.core.languages.words import KEY_WORDS_AND_MODIFIERS, Role


def echo_features(story: Story) -> dict[str, Scores]:
    """A word counts by its rarity in the story, since every sentence may have the story's names."""
    words, count, positions = story.word_arrays, len(story), prose_positions(story)
    size = len(words.stem_numbers) + 1
    is_kept = are_among(words.roles, KEY_WORDS_AND_MODIFIERS) & (words.rows < count)
    rows, stems = np.divmod(distinct((words.rows * size + words.stems)[is_kept]), size)
    articles, rarity = story.articles[rows], np.log1p(count / np.bincount(stems)[stems])
    keys, is_of_a_lead = articles * size + stems, positions[rows] == 0
    is_shared = np.isin(keys, keys[is_of_a_lead])
    shared = np.bincount(rows, rarity * is_shared, count)
    of_its_own = shared / np.bincount(rows, rarity, count).clip(1e-9)
    of_the_lead = shared / np.bincount(articles, rarity * is_of_a_lead, len(story.documents))[story.articles].clip(1e-9)
    is_a_quote = are_among(words.roles, {Role.OPENING_QUOTE, Role.STRAIGHT_QUOTE})
    return {
        "constant": np.ones(count),
        "position": np.log1p(positions),
        "its words in the lead": np.sqrt(of_its_own),
        "the lead's words in it": np.sqrt(of_the_lead),
        "quotation": np.bincount(words.rows, is_a_quote, count)[:count].clip(0, 1).astype(np.float64),
    }


def chances_of_echoing(story: Story) -> Scores:
    """For each sentence below a lead, that it tells a key fact and the lead has told it."""
    return chances("echo", story.once(echo_features)) * (prose_positions(story) > 0)
