"""What is true of every form. The cases are generated from the declarations."""

import re
from enum import Enum
from importlib import import_module
from itertools import chain, pairwise, product
from pkgutil import iter_modules
from typing import get_type_hints

import msgspec
import pytest

import cogs
from bot.interactions.components import custom_id
from bot.rules.adventure.writeup import mark_of
from bot.rules.play import Actor
from bot.rules.typed.names import name_key
from bot.rules.values import Language, Refusal
from bot.tables.record import Address
from bot.views.adventure.controls import AtPart, WriteNotes
from bot.views.controls import EditGms, LinkChannel, TakeTable
from bot.views.forms import FORMS, MORE, Viewer
from bot.views.wording import Say
from tests.play import campaign
from tests.play.stage import LABEL, TICK, TYPED
from tests.wording import label, says

ACTS = {
    "_start",
    "_outcome",
    "_roll",
    "_work",
    "_roll_task",
    "_run",
    "_join",
    "_odds",
    "_keep_as_plan",
    "_tell",
}
"""Submitting these is the act. A new one has to be listed here to be let off the first test."""
EDITS = {
    *["_settings", "_ledger", "_pool", "_extended", "_place", "_limits", "_challenge"],
    *[
        "_task",
        "_checks",
        "_hero_sheet",
        "_fifth_sheet",
        "_correction",
        "_plan_scene",
        "_plan_terms",
        "_plan_outcomes",
    ],
}
"""These at least must prove to show present values, or the second test would prove nothing."""
SUBMIT = 5
TEXTS = ["Rope", "2h", "14:30", "Stealth", "Climb", "3"]
AWKWARD = "> *Ёж* \\n_`1`_ <@1> | # [a](b) &amp;"

for cog in iter_modules(cogs.__path__, "cogs."):
    import_module(cog.name)  # Which declares its forms.

every_form = pytest.mark.parametrize(
    "declared", [*chain(*FORMS.values())], ids=lambda one: one.make.__name__[1:]
)


async def in_mid_play(stage):
    gm = stage.gm
    await campaign.begin(stage)
    await gm("place set", name="Cave", die="d8", roll_on_entry=True)
    await gm("task extended", name="Door", actions=3, skill="Athletics", dc=9, tool="Crowbar")
    await gm("montage award", failures=1, note="A storm")
    await stage.dave("montage use", what="A fan")
    for player in (stage.carol, stage.dave):
        await player("task declare", what="listens", effect="Torch")
    await gm.tap(label("time-button-gm"))
    opened = await gm.tap(label("time-button-checks"))
    await gm.submit(opened, **dict.fromkeys(opened.fields, "Perception DC 12"))


async def after_the_montage(stage):
    gm = stage.gm
    await gm("montage rule", difficulty="easy")
    await gm("montage rule", successes=1)
    await gm("montage end")
    await gm("check test", characteristic="might", difficulty="hard", who="Jorn")
    await stage.bob("check roll", dice=2)
    await gm("check test", characteristic="might", difficulty="hard")


def controls_of(declared, table, writeup):
    """The control with each of the table's ids and keys, as far as the variant leaves it open."""
    here = name_key(table.exploration.place)
    if issubclass(declared.kind, AtPart):
        parts = product(enumerate(writeup.parts), (0, 1))
        return [declared.kind(here, at, mark_of(part), check) for (at, part), check in parts]
    if declared.kind is WriteNotes:
        return [WriteNotes(here), WriteNotes(here, 0, 1)]
    named = [*table.prep.exploration.places, *table.montage.plan.challenges]
    keys = [*map(name_key, [*(one.name for one in named), *(p.title for p in table.prep.plans)]), 0]
    ids, columns = [*keys, *range(1, table.counter + 1)], []
    for name, hint in get_type_hints(declared.kind).items():
        if name in declared.variant:
            columns.append([declared.variant[name]])
        elif hint is int:
            columns.append(ids)
            ids = keys
        else:
            columns.append(list(hint) if issubclass(hint, Enum) else [False])
    return [declared.kind(*values) for values in product(*columns)]


