"""What a sentence needs beside it, and when it is a copy of another."""

from collections.abc import Hashable, Set

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.disputes import admissions_of, denials_of, is_older, later_stages_of, reversals_of
from kaname.core.analysis.episodes import SAME_EPISODE, follow_one_event, near_in_time
from kaname.core.analysis.figures import counts_the_dead, looks_back, revisions_of
from kaname.core.analysis.overtaking import LIKELY, refutations_of, stale_chance, standing
from kaname.core.analysis.roles import completions, head_of, is_silent, kind_of, opens_an_item, voice_of
from kaname.core.analysis.story import Story
from kaname.core.composition.policy import Policy
from kaname.core.composition.prose import carries_the_headline, first_prose, is_an_answer, is_fragment
from kaname.core.languages.folding import fold
from kaname.core.languages.words import KEY_WORDS, Role
from kaname.core.model.edits import edited

# In nouns, names, figures and verbs.
_BRIEF = 5
# At this chance of telling the main event, a dated sentence can stand without its lead, and one can open a summary.
_TELLS_THE_STORY, _OPENS_THE_STORY = 0.15, 0.3
# In sentences: how far a topic carries over those that have none.
_TOPIC_REACH = 3
# No reader looks further back than this, and a run of very brief sentences would each need all before it.
_LONGEST_CHAIN = 8


