"""Japanese quotations, and those that the sentence goes on to sum up: 「…」と述べ、…考えを示した."""

import re
from itertools import accumulate

from kaname.core.edits import Cut, Span
from kaname.core.languages.brackets import is_quoted, pair
from kaname.core.languages.folding import fold
from kaname.core.languages.japanese import cues
from kaname.core.languages.japanese.clauses import split
from kaname.core.languages.japanese.phrases import Parse, Phrase, wording
from kaname.core.languages.structure import Quotation

_QUOTED = r"(?:「」|『』|“”|\"\")"
# A name takes と too, but then no verb of saying follows.
_IS_SPEECH = re.compile(
    r"\s*[、,]?(?:など|等)?と[、,]?(?:も|の[^はがもを]|いう|いっ|し[たて、]|する|.{0,20}?(?:述べ|話|語|言|答|説明|強調|指摘|主張"
    r"|発表|発言|コメント|訴|批判|反論|供述|証言|表明|呼び|報じ|伝え|記|書|応じ|明か|示|求め|否定|否認|謝罪|陳謝))"
)
_ENDS_AS_A_SENTENCE = re.compile('(?:[。!?]|[たるだ]|ない|たい|ます|です|ません)[」』”"]$')
_REPORTED = re.compile(
    f"(?:{_QUOTED}[、,]?)+(?:など)?と(?:述べ|語り|語っ(?=て)|話し|発言し|強調し|指摘し|説明し|主張し|コメントし|答え|言い|訴え|し(?!て))て?[、,]?"
)
_ATTITUDE = (
    "考え|姿勢|意向|認識|見方|見解|判断|方針|意欲|懸念|期待感?|理解|難色|不快感|危機感|警戒感|自信|決意|立場|態度|見通し|慎重論"
    "|不満|怒り|憤り|喜び|悔しさ|遺憾の意|謝意|弔意|意気込み|抱負|必要性|重要性|支持"
)
_STANCE = re.compile(
    f"(?:(?:{_ATTITUDE})を(?:改めて|あらためて|重ねて|強く|明確に)?"
    "(?:示し|表明し|明らかにし|強調し|にじませ|あらわにし|鮮明にし|表し|見せ|みせ|語っ|語りまし|訴え|崩さなかっ|寄せ)"
    "|(?:理解|協力|支持|対応|改善|自制|説明)を(?:強く)?求め|含みを(?:持たせ|もたせ|残し)"
    "|(?:批判|非難|評価|歓迎|称賛|賞賛|擁護|牽制|けん制|示唆|強調|反論|反発|否定|否認|疑問視|問題視|約束)し"
    "|呼び(?:かけ|掛け)|促し|たたえ|称え)(?:まし|てい|ていまし)?[たる]?[。.、,]?$"
)
_INTENTION = re.compile(f"(?:[るうくぐすむい]|との)(?:{_ATTITUDE})を[^を]*$")
_STATE_OF_AFFAIRS = re.compile(f"(?:だ|ある|ない|[しきさ高低強弱深重早多よ良]い|必要)と(?:の|いう|する)(?:{_ATTITUDE})")
_DENIES_A_FACT = re.compile(
    "なかった|[てで](?:は|も)?(?:い(?:ない|ません)|お(?:らず|りません))|(?:事実|こと|覚え|関係|責任|問題|つもり|意図|違法性)[はも]?(?:一切|全く)?"
    "(?:な[いく]|ありません)|ませんでした|無実|無罪|無関係|潔白|事実無根|でたらめ|[でじ][はゃ](?:な[いく]|ありません)"
)
_CONCEDES = re.compile("[たるだいすん](?:が|けれど|ものの)|しかし|だが|ただ[し、]")
_LIMITED = re.compile("だけ|のみ|限[っる]|除[きくい]|以外|当面|までは")
_SHOWN_TO = re.compile("を(?:示し|表明し|明らかにし|強調し|語[っり]|求め|訴え)|呼び")


