"""The five kinds of published rule, written through forms and played by buttons alone."""

import json

import pytest

from tests.imports.adventures.test_montages import LIGHTHOUSE
from tests.play import desert
from tests.play.payloads import walk
from tests.play.stage import staged
from tests.play.test_secrecy import without_ids
from tests.wording import label, says

GALLERY = 12
WIN, LOSS = (9, 9), (1, 2)


@pytest.fixture
async def table(stage):
    """The Director has a new plan's list of challenges before them."""
    await desert.seat_heroes(stage)
    await stage.gm("table gm")
    await stage.gm("play")
    await stage.gm.tap(label("button-plans"))
    listed = "Wall | It is wet\nRope\nVault"
    await stage.gm.fill(label("button-new-plan"), title="Heist", challenges=listed)
    await stage.gm.tap(label("button-challenges"))
    return stage


async def give_rules(gm, name, **typed):
    await gm.pick(label("menu-challenge"), name)
    return await gm.fill(label("button-challenge-rules"), **typed)


async def start(gm):
    await gm.tap(label("button-back"))
    return await gm.tap(label("button-start-plan"))


async def roll(stage, player, challenge, dice, difficulty="medium"):
    stage.dice.next(*dice)
    await player.fill(label("move-test"), characteristic="Might", challenge=challenge)
    board = stage.posts_in(stage.channel)[-1]
    return await stage.gm.tap(label(f"difficulty-{difficulty}"), board)


async def offered(player):
    return (await player.tap(label("move-test"))).choices("challenge")


async def screen(gm):
    return await gm.tap(label("button-director"))


async def test_players_read_the_description_and_the_director_the_notes(table):
    gm, alice = table.gm, table.alice
    await give_rules(gm, "Wall", notes="Ivy gives an edge")
    await start(gm)
    assert "It is wet" in (await alice.tap(label("montage-button-details"))).private
    opened = await alice.tap(label("move-test"))
    assert opened.fields["challenge"]["options"][0]["description"] == "It is wet"
    table.dice.next(*LOSS)
    await alice.submit(opened, characteristic="Might", challenge="Wall")
    board = table.posts_in(table.channel)[-1]
    assert "Ivy gives an edge" in (await screen(gm)).private
    assert "Ivy gives an edge" in (await gm.tap(label("difficulty-hard"), board)).private
    assert (
        "Ivy gives an edge"
        in (await gm.tap(label("montage-button-swap"), table.posts_in(table.channel)[-1])).private
    )
    assert "Ivy gives an edge" in (await screen(gm)).private
    assert "Ivy" not in str(alice.view())


async def test_a_challenge_has_its_own_consequence(table):
    gm = table.gm
    await give_rules(gm, "Wall", consequence="lose a Recovery")
    await start(gm)
    ruled = await roll(table, table.alice, "Wall", LOSS, "hard")
    assert says("result-failure-with-consequence") + "** (lose a Recovery)" in ruled.public
    assert (await table.stored()).ledger.malice == 0
    await gm.tap(label("montage-button-swap"))
    assert says("swapped-bane") in (await gm.tap(label("side-effect-bane"))).public
    await gm.tap(label("montage-button-swap"))
    assert "(lose a Recovery)" in (await gm.tap(label("button-swap-for-own"))).public
    assert "Malice 2" in (await roll(table, table.bob, "Rope", LOSS, "hard")).public


async def test_a_challenge_opens_after_another_and_undo_closes_it(table):
    gm = table.gm
    await give_rules(gm, "Rope", after="Wall")
    assert "Rope" not in (await start(gm)).public
    assert await offered(table.bob) == ["Wall", "Vault"]
    ruled = await roll(table, table.alice, "Wall", WIN)
    assert says("challenge-opened", name="Rope") in ruled.public
    assert await offered(table.bob) == ["Rope", "Vault"]
    await screen(gm)
    await gm.tap(label("button-undo"))
    assert await offered(table.bob) == ["Wall", "Vault"]
    await gm.tap(label("difficulty-easy"))
    assert "Successes 2" in (await roll(table, table.bob, "Rope", WIN)).public


async def test_a_montage_has_phases(table):
    gm = table.gm
    await gm.fill(label("button-new-phase"), name="Outside", challenges=["Wall", "Rope"])
    await gm.fill(label("button-new-phase"), name="Inside")
    await gm.pick(label("menu-phase"), "Inside")
    await gm.fill(label("button-edit-challenge"), notes="Whisper")
    await give_rules(gm, "Vault", section="Inside")
    started = await start(gm)
    assert "Outside" in started.public
    assert "Inside" not in started.public
    assert await offered(table.alice) == ["Wall", "Rope"]
    await roll(table, table.alice, "Wall", WIN)
    (page,) = (await screen(gm)).posts
    onward = label("button-next-phase")
    moved = await gm.tap(onward, page)
    assert says("section-begun", name="Inside") in moved.public
    assert ("Whisper" in moved.private, "Whisper" in moved.public) == (True, False)
    assert not (await gm.tap_again(onward, page)).public
    assert await offered(table.bob) == ["Vault"]
    assert "Successes 2" in (await roll(table, table.bob, "Vault", WIN)).public
    assert says("aside-kind-phase", what="Inside") in (await table.bob("montage recap")).private


