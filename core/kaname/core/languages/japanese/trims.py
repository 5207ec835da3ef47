"""What a Japanese sentence can lose without a change of meaning."""

import re

from kaname.core.languages.japanese.credits import outlets_in_full, plain_credits
from kaname.core.languages.japanese.datelines import dateline
from kaname.core.languages.japanese.mentions import mentions
from kaname.core.languages.japanese.outlets import OUTLET
from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.tags import NAME
from kaname.core.languages.japanese.times import needless_times
from kaname.core.model.edits import Change

_ASIDE = re.compile(
    r"""(?=\()(?:
        (?<=[一-鿿々]{2})\((?P<reading>[ぁ-んー]{2,8}[・ ]?[ぁ-んー]{1,8})\)
      | (?<=日)\([月火水木金土日](?:曜日?)?\)
      | \(本社[・:、=\ ][^()、,]{2,12}\)
      | \((?:写真[左右上下]?|動画)(?:[、・]動画)?\)
      | (?<=[一-鿿ァ-ー])(?<![都道府県市区町村])\(
        (?P<place>(?:東京都|北海道|[一-鿿]{2,3}[府県])?(?:[一-鿿]{1,4}[市区町]){1,2}|東京都|東京・[一-鿿]{2,4})\)
      | (?<=[一-鿿ァ-ー])\((?:略称[:、]?|以下、?)?(?P<letters>[A-Z]{2,6})\)
      | \((?:東証|大証|名証)[一-鿿ァ-ー\d]{1,6}上場\)
      | (?P<conversion>\((?:日本円で)?(?:約|およそ)?[\d,.万億兆千]+
        (?:円|km|キロ(?:メートル)?|m|メートル|kg|マイル|フィート)(?:相当)?\))
      | (?<=[一-鿿ァ-ー])\((?:以下[、,]?|略称[:、]?)?(?P<short>[一-鿿ァ-ー]{2,8})\)
      | (?P<age>\([2-7]\d歳?\))
    )""",
    re.VERBOSE,
)
# These only say again what stands before them: the year by its era, a name in Latin letters.
_GLOSS = re.compile(r"(?<=\d年)\((?:昭和|平成|令和)(?:\d\d?|元)年\)|(?<=[ァ-ー]」)\([A-Z][a-z]+\)")
# All that is left of a link. No other sentence can lean on it.
_LINK = re.compile(r"(?<=[^\x00-\x7f])\(\)|\((?:既報|参考)\)|\([一-鿿ァ-ー]{0,8}(?:ページ|記事)を?参照\)")
# After the name of the place, which is all that a reader goes by.
_COORDINATES = re.compile(
    r"(?:(?<=[沖部方西東南北島湾海])|(?<=\dkm)|(?<=キロ))の[北南]緯[\d.]+度(?:[\d.]+分)?(?:[\d.]+秒)?[、・ ]?"
    r"[東西]経[\d.]+度(?:[\d.]+分)?(?:[\d.]+秒)?(?=付近|[をにで])"
)
_COORDINATES_IN_BRACKETS = re.compile(
    r"\((?:おおむね|約)?[北南]緯\d(?:[^()一-鿿]|[度分秒東西経北南緯付近]|\([^()]*\))*\)"
)
# It opened a paragraph on the page. Beside others of its kind, it may say who won.
_SIGN = re.compile("[●○◎■□◆◇]")
_NO_READING = re.compile(
    "いずれ|それぞれ|およそ|のべ|うち|とうじ|ただし|のみ|だけ|など|ほか|から|まで|ない|なし|あり|らしい|かも|たぶん|おそらく|うわさ"
    "|すべて|ともに|もと|かり|つもり|はず|のぞく|ふくむ|みこみ|よてい|ごろ|くらい|ぐらい|ほど|あたり|とされ|という|です|ます|った"
)
_ABOUT_AGE = re.compile("年齢|最[年高]|[若高]齢|年[上下長少]|同姓|同名|同い年|同年代")
_AGE_IS_NEWS = re.compile(r"歳(?!\))|死[去亡]|亡くな|逝去|引退|結婚|出産|妊娠")
# A sum converts only from a foreign currency, and a measure only between two systems.
_CONVERTS = re.compile(
    r"[\d万億兆千](?:米?ドル|ユーロ|ポンド|ウォン|元|フラン|ルーブル)\([^)]*円|\d(?:マイル|フィート|ヤード|海里)\([^)]*[mロル]\)"
    r"|\d(?:km|キロ|m|メートル)\([^)]*(?:マイル|フィート)"
)
_PERSON = re.compile("(?:氏|さん|容疑者|被告|[社会]長|選手|監督|議員|首相|知事|大臣|取締役|親方|教授|騎手|投手|さま)$")
_INSTITUTION = re.compile("(?:社|病院|大学|高校|学校|ホテル|銀行|工業|電機|寺|館)$")
_DETAIL = re.compile(
    "(?:警視庁|[道府県]警)((?:捜査|組織犯罪対策)第?[一二三四1-4]課|交通捜査課|生活経済課)(?=[はが]|と.{1,6}署[はが])"
)

# The prefecture and the town are enough to find a place.
_DISTRICT = re.compile(
    "(?:(?<=[一-鿿]{2}[府県])|(?<=北海道)|(?<=東京都))(?:[一-鿿]{2,3}支庁)?[一-鿿]{1,4}郡(?=[一-鿿ぁ-んァ-ー]{1,5}[町村])"
)
_POLICE_WORK = re.compile("逮捕し|捜査し|捜査を|捜査本部|調べ|送検し|捜索|発表し|手配し|断定し|確保し|押収し|聴[いく]")


