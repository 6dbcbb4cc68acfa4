"""The demo's server: a GM, four players with sheets for both games, and the guide."""

from typing import NamedTuple

import simcord

from bot.client import Sandglass
from bot.demo.guide import guide
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.public import PublicTable
from bot.tables.record import Address
from bot.views.wording import Say


class Sheets(NamedTuple):
    characteristics: tuple[int, int, int, int, int]
    skills: str
    modifiers: str
    proficient: str


_PLAYERS = {
    "demo-warrior": Sheets(
        (2, 1, -1, 0, 2),
        "Lift, Endurance, Lead, Swim, Carpentry",
        "Str +3, Dex -1, Con +3, Int +0, Wis +1, Cha +2, Athletics +5, Intimidation +4",
        "Athletics, Intimidation, smith's tools",
    ),
    "demo-scout": Sheets(
        (0, 2, 1, 2, -1),
        "Navigate, Handle Animals, Climb, Sneak, Track",
        "Str +0, Dex +3, Con +1, Int +1, Wis +2, Cha -1, Stealth +5, Perception +4",
        "Stealth, Perception, thieves' tools",
    ),
    "demo-scholar": Sheets(
        (-1, 0, 2, 2, 1),
        "Architecture, History, Magic, Read Person, Society",
        "Str -1, Dex +0, Con +1, Int +3, Wis +2, Cha +1, Arcana +5, Investigation +5",
        "Arcana, Investigation",
    ),
    "demo-charmer": Sheets(
        (-1, 2, 1, 0, 2),
        "Persuade, Music, Lie, Ride, Jump",
        "Str -1, Dex +2, Con +1, Int +1, Wis +0, Cha +3, Persuasion +5, Stealth +4",
        "Persuasion, Stealth",
    ),
}


async def lay_table(
    env: simcord.Env, bot: Sandglass, say: Say
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """The channel to play in, and its people with the GM first."""
    server = env.create_guild("Sandglass")
    channel = server.create_text_channel(say.plain("demo-channel"), topic=say.plain("demo-topic"))
    # The table is set up elsewhere and copied, so that its own chat and log start short.
    backstage = server.create_text_channel("backstage")
    gm, *players = people = [
        server.add_member(env.create_user(say.plain(key))) for key in ("demo-gm", *_PLAYERS)
    ]
    await env.settle()

    await gm.slash(backstage, "table settings", language=str(say.language))
    for player, sheets in zip(players, _PLAYERS.values(), strict=True):
        characteristics = dict(zip(map(str, Characteristic), sheets.characteristics, strict=True))
        await player.slash(backstage, "party hero", skills=sheets.skills, **characteristics)
        await player.slash(
            backstage, "party character", modifiers=sheets.modifiers, proficient=sheets.proficient
        )

    await gm.slash(channel, "table copy", channel=backstage)
    await gm.slash(channel, "ledger refresh")
    for message in channel.history(viewer=gm):
        env.backend.delete_message(channel.id, message.id)
    record = await bot.desk.tables.read(Address(channel.id, server.id))
    await bot.desk.posts.send(channel.id, [guide(PublicTable(record.table), say)])
    await env.settle()
    return channel, people
