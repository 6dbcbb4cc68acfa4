"""Damaged files give a result that a table can store, or a refusal, and both can be worded."""

import io
import json
import os
import random
import zipfile
from functools import partial

import msgspec
import pytest

import bot.views.imports  # noqa: F401  It words the remarks that hold others.
from bot.imports.adventures.plans import read_plan
from bot.imports.adventures.reading import read_adventure
from bot.imports.characters.columns import Game, party_template
from bot.imports.characters.party import read_party
from bot.imports.lists.complications import read_complications, read_pasted
from bot.rules.adventure.importing import Adventure, ImportAdventure
from bot.rules.games import resolve
from bot.rules.play import Actor
from bot.rules.table import Table
from bot.rules.values import Language, Refusal
from bot.views.adventure.place import Scene, page
from bot.views.adventure.preview import shipped_text
from bot.views.narration import narrate
from bot.views.wording import Say
from tests.imports import files
from tests.imports.files import effect, feature, modifier

RUNS = int(os.environ.get("SANDGLASS_FUZZ_RUNS", "300"))

ODD_VALUES = [
    *(None, True, False, 0, -1, 0.5, 2, 99, 10**11, -(10**30), 1e308, float("nan"), float("inf")),
    *(
        "",
        " ",
        "0",
        "−3",
        "1d4",
        "\u200b",
        "\ud800",
        "x" * 3000,
        "ß" * 60,
        "<p>",
        "[[",
        "a.b",
        "Сила",
    ),
    *(
        [],
        {},
        [None],
        [[]],
        [1, 2],
        [9, -(10**11)],
        {"value": []},
        {"": {"value": 1}},
        ["", "\x00"],
    ),
]
PIECES = [
    *'",;\t|\n\r-–.:()#=/ 0',
    "1-2 ",
    "00",
    "9" * 30,
    "2d6",
    "Name",
    "Dex",
    "Сила",
    "x" * 1100,
    "\u200b",
    "ﷺ" * 70,
    "²",
    "+3",
]

ITEM = {
    "_id": "i",
    "system": {"equipped": True},
    "effects": [effect("system.tools.thief.value", "2", 1)],
}
WORN = {
    "equipped": True,
    "definition": {
        "id": 1,
        "stealthCheck": 2,
        "grantedModifiers": [modifier("bonus", "stealth", 1, statId=2)],
    },
}
DOCUMENTS = {
    "forge steel": (
        read_party,
        files.forge_steel_hero(
            feature("Kit", selected=[{"features": [files.skill_choice("Lead")]}]), level=4
        ),
    ),
    "foundry hero": (
        read_party,
        files.foundry_hero(
            {
                "a": {
                    "type": "skill",
                    "chooseN": 1,
                    "skills": {"choices": ["lie"], "groups": ["lore"]},
                },
                "b": {"type": "characteristic", "max": 3},
            },
            {"a": ["magic"], "b": ["might"]},
            effects=[effect("system.characteristics.might.value", "1")],
        ),
    ),
    "foundry character": (
        read_party,
        files.foundry_character(
            ITEM,
            skills={
                "ste": {"value": 1, "ability": "dex", "bonuses": {"check": "@prof", "passive": "1"}}
            },
            tools={"thief": {"value": 1}},
            effects=[effect("system.attributes.prof", "1")],
        ),
    ),
    "long story short": (
        read_party,
        [
            files.long_story_short("Аня"),
            files.long_story_short(
                as_text=False,
                skills={"stealth": {"isProf": 1, "bonus": 1, "customPassive": 9}},
                text={"prof": {"value": {"data": {"content": [{"text": "a"}]}}}},
            ),
        ],
    ),
    "dnd beyond": (
        read_party,
        files.dnd_beyond(
            modifier("proficiency", "lute", entityTypeId=2103445194, friendlySubtypeName="Lute"),
            modifier("bonus", "strength-score", 2),
            inventory=[WORN],
            characterValues=[{"typeId": 23, "value": 3, "valueId": 5}],
            customProficiencies=[{"name": "Sailing", "type": 1, "statId": 1, "override": 2}],
        ),
    ),
    "roll table": (
        read_complications,
        files.roll_table("2d4", (2, 4, "<p>[[/r d4]] bats</p>"), (5, 8, "Rats")),
    ),
    "montage": (read_plan, files.montage(successLimitOverride=5)),
}
TEXTS = {
    "heroes": (read_party, party_template(Game.DRAW_STEEL, Language.RU).decode()),
    "characters": (read_party, party_template(Game.FIFTH, Language.EN).decode()),
    "scores": (
        read_party,
        "Name,Str,Dex,Stealth,Passive Perception,Skills\nBob,8,16,x,12,Arcana +2\nAnn,1,2,3",
    ),
    "list": (read_complications, "Caves (2d4):\n2-4 Bats\n  more\n5. Rats\n- Fog"),
    "table": (read_complications, 'd6,Text\n1-2,"Bats"\n3-6,Rats'),
    "weights": (read_complications, "Bats;2\nRats;2"),
    "pasted": (lambda data: read_pasted(data.decode(errors="replace")), "1-2 Bats; 3 Rats 4. Fog"),
}


