from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kaname.core import Document, KanameError
from kaname.core.readers.formats import RTF, documents_in
from kaname.core.readers.source import Source

HEADER = r"{\rtf1\ansi\ansicpg932\deff0{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset128 \'82\'6c\'82\'72;}{\f2\fcharset2 Symbol;}}{\stylesheet{\s1 heading 1;}{\*\cs9 Mark;}}"


def rtf(body):
    return HEADER + body + "}"


def parsed(data):
    return documents_in(Source(data, Path("a.rtf"), lambda done, total: None), RTF)[0]


@pytest.mark.parametrize(
    ("inline", "text"),
    [
        (r"{\f1 \'83e\'83X\'83g\'95\\\'96\{}", "テスト表本"),
        ("{\\f1 \\'83\r\n\\'65}", "テ"),
        (r"\'83\'65\'83\'58", "テス"),
        (r"caf\'e9s \ldblquote a\rdblquote \~b\emdash c\-d", "cafés “a” b—cd"),
        (r"\u26481?{\uc2\u20140\'8b\'9e}\uc0\u-10174 \u-8265 ", "東京𠮷"),
        (r"{\deleted old}{\revised new}{\v secret}\deleted x\deleted0 er", "newer"),
        (r"{\mvf gone}{\mvt moved}", "moved"),
        (r'{\field{\*\fldinst HYPERLINK "https://example.com"}{\fldrslt link}}', "link"),
        (
            r"{\field{\*\fldinst{EQ \\* jc2 \\o\\ad(\\s\\up 9(}{\f1 \'82\'c6\'82\'a4}{),}{\f1 \'93\'8c}{)}}{\fldrslt}}",
            "東",
        ),
        (r"{\*\atnid A}{\*\annotation Check}{\header Draft}{\pict\bin3 }}}ff}{\*\unknown x}", ""),
        (r"{\upr{?}{\*\ud{\u26481?}}}", "東"),
        (r"10{\super 6}{\f2 m}", "10⁶μ"),
    ],
)
def test_the_text_is_what_the_page_shows(article, inline, text):
    assert article("a.rtf", rtf(f"The sign said ({inline}) all day.")).text == f"The sign said ({text}) all day."


def test_structure(article):
    body = r"""{\info{\title Old}{\author Me}{\creatim\yr2013\mo1\dy1}}\pard\s1 It held.\par
\pard The dam{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt In a box\par}}{\shprslt In a box}} held.{\*\footnote\chftn A note.}\par
{\listtext -\tab}\ls1 roads and\par bridges\par
\trowd\pard\intbl Town\cell Rain\cell\row\pard It was{\deleted\par} joined.\par"""
    document = article("a.doc", rtf(body))
    assert (document.headline, document.date) == ("It held.", None)
    assert document.text.split("\n\n") == [
        "The dam held.",
        "In a box",
        "roads and",
        "bridges",
        "Town\tRain",
        "It was joined.",
        "A note.",
    ]


def test_a_file_cut_short_is_refused_and_one_closed_early_is_reported(refusal, article):
    assert refusal("a.rtf", rtf("The dam held. It rained.")[:-6]) == "damaged_file"
    assert [each.code for each in article("a.rtf", rtf(r"The dam held.}\par It rained.")).notices] == ["partly_damaged"]


@given(st.text(st.sampled_from("ab {}\\é東表ソ𠮷、"), max_size=40))
def test_any_text_comes_back(text):
    text = f"It said in so many words, as a sign will do at the side of a road: {text}."
    units = text.encode("utf-16-le")
    codes = [int.from_bytes(units[at : at + 2], "little", signed=True) for at in range(0, len(units), 2)]
    assert parsed(rtf("".join(rf"\u{code}?" for code in codes)).encode()).text == Document(text).text


@given(
    st.lists(
        st.sampled_from(
            r"{ } { } \ \* \par \cell \row \intbl \u \u-1 \u55357 \uc-2 \bin9 \bin-9 \'8 \'83 \f1 \field \fldinst \footnote \shptxt \upr \ud \stylesheet \fs0 \ansicpg7 word".split()
        )
    )
)
def test_any_run_of_tokens_is_read_or_refused(tokens):
    try:
        assert parsed(rtf(" ".join(tokens)).encode()).text
    except KanameError as error:
        # Any other cause would be a fault in the parser.
        assert type(error.__cause__) in (type(None), ValueError, LookupError)


def test_damage(survives_damage):
    survives_damage("a.rtf", rtf(r"The dam held.\par{\f1 \'83e}"))
