from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.caps import DURATION, OutOfRange, TooLong
from bot.rules.typed.reading import (
    NotADuration,
    NotANumber,
    read_duration,
    read_labelled_number,
    read_list,
    read_number,
)
from bot.rules.values import Refusal

PIECES = [*"0159+-−.,;:() \nhmч", "half an hour", "полтора", "and", "Bob", "²", "ß", "9" * 12]
ANY_TEXT = st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text()


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("3", 3),
        ("+3", 3),
        (" + 3 ", 3),
        ("−1", -1),
        ("–1", -1),
        ("+-1", -1),
        ("3.0", 3),
        ("3,00", 3),
        ("３", 3),
    ],
)
def test_a_number_may_be_written_as_phones_and_spreadsheets_write_it(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize(
    "typed", ["", "-", "1.5", "1,000", "1 2", "1-", "two", "1e3", "9" * 10, "2²"]
)
def test_a_doubtful_number_is_refused(typed):
    with pytest.raises(NotANumber):
        read_number(typed)


@pytest.mark.parametrize(
    "typed",
    ["Heat, Chasms (deep, hard)", " Heat;;Chasms (deep, hard),", "Heat\r\nChasms  (deep, hard)"],
)
def test_a_list_parts_at_commas_semicolons_and_lines_but_not_within_brackets(typed):
    assert read_list(typed) == ["Heat", "Chasms (deep, hard)"]


def test_a_list_past_its_length_is_refused():
    with pytest.raises(TooLong):
        read_list("a," * 2001)


@pytest.mark.parametrize(
    ("item", "read"),
    [
        ("Stealth +5", ("Stealth", 5)),
        ("Stealth+5", ("Stealth", 5)),
        ("Сила: −1", ("Сила", -1)),
        ("Bob (+ 2)", ("Bob", 2)),
        ("Анна–Мария 3", ("Анна–Мария", 3)),
        ("R2-D2", ("R2-D2", None)),
        ("+5", ("+5", None)),
    ],
)
def test_a_label_is_parted_from_its_number(item, read):
    assert read_labelled_number(item) == read


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        *[
            (typed, 90)
            for typed in ("90", "1h 30m", "1H30", "1ч 30м", "1:30", "1,5 часа", "полтора часа")
        ],
        *[(typed, 60) for typed in ("hour", "an hour", "на час", "1 ч.", "one hour")],
        ("1 hour and 10 minutes", 70),
        ("десять минут", 10),
        ("half an hour", 30),
        ("2 дня", 2880),
        ("10 rounds", 1),
        ("61s", 2),
    ],
)
def test_a_duration_is_read_in_either_language(typed, minutes):
    assert read_duration(typed) == minutes


@pytest.mark.parametrize(
    "typed", ["", "banana", "-5", "1 2", "1,000 minutes", "1d4 hours", "5 miles"]
)
def test_what_is_no_duration_is_refused(typed):
    with pytest.raises(NotADuration):
        read_duration(typed)


@pytest.mark.parametrize("typed", ["999999", "999999 minutes", "31 days", "0", "9" * 20])
def test_a_duration_past_the_limit_is_refused_by_that_limit(typed):
    with pytest.raises(OutOfRange) as refused:
        read_duration(typed)
    assert refused.value.what == DURATION


@settings(derandomize=True, deadline=None, max_examples=400)
@given(ANY_TEXT)
def test_any_text_gives_a_sound_result_or_a_refusal(typed):
    with suppress(Refusal):
        assert abs(read_number(typed)) < 10**9
    with suppress(Refusal):
        assert DURATION.least <= read_duration(typed) <= DURATION.most
    with suppress(Refusal):
        assert all(item and item == item.strip() for item in read_list(typed))
    with suppress(Refusal):
        assert typed.startswith(read_labelled_number(typed)[0])
