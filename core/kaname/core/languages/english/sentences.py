"""Where English sentences end: sentencex, kept clear of its traps."""

import re
from collections.abc import Iterator
from itertools import pairwise

from sentencex import get_sentence_boundaries

from kaname.core.languages.brackets import overwritten, pair
from kaname.core.languages.english.tags import (
    BASE_FORMS,
    CONJUNCTION,
    DETERMINER,
    FINITE_VERBS,
    PARTICIPLE,
    POSSESSIVE,
    PREPOSITION,
    PRONOUN,
    S_FORMS,
    WH_WORD,
)
from kaname.core.languages.english.tokens import tags_of, tokenize
from kaname.core.languages.splitting import spans_between
from kaname.core.model.edits import Span

# sentencex panics on some other spaces, and holds the interpreter's lock for a time that is not linear.
_ODD_SPACE = re.compile(r"[^\S\n ]")
_LONGEST_CALL = 5000
_LINE = re.compile(r"[^\n]+")
_ENDS_WITH_STOP = re.compile(r"[.!?。]\s*[\"'”’)\]]*$")
_SAYING = "said|says|asked|asks|added|adds|told|wrote|shouted|replied|cried|explained"
_GOES_ON = re.compile(
    r"""\s*[,;:)\]]
      | \s*[a-z]+\b(?![.\d])
      | (?<=["'”’»)\]」』])\s*(?:[a-zà-ÿ][^\WA-Z]*\b|(?:[—–]|--?)\s*[a-z]|\((?:\d{4}\)|[a-z]))
      | (?<=[ap]\.m\.)\s+(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|[A-Z]{1,3}T|UTC|Eastern|Central|Pacific)\b
      | (?<=[ap]\.m\.)\s+(?:Jan|Feb|March|April|May|June|July|Aug|Sept|Oct|Nov|Dec)[a-z]*\.?\s\d
      | (?<=[AaPp]\.[Mm]\.)\s+(?:\(\d|(?:[A-Z][a-z]+\s){1,3}[Tt]ime\b|[A-Z]{1,3}T\b|UTC)
      | (?<=!)\s+(?:Inc|Corp|Ltd|News|Japan)\b
      | (?<=[A-Z]\.)[A-Z] | (?<=\.)[A-Z]{2,}\b | (?<=\w\.)[\da-z]""",
    re.VERBOSE,
)
# “Stop!” Smith said.
_ATTRIBUTION = re.compile(
    rf"(?<=[!?][\"'”’])\s+(?:[A-Z][\w.'’-]*\s+){{1,5}}(?:{_SAYING})\b(?!\s*[:,]?\s*[\"“]|\s+that)"
)
# Stops that sentencex takes the wrong way, and apostrophes that it would pair as quotation marks.
_NOT_AN_END = re.compile(
    r"[.'’`](?:(?<=\b(?:Cllr|Atty|Asst|Supt|Insp|Cmdr|Brig|Dept|Univ|Pres|Secy|Natl|Intl)\.)|(?<=\bapprox\.)"
    r"|(?<=\b(?:Pvt|Spc|Pfc|Det|Cpl|Adm|Amb|Hon|est|Sec)\.)(?= [A-Z\d])|(?<!\.)(?<![.!?].))"
)
# What stands before a name: a short form with no vowel, as Ft. and Sgts. are, or a title's plural.
_BEFORE_A_NAME = re.compile(
    r"\b(?:(?!Jr|Sr|Ltd|Rd|Blvd|Bldg|Pkwy|Ng)[A-Z][b-df-hj-np-tv-xz]{1,4}|(?:Gen|Col|Maj|Capt|Sen|Rep|Gov|Prof|Rev)s)\.$"
)
_ABBREVIATION = re.compile(r"(?:\b[A-Za-z]\.){2}$")
_AN_END = re.compile(r"o(?<=\bno)(?=\. [A-Z])")
_CRIES_OUT = re.compile(r"[!?][\"'”’)\]]+")
_VERB = re.compile(f"[{FINITE_VERBS}{PARTICIPLE}{BASE_FORMS}]")
_FINITE_VERB = re.compile(f"[{FINITE_VERBS}]|{PRONOUN}[{BASE_FORMS}]")
_OPENS_A_CLAUSE = re.compile(" (?:after|before|because|when|while|that|which|who|if) ")
_OPENS_WITH_AN_AUXILIARY = re.compile(r"\s*(?:Would|Could|Must|Might|Has|Have|Is|Are|Was|Does|Did|Will) [a-z]")
# How much of a sentence is enough to find its verb.
_REACH = 200
_ITEM_NUMBER = re.compile(r"\s*\d{1,2}\.\s*")


