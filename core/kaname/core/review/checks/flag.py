"""Something that an editor should look at before publishing."""

from typing import Literal, NamedTuple

from kaname.core.base.messages import Notice
from kaname.core.model.decisions import Decision, Place
from kaname.core.model.edits import Span
from kaname.core.model.summary_sentence import SummarySentence

Kind = Literal["figure", "retraction", "spelling", "denial", "reference", "relative_date", "rewording"]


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
