"""The party's board, its sheets, and the spreadsheet to fill in."""

from collections.abc import Iterable, Mapping

from bot.imports.characters.columns import Game, party_template
from bot.rules.draw_steel.bookkeeping import LedgerSet
from bot.rules.draw_steel.ledger import Ledger
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.party import (
    CharacterSheetSaved,
    DroppedFromSheet,
    HeroSheetSaved,
    ModifiersMoved,
    ScoresRead,
)
from bot.rules.public import PublicTable
from bot.rules.sheets import Character, CharacterSheet, HeroSheet, ability_modifier
from bot.rules.table import TableGame
from bot.rules.typed.names import fold
from bot.rules.typed.vocabulary import ABILITIES, CHARACTER_SKILLS, SAVE_OF, SAVES
from bot.rules.values import Board, Refusal, Term
from bot.views.controls import NewCharacter, OpenPlay
from bot.views.layout import (
    Block,
    Button,
    Control,
    File,
    ForCharacter,
    Menu,
    Message,
    Option,
    Panel,
    Style,
)
from bot.views.markup import Markup, bold, dotted, join, mention, signed, small
from bot.views.narration import buttons_of, narrate
from bot.views.wording import Say

COLOUR = 0x5865F2
_WHOLE_LIST = 3800
_MOST_BRING_BUTTONS = 3


class EditHeroSheet(ForCharacter, tag="p.hero"):
    who: int = 0


class EditFifthSheet(ForCharacter, tag="p.fifth"):
    who: int = 0


class RenameCharacter(ForCharacter, tag="p.rename"):
    who: int = 0


class UploadSheet(Control, tag="p.upload"):
    pass


class HandOver(Control, tag="p.give"):
    who: int


class OpenCharacter(ForCharacter, tag="p.open"):
    who: int = 0


class PickCharacter(Control, tag="p.pick"):
    pass


class SetAway(Control, tag="p.away"):
    who: int
    away: bool


class RemoveCharacter(Control, tag="p.remove"):
    who: int
    sure: bool = False


class PostSheet(Control, tag="p.post"):
    who: int

    @property
    def posts(self) -> bool:
        return True


class PutBack(Control, tag="p.restore"):
    who: int
    key: int


class Bring(Control, tag="p.bring"):
    onto: Board
    key: int = 0
    """Zero in a menu, whose options are the keys."""


class TravellerGone(Refusal):
    pass


@buttons_of.register
def _(refusal: TravellerGone, say: Say) -> list[Button]:
    return [Button(say.plain("button-play"), OpenPlay(), Style.PRIMARY)]


def bring_offer(travellers: Mapping[int, Character], board: Board | None, say: Say) -> Message:
    """It says nothing of the tables that they are at."""
    onto = board if board in (Board.MONTAGE, Board.TIME) else Board.PARTY
    names = {fold(one.name) for one in travellers.values()}
    if len(names) == len(travellers) <= _MOST_BRING_BUTTONS:
        buttons = [
            Button(one.name, Bring(onto, key), Style.GOOD) for key, one in travellers.items()
        ]
        return Message([say("bring-offer")], [buttons])
    options = [Option(one.name, str(key), _in_brief(one, say)) for key, one in travellers.items()]
    return Message([say("bring-offer")], [Menu(say.plain("menu-bring"), Bring(onto), options)])


def _in_brief(character: Character, say: Say) -> str:
    """Enough to tell two of one name apart."""
    parts: list[str] = []
    if hero := character.hero:
        parts += ["Draw Steel", *_level(hero.level, say)]
        parts.append(" ".join(signed(hero.characteristics.get(one, 0)) for one in Characteristic))
    if fifth := character.fifth:
        parts += ["5e", *_level(fifth.level, say)]
        parts.append(" ".join(signed(fifth.modifier(one)) for one in ABILITIES.terms))
    return " · ".join(parts) or say.plain("seat-no-sheet")


