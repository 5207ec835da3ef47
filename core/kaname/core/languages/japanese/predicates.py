"""The predicates of a Japanese sentence, with their tense and aspect."""

import re
from collections.abc import Sequence

from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.tags import (
    ADJECTIVES,
    ADVERBIAL_NOUN,
    AUXILIARY,
    BRACKETS,
    CASE_PARTICLE,
    CLOSING_BRACKET,
    COMMA,
    CONJUNCTIVE_PARTICLE,
    COUNTER,
    FULL_STOP,
    HELPING_ADJECTIVE,
    HELPING_VERB,
    NA_ADJECTIVE,
    NAME,
    NOUN_SUFFIX,
    NUMBER,
    OPENING_BRACKET,
    OTHER_PARTICLE,
    PREDICATE_NOUNS,
    TOPIC_PARTICLE,
    VERBAL_NOUN,
    VERBS,
)
from kaname.core.languages.japanese.tokens import Token, tags_of
from kaname.core.languages.predicates import Predicate, Tense
from kaname.core.languages.words import Role
from kaname.core.model.edits import Span

_ASIDE = f"{OPENING_BRACKET}[^{BRACKETS}]*{CLOSING_BRACKET}"
# A verb, an adjective or a noun with its copula, and all that inflects it; or the noun that a sentence stops at.
_GROUP = re.compile(
    f"""(?: {VERBAL_NOUN}? [{VERBS}]  # 発表する
          | [{ADJECTIVES}]
          | [{PREDICATE_NOUNS}{ADVERBIAL_NOUN}{COUNTER}{NUMBER}{NAME}] (?={AUXILIARY})  # 3人だ
        )
        (?: [{VERBS}{HELPING_ADJECTIVE}{AUXILIARY}]
          | {CONJUNCTIVE_PARTICLE} {TOPIC_PARTICLE}? (?=[{HELPING_VERB}{HELPING_ADJECTIVE}])  # …てはいない
        )*
      | (?<={VERBAL_NOUN}) {NOUN_SUFFIX} (?={CASE_PARTICLE})  # 開催中の
      | [{PREDICATE_NOUNS}] (?= (?:{_ASIDE})? {FULL_STOP}? $)  # 原因は不明。
    """,
    re.VERBOSE,
)
_PLAN = re.compile(
    "(?:との|という|[のな])?(?:予定|見込み?|見通し|方針|意向|計画|考え|方向|構え|模様|もよう|運び|つもり|よう(?!にな)|ため|までに?|べ[きく]"
    "|(?:こと|事)(?:[にと]な|[をがもでは]、?(?:正式に?)?(?:決|内定|発表|明らか|表明|合意|検討|確認|目指|めざ|予定|求|要)|にし|とし))"
)
_CHANCE = re.compile(
    "(?:との|という|[のな])?(?:可能性|恐れ|おそれ|虞|危険性?|懸念|場合|かどうか|かも|こともあ|と[み見]られ)|ば"
)
_LOOKS_AHEAD = frozenset("予定 見込む 見込み 見通し 方針 意向 計画 予想 予測 目指す 狙う 期待 検討 警戒".split())
_STILL_OPEN = frozenset("中 不明 未定 重体".split())
_TELLS_THE_TENSE = _LOOKS_AHEAD | _STILL_OPEN
_STATIVE = frozenset("有る 居る 成る 言う 当たる 上る 異なる 含む 持つ 思う 見る".split())
_SAYING = frozenset("発表 明らか 説明 表明 公表 指摘 主張 分かる 判明 発言 供述".split())
# Verbs that have worn down to particles: によると, について, として.
_WORN_DOWN = frozenset("因る 拠る 依る つく 就く 於く 対する 関する 巡る 伴う 基づく 渡る".split())
_NEGATIONS = ("ない", "無い", "ず")
_ENDS_A_CLAUSE = re.compile(
    f"""{CONJUNCTIVE_PARTICLE}? {COMMA}  # …したが、
      | {CASE_PARTICLE}? {OTHER_PARTICLE}* {CASE_PARTICLE}  # …したなどと
      | [{BRACKETS}{FULL_STOP}] | $
    """,
    re.VERBOSE,
)


