"""Kinds of slash-command option. Each is used as `Annotated[str, Text(NAME)]`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

import discord
from discord import AppCommandOptionType, app_commands
from discord.app_commands import Choice

from bot.interactions.caller import actor_of, say_at, venue_of
from bot.interactions.components import MOST_OPTIONS, TABLE_CHANNELS
from bot.interactions.desk import desk_of
from bot.rules.caps import Cap
from bot.rules.play import Actor
from bot.rules.table import Table
from bot.rules.typed.names import completions
from bot.rules.typed.vocabulary import language_typed_in, spell
from bot.rules.values import Language, Refusal, Term
from bot.views.markup import shortened, width
from bot.views.wording import Say, key_of_member

Choices = list[Choice[int | float | str]]


class Text(app_commands.Transformer):
    def __init__(self, cap: Cap) -> None:
        self._cap = cap

    @property
    def max_value(self) -> int:
        return self._cap.most

    async def transform(self, interaction: discord.Interaction, value: object, /) -> object:
        return value


class Number(Text):
    @property
    def type(self) -> AppCommandOptionType:
        return AppCommandOptionType.integer

    @property
    def min_value(self) -> int:
        return self._cap.least


class TableChannel(app_commands.Transformer):
    """Any channel or thread in which commands can be given."""

    @property
    def type(self) -> AppCommandOptionType:
        return AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return TABLE_CHANNELS

    async def transform(self, interaction: discord.Interaction, value: object, /) -> object:
        return value


class OneOf(app_commands.Transformer):
    """An enum, whose members are named by the catalogues."""

    def __init__(self, kind: type[StrEnum]) -> None:
        self._kind = kind

    @property
    def choices(self) -> Choices:
        english = Say(Language.EN)
        return [
            Choice(
                name=app_commands.locale_str(english.name(one), key=key_of_member(one)),
                value=str(one),
            )
            for one in self._kind
        ]

    async def transform(self, interaction: discord.Interaction, value: str, /) -> StrEnum:
        return self._kind(value)


@dataclass(frozen=True)
class Asker:
    """Somebody who is typing into an option. Offer them only what they may see."""

    table: Table
    actor: Actor
    say: Say
    typed: str
    filled: app_commands.Namespace
    """The other options so far."""

    @property
    def by_gm(self) -> bool:
        return self.actor.id in self.table.gms

    def terms(self, terms: Iterable[Term]) -> list[str]:
        """In the alphabet that they are typing in, or else in the table's language."""
        language = language_typed_in(self.typed, self.say.language)
        return [spell(term, language) for term in terms]


async def asker_of(interaction: discord.Interaction, typed: str) -> Asker | None:
    try:
        tables = desk_of(interaction).tables
        table = (await tables.read((await venue_of(interaction, tables)).table)).table
    except Refusal:
        return None
    actor = actor_of(interaction)
    return Asker(table, actor, say_at(table, actor), typed, interaction.namespace)


class Suggested(Text):
    """Text that autocompletes. With `listed`, the last item of a comma-separated list does."""

    def __init__(
        self, cap: Cap, names: Callable[[Asker], Sequence[str]], *, listed: bool = False
    ) -> None:
        super().__init__(cap)
        self._names = names
        self._listed = listed

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> Choices:
        before, comma, typed = str(value).rpartition(",") if self._listed else ("", "", str(value))
        asker = await asker_of(interaction, typed.strip())
        names = list(dict.fromkeys(self._names(asker))) if asker else []
        start = f"{before}{comma} " if comma else ""
        offers = (start + name for name in completions(typed.strip(), names))
        choices: Choices = [Choice(name=one, value=one) for one in offers if 0 < width(one) <= 100]
        return choices[:MOST_OPTIONS]


class Numbered(Number):
    """A number that autocompletes from a labelled list."""

    def __init__(self, cap: Cap, items: Callable[[Asker], Sequence[tuple[int, str]]]) -> None:
        super().__init__(cap)
        self._items = items

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> Choices:
        asker = await asker_of(interaction, str(value))
        numbers = {label: number for number, label in (self._items(asker) if asker else ())}
        labels = completions(str(value), list(numbers))[:MOST_OPTIONS]
        return [Choice(name=shortened(label, 100), value=numbers[label]) for label in labels]
