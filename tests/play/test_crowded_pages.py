"""Discord takes 40 components in a message, and a page can have more to offer."""

from tests.play import campaign
from tests.play.payloads import walk
from tests.wording import label


async def test_a_player_for_whom_everything_waits_gets_all_of_play(stage):
    gm, elsewhere = stage.gm, stage.guild.create_text_channel("elsewhere")
    newcomer = stage.person("Erin")
    await newcomer.at(elsewhere)("party hero", name="Erin", might=2)
    await campaign.begin(stage)
    await newcomer("party join", name="Erin")
    await newcomer("roll", dice="2d10+2")
    await newcomer("party join", name="Mule")
    for skill, name in (("Insight", "Erin"), ("Athletics", "Mule")):
        await gm("check group", skill=skill, who=name)
    pages = (await newcomer("play")).posts
    assert sum(len([*walk(page.components)]) for page in pages) > 40
    offered = {one for page in pages for one in page.buttons}
    assert offered >= {"Erin", "Test", "My task", "Roll", label("button-help")}
    assert (await newcomer.tap(label("button-more"), pages[-1])).private
