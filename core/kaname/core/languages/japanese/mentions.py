"""The people that a Japanese sentence names: 食品会社「北斗」の白石誠社長, 白石社長."""

import re
from collections.abc import Iterator
from itertools import takewhile

from kaname.core.languages.folding import fold
from kaname.core.languages.japanese import cues
from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.tags import NAME
from kaname.core.languages.japanese.tokens import tokens_of
from kaname.core.languages.parts import Mention
from kaname.core.languages.searching import matches_after
from kaname.core.lexicon.thesaurus import is_kind_of
from kaname.core.model.edits import Span

_TITLES = (
    "氏|さん|容疑者|被告|受刑者|選手|[投捕]手|監督|教授|議員|知事|大臣|首相|総理|総裁|代表|弁護士|医師|親方|理事|専務|常務|頭取|長官|大統領"
    "|[社会市町村区議部局署所校院学事員]長|[一-鿿]相"
)
_HAS_TITLE = re.compile(_TITLES)
_OFFICE = re.compile(
    "内閣|官房|総理|幹事|委員|理事|事務|外務|財務|法務|総務|防衛|国務|[衆参]院|[都道府県]知|副|[一-鿿]{1,2}相"
)
_AGE = r"\(\d{1,3}歳?\)"
_READING = re.compile(r"\([ぁ-んー・ ]+\)")
_TITLE = re.compile(rf"(?P<age>{_AGE})?・?[一-鿿ァ-ー]{{0,8}}?(?:{_TITLES})(?![一-鿿])(?P<later_age>{_AGE})?")
# It must open a phrase, or what stands before it would come to describe the person.
_ROLE = re.compile(r"(?:^|(?<=[、,はがをに]))[一-鿿ァ-ーA-Za-z・\0]{2,30}の$")
_NAMESAKE = re.compile(
    "同姓|(?:[父母兄弟姉妹妻夫娘孫]|[父母]親|[長次三][男女]|息子)[の・で]|夫[妻婦]|親子|兄弟(?!子)|姉妹"
)
_LOCAL_OFFICE = re.compile("[元前副]?(?:[市町村区署]長|知事)")
_PLACES = """宮崎 千葉 山口 石川 福島 長野 秋田 福井 福岡 香川 岡山 熊本 長崎 奈良 宮城 富山 山形 青森 徳島 広島
    川崎 松本 太田 大田 上田 藤沢 市川 豊田 岡崎 高松 松山 前橋 金沢 浜松 中野 品川 渋谷 野田 小山 福山 飯田""".split()
_KATAKANA = re.compile("[ァ-ー]")
_FOREIGN_NAME = re.compile(
    "(?<![ァ-ー・=])(?P<given>[ァ-ー]+・)?(?P<surname>[ァ-ー]{2,})(?=[元前]?(?:大統領|首相|外相|氏|容疑者|被告|国務長官|報道官|党首))"
)
_FAMILY_NAME_FIRST = frozenset(
    f"{name}・"
    for name in "キム パク イ ムン ノ ユン チェ ハン パン チョン チョ リー フン グエン ファム テイン".split()
)
_OPENS_A_PHRASE = re.compile("(?:^|[、,はがをに])$")
_REST = re.compile("(?=([一-鿿々ぁ-んァ-ー]{1,8}))")
_AGE_AFTER_A_NAME = re.compile(r"[^、。(（]{0,10}[(（](\d{1,3})歳?[)）]")
_DESCRIBES = re.compile("[たるいなの][、,]$")


def _last_of_name(sentence: PhrasedSentence, number: int) -> int:
    """UniDic cuts a given name that it does not know in two."""
    following = sentence.tokens[number + 1 : number + 3]
    return number + len(list(takewhile(lambda token: token.name_part == "名", following)))


def _japanese_names(sentence: PhrasedSentence) -> Iterator[tuple[Span, Span | None]]:
    spans = sentence.word_spans
    for number, token in enumerate(sentence.tokens):
        # UniDic takes many a surname for the place that it comes from.
        is_kanji = token.tag == NAME and token.name_part != "名" and not _KATAKANA.match(token.surface)
        if is_kanji and not (number and sentence.tokens[number - 1].name_part):
            given = Span(spans[number].end, spans[_last_of_name(sentence, number)].end)
            yield spans[number], given if given.end > given.start else None


