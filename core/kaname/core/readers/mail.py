"""Mail, mailboxes, and MHTML, which is a web page packed as mail is."""

import email
import email.errors
import email.policy
import re
from collections.abc import Iterator
from email.header import decode_header
from email.message import EmailMessage
from typing import cast

from kaname.core.base.decoding import declared_label, decode
from kaname.core.base.limits import MOST_CHARACTERS
from kaname.core.base.messages import KanameError
from kaname.core.model.cleaning import clean_lines
from kaname.core.model.document import Document
from kaname.core.readers import outlets
from kaname.core.readers.databases import exported_articles
from kaname.core.readers.dates import field_date
from kaname.core.readers.items import Item, articles_of, check_count
from kaname.core.readers.mail_text import story_in, unflowed
from kaname.core.readers.paragraphs import Paragraph, text_of, with_typed_wraps
from kaname.core.readers.source import Source, decode_prose, listed
from kaname.core.readers.text import article_from

_PREFIX = re.compile(r"(?:\s*(?:re|fwd?|転送|返信)\s*(?:\[\d+\])?[:：])+\s*", re.IGNORECASE)
# Not every mailer escapes a line of text that starts with "From", so a header must follow.
_ENVELOPE = re.compile(rb"^From (?:\S+ .*\d:\d\d.*|(?:\S+@\S+|-|MAILER-DAEMON)[ \r]*)\n(?=[\w-]+:)", re.MULTILINE)
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_CUT_SHORT = (
    email.errors.CloseBoundaryNotFoundDefect,
    email.errors.InvalidBase64LengthDefect,
    email.errors.InvalidBase64CharactersDefect,
)


def _parts(message: EmailMessage) -> list[EmailMessage]:
    return cast(list[EmailMessage], message.get_payload()) if message.is_multipart() else []


def _text(part: EmailMessage, source: Source) -> str:
    data = cast(bytes, part.get_payload(decode=True) or b"")
    # Mailers that know no better call everything ASCII.
    label = part.get_content_charset() if part.get_content_charset() != "us-ascii" else None
    label = label or (declared_label(data) if part.get_content_subtype() == "html" else None)
    text = decode(data, source.name, label) if data.strip() else ""
    if any(isinstance(defect, _CUT_SHORT) for defect in part.defects):
        source.note("partly_damaged")
    return text


def _field(message: EmailMessage, name: str) -> str:
    """As written: the parsed form of a date is rewritten, and that of an odd charset is lost."""
    return next((" ".join(str(value).split()) for key, value in message.raw_items() if key.lower() == name), "")


def _words(message: EmailMessage, name: str, source: Source) -> str:
    written = _field(message, name)
    # The library's own decoding lacks the Windows characters of Japanese mail.
    words = decode_header(written) if written.isascii() else [(written.encode(errors="surrogateescape"), None)]
    runs = ((word if isinstance(word, bytes) else word.encode(), label) for word, label in words)
    return "".join(decode(data, source.name, label and label.partition("*")[0]) for data, label in runs if data)


class _Contents:
    """A message's texts, the messages forwarded in it, and the names of all else."""

    def __init__(self, message: EmailMessage, source: Source) -> None:
        self._source = source
        self.forwarded: list[EmailMessage] = []
        self.attachments: list[str] = []
        self.text = self._read(message)

    def _read(self, part: EmailMessage) -> str:
        kind = part.get_content_type()
        if kind in _ENCRYPTED:
            raise self._source.error("encrypted_mail")
        if part.get_content_maintype() == "multipart":
            if not part.is_multipart():
                raise ValueError("the parts' boundary is missing")
            if any(isinstance(defect, _CUT_SHORT) for defect in part.defects):
                self._source.note("partly_damaged")
            texts = [self._read(each) for each in _parts(part)]
            if kind != "multipart/alternative":
                return "\n\n".join(texts)
            # HTML shows where paragraphs end, and the plain version may be only a note to look at the HTML.
            longest = max((len("".join(text.split())) for text in texts), default=0)
            return next((text for text in reversed(texts) if 2 * len("".join(text.split())) > longest), "")
        if kind == "message/rfc822":
            self.forwarded += _parts(part)
        elif kind in ("text/plain", "text/html") and not part.is_attachment():
            return self._body(part)
        elif "signature" not in kind and (part.is_attachment() or not _is_decoration(part)):
            self.attachments.append(" ".join(clean_lines(part.get_filename() or kind)))
        return ""

    def _body(self, part: EmailMessage) -> str:
        text = _text(part, self._source)
        if part.get_content_subtype() == "html":
            # A plain message need not wait for lxml.
            from kaname.core.readers.markup import paragraphs_in, parse_html
            from kaname.core.readers.trimmings import without_page_trimmings

            return text_of(with_typed_wraps(without_page_trimmings(paragraphs_in(parse_html(text), ("nav", "footer")))))
        if str(part.get_param("format", "")).lower() == "flowed":
            return unflowed(text, deletes_space=str(part.get_param("delsp", "")).lower() == "yes")
        return text


