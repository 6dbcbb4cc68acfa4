"""Taking up an unclaimed table, with something to play at once."""

from bot.rules.adventure.importing import Adventure
from bot.rules.adventure.running import BeginAdventure, PoolOpened
from bot.rules.montage.pacing import Start
from bot.rules.montage.plan import Plan
from bot.rules.play import Actor, Command, GmOnly, Play
from bot.rules.public import PublicTable
from bot.rules.table import Table, TableGame
from bot.rules.values import Board, Language, News


class TableOpened(News):
    pass


def is_free(table: Table | PublicTable, actor: Actor) -> bool:
    """Once a table has had a GM, a player cannot help themselves to its secrets."""
    return not table.gms and (actor.manages_channel or not table.had_gm)


class RunTable(Command):
    board = Board.PARTY
    begins = True

    game: TableGame
    language: Language
    montage: Plan | None = None
    pool: bool = False
    dungeon: Adventure | None = None

    def apply(self, play: Play) -> None:
        if not play.by_gm:
            if not is_free(play.table, play.actor):
                raise GmOnly(play.table.gms)
            play.seat_gm(play.actor.id)
        play.update(settings=play.table.settings.but(game=self.game, language=self.language))
        if self.montage:
            play.board = Board.MONTAGE
            Start(plan=self.montage.title, shipped=(self.montage,)).apply(play)
        elif self.dungeon:
            play.board = Board.TIME
            BeginAdventure(self.dungeon).apply(play)
        elif self.pool:
            play.board = Board.TIME
            play.tell(PoolOpened())
        else:
            play.tell(TableOpened())
