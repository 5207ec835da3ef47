"""One Japanese sentence: the parts of `Structure`."""

from kaname.core.languages.japanese import claims, cues, datelines, dates, endings, mentions, offers, trims
from kaname.core.languages.japanese.clauses import clauses
from kaname.core.languages.japanese.nouns import find_nouns
from kaname.core.languages.japanese.phrases import PhrasedSentence
from kaname.core.languages.japanese.predicates import predicates
from kaname.core.languages.japanese.quotations import quotations
from kaname.core.languages.parts import Term
from kaname.core.languages.sentence_text import lazy
from kaname.core.model.edits import Span


class Sentence(PhrasedSentence):
    clauses = lazy(clauses)
    predicates = lazy(predicates)
    quotations = lazy(quotations)
    pointer = lazy(cues.pointer)
    points_at_a_name = lazy(cues.points_at_a_name)
    is_fragment = lazy(cues.is_fragment)
    # Its captions have no verb at all, and are fragments already.
    is_in_the_present = False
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
    is_polite = lazy(endings.is_polite)
    plain_style = lazy(endings.plain_style)
    noun_ending = lazy(endings.noun_ending)

    @lazy
    def terms(self) -> list[Term]:
        spans = self.word_spans
        return [Term(Span(spans[a].start, spans[b - 1].end), lemma) for a, b, lemma in find_nouns(self.tokens)]
