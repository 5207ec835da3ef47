"""Checks on the file's bytes. PDFium mends what it can in silence, and unpacks without a limit."""

import re
import zlib
from base64 import a85decode

from kaname.core.base.limits import MOST_BYTES, MOST_MEGABYTES
from kaname.core.readers.source import Source

_STREAM = re.compile(rb"stream\r?\n")
_PICTURE = re.compile(rb"/Subtype\s*/Image|/EmbeddedFile")
_DEFLATED = re.compile(rb"/Filter\s*\[?\s*(?:/ASCII85Decode\s*)?/FlateDecode")
_LONGEST_DICTIONARY = 2000
_CHUNK = 16_384


def is_cut_short(data: bytes) -> bool:
    end = data.rfind(b"%%EOF")
    return end < 0 or b" obj" in data[end:]


def check_streams(source: Source) -> None:
    data = source.data
    if b"/Encrypt" in data:
        return
    room = MOST_BYTES
    position = 0
    while found := _STREAM.search(data, position):
        start, position = max(position, found.start() - _LONGEST_DICTIONARY), found.end()
        dictionary = data[start : found.start()].rpartition(b" obj")[2]
        if dictionary.endswith(b"end") or not _DEFLATED.search(dictionary) or _PICTURE.search(dictionary):
            continue
        if re.search(rb"/Length\s+0\b", dictionary):
            continue
        try:
            packed, start = memoryview(data), position
            if b"ASCII85" in dictionary:
                position = data.index(b"~>", position)
                packed, start = memoryview(a85decode(data[start:position])), 0
            unpacker = zlib.decompressobj()
            while not unpacker.eof and (chunk := packed[start : start + _CHUNK]):
                room -= len(unpacker.decompress(chunk))
                start += _CHUNK
                if room < 0:
                    raise source.error("unpacks_too_large", limit=MOST_MEGABYTES)
        except (zlib.error, ValueError):
            source.note("partly_damaged")
