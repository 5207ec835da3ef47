"""An article's sentences among its blocks: which are prose, who says them, and what each stands under."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from kaname.core.languages.brackets import overwritten
from kaname.core.languages.language import Language
from kaname.core.languages.words import NOUNS_AND_VERBS, stems_of
from kaname.core.model.blocks import Block
from kaname.core.model.document import Document
from kaname.core.model.edits import Span
from kaname.core.model.structure import words_of
from kaname.core.model.structure.lists import ANNOUNCES
from kaname.core.model.wrapping import columns, unfinished

_PROSE = ("item", "turn")
_WIDEST_NAME = 16
_INTERRUPTING = ("formula", "table", "caption", "note")
_ASKS = re.compile(
    r"(?:[?？]|か[。．]|(?:伺い|お尋ねし|お聞きし|伺いたいと思い)ます[。．]|(?:お聞かせ|お答え|教えて)ください[。．])[\"”」]?$"
)
# Labels that name nobody.
_QUESTIONER = re.compile(r"(?:[QＱ問]|Question|QUESTION|質問)[0-9０-９]*|[―─—－]+")
_ANSWERER = re.compile(r"(?:[AＡ答]|Answer|ANSWER|回答)[0-9０-９]*")
# The nouns and verbs of its question that an answer must have to stand alone: so many, and this share.
_FEWEST_RESTATED, _RESTATED = 2, 0.6


class Voice(NamedTuple):
    """One turn, in however many paragraphs."""

    # Where the speaker is named, and the label as it is printed. An answer may have none.
    name: Span
    label: str


def _opening(block: Block, text: str) -> Span:
    """Its label or its list mark."""
    return Span(block.start, words_of(block, text).start)


def _label(block: Block, name: Span, text: str, language: Language) -> str:
    opening = _opening(block, text)
    written = opening.of(text).replace("\t", " ")
    if opening.end < block.end:
        return written
    # On a line of its own, it may have a time after it and no colon.
    if written.endswith((":", "：", "】", "）")):
        return written + language.SPACE
    return name.of(text) + (": " if language.SPACE else "：")


class Structure:
    """Sentences are known by their places in the article. For plain paragraphs all the tables are empty."""

    def __init__(self, document: Document, language: Language, off: Sequence[Span] = ()) -> None:
        self._text = text = document.text
        blocks = document.blocks
        apparatus = [each for each in blocks if each.kind not in _PROSE]
        openings = [_opening(each, text) for each in blocks if each.kind in _PROSE]
        hidden = sorted([*openings, *(each.span for each in apparatus)])
        prose = language.sentences(overwritten(text, hidden, " ") if hidden else text)
        self.has_no_prose = bool(blocks) and not prose
        if self.has_no_prose:
            prose, blocks, apparatus = language.sentences(text), (), []
        # A block's first sentence starts with its label or its list mark.
        starts = {each.end: each.start for each in openings}
        self._words_start = {starts[each.start]: each.start for each in prose if each.start in starts}
        prose = [Span(starts.get(start, start), end) for start, end in prose] if starts else prose
        # A block that is no prose is one sentence, so that it can be pinned.
        self.sentences = tuple(sorted([*prose, *(each.span for each in apparatus)]) if apparatus else prose)
        self.blocks = {position: block for block in blocks for position in self.within(block.span)}
        self.off = {position for span in off for position in self.within(span)}
        # Those that have no part in any ranking.
        self.silent = self.off | {position for position, block in self.blocks.items() if block.kind not in _PROSE}
        self.first = next((each for each in range(len(self.sentences)) if each not in self.silent), 0)
        self.voices: dict[int, Voice] = {}
        # The first sentence of each item.
        self.items: set[int] = set()
        # What a sentence is never printed without: its lead-in, its question, or the start of its item or answer.
        self.heads: dict[int, int] = {}
        # For each lead-in or question that is never printed alone, its items or its answer.
        self.completions: dict[int, list[int]] = defaultdict(list)
        # The crosshead that a sentence, or a lesser crosshead, stands under.
        self.crossheads: dict[int, int] = {}
        kinds = {each.kind for each in blocks}
        if "item" in kinds:
            self._find_lists(blocks)
        if "turn" in kinds:
            self._find_voices(blocks, language)
            self._find_answers(language)
        if "crosshead" in kinds:
            self._find_sections()

    def within(self, span: Span) -> range:
        """The sentences that the span overlaps."""
        first = bisect_right(self.sentences, span.start, key=itemgetter(1))
        return range(first, bisect_left(self.sentences, span.end, key=itemgetter(0)))

    def kind(self, position: int) -> str | None:
        return block.kind if (block := self.blocks.get(position)) else None

    def wording(self, position: int) -> Span:
        """The sentence without its label or its list mark."""
        span = self.sentences[position]
        return span._replace(start=self._words_start[span.start]) if span.start in self._words_start else span

    def _words(self, position: int) -> str:
        return self.wording(position).of(self._text)

    def breaks_off(self, position: int) -> bool:
        """Whether it runs into a formula or a table, or a caption or a note cuts it short."""
        if self.kind(position) or self.kind(position + 1) not in _INTERRUPTING:
            return False
        words = self._words(position)
        return unfinished(words) or (self.kind(position + 1) in ("formula", "table") and bool(ANNOUNCES.search(words)))

    def _find_lists(self, blocks: Sequence[Block]) -> None:
        for block in blocks:
            if block.kind != "item" or not (sentences := self.within(block.span)):
                continue
            first = sentences[0]
            self.items.add(first)
            self.heads.update(dict.fromkeys(sentences[1:], first))
            if block.head and (lead_ins := self.within(block.head)) and (lead_in := lead_ins[-1]) < first:
                self.heads[first], words = lead_in, self._words(lead_in)
                # An outer item of a few words, such as "Rejected", only names what is under it.
                is_name = self.kind(lead_in) != "item" or columns(words) <= _WIDEST_NAME
                if ANNOUNCES.search(words) or (unfinished(words) and is_name):
                    self.completions[lead_in].append(first)

    def _find_voices(self, blocks: Sequence[Block], language: Language) -> None:
        voices: dict[Span, Voice] = {}
        for block in blocks:
            if block.kind == "turn" and (name := block.head):
                if name not in voices:
                    voices[name] = Voice(name, _label(block, name, self._text, language))
                self.voices.update(dict.fromkeys(self.within(block.span), voices[name]))

    def _turns(self) -> Iterator[tuple[Voice | None, list[int]]]:
        """With the stretches between them, which have no voice."""
        voice, sentences = None, list[int]()
        for position in range(len(self.sentences)):
            kind = self.kind(position)
            if kind not in (None, "turn", "crosshead"):
                continue
            if sentences and (self.voices.get(position) != voice or kind == "crosshead"):
                yield voice, sentences
                sentences = []
            voice = self.voices.get(position)
            sentences.append(position)
        yield voice, sentences

    def _restates(self, answer: int, question: int, language: Language) -> bool:
        """Whether the answer says over again what was asked, and so can do without the question."""
        told, asked = (stems_of(language.tokenize(self._words(each)), NOUNS_AND_VERBS) for each in (answer, question))
        return len(told & asked) >= max(_FEWEST_RESTATED, _RESTATED * len(asked))

    def _find_answers(self, language: Language) -> None:
        turns = list(self._turns())
        for (asker, asked), (voice, answer) in pairwise(turns):
            if not asker or self.kind(answer[0]) == "crosshead":
                continue
            only_asks = bool(_QUESTIONER.fullmatch(asker.name.of(self._text)))
            # A "Thank you" may follow the question.
            questions = [each for each in asked[-2:] if _ASKS.search(self._words(each))] or asked[-1:] * only_asks
            if (
                not questions
                or not (voice or only_asks)
                or (voice and _QUESTIONER.fullmatch(voice.name.of(self._text)))
            ):
                continue
            first, question = answer[0], questions[-1]
            is_nameless = not voice or _ANSWERER.fullmatch(voice.name.of(self._text))
            if is_nameless or not self._restates(first, question, language):
                self.heads[first] = question
            self.completions[question].append(first)
            # What an interviewer says before the question is there for its sake.
            for earlier in asked:
                if earlier < question and (only_asks or _ASKS.search(self._words(earlier))):
                    self.completions.setdefault(earlier, [first])
            if is_nameless:
                self.heads.update(dict.fromkeys(answer[1:], first))

    def _find_sections(self) -> None:
        above: list[int] = []
        for position in range(len(self.sentences)):
            is_one = self.kind(position) == "crosshead"
            while is_one and above and self.blocks[above[-1]].level >= self.blocks[position].level:
                above.pop()
            if above:
                self.crossheads[position] = above[-1]
            if is_one:
                above.append(position)
