"""Outlook's .msg: a compound file with a stream for each of a message's properties, made here into ordinary mail."""

import datetime
import email.policy
import struct
from email.message import EmailMessage
from email.parser import Parser
from email.utils import format_datetime

import olefile

from kaname.core.base.decoding import decode
from kaname.core.model.document import Document
from kaname.core.readers.mail import articles_in_mail
from kaname.core.readers.source import Source

_CLASS, _SUBJECT, _SENT, _HEADERS, _SENDER, _ADDRESS, _RECEIVED = 0x1A, 0x37, 0x39, 0x7D, 0xC1A, 0xC1F, 0xE06
_TEXT, _RICH_TEXT, _HTML = 0x1000, 0x1009, 0x1013
_SHORT_NAME, _LONG_NAME, _CONTENT_ID = 0x3704, 0x3707, 0x3712
_INTERNET_CODEPAGE, _LOCALE, _CODEPAGE = 0x3FDE, 0x3FF1, 0x3FFD
_JAPANESE_CODEPAGES = {
    932: "shift_jis",
    20932: "euc-jp",
    51932: "euc-jp",
    **dict.fromkeys(range(50220, 50223), "iso-2022-jp"),
}
_LABELS = {**_JAPANESE_CODEPAGES, 65001: "utf-8", 28605: "iso-8859-15", 28592: "iso-8859-2"}
_LABELS |= {codepage: f"windows-{codepage}" for codepage in range(1250, 1259)}
_JAPAN, _JAPANESE_LOCALE = datetime.timezone(datetime.timedelta(hours=9)), 1041
_TIME_ZERO = datetime.datetime(1601, 1, 1, tzinfo=datetime.UTC)
_ATTACHED_MESSAGE = "__substg1.0_3701000D"


class _Properties:
    def __init__(self, file: olefile.OleFileIO, folder: list[str], header_length: int, source: Source) -> None:
        self._file, self._folder, self._name = file, folder, source.name
        table = self.stream("__properties_version1.0")[header_length:]
        self.numbers: dict[int, int] = {
            tag: value if kind == 0x40 else value & 0xFFFFFFFF
            for kind, tag, value in struct.iter_unpack("<HH4xQ", table[: len(table) // 16 * 16])
        }

    def stream(self, name: str) -> bytes:
        path = [*self._folder, name]
        return bytes(self._file.openstream(path).read()) if self._file.exists(path) else b""

    def text(self, tag: int) -> str:
        """It is stored in Unicode, in the message's code page, or as bytes in the code page that it was sent in."""
        codepages = self.numbers.get(_CODEPAGE, 0), self.numbers.get(_INTERNET_CODEPAGE, 0)
        if data := self.stream(f"__substg1.0_{tag:04X}001F"):
            return data.decode("utf-16-le", "replace").rstrip("\0")
        for kind, codepage in zip(("001E", "0102"), codepages, strict=True):
            if data := self.stream(f"__substg1.0_{tag:04X}{kind}").rstrip(b"\0"):
                return decode(data, self._name, _LABELS.get(codepage))
        return ""


def _sent(properties: _Properties) -> str:
    """The stored time is UTC. Only the headers, or a sender in a country of one time zone, show the writer's day."""
    numbers = properties.numbers
    written = Parser(policy=email.policy.compat32).parsestr(properties.text(_HEADERS), headersonly=True)["date"]
    if written or not (ticks := numbers.get(_SENT) or numbers.get(_RECEIVED)):
        return " ".join(str(written or "").split())
    is_from_japan = numbers.get(_LOCALE) == _JAPANESE_LOCALE or any(
        numbers.get(tag) in _JAPANESE_CODEPAGES for tag in (_CODEPAGE, _INTERNET_CODEPAGE)
    )
    time = _TIME_ZERO + datetime.timedelta(seconds=ticks // 10**7)
    return format_datetime(time.astimezone(_JAPAN) if is_from_japan else time)


def _message(file: olefile.OleFileIO, folder: list[str], source: Source) -> EmailMessage:
    properties = _Properties(file, folder, 24 if folder else 32, source)
    if properties.text(_CLASS).lower() == "ipm.note.smime":
        raise source.error("encrypted_mail")
    message = EmailMessage()
    sender = f"{properties.text(_SENDER)} <{properties.text(_ADDRESS)}>"
    for name, value in (("Subject", properties.text(_SUBJECT)), ("From", sender), ("Date", _sent(properties))):
        message.set_raw(name, " ".join(value.split()).encode().decode("ascii", "surrogateescape"))
    text, page = properties.text(_TEXT), properties.text(_HTML)
    if not text and not page and properties.stream(f"__substg1.0_{_RICH_TEXT:04X}0102"):
        raise source.error("rich_text_mail")
    message.set_content(text, cte="base64")
    if page:
        message.add_alternative(page, subtype="html", cte="base64")
    inside = (path[len(folder)] for path in file.listdir(storages=True) if path[:-1] == folder)
    for name in (each for each in inside if each.startswith("__attach")):
        attachment = _Properties(file, [*folder, name], 8, source)
        if file.exists([*folder, name, _ATTACHED_MESSAGE, "__properties_version1.0"]):
            message.add_attachment(_message(file, [*folder, name, _ATTACHED_MESSAGE], source))
        elif not (reference := attachment.text(_CONTENT_ID)) or reference not in page:
            title = " ".join((attachment.text(_LONG_NAME) or attachment.text(_SHORT_NAME)).split())
            message.add_attachment(b"", "application", "octet-stream", filename=title or None)
    return message


def outlook_articles(file: olefile.OleFileIO, source: Source) -> list[Document]:
    return articles_in_mail([_message(file, [], source)], source)
