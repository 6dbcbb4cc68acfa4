"""One of each kind of post, from a made-up table that is never stored."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.rules.checks.calling import CallGroupCheck
from bot.rules.checks.rolling import RollCheck
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.exploration.pacing import Advance, SetPool
from bot.rules.games import resolve
from bot.rules.journal import Story
from bot.rules.montage.actions import MakeTest
from bot.rules.montage.pacing import Start
from bot.rules.party import EditCharacter, EditHero
from bot.rules.play import Actor, Command
from bot.rules.public import PublicTable
from bot.rules.table import Table
from bot.rules.values import Board, UserId
from bot.views.boards import post
from bot.views.layout import File, Message
from bot.views.wording import Say

FILE = File("sandglass.txt", b"Sandglass\n")

_MOVES: dict[Board, tuple[str, Command, Command]] = {
    Board.PARTY: ("Party board", EditHero(), EditCharacter(modifiers="Stealth +3")),
    Board.MONTAGE: (
        "Montage board",
        Start(test_difficulty=Difficulty.MEDIUM),
        MakeTest(characteristic=Characteristic.MIGHT),
    ),
    Board.TIME: ("Time Pool board", SetPool(tokens=2), Advance()),
    Board.CHECK: ("Check board", CallGroupCheck(skill="Stealth", dc=12), RollCheck()),
}


class Sample(NamedTuple):
    name: str
    posted: Message
    edited: Message


def samples(member: UserId, picture: str, say: Say) -> Iterator[Sample]:
    """`member` is the GM and the only player."""
    actor = Actor(member, say.plain("demo-scout"))
    table = Table(gms=(member,), had_gm=True)
    for board, (name, *commands) in _MOVES.items():
        posts = []
        for command in commands:
            play = resolve(table, command, actor, lambda sides: sides // 2 + 1)
            table = play.table
            posts.append(post(Story(tuple(play.news), board), PublicTable(table), say))
        yield Sample(name, *posts)
    yield Sample("Pictures", Message(pictures=[picture]), Message(pictures=[picture] * 2))
    yield Sample("File", Message(file=FILE), Message(file=FILE))
