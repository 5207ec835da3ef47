"""Aozora Bunko's notation: ruby in 《》 and the typist's notes in ［＃］. Ordinary prose uses those brackets too."""

import re
import unicodedata

from kaname.core.base.messages import Notice
from kaname.core.model.document import Document

_KANJI = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff々〆〇ヶ〓"
_KANA = "ぁ-ゖァ-ヺーゝゞヽヾ・ 　／″＼"
_NOTE = re.compile(r"※?［＃((?:[^［］\n]|［[^［］\n]*］)*+)］")
_NOTE_WORDS = re.compile(
    r"字下げ|字上げ|字詰め|改ページ|改丁|改段|改見開き|見出し|傍点|傍線|太字|斜体|地付き|底本|ママ|水準|ルビ|注記|終わり"
    r"|縦中横|割り注|左右中央|横組み|な文字|小書き|）入る|U\+[0-9A-F]{4}|\d-\d+-\d+|「.+」[はにの]"
)
_LEGEND = re.compile(r"^-{10,}\n+[【《]テキスト中に現れる記号について[】》]\n.*?^-{10,}$", re.MULTILINE | re.DOTALL)
_COLOPHON = re.compile(r"\n底本：(?:.*\n){0,60}.*\Z")
_MARKED_RUBY = re.compile(rf"｜([^｜《》\n]{{1,50}})《[{_KANA}]+》")
_ANY_MARKED_RUBY = re.compile(r"｜([^｜《》\n]{1,50})《[^《》\n]+》")
_BARE_RUBY = re.compile(rf"(?<=[{_KANJI}A-Za-zＡ-Ｚａ-ｚ0-9０-９])《[{_KANA}]+》")
_ANY_RUBY = re.compile(r"(?<=\S)《[^《》\n]+》")
_LIKELY_RUBY = re.compile(rf"(?<![{_KANJI}])([{_KANJI}]++)《([ぁ-ゖー]+)》")
_KIND_OF_WORK = re.compile(
    r"(?:小説|映画|作品|代表作|新作|遺作|名作|新曲|歌曲|楽曲|著書?|[詩歌句画]集|絵本|絵画|雑誌|番組|題名)$"
)
_EMPHASIS = re.compile(r"《《([^《》\n]+)》》")
_JIS_PLACE = re.compile(r"(?<!\d)([12])-(\d\d?)-(\d\d?)(?!\d)")
_CODE_POINT = re.compile(r"U\+([0-9A-F]{4,5})")
_ACCENTED_WORDS = re.compile(r"〔([ -~]*[A-Za-z][`'^~:][ -~]*)〕")
_ACCENT = re.compile(r"[AEIOUaeiou][`'^~:]|[Nn]~|[Cc],(?=[a-z])")
_ACCENTS = str.maketrans("`'^~:,", "\u0300\u0301\u0302\u0303\u0308\u0327")


def _stands_for(note: re.Match[str]) -> str:
    """Nothing, unless the note describes a character that Shift_JIS lacks."""
    if not note[0].startswith("※"):
        return ""
    if point := _CODE_POINT.search(note[1]):
        return chr(int(point[1], 16))
    if place := _JIS_PLACE.search(note[1]):
        plane, row, cell = map(int, place.groups())
        if max(row, cell) <= 94:
            code = b"\x8f" * (plane - 1) + bytes([0xA0 + row, 0xA0 + cell])
            return code.decode("euc_jis_2004", "ignore") or "〓"
    return "〓"


def _accented(words: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", _ACCENT.sub(lambda letter: letter[0].translate(_ACCENTS), words[1]))


def _is_reading(base: str, reading: str) -> bool:
    """As against a title: 小説《こころ》, 夏目漱石《こころ》."""
    return len(base) <= len(reading) <= 5 * len(base) and not _KIND_OF_WORK.search(base)


def without_marks(text: str) -> tuple[str, str | None]:
    """The text, and the title if it has an Aozora file's header. Text that shows no sure mark is left alone."""
    if "《" not in text and "［＃" not in text:
        return text, None
    text, legends = _LEGEND.subn("", text, count=1)
    is_aozora = legends or any(_NOTE_WORDS.search(note) for note in _NOTE.findall(text))
    has_ruby = _MARKED_RUBY.search(text) or any(_is_reading(*pair) for pair in _LIKELY_RUBY.findall(text))
    if not is_aozora and not has_ruby:
        return text, None
    text = _EMPHASIS.sub(r"\1", text)
    # Ruby goes before the notes do, since a note may stand for a literal 《 or ｜.
    if is_aozora:
        text = _ANY_MARKED_RUBY.sub(r"\1", _COLOPHON.sub("", text.rstrip()))
        text = _ANY_RUBY.sub("", text) if legends else re.sub(rf"(?<=］)《[{_KANA}]+》", "", text)
    text = _BARE_RUBY.sub(_ruby_or_title, _MARKED_RUBY.sub(r"\1", text))
    if is_aozora:
        text = _ACCENTED_WORDS.sub(_accented, _NOTE.sub(_stands_for, text))
    return text, text.lstrip().partition("\n")[0] if legends else None


def with_ruby_notice(document: Document, written: str) -> Document:
    """Where kana was removed although nothing else in the written text showed that it has ruby."""
    if "《" not in written or "［＃" in written or _LEGEND.search(written) or _MARKED_RUBY.search(written):
        return document
    examples = [f"{base}《{kana}》" for base, kana in _LIKELY_RUBY.findall(written) if _is_reading(base, kana)]
    notices = [Notice.of("ruby_left_out", name=document.name, example=example) for example in examples[:1]]
    return document.amended(notices=(*document.notices, *notices))


def _ruby_or_title(found: re.Match[str]) -> str:
    return found[0] if _KIND_OF_WORK.search(found.string, max(0, found.start() - 3), found.start()) else ""
