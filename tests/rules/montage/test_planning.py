import pytest

from bot.rules.caps import TooMany
from bot.rules.montage.plan import Challenge
from bot.rules.montage.planning import read_challenges
from bot.rules.montage.refusals import MisspeltDifficulty
from bot.rules.values import Language
from bot.views.montage.plans import shipped_plans, typed_challenges
from bot.views.wording import Say
from tests.rules.montage.game import EASY, HARD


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


def test_a_mistyped_difficulty_is_not_shown_as_a_part_of_the_name():
    with pytest.raises(MisspeltDifficulty):
        read_challenges("Chasms (hrad)")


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
