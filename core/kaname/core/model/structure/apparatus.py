"""What stands among the prose and is none: tables, captions, formulas, notes, references and licence text.

A paragraph that is taken for one of these is lost to the summary, so each needs a sure sign.
"""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import cast

from kaname.core.model.blocks import Kind
from kaname.core.model.structure.lines import Line
from kaname.core.model.structure.lists import MARK
from kaname.core.model.wrapping import NAME_LETTER, columns, unfinished

_LONGEST = 600
_LONGEST_COPYRIGHT = 300
_NUMBER = r"[A-Z]?[0-9０-９]{1,3}(?:[-.－][0-9０-９]{1,2})?[a-z]?"
_CAPTION = rf"""(?:Figure|FIGURE|Fig\.|FIG\.|Table|TABLE|Chart|Photo|Exhibit)\ ?(?:{_NUMBER}|[IVX]{{1,4}})
        (?:[:.]\s|\s[-–—|]\s|\s(?=[A-Z(].*[^.]$)|\.?$)
      | [(\[]?(?i:(?:file\ )?photo(?:graph)?|image|picture|pictured|caption|illustration|graphic)s?
        (?i:\ (?:credit|caption|source))?:
      | (?i:(?:image|media|video)\ (?:caption|source),)
      | (?:図表?|表|写真|グラフ)\ ?{_NUMBER}(?:[:：.．](?![0-9０-９])|\s(?![ぁ-ん])|$)
      | (?:写真|図|表|画像|地図)(?:説明|提供)?[=＝:：] | [【［<＜](?:図・)?(?:写真|図表?|表|画像)(?:説明)?\d*[】］>＞]
      | [（(]写真[^。]*[）)]$ | [^。＝]{{4,80}}＝[^。]{{0,20}}\d日[^。]{{0,80}}(?:撮影|提供)[）)]?$"""
# One sentence, and who took the picture.
_CREDITED = re.compile(
    r"""(?:(?![a-z]{3}\.\ (?!Photo)[A-Z]).){10,300}\.\s
        (?:\((?:\w+\ )?Photo(?:/|\ by\ )[^()]{2,60}\) | Photo(?:graph)?:\ [^.]{2,60})""",
    re.VERBOSE,
)
_NOTE = r"""※ | [（(【［]注\s?[0-9０-９]*[）)】］] | 注\s?[0-9０-９]*[）):：]
      | [*＊][0-9０-９]{1,2}\s | [†‡]
      | (?:出典|出所|資料)[:：] | [（(](?:出典|出所)[）):：]
      | Sources?:\s[^"“]*(?:[^."”]|[,(]\ ?(?:19|20)\d\d\)?\.)$ | (?:Foot)?[Nn]ote\ \d+[:.]\s"""
