"""Montages prepared in advance."""

from tests.play.ways.walking import Named, Pick, Reach, Way


async def with_a_plan(stage):
    await stage.gm.submit(await stage.gm("plan save", name="Heist"))


plans = Way(with_a_plan, "gm").to("button-plans")
card = plans.to(Pick("menu-plans", Named("Heist")))

REACHED = {
    "plan save": Reach(plans.to("button-new-plan"), name=card.to("plan-part-scene").field("title")),
    "plan list": Reach(plans),
    "plan delete": Reach(card.to("button-delete"), name=card),
    "plan import": Reach(plans.to("button-import")),
}
