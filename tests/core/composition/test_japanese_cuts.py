"""The model-labelled Japanese cases in cases/. In a marked text, exactly what stands between ⟦ and ⟧ goes."""

import re

import pytest
from support import cases, story_of, summary_of

from kaname.core import Document, Pin
from kaname.core.model.edits import edited
from kaname.core.model.options import METHODS


def check(case, method):
    [marked] = case["marked"]
    article = Document(re.sub("[⟦⟧]", "", marked))
    story = story_of(article)
    pins = [Pin(*story.place(sentence)) for sentence in range(len(story))]
    summary = summary_of(article, method=method, decisions=pins)
    assert "".join(sentence.text for sentence in summary.sentences) == re.sub("⟦.*?⟧", "", marked)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("case", cases("quotations_ja"))
def test_quotations(case, method):
    check(case, method)


@pytest.mark.parametrize("case", cases("tightening_ja"))
def test_tightening(case):
    check(case, "coverage")


@pytest.mark.parametrize("case", cases("offers_ja"))
def test_what_an_offer_leaves(case):
    parsed = story_of(case["text"]).parsed(0)
    offers = [offer for offer in parsed.offers if offer.reason == case["reason"]]
    assert [edited(parsed.text, parsed.span, sorted(offer.edits)) for offer in offers] == case["leaves"]
