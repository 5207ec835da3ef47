"""What an English sentence can lose without a change of meaning."""

import re
from collections.abc import Iterator

from kaname.core.languages.english import claims, cues
from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.datelines import OUTLET, dateline
from kaname.core.languages.english.outline import Outline
from kaname.core.languages.english.phrase_offers import closing_appositions
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tags import ADJECTIVE, COMMON_NOUNS, NOUNS, PARTICIPLE, PAST_TENSE
from kaname.core.languages.english.times import needless_times
from kaname.core.lexicon.thesaurus import is_kind_of
from kaname.core.model.edits import Change, Reason

_MEASURE = (
    r"(?:(?:square[ ]|sq\.?[ ]|nautical[ ])?(?:km|kilomet(?:er|re)s?|miles?|mi|m|met(?:er|re)s?|f(?:ee|oo)?t|yards?)"
    r"|kg|kilograms?|lbs?|pounds|mph|km/h|kph|knots|°[CF]|cm|centimet(?:er|re)s?|mm|inch(?:es)?|acres|hectares)"
)
_ASIDE = re.compile(
    rf"""[ ](?=\()(?:
        \((?:pictured|photo|left|right|above|below)(?:,?[ ](?:left|right|above|below))?\)
      | \((?P<measure>(?:about[ ]|approximately[ ])?[\d,.]+[ ]?{_MEASURE})\)
      | \((?P<letters>[A-Z]{{2,6}})\)
      | \((?:NYSE|NASDAQ|Nasdaq|LSE|TSE):[ ]?[A-Z\d.]+\)
      | (?P<time>\((?:\d\d?:?\d\d[ ](?:UTC|GMT)|(?:UTC|GMT)[ ]?[-+−]\d\d?)\))
    )""",
    re.VERBOSE,
)
_MEASURED = re.compile(rf"\d[ -]?{_MEASURE}$")
_TIMED = re.compile(r"(?:[Ll]ocal time|[a-z] Time|\d\d? ?(?i:[ap]\.?m\.? )?[A-Z]{2,3}T)$")
_NAME = r"(?P<name>(?:[A-Z][\w'’-]+ )*[A-Z][\w'’-]+)"
_OPENING = r"(?:\d\d-year-old |(?:On [A-Z][a-z]+day|Yesterday|Today|Meanwhile), )?"
_APPOSITION = re.compile(rf"{_OPENING}{_NAME}(?P<cut>, (?:(?P<age>[2-7]\d)|an? (?P<what>[\w -]{{3,60}})),)(?= )")
# Any of these may be why the words are there.
_TELLS = any_of(
    r"""former\w* ex then only sole first last lone same other another different \w*related relat\w+ namesake son
    daughter brother sister wife husband cousin friend ally rival critic opponent supporter donor paid owned funded
    backed acting interim would-be self-\w+ so-called fake fictional convicted suspect\w* minor child teenager
    citizen national
    immigrant refugee veteran volunteer unlicensed trainee off-duty who which that whose and or but with by for to"""
)
_RANKS = any_of(r"\w{3,}est most main disputed occupied controlled held claimed stronghold home site scene where")
_CONTRASTS = any_of(r"but while whereas although though however privately publicly never not \w+n['’]t")
_UNNAMED = any_of(r"sources? anonym\w+ unnamed unidentified familiar insiders?")
_ABOUT_AGE = any_of(r"age[ds]? old(?:er|est)? young\w* teen\w* born")
_CITIES = (
    "Paris, France|London, England|Berlin, Germany|Rome, Italy|Madrid, Spain|Tokyo, Japan|Beijing, China"
    "|Moscow, Russia|Cairo, Egypt|Baghdad, Iraq|Tehran, Iran|Kabul, Afghanistan|Sydney, Australia|Vienna, Austria"
    "|Geneva, Switzerland|Brussels, Belgium|Athens, Greece|Lisbon, Portugal|Seoul, South Korea|Bangkok, Thailand"
    "|Jakarta, Indonesia|Mumbai, India|New Delhi, India|Nairobi, Kenya|Stockholm, Sweden|Oslo, Norway"
    "|Copenhagen, Denmark|Dublin, Ireland|Warsaw, Poland|Istanbul, Turkey|Chicago, Illinois|Los Angeles, California"
)
# In "After talks in Paris, France said…" the country is a subject.
_CITY = re.compile(
    rf"(?:(?<=\b(?:in|to|at|of) )(?:{_CITIES})(?=\.$|,? (?:on|at|in|for|last|this) |, to )"
    rf"|(?<=[a-z], )(?:{_CITIES})(?=\.$))"
)
_CREDIT = re.compile(
    rf"^According to (?P<first>{OUTLET}), |^(?P<reports>{OUTLET}) report(?:ed|s) that "
    rf"|, (?:according to (?P<last>{OUTLET})|(?P<says>{OUTLET}) report(?:ed|s))(?=\.$)"
)
_LEANS_ON_THE_CREDIT = any_of(
    "sources? its_(?:own|reporter|correspondent)s? poll survey investigation analysis tally count documents?"
)
_SPOKEN = re.compile(r"(?:[\w.'’-]+ ){0,6}(?:[A-Z][\w.'’-]+ ){2}(?:said|announced)\b")
_POINTS_AT_AN_OUTLET = any_of(
    r"the_(?:news)?paper the_(?:news_)?agency the_(?:broadcaster|network|report|interview) it_(?:said|added)"
)
_OCCASION = (
    r"(?:[Ii]n an? (?:(?:written|prepared|brief|short|telephone|phone|e-?mailed) )?"
    r"(?P<what>statement|interview|(?:press|news) release)(?: (?:released|issued)(?=[,.]| that))?"
    r"|[Aa]t an? (?P<where>(?:press|news|media) (?:conference|briefing)))"
)
# Whatever else follows would be left without its noun: "in a statement read by his lawyer".
_AFTER_SAYING = re.compile(
    rf"(?:(?<=\bsaid)|(?<=\bsays)|(?<=\bannounced)|(?<=\badded)) {_OCCASION}"
    r"(?=\.$|[,:]? \0| (?:on )?[A-Z][a-z]+day\b| (?:yester|to)day\b"
    r"| that (?:the|it|he|she|they|an?|[A-Z])| (?:the|it|he|she|they) (?!\w+ (?:issued|released)))"
)
_BEFORE_SAYING = re.compile(rf"{_OCCASION}, (?=(?:[\w.'’-]+ ){{1,8}}(?:said|says)\b)")
_AFTER_THE_SUBJECT = re.compile(r", (?:meanwhile|separately),(?= )")
_TO_WHOM = r"(?=\.$|[,:]? \0| that | (?:on )?[A-Z][a-z]+day\b| (?:the|it|he|she|they|there) | in [A-Z])"
_TOLD_THE_PRESS = re.compile(
    rf"\btold (?:reporters|journalists|a (?:news|press|media) (?:conference|briefing)){_TO_WHOM}"
)
_TOLD_AN_OUTLET = re.compile(rf"\btold {OUTLET}{_TO_WHOM}")


