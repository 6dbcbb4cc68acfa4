"""A GM and four players, who mark what they do so that it can be traced."""

import itertools
import re

from tests.wire.loopback import until

SECRET = "Hushword"
MARK = re.compile(r"Deed\d+x")

PLACES = ("Crypt", "Well", "Stair")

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
        self.channels = [channel]
        self.backstage = None
        self.no_actions = set()
        """The ids of interactions that were not meant to store anything."""
        self.gm = channel.member("Gwen")
        self.players = [channel.member(name) for name in ("Alice", "Bob", "Carol", "Dave")]

    async def gather(self):
        await finished(self.gm.slash("ledger set", hero_tokens=4))
        for player in self.players:
            await finished(player.slash("party hero", might=2))
        await finished(self.start_montage())
        await self.post_with("Pass")
        return self

    async def spread_out(self):
        """Two players move to a linked channel, and the GM has a backstage and an adventure."""
        guild, discord = self.channel.guild, self.channel.discord
        aside, self.backstage = guild.channel(), guild.channel()
        self.channels += [aside, self.backstage]
        for linked in self.channels[1:]:
            link = {"channel": self.channel, "backstage": linked is self.backstage}
            await self._look(self.gm.at(linked).slash("table link", **link))
        self.players[2:] = [player.at(aside) for player in self.players[2:]]
        for player in self.players:
            await finished(player.slash("party character", modifiers="Stealth 2"))
        notes = "\n\n".join(f"## {name}\n{secret()}. DC 12 Stealth check." for name in PLACES)
        file = discord.attach(notes.encode())
        preview = (await self._look(self.gm.slash("adventure import", file=file))).message
        button = next(one for one in preview.buttons.values() if one.startswith("a.import"))
        await finished(self.gm.press(button, preview))

    async def look_in(self):
        """Each member's next interaction, which brings them any secret that they are owed."""
        for member in (self.gm, *self.players):
            await self._look(member.slash("play"))

    async def _look(self, interaction):
        self.no_actions.add(interaction.id)
        return await finished(interaction)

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

    def lowest_with(self, label, channel=None):
        messages = (channel or self.channel).messages.values()
        public = (one for one in reversed(messages) if not one.private)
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
