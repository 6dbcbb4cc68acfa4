## One game in several channels

threads-separate = separate
threads-shared = shared
deleted-channel = a deleted channel
board-is-in = The board is in { $channel }
go-to-board = go to it
plays-table-of = This channel plays the table of { $table }
backstage-line = Backstage. The table hears you in { $channel }
heard-in = The table heard it in { $channel }
not-posted-there = I cannot post in { $channel }. I need View Channel and Send Messages there, and in a private thread one @mention of me.
not-posted-nowhere = This table has only backstage channels left. Link one for the players.
parent-offer = This thread is a table of its own. Play the game of { $channel } here instead?
    .player = This thread is a table of its own, apart from the game in { $channel }. Its GM can link them in `/play`.
button-link-parent = Play that game here
button-link = Link to a game…
button-relink = Change the link…
button-unlink = Unlink this channel
button-unlink-others = Unlink all the others
button-channels = Channels…
button-copy-own-prep = Bring its prep
channels-title = Channels
channels-home = This is the table of { $table }.
    .gone = This table's own channel is deleted. It lives while any of these does.
channels-linked = Also played in: { $list }
channels-backstage = Backstage: { $list }
channels-threads =
    .separate = Each new thread is a table of its own. **Settings…** can make them share this one.
    .shared = New public threads play this table too.
channels-how = To add a channel for dice, a scene or your prep, send `/play` there and tap **Link to a game…**
form-link = Link this channel to a game
    .channel = Which channel is the game in?
    .channel_help = Whoever can use me here will be able to read its log
    .backstage = Backstage: this is the GM's channel
    .backstage_help = Nothing is posted here. What the table should hear goes to wherever its board is
channel-linked = 🔗 This channel now plays the table of { $table }: one party, one clock, one log.
channel-unlinked = { $member } has unlinked this channel from the table of { $table }. What is played here now is a separate game.
linked-openly = This channel is linked to the table of { $table }. Results are posted here, and the board follows.
linked-backstage = This channel is now **backstage** for the table of { $table }. I post nothing here. What the table should hear, your open rolls included, goes to the channel of its latest board.
linked-who-reads = Whoever can use me here can now read that table's log, and what is played here goes into it. Its secrets are still for its GMs alone.
linked-set-aside = This channel's own game is set aside, and comes back whole if you unlink it.
    .party = ⚠️ This channel's own game, with { $names }, is set aside. If you meant the link the other way round, unlink: it comes back whole.
unlinked = Unlinked. What was played here stays at the table of { $table }.
others-unlinked = Each of these is its own table again: { $list }
in-another-server = That channel is in another server. Tables are linked and copied only within one.
not-gm-of-that = You are not a GM of a table in that channel. If it has a game, ask its GM. If the game is here, make the link from that channel to this one.
link-to-itself = That is this very channel. Go to the one that should join the game, and link it to this one.
link-in-a-circle = That channel plays this channel's table already, so the link would go in a circle. To turn it round, unlink that channel first.
already-linked = This channel plays that table already{ $backstage ->
    [yes] , backstage.
   *[no] .
}
played-elsewhere = { $count ->
    [one] Another channel plays
   *[other] { $count } other channels play
} this channel's table, so it cannot be set aside. Unlink first, or make the link the other way round.
not-linked = No link to undo: this channel is its own table.
last-channel = This table's own channel is deleted, and this is the last one that plays it, so unlinking would lose it. Link another channel to it first. Or erase it with `/table delete`, and this channel has its own table back.
of-another-table = { $linked ->
    [yes] That button is from before this channel was linked, or before its table was replaced,
   *[no] That button is from a table that has since been erased, replaced, unlinked or restored from a backup,
} so it did nothing.
table-just-erased = The table that this channel played has just been erased, so nothing was done.
game-goes-on-in = The game goes on in { $channel }
button-bring-play-home = Move the board to its own channel
linked-private-thread = ⚠️ This thread is private, but **its rolls and tasks are not**: the whole table can read them in the log. The board and reminders follow the play in here too.

## Copies

copy-what-all = all
copy-what-party = party
copy-what-prep = prep
party-copied = The GM has brought { $names } from another table.
places-copied = Places brought: { $names }
complications-copied = Complications brought: { $count }
events-left-behind = Left behind, since the log here is at hour { $hours } already: { $texts }
namesakes-left-behind = Left behind, since another player has that name here: { $names }
only-left-behind = Nothing was copied.
nothing-to-copy = That table has no { $what_key ->
    [party] character or sheet
   *[prep] plan, place, complication or event
} that this one lacks.
replaced = ⚠️ **This replaced what was here:**
    .characters = Characters: { $list }
    .sheets = Sheets: { $list }
    .plans = Plans: { $list }
    .places = Places: { $list }
    .complications = Complications: { $list }
    .events = Events: { $list }
    .parts = The table's { $list }
    .undo = **Undo** brings it all back.
    .ask = A GM can bring it back with **Undo**.
table-part-ledger = ledger
table-part-settings = settings
table-part-montage = montage
table-part-exploration = pool, clock, tasks and effects
table-part-checks = checks

## Characters that travel

bring-offer = Bring a copy of your character from another table:
menu-bring = Your characters
button-somebody-new = Somebody new…
character-brought = **{ $name }** comes from another table.
traveller-gone = That character is here already, or has changed since I offered them.
