import datetime
import weakref
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from support import sentences_of, story_of, summary_of

from kaname.core import Document, KanameError
from kaname.core.analysis.analysis import analyze
from kaname.core.analysis.story import Story
from kaname.core.languages import english, japanese
from kaname.core.languages.brackets import pair
from kaname.core.languages.japanese.bunsetsu import bunsetsu_starts
from kaname.core.languages.japanese.tokens import tokens_of
from kaname.core.languages.parsed_sentence import ParsedSentence
from kaname.core.model.edits import Span
from kaname.core.model.options import METHODS

APOLOGY = "このたびは皆さまにご迷惑をおかけして、まことに申し訳ありませんでした。"
STATEMENT = "We are sorry for the trouble that we have caused, and will do all that we can to put it right. "


def nouns_of(language, sentence):
    return language.nouns(language.tokenize(sentence))


def found_in(text, kind):
    return [each.span.of(text) for each in getattr(story_of(text).parsed(0), kind)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("台風が接近した。", "ja"),
        ("ﾀｲﾌｳｶﾞ ｷﾀ｡", "ja"),
        ("AppleはiPhone 15 Pro Maxを発売した。", "ja"),
        ("Crowds shouted “がんばれ” as the runners passed the gate in Tokyo on Sunday.", "en"),
        ("The café on Rue Léon closed.", "en"),
        ("He said 「ありがとうございました」.", "en"),
        (f"The mayor resigned on Monday. “{APOLOGY}” he said.", "en"),
        (f'The mayor resigned on Monday. "{APOLOGY * 60}\n{APOLOGY}" he said.', "en"),
        (f"The mayor resigned on Monday, and left a note.\n{APOLOGY}\n{STATEMENT}", "en"),
        (f"市長は「{STATEMENT}」と述べた。", "ja"),
        (f'市長は"{STATEMENT * 60}"と述べた。', "ja"),
        (f"「{STATEMENT * 60}」と市長は述べた。", "ja"),
        (f"市長は辞任し、次の声明を出した。\n{STATEMENT * 3}", "ja"),
        ("Bank of the Northは支店を閉じる。", "ja"),
        (f"「{APOLOGY}」", "ja"),
    ],
)
def test_language(text, code):
    assert code == analyze(Document(text)).language.CODE


@pytest.mark.parametrize("text", ["今天北京天气很好。", "오늘 서울의 날씨는 맑았다.", "Вчера шёл дождь."])
def test_a_third_script_is_refused_by_name(text):
    with pytest.raises(KanameError, match=r"wire\.txt: the text is neither Japanese nor English"):
        summary_of(Document(text, source="in/wire.txt"))


def test_another_latin_language_is_read_with_a_notice():
    text = "Der Stadtrat hat am Dienstag einen neuen Haushalt beschlossen. " * 3
    assert [notice.code for notice in summary_of(text).notices] == ["not_english"]


@pytest.mark.parametrize(
    "expected",
    [
        "首相は|6日の|記者会見で|法案について|柔軟な|姿勢を|示した。",
        "約2,400人が|避難しているかもしれない。",
        "神奈川県|藤沢市で|工事が|始まった。",
    ],
)
def test_bunsetsu(expected):
    tokens = tokens_of(expected.replace("|", ""))
    starts = [*bunsetsu_starts(tokens), len(tokens)]
    assert "|".join("".join(token.surface for token in tokens[a:b]) for a, b in pairwise(starts)) == expected


def test_words_point_at_the_text_as_written():
    text = "😀ﾊﾞｽと ＮＨＫの車が３台"
    assert [span.of(text) for span in japanese.parse(text, Span(0, len(text))).word_spans] == [
        "😀", "ﾊﾞｽ", "と", "ＮＨＫ", "の", "車", "が", "３", "台",
    ]  # fmt: skip


def test_nouns_follow_their_context():
    assert nouns_of(japanese, "ＮＨＫの車が３台、全日本空輸の法案を運んだ。") == ("nhk", "車", "全日本空輸", "法案")
    assert nouns_of(english, "The union's pilots will strike over the increase.") == ("union", "pilot", "increase")


@pytest.mark.parametrize("language", [english, japanese])
def test_every_rule_is_for_a_part_of_a_sentence(language):
    assert set(language.rules.__all__) <= set(vars(ParsedSentence))


def test_a_corrected_article_is_not_analyzed_again_and_a_dropped_one_is_forgotten():
    article = Document("The ferry to Dunmere left at noon.")
    story = Story([article])
    assert Story([article.amended(date=datetime.date(2031, 4, 6), headline="Ferry")]).analyses == story.analyses
    analysis = weakref.ref(story.analyses[0])
    del story
    assert analysis() is None


def test_nouns_are_lemmas():
    assert nouns_of(english, "Women and children fled the cities.") == ("woman", "child", "city")
    assert nouns_of(japanese, "ねこと猫とﾈｺがいた。") == ("猫", "猫", "猫")


@pytest.mark.parametrize(
    "clauses",
    [
        ["県によると、", "雨が続いたため、", "川があふれ、", "住民は「怖い、帰れない」と話した。"],
        ["Because the river rose in Leeds, York and Selby,", "the council closed two bridges."],
        ["The river rose,", "and the council closed two bridges."],
        ["The council closed two bridges", "because the river rose."],
    ],
)
def test_clauses(clauses):
    assert found_in((" " if clauses[0].isascii() else "").join(clauses), "clauses") == clauses


def test_a_title_is_no_quotation():
    assert found_in("映画「雨の港」の監督は「うれしい」と話した。", "quotations") == ["「うれしい」"]
    assert found_in('The director of "Rain on the Harbour" said "We are glad."', "quotations") == ['"We are glad."']


@pytest.mark.parametrize("sentence", ["雨が強く降った。", "It rained hard in Area B\u2003today. "])
def test_a_very_long_line_is_split_throughout(sentence):
    assert sentences_of(sentence * 1500) == [sentence.strip()] * 1500


def test_a_very_long_sentence_keeps_all_its_nouns():
    assert nouns_of(japanese, "犬と猫、" * 2000) == ("犬", "猫") * 2000


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "marks", ["「" * 7000, "(“[" * 2000, "『" * 2000 + "』" * 2000], ids=["open", "mixed", "nested"]
)
def test_a_heap_of_brackets_does_not_hide_the_text_after_it(marks, method):
    summary = summary_of(f"{marks}\n雨が降った。風が吹いた。", method=method)
    assert "雨が降った。風が吹いた。" in summary.text
    assert all(each.sentence in summary.sentences for each in (*summary.checks, *summary.offers))


def test_an_opener_that_was_given_up_pairs_with_nothing():
    assert pair("「" + "雨" * 1300 + "」(風)") == ([(1302, 1305)], [0, 1301])
    assert pair("(「雨)」") == ([(0, 4)], [1, 4])


def test_threads_do_not_disturb_each_other():
    texts = ["犬が公園を走った。", "猫が屋根で眠った。"] * 200
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(nouns_of, [japanese] * len(texts), texts)) == [("犬", "公園"), ("猫", "屋根")] * 200
