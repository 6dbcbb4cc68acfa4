"""A GM and four players, who mark what they do so that it can be traced."""

import itertools
import re

from tests.wire.loopback import until

SECRET = "Hushword"
MARK = re.compile(r"Deed\d+x")

_serial = itertools.count(1)


def mark():
    return f"Deed{next(_serial)}x"


def secret():
    return f"{SECRET}{next(_serial)}x"


async def finished(interaction):
    """Past a deferral too."""
    await interaction
    await until(lambda: not interaction.thinking, "the answer that was deferred")
    return interaction


class Party:
    def __init__(self, channel):
        self.channel = channel
        self.gm = channel.member("Gwen")
        self.players = [channel.member(name) for name in ("Alice", "Bob", "Carol", "Dave")]

    async def gather(self):
        await finished(self.gm.slash("ledger set", hero_tokens=4))
        for player in self.players:
            await finished(player.slash("party hero", might=2))
        await finished(self.start_montage())
        await self.post_with("Pass")
        return self

    def start_montage(self, title=None):
        """Its answer is private and has a secret. Its public part is a channel message."""
        terms = {"success_limit": 50, "failure_limit": 50, "rounds": 0, "test_difficulty": "medium"}
        return self.gm.slash("montage start", title=title or mark(), **terms)

    def hide_challenge(self):
        """A secret and nothing else."""
        return self.gm.slash("montage challenge", name=secret(), hidden=True)

    def make_test(self, player, description=None):
        return player.slash(
            "montage test", characteristic="might", description=description or mark()
        )

    def lowest_with(self, label):
        public = (one for one in reversed(self.channel.messages.values()) if not one.private)
        return next((one for one in itertools.islice(public, 50) if label in one.buttons), None)

    async def post_with(self, label):
        return await until(lambda: self.lowest_with(label), f"a post with {label}")

    async def open_form(self, player, post=None):
        """A bot that is too slow to open one asks for another tap."""

        async def opened():
            tap = await player.tap("Test", post or self.lowest_with("Test"))
            return tap.form and tap

        return await until(opened, "a form")

    def posts_of(self, words):
        return [message for message in self.channel.public if words in message.text]
