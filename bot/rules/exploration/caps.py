"""The limits of exploration. What is hidden is counted apart, so that no refusal betrays it."""

from bot.rules.caps import Cap

TOKENS = Cap("pool-tokens", 6)
HOURS = Cap("hours", 99_999)
EVENT_HOUR = Cap("event-hour", HOURS.most, least=1)
REPEAT = Cap("event-repeat", 999)
MINUTE_OF_DAY = Cap("minute-of-day", 24 * 60 - 1)
ACTIVITY = Cap("activity", 24 * 60, least=1)
NOISY_ROLLS = Cap("noisy-rolls", 2)

EFFECTS = Cap("effects", 50)
EVENTS = Cap("events", 25)
EVENT_TEXT = Cap("event-text", 300, least=1)
TASK_TEXT = Cap("task-text", 200, least=1)
EXTENDED_TASKS = Cap("extended-tasks", 10)
TASK_ACTIONS = Cap("task-actions", 99, least=1)

PLACES = Cap("places", 24)
ALL_COMPLICATIONS = Cap("all-complications", 500)
DRAWN = Cap("drawn", 30)
"""The longest activity has 25 clears and two rolls for noise."""
