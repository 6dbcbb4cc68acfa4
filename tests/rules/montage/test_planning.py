import random
import re

import pytest

from bot.rules.caps import TooMany
from bot.rules.montage.plan import Challenge
from bot.rules.montage.refusals import (
    MisspeltDifficulty,
    OneChallengeALine,
    OneChallengeAtATime,
    SeveralFaults,
    UnclearDifficulty,
    UnknownDifficulty,
)
from bot.rules.montage.typed_challenges import read_challenge, read_challenges
from bot.rules.values import Language, Refusal
from bot.views.montage.challenges import typed_challenges
from bot.views.montage.plans import shipped_plans
from bot.views.wording import Say
from tests.rules.montage.game import EASY, HARD, MEDIUM

HEAT, CHASMS, CLIMB = Challenge("Heat", 1, EASY), Challenge("Chasms", 1, HARD), ("Climb",)
GAP = CHASMS.but(description="a gap")


@pytest.mark.parametrize(
    ("typed", "challenge"),
    [
        ("Dunes*", Challenge("Dunes", 0)),
        ("Chasms (hard)", Challenge("Chasms", 1, HARD)),
        ("Chasms* (HARD)", Challenge("Chasms", 0, HARD)),
        ("Chasms (hard) *", Challenge("Chasms", 0, HARD)),
        ("Пропасти (Тяжелая)", Challenge("Пропасти", 1, HARD)),
        ("Жара х2 (лёгкая, Природа)", Challenge("Жара", 2, EASY, suggested=("Nature",))),
        ("The gate (north)", Challenge("The gate (north)")),
        ("Fire, smoke | Hot, too", Challenge("Fire, smoke", description="Hot, too")),
    ],
)
def test_a_challenge_is_read_with_its_marks(typed, challenge):
    assert read_challenges(typed) == (challenge,)


def test_challenges_are_split_by_commas_semicolons_and_lines():
    assert [one.name for one in read_challenges("a, b;c\n\nd,")] == list("abcd")


@pytest.mark.parametrize(
    ("challenges", "spellings"),
    [
        (
            [CHASMS],
            [
                *[
                    "Chasms (hard).",
                    "Chasms [hard]",
                    "Chasms {hard}",
                    "Chasms <hard>",
                    "Chasms(hard)",
                ],
                *[
                    "Chasms: hard",
                    "Chasms - hard",
                    "Chasms — hard.",
                    "Chasms, hard",
                    "Chasms. Hard.",
                ],
                *[
                    "Chasms | hard",
                    "Chasms/hard",
                    "Chasms = hard",
                    "Chasms ((hard))",
                    "Chasms (hard",
                ],
                *[
                    "hard: Chasms",
                    "(hard) Chasms",
                    "- Chasms (hard)!",
                    'Chasms "hard"',
                    "Chasms ||hard||",
                ],
                *[
                    "Chasms (difficulty: hard)",
                    "Chasms, difficulty: hard",
                    "Chasms (a very hard test)",
                ],
                *["Chasms（hard）", "Chasms «тяжёлая»", "Chasms (сложность — тяжёлая)"],
            ],
        ),
        (
            [CHASMS.but(suggested=CLIMB)],
            [
                *["Chasms (hard, Climb).", "Chasms (hard: Climb)", "Chasms (hard Climb)"],
                *["Chasms (Climb - hard)", "Chasms [hard/Climb]", "Chasms (Climb) hard"],
                *["Chasms: hard, Climb", "Chasms (Climb) (hard)", "Chasms (Climb (hard))"],
                "Chasms (hard | Climb)",
            ],
        ),
        (
            [GAP],
            [
                *["Chasms (hard): a gap", "Chasms (hard) - a gap", "Chasms (hard)|a gap"],
                *["Chasms | a gap (hard)", "Chasms | hard | a gap", "Chasms: hard: a gap"],
                *["Chasms (hard). a gap", "Chasms | a gap, hard", "Chasms (hard | a gap"],
            ],
        ),
        (
            [HEAT, CHASMS],
            [
                *[
                    "Heat (easy). Chasms (hard).",
                    "Heat (easy) Chasms (hard)",
                    "Heat: easy; Chasms: hard",
                ],
                *[
                    "Heat (easy) | Chasms (hard)",
                    "Heat, easy, Chasms, hard",
                    "easy: Heat, hard: Chasms",
                ],
            ],
        ),
        ([HEAT, GAP], ["Heat (easy), Chasms (hard) | a gap", "Heat [easy]; Chasms [hard]: a gap"]),
        ([Challenge("Heat"), GAP], ["Heat, Chasms (hard) | a gap"]),
        ([GAP, HEAT], ["Chasms (hard): a gap, Heat (easy)", "Chasms (hard) | a gap; Heat (easy)"]),
        ([CHASMS.but(uses=2)], ["Chasms x2 hard", "Chasms (hard) x2.", "Chasms (hard, x2)"]),
        ([CHASMS.but(uses=0)], ["Chasms*: hard", "Chasms ↻ [hard]."]),
    ],
)
def test_a_difficulty_is_understood_however_it_is_punctuated(challenges, spellings):
    assert {one: list(read_challenges(one)) for one in spellings} == dict.fromkeys(
        spellings, challenges
    )


