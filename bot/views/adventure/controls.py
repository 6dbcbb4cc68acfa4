"""The buttons, menus and forms of an adventure."""

from enum import StrEnum

from bot.views.layout import AtPlace, Control


class Use(StrEnum):
    """What a tap does with a part of a place's text."""

    READ = "read"
    OFFER = "offer"
    ROLL = "roll"
    CALL = "call"
    WHISPER = "whisper"
    TELL = "tell"


class Look(StrEnum):
    """The two cards of a check."""

    WHO = "who"
    PASSIVE = "passive"


class AtPart(AtPlace):
    place: int
    at: int
    mark: int
    """Of the part, which is found by this if an edit has moved it."""
    check: int = 0
    """Which of its checks, from 1. Zero for the part itself."""


class OpenPlace(Control, tag="a.place"):
    place: int
    leaf: int = 0


class UsePart(AtPart, tag="a.use"):
    use: Use = Use.READ
    who: int = 0
    """Zero for everybody."""
    way: int = 0
    after: int = 0

    @property
    def repeatable(self) -> bool:
        return self.use in (Use.OFFER, Use.ROLL, Use.CALL)


class OpenCheck(AtPart, tag="a.check"):
    look: Look = Look.WHO


class CallOtherwise(AtPart, tag="a.skill"):
    pass


class WriteTelling(AtPart, tag="a.tell"):
    pass


class WriteNotes(AtPlace, tag="a.write"):
    place: int
    start: int = 0
    stop: int = 0
    """Of the parts to edit. If there are none, the text is added at the end."""


class GoTo(Control, tag="a.go"):
    place: int
    pool_serial: int = 0
    advance: bool = False


class TellName(Control, tag="a.name"):
    place: int


class OpenWhisper(Control, tag="a.whisper"):
    serial: int


class UploadAdventure(Control, tag="a.upload"):
    pass


class ExportAdventure(Control, tag="a.export"):
    pass


class TryShipped(Control, tag="a.shipped"):
    begin: bool = False
    """With no preview, and the party in its first room."""


class OnPreview(Control):
    key: int
    """Of the file that was read, with what was left out of it."""


class OpenPreview(OnPreview, tag="a.preview"):
    leaf: int = -1
    """Of its headings. Below zero for the summary."""


class PickHeading(OnPreview, tag="a.heading"):
    leaf: int = 0


class JoinSubheadings(OnPreview, tag="a.join"):
    pass


class ConfirmImport(OnPreview, tag="a.import"):
    pass
