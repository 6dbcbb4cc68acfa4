"""The command tree: what it does with an interaction that reaches no cog, and its words.

`/montage test` is the message `cmd-montage-test`: its value is the name, and `.description` the
description. An option's name is `option-hero`. Its description is the command's attribute `.hero`
if there is one, or else `option-hero.description`.
"""

from collections.abc import Mapping
from typing import Any

import discord
from discord import InteractionType, app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.interactions.boundary import SomethingBroke, attend, log_bug
from bot.interactions.caller import language_for
from bot.interactions.desk import desk_of
from bot.interactions.visit import Visit
from bot.rules.values import Language, Refusal
from bot.views.catalogue import has, phrase


class UnknownCommand(Refusal):
    """After an upgrade, a member's app may still offer a command as it used to be."""


class Tree(app_commands.CommandTree):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        suggesting = interaction.type is InteractionType.autocomplete
        return not suggesting or desk_of(interaction).will_suggest(interaction.id)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        refusal: Refusal = UnknownCommand()
        if isinstance(error, app_commands.CommandInvokeError):
            log_bug(error.original)
            refusal = SomethingBroke()
        if interaction.type is not InteractionType.autocomplete:
            await attend(interaction, _refuse, refusal)


async def _refuse(visit: Visit, refusal: Refusal) -> None:
    raise refusal


Node = app_commands.Command[Any, ..., Any] | app_commands.Group


def describe_in_english(tree: app_commands.CommandTree[Any]) -> None:
    for command in tree.walk_commands():
        command.description = phrase(Language.EN, f"{_key(command)}.description")
        if isinstance(command, app_commands.Command):
            descriptions = {
                option.name: app_commands.locale_str(phrase(Language.EN, _description_key(option)))
                for option in command.parameters
            }
            app_commands.describe(**descriptions)(command)


def command_links(tree: app_commands.CommandTree[Any], ids: Mapping[str, int]) -> dict[str, str]:
    """What makes each command clickable, by its name in any language."""
    mentions = {}
    for command in tree.walk_commands():
        path = [command.parent, command] if command.parent else [command]
        if isinstance(command, app_commands.Command) and path[0].name in ids:
            for language in Language:
                name = " ".join(phrase(language, _key(one)) for one in path)
                mentions[name] = f"</{command.qualified_name}:{ids[path[0].name]}>"
    return mentions


def _key(command: Node | app_commands.ContextMenu) -> str:
    return "cmd-" + command.qualified_name.replace(" ", "-")


def _description_key(option: app_commands.Parameter) -> str:
    own = f"{_key(option.command)}.{option.name}"
    is_own = option.name != "description" and has(Language.EN, own)
    return own if is_own else f"option-{option.name}.description"


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_for(locale)
        if str(language) == "en":
            return None
        match context.location:
            case _ if "key" in string.extras:
                key = string.extras["key"]
            case Location.command_name | Location.group_name:
                key = _key(context.data)
            case Location.command_description | Location.group_description:
                key = f"{_key(context.data)}.description"
            case Location.parameter_name:
                key = f"option-{context.data.name}"
            case Location.parameter_description:
                key = _description_key(context.data)
            case _:
                key = ""
        return phrase(language, key) if key else None
