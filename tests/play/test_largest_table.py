"""The largest table that the limits allow, with the longest and oddest text."""

import msgspec
import pytest

from bot.imports.adventures.montages import write_plan
from bot.rules.montage.plan import Challenge, OutcomeTexts, Plan, Section
from bot.rules.table import Table
from bot.rules.values import Language
from tests.play.monkey import Monkey
from tests.play.payloads import ApiDescription, body_of, walk
from tests.wording import Catalogue

ODD = "_*|`~[<@&1>@everyone 😀𝔘#\\"
NEVER_AT_RANDOM = {"table delete", "table gm", "table settings", "table forget-me"}


def odd(number, length):
    """Distinct, and twice as long once it is escaped or counted in UTF-16."""
    return (f"{number:03}"[:length] + ODD * (length // len(ODD) + 1))[:length].strip()


def caps_of(kind):
    """Every string, collection and number that the type can hold, as msgspec sees it."""
    stack, seen = [("table", msgspec.inspect.type_info(kind))], set()
    while stack:
        where, info = stack.pop()
        yield where, info
        if isinstance(info, msgspec.inspect.StructType) and info.cls not in seen:
            seen.add(info.cls)
            stack += [(f"{info.cls.__name__}.{one.name}", one.type) for one in info.fields]
        for inner in ("item_type", "key_type", "value_type"):
            stack += [(where, getattr(info, inner))] if hasattr(info, inner) else []
        stack += [(where, one) for one in getattr(info, "types", ())]


def test_every_string_collection_and_number_of_a_table_has_a_cap():
    for where, info in caps_of(Table):
        if isinstance(info, msgspec.inspect.IntType):
            assert info.ge is not None, where
            assert info.le or info.lt, where
        elif isinstance(info, msgspec.inspect.DictType):
            assert info.max_length or isinstance(info.key_type, msgspec.inspect.EnumType), where
        elif hasattr(info, "max_length"):
            assert info.max_length or getattr(info, "pattern", None), where


def shape(request):
    """The same for requests that differ only in their text: validating is slow."""
    body = body_of(request.json)
    parts = [
        (one["type"], one.get("custom_id", "")[:6]) for one in walk(body.get("components", []))
    ]
    return request.method, request.path.split("/")[1], bool(body.get("choices")), *parts


def largest_plan():
    names = [odd(number, 100) for number in range(25)]
    phases = tuple(Section(name, odd(1, 1500)) for name in names[:8])
    skills = tuple(odd(number, 60) for number in range(12))
    challenge = Challenge("", 50, "hard", False, odd(2, 300), skills, odd(3, 1500), odd(4, 300))
    challenges = [challenge.but(name=name, section=names[0]) for name in names]
    return Plan(
        names[0],
        odd(0, 1500),
        challenges=tuple(challenges),
        outcomes=OutcomeTexts(*[odd(5, 1500)] * 3),
        notes=odd(6, 4000),
        twist_notes=odd(7, 4000),
        picture="https://a.example/".ljust(500, "p"),
        sections=phases,
    )


async def fill_to_the_limits(stage):
    gm = stage.gm
    skills = ", ".join(odd(number, 45) for number in range(80))
    modifiers = ", ".join(f"{odd(number, 40)} -30" for number in range(80))
    for number in range(20):
        name = odd(number, 60)
        await stage.players[number % 4]("party hero", name=name, might=5, skills=skills)
        await gm("party character", name=name, modifiers=modifiers, proficient=skills)
    # A star or a bar would end the name.
    names = (odd(number, 100).replace("*|", "__") for number in range(25))
    challenges = ", ".join(f"{name} (hard)" for name in names)
    terms = {"title": odd(0, 100), "scene": odd(0, 1500), "challenges": challenges}
    for number in range(25):
        await gm.submit(await gm("plan save"), **terms | {"title": odd(number, 100)})
    await gm("plan import", file=("plan.md", write_plan(largest_plan(), Language.EN).encode()))
    await gm("montage start", plan=odd(0, 100), success_limit=50, failure_limit=50, rounds=50)
    for number in range(20):
        hero, words = odd(number, 60), odd(number, 300)
        await gm("montage call", hero=hero, edges=9, banes=9, extra_action=True)
        await gm("montage test", hero=hero, characteristic="might", description=words)
        await gm("task declare", character=hero, what=odd(number, 200))
    for number in range(50):
        await gm("effect add", name=odd(number, 60), duration="9h", on=odd(number % 20, 60))
        await gm("effect add", name=odd(number, 60), duration="9h", hidden=True)
        await gm("time event", hour=1 + number % 8, text=odd(number, 300), deadline=number % 2 == 0)
    for number in range(12):
        await gm("task extended", name=odd(number, 60), actions=9, dc=10, skill=odd(number, 40))
        await gm("place set", name=odd(number, 60))
        await gm("complication add", text=odd(number, 1000))
    await gm("check group", skill=odd(1, 40), mode="half", dc=15)


@pytest.mark.parametrize("language", Language)
async def test_every_payload_fits_and_nobody_is_pinged(stage, language, request):
    """The stage checks each payload's totals as it closes."""
    stage.dice.free(1)
    await stage.gm("table settings", language=language)
    await fill_to_the_limits(stage)
    monkey = Monkey(stage, language.value, [odd(number, 6000) for number in range(3)] + ["8h", "2"])
    names = sorted(monkey.commands.keys() - NEVER_AT_RANDOM)
    for name in sorted(names, key=lambda name: name.endswith(("end", "cancel", "reset", "copy"))):
        answer = await monkey.command(stage.gm, name)
        await monkey.control(stage.gm, answer.posts)

    requests = stage.env.http_requests
    bodies = [body_of(one.json) for one in requests]
    assert not any(any(body.get("allowed_mentions", {}).values()) for body in bodies)
    # Asked for last: without the reference files the test is a skip, but all of the above holds.
    description = ApiDescription(request.getfixturevalue("reference"))
    for sent in {shape(one): one for one in requests}.values():
        description.check(sent)


@pytest.mark.parametrize("language", Language)
async def test_every_page_of_the_largest_published_montage_fits(stage, language):
    gm, label, plan = stage.gm, Catalogue(language).label, largest_plan()
    first, *others = plan.challenges
    later = (one.but(after=first.name, hidden=at < 9, due=1) for at, one in enumerate(others))
    plan = plan.but(challenges=(first.but(uses=1), *later))
    await gm("table settings", language=language)
    await stage.alice("party hero", name=odd(0, 60), might=0)
    await gm("plan import", file=("plan.md", write_plan(plan, language).encode()))
    assert (await stage.stored()).prep.plans == (plan,)
    await gm.tap(label("button-challenges"))
    await gm.pick(label("menu-challenge"), "001")
    assert (await gm.tap(label("button-challenge-rules"))).form
    await gm("montage start", plan=plan.title)
    await stage.alice("montage test", characteristic="might", challenge=first.name, dice=17)
    await gm.pick(label("menu-other-twist"), "002", (await gm("screen")).posts[-1])
    assert (await gm.tap(label("button-reveal-twist"))).public
    await gm.tap(label("button-skip-twists"))
    await stage.alice("montage test", characteristic="might", challenge=others[-1].name, dice=2)
    await gm("montage recap")
    await gm("screen")
    for key in ("button-more", "button-challenges", "button-phases-and-notes"):
        await gm.tap(label(key))
    await gm.pick(label("menu-phase"), "000")
    assert (await gm.tap(label("button-edit-challenge"))).form


async def test_the_command_tree_passes_the_api_description(stage, reference):
    (synced,) = [one for one in stage.env.http_requests if one.method == "PUT"]
    ApiDescription(reference).check(synced)
