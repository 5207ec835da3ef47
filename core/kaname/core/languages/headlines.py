"""A headline without the name of its outlet, which a web page's title has after it; and whether it is a question."""

import re

_SUFFIX = re.compile(
    r"(?:\s*(?P<bar>[|｜])\s*|\s+[-–—－]\s+|\s*[：:]\s*)(?P<name>[^|｜：:–—]{2,40}?)$|\s*[(（](?P<aside>[^()（）]{2,30})[)）]$"
)
_OUTLET = re.compile(
    r"""[^、。\s]{0,12}(?:新聞|日報|新報|通信|ニュース|放送|テレビ)(?:デジタル|オンライン|電子版|DIGITAL)?
      | NHK.{0,10} | ロイター | 時事ドットコム | Reuters | AP | AFP | CNN | BBC | NPR | Wikinews.*
      | (?:[A-Z][\w.!&]*\ ){1,4}(?:News|Times|Post|Herald|Tribune|Journal|Guardian|Telegraph|Gazette|Press|Online)""",
    re.VERBOSE,
)


def _last_part(headline: str) -> re.Match[str] | None:
    found = (_SUFFIX.match(headline, start) for start in range(len(headline) - 1, max(len(headline) - 50, 0), -1))
    return next(filter(None, found), None)


def without_outlet(headline: str, outlet: str | None) -> str:
    """What follows a dash or a colon may be the source of a claim, so it goes only if it is the name of an outlet."""
    while part := _last_part(headline):
        rest, name = headline[: part.start()].rstrip(), (part["name"] or part["aside"]).strip()
        is_outlet = _OUTLET.fullmatch(name) or (outlet and name.casefold().startswith(outlet.casefold()))
        if not rest or not (is_outlet or (part["bar"] and len(name) < len(rest))):
            break
        headline = rest
    return headline


def asks(headline: str) -> bool:
    return headline.endswith(("?", "？", "か"))
