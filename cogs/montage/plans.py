"""`/plan`: montages prepared in advance."""

from operator import attrgetter

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.imports.adventures.plans import read_plan
from bot.interactions.boundary import attend, run
from bot.interactions.forms import open_form, receives
from bot.interactions.router import handles
from bot.interactions.uploads import Upload, read_upload
from bot.interactions.visit import Visit
from bot.rules.montage.pacing import Start
from bot.rules.montage.plan import Plan
from bot.rules.montage.planning import DeletePlan, ImportPlan
from bot.rules.typed.names import name_key, named
from bot.rules.values import Board
from bot.views.montage.controls import (
    DropPlan,
    EditPlan,
    OpenPlan,
    Page,
    PickPlan,
    PlanPart,
    StartPlan,
    UploadPlan,
)
from bot.views.montage.plans import (
    all_shipped_plans,
    plan_by_key,
    plan_message,
    plans_at,
)
from bot.views.narration import narrate
from cogs.montage.options import PlanTitle


class PlanCommands(commands.GroupCog, name="plan"):
    @app_commands.command()
    async def save(self, interaction: Interaction, name: PlanTitle | None = None) -> None:
        await attend(interaction, _open_form, name)

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        await attend(interaction, Visit.show_screen, Board.MONTAGE, Page.PLANS)

    @app_commands.command()
    async def delete(self, interaction: Interaction, name: PlanTitle) -> None:
        await run(interaction, DeletePlan(name))

    @app_commands.command(name="import")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        await attend(interaction, _import, UploadPlan(), file)


async def _open_form(visit: Visit, name: str | None) -> None:
    known = named(name or "", plans_at(visit.table, visit.say), attrgetter("title"))
    title = {"title": (name,)} if name and not known else {}
    control = EditPlan(PlanPart.SCENE, name_key(known.title) if known else 0)
    await open_form(visit, control, lambda field: title.get(field.name))


@receives(UploadPlan)
async def _import(visit: Visit, control: UploadPlan, file: Upload) -> None:
    visit.require_gm()
    read = await read_upload(visit, file, read_plan)
    step = await visit.commit(ImportPlan(read.plan, read.others))
    saved = plan_message(read.plan, visit.table, visit.say, whole=True)
    remarks = [narrate(one, visit.say) for one in read.remarks]
    await visit.announce(step, answer=saved.but(lines=[*remarks, *saved.lines]))


def _plan(visit: Visit, key: int) -> Plan:
    visit.require_gm()
    return plan_by_key(visit.table, key)


@handles(PickPlan)
async def _pick(visit: Visit, control: PickPlan) -> None:
    plan = _plan(visit, visit.picked_id)
    await visit.answer(plan_message(plan, visit.table, visit.say))


@handles(OpenPlan)
async def _open(visit: Visit, control: OpenPlan) -> None:
    plan = _plan(visit, control.plan)
    await visit.answer(plan_message(plan, visit.table, visit.say, whole=control.whole))


@handles(StartPlan)
async def _start(visit: Visit, control: StartPlan) -> None:
    await visit.perform(Start(plan=_plan(visit, control.plan).title, shipped=all_shipped_plans()))


@handles(DropPlan)
async def _drop(visit: Visit, control: DropPlan) -> None:
    title = _plan(visit, control.plan).title
    await visit.announce(await visit.commit(DeletePlan(title)), tab=Board.MONTAGE)
