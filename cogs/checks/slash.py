"""The `/check` commands."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import attend, run
from bot.interactions.visit import Visit
from bot.rules.checks.calling import CallGroupCheck, CallHeroTest
from bot.rules.checks.closing import CloseCheck, SwapTestEffect
from bot.rules.checks.passive import CheckPassively, TellPassive
from bot.rules.checks.refusals import NoOpenCheck
from bot.rules.checks.rolling import RerollHeroTest, RollCheck
from bot.rules.checks.solo import RollSolo
from bot.rules.fifth.training import AskExemption, GrantExemption
from bot.rules.values import Board
from cogs import d20_options as d20
from cogs.checks import options as o
from cogs.checks.rolling import roll_check, roll_solo
from cogs.options import AnyCharacter, CharacteristicName, Edges, Note, OwnCharacter, TestDifficulty


class CheckCommands(commands.GroupCog, name="check"):
    @app_commands.command()
    async def group(
        self,
        interaction: Interaction,
        skill: d20.Skill,
        mode: o.Mode,
        dc: d20.Dc | None = None,
        who: o.Present | None = None,
        advantage: o.Called | None = None,
        disadvantage: o.Called | None = None,
        bonuses: o.Called | None = None,
        tool: d20.Tool | None = None,
        blind: bool = False,
        trained: bool = False,
        excused: o.Called | None = None,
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
        bonus: o.Bonus | None = None,
        skill: o.HeroSkill | None = None,
        edges: Edges = 0,
        banes: Edges = 0,
        modifier: d20.Modifier | None = None,
        dice: d20.TypedDice | None = None,
        character: o.Roller | None = None,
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
        await attend(interaction, roll_check, command)

    @app_commands.command()
    async def close(self, interaction: Interaction) -> None:
        await run(interaction, CloseCheck())

    @app_commands.command()
    async def test(
        self,
        interaction: Interaction,
        characteristic: CharacteristicName,
        difficulty: TestDifficulty,
        who: o.Present | None = None,
    ) -> None:
        await run(interaction, CallHeroTest(characteristic, difficulty, who))

    @app_commands.command()
    async def reroll(self, interaction: Interaction, character: o.Reroller | None = None) -> None:
        await run(interaction, RerollHeroTest(character))

    @app_commands.command()
    async def swap(self, interaction: Interaction, note: Note | None = None) -> None:
        await run(interaction, SwapTestEffect(note))

    @app_commands.command()
    async def solo(
        self,
        interaction: Interaction,
        skill: d20.Skill,
        helpers: o.Present | None = None,
        advantage: bool = False,
        disadvantage: bool = False,
        bonus: o.Bonus | None = None,
        tool: d20.Tool | None = None,
        improvised: bool = False,
        modifier: d20.Modifier | None = None,
        dice: d20.TypedDice | None = None,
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
        await attend(interaction, roll_solo, command)

    @app_commands.command()
    async def ask(
        self,
        interaction: Interaction,
        tool: d20.Tool | None = None,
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
        skill: d20.Skill,
        dc: d20.Dc | None = None,
        trained: bool = False,
        who: o.Present | None = None,
        advantage: o.Called | None = None,
        disadvantage: o.Called | None = None,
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
