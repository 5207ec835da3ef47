"""The names in an English sentence that may be people's: Transport Minister Ines Halloran, Halloran."""

import re

from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import (
    ADJECTIVE,
    ADVERB,
    COMMA,
    COMMON_NOUNS,
    CONJUNCTION,
    DETERMINER,
    PARTICIPLE,
    PAST_FORMS,
    PREPOSITION,
    PREPOSITIONS,
    PRESENT_FORMS,
)
from kaname.core.languages.parts import Mention
from kaname.core.languages.searching import matches_after, places_of
from kaname.core.lexicon.tables import table
from kaname.core.lexicon.thesaurus import is_kind_of

_HONORIFICS = frozenset("Mr Mrs Ms Miss Dr Prof".split())
_TITLES = _HONORIFICS | frozenset(
    """President Minister Secretary Chancellor Premier Governor Gov Senator Sen Representative Rep Congressman
    Congresswoman Mayor Judge Justice Ambassador Commissioner Chairman Chairwoman Director Executive Officer
    General Gen Colonel Col Captain Capt Lieutenant Lt Sergeant Sgt Admiral Sheriff Inspector Superintendent
    Professor Councillor Speaker Spokesman Spokeswoman Attorney Prosecutor Coach Chief CEO Secretary-General""".split()
)
# After these the last word of a name is not what its owner is called.
_FAMILY_NAME_FIRST = frozenset(
    """Kim Lee Park Moon Ban Roh Yoon Choi Hu Xi Li Wen Jiang Wang Zhang Chen Liu Yang Zhao Zhou Zhu Wu Deng Mao Tsai
    Ma Lai Sun Qin Nguyen Tran Pham Hun Aung Than Thein Goh Lim Tan Saddam Mahathir Anwar Najib Abu Abdul Sheikh King
    Queen Prince Princess Pope Sir Dame Lord Lady Saint St San""".split()
)
_RUN = re.compile(
    r"(?<![\w'’.-])(?:(?:[A-Z]\.|(?:Mr?s|[MD]r|Prof|Gov|[SG]en|Rep|Col|Capt|Lt|Sgt)\.|[A-Z][\w.-]*\w) )*[A-Z][\w-]*\w"
)
_NAMESAKE = re.compile(
    r"same name|namesake|no relation|(?:wife|husband|son|daughter|brother|sister|father|mother|cousin|widow)s?,? [A-Z]"
)
# Japanese names are written in either order.
_ROMANIZED = re.compile(r"(?:(?:[kgsztdnhbpmrwyfj]|[sc]h|ts|[kghnbpmr]y)?[aiueo]n?){2,}", re.IGNORECASE)
_SPEAKS = re.compile(" (?:said|says|told|added)")
_WORD = re.compile(r"\S+")
_SURNAME = re.compile(r"(?:Ma?c)?[^\W\d_][^\W\dA-Z_]+(?:-[A-Z][a-z]+)?")
_DESCRIPTION = re.compile(r"(?P<owner>(?:\b[A-Z]\w+ )*)(?:chief |vice |head )?\b(?P<noun>[a-z]+) $")
_PARTICLE = "van|von|der?|da|bin|al|el"
_GOES_ON = re.compile(rf"['’]\w\w| (?:Jr|Sr|I{{1,3}}|{_PARTICLE})\b|-")
_AFTER_A_PARTICLE = re.compile(rf"\b(?:{_PARTICLE}) $")
_BEFORE_A_THING = re.compile(r"\b(?:in|at|near|aboard|outside|across|into) $", re.IGNORECASE)
_AFTER_A_THING = re.compile(
    r",? (?:which|where)\b| \d|(?: [a-z]+){1,3} its\b| [a-z]+(?: (?:on )?\w+day)?(?: that)? it (?:will|would|ha[sd])\b"
)

# "On Monday,", "However,".
_OPENING_PHRASE = re.compile(f"[{PREPOSITION}{ADVERB}][^{COMMA}]*{COMMA}")
_BEFORE_A_PHRASE = PRESENT_FORMS + PAST_FORMS + PREPOSITIONS + CONJUNCTION
# "The", "the old wrecked".
_WORD_EDGE = re.compile(r"\b")
# What may stand before a name.
_AN_HONORIFIC, _NO_NAME = re.compile(r"\b(?:Mr?s?|Dr)\.? \Z"), re.compile(r'(?:^|[.,"”]\s|\b[a-z]+ )\Z')
_A_COUPLE = re.compile(r"[A-Z][a-z]+ (?:and|&) [A-Z]\w+ \Z")
# What may stand after one.
_ACTS = re.compile(r" (?:said|says|told|was|has|had|is|\w+ed)\b|, who")
_NO_SURNAME, _NO_MORE_OF_A_NAME = re.compile(r"\b(?! [A-Z])"), re.compile(r"\b(?![- ][A-Z])")
_BEFORE_A_SURNAME = re.compile(r"([A-Z][\w-]+)(?:\.| [A-Z]\.)? $")
_AFTER_A_SURNAME = re.compile(r"(s?)\b( [A-Z][a-z]+)?")
_ENDS_IN_A_DETERMINER = re.compile(f"{DETERMINER}[{ADJECTIVE}{PARTICIPLE}]*$")


