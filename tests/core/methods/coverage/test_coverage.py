import datetime
import math

import pytest
from support import sample, story_of, summary_of

from kaname.core import Document, Pin, summarize
from kaname.core.methods.coverage.concepts import Concepts
from kaname.core.methods.coverage.features import features
from kaname.core.methods.coverage.weights import shipped_model, weigh

STORM = "A storm tore the roof off the Wexmouth harbour school on Monday, and flooded forty homes."
FERRY = "The Wexmouth ferry will stay in port until engineers have inspected the damaged pier."


def covered(*texts, **options):
    return summary_of(*texts, **{"method": "coverage", **options})


def dated(text, day):
    return Document(text, date=datetime.date(2024, 5, day))


def feature_of(story, name, *stems):
    concepts, numbers = story.once(Concepts), [story.word_arrays.stem_numbers[stem] for stem in stems]
    key = numbers[0] if len(numbers) == 1 else (numbers[0] + 1) * concepts.base + numbers[1]
    return features(story, concepts)[name][concepts.keys.tolist().index(key)]


class TestWeights:
    def test_features_by_hand(self):
        story = story_of(
            Document('The old dam broke overnight. The mayor said "The dam is lost".', "Dam breaks"),
            "Heavy rain fell all week. The old dam was built badly.",
        )
        # First in one article's first sentence and the other's second.
        assert feature_of(story, "earliness", "dam") == pytest.approx(math.log(1 + 1 / 2 + 0.02))
        assert feature_of(story, "frequency", "dam") == pytest.approx(math.log(3.1))
        assert feature_of(story, "quoted", "dam") == pytest.approx(1 / 3)
        assert feature_of(story, "headlines", "dam", "break") == pytest.approx(math.log(2))
        assert (feature_of(story, "in a lead", "mayor"), feature_of(story, "reporting", "mayor", "say")) == (0, 1)

    def test_a_weight_is_the_logistic_of_its_features_and_a_word_counts_less_than_a_pair(self):
        story = story_of("Dams burst.")
        model = {"en": dict.fromkeys(shipped_model()["en"], 0) | {"constant": math.log(3)}}
        assert sorted(weigh(story, model)) == pytest.approx([0.3 * 0.75, 0.3 * 0.75, 0.75])

    def test_copies_of_a_wire_story_count_once(self):
        copies = [f"{STORM} Reporting by {name} of the newsroom." for name in ("Ann", "Bob", "Cy")]
        assert feature_of(story_of(*copies), "frequency", "roof") == pytest.approx(math.log(1.1))
        assert covered(*copies, FERRY, length=200).text.count(STORM) == 1


class TestChoice:
    def test_coverage_is_the_default(self):
        assert summarize(sample("ja")).options.method == "coverage"

    def test_a_second_point_beats_the_first_again(self):
        again = "The Wexmouth harbour school lost its roof in a storm that flooded forty homes."
        text = covered(STORM, again, FERRY, length=2, unit="sentences").text
        assert FERRY in text
        assert (STORM in text) != (again in text)

    def test_given_room_everything_but_captions_is_in(self):
        text = covered(f"{STORM}\nPhoto: Harbour Office\nThe school will reopen in June.\nRelated stories", FERRY).text
        assert text.replace("\n", " ") == f"{STORM} The school will reopen in June. {FERRY}"

    def test_the_later_of_two_tolls_is_preferred(self):
        first = dated("A landslide at Wexmouth killed 3 people and buried the coast road, police said.", 1)
        later = dated("The death toll from the Wexmouth landslide rose to 5.", 2)
        assert covered(first, later, length=1, unit="sentences").text == later.text

    def test_an_allegation_brings_its_denial(self):
        text = (
            "県警は３日、青葉市の黒田勇副市長を収賄の疑いで逮捕した。青葉市は県北部の中心都市で、市役所の建て替えを進めている。"
            "市議会は臨時の会議を開いた。黒田容疑者は容疑を否認している。"
        )
        assert covered(text, length=2, unit="sentences").text.endswith("逮捕した。黒田容疑者は容疑を否認している。")

    def test_a_brief_sentence_never_follows_another_event(self):
        first = dated("A strong earthquake shook the town of Wexmouth and broke its water mains.", 1)
        second = dated(
            "A weak tremor was felt by walkers on the remote and empty Sarn moor. No damage was reported.", 2
        )
        for length in range(75, 170, 5):
            text = covered(first, second, length=length).text
            assert "No damage" not in text or "moor. No damage" in text

    def test_a_lead_opens_the_summary(self):
        older = dated(f"Gales are common in spring on the whole of the western coast. {FERRY}", 1)
        newer = dated(f"{STORM} The Wexmouth ferry is damaged.", 2)
        summary = covered(
            older, newer, length=2, unit="sentences", decisions=[Pin(older.id, 70, 71), Pin(newer.id, 0, 1)]
        )
        assert [each.text for each in summary.sentences] == [STORM.replace("Monday", "April 29"), FERRY]

    def test_separate_subjects_get_separate_paragraphs(self):
        other = "Bakers want the council to lower the rent of market stalls."
        summary = covered(dated(STORM, 1), dated(other, 2), dated("The storm closed the school on May 3.", 3))
        assert summary.text.split("\n")[1:] == [other]


