"""A server on SimCord with the real bot in it, and people who use it as people do."""

import json
import random
from collections import deque
from contextlib import asynccontextmanager
from types import SimpleNamespace
from unittest.mock import patch

import discord
import simcord

from bot.client import create_bot
from bot.tables.record import decode_record
from tests.play.payloads import check_totals, walk
from tests.play.quirks import Discord
from tests.wording import Text, english, russian

BUTTON, MENU, TEXT = 2, 3, 10
TYPED, MEMBER, CHANNEL, LABEL, FILE, RADIO, TICKS, TICK = 4, 5, 8, 18, 19, 21, 22, 23
TRIMMED = {one.label("board-moved") for one in (english, russian)}


class ScriptedDice:
    """Gives the faces that a test has lined up, and fails on any roll that it did not expect."""

    def __init__(self):
        self.faces = deque()
        self.rolled = []
        self.chance = None

    def next(self, *faces):
        self.faces.extend(faces)

    def free(self, seed):
        """From now on, roll by chance when nothing is lined up."""
        self.chance = random.Random(seed)

    def __call__(self, sides):
        face = (
            self.chance.randint(1, sides)
            if self.chance and not self.faces
            else self.faces.popleft()
        )
        assert 1 <= face <= sides
        self.rolled.append(sides)
        return face


class Post:
    """A message, as it stands now."""

    def __init__(self, env, stored):
        self.message = simcord.ResponseMessage(env, stored)
        self.id = stored.id
        self.private = self.message.ephemeral
        self.content = stored.content or ""
        self.components = _copy(stored.components)

    def _of(self, kind):
        return [one for one in walk(self.components) if one["type"] == kind]

    @property
    def text(self):
        return Text(self.content or _text_of(self.components))

    @property
    def buttons(self):
        return {one["label"]: one["custom_id"] for one in reversed(self._of(BUTTON))}

    @property
    def enabled_buttons(self):
        disabled = {one["custom_id"] for one in self._of(BUTTON) if one.get("disabled")}
        return [label for label, custom_id in self.buttons.items() if custom_id not in disabled]

    @property
    def menus(self):
        return {one["placeholder"]: one for one in self._of(MENU)}


def _text_of(components):
    return "\n".join(one["content"] for one in walk(components) if one["type"] == TEXT)


def _says_more(now, before):
    """Than it did, which a post that only lost its board does not."""
    lines = {*_text_of(now).splitlines()} - {*_text_of(before).splitlines()}
    return bool({line.removeprefix("-# ") for line in lines} - TRIMMED)


class Answer:
    """All that one interaction brought: new messages, and those that it edited."""

    def __init__(self, result, posts):
        self.result = result
        self.posts = posts
        self.form = result.modal

    @property
    def public(self):
        return Text("\n".join(post.text for post in self.posts if not post.private))

    @property
    def private(self):
        return Text("\n".join(post.text for post in self.posts if post.private))

    @property
    def refusal(self):
        """The private answer, given that the table was told nothing."""
        assert not self.public
        assert self.private
        return self.private

    @property
    def fields(self):
        """The form's fields by name."""
        return {
            one["custom_id"]: one for one in walk(self.form["components"]) if "custom_id" in one
        }

    @property
    def filled(self):
        """What each field of the form shows: its text, its tick, or its chosen options."""
        return {
            name: [one["label"] for one in field["options"] if one.get("default")]
            if "options" in field
            else field.get("default", False)
            if field["type"] == TICK
            else field.get("value") or ""
            for name, field in self.fields.items()
        }

    def choices(self, field):
        return [option["label"] for option in self.fields[field]["options"]]


def shows(answer, *phrases):
    for phrase in phrases:
        assert phrase in answer.public