def _follows(pattern: re.Pattern[str], text: str, place: int, words: int = 1) -> bool:
    """Whether the pattern, of at most so many words and a space, ends here."""
    start = place - 1
    for _ in range(words):
        start = text.rfind(" ", 0, max(start, 0))
    return bool(pattern.search(text, max(start, 0), place))


def _stands_before(pattern: re.Pattern[str], word: str, text: str) -> bool:
    return any(_WORD_EDGE.match(text, start) for start, _ in matches_after(word, pattern, text))


def _is_common(word: str) -> bool:
    return table("en-tags").get(word.lower())[:2] not in ("", "NN") or word.endswith("day")


def _is_called_by_surname(sentence: TaggedSentence, given: str, surname: str) -> bool:
    """Whether the article has the surname speak by itself, which it would not do for half of a firm's name."""
    if table("en-tags").get(given.lower()) or is_kind_of("en", given.lower(), "location"):
        return False
    around = sentence.surroundings
    is_alone = any(
        (_WORD_EDGE.match(around, end) and _follows(_AN_HONORIFIC, around, start))
        or (_ACTS.match(around, end) and _follows(_NO_NAME, around, start))
        for start, end in places_of(surname, around)
    )
    return is_alone and not _stands_before(_NO_SURNAME, given, around)


def _reads_as_words(given: str, surname: str) -> bool:
    """General Motors Company has a title only by chance."""
    given, surname, tags = given.lower(), surname.lower(), table("en-tags")
    return bool(tags.get(surname) and (tags.get(given) or is_kind_of("en", surname, "group", "communication", "act")))


def _speaks(sentence: TaggedSentence, surname: str) -> bool:
    alone = rf"\b(?:Mr?s?|Dr)\.? {surname}\b|(?:^|[.,\"”]\s|\b(?!the )[a-z]+ ){surname}{_SPEAKS.pattern}"
    return bool(re.search(alone, sentence.surroundings))


def _opens_a_phrase(sentence: TaggedSentence, start: int) -> bool:
    """After "former" or "the", a title is part of a longer description."""
    number = sentence.word_at(start)
    is_after_an_opener = _OPENING_PHRASE.fullmatch(sentence.tags[:number]) is not None
    return not number or sentence.tags[number - 1] in _BEFORE_A_PHRASE or is_after_an_opener


def _described(sentence: TaggedSentence, start: int) -> re.Match[str] | None:
    """A title in small letters: "Norvane Steel chief executive", "goalkeeper"."""
    found = _DESCRIPTION.search(sentence.bare, max(start - 60, 0), start)
    return found if found and is_kind_of("en", found["noun"], "person") else None


def _is_named_after(sentence: TaggedSentence, start: int, end: int) -> bool:
    """Whether the words around a name make it a thing's: the Admiral Ivo Marr, the frigate …, … airport."""
    first, after = sentence.word_at(start), sentence.word_at(end)
    if sentence.tokens[first].word in ("the", "a", "an") or _ENDS_IN_A_DETERMINER.search(sentence.tags[:first]):
        return True
    nouns = filter(None, (_noun_at(sentence, first - 1), _noun_at(sentence, after)))
    return any(not is_kind_of("en", noun, "person") for noun in nouns)


def _noun_at(sentence: TaggedSentence, number: int) -> str:
    """Other than a time, which may stand beside any name."""
    is_noun = 0 <= number < len(sentence.tags) and sentence.tags[number] in COMMON_NOUNS
    noun = sentence.tokens[number].noun if is_noun else ""
    return "" if is_kind_of("en", noun, "period") else noun


