"""Correcting an article's text, with all that the editor has decided about it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, cast

from kaname.core.analysis.story import Story
from kaname.core.base.limits import check_size
from kaname.core.base.messages import KanameError, Notice
from kaname.core.composition.framing import parts_from
from kaname.core.composition.labelling import LABELS, label_among, label_for, opening_of
from kaname.core.model.decisions import (
    Accept,
    AtPlace,
    Cut,
    Decision,
    Dismiss,
    Exclude,
    Hold,
    KeptSentence,
    Order,
    Pin,
    Place,
    Restore,
    Reword,
    Rewrite,
    SectionOff,
    SectionOn,
    Settle,
    without_superseded,
)
from kaname.core.model.document import Document
from kaname.core.model.edits import Change, Edit, Span
from kaname.core.project.offsets import Offsets
from kaname.core.project.project import Project
from kaname.core.project.project_story import ProjectStory
from kaname.core.project.version import Version

_LONGEST_QUOTED = 60


class Mended(NamedTuple):
    project: Project
    # As it now is, with a new id.
    article: Document
    # What could not be carried over.
    notices: tuple[Notice, ...]


def _labelling(story: Story, sentence: int) -> tuple[str, str | None]:
    """The label that it starts with, and the one that it may be given."""
    label = label_for(story, sentence)
    return opening_of(story, sentence).of(story.analysis(sentence).text), label and label.replacement


class _Carrier:
    """Takes decisions and kept sentences from the old text to the new. Those on other articles pass through."""

    def __init__(self, old: Document, new: Document) -> None:
        self._old, self._new, self._offsets = old, new, Offsets(old.text, new.text)
        self._after = Story([new])
        self.notices: list[Notice] = []

    @cached_property
    def _before(self) -> Story:
        """Only if something was decided: a text may be so badly read that it has no language."""
        return Story([self._old])

    def _lose(self, code: str, span: Span, **arguments: str) -> None:
        """Words that were put in are known by those that they stood before."""
        words = " ".join((span.of(self._old.text) or self._old.text[span.start :][:_LONGEST_QUOTED]).split())
        words = words[:_LONGEST_QUOTED] + "…" * (len(words) > _LONGEST_QUOTED)
        self.notices.append(Notice.of(code, words=words, **arguments))

    def _sentences(self, span: Span) -> list[int]:
        """The new ones that have its words."""
        if span.start == span.end:
            found = self._offsets.words(span)
            return self._after.sentences_at(0, found) if found else []
        numbers = self._before.sentences_at(0, span)
        # A passage may have been moved apart, and what has come between is none of it.
        passages = (self._offsets.passage(self._before.span(each)) for each in numbers)
        return list(dict.fromkeys(each for found in passages if found for each in self._after.sentences_at(0, found)))

    def _places(self, places: Iterable[Place]) -> tuple[Place, ...]:
        found = (
            map(self._after.place, self._sentences(each.span)) if each.document == self._old.id else [each]
            for each in map(Place._make, places)
        )
        return tuple(dict.fromkeys(each for some in found for each in some))

    def _change(self, change: Change) -> Change | None:
        edits = [Edit(*span, *each[2:]) for each in change.edits if (span := self._offsets.words(each.span))]
        # A name that was supplied from the article may be the very thing that was mended.
        is_outdated = change.reason == "first_mention" and any(
            word not in self._new.text for word in change.replacement.split()
        )
        if len(edits) < len(change.edits) or is_outdated:
            return None
        return change._replace(span=edits[0].span, repairs=tuple(edits[1:]))

    def _within(self, sentence: int, changes: Iterable[Change | None]) -> tuple[Change, ...]:
        span, kept = self._after.span(sentence), list[Change]()
        for change in filter(None, changes):
            if all(span.holds(edit.span) for edit in change.edits) and not any(map(change.clashes, kept)):
                kept.append(change)
        return tuple(sorted(kept))

    def _tell_of_lost(self, changes: Iterable[Change], sentences: Sequence[int]) -> None:
        for change in changes:
            if not any(self._within(each, [self._change(change)]) for each in sentences):
                self._lose_change(change.span, change.replacement if change.reason == "editor" else "")

    def _lose_change(self, span: Span, typed: str) -> None:
        if typed:
            self._lose("wording_not_carried", span, typed=typed)
        else:
            self._lose("decision_not_carried", span)

    def _relabelled(self, kept: KeptSentence, sentence: int, previous: int | None) -> tuple[list[Change], str]:
        """Its label and its separator. The correction may have given the words a speaker, or another."""
        story, shown = self._after, label_among(kept.changes)
        was = [_labelling(self._before, each) for each in self._before.sentences_at(0, kept.place.span)[:1]]
        if was == [_labelling(story, sentence)]:
            return [shown._replace(span=opening_of(story, sentence))] if shown else [], kept.separator
        now = label_for(story, sentence, None if shown else previous)
        must_part = previous is not None and (previous < 0 or parts_from(story, previous, sentence))
        return [now] if now else [], "\n" if must_part and "\n" not in kept.separator else kept.separator

    def kept(self, sentences: Sequence[KeptSentence], tells: bool = True) -> tuple[KeptSentence, ...]:
        """Two that are now one sentence are kept once, and one that is now two is kept whole."""
        story, found, places = self._after, list[KeptSentence](), dict[int, int]()
        previous: int | None = None
        for kept in sentences:
            if kept.place.document != self._old.id:
                found.append(kept)
                previous = -1
                continue
            if not (numbers := self._sentences(kept.place.span)) and tells:
                self._lose("sentence_not_carried", kept.place.span)
            changes = [self._change(each) for each in kept.changes if each.reason not in LABELS]
            for number in numbers:
                if number in places:
                    earlier = found[places[number]]
                    found[places[number]] = replace(earlier, changes=self._within(number, [*earlier.changes, *changes]))
                    continue
                if number == numbers[0]:
                    labels, separator = self._relabelled(kept, number, previous)
                else:
                    labels = list(filter(None, [label_for(story, number, previous)]))
                    gap = self._new.text[story.span(number - 1).end : story.span(number).start]
                    separator = "\n" if "\n" in gap else story.language(number).SPACE
                places[number], previous = len(found), number
                carried = self._within(number, [*labels, *changes])
                found.append(replace(kept, place=story.place(number), changes=carried, separator=separator))
        # What was first may have gone.
        if found and found[0].separator != sentences[0].separator:
            _, is_a_line, opening = found[0].separator.rpartition("\n")
            found[0] = replace(found[0], separator=opening if is_a_line else sentences[0].separator)
        return tuple(found)

    def _rewrites(self, decision: Rewrite) -> Iterator[Rewrite]:
        numbers = self._sentences(decision.place.span)
        self._tell_of_lost((each for each in decision.changes if each.reason == "editor"), numbers)
        restored = list(filter(None, map(self._offsets.words, decision.restored)))
        for number in numbers:
            changes, place = self._within(number, map(self._change, decision.changes)), self._after.place(number)
            yield Rewrite(*place, changes, tuple(filter(place.span.holds, restored)), decision.is_literal)

    def _at_a_place(self, decision: AtPlace) -> Iterator[AtPlace]:
        old = decision.place.span
        if isinstance(decision, SectionOff | SectionOn):
            spans = [self._section(old, found)] if (found := self._offsets.any_of(old)) else []
        elif isinstance(decision, Cut | Reword | Restore | Dismiss):
            spans = list(filter(None, [self._offsets.words(old)]))
        else:
            spans = [self._after.span(each) for each in self._sentences(old)]
        if not spans and isinstance(decision, Pin | Exclude | Cut | Reword | SectionOff):
            self._lose_change(old, decision.text if isinstance(decision, Reword) else "")
        return (replace(decision, document=self._new.id, start=start, end=end) for start, end in spans)

    def _section(self, old: Span, found: Span) -> Span:
        """With whatever has been added before the words that followed it, or before the next crosshead."""
        text, following = self._new.text, self._offsets.any_of(Span(old.end, len(self._old.text)))
        crossheads = (each.start for each in self._new.blocks if each.kind == "crosshead" and each.start >= found.end)
        limit = min(
            text.rfind("\n", 0, following.start + 1) + 1 if following else len(text), next(crossheads, len(text))
        )
        start = text.rfind("\n", 0, found.start) + 1 if old.start else 0
        return Span(start, max(found.end, len(text[:limit].rstrip())))

    def _decision(self, decision: Decision) -> Iterable[object]:
        old = self._old.id
        match decision:
            case Hold():
                sentences = decision.sentences and self.kept(decision.sentences)
                return [replace(decision, sentences=sentences, gone=self.kept(decision.gone, tells=False))]
            case Order():
                return [Order(self._places(decision.sentences))]
            case Settle():
                changes = [each for each in decision.changes if each[0] != old]
                spans = (self._offsets.words(Span(*each[1:])) for each in decision.changes if each[0] == old)
                changes += (Place(self._new.id, *each) for each in spans if each)
                return [Settle(self._places(decision.sentences), tuple(changes), self._places(decision.paragraphs))]
            case Accept() if decision.document == old:
                if not (change := self._change(decision.change)):
                    self._lose_change(decision.change.span, "")
                return [Accept(self._new.id, change)] if change else []
            case Rewrite() if decision.document == old:
                return self._rewrites(decision)
            case AtPlace() if decision.document == old:
                return self._at_a_place(decision)
        return [decision]

    def _decisions(self, decisions: Sequence[Decision]) -> Iterator[Decision]:
        """Typing in two sentences that are now one is all kept."""
        rewrites: dict[Place, tuple[Place, Rewrite]] = {}
        for decision in decisions:
            for each in cast(Iterable[Decision], self._decision(decision)):
                if isinstance(each, Rewrite) and isinstance(decision, Rewrite) and each.document == self._new.id:
                    origin, earlier = rewrites.get(each.place, (decision.place, each))
                    if origin != decision.place:
                        changes = self._within(
                            self._after.sentences_at(0, each.place.span)[0], each.changes + earlier.changes
                        )
                        each = replace(each, changes=changes, restored=earlier.restored + each.restored)
                    rewrites[each.place] = decision.place, each
                yield each

    def _version(self, version: Version) -> Version:
        """One that is closed was sent as it was, and keeps the old text."""
        if version.articles:
            return version
        decisions, kept = tuple(self._decisions(without_superseded(version.decisions))), version.kept
        if kept:
            sentences = self.kept(kept.sentences)
            kept = kept._replace(sentences=sentences) if sentences else None
        return replace(version, decisions=decisions, kept=kept)

    def story(self, story: ProjectStory) -> ProjectStory:
        old, new = self._old.id, self._new
        if old not in story.ids:
            return story

        def renamed(ids: frozenset[str]) -> frozenset[str]:
            return frozenset(new.id if each == old else each for each in ids)

        documents = (
            each.amended(text=new.text, id=new.id, blocks=new.blocks) if each.id == old else each
            for each in story.documents
        )
        return replace(
            story,
            documents=tuple(documents),
            off=renamed(story.off),
            background=renamed(story.background),
            new=renamed(story.new),
            versions=tuple(map(self._version, story.versions)),
        ).with_former(story.former + story.documents)


def mend_text(project: Project, article: Document, text: str) -> Mended:
    """The article has this text in every story, and each version keeps what it can of its decisions and its summary."""
    if not isinstance(text, str):
        raise KanameError("not_wording", found=type(text).__name__)
    if all(article.id not in each.ids for each in project.stories):
        raise KanameError("not_in_project", name=article.name)
    check_size(1, len(text))
    corrected = article.corrected(text)
    if corrected.id == article.id:
        return Mended(project, article, ())
    carrier = _Carrier(article, corrected)
    mended = replace(project, stories=tuple(map(carrier.story, project.stories)))
    return Mended(mended, corrected, tuple(dict.fromkeys(carrier.notices)))
