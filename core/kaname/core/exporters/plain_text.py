"""The summary alone, or the copy, as plain text."""

from itertools import pairwise

from kaname.core.base.messages import Notice
from kaname.core.exporters.blocks import Block
from kaname.core.exporters.clean_copy import Copy, copy_blocks
from kaname.core.exporters.job import Job
from kaname.core.exporters.voice import Voice

# A blank line stands wherever two neighbours are not in one of these.
_TOGETHER = ({"headline", "date"}, {"contents", "entry"}, {"body", "bullet", "dated"}, {"sources", "source"})


def _line(block: Block) -> str:
    return f"{block.label} {block.text}" if block.style in ("entry", "story") else block.label + block.text


def copy_text(copy: Copy, voice: Voice) -> str:
    blocks = copy_blocks(copy, voice)
    lines = list(map(_line, blocks[:1]))
    for before, block in pairwise(blocks):
        lines += [""] * (not any(styles >= {before.style, block.style} for styles in _TOGETHER)) + [_line(block)]
    return "\n".join(lines)


def render(job: Job) -> bytes:
    text = Notice.of("nothing_new").worded(job.translate) if job.summary.says_nothing_new else job.summary.text
    return f"{text}\n".encode(errors="backslashreplace")


def render_copy(copy: Copy, voice: Voice) -> bytes:
    return f"{copy_text(copy, voice)}\n".encode()