def _is_decoration(part: EmailMessage) -> bool:
    """A logo or a style sheet that the HTML refers to."""
    is_referred_to = "content-id" in part or "content-location" in part
    return is_referred_to and (part.get_content_maintype() in ("image", "font") or part.get_content_subtype() == "css")


def _items(message: EmailMessage, source: Source, attachments: list[str]) -> Iterator[Item]:
    contents = _Contents(message, source)
    if len(contents.text) > MOST_CHARACTERS:
        raise source.error("text_too_long", limit=MOST_CHARACTERS)
    attachments += contents.attachments
    story = story_in("\n".join(clean_lines(contents.text)))
    if story.text.strip() or not contents.forwarded:
        subject = story.subject or _words(message, "subject", source)
        prefix = _PREFIX.match(subject)
        # The day of forwarding is not the article's.
        date = field_date(_field(message, "date") if story.date is None else story.date)
        name, _, address = (story.sender or _words(message, "from", source)).partition("<")
        outlet = outlets.of_sender(name.strip('" '), address)
        yield Item([Paragraph(story.text)], subject[prefix.end() if prefix else 0 :], date, outlet)
    for each in contents.forwarded:
        yield from _items(each, source, attachments)


def _saved_page(message: EmailMessage, source: Source) -> EmailMessage | None:
    pages = [part for part in message.walk() if part.get_content_type() == "text/html"]
    is_page = source.path.suffix.lower() in (".mht", ".mhtml") or "snapshot-content-location" in message
    if not pages or "to" in message or not (is_page or "content-location" in pages[0]):
        return None
    return next((page for page in pages if page["content-id"] == message.get_param("start", "-")), pages[0])


def read(source: Source) -> list[Document]:
    data = source.data.removeprefix(b"\xef\xbb\xbf").lstrip()
    # A script on Windows, or a text editor, may have saved the whole message again as UTF-16.
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = decode(data, source.name).lstrip().encode()
    data = data if b"\n" in data else data.replace(b"\r", b"\n")
    if data.startswith(b"From ") and len(parts := _ENVELOPE.split(data)[1:]) > 1:
        check_count(len(parts), source)
        return articles_in_mail([email.message_from_bytes(each, policy=email.policy.default) for each in parts], source)
    message = email.message_from_bytes(data, policy=email.policy.default)
    if not any(name in message for name in ("from", "to", "subject", "date", "content-type", "mime-version")):
        return [article_from(decode_prose(source), source.path)]
    if page := _saved_page(message, source):
        # Only a saved page waits for trafilatura.
        from kaname.core.readers.web import page_articles

        if any(isinstance(defect, _CUT_SHORT) for defect in message.defects):
            source.note("partly_damaged")
        # The message's own date is the day that the page was saved.
        return page_articles(_text(page, source), source)
    return articles_in_mail([message], source)


def articles_in_mail(messages: list[EmailMessage], source: Source) -> list[Document]:
    """In a mailbox, a message that cannot be read does not stop the others."""
    attachments: list[str] = []
    items: list[Item] = []
    unread: list[str] = []
    for number, message in enumerate(messages):
        source.checkpoint(number, 2 * len(messages))
        try:
            items += list(_items(message, source, attachments))
        except (KanameError, ValueError):
            if len(unread) == len(messages) - 1:
                raise
            unread.append(f"#{number + 1}")
    if unread:
        source.note("unread_messages", items=listed(unread))
    if not any(paragraph.text.strip() for item in items for paragraph in item.paragraphs):
        raise source.error("only_attachments", files=listed(attachments)) if attachments else source.error("no_text")
    if attachments:
        source.note("unread_attachments", files=listed(attachments))
    # The services send their exports by mail too.
    exported = exported_articles(items[0].paragraphs, source) if len(items) == 1 else []
    return exported or articles_of(items, lambda item: item, source)
