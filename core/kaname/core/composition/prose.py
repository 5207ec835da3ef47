"""Which sentences can stand as prose, and which of them is an article's lead."""

from kaname.core.analysis.roles import completions, head_of, is_silent, opens_an_item
from kaname.core.analysis.story import Story
from kaname.core.languages.words import KEY_WORDS, MARKS

_MOST_LINES_ABOVE_A_LEAD = 5
# As a share of a sentence's words and marks.
_MOST_MARKS = 0.25


def _tells_the_past_in_the_present(story: Story, sentence: int) -> bool:
    published, parsed = story.documents[story.article(sentence)].date, story.parsed(sentence)
    if not published or not story.text(sentence)[-5:-1].isdigit() or not parsed.dates:
        return False
    last = parsed.dates[-1]
    return bool(last.day and last.year and last.year < published.year and parsed.is_in_the_present)


def is_an_answer(story: Story, sentence: int) -> bool:
    head = head_of(story, sentence)
    return head is not None and sentence in completions(story, head)


def is_fragment(story: Story, sentence: int) -> bool:
    """An item, a lead-in or an answer need be no whole sentence, since it never stands alone."""
    if story.analysis(sentence).structure.blocks:
        if is_silent(story, sentence):
            return True
        if opens_an_item(story, sentence) or completions(story, sentence) or is_an_answer(story, sentence):
            return False
        if story.analysis(sentence).structure.breaks_off(story.position(sentence)):
            return True
    return story.parsed(sentence).is_fragment or _tells_the_past_in_the_present(story, sentence)


def can_open(story: Story, sentence: int) -> bool:
    """A legend is full of marks, and "This gave them the title" needs what went before."""
    words = story.words(sentence)
    is_a_legend = sum(word.role in MARKS for word in words) > _MOST_MARKS * len(words) + 2
    return not (is_fragment(story, sentence) or story.parsed(sentence).points_by_a_word or is_a_legend)


def _below_a_caption(story: Story, lead: int) -> int:
    """A short first paragraph that opens with a fragment is a caption to its end."""
    text, last = story.analysis(lead).text, story.sentences_of(story.article(lead))[-1]

    def opens_a_paragraph(sentence: int) -> bool:
        return not story.position(sentence) or "\n" in text[story.span(sentence - 1).end : story.span(sentence).start]

    is_its_end = lead < last and not opens_a_paragraph(lead) and opens_a_paragraph(lead + 1)
    return lead + 1 if is_its_end and can_open(story, lead + 1) else lead


def first_prose(story: Story, article: int) -> int:
    """The article's lead. A caption or a byline may stand above it."""
    sentences = story.sentences_of(article)[story.analyses[article].structure.first :]
    above = sentences[:_MOST_LINES_ABOVE_A_LEAD]
    lead = next((each for each in above if not is_fragment(story, each)), sentences[0])
    return lead if lead == sentences[0] else _below_a_caption(story, lead)


def share_of_the_headline(story: Story, sentence: int) -> float:
    headline = {word.stem for word in story.headlines[story.article(sentence)] if word.role in KEY_WORDS}
    return len(headline & story.stems(sentence, KEY_WORDS)) / len(headline) if headline else 1


def carries_the_headline(story: Story, sentence: int) -> bool:
    """A first sentence that leaves the headline to others only sets a mood."""
    return share_of_the_headline(story, sentence) >= 1 / 2
