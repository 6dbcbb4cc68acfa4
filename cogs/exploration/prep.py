"""`/complication` and `/place`."""

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.imports.lists.complications import ImportedComplications, read_complications, read_pasted
from bot.interactions.boundary import attend, run
from bot.interactions.forms import receives
from bot.interactions.uploads import Upload, read_upload
from bot.interactions.visit import Visit
from bot.rules.exploration import places
from bot.rules.exploration.drawing import DrawComplication, RevealComplication
from bot.rules.exploration.places import AddComplications, ClearComplications, RemoveComplication
from bot.views.exploration.controls import UploadComplications
from bot.views.exploration.gm_forms import list_as_added
from bot.views.exploration.lists import added_report, complication_lines
from bot.views.layout import Message
from cogs.exploration import options as o


class ComplicationCommands(commands.GroupCog, name="complication"):
    @app_commands.command()
    async def add(
        self, interaction: Interaction, text: o.PastedList, place: o.PlaceName | None = None
    ) -> None:
        await attend(interaction, _add, text, place)

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        await attend(interaction, _list)

    @app_commands.command()
    async def remove(
        self, interaction: Interaction, text: o.ListedComplication, place: o.PlaceName | None = None
    ) -> None:
        await run(interaction, RemoveComplication(text, place))

    @app_commands.command()
    async def clear(self, interaction: Interaction, place: o.PlaceName | None = None) -> None:
        await run(interaction, ClearComplications(place))

    @app_commands.command()
    async def draw(self, interaction: Interaction, text: o.ComplicationInUse | None = None) -> None:
        await run(interaction, DrawComplication(text))

    @app_commands.command()
    async def reveal(self, interaction: Interaction) -> None:
        await run(interaction, RevealComplication())

    @app_commands.command(name="import")
    async def import_(
        self, interaction: Interaction, file: discord.Attachment, place: o.PlaceName | None = None
    ) -> None:
        await attend(interaction, _import, file, place)


class PlaceCommands(commands.GroupCog, name="place"):
    @app_commands.command(name="set")
    async def set_(
        self,
        interaction: Interaction,
        name: o.PlaceName,
        die: o.PoolDie | None = None,
        roll_on_entry: bool | None = None,
    ) -> None:
        await run(interaction, places.SetPlace(name, die, roll_on_entry))

    @app_commands.command()
    async def enter(self, interaction: Interaction, name: o.PlaceName) -> None:
        await run(interaction, places.EnterPlace(name))

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        await run(interaction, places.LeavePlace())

    @app_commands.command()
    async def delete(self, interaction: Interaction, name: o.PlaceName) -> None:
        await run(interaction, places.DeletePlace(name))


async def _list(visit: Visit) -> None:
    visit.require_gm()
    await visit.answer(Message(complication_lines(visit.table.prep.exploration, visit.say)))


async def _add(visit: Visit, text: str, place: str | None) -> None:
    visit.require_gm()
    await _keep(visit, read_pasted(text), place)


async def _import(visit: Visit, file: discord.Attachment, place: str | None) -> None:
    visit.require_gm()
    await _keep(visit, await read_upload(visit, file, read_complications), place)


async def _keep(visit: Visit, read: ImportedComplications, place: str | None) -> None:
    step = await visit.commit(AddComplications(read.complications, place))
    await visit.announce(step, answer=added_report(visit.table, place, read.remarks, visit.say))


@receives(UploadComplications)
async def _uploaded(
    visit: Visit, control: UploadComplications, file: Upload, place: str | None = None
) -> None:
    read = await read_upload(visit, file, read_complications)
    step = await visit.commit(AddComplications(read.complications, place))
    await visit.announce(step, answer=list_as_added(visit.table, place, read.remarks, visit.say))
