"""What a Japanese article alleges, denies, takes back and calls off."""

import re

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
_ADMISSION = re.compile(
    "自[供白](?:し[た、て]|を始め)|(?:容疑|犯行|関与|罪|殺害|起訴事実)を(?:全面的に|大筋で)?認め(?:た|てい[るた]|、|る供述|始め)"
)
_RETRACTION = re.compile(
    "誤報|誤り(?:だった|であった|と[分わ判認])|を(?:訂正|撤回)(?:し[た、ま]|する(?:。|と発表))|と訂正|(?:発表|報道|発言|説明)を取り消|事実ではなかった"
    "|デマ(?:だった|と)|別人(?:だった|と[分わ判])|取り違え|誤って(?:発表|公表)"
)
_CLEARING = re.compile(
    "釈放(?:し|され)[た、]|無罪(?:判決を言い渡|を言い渡|が確定|とな[っり])|不起訴(?:処分)?[とに][しな]|誤認逮捕|[疑容]いが晴れ"
)
_CANCELLATION = re.compile("取りやめ|取り止め|中止|延期|断念|見送|撤回|回避|白紙")
_CHARGE = re.compile(
    "否認|容疑|疑惑|疑い|関与|無[罪実根]|潔白|身に覚え|これを|いない|いません|(?:こと|覚え|事実|問題|違法性)は|不正|報道"
)
_REVISES = re.compile("その後の(?:情報|報道|発表|続報)|(?:^|、)死者[^、。]*(?:修正|訂正)")
_UNKNOWN_TOLL = re.compile(
    "(?:死傷?者|犠牲者|人的被害|被害の(?:状況|規模|詳細))[^。、]{0,10}(?:不明|(?:[わ分]か|入|伝わ)っていない|(?:確認|報告)されていない)"
)
_DEATH = re.compile("死亡(?:し[た、]|が確認|[。、])|亡くな[っり]|遺体で(?:発見|見つか)")
_LIFE_IN_DOUBT = re.compile("重体|意識不明|行方不明")
_MORE_DEAD = re.compile("(?<![でてにとよ])も、?(?:\\d+日に?|その後)?(?:死亡し|亡くなっ)")
_AS_OF_NOW = re.compile(
    "現在|時点|これまでに|今のところ|いまのところ|依然|まだ|今後|当面|暫定|速報|引き続き|中[だで。]|最新|目下"
)


def denials(text: str) -> list[int]:
    return [found.start() for found in _DENIAL.finditer(text)]


def admissions(text: str) -> list[int]:
    return [found.start() for found in _ADMISSION.finditer(text)]


def retractions(text: str) -> list[int]:
    return [found.start() for found in _RETRACTION.finditer(text)]


def clearings(text: str) -> list[int]:
    return [found.start() for found in _CLEARING.finditer(text)]


def cancellations(text: str) -> list[int]:
    return [found.start() for found in _CANCELLATION.finditer(text)]


def denies_a_charge(sentence: SentenceText) -> bool:
    return bool(_CHARGE.search(sentence.plain))


def is_as_of_now(sentence: SentenceText) -> bool:
    return bool(_AS_OF_NOW.search(sentence.plain))


def is_allegation(sentence: SentenceText) -> bool:
    return bool(_ALLEGATION.search(sentence.plain))


def unknown_toll(sentence: SentenceText) -> Span | None:
    found = _UNKNOWN_TOLL.search(sentence.plain)
    return sentence.where(found) if found and "行方不明" not in found[0] else None


def tells_of_a_life_in_doubt(sentence: SentenceText) -> bool:
    return bool(_LIFE_IN_DOUBT.search(sentence.plain))


def tells_a_death(sentence: SentenceText) -> bool:
    return bool(_DEATH.search(sentence.plain))


def adds_to_the_dead(sentence: SentenceText) -> bool:
    return bool(_MORE_DEAD.search(sentence.plain))


def revises(sentence: SentenceText) -> bool:
    return bool(_REVISES.search(sentence.plain))


def opens_with_a_contrast(sentence: SentenceText) -> bool:
    return sentence.plain.startswith(("しかし", "だが", "ところが", "ただし", "但し", "ただ、"))
