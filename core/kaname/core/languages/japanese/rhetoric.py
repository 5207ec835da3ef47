"""Whether a Japanese quotation is only rhetoric, which a stance can stand for, or says something of its own.

A limit can be put in endless ways (病院は別だ, 最後の手段だ), so no list of them is enough. A quotation must also
show itself to be resolve, duty or judgement.
"""

import re

from kaname.core.languages.japanese import cues
from kaname.core.languages.japanese.tags import NAME
from kaname.core.languages.japanese.tokens import tokens_of

_RHETORIC = re.compile(
    """たい(?:[。」』”"!]|と[思考]|です)|ほしい|欲しい|べき|なければ(?:なら|いけ)|ねばなら|て(?:いく|いきま|まい[るり])
      | (?:でき|出来|[らさ]れ|たまら|なら|[いゆ]か|かせ|惜しま
          |あきらめ|諦め|譲れ|許せ|待て|排除し|繰り返さ|しく|屈し|揺るが|時間[がは]|余地[がは]|しか)
        (?:ない|ません)
      | (?:し|[高強深重厳悪良堅]|大き|ひど|よ|い)い(?:です)?[。」』”"!]
      | (?:第一|先決?|務め|責[務任]|使命|役[割目]|限界|行為|暴挙
          |命綱|重要|大[事切]|遺憾|残念|光栄|急務|[課問]題|正念場|好機|転機|宝|誇り
          |論外|当然|不当|深刻|画期的|歴史的|無責任|不可欠|基本|原点|財産|希望|一歩)(?:だ|です|である|[。」』”"])
      | 全力|全て|すべて|全部|必ず|断じて|到底|しっかり|あらゆる|一刻も|一日も|待ったなし|何としても|最優先|万全
      | 一丸|絶対|決して|心から
      | 期待|感謝|覚悟|決意|憤り|怒り|もう限界""",
    re.VERBOSE,
)
_QUALIFIES = re.compile(
    "だけ|のみ|限[っる定]|除[きくい]|以[外降上下内]|当面|(?<!ま)までは|対象|例外|別だ|まずは|試[験行]|最後の手段|将来的|いずれ|個人的|私見"
    "|推測|憶測|仮定|未定|白紙|(?:こと|同意|了解|承認|許可)が(?:必要|不可欠)|[たるだいすん](?:が|けれど|ものの)|しかし|ただ[し、]"
)
_DENIES_A_FACT = re.compile(
    "なかった|[てで][はも]?(?:い(?:ない|ません)|お(?:らず|りません))|ませんでした|[でじ][はゃ](?:な[いく]|ありません)"
    "|(?:事実|こと|覚え|記憶|関係|責任|問題|つもり|意図|違法性|やましい.{1,3})[はもが]?(?:一切|全く)?(?:な[いく]|ありません)"
    "|無実|無罪|無関係|潔白|事実無根|でたらめ|でっち上げ|捏造|濡れ衣|ぬれぎぬ|誤解|言いがかり"
)
_DENYING_STANCE = re.compile("否定し|否認し")
_NEWS = re.compile(
    r"\d+(?![\d日刻])|[二三四五六七八九十百千]+[人件割倍年円万億]|辞[任職め]|引退|解散|閉鎖|撤退|解雇|倒産"
)
_SOMEONE = re.compile("[一-鿿]+(?:長|相|知事|大臣|議員|監督|氏|さん|容疑者)(?=[はがにをも])")
# Names that any speaker here may use without telling anything new.
_HOME = ("日本", "我が国")


def is_summed_up(quoted: str, rest: str, stance: str) -> bool:
    """`rest` is all of the sentence that would remain, and `stance` the part of it after the quotation."""
    if any(cue.search(quoted) for cue in (cues.CONDITION, cues.HEDGE, _QUALIFIES)) or re.search(
        cues.ACCORDING_TO, quoted
    ):
        return False
    names = [token.surface for token in tokens_of(quoted) if token.tag == NAME and token.surface not in _HOME]
    if any(news not in rest for news in (*names, *_NEWS.findall(quoted), *_SOMEONE.findall(quoted))):
        return False
    if _DENIES_A_FACT.search(quoted):
        return bool(_DENYING_STANCE.search(stance))
    return bool(_RHETORIC.search(quoted))
