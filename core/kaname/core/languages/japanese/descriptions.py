"""What describes a noun or gives a place in a Japanese sentence, where its start can be told without a parser."""

import re
from collections.abc import Iterator
from itertools import takewhile

from kaname.core.languages.japanese import cues
from kaname.core.languages.japanese.clauses import is_date, split
from kaname.core.languages.japanese.nouns import find_nouns
from kaname.core.languages.japanese.phrases import Phrase, PhrasedSentence, wording
from kaname.core.languages.japanese.tags import (
    COMMA,
    CONJUNCTION,
    INFLECTED,
    NAME,
    NOUN_SUFFIX,
    NOUNS,
    OPENING_BRACKET,
    PREFIX,
    VERBS,
)
from kaname.core.lexicon.thesaurus import is_kind_of
from kaname.core.model.edits import Change, Span

_OPENS_THE_MAIN_CLAUSE = re.compile(f"(?:{cues.ACCORDING_TO}|(?:事件|事故|問題|火災|裁判|訴訟)で[、,])[、,]?$")
# Nouns that are empty without the clause before them.
_TAKES_A_CLAUSE = re.compile(
    "こと|事(?![一-鿿])|もの|ため|為|ところ|とき|時|際|場合|うえ|上|後|あと|前|間|中|ほか|他|一方|まま|よう|はず|わけ|うち|方|点|形|分|頃|以[上来]|限り"
    "|方針|考え|意向|見[方通込解]|予定|計画|疑[い惑]|容疑(?!者)|罪|模様|可能性|恐れ|おそれ|必要|結果|影響|理由|原因|目的|状[態況]|様子|姿勢|認識"
    "|事[件故実態]|問題|内容|趣旨|旨|意[思欲]|狙い|運び|見直し|判[決断]|決定|声明|情報|発言|処分|措置|責任|被害|機会|動き|傾向|経[緯験]|途中|直[後前]"
    "|契約|条件|場[所面]|訴[え訟]|裁判|方法|制度|法案|案|効果|権利|能力|関係|例(?!年)|場(?![一-鿿])|人(?![一-鿿])|者|の"
)
_RESTRICTS = re.compile(
    "除[くい]|以外|のみ|だけ|限[るっ]|次ぐ|続く|よる|対する|関する|おける|わたる|という|いった|とする|としての"
)
_EXCEPTS = re.compile("を除|以外|に限[らりるっ]")
_COUNTS = re.compile(
    r"\d[^、。日]{0,6}(?:に(?:のぼ|上|達)|[とに]な[っるり]|だった|[。、])|増[え加]|減[っり少]|多[いく]|少な|いな[いか]"
)
_OR = re.compile("あるいは|または|もしくは")
_GOES_ON_TO_ANOTHER = re.compile(r"^[^、,]*\d[^、,ぁ-ん]*[、,][^、,]*で|[一-鿿ァ-ー]で[はも]|それぞれ")
_PLACE_END = re.compile(
    "(?:北海道|(?<!政)[都府県市区町村州島駅港湾沖]|[都道府県市町]内|付近|会場|競技場|球場|体育館|会館|国技館|ホテル|ホール|スタジアム|ドーム|空港|公園|病院|本部|本社|官邸)"
    r"(?:\(\))?(?:で|にて|において)[、,]?$"
)


def _is_a_boundary(phrases: list[Phrase], number: int) -> bool:
    """Whether nothing before this phrase can belong to a clause that starts with it."""
    if number == 0:
        return True
    last = phrases[number - 1]
    # In 自らは吸わなかった山田氏, it is the clause's own topic.
    if last.text.startswith(("自ら", "自身", "自分")):
        return False
    if last.ending.surface == "は" or last.tags.rstrip(COMMA) == CONJUNCTION:
        return True
    if _OPENS_THE_MAIN_CLAUSE.search(wording(phrases[max(number - 3, 0) : number])):
        return True
    return is_date(last) and last.tags.endswith(COMMA) and _is_a_boundary(phrases, number - 1)


def _describes(phrase: Phrase) -> bool:
    return phrase.ending.tag in INFLECTED and phrase.ending.form in ("連体形", "終止形")


def _chain_start(phrases: list[Phrase], last: int) -> int | None:
    """Where AのBのC starts. None if it is itself described, or is part of a list."""
    first = last
    while first and (phrases[first - 1].text.endswith("の") or phrases[first - 1].tags[-1] in NAME + NOUN_SUFFIX):
        first -= 1
    if _is_a_boundary(phrases, first):
        return first
    before = phrases[first - 1]
    is_free = before.ending.surface in ("が", "を", "に", "で") or is_date(before)
    return first if is_free or (before.is_predicate and before.ending.form == "連用形") else None


def _names_a_thing(head: list[Phrase], stop: int) -> bool:
    """A name, or something to be seen. Any other noun may be asking for its content: 値上げする動き."""
    runs_on = head[stop - 1].tags[-1] in NOUNS + NOUN_SUFFIX
    if any(tag in NAME + OPENING_BRACKET for phrase in head[: stop + runs_on] for tag in phrase.tags):
        return True
    # In 被害が出た学校は40校 the clause says what is counted.
    if head[stop - 1].is_subject and _COUNTS.search(wording(split(head[stop:])[0].phrases)):
        return False
    nouns = [lemma for _, _, lemma in find_nouns(head[0].outer)]
    # 基準を超える速度で is a manner.
    kinds = ("location",) if head[0].has_case("で") else ("artifact", "organism", "organization", "location")
    return len(nouns) > 1 or any(is_kind_of("ja", noun, *kinds) for noun in nouns)


