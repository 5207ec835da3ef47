"""Lines that travel with an article and are no part of it. Each pattern takes a whole short line, never a part."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from kaname.core.model.structure.apparatus import is_copyright
from kaname.core.model.wrapping import columns
from kaname.core.readers.paragraphs import Paragraph
from kaname.core.readers.source import Source

_LONGEST_TRIMMING = 300
_WIDEST_LABEL = 25
_PAGE_FURNITURE = re.compile(
    r"""\W*(?:advertisement|sponsored|(?:read|see)\ more|continue\ reading|share(?:\ this(?:\ \w+)?)?|comments
             |related(?:\ (?:articles|stories))?|広告|PR|スポンサーリンク|続きを(?:読む|[み見]る)|もっと見る|関連記事
             |関連ニュース|シェアする|ツイート)\W*
      | The\ post\ .*\ (?:appeared\ first|first\ appeared)\ on\ .* | https?://\S+""",
    re.IGNORECASE | re.VERBOSE,
)
_NOTE_TO_EDITORS = re.compile(
    r"""[(\[]?(?:(?:eds?|editors?|editor['’]?s['’]?\ notes?|notes?\ to\ (?:editors|eds)|attn\.?\ editors
                  |attention\ editors)\s*(?::|\ -|--|[—–])|(?-i:ATTENTION\ -|EMBARGO(?:ED)?\b)).*
      | [【（(◎＜]?(?:編注|編集注|編集者へ|編集部へ|加盟社へ)[】）)＞：:].*""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_NOTES_HEADING = re.compile(r"notes? (?:to|for) editors:?", re.IGNORECASE)
_SLUG = re.compile(
    r"\^?(?:BC|AP|AM|PM)-\S+-.{0,60}|[A-Z]{2,}(?:-[A-Z\d]+)+/[A-Z\d -]*(?:\([^)]*\))?|(?i:slug)\s*:.*"
    r"|\((?:Adds|Updates|Recasts|Corrects|Repeats|Refiles|Rewrites)\b[^()]*\)"
)
_SIGN_OFF = re.compile(
    r"""\W*(?:(?i:ends?(?:\ all|it)?|more(?:\ to\ (?:come|follow))?|mfl?|nnnn)|了|終|終わり|おわり|以上|続く?)\W*
      | [-–—]\ ?30\ ?[-–—] | \#[#\ ]{2,} | _{3,}
      | \(?(?:Additional\ reporting|Reporting|Writing|Editing|Compiled)[\ a-z]{0,30}\ by\ [A-Z].*[\w)] | \(\(.*\)\)
      | [^"“]*\ contributed\ to\ this\ (?:report|story|article)\.
      | [a-z]{2,4}(?:[-/][a-z]{2,4})+ | (?:AAP|AFP|AP|PA|REUTERS)(?:\ [A-Z]{2,4})?(?:\ [a-z]{2,4}(?:/[a-z]{2,4})*)?
      | ==\s?Kyodo""",
    re.VERBOSE | re.DOTALL,
)
_CLOSING_MARK = re.compile(r"(?<=[。」.”\"])\s*(?:[（(【](?:了|終|END|ENDS|Ends)[）)】]|ENDS)\s*$")


def _is(pattern: re.Pattern[str], text: str) -> bool:
    return len(text) <= _LONGEST_TRIMMING and bool(pattern.fullmatch(text.strip()))


def _without(is_trimming: Callable[[str], bool], paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """From the end of each paragraph, since one may be a whole article with line breaks."""
    kept = []
    for paragraph in paragraphs:
        lines = paragraph.text.split("\n")
        while lines and (not lines[-1].strip() or is_trimming(lines[-1])):
            lines.pop()
        if lines:
            kept.append(paragraph._replace(text="\n".join(lines)))
    return kept


def without_page_trimmings(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    return _without(lambda line: is_copyright(line) or _is(_PAGE_FURNITURE, line), paragraphs)


def report_captions(captions: Iterable[str], source: Source) -> None:
    """One of more than a few words may hold a fact that the text lacks. The file's first is quoted."""
    telling = next((each for each in captions if columns(each) > _WIDEST_LABEL), None)
    if telling and all(notice.code != "captions_left_out" for notice in source.notices):
        source.note("captions_left_out", opening=" ".join(telling.split())[:40])


def is_note_to_editors(paragraph: Paragraph) -> bool:
    return len(paragraph.text) <= 2 * _LONGEST_TRIMMING and bool(_NOTE_TO_EDITORS.fullmatch(paragraph.text.strip()))


def without_wire_trimmings(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    end = next((n for n, each in enumerate(paragraphs) if n and _is(_NOTES_HEADING, each.text)), None)
    kept = [each for each in _without(is_copyright, paragraphs[:end]) if not is_note_to_editors(each)]
    while kept:
        first, _, rest = kept[0].text.strip("\n").partition("\n")
        if not _is(_SLUG, first):
            break
        kept[:1] = [kept[0]._replace(text=rest)] if rest else []
    while kept and _is(_SIGN_OFF, kept[-1].text):
        kept.pop()
    kept[-1:] = [
        each._replace(text=_CLOSING_MARK.sub("", each.text)) for each in _without(partial(_is, _SIGN_OFF), kept[-1:])
    ]
    return kept
