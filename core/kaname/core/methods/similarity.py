"""Sentence similarity through the thesaurus (Okazaki and others, equations 1 and 5)."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, count

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kaname.core.analysis.analysis import SENTENCES_PER_CHECKPOINT
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Numbers, Scores
from kaname.core.base.progress import Progress, unwatched
from kaname.core.lexicon.distances import distances
from kaname.core.lexicon.senses import choose_senses
from kaname.core.lexicon.thesaurus import senses_of
from kaname.core.model.options import Options

# Work is done in blocks of about these sizes, which bounds both memory and the wait for a cancel.
_TERMS_PER_BLOCK = 20_000
_BYTES_PER_BLOCK = 1 << 23
_ROWS_PER_BLOCK = 1000


class _Nouns:
    """Every use of a noun: the row that it stands in (a sentence or, after those, a headline), and which it is."""

    def __init__(self, story: Story, progress: Progress) -> None:
        fresh = count()
        numbering: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(fresh.__next__))
        sizes: list[int] = []
        words: list[int] = []

        def add(code: str, nouns: tuple[str, ...]) -> None:
            sizes.append(len(nouns))
            words.extend(map(numbering[code].__getitem__, nouns))

        for sentence in range(len(story)):
            if sentence % SENTENCES_PER_CHECKPOINT == 0:
                progress("analyzing", sentence, len(story))
            add(story.language(sentence).CODE, story.nouns(sentence))
        for analysis, headline in zip(story.analyses, story.headlines, strict=True):
            add(analysis.language.CODE, analysis.language.nouns(headline))
        self.rows: Numbers = np.repeat(np.arange(len(sizes)), sizes)
        self.words: Numbers = np.array(words, np.intp)
        spelled = {number: (code, word) for code, known in numbering.items() for word, number in known.items()}
        # For each word, its language's code and its lemma.
        self.spellings = [spelled[number] for number in range(len(spelled))]


def _nodes_in_context(
    senses: Sequence[tuple[int, ...]], words: Numbers, articles: Numbers, path_limit: int, progress: Progress
) -> Numbers:
    """The node for each word in each article. The pairs are sorted by article."""
    counts = np.fromiter(map(len, senses), np.intp, len(senses))
    all_senses = np.fromiter(chain.from_iterable(senses), np.intp)
    firsts = np.cumsum(counts) - counts
    nodes = np.empty(len(words), np.intp)
    start = 0
    while start < len(words):
        progress("ranking", start, 2 * len(words))
        stop = int(np.searchsorted(articles, articles[min(start + _TERMS_PER_BLOCK, len(words)) - 1], "right"))
        sizes = counts[words[start:stop]]
        owners = np.repeat(np.arange(stop - start), sizes)
        places = (firsts[words[start:stop]] - np.cumsum(sizes) + sizes)[owners] + np.arange(len(owners))
        nodes[start:stop] = choose_senses(all_senses[places], owners, articles[start:stop], path_limit)
        start = stop
    return nodes


def _unit_rows(rows: Numbers, columns: Numbers, shape: tuple[int, int]) -> csr_array:
    """A row for each sentence, with 1/√|S| for each of its distinct terms."""
    matrix = csr_array((np.ones(len(rows)), (rows, columns)), shape=shape)
    sizes = np.diff(matrix.indptr)
    matrix.data = 1 / np.sqrt(np.repeat(sizes, sizes))
    return matrix


def _merge_bits(pattern: csr_array, bits: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """For each row of the pattern, the OR of the rows of `bits` that it names."""
    filled = np.flatnonzero(np.diff(pattern.indptr))
    merged = np.zeros((bits.shape[0], pattern.shape[0]), np.uint64)
    merged[:, filled] = np.bitwise_or.reduceat(bits.take(pattern.indices, axis=1), pattern.indptr[filled], axis=1)
    return merged


class Similarity:
    """Sim = Y T Yᵀ, kept as its factors: the n × n product would not fit in memory for thousands of articles.

    A term is a word in one sense. Y has a row for each sentence, with 1/√|S| for each of its distinct terms.
    T holds γ^distance for each two terms, and 1 for two senses of the same word.
    """

    def __init__(self, story: Story, options: Options, progress: Progress = unwatched) -> None:
        self._options = options
        self._story = story
        vocabulary = _Nouns(story, progress)
        self._spellings = vocabulary.spellings
        senses = [senses_of(*spelling) or (-1,) for spelling in vocabulary.spellings]
        size = max(len(senses), 1)
        in_articles, uses = np.unique(
            story.row_articles[vocabulary.rows] * size + vocabulary.words, return_inverse=True
        )
        articles, words = np.divmod(in_articles, size)
        considered = senses if options.choose_senses else [each[:1] for each in senses]
        nodes = _nodes_in_context(considered, words, articles, options.path_limit, progress)
        terms, term_numbers = np.unique((nodes + 1) * size + words, return_inverse=True)
        self._nodes, self._words = terms // size - 1, terms % size
        rows = _unit_rows(vocabulary.rows, term_numbers[uses], (len(story.row_articles), len(terms)))
        self._sentences, self._headlines = rows[: len(story)], rows[len(story) :]
        self._terms = self._term_similarity(self._nodes, self._words)

    def _term_similarity(self, nodes: Numbers, words: Numbers) -> csr_array:
        related = distances(nodes, self._options.path_limit)
        related.data = self._options.attenuation**related.data
        spelling = csr_array(
            (np.ones(len(words)), (np.arange(len(words)), words)),
            shape=(len(words), words.max(initial=0) + 1),
        )
        return csr_array(related.maximum(spelling @ spelling.T))

    def between(self, these: Sequence[int], those: Sequence[int]) -> Scores:
        """Equation 5 for each of these sentences with each of those."""
        return np.asarray((self._sentences[list(these)] @ self._terms @ self._sentences[list(those)].T).toarray())

    def _row_products(self, rows: csr_array, partners: csr_array, partner_of: Numbers) -> Scores:
        blocks = (slice(start, start + _ROWS_PER_BLOCK) for start in range(0, rows.shape[0], _ROWS_PER_BLOCK))
        return np.concatenate(
            [(partners[partner_of[block]] @ self._terms).multiply(rows[block]).sum(axis=1) for block in blocks]
        )

    def to_headlines(self) -> Scores:
        """Each sentence's similarity to its own article's headline: NaN if that has no noun."""
        articles = self._story.articles
        scores = self._row_products(self._sentences, self._headlines, articles)
        return np.where(np.diff(self._headlines.indptr)[articles] > 0, scores, np.nan)

    @cached_property
    def to_themselves(self) -> Scores:
        """Above 1 for a sentence whose own terms are related."""
        return self._row_products(self._sentences, self._sentences, np.arange(len(self._story)))

    def to_words(self, spellings: Sequence[tuple[str, str]]) -> Scores:
        """Each sentence's similarity to some words outside any article, each in whichever sense is nearest."""
        numbers = {spelling: number for number, spelling in enumerate(self._spellings)}
        weights = np.zeros(len(self._words))
        for spelling in spellings:
            senses = senses_of(*spelling) or (-1,)
            words = np.append(self._words, [numbers.get(spelling, len(numbers))] * len(senses))
            rows = self._term_similarity(np.append(self._nodes, senses), words)[len(weights) :, : len(weights)]
            weights += rows.toarray().max(axis=0)
        return np.asarray(self._sentences @ weights)

    def among(self, sentences: Numbers) -> "Subnetwork":
        return Subnetwork(self._sentences[sentences], self._terms, self.to_themselves[sentences])


