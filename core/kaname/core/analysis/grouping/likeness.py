"""How strongly the words of two articles suggest one event."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kaname.core.analysis.grouping.terms import Terms, blocks
from kaname.core.analysis.word_arrays import Numbers
from kaname.core.base.progress import Progress

Table = NDArray[np.float32]

# In an opening, a common noun counts this much beside a name.
_COMMON_NOUN = 0.2
# The share of each other's opening that two articles must mention to count in full, and what is left with none.
_ENOUGH_ECHO, _WITHOUT_ECHO = 0.35, 0.1
# What is left to two that lack each other's main names. The most is just under the bar for a pile of those two.
_WITH_OTHER_NAMES, _MOST_WITH_OTHER_NAMES = 0.25, 0.06


def _products(mine: csr_array, theirs: csr_array, rows: slice) -> Table:
    """Of the articles in these rows with all up to their last. The rest of the table is the mirror image."""
    products: Table = (theirs[: rows.stop] @ mine[rows].T).toarray().T
    return products


def _both_ways(mine: csr_array, theirs: csr_array, rows: slice) -> Table:
    return _products(mine, theirs, rows) + _products(theirs, mine, rows)


def likeness(terms: Terms, languages: Numbers, progress: Progress) -> Table:
    """cosine × echo for each pair of articles, less if their names differ; 0 across languages and on the diagonal.

    The cosine alone finds subjects. Two reports of one event also mention what the other opens with, and its names.
    """
    count, squares = len(languages), terms.weights**2
    vectors, words = terms.matrix(np.sqrt(terms.shares(squares))), terms.matrix(~terms.is_phrase)
    openings = terms.shares(squares * (terms.in_opening & ~terms.is_phrase) * (terms.is_name + _COMMON_NOUN))
    has_headline_name = terms.by_article(terms.is_name & terms.in_headline) > 0
    is_main_name = terms.is_name & np.where(has_headline_name[terms.articles], terms.in_headline, terms.in_opening)
    has_name = terms.by_article(is_main_name) > 0
    # A typhoon or a flight keeps its number while the places change.
    labels = terms.matrix(terms.is_numbered & terms.in_opening)
    opening_words, names = terms.matrix(openings), terms.matrix(is_main_name)

    table = np.empty((count, count), np.float32)
    for rows in blocks(count):
        progress("grouping", count + rows.start, 3 * count)
        columns = slice(rows.stop)
        echo = np.minimum(_both_ways(opening_words, words, rows) / (2 * _ENOUGH_ECHO), 1)
        part = _products(vectors, vectors, rows) * (_WITHOUT_ECHO + (1 - _WITHOUT_ECHO) * echo)
        shared = _both_ways(names, words, rows) + _products(labels, labels, rows)
        have_other_names = has_name[rows, None] & has_name[columns] & (shared == 0)
        np.minimum(part * _WITH_OTHER_NAMES, _MOST_WITH_OTHER_NAMES, out=part, where=have_other_names)
        part *= languages[rows, None] == languages[columns]
        table[rows, columns], table[columns, rows] = part, part.T
    np.fill_diagonal(table, 0)
    return table
