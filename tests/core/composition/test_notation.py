import datetime
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import summary_of

from kaname.core import Document, HouseStyle, Pin, Restore, Reword, summarize
from kaname.core.languages import english, japanese
from kaname.core.languages.notation import Wording
from kaname.core.model.edits import Edit, Span, edited
from kaname.core.model.house_style import CHOICES

quickly = settings(max_examples=300, derandomize=True, deadline=None)


def rewritten(text, key, value):
    notation = {**english.NOTATIONS, **japanese.NOTATIONS}[key]
    edits = [Edit(*span, new, "style") for each in notation.rewrites(Wording(text), value) for span, new in each]
    return edited(text, Span(0, len(text)), sorted(edits))


def styled(*texts, **style):
    return summary_of(*texts, method="coverage", shorten=False, style=HouseStyle.of(style))


BOTH_WAYS = [
    ("japanese_numerals", "myriads", "commas", pair)
    for pair in [
        ("約2万7000人と1200棟", "約27,000人と1,200棟"),
        ("1万600戸、10万円", "10,600戸、100,000円"),
        ("3億2000万円と3兆円", "3億2,000万円と3兆円"),
        ("２万７０００人", "２７，０００人"),
        ("2万〜3万人、2000〜3000円", "20,000〜30,000人、2,000〜3,000円"),
    ]
] + [
    ("brackets", "full", "half", ("知事（42）と［注］、WHO（本部（仮））", "知事(42)と[注]、WHO(本部(仮))")),
    ("english_numerals", "words", "figures", ("It killed three people and hurt 12.", "It killed 3 people and hurt 12.")),
    ("english_numerals", "words", "figures", ("It took two or three days.", "It took 2 or 3 days.")),
    ("english_numerals", "words", "figures", ("He got an eight-year term.", "He got an 8-year term.")),
    ("english_numerals", "words", "figures", ("At least one man died.", "At least 1 man died.")),
    ("english_numerals", "words", "figures", ("They held five British sailors.", "They held 5 British sailors.")),
    ("date_order", "day_first", "month_first", ("It fell on 3 June.", "It fell on June 3.")),
    ("date_order", "day_first", "month_first", ("It fell on 3 Jan.", "It fell on Jan. 3.")),
    ("date_order", "day_first", "month_first", ("On 3 June 2031, it fell.", "On June 3, 2031, it fell.")),
    ("date_order", "day_first", "month_first", ("The vote of 3 May 2031 was close.", "The vote of May 3, 2031, was close.")),
    ("date_order", "day_first", "month_first", ("He died on 3 May 2031, said Li.", "He died on May 3, 2031, said Li.")),
    ("date_order", "day_first", "month_first", ("It ran from 3-5 June.", "It ran from June 3-5.")),
    ("date_order", "day_first", "month_first", ("It met on 3 and 4 June.", "It met on June 3 and 4.")),
    ("date_order", "day_first", "month_first", ("From 30 May to 2 June.", "From May 30 to June 2.")),
    ("quotation_marks", "curly", "straight", ("“It’s ‘over’,” he said.", "\"It's 'over',\" he said.")),
    ("quotation_marks", "curly", "straight", ("Rock ’n’ roll in the ’90s.", "Rock 'n' roll in the '90s.")),
    ("quotation_marks", "curly", "straight", ("“A 12\" disc is 1' 0\" wide.”", '"A 12" disc is 1\' 0" wide."')),
    ("quotation_marks", "curly", "single", ("“It’s ‘over’,” he said.", "‘It’s “over”,’ he said.")),
    ("quotation_marks", "curly", "single", ("“The sailors’ boat sank,” Li said.", "‘The sailors’ boat sank,’ Li said.")),
]  # fmt: skip


@pytest.mark.parametrize(("key", "one", "other", "pair"), BOTH_WAYS)
def test_each_way_becomes_the_other_and_then_stays(key, one, other, pair):
    assert [rewritten(each, key, one) for each in pair] == [pair[0]] * 2
    assert [rewritten(each, key, other) for each in pair] == [pair[1]] * 2


