"""A user's own VerbOcean file."""

import re
from pathlib import Path

from kaname.core.base.decoding import decode
from kaname.core.base.files import file_bytes, printable_name
from kaname.core.base.messages import KanameError, Notice

_RELATION = re.compile(r"(\S[^\[\]]*?)\s+\[([a-z-]+)\]\s+(\S[^\[\]]*?)(?:\s*::\s*\S+)?")


def stronger_than(path: Path) -> tuple[set[tuple[str, str]], tuple[Notice, ...]]:
    """The stronger and the weaker verb of each line like `shout [stronger-than] say :: 12.5`."""
    name = printable_name(path)
    lines = enumerate(map(str.strip, decode(file_bytes(path), name).lower().splitlines()), 1)
    found = {number: _RELATION.fullmatch(line[:200]) for number, line in lines if line and line[0] != "#"}
    unread = [number for number, relation in found.items() if not relation]
    if unread and 2 * len(unread) >= len(found):
        raise KanameError("not_verb_relations", name=name, line=unread[0])
    pairs = {(each[1], each[3]) for each in found.values() if each and each[2] == "stronger-than"}
    if not pairs:
        raise KanameError("no_verb_relations", name=name)
    return pairs, (Notice.of("unread_relations", name=name, count=len(unread), line=unread[0]),) if unread else ()
