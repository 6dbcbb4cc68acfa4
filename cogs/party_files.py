"""`/party import`: from an attachment to seated characters and a private report."""

from collections.abc import Mapping, Sequence

import discord

from bot.imports.characters.party import NoCharactersFound, NotACharacterFile, read_party
from bot.imports.characters.sheets import ImportedCharacter
from bot.imports.characters.spreadsheet import NoNameColumn, WhichGame
from bot.imports.remarks import Remark
from bot.interactions.members import find_players
from bot.interactions.uploads import read_upload
from bot.interactions.visit import Visit
from bot.rules.acting import find_character
from bot.rules.party import Arrival, ImportCharacters, SheetsImported
from bot.rules.play import Actor
from bot.rules.sheets import Character
from bot.rules.typed.names import fold
from bot.views.imports import NameBorrowed, PlayerNotFound, party_report
from bot.views.layout import Message
from bot.views.narration import narrate
from bot.views.party_template import template_buttons

_TEMPLATE_WOULD_HELP = (NotACharacterFile, NoCharactersFound, NoNameColumn, WhichGame)


async def import_party(visit: Visit, file: discord.Attachment, player: Actor | None) -> None:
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
    step = await visit.commit(ImportCharacters(arrivals, for_others=len(named_players) > 1))

    names = next(news.names for news in step.entry.story.news if isinstance(news, SheetsImported))
    seated = [find_character(visit.table, name) for name in names]
    remarks = _on_seating(party.characters, seated, found, visit.actor)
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
