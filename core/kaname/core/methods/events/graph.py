"""A story's event terms, and the directed links between them (section 2.1 of the paper)."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Set
from typing import TYPE_CHECKING

import networkx

from kaname.core.analysis.analysis import SENTENCES_PER_CHECKPOINT
from kaname.core.analysis.story import Story
from kaname.core.base.progress import Progress
from kaname.core.lexicon.verbs import linked_from, verb_senses

if TYPE_CHECKING:
    Graph = networkx.DiGraph[int]
else:
    Graph = networkx.DiGraph


class EventTerms:
    """Terms are numbered in the order of their first use."""

    def __init__(self, story: Story, progress: Progress) -> None:
        numbers: dict[tuple[str, str], int] = {}
        spellings: dict[int, Counter[str]] = defaultdict(Counter)
        # For each sentence its distinct terms, and for each term its sentences.
        self.of_sentence: list[tuple[int, ...]] = []
        self.sentences: dict[int, list[int]] = defaultdict(list)
        for sentence in range(len(story)):
            if sentence % SENTENCES_PER_CHECKPOINT == 0:
                progress("ranking", sentence, len(story))
            code, terms = story.language(sentence).CODE, {}
            for lemma, written in story.events(sentence):
                term = numbers.setdefault((code, lemma), len(numbers))
                spellings[term][written] += 1
                terms[term] = sentence
            self.of_sentence.append(tuple(terms))
            for term in terms:
                self.sentences[term].append(sentence)
        self.lemmas = list(numbers)
        # As the articles most often write each.
        self.names = [max(each, key=each.__getitem__) for each in spellings.values()]
        self.frequencies = [each.total() for each in spellings.values()]


def _wordnet_links(terms: EventTerms) -> Iterator[tuple[int, int]]:
    senses = [
        verb_senses(code, name) or verb_senses(code, lemma)
        for (code, lemma), name in zip(terms.lemmas, terms.names, strict=True)
    ]
    holders = defaultdict(list)
    for term, nodes in enumerate(senses):
        for node in nodes:
            holders[node].append(term)
    for term, nodes in enumerate(senses):
        yield from ((term, other) for node in nodes for target in linked_from(node) for other in holders[target])


def _listed_links(terms: EventTerms, pairs: Set[tuple[str, str]]) -> Iterator[tuple[int, int]]:
    numbers = {name: term for term, name in enumerate(terms.names)}
    numbers |= {f"{name}する": term for name, term in numbers.items()}
    return ((numbers[one], numbers[other]) for one, other in pairs if one in numbers and other in numbers)


def term_graph(terms: EventTerms, pairs: Set[tuple[str, str]] | None) -> Graph:
    """Links from each stronger verb to the weaker if `pairs` are given, or else WordNet's."""
    links = _wordnet_links(terms) if pairs is None else _listed_links(terms, pairs)
    graph = Graph()
    graph.add_nodes_from(range(len(terms.names)))
    graph.add_edges_from(sorted({(one, other) for one, other in links if one != other}))
    return graph
