"""Japanese wordings that carry a claim's source, hedge, condition or denial, or that point elsewhere."""

import re

from kaname.core.languages.cue_rules import CueRules
from kaname.core.languages.sentence_text import SentenceText
from kaname.core.model.edits import Span

ACCORDING_TO = "に(?:よ|拠|依)(?:ると|れば|りますと)|の(?:話|調べ|発表|説明|報道|まとめ|調査|推計|試算|予報)では?"
SOURCE = re.compile(
    f"{ACCORDING_TO}|関係者|報道|証言|供述|自称"
    "|と[、,]?(?:述べ|話[しす]|語[っりる]|言[いっうわ]|い[うっわ]|し[たて、]|する|の|発表|説明|主張|指摘|報じ|伝え"
    "|明らか|コメント|訴え|答え|認定|判断|断定|みて|見て)"
)
HEDGE = re.compile(
    "疑[いわ惑]|容疑(?!者)|可能性|恐れ|おそれ|見込|見通し|と[み見]られ|とされ|と思われ|と考えられ|と推|らし[いく]|よう[だで]"
    "|模様|もよう|かもしれ|かも知れ|だろう|でしょう|そう[だで]|はず(?![っみれ])|うわさ|噂|未確認|おそらく|恐らく|かどうか|とか(?!ら)|のか(?!ら)"
)
CONDITION = re.compile(
    "[えけせてねべめれ]ば(?!かり)(?!な[らり])|[ただ]ら(?![しさすせず])|なら(?:ば|[、,]|(?![なずびぬんれ]))|場合|限り|かぎり|次第|条件"
    "|前提|もし|仮に|万一|[てで]も[、,]|(?<![っ])[るいうくす]と[、,]|ない(?:と|うち|まで)(?![述話語の])"
)
DENIAL = re.compile(
    "否定|否認|事実無根|誤[報り]|デマ|虚偽|撤回|[でじ][はゃ](?:な[いくか]|あり?ま)|とは(?:限ら|言え|いえ)"
)
POINTER = re.compile(
    "[こそ]れ(?!まで|から|ぞれ)|[こそ]の(?!ほど|たび|度)|[こそ]う(?:した|いう|いっ)|そこ|彼|前者|後者|当該|上記"
    "|(?<![共合協賛混一不帯])同(?![士意盟情行居僚志窓級性一等様時胞封伴席調化])"
)
RELATIVE_TIME = re.compile("[昨今明本前翌当]日|[昨今][夜晩朝]|[先今来翌][週月]|きのう|きょう|あす|けさ")

EVENT = "(?:事件|問題|事故|疑惑|地震|火災)"
THIS_EVENT = re.compile(f"この(?:{EVENT}|台風)(?![一-鿿])")

