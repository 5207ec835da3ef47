"""Whether a Japanese sentence can do without its credit to a news outlet or an official body."""

import re
from collections.abc import Iterator

from kaname.core.languages.japanese import claims, cues
from kaname.core.languages.japanese.outlets import HAPPENED, OUTLET, Credit, outlets_credits
from kaname.core.languages.searching import RarePattern
from kaname.core.languages.sentence_text import SentenceText
from kaname.core.model.edits import Change, Span

WEEKLY = re.compile("週刊|文春|新潮")
# The voice of a state or a party is a party to the story.
STATE_OR_WEEKLY = re.compile(
    f"国営|朝鮮|平壌|労働|中央|人民|解放|環球|国際放送|聖教|公明|(?<!報道)機関|{WEEKLY.pattern}"
)
# The outlet's own finding or guess, or an ending that needs someone to have said it.
_LEANS_ON_THE_CREDIT = re.compile(
    "関係者|筋|独自|取材|集計|まとめ|世論調査|アンケート|報じ|報道(?!陣)|伝え|とのこと|そうだ|[両同](?:紙|新聞|通信)"
    "|の(?:コメント|談?話|証言)として|(?:報告|情報)[はがも](?:入って|届いて|な[いく])"
    "|(?:という|といいます|としてい(?:る|た|ます)|とした|とする|とされ(?:る|ている))(?:。|$|[がも]、)|といい、|としており"
    # The outlet is the subject of its own appraisal.
    "|(?:挙げ|あげ|分析し|評し|論じ|位置[付づ]け)ている。$"
)
# It only passes on another outlet's report, which keeps its own credit.
_RELAYS = RarePattern(f"{OUTLET}が(?:.*と、?)?(?:伝え|報じ)(?:た|ている)。$")
_NAMES_AN_OUTLET = RarePattern(f"{OUTLET}(?![一-鿿])")
_SCOOP = re.compile(
    "固め|[分判わ]かっ|[分判]っ|判明|明らかにな|発覚|浮上|検討|調整|内定|方向|見通し|有力|極秘|秘密|ひそか|密か|非公[式開]|水面下|交際|意向を(?!示|表)"
    "|(?:する|しない)(?:こと|方針)を確認"
)
_WRONGDOING = re.compile(
    "殴|蹴|暴[行力言]|殺[害し]|刺し|攻撃|空爆|盗|不倫|隠[しす]|虚偽|偽[っり造]|無断|漏らし|だま[しさ]|飲酒|書き換え|放置|怠|(?<!法)違反|わいせつ|裏金|流用|接待|ミス"
    "|(?:容疑者|被告)\0*ら?\0*[はが]"
)
# What was said or done in public, for anyone to report.
PUBLIC = re.compile(
    "(?:(?:発表|公表|表明|会見|説明|コメント|発言|指摘|強調|謝罪|逮捕|起訴|送検|告発|提訴|捜索|可決|発令)(?:し|され|を(?:行っ|開始し))?"
    "|述べ|話し|語っ|示し|明らかにし|呼びかけ|言い渡し)(?:まし|てい|ていまし)?[たる]?。?$"
)
# Words that were not spoken in public: in custody, by someone unnamed, or to the one whom they fault.
_UNSEEN = re.compile("(?:容疑者|被告)[はが].*(?:話し|述べ|語っ|説明し)|調べに|高官|指摘され(?:てい)?[たる]。")
_OFFICIALLY = re.compile("正式に.*た。$|(?:理事会|総会|閣議|会合|委員会|取締役会)[でを].*(?:決め|決定し)た。$")
_ON_THE_RECORD = re.compile("(?:容疑|疑い|罪)で.*(?:逮捕|捜索|起訴|送検|告発|手配)")
_IS_RECORDED = re.compile(
    "(?:容疑|疑い|罪)で.*(?:逮捕|捜索|起訴|送検)を?(?:一斉に)?(?:し|行っ|始め|し、[^、]{1,15})た。$"
)
_NAME_OF_A_CASE = re.compile("[一-鿿]+(?:問題|事件)")
_DISCLOSED = re.compile("(?<![とに]なっ)[てで]い(?:まし)?た。?$")
_WAS_PUBLIC = re.compile("(?:発表|公表|表明|可決|成立|開催|発売|公開)(?:し|され)てい(?:まし)?た。?$")
_OPINION = re.compile(
    "\0(?:など)?と(?!呼ばれ|題|名[付づ]|読|書|発音|表記)|原因|責任|によるもの|事実上の|ため(?:だ|である)?。"
)
# However many report it, nobody has said so yet.
_UNSETTLED = re.compile("固め|検討|調整|内定|方向|有力|極秘|秘密|ひそか|密か|水面下|交際|意向|方針")
_DECIDED = re.compile("決[めま定断]|合意|方針|計画|予定|ことに|[辞退解]任|引退|買収|売却|撤退|統合|合併|移籍|起用")
_IS_A_PLAN = re.compile("[一-鿿]{2}する。$")
_POINTS_BACK = re.compile("[両同](?:紙|新聞|通信|報道|記事|放送)|[そこ]れによ[るれ]|この(?:報道|記事)|別の?記事")
# 中国 or 日刊 names a paper only after its full name. 朝日 and 日経 do by themselves.
_SHORT_SOURCE = re.compile(
    "(?<![一-鿿ァ-ー])(?!朝日|読売|産経|日経)(?P<name>[一-鿿ァ-ー]{2,4})(?=(?:と[一-鿿ァ-ー]+)?によ[るれ])"
)


