"""`/adventure`, and the buttons that run a place."""

from functools import partial

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.imports.adventures.reading import read_adventure
from bot.imports.adventures.writing import write_adventure
from bot.interactions.boundary import attend
from bot.interactions.entering import enter
from bot.interactions.forms import receives
from bot.interactions.previews import preview_of, revise, show_preview
from bot.interactions.router import handles
from bot.interactions.uploads import Upload, read_upload
from bot.interactions.visit import Visit
from bot.rules.adventure import running
from bot.rules.adventure.importing import Adventure, ImportAdventure, prep_of, subheadings
from bot.rules.adventure.writeup import HiddenTask, Passage, RandomTable
from bot.rules.exploration.places import EnterPlace, NamePlace
from bot.rules.play import Command, Stale
from bot.rules.typed.names import name_key
from bot.rules.values import Board, Refusal
from bot.tables.heavy import giving_way
from bot.tables.log import whisper_for
from bot.views.adventure import controls, forms, pieces, results  # noqa: F401  Some only register.
from bot.views.adventure.controls import Use
from bot.views.adventure.place import Scene, check_card, leaf_with, page
from bot.views.adventure.preview import headings, shipped_dungeon, shipped_text, summary
from bot.views.exploration.cards import card, place_by_key
from bot.views.exploration.controls import Card, OpenCard
from bot.views.layout import Button, File, Message
from bot.views.markup import quoted


class NothingForYou(Refusal):
    """Said alike of a whisper to somebody else and of one that is gone."""


class AdventureCommands(commands.GroupCog, name="adventure"):
    @app_commands.command(name="import")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        await attend(interaction, _import, controls.UploadAdventure(), file)

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        await attend(interaction, _export, controls.ExportAdventure())


@receives(controls.UploadAdventure)
async def _import(visit: Visit, control: controls.UploadAdventure, file: Upload) -> None:
    visit.require_gm()
    read = await read_upload(visit, file, partial(read_adventure, language=visit.say.language))
    await visit.answer(show_preview(visit, read))


@handles(controls.TryShipped)
async def _shipped(visit: Visit, control: controls.TryShipped) -> None:
    visit.require_gm()
    read = shipped_dungeon(visit.say.language)
    if control.begin:
        await enter(visit, running.BeginAdventure(read.adventure))
    else:
        await visit.answer(show_preview(visit, read))


@handles(controls.OpenPreview)
async def _preview(visit: Visit, tap: controls.OpenPreview) -> None:
    preview, say = preview_of(visit, tap.key), visit.say
    shown = summary(visit.table, preview, say) if tap.leaf < 0 else headings(preview, tap.leaf, say)
    await visit.answer(shown)


@handles(controls.PickHeading)
async def _pick_heading(visit: Visit, menu: controls.PickHeading) -> None:
    preview = preview_of(visit, menu.key)
    picked = {visit.picked_id} & {name_key(one.name) for one in preview.read.adventure.places}
    preview = revise(visit, preview.but(left_out=preview.left_out ^ picked))
    await visit.answer(headings(preview, menu.leaf, visit.say))


@handles(controls.JoinSubheadings)
async def _join(visit: Visit, tap: controls.JoinSubheadings) -> None:
    preview = preview_of(visit, tap.key)
    preview = revise(
        visit, preview.but(left_out=preview.left_out | subheadings(preview.read.adventure))
    )
    await visit.answer(summary(visit.table, preview, visit.say))


@handles(controls.ConfirmImport)
async def _confirm(visit: Visit, tap: controls.ConfirmImport) -> None:
    preview = preview_of(visit, tap.key)
    step = await visit.commit(ImportAdventure(preview.read.adventure, preview.left_out))
    await visit.announce(step, answer=card(visit.table, OpenCard(Card.PLACES), visit.say))


@handles(controls.ExportAdventure)
async def _export(visit: Visit, control: controls.ExportAdventure) -> None:
    visit.require_gm()
    table, say = visit.table, visit.say
    writeups = await visit.desk.tables.writeups(visit.address, table.prep.exploration.places)
    if (adventure := prep_of(table, writeups)) == Adventure():
        line, data = say("adventure-exported.example"), shipped_text(say.language)
    else:
        text = await giving_way(write_adventure, adventure, say.language)
        line, data = say("adventure-exported"), text.encode()
    back = Button(say.plain("button-back"), OpenCard(Card.PLACES))
    await visit.answer(Message([line], [[back]], file=File("adventure.md", data)))


async def _scene(visit: Visit, key: int) -> Scene:
    visit.require_gm()
    return await visit.pages.scene(place_by_key(visit.table, key))


@handles(controls.OpenPlace)
async def _open(visit: Visit, tap: controls.OpenPlace) -> None:
    await visit.answer(Message(panel=page(await _scene(visit, tap.place), tap.leaf, visit.say)))


@handles(controls.OpenCheck)
async def _open_check(visit: Visit, tap: controls.OpenCheck) -> None:
    await visit.answer(check_card(await _scene(visit, tap.place), tap, visit.say))


def _command(scene: Scene, tap: controls.UsePart) -> Command:
    table = scene.table
    match tap.use, pieces.found(scene.writeup, tap)[1]:
        case Use.READ, Passage() as passage:
            return running.Tell(passage.text, passage.pictures)
        case Use.OFFER, HiddenTask() as task:
            return running.offering(task)
        case Use.ROLL, RandomTable() as rolled:
            return running.RollOnTable(rolled)
    check = pieces.found_check(scene.writeup, tap)
    if tap.use in (Use.WHISPER, Use.TELL) and check.told:
        who = running.who_noticed(table, check)
        return running.Tell(check.told, who=who, whisper=tap.use is Use.WHISPER)
    if tap.use is not Use.CALL or not 0 <= tap.way < len(check.ways):
        raise Stale(Board.TIME)
    way = running.best_way(table, check, tap.who) if tap.who else check.ways[tap.way]
    return running.calling(table, check, way, tap.who)


@handles(controls.UsePart)
async def _use(visit: Visit, tap: controls.UsePart) -> None:
    scene = await _scene(visit, tap.place)
    step = await visit.commit(_command(scene, tap))
    scene = scene.but(table=visit.table)
    leaf = leaf_with(scene, pieces.found(scene.writeup, tap)[0], tap.check, visit.say)
    await visit.announce(step, answer=Message(panel=page(scene, leaf, visit.say)))


@handles(controls.GoTo)
async def _go(visit: Visit, tap: controls.GoTo) -> None:
    visit.require_gm()
    name = place_by_key(visit.table, tap.place).name
    await enter(visit, running.MoveOn(name, tap.pool_serial) if tap.advance else EnterPlace(name))


@handles(controls.TellName)
async def _name(visit: Visit, tap: controls.TellName) -> None:
    visit.require_gm()
    await visit.perform(NamePlace(place_by_key(visit.table, tap.place).name))


@handles(controls.OpenWhisper)
async def _whisper(visit: Visit, tap: controls.OpenWhisper) -> None:
    text = await whisper_for(visit.desk.tables, visit.address, tap.serial, visit.actor.id)
    if text is None:
        raise NothingForYou
    await visit.answer(Message([visit.say("whispered.yours"), quoted(text)]))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(AdventureCommands())
