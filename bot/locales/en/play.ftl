table-game-draw_steel = Draw Steel
table-game-fifth = Fifth edition (D&D 5e)
table-game-both = Both games
welcome =
    ### ⏳ Sandglass
    I keep track of Draw Steel montages, the Time Pool and group checks.
    Go to your game's channel and send `/play`. Everything else is a button.
play-unclaimed =
    This channel is a **free table**.
    Run it as the GM, or join as a player.
play-no-gm = This table has no GM yet.
play-no-character = You have no character here yet. A name is enough to join.
play-no-sheet = No sheet yet. You can play without: I ask for each modifier once.
play-last = Your last roll
play-boards = Post a board in the channel:
play-away = You are away, so nobody waits for you.
table-opened = The table is open. Tap **Join** to take a seat.
pool-opened = The exploration begins. Say what you do with **My task**.
no-board-yet = That game has not begun here, so it has no board yet.
button-play = What can I do?
button-run-table = Run this table
button-help = Help
button-screen = Screen
button-own-page = As a player
button-show-board = Show the board
button-my-sheet = My sheet
button-hero-tokens = Hero tokens
button-add-character = Add a character…
menu-characters = Open a character
show-board =
    .montage = Montage
    .time = Pool
    .check = Checks
    .party = Party
form-run-table = Run this table
    .game = Which game?
    .language = Language
    .start = Try something at once?
    .montage = A ready Draw Steel montage
    .dungeon = The Sunken Bell
    .dungeon_help = A ready dungeon of five rooms
    .own = My own adventure
    .own_help = From your notes in Markdown
    .pool = The Time Pool
    .pool_help = Exploring a dungeon, ten minutes a turn
    .nothing = Not now
screen-no-gm = This table has no GM yet. Whatever you do from this screen makes you its GM.
button-board = Board
play-gm-gone = This table has lost its GM. Somebody with the Manage Channels permission can take the seat in `/play`.
