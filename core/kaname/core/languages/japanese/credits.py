"""Where a Japanese sentence credits a news outlet or an official body, and whether it can do without."""

import re
from collections.abc import Iterator

from kaname.core.languages.japanese import claims, cues
from kaname.core.languages.japanese.datelines import AGENCY
from kaname.core.languages.sentence_text import SentenceText
from kaname.core.model.edits import Change, Span

_PAPER = "朝日|読売|讀賣|毎日|産経|日経|中日"
_OUTLET = (
    "(?:(?:[一-鿿ァ-ー]{2,6}(?:新聞|新報|日報|タイムス|タイムズ)社?|[一-鿿]{2,4}放送|[一-鿿ァ-ー]{2,4}テレビ|テレビ[一-鿿]{2}"
    "|(?:日刊|サンケイ|デイリー|中日|東京|西日本)スポーツ|スポーツ(?:報知|ニッポン)"
    "|スポニチ|サンスポ|(?:秋田)?さきがけ|ITmedia(?:[ ]?News)?"
    r"|(?:日テレ|[A-Za-z\d]*)NEWS\d*|[A-Za-z]+\.com"
    f"|(?:{AGENCY})(?:通信社?)?|[NJFA]NN|NHK|TBS|BBC|{_PAPER}|[両同各](?:紙|新聞)|各?報道(?:各社|機関))(?:ニュース|電子版|[一-鿿]{{2}}版)?)"
)
_OUTLETS = f"{_OUTLET}(?:(?:[、,・]|[とや]、?|、?(?:および|及び|並びに)){_OUTLET})*(?:など|等|ほか)?(?:各[紙社])?"
_DAY = r"(?:\d+年)?(?:\d+月)?\d+日"
# It must open a phrase, or it is the end of a longer name or list: 韓国の東亜日報, 気象庁、NHK.
_CREDIT = re.compile(
    rf"""(?:^|(?<=^また)|(?<=^なお)|(?<=^一方)|(?<=^さらに)|(?<=^しかし)|(?<=[ぁ-ん][、,])(?<![とやび][、,])|(?<=^一方[、,]))
    (?P<day>{_DAY}付?け?の)?(?P<outlets>{_OUTLETS})
    (?:(?:の(?P<later_day>{_DAY}付?け?の)?(?:報道|記事))?に(?:よると|よれば|よりますと)
      | が(?:報じた|伝えた)ところに(?:よると|よれば) | の報道では)[、,]?""",
    re.VERBOSE,
)
_BRACKETED = re.compile(
    rf"(?<=[ぁ-ん一-鿿。])(?<!さん)(?<![氏者員長])\((?P<outlets>{_OUTLETS})(?:より|による)?\)(?=[。、]|$)"
)
# The voice of a state or a party is a party to the story.
_PARTISAN = re.compile("国営|朝鮮|平壌|労働|中央|人民|解放|環球|国際放送|聖教|公明|(?<!報道)機関")
# The outlet's own finding or guess, or an ending that needs someone to have said it.
_LEANS_ON_THE_CREDIT = re.compile(
    "関係者|筋|独自|取材|集計|まとめ|世論調査|アンケート|報じ|報道(?!陣)|伝え|とのこと|そうだ|[両同](?:紙|新聞|通信)"
    "|(?:という|といいます|としてい(?:る|た|ます)|とした|とする|とされ(?:る|ている))(?:。|$|[がも]、)|といい、|としており"
)
# It only passes on another outlet's report, which keeps its own credit.
_RELAYS = re.compile(f"{_OUTLET}が(?:.*と、?)?(?:伝え|報じ)(?:た|ている)。$")
_SCOOP = re.compile(
    "固め|[分判わ]かっ|[分判]っ|判明|明らかにな|発覚|浮上|検討|調整|内定|方向|見通し|有力|極秘|秘密|ひそか|密か|非公[式開]|水面下|交際|意向を(?!示|表)"
)
_WRONGDOING = re.compile(
    "殴|蹴|暴[行力言]|殺[害し]|刺し|攻撃|空爆|盗|不倫|隠[しす]|虚偽|偽[っり造]|無断|漏らし|だま[しさ]|飲酒|書き換え|放置|怠|(?<!法)違反|わいせつ|裏金|流用|接待|ミス"
)
# What was said or done in public, for anyone to report.
_PUBLIC = re.compile(
    "(?:(?:発表|公表|表明|会見|説明|コメント|発言|指摘|強調|謝罪|逮捕|起訴|送検|告発|提訴|捜索|可決|発令)(?:し|され|を(?:行っ|開始し))?"
    "|述べ|話し|語っ|示し|明らかにし|呼びかけ|言い渡し)(?:まし|てい|ていまし)?[たる]?。?$"
)
_HAPPENED = re.compile(r"\d日(?![間前後目以])")
_ON_THE_RECORD = re.compile("(?:容疑|疑い|罪)で.*(?:逮捕|捜索|起訴|送検|告発|手配)")
_NAME_OF_A_CASE = re.compile("[一-鿿]+(?:問題|事件)")
_DISCLOSED = re.compile("(?<![とに]なっ)[てで]い(?:まし)?た。?$")
_DECIDED = re.compile("決[めま定断]|合意|方針|計画|予定|ことに|[辞退解]任|引退|買収|売却|撤退|統合|合併|移籍|起用")
_POINTS_BACK = re.compile("[両同](?:紙|新聞|通信|報道|記事|放送)|[そこ]れによ[るれ]|この(?:報道|記事)")
_OFFICIAL = re.compile(
    rf"[一-鿿ァ-ーA-Za-z・]*(?:[庁省局署県市都府町村警]|消防|警察|本部|気象台|センター|研究所|委員会)(?:{cues.ACCORDING_TO})[、,]?"
)


