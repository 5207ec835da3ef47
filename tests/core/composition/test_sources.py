"""Credits in sentences running. In a marked text ⟦old→new⟧ is replaced, and ⟦old⟧ goes."""

import re

import pytest
from support import cases, story_of, summary_of

from kaname.core import Document, Pin
from kaname.core.model.decisions import Restore

MARK = re.compile("⟦([^→⟧]*)→?([^⟧]*)⟧")


def whole_summary(text, *decisions):
    article = Document(text)
    story = story_of(article)
    pins = [Pin(*story.place(sentence)) for sentence in range(len(story))]
    return summary_of(article, method="coverage", decisions=[*pins, *decisions])


@pytest.mark.parametrize("case", cases("credits"))
def test_credits_running(case):
    [marked] = case["marked"]
    assert whole_summary(MARK.sub(r"\1", marked)).text.replace("\n", "") == MARK.sub(r"\2", marked)


MOVED = "青葉市によると、市内のバスは止まっている。毎日新聞によると、県は避難所の増設を検討している。"


def test_a_moved_credit_can_still_be_cut():
    [offer] = [each for each in whole_summary(MOVED).offers if each.change.reason == "credit"]
    assert whole_summary(MOVED, offer.decision).sentences[1].text == "県は避難所の増設を検討している。"


def test_a_moved_credit_is_restored_whole():
    sentence = whole_summary(MOVED).sentences[1]
    assert sentence.text == "県は避難所の増設を検討している（毎日新聞）。"
    [change] = sentence.changes
    restored = whole_summary(MOVED, Restore(sentence.place.document, *change.span))
    assert restored.sentences[1].text == "毎日新聞によると、県は避難所の増設を検討している。"
