"""Something that an editor should look at before publishing."""

from typing import Literal, NamedTuple

from kaname.core.base.messages import Notice
from kaname.core.model.decisions import Decision, Dismiss, Place
from kaname.core.model.edits import Span
from kaname.core.model.summary_sentence import SummarySentence

Kind = Literal["figure", "retraction", "outdated", "spelling", "denial", "reference", "relative_date", "rewording"]


class Flag(NamedTuple):
    kind: Kind
    message: Notice
    sentence: SummarySentence
    # The words in question, as offsets in the sentence's article.
    span: Span
    # The sentences that show what is wrong.
    evidence: tuple[Place, ...] = ()
    # What would mend it, if one click can.
    remedy: tuple[Decision, ...] = ()

    @property
    def dismissal(self) -> Dismiss:
        """It holds for these words and this finding, so a figure that changes again is flagged again."""
        finding = " ".join([self.message.code, *(str(value) for _, value in self.message.arguments)])
        return Dismiss(self.sentence.place.document, *self.span, finding)