class TestShorterForms:
    @pytest.mark.parametrize(
        ("text", "short", "reason"),
        [
            ("Ana Reyes, a retired teacher, organised the march.", "Ana Reyes organised the march.", "apposition"),
            ("The quake struck 30 km (19 miles) off the coast.", "The quake struck 30 km off the coast.", "aside"),
            ("新しい町長に東雲（しののめ）氏が就任した。", "新しい町長に東雲氏が就任した。", "aside"),
        ],
    )
    def test_without_tighten_an_aside_goes_only_when_the_room_is_needed(self, text, short, reason):
        assert covered(text, tighten=False).text == text
        assert covered(text).text == (short if reason == "aside" else text)
        [sentence] = covered(text, length=len(short) + 1, tighten=False).sentences
        assert (sentence.text, [edit.reason for edit in sentence.edits]) == (short, [reason])

    @pytest.mark.parametrize("dateline", ["LONDON (Reuters) - ", "PORT SARN, Ellery — ", "【東京５日共同】"])
    def test_a_dateline_always_goes(self, dateline):
        text = STORM if dateline.isascii() or "—" in dateline else "政府は新しい予算案を決めた。"
        assert covered(dateline + text).text == text
        assert covered(dateline + text, shorten=False).text == dateline + text

    def test_a_connective_goes_only_without_the_sentence_before(self):
        article = Document(f"{STORM} Meanwhile, the ferry company sold its oldest boat to a museum.")
        assert covered(article).text == article.text
        alone = covered(article, length=1, unit="sentences", decisions=[Pin(article.id, 100, 101)])
        assert alone.text == "The ferry company sold its oldest boat to a museum."


class TestFocus:
    @pytest.mark.parametrize("method", ["coverage", "activation", "events"])
    @pytest.mark.parametrize(
        ("language", "query", "found"), [("ja", "給食", "給食"), ("en", "hospital patients", "patients")]
    )
    def test_a_query_brings_its_subject(self, language, query, found, method):
        assert found in summarize(sample(language), 20, "percent", method, query).text

    def test_it_works_through_the_thesaurus(self):
        assert "patients" not in summarize(sample("en"), 50).text
        assert "flight" in summarize(sample("en"), 50, query="aircraft").text.replace("helicopters", "flight")

    def test_a_query_that_matches_nothing_says_so(self):
        summary = summarize(sample("en"), query="zzyzx")
        assert ([each.code for each in summary.notices], summary.text) == (
            ["query_unmatched"],
            summarize(sample("en")).text,
        )


def test_reasons_and_points_left_out():
    again = "On Monday a storm flooded forty homes and tore off the roof of the Wexmouth harbour school."
    first = Document(STORM)
    summary = covered(first, again, FERRY, length=1, unit="sentences", decisions=[Pin(first.id, 0, 1)])
    [reasons] = summary.reasons
    assert (reasons.concepts[0], reasons.also_in) == ("Wexmouth harbour school", (1,))
    assert [point.text for point in summary.left_out] == [FERRY]
    assert summary.left_out[0].phrase in FERRY


@pytest.mark.parametrize(
    ("line", "is_kept"),
    [
        ("The Wexmouth ferry leaves the old pier on March 28, 2019.", False),
        ("Mara Quill: Wexmouth line, resident of Brayton.", False),
        ("The rise in ferry traffic since the war is shown in Figure 4.", False),
        ("The new pier opens on March 28, 2025.", True),
        ("The ferry carries twice as many people as in 2019.", True),
        ("Warning: the bridge remains closed.", True),
    ],
)
def test_a_caption_or_a_list_entry_is_told_from_prose_in_the_present(line, is_kept):
    assert (line in covered(dated(f"{STORM}\n\n{line}", 1)).text) == is_kept


def test_a_gap_is_not_filled_from_an_article_that_is_not_otherwise_used():
    relay = "Wexmouth won the regional relay final on Friday in a record time, with Ada Quill running the last leg."
    sprint = (
        "The regional sprint championship drew runners from eleven clubs along the coast to Wexmouth on Monday, "
        "despite a forecast of gales and a strike on the railway that kept many supporters at home. "
        "Bram Tolley finished fifth in the final behind Quill."
    )
    summary = covered(dated(sprint, 6), dated(relay, 10), length=30, unit="words")
    assert summary.text == relay.replace("Friday", "May 10")