def _spare_credits(sentence: SentenceText) -> list[Credit]:
    """Each credit that the sentence is whole without."""
    found = []
    for each in outlets_credits(sentence):
        # Another outlet may be set against this one, unless it is the one that acts.
        has_a_rival = _NAMES_AN_OUTLET.search(each.claim) and (
            each.outlets in each.claim or not PUBLIC.search(each.rest)
        )
        leans = has_a_rival or _LEANS_ON_THE_CREDIT.search(each.rest)
        if not STATE_OR_WEEKLY.search(each.outlets) and (not leans or _RELAYS.search(each.rest)):
            found.append(each)
    return found


def _alleges(text: str) -> bool:
    return claims.is_allegation(SentenceText(text, Span(0, len(text))))


def _accuses(sentence: SentenceText) -> bool:
    """An arrest, a ruling or a formal decision is on the record, and the sentence then has its source in itself."""
    bare = sentence.bare
    if (
        PUBLIC.search(bare)
        or _OFFICIALLY.search(bare)
        or _RELAYS.search(bare)
        or (_ON_THE_RECORD.search(bare) and HAPPENED.search(bare))
    ):
        return False
    told = _NAME_OF_A_CASE.sub("", sentence.plain)
    return _alleges(told) or bool(_WRONGDOING.search(told))


# An appraisal or a guess, and a count of victims, which is some source's until it is official.
_JUDGED = re.compile(
    "(?:[^っん]だ|である)。$|(?:予想|予測|推定|推測|期待|懸念)され|考えられ|犯人"
    r"|\d人(?:近く|以上|余り|前後|ほど)?[がの][^、。]{0,12}(?:死亡|亡くな)"
)


