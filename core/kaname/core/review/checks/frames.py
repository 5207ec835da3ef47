"""Words that the editor's typing or order has parted from their speaker, their lead-in or their question."""

from collections.abc import Iterator, Sequence

from kaname.core.analysis.roles import head_of, voice_of, with_heads
from kaname.core.analysis.story import Story
from kaname.core.base.messages import Notice
from kaname.core.model.decisions import Decision, Order, Pin, Reword
from kaname.core.model.summary_sentence import SummarySentence
from kaname.core.review.checks.flag import Flag
from kaname.core.review.plain_summary import PlainSummary


def missing_speakers(summary: PlainSummary) -> Iterator[Flag]:
    story, speaking = summary.story, None
    for sentence in summary.sourced:
        voice = voice_of(story, sentence.number)
        name = voice.name.of(summary.documents[sentence.document].text) if voice else None
        if voice and name and name != speaking and name.casefold() not in sentence.text.casefold():
            start, place = sentence.start, sentence.place
            remedy = Pin(*place), Reword(place.document, start, start, voice.label)
            notice = Notice.of("speaker_missing", speaker=name)
            yield Flag("reference", notice, sentence, sentence.span, (), remedy)
        speaking = name


def _stands_under(story: Story, sentence: int, head: int, before: Sequence[SummarySentence]) -> bool:
    """Whether a reader who looks back finds the head before anything that does not belong under it."""
    for number in (each.number for each in reversed(before)):
        if head in with_heads(story, number):
            return True
        # A lead-in or a question need not end its paragraph.
        if not head < number < sentence or story.article(number) != story.article(head):
            return False
    return False


def missing_heads(summary: PlainSummary) -> Iterator[Flag]:
    story, sentences = summary.story, summary.sourced
    for place, sentence in enumerate(sentences):
        head = head_of(story, sentence.number)
        if head is None or _stands_under(story, sentence.number, head, sentences[:place]):
            continue
        order = [each.place for each in summary.sentences if each.number != sentence.number]
        remedy: tuple[Decision, ...] = (Pin(*story.place(head)),)
        if head in summary.by_number:
            order.insert(order.index(story.place(head)) + 1, sentence.place)
            remedy = (Order(tuple(order)),)
        notice = Notice.of("head_missing", words=story.text(head))
        yield Flag("reference", notice, sentence, sentence.span, (story.place(head),), remedy)
