"""The copy as HTML, for a file or a clipboard."""

import html
from collections.abc import Iterator
from itertools import groupby

from kaname.core.exporters.blocks import COLOURS, INK, RULE, Block, Style
from kaname.core.exporters.clean_copy import Copy, copy_blocks
from kaname.core.exporters.voice import Voice
from kaname.core.exporters.web_frame import FONTS, framed

_STYLE = f"""
body {{ max-width: 40rem; margin: 3rem auto; padding: 0 1.2rem; color: {INK}; background: #fff; line-height: 1.65;
  font-family: {FONTS}; line-break: strict; overflow-wrap: anywhere }}
:lang(ja) body {{ line-height: 1.85 }}
h1 {{ margin: 0 0 1.2rem; font-size: 1.55rem; line-height: 1.4 }}
h2 {{ margin: 2.4rem 0 .8rem; font-size: 1.2rem; line-height: 1.4; break-after: avoid }}
p, li {{ margin: 0 0 .7rem; white-space: pre-wrap }}
ul, ol {{ margin: 0; padding-left: 1.6rem }}
a {{ color: inherit }}
.dated {{ padding-left: 1.5rem; text-indent: -1.5rem }}
.date, .contents, .sources, .source {{ color: {COLOURS["quiet"]}; font-size: .85rem }}
.sources {{ margin: 1.6rem 0 .2rem; padding-top: .5rem; border-top: 1px solid {RULE}; break-after: avoid }}
.entry ~ h2 {{ margin-top: 1.6rem; padding-top: 1.2rem; border-top: 1px solid {RULE} }}
.entry ~ .sources {{ margin-top: 0; padding-top: 0; border: 0 }}
.source li, .entry li {{ margin: 0 }}
ul.source {{ padding: 0; list-style: none }}
@media print {{ body {{ margin: 0 auto }} }}
"""
_LISTS: dict[Style, str] = {"bullet": "ul", "source": "ul", "entry": "ol"}


def _element(block: Block) -> str:
    text, label = (html.escape(each, quote=False) for each in (block.text, block.label))
    match block.style:
        case "headline":
            return f"<h1>{text}</h1>"
        case "story":
            return f'<h2 id="story-{label[:-1]}">{label} {text}</h2>'
        case "entry":
            return f'<li><a href="#story-{label[:-1]}">{text}</a></li>'
        case "bullet" | "source":
            return f"<li>{text}</li>"
        case "dated":
            return f'<p class="dated"><strong>{label}</strong>{text}</p>'
        case "sources" | "contents":
            return f'<p class="{block.style}"><strong>{text}</strong></p>'
    return f'<p class="{block.style}">{text}</p>'


def _elements(copy: Copy, voice: Voice) -> Iterator[str]:
    for style, blocks in groupby(copy_blocks(copy, voice), lambda block: block.style):
        elements = map(_element, blocks)
        yield from (f'<{tag} class="{style}">', *elements, f"</{tag}>") if (tag := _LISTS.get(style)) else elements


def render_copy(copy: Copy, voice: Voice) -> bytes:
    return framed(copy.name, voice.language, _STYLE, _elements(copy, voice))


def bare_page(copy: Copy, voice: Voice) -> str:
    """With no type or colour of its own, so that it takes those of the page that it is pasted into."""
    body = "".join(_elements(copy, voice))
    return f'<html lang="{voice.language}"><head><meta charset="utf-8"></head><body>{body}</body></html>'