def _is_plain_fact(sentence: SentenceText, credit: Credit) -> bool:
    rest = credit.rest
    if _UNSEEN.search(rest):
        return False
    if credit.drops_hearsay and cues.is_hearsay(sentence):
        # One outlet's という may stand for a witness or a leak that it does not name.
        is_settled = HAPPENED.search(rest) and rest.endswith("た。") and not _alleges(sentence.surroundings)
        if not (credit.is_shared and is_settled):
            return False
    if PUBLIC.search(rest) or _RELAYS.search(rest):
        # With no speaker, the outlet is all that says whose words they are.
        return bool(re.search("[はが]|(?:可決|発令)され", rest))
    if _IS_RECORDED.search(rest) and HAPPENED.search(rest) and not (_SCOOP.search(rest) or credit.drops_hearsay):
        return True
    if cues.HEDGE.search(rest) or cues.DENIAL.search(rest) or _OPINION.search(rest) or _JUDGED.search(rest):
        return False
    if re.search(cues.ACCORDING_TO, rest):
        # The outlet only passes on what the sentence still credits to another.
        return credit.drops_hearsay
    is_dated = bool(HAPPENED.search(rest))
    if credit.drops_hearsay:
        return (
            is_dated
            and rest.endswith("た。")
            and not (_SCOOP.search(rest) or _DISCLOSED.search(rest) or _alleges(sentence.surroundings))
        )
    if _OFFICIALLY.search(rest) and is_dated and not _SCOOP.search(rest):
        return True
    if credit.is_shared:
        return not _UNSETTLED.search(rest) and (is_dated or not _alleges(sentence.surroundings))
    if _SCOOP.search(rest) or (_DISCLOSED.search(rest) and not _WAS_PUBLIC.search(rest)):
        return False
    if is_dated:
        # A decision that is still to be taken is known only to the outlet.
        return not (_DECIDED.search(rest[-12:]) and re.search("(?:[^い]る|予定|方針|[だす])。$", rest))
    # So is a plan that has no day yet.
    if _IS_A_PLAN.search(rest):
        return False
    # In an article about wrongdoing, any undated detail may be part of the charge, in whatever words.
    return not _DECIDED.search(rest) and not _alleges(sentence.surroundings)


def plain_credits(sentence: SentenceText) -> list[Change]:
    """Two credits in one sentence may set two accounts against each other, so both stay."""
    found = sentence.once(_spare_credits)
    if not found or sentence.once(_accuses) or len(re.findall(cues.ACCORDING_TO, sentence.bare)) > 1:
        return []
    return [each.cut for each in found if _is_plain_fact(sentence, each)]


def credit_offers(sentence: SentenceText) -> list[Change]:
    found = [each.cut for each in sentence.once(_spare_credits)]
    return [] if not found or sentence.once(_accuses) else found


def credit(sentence: SentenceText) -> Change | None:
    first = next((each for each in credit_offers(sentence) if each.span.start == sentence.span.start), None)
    if not first or cues.is_hearsay(sentence) or cues.HEDGE.search(sentence.bare) or _SCOOP.search(sentence.bare):
        return None
    is_alone = len(re.findall(cues.ACCORDING_TO, sentence.bare)) == 1
    return first if is_alone else None


def outlets_in_full(sentence: SentenceText) -> Iterator[Change]:
    """The credit with the full name may be cut or left out, and 中国によると would then credit a state."""
    for found in _SHORT_SOURCE.finditer(sentence.bare) if "によ" in sentence.bare else ():
        name = found["name"]
        paper = re.compile(f"(?<![一-鿿ァ-ー]){name}(?:新聞|新報|日報|スポーツ)|スポーツ{name}")
        if full := paper.search(sentence.text, 0, sentence.span.start):
            yield Change(sentence.where(found, "name"), "first_mention", replacement=full[0])


def points_at_a_source(sentence: SentenceText) -> bool:
    """Unless the words that point go themselves: 両紙によれば、."""
    found = list(_POINTS_BACK.finditer(sentence.unquoted))
    gone = [each.span for each in plain_credits(sentence)] if found else []
    return any(not any(span.overlaps(sentence.where(each)) for span in gone) for each in found)


def names_a_source(sentence: SentenceText) -> bool:
    """計画では、…としている has its source in itself too."""
    return bool(re.search(f"{cues.ACCORDING_TO}|^[一-鿿ァ-ー]+では、.*としている。$", sentence.bare))


def tells_of_wrongdoing(sentence: SentenceText) -> bool:
    return claims.is_allegation(sentence) or bool(_WRONGDOING.search(sentence.bare))
