"""The editor's own sentences and the headline, each checked as a rewording of the sentence that it is most like."""

from collections.abc import Iterator
from dataclasses import replace

from kaname.core.model.decisions import HEADLINE, Place
from kaname.core.model.edits import Change
from kaname.core.model.summary_sentence import SummarySentence, own_sentence
from kaname.core.review.checks import rewording, staleness
from kaname.core.review.checks.flag import Flag
from kaname.core.review.likeness import most_like
from kaname.core.review.plain_summary import PlainSummary

# With a smaller share of its words in that sentence, it is on another matter, and only its words are looked up.
_SAME_MATTER = 0.5


def _flags(summary: PlainSummary, own: SummarySentence, article: int | None = None) -> Iterator[Flag]:
    """`article` is the one that the words are from, if any."""
    story = summary.story
    number, share = most_like(story, own.text, article)
    span = story.span(number)
    change = Change(span, "editor", (), own.text)
    reworded = SummarySentence(
        story.article(number), *span, own.text, change.edits, (change,), number, "", story.place(number)
    )
    alone = replace(summary, sentences=(reworded,))
    flags = [*(rewording.unsourced(alone) if article is None else ()), *staleness.stale_words(alone)]
    for flag in {each.message: each for each in flags}.values():
        is_told = flag.kind == "retraction" and any(each.place in flag.evidence for each in summary.sentences)
        if not is_told and (share >= _SAME_MATTER or flag.message.code in ("not_in_sources", "figure_changed")):
            yield flag._replace(sentence=own, span=own.span, remedy=())


def in_own_sentences(summary: PlainSummary) -> Iterator[Flag]:
    return (flag for sentence in summary.sentences if sentence.is_own for flag in _flags(summary, sentence))


def in_the_headline(summary: PlainSummary) -> Iterator[Flag]:
    """A flag's `sentence` is the headline, as a sentence of the editor's own."""
    if headline := summary.headline:
        article = next((each.document for each in summary.headlines if each.text == headline), None)
        own = own_sentence(-1, headline, "", summary.story.counted[0] if article is None else article)
        yield from _flags(summary, own._replace(place=Place(HEADLINE, 0, 0)), article)