@pytest.mark.parametrize(
    ("key", "value", "before", "after"),
    [
        ("japanese_numerals", "myriads", "36800人と1万5千円と2万7,000票", "3万6800人と1万5000円と2万7000票"),
        ("english_numerals", "words", "4 people met twenty-three others.", "Four people met 23 others."),
        ("english_numerals", "words", "A 4-year-old walked 7 km.", "A 4-year-old walked 7 km."),
        ("english_numerals", "figures", "Three men took two million euros.", "Three men took 2 million euros."),
        ("quotation_marks", "single", '"We go on, and on.', "‘We go on, and on."),
        ("quotation_marks", "curly", "He was 6' 2\" and ran 2' 23\".", "He was 6' 2\" and ran 2' 23\"."),
        ("brackets", "full", "f(x)は(https://a.example/b_(c))にある", "f(x)は（https://a.example/b_(c)）にある"),
    ],
)
def test_one_way(key, value, before, after):
    assert rewritten(before, key, value) == after


UNTOUCHED = {
    "japanese_numerals": """2031年に / 20000系の電車 / 0120-123456 / 03-1234-5678 / 〒1000001 / 第12345号 / A10000型 / 1.5万人
        / 12,345.67円 / 1万分の1 / 25,000分の1 / 2〜3万人 / 2、3万人 / 2000〜3000万円 / 2〜30,000人 / 1億2000〜3000万円 / 数万人
        / 1万数千人 / 1,200百万円 / 27,000千円 / 二万七千人 / 「20,000マイル」と「2万人」 / 万博2005名古屋 / 大会2006台湾
        / 100,200,300号室 / 1万5、6000人""",
    "english_numerals": """He won in Formula One. / But no one came. / It is one of them. / At one point he left.
        / Each one casts a shadow. / Terminal 2 flights left. / Two category 5 storms hit. / It is No. 1 among banks.
        / On June 3 people died. / It cost $5 more. / It rose 2.5 points. / They won 3-2 games. / At 3 pm crowds left.
        / It took two thirds of seats. / It had one hundred and five rooms. / It took two and a half years.
        / The 7 World Trade Center offices shut. / He said "3 men and two boys left". / It won by 3 votes to 2.
        / It was half past ten.""",
    "date_order": """In June 3 people died. / On June 3, 2000 people marched. / They cite the May 4 Movement.
        / He met Theresa May 12 times. / It lies in 6 October City. / On June 3 and 4 people died. / It rose to 20 June 3.
        / He said "June 3 or 4 July". / By March 5 million had left. / In June 2031 it fell. / By May 3.5 tons fell.""",
}


@pytest.mark.parametrize(
    ("key", "text"), [(key, each.strip()) for key, texts in UNTOUCHED.items() for each in re.split(r"\s/ ", texts)]
)
def test_what_is_in_doubt_stays(key, text):
    assert {rewritten(text, key, value) for value in CHOICES[key] if value not in ("keep", "majority")} == {text}


def joined(*parts):
    return st.lists(st.one_of(*parts), min_size=1, max_size=9)


def values(language, text):
    return [each.value for each in language.numbers(text)]


amounts = st.integers(1, 10**13).flatmap(lambda most: st.sampled_from([most, most % 10**5, most % 100 * 1000]))


@quickly
@given(
    joined(
        amounts.map(str),
        amounts.map("{:,}".format),
        st.integers(1, 9999).map(str),
        st.sampled_from("万 億 兆 千 人 円 年 〜 、 . , - 約 分の 系 第 数 から は".split()),
    ),
    st.sampled_from(["myriads", "commas"]),
)
def test_no_japanese_value_changes(parts, style):
    text = "".join(parts)
    assert values(japanese, rewritten(text, "japanese_numerals", style)) == values(japanese, text)


