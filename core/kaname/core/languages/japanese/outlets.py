"""The wordings by which a Japanese sentence credits a news outlet, and how each can go."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kaname.core.languages.brackets import overwritten
from kaname.core.languages.japanese.datelines import AGENCY
from kaname.core.languages.searching import RarePattern
from kaname.core.languages.sentence_text import SentenceText
from kaname.core.model.edits import Change, Edit

_PAPER = "朝日|読売|讀賣|毎日|産経|日経|中日"
_NAME = "[一-鿿ァ-ーA-Za-z]"
OUTLET = (
    "(?:(?:[一-鿿ァ-ー]{2,6}(?:新聞|新報|日報|タイムス|タイムズ)社?|[一-鿿]{2,4}放送|[一-鿿ァ-ー]{2,4}テレビ|テレビ[一-鿿]{2}"
    "|(?:日刊|サンケイ|デイリー|中日|東京|西日本)スポーツ|スポーツ(?:報知|ニッポン)"
    "|スポニチ|サンスポ|(?:秋田)?さきがけ|ITmedia(?:[ ]?News)?"
    r"|(?:日テレ|[A-Za-z\d]*)NEWS\d*|[A-Za-z]+\.(?:com|net|co\.jp|jp)"
    f"|(?:{AGENCY})(?:通信社?)?|[NJFA]NN|NHK|TBS|BBC|{_PAPER}|[両同各](?:紙|新聞)|各?報道(?:各社|機関(?:各社)?)|各報道|時事ドットコム)(?:ニュース|電子版|[一-鿿]{{2}}版)?)"
)
# Where a credit stands, the ending is enough to tell an outlet. A weekly lives on scoops, so 誌 is none of them.
_CREDITED = (
    rf"(?:{OUTLET}|(?!一方){_NAME}{{2,12}}"
    "(?:(?<!プレス)ニュース|[ ]?News|オンライン|新聞[一-鿿ァ-ーA-Za-z]{2,4}|(?<=[ァ-ー])(?:通信|紙)))"
)
_AND = "(?:[、,・]|[とや]、?|、?(?:および|及び|並びに|ならびに))"
OUTLETS = f"{_CREDITED}(?:{_AND}{_CREDITED})*(?:など|等|ほか|をはじめとする)?(?:(?:報道機関|報道)?各[紙社]|各報道機関)?"
_SEVERAL = RarePattern(f"{_AND}{_CREDITED}|など|[両各](?:紙|新聞|社|報道)")
_DAY = r"(?:\d+年)?(?:\d+月)?(?:\d+(?:-|日と))?\d+日"
# A credit must open a phrase, or it is the end of a longer name or list: 韓国の東亜日報, 気象庁、NHK.
_OPENS = (
    "(?:^|(?<=^また)|(?<=^なお)|(?<=^一方)|(?<=^さらに)|(?<=^しかし)|(?<=[ぁ-ん][、,])(?<![とやび][、,])"
    "|(?<=^一方[、,])|(?<=を[一-鿿]{2}、))"
)
# Only an outlet has 報道 or 記事, whatever its name.
_ACCORDING_TO = re.compile(
    rf"""{_OPENS}(?:(?P<day>{_DAY})付?け?の)?
    (?P<outlets>{OUTLETS}|(?!一[部方]|現地|地元|同){_NAME}{{2,12}}(?=の(?:報道|記事)によ|が報じた))
    (?:(?:の(?:(?P<later_day>{_DAY})付?け?の)?(?:報道|別?記事))?に(?:よると|よれば|よりますと)
      | が(?:[ァ-ー一-鿿]{{2,5}}電で)?(?:報じた|伝えた)ところに(?:よると|よれば) | の報道では)[、,]?""",
    re.VERBOSE,
)
_BRACKETED = re.compile(
    rf"(?<=[ぁ-ん一-鿿。])(?<!さん)(?<![氏者員長])\((?P<outlets>{OUTLETS})(?:より|による)?\)(?=[。、]|など|$)"
)
_REPORTED = "(?:報じ|伝え|報道し)(?:た|ている)(?=。$)"
CLOSING_CREDIT = RarePattern(rf"(?<=[たる])、?と、?(?P<outlets>{OUTLETS})[はが]、?{_REPORTED}")
_AROUND = RarePattern(rf"^(?P<outlets>{OUTLETS})は、?(?!.*として)(?=.*が.*た(?P<close>、?と、?{_REPORTED}))")
_HEARSAY = re.compile("(?:(?<=[たる])|(?<=ない))(?:という|とのこと(?:だ|である)?)(?=。$)")
# With a clause before it, 同日 is not the day of all that a date at the head would cover.
_SAME_DAY = re.compile(r"[^、,た\d]*?[はが]、?(?P<words>同日(?:[、,]|に(?![はもか])[、,]?))(?!.*同日)")
HAPPENED = re.compile(r"\d日(?![間前後目以])")


class Credit(NamedTuple):
    cut: Change
    outlets: str
    # The sentence without its credits, and the part of that which this one covers. Brackets are hidden.
    rest: str
    claim: str
    # Whether a という or と報じた goes too, so that the sentence then speaks for itself.
    drops_hearsay: bool = False

    @property
    def is_shared(self) -> bool:
        """What several outlets report is nobody's scoop."""
        return bool(_SEVERAL.search(self.outlets))


