import datetime

import pytest
from support import summary_of

from kaname.core import Document, Exclude, Pin, open_summary, save_summary, steering

FIRST = Document("Eleven people died in the Orsa landslide.", date=datetime.date(2031, 4, 6))
SEARCH = Document("Crews are searching the mud at Orsa for survivors.", date=datetime.date(2031, 4, 7))
LAST = Document(
    "Crews ended the search at Orsa. The Orsa landslide has claimed 86 lives.", date=datetime.date(2031, 4, 19)
)


def with_pin(article, *decisions, articles=(FIRST, SEARCH, LAST), length=1):
    pin = Pin(article.id, 0, 1)
    return summary_of(*articles, method="coverage", length=length, unit="sentences", decisions=[pin, *decisions])


@pytest.mark.parametrize(
    ("article", "kind", "words", "later"),
    [
        (FIRST, "figure", "Eleven", "The Orsa landslide has claimed 86 lives."),
        (SEARCH, "outdated", "are searching", "Crews ended the search at Orsa."),
    ],
)
def test_a_stale_pin_is_flagged_and_one_click_uses_the_later_sentence(article, kind, words, later):
    [flag] = with_pin(article).checks
    assert (flag.kind, flag.span.of(article.text), flag.evidence[0].span.of(LAST.text)) == (kind, words, later)
    after = with_pin(article, *flag.remedy)
    assert (after.text, after.checks) == (later, ())


def test_a_remedy_never_brings_back_what_the_editor_excluded():
    excluded = Exclude(LAST.id, 0, len(LAST.text))
    [flag] = with_pin(FIRST, excluded).checks
    assert not any(isinstance(each, Pin) for each in flag.remedy)


@pytest.mark.parametrize(
    ("article", "typed", "kinds"),
    [
        (FIRST, "The Orsa landslide killed 11 people.", ["figure"]),
        (FIRST, "86 people died in the Orsa landslide.", []),
        (SEARCH, "Crews are combing the mud at Orsa for survivors.", ["outdated"]),
        (SEARCH, "Crews searched the mud at Orsa for survivors.", []),
        (LAST, "Crews ended the search at Orsa, where 11 people died.", ["figure"]),
    ],
)
def test_the_editors_words_can_be_stale_too(article, typed, kinds):
    summary = with_pin(article)
    assert [
        each.kind for each in with_pin(article, *steering.reword(summary, summary.sentences[0], typed)).checks
    ] == kinds


def test_a_dismissed_check_stays_so_until_the_figure_changes_again(tmp_path):
    dismissal = steering.dismiss(with_pin(FIRST).checks[0])
    save_summary(with_pin(FIRST, *dismissal), tmp_path / "a.kaname")
    assert open_summary(tmp_path / "a.kaname").checks == with_pin(FIRST, *dismissal, length=2).checks == ()
    newer = Document("The death toll at Orsa rose to 90.", date=datetime.date(2031, 4, 20))
    [flag] = with_pin(FIRST, *dismissal, articles=(FIRST, LAST, newer)).checks
    assert str(flag.message) == "A later report changes Eleven to 90."
