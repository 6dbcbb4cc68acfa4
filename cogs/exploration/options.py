"""The options of the exploration commands."""

from typing import Annotated

from bot.interactions.options import Asker, Number, OneOf, Suggested, Text
from bot.rules.caps import NAME, NOTE, TITLE, TYPED_LIST
from bot.rules.exploration.drawing import list_in_use
from bot.rules.exploration.hours import schedule
from bot.rules.exploration.known_effects import KNOWN_EFFECTS
from bot.rules.exploration.places import known_place
from bot.rules.exploration.state import (
    COMPLICATION,
    EVENT_HOUR,
    EVENT_TEXT,
    HOURS,
    NOISY_ROLLS,
    REPEAT,
    TASK_ACTIONS,
    TASK_TEXT,
    TOKENS,
    Die,
)
from bot.rules.typed.lookup import numbered
from bot.views.exploration.listings import endable


def _known_effects(asker: Asker) -> list[str]:
    return asker.terms(KNOWN_EFFECTS.terms)


def _effects_to_end(asker: Asker) -> list[str]:
    return endable(asker.table, asker.actor.id, asker.say)


def _extended_tasks(asker: Asker) -> list[str]:
    return [task.name for task in asker.table.exploration.extended]


def _places(asker: Asker) -> list[str]:
    return [place.name for place in asker.table.prep.exploration.places] if asker.by_gm else []


def _events(asker: Asker) -> list[str]:
    return numbered([one.text for one in schedule(asker.table.exploration)]) if asker.by_gm else []


def _complications_in_use(asker: Asker) -> list[str]:
    return numbered([one.text for one in list_in_use(asker.table)]) if asker.by_gm else []


def _complications_of_place(asker: Asker) -> list[str]:
    typed = asker.filled.place
    owner = known_place(asker.table, str(typed)) if typed else asker.table.prep.exploration
    return numbered([one.text for one in owner.complications]) if owner and asker.by_gm else []


Name = Annotated[str, Text(NAME)]
Tokens = Annotated[int, Number(TOKENS)]
PoolDie = Annotated[Die, OneOf(Die)]
Hours = Annotated[int, Number(HOURS)]
NoisyRolls = Annotated[int, Number(NOISY_ROLLS)]
EventHour = Annotated[int, Number(EVENT_HOUR)]
EventText = Annotated[str, Text(EVENT_TEXT)]
Repeat = Annotated[int, Number(REPEAT)]
ScheduledEvent = Annotated[str, Suggested(EVENT_TEXT, _events)]
NewEffect = Annotated[str, Suggested(TITLE, _known_effects)]
RunningEffect = Annotated[str, Suggested(NOTE, _effects_to_end)]
TaskText = Annotated[str, Text(TASK_TEXT)]
TaskName = Annotated[str, Suggested(NAME, _extended_tasks)]
Actions = Annotated[int, Number(TASK_ACTIONS)]
PlaceName = Annotated[str, Suggested(NAME, _places)]
PastedList = Annotated[str, Text(TYPED_LIST)]
ComplicationInUse = Annotated[str, Suggested(COMPLICATION, _complications_in_use)]
ListedComplication = Annotated[str, Suggested(COMPLICATION, _complications_of_place)]
