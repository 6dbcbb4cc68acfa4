"""What the ledger remembers, on its own."""

import pytest

from bot.rules.copying import CopyTable
from bot.rules.draw_steel import bookkeeping as books
from bot.rules.draw_steel.features import FeatureNotNow, lead_team, team_leaders, with_skills
from bot.rules.draw_steel.ledger import NOTHING, Award, Ledger
from bot.rules.draw_steel.rolling import hero_skill
from bot.rules.draw_steel.upshot import SideEffect
from bot.rules.games import resolve
from bot.rules.play import Play
from bot.rules.sheets import Character, HeroSheet
from bot.rules.table import Table
from tests.rules.montage.game import GM, Game

MALICE, TOKEN, VICTORY = Award(malice=2), Award(hero_tokens=1), Award(victories=1)


def paid(ledger, new, old):
    play = Play(Table(ledger=ledger), GM, max, None)
    books.pay(play, new, old)
    return play.table.ledger, play.news


@pytest.mark.parametrize("take", [Ledger.collected, lambda ledger: ledger.but(malice=0)])
def test_collected_malice_is_given_back_and_never_owed_twice(take):
    ledger, news = paid(take(Ledger().moved(MALICE, source=1)), {}, {1: MALICE})
    assert (ledger.malice, news) == (0, [books.MaliceToGiveBack(2)])
    ledger, news = paid(ledger, {2: MALICE}, {})
    assert (ledger.malice, news) == (2, [])
    ledger, news = paid(ledger, {1: MALICE}, {})
    assert (ledger.malice, news) == (2, [books.MaliceAlreadyCollected(2)])


def test_malice_that_is_given_back_leaves_another_tests_owed():
    ledger = Ledger().moved(MALICE, source=1).collected().moved(MALICE, source=2)
    assert ledger.moved(NOTHING, MALICE, 1).malice == 2
    assert ledger.moved(NOTHING, MALICE, 2).malice == 0


@pytest.mark.parametrize(("award", "told"), [(TOKEN, (1, 0)), (VICTORY, (0, 1))])
def test_what_was_spent_is_not_granted_twice(award, told):
    ledger, news = paid(Ledger(), {}, {1: award})
    assert news == [books.SpentAhead(*told)]
    assert paid(ledger, {1: award}, {}) == (Ledger(), [books.MadeUpFor(*told)])


def test_what_was_collected_at_another_table_excuses_no_test_at_its_copy():
    game = Game()
    game.test("A", 12)
    game.do(books.CollectMalice())
    game.rule(effect=SideEffect.STORY)
    copy = resolve(Table(), CopyTable(game.table), GM, max).table
    assert copy.ledger.moved(MALICE, source=game.last.id).malice == 2


def test_a_team_leader_lends_exploration_skills_once_for_a_token():
    sheet = HeroSheet(skills=("Climb", "Lie", "Swim"), features=("Team Leader",))
    leader, other = Character(1, "A", "1", sheet), Character(2, "B", "2", HeroSheet())
    assert team_leaders(Table(), [leader, other]) == []
    play = Play(Table(ledger=Ledger(hero_tokens=2)), GM, max, None)
    assert team_leaders(play.table, [leader, other]) == [leader]
    lent = lead_team(play, leader)
    assert (lent, play.table.ledger.hero_tokens) == (("Climb", "Swim"), 1)
    assert hero_skill(with_skills(other, lent), "плавание") == "Swim"
    assert team_leaders(play.table, [leader, other], lent) == []
    for hero in (leader, other):
        with pytest.raises(FeatureNotNow):
            lead_team(play, hero, lent)
