import pytest
from support import summary_of

from kaname.core import Document, KanameError, Pin, open_summary, save_summary, steering
from kaname.core.model.options import METHODS

REPORT = Document(
    "The city published its yearly report on Monday.\n1 Harbour\nThe harbour handled more ships than ever.\n"
    "1.1 Ferries\nTwo new ferries entered service in March.\n2 Schools\nThe city hired ninety teachers in the autumn."
)
WITHOUT_HARBOUR = (
    "The city published its yearly report on Monday.\n2 Schools\nThe city hired ninety teachers in the autumn."
)


def switched(title, is_on=False):
    return steering.switch_section(next(each for each in steering.sections(REPORT) if each.title == title), is_on)


def test_sections_nest_and_know_whether_they_are_off():
    found = [(each.title, each.level, each.is_off) for each in steering.sections(REPORT, switched("1 Harbour"))]
    assert found == [("", 1, False), ("1 Harbour", 1, True), ("1.1 Ferries", 2, True), ("2 Schools", 1, False)]
    assert steering.sections(Document("The ferry left.")) == []


@pytest.mark.parametrize("method", METHODS)
def test_one_that_is_off_has_no_part_in_the_summary_or_the_ranking(method):
    summary = summary_of(REPORT, method=method, decisions=switched("1 Harbour"))
    assert summary.text == WITHOUT_HARBOUR
    assert not summary.ranking.scores[1:5].any()


def test_a_subsection_can_be_switched_on_again():
    text = summary_of(REPORT, decisions=switched("1 Harbour") + switched("1.1 Ferries", True)).text
    assert ("ferries" in text, "ships" in text) == (True, False)


def test_a_pin_in_it_lies_dormant():
    start = REPORT.text.index("ships")
    decisions = [Pin(REPORT.id, start, start + 5), *switched("1 Harbour")]
    assert "ships" not in summary_of(REPORT, decisions=decisions).text
    assert "ships" in summary_of(REPORT, length=1, decisions=decisions + switched("1 Harbour", True)).text


def test_it_leaves_a_held_summary():
    held = steering.hold(summary_of(REPORT))
    assert summary_of(REPORT, decisions=held + switched("1 Harbour")).text == WITHOUT_HARBOUR


def test_it_stays_off_in_a_reopened_project(tmp_path):
    save_summary(summary_of(REPORT, decisions=switched("1 Harbour")), tmp_path / "report.kaname")
    reopened = open_summary(tmp_path / "report.kaname")
    assert reopened.text == summary_of(*reopened.documents, decisions=reopened.decisions).text == WITHOUT_HARBOUR


def test_all_off_is_an_error_that_says_so():
    with pytest.raises(KanameError, match="Every section"):
        summary_of(REPORT, decisions=switched("") + switched("1 Harbour") + switched("2 Schools"))
