"""The bot: Discord's events, wired to the tables."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib import import_module
from logging import getLogger
from pkgutil import iter_modules
from secrets import SystemRandom

import discord
from discord.ext import commands

import cogs
from bot.connecting import sync_commands, wait_to_log_in
from bot.hidden_channels import tolerate_hidden_channels
from bot.interactions.alarm import Alarm
from bot.interactions.caller import language_for
from bot.interactions.desk import MEMBER_RATE, Desk
from bot.interactions.helping import show_help, topic_tapped
from bot.interactions.posts import DISCORD_FAILURES
from bot.interactions.router import route, route_forms
from bot.interactions.tree import CatalogueTranslator, Tree, command_links, describe_in_english
from bot.rules.typed.dice import Dice
from bot.rules.values import Refusal
from bot.tables.schedule import Schedule
from bot.tables.tables import Tables
from bot.views.play import welcome
from bot.views.wording import Say
from db.rows import Shards
from db.store import Store

log = getLogger(__name__)

_ONE_SHARD = Shards()
_SECONDS_TO_GO_QUIET = 2
_SECONDS_TO_FINISH = 18


def fair_die(sides: int) -> int:
    return SystemRandom().randint(1, sides)


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())


class Sandglass(commands.AutoShardedBot):
    desk: Desk
    store: Store

    def __init__(self, database_url: str, dice: Dice, shards: Shards, member_rate: float) -> None:
        # The bot has no use for voice, whose libraries discord.py would ask for.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        tolerate_hidden_channels()
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            # Installed by a member, the commands would reach servers that the bot is not in.
            allowed_installs=discord.app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=discord.app_commands.AppCommandContext(guild=True),
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            chunk_guilds_at_startup=False,
            shard_count=shards.count,
            shard_ids=list(shards.ids),
        )
        self._database_url = database_url
        self._dice = dice
        self.own_shards = shards
        self._member_rate = member_rate
        self._alarm: Alarm | None = None

    async def setup_hook(self) -> None:
        self.store = await Store.open(self._database_url)
        tables = Tables(self.store, self._dice, _now)
        self.desk = Desk(self, tables, self._member_rate)
        for address in await tables.untold.tables(self.own_shards):
            self.desk.owed.doubt(address)
        self._schedule = Schedule(tables, self.own_shards, self._is_in)
        self._alarm = Alarm(self.desk, self._schedule)
        await self.load_commands()
        synced = await sync_commands(self.tree, self.store)
        self.desk.mentions = command_links(self.tree, {one.name: one.id for one in synced})

    async def load_commands(self) -> None:
        """Every module of `cogs` that has a `setup`."""
        for module in iter_modules(cogs.__path__, "cogs."):
            if setup := getattr(import_module(module.name), "setup", None):
                await setup(self)
        route_forms()
        describe_in_english(self.tree)
        await self.tree.set_translator(CatalogueTranslator())

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await wait_to_log_in(self.store, self.own_shards, initial=initial)

    async def close(self) -> None:
        alarm, self._alarm = self._alarm, None
        if alarm is None:
            await super().close()
            return
        try:
            await self._finish_work(alarm)
            await super().close()
        finally:
            await self.store.close()

    async def _finish_work(self, alarm: Alarm) -> None:
        finishing = asyncio.gather(self.desk.close(), alarm.close())
        await asyncio.wait([finishing], timeout=_SECONDS_TO_GO_QUIET)
        # Turning an interaction away is work too, so the last of it follows the last event.
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        try:
            await asyncio.wait_for(asyncio.gather(finishing, self.desk.close()), _SECONDS_TO_FINISH)
        except TimeoutError:
            log.warning("Stopping with %d interactions unanswered.", self.desk.in_hand)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        topic = topic_tapped(interaction)
        await (route(interaction) if topic is None else show_help(interaction, topic))

    def _is_in(self, guild_id: int) -> bool:
        return self.get_guild(guild_id) is not None

    async def on_ready(self) -> None:
        await _noted(self._schedule.catch_up([guild.id for guild in self.guilds]))
        if self._alarm:
            self._alarm.start()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await _noted(self._schedule.server_joined(guild.id))
        self.desk.tables.on_due(_now())
        channel = guild.system_channel
        if channel and guild.me and channel.permissions_for(guild.me).send_messages:
            card = welcome(Say(language_for(guild.preferred_locale)), self.desk.mentions)
            with suppress(*DISCORD_FAILURES):
                await self.desk.posts.send(channel.id, [card])

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await _noted(self._schedule.server_gone(guild.id))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await _noted(self._schedule.channel_gone(channel.guild.id, channel.id))

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await _noted(self._schedule.channel_gone(thread.guild_id, thread.thread_id))


async def _noted(change: Awaitable[None]) -> None:
    try:
        await change
    except Refusal as refusal:
        log.warning("A change of servers or channels was not stored: %s", refusal.__cause__)


def create_bot(
    database_url: str,
    *,
    dice: Callable[[int], int] | None = None,
    shards: Shards = _ONE_SHARD,
    member_rate: float = MEMBER_RATE,
) -> Sandglass:
    """`dice(sides)` gives one face. The database is migrated and opened at login."""
    return Sandglass(database_url, dice or fair_die, shards, member_rate)