def _foreign_names(sentence: PhrasedSentence) -> Iterator[tuple[Span, Span | None]]:
    for found in _FOREIGN_NAME.finditer(sentence.bare):
        is_a_thing = is_kind_of("ja", found["surname"], "location", "organization", "artifact")
        # ロシア・プーチン大統領 has no given name.
        is_a_thing = is_a_thing or bool(found["given"] and is_kind_of("ja", found["given"][:-1], "district"))
        if found["given"] not in _FAMILY_NAME_FIRST and not is_a_thing:
            yield sentence.where(found, "surname"), sentence.where(found, "given") if found["given"] else None


def _needs_the_given_name(surname: str, title: str) -> bool:
    """千葉市長 is the mayor of Chiba, and 林家 a school of storytellers."""
    if _LOCAL_OFFICE.match(title):
        return surname in _PLACES or is_kind_of("ja", surname, "location")
    return surname.endswith(("亭", "家"))


def _mention(sentence: PhrasedSentence, surname: Span, given: Span | None) -> Mention | None:
    origin = sentence.span.start
    start, end = min(surname, given or surname).start - origin, max(surname, given or surname).end - origin
    reading = _READING.match(sentence.unquoted, end)
    title = _TITLE.match(sentence.unquoted, reading.end() if reading else end)
    if not title or sentence.bare[start] == "\0":
        return None
    # 白石太郎丸社長 may hold a given name that UniDic took for common nouns.
    rest = title[0].removeprefix(title["age"] or "").lstrip("元前副")
    is_plain_title = bool(_HAS_TITLE.match(rest) or _OFFICE.match(rest))
    if not given and re.match("[一-鿿]", rest) and not is_plain_title:
        return None
    if rest.startswith("両") or _needs_the_given_name(surname.of(sentence.text), rest):
        return None
    before, is_free = sentence.unquoted[:start], not cues.POINTER.search(sentence.bare)
    role = _ROLE.search(before)
    has_role = role and is_free and not _DESCRIBES.search(before, 0, role.start())
    # A foreign name is customarily given by the surname alone.
    is_described = bool(re.search("[のるたす一-鿿・]$", before) or _KATAKANA.match(sentence.plain, start))
    return Mention(
        surname,
        given,
        sentence.where(role) if role and has_role else None,
        is_person=True,
        takes_role=is_free and bool(_OPENS_A_PHRASE.search(before)) and not _DESCRIBES.search(before),
        age=next((sentence.where(title, name) for name in ("age", "later_age") if title[name]), None),
        title=re.sub(rf"{_AGE}|^・|氏", "", title[0]),
        # The reading would be left without its name.
        can_shorten=not reading,
        needs_introducing=rest.startswith(("氏", "容疑者", "被告")) and not is_described,
        # 野口英世記念病院長 is not 野口氏.
        keeps_title=not is_plain_title or rest.startswith(("さん", "容疑者", "被告", "受刑者")),
    )


def mentions(sentence: PhrasedSentence) -> list[Mention]:
    """Only a name with a title: 白石 alone may be a place."""
    if not _HAS_TITLE.search(sentence.bare):
        return []
    names = sorted([*_japanese_names(sentence), *_foreign_names(sentence)], key=lambda name: name[0])
    return [mention for name in names if (mention := _mention(sentence, *name))]


def _given_name(surname: str, rest: str) -> str:
    tokens = tokens_of(fold(surname + rest))
    given = takewhile(lambda token: token.name_part == "名", tokens[1:] if tokens[0].surface == fold(surname) else ())
    # A given name that UniDic does not know still stands between the surname and a title.
    unknown = re.match(f"(?![元前副])([一-鿿々]{{1,3}}?|[ぁ-ん]{{2,4}}?|[ァ-ー]{{2,5}}?)(?:{_TITLES})", rest)
    is_name = unknown and not _HAS_TITLE.fullmatch(unknown[0]) and not _OFFICE.match(rest)
    return "".join(token.surface for token in given) or (unknown[1] if unknown and is_name else "")


def given_names(text: str, surname: str) -> frozenset[str]:
    """Two ages, or word of a namesake or a relative, count as two people."""
    if _KATAKANA.match(surname):
        return frozenset(re.findall(f"[ァ-ー・=]+・(?={re.escape(surname)}(?![ァ-ー]))", text))
    names = {_given_name(surname, rest) for rest in {found[1] for _, found in matches_after(surname, _REST, text)}}
    ages = {found[1] for _, found in matches_after(surname, _AGE_AFTER_A_NAME, text)}
    has_namesake = names and (len(ages) > 1 or _NAMESAKE.search(text))
    return frozenset(names - {""}).union(["同姓"] * bool(has_namesake))
