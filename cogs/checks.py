"""`/check`, with its buttons."""

from typing import Annotated

from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import attend, run
from bot.interactions.forms import open_form
from bot.interactions.options import Asker, OneOf, Suggested
from bot.interactions.router import handles, performs
from bot.interactions.visit import Visit
from bot.rules import caps
from bot.rules.acting import owned_by
from bot.rules.checks.calling import CallGroupCheck, CallHeroTest
from bot.rules.checks.closing import CloseCheck, SwapTestEffect, hero_tests
from bot.rules.checks.lists import read_entrants
from bot.rules.checks.passive import CheckPassively, TellPassive
from bot.rules.checks.refusals import NoOpenCheck
from bot.rules.checks.rolling import LeadTest, RerollHeroTest, RollCheck, may_roll
from bot.rules.checks.solo import RollSolo
from bot.rules.checks.state import GroupMode
from bot.rules.draw_steel.upshot import SideEffect
from bot.rules.fifth.training import AskExemption, DeclineExemption, GrantExemption
from bot.rules.latest_check import SwapLatest, lacked_by_fingerprint, latest_reroll, latest_roll
from bot.rules.public import PublicTable
from bot.rules.values import Board, Refusal
from bot.views.checks import controls, forms, gm_forms, refusals  # noqa: F401  They declare theirs.
from bot.views.checks.board import all_checks, one_check
from bot.views.checks.player import still_owed
from bot.views.checks.screen import blind_card, rollers_card, swap_card
from bot.views.controls import TapAllow, TapAsk
from cogs.options import (
    AnyCharacter,
    Bonus,
    CharacteristicName,
    Characters,
    CheckSkill,
    Dc,
    Edges,
    EffectName,
    Modifier,
    Note,
    OwnCharacter,
    TestDifficulty,
    Tool,
    TypedD20,
    hero_skills,
    meant_character,
)


def _hero_skills(asker: Asker) -> list[str]:
    hero = meant_character(asker, "character")
    return asker.terms(hero.hero.skills) if hero and hero.hero else hero_skills(asker)


def _present(asker: Asker) -> list[str]:
    return [character.name for character in asker.table.present]


def _called(asker: Asker) -> list[str]:
    try:
        return [one.name for one in read_entrants(asker.table, asker.filled.who)]
    except Refusal:
        return _present(asker)


def _rollers(asker: Asker) -> list[str]:
    waiting = [one for check in asker.table.checks.open for one in check.entrants if not one.roll]
    return may_roll(asker.table, asker.actor, waiting)


def _rerollers(asker: Asker) -> list[str]:
    heroes = (one for test in hero_tests(asker.table, None) for one in test.entrants)
    return may_roll(asker.table, asker.actor, [h for h in heroes if h.roll and not h.first_roll])


HeroSkill = Annotated[str, Suggested(caps.NAME, _hero_skills)]
Mode = Annotated[GroupMode, OneOf(GroupMode)]
Present = Annotated[str, Characters(caps.TYPED_LIST, _present, listed=True)]
Called = Annotated[str, Characters(caps.TYPED_LIST, _called, listed=True)]
Roller = Annotated[str, Characters(caps.NAME, _rollers)]
Reroller = Annotated[str, Characters(caps.NAME, _rerollers)]


