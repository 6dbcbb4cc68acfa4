"""What a table keeps of its checks."""

from bot.rules.values import Value


class Checks(Value):
    pass
