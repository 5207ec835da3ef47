"""The storm or the flight that a story is on, and the sentences that are on another."""

from collections import Counter

from kaname.core.analysis.story import Story

_MOST_READ = 30


def designation(story: Story) -> str | None:
    """That of most of the articles."""
    leads = ((story.documents[each].headline or "", story.prose_of(each)[0]) for each in story.counted[-_MOST_READ:])
    named = [story.language(lead).designations(headline, story.text(lead))[:1] for headline, lead in leads]
    counts = Counter(each[0] for each in named if each)
    return next((name for name, count in counts.items() if 2 * count > len(named)), None)


def is_on_another(story: Story, sentence: int) -> bool:
    own = story.once(designation)
    named = story.language(sentence).designations("", story.text(sentence)) if own else []
    return bool(named) and own not in named
