import datetime
import os
import textwrap

import pytest

from kaname.core import KanameError, read
from kaname.core.readers import read_all
from kaname.core.readers.text import article_from

MAY_DAY = datetime.date(2024, 5, 1)
JAPANESE = "大型の台風が一日朝、架空県に上陸した。県内の鉄道は始発から運転を見合わせ、空の便も全て欠航した。"
ENGLISH = "A storm closed the café on the quay — and cost €5,000. “We’ll reopen,” its owner said on the radio."


def saved(folder, data, name="article.txt"):
    path = folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return path


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("headline", "text", "encoding"),
    [
        *(
            ("台風が上陸", JAPANESE, each)
            for each in ("utf-8", "utf-8-sig", "utf-16", "cp932", "euc-jp", "iso-2022-jp")
        ),
        ("髙橋さん①位", JAPANESE, "cp932"),
        *(("Storm hits café", ENGLISH, each) for each in ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
    ],
)
def test_encodings_and_line_ends(tmp_path, headline, text, encoding, line_end):
    path = saved(tmp_path, line_end.join([headline, "2024-05-01", "", text, ""]).encode(encoding), "記事 1.TXT")
    [document] = read(path)
    assert (document.headline, document.date, document.text, document.source) == (headline, MAY_DAY, text, path)


@pytest.mark.parametrize(
    "line",
    [
        *[
            "2024/5/1",
            "2024.05.01",
            "２０２４年５月１日",
            "令和6年5月1日",
            "令和六年五月一日",
            "二〇二四年五月一日",
            "R6.5.1",
        ],
        *[
            "2024年5月1日（水）10時30分 配信",
            "2024年（令和6年）5月1日",
            "日付：2024年5月1日",
            "2024-05-01T09:30:00+09:00",
        ],
        *["May 1, 2024", "1 May 2024", "Wednesday, May 1st, 2024", "Published: 1 May 2024, 9:30 a.m. EDT"],
    ],
)
@pytest.mark.parametrize("layout", ["台風が上陸\n{}\n", "{}\n台風が上陸\n", "\n\n台風が上陸\n\n{}\n\n"])
def test_a_date_line_in_any_spelling(line, layout):
    document = article_from(layout.format(line) + JAPANESE)
    assert (document.headline, document.date, document.text) == ("台風が上陸", MAY_DAY, JAPANESE)


@pytest.mark.parametrize(
    "text",
    [
        f"By Tansy Figment | May 1, 2024\n{ENGLISH}",
        f"PORT NOWHERE, May 1, 2024 (Wire) - {ENGLISH}",
        f"【架空市 2024年5月1日】{JAPANESE}",
        f"Wednesday, May 1, 2024 {ENGLISH}",
        f"Wednesday, 1 May 2024{ENGLISH}",
    ],
)
def test_a_byline_or_dateline_gives_the_date_and_stays_in_the_text(text):
    document = article_from(f"Storm\n\n{text}")
    assert (document.date, document.text) == (MAY_DAY, text)


@pytest.mark.parametrize(
    "text",
    [
        "2024年5月1日、架空県で地震があった。",
        "Voters go to the polls on May 1, 2024\n\nThe count follows.",
        "Storm\n\nOn May 1, 2024, a storm closed the quay.",
        "Storm\n\nWednesday, May 1, 2024 was the day that a storm closed the quay.",
        "台風が上陸\n5月1日\n\n台風が来た。",
        "Storm\n2024-13-45\n\nIt rained.",
    ],
)
def test_no_date_is_invented(text):
    assert article_from(text).date is None


def test_a_date_with_two_readings_is_reported_and_one_with_a_single_reading_is_used():
    ambiguous = article_from(f"Storm\n01/05/2024\n\n{ENGLISH}")
    assert ambiguous.date is None
    assert "01/05/2024" in str(ambiguous.notices[0])
    assert article_from(f"Storm\n5/13/2024\n\n{ENGLISH}").date == datetime.date(2024, 5, 13)


@pytest.mark.parametrize(
    ("written", "headline"),
    [
        ("Is the dam safe?", "Is the dam safe?"),
        ("Storm reaches the U.S.", "Storm reaches the U.S."),
        ("津波に警戒を", "津波に警戒を"),
        ("容疑者を逮捕。容疑認める", "容疑者を逮捕。容疑認める"),
        ("見出し：台風が上陸", "台風が上陸"),
        ("Title: It rained.", "It rained."),
    ],
)
def test_headlines(written, headline):
    document = article_from(f"{written}\n{JAPANESE}")
    assert (document.headline, document.text) == (headline, JAPANESE)


@pytest.mark.parametrize("text", [ENGLISH, f"雨が降った。\n{JAPANESE}", "The dam held", "2024-05-01"])
def test_prose_is_never_taken_for_a_headline(text):
    document = article_from(text)
    assert (document.headline, document.text) == (None, text)


@pytest.mark.parametrize(("text", "width"), [(ENGLISH, 40), (JAPANESE, 15)])
def test_the_first_line_of_wrapped_prose_is_no_headline(text, width):
    document = article_from(textwrap.fill(text, width))
    assert (document.headline, document.text) == (None, text)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("empty.txt", b"", "no text"),
        ("blank.txt", b" \r\n\r\n", "no text"),
        ("photo.txt", b"\x89PNG\r\n\x1a\n" + bytes(200), "not a text file"),
        ("old.wpd", b"The dam held.", r"does not read \.wpd files"),
        ("cut.txt", (JAPANESE * 3).encode()[:-1], "damaged or cut short, and stops being utf-8"),
        ("korean.txt", "오늘 서울의 날씨는 맑았다.".encode(), "neither Japanese nor English"),
        ("russian.txt", "Вчера в Москве шёл сильный дождь.".encode("cp1251"), "neither Japanese nor English"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, name, data, cause):
    with pytest.raises(KanameError, match=f"^{name}: .*{cause}"):
        read(saved(tmp_path, data, name))


@pytest.mark.parametrize(("size", "cause"), [(100_000_001, "larger than 100 MB"), (20_000_001, "5,000,000 characters")])
def test_a_huge_file_is_refused(tmp_path, size, cause):
    path = saved(tmp_path, b"")
    os.truncate(path, size)
    with pytest.raises(KanameError, match=cause):
        read(path)


def test_a_folder_is_read_in_order_past_clutter_and_bad_files(tmp_path):
    for name in ("10.txt", "2.txt", "sub/3.txt", ".hidden.txt", "~$lock.txt", "Thumbs.db", "photo.jpg"):
        saved(tmp_path, f"This is the file {name} here.", name)
    (tmp_path / "sub" / "loop").symlink_to(tmp_path)
    (tmp_path / ".none").mkdir()
    documents, errors = read_all([tmp_path, tmp_path / "gone.txt", tmp_path / ".none"])
    assert [document.file_name for document in documents] == ["2.txt", "10.txt", "3.txt"]
    assert sorted(error.code for error in errors) == ["empty_folder", "missing_file", "picture"]
