import re

from kaname.core.languages.searching import matches_after, places_of, starts_of


def test_every_place_of_a_word_is_found():
    assert list(places_of("ana", "bananas, ana")) == [(1, 4), (3, 6), (9, 12)]
    assert not list(places_of("a.a", "banana"))


def test_what_follows_a_word_is_not_searched_again():
    found = matches_after("Roe", re.compile(r" \w+"), "Roe Roe said. Roe, Roe left")
    assert [(start, each[0]) for start, each in found] == [(0, " Roe"), (19, " left")]


def test_the_starts_of_several_words_are_in_order():
    assert starts_of(["toll", "dead", "hurt"], "dead, toll, dead") == [0, 6, 12]
