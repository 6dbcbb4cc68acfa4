"""Putting another table in place of this one, and taking a member out of one."""

from bot.rules.adventure.writeup import Writeups
from bot.rules.checks import upkeep as checks
from bot.rules.exploration import upkeep as exploration
from bot.rules.montage import upkeep as montage
from bot.rules.play import Command, Play
from bot.rules.table import Table
from bot.rules.values import News


class TableImported(News):
    names: tuple[str, ...]


class MemberForgotten(News):
    last_gm: bool = False


class TableMended(News):
    """What was stored could not be read, and an earlier state has taken its place."""

    game: bool
    prep: bool


class EntryUnreadable(News):
    """Stands in the log for one that is damaged."""


def restored(now: Table, earlier: Table) -> Table:
    """An earlier or foreign table in place of this one. It brings no GM and rewinds no serial."""
    language = earlier.settings.language or now.settings.language
    return earlier.but(
        gms=now.gms,
        had_gm=now.had_gm,
        settings=earlier.settings.but(language=language),
        counter=max(now.counter, earlier.counter),
    )


class ImportTable(Command):
    for_gm = True
    carries_secret = True
    brings_in = True

    imported: Table
    writeups: Writeups = {}

    def apply(self, play: Play) -> None:
        play.table = restored(play.table, self.imported)
        play.written |= self.writeups
        play.tell(TableImported(tuple(character.name for character in play.table.party)))


class Forget(Command):
    """Take the actor out of the table: their seat as GM, their characters and their words."""

    carries_secret = True
    undoable = False

    names: frozenset[str]
    """Of every character that was ever theirs."""

    def apply(self, play: Play) -> None:
        member, table = play.actor.id, play.table
        for forget in (montage.forget, exploration.forget, checks.forget):
            table = forget(table, member, self.names)
        play.table = table.but(
            gms=tuple(gm for gm in table.gms if gm != member),
            carries=tuple(carry.without(self.names) for carry in table.carries),
            party=tuple(character for character in table.party if character.owner != member),
            own_tests=tuple(
                test
                for test in table.own_tests
                if test.owner != member and test.hero.name not in self.names
            ),
        )
        play.tell(MemberForgotten(last_gm=table.gms == (member,)))


def upgraded(table: Table, stored_format: int) -> Table:
    """A table of an earlier format, with what that format only implied written out."""
    return checks.from_format_1(montage.from_format_1(table)) if stored_format < 2 else table