async def test_a_twist_comes_due_and_is_edited_before_it_is_revealed(table):
    gm = table.gm
    for name in ("Dogs", "Rain"):
        await gm.fill(label("button-new-challenge"), name=name, description="They are loose")
        await give_rules(gm, name, due=1, notes="Three of them")
    assert says("screen-twist-ahead") in (await start(gm)).private
    for player in table.players:
        await player.tap(label("move-pass"))
    prompt = (await screen(gm)).private
    assert says("screen-twist", name="Dogs") + "\n> They are loose" in prompt
    assert "Three of them" in prompt
    edited = await gm.fill(label("button-edit-challenge"), description="You hear barking")
    assert "> You hear barking" in edited.refusal
    assert "Dogs" not in str(table.alice.view())
    revealed = await gm.tap(label("button-reveal-twist"))
    assert says("challenge-shown", name="Dogs") + "\n> You hear barking" in revealed.public
    assert says("screen-twist", name="Rain") in revealed.private
    assert says("screen-twist") not in (await gm.tap(label("button-skip-twists"))).refusal
    assert await offered(table.alice) == ["Wall", "Rope", "Vault", "Dogs"]


async def test_a_director_who_closes_the_round_from_the_board_is_prompted_at_once(table):
    await give_rules(table.gm, "Rope", due=1)
    await start(table.gm)
    for player in table.players[1:]:
        await player.tap(label("move-pass"))
    ruled = await roll(table, table.alice, "Wall", WIN)
    assert says("screen-twist", name="Rope") in ruled.private


async def test_a_plans_notes_stay_behind_the_screen_and_its_picture_goes_with_the_scene(table):
    gm, address = table.gm, "https://a.example/wall.png"
    await gm.tap(label("button-back"))
    await gm.fill(label("button-write-notes"), notes="The duke knows", picture=address)
    started = await gm.tap(label("button-start-plan"))
    (post,) = [one for one in started.posts if not one.private]
    (gallery,) = [one for one in walk(post.components) if one["type"] == GALLERY]
    assert gallery["items"][0]["media"]["url"] == address
    assert "The duke knows" in (await gm.tap(label("button-notes"))).private
    assert (await gm.fill(label("button-edit-notes"), twist_notes="Go easy")).refusal
    assert (await table.stored()).montage.plan.twist_notes == "Go easy"
    assert "duke" not in str(table.alice.view())


async def test_every_montage_of_a_markdown_file_is_imported_as_one_action(stage):
    await stage.gm("table gm")
    await stage.gm("play")
    await stage.gm.tap(label("button-plans"))
    file = ("reef.md", f"{LIGHTHOUSE}\n## Montage: Home\n- **Row (when ready)**".encode())
    answer = await stage.gm.fill(label("button-import"), file=file)
    assert says("condition-unread", name="Row") in answer.refusal
    assert [one.title for one in (await stage.stored()).prep.plans] == ["Relight the Lamp", "Home"]
    await stage.gm("table undo")
    assert (await stage.stored()).prep.plans == ()


OPEN = """\
## Montage: Heist
Success limit: 9
### Phase 1: Outside
{phase}
- **Wall:** It is wet. {wall}
- **Gate:** It is shut. {gate}
{more}
"""
SECRETS = {
    "phase": "Xyzzy is watching.",
    "wall": "*Notes:* Xyzzy built it.",
    "gate": "*Consequence:* Xyzzy bites.",
    "more": "- **Xyzzy rope (after Gate):** Xyzzy.\n### Phase 2: Xyzzy\n- **Xyzzy vault**\n"
    "### Twists\nAfter round 1, Xyzzy.\n- **Xyzzy dogs:** Xyzzy.",
}


async def as_players_see_it(folder, secret):
    async with staged(f"sqlite:///{folder}/{secret}.db") as stage:
        gm, (alice, bob, carol, dave) = stage.gm, stage.players
        await desert.seat_heroes(stage)
        await gm("table gm")
        await gm("play")
        await gm.tap(label("button-plans"))
        text = OPEN.format(**{key: value * secret for key, value in SECRETS.items()})
        await gm.fill(label("button-import"), file=("heist.md", text.encode()))
        await gm.tap(label("button-start-plan"))
        await roll(stage, alice, "Wall", LOSS, "hard")
        await roll(stage, bob, "Gate", LOSS)
        await carol("montage test", characteristic="might", challenge="Xyzy rope")
        await carol.tap(label("move-pass"))
        await roll(stage, dave, "Wall", WIN)
        if secret:
            await gm.fill(label("button-edit-challenge"), name="Xyzzy hounds")
            await gm.tap(label("button-skip-twists"))
            await gm.tap(label("button-undo"))
            await gm("montage challenge", name="Xyzzy vault", uses=3)
            await gm("montage challenge", name="Xyzzy rope", remove=True)
        seen = [json.dumps((await alice.tap(label("move-test"))).form)]
        seen += await alice.suggestions("montage test", "challenge")
        seen += await alice.suggestions("montage challenge", "name", "Xy")
        await alice.tap(label("montage-button-details"))
        await alice("play")
        await alice("montage recap")
        seen.append(await alice.download(await alice("table log")))
        return [*seen, *alice.view(), *carol.view()], (await screen(gm)).private


async def test_a_montage_with_every_secret_looks_like_one_with_none(tmp_path):
    plain, plain_screen = await as_players_see_it(tmp_path, False)
    secret, secret_screen = await as_players_see_it(tmp_path, True)
    assert ("Xyzzy" in plain_screen, "Xyzzy" in secret_screen) == (False, True)
    assert [*map(without_ids, plain)] == [*map(without_ids, secret)]
