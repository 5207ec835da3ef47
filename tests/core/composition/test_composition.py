import datetime

import pytest
from support import sample, story_of, summary_of

from kaname.core import Document, Exclude, KanameError, Pin, Restore, summarize
from kaname.core.analysis.subtopics import subtopics
from kaname.core.model.edits import Edit
from kaname.core.model.options import METHODS

CAUSE = "Because talks over a new pay scale broke down, "
STRIKE, CANCEL = f"{CAUSE}the union began a strike.", f"{CAUSE}managers cancelled twelve flights."
QUOTED = 'The mayor said "Every day counts for us" and promised to rebuild the harbour.'


def dated(text, day):
    return Document(text, date=day and datetime.date(2024, 5, day))


class TestOrder:
    def test_cosine_distance_against_the_threshold(self):
        # (2, 1, 0)·(1, 0, 1) / (√5·√2) = 0.632, a distance of 0.368.
        story = story_of("The dog met a dog in the park.", "The dog met a cat.")
        assert subtopics(story, 0.37) == ((0, 1),)
        assert subtopics(story, 0.36) == ((0,), (1,))

    def test_a_single_link_joins_articles_that_share_nothing(self):
        story = story_of("The dog ate.", "The cat ate.", "The dog met a cat.")
        assert subtopics(story, 0.4) == ((0, 1, 2),)

    def test_clusters_then_articles_go_by_date_and_sentences_by_position(self):
        summary = summary_of(
            dated("The ferry sank.", None),
            dated("The dam broke. The dam fell.", 4),
            dated("The school closed.", 2),
            dated("The dam leaked.", 1),
        )
        assert summary.text == "The dam leaked. The dam broke. The dam fell.\nThe school closed.\nThe ferry sank."

    def test_the_threshold_is_an_option(self):
        articles = dated("The dam broke.", 3), dated("The school closed.", 2), dated("The dam leaked.", 1)
        assert summary_of(*articles, subtopic_distance=0).text == "The dam leaked.\nThe school closed.\nThe dam broke."


class TestCuts:
    def test_a_cut_and_its_repair_are_edits_of_the_source(self):
        second = summary_of(STRIKE, CANCEL).sentences[1]
        assert second.edits == (Edit(0, 47, "", "repetition"), Edit(47, 48, "M", "repair"))
        assert second.text == "Managers cancelled twelve flights."

    def test_the_later_copy_in_the_summarys_order_is_cut(self):
        assert summary_of(dated(STRIKE, 2), dated(CANCEL, 1)).text.split("\n") == [CANCEL, "The union began a strike."]

    def test_a_clause_stays_when_its_earlier_copy_is_not_in_the_summary(self):
        first = Document(STRIKE)
        assert summary_of(first, CANCEL, decisions=[Exclude(first.id, 0, 1)]).text == CANCEL

    def test_the_space_that_a_cut_saves_is_used(self):
        assert len(summary_of(STRIKE, CANCEL, length=len(STRIKE) + 35).sentences) == 2
        assert summary_of(QUOTED, length=50).text == "The mayor promised to rebuild the harbour."

    def test_each_kind_can_be_turned_off(self):
        assert summary_of(STRIKE, CANCEL, cut_repetitions=False).text.count(CAUSE) == 2
        assert summary_of(QUOTED, cut_quotations=False).text == QUOTED

    def test_a_sentence_that_two_articles_share_is_told_once(self):
        text = summary_of("The dam broke. The town flooded.", "The dam broke. But the bridge held.").text
        assert text.count("The dam broke.") == 1
        assert "The dam broke. But the bridge held." in text

    def test_the_same_words_about_another_matter_are_no_copy(self):
        text = "Police accused the mayor of fraud. He denied it. Auditors accused the clerk of theft. He denied it."
        assert summary_of(text).text == text

    def test_an_echo_waits_for_a_sentence_that_adds_something(self):
        texts = (
            "A storm tore the roof off the harbour school.",
            "The harbour school lost its roof in a storm.",
            "The ferry stayed in the harbour.",
        )
        assert texts[2] in summary_of(*texts, length=2, unit="sentences").text
        assert len(summary_of(*texts).sentences) == 3


class TestNamesAndDatelines:
    def test_a_short_name_that_no_article_uses_is_offered_and_can_be_taken(self):
        text = "Mayor Tilda Roake vetoed the plan. Builders sued Mayor Tilda Roake."
        summary = summary_of(text, method="coverage")
        [offer] = summary.offers
        assert (summary.text, offer.change.reason) == (text, "second_mention")
        after = summary_of(text, method="coverage", decisions=[offer.decision])
        assert (after.text, after.offers) == ("Mayor Tilda Roake vetoed the plan. Builders sued Roake.", ())

    def test_a_dateline_goes_with_the_last_sentence_that_points_at_it(self):
        article = Document("KORVATH (AP) - A flood closed two bridges. Farmers here lost their harvest.")
        assert summary_of(article, method="coverage").text == article.text
        without = [Exclude(article.id, 50, 51)]
        assert summary_of(article, method="coverage", decisions=without).text == "A flood closed two bridges."


