"""A DC in an adventure's prose becomes a prepared check, however it is written."""

import random
import re

import pytest

from bot.rules.caps import NOTE
from bot.rules.fifth.prose import Prepared, checks_in
from bot.rules.fifth.terms import Asked, read_check
from bot.rules.typed.vocabulary import FIFTH_EDITION, spell
from bot.rules.values import Language

PICKS = "Thieves' tools"


def read(text):
    """`14 Insight | Perception passive; 12`: each check's DC and ways."""
    checks = checks_in(text)
    ways = [" | ".join(way.written for way in one.ways) for one in checks]
    return "; ".join(f"{one.dc} {way}".strip() for one, way in zip(checks, ways, strict=True))


def cases(table):
    return pytest.mark.parametrize(
        ("text", "expected"), [(text, one) for one, texts in table.items() for text in texts]
    )


def test_a_check_keeps_its_sentence_and_what_it_tells():
    sentence = "A DC 14 Wisdom (Perception) check reveals a tripwire across the door."
    assert checks_in(f"The hall is 30 ft. long. {sentence} Dust lies thick.") == [
        Prepared(14, (Asked("Perception"),), sentence, "A tripwire across the door.")
    ]


@cases(
    {
        "12 Medicine": [
            *["DC 12 Wisdom (Medicine) check", "Wisdom(Medicine) DC 12", "Medicine (DC 12)"],
            *["DC12 medicine", "MEDICINE CHECK DC 12", "Medicine, DC: 12", "Medicine | DC 12"],
            *["a Medicine check with a DC of 12", "a Wisdom (Medicine) check (DC 12)"],
            *["Wisdom check (Medicine), DC 12", "Wisdom DC 12 (Medicine)", "a 12 DC Medicine roll"],
            *["DC 12 - Medicine", "DC 12 (Medicine)", "a DC 12 check for medicine"],
            *["Medicine check (12)", "a Medicine check of 12 or higher", "DC 12 Wis-Medicine"],
            *["Medicine, difficulty 12", "[Medicine DC 12]", "Check (Medicine) DC 12"],
            "Medicine against DC 12",
            "Make a Medicine check to stop the bleeding (DC 12).",
            "a DC 12 (less by daylight) Wisdom (Medicine) check",
        ],
        "12 Strength": ["Strength check DC 12", "a DC 12 STR check", "проверка Силы со Сл. 12"],
        "13 Strength (Intimidation)": ["a DC 13 Strength (Intimidation) check"],
        "12 History": [
            *["проверка Истории, сложность 12", "проверку Истории со сложностью 12"],
            *["Интеллекта (История) Сл 12", "(история, КС 12)", "Проверка на историю DC 12"],
            *["проверкой Интеллекта (История) со Сл. 12", "СЛ12 Истории", "История — Сл 12"],
            *["(Интеллект, история, КС 12)", "Проверка: История (сложность: 12)"],
        ],
        "15 Perception": [
            *["(Внимание, КС 15)", "Проверка Восприятия DC 15", "Мудрости (Внимательность) Сл 15"]
        ],
        "14 Sleight of Hand": ["проверка Ловкости рук Сл 14", "Ловкости (Ловкость рук) Сл 14"],
    }
)
def test_a_check_is_read_in_either_order_and_any_case(text, expected):
    assert read(text) == expected


