"""Two tables as the first release left them in mid-play, with their posts and open forms.

Gwen is the GM. Alice, Bob, Carol and Dave play Urdonkara, Jorn, Karrel and Val.

- A hard montage, with limits of 6 and 2, is in round 1 of 2. Jorn failed, and his consequence was
  swapped for a bane. Karrel's assist gives Val an edge. Urdonkara's 4 + 5 against Heat lies face
  down. Sinkhole is a hidden twist. The party has 4 hero tokens.
- A Stealth check at DC 12 needs half: Urdonkara made it and Jorn did not.
- Jorn has an exception for thieves' tools, and Karrel has asked for one.
- The pool has 3 tokens in the Crypt, whose die is a d8, at 14:00. Urdonkara rolled 13 at the Lock
  (DC 15) and Jorn helps, Karrel lights a candle, and Val has not declared. Torch, Ward and a hidden
  Curse run. Hours 1 and 3 have hidden events, and hour 2 a deadline. Rats is drawn and unrevealed.
- In a second channel, Alice's Ash failed a hard test, and its 2 Malice were swapped away.
"""

import gzip
import json
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import simcord
from simcord.backend.models import AllowedMentions

from tests.play.stage import MENU, Person, Post, staged, walk

HERE = Path(__file__).parent
LABEL, MODAL_SUBMIT = 18, 5
A_DAY = 24 * 60 * 60


def frozen_lines(name):
    return [json.loads(line) for line in (HERE / name).read_text("utf-8").splitlines()]


FORMS = {one["name"]: one for one in frozen_lines("1.midplay.forms.jsonl")}


@contextmanager
def next_id(backend, snowflake):
    """SimCord has no other way to choose the id of a user, a channel or a message."""
    backend.snowflake = lambda: snowflake
    try:
        yield
    finally:
        del backend.snowflake


class Midplay:
    """`posts` are the named ones as they stood, whatever the bot has since done to them."""

    def __init__(self, stage, file, version):
        ids = json.loads((HERE / f"{version}.midplay.ids.json").read_text())
        self.stage, self.dice, self.file = stage, stage.dice, file
        env, backend = stage.env, stage.env.backend
        with next_id(backend, ids["guild"]):
            guild = env.create_guild("Before the upgrade")
        channels, members = [], []
        for name, snowflake in ids["channels"].items():
            with next_id(backend, snowflake):
                channels.append(guild.create_text_channel(name))
        for name, snowflake in ids["members"].items():
            with next_id(backend, snowflake):
                user = env.create_user(name)
            members.append(guild.add_member(user))
        self.channel, self.side, *self.others = channels
        self.gm, *self.players = (Person(stage, member, self.channel) for member in members)
        posts = frozen_lines(f"{version}.midplay.posts.jsonl")
        self.posts = {post["name"]: self._put_back(post) for post in posts}

    def _put_back(self, post):
        backend = self.stage.env.backend
        viewer = post["only_for"] and backend.get_user(post["only_for"])
        metadata = viewer and {
            "id": str(post["id"]),
            "type": 2,
            "user": dict(simcord.backend.serializers.user_payload(viewer)),
            "authorizing_integration_owners": {},
        }
        with next_id(backend, post["id"]):
            message = backend.create_message(
                post["channel"],
                backend.bot_user.id,
                components=post["components"],
                flags=post["flags"],
                allowed_mentions=AllowedMentions(users=frozenset()),
                interaction_metadata=metadata,
                broadcast=False,
            )
        return Post(self.stage.env, message)

    async def tap(self, person, label, post):
        return await person.tap_again(label, self.posts[post])

    async def pick(self, person, placeholder, label, post):
        menu = self.posts[post].menus[placeholder]
        (value,) = [one["value"] for one in menu["options"] if one["label"].startswith(label)]
        return await person.send_control(menu["custom_id"], self.posts[post], values=[value])

    async def submit(self, person, name, **typed):
        """A form that was open. Choices go by the start of their label, and the rest as shown."""
        form, post = FORMS[name]["form"], FORMS[name]["post"]
        fields = [one for one in walk(form["components"]) if "custom_id" in one]
        assert typed.keys() <= {field["custom_id"] for field in fields}
        answers = [_answered(field, typed.get(field["custom_id"])) for field in fields]
        labelled = [{"type": LABEL, "component": answer} for answer in answers]
        data = {"custom_id": form["custom_id"], "components": labelled}
        return await person.send(MODAL_SUBMIT, data, post)


def _answered(field, typed):
    answer = {"type": field["type"], "custom_id": field["custom_id"]}
    if "options" not in field:
        return answer | {"value": str(field.get("value") or "" if typed is None else typed)}
    chosen = [
        option["value"]
        for option in field["options"]
        if (option["label"].startswith(typed) if typed else option.get("default"))
    ][:1]
    assert chosen or not typed
    if field["type"] == MENU or "max_values" in field:
        return answer | {"values": chosen}
    return answer | {"value": chosen[0] if chosen else None}


@asynccontextmanager
async def upgraded(folder, version=1):
    file = folder / "midplay.db"
    file.write_bytes(gzip.decompress((HERE / f"{version}.midplay.sqlite.gz").read_bytes()))
    # The bot starts elsewhere: it would take a server that is not there yet for one that it left.
    async with staged(f"sqlite:///{folder / 'empty.db'}", seconds_later=A_DAY) as stage:
        game = Midplay(stage, file, version)
        stage.database_url = f"sqlite:///{file}"
        await stage.restart()
        yield game
