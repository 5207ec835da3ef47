"""The rows of the list of checks."""

from collections.abc import Iterator, Sequence
from functools import partial

from kaname.core.model.decisions import HEADLINE, Exclude, Pin, Place
from kaname.core.model.explanations import CHECKS
from kaname.core.review.checks.flag import Flag
from kaname.core.review.summary import Summary
from kaname.desktop.state.editing import Editing
from kaname.desktop.state.jobs import Details
from kaname.desktop.toolkit.appearance import shortened
from kaname.desktop.toolkit.wording import counted, tr, worded
from kaname.desktop.views.rows import LeadTo, Row
from kaname.desktop.views.why import origin

_MOST_EVIDENCE = 3


def _remedy_name(flag: Flag) -> str:
    if flag.kind not in ("figure", "retraction", "outdated"):
        return tr("Mend") * bool(flag.remedy)
    brings_it = any(isinstance(each, Pin) and each.place in flag.evidence for each in flag.remedy)
    if any(isinstance(each, Exclude) for each in flag.remedy):
        return tr("Use the later one") if brings_it else tr("Exclude")
    return tr("Add the later one") if brings_it else tr("Mend") * bool(flag.remedy)


def _row(flag: Flag, lead_to: LeadTo) -> Row:
    sentence, kind = flag.sentence, tr("Headline" if flag.sentence.place.document == HEADLINE else CHECKS[flag.kind])
    text = f"{kind}: {worded(flag.message)}"
    place = sentence.place if sentence.is_own else Place(sentence.place.document, *flag.span)
    return Row("", text, shortened(flag.sentence.text, 60), partial(lead_to, place))


def _dismissed_rows(flags: Sequence[Flag], editing: Editing, lead_to: LeadTo) -> Iterator[Row]:
    title = counted(len(flags), "{count} check dismissed", "{count} checks dismissed")
    yield Row(title, button=tr("Bring all back") * (len(flags) > 1), act=partial(editing.bring_back, flags))
    for flag in flags:
        row = _row(flag, lead_to)
        yield Row("", "", row.text, row.show, tr("Bring back"), partial(editing.bring_back, [flag]), is_indented=True)


def check_rows(summary: Summary, details: Details, editing: Editing, lead_to: LeadTo) -> Iterator[Row]:
    dates = [flag for flag in details.checks if flag.kind == "relative_date" and flag.remedy]
    for flag in details.checks:
        if len(dates) > 1 and flag is dates[0]:
            title = counted(len(dates), "{count} date can be given in full", "{count} dates can be given in full")
            yield Row(title, button=tr("Mend all"), act=partial(editing.mend, tr("Mend"), dates))
        name = _remedy_name(flag)
        yield _row(flag, lead_to)._replace(
            button=name, act=partial(editing.mend, name, [flag]), dismiss=partial(editing.dismiss, flag)
        )
        for place in flag.evidence[:_MOST_EVIDENCE]:
            document = next(each for each in summary.documents if each.id == place.document)
            yield Row("", place.span.of(document.text), origin(document), partial(lead_to, place), is_indented=True)
    if details.dismissed:
        yield from _dismissed_rows(details.dismissed, editing, lead_to)
