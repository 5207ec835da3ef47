"""The report and the copy as CommonMark. The report has one table."""

import re
from itertools import groupby, pairwise

from kaname.core.exporters.blocks import Block, Mark, Run
from kaname.core.exporters.clean_copy import Copy, copy_blocks
from kaname.core.exporters.job import Job
from kaname.core.exporters.report import report
from kaname.core.exporters.voice import Voice

# Only what a renderer could take for a mark, so that the file reads well as it is. $5 ends no formula.
_MARK = re.compile(r"[\\`*\[\]|~<>\n]|&(?! )|\$(?!\d)|(?<![^\W_])_|_(?![^\W_])")
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;", "\n": "<br>"}
_BLOCK_MARK = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+#=:]))")
_EDGE_SPACE = re.compile(r"^\s|\s$")
# Tags, since ~~ and ** do not close between a Japanese bracket and a letter.
_WRAPPERS: dict[Mark, str] = {
    "strong": "<strong>{}</strong>",
    "cut": "<del>{}</del>",
    "own_cut": "<del><em>{}</em></del>",
    "added": "<ins>{}</ins>",
    "own": "<ins><em>{}</em></ins>",
}


def _escaped(text: str) -> str:
    return _MARK.sub(lambda found: _ENTITIES.get(found[0], "\\" + found[0]), text)


def _inline(block: Block) -> str:
    parts = []
    for mark, runs in groupby(block.runs, lambda run: run.mark):
        text = _escaped("".join(run.text for run in runs))
        has_plain_edges = mark == "strong" and text[0].isalnum() and text[-1].isalnum()
        parts.append(f"**{text}**" if has_plain_edges else _WRAPPERS.get(mark, "{}").format(text))
    return _EDGE_SPACE.sub(lambda found: f"&#{ord(found[0])};", _BLOCK_MARK.sub(r"\1\\", "".join(parts)))


def _heading(marks: str, text: str) -> str:
    """A # at its end would be taken for a closing mark."""
    return f"{marks} " + re.sub(r"(?<= )(?=#+$)", r"\\", text)


def render(job: Job) -> bytes:
    return render_report(report(job, has_graph=False), job)


def render_report(blocks: list[Block], voice: Voice) -> bytes:
    lines, indent = list[str](), ""
    for before, block in pairwise([blocks[0], *blocks]):
        text = _inline(block)
        if not (block.style == before.style and block.style in ("detail", "option")):
            lines.append("")
        match block.style:
            case "item":
                bullet = f"{block.label or '-'} "
                indent = " " * len(bullet)
                lines.append(bullet + text)
            case "option":
                if before.style != "option":
                    lines += f"| {voice.say('Option')} | {voice.say('Value')} |", "|---|---|"
                lines.append(f"| {_escaped(block.label)} | {text} |")
            case "title":
                lines.append(_heading("#", text))
            case style:
                prefixes = {"heading": "## ", "notice": "> ", "detail": f"{indent}- "}
                lines.append((f"{indent}> " if style == "quote" else prefixes.get(style, "")) + text)
    return "\n".join([*lines[1:], ""]).encode()


def _copy_line(block: Block) -> str:
    text = _inline(block)
    match block.style:
        case "headline":
            return _heading("#", text)
        case "story":
            return _heading("##", f"{block.label} {text}")
        case "entry":
            return f"{block.label} {text}"
        case "bullet" | "source":
            return f"- {text}"
        case "dated":
            date = block.label.rstrip(": \u3000")
            runs = Run(date, "strong"), Run(block.label.removeprefix(date)), *block.runs
            return f"- {_inline(block._replace(runs=runs))}"
        case "sources" | "contents":
            return f"**{text}**"
    return text


def render_copy(copy: Copy, voice: Voice) -> bytes:
    groups = groupby(copy_blocks(copy, voice), lambda block: block.style)
    parts = (("\n\n" if style == "body" else "\n").join(map(_copy_line, blocks)) for style, blocks in groups)
    return ("\n\n".join(parts) + "\n").encode()
