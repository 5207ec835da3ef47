"""Input past each limit is refused before it has used much memory or time."""

import subprocess
import sys
import zipfile
import zlib

import pytest

from kaname.core.base.limits import MOST_ARTICLES, MOST_BYTES, MOST_CHARACTERS
from kaname.resources import FOLDER

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")

CAPPED = """
import os, resource, sys
os.environ["OPENBLAS_NUM_THREADS"] = "1"
resource.setrlimit(resource.RLIMIT_DATA, (700_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from kaname.core import KanameError, read
try:
    read(sys.argv[1])
except KanameError as error:
    print(error.code, isinstance(error.__cause__, MemoryError))
"""
LINE = "The dam held through the night, and the river fell by morning. " * 100
LINES = MOST_CHARACTERS // len(LINE) + 20


def long_file(name, opening="", line="{}\n\n", end="", times=1):
    def make(folder):
        (folder / name).write_text(opening + line.format(LINE) * LINES * times + end)
        return folder / name

    return make


def huge_file(folder):
    with (folder / "a.txt").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    return folder / "a.txt"


def package_that_swells(folder):
    with (
        zipfile.ZipFile(folder / "a.odt", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("content.xml", "w") as member,
    ):
        for _ in range(101):
            member.write(bytes(MOST_BYTES // 100))
    return folder / "a.odt"


def pdf_that_swells(folder):
    # After a full flush a block stands alone, so it can be repeated: 2 GB in all.
    packer = zlib.compressobj()
    first, block = (packer.compress(bytes(1_000_000)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    stream = b"99 0 obj <</Filter /FlateDecode>> stream\n" + first + block * 2000 + b"\nendstream endobj\n%%EOF"
    (folder / "a.pdf").write_bytes((FOLDER / "self_test" / "print.pdf").read_bytes() + stream)
    return folder / "a.pdf"


def entities_that_swell(folder):
    entities = "".join(f'<!ENTITY e{number + 1} "{f"&e{number};" * 10}">' for number in range(12))
    (folder / "a.xml").write_text(f'<!DOCTYPE nitf [<!ENTITY e0 "dam">{entities}]><nitf><p>&e12;</p></nitf>')
    return folder / "a.xml"


def long_feed(folder):
    item = "<item><description>It fell.</description></item>"
    (folder / "a.rss").write_text(f"<rss><channel>{item * (MOST_ARTICLES + 1)}</channel></rss>")
    return folder / "a.rss"


def many_files(folder):
    for number in range(MOST_ARTICLES + 1):
        (folder / f"{number}.txt").touch()
    return folder


def much_text_in_all(folder):
    for name in "ab":
        (folder / f"{name}.txt").write_text(f"{name} {LINE}\n\n" * (LINES // 2))
    return folder


CASES = {
    "bytes": (huge_file, "file_too_large"),
    "package": (package_that_swells, "unpacks_too_large"),
    "streams": (pdf_that_swells, "unpacks_too_large"),
    "entities": (entities_that_swell, "entities_too_large"),
    "items": (long_feed, "too_many_items"),
    "files": (many_files, "too_many_articles"),
    "folder": (much_text_in_all, "too_much_text"),
    "text": (long_file("a.txt"), "text_too_long"),
    "rtf": (long_file("a.rtf", r"{\rtf1 ", r"{}\par ", "}"), "text_too_long"),
    "page": (long_file("a.html", "<html><body>", "<p>{}</p>", times=2), "text_too_long"),
    "mail": (long_file("a.eml", "From: desk\nSubject: Dam\n\n"), "text_too_long"),
    "wire": (long_file("a.nitf", "<nitf>", "<p>{}</p>", "</nitf>"), "text_too_long"),
}


@pytest.mark.parametrize(("make", "code"), CASES.values(), ids=CASES)
def test_input_past_a_limit_is_refused_under_a_cap(make, code, tmp_path):
    child = subprocess.run([sys.executable, "-c", CAPPED, make(tmp_path)], capture_output=True, text=True, timeout=120)
    assert (child.returncode, child.stderr, child.stdout.split()) == (0, "", [code, "False"])
