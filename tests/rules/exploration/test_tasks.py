"""Tasks, instant actions and extended tasks."""

import pytest

from bot.rules.acting import NotYourCharacter, TypedDiceOff
from bot.rules.exploration import events, refusals
from bot.rules.exploration.extended import AbandonTask, SetExtendedTask, Work
from bot.rules.exploration.pacing import Advance, RollPool, ShortRest, SpendTime
from bot.rules.exploration.public import public_exploration
from bot.rules.exploration.tasks import ActAtOnce, DeclareTask, WaitForOthers
from bot.rules.exploration.upkeep import awaited, roll_awaited
from bot.rules.fifth.training import ExemptionNeeded
from bot.rules.play import GmOnly
from bot.rules.sheets import Character, CharacterSheet
from tests.rules.exploration.crawl import ALICE, BOB, CALM, CAROL, DAVE, GM, PLAYERS, Crawl


def declared(*manners, tokens=2):
    crawl = Crawl(tokens)
    for player, manner in zip(PLAYERS, manners, strict=False):
        crawl.do(WaitForOthers() if manner is None else DeclareTask(what="x", **manner), by=player)
    return crawl


QUIET, NOISY, HURRIED = {}, {"noisy": True}, {"hurried": True}


def test_a_task_is_quiet_and_waits_for_the_advance_unless_said_otherwise():
    crawl = declared(QUIET)
    assert crawl.tokens == 2
    assert crawl.do(Advance()).told(events.TaskResolved)[0].name == "Alice"


def test_time_advances_once_for_all():
    crawl = declared(QUIET, QUIET, None, QUIET).do(Advance())
    assert (crawl.tokens, crawl.state.declarations) == (3, ())


@pytest.mark.parametrize("loud", [NOISY, HURRIED])
def test_there_is_one_roll_if_any_task_was_noisy_or_hurried(loud):
    assert declared(loud, QUIET, loud).do(Advance(), 2, 2, 2).tokens == 3


def test_the_token_is_withheld_only_if_every_task_was_hurried():
    assert declared(HURRIED, HURRIED, None).do(Advance(), 2, 2).tokens == 2
    assert declared(None, None).do(Advance()).tokens == 3


def test_the_gm_overrules_the_noise_and_haste_of_the_tasks():
    assert declared(NOISY).do(Advance(noisy=False)).tokens == 3
    assert declared(HURRIED).do(Advance(hurried=False)).tokens == 3
    assert declared(QUIET).do(Advance(hurried=True), 2, 2).tokens == 2


def test_tasks_resolve_before_the_advance_and_their_effects_start_after_it():
    crawl = declared({"effect": "Detect magic"}, {"effect": "torch"}, tokens=6)
    assert crawl.effects == {}
    crawl.do(Advance(), *CALM)
    assert crawl.effects == {"Detect magic": 10, "Torch": 60}
    kinds = [type(news) for news in crawl.news]
    assert kinds[1:4] == [events.TaskResolved, events.TaskResolved, events.PoolCleared]


def test_a_long_activity_and_a_rest_resolve_the_tasks_too():
    assert declared(NOISY).do(SpendTime("20m"), 2, 2, 2, 2).state.declarations == ()
    assert declared({"effect": "Light"}).do(ShortRest(), *CALM).effects == {"Light": 60}


def test_declaring_again_replaces_the_task_and_the_gm_may_do_so_for_anyone():
    crawl = declared(NOISY).do(DeclareTask(what="listens", character="alice"))
    assert [one.task.what for one in crawl.state.declarations] == ["listens"]
    with pytest.raises(NotYourCharacter):
        crawl.do(WaitForOthers("Alice"), by=BOB)


def test_a_declaration_leaves_the_buttons_of_the_pool_valid():
    serial = Crawl().state.pool_serial
    assert declared(QUIET, None).do(Advance(pool_serial=serial)).tokens == 3


def test_an_instant_action_resolves_at_once_and_leaves_the_task():
    crawl = declared(QUIET).do(ActAtOnce(what="lights up", effect="torch"), by=ALICE)
    assert (crawl.effects, crawl.tokens, len(crawl.state.declarations)) == ({"Torch": 60}, 2, 1)
    assert not crawl.state.noise


def test_a_noisy_instant_action_waits_for_the_gm_to_roll_and_passes_no_time():
    crawl = Crawl(2).do(ActAtOnce(what="kicks the door", noisy=True), by=BOB)
    assert roll_awaited(crawl.table).members == (GM.id,)
    crawl.do(RollPool(), 2, 2)
    assert (crawl.tokens, roll_awaited(crawl.table)) == (2, None)


def test_a_hurried_action_is_noisy_unless_the_gm_says_otherwise():
    action = ActAtOnce(what="jumps", hurried=True, noisy=False, character="Bob")
    assert Crawl().do(action, by=BOB).state.noise
    assert not Crawl().do(action).state.noise


def test_the_table_waits_for_whoever_has_yet_to_declare_and_then_for_the_gm():
    assert awaited(Crawl().do(Advance()).table) is None
    crawl = declared(QUIET, None)
    first = awaited(crawl.table)
    assert first.members == (CAROL.id, DAVE.id)
    assert awaited(crawl.do(RollPool(), 2, 2).table) == first
    crawl.do(WaitForOthers(), by=CAROL).do(WaitForOthers(), by=DAVE)
    assert awaited(crawl.table).members == (GM.id,)
    second = awaited(crawl.do(Advance()).table)
    assert len(second.members) == 4
    assert second.occasion != first.occasion


