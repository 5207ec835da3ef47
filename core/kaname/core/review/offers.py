"""Edits that take one click, and are never made by themselves."""

from typing import NamedTuple

from kaname.core.composition.draft_sentence import DraftSentence
from kaname.core.composition.drafting import link
from kaname.core.composition.forms import FORMS
from kaname.core.composition.full_dates import DateReader
from kaname.core.composition.mentions import Mentions
from kaname.core.composition.policy import Policy
from kaname.core.composition.telling import MOSTLY_TOLD
from kaname.core.composition.trimming import OPTIONAL
from kaname.core.model.decisions import Accept
from kaname.core.model.edits import Change, edited
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.plain_summary import PlainSummary

_FROM_MENTIONS_ON = ("first_mention", "second_mention", "date", "style")


class Offer(NamedTuple):
    sentence: SummarySentence
    change: Change
    # In words if the summary is counted in words, or else in characters. Below 0 if it adds some.
    saving: int

    @property
    def decision(self) -> Accept:
        return Accept(self.sentence.place.document, self.change)


def as_drafted(summary: PlainSummary, sentence: SummarySentence) -> DraftSentence:
    drafted = DraftSentence(summary.story, sentence.number, summary.choices, summary.options.style.never_cut)
    drafted.changes = list(sentence.changes)
    return drafted


def offer_of(summary: PlainSummary, sentence: SummarySentence, change: Change) -> Offer:
    kept = [each for each in sentence.changes if not any(each.touches(edit.span) for edit in change.edits)]
    edits = sorted(edit for each in (*kept, change) for edit in each.edits)
    before, after = sentence.text, edited(summary.documents[sentence.document].text, sentence.span, edits)
    saving = len(before.split()) - len(after.split()) if summary.unit == "words" else len(before) - len(after)
    return Offer(sentence, change, saving)


def _is_open(drafted: DraftSentence, change: Change) -> bool:
    """It may swallow a smaller automatic change, but nothing of the editor's."""
    touched = [each for each in drafted.changes if any(each.touches(edit.span) for edit in change.edits)]
    is_swallowed = all(change.span.holds(each.span) and each.span != change.span for each in touched)
    is_own = any(each in drafted.own for each in touched)
    return is_swallowed and not is_own and drafted.spares_protected_words(change)


def _short_names(summary: PlainSummary) -> dict[int, list[Change]]:
    """The names are gone through again, in the sentences as they stood before that step."""
    draft = [as_drafted(summary, sentence) for sentence in summary.sourced]
    link(draft)
    mentions = Mentions(summary.story, draft)
    for drafted in draft:
        drafted.changes = [
            each for each in drafted.changes if each in drafted.own or each.reason not in _FROM_MENTIONS_ON
        ]
        mentions.edit(drafted)
    return mentions.offers


def offers_for(summary: PlainSummary) -> tuple[Offer, ...]:
    if not Policy.of(summary.options).tightens:
        return ()
    offers, told = list[Offer](), set[str]()
    dates = DateReader(summary.story, is_labelled=FORMS[summary.options.form].TELLS_EACH_STEP)
    short_names = _short_names(summary)
    for sentence in summary.sourced:
        drafted, taken = as_drafted(summary, sentence), list[Change]()
        parsed = drafted.parsed
        details = [each._replace(reason="detail") for each in parsed.trims if each.reason in (*OPTIONAL, "detail")]
        years = [each.remedy for each in dates.read(drafted) if not each.is_relative]
        details += (each for each in parsed.trims if each.reason == "time")
        lead_ins = [
            clause.cut._replace(reason="lead_in")
            for clause in parsed.clauses
            if clause.cut and clause.case and len(told.intersection(clause.case)) >= MOSTLY_TOLD * len(set(clause.case))
        ]
        told.update(word.stem for word in summary.story.words(sentence.number))
        names = short_names.get(sentence.number, ())
        for change in filter(None, (parsed.credit, *lead_ins, *names, *details, *parsed.offers, *years)):
            is_twice = any(
                each.span == change.span or (each.span.overlaps(change.span) and each.reason == change.reason)
                for each in taken
            )
            if not is_twice and _is_open(drafted, change):
                taken.append(change)
        offers += (offer_of(summary, sentence, change) for change in sorted(taken))
    return tuple(offers)
