"""What a table keeps of its exploration."""

from bot.rules.values import Value


class Exploration(Value):
    pass


class ExplorationPrep(Value):
    pass
