import random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.checks import events
from bot.rules.checks.calling import CallGroupCheck, CallHeroTest
from bot.rules.checks.closing import CloseCheck, SwapTestEffect
from bot.rules.checks.passive import CheckPassively, TellPassive
from bot.rules.checks.rolling import RerollHeroTest, RollCheck
from bot.rules.checks.solo import RollSolo
from bot.rules.checks.state import GroupMode
from bot.rules.draw_steel.ledger import Ledger
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.fifth.training import AskExemption, GrantExemption
from bot.rules.games import resolve
from bot.rules.journal import Entry, Story
from bot.rules.party import ToggleAway
from bot.rules.public import PublicTable
from bot.rules.sheets import HeroSheet
from bot.rules.table import Table
from bot.rules.values import Language, Refusal
from bot.views.boards import post
from bot.views.checks.screen import TAB
from bot.views.narration import narrate, secret_lines
from bot.views.wording import Say
from tests.rules.checks.game import GM, PLAYERS, STRANGER, Game, sheet, told

seeded = settings(derandomize=True, deadline=None, max_examples=150)
members = st.tuples(st.integers(-5, 10), st.booleans(), st.booleans(), st.integers(-4, 4))


@seeded
@given(st.lists(members, min_size=2, max_size=4), st.sampled_from(["any", "all"]))
def test_the_one_roll_agrees_with_the_rule_written_out(group, mode):
    modifiers, ups, downs, bonuses = zip(*group, strict=True)
    if mode == "any":
        up, down = any(ups), all(downs)
        expected = max(modifiers) + max(bonuses)
    else:
        up, down = all(ups), any(downs)
        expected = min(modifiers) + min(bonuses)

    def listed(values, form="{0}"):
        pairs = zip(PLAYERS, values, strict=False)
        return ", ".join(form.format(player.name, value) for player, value in pairs if value)

    game = Game(*modifiers)
    game.call(
        mode, advantage=listed(ups), disadvantage=listed(downs), bonuses=listed(bonuses, "{} {:+}")
    )
    faces, natural = ((11,), 11) if up == down else ((4, 16), 16 if up else 4)
    assert told(game.roll(*faces), events.CheckRolled).roll.total == natural + expected


def random_move(chance):
    pick = chance.choice

    def rarely(*values, usually=None):
        return pick(values) if chance.random() < 0.25 else usually

    skill = pick(["Stealth", "Stealth", "Thieves' tools", "Sailing", "passive Stealth"])
    who = rarely("Alice", "Bob, Carol +1", "Alice, Zed +2, Dave -1", "Nobody", "Zed +9")
    name = rarely("Alice", "Bob", "Dave", "Zed")
    group = CallGroupCheck(
        skill=skill,
        mode=pick(list(GroupMode)),
        dc=pick([None, 5, 15]),
        who=who,
        advantage=rarely("Alice", "all"),
        disadvantage=rarely("Alice", "all"),
        bonuses=rarely("Alice +1d4", "all -1", "Alice -1d6, Alice +2", "?"),
        blind=pick([False, True]),
        excused=rarely("all"),
        improvised=rarely(True, usually=False),
    )
    test = CallHeroTest(Characteristic.MIGHT, pick(list(Difficulty)), who)
    passive = CheckPassively(skill=skill, dc=pick([None, 12]), trained=pick([False, True]), who=who)
    roll = RollCheck(character=name, modifier=rarely(2, 9), bonus=rarely("1d4"), dice=rarely(1, 20))
    solo = RollSolo(skill=skill, helpers=rarely("Bob", "2"), modifier=rarely(1))
    tell = TellPassive(withheld=pick([False, True]))
    by_gm = [group, group, test, passive, CloseCheck(), tell, SwapTestEffect(rarely("x"))]
    if chance.random() < 0.3:
        return pick([*by_gm, GrantExemption(name), ToggleAway(name)]), GM
    return pick([*[roll] * 6, solo, RerollHeroTest(name), AskExemption()]), pick(
        [GM, STRANGER, *PLAYERS]
    )


def test_random_games_store_and_word_everything_and_no_refusal_uses_a_die():
    kinds, rolled = set(), []
    for seed in range(30):
        chance, say = random.Random(seed), Say(list(Language)[seed % 2])
        game = Game(sheet(3, proficient=("Thieves' tools",)), -1, HeroSheet(), None)
        table = game.table.but(ledger=Ledger(hero_tokens=3))

        def dice(sides, chance=chance):
            rolled.append(sides)
            return chance.randint(1, sides)

        for _ in range(200):
            rolled.clear()
            try:
                play = resolve(table, *random_move(chance), dice)
            except Refusal as refusal:
                worded = narrate(refusal, say)
                assert worded
                assert not rolled
                continue
            assert play.news or play.table.counter == table.counter
            table = msgspec.json.decode(msgspec.json.encode(play.table), type=Table)
            entry = Entry(GM.id, Story(tuple(play.news), play.board), tuple(play.secrets))
            assert msgspec.json.decode(msgspec.json.encode(entry), type=Entry) == entry
            assert post(entry.story, PublicTable(table), say).lines or secret_lines(entry, say)
            assert (
                len("\n".join(one for one in TAB.page(table, 0, say) if str(one).startswith("🔒")))
                <= 800
            )
            assert all(secret_lines(entry, say))
            assert all(any(not one.roll for one in check.entrants) for check in table.checks.open)
            kinds |= {type(one).__name__ for one in (*play.news, *play.secrets)}
    every_event = {
        name
        for name, kind in vars(events).items()
        if isinstance(kind, type) and kind.__base__ in (events.News, events.Secret)
    }
    assert every_event <= kinds


@seeded
@given(
    st.text("AliceBob +-−:(),;d14к ё", max_size=30),
    st.sampled_from(["who", "bonuses", "advantage"]),
)
def test_any_typed_list_gives_a_check_that_rolls_or_a_refusal(typed, option):
    game = Game(1, 2)
    try:
        game.call("any", **{option: typed})
    except Refusal as refusal:
        outcome = narrate(refusal, Say(Language.EN))
    else:
        outcome = resolve(game.table, RollCheck(), GM, lambda sides: 1).table.checks.latest.closed
    assert outcome
