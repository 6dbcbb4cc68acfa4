"""One night of the walk: a new server and database, and moves that follow from one seed."""

import random
from collections import Counter, deque
from enum import Enum
from functools import lru_cache

from msgspec.structs import astuple

from bot.interactions.components import custom_id, read_custom_id
from bot.rules.values import Language
from bot.tables.erasure import GRACE_DAYS
from bot.tables.linking import venue_of
from bot.tables.record import Address
from bot.views.controls import JoinParty, OpenScreen
from bot.views.exploration.controls import Errand, GmForm, PickErrand, PickWaiter
from tests.play.monkey import ATTACHMENT, BOOLEAN, INTEGER, STRING, USER, command_tree
from tests.play.payloads import check_totals, walk
from tests.play.stage import BUTTON, CHANNEL, FILE, MEMBER, MENU, TICK, TYPED, Post
from tests.play.test_permissions import PLAYERS_COMMANDS
from tests.play.walk import entries
from tests.play.walk.openings import OPENINGS
from tests.play.walk.winding_up import WindingUp

ONLY_RELEASED = {PickWaiter(): ["1", "2", "3"], PickErrand(): [*Errand, *GmForm], JoinParty(): []}
"""Controls that no post has now, with their options."""
RUINOUS = {
    *("table delete", "table forget-me", "table gm", "table link", "table copy"),
    *("table unlink", "party remove", "party away", "montage cancel", "time reset"),
    *("delete", "forget", "gms", "p.remove", "p.away", "link", "unlink", "undo"),
}
"""Commands and tags that are chosen less often, or no game would get far."""
RUNS = [
    ["montage start", *["montage test", "montage rule"] * 3, "montage assist", "montage use"],
    ["party hero", "montage test", "montage pass", "montage reroll", "montage next-round"],
    ["check test", *["check roll"] * 6, "check reroll", "check swap"],
    ["check group", *["check roll"] * 4, "check ask", "check passive", "check tell"],
    ["place enter", *["task declare"] * 3, "task work", "task wait", "time advance", "time spend"],
    ["table export", "table import", "table undo", "time advance", "montage end", "table log"],
]
"""Each with the command that opens it."""
UPLOADS = {
    "a.upload": "adventure",
    "t.upload": "complication",
    "plan.upload": "plan",
    "data.import": "table",
}
_WIND_UP_EVERY = 400
_MINUTE, _HOUR, _DAY = 60, 3600, 86400


@lru_cache(4096)
def _meaning(id_):
    """Its tag, and what tells it from others of that tag but for whom or what it is about."""
    control = read_custom_id(id_)
    assert control is not None, id_
    fields = astuple(control)
    kinds = (one for one in fields if isinstance(one, Enum | bool) or type(control) is OpenScreen)
    return id_.partition("/")[0].partition(":")[0], *kinds, id_.count("/")


def _controls(components):
    live = (one for one in walk(components) if not one.get("disabled"))
    return [one for one in live if one["type"] in (BUTTON, MENU)]


