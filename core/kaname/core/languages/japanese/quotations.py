"""Japanese quotations, and those that the sentence goes on to sum up: 「…」と述べ、…考えを示した."""

import re
from itertools import accumulate

from kaname.core.languages.brackets import pair
from kaname.core.languages.folding import fold
from kaname.core.languages.japanese import cues
from kaname.core.languages.japanese.clauses import split
from kaname.core.languages.japanese.nouns import find_nouns
from kaname.core.languages.japanese.phrases import Phrase, PhrasedSentence, wording
from kaname.core.languages.japanese.rhetoric import is_summed_up
from kaname.core.languages.japanese.tags import (
    COMMA,
    COMMON_NOUNS,
    HELPING_VERB,
    LINKING_PARTICLES,
    NAME,
    NOUN,
    NOUN_SUFFIX,
    NOUNS,
    NUMBER,
    PARTICLES,
    PRONOUN,
    TOPIC_PARTICLE,
)
from kaname.core.languages.parts import Quotation
from kaname.core.lexicon.thesaurus import is_agent
from kaname.core.model.edits import Change, Span

_QUOTED = r"(?:「」|『』|“”|\"\")"
# A name takes と too, but then no verb of saying follows.
_IS_SPEECH = re.compile(
    r"\s*[、,]?(?:など|等)?と[、,]?(?:も|の[^はがもを]|いう|いっ|し[たて、]|する|.{0,20}?(?:述べ|話|語|言|答|説明|強調|指摘|主張"
    r"|発表|発言|コメント|訴|批判|反論|供述|証言|表明|呼び|報じ|伝え|記|書|応じ|明か|示|求め|否定|否認|謝罪|陳謝))"
)
_ENDS_AS_A_SENTENCE = re.compile('(?:[。!?]|[たるだ]|ない|たい|ます|です|ません)[」』”"]$')
_REPORTED = re.compile(
    f"(?:{_QUOTED}[、,]?)+(?:など)?と(?:述べ|語り|語っ(?=て)|話し|発言し|強調し|指摘し|説明し|主張し|コメントし|答え|言い|訴え|答弁し|し(?!て))"
    "(?:て|た(?:うえ|上)で)?[、,]?"
)
_ATTITUDE = (
    "考え|姿勢|意向|認識|見方|見解|判断|方針|意欲|懸念|期待感?|理解|難色|不快感|危機感|警戒感|自信|決意|立場|態度|見通し|慎重論"
    "|不満|怒り|憤り|喜び|悔しさ|遺憾の意|謝意|弔意|意気込み|抱負|必要性|重要性|支持"
)
_STANCE = re.compile(
    f"(?:(?:{_ATTITUDE})を(?:改めて|あらためて|重ねて|強く|明確に)?"
    "(?:示し|表明し|明らかにし|強調し|にじませ|あらわにし|鮮明にし|表し|見せ|みせ|のぞかせ|語っ|語りまし|訴え|崩さなかっ|寄せ)"
    "|(?:理解|協力|支持|対応|改善|自制|説明)を(?:強く)?求め|含みを(?:持たせ|もたせ|残し)"
    "|(?:批判|非難|評価|歓迎|称賛|賞賛|擁護|牽制|けん制|示唆|強調|反論|反発|否定|否認|疑問視|問題視|約束)し"
    "|呼び(?:かけ|掛け)|促し|たたえ|称え)(?:まし|てい|ていまし)?[たる]?[。.、,]?$"
)
_INTENTION = re.compile(f"(?:[るうくぐすむい]|との)(?:{_ATTITUDE})を[^を]*$")
_OPINION = re.compile(f"と(?:の|いう|する)(?:{_ATTITUDE})")
_STATE_OF_AFFAIRS = re.compile(f"(?:だ|ある|ない|[しきさ高低強弱深重早多よ良]い|必要)と(?:の|いう|する)(?:{_ATTITUDE})")
# Nouns that say nothing until one knows of what: 早期の実現に意欲を示した.
_NEEDS_AN_OBJECT = frozenset(
    "実現 実施 実行 導入 成立 着工 撤回 達成 完成 開催 解決 功績 対応 検討 見直し 合意 理解 協力 支持 "
    "国民 住民 市民 記者 "
    "早期 早急 長年 年内 今後 将来 今年 来年 年度 発言 問題 決定 判断 計画".split()
)
_SHOWN_TO = re.compile("を(?:示し|表明し|明らかにし|強調し|語[っり]|求め|訴え)|呼び")

_SOMEONE_AS_TOPIC = re.compile(f"[{NOUN}{NAME}{NOUN_SUFFIX}{PRONOUN}]{TOPIC_PARTICLE}{COMMA}?$")
# 修正して is a verb, and names nothing that the stance is about.
_NOUN_AS_VERB = re.compile(f"[{COMMON_NOUNS}]{HELPING_VERB}")