class Subnetwork:
    """The similarities among some of the sentences, without each one's similarity to itself."""

    def __init__(self, sentences: csr_array, terms: csr_array, diagonal: Scores) -> None:
        self._sentences, self._columns = sentences, csr_array(sentences.T)
        self._terms = terms
        self._diagonal = diagonal

    def spread(self, amounts: Scores) -> Scores:
        """Σ over j ≠ i of Sim(Sᵢ, Sⱼ) × amountⱼ, for each sentence i."""
        reached: Scores = self._sentences @ (self._terms @ (self._columns @ amounts))
        return np.maximum(reached - self._diagonal * amounts, 0)

    def links(self, progress: Progress = unwatched) -> Numbers:
        """How many other sentences each is similar to at all, counted in sets of bits."""
        count, term_count = self._sentences.shape
        width = 64 * max(_BYTES_PER_BLOCK // (8 * max(self._terms.nnz, self._sentences.nnz, 1)), 1)
        links = np.zeros(count, np.intp)
        for start in range(0, count, width):
            progress("ranking", count + start, 2 * count)
            block = self._sentences[start : start + width].tocoo()
            bits = np.zeros(((block.shape[0] + 63) // 64, term_count), np.uint64)
            np.bitwise_or.at(bits, (block.row // 64, block.col), np.uint64(1) << (block.row % 64).astype(np.uint64))
            linked = _merge_bits(self._sentences, _merge_bits(self._terms, bits))
            links += np.bitwise_count(linked).sum(axis=0, dtype=np.intp)
        return links - (self._diagonal > 0)