def _ends_in(line: str) -> Iterator[int]:
    # In news, most paragraphs are one sentence.
    if line.isascii() and not any(stop in line[:-1] for stop in ".!?"):
        return
    start = 0
    while True:
        piece = line[start : start + _LONGEST_CALL]
        # The last boundary is the piece's end, which need not be a sentence's.
        found = get_sentence_boundaries("en", piece)[:-1]
        ends = [start + each["start_index"] + len(each["text"].rstrip()) for each in found if each["text"].strip()]
        yield from ends
        if start + len(piece) == len(line):
            return
        start = ends[-1] if ends else start + len(piece)


def _plain_copy(text: str, pairs: list[Span], strays: list[int]) -> str:
    """The text with its brackets settled here, since one stray mark makes sentencex join a whole line."""
    if not text.replace("\n", "").isprintable():
        text = _ODD_SPACE.sub(" ", text)
    text = overwritten(text, ((place, place + 1) for place in strays), ")")
    pieces: list[str] = []
    position = 0
    for span in pairs:
        inside = span.of(text)
        closes_sentence = _ENDS_WITH_STOP.search(inside[-6:]) and len(inside.split()) > (inside[0] in "([")
        if inside[0] == "[" and inside[1:-1].isdigit():
            stand_in = inside
        else:
            stand_in = "Q" + "q" * (len(inside) - 2) + ("!" if closes_sentence else "q")
        pieces += text[position : span.start], stand_in
        position = span.end
    return _AN_END.sub("q", _NOT_AN_END.sub("q", "".join(pieces) + text[position:]))


def _is_within_a_sentence(before: str, bracket: str, after: str) -> bool:
    """Whether the ! or ? that ends a bracket is only a title's or a slogan's: the "Who Cares?" Tour."""
    before, after = before.rstrip(), after.lstrip()
    if not before[-1:].isalnum() or not _CRIES_OUT.search(bracket[-4:]):
        return False
    tags_before, tags_after = tags_of(tokenize(before)), tags_of(tokenize(after))
    if tags_after[:1] in DETERMINER + PRONOUN + WH_WORD + CONJUNCTION or after[0] in "\"“‘'":
        return False
    return tags_before[-1] in DETERMINER + POSSESSIVE or not (_VERB.search(tags_before) and _VERB.search(tags_after))


def _can_stand_alone(words: str) -> bool:
    """Wire copy capitalizes the word after "U.S.", as in "talks with the U.S. On ways to act after Iran struck"."""
    tags = tags_of(tokenize(words))
    # No statement opens with its verb: "said the U.S. Would impose duties".
    if _OPENS_WITH_AN_AUXILIARY.match(words) and "?" not in words:
        return False
    if tags[:1] not in PREPOSITION + CONJUNCTION or "," in words:
        return bool(_VERB.search(tags))
    # Its last word is more likely a noun: "On ways to secure its exports".
    return bool(_FINITE_VERB.search(tags_of(tokenize(_OPENS_A_CLAUSE.split(words)[0])).rstrip(S_FORMS)))


def _follows_an_abbreviation(before: str, after: str) -> bool:
    """Whether the stop is only an abbreviation's. After "N.C." or "p.m." it may also be the sentence's."""
    if _BEFORE_A_NAME.search(before[-8:]):
        return tags_of(tokenize(after))[:1] not in (DETERMINER, PRONOUN, PREPOSITION, CONJUNCTION)
    if not _ABBREVIATION.search(before[-5:]):
        return False
    return not (_VERB.search(tags_of(tokenize(before))) and _can_stand_alone(after))


def sentences(text: str) -> list[Span]:
    pairs, strays = pair(text)
    openers = {span.end: span.start for span in pairs}
    ends = []
    for line in _LINE.finditer(_plain_copy(text, pairs, strays)):
        previous = line.start()
        places = [line.start() + offset for offset in _ends_in(line[0])]
        for end, following in pairwise([*places, line.end()]):
            if (
                _GOES_ON.match(text, end)
                or _ATTRIBUTION.match(text, end)
                or _ITEM_NUMBER.fullmatch(text, previous, end)
                or _follows_an_abbreviation(
                    text[max(previous, end - _REACH) : end], text[end : min(following, end + _REACH)]
                )
            ):
                continue
            if (opener := openers.get(end)) is not None and _is_within_a_sentence(
                text[max(previous, opener - _REACH) : opener],
                text[opener:end],
                text[end : min(following, end + _REACH)],
            ):
                continue
            ends.append(end)
            previous = end
    return spans_between(text, ends)
