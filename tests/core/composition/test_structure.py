"""Speakers, lists, crossheads and what is no prose, in every method and form."""

import datetime

import pytest
from support import cases, summary_of

from kaname.core import Cut, Document, Exclude, KanameError, Pin, Reword, steering, summarize
from kaname.core.analysis.overtaking import overtaken
from kaname.core.model.edits import edited
from kaname.core.model.options import METHODS

FORMS = ("paragraphs", "bullets", "timeline")
HEARING = Document(
    "LEE: The harbour company paid nothing to the council in any year.\n"
    "PARK: The contract was signed in a hurry. The harbour company paid two million dollars for it."
)
MINUTES = Document(
    "The council rejected the following:\n- Close the library\n- Sell the harbour\n"
    "The council approved the following:\n1. Build a school\n2. Repair the wall"
)
NEWS = Document(
    "The ferry sank off the coast on Monday morning.\nRescue\nLifeboats saved all forty passengers within an hour.\n"
    "Inquiry\nThe coast guard will question the captain on Friday."
)


def place(document, words):
    start = document.text.index(words)
    return document.id, start, start + len(words)


def only(document, *words, **options):
    """The summary of just these pins."""
    return summarize(document, 1, "characters", decisions=[Pin(*place(document, each)) for each in words], **options)


def after(summary, decisions):
    options = {name: getattr(summary.options, name) for name in ("length", "unit", "method", "form")}
    return summarize(summary.documents, decisions=[*summary.decisions, *decisions], **options)


def saying(summary, words):
    return next(each for each in summary.sentences if words in each.text)


def codes(summary):
    return [flag.message.code for flag in summary.checks]


