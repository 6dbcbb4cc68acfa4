"""Going through every control that a table offers, with two taps for one."""

import asyncio
from dataclasses import dataclass

import simcord
from msgspec.structs import asdict

from bot.interactions.components import read_custom_id
from bot.tables.record import Address
from bot.views.controls import OpenOwnPage, OpenScreen, UndoAction
from bot.views.forms import MORE, declared_for
from tests.play.payloads import walk
from tests.play.stage import BUTTON, CHANNEL, FILE, MEMBER, MENU, TICK, TYPED, Answer, Post
from tests.wording import says

TAP, SUBMIT = 3, 5
ROW, DANGER = 1, 4
PAGES = (OpenScreen, OpenOwnPage)
"""They have other buttons in every scene."""
TEXTS = {"dice": "7", "modifier": "2", "skill": "Stealth", "characteristics": "Might 1"}
"""By the field's name. The others take their hint."""
FILES = {
    "p.upload": b"Name,Dex\nWren,3\n",
    "plan.upload": b"## Montage: Ferry\n- **Row:** Hard work.\n",
    "a.upload": b"## Hall\nDusty.\n\n## Cellar\nDamp.\n",
    "t.upload": b"## Day\n1. Crows\n2. Dogs\n\n## Night\n1. Owls\n2. Wolves\n",
}
NONSENSE = ["something-broke", "unknown-control", "saved-but-not-shown"]


@dataclass
class Tap:
    """A button or a menu's option, on its post as somebody saw it."""

    person: object
    post: Post
    message: dict
    item: dict

    def __post_init__(self):
        self.custom_id = self.item["custom_id"]
        self.control = read_custom_id(self.custom_id)
        self.data = {"custom_id": self.custom_id, "component_type": self.item["type"]}
        if self.item["type"] == MENU:
            self.data["values"] = [self.item["options"][0]["value"]]

    @property
    def meaning(self):
        """The same for two taps that differ only in their ids and keys."""
        fields = (
            bool(one) if type(one) is int and name != "page" else one
            for name, one in asdict(self.control).items()
            if name != "after"
        )
        stage_of_a_form = f"{self.custom_id}///".split("/")[3][:1]
        by_gm = self.person is self.person.stage.gm
        return (type(self.control), *fields, stage_of_a_form, self.item["type"], by_gm)

    async def send(self, person=None):
        person = person or self.person
        return await person.member._dispatch_interaction(
            TAP,
            person.channel,
            self.data,
            extra={"message": self.message},
            source_message_id=self.post.id,
        )


def taps_on(person, posts):
    backend, taps = person.stage.env.backend, []
    for post in posts:
        stored = backend.get_message(person.channel.id, post.id)
        message = dict(simcord.backend.serializers.message_payload(backend, stored))
        items = (one for one in walk(post.components) if one["type"] in (BUTTON, MENU))
        taps += (Tap(person, post, message, one) for one in items if not one.get("disabled"))
    return taps


def last_sent(stage):
    """The data of the latest interaction."""
    events = reversed(stage.env.backend.transcript)
    return next(one[2]["data"] for one in events if one[1] == "INTERACTION_CREATE")


def _rows_from_below(post):
    return [one["components"] for one in walk(post.components) if one["type"] == ROW][::-1]


def danger_under(tap, redrawn):
    """The red button that a second tap would land on. A chat holds its last row in place.

    Undo is left out, since it is on every page of the screen and asks for no yes.
    """
    for was, now in zip(_rows_from_below(tap.post), _rows_from_below(redrawn), strict=False):
        if tap.item in was and tap.item["type"] == BUTTON:
            anywhere = len(_rows_from_below(redrawn)) == 1
            for one in now if anywhere else now[was.index(tap.item) :][:1]:
                control = read_custom_id(one["custom_id"])
                if one.get("style") == DANGER and not isinstance(control, UndoAction):
                    return one["label"]
    return None


class Spoilt(Exception):
    """What was done cannot be undone, so the scene has to be set again."""