def shapes_of(declared, table, writeup, person):
    """One control for each way that the form can look at this table."""
    viewer, shapes = Viewer(table, Actor(str(person.id), "Them"), Say(Language.EN), {}, writeup), {}
    for control in controls_of(declared, table, writeup):
        try:
            fields = declared.form(viewer, control).fields
        except Refusal:
            continue
        shapes.setdefault(tuple((one.name, bool(one.present)) for one in fields), control)
    return list(shapes.values())


class Opener:
    def __init__(self, person, control):
        self.person, self.control, self.post = person, control, person.sees()[0]

    async def __call__(self):
        """As an empty Fix it does, since a plain tap on some controls rolls at once."""
        return await self.person.send_control(custom_id(self.control) + "/000000/0", self.post)

    async def submit(self, opened, **typed):
        """Without a client's own checks, which let a space through for a required text."""
        sent = []
        for name, shown in (shown_in(opened) | typed).items():
            field = opened.fields[name]
            answer = {"values" if isinstance(shown, list) else "value": shown}
            sent.append(
                {"type": LABEL, "component": {"type": field["type"], "custom_id": name} | answer}
            )
        data = {"custom_id": opened.form["custom_id"], "components": sent}
        return await self.person.send(SUBMIT, data, self.post.id)

    async def second_page(self, opened, **typed):
        """None if the form has none."""
        *_, (name, last) = opened.fields.items()
        if name == MORE:
            typed[name] = True
        elif MORE in (one["value"] for one in last.get("options", ())):
            typed[name] = [*typed.get(name, shown_in(opened)[name]), MORE]
        else:
            return None
        card = await self.submit(opened, **typed)
        return await self.person.tap(label("button-more"), card.posts[-1])


async def openers(stage, declared):
    for_gm = declared.for_gm or declared.kind in (EditGms, LinkChannel, TakeTable)
    person, found = stage.gm if for_gm else stage.carol, 0
    for scene in (in_mid_play, after_the_montage):
        await scene(stage)
        table, address = await stage.stored(), Address(stage.channel.id, stage.guild.id)
        texts = await stage.env.bot.desk.tables.writeups(address, table.prep.exploration.places)
        for control in shapes_of(declared, table, *texts.values(), person):
            found += 1
            yield Opener(person, control)
    assert found, "No table here lets this form open. Add what it needs to a scene."


def shown_in(opened):
    """Each field's text or tick, or the values of its chosen options."""
    return {
        name: opened.filled[name]
        if field["type"] in (TYPED, TICK)
        else [one["value"] for one in field.get("options", ()) if one.get("default")]
        for name, field in opened.fields.items()
    }


def options_of(field):
    return [one["value"] for one in field["options"] if one["value"] != MORE]


def other_values(opened, name):
    """None for what a form cannot be made to show: a file, a member or a channel."""
    field, shown = opened.fields[name], shown_in(opened)[name]
    if "options" in field:
        return [[one] for one in options_of(field) if [one] != shown]
    if field["type"] != TYPED:
        return [not shown] if field["type"] == TICK and name != MORE else []
    return [str(int(shown) - 1), str(int(shown) + 1)] if shown.isdecimal() else TEXTS


def all_changed(opened):
    return {
        name: f"{at}{AWKWARD}"[: field["max_length"]].strip()
        if field["type"] == TYPED
        else options_of(field)[:10]
        if field.get("max_values", 1) > 1
        else others[-1]
        for at, (name, field) in enumerate(opened.fields.items())
        if (others := other_values(opened, name))
    }


def outdated(opened):
    """The one refusal that every form can meet: its subject's mark no longer fits."""
    control, marks, opening = opened.form["custom_id"].split("/")
    opened.form["custom_id"] = f"{control}/000000{marks[6:]}/{opening}"
    return opened


async def kept(stage, submitting):
    """Whether a submission changed the table."""
    before = await stage.stored()
    await submitting
    return (await stage.stored()).but(counted=before.counted) != before


