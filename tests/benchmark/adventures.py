"""An adventure of any size, about as dense in marks and DCs as published ones."""

import itertools

from bot.rules.exploration.state import PLACES

_SKILLS = ["Wisdom (Perception)", "Strength (Athletics)", "Intelligence (History)", "Dexterity"]
_PROSE = (
    "The masons of the old order left this part unfinished, and **water** has done the rest. "
    "Whoever lingers here for long hears it working behind the *north wall*, stone by stone. "
)


def _paragraphs(room):
    for number in itertools.count():
        yield f"> Room {room} smells of moss, for the {number}th time — and of smoke. {_PROSE}"
        yield f"**Feature {number}.** {_PROSE * 2}"
        skill = _SKILLS[(room + number) % len(_SKILLS)]
        check = f"**DC {10 + number % 9} {skill}** check"
        yield f"A successful {check} reveals niche {room}-{number}. {_PROSE}"
        yield f"- A shelf of jars\n- A rope, {number} feet long\n- The way to area {room + 1}"


def adventure(size):
    """Of that many bytes, with 300 rooms to the megabyte."""
    rooms = min(PLACES.most, size // 3333)
    blocks = [
        "# The Long Dark",
        "## Wandering monsters",
        "| d6 | What |\n|---|---|\n| 1-4 | Bats |\n| 5-6 | Rats |",
    ]
    blocks += (f"Hour {hour}: A bell tolls" for hour in range(90_000, 90_000 + rooms // 6))
    length = 0
    for room in range(1, rooms + 1):
        blocks.append(f"## {room}. Hall of the {room}th Stone")
        for paragraph in _paragraphs(room):
            if length > size * room // rooms:
                break
            blocks.append(paragraph)
            length += len(paragraph.encode()) + 2
    return "\n\n".join(blocks).replace("Hour 90000", "## Events\n\nHour 90000").encode()