@quickly
@given(amounts.filter(lambda amount: amount >= 1000))
def test_an_amount_comes_back_as_it_was(amount):
    in_myriads = rewritten(f"{amount:,}円", "japanese_numerals", "myriads")
    assert "," not in in_myriads and values(japanese, in_myriads) == [amount]
    assert rewritten(rewritten(in_myriads, "japanese_numerals", "commas"), "japanese_numerals", "myriads") == in_myriads


@quickly
@given(
    joined(
        st.integers(1, 30).map(str),
        st.sampled_from("two nine ten twenty twenty-one hundred million 2.5 1,200 2031 and or to of".split()),
        st.sampled_from("people days killed the about June percent".split()),
    ),
    st.sampled_from(["words", "figures"]),
)
def test_no_english_value_changes(parts, style):
    text = f"It hit {' '.join(parts)} homes."
    assert values(english, rewritten(text, "english_numerals", style)) == values(english, text)


@quickly
@given(st.dates(datetime.date(1900, 1, 1), datetime.date(2099, 1, 1)))
def test_a_date_keeps_its_day(day):
    british, american = f"It fell on {day.day} {day:%B %Y}.", f"It fell on {day:%B} {day.day}, {day.year}."
    assert rewritten(british, "date_order", "month_first") == american
    assert rewritten(american, "date_order", "day_first") == british


@quickly
@given(st.text("as 1.,\"'“”‘’(—", max_size=25), st.sampled_from(["curly", "straight", "single"]))
def test_only_quotation_marks_change(text, style):
    assert re.sub("[\"'“”‘’]", "|", rewritten(text, "quotation_marks", style)) == re.sub("[\"'“”‘’]", "|", text)


def test_a_pair_of_marks_is_one_change_that_can_be_restored():
    article, style = Document('The mayor called the dam "safe" again.'), HouseStyle(quotation_marks="curly")
    (sentence,) = summarize([article], style=style).sentences
    assert (sentence.text, len(sentence.changes)) == ("The mayor called the dam “safe” again.", 1)
    assert [edit.reason for edit in sentence.edits] == ["style", "style"]
    assert summarize([article], style=style, decisions=[Restore(article.id, 25, 26)]).text == article.text


def test_the_editors_words_stay_as_typed():
    article = Document("The flood hit 3 towns and 4 farms.")
    decisions = [Pin(article.id, 0, 5), Reword(article.id, 14, 15, "5")]
    summary = summarize([article], style=HouseStyle(english_numerals="words"), decisions=decisions)
    assert summary.text == "The flood hit 5 towns and four farms."


def test_numerals_take_the_width_of_digits():
    summary = styled("島に27,000人と20,000〜30,000頭が渡った。", japanese_numerals="myriads", digits="full")
    assert summary.text == "島に２万７０００人と２万〜３万頭が渡った。"


def test_by_default_only_a_mixture_changes_and_it_follows_most_sources():
    texts = "The dam burst on 3 June.", "A bridge opened on 9 July.", "The school shut on May 4."
    assert "4 May" in styled(*texts).text
    assert "May 4" in styled(*texts, date_order="keep").text
    assert not any(each.edits for each in styled(*texts[:2]).sentences)
    quoting = "The dam was “safe” then.", "A bridge is “weak” now.", 'The school\'s roof is "new" too.'
    assert "school’s roof is “new”" in styled(*quoting).text
    assert styled(quoting[2]).text == quoting[2]


def test_a_date_that_kaname_writes_takes_the_order():
    old = Document("The dam collapsed on Monday in the hills.", date=datetime.date(2030, 6, 5))
    new = Document("A court fined the builder.", date=datetime.date(2031, 8, 1))
    pins = [Pin(old.id, 0, 5), Pin(new.id, 0, 5)]
    assert "on June 3, 2030, in" in summarize([old, new], decisions=pins).text
    assert "on 3 June 2030 in" in summarize([old, new], decisions=pins, style=HouseStyle(date_order="day_first")).text