_YEAR = r"(?<![0-9])(?:1[89]|20)\d\d"
_REFERENCE = re.compile(
    rf"""[\[［](?:[0-9０-９]{{1,3}}|[A-Z][\w+]{{1,12}}\ ?\d{{2,4}}[a-z]?)[\]］]\s*(?=.*[,，:：“「]).*{_YEAR}
      | [A-Z][\w'’-]+,\ (?:[A-Z]\.[ -]?)+[^()]{{0,200}}\({_YEAR}[a-z]?\)[.:]""",
    re.VERBOSE,
)
_CITES = re.compile(
    rf"""[(（]{_YEAR}[a-z]?[)）]
      | [,.，．、]\s*(?:[A-Z][a-z]+\.?\ (?:\d\d?,\ )?)?{_YEAR}(?:[a-z]|年[\d月日]*)?(?:[,.，．;]|$)
      | \bpp?\.\ ?\d | \b(?i:doi|vol)[:.] | https?:// | ^[\[［]\d+[\]］]""",
    re.VERBOSE,
)
_COPYRIGHT = re.compile(
    r"""\W*(?:copyright\s*(?:[©ⓒ]|\(c\))|copyright,?\s+(?:19|20)\d\d|[©ⓒ]|\(c\)\s*(?:19|20)\d\d).*
      | (?:.{0,80}[.©ⓒ|]\s*|(?-i:(?:[A-Z\d]\S*\s){0,8}))all\ rights\ reserved\b(?:\W*|\..*)
      | [^。]{0,60}[©ⓒ]\s*(?:19|20)\d\d[^。]{0,60}
      | (?:[^。「]{0,80}。)?[^。「]{0,60}無断(?:での?)?(?:転載|複製|複写|転用|使用)[^。「]{0,30}
        (?:禁じます|禁ず|禁止|禁止します|お断りします)\W*(?:[^。]{0,60}著作権[^。]{0,60}。?)?
      | \W*禁無断転載\W*
      | (?:[当本この]{1,2}(?:サイト|ページ|記事|サービス)|掲載)[^。]{0,40}
        (?:著作権|権利)は[^。]{0,40}(?:帰属|属)します。?
        (?:また[^。]{0,120}。)?""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_SIGNS_OF_RIGHTS = re.compile(r"©|ⓒ|\([cC]\)|ight|IGHT|無断|属します")
_SENTENCE = re.compile(r"(?:\b[a-z]+,? ){5}|[ぁ-ん]。")
_OF_RIGHTS = re.compile(
    r"reserved|permission|permitted|reproduc|redistribut|licen[cs]|trademark|responsible|affiliat|author|転載|無断|著作|権利",
    re.IGNORECASE,
)
_LICENCE = re.compile(
    r"""(?:Open\ Access\W+)?(?:This|The)\ (?:is\ an\ open.access\ )?(?:work|article|paper|text|content|document|report)
        \ (?:is\ )?(?:licen[cs]ed|distributed|available|published|released|republished\ from\ .{1,40})
        \ under\ .*(?i:licen[cs]e)
      | Permission\ to\ (?:make\ digital|copy\ without) | Licen[cs]ed\ under\ (?:a|the)\ (?:Creative|Apache|MIT|CC)
      | (?:この|本)\s?(?:作品|記事|文書|論文|稿)は[^。]{0,40}(?:クリエイティブ・?コモンズ|CC.BY)""",
    re.VERBOSE,
)
_BY_ITS_OPENING = re.compile(
    f"(?P<caption>{_CAPTION})|(?P<note>{_NOTE})|(?P<reference>{_REFERENCE.pattern})", re.VERBOSE
)
_OPERATOR = re.compile("[=＝≈≡≤≥≦≧∑∏∫]")
_WORDS = re.compile(rf"[A-Za-z]{{4,}}|[ぁ-ん]|{NAME_LETTER}{{2,}}")
_OPERAND = re.compile(r"[+*/^()×÷−∑∏∫√∩∪∈α-ω²³]|\b[a-z]\b")
_GAP = re.compile(r"\t+| {3,}|\u3000{2,}| \| ")
_SECTIONS: dict[Kind, re.Pattern[str]] = {
    "reference": re.compile(
        r"[\W\d]*(?:references?(?: and notes)?|bibliography|(?:works|literature) cited|further reading|sources"
        r"|(?:参\s*考|引\s*用|参\s*照)?\s*文\s*献|参考資料|出典|情報源)\W*",
        re.IGNORECASE,
    ),
    "note": re.compile(r"\W*(?:(?:foot|end)notes|脚注|注釈)\W*", re.IGNORECASE),
}
APPENDIX = re.compile(r"(?i:appendix|annex|acknowledg)|付録|謝辞")


def is_copyright(line: str) -> bool:
    """A picture's credit may stand at the head of a paragraph, which is no copyright line for that."""
    if len(line) > _LONGEST_COPYRIGHT or not _SIGNS_OF_RIGHTS.search(line) or not _COPYRIGHT.fullmatch(line.strip()):
        return False
    return not _SENTENCE.search(line) or bool(_OF_RIGHTS.search(line))


def holds_a_sentence(cells: Sequence[str]) -> bool:
    """Tables also lay out minutes, and questions with their answers."""
    return any(columns(cell) > 24 and not unfinished(cell) for cell in cells)


def _is_formula(text: str) -> bool:
    return (
        bool(_OPERATOR.search(text) and _OPERAND.search(text))
        and len(_WORDS.findall(text)) <= 1 + 2 * (unfinished(text))
        and "://" not in text
    )


def _kind(text: str) -> Kind | None:
    if _LICENCE.match(text) or is_copyright(text):
        return "licence"
    if len(text) > _LONGEST:
        return None
    if found := _BY_ITS_OPENING.match(text):
        return cast(Kind, found.lastgroup)
    if "Photo" in text and _CREDITED.fullmatch(text):
        return "caption"
    return "formula" if len(text) < 200 and _is_formula(text) else None


def _cells(line: Line) -> int:
    text = line.text
    if line.kind or len(text) > _LONGEST or not ("\t" in text or "   " in text or "\u3000" in text or "|" in text):
        return 0
    mark = MARK.match(line.text)
    cells = _GAP.split(line.text[mark.end() if mark else 0 :])
    return 0 if len(cells) < 2 or holds_a_sentence(cells) else len(cells)


def mark(lines: list[Line]) -> None:
    for line in lines:
        # Word processors number references as lists, and papers set captions in bold.
        is_open_to_doubt = line.kind in (None, "crosshead") or (line.kind == "item" and _REFERENCE.match(line.text))
        if is_open_to_doubt and (kind := _kind(line.text)):
            line.kind, line.level = kind, 1
    cells = [0, *map(_cells, lines), 0]
    for line, above, own, below in zip(lines, cells, cells[1:], cells[2:], strict=False):
        if own and (above or below):
            line.kind = "table"
    # Among prose, "Note:" may bring the main point.
    for before, line in pairwise(lines):
        if not line.kind and before.kind in ("table", "caption", "note") and line.text.startswith(("Note:", "Notes:")):
            line.kind = "note"


def mark_sections(lines: list[Line]) -> None:
    """What follows a crosshead such as "References". Under "Sources", a report may go on in prose."""
    for number, line in enumerate(lines):
        if not number or len(line.text) > 30 or line.kind in _SECTIONS:
            continue
        for kind, name in _SECTIONS.items():
            if not name.fullmatch(line.text):
                continue
            below = map(lines.__getitem__, range(number + 1, len(lines)))
            section = list(takewhile(lambda each: not _opens_a_section(each), below))
            citing = [place for place, each in enumerate(section, 1) if _CITES.search(each.text)]
            if kind == "reference":
                # An entry may be broken over lines, and the one that cites ends it.
                end = citing[-1] if citing and 3 * len(citing) >= citing[-1] else 0
                # The rest of a numbered list are entries too, with a year or without.
                while 0 < end < len(section) and section[end - 1].kind == section[end].kind == "item":
                    end += 1
                section = section[:end]
            for each in [line, *section] if section else ():
                each.kind, each.level = each.kind if each.kind == "licence" else kind, 1


def _opens_a_section(line: Line) -> bool:
    is_sure = line.is_known or (len(line.text) < 60 and bool(APPENDIX.match(line.text)))
    is_named = len(line.text) <= 30 and any(name.fullmatch(line.text) for name in _SECTIONS.values())
    return is_named or (line.kind == "crosshead" and is_sure)
