"""The stated limits of a montage."""

from bot.rules.caps import Cap

LIMIT = Cap("limit", 50, least=1)
ROUNDS = Cap("rounds", 50)
HEROES = Cap("heroes", 20, least=1)
ACTIONS = Cap("actions", 300)
CHALLENGES = Cap("challenges", 25)
USES = Cap("uses", 50)
GRANTED = Cap("granted", 50)
SUGGESTED = Cap("suggested", 12)
PLANS = Cap("plans", 25)
TEST_BONUS = Cap("test-bonus", 10, least=-5)
