"""Bringing a game in from elsewhere, and taking a member out of one."""

from bot.rules.checks import upkeep as checks
from bot.rules.exploration import upkeep as exploration
from bot.rules.montage import upkeep as montage
from bot.rules.table import Table
from bot.rules.turn import Command, Turn, may_run
from bot.rules.values import News, Refusal


class TableImported(News):
    names: tuple[str, ...]


class TableCopied(News):
    names: tuple[str, ...]


class MemberForgotten(News):
    pass


class NotGmThere(Refusal):
    pass


class PartyAlreadySeated(Refusal):
    pass


class CopyDuringMontage(Refusal):
    pass


def restored(now: Table, earlier: Table) -> Table:
    """An earlier or foreign table in place of this one. It brings no GM and rewinds no token."""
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

    imported: Table

    def apply(self, turn: Turn) -> None:
        turn.table = restored(turn.table, self.imported)
        turn.tell(TableImported(tuple(character.name for character in turn.table.party)))


class CopyTable(Command):
    """Take the party, ledger, settings and prep of another table that the actor runs."""

    for_gm = True
    carries_secret = True

    source: Table
    only_if_empty: bool = False

    def apply(self, turn: Turn) -> None:
        source, table = self.source, turn.table
        if not (source.had_gm and may_run(source, turn.actor)):
            raise NotGmThere
        if self.only_if_empty and table.party:
            raise PartyAlreadySeated
        if montage.is_under_way(table):
            raise CopyDuringMontage
        party = tuple(character.but(id=turn.next_token()) for character in source.party)
        turn.update(party=party, ledger=source.ledger, settings=source.settings, prep=source.prep)
        turn.tell(TableCopied(tuple(character.name for character in party)))


class Forget(Command):
    """Take the actor out of the table: their seat as GM, their characters and their words."""

    carries_secret = True
    undoable = False

    names: frozenset[str]
    """Of every character that was ever theirs."""

    def apply(self, turn: Turn) -> None:
        member, table = turn.actor.id, turn.table
        for forget in (montage.forget, exploration.forget, checks.forget):
            table = forget(table, member, self.names)
        turn.table = table.but(
            gms=tuple(gm for gm in table.gms if gm != member),
            party=tuple(character for character in table.party if character.owner != member),
        )
        turn.tell(MemberForgotten())
