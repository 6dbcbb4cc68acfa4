"""Light sources and spells that a name is enough for, with their durations in SRD 5.1."""

from collections.abc import Mapping

from bot.rules.typed.vocabulary import Vocabulary, spell
from bot.rules.values import Language, Term

_LIGHTS = {
    60: Vocabulary("Torch = Факел; Candle = Свеча"),
    6 * 60: Vocabulary("""
        Lantern = Фонарь; Lamp = Лампа; Hooded lantern = Закрытый фонарь;
        Bullseye lantern = Направленный фонарь
    """),
}
_SPELLS = {
    1: Vocabulary("""
        Bless = Благословение; Bane = Порча; Guidance = Указание; Resistance = Сопротивление;
        Dancing lights = Пляшущие огоньки; Mage hand = Волшебная рука / Магическая рука;
        Detect thoughts = Обнаружение мыслей; Faerie fire = Огонь фей; Haste = Ускорение;
        Heroism = Героизм; Greater invisibility = Высшая невидимость
    """),
    10: Vocabulary("""
        Detect magic = Обнаружение магии; Detect evil and good = Обнаружение зла и добра;
        Detect poison and disease = Обнаружение болезней и яда; Darkness = Тьма; Silence = Тишина;
        Fly = Полёт; Levitate = Левитация; Locate object = Поиск предмета;
        Produce flame = Сотворение пламени; Shield of faith = Щит веры;
        Protection from evil and good = Защита от зла и добра / Защита от добра и зла;
        Speak with animals = Разговор с животными; Speak with dead = Разговор с мёртвыми;
        Spirit guardians = Духовные стражи; Expeditious retreat = Поспешное отступление
    """),
    60: Vocabulary("""
        Light = Свет; Daylight = Дневной свет; Invisibility = Невидимость;
        See invisibility = Видение невидимого; Pass without trace = Бесследное передвижение;
        Comprehend languages = Понимание языков; Tongues = Языки; Disguise self = Маскировка;
        Alter self = Смена обличья; Longstrider = Скороход; Spider climb = Паук / Паучье лазание;
        Water walk = Хождение по воде; Enhance ability = Улучшение характеристики;
        Barkskin = Дубовая кора; Stoneskin = Каменная кожа; False life = Псевдожизнь;
        Hunter's mark = Метка охотника; Protection from poison = Защита от яда;
        Protection from energy = Защита от энергии; Freedom of movement = Свобода перемещения;
        Rope trick = Трюк с верёвкой; Unseen servant = Невидимый слуга;
        Floating disk = Парящий диск; Charm person = Очарование личности;
        Magic weapon = Магическое оружие; Arcane eye = Магический глаз;
        Gaseous form = Газообразная форма; Polymorph = Превращение; True seeing = Истинное зрение;
        Fog cloud = Туманное облако; Warding bond = Охраняющая связь
    """),
    8 * 60: Vocabulary("""
        Mage armor = Доспехи мага / Доспех мага / Mage armour; Darkvision = Тёмное зрение;
        Aid = Подмога; Alarm = Сигнал тревоги; Tiny hut = Хижина; Death ward = Защита от смерти;
        Suggestion = Внушение; Nondetection = Необнаружимость
    """),
    24 * 60: Vocabulary("Water breathing = Подводное дыхание; Goodberry = Чудо-ягоды"),
}
_BY_MINUTES = [*_LIGHTS.items(), *_SPELLS.items()]

KNOWN_EFFECTS = Vocabulary(including=[terms for _, terms in _BY_MINUTES])
MINUTES_OF: Mapping[Term, int] = {
    term: minutes for minutes, terms in _BY_MINUTES for term in terms.terms
}


def effect_label(name: Term, on: str, language: Language) -> str:
    """`Torch (Bob)`. An invented name stays as typed, even if it is also a skill's."""
    shown = spell(name, language) if name in MINUTES_OF else name
    return f"{shown} ({on})" if on else shown
