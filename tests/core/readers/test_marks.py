import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kaname.core import KanameError
from kaname.core.readers.text import article_from

MARKDOWN = """# Storm *hits* quay

2024-05-01

The **dam** held, [the mayor](https://example.com/a) said.[^1] ![A dam](dam.png)

## What next

- roads and
- bridges

> “We stay,” said <Name withheld>.

| Town | Rain |
|---|---|
| Eastfield | 40 |

    An indented paragraph costs 2*3*4 in file_name_here.

1999. That was the year.

[^1]: Unconfirmed.
"""


@pytest.mark.parametrize("name", ["a.md", "a.MARKDOWN", "a.txt", None])
def test_markdown_loses_its_marks_and_no_text(article, name):
    document = article(name, MARKDOWN) if name else article_from(MARKDOWN)
    assert (document.headline, document.date) == ("Storm hits quay", datetime.date(2024, 5, 1))
    assert document.text.split("\n\n") == [
        "The dam held, the mayor said.",
        "What next",
        "roads and",
        "bridges",
        "“We stay,” said <Name withheld>.",
        "Town\tRain",
        "Eastfield\t40",
        "An indented paragraph costs 2*3*4 in file_name_here.",
        "1999. That was the year.",
        "Unconfirmed.",
    ]


def test_front_matter_gives_the_fields(article):
    document = article(
        "a.md", '---\ntitle: "台風: 上陸"\ntags:\n  - a\ndate: 2024-05-01T01:00:00+09:00\n---\n雨が降った。'
    )
    assert (document.headline, document.date, document.text) == (
        "台風: 上陸",
        datetime.date(2024, 5, 1),
        "雨が降った。",
    )


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("これは**「重要」**です。", "これは「重要」です。"),
        ("<ruby>東京<rt>とうきょう</rt></ruby>と{大阪|おおさか}と京都《きょうと》へ行く。", "東京と大阪と京都へ行く。"),
        (
            "The council approved the plan that was put by Mayor\nTansy Figment.",
            "The council approved the plan that was put by Mayor Tansy Figment.",
        ),
        ("雨が降った。\n風も吹いた。", "雨が降った。\n風も吹いた。"),
    ],
)
def test_markdown_paragraphs(article, written, text):
    assert article("a.md", written).text == text


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("頗《すこぶ》る理論を｜書き記《しる》す。", "頗る理論を書き記す。"),
        ("東京《とうきょう》で小説《こころ》を読んだ。", "東京で小説《こころ》を読んだ。"),
        ("［＃２字下げ］腹がへった［＃「へった」に傍点］のだ。", "腹がへったのだ。"),
        (
            "※［＃「てへん＋劣」、第3水準1-84-77］《も》ぎとると※［＃「口＋世」、U+546D、135-7］と※［＃「謎」、12-3］だ。",
            "挘ぎとると呭と〓だ。",
        ),
        ("［＃改ページ］日本の〔e'tiquette〕である。", "日本のétiquetteである。"),
    ],
)
def test_aozora_marks_go(written, text):
    assert article_from(written).text == text


def test_an_aozora_file_loses_its_legend_and_colophon(article):
    rule = "-" * 55
    written = f"羅生門\n芥川龍之介\n\n{rule}\n【テキスト中に現れる記号について】\n\n《》：ルビ\n{rule}\n\n　下人《げにん》が待っていた。\n\n底本：「全集」\n入力：某\n"
    document = article("a.txt", written.encode("cp932"))
    assert (document.headline, document.text) == ("羅生門", "芥川龍之介\n\n　下人が待っていた。")


@pytest.mark.parametrize(
    "text",
    [
        "Prices* rose by 2 * 3 * 4 in snake_case_names, and _this_ is *that*.",
        "He said f**k and s**t, and 2**3**4 is large.",
        "It fell.\n# 1 in the charts is [sic](again).\n- one.\n* two.",
        "ダビンチの《モナ・リザ》と歌劇《カルメン》と《源氏物語》を見た。",
        "夏目漱石《こころ》と小説《ぼくら》を読んだ。",
        "投稿には［＃防災］と付け、速報｜映画《東京物語》と書いた。",
    ],
)
def test_prose_that_only_resembles_marks_is_untouched(text):
    assert article_from(text).text == text


@given(
    st.lists(
        st.sampled_from([*"《》｜［］＃※*_#`|-<>[]()\n 漢かなa1.", "U+D800", "1-99-0", "［＃改丁］", "**b**", "---\n"])
    )
)
def test_any_mix_of_marks_is_read_or_refused(pieces):
    try:
        assert article_from("".join(pieces)).text
    except KanameError as error:
        assert error.code in ("no_text", "unsupported_script")
