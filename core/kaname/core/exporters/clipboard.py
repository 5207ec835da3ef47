"""The copy for a clipboard."""

from typing import NamedTuple

from kaname.core.exporters.clean_copy import Copy, CopyStory
from kaname.core.exporters.job import Job
from kaname.core.exporters.plain_text import copy_text
from kaname.core.exporters.voice import Voice
from kaname.core.exporters.web_copy import bare_page
from kaname.core.review.summary import Summary


class Clipping(NamedTuple):
    html: str
    text: str

    @classmethod
    def of(cls, copy: Copy, voice: Voice) -> "Clipping":
        return cls(bare_page(copy, voice), copy_text(copy, voice))


def clipping(summary: Summary, language: str | None = None) -> Clipping:
    """The headline, the summary and its sources. It is quick enough for the window's thread."""
    return Clipping.of(Copy((CopyStory.of(summary),)), Job(summary, language))
