"""What a Japanese sentence can lose without a change of meaning."""

import re

from kaname.core.languages.japanese.credits import plain_credits
from kaname.core.languages.japanese.datelines import dateline
from kaname.core.languages.japanese.mentions import mentions
from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.times import needless_times
from kaname.core.model.edits import Change

_ASIDE = re.compile(
    r"""(?=\()(?:
        (?<=[一-鿿々]{2})\((?P<reading>[ぁ-んー]{2,8}[・ ]?[ぁ-んー]{1,8})\)
      | (?<=日)\([月火水木金土日](?:曜日?)?\)
      | \(本社[・:、=\ ][^()、,]{2,12}\)
      | \(写真[左右上下]?\)
      | (?<=[一-鿿ァ-ー])(?<![都道府県市区町村])\((?P<place>(?:東京都|北海道|[一-鿿]{2,3}[府県])?[一-鿿]{1,4}[市区町])\)
      | (?<=[一-鿿ァ-ー])\((?P<letters>[A-Z]{2,6})\)
      | (?P<age>\([2-7]\d歳?\))
    )""",
    re.VERBOSE,
)
# These only say again what stands before them: the year by its era, a name in Latin letters.
_GLOSS = re.compile(r"(?<=\d年)\((?:昭和|平成|令和)(?:\d\d?|元)年\)|(?<=[ァ-ー]」)\([A-Z][a-z]+\)|\(既報\)")
_NO_READING = re.compile(
    "いずれ|それぞれ|およそ|のべ|うち|とうじ|ただし|のみ|だけ|など|ほか|から|まで|ない|なし|あり|らしい|かも|たぶん|おそらく|うわさ"
    "|すべて|ともに|もと|かり|つもり|はず|のぞく|ふくむ|みこみ|よてい|ごろ|くらい|ぐらい|ほど|あたり|とされ|という|です|ます|った"
)
_ABOUT_AGE = re.compile(r"歳(?!\))|年齢|最[年高]|[若高]齢|年[上下長少]|同姓|同名|同い年|同年代")
_DETAIL = re.compile(
    "(?:警視庁|[道府県]警)((?:捜査|組織犯罪対策)第?[一二三四1-4]課|交通捜査課|生活経済課)(?=[はが]|など[はが]|と.{1,6}署[はが])"
)

_POLICE_WORK = re.compile("逮捕し|捜査し|捜査を|捜査本部|調べ|送検し|捜索|発表し|手配し|断定し|確保し|押収し|聴[いく]")


def _is_dispensable(sentence: PhrasedSentence, aside: re.Match[str]) -> bool:
    plain = sentence.plain
    if reading := aside["reading"]:
        # 商品（うなぎ） is no reading, so only a person's name will do, and not where the reading is the news.
        place = sentence.where(aside).start
        named = (token for token, span in zip(sentence.tokens, sentence.word_spans, strict=True) if span.end == place)
        is_a_person = any(token.name_part for token in named) or re.match("氏|さん|容疑者|被告", plain[aside.end() :])
        return bool(is_a_person) and not _NO_READING.search(reading) and not re.search("読[みむん]|名前|命名", plain)
    if letters := aside["letters"]:
        is_an_abbreviation = len(letters) > 2 and not re.search("ST|UTC|GMT|DT", letters)
        return is_an_abbreviation and sentence.surroundings.count(letters) == 1
    if aside["place"]:
        # It may tell two of a name apart, or be what 同市 points at.
        name, around = re.escape(plain[max(aside.start() - 2, 0) : aside.start()]), sentence.surroundings
        is_an_address = re.search("(?:社|病院|大学|高校|学校|ホテル|銀行|工業|電機|寺|館)$", plain[: aside.start()])
        is_pointed_at = re.search("同[都道府県市区町]|[都道府県市区町][内はがの]|地元|同名", around)
        return bool(is_an_address) and not is_pointed_at and len(set(re.findall(rf"{name}\([^)]*", around))) == 1
    if aside["age"]:
        around, age = sentence.surroundings, sentence.where(aside)
        person = next((each for each in mentions(sentence) if each.age == age), None)
        ages = person and set(
            re.findall(rf"{re.escape(person.surname.of(sentence.text))}[^、。(]{{0,12}}\((\d+)", around)
        )
        return ages is not None and len(ages) == 1 and not _ABOUT_AGE.search(around)
    # Two head offices may be all that tells two firms apart.
    return "本社" not in aside[0] or (plain.count("本社") == 1 and not re.search("同名|別|関係", sentence.surroundings))


def trims(sentence: PhrasedSentence) -> list[Change]:
    found = [*dateline(sentence), *plain_credits(sentence), *needless_times(sentence)]
    if "(" in sentence.plain:
        asides = (each for each in _ASIDE.finditer(sentence.unquoted) if _is_dispensable(sentence, each))
        found += (Change(sentence.where(aside), "aside") for aside in asides)
        glosses = (each for each in _GLOSS.finditer(sentence.plain) if sentence.unquoted[each.start()] == "(")
        found += (Change(sentence.where(gloss), "detail") for gloss in glosses)
    if (detail := _DETAIL.search(sentence.bare)) and _POLICE_WORK.search(sentence.bare, detail.end()):
        is_the_only_one = set(re.findall(".課", sentence.surroundings)) == {detail[1][-2:]}
        found += [Change(sentence.where(detail, 1), "detail")] * is_the_only_one
    return found