def _is_stance(after: list[Phrase]) -> bool:
    """Whether what follows the reporting verb is the same speaker's stance, and no separate act."""
    text = wording(after)
    stance = _STANCE.search(text)
    if not stance or cues.POINTER.search(text) or re.search(cues.ACCORDING_TO, text):
        return False
    # 金田師も「…」と喜びを表した is another speaker's.
    if re.search(_QUOTED + "(?:など)?と", text) or any(
        re.search("[npxo]t,?$", p.tags) and p.ending.surface == "も" for p in after
    ):
        return False
    # 謝罪して理解を求めた tells of an act first, while 修正して成立させる考えを示した is all intention.
    has_two_verbs = len(split(after)) > 1 or any(p.is_predicate and p.ending.surface == "て" for p in after)
    if has_two_verbs and not _INTENTION.search(text):
        return False
    # Another subject is another speaker, unless it is inside the opinion: 対策が必要だとの認識を示した.
    if any(p.is_subject for p in after) and not _STATE_OF_AFFAIRS.search(text):
        return False
    # 理解を求めた or 批判した alone leaves the quotation as the only news.
    lengths = accumulate(len(phrase.text) for phrase in after)
    about = (phrase for phrase, end in zip(after, lengths, strict=True) if end <= stance.start())
    return any(token.tag in "nvp" for phrase in about for token in phrase.tokens)


def _needs_its_words(quoted: str, stance: str) -> bool:
    """Whether the quotation holds a condition, a hedge or a denial that the stance would not carry."""
    if cues.CONDITION.search(quoted) or _LIMITED.search(quoted):
        return True
    if cues.HEDGE.search(quoted) and not re.search("示唆|含み|可能性|見方|見通し|懸念", stance):
        return True
    if _CONCEDES.search(quoted):
        return True
    return bool(_DENIES_A_FACT.search(quoted)) and not re.search("否定|否認", stance)


def _can_lead_into(before: list[Phrase], stance: str) -> bool:
    """Whether the words before the quotation name the speaker, and fit the stance's verb as well."""
    speaker = max((number for number, phrase in enumerate(before) if phrase.is_topic), default=None)
    if speaker is None:
        speaker = max((number for number, phrase in enumerate(before) if phrase.is_subject), default=None)
    if speaker is None or before[-1].ending.surface in ("の", "と", "や", "も") or before[-1].tags[-1] not in ",kts":
        return False
    for phrase in reversed(before[speaker + 1 :]):
        if phrase.is_predicate:
            break
        if phrase.has_case("を") or phrase.has_case("が"):
            return False
        if (
            re.search("(?:に|に対して?)[、,]?$", phrase.text)
            and "#" not in phrase.tags
            and not _SHOWN_TO.search(stance)
        ):
            return False
    return True


def _cut(text: str, parse: Parse, quotation: Span) -> Cut | None:
    phrases = parse.phrases
    first = next((n for n, phrase in enumerate(phrases) if phrase.span.start == quotation.start), 0)
    reported = _REPORTED.match(wording(phrases[first:]))
    if not first or not reported or not parse.is_balanced:
        return None
    stop = next((n for n in range(first, len(phrases)) if wording(phrases[first:n]) == reported[0]), None)
    if stop is None or not _is_stance(phrases[stop:]):
        return None
    span = Span(quotation.start, phrases[stop].span.start)
    stance = wording(phrases[stop:])
    quoted = fold(span.of(text))
    quoted = "".join(inner.of(quoted) for inner in pair(quoted)[0])
    if _needs_its_words(quoted, stance) or not _can_lead_into(phrases[:first], stance):
        return None
    return Cut(span, "quotation")


def quotations(text: str, sentence: Span, parse: Parse) -> tuple[Quotation, ...]:
    """Speech only: a name or a title in the same marks is no quotation."""
    written = sentence.of(text)
    found = []
    for inner in pair(written)[0]:
        if is_quoted(written, inner) and (
            _IS_SPEECH.match(written, inner.end) or _ENDS_AS_A_SENTENCE.search(fold(inner.of(written)))
        ):
            span = Span(sentence.start + inner.start, sentence.start + inner.end)
            found.append(Quotation(span, _cut(text, parse, span)))
    return tuple(found)