@pytest.mark.parametrize(
    "name",
    [
        *[
            "Tower (east)",
            "Gate (yard)",
            "Башня (восток)",
            "Hard rain",
            "The hard way",
            "Hard Climb",
        ],
        *["Тяжёлая дверь", "St. Anne's well", "Well-fed dogs", "Act 2: the fall", "Run!", "🔥"],
        *['"Ask the medium"', "Wall (old, mossy)", "x2"],
        *["3 goblins", "1.5 miles", "Wing E", "Wall (high)", "Sea (rough)", "Difficult terrain"],
        *["Tools (e.g. rope)", "Стена (высокая)", '"A small difficulty"', "Сложный замок"],
    ],
)
def test_a_name_that_only_looks_like_a_difficulty_is_kept_whole(name):
    assert read_challenges(name) == (Challenge(name),) == (read_challenge(name),)


@pytest.mark.parametrize(
    "typed", ["hrad", "eazy", "medi", "meduim", "dificult", "тяжолая", "тяжел."]
)
def test_a_mistyped_difficulty_is_not_shown_as_a_part_of_the_name(typed):
    with pytest.raises(MisspeltDifficulty):
        read_challenges(f"Chasms ({typed})")


@pytest.mark.parametrize(
    "typed",
    [
        "Chasms hard",
        "Chasms-hard",
        "Chasms (hard to cross)",
        "Chasms (easy or hard)",
        "Hard:\nHeat",
    ],
)
def test_a_difficulty_that_cannot_be_told_from_the_text_is_refused(typed):
    with pytest.raises(UnclearDifficulty):
        read_challenges(typed)


@pytest.mark.parametrize("point", ["", "3) ", "13. ", "1.", "- ", "* ", "• ", "2 - ", "б) "])
@pytest.mark.parametrize(
    ("typed", "name", "difficulty", "description"),
    [
        ("Climb the wall", "Climb the wall", None, ""),
        ("Sewers: medium, swim or endurance", "Sewers", MEDIUM, "swim or endurance"),
        ("Boat (easy), but it leaks", "Boat", EASY, "but it leaks"),
        ("Ведьма, трудная. Можно уболтать", "Ведьма", HARD, "Можно уболтать"),
        ("Гнилой мост: сложно, доски трещат", "Гнилой мост", HARD, "доски трещат"),
        ("Лодка — легко, но течёт", "Лодка", EASY, "но течёт"),
    ],
)
def test_prose_after_a_difficulty_describes_the_name_before_it(
    point, typed, name, difficulty, description
):
    challenge = Challenge(name, 1, difficulty, description=description)
    assert read_challenges(point + typed) == (challenge,) == (read_challenge(point + typed),)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("1. Fire, smoke\n2. Heat,", ["Fire, smoke", "Heat"]),
        ("1. Heat (easy), 2. Dunes 3) Chasms", ["Heat", "Dunes", "Chasms"]),
        ("Heat: easy, Chasms: hard", ["Heat", "Chasms"]),
        ("Heat: easy, Chasms", ["Heat", "Chasms"]),
        ("heat: easy, dunes, chasms: hard", ["heat", "dunes", "chasms"]),
        ("Жара (лёгкая), дюны, обрыв", ["Жара", "дюны", "обрыв"]),
    ],
)
def test_a_list_is_cut_between_its_challenges(typed, names):
    assert [one.name for one in read_challenges(typed)] == names


