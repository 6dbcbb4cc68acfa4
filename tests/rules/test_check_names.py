"""A check is understood as people write it, or else asked about."""

import pytest

from bot.rules.fifth.terms import Asked, UnknownCheck, WhichAbility, WhichCheck, read_check
from bot.rules.sheets import Character, CharacterSheet
from bot.rules.typed.vocabulary import ABILITIES, FIFTH_EDITION, spell
from bot.rules.values import Language

CAST = [Character(1, "Wren", "1", fifth=CharacterSheet({"Dexterity": 3, "Sailing": 4}))]
PICKS = "Thieves' tools"

UNDERSTOOD = {
    Asked("Dexterity save"): [
        *["Dex save", "DEX saving throw", "save: dexterity", "make a Dex save"],
        *["спасбросок Ловкости", "спас лов", "спасбросок по Ловкости"],
    ],
    Asked("Initiative"): ["Initiative", "roll for initiative", "Инициативу", "бросок инициативы"],
    Asked("Stealth"): [
        *["Dexterity (Stealth)", "Stealth check", "stealth.", "Dex/Stealth"],
        *["проверка Скрытности", "на скрытность", "Ловкость (Скрытность)"],
    ],
    Asked("Perception", passive=True): ["Passive Perception", "пассивное Восприятие"],
    Asked("Sleight of Hand", PICKS): [
        "Sleight of Hand, thieves' tools",
        "Dexterity (Sleight of Hand) with thieves’ tools",
        "Ловкости рук с воровскими инструментами",
    ],
    Asked("Dexterity", PICKS): ["Dex (thieves tools)", "Ловкость, инструменты вора"],
    Asked("Animal Handling"): ["animalHandling", "animal-handling", "Уходом за животными"],
    Asked("Strength (Intimidation)"): ["Str (Intimidation)", "Запугивание Силой"],
    Asked("Wisdom save", dc=15, bonus="+1d4", advantage=True): ["DC 15 Wis save adv +1d4"],
    Asked("Perception", dc=13, disadvantage=True): ["Внимательность с помехой, КС 13"],
    Asked("Perception", dc=14, blind=True): ["Perception dc14 secret", "Восприятие вслепую сл 14"],
    Asked("Stealth", bonus="+1d4"): ["stealth 1d4"],
    Asked("Sailing"): ["sailing", "Sailing check"],
}


@pytest.mark.parametrize(
    ("typed", "asked"), [(typed, asked) for asked, ways in UNDERSTOOD.items() for typed in ways]
)
def test_a_check_is_read_as_people_write_it(typed, asked):
    assert read_check(typed, CAST) == asked
    for language in Language:
        assert read_check(asked.written_in(language), CAST) == asked


@pytest.mark.parametrize("language", Language)
def test_every_known_name_reads_back_with_a_word_beside_it(language):
    for term in FIFTH_EDITION.terms:
        assert read_check(f"{spell(term, language)} check", []).term == term


@pytest.mark.parametrize(
    ("typed", "question", "offered"),
    [
        ("Search", UnknownCheck, ["Investigation", "Perception"]),
        ("Поиск", UnknownCheck, ["Investigation", "Perception"]),
        ("Sneak", UnknownCheck, ["Stealth"]),
        ("Lockpicking", UnknownCheck, [PICKS, "Sleight of Hand"]),
        ("Stelth", UnknownCheck, ["Stealth"]),
        ("Stealth 15", UnknownCheck, ["Stealth"]),
        ("Reflex save", UnknownCheck, ["Dexterity save"]),
        ("Xyzzy", UnknownCheck, ABILITIES.terms),
        ("Perception or Investigation", WhichCheck, ["Perception", "Investigation"]),
        ("Smith's tools", WhichAbility, ABILITIES.terms),
    ],
)
def test_what_is_not_understood_is_a_question_whose_answers_are(typed, question, offered):
    with pytest.raises(question) as asked:
        read_check(typed, CAST)
    answers = [read_check(one.changes["skill"], CAST).term for one in asked.value.choices()]
    as_typed = question is UnknownCheck and typed != "Stealth 15"
    assert answers == [*offered, *([typed] if as_typed else [])]


def test_an_answer_keeps_the_rest_of_what_was_typed():
    with pytest.raises(UnknownCheck) as asked:
        read_check("sneak DC 12 dis", CAST)
    choice, _ = asked.value.choices()
    assert read_check(choice.changes["skill"], CAST) == Asked("Stealth", dc=12, disadvantage=True)


@pytest.mark.parametrize("typed", ["Search", "Death save", "Sea lore"])
def test_an_invented_name_stands_if_a_modifier_comes_with_it(typed):
    assert read_check(typed, CAST, on_trust=True) == Asked(typed)
