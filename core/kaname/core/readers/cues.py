"""Subtitles and timed transcripts: the cues are joined into sentences, and a change of speaker starts a paragraph."""

import html
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from kaname.core.model.cleaning import clean_lines
from kaname.core.model.document import Document
from kaname.core.model.wrapping import SPEAKER, SPEAKER_WITH_A_ROLE, UNSPACED, joint, unfinished
from kaname.core.readers.heading import article_of
from kaname.core.readers.paragraphs import Kind, Paragraph
from kaname.core.readers.source import Source, decode_prose

_TIME = r"(?:(\d{1,2}):)?(\d{1,2}):(\d{1,2})(?:[.,](\d{1,3}))?"
_TIMING = re.compile(rf"^[ \t]*{_TIME}[ \t]*(?:-->|,(?=\d+:))[ \t]*{_TIME}\b.*$", re.MULTILINE)
# A recording's clock starts at nought, which a log's or a timetable's does not.
_SPAN = rf"{_TIME}(?: ?(?:-->|[-–~]) ?{_TIME})?"
_STAMP = re.compile(rf"^(?:[\[(]{_SPAN}[\])][ \t]*|{_SPAN}[ \t]*$|(?=0?0:\d\d:\d\d[ \t]){_SPAN}[ \t]+)", re.MULTILINE)
# Meeting tools head each turn with a name and a time.
_TIMED_NAME = re.compile(
    r"^(\w[^\n:：]{0,40}?)[ \t\u3000]+[\[(]?(\d\d?(?::\d\d){1,2})[\])]?:?\n+(?=\w)(?!.*\d:\d\d[\])]?$)", re.MULTILINE
)
_WORDS_AFTER_TIMING = re.compile(rf"^([ \t]*{_TIME} *--> *{_TIME})[ \t]+(?!\w+:\S)(?=\S)", re.MULTILINE)
_FROM_NOUGHT = re.compile(r"\W?0?0:(?:0\d:)?\d\d(?!\d|:)")
_NAME = re.compile(rf"(?:\A|(?<=\n\n)).+\n(?={_TIMING.pattern})", re.MULTILINE)
_NAME_OR_NUMBER = re.compile(rf"{_NAME.pattern}|^\d+\n(?={_TIMING.pattern})", re.MULTILINE)
_NO_CUE = re.compile(r"(?:\A|(?<=\n\n))(?:WEBVTT|NOTE|STYLE|REGION)\b.*(?:\n(?!.*-->).+)*")
_VOICE = re.compile(r"<v(?:\.[\w.-]+)?\s+([^<>]+)>")
_MARKUP = re.compile(r"<rt>.*?(?:</rt>|(?=</ruby>))|</?(?:[vcibu]|font|lang|ruby)\b[^<>]*>|<[\d:.]+>|\{\\[^{}]*\}")
_SOUND = re.compile(r"\[[^\[\]]{1,30}\]|[♪♫♬～〜\s]+|（(?:拍手|笑い?|音楽)）")
_OTHER_VOICE = re.compile(r">>+\s*|-\s*(?=[A-Z]|[^\x00-\x7f])|≫")
_NAME_IN_BRACKETS = re.compile(r"（(?P<name>[^（）。、]{1,12})）(?=\S)")
_POLITE_END = re.compile("(?:です|ます|ました|でした|ません|ください|ましょう|でしょう)[かねよ]?$")
_PAUSE = 2000


class _Cue(NamedTuple):
    text: str
    # Since the cue before, in milliseconds.
    silence: int = 0


def is_timed(text: str) -> bool:
    if "-->" in text or text.startswith("0:"):
        first = _TIMING.search(text)
        if first and (text.startswith("WEBVTT") or _TIMING.search(text, first.end())):
            return True
    text = _with_times_first(text)
    first = _STAMP.search(text, 0, 1000)
    return bool(first and _FROM_NOUGHT.match(first[0])) and len(_STAMP.findall(text)) > 1


def _with_times_first(text: str) -> str:
    first = _TIMED_NAME.search(text, 0, 1000)
    if not first or not _FROM_NOUGHT.match(first[2]) or _TIMING.search(text) or _STAMP.match(first[0]):
        return text
    return _TIMED_NAME.sub(r"[\2] <v \1>", text)


def _plain_timing(found: re.Match[str]) -> str:
    times = (found.groups("0")[start : start + 4] for start in (0, 4))
    return "\n0\n" + " --> ".join(
        f"{int(h):02}:{int(m):02}:{int(s):02},{part.ljust(3, '0')}" for h, m, s, part in times
    )