def board(table: PublicTable, say: Say) -> Panel:
    blocks: list[Block] = [bold(say("party-title", count=len(table.party)))]
    blocks += [_seat(character, say) for character in table.party] or [say("party-empty")]
    if table.gms:
        gms = join(", ", map(mention, table.gms))
        blocks.append(say("party-gms", gms=gms, count=len(table.gms)))
    join_ = Button(say.plain("button-join"), NewCharacter(), Style.PRIMARY)
    blocks.append([join_, Button(say.plain("button-play"), OpenPlay())])
    return Panel(blocks, COLOUR)


def _seat(character: Character, say: Say) -> Markup:
    return dotted(
        character.name,
        mention(character.owner),
        None if character.has_sheet else say("seat-no-sheet"),
        say("seat-away") if character.away else None,
    )


def sheet_lines(character: Character, say: Say) -> list[Markup]:
    lines = [dotted(bold(character.name), mention(character.owner))]
    if character.hero:
        lines += [bold("Draw Steel"), *hero_sheet_lines(character.hero, say)]
    if character.fifth:
        lines.append(bold("5e"))
        lines += character_sheet_lines(character.fifth, say)
    if not character.has_sheet:
        lines.append(say("sheet-none"))
        if character.remembered:
            lines.append(say("sheet-remembered", list=_modifiers(character.remembered, say)))
    return lines


def sheet_buttons(character: Character, say: Say, game: TableGame = TableGame.BOTH) -> list[Button]:
    """For each sheet that the character has or the table's game asks for, and for a file."""
    sheets: dict[Game, Control] = {}
    if character.hero or game.draw_steel:
        sheets[Game.DRAW_STEEL] = EditHeroSheet(character.id)
    if character.fifth or game.fifth:
        sheets[Game.FIFTH] = EditFifthSheet(character.id)
    buttons = [
        Button(say.plain("button-game-sheet", game=_GAME_NAMES[one]), control)
        for one, control in sheets.items()
    ]
    return [*buttons, Button(say.plain("button-upload"), UploadSheet())]


def characters_menu(table: PublicTable, say: Say) -> Menu:
    options = [Option(one.name, str(one.id)) for one in table.party]
    return Menu(say.plain("menu-characters"), PickCharacter(), options)


def character_rows(
    character: Character, game: TableGame, say: Say, *, may_edit: bool, by_gm: bool
) -> list[Block]:
    who = character.id
    post = Button(say.plain("button-post"), PostSheet(who))
    last = [Button(say.plain("button-back"), OpenPlay()), post]
    if not may_edit:
        return [last]
    away = "button-come-back" if character.away else "button-go-away"
    seat = [
        Button(say.plain("button-rename-character"), RenameCharacter(who)),
        Button(say.plain(away), SetAway(who, not character.away)),
        *([Button(say.plain("button-hand-over"), HandOver(who))] if by_gm else []),
        Button(say.plain("button-remove-character"), RemoveCharacter(who), Style.DANGER),
    ]
    return [sheet_buttons(character, say, game), seat, last]


def hero_sheet_lines(sheet: HeroSheet, say: Say) -> list[Markup]:
    values = {one.term: sheet.characteristics.get(one, 0) for one in Characteristic}
    skills = say("sheet-skills", list=_terms(sheet.skills, say)) if sheet.skills else None
    lines = [*_level(sheet.level, say), _modifiers(values, say), skills or say("sheet-no-skills")]
    if sheet.features:
        lines.append(say("sheet-features", list=_terms(sheet.features, say)))
    return lines