class Context:
    def __init__(self, story: Story, policy: Policy) -> None:
        self._story, self._policy = story, policy
        self._antecedents: dict[int, int | None] = {}
        self._wordings: dict[int, str] = {}

    def is_fragment(self, sentence: int) -> bool:
        return is_fragment(self._story, sentence)

    def previous(self, sentence: int) -> int | None:
        """The sentence before this one in its article. A caption may stand between them."""
        earlier = range(sentence - 1, sentence - self._story.position(sentence) - 1, -1)
        return next((each for each in earlier if not self.is_fragment(each)), None)

    def points_at_a_fragment(self, sentence: int) -> bool:
        """With nothing above it that can be taken, これにより would land on whatever the summary has before it."""
        if (
            not self._policy.seeks_readability
            or not self._story.depths[sentence]
            or self.previous(sentence) is not None
        ):
            return False
        return self._story.parsed(sentence).points_by_a_word

    def lead(self, article: int) -> int:
        return self._story.once(first_prose, article)

    def is_lead(self, sentence: int) -> bool:
        return sentence == self.lead(self._story.article(sentence))

    def can_open(self, sentence: int) -> bool:
        """A lead, or an older article's own telling of the main event."""
        story = self._story
        is_older = story.once(Chronology).ages[story.article(sentence)]
        tells_the_story = is_older and story.once(standing, "main")[sentence] >= _OPENS_THE_STORY
        return self.is_lead(sentence) or bool(tells_the_story and self.needs(sentence, with_denial=False) == [sentence])

    def _is_too_brief(self, sentence: int) -> bool:
        """ "No damage was reported" is true only of the event in the sentence before."""
        story = self._story
        if story.word_count(sentence) > 4 * _BRIEF or completions(story, sentence):
            return False
        opens_a_section = story.position(sentence) and kind_of(story, sentence - 1) == "crosshead"
        if opens_a_section or not (self._policy.seeks_readability or voice_of(story, sentence)):
            return False
        roles = [word.role for word in self._story.words(sentence) if word.role in KEY_WORDS]
        return len(roles) <= (_BRIEF - 2 if Role.NAME in roles else _BRIEF)

    def can_lose_connective(self, sentence: int) -> bool:
        """Not if it may be all that carries over the source or the hedge of the sentence before."""
        parsed = self._story.parsed(sentence)
        if not self._policy.shortens or not parsed.connective:
            return False
        previous = self.previous(sentence)
        return previous is None or parsed.is_qualified or not self._story.parsed(previous).is_qualified

    def _is_adrift(self, sentence: int) -> bool:
        """From the middle of an older article, it would be taken for part of another day's news."""
        story, article = self._story, self._story.article(sentence)
        if (
            not self._policy.seeks_readability
            or not story.once(Chronology).ages[article]
            or sentence <= self.lead(article)
        ):
            return False
        is_dated = story.days(sentence) or any(each.year or each.month for each in story.parsed(sentence).dates)
        tells_the_story = story.once(standing, "main")[sentence] >= _TELLS_THE_STORY
        is_recent = story.once(Chronology).ages[article] <= SAME_EPISODE
        stands_alone = is_dated and (
            tells_the_story or (is_recent and stale_chance(story, self.lead(article)) >= LIKELY)
        )
        return not stands_alone and carries_the_headline(story, self.lead(article))

    def _names_its_event(self, lead: int, sentence: int) -> bool:
        """Whether the lead has the noun that the sentence points with: the 台風 of この台風."""
        story, parsed = self._story, self._story.parsed(sentence)
        words = zip(story.words(sentence), parsed.word_spans, strict=True)
        noun = next((word.stem for word, span in words if parsed.pointer and span.start >= parsed.pointer.end), None)
        return noun in story.stems(lead, KEY_WORDS)

    def points_at_the_event(self, sentence: int) -> bool:
        """この事故 is the lead's, unless a sentence between them has turned to another year's."""
        story, lead = self._story, self.lead(self._story.article(sentence))
        if not (self._policy.seeks_readability and lead < sentence and story.parsed(sentence).points_at_the_event):
            return False
        tells_it = carries_the_headline(story, lead) or self._names_its_event(lead, sentence)
        return tells_it and not any(looks_back(story, each) for each in range(lead + 1, sentence))

    def _is_unanchored(self, sentence: int) -> bool:
        """It names nobody, or opens with "The bank". After another article's lead, that would be the other's bank."""
        story, lead = self._story, self.lead(self._story.article(sentence))
        if len(story.counted) == 1 or sentence <= lead or story.background:
            return False
        is_unanchored = story.parsed(sentence).known_noun or not story.stems(sentence, {Role.NAME})
        return bool(is_unanchored) and carries_the_headline(story, lead)

    def _settings(self, sentence: int) -> list[int]:
        """The leads of which any one says what event it is part of. A toll outlives the lead of its own day."""
        story, article = self._story, self._story.article(sentence)
        if not (self._is_adrift(sentence) or self._is_unanchored(sentence) or self.points_at_the_event(sentence)):
            return []
        lead = self.lead(article)
        if not story.once(Chronology).ages[article] or not counts_the_dead(story, sentence):
            return [lead]
        others = (self.lead(each) for each in near_in_time(story, article))
        if story.parsed(sentence).points_at_the_event:
            others = (each for each in others if self._names_its_event(each, sentence))
        leads = [lead, *(each for each in others if follow_one_event(story, lead, each))]
        return sorted(leads, key=lambda each: stale_chance(story, each))

    def _antecedent(self, sentence: int) -> int | None:
        """The sentence that this one points back to."""
        story, parsed = self._story, self._story.parsed(sentence)
        if is_silent(story, sentence):
            return None
        # An item goes on from its lead-in, and an answer from its question, unless a word points elsewhere.
        goes_on_from_its_head = opens_an_item(story, sentence) or is_an_answer(story, sentence)
        if goes_on_from_its_head and not parsed.points_by_a_word:
            return None
        if self.points_at_the_event(sentence):
            return None
        points_back = parsed.pointer is not None or (parsed.connective and not self.can_lose_connective(sentence))
        return self.previous(sentence) if points_back or self._is_too_brief(sentence) else None

    def _topic(self, sentence: int) -> list[int]:
        """Where a subject is left out, the sentence that set it. The one just before may be an aside."""
        story, pointer = self._story, self._story.parsed(sentence).pointer
        if pointer is None or pointer.start < pointer.end or kind_of(story, sentence):
            return []
        earlier = range(sentence - 1, sentence - min(story.position(sentence), _TOPIC_REACH) - 1, -1)
        return [each for each in earlier if story.parsed(each).has_a_topic and not self.is_fragment(each)][:1]

    def _source(self, sentence: int) -> list[int]:
        """The sentence that names the outlet which this one calls 同紙."""
        story = self._story
        if not story.parsed(sentence).points_at_a_source or self.antecedent(sentence) is not None:
            return []
        earlier = range(sentence - 1, sentence - min(story.position(sentence), _TOPIC_REACH) - 1, -1)
        return [each for each in earlier if story.parsed(each).names_a_source and not self.is_fragment(each)][:1]

    def antecedent(self, sentence: int) -> int | None:
        if sentence not in self._antecedents:
            self._antecedents[sentence] = self._antecedent(sentence)
        return self._antecedents[sentence]

    def _wording(self, sentence: int) -> str:
        return self._wordings.get(sentence) or self._wordings.setdefault(sentence, self._plain_wording(sentence))

    def _plain_wording(self, sentence: int) -> str:
        """Less a dateline or a credit, which is all that sets apart two copies of a wire story."""
        story = self._story
        parsed = story.parsed(sentence)
        marks = [each for each in parsed.trims if each.reason == "dateline"] if self._policy.shortens else []
        marks += filter(None, [parsed.credit] if self._policy.tightens and not marks else [])
        text = edited(story.analysis(sentence).text, story.span(sentence), [each.edits[0] for each in marks[:1]])
        return "".join(fold(text).lower().split())

    def _identity(self, sentence: int) -> Hashable:
        """A second "He denied it." is no copy if it follows another charge."""
        story, antecedent = self._story, self.antecedent(sentence)
        identity = self._wording(sentence), None if antecedent is None else self._wording(antecedent)
        if not story.analysis(sentence).structure.blocks:
            return identity
        # Nor are the same words from another speaker, or in another list. A head goes with what is under it.
        voice, head = voice_of(story, sentence), head_of(story, sentence)
        if completions(story, sentence) or is_silent(story, sentence):
            return sentence
        if head is not None:
            return identity, voice and voice.label, self._wording(head), self._heads_above(head)
        return (identity, voice.label) if voice else identity

    def _heads_above(self, sentence: int) -> tuple[str, ...]:
        head = head_of(self._story, sentence)
        return () if head is None else (self._wording(head), *self._heads_above(head))

    def _chain(self, sentence: int, present: Set[int]) -> list[int]:
        chain = [sentence]
        while self._policy.keeps_context and (earlier := self.antecedent(chain[-1])) is not None:
            if earlier in present or (len(chain) == _LONGEST_CHAIN and self._policy.seeks_readability):
                break
            chain.append(earlier)
        return chain

    def _denials(self, sentence: int) -> list[int]:
        """What was said before an arrest or a verdict is no answer to it, and must not keep it out."""
        story, denials = self._story, self._story.once(denials_of, sentence)
        is_a_step = denials and story.parsed(sentence).legal_stage
        return [each for each in denials if not (is_a_step and is_older(story, each, sentence))]

    def needs(self, sentence: int, present: Set[int] = frozenset(), *, with_denial: bool = True) -> list[int]:
        """The sentence, all that it points back to or stands under, and what denies them, less those present."""
        needed = self._chain(sentence, present)
        story, own = self._story, len(needed)
        # The list grows as it is read, since what is brought in has needs of its own.
        for place, each in enumerate(needed):
            wanted = [[] if (head := head_of(story, each)) is None else [head], completions(story, each)]
            if self._policy.seeks_readability and not is_silent(story, each):
                denials = self._denials(each) if with_denial and place < own else []
                wanted += (
                    self._settings(each),
                    self._topic(each),
                    self._source(each),
                    denials,
                    reversals_of(story, each) if story.depths[each] or (place < own and with_denial) else [],
                    refutations_of(story, each),
                    story.once(admissions_of, each),
                    story.once(later_stages_of, each) if with_denial and place < own else [],
                )
                wanted.append([later.sentence for _, later in revisions_of(story, each)])
            for choices in wanted:
                if choices and not any(other in present or other in needed for other in choices):
                    needed += self._chain(choices[0], {*present, *needed})
        return needed

    def without_copies(self, ordered: list[int], pinned: Set[int]) -> list[int]:
        """Each wording once: where it is pinned or another sentence leans on it, or else where it comes first."""
        firsts: dict[Hashable, int] = {}
        for sentence in ordered:
            firsts.setdefault(self._identity(sentence), sentence)
        if len(firsts) == len(ordered):
            return ordered
        kept = set(pinned)
        for sentence in (*pinned, *firsts.values()):
            kept.update(self._chain(sentence, kept)[1:])
        told = {self._identity(sentence) for sentence in kept}
        kept.update(sentence for identity, sentence in firsts.items() if identity not in told)
        return [sentence for sentence in ordered if sentence in kept]
