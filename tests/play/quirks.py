"""What Discord's servers and its phone app do, and SimCord does not.

Each is taken from Discord's documentation or its issue tracker, and none was tried live. Where
those leave room, this takes the reading that is worst for the bot.
"""

from collections import defaultdict

import discord
from simcord.backend import Backend, serializers
from simcord.backend.models import AllowedMentions, Overwrite
from simcord.enums import ChannelType, OverwriteType

OBFUSCATED = 1 << 17
VIEW_CHANNEL = discord.Permissions.view_channel.flag


class NothingSentError(AssertionError):
    """The member picked, and their phone sent nothing."""


class Phone:
    """One member's."""

    def __init__(self):
        self.locale = "en-US"
        self._forms = {}
        self._picks = {}

    def shown(self, form):
        """A form comes up as it first did under its id."""
        return form and self._forms.setdefault(form["custom_id"], form)

    def is_picked(self, message, menu, value):
        """The option stays picked until the message is edited, which gives it new components."""
        picked, components = self._picks.get((message.id, menu), (None, None))
        return picked == value and components is message.components

    def pick(self, message, menu, value):
        if self.is_picked(message, menu, value):
            raise NothingSentError(f"{value!r} is still picked in {menu}")
        self._picks[message.id, menu] = value, message.components


class Discord(Backend):
    def __init__(self):
        self.phones = defaultdict(Phone)
        self.notifications = defaultdict(list)
        """The text of each, by member."""
        self.mishaps = []
        """What Discord took without an error, and a member suffered from."""
        self._muted = False
        self._deleting = None
        super().__init__()

    # Servers

    def create_guild(self, name, *, with_bot=True, **settings):
        """Each has a voice channel that the bot cannot see."""
        self._muted = True
        guild = super().create_guild(name, **settings)
        (role,) = guild.members[self.bot_user.id].role_ids
        # The invite link does not ask for it, and it would open every private thread.
        guild.roles[role].permissions &= ~discord.Permissions.manage_threads.flag
        self.create_hidden_voice_channel(guild.id)
        if not with_bot:
            self.remove_bot(guild.id)
        self._muted = False
        self._announce_joining(guild)
        return guild

    def create_hidden_voice_channel(self, guild_id):
        denied = Overwrite(self.bot_user.id, OverwriteType.MEMBER, deny=VIEW_CHANNEL)
        return self.create_channel(guild_id, "hidden", type=ChannelType.VOICE, overwrites=[denied])

    def remove_bot(self, guild_id):
        self.emit("GUILD_DELETE", {"id": str(guild_id)})
        del self.guilds[guild_id].members[self.bot_user.id]

    def invite_bot(self, guild_id):
        guild = self.guilds[guild_id]
        roles = [one.id for one in guild.roles.values() if one.managed]
        self.add_member(guild_id, self.bot_user.id, roles=roles)
        self._announce_joining(guild)

    def _announce_joining(self, guild):
        """With `unavailable`, discord.py would take it for the end of an outage."""
        payload = dict(serializers.guild_create_payload(self, guild))
        del payload["unavailable"]
        self.emit("GUILD_CREATE", payload)

    def compute_permissions(self, guild_id, user_id, channel_id=None):
        """So `app_permissions` do not give away that a server lacks the bot."""
        if user_id == self.bot_user.id and not self._has_bot(guild_id):
            return self.guilds[guild_id].everyone_role.permissions
        return super().compute_permissions(guild_id, user_id, channel_id)

    def _has_bot(self, guild_id):
        return guild_id not in self.guilds or self.bot_user.id in self.guilds[guild_id].members

    # The gateway

    def emit(self, event, payload):
        of_guild = event in ("GUILD_CREATE", "GUILD_UPDATE")
        guild_id = int(payload.get("id" if of_guild else "guild_id") or 0)
        if event == "INTERACTION_CREATE":
            payload = self._as_sent(payload)
        elif self._muted or not self._has_bot(guild_id):
            return
        elif of_guild:
            payload = payload | {
                "channels": [*map(self._as_seen, payload["channels"])],
                "threads": [one for one in payload["threads"] if not self._is_closed(one)],
            }
        elif event in ("CHANNEL_CREATE", "CHANNEL_UPDATE"):
            payload = self._as_seen(payload)
        elif event.startswith("THREAD_") and self._is_closed(payload):
            return
        super().emit(event, payload)

    def _as_sent(self, interaction):
        """Its channels are partial, and its locale is the member's own."""
        resolved = interaction["data"].get("resolved", {}).get("channels", {})
        for channel in (interaction["channel"], *resolved.values()):
            channel.pop("bitrate", None)
            channel.pop("user_limit", None)
        user = interaction.get("member", interaction)["user"]
        return interaction | {"locale": self.phones[int(user["id"])].locale}

    def _as_seen(self, channel):
        guild_id, bot = channel["guild_id"], self.bot_user.id
        if self.compute_permissions(int(guild_id), bot, int(channel["id"])) & VIEW_CHANNEL:
            return channel
        kept = {key: channel[key] for key in ("id", "type", "position", "parent_id", "guild_id")}
        denied = {"id": guild_id, "type": 0, "allow": "0", "deny": str(VIEW_CHANNEL)}
        made_up = {"name": "___hidden___", "flags": OBFUSCATED, "permission_overwrites": [denied]}
        return kept | made_up

    # Private threads

    def _is_closed(self, thread):
        """To the bot. Asked of a payload, and so also of a thread that is being deleted."""
        stored = self.channels.get(int(thread["id"])) or self._deleting
        private = stored.type == ChannelType.PRIVATE_THREAD
        return private and self.bot_user.id not in stored.thread_members

    def delete_channel(self, channel_id):
        self._deleting = self.get_channel(channel_id)
        super().delete_channel(channel_id)

    def _let_in(self, thread, user_id):
        is_new = user_id not in thread.thread_members
        self.add_thread_member(thread.id, user_id)
        if is_new and user_id == self.bot_user.id:
            self.emit("THREAD_CREATE", serializers.thread_payload(self, thread))

    # Mentions

    def commit_message(self, message, **options):
        message, channel = super().commit_message(message, **options), message.channel_id
        if message.attachments and message.components and self._is_a_follow_up():
            self.mishaps.append("A follow-up with both components and a file may be refused")
        for user_id in () if message.is_ephemeral else message.ping_user_ids:
            self.notifications[user_id].append(message.content)
            if not message.content:
                self.mishaps.append("A notification with no text: a ping needs plain content")
            if self.channels[channel].type == ChannelType.PRIVATE_THREAD:
                self._let_in(self.channels[channel], user_id)
        return message

    def _is_a_follow_up(self):
        request = self.http_requests[-1]
        return request.method == "POST" and request.path.startswith("/webhooks/")

    def edit_message(self, channel_id, message_id, fields):
        """Its mentions are made anew by the edit's own `allowed_mentions`, or else are all."""
        before = self.get_message(channel_id, message_id).ping_user_ids
        fields = {"allowed_mentions": AllowedMentions()} | fields
        message = super().edit_message(channel_id, message_id, fields)
        if message.ping_user_ids != before:
            self.mishaps.append(f"An edit turned mentions {before} into {message.ping_user_ids}")
        return message
