import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.typed.names import completions, fold, named, near_misses, tidy

PARTY = ["Д’Артаньян", "Пётр", "Сэр Йорн", "Zoë", "Alice"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("д'артаньян", "Д’Артаньян"),
        ("Д`АРТАНЬЯН", "Д’Артаньян"),
        ("петр", "Пётр"),
        ("Пе\u0308тр", "Пётр"),
        (" сэр\u00a0 йорн\u200b", "Сэр Йорн"),
        ("ZOË", "Zoë"),
        ("Петра", None),
    ],
)
def test_a_name_is_found_whatever_its_case_apostrophe_or_dots(typed, found):
    assert named(typed, PARTY, str) == found


@pytest.mark.parametrize(
    "name", ["__Тень__", "||x||", "`tick`", "# Big", "@everyone", "<@&1>", "👩‍🔬"]
)
def test_a_name_is_kept_exactly_as_typed(name):
    assert tidy(name) == name


def test_invisible_marks_and_colour_codes_are_dropped():
    assert tidy("\ufeff\x1b[32mJo\u202ern\x1b[0m\x00") == "Jorn"
    assert tidy(" one \r\n two ", multiline=True) == "one\ntwo"


def test_a_near_miss_is_guessed_and_a_stranger_is_not():
    assert near_misses("Alise", PARTY) == ("Alice",)
    assert near_misses("сэр", PARTY) == ("Сэр Йорн",)
    assert near_misses("Bob", PARTY) == ()


def test_completions_put_first_the_names_that_begin_so():
    assert completions("al", ["Val", "Alice", "Bob"]) == ["Alice", "Val"]
    assert completions("alise", PARTY) == ["Alice"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(st.characters()))
def test_a_tidied_name_can_be_stored_and_finds_itself(typed):
    name = tidy(typed)
    assert name.encode().decode() == tidy(name) == name
    assert fold(name) == fold(typed)
