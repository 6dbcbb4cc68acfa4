"""Fifth-edition checks through Discord."""


def shows(answer, *phrases):
    for phrase in phrases:
        assert phrase in answer.public


async def seat(stage):
    sheets = [
        ("Stealth +5, Perception +1, Dex +3", "Stealth, thieves' tools"),
        ("Stealth -1, Perception +4, Dex -1", "Religion"),
        ("Stealth +2, Perception +2, Dex +2", "none"),
    ]
    await stage.gm("table gm")
    for player, (modifiers, proficient) in zip(stage.players, sheets, strict=False):
        await player("party character", modifiers=modifiers, proficient=proficient)


async def test_an_all_check_says_why_and_is_one_tap(stage):
    await seat(stage)
    called = await stage.gm("check group", skill="stealth", mode="all", dc=13, disadvantage="Bob")
    why = "One failure spoils it. Bob's Stealth −1 is the lowest; Bob has disadvantage."
    assert called.result.ephemeral
    assert "DC 13" in called.private
    shows(called, why)
    assert "13" not in called.public
    stage.dice.next(18, 15)
    rolled = await stage.alice.tap("Roll")
    shows(rolled, why, "~~18~~ 15 with disadvantage, Stealth −1 · Total 14 · **Success**")
    assert "Failure" not in rolled.public
