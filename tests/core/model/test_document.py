import datetime
import textwrap
import unicodedata

import pytest

from kaname.core import Document, KanameError

ENGLISH = (
    "The council in Port Nowhere approved the new budget on Tuesday after Mayor Tansy Figment promised to "
    "protect the library. Two members voted against it. Work on the Harbour Road bridge starts in May, and "
    "will take about 18 months."
)
JAPANESE = "政府は十日の閣議で、被災した地域の道路と港を直すための補正予算案を決定した。総額は二兆円に上り、来週の国会に提出する。野党は審議に応じる方針だ。"


@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\r\r\n", "\u2028", "\x85"])
def test_line_ends_become_one_kind(line_end):
    assert Document(f"One fell.{line_end}Two fell.{line_end}").text == "One fell.\nTwo fell."


def test_invisible_characters_go_and_visible_ones_stay():
    assert Document("\ufeffA\x00 b\u200bc\xadd\te 👩‍🚒.\x1a").text == "A bcd\te 👩‍🚒."


def test_no_break_spaces_and_colour_codes_leave_clean_text():
    assert Document("\x1b[1;32mTen\xa0boats\x1b[0m left.").text == "Ten boats left."


def test_decomposed_letters_are_composed_but_variant_kanji_stay():
    assert Document(unicodedata.normalize("NFD", "ガス café ") + "\ufa19田").text == "ガス café \ufa19田"


def test_a_lone_surrogate_becomes_a_visible_mark():
    assert Document("a\ud800b").text == "a\ufffdb"


@pytest.mark.parametrize("width", [30, 40, 60, 72, 80])
def test_english_hard_wraps_are_joined(width):
    wrapped = textwrap.fill(ENGLISH, width)
    assert Document(f"{wrapped}\n\n{wrapped}").text == f"{ENGLISH}\n\n{ENGLISH}"


@pytest.mark.parametrize("width", [11, 15, 20, 35, 40])
def test_japanese_hard_wraps_are_joined(width):
    assert Document("\n".join(textwrap.wrap(JAPANESE, width))).text == JAPANESE


@pytest.mark.parametrize(
    "text",
    [
        f"Council backs budget\n{ENGLISH}\nWhat happens next\n{ENGLISH}",
        f"補正予算案を決定\n{JAPANESE}\n野党は協力を\n{JAPANESE}",
        "Closed today:\n- Harbour Road bridge\n- the east bank footpath",
        "Northern Rovers 3 Eastfield 1\nSouthport Town 2 Westham End 0\nHighbridge City 1 Lowmoor 1",
    ],
)
def test_meant_line_breaks_stay(text):
    assert Document(text).text == text


def test_the_id_depends_on_the_text_alone():
    assert Document("It fell.\r\n", "A").id == Document("It fell.", "B").id != Document("It rose.").id


def test_a_time_of_day_is_dropped_so_that_dates_compare():
    assert Document("A.", date=datetime.datetime(2024, 5, 1, 9)).date == datetime.date(2024, 5, 1)


@pytest.mark.parametrize("fields", [{"text": b"A."}, {"text": None}, {"text": "A.", "date": "2024-05-01"}])
def test_a_field_of_the_wrong_type_is_named(fields):
    with pytest.raises(KanameError, match=f"document's {list(fields)[-1]} must be"):
        Document(**fields)
