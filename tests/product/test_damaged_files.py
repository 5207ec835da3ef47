"""Damaged copies of every input format give articles or a refusal that names the file."""

import io
import random
import re
import zipfile

import pytest

from kaname.core import KanameError, export, read, summarize
from kaname.resources import FOLDER

INPUTS = sorted((FOLDER / "self_test").iterdir())
MARKS = [
    *b"< > </p> <![CDATA[ <!-- & &#0; &#xD800; &#99999999999; { } \\ \\u-1 \\bin99 \\' =? -- \0 \xff \x1b$B".split()
]


def cut_short(data, chance):
    return data[: chance.randrange(len(data))]


def with_bits_flipped(data, chance):
    changed = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        changed[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
    return bytes(changed)


def with_a_stretch_moved(data, chance):
    start, end, to = *sorted(chance.sample(range(len(data)), 2)), chance.randrange(len(data))
    return data[:to] + data[start:end] + data[chance.choice((to, end)) :]


def with_stray_marks(data, chance):
    at = chance.randrange(len(data))
    return data[:at] + b"".join(chance.choices(MARKS, k=chance.randint(1, 3))) + data[at:]


def with_a_wild_number(data, chance):
    at = chance.choice([found.span() for found in re.finditer(rb"\d+|\Z", data)])
    return data[: at[0]] + chance.choice((b"0", b"-1", b"4294967296", b"9" * 5000)) + data[at[1] :]


DAMAGE = (cut_short, with_bits_flipped, with_a_stretch_moved, with_stray_marks, with_a_wild_number)


def inside_the_package(data, damage, chance):
    """A checksum would refuse any other damage before the XML is parsed."""
    with zipfile.ZipFile(io.BytesIO(data)) as whole, zipfile.ZipFile(packed := io.BytesIO(), "w") as damaged:
        victim = chance.choice(whole.namelist())
        for name in whole.namelist():
            damaged.writestr(name, damage(whole.read(name), chance) if name == victim else whole.read(name))
    return packed.getvalue()


def damaged_copies(data, rounds):
    chance = random.Random(0)
    for damage in DAMAGE * rounds:
        yield damage(data, chance)
        if data.startswith(b"PK"):
            yield inside_the_package(data, damage, chance)


@pytest.mark.parametrize("original", INPUTS, ids=lambda path: path.name)
def test_a_damaged_copy_is_summarized_or_refused_by_name(original, tmp_path):
    path, survivors = tmp_path / original.name, {}
    for data in damaged_copies(original.read_bytes(), rounds=5):
        path.write_bytes(data)
        try:
            documents = read(path)
        except KanameError as error:
            assert str(error).startswith(f"{path.name}: ")
        else:
            assert all(document.text.strip() for document in documents)
            survivors |= {document.id: document for document in documents}
    summary = summarize(list(survivors.values()), 100, unit="percent", method="activation")
    export(summary, tmp_path / "report.html")
    assert "灯台" in read(tmp_path / "report.html")[0].text


@pytest.mark.parametrize("name", ["word.docx", "open-document.odt", "print.pdf", "rich-text.rtf", "wire.nitf"])
def test_a_format_with_a_marked_end_never_loses_it_in_silence(name, tmp_path):
    data = (FOLDER / "self_test" / name).read_bytes()
    for tenths in range(1, 10):
        (tmp_path / name).write_bytes(data[: len(data) * tenths // 10])
        try:
            said = read(tmp_path / name)[0].notices
        except KanameError as error:
            said = [error]
        assert {each.code for each in said} & {"damaged_file", "damaged_text", "partly_damaged", "no_text"}
