"""The party and the montage of the article's desert example."""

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
