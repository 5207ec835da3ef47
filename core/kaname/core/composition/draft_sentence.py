"""One sentence of a draft, while it is being edited."""

from collections.abc import Iterable, Sequence

from kaname.core.analysis.roles import completions, is_silent, voice_of
from kaname.core.analysis.story import Story
from kaname.core.composition.editor_choices import EditorChoices
from kaname.core.composition.labelling import LABELS, label_among
from kaname.core.model.edits import Change, Edit, Span, edited, edits_of, pieces

# These rest on what other sentences say, or on when the summary is read. A speaker said the words as they stand.
_NOT_IN_SPEECH = ("repetition", "lead_in", "first_mention", "second_mention", "credit", "dateline", "date", "tense")


def set_aside(change: Change) -> Change:
    """The mark, in a hold, that a date of the editor's is left to a timeline's label. It is back in any other form."""
    return Change(Span(change.span.start, change.span.start), "date")


class DraftSentence:
    """It starts with the editor's own changes. An automatic one is made only where nothing else has been."""

    def __init__(self, story: Story, sentence: int, choices: EditorChoices, protected: Sequence[str]) -> None:
        self.number, self.article, self.span = sentence, story.article(sentence), story.span(sentence)
        self.source = story.documents[self.article].text
        self._written = self.span.of(self.source)
        self.language, self.parsed = story.language(sentence), story.parsed(sentence)
        self.own = choices.changes.get(sentence, ())
        self.changes = list(self.own)
        # Whether the sentence that it follows in its article is just before it, and whether the next one needs it.
        self.follows_on, self.is_leaned_on = False, bool(completions(story, sentence))
        self.is_prose, self._is_speech = not is_silent(story, sentence), voice_of(story, sentence) is not None
        held, rewrite = choices.held.get(sentence), choices.rewritten.get(sentence)
        self._typed_away = rewrite.restored if rewrite else ()
        self._typed_over_its_label = rewrite.changes if rewrite and held and label_among(held.changes) else ()
        # Whether the next one goes on with this one's source: "…という。".
        self.lends_its_source = False
        self._restored = choices.restored.get(sentence, ())
        self._allowed = None if choices.settled is None else choices.settled.get(sentence, ())
        self._is_literal = sentence in choices.rewritten and choices.rewritten[sentence].is_literal
        self._is_held = held is not None
        self._protected = [span for word in protected for span in self.places_of(word)]

    def has(self, word: str) -> bool:
        return word in self._written

    def places_of(self, word: str) -> list[Span]:
        found = []
        start = self.span.start
        while (start := self.source.find(word, start, self.span.end)) >= 0:
            found.append(Span(start, start := start + len(word)))
        return found

    def shows(self, span: Span) -> bool:
        """Whether these words stand as the source has them."""
        return not any(change.touches(span) for change in self.changes)

    def shows_the_sense_of(self, span: Span) -> bool:
        """The same, the house style and a new capital aside."""
        return not any(edit.span.overlaps(span) for edit in self.edits if edit.reason not in ("style", "repair"))

    def spares_protected_words(self, change: Change) -> bool:
        return not any(map(change.touches, self._protected))

    def make(self, change: Change | None) -> bool:
        if change is None or any(map(change.touches, self._restored)):
            return False
        if (change.reason != "style" and not self.is_prose) or (self._is_speech and change.reason in _NOT_IN_SPEECH):
            return False
        if change.reason != "style" and self._allowed is not None and change.span not in self._allowed:
            return False
        if not self.spares_protected_words(change) or not all(self.shows(edit.span) for edit in change.edits):
            return False
        self.changes.append(change)
        return True

    def reword(self, changes: Iterable[Change]) -> None:
        """Put these in place of the automatic changes. The editor's own still come first."""
        given = [each for each in changes if each.reason not in LABELS]
        marks = [each for each in given if each == set_aside(each) and each.span not in self._restored]
        self.changes = [each for each in self.own if set_aside(each) not in marks]
        # The editor's phrase without its date stands in for the one that is set aside.
        aside = [each.span for each in self.own if each not in self.changes]
        self.changes += (each for each in given if each.reason == "editor" and each.span in aside)
        for change in (each for each in given if each != set_aside(each) and each.reason != "editor"):
            if not any(map(change.touches, self._restored)) and all(self.shows(edit.span) for edit in change.edits):
                self.changes.append(change)
        self.repair()

    def label(self, label: Change | None) -> None:
        """The last step. Only typing takes a label away, since the words would then pass for another's."""
        self.changes = [each for each in self.changes if each.reason not in LABELS]
        if label is None or label.span in self._typed_away:
            return
        if label.span.start < label.span.end:
            self.changes += [label] * self.shows(label.span)
            return
        # Two insertions at one place have no order.
        if typed := next((each for each in self.changes if each.span == label.span), None):
            if typed in self._typed_over_its_label:
                return
            self.changes.remove(typed)
            label = typed._replace(replacement=label.replacement + typed.replacement.removeprefix(label.replacement))
        self.changes.append(label)

    def make_over(self, change: Change) -> bool:
        """The same for a cut that may swallow smaller automatic ones."""
        before = self.changes
        self.changes = [each for each in before if each in self.own or not change.span.holds(each.span)]
        if not (is_made := self.make(change)):
            self.changes = before
        return is_made

    def leave_to_the_label(self, date: Change) -> bool:
        """Even in a summary that was accepted or typed in, since it is the editor who has asked for the labels."""
        allowed, self._allowed = self._allowed, None if self._is_held else self._allowed
        is_made, self._allowed = self.make_over(date), allowed
        if is_made and self._is_literal:
            self.repair_opening()
        return is_made

    @property
    def edits(self) -> tuple[Edit, ...]:
        return edits_of(self.changes)

    @property
    def cuts(self) -> list[Span]:
        """The words that are gone, or that the editor has replaced."""
        return [edit.span for edit in self.edits if not edit.replacement or edit.reason == "editor"]

    @property
    def text(self) -> str:
        return edited(self.source, self.span, self.edits) if self.changes else self._written

    def repair(self) -> None:
        if not self._is_literal:
            self.repair_opening()
            self.repair_closing()
            self._repair_commas()

    def _repair_commas(self) -> None:
        """The comma that closes an added year goes, where a cut has brought another mark up to it."""
        for place, change in enumerate(self.changes):
            if change.reason == "absolute_date" and change.replacement.endswith(",") and change not in self.own:
                rest = Span(change.span.end, self.span.end)
                if edited(self.source, rest, (each for each in self.edits if rest.holds(each.span)))[:1] in ".,;:":
                    self.changes[place] = change._replace(replacement=change.replacement[:-1])

    def repair_closing(self) -> None:
        """After a cut up to the full stop, "p.m." serves as the stop too."""
        stop = Span(self.span.end - 1, self.span.end)
        cut = next((each for each in self.changes if each.span.end == stop.start and not each.replacement), None)
        if cut and self.shows(stop) and self.source[stop.start] == self.source[cut.span.start - 1] == ".":
            self.changes[self.changes.index(cut)] = cut._replace(repairs=(*cut.repairs, Edit(*stop, "", "repair")))

    def repair_opening(self) -> None:
        """A sentence that has lost its first words needs a new capital, which is restored with them."""
        words = self.parsed.span
        cut = next((each for each in self.changes if each.span.start == words.start and not each.replacement), None)
        if not cut:
            return
        edits = [each for each in self.edits if each.start >= words.start]
        first = next((each for each in pieces(words, edits) if isinstance(each, Span) or each.replacement), None)
        if isinstance(first, Edit) and first.reason == "absolute_date":
            date = next(each for each in self.changes if first in each.edits)
            capitalized = self.language.opening(date.replacement) + date.replacement[1:]
            self.changes[self.changes.index(date)] = date._replace(replacement=capitalized)
        elif (
            isinstance(first, Span)
            and (letter := self.language.opening(first.of(self.source))) != self.source[first.start]
        ):
            repair = Edit(first.start, first.start + 1, letter, "repair")
            self.changes[self.changes.index(cut)] = cut._replace(repairs=(*cut.repairs, repair))
