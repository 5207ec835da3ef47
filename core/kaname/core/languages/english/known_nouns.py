"""What an English sentence takes its reader to have met."""

import re

from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import ADJECTIVE, ADVERB, COMMON_NOUNS, FINITE_VERBS, ING_FORMS

# A subject with no name, and nothing after it to say which one is meant.
_BARE_SUBJECT = re.compile(
    f".[{ADJECTIVE}{ING_FORMS}{COMMON_NOUNS}]*(?P<noun>[{COMMON_NOUNS}]){ADVERB}?[{FINITE_VERBS}]"
)


def known_noun(sentence: TaggedSentence) -> str | None:
    found = _BARE_SUBJECT.match(sentence.tags) if sentence.plain.startswith("The ") else None
    return sentence.tokens[found.start("noun")].stem if found else None
