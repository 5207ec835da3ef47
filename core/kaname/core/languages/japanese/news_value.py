"""Whether a Japanese lead tells an event that makes a story, or follows one up."""

import re

from kaname.core.languages.folding import narrow
from kaname.core.languages.japanese import cues
from kaname.core.languages.sentence_text import SentenceText

# A death, a disaster, an arrest or a verdict, a win, a fall from office or into bankruptcy, a settlement.
_OUTCOME = re.compile(
    "死[亡去者]|亡くな|殺害|地震|噴火|上陸|事故|火災|爆発|墜落|沈没|逮捕|判決|優勝|勝利|当選|受賞|金メダル|辞任|解任"
    "|破[綻た]|倒産|合意|可決|成立"
)
_STAGES = tuple(map(re.compile, ("逮捕状|指名手配", "逮捕[しさ、。]", "再逮捕|起訴[しさ、。]", "判決[をが]言い?渡")))
_DAY = re.compile(r"\d日(?![間目])")
_FOLLOW_UP = re.compile(f"{cues.EVENT}(?:で|について|に関|に絡|を巡|をめぐ)|を受け[て、]")
# The second of two is given by its number alone.
_TYPHOON = re.compile(r"(?:台風第?|(?<![\d一-龥ァ-ヶ]))(\d\d?号)(?![線機棟車館])")
_DESIGNATION = re.compile(
    r"(?<![\d約計])(\d{3,4}便)(?![がを]?欠航|以上)|(?:ハリケーン|サイクロン|熱帯性暴風)[・「]?(?!センター)([ァ-ヶー]+)"
)
# Papers shorten a bill's name at its end, so its first letters stand for it: 郵政民営化法案, 郵政法案.
_BILL = re.compile("(?:改正)?([一-鿿ァ-ー]{2})[一-鿿ァ-ー\\d]*?法(?![一-鿿](?<![案改]))(?=.*(?:[可否採]決|成立|廃案))")
_LEAGUE = re.compile("(?<![ァ-ヶー・])[ァ-ヶ]・リーグ")
_ELECTION = "[衆参]議?院(?:議員)?総?選"
# The first that a headline has decides: who governs Japan; who governs elsewhere, and war; sport and shows; affairs of
# state, and calamities.
_STATURES = (
    (
        3,
        re.compile(
            f"^(?=.*{_ELECTION}).*(?:結果|[圧大]勝|[惨大]敗|過半数|議席|開票|公示)|衆議?院[がを]?解散|内閣.?(?:発足|総辞職)|政権交代"
        ),
    ),
    (
        2,
        re.compile(
            f"総選挙|大統領選|^(?!.*(?:出馬|立候補|擁立)).*{_ELECTION}|総裁選|国民投票|クーデター|侵攻|宣戦|停戦|核実験|暗殺|(?:首相|大統領).{{0,3}}(?:辞[任意]|退陣|就任)|[退即]位"
        ),
    ),
    (
        -1,
        re.compile(
            "野球|サッカー|相撲|競馬|ゴルフ|テニス|ラグビー|駅伝|リーグ|甲子園|選手|球団|優勝|連覇|五輪|映画|番組|俳優|女優|歌手|タレント|アニメ|漫画"
        ),
    ),
    (
        1,
        re.compile(
            "首相|大統領|政府|政権|内閣|国会|[衆参]議?院|法案|[民産明]党|最高裁|違憲|国連|安保理|首脳|条約|制裁|[かカヵヶ]国協議|日銀|日本銀行|金利"
            "|核(?:開発|兵器|問題|放棄)|原発|ミサイル|テロ(?!ップ)|空爆|暴動|大地震|震度[6-7]|津波|非常事態|破[綻た]"
        ),
    ),
)


def stature(headline: str) -> int:
    text = narrow(headline)
    return next((level for level, cue in _STATURES if cue.search(text)), 0)


def designations(headline: str, lead: str) -> list[str]:
    text = narrow(headline or lead)
    typhoons = _TYPHOON.findall(text) if "台風" in text else []
    return [*typhoons, *map("".join, _DESIGNATION.findall(text)), *_LEAGUE.findall(text), *_BILL.findall(text)]


def tells_an_outcome(sentence: SentenceText) -> bool:
    """Not in its lead-in, which only recalls one."""
    lead_in = _FOLLOW_UP.search(sentence.plain)
    return bool(_OUTCOME.search(sentence.plain, lead_in.end() if lead_in else 0))


def legal_stage(sentence: SentenceText) -> int:
    lead_in = _FOLLOW_UP.search(sentence.plain)
    start = lead_in.end() if lead_in else 0
    return max((stage for stage, cue in enumerate(_STAGES, 1) if cue.search(sentence.plain, start)), default=0)


def points_at_the_event(sentence: SentenceText) -> bool:
    found = cues.pointer(sentence)
    return bool(found and cues.THIS_EVENT.match(sentence.text, found.start, sentence.span.end))


def follows_up(sentence: SentenceText) -> bool:
    return bool(_FOLLOW_UP.search(sentence.plain))


def is_worded_as_a_lead(sentence: SentenceText) -> bool:
    return bool(_DAY.search(sentence.plain))
