"""What bears on whether a sentence tells the story's main event, its latest state, or nothing to the point."""

import numpy as np

from kaname.core.analysis.chronology import Chronology
from kaname.core.analysis.leads import lead_features
from kaname.core.analysis.story import Story
from kaname.core.analysis.word_arrays import Flags, Numbers, Scores, are_among, distinct
from kaname.core.languages.words import KEY_WORDS, MARKS, NOUNS_AND_VERBS, Role

_FEWEST_WORDS_OF_PROSE = 5
_OPENING_SENTENCES = 2
_MOST_LEADS = 12
_USUAL_RUN = 14


def is_prose(story: Story) -> Flags:
    words = story.word_arrays
    ends = words.starts[1 : len(story) + 1]
    is_long = ends - words.starts[: len(story)] >= _FEWEST_WORDS_OF_PROSE
    return np.asarray(is_long & are_among(np.append(words.roles, 0)[ends - 1], MARKS))


def prose_positions(story: Story) -> Numbers:
    """How many sentences of prose come before each in its article, so that a caption does not take the lead's place."""
    prose = is_prose(story)
    before: Numbers = np.cumsum(prose) - prose
    return np.asarray(before - before[np.arange(len(story)) - story.positions])


class _Stems:
    """Each sentence's and headline's distinct nouns and verbs, and how the articles share them."""

    def __init__(self, story: Story) -> None:
        words, self._count = story.word_arrays, len(story)
        self.size = len(words.stem_numbers) + 1
        keys = distinct((words.rows * self.size + words.stems)[are_among(words.roles, NOUNS_AND_VERBS)])
        self.rows, self.stems = np.divmod(keys, self.size)
        self.articles, self.in_text = story.row_articles[self.rows], self.rows < len(story)
        self.lengths = np.maximum(self.by_sentence(np.ones(len(keys))), 1)

    def by_sentence(self, values: Scores | Flags) -> Scores:
        return np.bincount(self.rows, values, self._count)[: self._count].astype(np.float64)

    def articles_with(self, where: Flags) -> Scores:
        """For each stem, how many articles have it in these places."""
        keys = distinct((self.articles * self.size + self.stems)[where])
        return np.bincount(keys % self.size, minlength=self.size).astype(np.float64)

    def likeness(self, weights: Scores) -> Scores:
        """Each sentence's cosine with these weights of stems, as a share of the best sentence's."""
        cosines = self.by_sentence(weights[self.stems]) / np.sqrt(self.lengths)
        return np.asarray(cosines / max(cosines.max(), 1e-9))


def _retellings(story: Story, stems: _Stems, leads: Numbers, weights: Scores) -> dict[str, Scores]:
    """A later lead retells the main event to say which story it is: "…the ferry that sank on Sunday", …事件で、."""
    chronology, places = story.once(Chronology), story.once(Chronology).of_sentences
    leads = leads[np.unique(np.linspace(0, len(leads) - 1, min(len(leads), _MOST_LEADS)).astype(np.intp))]
    common, totals = np.zeros((len(leads) + 1, len(story))), np.maximum(stems.by_sentence(weights[stems.stems]), 1e-9)
    for row, lead in enumerate(leads.tolist(), 1):
        has = np.zeros(stems.size)
        has[stems.stems[slice(*np.searchsorted(stems.rows, [lead, lead + 1]))]] = 1
        common[row] = stems.by_sentence((has * weights)[stems.stems])
    steps = np.append(0, places[leads])[:, None] - places
    of_the_lead, of_its_own = common / np.append(1, totals[leads])[:, None], common / totals
    retells, retold = of_the_lead * (steps < 0), of_its_own * (steps > 0)
    is_newest = places == len(chronology.articles) - 1
    return {
        "retells an earlier lead": retells.max(axis=0),
        "retells an earlier lead, if newest": retells.max(axis=0) * is_newest,
        "retells the earlier leads": retells.sum(axis=0) / np.maximum((steps[1:] < 0).sum(axis=0), 1),
        "retold by a later lead": retold.max(axis=0),
        "retold by the later leads": retold.sum(axis=0) / np.maximum((steps[1:] > 0).sum(axis=0), 1),
        "retold by the newest lead": retold[-1],
    }


def _own_words_that_last(story: Story, rows: Numbers, stems: Numbers, is_shared: Flags) -> Scores:
    """For a sentence, the share of its headline's words beyond the thread that a later article has, or else 1."""
    articles, count = story.row_articles[rows], len(story.documents)
    places, last = story.once(Chronology).places[articles], np.zeros(len(is_shared), np.intp)
    np.maximum.at(last, stems, places)
    is_own = (rows >= len(story)) & ~is_shared[stems]
    own, lasting = (np.bincount(articles, each, count) for each in (is_own, is_own & (last[stems] > places)))
    return np.asarray(np.where(own, lasting / own.clip(1), 1)[story.articles])


def _longest_run(story: Story) -> Scores:
    """Of words with no particle or article among them, as in a table or a menu that has lost its lines."""
    words = story.word_arrays
    is_a_break = are_among(words.roles, {Role.FUNCTION}) | np.append(True, np.diff(words.rows) > 0)[: len(words.rows)]
    starts, longest = np.flatnonzero(is_a_break), np.zeros(len(words.starts))
    np.maximum.at(longest, words.rows[starts], np.diff(np.append(starts, len(is_a_break))))
    return np.asarray(np.log(longest[: len(story)].clip(_USUAL_RUN) / _USUAL_RUN))


