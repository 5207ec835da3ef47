"""Whether an English lead tells an event that makes a story, or follows one up."""

import re

from kaname.core.languages.english.cues import any_of, in_small_letters
from kaname.core.languages.sentence_text import SentenceText

# A death, a disaster, an arrest or a verdict, a win, a fall from office or into bankruptcy, a settlement.
_OUTCOME = in_small_letters(
    r"""kill\w+ died dead deaths? \w++(?<=quake) erupted landfall crash\w* explo(?:ded|sion) sank capsized arrested
    convicted guilty sentenced won wins elected resigned ousted bankrupt\w* collapsed agreed approved signed"""
)
_FOLLOW_UP = in_small_letters("following in_the_(?:wake|aftermath) in_connection_with in_response_to anniversary")
_STAGES = tuple(
    map(
        in_small_letters, ("arrest_warrants? warrants?_for", "arrested", "charged_with indicted", "convicted sentenced")
    )
)
_DESIGNATION = re.compile(
    r"\b(?:(?:[Hh]urricane|[Tt]yphoon|[Cc]yclone|Storm) (?!Cent|Warn|Watch)([A-Z][a-z]+)"
    r"|[Ff]light (?:[A-Z]{2} ?)?(\d+))\b"
)
# The first that a headline has decides: who governs, and war; sport and shows; affairs of state, and calamities.
_STATURES = (
    (
        2,
        any_of(
            r"""(?:general|presidential|parliamentary|federal|national)_elections? coup invades? invasion declares?_war
            cease-?fire peace_(?:deal|treaty|accord) referendum impeach\w* assassinat\w+ martial_law
            (?:president|prime_minister|premier|chancellor|government|cabinet)_(?:\w+_){0,2}(?:resigns?|quits|falls|sworn)
            (?:elected|new)_(?:president|prime_minister|pope)"""
        ),
    ),
    (
        -1,
        any_of(
            r"""cricket football soccer baseball basketball tennis golf rugby yacht champions?(?:hips?)? tournament
            league cup olympics? grand_prix tour_de wickets? film album singer actor actress festival
            qtr dividend"""
        ),
    ),
    (
        1,
        any_of(
            r"""government prime_minister parliament congress senate white_house cabinet elections? supreme_court summit
            united_nations (?-i:UN|U\.N) security_council sanctions tariffs? treaty central_bank interest_rates?
            recession climate nuclear missiles? war troops attacks? bomb\w* terror\w* hostages? \w*quake tsunami
            epidemic pandemic disaster state_of_emergency"""
        ),
    ),
)


def stature(headline: str) -> int:
    return next((level for level, cue in _STATURES if cue.search(headline)), 0)


def designations(headline: str, lead: str) -> list[str]:
    """From the lead, since a headline may put any word in capitals. One that the headline lacks is only recalled."""
    names = ((each[1] or each[2]).lower() for each in _DESIGNATION.finditer(lead))
    return [each for each in names if not headline or each in headline.lower()]


def tells_an_outcome(sentence: SentenceText) -> bool:
    """Not in a phrase that only recalls one."""
    return bool(_OUTCOME.search(_FOLLOW_UP.split(sentence.plain.lower())[0]))


def legal_stage(sentence: SentenceText) -> int:
    news = _FOLLOW_UP.split(sentence.plain.lower())[0]
    return max((stage for stage, cue in enumerate(_STAGES, 1) if cue.search(news)), default=0)


def follows_up(sentence: SentenceText) -> bool:
    return bool(_FOLLOW_UP.search(sentence.plain.lower()))
