"""The controls that belong to the table as a whole."""

from enum import StrEnum

from bot.rules.values import Board
from bot.views.layout import Control


class Job(StrEnum):
    EXPORT = "export"
    DELETE = "delete"
    FORGET = "forget"


class OpenScreen(Control, tag="screen"):
    tab: Board
    page: int = 0


class OpenPlay(Control, tag="play"):
    """As `/play` does."""


class OpenOwnPage(Control, tag="play.own"):
    """A player's page, which a GM has too."""

    more: bool = False


class TakeTable(Control, tag="play.run"):
    pass


class ShowBoard(Control, tag="board"):
    board: Board

    @property
    def posts(self) -> bool:
        return True


class UndoAction(Control, tag="undo"):
    version: int


class PostStory(Control, tag="post"):
    """Post a result that the bot could not send to the channel by itself."""

    number: int


class JoinParty(Control, tag="join"):
    """Under the member's own name, with no form."""


class NewCharacter(Control, tag="p.new"):
    anew: bool = False
    """Straight to the form, past the member's characters at other tables."""


class EditGms(Control, tag="gms"):
    pass


class AskFor(Control, tag="data"):
    job: Job


class UploadTable(Control, tag="data.import"):
    pass


class ChooseTable(Control, tag="data.copy"):
    pass


class LogPage(Control, tag="log"):
    page: int
    """From 1. Zero is the latest."""
    with_file: bool = False


class EditLedger(Control, tag="ledger"):
    """The amounts are those that a form of the first release showed: it has no marks to say so."""

    hero_tokens: int = 0
    malice: int = 0
    victories: int = 0


class DealTokens(Control, tag="ledger.deal"):
    pass


class TakeMalice(Control, tag="ledger.collect"):
    pass


class EditSettings(Control, tag="settings"):
    pass


class CopyParent(Control, tag="copy"):
    pass


class CopyOwnPrep(Control, tag="copy.prep"):
    """From the table that this channel's link has set aside."""


class BringPlayHome(Control, tag="link.home"):
    """From backstage: post the latest board in the table's own channel."""

    @property
    def posts(self) -> bool:
        return True


class OpenChannels(Control, tag="channels"):
    pass


class LinkChannel(Control, tag="link"):
    pass


class LinkToParent(Control, tag="link.parent"):
    pass


class Unlink(Control, tag="unlink"):
    the_others: bool = False


class ConfirmDelete(Control, tag="delete"):
    version: int


class ConfirmForget(Control, tag="forget"):
    pass


class TakeOffer(Control, tag="offer"):
    key: int
    at: int


class TapAsk(Control, tag="c.ask"):
    character: int
    term: int
    """The checksum of what they lack, whose name is too long for an id."""


class TapAllow(Control, tag="c.allow"):
    character: int
    serial: int = 0
    """Of the request. Zero where the GM was the one refused."""
    term: int = 0
    """Then, the checksum of what they lack."""