def _outlets_credits(sentence: SentenceText) -> Iterator[tuple[re.Match[str], str]]:
    """Each credit that the sentence is whole without, and the rest of the sentence."""
    bare = sentence.bare
    found = list(_CREDIT.finditer(bare)) if "によ" in bare or "報道では" in bare else []
    for each in [*found, *(_BRACKETED.finditer(sentence.unquoted) if "(" in sentence.plain else ())]:
        rest = _CREDIT.sub("", bare)
        claim = bare[each.end() :] if each in found else rest
        leans = _LEANS_ON_THE_CREDIT.search(rest) or re.search(_OUTLET, _CREDIT.sub("", claim))
        if _PARTISAN.search(each[0]) or (leans and not _RELAYS.search(rest)):
            continue
        # 同日 would lose its date.
        has_day = each in found and (each["day"] or each["later_day"])
        if not (has_day and ("同日" in claim or not _HAPPENED.search(claim))) and len(claim) > 1:
            yield each, rest


def _alleges(text: str) -> bool:
    return claims.is_allegation(SentenceText(text, Span(0, len(text))))


def _accuses(sentence: SentenceText) -> bool:
    """An arrest or a ruling is on the record, and the sentence then has its source in itself."""
    bare = sentence.bare
    if _PUBLIC.search(bare) or _RELAYS.search(bare) or (_ON_THE_RECORD.search(bare) and _HAPPENED.search(bare)):
        return False
    told = _NAME_OF_A_CASE.sub("", sentence.plain)
    return _alleges(told) or bool(_WRONGDOING.search(told))


def _is_plain_fact(sentence: SentenceText, rest: str) -> bool:
    if _PUBLIC.search(rest) or _RELAYS.search(rest):
        # With no speaker, the outlet is all that says whose words they are.
        return bool(re.search("[はが]", rest))
    if cues.HEDGE.search(rest) or _SCOOP.search(rest) or cues.DENIAL.search(rest) or _DISCLOSED.search(rest):
        return False
    if re.search("\0(?:など)?と|原因|責任|ため(?:だ|である)?。", rest):
        return False
    if _HAPPENED.search(rest):
        # A decision that is still to be taken is known only to the outlet.
        return not (_DECIDED.search(rest[-12:]) and re.search("(?:[^い]る|予定|方針|[だす])。$", rest))
    # In an article about wrongdoing, any undated detail may be part of the charge, in whatever words.
    return not _DECIDED.search(rest) and not _alleges(sentence.surroundings)


def plain_credits(sentence: SentenceText) -> list[Change]:
    """Two credits in one sentence may set two accounts against each other, so both stay."""
    found = list(_outlets_credits(sentence))
    if not found or _accuses(sentence) or len(re.findall(cues.ACCORDING_TO, sentence.bare)) > 1:
        return []
    return [Change(sentence.where(each), "credit") for each, rest in found if _is_plain_fact(sentence, rest)]


def credit_offers(sentence: SentenceText) -> list[Change]:
    found = [Change(sentence.where(each), "credit") for each, _ in _outlets_credits(sentence)]
    return [] if not found or _accuses(sentence) else found


def credit(sentence: SentenceText) -> Change | None:
    first = next((each for each in credit_offers(sentence) if each.span.start == sentence.span.start), None)
    if not first or cues.HEDGE.search(sentence.bare) or _SCOOP.search(sentence.bare):
        return None
    is_alone = len(re.findall(cues.ACCORDING_TO, sentence.bare)) == 1
    return first if is_alone else None


def points_at_a_source(sentence: SentenceText) -> bool:
    """Unless the words that point go themselves: 両紙によれば、."""
    gone = [each.span for each in plain_credits(sentence)]
    return any(
        not any(span.holds(sentence.where(each)) for span in gone) for each in _POINTS_BACK.finditer(sentence.bare)
    )


def official_source(sentence: SentenceText) -> Change | None:
    found = _OFFICIAL.match(sentence.plain)
    if not found or claims.is_allegation(sentence) or _WRONGDOING.search(sentence.bare):
        return None
    rest = sentence.bare[found.end() :]
    is_whole = not re.search(cues.ACCORDING_TO, rest) and not re.search("同[庁省局署県市]|としてい", rest)
    return Change(sentence.where(found), "credit") if is_whole else None
