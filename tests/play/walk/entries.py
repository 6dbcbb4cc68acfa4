"""What the walkers type and upload: mostly what makes sense, and sometimes what does not."""

from functools import cache

from bot.rules.values import Language
from bot.views.adventure.preview import shipped_text
from tests.imports import files

NAMES = ["Jorn", "Val", "Rope", "The Crypt", "Torch", "Lock", "Dunes", "Йорн", "Склеп", "Факел"]
ODD = [
    *["0", "-1", "99999999999999999999", "1e9", "½", "٣", "?", ",", "; ;", "*", "|", "()", "none"],
    *["> *Ёж* \\n_`1`_ <@1> | # [a](b) &amp;", "@everyone <@&1> </play:1>", "a:b/c", "\u200b"],
    *["🎲" * 3000, "_*" * 3000, "Very long " * 600, "line\n" * 1200, "İß\u0301", "```", "d0"],
    *[", ".join(f"Name {n}" for n in range(300)), "1000d1000", "9999d", "25:61"],
]
_SKILLS = ["Stealth", "Perception", "Athletics", "Climb", "Lift", "Dex save", "Скрытность"]
_TOOLS = ["Thieves' tools", "Crowbar", "Воровские инструменты"]
_SPANS = ["10m", "1h", "1h 30m", "8h", "2d", "20 мин"]
_BY_NAME = {
    "skill": _SKILLS,
    "skills": ["Climb, Lift", "Navigate, Swim, Sand lore"],
    "tool": _TOOLS,
    "other_tool": _TOOLS,
    "check": ["Investigation 13", "Thieves' tools DC 15", "Athletics", "Perception DC 5"],
    "bonus": ["+1", "+1d4", "-2"],
    "bonuses": ["+1d4", "Jorn +2"],
    "modifier": ["+2", "-1", "5"],
    "modifiers": ["Stealth +5, Perception +3", "Str 14, Dex 16, Con 12, Int 10, Wis 13, Cha 8"],
    "proficient": ["Stealth, Perception", "Athletics, Thieves' tools"],
    "features": [
        "Teamwork, Team Leader, Put Your Back Into It, It Was Foretold, Ease the Hours",
        "Shock and Awe, Asymmetric Warfare, Grand Strategy",
        "Reliable Talent",
    ],
    "duration": _SPANS,
    "remind_after": ["1h", "24h"],
    "clock": ["14:30", "23:50"],
    "dc": ["5", "12", "15", "25"],
    "dice": ["d20+5 adv", "4d6k3", "Stealth", "Might + Climb edge", "2d10+2", "6x 2к6", "3", "12"],
    "text": ["Bats; Rats; Gas", "1-2 Bats; 3 Rats", "The roof groans", "Летучие мыши; Крысы"],
    "challenges": ["Heat, Dunes*", "Chasms (hard, Climb) | A gap", "Жара, Дюны*"],
    "description": ["I wedge a cart into the breach", "Бью в колокол"],
}

HEIST = """\
## Montage: Heist
Success limit: 7

Failure limit: 7
### Phase 1: Outside
The guards change at dusk.
- **Wall:** It is wet. *Notes:* Dwarves built it. *Suggested Skills:* Climb.
- **Gate (hard):** It is shut. *Consequence:* A dog bites.
- **Rope (after Gate):** It hangs low.
### Phase 2: Inside
- **Vault**
### Twists
After round 1, the alarm is raised.
- **Dogs:** They are loose.
- **Smoke:** It stings.
### Outcomes
- **Total Success:** The gold is out.
- **Partial Success:** Half is out.
- **Total Failure:** The cells.
"""
_PARTY = [
    ["Name", "Player", "Might", "Agility", "Reason", "Intuition", "Presence", "Skills"],
    ["Jorn", "Alice", 2, 1, -1, 0, 1, "Climb"],
    ["Вал", "Bob", 0, 2, 2, 1, -1, "Lift"],
]
_TWO_LISTS = (
    "## Caves\n|d2|Event|\n|-|-|\n|1|Bats|\n|2|Gas|\n## Woods\n|d2|Event|\n|-|-|\n|1|Elk|\n|2|Fog|"
)
_MANY_HEADINGS = "".join(
    f"## {room}. Cell {room}\nStraw.\n" + "".join(f"### {one}\nDust.\n" for one in "ABC")
    for room in range(1, 31)
)


def sensible(name, hint):
    """For the option or field of that name. A form's hint works as typed."""
    return [*_BY_NAME.get(name, () if hint else NAMES), *[hint] * (2 if hint else 0)]


@cache
def uploads():
    """By what they hold. A table's export comes from the walk itself."""
    foundry = files.roll_table("1d4", (1, 3, "Bats"), (4, 4, "Rats"))
    sheets = [
        files.forge_steel_hero(),
        files.foundry_hero(),
        files.foundry_character(),
        files.long_story_short(),
        files.dnd_beyond(),
    ]
    dungeons = [shipped_text(language) for language in Language]
    return {
        "party": [
            *(("sheet.json", files.as_json(one)) for one in sheets),
            ("party.csv", "\n".join(",".join(map(str, row)) for row in _PARTY).encode()),
            ("party.xlsx", files.workbook(Party=_PARTY)),
        ],
        "complication": [
            ("list.txt", b"1-2 Bats\n3 Rats"),
            ("list.csv", "Complication,Weight\nОбвал,2\nКрысы,1".encode()),
            ("list.xlsx", files.workbook(List=[["Complication", "Weight"], ["Gas", 3]])),
            ("table.json", files.as_json(foundry)),
            *[("lists.md", _TWO_LISTS.encode())] * 2,
        ],
        "plan": [
            ("desert.ds-montage", files.as_json(files.montage())),
            *[("heist.md", HEIST.encode())] * 2,
        ],
        "adventure": [
            *(("notes.md", one) for one in dungeons),
            ("notes.md", dungeons[0] + b"\n" + HEIST.encode()),
            ("cells.md", _MANY_HEADINGS.encode()),
        ],
        "table": [("table.json", b"{}")],
    }
