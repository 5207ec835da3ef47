"""What there is to say of the selected sentence, or of the selected event term."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, cast

from kaname.core.model.decisions import Exclude
from kaname.core.model.document import Document
from kaname.core.model.explanations import EDITS
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.reasons import alternatives
from kaname.core.review.summary import Summary
from kaname.desktop.state.editing import Editing
from kaname.desktop.state.jobs import Details
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import shortened
from kaname.desktop.toolkit.wording import amount, counted, tr, worded
from kaname.desktop.views.rows import Row

# The window starts without networkx.
if TYPE_CHECKING:
    from kaname.core.methods.events.extraction import EventRanking

_MOST_ARTICLES_NAMED, _MOST_SENTENCES = 4, 100


def origin(document: Document) -> str:
    return "  ·  ".join(
        filter(None, (shortened(document.outlet or "", 24), str(document.date or ""), shortened(document.title, 48)))
    )


def _reason_rows(workspace: Workspace, sentence: SummarySentence, details: Details) -> Iterator[Row]:
    concepts, also_in, term = details.reasons[sentence.number]
    lines = [tr("Chosen by the event term “{term}”.").format(term=term)] if term else []
    lines += [tr("Brings: {concepts}").format(concepts="  ·  ".join(concepts))] * bool(concepts)
    reported = counted(
        len(also_in), "{count} other article reports the same.", "{count} other articles report the same."
    )
    yield Row(
        tr("In the summary"),
        "\n".join(lines),
        reported if also_in else tr("No other article was found to report all of this."),
    )
    for article in also_in[:_MOST_ARTICLES_NAMED]:
        yield Row(
            note=origin(workspace.documents[article]),
            show=partial(workspace.selection.select_article, article),
            is_indented=True,
        )


def _stale_rows(workspace: Workspace, number: int, sentence: SummarySentence | None) -> Iterator[Row]:
    """Words that one later sentence overtook share a row."""
    found = workspace.stale_words.of(number)
    cuts = [edit.span for edit in sentence.edits if not edit.replacement] if sentence else []
    for place, later in {each.place: each for each in found}.items():
        its = [each for each in found if each.place == place]
        is_cut = all(any(cut.holds(each.span) for cut in cuts) for each in its)
        why = "\n".join(dict.fromkeys(worded(each.why) for each in its))
        show = partial(workspace.selection.select_place, place)
        yield Row(tr("Out of date"), why, tr("These words are cut from the summary.") * is_cut)
        yield Row("", later.text, origin(workspace.documents[later.article]), None, tr("Show"), show, is_indented=True)


def _edit_rows(summary: Summary, sentence: SummarySentence, editing: Editing) -> Iterator[Row]:
    source = summary.documents[sentence.document].text
    for change in sentence.changes:
        name, why = EDITS[change.reason]
        words = change.span.of(source) + f" → {change.replacement}" * bool(change.replacement)
        yield Row(
            "",
            words.strip(),
            f"{tr(name)}: {tr(why)}",
            None,
            tr("Restore"),
            partial(editing.restore, sentence, [change]),
        )


def _alternative_rows(summary: Summary, sentence: SummarySentence, editing: Editing) -> Iterator[Row]:
    others = alternatives(summary, sentence)
    yield Row(tr("Sentences on the same event"), note="" if others else tr("There is none to swap it for."))
    for other in others:
        is_by_text = summary.unit in ("sentences", "percent")
        length = amount(len(other.text), "characters") if is_by_text else amount(other.length, summary.unit)
        note = f"{length}  ·  {origin(summary.documents[other.document])}"
        yield Row(
            "", other.text, note, None, tr("Swap"), partial(editing.swap, sentence, other.place), is_indented=True
        )


def _own_rows(workspace: Workspace, sentence: SummarySentence, editing: Editing) -> Iterator[Row]:
    summary, details = workspace.results.summary, workspace.results.details
    behind = details.backing.get(sentence.number, ()) if details else ()
    note = tr("Its names and figures are checked against the articles.")
    yield Row(tr("Your own sentence"), sentence.text, note, None, tr("Remove"), partial(editing.toggle, Exclude))
    if summary and details:
        yield Row(tr("What it rests on"), note="" if behind else tr("No article was found that tells it."))
        for number in behind:
            source, show = summary.documents[summary.story.article(number)], workspace.selection.select_sentence
            text = summary.story.text(number)
            yield Row("", text, origin(source), None, tr("Show"), partial(show, number), is_indented=True)


def sentence_rows(workspace: Workspace, editing: Editing) -> Iterator[Row]:
    results, number = workspace.results, workspace.selection.sentence
    if (sentence := editing.sentence) and sentence.is_own:
        yield from _own_rows(workspace, sentence, editing)
    if number is None or not results.ranking:
        return
    if (sentence := editing.sentence) and (summary := results.summary):
        if results.details:
            yield from _reason_rows(workspace, sentence, results.details)
        yield from _stale_rows(workspace, number, sentence)
        yield from _edit_rows(summary, sentence, editing)
        if results.details:
            yield from _alternative_rows(summary, sentence, editing)
        return
    order, text = results.ranking.order, results.ranking.story.text(number)
    rank = tr("Ranked {rank} of {count}.").format(rank=f"{order.index(number) + 1:,}", count=f"{len(order):,}")
    # Not toggles: the row stays until the next result, and a second click must not undo the first.
    place = results.ranking.story.place(number)
    if editing.state is Exclude:
        yield Row(tr("Excluded"), text, rank, None, tr("Release"), partial(editing.release, place))
    else:
        yield Row(tr("Not in the summary"), text, rank, None, tr("Add"), partial(editing.add, place))
    yield from _stale_rows(workspace, number, None)


def term_rows(workspace: Workspace, editing: Editing) -> Iterator[Row]:
    ranking, term = cast("EventRanking | None", workspace.results.ranking), workspace.selection.term
    if not ranking or term is None:
        return
    story, sentences = ranking.story, ranking.terms.sentences[term]
    chosen = workspace.results.summary.by_number if workspace.results.summary else {}
    yield Row(ranking.terms.names[term], note=counted(len(sentences), "{count} sentence", "{count} sentences"))
    for number in sorted(sentences, key=lambda each: each not in chosen)[:_MOST_SENTENCES]:
        show = partial(workspace.selection.select_sentence, number, keep_term=True)
        note = origin(story.documents[story.article(number)]) + f"  ·  {tr('In the summary')}" * (number in chosen)
        yield Row(
            "",
            story.text(number),
            note,
            show,
            tr("Add") * (number not in chosen),
            partial(editing.add, story.place(number)),
            True,
        )
