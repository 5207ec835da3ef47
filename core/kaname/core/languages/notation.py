"""A matter of house style that changes how something is written, and never what it says."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from kaname.core.languages.brackets import is_quoted, overwritten, pair
from kaname.core.languages.sentence_text import HIDDEN
from kaname.core.model.edits import Span

# An address stops working if any of it is written otherwise.
ADDRESS = re.compile(r"(?<![!-~])[!-~]*(?:://|@|www\.|\.(?:com|jp|org|net)\b)[!-~]*")

# Places in a wording and what to write there. They stand or fall together, as two quotation marks do.
Rewrite = Sequence[tuple[Span, str]]


class Wording(NamedTuple):
    """A sentence as it reads after its other edits."""

    text: str
    # The words that are not the source's.
    added: Sequence[Span] = ()


class Notation(NamedTuple):
    # Takes the style's value.
    rewrites: Callable[[Wording, str], Iterable[Rewrite]]
    # For one that can follow the sources: whether these sentences differ in it, and the value that suits an article.
    is_mixed: Callable[[Sequence[str]], bool] = lambda texts: False
    usual: Callable[[str], str | None] = lambda text: None


def outside_quotations(text: str) -> str:
    """A copy of the same length, in which patterns see no quotation, title or address."""
    text = overwritten(text, (span for span in pair(text)[0] if is_quoted(text, span)), HIDDEN)
    return ADDRESS.sub(lambda found: HIDDEN * len(found[0]), text)