@pytest.mark.parametrize(
    ("difficulty", "tails"),
    [
        (EASY, [" (simple)", " (E)", " (low difficulty)", " — несложно", ", сложность: низкая"]),
        (MEDIUM, [" (med)", " - M", " (normal)", " — ср", " (нормальная)", " (средней сложности)"]),
        (HARD, [" (tough)", " (difficult)", " (H)", " (сложн.)", " (тяж.)", " — непросто"]),
        (HARD, [" (высокая сложность)", " (difficulty: high)", " — высокая сложность"]),
    ],
)
def test_synonyms_and_abbreviations_are_understood(difficulty, tails):
    read = {tail: read_challenges(f"Bog{tail}") for tail in tails}
    assert read == dict.fromkeys(tails, (Challenge("Bog", 1, difficulty),))


@pytest.mark.parametrize(
    "tail",
    [
        *[" (DC 15)", " DC15", " (hard, DC 15)", " | thick, dc: 12", ", DC 15", " (СЛ 15)"],
        *[" (difficulty 3)", " (сложность: адская, Лазание)", " — сложность 2"],
    ],
)
def test_a_dc_or_an_unknown_level_is_refused(tail):
    with pytest.raises(UnknownDifficulty):
        read_challenges(f"Fog{tail}")


def test_every_fault_of_a_list_is_reported():
    with pytest.raises(SeveralFaults) as refused:
        read_challenges("Fog (DC 15), Bog (hrad), Heat\nWall hard\n- Heat (easy), Moat (easy)")
    kinds = [UnknownDifficulty, MisspeltDifficulty, UnclearDifficulty, OneChallengeALine]
    assert [type(one) for one in refused.value.faults] == kinds


def test_one_challenge_may_have_a_comma_but_is_not_a_list():
    assert read_challenge("Fire, smoke (medium)") == Challenge("Fire, smoke", 1, MEDIUM)
    with pytest.raises(OneChallengeAtATime):
        read_challenge("Heat (easy), Chasms (hard)")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("names", "words", "extras"),
    [
        (["Heat", "Old tower (east)", "Deep sand"], ["easy", "Medium", "HARD"], ["Climb", "a gap"]),
        (["Жара", "Старая башня"], ["лёгкая", "Средняя", "тяжелая"], ["Лазание", "не обойти"]),
    ],
)
def test_no_punctuation_makes_a_difficulty_public(seed, names, words, extras):
    chance, secret = random.Random(seed), re.compile("|".join(words), re.IGNORECASE)
    signs = [
        *".,;:|-–—/\\=!?*↻()[]{}<>\"'«»_~#+\n",
        ", ",
        ". ",
        ": ",
        " | ",
        " - ",
        " (",
        ") ",
        " x2 ",
    ]
    understood = 0
    for _ in range(1500):
        typed = ""
        for _ in range(chance.randint(1, 3)):
            rest = [chance.choice(words), *chance.sample(extras, chance.randint(0, 2))]
            for part in [chance.choice(names), *chance.sample(rest, len(rest))]:
                gap = "".join(chance.choices(signs, k=chance.randint(1, 2)))
                typed += part + (f" {gap}" if gap in "-'" else gap)
        for read in (read_challenges, lambda line: [read_challenge(line.replace("\n", "; "))]):
            try:
                challenges = read(typed)
            except Refusal:
                continue
            understood += 1
            public = [(one.name, one.description, one.suggested) for one in challenges]
            assert not secret.search(str(public)), repr(typed)
    assert understood > 1000


def test_too_many_challenges_are_refused():
    with pytest.raises(TooMany):
        read_challenges(",".join(map(str, range(26))))


@pytest.mark.parametrize("language", Language)
def test_a_plan_reads_back_from_its_form(language):
    for plan in shipped_plans(language):
        typed = [typed_challenges(plan, Say(language), hidden=hidden) for hidden in (False, True)]
        assert read_challenges(typed[0]) + read_challenges(typed[1], hidden=True) == plan.challenges


def test_the_plans_that_come_with_the_bot_have_the_same_rules_in_both_languages():
    def rules(language):
        return [
            [(one.uses, one.difficulty, one.hidden, one.suggested) for one in plan.challenges]
            for plan in shipped_plans(language)
        ]

    assert rules(Language.EN) == rules(Language.RU)


@pytest.mark.parametrize(
    "typed", ["Hold (easy, can be repeated)", "Hold (repeatable)", "Hold (лёгкая, повторяемое)"]
)
def test_a_challenge_is_made_repeatable_in_words_too(typed):
    (challenge,) = read_challenges(typed)
    (starred,) = read_challenges("Hold*")
    assert (challenge.name, challenge.uses) == ("Hold", starred.uses)
