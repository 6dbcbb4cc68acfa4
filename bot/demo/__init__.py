"""`sandglass demo`: the real bot on a simulated Discord. Only this package imports SimCord."""

from bot.demo.serving import serve

__all__ = ["serve"]
