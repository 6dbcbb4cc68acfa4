"""Random play, generated from the command tree and from whatever is on the screen."""

import random

from simcord.interactions import command_leaves

from tests.play.stage import CHANNEL as CHANNEL_FIELD
from tests.play.stage import FILE, MEMBER, TICK, TYPED

STRING, INTEGER, BOOLEAN, USER, CHANNEL, ATTACHMENT = 3, 4, 5, 6, 7, 11

PLAIN_TEXTS = ["Rope", "1", "2", "20m", "2h", "+1d4", "Torch", "Stealth", "Jorn", "14:30"]


def command_tree(stage):
    """Each command's options, as Discord was told of them."""
    (synced, *_) = [one.json for one in stage.env.http_requests if one.method == "PUT"]
    return {
        " ".join(path): leaf.get("options", [])
        for command in synced
        if command.get("type", 1) == 1
        for path, leaf in command_leaves(command)
    }


class Monkey:
    def __init__(self, stage, seed, texts=PLAIN_TEXTS):
        self.stage = stage
        self.chance = random.Random(seed)
        self.texts = texts
        self.commands = command_tree(stage)
        self.suggested = []

    async def command(self, person, name, *, prompter=None, eager=0.3):
        """`prompter` is whose autocomplete it goes by. `eager` is the chance of each option."""
        options = {}
        for option in self.commands[name]:
            if option.get("required") or self.chance.random() < eager:
                options[option["name"]] = await self._value(prompter or person, name, option)
        return await self._finished(person, await person(name, **options))

    async def control(self, person, posts):
        """A tap or a pick on one of these posts, or None if they have no control."""
        controls = [
            (post, label) for post in posts for label in (*post.enabled_buttons, *post.menus)
        ]
        if not controls:
            return None
        post, label = self.chance.choice(controls)
        if label in post.buttons:
            return await self._finished(person, await person.tap(label, post))
        option = self.chance.choice(post.menus[label]["options"])
        return await self._finished(person, await person.pick(label, option["label"], post))

    async def _finished(self, person, answer):
        if answer.form is None:
            return answer
        typed = {}
        for name, field in answer.fields.items():
            needed = field.get("required", field["type"] != TICK) and not field.get("value")
            if needed or self.chance.random() < (0.3 if field["type"] == TYPED else 0.5):
                typed[name] = self._entry(field)
        submitted = await person.submit(answer, **typed)
        submitted.form = answer.form
        return submitted

    def _entry(self, field):
        chance = self.chance
        if "options" in field:
            return chance.choice(field["options"])["label"]
        if field["type"] == TYPED:
            most = field["max_length"]
            return chance.choice("0123") if most < 10 else self._text(most)
        return {
            TICK: chance.random() < 0.5,
            MEMBER: chance.choice(self.stage.players),
            CHANNEL_FIELD: self.stage.channel,
            FILE: ("list.txt", self._text(6000).encode()),
        }[field["type"]]

    def _text(self, most):
        return self.chance.choice(self.texts)[:most]

    async def _value(self, person, name, option):
        chance, kind = self.chance, option["type"]
        if option.get("choices"):
            return chance.choice(option["choices"])["value"]
        if option.get("autocomplete"):
            offers = await person.member.autocomplete(person.channel, name, option["name"], "")
            self.suggested.append(offers)
            if offers and chance.random() < 0.85:
                return chance.choice(offers)["value"]
        if kind == STRING:
            return self._text(option.get("max_length", 6000))
        if kind == INTEGER:
            least, most = option["min_value"], option["max_value"]
            return chance.choice([least, most, *[max(least, min(most, n)) for n in (1, 2, 3)] * 2])
        return {
            BOOLEAN: chance.random() < 0.5,
            USER: chance.choice(self.stage.players).member,
            CHANNEL: self.stage.channel,
            ATTACHMENT: ("list.txt", self._text(6000).encode()),
        }[kind]
