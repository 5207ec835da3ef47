"""The copy for a clipboard."""

from typing import NamedTuple

from kaname.core.digesting import Digest
from kaname.core.exporters.clean_copy import Copy, CopyStory
from kaname.core.exporters.digest_copy import copy_of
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


def digest_clipping(digest: Digest, language: str | None = None) -> Clipping:
    voice = Voice(digest.language if language is None else language)
    return Clipping.of(copy_of(digest, voice), voice)
