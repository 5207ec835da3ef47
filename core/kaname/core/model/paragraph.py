"""One line of a summary: a paragraph, a bullet, or a day of a timeline."""

from typing import NamedTuple

from kaname.core.model.summary_sentence import SummarySentence


class Paragraph(NamedTuple):
    # A timeline's date, and otherwise empty.
    label: str
    # Of a sentence that the editor has broken over two lines, the part that is on this one.
    sentences: tuple[SummarySentence, ...]
    # Without the label or the bullet's mark.
    text: str
