"""Word files: the report, in whose summary each edit is a tracked change, and the copy."""

import io
from collections.abc import Iterator
from itertools import count, pairwise

from kaname.core.exporters.blocks import ADDITIONS, CUTS, Block, Run, Style
from kaname.core.exporters.characters import is_wide
from kaname.core.exporters.clean_copy import Copy, copy_blocks
from kaname.core.exporters.job import Job
from kaname.core.exporters.report import report
from kaname.core.exporters.voice import Voice
from kaname.core.exporters.word_package import (
    TEXT_WIDTH,
    append,
    append_section,
    blank,
    field,
    number_pages,
    paragraph,
    run,
    saved,
)
from kaname.core.exporters.word_styles import (
    COPY_STYLES,
    DIGEST_STYLES,
    LONG_DIGEST_STYLES,
    MARKS,
    PAGE_NUMBER,
    REPORT_STYLES,
    WIDE_BODY,
    style_id,
    styles,
)

# More would not fit on the first page.
_ENTRIES_IN_ONE_COLUMN = 36


def _tracked(voice: Voice, marked: Run, wide: bool, numbers: Iterator[int]) -> str:
    if marked.mark not in CUTS + ADDITIONS:
        return run(marked.text, wide)
    tag, text_tag = ("del", "delText") if marked.mark in CUTS else ("ins", "t")
    author = voice.say("Editor") if marked.mark in ("own", "own_cut") else "Kaname"
    return f'<w:{tag} w:id="{next(numbers)}" w:author="{author}">{run(marked.text, wide, tag=text_tag)}</w:{tag}>'


def _report_paragraph(voice: Voice, block: Block, following: Style, numbers: Iterator[int]) -> str:
    """Only the summary is tracked. The marks under the sources are a record, which outlasts accepting."""
    wide = is_wide(block.text)
    if block.style == "summary":
        runs = [_tracked(voice, each, wide, numbers) for each in block.runs]
    else:
        runs = [run(each.text, wide, MARKS[each.mark]) for each in block.runs]
    if block.style in ("item", "option"):
        runs.insert(0, run(f"{block.label or '•'}\t", False, MARKS["quiet"]))
    keep = "<w:keepNext/>" if block.style == "item" and following in ("detail", "quote") else ""
    return paragraph(style_id(block.style), "".join(runs), keep)


def render(job: Job) -> bytes:
    # The copy has no graph, and need not wait for matplotlib.
    from kaname.core.exporters import png

    return render_report(report(job, keeps_edits=True), job, png.picture(job))


def render_report(blocks: list[Block], voice: Voice, picture: bytes = b"") -> bytes:
    document, numbers = blank(blocks[0].text, voice.language, styles(REPORT_STYLES)), count(1)
    document.core_properties.author = "Kaname"
    number_pages(document)
    paragraphs = [
        _report_paragraph(voice, each, after.style, numbers) for each, after in pairwise([*blocks, blocks[0]])
    ]
    caption = [block.style for block in blocks].index("figure") if picture else 0
    if picture:
        append(document, "".join(paragraphs[:caption]))
        figure = document.add_paragraph()
        figure.paragraph_format.keep_with_next = True
        figure.add_run().add_picture(io.BytesIO(picture), TEXT_WIDTH)._inline.docPr.set("descr", voice.say("Graph"))
    append(document, "".join(paragraphs[caption:]))
    return saved(document)


def _copy_paragraph(block: Block, following: Style) -> str:
    wide, number = is_wide(block.text), block.label[:-1]
    content = run(block.text, wide)
    match block.style:
        case "dated":
            content = run(block.label, wide, "<w:b/>") + content
        case "entry":
            # Only a word processor knows where its pages break. A guess would be sent out as fact.
            page = run("\t", False) + field(f"PAGEREF story{number} \\h", " ", PAGE_NUMBER)
            content = f'<w:hyperlink w:anchor="story{number}">{content}</w:hyperlink>{page}'
        case "story":
            content = (
                f'<w:bookmarkStart w:id="{number}" w:name="story{number}"/>{content}<w:bookmarkEnd w:id="{number}"/>'
            )
    # Sources do not open a page without some of their story.
    keep = "<w:keepNext/>" * (following == "sources")
    layout = keep + WIDE_BODY * (wide and block.style in ("body", "bullet", "dated"))
    return paragraph(style_id(block.style), content, layout)


def render_copy(copy: Copy, voice: Voice) -> bytes:
    has_several = len(copy.stories) > 1
    is_long = len(copy.stories) > _ENTRIES_IN_ONE_COLUMN
    table = LONG_DIGEST_STYLES if is_long else DIGEST_STYLES if has_several else COPY_STYLES
    document = blank(copy.name, voice.language, styles(table))
    if has_several:
        number_pages(document)
    blocks = copy_blocks(copy, voice)
    paragraphs = [_copy_paragraph(each, after.style) for each, after in pairwise([*blocks, *blocks[:1]])]
    if is_long:
        first = [block.style for block in blocks].index("entry")
        last = first + len(copy.stories)
        append_section(document, "".join(paragraphs[:first]), columns=1)
        append_section(document, "".join(paragraphs[first:last]), columns=2)
        # Columns are levelled only before a section that goes on from them.
        append_section(document, paragraph(style_id("body"), ""), columns=1)
        del paragraphs[:last]
    append(document, "".join(paragraphs))
    return saved(document)
