"""The party and the montage of the article's desert example."""

from tests.wording import label

HEROES = {
    "Urdonkara": {"might": 2, "intuition": 1, "skills": "Nature, Lift, Endurance"},
    "Jorn": {"might": 2, "reason": 2, "skills": "Climb, Lead, Lift"},
    "Karrel": {"reason": 2, "skills": "Tailoring, Culture"},
    "Val": {"reason": 1, "intuition": 2, "skills": "Navigate, History"},
}
CHALLENGES = "Heat, Sandstorms, Dunes*, Deep sand*, Chasms, Quicksand*"


async def seat_heroes(stage):
    for player, (name, sheet) in zip(stage.players, HEROES.items(), strict=True):
        await player("party hero", name=name, **sheet)
    return stage.players


async def start(stage, **options):
    heroes = await seat_heroes(stage)
    terms = {"title": "The Infinite Desert", "difficulty": "hard", "challenges": CHALLENGES}
    await stage.gm("montage start", **terms | options)
    return heroes


async def screen(gm, *keys):
    """The page of the Director's screen that these buttons lead to."""
    answer = await gm("screen")
    for key in keys:
        answer = await gm.tap(label(key), answer.posts[-1])
    return answer


async def swap(gm, effect):
    await gm.tap(label("montage-button-swap"))
    return await gm.tap(label(f"side-effect-{effect}"))


async def fill_both_pages(person, opened, first, **more):
    await person.submit(opened, ticks=[*opened.filled["ticks"], label("button-more")], **first)
    return await person.fill(label("button-more"), **more)
