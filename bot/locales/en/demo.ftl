## The demo

demo-address =
    The demo is at { $address }
    Ctrl-C stops it. Nothing is kept.
demo-channel = game-night
demo-topic = Switch between the GM and the players with “Viewing as”
demo-guide =
    ### ⏳ Try Sandglass
    You are the GM. Become a player with **Viewing as**, at the top of the page.
demo-start-montage = Start a montage

## Its people. Each player has one character, of the same name.

demo-gm = GM
demo-warrior = Brakka
demo-scout = Wren
demo-scholar = Odo
demo-charmer = Sefa
