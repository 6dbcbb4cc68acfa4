"""Finding the members that a spreadsheet names, with no privileged intent."""

import asyncio
import re
from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.interactions.caller import member_of
from bot.interactions.posts import DISCORD_FAILURES
from bot.interactions.visit import Visit
from bot.rules.play import Actor, may_run
from bot.rules.typed.names import fold

_ID = re.compile(r"<@!?([0-9]{1,19})>|([0-9]{15,19})")
_PATIENCE_SECONDS = 5
_MOST_CANDIDATES = 100


async def find_players(visit: Visit, written: Iterable[str]) -> dict[str, Actor]:
    """The members that surely answer to these mentions, ids or names. The rest are left out."""
    names = list(dict.fromkeys(written))
    found = await asyncio.gather(*(_find(visit, name) for name in names))
    return {name: player for name, player in zip(names, found, strict=True) if player}


async def _find(visit: Visit, written: str) -> Actor | None:
    name = written.removeprefix("@")
    by_id = _ID.fullmatch(written)
    member_id = int(by_id[1] or by_id[2]) if by_id else None
    # A server without the bot is not in the cache, and would answer no query.
    user, guild = visit.interaction.user, visit.interaction.client.get_guild(visit.address.guild_id)
    if member_id == user.id or fold(name) in _names_of(user):
        return visit.actor
    # Only a GM may import for others, so nobody else's file spends the bot's requests.
    if guild is None or not name or not may_run(visit.table, visit.actor):
        return None
    with suppress(*DISCORD_FAILURES):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            if member_id is not None:
                return member_of(await guild.fetch_member(member_id))
            begun = await guild.query_members(name, limit=_MOST_CANDIDATES, cache=False)
            exact = [one for one in begun if fold(name) in _names_of(one) and not one.bot]
            # Usernames are unique, and so settle a tie between nicknames.
            exact = [one for one in exact if one.name == name.lower()] or exact
            return member_of(exact[0]) if len(exact) == 1 else None
    return None


def _names_of(user: discord.User | discord.Member) -> set[str]:
    return {fold(name) for name in (user.name, user.global_name, user.display_name) if name}
