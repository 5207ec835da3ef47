"""An .xml file may be wire copy, a feed or a word processor's document. Its root element says which."""

import re

from kaname.core.base.decoding import declared_label, decode
from kaname.core.model.document import Document
from kaname.core.readers import docx, odt, wire
from kaname.core.readers.source import Source
from kaname.core.readers.xml_trees import descendant, parse_xml, self_contained, tag_of

_ROOT = re.compile(r"(?:\s+|<\?.*?\?>|<!--.*?-->)*+<((?:[\w.-]+:)?([\w.-]+))", re.DOTALL)


def read(source: Source) -> list[Document]:
    text = self_contained(decode(source.data, source.name, declared_label(source.data)), source)
    if not text:
        raise source.error("no_text")
    opening = _ROOT.match(text)
    if opening and opening[2] in ("rss", "feed", "RDF"):
        # Only a feed waits for feedparser.
        from kaname.core.readers.feeds import feed_articles

        return feed_articles(text, opening[1], source)
    root = parse_xml(text.encode())
    if tag_of(root) == "document" and "opendocument" in str(root.tag):
        return odt.flat_articles(root, source)
    if tag_of(root) in ("wordDocument", "package") and descendant(root, "body") is not None:
        return docx.flat_articles(root, source)
    if items := wire.items_in(root):
        return wire.wire_articles(root, items, source)
    raise source.error("unsupported_xml", root=tag_of(root))
