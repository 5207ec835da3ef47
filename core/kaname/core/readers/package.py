"""A ZIP archive of XML, as Word and OpenDocument files are."""

import zipfile
from io import BytesIO

from kaname.core.base.limits import MOST_BYTES, MOST_MEGABYTES
from kaname.core.readers.source import Source
from kaname.core.readers.xml_trees import Element, parse_xml


class Package:
    def __init__(self, source: Source) -> None:
        self._archive = zipfile.ZipFile(BytesIO(source.data))
        members = self._archive.infolist()
        if sum(member.file_size for member in members) > MOST_BYTES:
            raise source.error("unpacks_too_large", limit=MOST_MEGABYTES)
        if any(member.flag_bits & 1 for member in members):
            raise source.error("password_needed")
        self._members = {member.filename.replace("\\", "/").lower(): member for member in members}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._members

    def data(self, name: str) -> bytes:
        member = self._members[name.lower()]
        with self._archive.open(member) as file:
            # Asking for no more than the declared size stops an archive that lies about it.
            return file.read(member.file_size + 1)

    def tree(self, name: str) -> Element | None:
        return parse_xml(self.data(name)) if name in self else None
