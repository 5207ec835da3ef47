"""The short forms that newspapers give to courts, offices, states and the like: 東京地方裁判所 → 東京地裁."""

import re

from kaname.core.languages.sentence_text import SentenceText
from kaname.core.model.edits import Change, Edit

# Each group is letters that go.
_LONG_FORM = re.compile(
    r"""(?=[地高家簡最特ア中大国安警株有衆参自選第])(?:
        (?:(?<=[一-鿿ァ-ー]{2})|(?<=さいたま)|(?<=津))(?:地(方)|高(等)|家(庭)|簡(易))裁(判所)(?![長法])
      | 最高裁(判所)(?![長法])
      | (?<=[一-鿿]{2})(?:地(方)|高(等))検(察庁)(?![長法])
      | (?<=[検庁])特(別)捜(査)部
      | (?<=[一-鿿]{2}[府県])警(察本部|察)(?=[はがのにをと、])
      | (?P<name>アメリカ(合衆国)(?![ァ-ー])|中(華人民共和)国|(大)韓(民)国(?=[^一-鿿]|政府|大統領)
          | (?<![一-鿿ァ-ー])((?:株式|有限)会社)(?=[ァ-ー]{3})|(?<=[一-鿿ァ-ー]{4})(株式会社)(?=[はが]))
      | [衆参](議)院
      | (?<![のァ-ー・])自(由)民(主)党
      | (?:(?<=総裁)|(?<=知事)|(?<=[市町村区]長)|(?<=大統領))選(挙)(?=[はがのをにでへ、])
      | (?<=[一-鿿ァ-ー]{2})(?:高(等学)校|(警察)署)(?=[はがのをにでへと、\d])
      | (?<=台風)(第)(?=\d)
      | 国(際)連(合)(?![軍国])
      | 安(全)保(障)理(事会)
    )""",
    re.VERBOSE,
)
# The full name is then what tells two of a name apart, or is the news.
_NAME_MATTERS = re.compile(
    "国名|国号|社名|商号|同名|設立|正式名|名称|呼称|表記|改[名称]|建国|中華民国|台湾|中国地方|中国[・、]四国"
)

# 地方裁判所(以下、地裁) or 大韓民国(韓国) has nothing left to say once the name is short.
_ANNOUNCED = re.compile(r"\((以[下降後]|略称|略(?=:))?[、,:]?([^()]+)\)")


def _cut_groups(found: re.Match[str]) -> list[int]:
    return [n for n, letters in enumerate(found.groups(), 1) if letters and n != found.re.groupindex["name"]]


def _goes(found: re.Match[str], place: int) -> bool:
    return any(found.start(group) <= place < found.end(group) for group in _cut_groups(found))


def _tells_a_firm_apart(sentence: SentenceText, found: re.Match[str]) -> bool:
    """From a product of the same name, which the sentence has too."""
    firm = re.match("(?:株式|有限)会社([ァ-ー]+)", sentence.bare[found.start() :])
    return firm is not None and sentence.plain.count(firm[1]) > 1


def short_forms(sentence: SentenceText) -> list[Change]:
    changes = []
    for found in _LONG_FORM.finditer(sentence.bare):
        if found["name"] and (_NAME_MATTERS.search(sentence.surroundings) or _tells_a_firm_apart(sentence, found)):
            continue
        first, *others = (sentence.where(found, group) for group in _cut_groups(found))
        if announced := _ANNOUNCED.match(sentence.plain, found.end()):
            short = "".join(letter for at, letter in enumerate(found[0], found.start()) if not _goes(found, at))
            if announced[2] == short or (announced[1] and announced[2].endswith(short)):
                others.append(sentence.where(announced))
            elif announced[1]:
                continue
        changes.append(Change(first, "detail", tuple(Edit(*span, "", "detail") for span in others)))
    return changes
