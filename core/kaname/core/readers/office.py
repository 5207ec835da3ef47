"""Word and OpenDocument files, told apart by what their package holds."""

from kaname.core.model.document import Document
from kaname.core.readers import docx, odt
from kaname.core.readers.package import Package
from kaname.core.readers.source import Source


def read(source: Source) -> list[Document]:
    package = Package(source)
    if "encrypted-package" in package:
        raise source.error("password_needed")
    if "content.xml" in package:
        return odt.packed_articles(package, source)
    if "[Content_Types].xml" in package or "word/document.xml" in package:
        return docx.packed_articles(package, source)
    if source.path.suffix.lower() == ".zip":
        raise source.error("unsupported_archive")
    raise ValueError("the package has no document")