def _thread(story: Story) -> dict[str, Scores]:
    """The words that most headlines share say what the story is, down to a storm's number."""
    words, count = story.word_arrays, len(story)
    size = len(words.stem_numbers) + 1
    is_key = are_among(words.roles, KEY_WORDS)
    rows, stems = np.divmod(distinct((words.rows * size + words.stems)[is_key]), size)
    is_shared = 2 * np.bincount(stems[rows >= count], minlength=size) > max(len(story.counted), 2)
    is_a_number = np.bincount(words.stems, words.roles == Role.NUMBER, size) > 0

    def lacked(wanted: Flags) -> Scores:
        return np.asarray((wanted.sum() - np.bincount(rows, wanted[stems], count)[:count]) / max(wanted.sum(), 1))

    words_lacked, is_lead = lacked(is_shared), prose_positions(story) == 0
    return {
        "lacks the thread": words_lacked,
        "lead, lacks the thread": is_lead * words_lacked,
        "its headline's own words last": _own_words_that_last(story, rows, stems, is_shared),
        "lead, lacks the thread's number": is_lead * lacked(is_shared & is_a_number),
    }


def standing_features(story: Story) -> dict[str, Scores]:
    chronology, words, stems = story.once(Chronology), story.word_arrays, _Stems(story)
    count, last = len(story), len(chronology.articles) - 1
    positions, places = prose_positions(story), chronology.of_sentences
    leads = np.flatnonzero((positions == 0) & is_prose(story))
    leads = leads[np.argsort(places[leads], kind="stable")]
    stem_places = chronology.places[stems.articles]
    is_opening = np.append(positions < _OPENING_SENTENCES, np.ones(len(story.documents), bool))[stems.rows]
    is_top = np.append(positions == 0, np.ones(len(story.documents), bool))[stems.rows]
    anywhere, openings = stems.articles_with(stems.in_text), stems.articles_with(is_opening)
    earliest, latest = np.full(stems.size, last), np.zeros(stems.size, np.intp)
    np.minimum.at(earliest, stems.stems, stem_places)
    np.maximum.at(latest, stems.stems, stem_places)
    headline_keys = (stems.articles * stems.size + stems.stems)[~stems.in_text]
    in_headline = stems.by_sentence(np.isin(stems.articles * stems.size + stems.stems, headline_keys))
    headline_sizes = np.bincount(stems.articles[~stems.in_text], minlength=len(story.documents))[story.articles]
    # How much of an article's opening the other articles have.
    elsewhere = ((anywhere[stems.stems] - 1).clip(0) / max(last, 1)) * is_opening
    centrality = np.bincount(stems.articles, elsewhere, len(story.documents)) / np.maximum(
        np.bincount(stems.articles, is_opening, len(story.documents)), 1
    )
    centrality = (centrality / max(centrality.max(), 1e-9) if last else np.ones_like(centrality))[story.articles]
    is_lead, is_newest, newer = positions == 0, places == last, 1 - places / last if last else 0 * places
    age = np.log1p(chronology.ages[story.articles]).clip(0, 4) / 4
    like_openings = stems.likeness(openings - (openings > 0) * (last > 0))
    like_newest = stems.likeness(stems.articles_with(is_top & (stem_places == last)) / np.sqrt(anywhere.clip(1)))
    is_new = stems.by_sentence(earliest[stems.stems] == stem_places) / stems.lengths
    lasts = stems.by_sentence(latest[stems.stems] > stem_places) / stems.lengths

    def has(*roles: Role) -> Scores:
        return np.minimum(np.bincount(words.rows, are_among(words.roles, set(roles)), count)[:count], 1).astype(
            np.float64
        )

    found = {
        "constant": np.ones(count),
        "lead": is_lead,
        "second": positions == 1,
        "position": np.log1p(positions),
        "prose": is_prose(story),
        "length": np.log(stems.lengths),
        "articles": np.full(count, np.log(min(last + 1, 12))),
        "newest": is_newest,
        "newest lead": is_newest & is_lead,
        "newest, by position": is_newest * np.log1p(positions),
        "newest, by centrality": is_newest * centrality,
        "second newest": places == last - 1,
        "oldest": places == 0,
        "oldest lead": (places == 0) & is_lead,
        "share of articles newer": newer,
        "lead, by articles newer": is_lead * newer,
        "age": age,
        "centrality": centrality,
        "lead, by centrality": is_lead * centrality,
        "of its headline": in_headline / np.maximum(headline_sizes, 1),
        "of its headline, if newest": is_newest * in_headline / np.maximum(headline_sizes, 1),
        "no headline": headline_sizes == 0,
        "like the openings": like_openings,
        "like the openings, squared": like_openings**2,
        "like the story": stems.likeness(anywhere - (anywhere > 0) * (last > 0)),
        "like the newest lead": like_newest,
        "like the oldest lead": stems.likeness(stems.articles_with(is_top & (stem_places == 0)) * np.sqrt(anywhere)),
        "new words": is_new * (places > 0),
        "new words, if newest": is_new * is_newest,
        "words that last": lasts,
        "new words that last": stems.by_sentence(
            (earliest[stems.stems] == stem_places) & (latest[stems.stems] > stem_places)
        )
        / stems.lengths,
        **_retellings(story, stems, leads, np.log(2 + count / np.bincount(stems.stems, minlength=stems.size).clip(1))),
        **lead_features(story, leads),
        **_thread(story),
        "run of bare words": _longest_run(story),
        "number": has(Role.NUMBER),
        "time": has(Role.TIME),
        "name": has(Role.NAME),
        "verb": has(Role.VERB),
        "reporting": has(Role.REPORTING),
        "quotation": has(Role.OPENING_QUOTE, Role.STRAIGHT_QUOTE),
    }
    return {name: np.asarray(values, np.float64) for name, values in found.items()}
