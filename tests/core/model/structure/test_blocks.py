import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kaname.core import Document, KanameError, read
from kaname.core.model.structure import Known, blocks_of, words_of

PROSE = "The council voted on Thursday to rebuild the north pier."
JAPANESE = "町立図書館が三日、一年ぶりに再開した。"


def blocks(text):
    document = Document(text)
    text = document.text
    return [(each.kind, words_of(each, text).of(text), each.head and each.head.of(text)) for each in document.blocks]


def kinds(text):
    return [(each.kind, each.level) for each in Document(text).blocks]


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("LEE: I took nothing.\nPARK: I paid.", "LEE", "PARK"),
        ("Dr. Ann Lee (Chair): I took nothing.\n\nMr Park: I paid.", "Dr. Ann Lee (Chair)", "Mr Park"),
        ("Q. Did you pay?\nA. I did.", "Q", "A"),
        ("The CHAIRMAN. Did you pay?\nMr. VAN DORN. I did.", "The CHAIRMAN", "Mr. VAN DORN"),
        ("[10:02] Sam: Did you pay?\n[10:03] Lena: I did.\n[10:04] Sam: When?", "Sam", "Lena"),
        ("○山田（太）委員　払いましたか。\n○佐藤参考人　払いました。", "山田（太）委員", "佐藤参考人"),
        (
            "○議長（山田太郎君）　どうぞ。\n○５番（佐藤花子君）　払いました。",
            "議長（山田太郎君）",
            "５番（佐藤花子君）",
        ),
        ("Host: Who paid?\nBob Stone, its spokesman: We did.\nAmy Chen: No.", "Host", "Bob Stone, its spokesman"),
        ("[0:10] Host: Who paid?\n[0:30] Bob Stone, owner: We did.\n[0:40] Amy: No.", "Host", "Bob Stone, owner"),
        ("記者：払いましたか。\n山田大臣：払いました。", "記者", "山田大臣"),
        ("○山田委員　払いましたか。\n○佐藤参考人　払いました。", "山田委員", "佐藤参考人"),
        ("（記者）払いましたか。\n（大臣）払いました。\n（記者）いつですか。", "記者", "大臣"),
        ("山田　払いましたか。\n佐藤　払いました。\n山田　いつですか。", "山田", "佐藤"),
        ("――払いましたか。\n佐藤　払いました。\n――いつですか。", "――", "佐藤"),
    ],
)
def test_turns_have_their_speakers(text, one, other):
    assert [(kind, head) for kind, _, head in blocks(text)[:2]] == [("turn", one), ("turn", other)]


def test_a_turn_runs_on_in_a_transcript_but_not_into_the_writers_own_words():
    exchange = "LEE: Did you pay?\nPARK: It is simple.\nI paid.\nLEE: When?\nPARK: In May.\nThe hearing ended."
    assert [head for _, _, head in blocks(exchange)] == ["LEE", "PARK", "PARK", "LEE", "PARK", "PARK"]
    assert [head for _, _, head in blocks(f"{PROSE}\n{exchange}")] == ["LEE", "PARK", "PARK", "LEE", "PARK"]


def test_a_speaker_may_have_a_line_to_himself():
    text = "Lee:\nDid you pay?\n\nPark:\nI paid.\n\nLee:\nWhen?"
    assert ("turn", "I paid.", "Park") in blocks(text)


def test_a_hard_wrap_never_joins_two_speakers():
    text = "LEE: I never took money from the harbour company or from any of the\npeople who work for it, and I have said so to the police many times.\nPARK: I paid the harbour company two million dollars for the new\ncontract."
    assert [head for _, _, head in blocks(text)] == ["LEE", "PARK"]


@pytest.mark.parametrize("marks", ["- -", "• •", "1. 2.", "(a) (b)", "① ②", "▽ ▽", "ア イ"])
def test_items_have_the_sentence_that_leads_in(marks):
    one, other = marks.split()
    text = f"{PROSE} Mr. Lee rejected these:\n{one} Close the library\n{other} Raise the fees.\n\n{PROSE}"
    lead_in = "Mr. Lee rejected these:"
    assert blocks(text) == [("item", "Close the library", lead_in), ("item", "Raise the fees.", lead_in)]


def test_a_crosshead_or_an_outer_item_leads_in_too():
    assert blocks("■可決\n・学校の建設\n■否決\n・図書館の閉館") == [
        ("crosshead", "可決", None),
        ("item", "学校の建設", "■可決"),
        ("crosshead", "否決", None),
        ("item", "図書館の閉館", "■否決"),
    ]
    nested = "It voted:\n- Against\n  - the library\n- For\n  - the school"
    assert [head for _, _, head in blocks(nested)] == ["It voted:", "- Against", "It voted:", "- For"]
    assert kinds(nested) == [("item", 1), ("item", 2)] * 2