def _is_dispensable(sentence: TaggedSentence, aside: re.Match[str]) -> bool:
    before = sentence.plain[: aside.start()]
    if letters := aside["letters"]:
        initials = "".join(re.findall(r"\b[A-Z]", before))
        is_spelled_out = initials.endswith(letters) or sorted(initials[-len(letters) :]) == sorted(letters)
        # A long name may leave a word out.
        left = iter(initials[-len(letters) - 1 :])
        is_spelled_out |= len(letters) > 3 and all(letter in left for letter in letters)
        return is_spelled_out and sentence.plain.count(letters) == 1
    if aside["measure"]:
        return bool(_MEASURED.search(before))
    return not aside["time"] or bool(_TIMED.search(before))


def _apposition(sentence: TaggedSentence) -> Iterator[Change]:
    """Between a name that opens the sentence and its verb. Who speaks, or is accused, is never a detail."""
    found = _APPOSITION.match(sentence.bare)
    if not found or cues.is_qualified(sentence) or claims.is_allegation(sentence):
        return
    after = sentence.word_at(found.end())
    if sentence.finite_verb(after, after + 1) is None:
        return
    name, around = found["name"], sentence.surroundings
    has_namesake = len(set(re.findall(rf"(\w+ )?{re.escape(name.split()[-1])}(, [^,]+,)", around))) > 1
    others = set(re.findall(rf"\b([A-Z]\w+) {re.escape(name.split()[-1])}\b", around)) - set(name.split())
    if (
        has_namesake
        # A surname alone goes back to one full name.
        or len(others) > (" " not in name)
        or is_kind_of("en", name.lower(), "location")
        or _ABOUT_AGE.search(sentence.bare[found.end() :])
    ):
        return
    what = found["what"] or ""
    # "A Democrat" is the point more often than not, and "the plumber" may follow.
    is_needed = re.search(r"(?<!from )(?<!in )(?<!of )(?<![A-Z][a-z]{2} )\b[A-Z]", what) or cues.NEGATION.search(
        sentence.bare
    )
    if is_needed or any(f"he {word}" in around.replace(found[0], "") for word in what.split() if len(word) > 3):
        return
    if not any(cue.search(what) for cue in (_TELLS, cues.NEGATION, cues.LIMIT, cues.DENIAL)) and not re.search(
        r"\b1?\d-", what
    ):
        yield Change(sentence.where(found, "cut"), "apposition")


def _cities(sentence: TaggedSentence) -> Iterator[Change]:
    for found in _CITY.finditer(sentence.bare):
        city, _, country = found[0].partition(",")
        is_main_clause = sentence.finite_verb(0, sentence.word_at(found.start())) is not None
        others = set(re.findall(rf"{city}, ([A-Z]\w+)", sentence.surroundings)) - {country.split()[0]}
        if is_main_clause and not any(is_kind_of("en", other.lower(), "location") for other in others):
            end = found.end() + sentence.plain.startswith(",", found.end())
            yield Change(sentence.at(found.start() + len(city), end), "detail")