class CheckCommands(commands.GroupCog, name="check"):
    @app_commands.command()
    async def group(
        self,
        interaction: Interaction,
        skill: CheckSkill,
        mode: Mode | None = None,
        dc: Dc | None = None,
        who: Present | None = None,
        advantage: Called | None = None,
        disadvantage: Called | None = None,
        bonuses: Called | None = None,
        tool: Tool | None = None,
        blind: bool = False,
        trained: bool = False,
        excused: Called | None = None,
        improvised: bool = False,
    ) -> None:
        command = CallGroupCheck(
            skill=skill,
            mode=mode,
            dc=dc,
            who=who,
            advantage=advantage,
            disadvantage=disadvantage,
            bonuses=bonuses,
            tool=tool,
            blind=blind,
            trained=trained,
            excused=excused,
            improvised=improvised,
        )
        await run(interaction, command)

    @app_commands.command()
    async def roll(
        self,
        interaction: Interaction,
        advantage: bool = False,
        disadvantage: bool = False,
        bonus: Bonus | None = None,
        skill: HeroSkill | None = None,
        edges: Edges = 0,
        banes: Edges = 0,
        modifier: Modifier | None = None,
        dice: TypedD20 | None = None,
        character: Roller | None = None,
    ) -> None:
        command = RollCheck(
            advantage=advantage,
            disadvantage=disadvantage,
            bonus=bonus,
            skill=skill,
            edges=edges,
            banes=banes,
            modifier=modifier,
            dice=dice,
            character=character,
        )
        await attend(interaction, _roll_latest, command)

    @app_commands.command()
    async def close(self, interaction: Interaction) -> None:
        await run(interaction, CloseCheck())

    @app_commands.command()
    async def test(
        self,
        interaction: Interaction,
        characteristic: CharacteristicName,
        difficulty: TestDifficulty,
        who: Present | None = None,
    ) -> None:
        await run(interaction, CallHeroTest(characteristic, difficulty, who))

    @app_commands.command()
    async def reroll(self, interaction: Interaction, character: Reroller | None = None) -> None:
        await attend(interaction, _reroll_latest, character)

    @app_commands.command()
    async def swap(
        self, interaction: Interaction, note: Note | None = None, effect: EffectName | None = None
    ) -> None:
        await run(interaction, SwapLatest(note, effect=effect or SideEffect.STORY))

    @app_commands.command()
    async def solo(
        self,
        interaction: Interaction,
        skill: CheckSkill,
        helpers: Present | None = None,
        advantage: bool = False,
        disadvantage: bool = False,
        bonus: Bonus | None = None,
        tool: Tool | None = None,
        improvised: bool = False,
        modifier: Modifier | None = None,
        dice: TypedD20 | None = None,
        character: OwnCharacter | None = None,
        trained: bool = False,
    ) -> None:
        command = RollSolo(
            skill=skill,
            helpers=helpers,
            advantage=advantage,
            disadvantage=disadvantage,
            bonus=bonus,
            tool=tool,
            improvised=improvised,
            modifier=modifier,
            dice=dice,
            character=character,
            trained=trained,
        )
        await run(interaction, command)

    @app_commands.command()
    async def ask(
        self,
        interaction: Interaction,
        tool: Tool | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        await run(interaction, AskExemption(character, tool))

    @app_commands.command()
    async def allow(self, interaction: Interaction, character: AnyCharacter) -> None:
        await run(interaction, GrantExemption(character))

    @app_commands.command()
    async def passive(
        self,
        interaction: Interaction,
        skill: CheckSkill,
        dc: Dc | None = None,
        trained: bool = False,
        who: Present | None = None,
        advantage: Called | None = None,
        disadvantage: Called | None = None,
    ) -> None:
        command = CheckPassively(
            skill=skill,
            dc=dc,
            trained=trained,
            who=who,
            advantage=advantage,
            disadvantage=disadvantage,
        )
        await run(interaction, command)

    @app_commands.command()
    async def tell(self, interaction: Interaction) -> None:
        await run(interaction, TellPassive())

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        await attend(interaction, Visit.show, Board.CHECK, NoOpenCheck())


async def _roll_latest(visit: Visit, command: RollCheck) -> None:
    before = PublicTable(visit.table).checks
    step = await visit.commit(lambda table: latest_roll(table, visit.actor, command))
    assert step.command is not None
    await visit.announce(step, private=step.command.answered_privately(step.entry.story.news))
    serial = step.command.serial if isinstance(step.command, RollCheck) else None
    if rolled := next((one for one in before if one.serial == serial), None):
        own = owned_by(visit.table, visit.actor.id)
        if note := still_owed(PublicTable(visit.table), own, rolled, visit.say):
            await visit.answer(note)


async def _reroll_latest(visit: Visit, character: str | None) -> None:
    await visit.perform(lambda table: latest_reroll(table, visit.actor, character))


performs(controls.TapClose, lambda tap: CloseCheck(tap.serial))
performs(controls.TapSwap, lambda tap: SwapTestEffect(serial=tap.serial, effect=tap.effect))
performs(controls.TapTell, lambda tap: TellPassive(tap.mark, tap.withheld))
performs(controls.TapDecline, lambda tap: DeclineExemption(tap.character, tap.serial))
performs(controls.TapLead, lambda tap: LeadTest(tap.serial, tap.hero))
performs(
    controls.TapReroll, lambda tap: RerollHeroTest(tap.position or None, tap.serial, wary=True)
)


@handles(controls.TapRoll)
async def _roll(visit: Visit, tap: controls.TapRoll) -> None:
    if tap.in_detail:
        await open_form(visit, tap)
    else:
        await visit.perform(RollCheck(character=tap.who or None, serial=tap.serial, wary=True))


@handles(controls.ListChecks)
async def _list(visit: Visit, control: controls.ListChecks) -> None:
    await visit.answer(all_checks(PublicTable(visit.table), visit.say))


@handles(controls.PickCheck)
async def _pick(visit: Visit, control: controls.PickCheck) -> None:
    serial = control.serial or visit.picked_id
    await visit.answer(one_check(PublicTable(visit.table), serial, visit.say))


@handles(controls.ChooseRoller)
async def _choose_roller(visit: Visit, control: controls.ChooseRoller) -> None:
    visit.require_gm()
    await visit.answer(rollers_card(visit.table, control, visit.say))


@handles(controls.ChooseSwap)
async def _choose_swap(visit: Visit, control: controls.ChooseSwap) -> None:
    visit.require_gm()
    await visit.answer(swap_card(visit.table, control.serial, visit.say))


@handles(controls.SeeBlind)
async def _see_blind(visit: Visit, control: controls.SeeBlind) -> None:
    visit.require_gm()
    await visit.answer(blind_card(visit.table, control.serial, visit.say))


@handles(TapAsk)
async def _ask(visit: Visit, tap: TapAsk) -> None:
    await visit.perform(AskExemption(tap.character, lacked_by_fingerprint(visit.table, tap.term)))


@handles(TapAllow)
async def _allow(visit: Visit, tap: TapAllow) -> None:
    term = lacked_by_fingerprint(visit.table, tap.term)
    await visit.perform(GrantExemption(tap.character, tap.serial or None, term))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(CheckCommands())