class Person:
    def __init__(self, stage, member, channel):
        self.stage = stage
        self.member = member
        self.channel = channel
        self.id = member.id
        self.taps = 0
        """Taps, picks and forms sent."""

    def at(self, channel):
        return Person(self.stage, self.member, channel)

    def in_dms(self, *, stale=False):
        """With the bot. A `stale` app still offers there what an earlier release did."""
        user = self.member.user
        return Person(self.stage, _InDms(user, stale), user.dm_channel)

    @property
    def phone(self):
        return self.stage.env.backend.phones[self.id]

    @property
    def notifications(self):
        """The text of each."""
        return self.stage.env.backend.notifications[self.id]

    async def mention_bot(self):
        await self.member.send(self.channel, f"<@{self.stage.env.backend.bot_user.id}>")

    def sees(self):
        return [Post(self.stage.env, message) for message in self._history()]

    def _history(self):
        """As `channel.history` has it, without building discord.py's objects at every step."""
        messages = self.stage.env.backend.messages.get(self.channel.id, {}).values()
        return [message for message in messages if message.visible_to(self.id)]

    def view(self):
        """Every payload that they can see, for comparing two games."""
        return [
            json.dumps([post.private, post.content, post.components], ensure_ascii=False)
            for post in self.sees()
        ]

    async def __call__(self, command, /, **options):
        return await self._answer(self.member.slash(self.channel, command, **options))

    async def suggestions(self, command, option, typed="", /, **filled):
        choices = await self.member.autocomplete(self.channel, command, option, typed, **filled)
        return [choice["name"] for choice in choices]

    async def tap(self, label, on=None):
        """The button on that post, or else on the lowest one that has it."""
        post = on or next(post for post in reversed(self.sees()) if label in post.buttons)
        self.taps += 1
        return await self._answer(self.member.click(post.message, custom_id=post.buttons[label]))

    async def tap_again(self, label, on):
        """A tap that was already on its way when the post changed or lost its buttons."""
        return await self.send_control(on.buttons[label], on)

    async def send_control(self, custom_id, on, *, values=None, as_form=False):
        """A tap, a pick or an empty form with any id, even one that the post does not have."""
        data = {"custom_id": custom_id, "component_type": BUTTON if values is None else MENU}
        data |= {"components": []} if as_form else {"values": values or []}
        return await self.send(5 if as_form else 3, data, on.id)

    async def send(self, kind, data, message_id):
        """An interaction that comes from a message, just as given."""
        backend = self.stage.env.backend
        stored = backend.get_message(self.channel.id, message_id)
        extra = {"message": dict(simcord.backend.serializers.message_payload(backend, stored))}
        return await self._answer(
            self.member._dispatch_interaction(
                kind, self.channel, data, extra=extra, source_message_id=message_id
            )
        )

    async def pick(self, placeholder, label, on=None):
        post = on or next(post for post in reversed(self.sees()) if placeholder in post.menus)
        menu = post.menus[placeholder]
        value = _value(menu, label)
        self.phone.pick(post.message._message, menu["custom_id"], value)
        self.taps += 1
        return await self._answer(
            self.member.select(post.message, [value], custom_id=menu["custom_id"])
        )

    async def submit(self, opened, **typed):
        """Fill the form in. Choices go by the start of their label; the rest stays as it was.

        A checkbox takes a bool, a member's field a `Person`, and an upload `(name, bytes)`.
        """
        assert typed.keys() <= opened.fields.keys(), [*opened.fields]
        values = {}
        for name, field in opened.fields.items():
            if field["type"] == TYPED:
                values[name] = str(typed.get(name, field.get("value") or ""))
            elif "options" in field:
                chosen = [option["value"] for option in field["options"] if option.get("default")]
                if name in typed:
                    labels = [typed[name]] if isinstance(typed[name], str) else typed[name] or []
                    chosen = [_value(field, label) for label in labels]
                if chosen:
                    values[name] = chosen[0] if field["type"] == RADIO else chosen
            elif name in typed:
                picked = getattr(typed[name], "member", typed[name])
                values[name] = [picked] if field["type"] in (MEMBER, CHANNEL) else picked
        self.taps += 1
        return await self._answer(self.member.submit_modal(opened.result, values))

    async def fill(self, label, on=None, /, **typed):
        """Tap a button and submit the form that it opens."""
        return await self.submit(await self.tap(label, on), **typed)

    async def download(self, answer):
        (file,) = [one for post in answer.posts for one in post.message.attachments]
        return await file.read()

    async def _answer(self, acting):
        messages = self.stage.env.backend.messages.get(self.channel.id, {}).values()
        before = {message.id: message.components for message in messages}
        result = await acting
        assert result.acknowledged
        answered = result.response and result.response.id
        brought = (
            one
            for one in messages
            if one.id not in before
            or one.id == answered
            or (one.components is not before[one.id] and _says_more(one.components, before[one.id]))
        )
        posts = [Post(self.stage.env, one) for one in brought if one.visible_to(self.id)]
        answer = Answer(result, posts)
        answer.form = self.phone.shown(answer.form)
        return answer


class _InDms:
    """A user, who takes a command as a member does."""

    def __init__(self, user, stale):
        self.user, self._stale = user, stale

    def __getattr__(self, name):
        return getattr(self.user, name)

    async def slash(self, channel, name, /, **options):
        root = self.user._env.backend.find_command(name.split()[0], None)
        known = root | {"contexts": None} if self._stale else root
        return await simcord.actors._slash_resolved(self.user, channel, name, options, known)


