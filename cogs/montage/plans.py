"""`/plan`: montages prepared in advance."""

from operator import attrgetter

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.imports.adventures.plans import read_plan
from bot.interactions.answers import Answers
from bot.interactions.boundary import attend, run
from bot.interactions.router import handles
from bot.interactions.uploads import read_upload
from bot.interactions.visit import Visit
from bot.rules.montage.pacing import Start
from bot.rules.montage.plan import MontageDifficulty, Plan
from bot.rules.montage.planning import DeletePlan, ImportPlan, SavePlan
from bot.rules.montage.refusals import PlanGone
from bot.rules.montage.state import Outcome
from bot.rules.typed.names import named
from bot.rules.values import Board
from bot.views.markup import Markup
from bot.views.montage.controls import DropPlan, EditPlan, PickPlan, PlanPart, StartPlan
from bot.views.montage.plans import (
    all_shipped_plans,
    checksum,
    plan_form,
    plan_list,
    plan_message,
    plans_at,
    typed_challenges,
)
from bot.views.narration import narrate, secret_lines
from bot.views.wording import Say
from cogs.montage.directing import preset_of
from cogs.montage.options import PlanTitle


class PlanCommands(commands.GroupCog, name="plan"):
    @app_commands.command()
    async def save(self, interaction: Interaction, name: PlanTitle | None = None) -> None:
        await attend(interaction, _open_form, name)

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        await attend(interaction, _list)

    @app_commands.command()
    async def delete(self, interaction: Interaction, name: PlanTitle) -> None:
        await run(interaction, DeletePlan(name))

    @app_commands.command(name="import")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        await attend(interaction, _import, file)


async def _open_form(visit: Visit, name: str | None) -> None:
    visit.require_gm()
    known = named(name or "", plans_at(visit.table, visit.say), attrgetter("title"))
    control = EditPlan(PlanPart.SCENE, checksum(known) if known else 0)
    await visit.open(plan_form(control, known or Plan(name or ""), visit.say))


async def _list(visit: Visit) -> None:
    visit.require_gm()
    await visit.answer(plan_list(visit.table, visit.say))


async def _import(visit: Visit, file: discord.Attachment) -> None:
    visit.require_gm()
    read = await read_upload(visit, file, read_plan)
    await _keep(visit, ImportPlan(read.plan), [narrate(one, visit.say) for one in read.remarks])


async def _keep(visit: Visit, command: SavePlan | ImportPlan, remarks: list[Markup]) -> None:
    step = await visit.commit(command)
    saved = plan_message(visit.table.prep.plans[-1], visit.table, visit.say)
    lines = [*secret_lines(step.entry, visit.say), *remarks, *saved.lines]
    await visit.announce(step, answer=saved.but(lines=lines))


def _plan(visit: Visit, key: int) -> Plan:
    visit.require_gm()
    for plan in visit.table.prep.plans + all_shipped_plans():
        if checksum(plan) == key:
            return plan
    raise PlanGone


@handles(PickPlan)
async def _pick(visit: Visit, control: PickPlan) -> None:
    visit.require_gm()
    picked = visit.answers.picked
    plan = _plan(visit, int(picked) if picked.isdecimal() else 0)
    await visit.answer(plan_message(plan, visit.table, visit.say))


@handles(StartPlan)
async def _start(visit: Visit, control: StartPlan) -> None:
    await visit.perform(Start(plan=_plan(visit, control.plan).title, shipped=all_shipped_plans()))


@handles(DropPlan)
async def _drop(visit: Visit, control: DropPlan) -> None:
    step = await visit.commit(DeletePlan(_plan(visit, control.plan).title))
    await visit.announce(step, Board.MONTAGE)


@handles(EditPlan)
async def _edit(visit: Visit, control: EditPlan) -> None:
    visit.require_gm()
    plan = _plan(visit, control.plan) if control.plan else Plan()
    if visit.submitted:
        await _keep(visit, _edited(plan, control.part, visit.answers, visit.say), [])
    else:
        await visit.open(plan_form(control, plan, visit.say))


def _edited(plan: Plan, part: PlanPart, answers: Answers, say: Say) -> SavePlan:
    def text(name: str) -> str:
        return answers.text(name) or ""

    def challenges(name: str, *, hidden: bool) -> str | None:
        """An untouched list stays as it is, with whatever typing cannot express."""
        same = text(name) == typed_challenges(plan, say, hidden=hidden)
        return text(name) if answers.has(name) and not same else None

    if part is PlanPart.OUTCOMES:
        return SavePlan(base=plan, outcomes=tuple(map(text, Outcome)))
    if part is PlanPart.TERMS:
        return SavePlan(
            base=plan,
            success_limit=answers.number("success_limit") or 0,
            failure_limit=answers.number("failure_limit") or 0,
            rounds=answers.number("rounds"),
            test_difficulty=preset_of(answers, "test_difficulty"),
        )
    return SavePlan(
        base=plan,
        title=text("title"),
        scene=text("scene"),
        challenges=challenges("challenges", hidden=False),
        twists=challenges("twists", hidden=True),
        difficulty=answers.choice("difficulty", MontageDifficulty),
    )
