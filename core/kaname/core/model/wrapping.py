"""Telling a hard wrap, made by a mailer or a terminal, from a line break that the writer meant."""

import re
from collections.abc import Sequence
from itertools import compress, count, pairwise
from statistics import median_high

_WIDE = "\u2e80-\ua4cf\uf900-\ufaff\ufe30-\ufe4f\uff01-\uff60\U00020000-\U0003ffff"
_WIDE_RUN = re.compile(f"[{_WIDE}]+")
UNSPACED = re.compile(f"[{_WIDE}\uff61-\uff9f]")
_SENTENCE_END = re.compile(r"[.!?。．！？｡][\"'”’」』）)\]]*$|[」』]$")
FULL_STOP = re.compile(r"[。．｡]|[.!?](?:[\"'”’)\s]|$)")
NEW_ITEM = re.compile(
    r"\s*(?:[•●○■□◆◇▽▼▲△★☆※・【①-⑳>＞]|[-*#]+\s|\(?(?:\d{1,2}|[a-z])[.)]\s|（\d{1,2}）|[アイウエオカキクケコロハニホ]\s)"
)
# Kanji, katakana or a wide letter. A range of kanji takes milliseconds to compile.
NAME_LETTER = r"[^\W\d\x00-\xffぁ-ゖ]"
# PARK:, Dr. Ann Lee (Chair):, 山田大臣：
SPEAKER = re.compile(
    r"""(?:>>\ ?|[○◯〇])?
        (?P<name>[A-Z][\w.'’-]*(?:,?\ (?:[A-Z\d][\w.'’-]*|of|for|the|de|van|von|bin)){0,7}(?:\ ?\([^()]{1,40}\))?
          | NAME_LETTER(?:NAME_LETTER|[・\dA-Z]){0,15}(?:\s?[^\W\d\x00-\xff]{1,6})?(?:（[^（）]{1,20}）)?)
        (?:\ ?\[[^\[\]]{1,20}\])?(?::(?![\d/])|\s?：)\s*""".replace("NAME_LETTER", NAME_LETTER),
    re.VERBOSE,
)
FULL_NAME = r"[A-Z][\w.'’-]+(?: [A-Z][\w.'’-]+){1,3}"
# Bob Stone, company spokesman:
SPEAKER_WITH_A_ROLE = re.compile(rf"(?P<name>{FULL_NAME}, [\w'’. -]{{2,50}}): (?=[A-Z])")
_ENDS_MIDWAY = re.compile(r"(?:[,、，（「『(]|\b(?:an?|the|and|or))$")
# A headline can end so too: 津波に警戒を, "President sworn in".
_MAY_END_MIDWAY = re.compile(
    r"(?:[^\sぁ-ん][をがはのと]|\b(?:of|to|for|by|with|from|that|in|on|at|over|after|as|into|amid))$"
)
_STARTS_MIDWAY = re.compile(r"[a-z]+(?![\w:/@]|\.\w)|[。、，．）」』ーをんっゃゅょ]|[がはのにでと][^ぁ-ん]")

# A quotation may run over paragraphs, and is still one sentence with the と that follows it.
_QUOTED_PARAGRAPHS = re.compile(r"[「『][^「『」』\n]*+(?:\n++(?!\s*[・①-⑳])[^「『」』\n]*+){1,7}[」』](?=と|などと)")

# In columns. Newspaper copy is set at 11 characters a line; nobody wraps at over 66.
_NARROWEST_MARGIN, _WIDEST_MARGIN = 16, 132
# A single long line that stops in mid-sentence shows a wrap only from this width on.
_LONE_MARGIN = 60
_LINES_OF_A_QUOTATION = 8


def columns(line: str) -> int:
    return len(line) if line.isascii() else 2 * len(line) - len(_WIDE_RUN.sub("", line))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def unfinished(line: str) -> bool:
    return not (line.endswith(("。", ".")) or _SENTENCE_END.search(line[-6:]))


def _margin(lines: Sequence[str]) -> int | None:
    """The width at which the text was wrapped, if it was."""
    broken = [columns(line) for line, following in pairwise(lines) if line and following and unfinished(line)]
    if not broken:
        return None
    margin = median_high(broken)
    near = sum(width >= 0.75 * margin for width in broken)
    beyond = sum(columns(line) > 1.2 * margin + 8 for line in lines)
    narrowest = _NARROWEST_MARGIN if near > 1 else _LONE_MARGIN
    # A few lines may run over: an address that could not be broken, a headline added later.
    return margin if narrowest <= margin <= _WIDEST_MARGIN and 3 * beyond < near else None


