import datetime

import pytest
from support import sample, summary_of

from kaname.core import Document, HouseStyle, KanameError, steering, summarize

STYLE = """
name = "朝刊"
digits = "single"
noun_endings = true
never_cut = ["命綱"]

[replacements]
"インターチェンジ" = "IC"

[lengths]
brief = 120
column = { length = 10, line_length = 12 }
"""


def styled(*texts, **style):
    return summary_of(*texts, method="coverage", style=HouseStyle.of(style)).text.replace("\n", "")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "desk.toml").write_text(STYLE, encoding="utf-8")
    return tmp_path / "desk.toml"


@pytest.mark.parametrize(
    ("digits", "expected"),
    [
        ("half", "3人と2,400頭"),
        ("full", "３人と２，４００頭"),
        ("single", "３人と2,400頭"),
        ("keep", "3人と２，４００頭"),
    ],
)
def test_digits(digits, expected):
    assert styled("3人と２，４００頭が島に渡った。", digits=digits) == f"{expected}が島に渡った。"


def test_a_mixture_follows_most_of_the_sources():
    assert (
        styled("船は３隻だ。", "客は４５人だ。", "車は67台だ。", "犬は８匹だ。")
        == "船は３隻だ。客は４５人だ。車は６７台だ。犬は８匹だ。"
    )


def test_a_token_keeps_one_width():
    assert styled("市は10:30にH5N1型を調べた。", digits="full") == "市は１０：３０にH5N1型を調べた。"


def test_an_address_keeps_its_width():
    assert styled("NHKは案内を nhk.example.jp に載せた。", letters="full") == "ＮＨＫは案内を nhk.example.jp に載せた。"


@pytest.mark.parametrize(
    ("polite", "plain"),
    [
        ("町は橋を閉鎖しました", "町は橋を閉鎖した"),
        ("客は本を読みましたが、感想は書きません", "客は本を読んだが、感想は書かない"),
        ("けが人はありませんでした", "けが人はなかった"),
        ("知事は現地に行きました", "知事は現地に行った"),
        ("原因は雨ですので、被害は小さいです", "原因は雨なので、被害は小さい"),
        ("人口は減ってゆきました", "人口は減っていった"),
        ("許可がおりません", "許可がおりません"),
        ("生徒はおつかれさまでしたと言いました", "生徒はおつかれさまでしたと言いました"),
        ("船は来ません", "船は来ない"),
        ("町は復旧を急いでおります", "町は復旧を急いでいる"),
        ("町長は「急ぎます」と話しています", "町長は「急ぎます」と話している"),
        ("町は心からおわび申し上げます", "町は心からおわび申し上げます"),
    ],
)
def test_the_plain_style(polite, plain):
    assert styled(f"{polite}。", plain_style="always") == f"{plain}。"
    assert styled(f"{polite}。") == f"{polite}。"


@pytest.mark.parametrize("ending", ["逮捕しなかった", "逮捕された", "逮捕したとみられる", "逮捕する", "予定した"])
def test_noun_endings_only_for_what_was_done(ending):
    assert (
        styled("県警は男を逮捕した。", f"地検は捜索を{ending}。", noun_endings=True)
        == f"県警は男を逮捕。地検は捜索を{ending}。"
    )


def test_replacements_are_of_whole_words_outside_quotations():
    replacements = {"京都": "京", "インターチェンジ": "IC"}
    text = "東京都は「インターチェンジ祭り」を京都のインターチェンジで開いた。"
    assert styled(text, replacements=replacements) == "東京都は「インターチェンジ祭り」を京のICで開いた。"


def test_a_protected_word_is_never_cut(path):
    assert "命綱" not in summary_of(*sample("ja")).text
    assert "命綱" in summary_of(*sample("ja"), style=path).text


def test_a_style_edit_can_be_restored():
    summary = summary_of("県警は男を逮捕した。", style=HouseStyle(noun_endings=True))
    decisions = steering.restore(summary.sentences[0], summary.sentences[0].changes[0])
    assert (
        summary_of(*summary.documents, style=summary.options.style, decisions=decisions).text == "県警は男を逮捕した。"
    )


class TestCounting:
    def test_half_width_as_half(self):
        # Four full and five half, rounded up.
        assert summary_of("ABC12が来た。", style=HouseStyle(half_width="half")).count == 7

    def test_lines_count_indents_and_short_last_lines(self):
        # 1 + 10 characters take two lines of 10, and so do 1 + 11.
        articles = [
            Document(text, date=datetime.date(2024, 5, 1))
            for text in ("港に大きな船が来た。", "学校で音楽会があった。")
        ]
        assert summary_of(*articles, length=4, unit="lines", line_length=10).count == 4
        assert len(summary_of(*articles, length=3, unit="lines", line_length=10).sentences) == 1
        assert summary_of(*articles, length=3, unit="lines", line_length=10, style=HouseStyle(indent=0)).count == 3

    def test_presets(self, path):
        brief, column = (summarize(sample("ja"), style=path, preset=name) for name in ("brief", "column"))
        assert (brief.length, brief.unit, column.length, column.unit) == (120, "characters", 10, "lines")
        with pytest.raises(KanameError, match=r"no length called long\. Its lengths are: brief, column"):
            summarize(sample("ja"), style=path, preset="long")


class TestFile:
    def test_a_saved_style_loads_the_same(self, path, tmp_path):
        style = HouseStyle.load(path)
        style.save(tmp_path / "copy.toml")
        assert HouseStyle.load(tmp_path / "copy.toml") == style != HouseStyle()

    @pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "utf-16"])
    def test_as_windows_saves_it(self, path, tmp_path, encoding):
        (tmp_path / "windows.toml").write_bytes(STYLE.replace("\n", "\r\n").encode(encoding))
        assert HouseStyle.load(tmp_path / "windows.toml") == HouseStyle.load(path)

    @pytest.mark.parametrize(
        ("text", "cause"),
        [
            ('name = "a"\ndigits = half', "line 2"),
            ('digit = "half"', "no key called digit"),
            ('digits = "wide"', "digits must be one of majority"),
            ('never_cut = "約"', "never_cut must be a list"),
            ("[replacements]\nIC = 3", "replacements.IC must be text"),
            ("[lengths]\nbrief = { length = 0 }", "lengths.brief.length must be a whole number"),
            ("[lengths]\nbrief = { length = 5, units = 'words' }", "no key called lengths.brief.units"),
        ],
    )
    def test_a_mistake_names_its_line_or_key(self, path, text, cause):
        path.write_text(text, encoding="utf-8")
        with pytest.raises(KanameError, match=rf"^desk\.toml: .*{cause}"):
            summarize(sample("ja"), style=path)
