"""How the Word files look. Lengths are in twentieths of a point, and type sizes in halves."""

from kaname.core.exporters.blocks import ACCENT, COLOURS, INK, PAPER, RULE, WARNING, WARNING_PAPER, Mark, Style


def _type(colour: str, size: int) -> str:
    return f'<w:color w:val="{colour[1:]}"/><w:sz w:val="{size}"/>'


def _border(side: str, colour: str, width: int, space: int) -> str:
    return f'<w:pBdr><w:{side} w:val="single" w:sz="{width}" w:space="{space}" w:color="{colour[1:]}"/></w:pBdr>'


def _spacing(before: int, after: int) -> str:
    return f'<w:spacing w:before="{before}" w:after="{after}"/>'


def _panel(edge: str, paper: str) -> str:
    shade = f'<w:shd w:val="clear" w:color="auto" w:fill="{paper[1:]}"/>'
    return _border("left", edge, 24, 8) + shade + _spacing(60, 60) + '<w:ind w:left="200"/>'


_SMALL, _QUIET = _type(INK, 18), _type(COLOURS["quiet"], 18)
# Each has its name, and its paragraph's and its type's properties in the order that Word insists on.
REPORT_STYLES: dict[Style, tuple[str, str, str]] = {
    "title": ("Title", _spacing(0, 40), "<w:b/>" + _type(ACCENT, 34)),
    "heading": (
        "Heading 1",
        "<w:keepNext/>" + _border("bottom", RULE, 6, 2) + _spacing(360, 120) + '<w:outlineLvl w:val="0"/>',
        "<w:b/>" + _type(ACCENT, 26),
    ),
    "summary": ("Summary Text", _panel(ACCENT, PAPER), _type(INK, 22)),
    "notice": ("Notice", _panel(WARNING, WARNING_PAPER), _SMALL),
    "note": ("Note", _spacing(60, 60), _QUIET),
    "figure": ("Caption", _spacing(60, 60), _QUIET),
    "item": ("Item", _spacing(140, 40) + '<w:ind w:left="560" w:hanging="560"/>', ""),
    "detail": ("Detail", '<w:ind w:left="560"/>', _SMALL),
    "quote": ("Quote", _border("left", RULE, 12, 6) + _spacing(60, 60) + '<w:ind w:left="700"/>', _SMALL),
    "option": ("Option", '<w:ind w:left="3400" w:hanging="3400"/>', _SMALL),
}


def _listed(number: int) -> str:
    return f'<w:numPr><w:numId w:val="{number}"/></w:numPr>'


def _list(number: int, kind: str, mark: str, indent: int) -> str:
    return (
        f'<w:abstractNum w:abstractNumId="{number}"><w:multiLevelType w:val="singleLevel"/><w:lvl w:ilvl="0">'
        f'<w:start w:val="1"/><w:numFmt w:val="{kind}"/><w:lvlText w:val="{mark}"/><w:lvlJc w:val="left"/>'
        f'<w:pPr><w:ind w:left="{indent}" w:hanging="{indent}"/></w:pPr></w:lvl></w:abstractNum>'
    )


_BULLETS, _ENTRIES, _STORIES = 1, 2, 3
# The contents of numbering.xml.
NUMBERING = (
    _list(_BULLETS, "bullet", "•", 300)
    + _list(_ENTRIES, "decimal", "%1.", 600)
    + _list(_STORIES, "decimal", "%1.", 720)
    + "".join(f'<w:num w:numId="{n}"><w:abstractNumId w:val="{n}"/></w:num>' for n in (_BULLETS, _ENTRIES, _STORIES))
)
_OUTLINED = '<w:outlineLvl w:val="0"/>'
_BODY = _type(INK, 22)
LINE_WIDTH, COLUMN_GAP = 9412, 400


def _entry(width: int, spacing: str = "", indent: int = 600) -> str:
    """Its page number stands at the right edge."""
    tab = f'<w:tabs><w:tab w:val="right" w:pos="{width}"/></w:tabs>'
    return f'<w:keepLines/>{_listed(_ENTRIES)}{tab}{spacing}<w:ind w:left="{indent}" w:hanging="{indent}"/>'


