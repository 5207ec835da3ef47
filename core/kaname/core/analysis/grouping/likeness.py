"""How strongly the words of two articles suggest one event."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kaname.core.analysis.grouping.terms import Terms, blocks
from kaname.core.analysis.word_arrays import Flags, Numbers
from kaname.core.base.progress import Progress

Table = NDArray[np.float32]


class _Wanted(NamedTuple):
    """The share of some terms with which a likeness counts in full, and what is left of it with none."""

    enough: float
    without: float
    # A share up to this is as good as none.
    by_chance: float = 0

    def of(self, shares: NDArray[np.floating]) -> Table:
        had = np.clip((shares - self.by_chance) / (self.enough - self.by_chance), 0, 1)
        return np.asarray(self.without + (1 - self.without) * had, np.float32)


# In an opening, a common noun counts this much beside a name.
_COMMON_NOUN = 0.2
# Of each other's opening, anywhere in the text.
_ECHO = _Wanted(0.35, 0.5)
# A sequel recalls the first report, which cannot return the mention. So the lesser of the two shares counts less.
_OF_THE_LESSER = 0.25
# What is left to two that lack each other's main names. The most is just under the bar for a pile of those two.
_WITH_OTHER_NAMES, _MOST_WITH_OTHER_NAMES, _WITH_NAMES_ONE_WAY = 0.25, 0.06, 0.75
# Of a headline's rarest words, anywhere in the other's text.
_EITHER_SUBJECT, _BOTH_SUBJECTS = _Wanted(0.3, 0.3), _Wanted(0.15, 0.75)
# Of all the nouns of either's headline. A sequel tells the first report's news again, in nearly its words.
_EITHER_HEADLINE = _Wanted(0.7, 0.5, 0.45)
# Of one's opening, in the other's.
_ONE_OPENING = _Wanted(0.15, 0.5)
# The cosine without names. An election and an earthquake may have all their places in common.
_KIND = _Wanted(0.1, 0.5)


class Likeness(NamedTuple):
    """For each pair of articles."""

    # 0 across languages and on the diagonal.
    table: Table
    # The share of it that may be chance, since the two open on different matters.
    doubts: NDArray[np.float16]


def _products(mine: csr_array, theirs: csr_array, rows: slice) -> Table:
    """Of the articles in these rows with all up to their last. The rest of the table is the mirror image."""
    products: Table = (theirs[: rows.stop] @ mine[rows].T).toarray().T
    return products


def _each_way(mine: csr_array, theirs: csr_array, rows: slice) -> tuple[Table, Table]:
    return _products(mine, theirs, rows), _products(theirs, mine, rows)


def _at_the_top(terms: Terms, are_wanted: Flags) -> Flags:
    """Those of these that are in the headline, or failing that in the first sentence."""
    has_one = terms.by_article(are_wanted & terms.in_headline) > 0
    return are_wanted & np.where(has_one[terms.articles], terms.in_headline, terms.in_opening)


def likeness(terms: Terms, languages: Numbers, progress: Progress) -> Likeness:
    """cosine × echo, less if the names differ.

    The cosine alone finds subjects. Two reports of one event also mention what the other opens with, and its names.
    """
    count, squares, is_word = len(languages), terms.weights**2, ~terms.is_phrase
    vectors, words = terms.matrix(np.sqrt(terms.shares(squares))), terms.matrix(is_word)
    openings = terms.matrix(terms.shares(squares * (terms.in_opening & is_word) * (terms.is_name + _COMMON_NOUN)))
    subjects = terms.matrix(terms.shares(squares**2 * _at_the_top(terms, is_word)))
    leads, in_leads = terms.matrix(terms.shares(squares * terms.in_opening)), terms.matrix(terms.in_opening)
    kinds = terms.matrix(np.sqrt(terms.shares(squares * (is_word & ~terms.is_name))))
    in_title = terms.is_noun & terms.in_headline
    titles, has_title = terms.matrix(terms.shares(in_title.astype(float))), terms.by_article(in_title) > 0
    is_main_name = _at_the_top(terms, terms.is_name)
    names, has_name = terms.matrix(is_main_name), terms.by_article(is_main_name) > 0
    # A tournament or a bill keeps its number while the names change.
    labels, numbered = (terms.matrix(terms.is_numbered & each) for each in (terms.in_headline, terms.in_opening))

    table, doubts = np.empty((count, count), np.float32), np.empty((count, count), np.float16)
    for rows in blocks(count):
        progress("grouping", count + rows.start, 3 * count)
        columns, echoes = slice(rows.stop), _each_way(openings, words, rows)
        echo = _OF_THE_LESSER * np.minimum(*echoes) + (1 - _OF_THE_LESSER) * np.maximum(*echoes)
        part = _products(vectors, vectors, rows) * (languages[rows, None] == languages[columns])
        part *= _ECHO.of(echo)
        has_no_label = np.add(*_each_way(labels, numbered, rows)) == 0
        may_differ = has_name[rows, None] & has_name[columns] & has_no_label
        mine, theirs = (may_differ & (each == 0) for each in _each_way(names, words, rows))
        np.minimum(part * _WITH_OTHER_NAMES, _MOST_WITH_OTHER_NAMES, out=part, where=mine & theirs)
        touched = _each_way(subjects, words, rows)
        trust = _EITHER_SUBJECT.of(np.maximum(*touched)) * _BOTH_SUBJECTS.of(np.minimum(*touched))
        trust *= _ONE_OPENING.of(np.maximum(*_each_way(leads, in_leads, rows)))
        trust *= _KIND.of(_products(kinds, kinds, rows))
        are_titled = has_title[rows, None] & has_title[columns] & has_no_label
        trust *= np.where(are_titled, _EITHER_HEADLINE.of(np.maximum(*_each_way(titles, words, rows))), 1)
        trust[mine | theirs] *= _WITH_NAMES_ONE_WAY
        table[rows, columns], table[columns, rows] = part, part.T
        doubts[rows, columns], doubts[columns, rows] = 1 - trust, 1 - trust.T
    np.fill_diagonal(table, 0)
    return Likeness(table, doubts)