def _is_an_address(sentence: PhrasedSentence, aside: re.Match[str]) -> bool:
    """Unless it tells two of a name apart, is what 同市 points at, or is where the thing happened."""
    before, around = sentence.plain[: aside.start()], sentence.surroundings
    is_a_firm = re.search("[ァ-ー]{3}$", before) and not re.match("で|に|から", sentence.plain[aside.end() :])
    kinds = "".join(re.findall("[都道府県市区町]", aside["place"])) or "都区"
    is_pointed_at = re.search(f"同[{kinds}]|(?<![一-鿿])[{kinds}][内はがの]|地元|同名", around)
    is_the_only_one = len(set(re.findall(rf"{re.escape(before[-2:])}\([^)]*", around))) == 1
    return bool(is_a_firm or _INSTITUTION.search(before)) and not is_pointed_at and is_the_only_one


def _is_an_idle_age(sentence: PhrasedSentence, aside: re.Match[str]) -> bool:
    """Only of someone with a name. Of 男性 it is all that the reader has."""
    around, age = sentence.surroundings, sentence.where(aside)
    named = [each for each in mentions(sentence) if 0 <= age.start - each.name.end <= 20]
    is_titled = "歳" in aside[0] and _PERSON.search(sentence.plain, 0, aside.start())
    if not named or not (named[-1].age == age or is_titled) or _AGE_IS_NEWS.search(sentence.plain):
        return False
    ages = re.findall(rf"{re.escape(named[-1].surname.of(sentence.text))}[^、。]{{0,24}}?\((\d+)", around)
    return len(set(ages)) == 1 and not _ABOUT_AGE.search(around) and f"{ages[0]}歳の" not in around


def _is_dispensable(sentence: PhrasedSentence, aside: re.Match[str]) -> bool:
    plain, place = sentence.plain, sentence.where(aside).start
    last = [token for token, span in zip(sentence.tokens, sentence.word_spans, strict=True) if span.end == place]
    if reading := aside["reading"]:
        # 商品（うなぎ） is no reading, so only a name will do, and not where the reading is the news.
        is_a_name = any(token.tag == NAME for token in last) or re.match("氏|さん|容疑者|被告", plain[aside.end() :])
        return (
            bool(is_a_name)
            and not _NO_READING.search(reading)
            and not re.search("読[みむん]|名前|命名|改[名称]", plain)
        )
    if letters := aside["letters"]:
        # After a person or a short word it is a team, a country or a channel.
        is_spelled_out = re.search(f"[一-鿿ァ-ー・]{{{max(len(letters), 4)}}}$", plain[: aside.start()])
        is_a_person = _PERSON.search(plain, 0, aside.start()) or any(token.name_part for token in last)
        is_another_thing = re.search(f"[SD]T|UTC|GMT|^(?:{OUTLET})$", letters)
        return bool(is_spelled_out) and not is_a_person and not is_another_thing and plain.count(letters) == 1
    if short := aside["short"]:
        # A short form takes its letters from the name, in order, and is no single part of it.
        name = re.search("[一-鿿ァ-ー・]*$", plain[: aside.start()])
        letters_left = iter(name[0] if name else "")
        return all(each in letters_left for each in short) and plain.count(short) == 1
    if aside["place"]:
        return _is_an_address(sentence, aside)
    if aside["age"]:
        return _is_an_idle_age(sentence, aside)
    if aside["conversion"]:
        return any(each.start() < aside.start() < each.end() for each in _CONVERTS.finditer(plain))
    # Two head offices may be all that tells two firms apart.
    return "本社" not in aside[0] or (plain.count("本社") == 1 and not re.search("同名|別|関係", sentence.surroundings))


def trims(sentence: PhrasedSentence) -> list[Change]:
    found = [*dateline(sentence), *plain_credits(sentence), *needless_times(sentence), *outlets_in_full(sentence)]
    if _SIGN.match(sentence.plain) and len(_SIGN.findall(sentence.text)) == 1:
        found.append(Change(sentence.at(0, 1), "detail"))
    if "(" in sentence.plain:
        asides = (each for each in _ASIDE.finditer(sentence.unquoted) if _is_dispensable(sentence, each))
        found += (Change(sentence.where(aside), "aside") for aside in asides)
        glosses = (each for each in _GLOSS.finditer(sentence.plain) if sentence.unquoted[each.start()] == "(")
        found += (Change(sentence.where(gloss), "detail") for gloss in glosses)
        links = (each for each in _LINK.finditer(sentence.plain) if sentence.unquoted[each.start()] == "(")
        found += (Change(sentence.where(link), "aside") for link in links)
    if "緯" in sentence.bare:
        found += (Change(sentence.where(each), "detail") for each in _COORDINATES.finditer(sentence.bare))
    if "(" in sentence.plain and "緯" in sentence.plain:
        brackets = _COORDINATES_IN_BRACKETS.finditer(sentence.plain)
        found += (Change(sentence.where(each), "detail") for each in brackets if sentence.unquoted[each.start()] == "(")
    if "郡" in sentence.bare and not re.search("同郡|郡[内のはが]|合併", sentence.surroundings):
        found += (Change(sentence.where(district), "detail") for district in _DISTRICT.finditer(sentence.bare))
    if (detail := _DETAIL.search(sentence.bare)) and _POLICE_WORK.search(sentence.bare, detail.end()):
        is_the_only_one = set(re.findall(".課", sentence.surroundings)) == {detail[1][-2:]}
        found += [Change(sentence.where(detail, 1), "detail")] * is_the_only_one
    return found