def _according_to(sentence: SentenceText, found: re.Match[str], rest: str) -> Iterator[Credit]:
    bare = sentence.bare
    claim, spans = bare[found.end() :], [found.span()]
    day = "day" if found["day"] else "later_day"
    if found[day] and re.search("同[月年]", claim):
        return
    if found[day] and (same := _SAME_DAY.match(bare, found.end())) and bare[found.end() - 1] in "、,":
        # The date stays where it is, and does the work of 同日.
        spans = [(found.start(), found.start(day)), (found.end(day), found.end() - 1), same.span("words")]
        rest = found[day] + "、" + rest
    elif found[day] and ("同日" in claim or not HAPPENED.search(claim)):
        return
    if hearsay := _HEARSAY.search(bare):
        spans.append(hearsay.span())
        rest = _HEARSAY.sub("", rest)
    first, *others = (sentence.at(start, end) for start, end in spans if start < end)
    if len(claim) > 1:
        cut = Change(first, "credit", tuple(Edit(*each, "", "credit") for each in others))
        yield Credit(cut, found["outlets"], rest, _ACCORDING_TO.sub("", claim), bool(hearsay))


def outlets_credits(sentence: SentenceText) -> Iterator[Credit]:
    bare = sentence.bare
    found = list(_ACCORDING_TO.finditer(bare)) if "によ" in bare or "報道では" in bare else []
    rest = overwritten(bare, (each.span() for each in found), "")
    for each in found:
        yield from _according_to(sentence, each, rest)
    for each in _BRACKETED.finditer(sentence.unquoted) if "(" in sentence.plain else ():
        # Beside another outlet's name it tells two accounts apart, or is an abbreviation.
        others = _ACCORDING_TO.sub("", sentence.plain[: each.start()] + sentence.plain[each.end() :])
        if re.search(OUTLET, others):
            continue
        # Within a sentence, it answers only for what stands before it.
        claim = rest if found and found[0].start() < each.start() else bare[: each.start()].rstrip("。") + "。"
        yield Credit(Change(sentence.where(each), "credit"), each["outlets"], claim, claim)
    if found or not re.search(_REPORTED, bare):
        return
    if closing := CLOSING_CREDIT.search(bare):
        rest = bare[: closing.start()] + "。"
        yield Credit(Change(sentence.where(closing), "credit"), closing["outlets"], rest, rest, True)
    # In 朝日新聞は3日、… the date is the report's.
    elif (around := _AROUND.search(bare)) and not re.match(_DAY, bare[around.end() :]):
        rest, close = bare[around.end() : around.start("close")] + "。", sentence.where(around, "close")
        cut = Change(sentence.where(around), "credit", (Edit(*close, "", "credit"),))
        yield Credit(cut, around["outlets"], rest, rest, True)