class Tapper:
    def __init__(self):
        self.faults = {}
        """By control."""
        self.proved = set()
        """The meanings that were tapped and not refused."""
        self.submitted = set()
        """The makers of the forms that were accepted."""
        self._for_gms = set()

    @property
    def reached(self):
        return {meaning[0] for meaning in self.proved}

    async def go_through(self, stage, tried):
        """`tried` has the meanings that this scene is done with."""
        self.stage, self._tried, self._turned = stage, tried, set()
        self._desk, self._other_gm = stage.env.bot.desk, None
        people = (stage.alice, stage.bob, stage.gm)
        if (await self._record()).table.gms == (str(stage.gm.id),):
            self._other_gm = stage.person("Hal").at(stage.gm.channel)
            await stage.gm("table gm", user=self._other_gm.member)
        for person in people:
            await person("play")
        await self._try([tap for one in people for tap in taps_on(one, one.sees()[::-1])])

    async def _try(self, taps):
        for tap in taps:
            if (meaning := tap.meaning) not in self._tried and meaning not in self.proved:
                self._tried.add(meaning)
                self._turned.add(meaning)
                await self._twice(tap)
            elif isinstance(tap.control, PAGES) and meaning not in self._turned:
                self._turned.add(meaning)
                answer = await tap.person.send(TAP, tap.data, tap.post.id)
                await self._try(taps_on(tap.person, answer.posts))

    async def _traces(self):
        """What a tap may leave: entries in the journal, links, dice and public posts."""
        stage = self.stage
        record = await self._record()
        links = await self._desk.tables.links.of(stage.guild.id)
        channels = {one.id: one for one in (stage.home, stage.channel, stage.gm.channel)}
        messages = stage.env.backend.messages
        posts = [one for at in channels for one in messages.get(at, {}).values()]
        return {
            "stored": (record.table, record.stories, record.undo_top, links),
            "rolled": len(stage.dice.rolled),
            "posted": [one.id for one in posts if one.visible_to(0)],
        }

    async def _record(self):
        return await self._desk.tables.read(Address(self.stage.home.id, self.stage.guild.id))

    def _fault(self, tap, what):
        self.faults.setdefault(type(tap.control), []).append(f"{tap.custom_id}: {what}")

    async def _twice(self, tap):
        """Two at once, which both read the table before either commits, and one that is late."""
        person, stage, outcomes = tap.person, self.stage, self._desk.outcomes
        twin = (tap.meaning[:-1] in self._for_gms and self._other_gm) or person
        stage.env.backend.advance_clock(60)
        before, record, refused = await self._traces(), await self._record(), outcomes["refused"]
        shown = {one.id: one.components for one in person._history()}
        results = await asyncio.gather(tap.send(), tap.send(person if tap.post.private else twin))
        assert all(one.acknowledged for one in results)
        accepted = outcomes["refused"] - refused < len(results)
        if results[0].modal:
            accepted = await self._submit(tap, results[0], await tap.send())
        elif await self._traces() != before:
            self._check_pair(tap, record, await self._record(), max(shown))
            await self._nothing_more(tap, "a late tap", person.send(TAP, tap.data, tap.post.id))
        if accepted:
            self.proved.add(tap.meaning)
        history = (one for one in person._history() if shown.get(one.id) != one.components)
        brought = [Post(stage.env, one) for one in history]
        if not tap.post.private and any(says("gm-only") in one.text for one in brought):
            self._for_gms.add(tap.meaning[:-1])
        for post in [] if results[0].modal else brought:
            if post.id == tap.post.id and (danger := danger_under(tap, post)):
                self._fault(tap, f"{danger} takes its place")
        undoable = (await self._record()).undo_top - record.undo_top
        if (await self._traces())["stored"] != before["stored"] and undoable <= 0:
            raise Spoilt
        public = [one for one in brought if not one.private]
        others = (one for one in (stage.alice, stage.gm) if one.channel is person.channel)
        await self._try(
            [*(each for one in others for each in taps_on(one, public)), *taps_on(person, brought)]
        )
        for _ in range(undoable):
            await stage.gm("table undo")

    def _check_pair(self, tap, record, now, last_post):
        steps = now.undo_top - record.undo_top, now.stories - record.stories
        if now.version and max(map(abs, steps)) > 1:
            self._fault(tap, "two at once were both stored")
        new = [one for one in self.stage.posts_in(tap.person.channel) if one.id > last_post]
        if len({one.text.partition("\n")[0] for one in new}) < len(new):
            self._fault(tap, "two at once were both posted")

    async def _nothing_more(self, tap, what, sending):
        before = await self._traces()
        answer = await sending
        for trace, now in (await self._traces()).items():
            if now != before[trace]:
                self._fault(tap, f"{what} {trace} something")
        if not (answer.private or answer.form) or any(
            says(one) in answer.private for one in NONSENSE
        ):
            self._fault(tap, f"{what} was answered with: {answer.private}")

    async def _submit(self, tap, first, second):
        """Whether the form took any filling. Each opening is then sent again with the same."""
        person, outcomes = tap.person, self._desk.outcomes
        opened = Answer(first, [])
        for typed in await self._fillings(tap, opened):
            refused = outcomes["refused"]
            await person.submit(opened, **typed)
            if outcomes["refused"] == refused:
                break
            opened = Answer(await tap.send(), [])
        else:
            return False
        sent = last_sent(self.stage)
        for what, opening in (("a second submission", opened.form), ("its twin", second.modal)):
            data = sent | {"custom_id": opening["custom_id"]}
            await self._nothing_more(tap, what, person.send(SUBMIT, data, tap.post.id))
        self.submitted.add(declared_for(read_custom_id(opened.form["custom_id"])).make)
        return True

    async def _fillings(self, tap, opened):
        """What it needs, and then that with each other field changed."""
        fields = {name: one for name, one in opened.fields.items() if name != MORE}
        other = {name: await self._other(tap, name, one) for name, one in fields.items()}
        needed = {
            name: other[name]
            for name, one in fields.items()
            if one.get("required", one["type"] != TICK) and not opened.filled[name]
        }
        more = [needed | {name: other[name]} for name in fields if name not in needed]
        acts = declared_for(read_custom_id(opened.form["custom_id"])).acts
        return [needed, *more] if needed or acts else more

    async def _other(self, tap, name, field):
        stage, kind = self.stage, field["type"]
        if "options" in field:
            labels = [one["label"] for one in field["options"] if not one.get("default")]
            return (labels or [field["options"][0]["label"]])[0]
        if kind == TYPED:
            shown = field.get("value") or ""
            return (
                str(int(shown) + 1)
                if shown.isdecimal()
                else TEXTS.get(name, field.get("placeholder") or "3")
            )
        if kind == FILE:
            if data := FILES.get(tap.custom_id.partition(":")[0]):
                return ("file.csv" if b"," in data else "file.md", data)
            return ("table.json", await stage.gm.download(await stage.gm("table export")))
        if kind == CHANNEL:
            channel = stage.guild.create_text_channel("other")
            await stage.gm.at(channel)("complication add", text="Frogs")
            return channel
        return stage.dave if kind == MEMBER else not field.get("default")
