"""What mail programs add to a text: soft line ends, quotation marks, forwarding headers and signatures."""

import re
from typing import NamedTuple

_QUOTE = re.compile(r"(?:> ?)*")
_FORWARDED = re.compile(
    r"[-_ ]*(?:(?:begin )?forwarded message|original message"
    r"|(?:転送された|転送|元の|オリジナル ?)メッセージ)?[-_ :：]*",
    re.IGNORECASE,
)
_FIELD = re.compile(
    r"\*?(from|to|cc|date|sent|subject|reply-to|差出人|送信者|宛先|日付|日時|送信日時|件名)\s*[:：]\*?\s*(.*)",
    re.IGNORECASE,
)
_SENDER = ("from", "差出人", "送信者")
_ATTRIBUTION = re.compile(r"On .{6,120} wrote:|\d{4}[年/-].{6,100}(?:>|のメール|書きました)[:：]")
_SIGNATURE = re.compile(r"\n--\n(?!.*\n--\n)(.{0,600})\Z", re.DOTALL)
_SENTENCE = re.compile(r"[ぁ-ん]。|(?:\b[a-z]+,? ){3}\w+\.")


class Story(NamedTuple):
    text: str
    # These are the forwarded message's, where there is one.
    subject: str | None = None
    date: str | None = None
    sender: str | None = None


def unflowed(text: str, deletes_space: bool) -> str:
    """RFC 3676: a line that ends in a space goes on in the next, at the same depth of quotation."""
    pieces: list[str] = []
    open_depth = None
    for line in text.splitlines():
        depth = len(line) - len(line.lstrip(">"))
        content = line[depth:].removeprefix(" ")
        if depth != open_depth or content == "-- ":
            pieces.append("\n")
        is_flowed = content.endswith(" ") and content != "-- "
        pieces.append(content[:-1] if is_flowed and deletes_space else content)
        open_depth = depth if is_flowed else None
    return "".join(pieces)


def _header_at(lines: list[str], start: int) -> tuple[dict[str, str], int]:
    """The fields of a quoted message's header that starts at this line, and the line after it."""
    fields: dict[str, str] = {}
    name, end = "", start
    for number in range(start, min(len(lines), start + 30)):
        line = lines[number]
        if found := _FIELD.fullmatch(line.strip()):
            name, end = found[1].lower(), number + 1
            fields[name] = found[2]
        elif number == end and name and line and (line[0] in " \t<" or "@" in line):
            fields[name] += " " + line.strip()
            end = number + 1
        elif line or not name:
            break
    has_sender = fields.keys() & _SENDER
    return (fields, end) if has_sender and len(fields) >= 3 else ({}, start)


def _without_signature(text: str) -> str:
    """Writers also type two hyphens between sections, so what holds a sentence stays."""
    found = _SIGNATURE.search(text)
    return text[: found.start()] if found and not _SENTENCE.search(found[1]) else text


def story_in(text: str) -> Story:
    lines = [_QUOTE.sub("", line, count=1) for line in text.split("\n")]
    sections: list[list[str]] = [[]]
    header: dict[str, str] = {}
    number = 0
    while number < len(lines):
        fields, end = _header_at(lines, number)
        if fields:
            while sections[-1] and _FORWARDED.fullmatch(sections[-1][-1]):
                sections[-1].pop()
            sections.append([])
            header, number = fields, end
        else:
            sections[-1].append("" if _ATTRIBUTION.fullmatch(lines[number]) else lines[number])
            number += 1
    texts = [_without_signature("\n".join(section).rstrip()) for section in sections]
    whole = "\n\n".join(texts)
    # Below a longer text, the quoted message is only what that one answers.
    if not header or len(texts[-1]) < len(texts[0]):
        return Story(whole)
    date = next((header[name] for name in ("date", "sent", "日付", "日時", "送信日時") if name in header), None)
    sender = next(header[name] for name in _SENDER if name in header)
    return Story(whole, header.get("subject") or header.get("件名"), date, sender)
