"""Whether what follows a Japanese quotation can stand for it. Every list here is of what must stay."""

import re

from kaname.core.languages.japanese import cues
from kaname.core.languages.japanese.phrases import Phrase, spelled, wording
from kaname.core.languages.japanese.tags import HELPING_VERB, NAME, NOUNS, NUMBER
from kaname.core.languages.japanese.tokens import tokens_of
from kaname.core.lexicon.thesaurus import is_kind_of

_QUALIFIES = re.compile(
    "だけ(?!に)|のみ|限[っる定]|除[きくい]|以[外降上下内]|当面|(?<!ま)までは|対象|例外|別だ|まずは|試[験行]|最後の手段|将来的|いずれ|個人的|私見"
    "|推測|憶測|仮定|未定|白紙|冗談|(?:こと|同意|了解|承認|許可)が(?:必要|不可欠)|[たるだいすん](?:が|けれど|ものの)|しかし|ただ[し、]"
    "|現時点|今のところ|原則|一部|段階的|[てで]から|先の話"
)
_DENIES_A_FACT = re.compile(
    "なかった|[てで][はも]?(?:い(?:ない|ません)|お(?:らず|りません))|ませんでした|[でじ][はゃ](?:な[いく]|ありません)"
    "|(?:事実|こと|覚え|記憶|関係|責任|問題|つもり|意図|違法性|やましい.{1,3})[はもが]?(?:一切|全く)?(?:な[いく]|ありません)"
    "|無実|無罪|無関係|潔白|事実無根|でたらめ|でっち上げ|捏造|濡れ衣|ぬれぎぬ|誤解|言いがかり"
)
_DENYING_STANCE = re.compile("否定し|否認し")
_NEWS = re.compile(
    r"[\d二三四五六七八九十百千]+(?:[人件割倍年月円万億歳%]|か月|カ月|ドル)|半[年額分]|辞[任職め]|引退|解散|閉鎖|撤退|解雇|倒産"
)
_SOMEONE = re.compile("[一-鿿]+(?:長|相|知事|大臣|議員|監督|氏|さん|容疑者)(?=[はがにをも])")
# Names that any speaker here may use without telling anything new.
_HOME = ("日本", "我が国")
# A deed, of which the quotation is the only explanation. After a demand or a threat it is the deed itself.
_ACT = re.compile(
    "(?:辞[任職]|退[任席場]|合意|[提告控上起]訴|署名|調印|決定|求刑|棄却|却下|提出|申請|要求|解[任雇]|逮捕|拒否|出発|帰国|実施|開始|(?<!ことを)発表|発売"
    "|可決|承認|締結|設置|指示|処分|謝罪|陳謝|立候補|出馬|離党|中止|延期|契約|提供|寄付|訪問|視察|出席|欠席)(?:し|。)|[辞退][任職]を|撤回|訂正|一転|実際"
    "|を(?:行[っいう]|決め|言い渡|後にし|起こし|下[しげ]|取り[下消]|受け|手?渡し|始め|終え|打ち切)|容疑を認め|命じ|申し入れ|向か[っい]|去っ|辞め|脅|だまし|奪|拒ん"
)
# Nouns that say nothing until one knows of what: 早期の実現に意欲を示した.
_NEEDS_AN_OBJECT = frozenset(
    "実現 実施 実行 導入 成立 着工 撤回 達成 完成 開催 解決 功績 対応 検討 見直し 合意 理解 協力 支持 "
    "国民 住民 市民 記者 早期 早急 長年 年内 今後 将来 今年 来年 年度 発言 問題 決定 判断 計画 "
    "考え 姿勢 意向 認識 見方 見解 方針 意欲 懸念 期待 難色 自信 決意 立場 態度 見通し 不満 怒り 憤り 喜び "
    "意気込み 抱負 必要 感謝 謝意 心境 胸 含み 反対 賛成 否定 肯定 消極 積極 前向き 慎重 批判 改善 説明 自身".split()
)


def _is_an_act(after: list[Phrase]) -> bool:
    verb = after[-1]
    target = after[-2] if len(after) > 1 else verb
    nouns = [token.lemma for token in target.outer if token.tag in NOUNS]
    # 宣言を行った is only a longer way to say 宣言した.
    says = verb.outer[0].lemma == "行う" and nouns and is_kind_of("ja", nouns[-1], "statement", senses=3)
    if (_ACT.search(wording(after[-2:])) and not says) or re.search("撤回|一転|実際", wording(after)):
        return True
    # It is done to the speaker: 批判された, 野党から批判を浴びた.
    if any(token.lemma in ("れる", "られる") for token in verb.outer) or any(p.has_case("から") for p in after[-3:]):
        return True
    is_a_thing = nouns and is_kind_of("ja", nouns[-1], "artifact", "location")
    # What has a day of its own, or is done to a thing, is no way of putting what was said.
    has_a_day = NUMBER in after[0].tags and "日" in after[0].text and not after[0].text.endswith("の")
    return has_a_day or bool(is_a_thing and any(map(target.has_case, "をへに")))


def _subject_matter(after: list[Phrase]) -> list[str]:
    """修正して is a verb, and names nothing that the stance is about."""
    tokens = [token for phrase in after[:-1] if not phrase.text.endswith("感を") for token in phrase.tokens]
    return [
        token.surface
        for token, following in zip(tokens, [*tokens[1:], *after[-1].tokens], strict=False)
        if token.tag in NOUNS and token.surface not in _NEEDS_AN_OBJECT and following.tag != HELPING_VERB
    ]


def stands_for(quoted: str, before: list[Phrase], after: list[Phrase]) -> bool:
    """`before` and `after` are what would remain on either side of the quotation and its verb."""
    matter = _subject_matter(after)
    if not matter or _is_an_act(after):
        return False
    if any(re.search(cue, quoted) for cue in (cues.CONDITION, _QUALIFIES, cues.ACCORDING_TO)):
        return False
    # A reporter's summary may be surer than the speaker was, but the speaker's own further words are not.
    if cues.HEDGE.search(quoted) and not re.fullmatch("「」と[^、,]+", wording(after[-2:])):
        return False
    rest = spelled(before + after)
    news = [*_NEWS.findall(quoted), *_SOMEONE.findall(quoted)]
    # A stance of one noun may be about whoever the quotation names.
    if len(matter) == 1:
        news += (token.surface for token in tokens_of(quoted) if token.tag == NAME and token.surface not in _HOME)
    if any(each not in rest for each in news):
        return False
    return not _DENIES_A_FACT.search(quoted) or bool(_DENYING_STANCE.search(wording(after)))
