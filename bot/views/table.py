"""The table's own tab of the screen: its ledger and its settings."""

from bot.rules.caps import NAME
from bot.rules.draw_steel.ledger import Ledger
from bot.rules.seating import SettingsChanged
from bot.rules.table import PoolRule, Settings, Table
from bot.rules.values import Language
from bot.views.controls import DealTokens, EditLedger, EditSettings, LogPage, TakeMalice
from bot.views.fields import options_of, yes_or_no
from bot.views.layout import Block, Button, ChoiceField, Form, Section, TextField
from bot.views.markup import Markup, join
from bot.views.narration import narrate
from bot.views.party import ledger_line
from bot.views.wording import Say


def section(table: Table, say: Say) -> Section:
    controls: list[Block] = [
        ledger_line(table.ledger, say),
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


def settings_form(settings: Settings, say: Say) -> Form:
    languages = options_of(Language, say, say.language)
    pool_rules = options_of(PoolRule, say, settings.pool_rule)
    return Form(
        say.plain("form-settings"),
        EditSettings(),
        [
            ChoiceField("language", say.plain("form-settings.language"), languages, True),
            ChoiceField("pool_rule", say.plain("form-settings.pool_rule"), pool_rules, True),
            yes_or_no("typed_dice", say.plain("form-settings.typed"), say, settings.typed_dice),
            yes_or_no("pings", say.plain("form-settings.pings"), say, settings.pings),
            TextField(
                "remind_after",
                say.plain("form-settings.remind_after"),
                NAME.most,
                say.duration(settings.remind_after or 0),
                say.plain("form-settings.remind_hint"),
            ),
        ],
    )


def ledger_form(ledger: Ledger, say: Say) -> Form:
    fields = [
        TextField(name, say.plain(f"form-ledger.{name}"), 6, str(getattr(ledger, name)))
        for name in ("hero_tokens", "malice", "victories")
    ]
    shown = EditLedger(ledger.hero_tokens, ledger.malice, ledger.victories)
    return Form(say.plain("form-ledger"), shown, fields)


@narrate.register
def _(news: SettingsChanged, say: Say) -> Markup:
    return join("\n", [say("settings-changed"), settings_lines(news.settings, say)])
