"""Who says what in a transcript, minutes or an interview."""

import re
from collections import Counter

from kaname.core.model.edits import Span
from kaname.core.model.structure.lines import Line
from kaname.core.model.wrapping import FULL_NAME, NAME_LETTER, SPEAKER, SPEAKER_WITH_A_ROLE

_NAME = rf"{NAME_LETTER}(?:[^\W\d\x00-\xff]|・){{0,15}}(?:（[^（）]{{1,15}}）{NAME_LETTER}{{0,8}})?"
# A hearing's record: a title, then the name in capitals and a full stop.
_IN_CAPITALS = re.compile(
    r"(?P<name>[A-Z][a-z]+\.?(?: [A-Z][a-z]+)? (?:Ma?c|De|La)?[A-Z'’-]{2,}(?: [A-Z'’-]{2,}){0,2}"
    r"(?: of(?: [A-Z][a-z]+){1,2})?)\. +(?=[A-Z\"“\[])"
)
_TIME = r"[\[(]?\d\d?(?::\d\d){1,2}(?:\ ?[APap][Mm])?[\])]?\s+"
_TIMED = re.compile(_TIME + SPEAKER.pattern, re.VERBOSE)
# These two are common in prose and in crossheads, so they count only in what is plainly an exchange.
_WITH_A_ROLE = re.compile(f"(?:{_TIME})?{SPEAKER_WITH_A_ROLE.pattern}")
_BARE = re.compile(rf"(?P<name>{FULL_NAME})(?<!\.)$")
# Most lines have no mark that a label could have, and this says so quickly.
_MAY_BE_LABELLED = re.compile(r"[○◯〇（(【［―─—－]|[QAＱＡ問答][\d.．)）]|[^:：\t\u3000]{1,100}+[:：\t\u3000]")
# These need no second sign.
_PLAIN = (
    SPEAKER,
    _IN_CAPITALS,
    re.compile(rf"[○◯〇](?P<name>(?:\d{{1,3}}(?=番))?{_NAME})[ \u3000]+(?=\S)"),
    re.compile(r"(?P<name>[QAＱＡ問答][0-9０-９]{0,2})(?:[.．)）]|[\t\u3000])\s*(?=\S)"),
)
# A dateline, an entry or a name with its quotation looks the same, so one of these names must come again.
_DOUBTFUL = (
    _TIMED,
    re.compile(rf"[（(【［](?P<name>{_NAME})[）)】］]\s*"),
    re.compile(r"(?P<name>[―─—－]{2})\s*(?=[^\s―─—－])"),
    re.compile(rf"(?P<name>(?:{NAME_LETTER}|・){{1,10}})(?:[\u3000\t]+(?=\S)|(?=「[^「」]*」$))"),
    re.compile(r"(?P<name>[A-Z][\w.'’-]*(?: [A-Z][\w.'’-]*){0,3})(?:\t+(?=\S)| +\(?\d\d?(?::\d\d){1,2}\)?$)"),
)
_FIELD = re.compile(
    r"(?i:notes?|updated?|correction|warning|contacts?|date|time|venue|place|location|subject|title|headline|from|to"
    r"|e-?mail|tel|phone|website|related|see also|read more|background|summary|abstract|keywords|methods?|results?"
    r"|conclusions?|objectives?|example|step \d+|(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
    r"|日時|日付|場所|会場|期間|内容|概要|目的|対象|料金|備考|件名|見出し|訂正|追記|参考|例|電話|住所|主催|問い?合わ?せ先?"
    r"|[一二三四五六七八九十]+|[ア-ン]"
)


# Subtitles mark a new speaker so.
_UNNAMED = re.compile(r"(?P<name>>>) ")
# A file that says who speaks may give any name.
_ANY = re.compile(r"(?P<name>[^:：]{1,60})(?:: |：)")


