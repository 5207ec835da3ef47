"""What stands among English sentences and is none: a subhead, a caption, a list's entry, a scrap."""

import re

from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import (
    ADVERB,
    BASE_FORMS,
    COMMA,
    CONJUNCTION,
    DETERMINER,
    FINITE_VERBS,
    ING_FORMS,
    LIKELY_NOUN,
    LIKELY_NOUNS,
    LIKELY_PLURAL_NOUN,
    NAME,
    NOMINALS,
    NOUNS,
    OTHER,
    PARTICIPLE,
    PLURAL_NOUNS,
    POSSESSIVE,
    PREPOSITIONS,
    PRONOUN,
    SINGULAR_SUBJECTS,
    TO,
)
from kaname.core.lexicon.tables import table

_CREDIT = re.compile(
    r"©|Copyright\s+(?:©|\d|\(c\))"
    r"|\(?(?:Image|Photo|File photo|Picture|Credit|Source|Caption|See also|Related)s?:"
)
_NEEDS_ITS_PAGE = re.compile(
    r"(?:Figure|Fig\.|Table|Chart) \d|^(?:The f|F)ollowing (?:is|are) "
    r"|^A copy of .* (?:available to|obtained by) \w+\.$"
)
_LIST_ENTRY = re.compile(r"(?:[A-Z][\w'’.-]* ?){1,4}: ")
_FINITE = re.compile(f"[{FINITE_VERBS}{BASE_FORMS}]|[{NOMINALS}]{ADVERB}?[{PARTICIPLE}{LIKELY_PLURAL_NOUN}]")
# Whatever could be the verb, since a sentence must not be lost for a wrong tag.
_ANY_VERB = re.compile(
    f"""[{FINITE_VERBS}] | (?<!{TO}) [{BASE_FORMS}]
      | (?<=[^{DETERMINER}{PREPOSITIONS}]) {PARTICIPLE}
      | (?<={PRONOUN}) {POSSESSIVE} | {POSSESSIVE} [{DETERMINER}{ADVERB}{PREPOSITIONS}{ING_FORMS}{PARTICIPLE}]  # it's
      | (?<=[{SINGULAR_SUBJECTS}{ADVERB}{COMMA}]) {LIKELY_PLURAL_NOUN}  # Work starts.
      | (?<=[{PLURAL_NOUNS}{NAME}{ADVERB}]) {LIKELY_NOUN}  # Talks end.
      | (?<=[{NOUNS}]) [^{PREPOSITIONS}{ING_FORMS}{COMMA}{CONJUNCTION}{OTHER}] {DETERMINER}  # Before an object.
    """,
    re.VERBOSE,
)
_COMPLETE = re.compile(r"[.!?。][\"'”’)\]]*(?:\s*\[\d+\])*$")
_BREAKS_OFF = re.compile(r"(?:[,;]|\b(?:the|an?|of|and|or|but|that|to|with|by|for|from|its|their))$")
# Not "al-Qaeda", "iPhone" or "de Gaulle".
_STARTS_MIDWAY = re.compile(r"[,;)]|(?!(?:de|van|von|bin|al|el|da|du|del|la|le) )[a-z]+[ ,]")
_CAPITALIZED_SENTENCE = re.compile(r"(?:^|[.!?] )[A-Z][a-z]* [a-z]", re.MULTILINE)
# Text typed without its last full stop is a sentence all the same; a subhead is rarely this long.
_LONGEST_SUBHEAD = 12


def _has_a_verb(sentence: TaggedSentence) -> bool:
    words = [token.word for token in sentence.tokens]
    for found in _ANY_VERB.finditer(sentence.tags):
        n = found.start()
        if found[0] == PARTICIPLE:
            is_passive = words[n + 1 : n + 2] == ["by"] or "being" in words[max(n - 2, 0) : n]
            if not is_passive:
                return True
        elif found[0] not in LIKELY_NOUNS or table("en-verb-share").get(sentence.tokens[n].noun) != "0":
            return True
    return False


def _is_a_scrap(sentence: TaggedSentence) -> bool:
    """Some people type no capitals at all, and a brand may have none."""
    if _BREAKS_OFF.search(sentence.plain[-8:]):
        return True
    is_cut_short = sentence.plain[-1].isalpha() and _STARTS_MIDWAY.match(sentence.sequel.lstrip().replace(".", " ", 1))
    if is_cut_short and sentence.plain[0].isupper():
        return True
    if not _STARTS_MIDWAY.match(sentence.plain) or not _CAPITALIZED_SENTENCE.search(sentence.surroundings):
        return False
    return sentence.tags[0] not in NOUNS or bool(table("en-tags").get(sentence.tokens[0].word))


def is_fragment(sentence: TaggedSentence) -> bool:
    plain = sentence.plain
    if _CREDIT.match(plain) or _NEEDS_ITS_PAGE.search(plain) or plain.endswith(":") or _is_a_scrap(sentence):
        return True
    # An entry of a list has no verb of its own.
    if _LIST_ENTRY.match(plain) and not _FINITE.search(sentence.tags):
        return True
    text, (start, end) = sentence.text, sentence.span
    opens_a_line = text[start - 1 : start] in "\n"
    is_pull_quote = opens_a_line and plain[0] in "'‘" and text[end : end + 1] == "\n"
    if (is_pull_quote or len(plain.split()) <= _LONGEST_SUBHEAD) and not _COMPLETE.search(plain[-20:]):
        return True
    # Within a paragraph, a sentence in which no verb is found more likely has one that was taken for a noun.
    return opens_a_line and not _has_a_verb(sentence)