def _value(field, label):
    options = sorted(field["options"], key=lambda option: option["label"] != label)
    return next(option["value"] for option in options if option["label"].startswith(label))


def _bot(database_url, dice):
    """A quick machine would play past the cap on one member's rate, which has tests of its own."""
    return create_bot(database_url, dice=dice, member_rate=1e6)


class Stage:
    def __init__(self, env, database_url, dice, *, with_bot=True):
        self.env = env
        self.database_url = database_url
        self.dice = dice
        made = env.backend.create_guild("Test Guild", with_bot=with_bot)
        self.guild = simcord.GuildHandle(env, made)
        self.channel = self.guild.create_text_channel("table")
        self.home = self.channel
        """Whose table is played."""
        self.gm, self.alice, self.bob, self.carol, self.dave = map(
            self.person, ["Gwen", "Alice", "Bob", "Carol", "Dave"]
        )
        self.players = [self.alice, self.bob, self.carol, self.dave]

    def person(self, name, **options):
        return Person(
            self, self.guild.add_member(self.env.create_user(name), **options), self.channel
        )

    async def another_server(self, *, with_bot=True):
        """With people of its own. Without the bot, it still has the commands."""
        other = Stage(self.env, self.database_url, self.dice, with_bot=with_bot)
        await self.env.settle()
        return other

    async def through_a_link(self):
        """From here on, the channel plays the table of another."""
        self.home = self.guild.create_text_channel("home")
        await self.gm.at(self.home)("table gm")
        await self.gm("table link", channel=self.home)

    async def linked(self, name, **options):
        channel = self.guild.create_text_channel(name)
        await self.gm.at(channel)("table link", channel=self.home, **options)
        return channel

    def posts_in(self, channel):
        """The public ones."""
        messages = self.env.backend.messages.get(channel.id, {}).values()
        return [post for one in messages if not (post := Post(self.env, one)).private]

    async def thread(self, name="scene", parent=None, *, private=False):
        """The GM's. The bot is not in a private one until somebody mentions it there."""
        parent, backend = parent or self.channel, self.env.backend
        kind = discord.ChannelType["private_thread" if private else "public_thread"]
        made = backend.create_thread(parent.id, name, self.gm.id, type=kind.value)
        for person in self.players if private else ():
            backend.add_thread_member(made.id, person.id)
        await self.env.settle()
        return parent.threads[-1]

    async def delete(self, channel):
        self.env.backend.delete_channel(channel.id)
        await self.env.settle()

    async def restart(self):
        await self.env.bot.close()
        await self.env.restart_bot(_bot(self.database_url, self.dice))

    async def stored(self, channel=None):
        """The table as the database has it."""
        row = await self.env.bot.store.load((channel or self.home).id)
        return row and decode_record(row.state, row.prep).table

    async def version(self):
        """Each action that changed the table adds one."""
        row = await self.env.bot.store.load(self.home.id)
        return decode_record(row.state, row.prep).version if row else 0


def _copy(value):
    """A payload is plain data, on which `deepcopy` spends a fifth of a play test."""
    if isinstance(value, dict):
        return {key: _copy(one) for key, one in value.items()}
    return [_copy(one) for one in value] if isinstance(value, list) else value


simcord.components.deepcopy = simcord.results.deepcopy = _copy
simcord.gateway.copy = simcord.http.router.copy = SimpleNamespace(deepcopy=_copy)


class Server(simcord.Env):
    def __init__(self, bot, **options):
        super().__init__(bot, **options)
        self.backend = Discord()

    async def _settle_internal(self, **options):
        """SimCord looks only every 50 ms whether the bot is done, and the tests would idle."""
        await super()._settle_internal(**options | {"idle": 0.002})


@asynccontextmanager
async def staged(database_url, *, seconds_later=0):
    dice = ScriptedDice()
    # Not `simcord.run`: a fixture is set up and torn down in different contexts, which it refuses.
    env = Server(_bot(database_url, dice), settle_timeout=30)
    env.backend.advance_clock(seconds_later)
    # Tests play faster than the cap on trims, which would then drop some by the machine's speed.
    # And SimCord would sit out, after each action, the time for which the bot gathers its notes.
    with (
        patch("bot.interactions.posts.TRIMS_A_SECOND", 1e6),
        patch("bot.tables.untold._GATHERED_FOR", 0.001),
    ):
        await env.start()
        try:
            stage = Stage(env, database_url, dice)
            await env.settle()
            yield stage
        finally:
            await env.bot.close()
            await env.shutdown()
    env.raise_errors()
    assert env.backend.mishaps == []
    for request in env.http_requests:
        check_totals(request.json)