def word(event):
    assert all(narrate(event, Say(language)).encode() for language in Language)


def outcome(reader, data):
    try:
        result = reader(data)
    except Refusal as refusal:
        word(refusal)
        return "refused"
    for remark in result.remarks:
        word(remark)
    if hasattr(result, "adventure"):
        return "read"
    for part in getattr(result, "tables", [result]):
        for remark in part.remarks:
            word(remark)
        bare = part.but(remarks=(), **({"columns": ()} if part is not result else {}))
        # Decoding checks every cap that the types declare.
        assert msgspec.json.decode(msgspec.json.encode(bare), type=type(bare)) == bare
    return "read"


def places(nest):
    for key in nest if isinstance(nest, dict) else range(len(nest)):
        yield nest, key
        if isinstance(nest[key], dict | list):
            yield from places(nest[key])


def scrambled(text, chance, pieces=PIECES):
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(text) + 1)
        text = text[:at] + chance.choice(pieces) + text[at + chance.choice((0, 0, 1, 5)) :]
    return text


@pytest.mark.parametrize("name", DOCUMENTS)
def test_any_value_anywhere_in_a_document_is_survived(name):
    reader, document = DOCUMENTS[name]
    chance = random.Random(name)
    outcomes = set()
    for _ in range(RUNS):
        damaged = json.loads(json.dumps(document))
        for nest, key in chance.choices(list(places(damaged)), k=chance.randint(1, 4)):
            nest[key] = chance.choice(ODD_VALUES)
        outcomes.add(outcome(reader, json.dumps(damaged).encode()))
    assert "read" in outcomes


@pytest.mark.parametrize("name", TEXTS)
def test_any_slip_in_a_text_is_survived(name):
    reader, text = TEXTS[name]
    chance = random.Random(name)
    saved = (
        scrambled(text, chance).encode(
            chance.choice(("utf-8", "utf-8", "utf-16", "cp1251")), "replace"
        )
        for _ in range(RUNS)
    )
    assert "read" in {outcome(reader, data) for data in saved}


@pytest.mark.parametrize(
    "reader",
    [read_party, read_complications, read_plan, partial(read_adventure, language=Language.EN)],
)
def test_any_bytes_are_survived(reader):
    chance = random.Random(1)
    openings = (b"", b"\xff\xfe", b"\xef\xbb\xbf", b"PK\x03\x04", b'{"', b"Name,")
    noise = (chance.choice(openings) + chance.randbytes(chance.randrange(60)) for _ in range(RUNS))
    assert "refused" in {outcome(reader, data) for data in noise}


def test_any_damage_to_a_workbook_is_survived():
    chance = random.Random(1)
    with zipfile.ZipFile(io.BytesIO(files.workbook(A=[["Name", "Might"], ["Jorn", 2]]))) as source:
        parts = {name: source.read(name).decode() for name in source.namelist()}
    outcomes = set()
    for _ in range(RUNS // 5):
        saved, victim = io.BytesIO(), chance.choice(list(parts))
        with zipfile.ZipFile(saved, "w") as target:
            for name, xml in parts.items():
                target.writestr(name, scrambled(xml, chance) if name == victim else xml)
        outcomes.add(outcome(read_party, saved.getvalue()))
    assert outcomes == {"read", "refused"}


MARKS = [
    *[
        "\n# ",
        "\n### ",
        "\n**7. ",
        "**",
        "\n> ",
        "\n- ",
        "\n```\n",
        "{{monster\n",
        "\n}}\n",
        "<!--",
    ],
    *[
        "\n|",
        "\n|---|\n",
        "![](https://a.example/",
        " DC ",
        "\nDie: d",
        "\nHour ",
        "\nTask: (",
        "%%",
    ],
    *["\n## Complications\n", "\n## Montage\n", "Armor Class 1\n\nHit Points 1", "Place: ", "<br>"],
]


@pytest.mark.parametrize("language", Language)
def test_any_slip_in_an_adventure_leaves_one_that_can_be_stored_and_shown(language):
    chance, text, say = random.Random(1), shipped_text(language).decode(), Say(language)
    for _ in range(RUNS // 3):
        damaged = text
        for _ in range(6):
            damaged = scrambled(damaged, chance, PIECES + MARKS * 2)
        try:
            read = read_adventure(damaged.encode(), language)
        except Refusal as refusal:
            word(refusal)
            continue
        for remark in read.remarks:
            word(remark)
        adventure = read.adventure
        assert msgspec.json.decode(msgspec.json.encode(adventure), type=Adventure) == adventure
        table = resolve(Table(), ImportAdventure(adventure), Actor("1", "Gwen"), None).table
        for place in adventure.places:
            assert page(Scene(table, place, adventure.writeup_of(place)), 0, say).blocks