class Night:
    def __init__(self, stage, seed, reach, description):
        self.stage, self.seed, self.reach, self.description = stage, seed, reach, description
        self.channels, self.people = [], []
        self.chance = random.Random(seed)
        self.backend = stage.env.backend
        self.commands = command_tree(stage)
        self.count = 0
        self.trail = deque(maxlen=15)
        """The latest interactions, for the report of a failure."""
        self._tried = Counter()
        self._seen = {}
        """Where each kind of control last was."""
        self._old, self._forms, self._exports = [], [], []
        self._unjudged = None
        self.backend.subscribers.insert(0, self._heard)

    async def play(self, length, bugs):
        """`bugs` is the list that logged errors go to."""
        self._bugs = bugs
        await self._set_the_scene()
        moves = {
            self._use_play: 12,
            self._use_the_channel: 20,
            self._passed_over: 45,
            self._command: 36,
            self._play_in_earnest: 6,
            self._old_button: 5,
            self._late_form: 2,
            self._declare_by_post: 1,
            self._released_control: 1,
            self._help_in_dms: 0.3,
            self._wait: 2,
            self._restart: 0.3,
            self._remove_or_invite_the_bot: 0.2,
            self._change_channels: 0.6,
        }
        for _ in range(length // 30):  # While the opening's rare buttons are still good.
            await self._passed_over()
        wound_up = 0
        while self.count < length:
            (move,) = self.chance.choices([*moves], [*moves.values()])
            await move()
            if self.count >= min(wound_up + _WIND_UP_EVERY, length):
                await self._wind_up()
                wound_up = self.count
            self._judge()

    # Judging

    def _heard(self, event, payload):
        if event == "INTERACTION_CREATE":
            self._judge_latest()
            desk = self.stage.env.bot.desk
            self._unjudged = payload, desk, desk.outcomes["refused"]
            self.count += 1
            self.trail.append(payload)

    def _judge_latest(self):
        if self._unjudged:
            (payload, desk, refused), self._unjudged = self._unjudged, None
            assert self.backend.interactions[int(payload["id"])].responded, "Left unanswered"
            if self._bugs:
                raise self._bugs.pop()
            assert not desk.outcomes["failed"], "An answer failed"
            self.reach.note(payload, refused=desk.outcomes["refused"] > refused)

    def _judge(self):
        self._judge_latest()
        self.stage.env.raise_errors()
        assert self.backend.mishaps == []
        for request in self.backend.http_requests:
            check_totals(request.json)
            if self.description:
                self.description.check(request)
        self.backend.http_requests.clear()
        self.backend.transcript.clear()

    async def _table(self, channel):
        tables, stored = self.stage.env.bot.desk.tables, self.backend.channels[channel.id]
        address = Address(channel.id, stored.guild_id, stored.parent_id)
        venue = await venue_of(tables, address, public_thread=False)
        return (await tables.read(venue.table)).table

    async def _wind_up(self):
        for channel in dict.fromkeys([self.channels[0], self.chance.choice(self.channels)]):
            await self.stage.gm.at(channel)("play")  # Which links a thread that is shared.
            if not (await self._table(channel)).gms:
                await self.boss.at(channel)("table gm")
            gm = await self._gm(channel)
            await WindingUp(gm, lambda channel=channel: self._table(channel)).run()
            self.reach.events["windings-up"] += 1

    # Who, and where

    async def _set_the_scene(self):
        stage, chance = self.stage, self.chance
        stage.dice.free(self.seed)
        opening = OPENINGS[self.seed % len(OPENINGS)]
        await opening(stage, str(chance.choice([*Language])))
        stage.dice.free(self.seed)
        self.boss = stage.person("Boss")
        self.backend.guilds[stage.guild.id].owner_id = self.boss.id
        self.people = [stage.gm, *stage.players, self.boss]
        for person in self.people:
            person.phone.locale = chance.choice(["en-US", "ru", "ru", "de"])
        self.channels = [stage.channel, await stage.thread()]
        self.channels += [await stage.linked("dice"), await stage.linked("gm", backstage=True)]
        self.channels += [stage.guild.create_text_channel("other"), stage.guild.channels["hidden"]]
        for person in (*stage.players, stage.gm):
            await person("play")
            self._keep(person, person.sees()[-4:])

    async def _change_channels(self):
        stage, chance = self.stage, self.chance
        if len(self.channels) > 7:
            gone = self.channels.pop(chance.randrange(4, len(self.channels)))
            await stage.delete(gone)
            self._old = [one for one in self._old if one[0].channel is not gone]
            self._seen = {key: one for key, one in self._seen.items() if one[0].channel is not gone}
            self._forms = [one for one in self._forms if one[0].channel is not gone]
            return
        private = chance.random() < 0.5
        thread = await stage.thread(private=private)
        self.backend.add_thread_member(thread.id, self.boss.id)
        self.channels.append(thread)
        if private and chance.random() < 0.5:
            await stage.gm.at(thread).mention_bot()

    def _channel(self):
        return self.channels[0] if self.chance.random() < 0.7 else self.chance.choice(self.channels)

    async def _gm(self, channel):
        gms = (await self._table(channel)).gms
        known = [one for one in self.people if str(one.id) in gms]
        return self.chance.choice(known or [self.stage.gm]).at(channel)

    async def _somebody(self, gm, channel=None):
        channel = channel or self._channel()
        if self.chance.random() < gm:
            return await self._gm(channel)
        return self.chance.choice(self.people[1:] * 3 + self.people[:1]).at(channel)

    def _choose(self, things, key):
        """What is new tonight is likelier."""
        keys = [*map(key, things)]
        alike = Counter(keys)
        weights = [
            (0.2 if one[0] in RUINOUS else 1) / alike[one] / (1 + self._tried[one]) ** 3
            for one in keys
        ]
        (at,) = self.chance.choices(range(len(things)), weights)
        self._tried[keys[at]] += 1
        return things[at]

    # Moves

    async def _use_play(self):
        person = await self._somebody(gm=0.65)
        await self._go_on(person, await person("play"), taps=self.chance.randint(2, 12))

    async def _use_the_channel(self):
        person = await self._somebody(gm=0.3)
        posts = [Post(self.stage.env, one) for one in person._history()[-6:] if one.components]
        await self._go_on(person, await self._tap(person, posts[-4:]))

    async def _play_in_earnest(self):
        """A run of one game's usual moves, without which few of the others would apply."""
        opening, *moves = self.chance.choice(RUNS)
        for name in [opening, *self.chance.choices(moves, k=self.chance.randint(2, 8))]:
            await self._command(name, self.channels[0])

    async def _command(self, name=None, channel=None):
        name = name or self._choose([*self.commands], lambda one: (one, "typed"))
        person = await self._somebody(0.25 if name in PLAYERS_COMMANDS else 0.95, channel)
        eager, options = self.chance.choice([0, 0.1, 0.3, 0.6]), {}
        for option in self.commands[name]:
            if option.get("required") or self.chance.random() < eager:
                options[option["name"]] = await self._option(person, name, option)
        await self._go_on(person, await person(name, **options))

    async def _passed_over(self):
        """Back to a control that was seen and seldom used, or the far pages would be missed."""
        if self._seen:
            person, post, control = self._seen.pop(self._choose([*self._seen], lambda one: one))
            await self._go_on(person, await self._use(person, post, control))

    async def _old_button(self):
        """As the post first was, since a phone may not have seen its edits."""
        if self._old:
            person, post = self.chance.choice(self._old)
            if not post.private:
                person = self.chance.choice(self.people).at(person.channel)
            await self._go_on(person, await self._tap(person, [post]))

    async def _late_form(self):
        if self._forms:
            person, opened = self._forms.pop(self.chance.randrange(len(self._forms)))
            await self._go_on(person, await self._fill(person, opened))

    async def _declare_by_post(self):
        person = await self._somebody(gm=0.1)
        post = await person.member.send(person.channel, self._text("description", "", 2000))
        declaring = person.member.context_menu(person.channel, "Declare as my task", post)
        await self._go_on(person, await person._answer(declaring))

    async def _released_control(self):
        person, control = await self._somebody(gm=0.9), self.chance.choice([*ONLY_RELEASED])
        options = ONLY_RELEASED[control]
        values = [str(self.chance.choice(options))] if options else None
        page = (await person("play")).posts[-1]
        answer = await person.send_control(custom_id(control), page, values=values)
        await self._go_on(person, answer)

    async def _help_in_dms(self):
        person = self.chance.choice(self.people).in_dms()
        (page,) = (await person("help")).posts
        await person.tap(self.chance.choice([*page.buttons]), page)

    async def _wait(self):
        spans = [_MINUTE, 20 * _MINUTE, 2 * _HOUR, 2 * _DAY, (GRACE_DAYS + 1) * _DAY]
        await self.stage.env.advance_time(self.chance.choice(spans))
        self.reach.events["waits"] += 1

    async def _restart(self):
        self._judge_latest()
        await self.stage.restart()
        self.reach.events["restarts"] += 1

    async def _remove_or_invite_the_bot(self):
        guild = self.backend.guilds[self.stage.guild.id]
        is_in = self.backend.bot_user.id in guild.members
        (self.backend.remove_bot if is_in else self.backend.invite_bot)(guild.id)
        await self.stage.env.settle()

    # Going on from an answer

    async def _go_on(self, person, answer, taps=2):
        while answer:
            if answer.form and self.chance.random() < 0.05:
                self._forms.append((person, answer))
                return
            if answer.form:
                answer = await self._fill(person, answer)
            self._keep(person, answer.posts)
            taps -= 1
            if taps < 0 or self.chance.random() < 0.15:
                return
            answer = await self._tap(person, answer.posts)

    def _keep(self, person, posts):
        for post in posts:
            for control in _controls(post.components):
                self._seen[_meaning(control["custom_id"])] = person, post, control
            if self.chance.random() < 0.1:
                self._old.append((person, post))
            for file in post.message._message.attachments:
                self._exports.append((file["filename"], self.backend.cdn.get(file["url"])))

    async def _tap(self, person, posts):
        found = [(post, one) for post in posts for one in _controls(post.components)]
        if not found:
            return None
        post, control = self._choose(found, lambda one: _meaning(one[1]["custom_id"]))
        return await self._use(person, post, control)

    async def _use(self, person, post, control):
        return await (self._press if control["type"] == BUTTON else self._pick)(
            person, post, control
        )

    async def _press(self, person, post, button):
        answer = await person.send_control(button["custom_id"], post)
        if self.chance.random() < 0.03:
            await person.send_control(button["custom_id"], post)  # A double tap.
        return answer

    async def _pick(self, person, post, menu):
        id_, value = menu["custom_id"], self.chance.choice(menu["options"])["value"]
        person.phone.pick(stored := post.message._message, id_, value)
        answer = await person.send_control(id_, post, values=[value])
        assert not person.phone.is_picked(stored, id_, value), f"{value} is now dead in {id_}"
        return answer

    async def _fill(self, person, opened):
        eager, typed = self.chance.choice([0.15, 0.4, 0.8]), {}
        tag, filled = _meaning(opened.form["custom_id"])[0], opened.filled
        for name, field in opened.fields.items():
            needed = field.get("required", field["type"] != TICK) and not filled[name]
            if needed or self.chance.random() < eager:
                typed[name] = self._entry(tag, name, field)
        return await person.submit(opened, **typed)

    # What is typed

    def _entry(self, tag, name, field):
        chance, kind = self.chance, field["type"]
        if "options" in field:
            labels = [one["label"] for one in field["options"]]
            least = field.get("min_values", 1)
            most = max(least, min(field.get("max_values", 1), 3))
            return [*dict.fromkeys(chance.sample(labels, chance.randint(least, most)))]
        if kind == TYPED:
            if not field.get("required", True) and chance.random() < 0.1:
                return ""
            return self._text(name, field.get("placeholder"), field["max_length"])
        if kind == FILE:
            return self._file(UPLOADS.get(tag, "party"))
        return chance.choice(
            {TICK: [True, False], MEMBER: self.people, CHANNEL: self.channels}[kind]
        )

    async def _option(self, person, command, option):
        chance, kind, name = self.chance, option["type"], option["name"]
        if option.get("choices"):
            return chance.choice(option["choices"])["value"]
        if option.get("autocomplete") and chance.random() < 0.7:
            typed = "" if chance.random() < 0.8 else self._text(name, "", chance.choice([2, 100]))
            if offers := await person.member.autocomplete(person.channel, command, name, typed):
                return chance.choice(offers)["value"]
        if kind == STRING:
            return self._text(name, "", option.get("max_length", 6000))
        if kind == INTEGER:
            least, most = option["min_value"], option["max_value"]
            usual = [max(least, min(most, n)) for n in (1, 1, 2, 2, 3, 5, 12)]
            return chance.choice([least, most, *usual * 2])
        if kind == ATTACHMENT:
            return self._file(command.split()[0])
        if kind == USER:
            return chance.choice(self.people).member
        return chance.choice([True, False] if kind == BOOLEAN else self.channels)

    def _text(self, name, hint, most):
        usual = ["1", "2", "3"] if most < 10 and not hint else entries.sensible(name, hint)
        return self.chance.choice(entries.ODD if self.chance.random() < 0.08 else usual)[:most]

    def _file(self, kind):
        chance, files = self.chance, entries.uploads()
        if chance.random() < 0.08:
            kind = chance.choice([*files])
        ending = {"table": "table.json", "adventure": "adventure.md", "party": ".csv"}.get(kind)
        own = [one for one in self._exports if ending and one[0].endswith(ending)][-3:]
        name, data = chance.choice(own if own and kind == "table" else files[kind] + own)
        return name, data[: chance.randrange(len(data)) + 1] if chance.random() < 0.05 else data