def _is_predicate(tokens: Sequence[Token], first: int, stop: int) -> bool:
    group, before, after = tokens[first:stop], tokens[first - 1].surface, tokens[stop : stop + 1]
    if group[0].lemma == "為る" and before == "と" and after and after[0].surface == "て" and len(group) == 1:
        return False
    if group[0].tag == NOUN_SUFFIX and after and after[0].tag == CASE_PARTICLE:
        return group[0].surface == "中" and after[0].surface == "の"
    is_adverb = group[0].tag in ADJECTIVES and len(group) == 1 and group[0].form == "連用形"
    is_particle = group[0].lemma in _WORN_DOWN and before in "にを"
    return not is_adverb and not is_particle and (group[-1].tag != AUXILIARY or group[-1].surface not in "にでな")


def _head(tokens: Sequence[Token], first: int) -> Token:
    """A light verb leans on the word before it: 立候補した, 解除となった, 明らかにした."""
    if tokens[first].lemma not in ("為る", "成る", "有る", "行う") or first < 2:
        return tokens[first]
    word = tokens[first - 2] if tokens[first - 1].tag in (CASE_PARTICLE, AUXILIARY) else tokens[first - 1]
    is_action = word.tag in (VERBAL_NOUN, NA_ADJECTIVE) or word.lemma in _TELLS_THE_TENSE or word is tokens[first - 1]
    return word if is_action and word.tag in PREDICATE_NOUNS else tokens[first]


def _own_tense(head: Token, group: Sequence[Token], following: str) -> Tense | None:
    """None for a 連用形, which takes its tense from what follows."""
    last, lemmas = group[-1], [token.lemma for token in group]
    if last.lemma == "た":
        return Tense.PAST
    if last.form == "意志推量形" or last.lemma == "たい":
        return Tense.FUTURE
    if head.lemma in _LOOKS_AHEAD:
        return Tense.FUTURE
    if "居る" in lemmas[1:] or "つつ" in lemmas or head.lemma in _STILL_OPEN:
        return Tense.ONGOING
    if last.form == "連用形":
        return None
    if _CHANCE.match(following):
        return Tense.POSSIBLE
    if not any(token.tag in VERBS for token in group[:2]) or group[0].tag not in VERBS + VERBAL_NOUN:
        return Tense.PAST if head.tag == VERBAL_NOUN and len(group) == 1 else Tense.PRESENT
    is_final = last.form == "終止形" and not following.startswith("と、") and head.lemma not in _STATIVE
    return Tense.FUTURE if is_final or _PLAN.match(following) else Tense.PRESENT


def _inherited(later: Sequence[Predicate], has_comma: bool) -> Tense:
    """`later` runs from the sentence's end. Before a comma a clause is joined to the last, or else to the next."""
    said = [each for each in later if each.is_main and (each.tense is Tense.PAST or not each.is_reporting)]
    # What leads up to a standing state has happened.
    tense = said[0 if has_comma else -1].tense if said else Tense.PAST
    return Tense.PAST if tense is Tense.ONGOING else tense


def predicates(sentence: PhrasedSentence) -> list[Predicate]:
    tokens = sentence.tokens
    tags = tags_of(tokens)
    groups = [found.span() for found in _GROUP.finditer(tags) if _is_predicate(tokens, *found.span())]
    found: list[Predicate] = []
    for (_, opening), (first, stop) in reversed(list(zip([(0, 0), *groups], groups, strict=False))):
        group, span = tokens[first:stop], Span(sentence.start_of(first), sentence.end_of(stop - 1))
        following, head = sentence.text[span.end : min(span.end + 16, sentence.span.end)], _head(tokens, first)
        quotes = head.lemma in ("為る", "見る", "思う", "考える") and tokens[first - 1].surface == "と"
        is_reporting = quotes or head.role == Role.REPORTING or head.lemma in _SAYING
        is_main = bool(_ENDS_A_CLAUSE.match(tags, stop) or _PLAN.match(following) or following.startswith("こと"))
        tense = _own_tense(head, group, following) or _inherited(found, COMMA in tags[stop : stop + 2])
        found.append(
            Predicate(
                Span(span.start, span.end + 1) if following.startswith("ば") else span,
                Span(sentence.start_of(opening), span.end),
                head.stem,
                tense,
                is_main,
                len([token for token in group if token.lemma in _NEGATIONS]) == 1,
                is_reporting,
                sentence.is_quoted(span),
            )
        )
    return found[::-1]
