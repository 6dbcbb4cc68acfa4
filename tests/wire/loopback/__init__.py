"""A Discord on 127.0.0.1, for a bot that runs as a real process.

async with Discord() as discord:
    gwen = discord.guild().channel().member("Gwen")
    await discord.start_bot(folder, DATABASE_URL=url)
    answer = await gwen.slash("roll", dice="2d10")
"""

from tests.wire.loopback.discord import Discord
from tests.wire.loopback.faults import Fault
from tests.wire.loopback.process import until

__all__ = ["Discord", "Fault", "until"]
