"""Japanese wordings that carry a claim's source, hedge, condition or denial, or that point elsewhere."""

import re

from kaname.core.languages.brackets import overwritten, pair
from kaname.core.languages.folding import fold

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

_OPENS_BY_POINTING = re.compile(
    "しかし|だが|ところが|ただ[し、]|但し|でも、|けれど|とはいえ|にも[関か]|もっとも、|さもな|そう(?:な[るれっ]|でな|すれ|する)"
    "|[従](?:って)|したがって|よって、|だから|つまり|すなわち|なぜなら|というのも|すると|そして|また(?![はがぐい])|さらに|更に"
    "|一方(?![的通])|他方|なお[、も]|加えて|あわせて|併せて|続[いけ]て、|逆に|対して|たとえば|例えば|うち|ほかに|他に|いずれも|両[者氏社国]|同様"
)
# A pointer further in than this usually has its antecedent in the sentence itself.
_OPENING_LENGTH = 14
_SUBJECT_MARK = re.compile("[はがも]")
_NO_REAL_SUBJECT = re.compile(
    "(?:可能性|見込み|恐れ|おそれ|疑い|見方|必要)[がはも]|[にとで]も|とは|には|[たるだ]が[、,]|もの|ながら"
)
_COMPLETE = re.compile(r"(?:[。.!?]|[ただるすいうくぬん]|[。.!?][」』)”]+|^「.*」)$")
_INTRODUCES_A_LIST = re.compile("(?:以下|次|下記)の(?:通り|とおり)(?:です|である|だ)?。?$")
_QUALIFIER = re.compile(
    rf"\d+(?:[.,]\d+)*|[一二三四五六七八九十百千]+(?=[人件日月年円万億])|な(?:い|かっ|く)|ず|ません|{HEDGE.pattern}|否定|否認"
)


def points_back(sentence: str) -> bool:
    folded = fold(sentence)
    outside = overwritten(folded, pair(folded)[0], "\0")
    if _OPENS_BY_POINTING.match(outside):
        return True
    pointer = POINTER.search(outside)
    if pointer and pointer.start() < _OPENING_LENGTH:
        return True
    # Japanese leaves out a subject that it has just named, and a reader supplies the nearest.
    return not _SUBJECT_MARK.search(_NO_REAL_SUBJECT.sub("", outside))


def is_fragment(sentence: str) -> bool:
    folded = fold(sentence)
    return not _COMPLETE.search(folded) or bool(_INTRODUCES_A_LIST.search(folded))


def qualifiers(sentence: str) -> frozenset[str]:
    return frozenset(_QUALIFIER.findall(fold(sentence)))
