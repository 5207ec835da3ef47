"""The credit that opens or closes a Japanese sentence, and the other ways to give it."""

import re

from kaname.core.languages.japanese import cues
from kaname.core.languages.japanese.credits import STATE_OR_WEEKLY, WEEKLY, tells_of_wrongdoing
from kaname.core.languages.japanese.outlets import CLOSING_CREDIT, OUTLETS
from kaname.core.languages.parts import Attribution
from kaname.core.languages.searching import RarePattern
from kaname.core.languages.sentence_text import SentenceText
from kaname.core.model.edits import Change, Edit

_OPENING = re.compile(
    "(?:(?:また|なお|一方で?|さらに|しかし|ただし?|これに対し)[、,]?)?+"
    "(?P<credit>(?P<source>(?:[^はをが、,]|(?<![ぁ-ん])[、,]|(?<=[^ぁ-ん][とや])[、,]|が(?=[伝報発公])|(?<=さき)が){1,40}?)"
    "(?P<words>に(?:よると|よれば|よりますと)[、,]?))"
)
_OFFICIAL = re.compile(
    "[一-鿿ァ-ーA-Za-z・]*(?:[庁省局署県市都府町村警]|消防|警察|本部|気象台|センター|研究所|調査所|委員会)"
    "(?:の(?:調べ|発表|まとめ))?"
)
_AN_OUTLET = RarePattern(f"(?:{OUTLETS}|新華社|[紙報]|テレビ|通信|放送局?|協会(?<=放送協会))(?:など)?$")
_AN_ACCOUNT = re.compile(
    "(?:発表|調べ|調査|説明|話|報道|記事|判決|起訴状|訴状|報告書?|計画|統計|資料|まとめ|予報|声明|情報|日付け?|[朝夕]刊)(?:など)?$"
)
_A_PERSON = re.compile("(?:氏|さん|[長官者筋員人]|教授|弁護士|医師)(?:ら|など)?$")
_A_BODY = re.compile(
    "(?:[庁省局署県市都府町村警社会所党軍団院側台]|消防|警察|本部|センター|大学|機[関構]|連[合盟])(?:など)?$"
)
_POINTS_BACK = re.compile("同(?:紙|新聞|通信)")
_IS_A_NAME = re.compile(r"(?:[^ぁ-ん\0\d]|[とやの]|など|ならびに|および)+")
_STILL_REPORTED = re.compile("(?:という|とのこと(?:だ|です)?|そうだ|といいます|とされ(?:る|ている))。$")
_PLAIN_ENDING = re.compile("(?:(?<![まで]し)た|[^す]る|する|ない)。$")


def _cut(sentence: SentenceText, found: re.Match[str]) -> Change | None:
    """Only an official body's word is taken to run on unmarked. Any other needs a という to show that it does."""
    span, rest = sentence.where(found, "credit"), sentence.bare[found.end() :]
    if STATE_OR_WEEKLY.search(found["source"]) or re.search("同[庁省局署県市社紙]|としてい", rest):
        return None
    if _OFFICIAL.fullmatch(found["source"].replace("\0", "")) or _STILL_REPORTED.search(rest):
        return Change(span, "credit")
    if not _PLAIN_ENDING.search(rest):
        return None
    # The verb's last letter is taken along, so that no house style turns it into a noun.
    last = sentence.at(len(sentence.plain) - 2, len(sentence.plain) - 1)
    return Change(span, "credit", (Edit(*last, last.of(sentence.text) + "という", "repair"),))


def _in_brackets(sentence: SentenceText, source: str) -> str:
    is_narrow = "(" in sentence.text and "（" not in sentence.text
    return f"({source})" if is_narrow else f"（{source}）"


def _moved(sentence: SentenceText, found: re.Match[str]) -> Change | None:
    """…3人が死亡した（ロイター通信）。"""
    source = found["source"]
    # （中国）, （毎日） and （両紙） would not be read as sources.
    is_an_outlet = source.isascii() or (_AN_OUTLET.search(source) and len(source) > 2 and source[0] not in "両同各")
    # としている and 同紙 need the source to have come first.
    leans = re.search("と(?:してい[るた]|した)。$|[同両][^日]", sentence.bare[found.end() :])
    if not is_an_outlet or leans or not _IS_A_NAME.fullmatch(source) or not re.search("[^\0]。$", sentence.bare):
        return None
    name, stop = sentence.where(found, "source"), sentence.at(len(sentence.plain) - 1, len(sentence.plain))
    closing = _in_brackets(sentence, name.of(sentence.text)) + stop.of(sentence.text)
    return Change(sentence.where(found, "words"), "credit", (Edit(*name, "", "credit"), Edit(*stop, closing, "repair")))


def _reworded(sentence: SentenceText, found: re.Match[str]) -> Change | None:
    wordings = (
        (_AN_ACCOUNT, "では、"),
        (_AN_OUTLET, "の報道では、"),
        (_A_PERSON, "の話では、"),
        (_A_BODY, "の説明では、"),
    )
    words = next((words for kind, words in wordings if kind.search(found["source"].replace("\0", ""))), None)
    # 市のデータ already says what kind of word it is.
    if not words and _IS_A_NAME.fullmatch(found["source"]) and "の" not in found["source"]:
        words = "の情報では、"
    return Change(sentence.where(found, "words"), "credit", replacement=words) if words else None


def _opening(sentence: SentenceText, found: re.Match[str], covers_all: bool) -> Attribution:
    source, accuses = (
        re.sub(r"\(.*?\)", "", sentence.plain[slice(*found.span("source"))]),
        tells_of_wrongdoing(sentence),
    )
    span = sentence.where(found, "credit")
    if WEEKLY.search(source):
        return Attribution(span, source, opens=True, covers_all=covers_all, accuses=True)
    is_free = covers_all and not accuses
    return Attribution(
        span,
        source,
        opens=True,
        covers_all=covers_all,
        accuses=accuses,
        is_official=bool(_OFFICIAL.fullmatch(source)),
        points_back=bool(_POINTS_BACK.fullmatch(source)),
        cut=_cut(sentence, found) if is_free else None,
        moved=_moved(sentence, found) if is_free and not STATE_OR_WEEKLY.search(source) else None,
        reworded=_reworded(sentence, found),
    )


def _closing(sentence: SentenceText, found: re.Match[str]) -> Attribution:
    span, source, accuses = sentence.where(found), found["outlets"], tells_of_wrongdoing(sentence)
    if accuses or STATE_OR_WEEKLY.search(source):
        return Attribution(span, source, opens=False, accuses=True)
    name = sentence.where(found, "outlets").of(sentence.text)
    cut, moved = (Change(span, "credit", replacement=words) for words in ("という", _in_brackets(sentence, name)))
    return Attribution(span, source, opens=False, cut=cut, moved=moved)


def attribution(sentence: SentenceText) -> Attribution | None:
    bare = sentence.bare
    closing = CLOSING_CREDIT.search(bare) if bare.endswith(("ている。", "報じた。", "伝えた。", "報道した。")) else None
    if "によ" in bare and (found := _OPENING.match(bare)) and found.end() < len(bare) - 1:
        return _opening(sentence, found, not closing and len(re.findall(cues.ACCORDING_TO, bare)) == 1)
    return _closing(sentence, closing) if closing and not re.search(cues.ACCORDING_TO, bare) else None