def character_sheet_lines(sheet: CharacterSheet, say: Say, *, whole: bool = True) -> list[Markup]:
    """With every ability and skill, or only with those that the sheet lists."""
    listed = dict.fromkeys([*sheet.modifiers, *sheet.proficient])
    terms = dict.fromkeys([*ABILITIES.terms, *CHARACTER_SKILLS.terms]) | listed if whole else listed
    abilities = {term: sheet.modifier(term) for term in terms if term in ABILITIES.terms}
    skills = sorted(terms.keys() - {*abilities, *SAVES.terms}, key=say.term)
    saves = {one: sheet.modifier(save) for one, save in SAVE_OF.items() if whole or save in listed}
    lines = [
        *_level(sheet.level, say),
        _modifiers(abilities, say),
        _modifiers({term: sheet.modifier(term) for term in skills}, say),
    ]
    if whole and not sheet.has_saves:
        lines.append(say("sheet-no-saves"))
    lists = {
        "sheet-saves": _modifiers(saves if sheet.has_saves else {}, say),
        "sheet-proficient": _terms(sheet.proficient, say),
        "sheet-advantage": _terms(sheet.advantage, say),
        "sheet-disadvantage": _terms(sheet.disadvantage, say),
        "sheet-passive": _modifiers(sheet.passive_bonuses, say),
        "sheet-features": _terms(sheet.features, say),
    }
    bonus = signed(sheet.proficiency_bonus)
    lines += [say(key, list=text, bonus=bonus) for key, text in lists.items() if text]
    return [line for line in lines if line]


def _level(level: int | None, say: Say) -> list[Markup]:
    return [say("sheet-level", level=level)] if level else []


def _modifiers(modifiers: Mapping[Term, int], say: Say) -> Markup:
    items = (join(" ", [say.term(term), signed(value)]) for term, value in modifiers.items())
    return say.listing(items, " · ", _WHOLE_LIST)


def _terms(terms: Iterable[Term], say: Say) -> Markup:
    return say.listing(sorted(map(say.term, terms)), most=_WHOLE_LIST)


def tokens_and_malice(hero_tokens: int, malice: int, say: Say) -> Markup:
    return dotted(say("ledger-hero-tokens", count=hero_tokens), say("ledger-malice", count=malice))


def ledger_line(ledger: Ledger, say: Say) -> Markup:
    victories = say("ledger-victories", count=ledger.victories)
    return dotted(tokens_and_malice(ledger.hero_tokens, ledger.malice, say), victories)


@narrate.register
def _(news: HeroSheetSaved, say: Say) -> Markup:
    return join("\n", [say("sheet-saved", name=news.name), *hero_sheet_lines(news.sheet, say)])


@narrate.register
def _(news: CharacterSheetSaved, say: Say) -> Markup:
    lines = character_sheet_lines(news.sheet, say, whole=False)
    return join("\n", [say("sheet-saved", name=news.name), *lines])


@buttons_of.register
def _(news: HeroSheetSaved | CharacterSheetSaved, say: Say) -> list[Button]:
    kind = EditHeroSheet if isinstance(news, HeroSheetSaved) else EditFifthSheet
    return [Button(say.plain("button-edit-sheet"), kind(news.who))] if news.who else []


@buttons_of.register
def _(news: DroppedFromSheet, say: Say) -> list[Button]:
    return [Button(say.plain("button-put-back"), PutBack(news.who, news.key), Style.PRIMARY)]


@narrate.register
def _(news: ScoresRead, say: Say) -> Markup:
    items = (
        join(" ", [say.term(term), str(score), "→", signed(ability_modifier(score))])
        for term, score in news.scores.items()
    )
    return small(say("scores-read", list=say.listing(items, " · "), count=len(news.scores)))


@narrate.register
def _(news: ModifiersMoved, say: Say) -> Markup:
    items = (
        join(" ", [say.term(move.term), signed(move.before), "→", signed(move.after)])
        for move in news.moves
    )
    return say("modifiers-moved", list=say.listing(items, " · ", _WHOLE_LIST))


@narrate.register
def _(news: LedgerSet, say: Say) -> Markup:
    return say("ledger-set", ledger=ledger_line(news.ledger, say))


_GAME_NAMES = {Game.DRAW_STEEL: "Draw Steel", Game.FIFTH: "5e"}


class GetTemplate(Control, tag="template"):
    game: Game


def template_buttons(say: Say) -> list[Button]:
    return [
        Button(say.plain("button-party-template", game=name), GetTemplate(game))
        for game, name in _GAME_NAMES.items()
    ]


def template_message(game: Game, say: Say) -> Message:
    file = File(f"party-{game}.csv", party_template(game, say.language))
    return Message([say("party-template")], [template_buttons(say)], file=file)
