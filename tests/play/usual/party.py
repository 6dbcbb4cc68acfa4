NAMES = {
    "en": ["Urdonkara", "Jorn", "Karrel", "Valentine"],
    "ru": ["Урдонкара", "Йорн", "Каррел", "Валентина"],
}


async def seat(stage, language):
    """Four characters with both games' sheets."""
    for player, name in zip(stage.players, NAMES[language], strict=True):
        await player("party hero", name=name, might=2, reason=1, skills="Climb, Lift, Navigate")
        await player(
            "party character",
            modifiers="Str 14, Dex 16, Con 12, Int 10, Wis 13, Cha 8, Level 5",
            proficient="Stealth, Perception, Athletics",
        )