def _what_a_place_is(sentence: TaggedSentence) -> Iterator[Change]:
    """Volunteers went to Sarn, a town in the north."""
    if not re.search(r", (?:an?|the) ", sentence.bare) or claims.is_allegation(sentence):
        return
    outline = Outline(sentence)
    for first, stop in closing_appositions(outline):
        what = sentence.wording(first + 2, stop)
        noun_phrase = re.match(f"[{ADJECTIVE}{NOUNS}]*[{COMMON_NOUNS}]", outline.tags[first + 2 : stop])
        if not noun_phrase or any(cue.search(what) for cue in (_TELLS, _RANKS, cues.NEGATION, cues.LIMIT, cues.HEDGE)):
            continue
        head = sentence.tokens[first + 1 + noun_phrase.end()].noun
        is_used_again = f"he {head}" in sentence.surroundings.replace(sentence.plain, "")
        has_a_verb = PARTICIPLE in outline.tags[first:stop] and not re.search(" (?:located|situated) ", what)
        if is_kind_of("en", head, "location", "island", "building") and not is_used_again and not has_a_verb:
            yield outline.cut(first, stop, "detail")


def _said(sentence: TaggedSentence, told: re.Pattern[str], reason: Reason) -> Change | None:
    found = told.search(sentence.bare)
    if not found or sentence.tags[sentence.word_at(found.start())] != PAST_TENSE:
        return None
    # "Told Reuters the news" has an object that "said" cannot take.
    after = sentence.word_at(found.end())
    has_object = sentence.plain.startswith((" the ", " it "), found.end()) and not sentence.opens_clause(after)
    return None if has_object else Change(sentence.where(found), reason, replacement="said")


def _occasions(sentence: TaggedSentence) -> Iterator[Change]:
    """How a thing was said is a detail, unless the article refers back to it or sets it against another."""
    bare = sentence.bare
    if _CONTRASTS.search(bare):
        return
    if found := _AFTER_SAYING.search(bare) or _BEFORE_SAYING.match(bare):
        noun = (found["what"] or found["where"]).split()[-1]
        if not re.search(rf"\b(?:[Tt]h(?:e|at|is)|same) (?:\w+ )?{noun}\b", sentence.surroundings):
            yield Change(sentence.where(found), "detail")
    if said := _said(sentence, _TOLD_THE_PRESS, "detail"):
        yield said


def _plain_credit(sentence: TaggedSentence) -> Iterator[Change]:
    """Where a named speaker is left to answer for the words."""
    bare = sentence.bare
    if not re.search("ccording to|report|told", bare) or not (found := credit(sentence)):
        return
    start, end = (place - sentence.span.start for place in found.span)
    rest = bare[:start] + found.replacement + bare[end:]
    if _SPOKEN.match(rest) and not _UNNAMED.search(rest) and not _POINTS_AT_AN_OUTLET.search(sentence.sequel):
        yield found


def trims(sentence: TaggedSentence) -> list[Change]:
    found = [*dateline(sentence), *_occasions(sentence), *needless_times(sentence), *_plain_credit(sentence)]
    if "(" in sentence.plain:
        asides = (each for each in _ASIDE.finditer(sentence.unquoted) if _is_dispensable(sentence, each))
        found += (Change(sentence.where(aside), "aside") for aside in asides)
    if "," in sentence.plain:
        found += (*_apposition(sentence), *_what_a_place_is(sentence), *_cities(sentence))
    return found


def connective(sentence: TaggedSentence) -> Change | None:
    found = _AFTER_THE_SUBJECT.search(sentence.bare)
    if found and sentence.finite_verb(0, sentence.word_at(found.start())) is None:
        after = sentence.word_at(found.end())
        if sentence.finite_verb(after, after + 1) is not None and "," not in sentence.bare[: found.start()]:
            return Change(sentence.where(found), "connective")
    return cues.connective(sentence)


def credit(sentence: TaggedSentence) -> Change | None:
    found = _CREDIT.search(sentence.bare)
    if not found:
        said = _said(sentence, _TOLD_AN_OUTLET, "credit")
        # An unnamed source is vouched for only by the outlet.
        is_plain = said and not (_UNNAMED.search(sentence.bare) or _CONTRASTS.search(sentence.bare))
        return said if is_plain and not claims.is_allegation(sentence) else None
    if claims.is_allegation(sentence):
        return None
    rest = sentence.bare[: found.start()] + sentence.bare[found.end() :]
    outlet = (found["first"] or found["reports"] or found["last"] or found["says"]).split()[-1]
    if cues.HEDGE.search(rest) or _LEANS_ON_THE_CREDIT.search(rest) or outlet in rest or "\0" in rest:
        return None
    if found["reports"] and " that " in rest:
        return None
    # "According to Reuters, AP and the BBC, …" goes on with its list.
    return None if found["first"] and re.match(rf"{OUTLET}|and |wh", rest) else Change(sentence.where(found), "credit")
