"""One English sentence: the parts of `Structure`."""

from kaname.core.languages.english import claims, cues, datelines, dates, mentions, offers, trims
from kaname.core.languages.english.clauses import clauses
from kaname.core.languages.english.predicates import predicates
from kaname.core.languages.english.quotations import quotations
from kaname.core.languages.english.tagged_sentence import TaggedSentence
from kaname.core.languages.english.tokens import noun_numbers
from kaname.core.languages.parts import Term
from kaname.core.languages.sentence_text import lazy
from kaname.core.model.edits import Change


class Sentence(TaggedSentence):
    clauses = lazy(clauses)
    predicates = lazy(predicates)
    quotations = lazy(quotations)
    pointer = lazy(cues.pointer)
    points_at_a_name = lazy(cues.points_at_a_name)
    is_fragment = lazy(cues.is_fragment)
    is_in_the_present = lazy(cues.is_in_the_present)
    qualifiers = lazy(cues.qualifiers)
    is_qualified = lazy(cues.is_qualified)
    pairings = lazy(cues.pairings)
    is_hearsay = lazy(cues.is_hearsay)
    connective = lazy(cues.connective)
    is_allegation = lazy(claims.is_allegation)
    is_placed_by_its_dateline = lazy(datelines.is_placed_by_its_dateline)
    points_at_a_place = lazy(datelines.points_at_a_place)
    credit = lazy(trims.credit)
    trims = lazy(trims.trims)
    offers = lazy(offers.offers)
    mentions = lazy(mentions.mentions)
    relative_dates = dates.relative_dates
    dates = lazy(dates.dates)
    is_polite: bool | None = None
    plain_style: tuple[Change, ...] = ()
    noun_ending: Change | None = None

    @lazy
    def terms(self) -> list[Term]:
        return [Term(self.word_spans[n], self.tokens[n].noun) for n in noun_numbers(self.tokens, self.tags)]
