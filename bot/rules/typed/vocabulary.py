"""The games' own names, in every spelling that is accepted at any table."""

from collections.abc import Iterable, Mapping

from bot.rules.caps import NAME
from bot.rules.typed.names import fold, near_misses
from bot.rules.values import Language, Term

_SURELY_A_TYPO = 82
_SHOWN_IN_RUSSIAN: dict[Term, str] = {}


class Vocabulary:
    """Terms written as `English = Русское / another spelling / ...`, separated by semicolons.

    The first Russian spelling is the one that is shown.
    """

    def __init__(self, entries: str = "", including: Iterable["Vocabulary"] = ()) -> None:
        self._spellings: dict[str, Term] = {}
        for other in including:
            self._spellings |= other._spellings
        for entry in filter(str.strip, entries.split(";")):
            english, _, others = entry.partition("=")
            term = Term(english.strip())
            spellings = [spelling.strip() for spelling in others.split("/")]
            _SHOWN_IN_RUSSIAN[term] = spellings[0]
            self._spellings |= {_key(spelling): term for spelling in (term, *spellings)}
        self.terms = tuple(dict.fromkeys(self._spellings.values()))

    def known(self, typed: str) -> Term | None:
        return self._spellings.get(_key(typed))

    def read(self, typed: str) -> Term:
        """The known term, or the text as typed: Directors invent skills."""
        return self.known(typed) or Term(NAME.text(typed))

    def guesses(self, typed: str) -> tuple[Term, ...]:
        """Known terms of which `typed` looks like a misspelling."""
        missed = near_misses(_key(typed), self._spellings, cutoff=_SURELY_A_TYPO)
        return tuple(dict.fromkeys(self._spellings[spelling] for spelling in missed))


def _key(spelling: str) -> str:
    """Files write `handleAnimals` and `sleight-of-hand`; people leave out apostrophes."""
    return "".join(letter for letter in fold(spelling) if letter.isalnum())


def spell(term: Term, language: Language) -> str:
    return _SHOWN_IN_RUSSIAN.get(term, term) if language is Language.RU else term


def same(one: Term | None, other: Term | None) -> bool:
    return one is not None and other is not None and fold(one) == fold(other)


def among(term: Term, terms: Iterable[Term]) -> Term | None:
    """`term` as it is written in `terms`, if it is there."""
    return next((other for other in terms if same(term, other)), None)


CHARACTERISTICS = Vocabulary("""
    Might = Сила / Мощь; Agility = Ловкость; Reason = Разум; Intuition = Интуиция;
    Presence = Присутствие
""")

HERO_SKILLS = Vocabulary("""
    Alchemy = Алхимия; Architecture = Архитектура; Blacksmithing = Кузнечное дело;
    Carpentry = Плотничество; Cooking = Кулинария; Fletching = Оперение; Forgery = Фальсификация;
    Jewelry = Ювелирное дело; Mechanics = Механика; Tailoring = Портняжное дело / Портное дело;

    Climb = Лазание / Скалолазание; Drive = Вождение; Endurance = Выносливость / Стойкость;
    Gymnastics = Гимнастика; Heal = Первая помощь; Jump = Прыжки; Lift = Поднятие тяжестей / Подъём;
    Navigate = Навигация; Ride = Езда; Swim = Плавание;

    Brag = Бравада; Empathize = Эмпатия; Flirt = Флирт; Gamble = Азарт;
    Handle Animals = Обращение с животными; Interrogate = Допрос; Intimidate = Запугивание;
    Lead = Лидерство; Lie = Обман; Music = Музыка; Perform = Выступление; Persuade = Убеждение;
    Read Person = Чтение личности;

    Alertness = Внимательность; Conceal Object = Запрятывание; Disguise = Маскировка;
    Eavesdrop = Подслушивание; Escape Artist = Ускользание; Hide = Укрытие;
    Pick Lock = Взлом замков; Pick Pocket = Карманное дело; Sabotage = Саботаж; Search = Поиск;
    Sneak = Скрытность / Подкрадывание; Track = Выслеживание;

    Criminal Underworld = Криминальный мир; Culture = Культура; History = История; Magic = Магия;
    Monsters = Монстры; Nature = Природа; Psionics = Псионика; Religion = Религия; Rumors = Слухи;
    Society = Общество; Strategy = Стратегия; Timescape = Мультивселенная
""")

ABILITIES = Vocabulary("""
    Strength = Сила / Str / Сил; Dexterity = Ловкость / Dex / Лов / Лвк;
    Constitution = Телосложение / Con / Тел; Intelligence = Интеллект / Int / Инт;
    Wisdom = Мудрость / Wis / Мдр / Муд; Charisma = Харизма / Cha / Хар
""")

_SKILLS_BY_ABILITY = {
    "Strength": Vocabulary("Athletics = Атлетика"),
    "Dexterity": Vocabulary(
        "Acrobatics = Акробатика; Sleight of Hand = Ловкость рук; Stealth = Скрытность"
    ),
    "Intelligence": Vocabulary("""
        Arcana = Магия; History = История; Investigation = Анализ / Расследование;
        Nature = Природа; Religion = Религия
    """),
    "Wisdom": Vocabulary("""
        Animal Handling = Уход за животными; Insight = Проницательность; Medicine = Медицина;
        Perception = Внимательность / Восприятие; Survival = Выживание
    """),
    "Charisma": Vocabulary("""
        Deception = Обман; Intimidation = Запугивание; Performance = Выступление;
        Persuasion = Убеждение
    """),
}
CHARACTER_SKILLS = Vocabulary(including=_SKILLS_BY_ABILITY.values())

TOOLS = Vocabulary("""
    Thieves' tools = Воровские инструменты / Инструменты вора / Thief's tools;
    Navigator's tools = Инструменты навигатора; Disguise kit = Набор для грима;
    Forgery kit = Набор для фальсификации; Herbalism kit = Набор травника;
    Poisoner's kit = Набор отравителя / Инструменты отравителя;
    Alchemist's supplies = Инструменты алхимика; Brewer's supplies = Инструменты пивовара;
    Calligrapher's supplies = Инструменты каллиграфа; Carpenter's tools = Инструменты плотника;
    Cartographer's tools = Инструменты картографа; Cobbler's tools = Инструменты сапожника;
    Cook's utensils = Инструменты повара; Glassblower's tools = Инструменты стеклодува;
    Jeweler's tools = Инструменты ювелира; Leatherworker's tools = Инструменты кожевника;
    Mason's tools = Инструменты каменщика; Painter's supplies = Инструменты художника;
    Potter's tools = Инструменты гончара; Smith's tools = Инструменты кузнеца;
    Tinker's tools = Инструменты ремонтника / Инструменты жестянщика;
    Weaver's tools = Инструменты ткача; Woodcarver's tools = Инструменты резчика по дереву
""")

FIFTH_EDITION = Vocabulary(including=[CHARACTER_SKILLS, ABILITIES, TOOLS])

ABILITY_OF: Mapping[Term, Term] = {
    skill: Term(ability) for ability, skills in _SKILLS_BY_ABILITY.items() for skill in skills.terms
} | {Term("Thieves' tools"): Term("Dexterity")}
"""The ability behind each skill. Other tools have no fixed one."""