COPY_STYLES: dict[Style, tuple[str, str, str]] = {
    "headline": ("Title", "<w:keepNext/>" + _spacing(0, 240), "<w:b/>" + _type(INK, 32)),
    "date": ("Date", _spacing(0, 120), _type(COLOURS["quiet"], 21)),
    "contents": ("TOC Heading", "<w:keepNext/>" + _spacing(120, 60), "<w:b/>" + _QUIET),
    "entry": ("List Number", _entry(LINE_WIDTH), ""),
    "story": (
        "Heading 1",
        "<w:keepNext/>" + _listed(_STORIES) + _spacing(440, 140) + _OUTLINED,
        "<w:b/>" + _type(INK, 26),
    ),
    "body": ("Body Text", _spacing(0, 140), _BODY),
    "bullet": ("List Bullet", _listed(_BULLETS) + _spacing(0, 120), _BODY),
    "dated": ("Timeline", _spacing(0, 120) + '<w:ind w:left="400" w:hanging="400"/>', _BODY),
    "sources": ("Sources Heading", "<w:keepNext/>" + _border("top", RULE, 6, 6) + _spacing(320, 20), "<w:b/>" + _QUIET),
    "source": ("Source", '<w:ind w:left="200" w:hanging="200"/>', _QUIET),
}
# Among several stories a rule parts one from the next, and not a story from its sources.
DIGEST_STYLES: dict[Style, tuple[str, str, str]] = {
    **COPY_STYLES,
    "story": (
        "Heading 1",
        "<w:keepNext/>" + _listed(_STORIES) + _border("top", RULE, 6, 10) + _spacing(300, 120) + _OUTLINED,
        COPY_STYLES["story"][2],
    ),
    "sources": ("Sources Heading", "<w:keepNext/>", COPY_STYLES["sources"][2]),
}
# The contents are in two columns.
LONG_DIGEST_STYLES: dict[Style, tuple[str, str, str]] = {
    **DIGEST_STYLES,
    "entry": (
        "List Number",
        _entry((LINE_WIDTH - COLUMN_GAP) // 2, '<w:spacing w:line="200" w:lineRule="exact"/>', 420),
        _type(INK, 16),
    ),
}
# Set apart from a figure that ends a line of a headline.
PAGE_NUMBER = f'<w:b/><w:color w:val="{ACCENT[1:]}"/>'
# Japanese is set flush at both sides, and with more between its lines.
WIDE_BODY = '<w:spacing w:line="380" w:lineRule="atLeast"/><w:jc w:val="both"/>'
_LINES: dict[Mark, str] = {
    "strong": "<w:b/>{}",
    "cut": "<w:strike/>{}",
    "own_cut": "<w:dstrike/>{}",
    "added": '{}<w:u w:val="single"/>',
    "own": '{}<w:u w:val="double"/>',
}
MARKS: dict[Mark, str] = {
    mark: "" if mark == "plain" else _LINES.get(mark, "{}").format(f'<w:color w:val="{colour[1:]}"/>')
    for mark, colour in COLOURS.items()
}
# Without an East Asian language, Word takes kanji for Chinese, and breaks lines by no Japanese rule.
_DEFAULTS = (
    "<w:docDefaults><w:rPrDefault><w:rPr>"
    '<w:rFonts w:ascii="Calibri" w:hAnsi="Calibri" w:cs="Calibri" w:eastAsia="Yu Gothic"/>'
    f'{_type(INK, 21)}<w:lang w:val="en-US" w:eastAsia="ja-JP"/></w:rPr></w:rPrDefault>'
    '<w:pPrDefault><w:pPr><w:widowControl/><w:kinsoku/><w:spacing w:after="0" w:line="300" w:lineRule="atLeast"/>'
    "</w:pPr></w:pPrDefault></w:docDefaults>"
    '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>'
)


def style_id(style: Style) -> str:
    return (REPORT_STYLES | COPY_STYLES)[style][0].replace(" ", "")


def styles(table: dict[Style, tuple[str, str, str]]) -> str:
    """The contents of styles.xml."""
    return _DEFAULTS + "".join(
        f'<w:style w:type="paragraph" w:styleId="{name.replace(" ", "")}"><w:name w:val="{name}"/>'
        f'<w:basedOn w:val="Normal"/><w:qFormat/><w:pPr>{paragraph}</w:pPr><w:rPr>{letters}</w:rPr></w:style>'
        for name, paragraph, letters in (*table.values(), ("Footer", '<w:jc w:val="center"/>', _QUIET))
    )
