"""The ledger's buttons: spending hero tokens, awards and a respite."""

import pytest

from tests.play.stage import shows
from tests.wording import label, says

SURGES, SAVE, HEAL = (label(f"token-use-{one}") for one in ("surges", "save", "heal"))
TOKEN, VICTORY, RESPITE = (label(f"boon-{one}") for one in ("token", "victory", "respite"))
ONCE_MORE = label("button-once-more")


@pytest.fixture
async def ledger(stage):
    await stage.gm("ledger set", hero_tokens=5, victories=2)
    for player in (stage.alice, stage.bob):
        await player("party hero", might=2)
    return (await stage.alice("ledger show")).posts[0]


@pytest.mark.parametrize(("use", "cost"), [(SURGES, 1), (SAVE, 1), (HEAL, 2)])
async def test_each_hero_spends_once_for_two_taps(stage, ledger, use, cost):
    shows(await stage.alice.tap(use, ledger), "Alice", f"Hero tokens {5 - cost}")
    assert says("spent-already") in (await stage.alice.tap(use, ledger)).refusal
    shows(await stage.bob.tap(use, ledger), "Bob", f"Hero tokens {5 - 2 * cost}")


async def test_spending_again_is_one_more_tap_and_counts_once(stage, ledger):
    await stage.alice.tap(SAVE, ledger)
    (refused,) = (await stage.alice.tap(SAVE, ledger)).posts
    shows(await stage.alice.tap(ONCE_MORE, refused), "Hero tokens 3")
    assert says("spent-already") in (await stage.alice.tap_again(ONCE_MORE, refused)).refusal
    shows(await stage.alice.tap(SURGES, ledger), "Hero tokens 2")


async def test_a_spend_that_was_undone_can_be_made_again(stage, ledger):
    await stage.alice.tap(HEAL, ledger)
    await stage.gm("table undo")
    shows(await stage.alice.tap(HEAL, ledger), "Hero tokens 3")


@pytest.mark.parametrize(("tokens", "cause"), [(1, "too-few-hero-tokens"), (0, "no-hero-tokens")])
async def test_nobody_spends_what_is_not_there(stage, ledger, tokens, cause):
    await stage.gm("ledger set", hero_tokens=tokens)
    before = await stage.stored()
    assert says(cause) in (await stage.alice.tap(HEAL, ledger)).refusal
    assert await stage.stored() == before


async def test_an_onlooker_spends_nothing_and_the_gm_picks_the_hero(stage, ledger):
    assert says("no-hero-to-spend") in (await stage.dave.tap(SURGES, ledger)).refusal
    assert says("pick-character") in (await stage.gm.tap(SURGES, ledger)).refusal
    shows(await stage.gm.tap("Bob"), "Bob", "Hero tokens 4")
    assert len((await stage.stored()).party) == 2


@pytest.mark.parametrize(
    ("boon", "shown"),
    [(TOKEN, "Hero tokens 6"), (VICTORY, "Victories 3"), (RESPITE, "Victories 0 · XP 2")],
)
async def test_the_gm_alone_gives_and_once_for_two_taps(stage, ledger, boon, shown):
    assert says("gm-only") in (await stage.alice.tap(boon, ledger)).refusal
    shows(await stage.gm.tap(boon, ledger), shown)
    assert (await stage.gm.tap(boon, ledger)).refusal
    shows(await stage.alice("ledger show"), shown)


async def test_the_screen_gives_again_and_again_and_xp_adds_up(stage, ledger):
    gm = stage.gm
    await gm("screen")
    await gm.tap(label("board-party"))
    for boon in (RESPITE, VICTORY, VICTORY, VICTORY):
        await gm.tap(boon)
    shows(await gm.tap(RESPITE), "XP 5")
    assert says("no-victories") in (await gm.tap(RESPITE)).refusal
    shows(await gm.fill(label("button-ledger"), xp=16), says("xp-set", xp=16))
    shows(await gm("ledger show"), "Hero tokens 5 · Malice 0 · Victories 0 · XP 16")
    assert says("out-of-range") in (await gm.fill(label("button-ledger"), xp=-1)).refusal


async def test_a_table_with_no_gm_is_offered_no_gms_button(stage):
    (post,) = (await stage.alice("ledger show")).posts
    assert set(post.buttons) == {SURGES, SAVE, HEAL}
