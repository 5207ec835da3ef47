"""Where a story's articles deny or take back what a sentence says."""

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.overlap import Overlap
from kaname.core.analysis.sameness import names_in
from kaname.core.analysis.story import Story
from kaname.core.languages.predicates import DONE
from kaname.core.languages.words import NOUNS, NOUNS_AND_VERBS, Role

_NEAR, _OPENING = 3, 2
# As shares of a sentence's words.
_SAME_PEOPLE, _SAME_CASE = 0.4, 0.25
_MOST_LATER = 12
# In words that two sentences share.
_SAME_MATTER = 2


def sentences_with(story: Story, cue: str) -> list[int]:
    """`cue` names the function of `Language` that finds the places."""
    analyses = ((article, story.analyses[article]) for article in story.counted)
    return [
        sentence
        for article, analysis in analyses
        for sentence in story.sentences_holding(article, getattr(analysis.language, cue)(analysis.text))
    ]


def _openings_with(story: Story, cue: str) -> list[int]:
    """Further down, or as a possibility, it is background or guesswork."""
    found = (each for each in story.once(sentences_with, cue) if story.depths[each] < _OPENING)
    return [each for each in found if any(predicate.tense in DONE for predicate in story.parsed(each).predicates)]


def is_older(story: Story, one: int, other: int) -> bool:
    """Whether the first sentence's article is dated before the second's."""
    mine, theirs = (story.documents[story.article(each)].date for each in (one, other))
    return bool(mine and theirs and mine < theirs)


def denials_of(story: Story, sentence: int) -> list[int]:
    """The sentences that deny this one's allegation, the nearest first. It may be among them itself."""
    if not story.parsed(sentence).is_allegation:
        return []
    names, nouns = story.stems(sentence, {Role.NAME}), story.stems(sentence, {Role.NOUN})

    def answers(denial: int) -> bool:
        shared_names, shared_nouns = names & story.stems(denial, NOUNS), nouns & story.stems(denial, NOUNS)
        # "Denied that the ship had strayed" says what it denies, which must be this.
        if not story.parsed(denial).denies_a_charge and story.once(Overlap).shared(denial)[0][sentence] < 0.3:
            return denial - sentence in (0, 1) and story.article(denial) == story.article(sentence)
        if story.article(denial) == story.article(sentence):
            return bool(0 <= denial - sentence <= _NEAR or shared_names or shared_nouns)
        return len(shared_names) + len(shared_nouns) >= 3 and bool(shared_names or not names)

    found = filter(answers, story.once(sentences_with, "denials"))
    return sorted(found, key=lambda each: (story.article(each) != story.article(sentence), abs(each - sentence)))


def admissions_of(story: Story, sentence: int) -> list[int]:
    """Where the one who denies a charge here goes on to confess, further down or in a later article."""
    if sentence not in story.once(sentences_with, "denials") or not story.parsed(sentence).denies_a_charge:
        return []
    places, admissions = story.once(Chronology).of_sentences, story.once(sentences_with, "admissions")
    later = (each for each in admissions if (places[each], each) > (places[sentence], sentence))
    mine = story.stems(sentence, {Role.NAME})
    return [each for each in later if not (theirs := names_in(story, each)) or not mine or not mine.isdisjoint(theirs)]


def retractions_of(story: Story, sentence: int) -> list[int]:
    """The sentences of articles no older than this one's that take back what it says."""
    retractions = story.once(sentences_with, "retractions")
    others = [each for each in retractions if story.article(each) != story.article(sentence)]
    if not others or sentence in retractions:
        return []
    mine, theirs = story.once(Overlap).shared(sentence)
    return [
        each
        for each in others
        if not is_older(story, each, sentence) and mine[each] >= (0.25 if theirs[each] >= 0.3 else 0.6)
    ]


def later_on_the_subject(story: Story, sentence: int, cue: str) -> list[int]:
    """The sentences with the cue that open a later article, on what this one's article opens with."""
    places, overlap = story.once(Chronology).of_sentences, story.once(Overlap)
    later = [each for each in story.once(_openings_with, cue) if places[each] > places[sentence]]
    if not later:
        return []
    own, of_lead = (overlap.shared(each)[0] for each in (sentence, story.opening(sentence)))
    related = [each for each in later if max(own[each], of_lead[each], of_lead[story.opening(each)]) >= 0.1]
    return sorted(related, key=lambda each: -own[each])


def clearings_of(story: Story, sentence: int) -> list[int]:
    """The later sentences by which the one whom this accuses is cleared or set free."""
    clearings = story.once(sentences_with, "clearings")
    if not clearings or sentence in clearings:
        return []
    if not story.parsed(sentence).is_allegation and sentence not in story.once(sentences_with, "denials"):
        return []
    places, (_, theirs) = story.once(Chronology).of_sentences, story.once(Overlap).shared(sentence)
    # Further down, it must say who is meant, and in this sentence's words.
    named = (each for each in clearings if places[each] > places[sentence] and theirs[each] >= _SAME_PEOPLE)
    return list(dict.fromkeys([*later_on_the_subject(story, sentence, "clearings"), *named]))


def later_stages_of(story: Story, sentence: int) -> list[int]:
    """The later leads that take its criminal case further, the last first. An arrest alone says it ended there."""
    if not (stage := story.parsed(sentence).legal_stage):
        return []
    chronology, shares = story.once(Chronology), story.once(Overlap).shared(sentence)[0]
    later = chronology.articles[chronology.places[story.article(sentence)] + 1 :][-_MOST_LATER:]
    leads = (story.prose_of(each)[0] for each in reversed(later))
    return [each for each in leads if shares[each] >= _SAME_CASE and story.parsed(each).legal_stage > stage]


def reversals_further_on(story: Story, sentence: int) -> list[int]:
    """A "But…" after one more sentence, if it takes up words that this one has brought in."""
    sentences, later = story.sentences_of(story.article(sentence)), sentence + 2
    if not story.depths[sentence] or later not in sentences or not story.parsed(later).opens_with_a_contrast:
        return []
    own = story.stems(sentence, NOUNS_AND_VERBS) & story.stems(later, NOUNS_AND_VERBS)
    own -= story.stems(sentence + 1, NOUNS_AND_VERBS) | story.stems(story.opening(sentence), NOUNS_AND_VERBS)
    return [later] * (len(own) >= _SAME_MATTER)


def reversals_of(story: Story, sentence: int) -> list[int]:
    """The next sentence, if it turns on this one. Below the lead, what a "But…" follows is mostly there to be undone.

    A lead stands by itself, unless the next negates its words: "But the firm did not go on with the plan". And one
    death must not pass for all where the next sentence adds more.
    """
    following = sentence + 1
    if following not in story.sentences_of(story.article(sentence)):
        return []
    if not story.parsed(following).opens_with_a_contrast:
        is_a_part = story.parsed(following).adds_to_the_dead and story.language(sentence).toll_cues(
            story.text(sentence)
        )
        return [following] * bool(is_a_part)
    if story.depths[sentence]:
        return [following]
    is_negated = any(each.is_negative and each.is_the_writers for each in story.parsed(following).predicates)
    shared = story.stems(sentence, NOUNS_AND_VERBS) & story.stems(following, NOUNS_AND_VERBS)
    return [following] * (is_negated and len(shared) >= _SAME_MATTER)