def test_short_lines_under_a_lead_in_are_a_list():
    assert kinds(f"These will close:\nNorthside library\nMill Road baths\n\n{PROSE}") == [("item", 1)] * 2


@pytest.mark.parametrize("heads", [("1. Background", "1.1 The pier", "2. Costs"), ("第1章 背景", "第1節 桟橋", "第2章 費用"), ("■背景", "◇桟橋", "■費用")])  # fmt: skip
def test_crossheads_have_levels(heads):
    assert kinds("\n\n".join(f"{head}\n\n{PROSE}" for head in heads)) == [("crosshead", 1), ("crosshead", 2), ("crosshead", 1)]  # fmt: skip


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("What comes next", "crosshead"),
        ("Figure 2: The pier after the storm.", "caption"),
        ("Photo: Ann Lee", "caption"),
        ("図１　利用者の推移", "caption"),
        ("写真＝再開した図書館。", "caption"),
        ("※数字は速報値。", "note"),
        ("Source: Harbour Office", "note"),
        ("y = ax + b", "formula"),
        ("[3] A. Lee, “Piers,” Harbour Review, 2019.", "reference"),
        ("Lee, A. B. (2019). Piers are falling. Harbour Review.", "reference"),
        ("© 2031 Harwick Post. All rights reserved.", "licence"),
        ("This work is licensed under a Creative Commons Attribution 4.0 License.", "licence"),
        ("Figure 2 shows that the piles have cracked.", None),
        ("Table 5 was the first to be served.", None),
        ("図１に示すように、利用者は増えた。", None),
        ("写真は語る、と館長は言った。", None),
        ("© Harwick Post The council voted to rebuild it, which a storm damaged in March.", None),
        ("Copyright law will change in 2032, the minister said.", None),
        ("Sources: two officials said that the vote was close.", None),
        ("Einstein wrote E = mc² in a paper that few people read.", None),
        ("Update: The vote was put off.", None),
        ("【東京＝山田】政府は十日、予算案を決めた。", None),
        ("館長は再開を喜んでいる", None),
        ("By Ann Lee", None),
        ("3.5 million people use the ferry each year.", None),
        ("- 5 degrees was the low.".replace("- ", "-"), None),
    ],
)
def test_a_line_among_prose(line, kind):
    assert [each for each, _ in kinds(f"{PROSE}\n\n{line}\n\n{PROSE}")] == [kind] * bool(kind)


def test_rows_are_a_table_unless_they_hold_sentences():
    assert kinds(f"{PROSE}\nTown\tRain\nEastfield\t40\n{PROSE}") == [("table", 1)] * 2
    assert "table" not in dict(kinds(f"Pier\t{PROSE}\nLibrary\t{JAPANESE}"))


def test_references_follow_their_crosshead_but_prose_does_not():
    entries = "Ann Lee. 2019. Piers are falling. In Harbour Review.\n山田太郎：桟橋の研究，港湾学会誌，pp.1-9 (2020)."
    assert kinds(f"{PROSE}\n\nReferences\n\n{entries}\n\nAppendix A\n\n{PROSE}") == [("reference", 1)] * 3 + [("crosshead", 1)]  # fmt: skip
    assert kinds(f"{PROSE}\n\nSources\n\nMost of the money came from a fund that was set up in 2019.") == [("crosshead", 1)]  # fmt: skip


def test_corrected_text_keeps_its_line_ends_and_what_the_file_said_of_its_lines():
    read = Document(f"{PROSE}\n\nThe peir at dawn.\n\n{PROSE}", "Pier", outlet="Bugle")
    read = read.amended(blocks=blocks_of(read.text, {len(PROSE) + 2: Known("caption")}))
    text = f"It fell to the\nsea.\n\n{PROSE}\n\nThe pier at dawn.\n\n{PROSE}"
    mended = read.corrected(text + " \r\n")
    assert (mended.text, mended.headline, mended.outlet) == (text, "Pier", "Bugle") and mended.id != read.id
    assert [(each.kind, each.span.of(text)) for each in mended.blocks] == [("caption", "The pier at dawn.")]
    with pytest.raises(KanameError):
        read.corrected(" ")