@pytest.mark.parametrize("case", cases("structure"))
def test_cases(case):
    text = summary_of(case["documents"][0]["text"], method="coverage", length=case["length"], unit=case["unit"]).text
    assert [each for each in case.get("contains", ()) if each not in text] == [], text
    assert [each for each in case.get("lacks", ()) if each in text] == [], text
    assert "if" not in case or case["if"] not in text or case["then"] in text, text


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("case", cases("structure"))
def test_no_length_parts_words_from_their_frame(case, method, form):
    document = Document(case["documents"][0]["text"])
    whole = len(document.text)
    for length in (whole // 3, whole // 2, 3 * whole // 4, 2 * whole):
        try:
            summary = summarize(document, length, "characters", method, form=form)
        except KanameError as error:
            assert (error.code, length < whole) == ("nothing_fits", True)
            continue
        text = summary.text
        assert summary.count <= length
        assert all(each.text == edited(document.text, each.span, each.edits) for each in summary.sentences)
        assert "if" not in case or case["if"] not in text or case["then"] in text, text
        assert [each for each in case.get("lacks", ()) if each in text] == []
        assert not text.endswith((":", "?", "か。")), text
        assert not {"speaker_missing", "head_missing"}.intersection(codes(summary)), text


class TestSpeakers:
    def test_a_later_sentence_is_given_its_label_as_an_edit(self):
        (sentence,) = only(HEARING, "two million").sentences
        assert sentence.text == "PARK: The harbour company paid two million dollars for it."
        assert [(each.replacement, each.reason) for each in sentence.edits] == [("PARK: ", "speaker")]

    def test_a_turn_is_labelled_once_and_has_its_own_line(self):
        assert summary_of(HEARING).text == HEARING.text

    def test_each_bullet_names_its_speaker(self):
        assert only(HEARING, "hurry", "million", form="bullets").text.count("• PARK: ") == 2

    def test_the_label_passes_on_when_the_first_sentence_is_excluded(self):
        summary = summary_of(HEARING)
        summary = after(summary, steering.exclude(summary, saying(summary, "hurry")))
        assert summary.text.endswith("year.\nPARK: The harbour company paid two million dollars for it.")

    def test_a_moved_sentence_takes_its_speaker_along(self):
        summary = summary_of(HEARING)
        summary = after(summary, steering.move(summary, saying(summary, "million"), 0))
        assert [line.split(":")[0] for line in summary.text.split("\n")] == ["PARK", "LEE", "PARK"]

    def test_restoring_leaves_the_label(self):
        summary = only(HEARING, "two million")
        assert (
            after(summary, steering.restore(summary.sentences[0], *summary.sentences[0].changes)).text == summary.text
        )

    def test_words_put_in_at_the_start_follow_the_label(self):
        _, start, _ = place(HEARING, "The harbour company paid two")
        summary = after(only(HEARING, "two million"), [Reword(HEARING.id, start, start, "Look. ")])
        assert summary.text.startswith("PARK: Look. The harbour")

    def test_a_cut_after_the_label_gets_its_capital(self):
        summary = after(only(HEARING, "nothing"), [Cut(*place(HEARING, "The "))])
        assert summary.text.startswith("LEE: Harbour company")

    def test_a_label_that_is_typed_away_stays_away_and_is_flagged(self):
        summary = summary_of(HEARING)
        typed = summary.text.replace("PARK: The contract was signed in a hurry. ", "")
        summary = after(summary, steering.retype(summary, typed))
        assert (summary.text, codes(summary)) == (typed, ["speaker_missing"])
        mended = after(summary, steering.mend(summary, summary.checks[0]))
        assert mended.text.endswith("\nPARK: The harbour company paid two million dollars for it.")
        assert codes(mended) == []

    @pytest.mark.parametrize(
        "typed", ["Mr Park: The harbour company paid two million dollars for it.", "PARK: Well, it paid.", "PARK:"]
    )
    def test_typing_in_or_beside_a_supplied_label_stands(self, typed):
        summary = only(HEARING, "two million")
        summary = after(summary, steering.retype(summary, typed))
        assert after(summary, steering.hold(summary)).text == summary.text == typed

    def test_an_answer_that_restates_its_question_stands_alone(self):
        text = "LEE: When will the harbour wall be finished?\nPARK: The harbour wall will be finished in June."
        assert only(Document(text), "June").text == "PARK: The harbour wall will be finished in June."


class TestLists:
    def test_a_pinned_item_brings_its_own_lead_in_beyond_the_length(self):
        assert only(MINUTES, "Repair").text == "The council approved the following:\n2. Repair the wall"

    def test_items_are_set_within_a_bullet(self):
        summary = only(MINUTES, "Sell", form="bullets")
        assert summary.text == "• The council rejected the following:\n  – Sell the harbour"

    def test_bare_items_are_given_a_mark(self):
        document = Document("The plan has these parts:\nA new bridge\nA wider road\nWork starts in May.")
        assert only(document, "wider").text == "The plan has these parts:\n• A wider road"

    def test_an_outer_item_that_only_names_its_items_leaves_with_them(self):
        text = "The board met on Monday.\n- Approved\n  - Build a school\n- Rejected\n  - Sell the harbour"
        summary = summary_of(Document(text))
        summary = after(summary, steering.exclude(summary, saying(summary, "Sell")))
        assert "Build a school" in summary.text
        assert "Rejected" not in summary.text

    def test_a_lead_in_leaves_with_its_last_item(self):
        summary = summary_of(MINUTES)
        for words in ("Close", "Sell"):
            summary = after(summary, steering.exclude(summary, saying(summary, words)))
        assert summary.text == "The council approved the following:\n1. Build a school\n2. Repair the wall"

    @pytest.mark.parametrize("method", METHODS)
    def test_items_are_not_chosen_without_an_excluded_lead_in(self, method):
        summary = summary_of(MINUTES, method=method, decisions=[Exclude(*place(MINUTES, "approved"))])
        assert summary.text == "The council rejected the following:\n- Close the library\n- Sell the harbour"

    def test_an_item_moved_into_another_list_is_flagged(self):
        summary = summary_of(MINUTES)
        summary = after(summary, steering.move(summary, saying(summary, "Sell"), 5))
        assert codes(summary) == ["head_missing"]
        assert codes(after(summary, steering.mend(summary, summary.checks[0]))) == []


@pytest.mark.parametrize("method", METHODS)
class TestWhatIsNoProse:
    CAPTION = "Photo: The ferry, where 90 people died, police said."

    def test_it_changes_no_score(self, method):
        plain, captioned = (summary_of(each, method=method) for each in (NEWS, f"{NEWS.text}\n{self.CAPTION}"))
        assert captioned.text == plain.text
        assert captioned.ranking.scores[-1] == 0
        assert captioned.ranking.scores[:-1] == pytest.approx(plain.ranking.scores)

    def test_it_can_be_pinned(self, method):
        summary = only(Document(f"{NEWS.text}\n{self.CAPTION}"), "sank", "Photo", method=method)
        assert summary.text.endswith(f"\n{self.CAPTION}")

    def test_it_is_taken_with_a_notice_if_there_is_nothing_else(self, method):
        summary = summary_of(self.CAPTION, method=method)
        assert (summary.text, summary.notices[0].code) == (self.CAPTION, "no_prose")

    def test_it_overtakes_nothing(self, method):
        first = Document("A ferry sank off Leeds on Monday, and 12 people died.", date=datetime.date(2024, 3, 4))

        def rivals(opening):
            text = f"{opening}The ferry that sank off Leeds, where 90 people died.\nDivers reached the ferry off Leeds."
            later = Document(text, date=datetime.date(2024, 3, 6))
            found = overtaken(summary_of(first, later, method=method).story, 0)
            return [each.rival.of(later.text) for each in found if each.rival]

        assert "90" in rivals("")[0]
        assert rivals("Photo: ") == []


class TestCrossheads:
    def test_only_those_of_the_sections_that_remain_are_kept_and_counted(self):
        summary = only(NEWS, "sank", "captain")
        assert summary.text == NEWS.text.replace("Rescue\nLifeboats saved all forty passengers within an hour.\n", "")
        assert summary.count == len(summary.text.replace("\n", ""))

    def test_one_leaves_with_its_section_even_from_an_accepted_summary(self):
        summary = summary_of(NEWS)
        summary = after(summary, steering.settle(summary))
        assert "Rescue" not in after(summary, steering.exclude(summary, saying(summary, "Lifeboats"))).text

    def test_an_excluded_one_does_not_take_its_section_along(self):
        assert summary_of(NEWS, decisions=[Exclude(*place(NEWS, "Rescue"))]).text == NEWS.text.replace("Rescue\n", "")

    def test_a_summary_of_several_articles_has_none(self):
        assert "Rescue" not in summary_of(NEWS, "The ferry company has stopped all its sailings.").text

    def test_a_sentence_goes_without_if_nothing_else_fits(self):
        report = Document(
            "1 Rescue\nLifeboats saved all forty passengers.\n2 Inquiry\nPolice will question the captain."
        )
        assert summarize(report, 5, "words").count == 5


@pytest.mark.parametrize("method", METHODS)
def test_a_long_report_is_covered_section_by_section(method):
    things = {"Harbour": "ferry", "Schools": "teacher", "Roads": "bridge", "Health": "clinic", "Parks": "garden"}
    deeds = ("opened in March", "needed repairs in April", "lost money in May", "won a grant in June")
    places = ("Leeds", "York", "Bath")
    lines = [
        f"{number} {title}\n"
        + " ".join(f"The city's largest {thing} project near {town} {deed}." for deed in deeds for town in places)
        for number, (title, thing) in enumerate(things.items(), 1)
    ]
    text = "\n".join([*lines, "Acknowledgements\nThe authors thank the staff of the city for the projects."])
    summary = summarize(Document(text), 80, "words", method)
    assert summary.text.split("\n")[::2] == ["1 Harbour", "2 Schools", "3 Roads", "4 Health", "5 Parks"]
    assert summary.count <= 80


def test_a_sentence_that_announces_a_formula_is_not_chosen_without_it():
    text = "The wall erodes in winter. The rate at which the wall erodes in winter is as follows.\nE = k * h^2 + c"
    assert summarize(Document(text), 1, "sentences").text == "The wall erodes in winter."


def test_a_sentence_that_a_page_break_cuts_short_is_not_chosen():
    text = "The wall erodes. We assign one step to the wall since there is no clear distance in the harbour\n\nwall. It is old."
    assert "no clear distance" not in summarize(Document(text), 2, "sentences").text
