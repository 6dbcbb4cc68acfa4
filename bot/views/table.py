"""The table's own tab of the screen: its party, ledger, settings and data."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict

from bot.rules.caps import NAME
from bot.rules.copying import CopyWhat
from bot.rules.draw_steel.between_tests import CorrectLedger
from bot.rules.draw_steel.ledger import Ledger
from bot.rules.play import Actor, Command, require_gm
from bot.rules.public import PublicTable
from bot.rules.seating import ChangeGm, ChangeSettings, SettingsChanged
from bot.rules.sheets import Character
from bot.rules.table import PoolRule, Settings, Table, TableGame, Threads
from bot.rules.values import Language
from bot.views.controls import (
    AskFor,
    ChooseTable,
    DealTokens,
    EditGms,
    EditLedger,
    EditSettings,
    Job,
    LogPage,
    NewCharacter,
    OpenChannels,
    OpenOwnPage,
    TakeMalice,
    UploadTable,
)
from bot.views.fields import channel, choice, flag, member, number, text, ticks, upload
from bot.views.forms import Form, Viewer, form
from bot.views.help import HelpTopic, OpenHelp
from bot.views.layout import Block, Button, Doings, Option, Style, Tab
from bot.views.ledger import OpenLedger, boon_buttons, whole_ledger
from bot.views.markup import Markup, bold, dotted, join
from bot.views.narration import narrate
from bot.views.party import SetAway, characters_menu
from bot.views.wording import Say


def _page(table: Table, number: int, say: Say) -> Iterator[Block]:
    public = PublicTable(table)
    if number:
        yield from _keeping(table.settings, say)
        return
    names = say.listing((one.name for one in table.party), most=200)
    yield dotted(bold(say("party-title", count=len(table.party))), names)
    yield characters_menu(public, say)
    adding = Button(say.plain("button-add-character"), NewCharacter())
    settings = [] if table.party else [Button(say.plain("button-settings"), EditSettings())]
    yield [adding, *settings]
    if _has_ledger(public):
        yield whole_ledger(table.ledger, say)
        deal = [Button(say.plain("button-deal-tokens"), DealTokens())] if table.present else []
        collect = [Button(say.plain("button-collect"), TakeMalice())] if table.ledger.malice else []
        ledger = Button(say.plain("button-ledger"), EditLedger())
        yield [*boon_buttons(public, say), ledger]
        yield [*deal, *collect]


def _keeping(settings: Settings, say: Say) -> Iterator[Block]:
    yield settings_lines(settings, say)
    yield [
        Button(say.plain("button-settings"), EditSettings()),
        Button(say.plain("button-gms"), EditGms()),
        Button(say.plain("button-channels"), OpenChannels()),
    ]
    yield [
        Button(say.plain("button-log"), LogPage(0, with_file=True)),
        Button(say.plain("button-help"), OpenHelp(HelpTopic.GM)),
        Button(say.plain("button-own-page"), OpenOwnPage()),
    ]
    yield [
        Button(say.label(Job.EXPORT), AskFor(Job.EXPORT)),
        Button(say.plain("button-import"), UploadTable()),
        Button(say.plain("button-copy-table"), ChooseTable()),
        Button(say.label(Job.DELETE), AskFor(Job.DELETE), Style.DANGER),
    ]


def _has_ledger(table: PublicTable) -> bool:
    return table.settings.game.draw_steel or table.ledger != Ledger()


def _for_player(table: PublicTable, own: Sequence[Character], say: Say) -> Doings:
    back = [
        Button(say.plain("button-come-back"), SetAway(one.id, False)) for one in own if one.away
    ]
    waiting: list[Block] = [say("play-away"), back[:1]] if own and len(back) == len(own) else []
    tokens = [Button(say.plain("button-hero-tokens"), OpenLedger())] if _has_ledger(table) else []
    may_spend = table.ledger.hero_tokens and any(one.hero or not one.fifth for one in own)
    return Doings(waiting, tokens) if may_spend else Doings(waiting, more=tokens)


TAB = Tab(_page, waits=lambda _: False, offered=lambda _: True, for_player=_for_player)


def settings_lines(settings: Settings, say: Say) -> Markup:
    return say(
        "settings",
        game=say.name(settings.game),
        language=say.name(settings.language or say.language),
        pool_rule=say.name(settings.pool_rule),
        threads=say.name(settings.threads),
        typed_dice=say("on" if settings.typed_dice else "off"),
        pings=say("on" if settings.pings else "off"),
        remind_after=say.duration(settings.remind_after) if settings.remind_after else say("off"),
    )


@form("form-settings", EditSettings)
def _settings(at: Viewer, control: EditSettings) -> Form:
    settings, say = at.table.settings, at.say
    fields = [
        choice("game", TableGame, say, settings.game),
        choice("language", Language, say, say.language),
        choice("pool_rule", PoolRule, say, settings.pool_rule),
        ticks(
            typed_dice=settings.typed_dice,
            pings=settings.pings,
            threads=settings.threads is Threads.SHARED,
        ),
        text("remind_after", NAME, say.duration(settings.remind_after or 0), cleared="off"),
    ]

    def command(threads: bool | None = None, **changes: object) -> Command:
        shared = {True: Threads.SHARED, False: Threads.SEPARATE, None: None}[threads]
        return ChangeSettings(threads=shared).but(**changes)

    return Form(fields, command)


@form("form-gms", EditGms, for_gm=False)
def _gms(at: Viewer, control: EditGms) -> Form:
    if not at.actor.manages_channel:
        require_gm(at.table, at.actor)

    def command(user: Actor, remove: bool = False) -> ChangeGm:
        return ChangeGm(user.id, remove)

    return Form([member("user", required=True), flag("remove")], command)


@form("form-import-table", UploadTable)
def _import_table(at: Viewer, control: UploadTable) -> Form:
    return Form([upload()])


@form("form-copy-table", ChooseTable)
def _copy_table(at: Viewer, control: ChooseTable) -> Form:
    kinds = [
        Option(at.say.label(one), one, at.say.plain(f"form-copy-table.{one}_help"))
        for one in CopyWhat
    ]
    return Form([channel("channel"), choice("what", CopyWhat, at.say).but(options=kinds)])


@form("form-ledger", EditLedger)
def _ledger(at: Viewer, control: EditLedger) -> Form:
    shown = control if at.answers else at.table.ledger
    fields = [number(name, getattr(shown, name)) for name in asdict(control)]
    return Form([*fields, number("xp", at.table.ledger.xp)], CorrectLedger)


@narrate.register
def _(news: SettingsChanged, say: Say) -> Markup:
    return join("\n", [say("settings-changed"), settings_lines(news.settings, say)])