def _mention(sentence: TaggedSentence, words: list[re.Match[str]]) -> Mention | None:
    texts, start = [word[0].rstrip(".") for word in words], words[0].start()
    titled = max((number + 1 for number, text in enumerate(texts) if text in _TITLES), default=0)
    names = [word for word in words[titled:] if len(word[0]) > 2 or not word[0].endswith(".")]
    if not 1 <= len(names) <= 2 or names[-1] is not words[-1] or _GOES_ON.match(sentence.bare, words[-1].end()):
        return None
    first, surname = names[0][0], names[-1][0]
    if not _SURNAME.fullmatch(surname) or not _SURNAME.fullmatch(first) or (names[1:] and first in _FAMILY_NAME_FIRST):
        return None
    place, opens_phrase = sentence.where(names[-1]), _opens_a_phrase(sentence, start)
    given = sentence.at(words[titled].start(), names[-1].start()) if names[1:] else None
    if (
        given
        and _ROMANIZED.fullmatch(first)
        and _ROMANIZED.fullmatch(surname)
        and not _is_called_by_surname(sentence, first, surname)
    ):
        return None
    # Alone, Jordan is a country. After "in" or "of", a full name may be a firm's.
    stands_alone = not is_kind_of("en", surname.lower(), "location", "organization", senses=9)
    opens_phrase = opens_phrase and stands_alone
    end = words[-1].end()
    if titled:
        is_honorific = texts[titled - 1] in _HONORIFICS
        is_a_thing = not is_honorific and _is_named_after(sentence, start, end)
        if given and not is_honorific and _reads_as_words(first, surname):
            is_a_thing = is_a_thing or not _speaks(sentence, surname)
        # The capital of "Former" or "Yesterday" would be wrong in the middle of another sentence.
        opens_with_a_word = start == 0 and texts[0] not in (*_TITLES, "Prime") and _is_common(texts[0])
        role = (
            sentence.at(start, words[titled].start())
            if opens_phrase and not (is_honorific or opens_with_a_word)
            else None
        )
        return Mention(
            place,
            given,
            role,
            is_person=not is_a_thing,
            title=texts[titled - 1],
            can_shorten=not is_a_thing,
            needs_introducing=is_honorific,
            is_honorific=is_honorific,
            is_like_a_thing=is_a_thing and not given,
        )
    if not given:
        is_a_word = start == 0 and any(table(name).get(surname.lower()) for name in ("en-nouns", "en-tags"))
        is_a_thing = bool(re.search(r"\b(?:[Tt]he|an?) $", sentence.bare[:start])) or not stands_alone
        is_a_thing = is_a_thing or (is_a_word and not _SPEAKS.match(sentence.bare, end))
        if is_a_thing or _AFTER_A_PARTICLE.search(sentence.bare, max(start - 5, 0), start):
            return None
        is_like_a_thing = bool(
            _BEFORE_A_THING.search(sentence.bare, max(start - 10, 0), start)
            or _AFTER_A_THING.match(sentence.bare, end)
            or _is_named_after(sentence, start, end)
            or _noun_at(sentence, sentence.word_at(end))
        )
        return Mention(place, None, None, False, opens_phrase, is_like_a_thing=is_like_a_thing)
    opens_phrase = opens_phrase and not sentence.bare.endswith((" in ", " of ", " at "), 0, start)
    if described := _described(sentence, start):
        has_role = (
            _opens_a_phrase(sentence, described.start())
            and described["owner"]
            and not _is_common(described[0].split()[0])
        )
        role = sentence.where(described) if has_role else None
        return Mention(place, given, role, not _is_common(first), can_shorten=bool(has_role) and stands_alone)
    if _is_named_after(sentence, start, end):
        return Mention(place, given, None, False, can_shorten=False)
    return Mention(place, given, None, _is_called_by_surname(sentence, first, surname), can_shorten=opens_phrase)


def mentions(sentence: TaggedSentence) -> list[Mention]:
    found = []
    for run in _RUN.finditer(sentence.bare):
        words = list(_WORD.finditer(sentence.bare, *run.span()))
        # The capital of a sentence's first word says nothing.
        if run.start() == 0 and table("en-tags").get(words[0][0].lower())[:2] in ("IN", "CC", "RB", "WR"):
            words = words[1:]
        if words and (mention := _mention(sentence, words)):
            found.append(mention)
    return found


def given_names(text: str, surname: str) -> frozenset[str]:
    """A firm that bears the name counts as another, and so does a wife beside a husband."""
    names = set()
    for place, found in matches_after(surname, _AFTER_A_SURNAME, text):
        before = _BEFORE_A_SURNAME.search(text[max(place - 30, 0) : place])
        word = before[1] if before else ""
        if found[1] or (found[2] and not found[2].endswith("day")) or word == "Mrs":
            names.add(surname + found[0] + word)
        elif word not in _TITLES and table("en-tags").get(word.lower())[:2] not in ("IN", "CC", "RB", "WR", "DT"):
            names.add("" if before and "." in before[0][len(word) :][:1] else word)
    has_namesake = names and (
        _NAMESAKE.search(text)
        or any(
            _WORD_EDGE.match(text, end) and _follows(_A_COUPLE, text, start, words=3)
            for start, end in places_of(surname, text)
        )
    )
    names.discard("")
    # "Mr Abiy" or "Abiy said" shows that Abiy Ahmed is not called Ahmed.
    goes_by_first = any(_stands_before(_NO_MORE_OF_A_NAME, name, text) for name in names)
    return frozenset(names).union(["namesake"] * bool(has_namesake or goes_by_first))
