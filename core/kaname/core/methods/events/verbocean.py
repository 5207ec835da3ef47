"""A user's own VerbOcean file."""

import re
from pathlib import Path

from kaname.core.document import printable_name
from kaname.core.files import file_bytes
from kaname.core.messages import KanameError
from kaname.core.readers.text import decode

_RELATION = re.compile(r"(\S[^\[\]]*?)\s+\[([a-z-]+)\]\s+(\S[^\[\]]*?)(?:\s*::\s*\S+)?")


def stronger_than(path: Path) -> set[tuple[str, str]]:
    """The stronger and the weaker verb of each line like `shout [stronger-than] say :: 12.5`."""
    name = printable_name(path)
    pairs = set()
    for number, line in enumerate(map(str.strip, decode(file_bytes(path), name).lower().splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        if len(line) > 200 or not (found := _RELATION.fullmatch(line)):
            raise KanameError("not_verb_relations", name=name, line=number)
        if found[2] == "stronger-than":
            pairs.add((found[1], found[3]))
    if not pairs:
        raise KanameError("no_verb_relations", name=name)
    return pairs
