"""Nothing moves unasked."""

import datetime

import pytest
from support import sample

from kaname.core import Document, Exclude, HouseStyle, Pin, steering, summarize

LANGUAGES = pytest.mark.parametrize(("language", "length"), [("en", 90), ("ja", 220)])


def again(summary, decisions=(), documents=None, **options):
    decisions = [*summary.decisions, *decisions]
    return summarize(documents or summary.documents, decisions=decisions, **summary.options.values() | options)


def held(summary):
    return again(summary, steering.hold(summary))


def places(summary):
    return [each.place for each in summary.sentences]


@LANGUAGES
def test_a_pin_displaces_no_more_than_it_must(language, length):
    before = summarize(sample(language), length)
    for point in before.left_out:
        after = again(before, steering.add(before, point.place))
        came, went, _ = steering.came_and_went(before, after)
        assert point.place in [each.place for each in came] and after.count <= length
        # An allegation and its denial go together.
        assert len(went) <= 2
        back = [Pin(*each.place) for each in (*after.sentences, *(each.sentence for each in went))]
        assert not went or again(after, [*steering.hold(after), *back]).overflow


@LANGUAGES
def test_a_pin_that_fits_displaces_nothing_and_a_longer_length_waits_for_fill(language, length):
    before = summarize(sample(language), length)
    longer = again(held(before), length=2 * length)
    assert longer.text == before.text
    assert not steering.came_and_went(longer, again(longer, steering.add(longer, longer.left_out[0].place))).went
    filled = again(longer, steering.fill(longer))
    assert set(places(before)) < set(places(filled)) and filled.count <= 2 * length
    assert again(longer, steering.afresh(longer)).text == summarize(sample(language), 2 * length).text


@LANGUAGES
def test_a_shorter_length_only_drops_and_spares_what_was_typed(language, length):
    first = summarize(sample(language), length)
    typed = again(first, steering.replace_text(first, first.places[-1].start + 1, first.places[-1].start + 1, "x"))
    shorter = again(typed, length=length * 2 // 3)
    assert set(places(shorter)) < set(places(typed)) and not shorter.overflow
    assert shorter.sentences[-1].text == typed.sentences[-1].text
    assert again(shorter, length=length).text == typed.text


@LANGUAGES
def test_typing_excluding_and_new_articles_bring_in_and_push_out_nothing(language, length):
    first = summarize(sample(language)[:2], length)
    over = again(first, steering.retype(first, first.text + "\n" + first.documents[0].text[:9] * 40))
    assert over.overflow and over.sourced == first.sentences
    assert places(again(first, steering.exclude(first, first.sentences[-1]))) == places(first)[:-1]
    grown = again(held(first), documents=sample(language))
    assert (grown.text, grown.headline) == (first.text, first.headline)


@LANGUAGES
def test_a_step_that_is_given_only_a_sentence_holds_the_summary_too(language, length):
    first = summarize(sample(language), length)
    assert again(again(first, steering.pin(first.sentences[0])), length=2 * length).text == first.text


def test_plain_decisions_alone_still_refill():
    first = summarize(sample("en"), 90)
    assert steering.came_and_went(first, again(first, [Exclude(*first.sentences[0].place)])).came


def test_a_name_is_given_in_full_again_when_its_first_mention_goes():
    text = "Mayor Tansy Figment opened the new bridge over the river. Figment said the tolls would pay for the harbour."
    first = summarize(Document(text))
    after = again(first, steering.exclude(first, first.sentences[0]))
    assert "Tansy Figment said" in after.text
    came, went, reworded = steering.came_and_went(first, after)
    assert (came, went, reworded) == ((), ((first.sentences[0], 0),), after.sentences)


def test_a_paragraph_break_outlives_the_sentence_after_it():
    first = summarize(Document("The mayor opened the bridge. Police closed two roads. The ferry will stop in June."))
    broken = again(first, steering.retype(first, first.text.replace(" Police", "\nPolice")))
    after = again(broken, steering.exclude(broken, broken.sentences[1]))
    assert after.text == "The mayor opened the bridge.\nThe ferry will stop in June."


def test_an_option_frees_only_what_it_governs():
    first = held(summarize(sample("ja"), 220))
    styled = again(first, style=HouseStyle.of({"digits": "half"}))
    assert places(styled) == places(first) and "4月7日" in styled.text
    assert again(first, method="events").text == summarize(sample("ja"), 220, method="events").text
    timeline = again(first, form="timeline")
    assert set(places(timeline)) <= set(places(first)) and timeline.paragraphs[0].label and not timeline.overflow


def test_a_corrected_date_reaches_a_held_sentence():
    old = Document("The ferry sank off the coast yesterday.", date=datetime.date(2031, 5, 2))
    new = Document("Divers raised the wreck of the old ship from the seabed.", date=datetime.date(2031, 5, 9))
    first = held(summarize([old, new]))
    assert "May 1" in first.text
    assert "May 3" in again(first, documents=[old.amended(date=datetime.date(2031, 5, 4)), new]).text
