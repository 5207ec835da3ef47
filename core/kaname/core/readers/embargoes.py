"""The words in which a sender holds an article back, or withdraws it."""

import re

# In a note or a headline of wire copy, which may also tell of a cancelled flight.
KILL_NOTICE = re.compile(
    r"^\W*(?:(?:MANDATORY |STORY |ADVISORY\W+)*(?:KILL|WITHDRAW(?:N|AL))\b|(?:STORY )?CANCELL?(?:ED|ATION)\s*[:-])"
    r"|【(?:全文|記事)?(?:取り?消し?|撤回)】"
    r"|(?i:\b(?:story|item|article) (?:is|has been) (?:killed|withdrawn|cancell?ed)|\bkill (?:this|the) (?:story|item))"
    r"|(?:記事|全文)[をは](?:取り?消|撤回)"
)
EMBARGO = re.compile(
    r"(?<!no )(?<!arms )(?<!oil )(?<!trade )embargo|hold for release"
    r"|not for (?:publication|release|use) (?:before|until)|解禁",
    re.IGNORECASE,
)
EMBARGO_LINE = re.compile(
    r"\W*(?:(?:STRICTLY |UNDER )?EMBARGO(?:ED)?\b|(?i:(?:strictly |under )?embargo(?:ed)?(?::| until| to| for|\W*$)"
    r"|hold for release|not for (?:publication|release|use) (?:before|until))"
    r"|(?:報道|情報)?解禁(?:日時?|時間|指定)?[:：】\s\d])"
)
# Outside wire copy, a line may as well be news of a trade embargo or of the fishing season.
_OF_THE_ARTICLE = re.compile(
    r"\W*(?:strictly |under )?embargo(?:ed)?(?:\W*$|\W+(?:until|not)\b)|\W*(?:embargoed\s?[:-]|embargoed for|hold|not)"
    r"|.*(?:\d[:.]\d\d|\d ?[ap]\.?m\b|\d ?(?:GMT|BST|UTC|E[SD]?T)\b|\d時|報道解禁|情報解禁)",
    re.IGNORECASE,
)
_SURE_KILL = re.compile(r"\W*(?:(?:MANDATORY|STORY|KILL|ADVISORY)\W+[KWC]|(?:KILL|WITHDRAWN)\s*[:-])|.*【")
_LONGEST = 160


def holds_back(line: str) -> bool:
    return len(line) <= _LONGEST and bool(EMBARGO_LINE.match(line) and _OF_THE_ARTICLE.match(line))


def withdraws(headline: str) -> bool:
    return bool(_SURE_KILL.match(headline) and KILL_NOTICE.search(headline))
