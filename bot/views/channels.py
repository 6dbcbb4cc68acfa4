"""One game in several channels: where it is played, and linking to it."""

from collections.abc import Iterable

from bot.rules.play import GmOnly
from bot.rules.public import PublicTable
from bot.rules.table import Threads
from bot.rules.values import Board, UserId, Value
from bot.views.controls import (
    BringPlayHome,
    CopyOwnPrep,
    CopyParent,
    EditSettings,
    LinkChannel,
    LinkToParent,
    OpenPlay,
    Unlink,
)
from bot.views.fields import back_button, channel, flag
from bot.views.forms import Form, Viewer, form
from bot.views.layout import Block, Button, Message, Style
from bot.views.markup import Markup, bold, channel_mention, dotted, mention, small
from bot.views.wording import Say

_LISTED = 300


class Whereabouts(Value):
    """A table's channels, as seen from one of them. Only its GMs are shown the lists."""

    server: int
    here: int
    home: int | None
    """The table's own channel, unless that is deleted."""
    linked: tuple[int, ...]
    backstage: tuple[int, ...]
    outlet: int
    """Where the table hears what is done backstage. Zero if nowhere."""
    has_board: bool
    """The latest board is in that channel."""
    board_post: int
    """Its message, or zero if that is not known."""

    @property
    def is_linked(self) -> bool:
        return self.here != self.home

    @property
    def is_backstage(self) -> bool:
        return self.here in self.backstage


def _table(where: Whereabouts, say: Say) -> Markup:
    return channel_mention(where.home) if where.home else say("deleted-channel")


def _listed(channels: Iterable[int], say: Say) -> Markup:
    return say.listing(map(channel_mention, channels), most=_LISTED)


def pointer(where: Whereabouts, say: Say, *, for_gm: bool) -> list[Block]:
    """One line above `/play`, if the play is elsewhere."""
    outlet = channel_mention(where.outlet)
    if where.is_backstage:
        line = say("backstage-line", channel=outlet) if where.outlet else say("not-posted-nowhere")
    elif where.has_board and where.outlet != where.here:
        line = say("board-is-in", channel=outlet)
    elif where.is_linked and where.home and not for_gm:
        return [small(say("plays-table-of", table=_table(where, say)))]
    else:
        return []
    path = f"{where.server}/{where.outlet}/{where.board_post}"
    jump = Markup(f"[{say('go-to-board')}](https://discord.com/channels/{path})")
    astray = for_gm and where.is_backstage and where.home not in (None, where.outlet)
    home = [Button(say.plain("button-bring-play-home"), BringPlayHome())] if astray else []
    return [small(dotted(line, jump if where.board_post else None)), home]


def parents_offer(parent: int, say: Say, *, runs_both: bool, may_copy: bool) -> Message:
    named = channel_mention(parent)
    if not runs_both:
        return Message([small(say("parent-offer.player", channel=named))])
    link = Button(say.plain("button-link-parent"), LinkToParent(), Style.PRIMARY)
    copy = [Button(say.plain("button-copy-parent"), CopyParent())] if may_copy else []
    return Message([say("parent-offer", channel=named)], [[link, *copy]])


def link_button(say: Say) -> Button:
    return Button(say.plain("button-link"), LinkChannel())


def unlink_button(say: Say) -> Button:
    return Button(say.plain("button-unlink"), Unlink())


def page(where: Whereabouts, threads: Threads, say: Say) -> list[Block]:
    """For the GM."""
    others = where.linked or where.backstage
    lines = [
        bold(say("channels-title")),
        say("channels-home", table=_table(where, say)) if where.home else say("channels-home.gone"),
    ]
    if where.linked:
        lines.append(say("channels-linked", list=_listed(where.linked, say)))
    if where.backstage:
        lines.append(say("channels-backstage", list=_listed(where.backstage, say)))
    lines += [say(f"channels-threads.{threads}"), small(say("channels-how"))]
    if where.is_linked:
        changes = [Button(say.plain("button-relink"), LinkChannel()), unlink_button(say)]
    elif others:
        changes = [Button(say.plain("button-unlink-others"), Unlink(the_others=True), Style.DANGER)]
    else:
        changes = [link_button(say)]
    settings = Button(say.plain("button-settings"), EditSettings())
    return [*lines, changes, [back_button(Board.PARTY, say, page=1), settings]]


def _play(say: Say, key: str = "button-play") -> Button:
    return Button(say.plain(key), OpenPlay(), Style.PRIMARY)


def linked_notice(where: Whereabouts, say: Say) -> Message:
    return Message([say("channel-linked", table=_table(where, say))], [[_play(say)]])


def linked_answer(
    where: Whereabouts, own: PublicTable, say: Say, *, had_prep: bool, private_thread: bool
) -> Message:
    """`own` is the table that the link sets aside."""
    key = "linked-backstage" if where.is_backstage else "linked-openly"
    lines = [say(key, table=_table(where, say)), say("linked-who-reads")]
    if private_thread and not where.is_backstage:
        lines.append(say("linked-private-thread"))
    if own.party:
        names = say.listing((one.name for one in own.party), most=_LISTED)
        lines.append(say("linked-set-aside.party", names=names))
    elif had_prep or own.counter:
        lines.append(say("linked-set-aside"))
    prep = [Button(say.plain("button-copy-own-prep"), CopyOwnPrep())] if had_prep else []
    return Message(lines, [[_play(say, "button-screen"), unlink_button(say), *prep]])


def unlinked_notice(was: Whereabouts, by: UserId, say: Say) -> Message:
    line = say("channel-unlinked", member=mention(by), table=_table(was, say))
    return Message([line], [[_play(say)]])


def unlinked_answer(was: Whereabouts, say: Say) -> Message:
    return Message([say("unlinked", table=_table(was, say))], [[_play(say)]])


def others_unlinked(was: Whereabouts, say: Say) -> Markup:
    return say("others-unlinked", list=_listed((*was.linked, *was.backstage), say))


def erased_with_it(where: Whereabouts, say: Say) -> list[Markup]:
    """For the question before a table is erased."""
    if not (linked := (*where.linked, *where.backstage)):
        return []
    return [say("confirm-delete.linked", list=_listed(filter(None, (where.home, *linked)), say))]


@form("form-link", LinkChannel, for_gm=False)
def _link(at: Viewer, control: LinkChannel) -> Form:
    if at.table.gms and at.actor.id not in at.table.gms:
        raise GmOnly(at.table.gms)
    return Form([channel("channel"), flag("backstage")])
