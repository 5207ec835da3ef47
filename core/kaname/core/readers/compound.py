"""Microsoft's compound files, told apart by the streams that they hold."""

import re
from io import BytesIO

import olefile

from kaname.core.model.document import Document
from kaname.core.readers.source import Source

# The library reads on past these. Its other complaints are of harmless oddities.
_LOSS = re.compile("incomplete|out of range|less than declared|malformed")


def read(source: Source) -> list[Document]:
    if "EncryptedPackage".encode("utf-16-le") in source.data:
        raise source.error("password_needed")
    # Each kind waits only for its own library.
    with olefile.OleFileIO(data := BytesIO(source.data), write_mode=True) as file:
        if file.exists("__properties_version1.0"):
            from kaname.core.readers.outlook import outlook_articles

            documents = outlook_articles(file, source)
        elif file.exists("WordDocument"):
            from kaname.core.readers.doc import word_articles

            documents = word_articles(file, data, source)
        elif file.parsing_issues or not file.listdir():
            raise ValueError("the file's directory is lost")
        else:
            raise source.error("old_office_format")
        if any(_LOSS.search(message) for _, message in file.parsing_issues):
            source.note("partly_damaged")
    return documents
