"""Whether a Japanese lead tells an event that makes a story, or follows one up."""

import re

from kaname.core.languages.sentence_text import SentenceText

# A death, a disaster, an arrest or a verdict, a win, a fall from office or into bankruptcy, a settlement.
_OUTCOME = re.compile(
    "死[亡去者]|亡くな|殺害|地震|噴火|上陸|事故|火災|爆発|墜落|沈没|逮捕|判決|優勝|勝利|当選|受賞|金メダル|辞任|解任"
    "|破[綻た]|倒産|合意|可決|成立"
)
_DAY = re.compile(r"\d日(?![間目])")
_FOLLOW_UP = re.compile("(?:事件|問題|事故|疑惑|地震|火災)(?:で|について|に関|に絡|を巡|をめぐ)|を受け[て、]")


def tells_an_outcome(sentence: SentenceText) -> bool:
    """Not in its lead-in, which only recalls one."""
    lead_in = _FOLLOW_UP.search(sentence.plain)
    return bool(_OUTCOME.search(sentence.plain, lead_in.end() if lead_in else 0))


def follows_up(sentence: SentenceText) -> bool:
    return bool(_FOLLOW_UP.search(sentence.plain))


def is_worded_as_a_lead(sentence: SentenceText) -> bool:
    return bool(_DAY.search(sentence.plain))
