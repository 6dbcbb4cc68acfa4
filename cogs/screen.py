"""`/play` and `/screen`, and the buttons that any private answer may carry."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import attend
from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.play import Stale
from bot.rules.public import PublicTable
from bot.rules.values import Board, Refusal
from bot.tables.log import Log
from bot.views.boards import post
from bot.views.controls import OpenOwnPage, OpenPlay, OpenScreen, PostStory, ShowBoard, TakeOffer
from bot.views.layout import Message
from bot.views.screen import likeliest_tab


class OfferGone(Refusal):
    pass


class Screen(commands.Cog):
    @app_commands.command()
    async def play(self, interaction: Interaction) -> None:
        await attend(interaction, _play, OpenPlay())

    @app_commands.command()
    async def screen(self, interaction: Interaction) -> None:
        await attend(interaction, _show)


@handles(OpenPlay)
async def _play(visit: Visit, control: OpenPlay) -> None:
    await (_show(visit) if visit.by_gm else _own_page(visit, OpenOwnPage()))


@handles(OpenOwnPage)
async def _own_page(visit: Visit, control: OpenOwnPage) -> None:
    await visit.answer(Message(panel=await visit.pages.own(more=control.more)))


@handles(ShowBoard)
async def _show_board(visit: Visit, control: ShowBoard) -> None:
    await visit.show(control.board)


async def _show(visit: Visit) -> None:
    await visit.show_screen(likeliest_tab(visit.table, visit.record.last_action))


@handles(OpenScreen)
async def _open(visit: Visit, control: OpenScreen) -> None:
    await visit.show_screen(control.tab, control.page)


@handles(TakeOffer)
async def _take(visit: Visit, control: TakeOffer) -> None:
    offers, key = visit.desk.offers, (visit.address.channel_id, visit.actor.id, control.key)
    commands = offers.pop(key, [])
    if not 0 <= control.at < len(commands):
        raise OfferGone
    visit.actor = visit.actor.but(by_tap=False)  # It answers a question about their own command.
    try:
        await visit.perform(commands[control.at])
    except Refusal:
        offers[key] = commands
        raise


@handles(PostStory)
async def _post(visit: Visit, control: PostStory) -> None:
    """By now it may have been posted by itself, or by another tap."""
    owed, table_id, number = visit.desk.owed, visit.address.channel_id, control.number
    async with owed.lock(table_id, "telling"):
        if (key := (table_id, visit.record.era, number)) in owed.posted_late:
            return await visit.answer(Message([visit.say("posted-now")]))
        log = Log(visit.desk.tables, visit.address, for_gm=False)
        entries = (
            await log.entries(number - 1, number) if 0 < number <= visit.record.stories else []
        )
        if not entries:
            raise Stale(Board.PARTY)
        note = next((one for one in owed.left_at(table_id) if one.story == number), None)
        story = note.unseen(entries[0].story) if note else entries[0].story
        await visit.publish(post(story, PublicTable(visit.table), visit.say), story.board)
        if visit.published:
            owed.posted_late[key] = None
            if note:
                owed.change(table_id, note, story=0)
    return None


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Screen())
