"""What is known about each concept that bears on whether a person's summary would use it."""

import numpy as np
from numpy.typing import NDArray

from kaname.core.analysis.overtaking import standing
from kaname.core.analysis.standing import prose_positions
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Flags, Numbers, Scores, are_among, opens_a_run
from kaname.core.languages.words import KEY_WORDS, Role
from kaname.core.methods.coverage.concepts import Concepts

_ROLES = (Role.NAME, Role.MODIFIER, Role.TIME, Role.REPORTING, Role.FUNCTION)


def _depth(story: Story, steps: NDArray[np.integer]) -> Numbers:
    """The running sum within each row."""
    words, sums = story.word_arrays, np.cumsum(steps)
    return np.asarray(sums - np.append(0, sums)[words.starts[words.rows]])


def _originals(story: Story) -> Flags:
    """Which rows count. A sentence that an earlier article has word for word does not, nor does a copy's headline."""
    words, count = story.word_arrays, len(story)
    data, edges = words.stems.astype(np.int32).tobytes(), (4 * words.starts).tolist()
    firsts: dict[bytes, int] = {}
    is_original = np.array([firsts.setdefault(data[edges[row] : edges[row + 1]], row) == row for row in range(count)])
    articles, is_original = len(story.documents), is_original & story.has_weight
    originals, all_of_them = (np.bincount(story.articles, each, articles) for each in (is_original, story.has_weight))
    has_news = 2 * originals > all_of_them
    # An edited copy adds no weight with its few new words either, but they remain to be covered.
    return np.concatenate([is_original, has_news])


def _activation(story: Story, concepts: Concepts, is_word: Flags, is_original: Flags) -> Scores:
    """One step of spreading from all sentences, with only the same word taken as similar: Σⱼ Sim(Sᵢ, Sⱼ).

    The thesaurus and further steps made the summaries no better, and took most of the time.
    """
    kept = is_word[concepts.held]
    rows, held = concepts.holders[kept], concepts.held[kept]
    share = 1 / np.sqrt(np.bincount(rows)[rows])
    sent = share * is_original[rows]
    received = np.bincount(rows, share * (np.bincount(held, sent, concepts.count)[held] - sent), len(story))
    return np.asarray(np.log(received / max(received[story.has_weight].mean(), 1e-9) + 0.1))


def features(story: Story, concepts: Concepts) -> dict[str, Scores]:
    words, size, articles = story.word_arrays, concepts.count, len(story.documents)
    is_original = _originals(story)
    counts, in_text = is_original[concepts.rows], concepts.rows < len(story)
    uses = np.flatnonzero(counts & in_text)
    used, rows, firsts = concepts.used[uses], concepts.rows[uses], concepts.firsts[uses]
    frequency = np.bincount(used, minlength=size)

    divisors = np.maximum(frequency, 1.0)

    def mean(values: NDArray[np.generic]) -> Scores:
        return np.bincount(used, values, size) / divisors

    counted = is_original[concepts.holders]
    held, holders = np.divmod(np.sort((concepts.held * len(story) + concepts.holders)[counted]), len(story))
    # Each concept's first sentence in each article.
    is_first = opens_a_run(held * articles + story.articles[holders])
    held, positions = held[is_first], prose_positions(story)[holders[is_first]]
    earliness = np.log(np.bincount(held, 1 / (1 + positions), size) + 0.02)
    earliest = np.full(size, len(story))
    np.minimum.at(earliest, held, positions)

    example = np.empty(size, np.intp)
    example[concepts.used[::-1]] = np.arange(len(concepts.used))[::-1]
    ends = np.array([concepts.firsts[example], concepts.lasts[example]])
    roles, stems = words.roles[ends], words.stems[ends]
    headlines = np.log1p(np.bincount(concepts.used[counts & ~in_text], minlength=size))
    headline_words = np.bincount(concepts.holders, ((headlines > 0) & ~concepts.is_pair)[concepts.held], len(story))
    lengths = np.diff(words.starts[: len(story) + 1])

    def of_better_word(values: Scores) -> Scores:
        of_stem = np.full(concepts.base, values.min(initial=0))
        of_stem[concepts.keys[~concepts.is_pair]] = values[~concepts.is_pair]
        return np.asarray(np.maximum(*of_stem[stems]) * concepts.is_pair)

    def inside(opener: Role, closer: Role) -> Flags:
        return _depth(story, (words.roles == opener).astype(np.intp) - (words.roles == closer)) > 0

    is_quoted = inside(Role.OPENING_QUOTE, Role.CLOSING_QUOTE) | (
        _depth(story, words.roles == Role.STRAIGHT_QUOTE) % 2 == 1
    )
    is_word = ~concepts.is_pair & are_among(roles[0], KEY_WORDS)
    has_headlines = bool((counts & ~in_text).any())
    found = {
        "constant": np.ones(size),
        "pair": concepts.is_pair,
        "earliness": earliness,
        "earliness of a pair's word": of_better_word(earliness),
        "frequency": np.log(frequency + 0.1),
        "in a lead": earliest == 0,
        "earliest position": np.log1p(earliest),
        "headlines": headlines,
        "headlines with a pair's word": of_better_word(headlines),
        "headline words in its sentences": mean((headline_words / np.sqrt(lengths + 1))[rows]),
        "story has no headline": np.full(size, not has_headlines),
        "story's sentences": np.full(size, np.log(is_original[: len(story)].sum())),
        "activation": mean(_activation(story, concepts, is_word, is_original)[rows]),
        **{part: mean(np.log(story.once(standing, part) + 0.02)[rows]) for part in ("main", "key")},
        "sentence length": mean(np.log1p(lengths)[rows]),
        "quoted": mean(is_quoted[firsts]),
        "bracketed": mean(inside(Role.OPENING_BRACKET, Role.CLOSING_BRACKET)[firsts]),
        **{role.name.lower(): np.logical_or(*(roles == int(role))) for role in _ROLES},
    }
    return {name: np.asarray(values, np.float64) for name, values in found.items()}
