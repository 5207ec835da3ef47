"""What a Japanese article counts, alleges, denies and takes back."""

import re

from kaname.core.languages.folding import narrow
from kaname.core.languages.parts import Figure
from kaname.core.languages.sentence_text import SentenceText
from kaname.core.model.edits import Span

_ALLEGATION = re.compile(
    "(?:た|る|罪|反|人|火|盗|欺|害|死|領|賄|任|税|棄)(?:など)?(?:の|と[のいう]+)?(?:疑い|容疑(?!者))|疑惑|告発|告訴|起訴|逮捕|書類送検"
    "|提訴|不正|違法|横領|着服|[収贈]賄|賄賂|偽装|改ざん|捏造|談合|脱税|隠蔽|隠ぺい|虐待|盗[作用]|八百長|[セパ][クワ]ハラ"
    "|(?:現金|金品|接待|献金)を?受け"
)
_DENIAL = re.compile(
    "否認|(?:容疑|疑惑|関与|報道|事実|疑い|これ|内容|不正|授受|指摘|主張|犯行|違法性)(?:について[はも]?|[をは])[^。、]{0,8}否定"
    "|事実無根|無[罪実](?:を主張|を訴|だと)|潔白|身に覚え[がはの]|(?:やって|受け取って|関与して)(?:いない|いません)"
    "|(?:一切|全く|まったく|断じて)[^、。」]{0,12}(?:いない|いません|ない|ありません)」|(?:事実|こと|覚え)は(?:ない|ありません)」"
    "|(?:問題|違法性|不正|事実)は(?:一切|全く)?な(?:い|かった)」?(?:など)?と"
)
_RETRACTION = re.compile(
    "誤報|誤り(?:だった|であった|と[分わ判認])|を(?:訂正|撤回)(?:し[た、ま]|する(?:。|と発表))|と訂正|(?:発表|報道|発言|説明)を取り消|事実ではなかった"
    "|デマ(?:だった|と)"
)
_DIGITS = "〇一二三四五六七八九"
_NUMBER = rf"(?<![\d,.{_DIGITS}十百千万])(?P<number>[\d{_DIGITS}十百千][\d,.{_DIGITS}十百千万億]{{0,15}})"
_BEFORE = "(?P<about>約|およそ|少なくとも)?(?:計|合計|合わせて|あわせて)?"
_AFTER = "(?P<over>以上|余り|あまり|近く|前後|程度|ほど|超|を超え)?"
# For each toll, its noun and its verbs.
_TOLLS = {
    "dead": ("死者|死亡者|犠牲者", "死亡|亡くな|犠牲|死者"),
    "injured": ("負傷者|けが人|怪我人", "負傷|[けケ][がガ]|怪我|重軽傷"),
    "missing": ("不明者", "行方不明|安否不明"),
    "evacuated": ("避難者", "避難し"),
    "infected": ("感染者", "感染し"),
}
_PEOPLE = re.compile(rf"{_NUMBER}[人名]{_AFTER}")
_VERBS = "|".join(f"(?P<{kind}>{verb})" for kind, (_, verb) in _TOLLS.items())
_VERB_AFTER = re.compile(f"[がの]、?(?:{_VERBS})")
_NOUN_BEFORE = re.compile(
    "(?:{})".format(
        "|".join(
            rf"(?P<{kind}>(?:{noun})(?:の?数)?[はが]?|(?:{verb})を?し?た[一-鿿の]{{1,4}}は)"
            for kind, (noun, verb) in _TOLLS.items()
        )
    )
    + r"、?(?:これまでに|\d+人増えて?、?)?(?:約|およそ|少なくとも)?(?:合?計|[合あ]わせて)?$"
)
_ROUGHLY = re.compile("(?:約|およそ|少なくとも)(?:合?計|[合あ]わせて)?$")
_MAGNITUDE = re.compile(r"(?:マグニチュード(?:\(M\))?|M(?<![A-Za-z]M))は?(?P<number>\d\.\d)")
_MAY_COUNT = re.compile("[死亡犠負怪不避感マMＭ]|[けケ][がガ]|軽傷")
_AMOUNT = re.compile(
    rf"{_BEFORE}{_NUMBER}(?P<unit>[円人名件棟戸台本隻便社校頭羽%]|ドル|ユーロ|世帯|トン|ヘクタール|[かカヶ]所){_AFTER}"
)
# These count a part, or a limit.
_PART = re.compile("(?:うち|新たに|さらに|ほかに|他に|最大|最悪|日本人|邦人)[^、。]{0,8}、?$")
_MULTIPLES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "億": 10**8}


def _value(written: str) -> float:
    digits = written.translate(str.maketrans(_DIGITS, "0123456789", ","))
    total = group = 0.0
    for number, multiple in re.findall(r"(?=.)(\d+(?:\.\d+)?)?\.*([十百千万億]?)", digits):
        if multiple in ("万", "億"):
            total, group = total + ((group + float(number or 0)) or 1) * _MULTIPLES[multiple], 0
        else:
            group += float(number or bool(multiple)) * _MULTIPLES.get(multiple, 1)
    return total + group


def figures(text: str) -> list[Figure]:
    if not _MAY_COUNT.search(text):
        return []
    plain = narrow(text)
    found = [
        Figure(Span(*each.span("number")), "magnitude", float(each["number"]), False)
        for each in _MAGNITUDE.finditer(plain)
    ]
    for people in _PEOPLE.finditer(plain):
        start, end = people.span()
        before = plain[max(start - 28, 0) : start]
        is_a_change = plain.startswith(("増", "減", "のうち"), end)
        toll = _VERB_AFTER.match(plain, end) or (not is_a_change and _NOUN_BEFORE.search(before))
        if toll and not _PART.search(before):
            is_rough = bool(people["over"] or _ROUGHLY.search(before))
            found.append(Figure(Span(*people.span("number")), str(toll.lastgroup), _value(people["number"]), is_rough))
    return sorted(found)


def amounts(sentence: str) -> list[Figure]:
    return [
        Figure(Span(*each.span("number")), each["unit"], _value(each["number"]), bool(each["about"] or each["over"]))
        for each in _AMOUNT.finditer(narrow(sentence))
        if not _PART.search(sentence, max(each.start() - 16, 0), each.start("number"))
    ]


def denials(text: str) -> list[int]:
    return [found.start() for found in _DENIAL.finditer(text)]


def retractions(text: str) -> list[int]:
    return [found.start() for found in _RETRACTION.finditer(text)]


def is_allegation(sentence: SentenceText) -> bool:
    return bool(_ALLEGATION.search(sentence.plain))