async def edits_of(stage, open_form):
    """For each field that shows a present value: another that it takes and then shows."""
    edits = {}
    for name in (first := await open_form()).fields:
        for value in other_values(first, name):
            if await kept(stage, open_form.submit(first, **{name: value})):
                again = await open_form()
                await stage.gm("table undo")
                if again.form and shown_in(again).get(name) not in (None, shown_in(first)[name]):
                    edits[name] = value
                break
    return edits


def numbered_alike(table):
    """Undo rewinds no serial, and each submission has a number of its own."""
    table = table.but(counted=())
    return re.sub(rb'"(token|counter)":[0-9]+', b"", msgspec.json.encode(table))


async def tried(stage, submitting):
    """The table as a submission leaves it. It is then taken back."""
    changed, table = await kept(stage, submitting), await stage.stored()
    if changed:
        await stage.gm("table undo")
    return numbered_alike(table)


@every_form
async def test_submitted_untouched_it_changes_nothing(stage, declared):
    assert declared.acts == (declared.make.__name__ in ACTS)
    async for open_form in openers(stage, declared):
        first, second = await open_form(), await open_form()
        assert first.form["custom_id"] != second.form["custom_id"]
        assert shown_in(first) == shown_in(second)
        labels = [one["label"] for one in first.form["components"]]
        assert len(set(labels) - {""}) == len(labels)
        if not declared.acts:
            before = await stage.stored()
            assert (await open_form.submit(first)).refusal
            if more := await open_form.second_page(second):
                assert (await open_form.submit(more)).refusal
            assert await stage.stored() == before


@every_form
async def test_a_change_made_while_it_was_open_survives(stage, declared):
    """A form that waited does just what one opened after the change would."""
    survived = 0
    async for open_form in openers(stage, declared):
        submit, edits = open_form.submit, await edits_of(stage, open_form)
        for theirs, mine in pairwise([*edits, *edits][: len(edits) + 1]):
            waiting = await open_form()
            await submit(await open_form(), **{theirs: edits[theirs]})
            assert not await kept(stage, submit(waiting))
            fresh, changed = await open_form(), await stage.stored()
            late = await tried(stage, submit(waiting, **{mine: edits[mine]}))
            assert late == await tried(stage, submit(fresh, **{mine: edits[mine]})), (theirs, mine)
            survived += late != numbered_alike(changed)
            await stage.gm("table undo")
    assert survived or declared.make.__name__ not in EDITS


@every_form
async def test_a_refusal_keeps_what_was_typed_even_over_a_restart(stage, declared):
    restarted = False
    async for open_form in openers(stage, declared):
        opened, person, before = await open_form(), open_form.person, await stage.stored()
        if not (typed := all_changed(opened)):
            continue
        refused = await open_form.submit(outdated(opened), **typed)
        assert says("form-outdated") in refused.refusal
        assert await stage.stored() == before
        if not restarted:
            await stage.restart()
            restarted = True
        again = await person.tap(label("button-fix-it"), refused.posts[-1])
        assert shown_in(again) == shown_in(opened) | typed
        if more := await open_form.second_page(outdated(await open_form())):
            refused = await open_form.submit(more, **(typed := all_changed(more)))
            assert says("form-outdated") in refused.refusal
            again = await person.tap(label("button-more"), refused.posts[-1])
            assert shown_in(again) == shown_in(more) | typed


async def test_fix_it_takes_no_other_quote_for_what_was_typed(stage):
    """The tap may be on its way while an edit puts something else on its message."""
    await stage.gm("table gm")
    await stage.gm("play")
    first, second = [await stage.gm.tap(label("button-new-montage")) for _ in range(2)]
    await stage.gm.submit(first, title="Dunes", scene="Wind howls. " * 20)
    (card,) = (await stage.gm.submit(second, title="Ice")).posts
    await stage.restart()
    assert (await stage.gm.tap(label("button-fix-it"), card)).filled["title"] == "Ice"
    (scene,) = [one for one in stage.posts_in(stage.channel) if "> Wind howls." in one.text]
    stray = await stage.gm.send_control(card.buttons[label("button-fix-it")], scene)
    assert says("draft-gone") in stray.refusal
