"""English tags, sentences and cuts, on the invented and model-labelled cases in cases/*_en.jsonl."""

import pytest
from support import cases, sentences_of

from kaname.core.languages import english
from kaname.core.languages.english import tags
from kaname.core.languages.words import Role
from kaname.core.model.edits import Span, edited


def parse(text):
    return english.parse(text, Span(0, len(text)))


def results(text, changes, *reasons):
    wanted = (change for change in changes if change and (not reasons or change.reason in reasons))
    return [edited(text, Span(0, len(text)), sorted(change.edits)) for change in wanted]


def cuts(kind):
    return [case for case in cases("cuts_en") if case.values[0]["kind"] == kind]


@pytest.mark.parametrize("case", cases("tags_en"))
def test_a_tag_follows_the_context(case):
    [token] = [token for token in english.tokenize(case["text"]) if token.word == case["word"]]
    assert token.tag in getattr(tags, case["tag"])
    roles = {"ADJECTIVE": Role.MODIFIER, "COMMON_NOUNS": Role.NOUN}
    assert token.role in (roles.get(case["tag"], Role.VERB), Role.REPORTING)


@pytest.mark.parametrize(
    ("text", "verbs"),
    [
        ("The men killed in the blast were miners.", ["were"]),
        ("Roe and Voss both lost ground.", ["lost"]),
        ("Others report heavy losses.", ["report"]),
        ("Police found the men held in Sarn.", ["found"]),
    ],
)
def test_only_finite_verbs_are_predicates(text, verbs):
    assert [each.span.of(text) for each in parse(text).predicates] == verbs


@pytest.mark.parametrize("case", cases("sentences_en"))
def test_an_abbreviation_ends_a_sentence_only_before_another(case):
    assert sentences_of(" ".join(case["sentences"])) == case["sentences"]


@pytest.mark.parametrize("case", cases("fragments_en"))
def test_fragments(case):
    above = "The town woke early.\n"
    text = f"{above}{case['text']}\nRain fell."
    assert english.parse(text, Span(len(above), len(above) + len(case["text"]))).is_fragment == case["is_fragment"]


@pytest.mark.parametrize("case", cuts("automatic"))
def test_automatic_cuts(case):
    parsed = parse(case["text"])
    changes = [*parsed.trims, parsed.credit, parsed.connective, *(each.cut for each in parsed.quotations)]
    assert results(case["text"], changes, case["reason"]) == ([case["left"]] if "left" in case else [])


@pytest.mark.parametrize("case", cuts("offer"))
def test_offers(case):
    assert case["left"] in results(case["text"], parse(case["text"]).offers, case["reason"])


@pytest.mark.parametrize(
    "text",
    [
        "Roe told reporters after a cabinet meeting that the government had recalled its envoy.",
        "Earlier, Sarn troops shot eight children near the border, killing one, hospital officials said.",
    ],
)
def test_no_offer_leaves_a_credit_alone(text):
    assert [left for left in results(text, parse(text).offers) if len(left.split()) < 5] == []


@pytest.mark.parametrize(
    ("text", "heads"),
    [
        ("Unions sued Roe Corp over pay.", []),
        ("Unions sued Roe Corp over pay, and Roe settled.", ["Roe"]),
        ("Its name will be changed to Sarn Mining Inc.", []),
        ("Unions sued Sarn Mining Corp over pay at Sarn Mining Services Ltd.", ["Sarn Mining Services"]),
        ("Unions sued the Synthetic Fuels Corp over pay.", []),
        ("Unions sued Sarn Mining and Industrial Holding Corp over pay.", []),
    ],
)
def test_a_firm_loses_its_suffix_only_where_the_rest_names_it(text, heads):
    assert [label.head.of(text) for label in parse(text).labels] == heads


def test_a_lead_in_stops_before_a_subject_with_an_age():
    text = "Convicted in June by a jury, former sergeant Bo Stel, 32, a dog handler, was sentenced to ninety days."
    assert not any(left.startswith("32") for left in results(text, parse(text).offers))


def test_a_zone_stays_where_the_day_after_it_may_be_its_own():
    text = "The jet was last heard at 22:30 local time (01:30 UTC) on June 1 and then vanished."
    assert results(text, parse(text).trims, "time") == []


def test_a_participle_keeps_the_time_that_is_all_it_adds():
    text = "The two ministers met in Sarn, according to official statements released late Monday."
    assert results(text, parse(text).offers, "time") == []


@pytest.mark.parametrize("case", cuts("unread"))
def test_what_may_be_cut_unread_takes_no_source_hedge_condition_or_denial(case):
    assert results(case["text"], parse(case["text"]).offers, "clause", "last_clause") == []


@pytest.mark.parametrize("case", cuts("none"))
def test_no_offer(case):
    assert results(case["text"], parse(case["text"]).offers) == []


@pytest.mark.parametrize(
    "text", ["-", ", , ,", "and and and", '"a" "b" "c"', "In, the, a, (", "said said, said.", "a - b -"]
)
def test_odd_text_breaks_no_rule(text):
    parsed = parse(text)
    assert all(change.span.start < change.span.end for change in (*parsed.offers, *parsed.trims))
    assert parsed.is_fragment in (True, False)
