"""Words that point at something that the summary does not have, or has elsewhere."""

from collections.abc import Iterator

from kaname.core.analysis.story import Story
from kaname.core.base.messages import Notice
from kaname.core.composition.context import Context
from kaname.core.composition.mentions import introduction
from kaname.core.composition.policy import Policy
from kaname.core.languages.words import Role
from kaname.core.model.decisions import Accept, Pin
from kaname.core.model.edits import Change
from kaname.core.review.checks.flag import Flag
from kaname.core.review.offers import as_drafted
from kaname.core.review.plain_summary import PlainSummary


def _names(story: Story, sentence: int) -> set[str]:
    return {word.stem for word in story.words(sentence) if word.role == Role.NAME}


def _still_holds(story: Story, before: int, sentence: int) -> bool:
    """ "He" and 同社 reach over sentences that bring in nobody new."""
    if (
        story.article(before) != story.article(sentence)
        or before > sentence
        or not story.parsed(sentence).points_at_a_name
    ):
        return False
    known = _names(story, before)
    return bool(known) and all(_names(story, each) <= known for each in range(before + 1, sentence))


def loose_pointers(summary: PlainSummary) -> Iterator[Flag]:
    story, before = summary.story, None
    context = Context(story, Policy.of(summary.options))
    for sentence in summary.sourced:
        number, drafted = sentence.number, as_drafted(summary, sentence)
        pointer, meant = drafted.parsed.pointer, context.previous(number)
        is_loose = meant not in (None, before) and not (before is not None and _still_holds(story, before, number))
        if context.points_at_the_event(number):
            meant, is_loose = context.lead(drafted.article), before is None
        if pointer is not None and meant is not None and is_loose and drafted.shows_the_sense_of(pointer):
            is_elsewhere = meant in summary.by_number
            words = pointer.of(drafted.source)
            code = "subject_missing" if not words else "points_nowhere" if before is None else "points_wrong"
            remedy = () if is_elsewhere else (Pin(*sentence.place), Pin(*story.place(meant)))
            yield Flag(
                "reference",
                Notice.of(code, words=words),
                sentence,
                pointer if words else sentence.span,
                (story.place(meant),),
                remedy,
            )
        before = number


def unknown_surnames(summary: PlainSummary) -> Iterator[Flag]:
    story, told = summary.story, ""
    for sentence in summary.sentences:
        if sentence.is_own:
            told += sentence.text
            continue
        drafted = as_drafted(summary, sentence)
        for mention in drafted.parsed.mentions:
            surname = mention.surname.of(drafted.source)
            is_met = surname in told or surname in sentence.text[: sentence.shown(mention.surname).start]
            if mention.given or not drafted.shows(mention.surname) or is_met:
                continue
            if not (found := story.once(introduction, drafted.article, surname)) or found[0] == sentence.number:
                if not found and mention.needs_introducing:
                    yield Flag("reference", Notice.of("surname_alone", words=surname), sentence, mention.surname)
                    told += surname
                continue
            number, full = found
            name = full.name.of(drafted.source)
            accept = Accept(sentence.place.document, Change(mention.surname, "first_mention", (), name))
            remedy = (Pin(*sentence.place), accept) if mention.may_stand_for(full) else ()
            message = Notice.of("surname_unknown", words=surname, name=name)
            yield Flag("reference", message, sentence, mention.surname, (story.place(number),), remedy)
            told += surname
        told += sentence.text
