"""The report as one HTML file."""

import base64
import html
from itertools import groupby

from kaname.core.exporters.blocks import ACCENT, COLOURS, INK, PAPER, RULE, WARNING, WARNING_PAPER, Block, Mark
from kaname.core.exporters.job import Job
from kaname.core.exporters.report import report
from kaname.core.exporters.voice import Voice
from kaname.core.exporters.web_copy import render_copy
from kaname.core.exporters.web_frame import FONTS, framed

__all__ = ["render", "render_copy", "render_report"]

_STYLE = f"""
body {{ max-width: 46rem; margin: 3rem auto; padding: 0 1.2rem; color: {INK}; background: #fff; line-height: 1.7;
  font-family: {FONTS};
  line-break: strict; overflow-wrap: anywhere }}
h1 {{ margin: 0; font-size: 1.8rem; color: {ACCENT} }}
h2 {{ margin: 2.2rem 0 .7rem; font-size: 1.15rem; color: {ACCENT}; border-bottom: 1px solid {RULE};
  break-after: avoid }}
p, td {{ margin: 0; white-space: pre-wrap }}
.summary {{ padding: .6rem 1.1rem; font-size: 1.08rem; background: {PAPER}; border-left: 4px solid {ACCENT} }}
.summary + .summary {{ padding-top: 0 }}
.notice {{ margin-top: .4rem; padding: .3rem 1.1rem; background: {WARNING_PAPER}; border-left: 4px solid {WARNING} }}
.note, .detail, .quote, .notice, figcaption, table {{ font-size: .87rem }}
.note, .quiet, figcaption, th {{ color: {COLOURS["quiet"]} }}
.note {{ margin-top: .4rem }}
.item {{ position: relative; margin: .8rem 0 .2rem; padding-left: 2.4rem }}
.label {{ position: absolute; left: 0; width: 1.8rem; text-align: right; white-space: nowrap; color: {ACCENT} }}
.detail, .quote {{ margin-left: 2.4rem }}
.quote {{ margin-top: .3rem; padding-left: .7rem; border-left: 2px solid {RULE} }}
del {{ color: {COLOURS["cut"]} }}
ins {{ color: {COLOURS["added"]} }}
.own {{ color: {COLOURS["own"]}; text-decoration-style: double }}
figure {{ margin: 0; break-inside: avoid }}
img {{ width: 100% }}
th {{ padding-right: 2rem; font-weight: normal; text-align: left; vertical-align: top }}
@media print {{ body {{ margin: 0 auto }} }}
"""
_WRAPPERS: dict[Mark, str] = {
    "plain": "{}",
    "strong": "<strong>{}</strong>",
    "quiet": '<span class="quiet">{}</span>',
    "cut": "<del>{}</del>",
    "own_cut": '<del class="own">{}</del>',
    "added": "<ins>{}</ins>",
    "own": '<ins class="own">{}</ins>',
}


def _element(voice: Voice, block: Block, picture: bytes) -> str:
    text = "".join(_WRAPPERS[run.mark].format(html.escape(run.text, quote=False)) for run in block.runs)
    match block.style:
        case "title":
            return f"<h1>{text}</h1>"
        case "heading":
            return f"<h2>{text}</h2>"
        case "item":
            return f'<p class="item"><span class="label">{block.label or "•"} </span>{text}</p>'
        case "option":
            return f'<tr><th scope="row">{html.escape(block.label)}</th><td>{text}</td></tr>'
        case "figure":
            source = "data:image/svg+xml;base64," + base64.b64encode(picture).decode()
            image = f'<img alt="{html.escape(voice.say("Graph"))}" src="{source}">'
            return f"<figure>{image}<figcaption>{text}</figcaption></figure>"
    return f'<p class="{block.style}">{text}</p>'


def render(job: Job) -> bytes:
    # The copy has no graph, and need not wait for matplotlib.
    from kaname.core.exporters import svg

    return render_report(report(job), job, svg.picture(job))


def render_report(blocks: list[Block], voice: Voice, picture: bytes = b"") -> bytes:
    lines = []
    for is_table, group in groupby(blocks, lambda block: block.style == "option"):
        elements = [_element(voice, block, picture) for block in group]
        lines += ["<table>", *elements, "</table>"] if is_table else elements
    return framed(blocks[0].text, voice.language, _STYLE, lines)
