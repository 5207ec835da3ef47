"""Whether an English lead tells an event that makes a story, or follows one up."""

from kaname.core.languages.english.cues import any_of
from kaname.core.languages.sentence_text import SentenceText

# A death, a disaster, an arrest or a verdict, a win, a fall from office or into bankruptcy, a settlement.
_OUTCOME = any_of(
    r"""kill\w+ died dead deaths? \w*quake erupted landfall crash\w* explo(?:ded|sion) sank capsized arrested
    convicted guilty sentenced won wins elected resigned ousted bankrupt\w* collapsed agreed approved signed"""
)
_FOLLOW_UP = any_of("following in_the_(?:wake|aftermath) in_connection_with in_response_to anniversary")


def tells_an_outcome(sentence: SentenceText) -> bool:
    """Not in a phrase that only recalls one."""
    return bool(_OUTCOME.search(_FOLLOW_UP.split(sentence.plain)[0]))


def follows_up(sentence: SentenceText) -> bool:
    return bool(_FOLLOW_UP.search(sentence.plain))
