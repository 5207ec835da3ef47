"""The column that a summary is given when its length is first counted in lines."""

from dataclasses import replace
from math import ceil

from kaname.core.model.options import OPTIONS
from kaname.core.review.summary import Summary

# A newspaper's column of English. The default width is that of one in Japanese.
_WIDTH_FOR_WORDS = 36


def lines_for(summary: Summary, width: int) -> dict[str, int | None]:
    """Room for the text as it stands, and for as large a share more as it had."""
    usual = OPTIONS["line_length"].default
    if width in (usual, _WIDTH_FOR_WORDS):
        width = _WIDTH_FOR_WORDS if summary.story.has_words else int(str(usual))
    lines = len(replace(summary.budget, line_length=width).lines(summary.text))
    share = max(summary.length / max(summary.count, 1), 1)
    return {"length": ceil(lines * min(share, 2)) or None, "line_length": width}
