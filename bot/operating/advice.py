"""What an operator is told when something is wrong: the cause, then the fix."""

from typing import NamedTuple

from bot.config import PORTAL

TRY_AGAIN = 1
NEEDS_A_FIX = 78
"""EX_CONFIG. Restarting won't help, and the systemd unit in the docs doesn't."""

NO_TOKEN = f"""\
DISCORD_TOKEN is not set. To connect Sandglass to Discord:
  1. Open {PORTAL} and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. In this folder, make a file named .env with the line DISCORD_TOKEN=the-token
  4. Start Sandglass again. It prints a link that invites the bot to your server."""

REJECTED_TOKEN = f"""\
Discord rejected the token in DISCORD_TOKEN. Open your application at {PORTAL}, choose \
Reset Token on its Bot page, and put the new token in DISCORD_TOKEN. The client secret and the \
public key are not the token, and a variable in the environment wins over .env."""

ENDPOINT_URL_SET = f"""\
The application has an Interactions Endpoint URL, so Discord sends commands there and not to the \
bot. Clear it on the General Information page at {PORTAL}."""

_UPGRADE = "Upgrade Sandglass, and report it if that doesn't help."
FATAL_CLOSES = {
    4004: REJECTED_TOKEN,
    4010: "Discord refused this shard. Check SHARD_COUNT and SHARD_IDS.",
    4011: "Discord requires more shards. Set SHARD_COUNT to one for every 1,000 servers.",
    4012: f"Discord no longer accepts this version of its gateway. {_UPGRADE}",
    4013: f"Discord refused the bot's intents as invalid. {_UPGRADE}",
    4014: f"Discord refused an intent as privileged, though the bot asks for none. {_UPGRADE}",
}


class Stop(Exception):
    """Ends a command with plain words in place of a traceback."""

    def __init__(self, advice: str, status: int = NEEDS_A_FIX) -> None:
        super().__init__(advice)
        self.status = status


class Finding(NamedTuple):
    """One line of the doctor's report."""

    subject: str
    well: bool
    words: str
