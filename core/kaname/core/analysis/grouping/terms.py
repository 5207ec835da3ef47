"""The words and phrases by which articles are compared."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from scipy.sparse import csr_array

from kaname.core.analysis.analysis import Analysis
from kaname.core.analysis.word_arrays import Flags, Numbers, Scores, WordArrays, are_among
from kaname.core.languages.words import NOUNS, Role, Word

_IN_PHRASES = NOUNS | {Role.NUMBER, Role.MODIFIER}
_COMPARED = _IN_PHRASES | {Role.AFFIX, Role.VERB}
_HEADLINE = -1
# A mention counts 1 in the body, up to this much more near its start, and as in the first sentence in a headline.
_EARLY = 3
_PHRASE_WEIGHT = 0.7
_REPETITION = 0.7
# As if the pile had this many more articles, on other matters. Else a pile of one story would discount its own names.
_UNSEEN_ARTICLES = 100
_ROWS_AT_A_TIME = 128


def blocks(count: int) -> Iterator[slice]:
    """Rows to compare with all others in one step, which is short enough for the window not to wait."""
    return (slice(first, min(first + _ROWS_AT_A_TIME, count)) for first in range(0, count, _ROWS_AT_A_TIME))


def _in_tables(words: WordArrays, sentences: int) -> Flags:
    """Words of sentences with more numbers than grammar. The labels of results and prices are the same for any firm."""
    numbers, grammar = (np.bincount(words.rows, words.roles == role) for role in (Role.NUMBER, Role.FUNCTION))
    is_table: Flags = numbers > np.maximum(grammar, 1)
    is_table[sentences:] = False
    return is_table[words.rows]


def _have_stems(words: WordArrays, stems: Iterable[str]) -> Flags:
    return np.isin(words.stems, [words.stem_numbers.get(stem, -1) for stem in stems])


def _roles(words: WordArrays, analyses: Sequence[Analysis]) -> Numbers:
    """ "French" tells one report of output from another as a name does, and "January" does not."""
    roles, first = words.roles.copy(), 0
    is_inner_modifier = (roles == Role.MODIFIER) & (words.rows == np.roll(words.rows, 1))
    for each in analyses:
        places = np.flatnonzero(is_inner_modifier[first : first + len(each.words)]).tolist()
        roles[[first + place for place in places if each.words[place].surface[0].isupper()]] = Role.NAME
        first += len(each.words)
    languages, is_name = {each.language for each in analyses}, roles == Role.NAME
    roles[is_name & _have_stems(words, (stem for each in languages for stem in each.MONTH_STEMS))] = Role.AFFIX
    # Two reports that credit one local paper need not be on its district.
    ends_an_outlet = _have_stems(words, (stem for each in languages for stem in each.OUTLET_ENDINGS))
    is_last = is_name & np.roll(ends_an_outlet, -1)
    roles[is_last | (is_name & np.roll(is_last, -1))] = Role.FUNCTION
    return roles


class Terms:
    """An entry for each term of each article, in parallel arrays.

    A term is a noun, name, number, modifier, verb or affix, or a phrase: two of the first four side by side.
    """

    def __init__(self, analyses: Sequence[Analysis], headlines: Sequence[Sequence[Word]]) -> None:
        words, count = WordArrays(analyses, headlines), len(analyses)
        sizes = [len(each.sentences) for each in analyses]
        row_articles = np.append(np.repeat(np.arange(count), sizes), np.arange(count))
        row_positions = np.concatenate([*map(np.arange, sizes), np.full(count, _HEADLINE)])
        roles = _roles(words, analyses)
        is_number, in_prose = roles == Role.NUMBER, ~_in_tables(words, sum(sizes))
        singles = np.flatnonzero(are_among(roles, _COMPARED) & (in_prose | is_number))
        can_pair = are_among(roles, _IN_PHRASES) & in_prose
        pairs = np.flatnonzero(can_pair[:-1] & can_pair[1:] & (words.rows[:-1] == words.rows[1:]))
        stem_count = len(words.stem_numbers)
        phrases, numbers = np.unique(words.stems[pairs] * stem_count + words.stems[pairs + 1], return_inverse=True)
        self._shape = count, stem_count + len(phrases) + 1

        rows = words.rows[np.append(singles, pairs)]
        keys = row_articles[rows] * self._shape[1] + np.append(words.stems[singles], stem_count + numbers)
        entries, mentions = np.unique(keys, return_inverse=True)
        self.articles: Numbers = entries // self._shape[1]
        self._terms: Numbers = entries % self._shape[1]

        def total(of_mentions: Scores | Flags) -> Scores:
            return np.bincount(mentions, of_mentions, len(entries)).astype(float)

        positions = row_positions[rows]
        in_body = positions != _HEADLINE
        is_name = np.append(roles[singles] == Role.NAME, np.zeros(len(pairs), bool))
        # A decimal may come as three words, and its first digit labels nothing.
        is_whole = is_number & ~(np.roll(roles == Role.MARK, -1) & np.roll(is_number, -2))
        is_numbered = np.append(np.zeros(len(singles), bool), is_whole[pairs] | is_whole[pairs + 1])
        self.is_phrase: Flags = self._terms >= stem_count
        self.is_numbered: Flags = total(is_numbered) > 0
        # By the body alone, since a headline may put any word in capitals.
        self.is_name: Flags = total(is_name & in_body) > total(~is_name & in_body)
        self.is_noun: Flags = total(np.append(are_among(roles[singles], NOUNS), np.zeros(len(pairs), bool))) > 0
        self.in_headline: Flags = total(~in_body) > 0
        self.in_opening: Flags = total(positions <= 0) > 0
        holders = np.bincount(self._terms)[self._terms]
        self._is_shared = holders > 1
        rarity = np.log((count + _UNSEEN_ARTICLES) / holders)
        stress = total(1 + _EARLY / (1 + np.maximum(positions, 0))) ** _REPETITION
        self.weights: Scores = stress * rarity * np.where(self.is_phrase, _PHRASE_WEIGHT, 1)

    def by_article(self, values: Scores | Flags) -> Scores:
        """The sum of each article's entries."""
        return np.bincount(self.articles, values, self._shape[0]).astype(float)

    def shares(self, values: Scores) -> Scores:
        """Scaled so that each article's add up to 1, if it has any."""
        return values / np.maximum(self.by_article(values), np.finfo(float).tiny)[self.articles]

    def matrix(self, values: Scores | Flags) -> csr_array:
        """A row for each article, and a column for each term. Terms that no other article has are left out."""
        kept = np.flatnonzero(values * self._is_shared)
        return csr_array((values[kept].astype(np.float32), (self.articles[kept], self._terms[kept])), self._shape)
