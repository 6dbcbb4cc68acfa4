## The demo

demo-address =
    The demo is at { $address }
    Ctrl-C stops it. Nothing is kept.
demo-channel = game-night
demo-topic = Switch between the GM and the players with “Viewing as”
demo-guide =
    ### ⏳ Try Sandglass
    You are the GM. **Viewing as**, above, makes you a player: { $names }.
    The one command is `/play`: it shows each of you what you can do now. So does this button.
demo-montage = 🎬 Save a village from a flood. Start it, then tap **Test** as each player.
    .button = Start a montage
demo-time = 🔦 Explore a flooded chapel. Tap **Read aloud**, then **Whisper** to whoever noticed.
    .button = Enter the chapel
demo-check = 🎲 Sneak past a guard: Stealth, DC 12. Then **Roll** as a player.
    .button = Call a group check

## Its people. Each player has one character, of the same name.

demo-gm = GM
demo-warrior = Brakka
demo-scout = Wren
demo-scholar = Odo
demo-charmer = Sefa