@cases(
    {
        "13 Constitution save": [
            *["DC 13 Constitution saving throw", "Constitution Save DC 13", "CON DC 13 save"],
            *["must pass DC 13 Con saves", "Saving throw: DC 13 Con", "save DC 13 Constitution"],
            *["спасброска Конституции (DC 13)", "спасбросок Телосложения со Сл 13"],
            *["Спасбросок (Телосложение) Сл 13", "спасбросок Сл 13 Телосложения"],
            "a DC 13 Constitution save or Strength is halved",
            *["DC 13 Con. save", "спасбросок Телосложения против магии Сл 13"],
            "спасбросок Сл 13 Телосложения или тело каменеет",
        ],
        f"10 {PICKS}": [
            *["thieves' tools (DC 10)", "DC 10 thieves’ tools check", "отмычками (Сл 10)"],
            *["It is DC 10 to open with thieves' tools.", "воровскими инструментами, Сл 10"],
        ],
        f"20 Dexterity {PICKS}": [
            *["DC 20 Dexterity check with thieves' tools", "DC 20 Dexterity (thieves' tools)"],
            "a DC 20 Dexterity check made using a set of thieves' tools",
            "A DC 20 Dexterity check opens the lid with thieves' tools.",
            "Anybody with thieves' tools can lift the latch with a DC 20 Dexterity check.",
            "Dexterity DC 20 with thieves' tools",
            "проверка Ловкости Сл 20 с воровскими инструментами",
        ],
        "20 Strength": ["It yields to thieves' tools or a DC 20 Strength check."],
        "12 Intelligence Mason's tools": ["a DC 12 Intelligence check using mason's tools"],
    }
)
def test_saves_and_tools_are_read(text, expected):
    assert read(text) == expected


@cases(
    {
        "12 Perception passive": [
            *["a passive Wisdom (Perception) score of 12 or higher", "passive Perception 12"],
            *["Passive Perception: 12+", "12 passive perception", "DC 12 passive Perception"],
            *["passive Perception (DC 12)", "DC 12 Perception (passive)"],
            "Проверка Восприятия (пассивная, Сл 12)",
            "Whoever has a passive Perception of at least 12 hears it.",
            *["пассивная Внимательность 12", "с пассивным Восприятием 12 и выше"],
            "с пассивной Мудростью (Внимательность) не ниже 12",
        ],
        "14 Insight passive | Perception passive": ["passive Insight or Perception of 14"],
        "16 Perception passive; 13 Perception": [
            "passive Perception 16 or a DC 13 Perception check",
            "passive Perception 16, or a DC 13 check",
        ],
    }
)
def test_a_passive_score_is_a_check(text, expected):
    assert read(text) == expected


@cases(
    {
        "15 Persuasion | Intimidation": [
            *["DC 15 persuasion or intimidation", "Persuasion/Intimidation (DC 15)"],
            *["a DC 15 Charisma (Persuasion or Intimidation) check"],
            "a DC 15 Charisma (Persuasion) check or a Charisma (Intimidation) check",
            *["DC 15 Persuasion, Intimidation, or the like", "Убеждения или Запугивания Сл 15"],
        ],
        "11 Arcana | History | Religion": ["DC 11 Arcana, History or Religion tells its age."],
        "12 Strength save | Dexterity save": [
            *["a DC 12 Strength or Dexterity saving throw", "спасбросок Силы или Ловкости Сл 12"]
        ],
        "12 Strength | Dexterity save": ["a DC 12 Strength check or Dexterity save"],
        "12 Athletics; 15 Acrobatics": [
            *["DC 12 Athletics or DC 15 Acrobatics", "DC 12 Athletics, DC 15 Acrobatics"],
            *["Athletics (DC 12) or Acrobatics (DC 15)", "Athletics DC 12, Acrobatics DC 15"],
            *["Athletics DC 12 Acrobatics DC 15", "DC 12 Athletics or Acrobatics DC 15"],
            *["Athletics DC 12\nAcrobatics DC 15", "DC 12 Athletics\nDC 15 Acrobatics"],
            "Атлетика Сл 12 или Акробатика Сл 15",
        ],
        "14 Survival; 17 Survival": ["Survival DC 14, DC 17 if it has rained"],
        "10 History; 15 History; 20 History": ["History DC 10/15/20"],
    }
)
def test_each_dc_is_one_check_with_its_own_alternatives(text, expected):
    assert read(text) == expected


