"""The matcher that other tests lean on can fail."""

import pytest

from tests.wording import Catalogue, Text, english, russian

SOURCE = """
acted = { $hero } has acted in round { $round }
ask = Only a GM{ $gms_count ->
    [0] , and there is none.
   *[other] : ask { $gms }.
}
hours = { $count ->
    [1] an hour
    [few] { $count } hourses
   *[other] { $count } hours
}
bare = { $name }: { $remark }
sometimes-bare = { $kind ->
    [wordy] Some words
   *[other] { $text }
}
menu = pick (one)
    .own = Let { $name } try
again = { menu }{" "}again
"""
says, label = Catalogue("en", SOURCE).says, Catalogue("en", SOURCE).label


@pytest.mark.parametrize(
    ("phrase", "found", "missed"),
    [
        (says("acted"), "So. Val has acted in round 2.", "Val has rested in round 2"),
        (says("acted", hero="Val"), "Val has acted in round 2", "Jorn has acted in round 2"),
        (says("acted", hero="Val"), "**Val has acted in round 2", "McVal has acted in round 2"),
        (says("acted", round=1), "Val has acted in round 1.", "Val has acted in round 12"),
        (says("acted", hero="a.c"), "a.c has acted in round 1", "abc has acted in round 1"),
        (says("ask"), "Only a GM, and there is none.", "Only a GM"),
        (says("ask"), "Only a GM: ask Gwen.", "Only a GM: ask \nGwen."),
        (says("ask", gms="Gwen"), "Only a GM: ask Gwen.", "Only a GM, and there is none."),
        (says("ask", gms_count=0), "Only a GM, and there is none.", "Only a GM: ask Gwen."),
        (says("hours", count=1), "an hour", "1 hours"),
        (says("hours", count=1440), "1,440 hours", "1,441 hours"),
        (Catalogue("ru", SOURCE).says("hours", count=22), "22 hourses", "22 hours"),
        (says("bare", remark=says("hours", count=2)), "Val: 2 hours", "Val: 3 hours"),
        (says("again"), "pick (one) again", "pick one again"),
        ("Val · " + says("hours") + "!", "Val · an hour!", "Jorn · an hour!"),
    ],
)
def test_a_phrase_is_found_only_with_its_words_and_the_variables_given(phrase, found, missed):
    assert phrase in Text(found)
    assert phrase not in Text(missed)


@pytest.mark.parametrize(
    ("key", "variables"), [("bare", {}), ("bare", {"name": ""}), ("sometimes-bare", {})]
)
def test_a_phrase_that_would_match_nearly_anything_is_an_error(key, variables):
    with pytest.raises(ValueError, match="no words of its own"):
        says(key, **variables)


@pytest.mark.parametrize(
    ("key", "variables"), [("acted", {"heor": "Val"}), ("ask", {"gms_count": 0, "gms": "Gwen"})]
)
def test_a_variable_that_would_pin_nothing_is_an_error(key, variables):
    with pytest.raises(ValueError, match="No variant"):
        says(key, **variables)


def test_a_key_that_is_gone_is_an_error_and_so_is_never_absent_by_accident():
    with pytest.raises(KeyError):
        says("rested")


def test_a_text_counts_phrases_and_is_a_string_otherwise():
    text = Text("an hour, then 2 hours\nand 3 hours")
    assert text.count(says("hours")) == text.count("hour") == 3
    assert ("then 2" in text, "then 3" in text) == (True, False)


def test_a_label_is_exact():
    assert (label("menu"), label("menu.own", name="Val")) == ("Pick (one)", "Let Val try")
    for key in ("menu.own", "hours"):
        with pytest.raises(ValueError, match="needs all"):
            label(key)


def test_each_language_reads_its_own_catalogues():
    assert (english.label("move-test"), russian.label("move-test")) == ("Test", "Проверка")
