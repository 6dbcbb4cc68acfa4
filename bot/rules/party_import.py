"""Seating characters whose sheets were read from a file, or bringing them up to date."""

from operator import attrgetter

from bot.rules.acting import (
    Seated,
    member_name,
    owned_by,
    require_control,
    save_character,
    seat,
)
from bot.rules.names import fold, named
from bot.rules.sheets import Character, CharacterSheet, HeroSheet
from bot.rules.turn import Actor, Command, Turn
from bot.rules.values import Board, News, Value


class SheetsImported(News):
    names: tuple[str, ...]


class SeatRenamed(News):
    old: str
    new: str


class Arrival(Value):
    name: str
    """Empty if the sheet has none."""
    hero: HeroSheet | None = None
    fifth: CharacterSheet | None = None
    player: Actor | None = None
    """With none, a seated character keeps their owner and a new one goes to the importer."""


class ImportCharacters(Command):
    board = Board.PARTY

    arrivals: tuple[Arrival, ...]
    for_others: bool = False
    """The file names several players, whether or not they were found."""

    def apply(self, turn: Turn) -> None:
        players = {arrival.player.id for arrival in self.arrivals if arrival.player}
        if self.for_others or players - {turn.actor.id}:
            turn.require_gm()
        names = []
        for arrival in self.arrivals:
            character = self._seat_of(turn, arrival)
            hero, fifth = arrival.hero or character.hero, arrival.fifth or character.fifth
            save_character(turn, character.but(hero=hero, fifth=fifth))
            names.append(character.name)
        turn.tell(SheetsImported(tuple(names)))

    def _seat_of(self, turn: Turn, arrival: Arrival) -> Character:
        player = arrival.player or turn.actor
        own = owned_by(turn.table, player.id)
        alone = len(self.arrivals) == 1
        if not arrival.name and alone and len(own) == 1:
            return own[0]
        name = arrival.name or member_name(player.name)
        if seated := named(name, turn.table.party, attrgetter("name")):
            require_control(turn.table, turn.actor, seated)
            if arrival.player and seated.owner != player.id:
                turn.tell(Seated(seated.name, player.id))
                return seated.but(owner=player.id)
            return seated
        if (alone or arrival.player) and (waiting := self._placeholder(own, player)):
            turn.tell(SeatRenamed(waiting.name, name))
            return waiting.but(name=name)
        return seat(turn, name, player.id)

    def _placeholder(self, own: list[Character], player: Actor) -> Character | None:
        """The seat of a member who joined under their own name and has no sheet yet."""
        seated = named(member_name(player.name), own, attrgetter("name"))
        if seated is None or seated.hero or seated.fifth:
            return None
        in_file = any(fold(arrival.name) == fold(seated.name) for arrival in self.arrivals)
        return None if in_file else seated
