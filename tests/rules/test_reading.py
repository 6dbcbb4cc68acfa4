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
    read_timed,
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
        *[(typed, 60) for typed in ("6 turns", "six turns", "6 ходов")],
        *[(typed, 10) for typed in ("a turn", "1 ход")],
        *[(typed, 30) for typed in ("3 хода", "пол часа", "полчаса", "пол-часа", "на пол часа")],
        *[(typed, 30) for typed in ("half hour", "a half hour", "1/2 hour", "½ h", "thirty min")],
        *[(typed, 150) for typed in ("два с половиной часа", "2 часа с половиной", "2½ hours")],
        *[(typed, 150) for typed in ("two and a half hours", "2 hours and a half")],
        *[(typed, 90) for typed in ("an hour and a half", "час с половиной", "1 and a half h")],
        *[(typed, 15) for typed in ("четверть часа", "a quarter of an hour", "fifteen minutes")],
        *[(typed, 45) for typed in ("сорок пять минут", "forty-five minutes", "три четверти часа")],
        *[(typed, 120) for typed in ("пару часов", "a couple of hours")],
        *[(typed, 720) for typed in ("полдня", "half a day")],
        ("час двадцать", 80),
    ],
)
def test_a_duration_is_read_in_either_language(typed, minutes):
    assert read_duration(typed) == minutes


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "banana",
        "-5",
        "1 2",
        "1,000 minutes",
        "1d4 hours",
        "5 miles",
        "half",
        "пол",
        "two and a half",
        "1h half",
        "and a half hours",
        "1 1/2 hours",
        "1d6 turns",
    ],
)
def test_what_is_no_duration_is_refused(typed):
    with pytest.raises(NotADuration):
        read_duration(typed)


@pytest.mark.parametrize("typed", ["999999", "999999 minutes", "31 days", "0", "9" * 20])
def test_a_duration_past_the_limit_is_refused_by_that_limit(typed):
    with pytest.raises(OutOfRange) as refused:
        read_duration(typed)
    assert refused.value.what == DURATION


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        *[(f"Ward{rest}", ("Ward", 120)) for rest in (" for 2h", ", 2h", " (2 hours)", " — 2h")],
        *[
            (f"Ward {rest}", ("Ward", 90))
            for rest in ("for an hour and a half", "1h 30", "9 turns")
        ],
        ("оберег на 2 часа", ("оберег", 120)),
        ("оберег на час", ("оберег", 60)),
        ("метка на двери на полчаса", ("метка на двери", 30)),
        ("Hunt for Red 2 for 10 min.", ("Hunt for Red 2", 10)),
        *[(name, None) for name in ("Witching hour", "Level 2", "Level one", "Vitamin D", "2h")],
    ],
)
def test_a_name_is_parted_from_its_duration(typed, read):
    assert read_timed(typed) == read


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
