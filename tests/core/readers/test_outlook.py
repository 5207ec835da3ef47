import datetime
import struct

import pytest

from kaname.core import read

TEXT = "髙橋市長は三日、図書館を①番に再開すると述べた。"
END, FREE = 0xFFFFFFFE, 0xFFFFFFFF


def chain(first, length):
    return [*range(first + 1, first + length), END] if length else []


def padded(data, size, filler=b"\0"):
    return data + filler * (-len(data) % size)


def compound(tree):
    """A compound file of small streams. A folder is a dictionary."""
    entries, small, links = [], b"", []

    def add(name, content):
        nonlocal small
        number, entry = len(entries), {"name": name, "next": FREE, "child": FREE, "start": END, "size": 0, "kind": 1}
        entries.append(entry)
        if isinstance(content, dict):
            for child in [add(*each) for each in content.items()]:
                entries[child]["next"], entry["child"] = entry["child"], child
        else:
            entry |= {"kind": 2, "start": len(links), "size": len(content)}
            links.extend(chain(len(links), -(-len(content) // 64)))
            small += padded(content, 64)
        return number

    add("Root Entry", tree)
    parts = [padded(small, 512), padded(struct.pack(f"<{len(links)}I", *links), 512, b"\xff")]
    entries[0] |= {"kind": 5, "start": 1, "size": len(small)}
    records = (struct.pack("<64sHBB3I36xIQ", e["name"].encode("utf-16-le"), 2 * len(e["name"]) + 2, e["kind"], 1, FREE, e["next"], e["child"], e["start"], e["size"]) for e in entries)  # fmt: skip
    parts.append(padded(b"".join(records), 512))
    table, starts = [0xFFFFFFFD], []
    for part in parts:
        starts.append(len(table))
        table += chain(len(table), len(part) // 512)
    header = struct.pack("<8s16x5H10x9I", bytes.fromhex("d0cf11e0a1b11ae1"), 62, 3, 0xFFFE, 9, 6, 1, starts[2], 0, 4096, starts[1], len(parts[1]) // 512, END, 0, 0)  # fmt: skip
    return padded(header, 512, b"\xff") + padded(struct.pack(f"<{len(table)}I", *table), 512, b"\xff") + b"".join(parts)


def message(streams, numbers=(), header=32, **folders):
    """`streams` by their tag and type; `numbers` as (type, tag, value)."""
    table = bytes(header) + b"".join(struct.pack("<HH4xQ", *each) for each in numbers)
    values = {f"__substg1.0_{tag}": each.encode("utf-16-le") if isinstance(each, str) else each for tag, each in streams.items()}  # fmt: skip
    return {"__properties_version1.0": table, **values, **{f"__attach_version1.0_#{n:08}": each for n, each in enumerate(folders.values())}}  # fmt: skip


def sent(*time):
    return 0x40, 0x39, int((datetime.datetime(*time) - datetime.datetime(1601, 1, 1)).total_seconds()) * 10**7


@pytest.mark.parametrize(
    ("streams", "numbers"),
    [
        ({"0037001E": "FW: 図書館①".encode("cp932"), "1000001E": TEXT.encode("cp932"), "0C1A001E": "架空新聞".encode("cp932")}, [(3, 0x3FFD, 932)]),
        ({"0037001F": "図書館①", "10130102": f"<p>{TEXT}</p>".encode(), "0C1A001F": "架空新聞"}, [(3, 0x3FDE, 65001), (3, 0x3FF1, 1041)]),
        ({"0037001F": "図書館①", "1000001F": TEXT, "0C1A001F": "架空新聞", "007D001F": "Date: Tue, 4 Mar 2031 07:00:00 +0900\r\n"}, []),
    ],
)  # fmt: skip
def test_a_message_sent_on_a_morning_in_tokyo(article, streams, numbers):
    document = article("a.msg", compound(message(streams, [sent(2031, 3, 3, 22), *numbers])))
    assert (document.headline, document.date, document.outlet, document.text) == ("図書館①", datetime.date(2031, 3, 4), "架空新聞", TEXT)  # fmt: skip


def test_an_attached_message_is_an_article_and_a_file_is_named(saved):
    inner = message({"0037001F": "Bees", "1000001F": "The hives are lost."}, header=24)
    forwarded = message({"3701000D": inner}, header=8)
    outer = message({"0037001F": "Pier", "1000001F": "The pier fell."}, one=forwarded, other=message({"3707001F": "図面.pdf"}, header=8))  # fmt: skip
    documents = read(saved("a.msg", compound(outer)))
    assert [(each.headline, each.text) for each in documents] == [("Pier", "The pier fell."), ("Bees", "The hives are lost.")]  # fmt: skip
    assert "図面.pdf" in str(*documents[0].notices)


@pytest.mark.parametrize(
    ("tree", "code"),
    [
        (message({"001A001F": "IPM.Note.SMIME"}), "encrypted_mail"),
        (message({"10090102": b"LZFu"}), "rich_text_mail"),
        ({"Workbook": b"\x09\x08"}, "old_office_format"),
    ],
)
def test_refusals(refusal, tree, code):
    assert refusal("a.msg", compound(tree)) == code
