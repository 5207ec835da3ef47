"""The name of the paper, agency or site that an article is from, where its file states one."""

import re
import unicodedata
from collections.abc import Sequence

from kaname.core.model.wrapping import unfinished

_LONGEST_NAME = 60
SEPARATOR = r"\s*[|｜]\s*|\s+[-–—:»·/]\s+"
# Without a label, only a name that says what it is counts.
_NAME = re.compile(
    r"""[^\s、。をはがに「」()（）|｜:：]{1,15}(?:新聞社?|新報|日報|通信社?|タイムス|放送|テレビ|ニュース)
        (?:デジタル|オンライン|\ ?電子版|\ ?ONLINE|\ ?Web)?
      | (?:[A-Z][\w.&'’!-]*\ ){1,4}
        (?:News(?:wires?)?|Times|Post|Herald|Gazette|Journal|Tribune|Chronicle|Telegraph|Observer|Guardian|Courier
          |Daily|Mail|Shimbun|Press|Radio)(?:\ (?:Online|Agency|Service|Association))?
      | Reuters|Bloomberg|Kyodo|AFP|AP|UPI|NHK|BBC|CNN|ロイター""",
    re.VERBOSE,
)
_SECTION = re.compile(
    r"(?:Latest|Breaking|Local|World|National|Business|Sports?|Top|Company|Our|All|Blog|Guest) \w+"
    r"|(?:最新|新着|国内|国際|海外|経済|政治|社会|地域|主要|速報|スポーツ|トップ)ニュース"
)
_LABELLED = re.compile(
    r"\s*(?:(?:source|outlet|publication|newspaper|媒体名?|出典|掲載[紙誌]|紙名|配信元)\s*[:：]"
    r"|【(?:媒体名?|出典|掲載[紙誌])】)\s*(?!https?:)(\S.*)",
    re.IGNORECASE,
)
_AGENCY_IN_A_DATELINE = re.compile(r"[A-Z][\w .,/]{1,50} \(([^()]{2,30})\) ?(?:[—–]|--|- )")
_IN_BRACKETS = re.compile(r"\s*[(（]([^()（）]+)[)）]$")


def is_outlet(name: str) -> bool:
    return bool(_NAME.fullmatch(name)) and not _SECTION.fullmatch(name)


def named_in(text: str) -> str | None:
    """The outlet among the parts of a title or a credit: "World | Harwick Post", （5月1日 架空新聞 朝刊）."""
    parts = re.split(rf"{SEPARATOR}|[()（）【】\[\]、,：]", text)
    words = (word for part in parts for word in (part.strip(), *(() if part.isascii() else part.split())))
    return next(filter(is_outlet, words), None)


def of_sender(name: str, address: str) -> str | None:
    """Emily Post is a person, unless she writes from emilypost.example."""
    outlet = named_in(name)
    if not outlet or not outlet.isascii() or outlet.startswith("The ") or re.search(r"News|^\w+$", outlet):
        return outlet
    domain = re.sub(r"\W", "", address.rpartition("@")[2].lower())
    return outlet if re.sub(r"\W", "", outlet.lower()) in domain else None


def labelled(lines: Sequence[str]) -> tuple[str, int] | None:
    """The outlet in a line such as "Source: Harwick Post" above the prose, and that line's number."""
    for number, line in enumerate(lines):
        found = _LABELLED.match(line)
        if found and len(found[1]) <= _LONGEST_NAME and not re.search(r"。|\b[a-z]+ [a-z]+ [a-z]+", found[1]):
            return found[1], number
        if not unfinished(line):
            break
    return None


def in_dateline(line: str) -> str | None:
    found = _AGENCY_IN_A_DATELINE.match(line)
    return found[1] if found and is_outlet(found[1]) else None


def credited(headline: str) -> str | None:
    """A portal puts the outlet that wrote the story after its headline: 灯台を公開（架空新聞）."""
    found = _IN_BRACKETS.search(headline)
    return found[1] if found and is_outlet(found[1]) else None


def without_outlet(headline: str, outlet: str | None) -> str:
    """The headline, less the outlet's name where that is only attached to it."""
    if not outlet:
        return headline
    forms = {outlet, unicodedata.normalize("NFKC", outlet), outlet.removeprefix("The "), outlet.removesuffix("社")}
    name = "(?:The )?(?:{})".format("|".join(map(re.escape, sorted(forms))))
    attached = (
        rf"(?:{SEPARATOR}|\s*：\s*){name}(?:\s?(?:デジタル|オンライン|電子版|Online|News))?(?:(?:{SEPARATOR}).*)?$"
        rf"|\s*[(（【\[]{name}[)）】\]]$|^{name}(?:{SEPARATOR})|^[【\[]{name}[】\]]\s*"
    )
    return re.sub(attached, "", headline, flags=re.IGNORECASE) or headline
