"""The model-labelled cases in cases/."""

import unicodedata

import pytest
from support import cases, documents, sentences_of, summary_of

from kaname.core import KanameError, Order
from kaname.core.model.decisions import Pin
from kaname.core.model.options import METHODS


def plain(sentence):
    return "".join(unicodedata.normalize("NFKC", sentence).split())


@pytest.mark.parametrize("case", cases("sentences"))
def test_sentences(case):
    assert list(map(plain, sentences_of(case["text"]))) == list(map(plain, case["sentences"]))


def check(case, text):
    assert [phrase for phrase in case["contains"] if phrase not in text] == [], text
    assert [phrase for phrase in case["lacks"] if phrase in text] == [], text
    assert [phrase for phrase in case["once"] if text.count(phrase) != 1] == [], text


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("case", cases("cuts"))
def test_cuts(case, method):
    articles = documents(*case["documents"])
    as_given = Order(tuple((each.id, 0, len(each.text)) for each in articles))
    # The default method would leave out the first of two tolls, and this is about the cuts.
    pins = [Pin(*place) for place in as_given.sentences if method == "coverage"]
    check(case, summary_of(*articles, method=method, decisions=[as_given, *pins]).text)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("case", cases("meaning"))
def test_no_length_changes_the_meaning(case, method):
    assert case["if"] in case["text"]
    assert case["then"] in case["text"]
    whole = len(case["text"])
    for length in [*range(10, whole, whole // 8), whole, 10 * whole]:
        try:
            text = summary_of(case["text"], length=length, method=method).text
        except KanameError as error:
            assert error.code == "nothing_fits"
        else:
            assert case["if"] not in text or case["then"] in text, text
    # Or the case would pass by never printing the claim.
    assert case["if"] in text


@pytest.mark.parametrize("case", cases("tightening"))
def test_tightening(case):
    check(case, summary_of(*case["documents"], method="coverage").text)


@pytest.mark.parametrize("case", cases("wrong_edits"))
def test_no_wrong_edit(case):
    texts = [document["text"] for document in case["documents"]]
    summary = summary_of(*texts, method="coverage", length=case["length"], unit=case["unit"])
    text = plain(summary.text)
    assert [phrase for phrase in case.get("contains", ()) if plain(phrase) not in text] == [], summary.text
    assert [phrase for phrase in case.get("lacks", ()) if plain(phrase) in text] == [], summary.text
    if "offered" in case:
        names = [offer for offer in summary.offers if offer.change.reason == "second_mention"]
        assert [each.change.span.of(summary.documents[each.sentence.document].text) for each in names] == case[
            "offered"
        ]
    if "if" in case:
        ample = plain(summary_of(*texts, method="coverage").text)
        assert plain(case["if"]) in ample
        assert plain(case["then"]) in ample
        assert plain(case["if"]) not in text or plain(case["then"]) in text, summary.text
