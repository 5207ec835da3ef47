"""The English rule for each part of a `ParsedSentence`."""

from kaname.core.languages.english.attributions import attribution
from kaname.core.languages.english.claims import (
    adds_to_the_dead,
    denies_a_charge,
    is_allegation,
    is_as_of_now,
    opens_with_a_contrast,
    revises,
    tells_a_death,
    tells_of_a_life_in_doubt,
    unknown_toll,
)
from kaname.core.languages.english.clauses import clauses
from kaname.core.languages.english.cues import (
    is_hearsay,
    is_in_the_present,
    is_qualified,
    pairings,
    pointer,
    points_at_a_name,
    qualifiers,
)
from kaname.core.languages.english.datelines import is_placed_by_its_dateline, points_at_a_place
from kaname.core.languages.english.dates import dates, year_clues
from kaname.core.languages.english.fragments import is_fragment
from kaname.core.languages.english.known_nouns import known_noun
from kaname.core.languages.english.labels import labels
from kaname.core.languages.english.mentions import mentions
from kaname.core.languages.english.news_value import follows_up, legal_stage, tells_an_outcome
from kaname.core.languages.english.offers import offers
from kaname.core.languages.english.past_tense import past_tense
from kaname.core.languages.english.predicates import predicates
from kaname.core.languages.english.quotations import quotations
from kaname.core.languages.english.relative_dates import relative_dates
from kaname.core.languages.english.trims import connective, credit, trims

__all__ = [
    "adds_to_the_dead",
    "attribution",
    "clauses",
    "connective",
    "credit",
    "dates",
    "denies_a_charge",
    "follows_up",
    "is_allegation",
    "is_as_of_now",
    "is_fragment",
    "is_hearsay",
    "is_in_the_present",
    "is_placed_by_its_dateline",
    "is_qualified",
    "known_noun",
    "labels",
    "legal_stage",
    "mentions",
    "offers",
    "opens_with_a_contrast",
    "pairings",
    "past_tense",
    "pointer",
    "points_at_a_name",
    "points_at_a_place",
    "predicates",
    "qualifiers",
    "quotations",
    "relative_dates",
    "revises",
    "tells_a_death",
    "tells_an_outcome",
    "tells_of_a_life_in_doubt",
    "trims",
    "unknown_toll",
    "year_clues",
]
