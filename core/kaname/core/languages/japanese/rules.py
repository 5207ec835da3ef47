"""The Japanese rule for each part of a `ParsedSentence`."""

from kaname.core.languages.japanese.attributions import attribution
from kaname.core.languages.japanese.claims import (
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
from kaname.core.languages.japanese.clauses import clauses
from kaname.core.languages.japanese.credits import credit, names_a_source, points_at_a_source
from kaname.core.languages.japanese.cues import (
    connective,
    has_a_topic,
    is_fragment,
    is_hearsay,
    is_qualified,
    pairings,
    pointer,
    points_at_a_name,
    qualifiers,
)
from kaname.core.languages.japanese.datelines import is_placed_by_its_dateline, points_at_a_place
from kaname.core.languages.japanese.dates import dates, year_clues
from kaname.core.languages.japanese.endings import is_polite, noun_ending, plain_style
from kaname.core.languages.japanese.labels import labels
from kaname.core.languages.japanese.mentions import mentions
from kaname.core.languages.japanese.news_value import (
    follows_up,
    is_worded_as_a_lead,
    legal_stage,
    points_at_the_event,
    tells_an_outcome,
)
from kaname.core.languages.japanese.offers import offers
from kaname.core.languages.japanese.past_tense import past_tense
from kaname.core.languages.japanese.predicates import predicates
from kaname.core.languages.japanese.quotations import quotations
from kaname.core.languages.japanese.relative_dates import relative_dates
from kaname.core.languages.japanese.short_forms import short_forms
from kaname.core.languages.japanese.trims import trims

__all__ = [
    "adds_to_the_dead",
    "attribution",
    "clauses",
    "connective",
    "credit",
    "dates",
    "denies_a_charge",
    "follows_up",
    "has_a_topic",
    "is_allegation",
    "is_as_of_now",
    "is_fragment",
    "is_hearsay",
    "is_placed_by_its_dateline",
    "is_polite",
    "is_qualified",
    "is_worded_as_a_lead",
    "labels",
    "legal_stage",
    "mentions",
    "names_a_source",
    "noun_ending",
    "offers",
    "opens_with_a_contrast",
    "pairings",
    "past_tense",
    "plain_style",
    "pointer",
    "points_at_a_name",
    "points_at_a_place",
    "points_at_a_source",
    "points_at_the_event",
    "predicates",
    "qualifiers",
    "quotations",
    "relative_dates",
    "revises",
    "short_forms",
    "tells_a_death",
    "tells_an_outcome",
    "tells_of_a_life_in_doubt",
    "trims",
    "unknown_toll",
    "year_clues",
]
