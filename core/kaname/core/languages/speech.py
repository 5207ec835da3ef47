"""Speech that runs over several sentences. Its "today" is the speaker's, not the article's."""

from kaname.core.languages.brackets import is_quoted, pair
from kaname.core.languages.sentence_text import SentenceText
from kaname.core.model.edits import Span

_REACH = 1200
_OPENERS, _CLOSERS = '「『“"', "」』”"


def is_in_speech(sentence: SentenceText, offset: int) -> bool:
    """Whether this place in the sentence is within quotation marks, counting those of the whole paragraph."""
    place = sentence.span.start + offset
    before = sentence.text[max(place - _REACH, 0) : place].rpartition("\n")[2]
    paragraph = before + sentence.text[place : place + _REACH].partition("\n")[0]
    pairs, strays = pair(paragraph)
    here = Span(len(before), len(before) + 1)
    return any(span.holds(here) and is_quoted(paragraph, span) for span in pairs) or any(
        paragraph[stray] in (_OPENERS if stray < here.start else _CLOSERS) for stray in strays
    )
