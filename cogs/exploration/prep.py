"""`/complication` and `/place`."""

from functools import partial

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.imports.adventures.reading import ReadAdventure, whole_adventure
from bot.imports.lists.complications import ImportedComplications, read_complications, read_pasted
from bot.interactions.boundary import attend, run
from bot.interactions.entering import enter
from bot.interactions.forms import receives
from bot.interactions.previews import show_preview
from bot.interactions.router import handles
from bot.interactions.uploads import Upload, read_upload
from bot.interactions.visit import Visit
from bot.rules.exploration import places
from bot.rules.exploration.drawing import DrawComplication, RevealComplication
from bot.rules.exploration.places import AddComplications, ClearComplications, RemoveComplication
from bot.rules.typed.names import fingerprint
from bot.rules.values import Language, Refusal
from bot.views.adventure.preview import offered_instead
from bot.views.exploration.controls import UploadComplications
from bot.views.exploration.gm_forms import list_as_added
from bot.views.exploration.lists import (
    ALL_TABLES,
    ListReport,
    PickTable,
    WaitingLists,
    added_report,
    complication_lines,
    table_picker,
)
from bot.views.layout import Message
from cogs.exploration import options as o


class FileForgotten(Refusal):
    pass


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
        await attend(interaction, enter, places.EnterPlace(name))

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
    await _keep(visit, read_pasted(text), place, added_report)


async def _import(visit: Visit, file: discord.Attachment, place: str | None) -> None:
    visit.require_gm()
    await _take_file(visit, file, place, added_report)


@receives(UploadComplications)
async def _uploaded(
    visit: Visit, control: UploadComplications, file: Upload, place: str | None = None
) -> None:
    await _take_file(visit, file, place, list_as_added)


def _read_file(
    data: bytes, language: Language
) -> tuple[ReadAdventure | None, ImportedComplications | None]:
    adventure = whole_adventure(data, language)
    try:
        return adventure, read_complications(data)
    except Refusal:
        if adventure is None:
            raise
        return adventure, None


async def _take_file(visit: Visit, file: Upload, place: str | None, report: ListReport) -> None:
    adventure, read = await read_upload(
        visit, file, partial(_read_file, language=visit.say.language)
    )
    if read and len(read.tables) == 1 and not adventure:
        await _keep(visit, read, place, report)
        return
    answer = Message()
    if read:
        upload = fingerprint(str(visit.interaction.id))
        key = visit.address.channel_id, visit.actor.id, upload
        visit.desk.lists[key] = WaitingLists(read, place, report, visit.actor.by_tap)
        answer = table_picker(read, upload, visit.say)
    if adventure:
        answer = offered_instead(show_preview(visit, adventure), answer, visit.say)
    await visit.answer(answer)


@handles(PickTable)
async def _pick_table(visit: Visit, control: PickTable) -> None:
    key = visit.address.channel_id, visit.actor.id, control.upload
    waiting = visit.desk.lists.get(key)
    visit.actor = visit.actor.but(by_tap=bool(waiting and waiting.by_tap))
    visit.require_gm()
    if waiting is None:
        raise FileForgotten
    choices = {str(at): waiting.read.only(at) for at in range(len(waiting.read.tables))}
    read = waiting.read.together() if visit.picked == ALL_TABLES else choices.get(visit.picked)
    if read is None:
        raise FileForgotten
    await _keep(visit, read, waiting.place, waiting.report)


async def _keep(
    visit: Visit, read: ImportedComplications, place: str | None, report: ListReport
) -> None:
    step = await visit.commit(AddComplications(read.complications, place))
    await visit.announce(step, answer=report(visit.table, place, read.remarks, visit.say))