def _is_nameable(head: list[Phrase]) -> bool:
    """Whether the noun that follows, with its の-phrases, means something by itself."""
    stop = next((n for n, phrase in enumerate(head, 1) if not phrase.text.endswith("の")), len(head))
    for phrase in head[:stop]:
        nouns = [token.surface for token in phrase.outer if token.tag in NOUNS]
        is_empty = _TAKES_A_CLAUSE.match(phrase.text) or (nouns and _TAKES_A_CLAUSE.fullmatch(nouns[-1]))
        if is_empty or phrase.is_predicate:
            return False
    # The noun that closes a sentence is its predicate.
    return stop < len(head) and head[0].tags[0] in NOUNS + PREFIX + OPENING_BRACKET and _names_a_thing(head, stop)


def _relative_clause(phrases: list[Phrase], verb: int) -> int | None:
    """Its first phrase."""
    first = verb
    while not _is_a_boundary(phrases, first):
        first -= 1
        if phrases[first].tags.endswith(COMMA) or (phrases[first].is_predicate and not _describes(phrases[first])):
            return None
    clause = phrases[first : verb + 1]
    if len(clause) < 2 or _RESTRICTS.search(wording(clause[-2:])) or not any(t in clause[-1].tags for t in VERBS):
        return None
    # In Xを除けば and in AあるいはX, the clause is all that picks X out.
    if _EXCEPTS.search(wording(phrases[verb + 1 : verb + 3])) or (first and _OR.match(phrases[first - 1].text)):
        return None
    return None if _may_hold_the_main_verbs(clause, phrases[:first], split(phrases[verb + 1 :])[0].phrases) else first


def _may_hold_the_main_verbs(clause: list[Phrase], before: list[Phrase], after: list[Phrase]) -> bool:
    """Its が, を or 「…」と may be the main verb's, unless that has its own."""
    in_this_clause = split([*before, clause[0]])[-1].phrases[:-1]
    own = [*in_this_clause, *takewhile(lambda phrase: not phrase.is_predicate, after)]
    if any(phrase.has_case("が") for phrase in clause) and not any(phrase.is_subject for phrase in own):
        return True
    if re.search("」(?:など)?と(?!いう|呼|題)", wording(clause[:-1])) and len(clause) > 2:
        return True
    # 社名を、地名にちなんだ「青葉」に変える.
    head = next((phrase for phrase in after if not phrase.text.endswith("の")), after[0])
    is_a_goal = head.ending.surface in ("に", "へ", "と") and not any(phrase.has_case("を") for phrase in own)
    takes_no_object = any(token.lemma in ("れる", "られる", "有る", "成る") for token in clause[-1].outer)
    return sum(phrase.has_case("を") for phrase in clause) > (0 if takes_no_object or is_a_goal else 1)


def descriptions(sentence: PhrasedSentence) -> Iterator[Change]:
    """連体 clauses, and the の-phrases before a person's name."""
    phrases = sentence.phrases
    names = {mention.name.start for mention in sentence.mentions if mention.given}
    for number in reversed(range(len(phrases) - 1)):
        phrase, following, first = phrases[number], phrases[number + 1], None
        if _describes(phrase) and _is_nameable(phrases[number + 1 :]):
            first = _relative_clause(phrases, number)
        elif phrase.text.endswith("の") and following.span.start in names and not phrase.is_predicate:
            first = _chain_start(phrases, number)
            # 会長で弁護士の would be left with half a description.
            first = None if first and phrases[first - 1].ending.surface == "で" else first
        if first is not None:
            yield Change(Span(phrases[first].span.start, following.span.start), "description")


def _is_a_place(phrase: Phrase) -> bool:
    if _PLACE_END.search(phrase.text):
        return True
    noun = phrase.outer[len(phrase.tags.rstrip(COMMA)) - 2]
    return phrase.has_case("で") and noun.tag == NAME and is_kind_of("ja", noun.lemma, "location")


def _is_what_is_told(before: list[Phrase], rest: list[Phrase]) -> bool:
    """開幕戦は大阪で行う has no other news, and in 選ばれたのは3会場で、 the で is a verb."""
    has_only_a_verb = rest[0].is_predicate and bool(before) and before[-1].is_topic
    return has_only_a_verb or any(phrase.text.rstrip("、,").endswith("のは") for phrase in before)


def places(sentence: PhrasedSentence) -> Iterator[Change]:
    phrases = sentence.phrases
    found = [number for number, phrase in enumerate(phrases[:-1]) if _is_a_place(phrase)]
    # Two places are set against each other: 青葉市で3人、朝凪市で2人.
    if len(found) != 1 or (first := _chain_start(phrases, found[0])) is None:
        return
    place, rest = phrases[first : found[0] + 1], phrases[found[0] + 1 :]
    is_in_a_parallel = _GOES_ON_TO_ANOTHER.search(wording(rest)) or sum(phrase.is_topic for phrase in phrases) > 1
    if is_in_a_parallel or _is_what_is_told(phrases[:first], rest) or re.search(r"\d", wording(place)):
        return
    # 大阪で行われた大会 needs its place, and 県内で最大 is a limit.
    is_needed = len(rest) > 1 and rest[0].is_predicate and not rest[0].tags.endswith(COMMA)
    if not is_needed and not re.search("初|最[も大小高低多少]|唯一|番目|ぶり|以来", wording(rest)):
        yield Change(Span(place[0].span.start, place[-1].span.end), "place")
