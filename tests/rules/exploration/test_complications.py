"""Lists, draws and places."""

import pytest

from bot.rules.caps import TooMany
from bot.rules.exploration import events, refusals
from bot.rules.exploration.drawing import (
    DiscardComplication,
    DrawComplication,
    RevealComplication,
    draw_key,
)
from bot.rules.exploration.pacing import ResetExploration, RollPool, SetPool, SpendTime
from bot.rules.exploration.places import (
    AddComplications,
    DeletePlace,
    EnterPlace,
    LeavePlace,
    RemoveComplication,
    SetPlace,
)
from bot.rules.exploration.state import DRAWN, Complication, Die
from bot.rules.typed.lookup import NotFound, numbered
from tests.rules.exploration.crawl import CALM, Crawl

LIST = (Complication("Bats", 2), Complication("A cave-in"), Complication("Rats", 3))


def listed():
    return Crawl().do(AddComplications(LIST))


def test_with_no_list_a_complication_just_happens():
    crawl = Crawl().do(RollPool(), 1)
    assert (crawl.complications, crawl.secrets) == (1, [])


@pytest.mark.parametrize(
    ("face", "text"), list(enumerate(["Bats", "Bats", "A cave-in", "Rats", "Rats", "Rats"], 1))
)
def test_a_complication_is_drawn_by_the_lists_odds_for_the_gm_alone(face, text):
    crawl = listed().do(SetPool(die=Die.D4)).do(RollPool(), 1, face)
    assert (crawl.sides, crawl.secrets) == ([4, 6], [events.ComplicationDrawn(text)])
    assert text not in repr(crawl.news)


def test_the_gm_draws_again_or_picks_in_secret_and_then_reveals():
    crawl = listed().do(RollPool(), 1, 1)
    assert (crawl.do(DrawComplication(), 4).state.drawn, crawl.news) == (("Rats",), [])
    crawl.do(DrawComplication("cave")).do(RevealComplication())
    assert crawl.news == [events.ComplicationRevealed("A cave-in")]
    with pytest.raises(refusals.NothingDrawn):
        crawl.do(RevealComplication())


def test_several_complications_are_drawn_after_the_pools_dice_and_revealed_one_a_tap():
    crawl = listed().do(SpendTime("2h"), 1, *CALM[1:], 1, *CALM[1:], 1, 1)
    assert crawl.state.drawn == ("Bats", "Bats")
    tap = RevealComplication(draw_key(crawl.state))
    crawl.do(tap)
    with pytest.raises(refusals.DrawOutdated):
        crawl.do(tap)


def test_a_new_complication_queues_behind_those_that_wait():
    crawl = listed()
    for face in (1, 3, 4, 2):
        crawl.do(RollPool(), 1, face)
    assert crawl.state.drawn == ("Bats", "A cave-in", "Rats", "Bats")
    assert crawl.do(DiscardComplication()).news == []
    assert crawl.do(RevealComplication()).news == [events.ComplicationRevealed("A cave-in")]


def test_a_full_queue_gives_up_its_oldest_and_tells_the_gm():
    crawl = listed().do(RollPool(), 1, 3)
    for _ in range(DRAWN.most):
        crawl.do(RollPool(), 1, 1)
    assert crawl.state.drawn == ("Bats",) * DRAWN.most
    assert crawl.told(events.ComplicationDiscarded) == [events.ComplicationDiscarded("A cave-in")]


@pytest.mark.parametrize(("face", "text"), list(enumerate(["A cave-in", *["Rats"] * 3], 1)))
def test_drawing_again_gives_another_line_by_the_odds_of_the_rest(face, text):
    crawl = listed().do(RollPool(), 1, 1).do(RollPool(), 1, 1).do(DrawComplication(), face)
    assert (crawl.sides, crawl.state.drawn) == ([4], (text, "Bats"))


@pytest.mark.parametrize("typed", ["Cript", "cryp", "Crypts", "Room1"])
def test_a_list_for_a_place_that_is_nearly_a_known_one_is_a_question(typed):
    crawl = Crawl().do(SetPlace("Crypt")).do(SetPlace("Room 1"))
    with pytest.raises(refusals.MisspeltPlace) as asked:
        crawl.do(AddComplications(LIST, typed))
    crawl.do(AddComplications(LIST, typed).but(**asked.value.choices()[-1].changes))
    assert crawl.table.prep.exploration.places[-1].name == typed


@pytest.mark.parametrize("typed", ["Room 2", "Well"])
def test_a_list_for_a_plainly_new_place_makes_it(typed):
    crawl = Crawl().do(SetPlace("Room 1")).do(AddComplications(LIST, typed))
    assert [one.name for one in crawl.table.prep.exploration.places] == ["Room 1", typed]


def test_adding_a_list_twice_keeps_its_odds_and_a_reset_keeps_the_list():
    crawl = listed().do(AddComplications(LIST)).do(ResetExploration())
    assert crawl.table.prep.exploration.complications == LIST


def test_a_list_has_a_limit():
    with pytest.raises(TooMany):
        listed().do(AddComplications(tuple(Complication(str(n)) for n in range(98))))


@pytest.mark.parametrize("typed", ["2", "a CAVE-IN", "cave", "2. A cave-in", "1. A cave…"])
def test_a_line_is_named_by_its_number_its_text_or_words_that_only_it_has(typed):
    crawl = listed().do(RemoveComplication(typed))
    assert crawl.secrets == [events.ComplicationRemoved("A cave-in")]


@pytest.mark.parametrize("typed", ["ats", "4", "0", "2. Wolves", " "])
def test_an_unclear_name_removes_nothing(typed):
    with pytest.raises(NotFound):
        listed().do(RemoveComplication(typed))


def test_long_lines_that_start_alike_are_told_apart_by_their_suggestions():
    texts = ["x " * 200 + ending for ending in "ab"]
    crawl = Crawl().do(AddComplications(tuple(map(Complication, texts))))
    assert crawl.do(DrawComplication(numbered(texts)[1])).state.drawn == (texts[1],)


def geysers():
    crawl = listed().do(SetPlace("Geysers", Die.D4, roll_on_entry=True))
    return crawl.do(AddComplications((Complication("Gas"),), "geysers"))


def test_a_place_has_its_own_list_and_die_and_rolls_whenever_the_party_enters():
    crawl = geysers()
    for times in (1, 2):
        crawl.do(EnterPlace("GEYSERS"), 1, 1)
        assert (crawl.sides, crawl.state.drawn, crawl.state.hours) == ([4, 1], ("Gas",) * times, 0)
        crawl.do(LeavePlace())


def test_a_place_with_neither_uses_the_tables_list_and_die():
    crawl = geysers().do(SetPlace("Hall")).do(EnterPlace("Geysers"), 2).do(EnterPlace("Hall"))
    assert crawl.do(RollPool(), 1, 1).sides == [6, 6]


@pytest.mark.parametrize("command", [LeavePlace(), DeletePlace("Geysers")])
def test_out_of_a_place_the_tables_die_is_back(command):
    crawl = geysers().do(EnterPlace("Geysers"), 2).do(command)
    assert (crawl.state.place, crawl.state.die_in_use) == ("", Die.D6)


def test_the_gm_changes_the_die_even_in_a_place_that_has_one():
    crawl = geysers().do(EnterPlace("Geysers"), 2).do(SetPool(die=Die.D8))
    assert crawl.state.die_in_use is Die.D8
    assert crawl.do(SetPlace("Geysers", Die.D6)).news == [events.PoolSet(die=Die.D6)]