def label_of(text: str, is_known: bool = False) -> re.Match[str] | None:
    if is_known:
        return _UNNAMED.match(text) or label_of(text) or _ANY.match(text)
    has_a_sign = _MAY_BE_LABELLED.match(text) or text[-1] in "」)0123456789" or _IN_CAPITALS.match(text)
    for pattern in (*_PLAIN, *_DOUBTFUL, _WITH_A_ROLE) if has_a_sign else (_BARE,):
        if found := pattern.match(text):
            return None if _FIELD.fullmatch(found["name"]) else found
    return None


def _speaks(lines: list[Line], number: int, label: re.Match[str]) -> bool:
    """A sentence follows the name, on its line or on the next."""
    if label.end() < len(label.string):
        if label.string[label.end()].islower():
            return False
        return not lines[number].is_open or "。" in label.string or ". " in label.string[label.end() :]
    return number + 1 < len(lines) and not lines[number + 1].is_open and lines[number + 1].text[0].isalpha()


def _is_an_interview(lines: list[Line], labels: dict[int, re.Match[str]]) -> bool:
    """Whether names have lines to themselves, one comes again, and one asks something."""
    bare = {n: found["name"] for n, found in labels.items() if found.re is _BARE and _speaks(lines, n, found)}
    return len(bare) > len(set(bare.values())) > 1 and any(lines[number + 1].text.endswith("?") for number in bare)


def mark(lines: list[Line]) -> None:
    labels = {
        n: found
        for n, line in enumerate(lines)
        if line.kind in (None, "turn") and (found := label_of(line.text, line.is_known))
    }
    if not _is_an_interview(lines, labels):
        labels = {number: found for number, found in labels.items() if found.re is not _BARE or lines[number].is_known}
    if not labels:
        return
    spoken = [found for number, found in labels.items() if _speaks(lines, number, found)]
    names = Counter(found["name"] for found in spoken)
    forms = Counter(found.re for found in spoken)
    recurs = any(times > 1 for times in names.values())
    voices = Counter(form for form, _ in {(found.re, found["name"]) for found in spoken})
    asks = any(not name[0].isalpha() or name[0] in "QＱ問" for name in names)
    is_much = 6 * len(spoken) >= len(lines)
    for number, found in labels.items():
        line, name = lines[number], found["name"]
        if found.re in _PLAIN and found.end() < len(line.text):
            is_turn = forms[found.re] > 1 or (recurs and forms[found.re] > 0)
        elif found.re in (_WITH_A_ROLE, _TIMED) and len(spoken) > 1 and is_much:
            is_turn = names[name] > 0
        else:
            is_answered = voices[found.re] > 1 or (asks and len(names) > 1) or not name[0].isalpha()
            is_turn = recurs and is_much and is_answered and names[name] > 0
        if is_turn or line.is_known:
            line.kind, line.head = "turn", Span(line.start + found.start("name"), line.start + found.end("name"))


def carry_on(lines: list[Line]) -> None:
    """A paragraph with no label is the last speaker's. After the last turn of a quoted exchange, the writer goes on."""
    turns = [number for number, line in enumerate(lines) if line.kind == "turn" and line.head]
    if not turns:
        return
    narration = sum(len(line.text) for line in lines[: turns[0]] if not line.kind and not line.is_open)
    last = label_of(lines[turns[-1]].text)
    ends_on_a_label = lines[turns[-1]].text.endswith((":", "：")) or (last and last.end() == len(last.string))
    is_transcript = not narration or len(turns) >= 6 or ends_on_a_label
    names = [found["name"] for number in turns if (found := label_of(lines[number].text))]
    # Entries such as a name with a description do not run on.
    if narration and len(set(names)) == len(names) and not any(lines[number].is_known for number in turns):
        return
    speaker = None
    for line in lines[: None if is_transcript else turns[-1] + 1]:
        if line.kind == "turn" and line.head:
            # An unnamed interviewer's question is one paragraph, and the answer has no label.
            speaker = line.head if line.text[line.head.start - line.start].isalnum() else None
        elif line.kind == "crosshead":
            speaker = None
        elif speaker and line.kind in (None, "turn"):
            line.kind, line.head = "turn", speaker