def _is_full(line: str, following: str, margin: int) -> bool:
    """Whether the next word would have had no room on the line."""
    if UNSPACED.match(following.lstrip()):
        return columns(line) >= (0.8 * margin if unfinished(line) else margin)
    room = margin - columns(line) - len(following.split(maxsplit=1)[0]) - 1
    return room < (0.15 * margin if unfinished(line) else 0)


def breaks_midway(line: str, following: str) -> bool:
    if _ENDS_MIDWAY.search(line[-6:]) or _STARTS_MIDWAY.match(following.lstrip()):
        return True
    return bool(_MAY_END_MIDWAY.search(line[-8:])) and columns(following) <= 1.3 * columns(line) + 10


def _breaks_a_quotation(lines: Sequence[str], number: int) -> bool:
    """One that opens on this line or just above it, and closes within a few more."""
    if "」" not in (below := "\n".join(lines[number + 1 : number + 1 + _LINES_OF_A_QUOTATION])):
        return False
    rest = below[: below.index("」")]
    above = "\n".join(lines[max(0, number + 1 - _LINES_OF_A_QUOTATION) : number + 1]).rpartition("\n\n")[2]
    return "「" not in rest and "\n\n" not in rest and above.rfind("「") > above.rfind("」")


def _opens_a_turn(line: str, following: str) -> bool:
    has_a_colon = ":" in following or "：" in following
    found = SPEAKER.match(following) or SPEAKER_WITH_A_ROLE.match(following) if has_a_colon else None
    return found is not None and (not unfinished(line) or found["name"].isupper() or bool(SPEAKER.match(line)))


def wraps(lines: Sequence[str]) -> list[bool]:
    """For each line, whether the next one continues it."""
    margin = _margin(lines)
    opening = (number for number, line in enumerate(lines) if "「" in line and line.rfind("「") > line.rfind("」"))
    may_be_quoted = {each for number in opening for each in range(number, number + _LINES_OF_A_QUOTATION)}
    found = [False] * len(lines)
    if not margin and not may_be_quoted and not any(map(unfinished, filter(None, lines[:-1]))):
        return found
    # Backwards, since a run of lines that never reaches a full stop is a list, however even its edge.
    prose_follows = False
    for number in range(len(lines) - 2, -1, -1):
        line, following = lines[number], lines[number + 1]
        prose_follows = (prose_follows and found[number + 1]) or "。" in following or bool(FULL_STOP.search(following))
        if not line or not following or NEW_ITEM.match(following):
            continue
        if _opens_a_turn(line, following):
            continue
        if (unfinished(line) and breaks_midway(line, following)) or (
            number in may_be_quoted and _breaks_a_quotation(lines, number)
        ):
            found[number] = True
        elif margin and _indent(following) <= _indent(line) and not following.startswith("\u3000"):
            is_prose = prose_follows or bool(FULL_STOP.search(line))
            is_prose = is_prose and (margin >= _LONE_MARGIN or not NEW_ITEM.match(line))
            found[number] = is_prose and _is_full(line, following, margin)
    return found


def joint(line: str, following: str) -> str:
    """What stands between the two halves of a wrapped line."""
    japanese = UNSPACED.search(line[-1] + following[0]) or (
        line[-1].isdigit() and UNSPACED.search(line[-8:]) and UNSPACED.search(following[:8])
    )
    hyphenated = line[-1] in "-—" and line[-2:-1].isalnum()
    return "" if japanese or hyphenated else " "


def unwrapped(lines: Sequence[str]) -> str:
    if len(lines) == 1:
        return lines[0]
    pieces = [f"\n{line}" for line in lines]
    for number in compress(count(1), wraps(lines)):
        following = lines[number].lstrip()
        pieces[number] = joint(lines[number - 1], following) + following
    text = "".join(pieces)[1:]
    return (
        _QUOTED_PARAGRAPHS.sub(lambda found: re.sub(r"\n\s*", "", found[0]), text)
        if "\n" in text and ("」" in text or "』" in text)
        else text
    )