def test_one_wait_serves_all_of_a_members_idle_characters():
    crawl = Crawl()
    more = (Character(5, "Mule", BOB.id), Character(6, "Dog", BOB.id))
    crawl.table = crawl.table.but(party=crawl.table.party + more)
    crawl.do(DeclareTask(what="digs", character="Dog"), by=BOB).do(WaitForOthers(), by=BOB)
    seen = public_exploration(crawl.table)
    assert [one.name for one in seen.declared if one.task is None] == ["Bob", "Mule"]


def lock(**terms):
    return Crawl().do(SetExtendedTask("Lock", 2, **terms))


def progress(crawl):
    return [task.progress for task in crawl.state.extended]


def test_an_extended_task_needs_its_actions_and_progress_lands_at_each_advance():
    crawl = lock().do(Work("lock"), by=ALICE).do(Work("lock"), by=BOB)
    assert progress(crawl) == [0]
    assert progress(crawl.do(Advance())) == [1]
    assert progress(crawl.do(Advance())) == [1]
    crawl.do(Work("lock"), by=BOB).do(Advance())
    assert crawl.told(events.TaskProgressed)[0].progress == 2
    assert (progress(crawl), crawl.tokens) == ([], 3)


def test_each_action_of_a_noisy_extended_task_is_a_noisy_task():
    assert lock(noisy=True).do(Work("Lock"), by=ALICE).do(Advance(), 1).complications == 1


@pytest.mark.parametrize(("face", "gained"), [(11, 0), (12, 1)])
def test_a_failed_check_costs_the_time_and_brings_no_progress(face, gained):
    crawl = lock(skill="Arcana", dc=15).do(Work("Lock", modifier=3), face, by=ALICE).do(Advance())
    assert (progress(crawl), crawl.tokens) == ([gained], 1)


@pytest.mark.parametrize(("helpers", "total"), [(0, 10), (1, 12), (2, 15), (3, 15)])
def test_one_character_rolls_and_the_others_give_the_help_bonus(helpers, total):
    crawl = lock(skill="Arcana", dc=15).do(Work("Lock", modifier=0), 10, by=ALICE)
    for helper in PLAYERS[1 : 1 + helpers]:
        crawl.do(Work("Lock"), by=helper)
    (result,) = crawl.do(Advance()).told(events.TaskProgressed)
    assert (result.roll.total, result.succeeded) == (total, total >= 15)


def test_leaving_a_task_and_coming_back_keeps_the_roll():
    crawl = lock(skill="Arcana", dc=15).do(Work("Lock", modifier=0), 2, by=ALICE)
    with pytest.raises(refusals.AlreadyWorking):
        crawl.do(Work("Lock"), by=ALICE)
    crawl.do(WaitForOthers(), by=ALICE).do(Work("Lock"), by=ALICE)
    assert crawl.told(events.TaskWorkedOn)[0].roll.total == 2


def test_everybody_keeps_their_own_roll_until_the_advance():
    crawl = lock(skill="Arcana", dc=15)
    for player, face in ((ALICE, 2), (CAROL, 3)):
        crawl.do(Work("Lock", modifier=0), face, by=player).do(WaitForOthers(), by=player)
    crawl.do(SetExtendedTask("Lock", 2, "Arcana", 16))
    for player, total in ((ALICE, 2), (CAROL, 3), (ALICE, 2)):
        assert crawl.do(Work("Lock"), by=player).told(events.TaskWorkedOn)[0].roll.total == total
        crawl.do(WaitForOthers(), by=player)
    crawl.do(Advance()).do(Work("Lock"), 19, by=CAROL)
    assert progress(crawl.do(Advance())) == [1]


def test_helpers_alone_make_no_progress():
    crawl = lock().do(Work("Lock"), by=ALICE).do(Work("Lock"), by=BOB)
    crawl.do(WaitForOthers(), by=ALICE).do(Advance())
    assert crawl.told(events.TaskLeftUnworked)
    assert progress(crawl) == [0]


def test_a_task_with_tools_needs_proficiency_unless_the_gm_makes_an_exception():
    crawl = lock(tool="thieves' tools", dc=10)
    crawl.give_sheet(ALICE, CharacterSheet({"Dexterity": 3}))
    with pytest.raises(ExemptionNeeded):
        crawl.do(Work("Lock"), by=ALICE)
    with pytest.raises(GmOnly):
        crawl.do(Work("Lock", excused=True), by=ALICE)
    assert progress(crawl.do(Work("Lock", excused=True, character="Alice"), 7).do(Advance())) == [1]


def test_real_dice_count_where_the_table_allows_them():
    crawl = (
        lock(skill="Arcana", dc=15).do(Work("Lock", modifier=0, dice=15), by=ALICE).do(Advance())
    )
    assert progress(crawl) == [1]
    crawl.table = crawl.table.but(settings=crawl.table.settings.but(typed_dice=False))
    with pytest.raises(TypedDiceOff):
        crawl.do(Work("Lock", dice=15), by=ALICE)


@pytest.mark.parametrize("terms", [{"skill": "Arcana"}, {"dc": 10}])
def test_a_check_needs_both_a_skill_and_a_dc(terms):
    with pytest.raises(refusals.TaskCheckIncomplete):
        lock(**terms)


def test_changing_only_the_dc_is_a_secret_and_keeps_the_work():
    crawl = lock(skill="Arcana", dc=15).do(Work("Lock", modifier=0), 10, by=ALICE)
    seen, counter = public_exploration(crawl.table), crawl.table.counter
    crawl.do(SetExtendedTask("Lock", 2, "Arcana", 10))
    assert (crawl.news, public_exploration(crawl.table), crawl.table.counter) == ([], seen, counter)
    assert progress(crawl.do(Advance())) == [1]


def test_the_party_may_give_up():
    crawl = lock().do(Work("Lock"), by=ALICE).do(AbandonTask("lock"))
    assert (crawl.state.extended, crawl.state.declarations) == ((), ())
