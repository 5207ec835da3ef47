"""Compile the upstream word lists into resources/kaname/resources/lexicon. See docs/lexicon.md."""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import accumulate
from pathlib import Path

import numpy as np
import wordnet_files as wordnet

from kaname.core.lexicon.tables import LEXICON, write_table

_MORE_GENERAL = ("@", "@i")
_VERB_LINKS = ("@", "*", ">")  # To the more general verb, to what it entails, to what it causes.
_ACTION_CATEGORIES = (4, 10, 11, 22)  # Acts, communication, events, processes.
# A word's rarer senses would link it to nearly everything.
_COMMON_SENSES = 3


def write_senses(name: str, senses: Mapping[str, Iterable[int]]) -> None:
    write_table(LEXICON / name, {word: " ".join(map(str, dict.fromkeys(s))) for word, s in senses.items()})


def write_links(name: str, links: list[list[int]]) -> None:
    np.savez_compressed(
        LEXICON / name,
        starts=np.array([0, *accumulate(map(len, links))], np.int32),
        targets=np.array([target for targets in links for target in targets], np.int32),
    )


def synonym_groups(path: Path) -> list[list[str]]:
    """Sudachi's groups of nouns, less the words that it marks as too ambiguous to look up."""
    groups = (
        {
            wordnet.folded(item["midashi"]): None
            for item in group["items"]
            if item["taigenYogen"] != "用言" and item["expandControl"] == 0
        }
        for group in json.loads(path.read_text(encoding="utf-8"))
    )
    return [list(words) for words in groups if len(words) > 1]


def join_synonyms(senses: dict[str, list[int]], groups: list[list[str]], parents: list[list[int]]) -> None:
    """Give each group one node: the one that most of its words have already, or else a new one."""
    shared = defaultdict(list)
    for words in groups:
        votes = Counter(node for word in words for node in senses.get(word, ()))
        node = votes.most_common(1)[0][0] if votes else len(parents)
        if not votes:
            parents.append([])
        for word in words:
            shared[word].append(node)
    for word, nodes in shared.items():
        # First in the list, so that synonyms in different articles agree unless context says otherwise.
        senses[word] = nodes + senses.get(word, [])


def build_nouns(princeton: Path, japanese: Path, synonyms: Path) -> None:
    synsets = wordnet.synsets(princeton, "noun")
    node = {offset: number for number, offset in enumerate(synsets)}
    parents = [[node[p.offset] for p in s.pointers if p.symbol in _MORE_GENERAL] for s in synsets.values()]
    english = wordnet.english_senses(princeton, "noun")
    write_senses("en-nouns", {word: [node[o] for o in offsets] for word, offsets in english.items()})
    _, uses = wordnet.sense_counts(princeton, "noun")
    senses = {
        word: [node[o] for o in sorted(offsets, key=lambda o: -uses[o])]
        for word, offsets in wordnet.japanese_senses(japanese, "noun").items()
    }
    join_synonyms(senses, synonym_groups(synonyms), parents)
    write_senses("ja-nouns", senses)
    write_links("noun-parents", parents)


def build_verbs(princeton: Path, japanese: Path) -> None:
    synsets = wordnet.synsets(princeton, "verb")
    node = {offset: number for number, offset in enumerate(synsets)}
    write_links(
        "verb-links", [[node[p.offset] for p in s.pointers if p.symbol in _VERB_LINKS] for s in synsets.values()]
    )
    english = wordnet.english_senses(princeton, "verb")
    write_senses("en-verbs", {word: [node[o] for o in offsets[:_COMMON_SENSES]] for word, offsets in english.items()})
    _, uses = wordnet.sense_counts(princeton, "verb")
    senses: dict[str, list[str]] = defaultdict(list)
    for word, offsets in wordnet.japanese_senses(japanese, "verb").items():
        senses[word.removesuffix("+する")] += offsets
    commonest = {word: sorted(dict.fromkeys(each), key=lambda o: -uses[o]) for word, each in senses.items()}
    write_senses("ja-verbs", {word: [node[o] for o in each[:_COMMON_SENSES]] for word, each in commonest.items()})


def build_action_nouns(princeton: Path) -> None:
    """Each noun that names an action in one of its two commonest senses, with the verb that it comes from."""
    nouns, verbs = (wordnet.synsets(princeton, each) for each in ("noun", "verb"))
    verb_of = {}
    for noun, offsets in wordnet.english_senses(princeton, "noun").items():
        sources = [
            verbs[pointer.offset].words[pointer.target_word - 1]
            for synset in map(nouns.__getitem__, offsets[:2])
            if synset.category in _ACTION_CATEGORIES
            for pointer in synset.pointers
            if (pointer.symbol, pointer.part_of_speech) == ("+", "v") and synset.words[pointer.source_word - 1] == noun
        ]
        # A longer verb was made from the noun: "nationalize" is no source of "nation".
        if shorter := [verb for verb in sources if len(verb) <= len(noun) + 1 and "_" not in verb]:
            verb_of[noun] = shorter[0]
    write_table(LEXICON / "en-action-nouns", verb_of)


def build_english_forms(princeton: Path, tagging_lexicon: Path) -> None:
    rows = (line.split() for line in tagging_lexicon.read_text(encoding="utf-8").splitlines())
    write_table(LEXICON / "en-tags", {row[0]: row[1] for row in rows if row and row[0][0].isalpha()})
    for part_of_speech in ("noun", "verb"):
        forms = wordnet.irregular_forms(princeton, part_of_speech)
        write_table(LEXICON / f"en-irregular-{part_of_speech}s", forms)
    as_noun, as_verb = (wordnet.sense_counts(princeton, p)[0] for p in ("noun", "verb"))
    tenths = {
        verb: str(10 * (as_verb[verb] + 1) // (as_verb[verb] + as_noun[verb] + 2))
        for verb in wordnet.english_senses(princeton, "verb")
    }
    write_table(LEXICON / "en-verb-share", tenths)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the corpora folder of nltk_data")
    parser.add_argument("synonyms", type=Path, help="sudachi-synonyms-dictionary.json")
    parser.add_argument("tagging_lexicon", type=Path, help="en-lexicon.txt of TextBlob")
    arguments = parser.parse_args()
    princeton = arguments.corpora / "wordnet"
    japanese = arguments.corpora / "omw-1.4" / "jpn" / "wn-data-jpn.tab"
    build_nouns(princeton, japanese, arguments.synonyms)
    build_verbs(princeton, japanese)
    build_action_nouns(princeton)
    build_english_forms(princeton, arguments.tagging_lexicon)


if __name__ == "__main__":
    main()
