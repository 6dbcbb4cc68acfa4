"""Servers and their channels."""

import itertools
from collections import Counter, defaultdict

from tests.wire.loopback import payloads
from tests.wire.loopback.faults import Refused, Window
from tests.wire.loopback.members import Member
from tests.wire.loopback.messages import Message

_serial = itertools.count(1 << 32)


class Guild:
    def __init__(self, discord, shard):
        self.discord = discord
        # On that shard under any shard count up to 6 that has it.
        self.id = (next(_serial) * 60 + shard) << 22
        self.channels = []
        self.available = True

    def payload(self):
        return {
            "id": str(self.id),
            "name": "server",
            "channels": [one.payload for one in self.channels if one.parent is None],
            "threads": [one.payload for one in self.channels if one.parent],
        }

    def dispatch(self, event, data):
        self.discord.gateway.dispatch(self.id, event, data)

    def channel(self, parent=None, channel_id=None):
        """With a parent, a thread."""
        channel = Channel(self, parent, channel_id)
        self.discord.channels[channel.id] = channel
        self.channels.append(channel)
        self.dispatch("THREAD_CREATE" if parent else "CHANNEL_CREATE", channel.payload)
        return channel

    def add_bot(self):
        self.discord.guilds.append(self)
        self.dispatch("GUILD_CREATE", self.payload())

    def remove_bot(self):
        self.discord.guilds.remove(self)
        self.dispatch("GUILD_DELETE", {"id": str(self.id)})

    def go_down(self):
        self.available = False
        self.dispatch("GUILD_DELETE", {"id": str(self.id), "unavailable": True})


class Channel:
    def __init__(self, guild, parent, channel_id):
        self.id = channel_id or payloads.snowflake()
        self.guild = guild
        self.discord = guild.discord
        self.parent = parent
        self.payload = payloads.channel(self.id, guild.id, parent and parent.id)
        self.app_permissions = payloads.MAY_POST
        self.faults = []
        self.requests = Counter()
        self.windows = defaultdict(lambda: Window(5, 5))
        self.messages = {}
        self.shown = []
        """The components of every version of every public message."""
        self.last_post = None
        """The latest message that answered no interaction."""
        self._by_nonce = {}

    def member(self, name, locale="en-US"):
        return Member(self, name, locale)

    def lift_limits(self):
        self.windows = defaultdict(lambda: Window(1000, 5))

    def delete(self):
        self.guild.channels.remove(self)
        self.guild.dispatch("THREAD_DELETE" if self.parent else "CHANNEL_DELETE", self.payload)

    @property
    def public(self):
        return [message for message in self.messages.values() if not message.private]

    def note_request(self, route, interaction_id):
        """Gives the fault that it meets, if any."""
        self.requests[route] += 1
        for fault in self.faults:
            meets = fault.route == route and fault.only in (None, interaction_id)
            if meets and fault.hits < fault.times:
                fault.hits += 1
                return fault
        return None

    def note_shown(self, message):
        if self.discord.retain and not message.private:
            self.shown.append(message.components)

    def add(self, body):
        message = Message(self, body)
        if self.discord.retain:
            self.messages[message.id] = message
        return message

    def post(self, body):
        """Only an answer to an interaction can be private."""
        nonce = body.get("enforce_nonce") and body["nonce"]
        if nonce in self._by_nonce:
            return self._by_nonce[nonce]
        message = self.add(body | {"flags": body.get("flags", 0) & ~payloads.EPHEMERAL})
        self.last_post = message
        if nonce and self.discord.retain:
            self._by_nonce[nonce] = message
        return message

    def edit(self, message_id, body):
        if not self.discord.retain:
            return Message(self, body, message_id)
        if message_id not in self.messages:
            raise Refused(404, 10008)
        return self.messages[message_id].edit(body)