@cases(
    {
        "14 Perception": [
            *["with a DC 14\nWisdom (Perception) check", "a DC\n14 Perception check"],
            *["a DC 14 Wisdom\n(Perception) check", "Perception check\nDC 14"],
            *["Внимательность, Сл.\n14", "Gauntlets of Strength\nDC 14 Perception"],
        ],
        "14": ["Locked, DC 14\nNature has taken the rest."],
    }
)
def test_a_check_may_be_wrapped_across_lines(text, expected):
    assert read(text) == expected


@cases(
    {
        "15": [
            *["DC 15 to find", "The chest is locked (DC 15).", "замок со сложностью 15"],
            *["The gate is stuck (DC 15), nature has seen to that.", "escape DC 15"],
            *["The DC to force the gate is 15.", "They may learn its history (DC 15)."],
            *["сопротивляться магии (Сл 15)", "спасбросок против магии, Сл 15"],
            "The history of the vault is on a locked shelf (DC 15).",
            "It is locked (DC 15), and whoever touches it makes a Dexterity save.",
            *["Дверь заперта (Сл 15), сила тут не поможет.", "Ловушка, сложность 15"],
        ],
        "15 Strength; 12": ["Strength DC 15 or DC 12 to pick the lock"],
        "15 Wisdom save": ["Well of Strength: DC 15 Wisdom save"],
        "15 Perception": ["They hide with Stealth (DC 15 Perception to spot them)."],
    }
)
def test_a_skill_is_not_guessed_from_other_words(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "The door has AC 15 and 18 hit points; a check of the room finds 12 gp, 30 feet away.",
        *["Strength 15, Perception +4", "DC 1d6", "DC 150", "DC 0", "Difficulty: 3", "ADC 12"],
        *["The DC goes up by 5.", "Сл растёт на 5."],
        *["Difficulty 10/10", "Сложность 12 (8400 опыта)", "Сложность: средняя, 4 гоблина"],
        "The witch (spell save DC 13, +5 to hit) is asleep.",
        "Senses darkvision 60 ft., passive Perception 13",
        "The sentry has a passive Perception of 12.",
        "Bite. Melee Weapon Attack: +4 to hit. The target makes a DC 11 Strength save.",
        "Frost Breath (Recharge 5-6). Each creature makes a DC 12 Constitution saving throw.",
        "Чувства тёмное зрение 60 фт., пассивная Внимательность 13",
        "Использование заклинаний. Базовая характеристика — Мудрость (Сл спасброска 13).",
        "Слева 12 ступеней, следом 15 колонн.",
    ],
)
def test_other_numbers_are_no_checks(text):
    assert checks_in(text) == []


def test_a_group_check_is_marked():
    texts = ["a group DC 14 Dexterity (Stealth)", "DC 14 group Stealth check"]
    texts += ["групповую проверку Скрытности Сл 14", "The group may try Stealth (DC 14)."]
    assert [checks_in(text)[0].group for text in texts] == [True, True, True, False]
    assert {read(text) for text in texts} == {"14 Stealth"}


@cases(
    {
        "The well is dry.": [
            *["Nature (DC 12): the well is dry.", "DC 12 Nature — The well is dry"],
            "Anybody who passes a DC 12 Nature check realizes that the well is dry.",
            "Call for a DC 12 Nature check. On a success, they learn that the well is dry.",
            "Nature DC 12. The well is dry.",
            "Passive Perception 15 or a DC 12 Nature check shows that the well is dry.",
        ],
        "The key can be found.": [
            "The key can be found with a successful DC 12 Investigation check.",
            "The key can be found (Investigation, DC 12).",
            "The key can be found by making a DC 12 check. If they succeed by 5, so can a ring.",
        ],
        "A wire runs along the floor.": [
            "A wire runs along the floor, requiring a DC 13 Perception check to spot."
        ],
        "Колодец пуст.": [
            *["Природа (Сл 12): колодец пуст.", "Проверка Природы Сл 12 покажет, что колодец пуст"],
            "Нужна проверка Природы со Сл. 12. При успехе: колодец пуст.",
        ],
        "Ключ можно найти.": ["Ключ можно найти при успешной проверке Анализа со сложностью 12."],
        "": [
            "Dexterity save DC 17",
            "Detect: DC 20 Perception",
            "Crossing takes a DC 11 Acrobatics check.",
            "Чтобы перейти, нужна проверка Акробатики Сл 11.",
        ],
    }
)
def test_what_a_success_tells_has_no_mechanics(text, expected):
    assert {one.told for one in checks_in(text)} == {expected}


