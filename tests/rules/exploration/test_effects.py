"""Naming, starting and ending effects."""

import pytest

from bot.rules.caps import TooMany
from bot.rules.copying import CopyTable
from bot.rules.exploration import events, refusals
from bot.rules.exploration.effects import AddEffect, EndEffect, read_effect
from bot.rules.exploration.pacing import Advance
from bot.rules.exploration.state import EFFECTS, Effect
from bot.rules.exploration.tasks import DeclareTask
from bot.rules.party import Rename
from bot.rules.play import GmOnly
from bot.rules.transfer import Forget
from bot.rules.typed.lookup import NotFound
from bot.rules.values import Language
from bot.views.exploration.results import effect_text
from bot.views.wording import Say
from tests.rules.exploration.crawl import ALICE, BOB, Crawl


@pytest.mark.parametrize(
    ("typed", "duration", "name", "minutes"),
    [
        ("torch", None, "Torch", 60),
        ("ФАКЕЛ", None, "Torch", 60),
        ("lantern", None, "Lantern", 360),
        ("темное зрение", None, "Darkvision", 480),
        ("hunter’s mark", None, "Hunter's mark", 60),
        ("Torch", "20 мин", "Torch", 20),
        ("Ward, 2h", None, "Ward", 120),
        ("Оберег (1ч 30м)", None, "Оберег", 90),
        ("Room 3", "1h", "Room 3", 60),
    ],
)
def test_an_effect_is_read_from_its_name_or_with_a_duration(typed, duration, name, minutes):
    assert read_effect(typed, duration) == Effect(name, minutes)


@pytest.mark.parametrize(("typed", "guesses"), [("Torche", ("Torch",)), ("Room 3", ())])
def test_an_unknown_effect_needs_a_duration(typed, guesses):
    with pytest.raises(refusals.DurationNeeded) as refused:
        read_effect(typed, None)
    assert refused.value.guesses == guesses


@pytest.mark.parametrize(
    ("minutes", "ending"),
    [
        (10, "until the next advance"),
        (11, "until the pool clears"),
        (60, "until the pool clears"),
        (70, "1 hour and one advance"),
        (71, "until the pool clears twice"),
        (360, "6 hours"),
    ],
)
def test_an_effect_is_shown_as_what_will_happen(minutes, ending):
    assert effect_text(Effect("Ward", minutes, "Bob"), Say(Language.EN)) == f"Ward (Bob): {ending}"


def bearers(crawl):
    return [effect.on for effect in crawl.state.effects]


def test_an_effect_is_on_the_players_character_unless_it_names_another_bearer():
    crawl = Crawl().do(AddEffect("torch"), by=BOB).do(AddEffect("torch"))
    crawl.do(AddEffect("light", on="alice"), by=BOB).do(AddEffect("light", on="a coin"), by=BOB)
    assert bearers(crawl) == ["Bob", "", "Alice", "a coin"]


def test_the_same_effect_on_the_same_bearer_restarts_but_never_cuts_anothers_short():
    crawl = Crawl().do(AddEffect("Ward", "20m"), by=BOB).do(AddEffect("ward", "2h"), by=BOB)
    assert crawl.effects == {"ward": 120}
    with pytest.raises(refusals.NotYourEffect):
        crawl.do(AddEffect("Ward", "1m", on="Bob"), by=ALICE)


def test_players_end_only_their_own_effects():
    crawl = Crawl().do(AddEffect("torch"), by=BOB).do(AddEffect("torch"), by=ALICE)
    assert bearers(crawl.do(EndEffect("факел"), by=ALICE)) == ["Bob"]
    with pytest.raises(refusals.NotYourEffect):
        crawl.do(EndEffect("Torch (Bob)"), by=ALICE)


def test_the_gm_says_which_of_two_torches_ends():
    crawl = Crawl().do(AddEffect("torch"), by=BOB).do(AddEffect("torch"), by=ALICE)
    with pytest.raises(refusals.WhichEffect):
        crawl.do(EndEffect("torch"))
    assert bearers(crawl.do(EndEffect("Факел (Bob)"))) == ["Alice"]


def test_a_hidden_effect_is_the_gms_alone_from_start_to_end():
    crawl = Crawl()
    with pytest.raises(GmOnly):
        crawl.do(AddEffect("Curse", "5m", hidden=True), by=BOB)
    assert crawl.do(AddEffect("Curse", "5m", "Bob", hidden=True)).news == []
    with pytest.raises(NotFound) as refused:
        crawl.do(EndEffect("Curse"), by=BOB)
    assert refused.value.known == ()
    assert crawl.do(Advance()).secrets == [events.HiddenEffectEnded("Curse", "Bob")]


@pytest.mark.parametrize(("typed", "left"), [("Torch", (0, 1)), ("🔒 Torch", (1, 0))])
def test_a_name_that_a_hidden_effect_shares_means_the_visible_one(typed, left):
    state = Crawl(Torch=60).do(AddEffect("Torch", hidden=True)).do(EndEffect(typed)).state
    assert (len(state.effects), len(state.hidden_effects)) == left


def test_hidden_effects_take_no_room_from_visible_ones():
    crawl = Crawl()
    for number in range(EFFECTS.most):
        crawl.do(AddEffect(f"Curse {number}", "1h", hidden=True))
        crawl.do(AddEffect(f"Ward {number}", "1h"))
    for hidden in (False, True):
        with pytest.raises(TooMany):
            crawl.do(AddEffect("Torch", hidden=hidden))


def test_a_full_list_of_effects_does_not_stop_an_advance():
    crawl = Crawl().do(DeclareTask(what="lights up", effect="torch"), by=BOB)
    for number in range(EFFECTS.most):
        crawl.do(AddEffect(f"Ward {number}", "1h"))
    assert crawl.do(Advance()).told(events.EffectHadNoRoom)


def test_a_new_party_takes_over_no_task_and_no_effect():
    crawl = Crawl(Fog=60).do(AddEffect("torch"), by=BOB).do(DeclareTask(what="digs"), by=BOB)
    crawl.do(CopyTable(crawl.table))
    assert (crawl.effects, crawl.state.declarations) == ({"Fog": 60}, ())


def test_a_forgotten_member_leaves_no_name_and_no_words():
    crawl = Crawl(Fog=60).do(AddEffect("Jest", "1h", "Alice"), by=BOB)
    crawl.do(AddEffect("Curse", "1h", "Bob", hidden=True)).do(DeclareTask(what="digs"), by=BOB)
    crawl.do(Forget(frozenset({"Bob"})), by=BOB)
    assert not [word for word in ("Bob", "Jest", "digs") if word in repr((crawl.table, crawl.news))]
    assert crawl.effects == {"Fog": 60, "…": 60}  # It is on Alice, and so it is hers too.


def test_an_effect_restarts_on_a_bearer_who_was_renamed():
    crawl = Crawl().do(AddEffect("Torch", "20"), by=ALICE).do(Rename(1, "Al"))
    crawl.do(AddEffect("Torch"), by=ALICE)
    assert [(one.on, one.minutes) for one in crawl.state.effects] == [("Al", 60)]