def _cues(text: str) -> tuple[str, list[_Cue]]:
    """What stands above the first cue, and the cues."""
    text = _WORDS_AFTER_TIMING.sub(r"\1\n", text)
    first = _TIMING.search(text)
    if not first:
        above, *texts = _STAMP.sub("\0", text).split("\0")
        return above, [_Cue(each) for each in texts]
    # Only a timed text waits for it.
    import pysubs2

    text = _NO_CUE.sub("", text)
    # The library takes a cue's name for words of the cue before, and drops any figure that ends a cue.
    names = _NAME_OR_NUMBER if re.search(r"(?:\A|\n)\d+\n\Z", text[: text.index(first[0])]) else _NAME
    text = _TIMING.sub(_plain_timing, names.sub(_unless_spoken, text)).removeprefix("\n") + "\n\n0"
    events = pysubs2.SSAFile.from_string(text, format_="srt", keep_html_tags=True)
    ends = [events[0].start, *(event.end for event in events)]
    cues = [_Cue(event.text.replace("\\N", "\n"), event.start - end) for event, end in zip(events, ends, strict=False)]
    return text[: text.index(" --> ") - len("0\n00:00:00,000")], cues


def _unless_spoken(line: re.Match[str]) -> str:
    return line[0] if _TIMING.match(line[0]) else ""


def _lines(cues: list[_Cue]) -> Iterator[tuple[str | None, _Cue]]:
    """Each line with its speaker: "" for a new one who is not named, None where no change is marked."""
    last = ""
    for cue in cues:
        text = html.unescape(_MARKUP.sub("", _VOICE.sub(lambda voice: f"\n\0{voice[1]}\0", cue.text)))
        lines = [line.strip() for line in text.split("\n") if line.strip()]
        # Rolling captions show each line twice.
        for number, line in enumerate(lines[bool(lines) and lines[0] == last and len(last) > 12 :]):
            speaker = None
            if line.startswith("\0"):
                _, speaker, line = line.split("\0", 2)
            elif other := _OTHER_VOICE.match(line):
                speaker, line = "", line[other.end() :]
            if not speaker and (
                named := SPEAKER.match(line) or SPEAKER_WITH_A_ROLE.match(line) or _NAME_IN_BRACKETS.match(line)
            ):
                speaker, line = named["name"], line[named.end() :]
            if not _SOUND.fullmatch(line):
                yield speaker, _Cue(line.strip(), 0 if number else cue.silence)
        last = lines[-1] if lines else last


def _paragraphs(cues: list[_Cue]) -> list[Paragraph]:
    lines = list(_lines(cues))
    # Japanese subtitles often have no punctuation, and a cue is then all that shows where a sentence ends.
    has_stops = any(not unfinished(cue.text) for _, cue in lines if cue.text)
    turns: list[tuple[str, list[str]]] = []
    for speaker, cue in lines:
        name, pieces = turns[-1] if turns else ("", [])
        is_new = speaker is not None and (speaker != name or not speaker)
        is_over = bool(pieces) and (not unfinished(pieces[-1]) or not has_stops) and cue.silence >= _PAUSE
        is_over = is_over or (bool(pieces) and not has_stops and bool(_POLITE_END.search(pieces[-1])))
        if is_new or is_over or not turns:
            turns.append((name if speaker is None else speaker, pieces := []))
        if cue.text:
            pieces += [joint(pieces[-1], cue.text), cue.text] if pieces else [cue.text]
    has_names = any(name for name, _ in turns)
    return [
        Paragraph(_label(name, words) + words, Kind.TURN) if name or has_names else Paragraph(words)
        for name, pieces in turns
        if (words := "".join(pieces))
    ]


def _label(name: str, words: str) -> str:
    """Words with no name must not pass for the last speaker's."""
    return ">> " if not name else f"{name}：" if UNSPACED.match(name[-1]) else f"{name}: "


def transcript(text: str, source: str | os.PathLike[str] | None) -> Document:
    above, cues = _cues(_with_times_first("\n".join(clean_lines(text)).strip()))
    heading = [Paragraph(line) for line in above.split("\n") if line.strip()]
    return article_of(heading + _paragraphs(cues), source, may_open_with_headline=bool(heading))


def read(source: Source) -> list[Document]:
    return [transcript(decode_prose(source), source.path)]
