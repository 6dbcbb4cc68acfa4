"""Discord leaves fields out of a channel that the bot cannot see, and discord.py needs them.

Without this, one such voice channel raises `KeyError` in the gateway's loop, and so stops the bot.
"""

from typing import Any

import discord
from discord.channel import VocalGuildChannel

_UNTOLD = {"name": "", "position": 0, "bitrate": 0, "user_limit": 0}
_update = VocalGuildChannel._update


def _update_from_any(channel: VocalGuildChannel, guild: discord.Guild, data: Any) -> None:  # noqa: ANN401
    _update(channel, guild, _UNTOLD | data)


def tolerate_hidden_channels() -> None:
    """Every event and answer that has a voice or stage channel is read by this one method."""
    VocalGuildChannel._update = _update_from_any  # type: ignore[method-assign, assignment]
