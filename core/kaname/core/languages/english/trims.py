"""What an English sentence can lose without a change of meaning. Each kind is a closed list."""

import re
from collections.abc import Iterator

from kaname.core.languages.english import claims, cues
from kaname.core.languages.english.cues import any_of
from kaname.core.languages.english.datelines import OUTLET, dateline
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.lexicon.thesaurus import is_kind_of
from kaname.core.model.edits import Change

_MEASURE = r"(?:km|kilomet(?:er|re)s?|miles?|mi|m|met(?:er|re)s?|f(?:ee|oo)?t|kg|kilograms?|lbs?|pounds|mph|km/h|°[CF])"
_ASIDE = re.compile(
    rf"""[ ](?=\()(?:
        \((?:pictured|photo|left|right|above|below)(?:,?[ ](?:left|right|above|below))?\)
      | \((?P<measure>(?:about[ ])?[\d,.]+[ ]?{_MEASURE})\)
      | \((?P<letters>[A-Z]{{2,6}})\)
      | \((?:NYSE|NASDAQ|Nasdaq|LSE|TSE):[ ]?[A-Z\d.]+\)
      | (?P<time>\(\d\d:?\d\d[ ](?:UTC|GMT)\))
    )""",
    re.VERBOSE,
)
_MEASURED = re.compile(rf"\d[ -]?{_MEASURE}$")
_TIMED = re.compile(r"(?:local time|\d\d? ?(?:[ap]\.?m\.? )?[A-Z]{2,3}T)$")
_NAME = r"(?P<name>(?:[A-Z][\w'’-]+ )*[A-Z][\w'’-]+)"
_APPOSITION = re.compile(rf"{_NAME}(?P<cut>, (?:(?P<age>[2-7]\d)|an? (?P<what>[\w -]{{3,60}})),)(?= )")
# Any of these may be why the words are there.
_TELLS = any_of(
    r"""former\w* ex then only sole first last lone same other another different \w*related relat\w+ namesake son
    daughter brother sister wife husband cousin friend ally rival critic opponent supporter donor paid owned funded
    backed acting interim would-be self-\w+ so-called fake fictional convicted suspect\w* minor child teenager
    citizen national
    immigrant refugee veteran volunteer unlicensed trainee off-duty who which that whose and or but with by for to"""
)
_ABOUT_AGE = any_of(r"age[ds]? old(?:er|est)? young\w* teen\w* born")
_CITIES = (
    "Paris, France|London, England|Berlin, Germany|Rome, Italy|Madrid, Spain|Tokyo, Japan|Beijing, China"
    "|Moscow, Russia|Cairo, Egypt|Baghdad, Iraq|Tehran, Iran|Kabul, Afghanistan|Sydney, Australia|Vienna, Austria"
    "|Geneva, Switzerland|Brussels, Belgium|Athens, Greece|Lisbon, Portugal|Seoul, South Korea|Bangkok, Thailand"
    "|Jakarta, Indonesia|Mumbai, India|New Delhi, India|Nairobi, Kenya|Stockholm, Sweden|Oslo, Norway"
    "|Copenhagen, Denmark|Dublin, Ireland|Warsaw, Poland|Istanbul, Turkey|Chicago, Illinois|Los Angeles, California"
)
# In "After talks in Paris, France said…" the country is a subject.
_CITY = re.compile(rf"(?<=\b(?:in|to|at|of) )(?:{_CITIES})(?=\.$|,? (?:on|at|in|for|last|this) |, to )")
_CREDIT = re.compile(
    rf"^According to (?P<first>{OUTLET}), |^(?P<reports>{OUTLET}) report(?:ed|s) that "
    rf"|, (?:according to (?P<last>{OUTLET})|(?P<says>{OUTLET}) report(?:ed|s))(?=\.$)"
)
_LEANS_ON_THE_CREDIT = any_of(
    "sources? its_(?:own|reporter|correspondent)s? poll survey investigation analysis tally count documents?"
)


def _is_dispensable(sentence: TaggedSentence, aside: re.Match[str]) -> bool:
    before = sentence.plain[: aside.start()]
    if letters := aside["letters"]:
        initials = "".join(re.findall(r"\b[A-Z]", before))
        return initials.endswith(letters) and sentence.surroundings.count(letters) == 1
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
        or others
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
        if is_main_clause and set(re.findall(rf"{city}, ([A-Z]\w+)", sentence.surroundings)) == {country.split()[0]}:
            end = found.end() + sentence.plain.startswith(",", found.end())
            yield Change(sentence.at(found.start() + len(city), end), "detail")


def trims(sentence: TaggedSentence) -> list[Change]:
    found = [*dateline(sentence)]
    if "(" in sentence.plain:
        asides = (each for each in _ASIDE.finditer(sentence.unquoted) if _is_dispensable(sentence, each))
        found += (Change(sentence.where(aside), "aside") for aside in asides)
    return [*found, *_apposition(sentence), *_cities(sentence)] if "," in sentence.plain else found


def credit(sentence: TaggedSentence) -> Change | None:
    found = _CREDIT.search(sentence.bare)
    if not found or claims.is_allegation(sentence):
        return None
    rest = sentence.bare[: found.start()] + sentence.bare[found.end() :]
    outlet = (found["first"] or found["reports"] or found["last"] or found["says"]).split()[-1]
    if cues.HEDGE.search(rest) or _LEANS_ON_THE_CREDIT.search(rest) or outlet in rest or "\0" in rest:
        return None
    if found["reports"] and " that " in rest:
        return None
    # "According to Reuters, AP and the BBC, …" goes on with its list.
    return None if found["first"] and re.match(rf"{OUTLET}|and |wh", rest) else Change(sentence.where(found), "credit")
