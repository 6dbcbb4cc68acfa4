"""Small files of each format, written for these tests."""

import io
import json

from openpyxl import Workbook

from bot.imports.characters.party import read_party

ABILITY_KEYS = ("str", "dex", "con", "int", "wis", "cha")
SCORES = (8, 16, 14, 12, 13, 10)


def as_json(document):
    return json.dumps(document, ensure_ascii=False).encode()


def only(document):
    """The one character in a document, and the remarks on it."""
    party = read_party(as_json(document))
    (character,) = party.characters
    return character, party.remarks


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def feature(kind, **data):
    return {"id": kind, "type": kind, "data": data}


def skill_choice(*skills):
    return feature("Skill Choice", selected=skills, count=len(skills), options=["Psionics"])


def forge_steel_hero(*features, name="Jorn", level=1, might=2, **parts):
    values = {"Might": might, "Agility": 1, "Reason": -1, "Intuition": 0, "Presence": 1}
    raised = feature("Characteristic Bonus", characteristic="Might", value=1)
    return {
        "name": name,
        "ancestry": None,
        "culture": {"environment": skill_choice("Climb"), "organization": None},
        "career": None,
        "class": {
            "level": level,
            "characteristics": [{"characteristic": k, "value": v} for k, v in values.items()],
            "featuresByLevel": [{"level": 4, "features": [raised, skill_choice("Swim")]}],
            "subclasses": [
                {
                    "selected": False,
                    "featuresByLevel": [{"level": 1, "features": [skill_choice("Lie")]}],
                }
            ],
        },
        "features": features,
    } | parts


def foundry_hero(advancements=None, picks=None, level=1, effects=(), **system):
    values = {"might": 2, "agility": 2, "reason": -1, "intuition": 1, "presence": 0}
    chosen = {key: {"selected": selected} for key, selected in (picks or {}).items()}
    return {
        "name": "Val",
        "type": "hero",
        "system": {"characteristics": {k: {"value": v} for k, v in values.items()}} | system,
        "effects": effects,
        "items": [
            {
                "type": "class",
                "system": {"level": level, "advancements": advancements or {}},
                "flags": {"draw-steel": {"advancement": chosen}},
            }
        ],
    }


def effect(key, value, mode=2, **more):
    return {"name": "Charm", "changes": [{"key": key, "mode": mode, "value": value}]} | more


def foundry_character(*items, levels=(5,), flags=None, effects=(), **system):
    abilities = {key: {"value": score} for key, score in zip(ABILITY_KEYS, SCORES, strict=True)}
    return {
        "name": "Mira",
        "type": "character",
        "system": {"abilities": abilities} | system,
        "items": [*({"type": "class", "system": {"levels": n}} for n in levels), *items],
        "flags": {"dnd5e": flags},
        "effects": effects,
    }


def long_story_short(name="Пётр", as_text=True, **parts):
    stats = zip(ABILITY_KEYS, SCORES, strict=True)
    sheet = {
        "name": {"value": name},
        "info": {"level": {"value": "5"}},
        "proficiency": 3,
        "proficiencyCustom": 0,
        "stats": {key: {"score": str(score), "modifier": 9} for key, score in stats},
    } | parts
    return {"jsonType": "character", "data": json.dumps(sheet) if as_text else sheet}


def modifier(kind, sub_type, value=None, **more):
    return {"type": kind, "subType": sub_type, "value": value, "isGranted": False} | more


def dnd_beyond(*of_race, **parts):
    return {
        "name": "Ort",
        "stats": [{"id": at, "value": score} for at, score in enumerate(SCORES, start=1)],
        "classes": [{"level": 3}, {"level": 2}],
        "modifiers": {"race": of_race},
    } | parts


def roll_table(formula, *rows):
    results = [{"type": "text", "weight": 7, "range": row[:2], "text": row[2]} for row in rows]
    return {"name": "Caves", "formula": formula, "results": results}


def montage(**parts):
    dunes = {"name": "Dunes", "characteristics": ["Might"], "skills": "climb, Sand lore", "uses": 2}
    return {
        "name": "The desert",
        "scene": "Sand.\nMore sand.",
        "difficulty": "Standard",
        "sections": [{"challenges": [dunes], "twists": [{"name": "Storm", "description": "Wind"}]}],
        "outcomes": {"totalSuccess": "Water", "partialSuccess": "Thirst", "totalFailure": "Bones"},
    } | parts