def test_each_check_of_a_sentence_tells_its_own_part():
    text = "DC 10 History recalls the crest, and DC 18 Religion reveals that it is cursed."
    assert [one.told for one in checks_in(text)] == ["The crest.", "It is cursed."]


def test_a_long_sentence_is_cut_around_its_check():
    (check,) = checks_in(f"{'Dust and ' * 70}a DC 12 Arcana check shows {'runes and ' * 70}more.")
    assert "DC 12 Arcana check" in check.sentence
    assert check.told.startswith("Runes and runes")
    assert max(len(check.sentence), len(check.told)) <= NOTE.most


@pytest.mark.parametrize("language", Language)
def test_every_name_is_read_on_either_side_of_its_dc(language):
    for term in {*FIFTH_EDITION.terms} - {"Initiative"}:
        name = spell(term, language)
        assert read(f"DC 12 {name}") == read(f"{name} (DC 12)") == f"12 {term}"


PIECES = [
    *["DC 12", "DC 47", "Сл. 18", "сложностью 13", "DC", "15", "DC 99", "1d6", "passive", "group"],
    *["Wisdom", "Strength", "Dex", "Perception", "Ловкости", "Истории", "Sleight of Hand"],
    *["thieves' tools", "smith's tools", "check", "save", "спасбросок", "or", "and", "with", "a"],
    *["of", "if", "or higher", "reveals", "that", "On a success", "door", "spell", "has"],
    *"(((())),,,./:+-|[]'\n\0İß²٣",
]


def test_any_text_gives_checks_that_read_back_and_tell_no_dc():
    dice, found = random.Random(16), 0
    for _ in range(3000):
        pieces = dice.choices(PIECES, k=dice.choice([3, 6, 12, 40]))
        text = "".join(piece + dice.choice(["", " ", " ", " "]) for piece in pieces)
        for check in checks_in(text):
            found += bool(check.ways)
            assert str(check.dc) in text
            assert 0 < len(check.sentence) <= NOTE.most >= len(check.told)
            assert not re.search(rf"(?i)\b(dc|сл|сложностью)[ .:]*{check.dc}", check.told), text
            for way in check.ways:
                rolled = way.but(passive=False, dc=check.dc)
                assert read_check(rolled.written, []) == rolled, text
    assert found > 300


@cases(
    {
        "12 Acrobatics; 10 Athletics": ["Climbing needs Acrobatics 12 or Athletics 10; or fall."],
        "15 Investigation": ["Обыск занимает 20 минут: Анализ 15 — тайник."],
        "11 Constitution save": ["Смрад: спас Телосложения 11, иначе отравлен."],
        "17 Insight": ["Insight vs. DC 17 shows that she lies."],
        "": ["Its history 12 years ago.", "Stealth 4, Perception +12", "It has Athletics 12."],
    }
)
def test_a_number_beside_a_skill_is_its_dc(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("DC 10/15 Arcana: a portal / it opens at dusk.", ["A portal.", "It opens at dusk."]),
        ("DC 10/15 Arcana: a portal that opens at dusk.", ["", "A portal that opens at dusk."]),
        ("Passive Perception 12 spots a deed, but not that it is forged.", ["A deed."]),
        ("Eels lie below (Perception DC 15 to spot).", ["Eels lie below."]),
        ("Заметить: Восприятие, СЛ 14.", [""]),
    ],
)
def test_a_success_tells_no_more_than_it_earned(text, told):
    assert [one.told for one in checks_in(text)] == told
