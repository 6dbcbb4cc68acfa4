## Limits

blank = { $what }: this cannot be empty.
too-long = { $what }: at most { $most } characters, and this has { $length }.
too-many = { $what }: the limit is { $most }.
out-of-range = { $what }: must be from { $least } to { $most }.
cap-name = Name
cap-title = Title
cap-note = Description
cap-passage = Text
cap-picture = Picture's address
cap-typed-list = List
cap-gms = GMs at a table
cap-party = Characters in a party
cap-sheet-entries = Skills or modifiers on a sheet
cap-characteristic = Characteristic
cap-modifier = Modifier
cap-level = Level
cap-ledger = Ledger amount
cap-edges = Edges or banes
cap-typed-2d10 = Sum of two d10s
cap-duration = Duration in minutes

## Typing

not-a-number = “{ $typed }” is not a whole number. Type only the number, in digits.
not-a-duration = “{ $typed }” is not a duration. Try `30m`, `2h` or `1h 30m`.
misspelt-term = I don't know “{ $typed }”. Did you mean { $guesses }?
nothing-to-change = That would change nothing. Give an option with a new value.

## Who may

gm-only = Only a GM of this table can do that{ $gms_count ->
    [0] , and it has none. Somebody with the Manage Channels permission can send `/play` here and tap **Run this table**.
   *[other] : ask { $gms }.
}
already-gm = { $gm } is a GM here already.
not-a-gm = { $member } is not a GM here.
not-gm-there = You are not a GM of the table in that channel, so you cannot copy it. If it has no GM, take the seat there in `/play`.
party-already-seated = This table has a party by now. To replace it, use `/table copy`.
copy-during-montage = A montage is under way with this party. End or cancel it before copying another.
typed-dice-off = This table has typed dice switched off. Leave `dice` out, and I will roll.

## Characters

missing-character = There is no character called “{ $typed }” here.
    .none = Nobody is seated yet: **Join** is in `/play`.
character-gone = That character has left the party.
not-your-character = { $name } is played by { $owner }. Only they or a GM can do that.
which-character = { $names_count ->
    [0] Nobody is seated yet: **Join** is in `/play`.
   *[other] Which character? { $names }
}
pick-character = Which character?
character-away = { $name } is away. **I'm back** is in `/play`.
name-taken = Somebody here already plays { $name }. Pick another name.
modifier-needed = I don't know { $name }'s { $term }. Give it once as `modifier` and I will remember it, or add a sheet in `/play`.
skill-not-on-sheet = { $name } does not have { $skill }. { $skills_count ->
    [0] The sheet has no skills yet: add them with **My sheet** in `/play`.
   *[other] On the sheet: { $skills }.
}
nobody-present = No hero is at the table. Players take a seat with **Join** in `/play`.
no-malice-owed = No Malice is owed.

## Time and place

stale = Things have moved on since that button was posted, so it did nothing. Here is where they stand.
counted-already = That has been done already, so the second time did nothing.
just-posted = I have only just posted that.
dealt-already = The party has one hero token for each hero already.
unknown-control = I no longer know that button. `/play` has fresh ones.
unknown-command = I no longer know that command in this form, so nothing was done. Restart your Discord app to get my current commands.
nothing-to-undo = There is nothing to undo. Undo goes at most { $depth } actions back.
undo-outdated = Something else has happened since that screen, so nothing was undone. A fresh one shows the last action.
needs-server-channel = I play in a server's channels, threads and forum posts, where each is its own table. Try this in one of them.
too-fast = You are sending commands faster than I take them from one member. Wait a few seconds.
too-late-for-form = I was too slow to open the form. Please try again.
form-unchanged = Nothing in the form was new, so nothing has changed.
form-outdated = Things have moved on since that form was opened, so it did nothing.
form-draft = What you typed:
field-needed = “{ $label }”: this cannot be empty.
draft-gone = I no longer have that text. It is in the attached file, to copy from.
offer-gone = That has been answered already, or has waited too long. Give the command again if you need to.
button-fix-it = Fix it
name-in-use = There is already another called “{ $name }”. Pick a different name.
restarting = I am restarting, so nothing was done. Try again in a minute.
changed-elsewhere = Another copy of the bot changed this table at the same moment, so nothing was done. Please try again.
something-broke = Something went wrong on my side, and nothing was changed. The bot's operator can find it in the log.
saved-but-not-shown = The action is saved, but I failed to show it. See `/table log`.
storage-failed = Nothing was saved, because { $fault }. Try again shortly, and tell the bot's operator if it goes on.
storage-in-doubt = I lost my database while saving this, so it may or may not have been saved. In a minute, see `/table log` before you repeat it.
storage-fault-locked = another program has locked my database
storage-fault-read-only = my database is read-only
storage-fault-full = my database's disk is full
storage-fault-unreachable = I cannot reach my database
storage-fault-other = my database failed

## Table files

not-a-table-file = That is not a Sandglass table. This command reads the JSON file that `/table export` makes.
newer-table-file = That file is in format { $version }, from a newer Sandglass. Ask the bot's operator to upgrade.
broken-table-file = That table file is damaged or past a limit{ $where_count ->
    [0] .
   *[other] , at { $where }.
} Nothing was changed.
no-gm-yet = That is for the GM, and this table has none yet. Will you run it?
not-in-the-party = You have no character here. Join the party and do that?
draft-over = That form has had its effect already, or has waited too long. Open it again if you need to.
