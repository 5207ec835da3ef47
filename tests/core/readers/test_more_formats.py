import csv
import datetime
import io
from pathlib import Path

import pytest

from kaname.core import read

HERE = Path(__file__).parent
PIER, BEES = 'The council voted, at last, to rebuild the "north" pier.', "Growers have lost a third of their hives."
APRIL, MAY = datetime.date(2031, 4, 11), datetime.date(2031, 5, 16)


def codes(document):
    return [each.code for each in document.notices]


def sheet(rows, **options):
    csv.writer(text := io.StringIO(), **options).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize(("delimiter", "encoding"), [(",", "utf-8-sig"), (";", "cp932"), ("\t", "utf-16")])
@pytest.mark.parametrize("header", [["No", "Headline", "Date", "Source", "Full text"], ["番号", "見出し", "掲載日", "媒体名", "本文"]])  # fmt: skip
@pytest.mark.parametrize("dates", [("2031/4/11", "2031/5/16"), ("11/04/2031", "16/05/2031"), ("4/11/2031 9:00", "5/16/2031 0:00"), ("47949", "47984")])  # fmt: skip
def test_a_clipping_list_as_spreadsheets_save_it(saved, delimiter, encoding, header, dates):
    rows = [["Morning clippings"], [], header, [1, "Pier", dates[0], "Post", f"{PIER}\n{BEES}"], [""] * 5, [2, "Bees", dates[1], "", BEES]]  # fmt: skip
    documents = read(saved("a.csv", sheet(rows, delimiter=delimiter).encode(encoding)))
    assert [(each.headline, each.date, each.outlet, each.text) for each in documents] == [
        ("Pier", APRIL, "Post", f"{PIER}\n{BEES}"),
        ("Bees", MAY, None, BEES),
    ]


@pytest.mark.parametrize(("date", "code"), [("01/02/2031", "ambiguous_date"), ("4月11日", "unread_date")])
def test_a_date_that_cannot_be_told_is_named(article, date, code):
    document = article("a.csv", f"Date,Text\n{date},{BEES}")
    assert (document.date, codes(document)) == (None, [code])


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (f"Pier,{BEES}", "no_text_column"),
        (f'Headline,Text\nPier,"{BEES}\nBees,{BEES}\n', "unclosed_quote"),
        (f"Headline,Text\nPier,{PIER}\n", "too_many_cells"),
    ],
)
def test_a_list_that_would_lose_text_is_refused(refusal, data, code):
    assert refusal("a.csv", data) == code


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.vtt", "WEBVTT - Briefing\nKind: captions\n\nNOTE Checked\nby the desk\n\nab-1\n00:01.000 --> 00:04.000 line:0\n<v.loud Ann Lee>I never <i>took</i>\n\nab-2\n00:04.000 --> 00:05.000\n<v Ann Lee>money.</v>\n\nNOTE later\n\n00:05.000 --> 00:06.000\n[laughter]\n\n00:06.000 --> 00:07.000\n<v Park>I paid R&amp;D.\n"),
        ("a.srt", "1\r\n00:00:01,000 --> 00:00:04,000\r\n{\\an8}Ann Lee: I never\r\ntook\r\n\r\n2\r\n00:00:04,000 --> 00:00:05,000\r\nmoney.\r\n- Park: I paid R&D.\r\n"),
        ("a.txt", "0:0:1.0 --> 0:0:4.50\nAnn Lee: I never took\n0:0:4.50 --> 0:0:5.0\nmoney.\n0:0:5.0 --> 0:0:6.0\nPark: I paid R&D."),
        ("a.txt", "[00:00:01] Ann Lee: I never took\n[00:00:04] money.\n[00:00:09] Park: I paid R&D."),
        ("a.txt", "0:01\nAnn Lee: I never took\n0:04\nmoney.\n1:09\nPark: I paid R&D."),
    ],
)  # fmt: skip
def test_cues_become_speakers_turns(article, name, data):
    document = article(name, data)
    assert (document.headline, document.text) == (None, "Ann Lee: I never took money.\n\nPark: I paid R&D.")
    assert [(each.kind, each.head.of(document.text)) for each in document.blocks] == [("turn", "Ann Lee"), ("turn", "Park")]  # fmt: skip


def test_a_new_voice_with_no_name_is_not_the_last_speakers(article):
    document = article("a.srt", "1\n00:00:01,000 --> 00:00:02,000\nLEE: Who paid?\n\n2\n00:00:02,000 --> 00:00:03,000\n>> I did.\n")  # fmt: skip
    assert [each.head.of(document.text) for each in document.blocks] == ["LEE", ">>"]


def test_a_figure_alone_in_a_cue_is_no_cue_number(lines):
    cues = "1\n00:00:01,000 --> 00:00:02,000\nThe toll rose to\n40\n\n2\n00:00:02,000 --> 00:00:03,000\nby\n2031\n"
    assert lines("a.srt", cues) == ["The toll rose to 40 by 2031"]


def test_the_times_of_a_log_stay(article):
    assert "10:05" in article("a.txt", "[10:05] The police arrived.\n[10:20] The pier was closed.").text


def test_a_mailbox_gives_each_message_and_names_those_it_cannot(saved):
    envelope = "From a@example.org Wed May  1 10:00:00 2024\r\nSubject: {}\r\nContent-Type: {}\r\n\r\n{}\r\n\r\n"
    messages = [("Pier", "text/plain", f"{PIER}\r\n\r\nFrom here it is 10:00 by ferry."), ("Secret", "application/pkcs7-mime", "AAAA"), ("Bees", "text/plain", BEES)]  # fmt: skip
    first, second = read(saved("a.mbox", "".join(envelope.format(*each) for each in messages)))
    assert (first.text, second.text, codes(first)) == (f"{PIER}\n\nFrom here it is 10:00 by ferry.", BEES, ["unread_messages"])  # fmt: skip


def test_a_binary_word_file_keeps_its_figures_ruby_and_structure():
    [document] = read(HERE / "formatted.doc")
    assert (document.headline, document.text.split("\n\n")) == (
        "灯台の話",
        ["It cost 50 and 10⁶  WHO 5 μg link. 東京です。", "One item", "a\tb", "End.", "A note."],
    )
    assert [each.kind for each in document.blocks] == ["item", "table", "note"]
    assert codes(document) == ["struck_out_text"]


@pytest.mark.parametrize(("place", "value", "code"), [(2, b"\x65\0", "old_office_format"), (10, b"\x04\x13", "password_needed")])  # fmt: skip
def test_a_word_file_that_is_too_old_or_locked_is_refused(refusal, place, value, code):
    data = (HERE / "misread" / "old-word.doc").read_bytes()
    at = data.index(b"\xec\xa5\xc1\0") + place
    assert refusal("a.doc", data[:at] + value + data[at + 2 :]) == code


@pytest.mark.parametrize("name", ["old-word.doc", "outlook.msg", "briefing.vtt", "clippings.csv", "two-messages.mbox", "export-ja.html"])  # fmt: skip
def test_damage(survives_damage, name):
    survives_damage(name, (HERE / "misread" / name).read_bytes())
