"""A state that held on an earlier article's day, put into the past: 開かれている総会で…決まった."""

import re

from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.predicates import Tense
from kaname.core.model.edits import Change, Span

# The occasion of the event. Any other state may still hold: 生徒が通っている高校.
_OCCASION = re.compile("(?<=れている)[^、。はがをに]{1,30}で")


def past_tense(sentence: PhrasedSentence) -> list[Change]:
    """Only where it describes the occasion of a past event, and is not part of what someone said."""
    predicates = sentence.predicates
    if not predicates or predicates[-1].tense is not Tense.PAST or any(each.is_reporting for each in predicates):
        return []
    return [
        Change(Span(each.span.end - 1, each.span.end), "tense", (), "た")
        for each in predicates[:-1]
        if each.tense is Tense.ONGOING
        and not each.is_main
        and not each.is_quoted
        and _OCCASION.match(sentence.text, each.span.end, sentence.span.end)
        and not sentence.text.startswith(("と", "こと", "の", "か"), each.span.end)
    ]
