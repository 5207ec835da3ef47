"""What a report says, in every format."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from kaname.core.base.files import printable_name
from kaname.core.composition.policy import Policy
from kaname.core.exporters.blocks import Block, Run, accepted, marked
from kaname.core.exporters.characters import shortened
from kaname.core.exporters.clean_copy import headline_article
from kaname.core.exporters.job import Job, overflow_notices
from kaname.core.model.edits import Edit, Reason
from kaname.core.model.explanations import CHECKS, EDITS
from kaname.core.model.house_style import HouseStyle
from kaname.core.model.options import OPTIONS
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.reasons import Reasons

# A list that is longer ends by saying how many more there are.
_MOST_EDITS, _MOST_AGREEING, _MOST_EVIDENCE, _MOST_ARTICLES = 12, 4, 5, 100
# The sentence above shows a cut in full, so its reason needs only enough to find it by.
_QUOTED_LENGTH = 48


def _source(job: Job, article: int) -> str:
    document = job.summary.documents[article]
    parts = (
        document.headline or document.file_name or document.title,
        document.outlet,
        document.date,
        document.file_name,
    )
    return " · ".join(dict.fromkeys(str(part) for part in parts if part))


def _field(job: Job, name: str, *value: str | Run) -> Block:
    return Block.of("detail", Run(name, "strong"), job.say(": "), *value)


def _opening(job: Job) -> Iterator[Block]:
    summary, counted = job.summary, job.summary.story.counted
    dates = sorted({date.isoformat() for article in counted if (date := summary.documents[article].date)})
    facts = (
        summary.headline and job.say("Summary report"),
        job.say("Articles: {count}", count=len(counted)),
        " – ".join(dict.fromkeys(dates[:1] + dates[-1:])),
        job.say("Open checks: {count}", count=len(summary.checks)),
    )
    yield Block.of("title", summary.headline or job.say("Summary report"))
    yield Block.of("note", " · ".join(filter(None, facts)))


def _summary(job: Job, keeps_edits: bool) -> Iterator[Block]:
    summary, paragraphs = job.summary, [list[Run]()]
    for sentence in summary.sentences:
        first, *others = sentence.separator.split("\n")
        paragraphs[-1].append(Run(first))
        paragraphs += ([Run(each)] for each in others)
        paragraphs[-1] += marked(summary, sentence)
    yield Block.of("heading", job.say("Summary"))
    yield from (Block.of("summary", *(runs if keeps_edits else [accepted(runs)])) for runs in paragraphs)
    unit = job.translate(summary.unit)
    unit = unit.removesuffix("s") if summary.length == 1 else unit
    yield Block.of("note", job.say("{count} of {length} {unit}", count=summary.count, length=summary.length, unit=unit))
    for notice in (*overflow_notices(summary), *job.notices):
        yield Block.of("notice", notice.worded(job.translate))


def _checks(job: Job) -> Iterator[Block]:
    summary = job.summary
    numbers = {sentence.place: number for number, sentence in enumerate(summary.sentences, 1)}
    articles = {summary.documents[article].id: article for article in summary.story.counted}
    yield Block.of("heading", job.say("Open checks"))
    if not summary.checks:
        yield Block.of("note", job.say("The checks found nothing."))
    for flag in summary.checks:
        kind, message = job.translate(CHECKS[flag.kind]), flag.message.worded(job.translate)
        yield Block.of("item", Run(kind, "strong"), job.say(": "), message)
        yield _field(job, job.say("Sentence {number}", number=numbers[flag.sentence.place]), flag.sentence.text)
        for place in flag.evidence[:_MOST_EVIDENCE]:
            article = articles[place.document]
            words = place.span.of(summary.documents[article].text)
            yield Block.of("quote", words, "\n", Run(_source(job, article), "quiet"))
        if len(flag.evidence) > _MOST_EVIDENCE:
            yield Block.of("detail", job.more(len(flag.evidence) - _MOST_EVIDENCE))


def _described(job: Job, edit: Edit, source: str) -> str:
    old, new = edit.span.of(source), edit.replacement
    if edit.reason != "credit":
        old, new = shortened(old, _QUOTED_LENGTH), shortened(new, _QUOTED_LENGTH)
    if old and new:
        return job.say("“{old}” → “{new}”", old=old, new=new)
    return job.say("added “{new}”", new=new) if new else job.say("cut “{old}”", old=old)


def _edits(job: Job, sentence: SummarySentence) -> Iterator[Block]:
    """A line for each reason, since a house style may change every digit of a sentence."""
    source = job.summary.documents[sentence.document].text
    by_reason: dict[Reason, dict[str, None]] = defaultdict(dict)
    for edit in sentence.edits:
        by_reason[edit.reason][_described(job, edit, source)] = None
    for reason, edits in by_reason.items():
        name, why = map(job.translate, EDITS[reason])
        # The editor's edits need no reason beyond their name.
        explanation = () if reason == "editor" else (job.say(". "), Run(why, "quiet"))
        yield _field(job, name, job.listed(list(edits), _MOST_EDITS), *explanation)


def _reasons(job: Job, sentence: SummarySentence, reasons: Reasons) -> Iterator[Block]:
    if sentence.number in job.summary.choices.pinned:
        yield Block.of("detail", Run(job.say("Pinned by the editor"), "strong"))
    if reasons.term:
        yield _field(job, job.say("Event term"), reasons.term)
    if reasons.concepts:
        yield _field(job, job.say("Key concepts"), job.say(", ").join(reasons.concepts))
    if reasons.also_in:
        shown = [_source(job, article) for article in reasons.also_in[:_MOST_AGREEING]]
        rest = len(reasons.also_in) - len(shown)
        yield _field(job, job.say("Also reported in"), job.say("; ").join(shown + [job.more(rest)] * bool(rest)))


def _headline(job: Job) -> Iterator[Block]:
    if headline := job.summary.headline:
        article = headline_article(job.summary)
        words = Run(headline, "own" if article is None else "plain")
        yield Block.of("item", Run(job.say("The headline"), "strong"), job.say(": "), words)
        if article is None:
            yield Block.of("detail", Run(job.say("Written by the editor"), "strong"))
        else:
            yield _field(job, job.say("Source"), _source(job, article))


def _sentences(job: Job) -> Iterator[Block]:
    summary = job.summary
    yield Block.of("heading", job.say("Sources and edits"))
    key = (
        Run(job.say("Cut by Kaname"), "cut"),
        Run(job.say("Added by Kaname"), "added"),
        Run(job.say("Cut by the editor"), "own_cut"),
        Run(job.say("The editor's own words"), "own"),
    )
    sentences = [Block.of("item", *marked(summary, each)) for each in summary.sentences]
    used = {run.mark for block in sentences for run in block.runs}
    if parts := [part for run in key if run.mark in used for part in (Run(" · "), run)]:
        yield Block.of("note", *parts[1:])
    yield from _headline(job)
    for number, (sentence, reasons) in enumerate(zip(summary.sentences, summary.reasons, strict=True)):
        yield sentences[number]._replace(label=f"{number + 1}.")
        if sentence.is_own:
            yield Block.of("detail", Run(job.say("Written by the editor"), "strong"))
            continue
        yield _field(job, job.say("Source"), _source(job, sentence.document))
        yield from _edits(job, sentence)
        yield from _reasons(job, sentence, reasons)


def _left_out(job: Job) -> Iterator[Block]:
    yield Block.of("heading", job.say("Points left out"))
    if not job.summary.left_out:
        yield Block.of("note", job.say("No main point was found outside the summary."))
    for point in job.summary.left_out:
        yield Block.of("item", Run(point.phrase, "strong"))
        yield Block.of("quote", point.text, "\n", Run(_source(job, point.document), "quiet"))


def _graph(job: Job) -> Iterator[Block]:
    # Markdown has no graph, and need not wait for matplotlib.
    from kaname.core.exporters.figure import caption, title

    yield Block.of("heading", title(job))
    yield Block.of("figure", caption(job))


def _articles(job: Job) -> Iterator[Block]:
    story = job.summary.story
    yield Block.of("heading", job.say("Articles"))
    yield from (Block.of("item", _source(job, article)) for article in story.counted[:_MOST_ARTICLES])
    if len(story.counted) > _MOST_ARTICLES:
        yield Block.of("note", job.more(len(story.counted) - _MOST_ARTICLES))
    if story.background:
        yield Block.of("note", job.say("Of these, background: {count}", count=len(story.background)))
    if off := sum(document.id in story.off for document in story.documents):
        yield Block.of("note", job.say("Articles switched off: {count}", count=off))


def _value(job: Job, name: str, value: object) -> str:
    match value:
        case bool():
            return job.say("On") if value else job.say("Off")
        case HouseStyle():
            return value.name or (job.say("Standard") if value == HouseStyle() else job.say("Custom"))
        case Path():
            return printable_name(value)
    return job.translate(str(value)) if OPTIONS[name].choices else str(value)


def _options(job: Job) -> Iterator[Block]:
    """As they took effect, with the defaults that depend on the story or the method spelled out."""
    summary, options = job.summary, job.summary.options
    values = options.values() | {
        "length": summary.length,
        "unit": summary.unit,
        "line_length": summary.budget.line_length if summary.unit == "lines" else None,
        "preset": None if options.length else options.preset,
        "tighten": Policy.of(options).tightens,
    }
    yield Block.of("heading", job.say("Options used"))
    for name, option in OPTIONS.items():
        if options.method in option.methods and values[name] not in (None, ""):
            yield Block.of("option", _value(job, name, values[name]), label=job.translate(option.label))


def story_report(job: Job, keeps_edits: bool) -> Iterator[Block]:
    """For one story of a digest, under whose heading these sections stand."""
    sections = (*_checks(job), *_sentences(job)) if job.summary.checks else _sentences(job)
    yield from islice(_summary(job, keeps_edits), 1, None)
    for block in (*(sections if job.summary.sentences else ()), *_articles(job)):
        yield Block.of("note", Run(block.text, "strong")) if block.style == "heading" else block


def report(job: Job, *, has_graph: bool = True, keeps_edits: bool = False) -> list[Block]:
    """With `keeps_edits` the summary itself has its cuts and additions, for a format that can track them."""
    return [
        *_opening(job),
        *_summary(job, keeps_edits),
        *_checks(job),
        *_sentences(job),
        *_left_out(job),
        *(_graph(job) if has_graph else ()),
        *_articles(job),
        *_options(job),
    ]
