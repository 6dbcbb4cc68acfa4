"""The `/montage` commands."""

from collections.abc import Mapping

from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import attend, run
from bot.interactions.visit import Visit
from bot.rules.montage import actions, corrections, editing, pacing, terms
from bot.rules.montage.odds import Supposition
from bot.rules.montage.refusals import NoMontage
from bot.rules.montage.upkeep import is_under_way
from bot.rules.values import Board
from bot.views.montage.controls import Page, SupposeOdds
from bot.views.montage.plans import all_shipped_plans
from cogs.montage import options as o
from cogs.montage.buttons import show_recap, suppose
from cogs.options import (
    AnyCharacter,
    CharacteristicName,
    CharacteristicValue,
    Edges,
    EffectName,
    Modifier,
    Note,
    OwnCharacter,
    TestDifficulty,
    Title,
)


class MontageCommands(commands.GroupCog, name="montage"):
    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        title: Title | None = None,
        scene: o.Scene | None = None,
        difficulty: o.OverallDifficulty | None = None,
        success_limit: o.Limit | None = None,
        failure_limit: o.Limit | None = None,
        rounds: o.Rounds | None = None,
        test_difficulty: TestDifficulty | None = None,
        challenges: o.Challenges | None = None,
        secret: bool = True,
        reuse_skills: bool = False,
        plan: o.PlanTitle | None = None,
    ) -> None:
        command = pacing.Start(
            title=title,
            scene=scene,
            difficulty=difficulty,
            success_limit=success_limit,
            failure_limit=failure_limit,
            rounds=rounds,
            test_difficulty=test_difficulty,
            challenges=challenges,
            secret=secret,
            reuse_skills=reuse_skills,
            plan=plan,
            shipped=all_shipped_plans() if plan else (),
        )
        await run(interaction, command)

    @app_commands.command()
    async def test(
        self,
        interaction: Interaction,
        characteristic: CharacteristicName,
        skill: o.Skill | None = None,
        challenge: o.OpenChallenge | None = None,
        description: Note | None = None,
        edges: Edges = 0,
        banes: Edges = 0,
        modifier: CharacteristicValue | None = None,
        dice: o.TypedDice | None = None,
        hero: OwnCharacter | None = None,
        bonus: Modifier = 0,
    ) -> None:
        command = actions.MakeTest(
            characteristic=characteristic,
            skill=skill,
            challenge=challenge,
            description=description,
            edges=edges,
            banes=banes,
            modifier=modifier,
            dice=dice,
            bonus=bonus,
            hero=hero,
        )
        await run(interaction, command)

    @app_commands.command()
    async def assist(
        self,
        interaction: Interaction,
        ally: o.Ally,
        characteristic: CharacteristicName,
        skill: o.Skill,
        description: Note | None = None,
        edges: Edges = 0,
        banes: Edges = 0,
        modifier: CharacteristicValue | None = None,
        dice: o.TypedDice | None = None,
        hero: OwnCharacter | None = None,
        bonus: Modifier = 0,
    ) -> None:
        command = actions.MakeAssist(
            ally=ally,
            characteristic=characteristic,
            skill=skill,
            description=description,
            edges=edges,
            banes=banes,
            modifier=modifier,
            dice=dice,
            bonus=bonus,
            hero=hero,
        )
        await run(interaction, command)

    @app_commands.command()
    async def use(
        self, interaction: Interaction, what: Note, hero: OwnCharacter | None = None
    ) -> None:
        await run(interaction, actions.UseSomething(what=what, hero=hero))

    @app_commands.command(name="pass")
    async def pass_(self, interaction: Interaction, hero: OwnCharacter | None = None) -> None:
        await run(interaction, actions.PassTurn(hero=hero))

    @app_commands.command()
    async def reroll(self, interaction: Interaction, hero: OwnCharacter | None = None) -> None:
        await run(interaction, corrections.Reroll(hero))

    @app_commands.command()
    async def rule(
        self,
        interaction: Interaction,
        hero: AnyCharacter | None = None,
        action: o.ActionNumber | None = None,
        difficulty: TestDifficulty | None = None,
        characteristic: CharacteristicName | None = None,
        skill: o.Skill | None = None,
        challenge: o.OpenChallenge | None = None,
        edges: Edges | None = None,
        banes: Edges | None = None,
        successes: o.Granted | None = None,
        effect: EffectName | None = None,
        note: Note | None = None,
        modifier: CharacteristicValue | None = None,
        failures: o.Granted | None = None,
        bonus: Modifier | None = None,
        tier: o.Tier | None = None,
    ) -> None:
        command = corrections.Rule(
            hero=hero,
            number=action,
            difficulty=difficulty,
            characteristic=characteristic,
            modifier=modifier,
            skill=skill,
            challenge=challenge,
            edges=edges,
            banes=banes,
            successes=successes,
            failures=failures,
            effect=effect,
            bonus=bonus,
            tier=tier,
            note=note,
        )
        await run(interaction, command)

    @app_commands.command()
    async def call(
        self,
        interaction: Interaction,
        hero: AnyCharacter | None = None,
        difficulty: TestDifficulty | None = None,
        edges: Edges | None = None,
        banes: Edges | None = None,
        extra_action: bool = False,
    ) -> None:
        await run(interaction, terms.CallTerms(hero, difficulty, edges, banes, extra_action))

    @app_commands.command()
    async def award(
        self,
        interaction: Interaction,
        successes: o.Granted | None = None,
        failures: o.Granted | None = None,
        hero: AnyCharacter | None = None,
        note: Note | None = None,
    ) -> None:
        await run(interaction, terms.GrantSuccesses(successes, failures, hero, note))

    @app_commands.command()
    async def challenge(
        self,
        interaction: Interaction,
        name: o.AnyChallenge,
        difficulty: TestDifficulty | None = None,
        uses: o.Uses | None = None,
        hidden: bool | None = None,
        remove: bool = False,
    ) -> None:
        command = editing.EditChallenge(
            name=name, difficulty=difficulty, uses=uses, hidden=hidden, remove=remove
        )
        await run(interaction, command)

    @app_commands.command()
    async def limits(
        self,
        interaction: Interaction,
        success_limit: o.Limit | None = None,
        failure_limit: o.Limit | None = None,
        rounds: o.Rounds | None = None,
        secret: bool | None = None,
        reuse_skills: bool | None = None,
        test_difficulty: TestDifficulty | None = None,
        resize: bool = False,
    ) -> None:
        asked = (success_limit, failure_limit, rounds, secret, reuse_skills, test_difficulty)
        if not resize and all(option is None for option in asked):
            await attend(interaction, Visit.show_screen, Board.MONTAGE)
        else:
            await run(interaction, terms.ChangeLimits(*asked, resize))

    @app_commands.command()
    async def pause(self, interaction: Interaction) -> None:
        await run(interaction, pacing.Pause())

    @app_commands.command()
    async def resume(self, interaction: Interaction) -> None:
        await run(interaction, pacing.Resume())

    @app_commands.command(name="next-round")
    async def next_round(self, interaction: Interaction) -> None:
        await run(interaction, pacing.NextRound())

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        await run(interaction, pacing.CallTime())

    @app_commands.command()
    async def outcome(self, interaction: Interaction, text: o.Scene | None = None) -> None:
        await run(interaction, pacing.TellOutcome(text))

    @app_commands.command()
    async def cancel(self, interaction: Interaction) -> None:
        await run(interaction, pacing.Cancel())

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        await attend(interaction, Visit.show, Board.MONTAGE, NoMontage())

    @app_commands.command()
    async def recap(self, interaction: Interaction) -> None:
        await attend(interaction, show_recap)

    @app_commands.command()
    async def odds(
        self,
        interaction: Interaction,
        heroes: o.Heroes | None = None,
        difficulty: o.OverallDifficulty | None = None,
        test_difficulty: TestDifficulty | None = None,
        modifier: o.TestBonus | None = None,
        rounds: o.Rounds | None = None,
    ) -> None:
        options = (heroes, difficulty, test_difficulty, modifier, rounds)
        asked = zip(Supposition.__struct_fields__, options, strict=True)
        await attend(interaction, _show_odds, {name: one for name, one in asked if one is not None})


async def _show_odds(visit: Visit, asked: Mapping[str, object]) -> None:
    if not asked and is_under_way(visit.table):
        return await visit.show_screen(Board.MONTAGE, Page.ODDS)
    return await suppose(visit, SupposeOdds(), **asked)
