"""Microsoft's compound files, told apart by the streams that they hold."""

from io import BytesIO

import olefile

from kaname.core.model.document import Document
from kaname.core.readers.source import Source


def read(source: Source) -> list[Document]:
    if "EncryptedPackage".encode("utf-16-le") in source.data:
        raise source.error("password_needed")
    # Each kind waits only for its own library.
    with olefile.OleFileIO(BytesIO(source.data), raise_defects=olefile.DEFECT_INCORRECT) as file:
        if file.exists("__properties_version1.0"):
            from kaname.core.readers.outlook import outlook_articles

            return outlook_articles(file, source)
        if not file.exists("WordDocument"):
            raise source.error("old_office_format")
    from kaname.core.readers.doc import word_articles

    return word_articles(source)
