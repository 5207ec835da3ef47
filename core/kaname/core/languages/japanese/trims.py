"""What a Japanese sentence can lose without a change of meaning. Each kind is a closed list."""

import re

from kaname.core.languages.japanese import claims, cues
from kaname.core.languages.japanese.datelines import AGENCY, dateline
from kaname.core.languages.japanese.mentions import mentions
from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.model.edits import Change

_ASIDE = re.compile(
    r"""(?=\()(?:
        (?<=[一-鿿々]{2})\((?P<reading>[ぁ-んー]{2,8}[・ ]?[ぁ-んー]{1,8})\)
      | (?<=日)\([月火水木金土日](?:曜日?)?\)
      | (?P<zone>\((?:(?:JST|日本時間)[、,=/・ ]*)?UTC\+9(?:[、,]?[ ]?以下同[じ様]?)?\)|\(JST\))
      | \(本社[・:、=\ ][^()、,]{2,12}\)
      | \(写真[左右上下]?\)
      | (?<=[一-鿿ァ-ー])\((?P<letters>[A-Z]{2,6})\)
      | (?P<age>\([2-7]\d歳?\))
    )""",
    re.VERBOSE,
)
_NO_READING = re.compile(
    "いずれ|それぞれ|およそ|のべ|うち|とうじ|ただし|のみ|だけ|など|ほか|から|まで|ない|なし|あり|らしい|かも|たぶん|おそらく|うわさ"
    "|すべて|ともに|もと|かり|つもり|はず|のぞく|ふくむ|みこみ|よてい|ごろ|くらい|ぐらい|ほど|あたり|とされ|という|です|ます|った"
)
_OTHER_ZONE = re.compile(r"現地|UTC(?!\+9)|GMT|(?<!日本)(?<![\d数長短])時間[)、\d]")
_ABOUT_AGE = re.compile(r"歳(?!\))|年齢|最[年高]|[若高]齢|年[上下長少]|同姓|同名|同い年|同年代")
_DETAIL = re.compile(
    "(?:警視庁|[道府県]警)((?:捜査|組織犯罪対策)第?[一二三四1-4]課|交通捜査課|生活経済課)(?=[はが]|など[はが]|と.{1,6}署[はが])"
)

_POLICE_WORK = re.compile("逮捕し|捜査し|捜査を|捜査本部|調べ|送検し|捜索|発表し|手配し|断定し|確保し|押収し|聴[いく]")
_OUTLET = (
    "(?:(?:[一-鿿]{2,4}(?:新聞|新報|放送)|[一-鿿ァ-ー]{2,4}テレビ|テレビ[一-鿿]{2}|(?:日刊|サンケイ)スポーツ|スポーツ(?:報知|ニッポン)"
    f"|スポニチ|(?:{AGENCY})(?:通信)?|[NJFA]NN|NHK|TBS|BBC|朝日|読売|毎日|産経|日経)(?:ニュース|電子版)?)"
)
_CREDIT = re.compile(
    f"(?P<outlet>{_OUTLET})(?:(?:[、,・とや]|および|及び){_OUTLET})*(?:など|等)?(?:の報道)?に(?:よると|よれば|よりますと)[、,]"
)
# The voice of a state or a party is a party to the story.
_PARTISAN = re.compile("国営|朝鮮|平壌|労働|中央|人民|聖教|公明|機関")
_LEANS_ON_THE_CREDIT = re.compile(
    "関係者|筋|独自|取材|調査|集計|報じ|伝え|としてい|とのこと|という。|そうだ|方針を固め|[分わ]かった"
)


def _is_dispensable(sentence: PhrasedSentence, aside: re.Match[str]) -> bool:
    plain = sentence.plain
    if reading := aside["reading"]:
        # 商品（うなぎ） is no reading, so only a person's name will do, and not where the reading is the news.
        place = sentence.where(aside).start
        named = (token for token, span in zip(sentence.tokens, sentence.word_spans, strict=True) if span.end == place)
        is_a_person = any(token.name_part for token in named) or re.match("氏|さん|容疑者|被告", plain[aside.end() :])
        return bool(is_a_person) and not _NO_READING.search(reading) and not re.search("読[みむん]|名前|命名", plain)
    if aside["zone"]:
        return not _OTHER_ZONE.search(sentence.surroundings)
    if letters := aside["letters"]:
        return (
            len(letters) > 2 and sentence.surroundings.count(letters) == 1 and not re.search("ST|UTC|GMT|DT", letters)
        )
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
    found = list(dateline(sentence))
    if "(" in sentence.plain:
        asides = (each for each in _ASIDE.finditer(sentence.unquoted) if _is_dispensable(sentence, each))
        found += (Change(sentence.where(aside), "aside") for aside in asides)
    if (detail := _DETAIL.search(sentence.bare)) and _POLICE_WORK.search(sentence.bare, detail.end()):
        is_the_only_one = set(re.findall(".課", sentence.surroundings)) == {detail[1][-2:]}
        found += [Change(sentence.where(detail, 1), "detail")] * is_the_only_one
    return found


def credit(sentence: PhrasedSentence) -> Change | None:
    found = _CREDIT.match(sentence.plain)
    if not found or _PARTISAN.search(found[0]) or claims.is_allegation(sentence):
        return None
    rest = sentence.bare[found.end() :]
    cues_found = (cue.search(rest) for cue in (cues.HEDGE, cues.POINTER, _LEANS_ON_THE_CREDIT))
    if any(cues_found) or found["outlet"][:2] in rest or not re.search("[はが]", rest):
        return None
    return Change(sentence.where(found), "credit")
