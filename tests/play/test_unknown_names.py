"""No command, button or form rolls a name that it did not understand.

Every text option and field is tried with a known name first. Wherever that leads to a roll, an
unknown name must not, whichever of the answer's buttons is then tapped.
"""

from itertools import chain

import msgspec
import pytest

from bot.rules.adventure.writeup import Writeup
from bot.rules.checks.events import PassiveChecked
from bot.rules.draw_steel.power_roll import PowerRoll
from bot.rules.fifth.d20 import D20Roll
from bot.tables.record import decode_record
from bot.views.forms import FORMS
from tests.play.monkey import STRING, command_tree
from tests.play.stage import TICK, TYPED
from tests.play.test_every_form import Opener, other_values, shapes_of, shown_in

KNOWN, UNKNOWN, FILLER = "History", "Xyzzy", "Nature"
"""The known ones are skills in both games."""
BESIDES = {"name": "Door", "ally": "Bob", "actions": 2, "dc": 10, "mode": "each"}


def rolled(value):
    """The name in every roll and passive score inside a stored value."""
    if isinstance(value, D20Roll) or (
        isinstance(value, PassiveChecked) and any(one.score for one in value.scores)
    ):
        yield value.term
    elif isinstance(value, PowerRoll):
        yield value.skill
    elif isinstance(value, msgspec.Struct):
        yield from rolled(msgspec.structs.astuple(value))
    elif isinstance(value, tuple):
        yield from (name for one in value for name in rolled(one))


class Trial:
    def __init__(self, stage):
        self.stage = stage

    async def record(self):
        row = await self.stage.env.bot.store.load(self.stage.channel.id)
        return decode_record(row.state, row.prep)

    async def rolls(self, acting):
        """What the action rolls, or has Alice roll next. It is then taken back."""
        alice, start = self.stage.alice, await self.record()
        self.answer = await acting
        record = await self.record()
        if record.version == start.version:
            return set()
        names = set(rolled(record.last_action))
        if record.table.checks.open != start.table.checks.open or (
            record.table.exploration != start.table.exploration
        ):
            for command, options in (("check roll", {}), ("task work", {"name": "Door"})):
                await alice(command, **options)
                names |= set(rolled((await self.record()).last_action))
        for _ in range((await self.record()).undo_top - start.undo_top):
            await self.stage.gm("table undo")
        return names

    async def is_a_name(self, person, act):
        if KNOWN not in await self.rolls(act(KNOWN)):
            return False
        assert UNKNOWN.lower() not in str(await self.rolls(act(UNKNOWN))).lower()
        assert self.answer.refusal
        for button in list(self.answer.posts[0].buttons):
            (asked,) = (await act(UNKNOWN)).posts
            assert UNKNOWN.lower() not in str(await self.rolls(person.tap(button, asked))).lower()
        return True


@pytest.fixture
async def trial(stage):
    gm = stage.gm
    await gm("table gm")
    for player in stage.players[:2]:
        await player("party character", modifiers="Int +3")
        await player("party hero", might=1, skills=f"{KNOWN}, {FILLER}")
    await gm("montage start", test_difficulty="easy", success_limit=9)
    await stage.alice("task declare", what="reads")
    await gm("time show")
    stage.dice.free(0)
    return Trial(stage)


def value_for(option):
    if option["name"] in BESIDES:
        return BESIDES[option["name"]]
    return (
        option["choices"][0]["value"] if option.get("choices") else option.get("min_value", FILLER)
    )


async def test_no_command_rolls_an_unknown_name(stage, trial):
    await stage.gm("check test", characteristic="might", difficulty="easy", who="Bob")
    await stage.gm("table gm", user=stage.alice.member)
    found = set()
    for command, options in command_tree(stage).items():
        if any(one["type"] not in (3, 4, 5) and one.get("required") for one in options):
            continue
        person = stage.bob if command == "check roll" else stage.alice
        given = {
            one["name"]: value_for(one)
            for one in options
            if one.get("required") or one["name"] in ("dc", "mode")
        }
        for name in (
            one["name"] for one in options if one["type"] == STRING and not one.get("choices")
        ):

            def act(typed, command=command, given=given, name=name, person=person):
                return person(
                    command, **given | {name: f"Might + {typed}" if command == "roll" else typed}
                )

            if await trial.is_a_name(person, act):
                found.add(f"{command} {name}")
    assert found >= {
        *["check group skill", "check solo skill", "check passive skill", "check roll skill"],
        *["task extended skill", "montage test skill", "montage assist skill", "roll dice"],
    }


async def test_no_form_rolls_an_unknown_name(stage, trial):
    found = set()
    for declared in chain(*FORMS.values()):
        person = stage.gm if declared.for_gm else stage.alice
        for control in shapes_of(declared, await stage.stored(), Writeup(), person):
            open_form = Opener(person, control)
            opened = await open_form()
            given = needed_in(opened)
            for name in typed_in(opened):

                def act(typed, submit=open_form.submit, opened=opened, given=given, name=name):
                    return submit(opened, **given | {name: typed})

                if await trial.is_a_name(person, act):
                    found.add(declared.make.__name__)
            more = await open_form.second_page(opened, **given)
            for name in typed_in(more) if more else ():

                async def act(typed, open_form=open_form, opened=opened, given=given, name=name):
                    more = await open_form.second_page(opened, **given)
                    return await open_form.submit(more, **needed_in(more) | {name: typed})

                if await trial.is_a_name(person, act):
                    found.add(declared.make.__name__)
    assert found >= {"_group", "_extended", "_checks"}


def typed_in(opened):
    return [name for name, field in opened.fields.items() if field["type"] == TYPED]


def needed_in(opened):
    return {
        name: others[-1] if "options" in field else str(BESIDES.get(name, FILLER))
        for name, field in opened.fields.items()
        if (others := other_values(opened, name)) and field["type"] != TICK
        if name in ("dc", "mode") or (field.get("required", True) and not shown_in(opened)[name])
    }
