"""What the GM gave the players out of their notes."""

from bot.rules.adventure.running import FindingTold, ReadAloud, TableRolled, Whispered, WhisperKept
from bot.views.adventure.controls import OpenWhisper
from bot.views.layout import Button, Style
from bot.views.markup import Markup, join, quoted, shortened
from bot.views.narration import buttons_of, narrate, pictures_of, recall
from bot.views.wording import Say


@narrate.register
def _(news: ReadAloud, say: Say) -> Markup:
    return join("\n", [say("read-aloud" if news.text else "read-aloud.picture"), quoted(news.text)])


@pictures_of.register
def _(news: ReadAloud) -> list[str]:
    return list(news.pictures)


@narrate.register
def _(news: FindingTold, say: Say) -> Markup:
    names = say.listing(news.names)
    return join("\n", [say("finding-told", names=names, count=len(news.names)), quoted(news.text)])


@recall.register
def _(news: ReadAloud | FindingTold, say: Say) -> Markup:
    """It may have been read by mistake, so its undoing does not quote it."""
    return say("read-aloud.undone")


@buttons_of.register
def _(news: Whispered, say: Say) -> list[Button]:
    return [Button(say.plain("whispered.open"), OpenWhisper(news.serial), Style.PRIMARY)]


@narrate.register
def _(secret: WhisperKept, say: Say) -> Markup:
    text = shortened(" ".join(secret.text.split()), 200)
    return say("whisper-kept", names=say.listing(secret.names, most=150), text=text)


@narrate.register
def _(secret: TableRolled, say: Say) -> Markup:
    return join("\n", [say("table-rolled"), quoted(secret.text)])
