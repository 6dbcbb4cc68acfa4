"""Who runs the table, and how."""

from bot.rules.caps import GMS
from bot.rules.play import Command, GmOnly, NothingToChange, Play, may_run
from bot.rules.table import PoolRule, Settings, TableGame, Threads
from bot.rules.typed.lookup import means_none
from bot.rules.typed.reading import read_duration
from bot.rules.values import Choice, Language, News, Question, Refusal, UserId


class GmLeft(News):
    gm: UserId


class SettingsChanged(News):
    settings: Settings


class AlreadyGm(Refusal):
    gm: UserId


class NotAGm(Refusal):
    member: UserId


class OnlyGm(Question):
    def choices(self) -> list[Choice]:
        return [Choice("", {"sure": True}, "button-leave-no-gm")]


class ChangeGm(Command):
    """Open to whoever manages the channel too, so that a table outlives its GM."""

    undoable = False

    member: UserId | None = None
    remove: bool = False
    sure: bool = False

    def apply(self, play: Play) -> None:
        table = play.table
        if not (may_run(table, play.actor) or play.actor.manages_channel):
            raise GmOnly(table.gms)
        member = self.member or play.actor.id
        if self.remove:
            if member not in table.gms:
                raise NotAGm(member)
            if table.gms == (member,) and not self.sure:
                raise OnlyGm
            play.update(gms=tuple(gm for gm in table.gms if gm != member))
            play.tell(GmLeft(member))
        elif member in table.gms:
            raise AlreadyGm(member)
        else:
            GMS.count(len(table.gms) + 1)
            play.seat_gm(member)


class ChangeSettings(Command):
    for_gm = True

    language: Language | None = None
    pool_rule: PoolRule | None = None
    typed_dice: bool | None = None
    pings: bool | None = None
    remind_after: str | None = None
    game: TableGame | None = None
    threads: Threads | None = None

    def apply(self, play: Play) -> None:
        changes = self.given()
        if not changes:
            raise NothingToChange
        if self.remind_after is not None:
            off = means_none(self.remind_after)
            changes["remind_after"] = None if off else read_duration(self.remind_after)
        play.update(settings=play.table.settings.but(**changes))
        play.tell(SettingsChanged(play.table.settings))
