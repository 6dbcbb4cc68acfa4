"""`/party`: who plays, and their sheets."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.imports.characters.party import NoCharactersFound, NotACharacterFile, read_party
from bot.imports.characters.sheets import ImportedCharacter
from bot.imports.characters.spreadsheet import NoNameColumn, WhichGame
from bot.imports.remarks import Remark
from bot.interactions.boundary import attend, run
from bot.interactions.caller import member_of
from bot.interactions.forms import open_form, receives
from bot.interactions.members import find_players
from bot.interactions.options import Asker, Suggested
from bot.interactions.router import handles, performs
from bot.interactions.uploads import Upload, read_upload
from bot.interactions.visit import Visit
from bot.rules import caps
from bot.rules.acting import answers_to, controlled, find_character
from bot.rules.copying import BringCharacter
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.party import (
    Arrival,
    EditCharacter,
    EditHero,
    ImportCharacters,
    Join,
    Remove,
    SheetsImported,
    ToggleAway,
    names_like,
)
from bot.rules.play import Actor
from bot.rules.sheet_editing import RestoreDropped
from bot.rules.sheets import Character
from bot.rules.typed.names import fold
from bot.rules.typed.vocabulary import CHARACTER_FEATURES, HERO_FEATURES
from bot.rules.values import Board
from bot.views import (
    play,
    screen,
    sheet_forms,  # noqa: F401  Loading it declares the forms.
)
from bot.views.controls import JoinParty, NewCharacter, OpenPlay
from bot.views.exploration.controls import JoinPool
from bot.views.imports import NameBorrowed, PlayerNotFound, SeatedBeside, party_report
from bot.views.layout import Block, Button, Control, Message, Panel, Style
from bot.views.narration import narrate
from bot.views.party import (
    Bring,
    GetTemplate,
    OpenCharacter,
    PickCharacter,
    PostSheet,
    PutBack,
    RemoveCharacter,
    SetAway,
    TravellerGone,
    UploadSheet,
    bring_offer,
    character_rows,
    sheet_lines,
    template_buttons,
    template_message,
)
from cogs.options import (
    AnyCharacter,
    CharacteristicValue,
    OwnCharacter,
    fifth_edition_terms,
    hero_skills,
)


def _hero_features(asker: Asker) -> list[str]:
    return asker.terms(HERO_FEATURES.terms)


def _character_features(asker: Asker) -> list[str]:
    return asker.terms(CHARACTER_FEATURES.terms)


HeroFeatures = Annotated[str, Suggested(caps.TYPED_LIST, _hero_features, listed=True)]
CharacterFeatures = Annotated[str, Suggested(caps.TYPED_LIST, _character_features, listed=True)]
HeroSkills = Annotated[str, Suggested(caps.TYPED_LIST, hero_skills, listed=True)]
FifthEditionTerms = Annotated[str, Suggested(caps.TYPED_LIST, fifth_edition_terms, listed=True)]


class Party(commands.GroupCog, name="party"):
    @app_commands.command()
    async def join(
        self,
        interaction: Interaction,
        name: OwnCharacter | None = None,
        player: discord.User | None = None,
    ) -> None:
        await run(interaction, Join(name, member_of(player) if player else None))

    @app_commands.command()
    async def hero(
        self,
        interaction: Interaction,
        name: OwnCharacter | None = None,
        might: CharacteristicValue | None = None,
        agility: CharacteristicValue | None = None,
        reason: CharacteristicValue | None = None,
        intuition: CharacteristicValue | None = None,
        presence: CharacteristicValue | None = None,
        skills: HeroSkills | None = None,
        features: HeroFeatures | None = None,
    ) -> None:
        values = zip(Characteristic, (might, agility, reason, intuition, presence), strict=True)
        given = {characteristic: value for characteristic, value in values if value is not None}
        await run(interaction, EditHero(name, given, skills, features))

    @app_commands.command()
    async def character(
        self,
        interaction: Interaction,
        name: OwnCharacter | None = None,
        modifiers: FifthEditionTerms | None = None,
        proficient: FifthEditionTerms | None = None,
        features: CharacterFeatures | None = None,
    ) -> None:
        await run(interaction, EditCharacter(name, modifiers, proficient, features))

    @app_commands.command(name="import")
    async def import_(
        self, interaction: Interaction, file: discord.Attachment, player: discord.User | None = None
    ) -> None:
        await attend(interaction, import_party, file, member_of(player) if player else None)

    @app_commands.command()
    async def show(self, interaction: Interaction, name: AnyCharacter | None = None) -> None:
        await attend(interaction, _show, name)

    @app_commands.command()
    async def away(self, interaction: Interaction, name: OwnCharacter | None = None) -> None:
        await run(interaction, ToggleAway(name))

    @app_commands.command()
    async def remove(self, interaction: Interaction, name: OwnCharacter) -> None:
        await run(interaction, Remove(name))


async def _show(visit: Visit, name: str | None) -> None:
    if name is None:
        await visit.show(Board.PARTY)
    else:
        await _post_sheet(visit, PostSheet(find_character(visit.table, name).id))


@handles(PostSheet)
async def _post_sheet(visit: Visit, control: PostSheet) -> None:
    character, say = find_character(visit.table, control.who), visit.say
    edit = Button(say.plain("button-edit-sheet"), OpenCharacter(character.id))
    await visit.publish(Message(sheet_lines(character, say), [[edit]]))


@handles(PickCharacter)
async def _pick(visit: Visit, control: PickCharacter) -> None:
    await _open(visit, OpenCharacter(find_character(visit.table, visit.picked_id).id))


@handles(OpenCharacter)
async def _open(visit: Visit, control: OpenCharacter) -> None:
    table, actor, say = visit.table, visit.actor, visit.say
    one = find_character(table, control.who) if control.who else controlled(table, actor, None)
    may_edit = answers_to(table, actor, one)
    rows = character_rows(one, table.settings.game, say, may_edit=may_edit, by_gm=visit.by_gm)
    await visit.answer(Message(sheet_lines(one, say), panel=_panel(visit, rows)))


def _panel(visit: Visit, blocks: Sequence[Block]) -> Panel:
    """In the colour of the page that an action on it leads back to."""
    return Panel(blocks, screen.COLOUR if visit.by_gm else play.COLOUR)


@handles(RemoveCharacter)
async def _remove(visit: Visit, control: RemoveCharacter) -> None:
    if control.sure:
        return await visit.perform(Remove(control.who))
    name, say = controlled(visit.table, visit.actor, control.who).name, visit.say
    row = [
        Button(say.plain("button-remove-character.sure"), control.but(sure=True), Style.DANGER),
        Button(say.plain("button-back"), OpenCharacter(control.who)),
    ]
    return await visit.answer(Message(panel=_panel(visit, [say("confirm-remove", name=name), row])))


async def _offer_to_join(visit: Visit, control: NewCharacter | JoinPool) -> None:
    if control.anew or not (travellers := await visit.pages.travellers()):
        return await open_form(visit, control)
    say, board = visit.say, Board.TIME if isinstance(control, JoinPool) else Board.PARTY
    offer = bring_offer(travellers, board, say)
    anew = Button(say.plain("button-somebody-new"), control.but(anew=True))
    return await visit.answer(
        Message(panel=_panel(visit, [*offer.lines, *offer.rows, [anew, _back(visit)]]))
    )


handles(NewCharacter)(_offer_to_join)
handles(JoinPool)(_offer_to_join)


def _back(visit: Visit) -> Button:
    return Button(visit.say.plain("button-back"), OpenPlay())


@handles(Bring)
async def _bring(visit: Visit, control: Bring) -> None:
    traveller = (await visit.pages.travellers()).get(control.key or visit.picked_id)
    if traveller is None:
        raise TravellerGone
    step = await visit.commit(BringCharacter(traveller, control.onto))
    await visit.announce(
        step, answer=None if visit.by_gm else Message(panel=await visit.pages.own())
    )


@receives(NewCharacter)
@receives(UploadSheet)
async def _join(
    visit: Visit,
    control: Control,
    name: str | None = None,
    file: str | None = None,
    player: Actor | None = None,
) -> None:
    if file:
        await import_party(visit, file, player)
        return
    step = await visit.commit(Join(name or None, player))
    await visit.announce(
        step, answer=None if visit.by_gm else Message(panel=await visit.pages.own())
    )


performs(JoinParty, lambda _: Join())
performs(SetAway, lambda control: ToggleAway(control.who, control.away))
performs(PutBack, lambda control: RestoreDropped(control.who, control.key))


@handles(GetTemplate)
async def _template(visit: Visit, control: GetTemplate) -> None:
    await visit.answer(template_message(control.game, visit.say))


_TEMPLATE_WOULD_HELP = (NotACharacterFile, NoCharactersFound, NoNameColumn, WhichGame)


async def import_party(visit: Visit, file: Upload, player: Actor | None) -> None:
    """`player` gets the characters for whom the file names no player that can be found."""
    if player and player.id != visit.actor.id:
        visit.require_gm()
    try:
        party = await read_upload(visit, file, read_party)
    except _TEMPLATE_WOULD_HELP as refusal:
        await visit.answer(Message([narrate(refusal, visit.say)], [template_buttons(visit.say)]))
        return
    written = [one.player for one in party.characters if one.player]
    found = await find_players(visit, written)
    arrivals = tuple(
        Arrival(one.name, one.hero, one.fifth, found.get(one.player or "", player))
        for one in party.characters
    )
    named_players = {found[name].id if name in found else fold(name) for name in written}
    before = visit.table.party
    step = await visit.commit(ImportCharacters(arrivals, len(named_players) > 1))

    names = next(news.names for news in step.entry.story.news if isinstance(news, SheetsImported))
    seated = [find_character(visit.table, name) for name in names]
    remarks = _on_seating(party.characters, seated, found, visit.actor)
    remarks += _on_namesakes(seated, before)
    report = party_report(seated, [*remarks, *party.remarks], visit.say)
    await visit.announce(step, answer=report)


def _on_seating(
    read: Sequence[ImportedCharacter],
    seated: Sequence[Character],
    found: Mapping[str, Actor],
    importer: Actor,
) -> list[Remark]:
    remarks: list[Remark] = []
    for one, character in zip(read, seated, strict=True):
        if not one.name:
            remarks.append(NameBorrowed(character.name))
        if one.player and one.player not in found and character.owner == importer.id:
            remarks.append(PlayerNotFound(one.player, character.name))
    return remarks


def _on_namesakes(seated: Sequence[Character], before: Sequence[Character]) -> list[Remark]:
    """A new character may be one that its player had under nearly the same name."""
    known, imported = {one.id for one in before}, {one.id for one in seated}
    remarks: list[Remark] = []
    for new in seated:
        theirs = (one for one in before if one.owner == new.owner and one.id not in imported)
        if new.id not in known and (alike := names_like(new.name, theirs)):
            remarks.append(SeatedBeside(new.name, alike))
    return remarks


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Party())