# さらに、3人が… counts on from the sentence before, and また、…も leans on it. この事故で is as good as a topic.
_ADDS = re.compile(
    rf"(?:また|なお|一方|他方|ちなみに|さらに(?!.*\d))[、,](?=[^も]*(?:は|{THIS_EVENT.pattern}))(?!.*も[、,]?[^、,]*$)"
)
_OPENS_BY_POINTING = re.compile(
    "しかし|だが|ところが|ただ[し、]|但し|でも、|けれど|とはいえ|にも[関か]|もっとも、|さもな|そう(?:な[るれっ]|でな|すれ|する)"
    "|[従](?:って)|したがって|よって、|だから|つまり|すなわち|なぜなら|というのも|すると|そして|また(?![はがぐい])|さらに|更に"
    "|一方(?![的通])|他方|なお[、も]|加えて|あわせて|併せて|続[いけ]て、|逆に|対して|たとえば|例えば|うち|残[りる]|ほかに|他に|いずれも|両[者氏社国]|同様"
)
# A pointer further in than this usually has its antecedent in the sentence itself.
_OPENING_LENGTH = 14
_OPENING_SOURCE = re.compile(f"[^はが]{{1,40}}?(?:が(?:伝え|報じ)[たる]ところ)?(?:{ACCORDING_TO})[、,]?")
_SUBJECT_MARK = re.compile("[はがも]")
_TOPIC_MARK = re.compile("(?<![でにとて])は")
_NO_REAL_SUBJECT = re.compile(
    "(?:可能性|見込み|恐れ|おそれ|疑い|見方|必要)[がはも]|[にとで]も|とは|には|[たるだ]が[、,]|もの|ながら"
)
_COMPLETE = re.compile(r"(?:[。.!?ただるすいうくぬん]|[。.!?][」』)”]+|^「.*」)$")
_NO_PROSE = re.compile(
    "(?:以下|次|下記)の(?:通り|とおり)(?:(?:です|である|だ)?。?$|で、)|(?:から|より)の?引用。$|^[(【]?(?:写真|画像|図|撮影|出典|関連記事)[:=・】)]|^[*・※▲▼△▽]"
    "|^[(【]?(?:訂正|追記|お断り|おことわり)[:】)]|^写真は.*[^たるいすだうく]。$|=[^=]*(?:撮影|提供)。?$|^.{0,20}無断.{0,12}禁(?:じます|ず|止)。$|[こコ][ちチ][らラ]。\\)?$|^[註注]\\d?[):]"
    r"|^この(?:記事|節|項)[はにをで]|の続報。$|(?<![一-鿿])[図表] ?\d+ ?(?:[はにの:)]|を参照)"
    "|(?:先述|前述|上述)の(?:通り|とおり)|(?:上記|下記|[上下右左])の[表図]|(?:括弧内|太字)[にで](?:示|表|記)す。$|^→|^以下[はに][^「]*。$|[はをてに、]以下の[^、。]{1,20}。$"
    # A credit with nothing to credit.
    "|^(?:[こそ](?:の件|れ|のこと|のニュース)(?:について)?[はをも]、?)?[^はをにで]{1,40}(?:が|など|など[はも])"
    "(?:、?[こそ](?:れ|の[一-鿿ァ-ー]{1,4}|のこと)を)?(?:伝え|報じ|報道し)(?:た|ている|ました)。$"
)
_SEVERAL = re.compile(r"[一-鿿ァ-ー][とや][一-鿿ァ-ー]|および|及び|相次|件の|それぞれ|ほか")
_HEARSAY = re.compile(r"(?:という|としている|とのこと(?:だ|です)?|そう(?:だ|です)|といいます)。$")
_QUALIFIER = re.compile(
    rf"\d+(?:[.,]\d+)*|[一二三四五六七八九十百千]+(?=[人件日月年円万億])|な(?:い|かっ|く)|ず|ません|{HEDGE.pattern}|否定|否認"
)

_RULES = CueRules(adds=_ADDS, several=_SEVERAL, hearsay=_HEARSAY, qualifying=(SOURCE, HEDGE, CONDITION))
connective = _RULES.connective
pairings = _RULES.pairings
is_hearsay = _RULES.is_hearsay
is_qualified = _RULES.is_qualified


def pointer(sentence: SentenceText) -> Span | None:
    bare = sentence.bare
    start = adds.end() if (adds := _ADDS.match(sentence.plain)) else 0
    if found := _OPENS_BY_POINTING.match(bare, start):
        return sentence.where(found)
    found = POINTER.search(bare, start)
    # A source is seldom what is pointed at.
    start = (
        source.end() if (source := _OPENING_SOURCE.match(bare)) and found and source.end() <= found.start() else start
    )
    if found and (found.start() < start + _OPENING_LENGTH or not _has_antecedent(bare, found)):
        return sentence.at(found.start(), found.end() + (found[0] == "同"))
    # Japanese leaves out a subject that it has just named, and a reader supplies the nearest.
    return None if _SUBJECT_MARK.search(_NO_REAL_SUBJECT.sub("", bare)) else sentence.at(0, 0)


def has_a_topic(sentence: SentenceText) -> bool:
    return bool(_TOPIC_MARK.search(sentence.bare))


def points_at_a_name(sentence: SentenceText) -> bool:
    found = pointer(sentence)
    return (
        found is not None and found.of(sentence.text)[:1] in "同彼" and found.of(sentence.text) not in ("同日", "同様")
    )


def _has_antecedent(bare: str, found: re.Match[str]) -> bool:
    """同市 needs a 市 before it, and 同日 a date."""
    kind = bare[found.end() : found.end() + 1]
    return found[0] != "同" or kind not in "市町村区県府署課日月年線駅校党省庁紙" or kind in bare[: found.start()]


def is_fragment(sentence: SentenceText) -> bool:
    is_complete = sentence.plain.endswith("。") or _COMPLETE.search(sentence.plain)
    return not is_complete or bool(_NO_PROSE.search(sentence.plain))


def qualifiers(sentence: SentenceText) -> frozenset[str]:
    return frozenset(_QUALIFIER.findall(sentence.plain))
