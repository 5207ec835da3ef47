"""The editor's decisions, from Python."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import sample, summary_of

from kaname.core import Cut, Document, Exclude, KanameError, Pin, Release, Reword, SwitchOff, steering, summarize
from kaname.core.model.decisions import Accept
from kaname.core.model.edits import Edit
from kaname.core.model.options import METHODS

CAUSE = "Because talks over a new pay scale broke down, "
STRIKE, CANCEL = f"{CAUSE}the union began a strike.", f"{CAUSE}managers cancelled twelve flights."
TEXT = "Police in Wexmouth arrested two drivers on Monday."


def again(summary, decisions, **options):
    return summarize(
        summary.documents, decisions=[*summary.decisions, *decisions], **summary.options.values() | options
    )


def texts(summary):
    return [sentence.text for sentence in summary.sentences]


def cut(summary, words):
    start = summary.text.index(words)
    return again(summary, steering.cut(summary, start, start + len(words)))


class TestWording:
    def test_only_what_differs_is_the_editors_own(self):
        summary = summary_of(TEXT)
        summary = again(
            summary,
            steering.reword(summary, summary.sentences[0], "Police in Wexmouth held two young drivers on Monday."),
        )
        assert summary.sentences[0].edits == (Edit(19, 27, "held", "editor"), Edit(31, 31, " young", "editor"))

    @given(
        st.lists(
            st.lists(st.sampled_from([*STRIKE.split(), "managers", "twelve", "𠮷", "3", ","]), min_size=1, max_size=9),
            max_size=3,
        )
    )
    def test_the_sentence_becomes_what_was_typed(self, wordings):
        summary = summary_of(STRIKE, CANCEL)
        for words in wordings:
            typed = "Now " + " ".join(words)
            summary = again(summary, steering.reword(summary, summary.sentences[1], typed))
            assert summary.sentences[1].text == typed

    @pytest.mark.parametrize(
        ("words", "left"),
        [
            ("in Wexmouth", "Police arrested two drivers on Monday."),
            ("on Monday", "Police in Wexmouth arrested two drivers."),
            ("Police in Wexmouth arrested ", "Two drivers on Monday."),
        ],
    )
    def test_a_cut_mends_its_spaces_and_capital(self, words, left):
        assert cut(summary_of(TEXT), words).text == left

    @pytest.mark.parametrize("unit", ["ferry {} left, ", "便{}は出た、", "あ"])
    def test_a_very_long_sentence_keeps_its_source_between_the_changes(self, unit):
        text = "".join(map(unit.format, range(4000)))[:50_000].strip()
        summary = summary_of(text)
        old = summary.sentences[0].text
        typed = f"X{old[1 : len(old) // 2]}Y{old[len(old) // 2 : -1]}Z"
        after = again(summary, steering.reword(summary, summary.sentences[0], typed)).sentences[0]
        assert after.text == typed
        assert sum(len(edit.replacement) for edit in after.edits) < 30

    def test_an_aside_that_was_out_stays_out_until_it_is_restored(self):
        summary = summary_of("Ana Reyes, a retired teacher, organised the march.", method="coverage", length=35)
        summary = again(summary, steering.reword(summary, summary.sentences[0], "Ana Reyes organised the rally."))
        assert summary.text == "Ana Reyes organised the rally."
        [sentence] = summary.sentences
        assert again(summary, steering.restore(sentence, *sentence.changes)).text == summary.documents[0].text

    def test_cutting_a_whole_sentence_excludes_it(self):
        assert cut(summary_of(f"{TEXT} The road was closed."), TEXT).text == "The road was closed."

    def test_the_editors_edit_can_be_restored(self):
        summary = cut(summary_of(TEXT), "Police in Wexmouth arrested ")
        [sentence] = summary.sentences
        assert again(summary, steering.restore(sentence, sentence.changes[0])).text == TEXT

    def test_a_repeated_clause_returns_when_its_first_copy_is_cut(self):
        assert cut(summary_of(STRIKE, CANCEL), CAUSE).text.split("\n")[-1].endswith(CANCEL)

    def test_typed_control_characters_and_line_breaks_do_not_reach_the_summary(self):
        article = Document(TEXT)
        assert summary_of(article, decisions=[Reword(article.id, 0, 6, "Two\r\nof\x00 us")]).text.startswith(
            "Two of us in"
        )

    @pytest.mark.parametrize("span", [(5, 2), (-1, 3), ("a", 3)])
    def test_a_bad_span_is_refused(self, span):
        with pytest.raises(KanameError, match="two offsets in order"):
            summary_of(TEXT, decisions=[Cut(Document(TEXT).id, *span)])

    def test_a_sentence_changed_throughout_is_one_change(self):
        summary = summary_of("".join(f"the ferry {number} left and " for number in range(400)) + "sank.")
        typed = summary.text.replace("the ", "a ")
        after = again(summary, steering.reword(summary, summary.sentences[0], typed))
        assert (after.text, len(after.sentences[0].edits)) == (typed, 1)


class TestFit:
    TEXT = "The council, which met in a hired hall, approved the new harbour budget of 40 million and then went to lunch at 1 p.m. in Orsa."

    def over_by(self, words):
        article = Document(self.TEXT)
        length = len(self.TEXT.split()) - words
        return summary_of(article, method="coverage", length=length, unit="words", decisions=[Pin(article.id, 0, 1)])

    @pytest.mark.parametrize("words", [1, 4, 9])
    def test_it_cuts_enough_and_nothing_needless(self, words):
        summary = self.over_by(words)
        decisions = steering.fit(summary)
        after = again(summary, decisions)
        assert (summary.overflow, after.overflow) == (words, 0)
        assert "budget of 40 million" in after.text
        assert ".." not in after.text
        for spared in (each for each in decisions if isinstance(each, Accept)):
            assert again(summary, [each for each in decisions if each != spared]).overflow

    def test_it_does_what_it_can_when_the_offers_run_out_and_nothing_when_none_is_needed(self):
        summary = self.over_by(22)
        assert 0 < again(summary, steering.fit(summary)).overflow < summary.overflow
        assert steering.fit(self.over_by(0)) == []


class TestChoosing:
    def test_a_move_makes_the_cuts_again(self):
        summary = summary_of(STRIKE, CANCEL)
        assert texts(again(summary, steering.move(summary, summary.sentences[1], 0))) == [
            CANCEL,
            "The union began a strike.",
        ]

    def test_a_swap_keeps_the_place(self):
        other = "Two drivers were arrested by Wexmouth police on Monday night."
        first, last = Document(TEXT), Document("Bakers want lower rents for their market stalls.")
        summary = summary_of(
            first, last, other, length=2, unit="sentences", decisions=[Pin(first.id, 0, 1), Pin(last.id, 0, 1)]
        )
        [alternative] = steering.alternatives(summary, summary.sentences[0])
        assert (alternative.text, alternative.document, alternative.length) == (other, 2, 1)
        assert texts(again(summary, steering.swap(summary, summary.sentences[0], alternative.place))) == [
            other,
            last.text,
        ]

    def test_release_takes_back_an_exclusion(self):
        summary = summarize(sample("ja"))
        place = summary.sentences[0].place
        assert (
            again(summary, [Exclude(*place)]).text
            != summary.text
            == again(summary, [Exclude(*place), Release(*place)]).text
        )

    def test_an_article_that_is_switched_off_is_as_good_as_absent(self):
        first, *rest = sample("ja")
        assert summarize([first, *rest], 200, decisions=[SwitchOff(first.id)]).text == summarize(rest, 200).text
        with pytest.raises(KanameError, match="switched off"):
            summarize([first], decisions=[SwitchOff(first.id)])

    @pytest.mark.parametrize("method", METHODS)
    @pytest.mark.parametrize("language", ["ja", "en"])
    def test_a_settled_summary_never_moves(self, language, method):
        summary = summarize(sample(language), 50, "percent", method)
        settled = steering.settle(summary)
        for options in [
            {"length": 90},
            {"length": 10},
            {"cut_quotations": False},
            *({"method": each} for each in METHODS),
        ]:
            assert again(summary, settled, **options).text == summary.text
        assert again(summary, settled, length=10).overflow == summary.count - 10
        assert texts(again(summary, [*settled, Exclude(*summary.sentences[-1].place)])) == texts(summary)[:-1]


class TestOffers:
    @pytest.mark.parametrize(
        ("text", "reason", "accepted"),
        [
            ("県警は男を逮捕し、捜査本部を設置した。", "last_clause", "県警は男を逮捕した。"),
            ("市長は現場に行き、花を供えた。", "last_clause", "市長は現場に行った。"),
            ("Police arrested the driver and opened an inquiry.", "last_clause", "Police arrested the driver."),
            ("毎日新聞によると、市は橋の撤去を決めた。", "credit", "市は橋の撤去を決めた。"),
            ("市民会館（５００席）が再開した。", "detail", "市民会館が再開した。"),
        ],
    )
    def test_an_offer_waits_for_the_editor_and_says_what_it_saves(self, text, reason, accepted):
        summary = summary_of(text, method="coverage")
        [offer] = (each for each in summary.offers if each.change.reason == reason)
        assert (summary.text, offer.change.reason, offer.saving) == (text, reason, len(text) - len(accepted))
        after = again(summary, steering.accept(offer), method="events", tighten=True)
        assert (after.text, after.offers) == (accepted, ())

    @pytest.mark.parametrize(
        "text",
        [
            "県警は男を逮捕したが、証拠は見つけた。",
            "県警は、男が店に入り、金を盗んだと発表した。",
            "警察によると、男は店を出た。",
            "県は法律に基づき、業者を処分した。",
            "The storm destroyed 30 homes and parked cars.",
            "The council approved the plan and withdrew it a day later.",
            "山田太郎市長（当時）が署名した。",
            "Police arrested the driver but released him.",
            "Police said the driver stopped and called for help.",
        ],
    )
    def test_no_offer(self, text):
        assert summary_of(text, method="coverage").offers == ()

    def test_the_papers_methods_are_tightened_only_on_request(self):
        articles = (
            "Minister Ines Halloran opened the line. Halloran said the cost was low.",
            "Farmers wrote to Minister Ines Halloran.",
        )
        assert summary_of(*articles).text.count("Ines") == 2
        assert summary_of(*articles, tighten=True).text.count("Ines") == 1

    def test_a_full_name_returns_when_its_first_mention_is_excluded(self):
        summary = summary_of(
            "Minister Ines Halloran opened the line.", "Farmers wrote to Minister Ines Halloran.", method="coverage"
        )
        assert again(summary, [Exclude(*summary.sentences[0].place)]).text == "Farmers wrote to Minister Ines Halloran."