def _is_stance(after: list[Phrase]) -> bool:
    """Whether what follows the reporting verb is the same speaker's stance, and no separate act."""
    text = wording(after)
    stance = _STANCE.search(text)
    if not stance or cues.POINTER.search(text) or re.search(cues.ACCORDING_TO, text):
        return False
    # 金田師も「…」と喜びを表した is another speaker's.
    if re.search(_QUOTED + "(?:など)?と", text) or any(
        _SOMEONE_AS_TOPIC.search(p.tags) and p.ending.surface == "も" for p in after
    ):
        return False
    # 謝罪して理解を求めた tells of an act first, while 修正して成立させる考えを示した is all intention.
    has_two_verbs = len(split(after)) > 1 or any(p.is_predicate and p.ending.surface == "て" for p in after)
    if has_two_verbs and not _INTENTION.search(text):
        return False
    # Another subject is another speaker, unless it is inside the opinion: 対策が必要だとの認識を示した.
    is_opinion = _OPINION.search(text) and not any(p.is_subject and _is_agent(p) for p in after)
    if any(p.is_subject for p in after) and not (is_opinion or _STATE_OF_AFFAIRS.search(text)):
        return False
    # 理解を求めた or 批判した alone leaves the quotation as the only news.
    lengths = accumulate(len(phrase.text) for phrase in after)
    about = (phrase for phrase, end in zip(after, lengths, strict=True) if end <= stance.start())
    arguments = (
        phrase for phrase in about if phrase.ending.tag in LINKING_PARTICLES and not _NOUN_AS_VERB.search(phrase.tags)
    )
    return any(t.tag in NOUNS and t.surface not in _NEEDS_AN_OBJECT for phrase in arguments for t in phrase.tokens)


def _is_agent(phrase: Phrase) -> bool:
    nouns = [lemma for _, _, lemma in find_nouns(phrase.tokens)]
    head = phrase.tags.rstrip(PARTICLES + COMMA)[-1:]
    return not nouns or head in ("", NAME, NOUN_SUFFIX) or is_agent("ja", nouns[-1])


def _can_lead_into(before: list[Phrase], stance: str) -> bool:
    """Whether the words before the quotation name the speaker, and fit the stance's verb as well."""
    speaker = max((number for number, phrase in enumerate(before) if phrase.is_topic), default=None)
    if speaker is None:
        speaker = max((number for number, phrase in enumerate(before) if phrase.is_subject), default=None)
    if (
        speaker is None
        or before[-1].ending.surface in ("の", "と", "や", "も")
        or before[-1].tags[-1] not in LINKING_PARTICLES + COMMA
    ):
        return False
    for phrase in reversed(before[speaker + 1 :]):
        if phrase.is_predicate:
            break
        if phrase.has_case("を") or phrase.has_case("が"):
            return False
        if (
            re.search("(?:に|に対して?)[、,]?$", phrase.text)
            and NUMBER not in phrase.tags
            and not _SHOWN_TO.search(stance)
        ):
            return False
    return True


def _cut(text: str, parse: PhrasedSentence, quotation: Span) -> Change | None:
    phrases = parse.phrases
    first = next((n for n, phrase in enumerate(phrases) if phrase.span.start == quotation.start), None)
    if first is None or not parse.is_balanced or not (reported := _REPORTED.match(wording(phrases[first:]))):
        return None
    lengths = accumulate(len(phrase.text) for phrase in phrases[first:-1])
    stop = next((n for n, length in enumerate(lengths, first + 1) if length == len(reported[0])), None)
    if stop is None:
        return None
    before, after = phrases[:first], phrases[stop:]
    # The speaker may come second: 「…」と述べ、知事は….
    if not before and (speaker := next((n for n, phrase in enumerate(after[:3]) if phrase.is_topic), None)) is not None:
        before, after = after[: speaker + 1], after[speaker + 1 :]
    if not after or not _is_stance(after) or not _can_lead_into(before, wording(after)):
        return None
    span = Span(quotation.start, phrases[stop].span.start)
    removed = fold(span.of(text))
    quoted = "".join(inner.of(removed) for inner in pair(removed)[0])
    return Change(span, "quotation") if is_summed_up(quoted, wording(before + after), wording(after)) else None


def quotations(sentence: PhrasedSentence) -> list[Quotation]:
    """Speech only: a name or a title in the same marks is no quotation."""
    text = sentence.text
    speech = [
        span
        for span in sentence.quoted
        if _IS_SPEECH.match(text, span.end, sentence.span.end) or _ENDS_AS_A_SENTENCE.search(fold(span.of(text)))
    ]
    has_stance = speech and _STANCE.search(sentence.plain[-30:])
    return [Quotation(span, _cut(text, sentence, span) if has_stance else None) for span in speech]
