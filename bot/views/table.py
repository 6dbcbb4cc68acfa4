"""The table's own tab of the screen: its ledger and its settings."""

from msgspec.structs import asdict

from bot.rules.caps import NAME
from bot.rules.draw_steel.between_tests import CorrectLedger
from bot.rules.public import PublicTable
from bot.rules.seating import ChangeSettings, SettingsChanged
from bot.rules.table import PoolRule, Settings, Table
from bot.rules.values import Language
from bot.views.controls import DealTokens, EditLedger, EditSettings, LogPage, TakeMalice
from bot.views.fields import choice, flag, number, text
from bot.views.forms import Form, Viewer, form
from bot.views.layout import Block, Button, Section
from bot.views.ledger import boon_buttons, spend_buttons, whole_ledger
from bot.views.markup import Markup, join
from bot.views.narration import narrate
from bot.views.wording import Say


def section(table: Table, say: Say) -> Section:
    public = PublicTable(table)
    controls: list[Block] = [
        whole_ledger(table.ledger, say),
        boon_buttons(public, say),
        spend_buttons(public, say),
        [
            Button(say.plain("button-ledger"), EditLedger()),
            Button(say.plain("button-deal-tokens"), DealTokens(), disabled=not table.present),
            Button(say.plain("button-collect"), TakeMalice(), disabled=not table.ledger.malice),
        ],
        settings_lines(table.settings, say),
        [
            Button(say.plain("button-settings"), EditSettings()),
            Button(say.plain("button-log"), LogPage(0, with_file=True)),
        ],
    ]
    return Section(controls=controls)


def settings_lines(settings: Settings, say: Say) -> Markup:
    return say(
        "settings",
        language=say.name(settings.language or say.language),
        pool_rule=say.name(settings.pool_rule),
        typed_dice=say("on" if settings.typed_dice else "off"),
        pings=say("on" if settings.pings else "off"),
        remind_after=say.duration(settings.remind_after) if settings.remind_after else say("off"),
    )


@form("form-settings", EditSettings)
def _settings(at: Viewer, control: EditSettings) -> Form:
    settings, say = at.table.settings, at.say
    fields = [
        choice("language", Language, say, say.language),
        choice("pool_rule", PoolRule, say, settings.pool_rule),
        flag("typed_dice", say, settings.typed_dice),
        flag("pings", say, settings.pings),
        text("remind_after", NAME, say.duration(settings.remind_after or 0), cleared="off"),
    ]
    return Form(fields, ChangeSettings)


@form("form-ledger", EditLedger)
def _ledger(at: Viewer, control: EditLedger) -> Form:
    shown = control if at.answers else at.table.ledger
    fields = [number(name, getattr(shown, name)) for name in asdict(control)]
    return Form([*fields, number("xp", at.table.ledger.xp)], CorrectLedger)


@narrate.register
def _(news: SettingsChanged, say: Say) -> Markup:
    return join("\n", [say("settings-changed"), settings_lines(news.settings, say)])
