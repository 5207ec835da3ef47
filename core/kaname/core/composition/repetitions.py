"""Clauses, lead-ins and descriptions that the summary has already told."""

from collections import deque
from collections.abc import Hashable

from kaname.core.analysis.story import Story
from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.composition.telling import FEWEST_WORDS, Telling
from kaname.core.languages.parts import Clause
from kaname.core.languages.words import NOUNS
from kaname.core.lexicon.thesaurus import is_agent
from kaname.core.model.edits import Change, Span

# How many sentences back a reader remembers a case or a description. It also keeps a long summary's cost linear.
_MEMORY = 8


def _is_a_role(drafted: DraftSentence, span: Span) -> bool:
    """A person's role goes with the given name, by the rule for second mentions."""
    return any(each.role and each.role.overlaps(span) for each in drafted.parsed.mentions)


class Repetitions:
    """Follows a reader through the summary. A clause can go only while they have it in mind.

    That is in the very next sentence. After a sentence on anything else, a result that has lost its cause would be
    put down to the wrong one. But an article keeps to its subject, so its cause or lead-in lasts into the opening
    of the next article, if no other scene was set and the last sentence shares a noun with the one that told it.
    """

    def __init__(self, story: Story, tightens: bool) -> None:
        self._story, self._tightens = story, tightens
        self._article = -1
        self._just_told: set[Hashable] = set()
        self._scene: set[Hashable] = set()
        self._scene_nouns: set[str] = set()
        self._is_on_the_scene = False
        # The last sentence, after those whose lead-in it stood for.
        self._tellers: list[DraftSentence] = []
        self._earlier: deque[Telling] = deque(maxlen=_MEMORY)

    def _has_in_mind(self, clause: Clause, article: int) -> bool:
        is_carried_over = article != self._article and self._is_on_the_scene and clause.statement in self._scene
        return is_carried_over or clause.statement in self._just_told

    def _tells(self, drafted: DraftSentence, case: tuple[str, ...]) -> bool:
        """Whether the sentence plainly has all the words of the case, with those who act in the same order."""
        if len(case) < FEWEST_WORDS or drafted.parsed.is_hedged:
            return False
        words = zip(self._story.words(drafted.number), drafted.parsed.word_spans, strict=True)
        shown = {word.stem: word.role for word, span in words if word.stem in case and drafted.shows(span)}
        code = drafted.language.CODE
        actors = [stem for stem, role in shown.items() if role in NOUNS and is_agent(code, stem)]
        events = dict(self._story.events(drafted.number)) if not drafted.changes else {}
        return {*shown, *events}.issuperset(case) and actors == sorted(actors, key=case.index)

    def _is_on_the_case(self, telling: Telling, lead_in: Change) -> bool:
        """Whether a sentence has told the case, and every one since has kept to it."""
        nouns = {word.stem for word in telling.within(lead_in.span) if word.role in NOUNS}
        for earlier in reversed(self._earlier):
            if earlier.tells_the_case(telling, lead_in.span):
                return True
            has_its_own = any(
                each.reason == "lead_in" and earlier.drafted.shows(each.span) for each in earlier.drafted.parsed.offers
            )
            if has_its_own or len(nouns.intersection(word.stem for word in earlier.within(earlier.drafted.span))) < 2:
                break
        return False

    def _is_told(self, telling: Telling, offer: Change) -> bool:
        if offer.reason == "lead_in":
            return self._is_on_the_case(telling, offer)
        if offer.reason == "clause":
            return self._earlier[-1].tells_the_clause(telling, offer.span)
        if offer.reason == "description":
            is_told = any(each.tells_the_description(telling, offer.span) for each in self._earlier)
            return is_told and not _is_a_role(telling.drafted, offer.span)
        return offer.reason == "detail" and any(each.has_the_bracket(telling, offer.span) for each in self._earlier)

    def _cut_what_is_told(self, drafted: DraftSentence) -> None:
        telling = Telling(self._story, drafted)
        may_be_told = "(" in drafted.parsed.plain or any(each.may_tell_part_of(telling) for each in self._earlier)
        for offer in drafted.parsed.offers if self._earlier and may_be_told else ():
            # Nothing points at a bracket that only says again what a name stands for.
            if (offer.reason == "detail" or not drafted.is_leaned_on) and self._is_told(telling, offer):
                drafted.make_over(offer._replace(reason="repetition") if offer.reason == "clause" else offer)
        for label in drafted.parsed.labels if self._earlier else ():
            is_told = not _is_a_role(drafted, label.span) and any(
                each.has_the_label(telling, label) for each in self._earlier
            )
            if is_told and not any(each.has_another_label(telling, label) for each in (*self._earlier, telling)):
                drafted.make(label.cut)
        self._earlier.append(telling)

    def edit(self, drafted: DraftSentence) -> None:
        clauses = [clause for clause in drafted.parsed.clauses if drafted.shows(clause.span) or clause.cut is None]
        teller = None
        for clause in clauses:
            if clause.cut and self._has_in_mind(clause, drafted.article):
                drafted.make(clause.cut)
            elif clause.cut and clause.case and self._tightens and not drafted.is_leaned_on:
                of_one_case = (each for each in self._tellers if each.parsed.pairings <= drafted.parsed.pairings)
                teller = next((each for each in of_one_case if self._tells(each, clause.case)), None)
                teller = teller if teller and drafted.make(clause.cut._replace(reason="lead_in")) else None
        self._tellers = [teller, drafted] if teller else [drafted]
        if self._tightens:
            self._cut_what_is_told(drafted)
        self._read(drafted, clauses)

    def _read(self, drafted: DraftSentence, clauses: list[Clause]) -> None:
        def is_as_written(clause: Clause) -> bool:
            others = (each for each in drafted.changes if each.reason in ("editor", "quotation", "last_clause"))
            return not any(change.touches(clause.span) for change in others)

        nouns = [word.stem for word in self._story.words(drafted.number) if word.role in NOUNS]
        stated = [clause for clause in clauses if clause.statement and is_as_written(clause)]
        if any(clause.sets_scene for clause in drafted.parsed.clauses):
            self._scene, self._scene_nouns = {each.statement for each in stated if each.sets_scene}, set(nouns)
        elif drafted.article != self._article:
            self._scene = set()
        self._is_on_the_scene = not self._scene_nouns.isdisjoint(nouns)
        self._just_told = {each.statement for each in stated if each.sets_scene or each.cut not in drafted.changes}
        self._article = drafted.article