@settings(max_examples=200, derandomize=True)
@given(st.lists(st.sampled_from([PROSE, JAPANESE, "", "LEE: No.", "Lee:", "- a", "  - b", "1. Costs", "■港", "a\tb", "References", "[1] Lee, 2019.", "These:", "Short words"])))  # fmt: skip
def test_blocks_are_whole_lines_in_order_and_heads_come_no_later(lines):
    document = Document("\n".join(lines))
    assert document.blocks == blocks_of(document.text)
    end = 0
    for block in document.blocks:
        assert end <= block.start and block.span.of(document.text) in map(str.strip, document.text.split("\n"))
        assert block.head is None or block.head.start < block.head.end <= block.end
        end = block.end


def test_a_sentence_that_breaks_off_into_a_formula_is_no_crosshead_and_hides_none():
    long = "The terms are selected according to their significance within each cluster, or else in all the clusters, by"
    text = f"We rank them.\n\n1 Ranking\n\nThe score is calculated by\n\ns = d / (n + k)\n\n2 Terms\n\n{long}\n\nt = d / n + k"
    document = Document(text)
    assert [each.span.of(document.text) for each in document.blocks if each.kind == "crosshead"] == [
        "1 Ranking",
        "2 Terms",
    ]


def test_a_sentence_that_ends_on_these_leads_into_a_list_without_marks():
    lead_in = "The members turned down these proposals."
    found = blocks(f"{PROSE}\n\n{lead_in}\nSunday shifts\nA later pension age\n\n{PROSE}")
    assert found == [("item", "Sunday shifts", lead_in), ("item", "A later pension age", lead_in)]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Crews fight the fire in Dayton on Monday. (AP Photo/Ann Lee)", [("caption", 1)]),
        ("Smoke rises over homes. Photograph: Ann Lee/Reuters", [("caption", 1)]),
        ("港に水揚げされたサンマ＝10日午前、根室市（山本健撮影）", [("caption", 1)]),
        ("Two people died. The fire is out. (AP Photo/Ann Lee)", []),
    ],
)
def test_one_sentence_with_a_photographers_credit_is_a_caption(line, expected):
    assert kinds(f"{PROSE}\n\n{line}\n\n{PROSE}") == expected


def test_a_numbered_list_of_references_runs_to_its_end():
    text = (
        f"{PROSE}\n\nReferences\n1. Kratz F. Floods. J Hydrol. 2019;12:33.\n2. World Bank. Floods do harm. Washington."
    )
    assert kinds(text) == [("reference", 1)] * 3


def test_names_on_their_own_lines_are_speakers_only_in_an_interview():
    text = "Ann Lee\nDid you pay?\n\nBob Park\nI paid.\n\nAnn Lee\nWhen?\n\nBob Park\nIn May."
    assert [head for _, words, head in blocks(text) if words] == ["Ann Lee", "Bob Park"] * 2
    report = f"{PROSE}\n\nKey Findings\n{PROSE}\n\nNext Steps\n{PROSE}\n\nKey Findings\n{PROSE}\n\nNext Steps\n{PROSE}"
    assert kinds(report) == [("crosshead", 1)] * 4


def test_a_note_is_one_under_its_source_but_not_among_prose():
    note = "Note: The figures leave out riders under five."
    assert kinds(f"{PROSE}\n\nSource: Ridership survey, 2024.\n\n{note}") == [("note", 1)] * 2
    assert kinds(f"{PROSE}\n\n{note}") == []


def test_a_timed_transcript_keeps_a_speaker_with_a_role_apart(tmp_path):
    path = tmp_path / "talk.txt"
    lines = ["Host: Did they know?", "Amy Chen: They knew.", "Bob Stone, spokesman: We did not.", "Amy Chen: You did."]
    path.write_text("".join(f"[00:00:{10 + number}] {line}\n" for number, line in enumerate(lines)), "utf-8")
    (document,) = read(path)
    assert [each.span.of(document.text) for each in document.blocks] == lines


def test_a_file_that_opens_with_a_speakers_name_has_no_headline(tmp_path):
    path = tmp_path / "talk.txt"
    path.write_text("Ann Lee\nDid you pay?\n\nBob Park\nI paid.\n\nAnn Lee\nWhen?\n\nBob Park\nIn May.", "utf-8")
    (document,) = read(path)
    assert not document.headline
    assert [each.head.of(document.text) for each in document.blocks[1::2]] == ["Ann Lee", "Bob Park"] * 2


def test_a_file_of_only_a_date_and_labels_is_read(tmp_path):
    path = tmp_path / "release.txt"
    path.write_text("2031-04-08\n\nPRESS RELEASE\n\nFOR IMMEDIATE RELEASE", "utf-8")
    (document,) = read(path)
    assert (str(document.date), document.text) == ("2031-04-08", "PRESS RELEASE\n\nFOR IMMEDIATE RELEASE")