class TestContext:
    TEXT = "Rain fell. However, the ferry left the harbour. The ferry reached the harbour."

    def test_a_sentence_that_points_back_brings_the_one_before(self):
        assert summary_of(self.TEXT, length=1, unit="sentences").text == "The ferry reached the harbour."
        assert (
            summary_of(self.TEXT, length=2, unit="sentences").text == "Rain fell. However, the ferry left the harbour."
        )

    def test_it_can_be_turned_off(self):
        assert summary_of(self.TEXT, length=1, unit="sentences", keep_context=False).text.startswith("However")

    def test_a_japanese_sentence_without_a_subject_brings_the_one_that_has_it(self):
        text = "台風が来た。沖縄本島に上陸する可能性が高い。沖縄本島では学校が休みになった。"
        assert summary_of(text, length=1, unit="sentences").text != "沖縄本島に上陸する可能性が高い。"

    def test_a_scrap_comes_only_after_everything_else_and_a_caption_never(self):
        text = "The ferry in the harbour\n\nThe ferry left.\n\nImage: Harbour Office.\n\nThe harbour closed."
        assert summary_of(text, length=2, unit="sentences").text == "The ferry left.\nThe harbour closed."
        assert summary_of(text).text == "The ferry in the harbour\nThe ferry left.\nThe harbour closed."


@pytest.mark.parametrize("method", METHODS)
class TestLength:
    def test_defaults(self, method):
        english, mixed = (summarize(each, method=method) for each in (sample("en"), sample("en") + sample("ja")))
        assert (english.length, english.unit, english.count) == (200, "words", len(english.text.split()))
        assert (mixed.length, mixed.unit, mixed.count) == (400, "characters", len(mixed.text.replace("\n", "")))
        assert 170 <= english.count <= 200
        assert 340 <= mixed.count <= 400

    def test_japanese_refuses_words(self, method):
        with pytest.raises(KanameError, match="no spaces"):
            summarize(sample("en") + sample("ja"), 50, "words", method)

    def test_percent_is_of_the_characters(self, method):
        text = "雨が降った。\n風が吹いた。\n雪が積もった。\n川が凍った。"
        assert len(summary_of(text, length=47, unit="percent", method=method).sentences) == 1
        assert summary_of(text, length=100, unit="percent", method=method).text.replace("\n", "") == text.replace(
            "\n", ""
        )

    @pytest.mark.parametrize(("unit", "needed"), [("characters", 15), ("words", 3), ("percent", 30)])
    def test_when_nothing_fits_the_error_says_what_would(self, method, unit, needed):
        text = "The old bridge over the river fell. The dam leaked."
        with pytest.raises(KanameError, match=f"shortest needs {needed} {unit}"):
            summary_of(text, length=needed - 1, unit=unit, method=method)
        assert summary_of(text, length=needed, unit=unit, method=method).text == "The dam leaked."


@pytest.mark.parametrize("method", METHODS)
class TestDecisions:
    ARTICLE = Document("Zorblat won. Zorblat met Quexon. Quexon lost.")

    def test_a_pin_is_in_and_the_rest_refills(self, method):
        summary = summary_of(
            self.ARTICLE, length=1, unit="sentences", method=method, decisions=[Pin(self.ARTICLE.id, 35, 36)]
        )
        assert (summary.text, summary.overflow) == ("Quexon lost.", 0)

    def test_pins_may_overflow_and_nothing_is_dropped(self, method):
        summary = summary_of(self.ARTICLE, length=20, method=method, decisions=[Pin(self.ARTICLE.id, 0, 20)])
        assert (summary.text, summary.overflow) == ("Zorblat won. Zorblat met Quexon.", 12)

    def test_the_later_decision_wins_and_one_on_an_absent_article_lies_dormant(self, method):
        decisions = [Pin(self.ARTICLE.id, 0, 1), Exclude(self.ARTICLE.id, 0, 20), Exclude("absent", 0, 99)]
        assert summary_of(self.ARTICLE, method=method, decisions=decisions).text == "Quexon lost."

    def test_restoring_a_cut_undoes_its_repair_too(self, method):
        second = Document(CANCEL)
        assert CANCEL in summary_of(STRIKE, second, method=method, decisions=[Restore(second.id, 5, 6)]).text
