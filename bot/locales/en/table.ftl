## Words

yes = Yes
no = No
on = on
off = off
and = and
done = Done.
renamed = “{ $old }” is now called “{ $new }”.
in-quotes = “{ $text }”
numbered = #{ $number }
decimal-point = .
and-more = { $count } more
did-you-mean = Did you mean { $names }?
choose-from = Choose from: { $names }.
duration-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
duration-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
duration-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
language-en = English
language-ru = Русский
pool-rule-time = Time Pool
pool-rule-tension = Tension Pool
board-montage = Montage
board-time = Time
board-check = Checks
board-party = Table

## Buttons and forms

button-join = Join
button-back = Back
button-undo = Undo
button-delete = Delete
button-post = Post to the channel
button-ledger = Ledger…
button-deal-tokens = Deal tokens
button-collect = Collect Malice
button-settings = Settings…
button-log = Log
button-log-file = As a file
button-copy-parent = Start apart, with a copy
button-delete-table = Erase this table
button-forget-me = Erase my data
form-settings = Table settings
    .game = Which game?
    .game_help = It only chooses which buttons are offered
    .language = Language
    .pool_rule = Pool rule
    .ticks = At this table
    .typed_dice = Players may type real dice
    .pings = Mention whoever is waited for
    .threads = New public threads play this table
    .remind_after = Remind them once, after
    .remind_after_hint = 24h
    .remind_after_help = Empty for no reminders
form-ledger = Ledger
    .hero_tokens = Hero tokens
    .malice = Malice owed
    .victories = Victories
    .xp = XP
form-field =
    .name = Name
    .who = Who, if not the whole party
    .who_hint = Alice +5, Bob -1
    .who_help = A modifier is needed only where there is no sheet
    .dc = DC, kept secret
    .dc_hint = 15
    .dc_help = 5 is easy, 10 fair, 15 hard, 20 very hard
    .modifier = Modifier
    .modifier_hint = +2
    .modifier_help = I will remember it
    .modifier_known = Empty for the usual one
    .edge = Advantage or disadvantage
    .advantage = Advantage
    .disadvantage = Disadvantage
    .bonus = Bonus or penalty
    .bonus_hint = +1d4
    .d20 = A real d20
    .d10s = The sum of two real d10s
    .dice_help = Leave it empty, and I will roll
    .characteristic = Characteristic
    .value = Characteristic's value
    .value_help = From -5 to +6, without the skill
    .value_known = Empty if it is known
    .skill = Skill
    .skill_hint = Climb
    .edges = Edge or bane
    .challenge = Challenge
    .title = Title
    .scene = Scene
    .difficulty = Difficulty
    .success_limit = Success limit
    .success_limit_help = Empty to go by the party's size
    .failure_limit = Failure limit
    .failure_limit_help = Empty to go by the party's size
    .rounds = Rounds (0 for no limit)
    .test_difficulty = Difficulty of tests
    .successes = Successes
    .failures = Failures
    .note = Note for the table
    .file = File
    .player = Who plays it, if not you
    .ticks = Also
    .counted = Already counted: { $given }
form-roll = { $term } · { $name }

## The party

seated = { $owner } plays **{ $name }**.
went-away = **{ $name }** is away, and holds nobody up.
came-back = **{ $name }** is back.
left-party = **{ $name }** leaves the party.

## The ledger and dice

ledger-hero-tokens = Hero tokens { $count }
ledger-malice = Malice { $count }
ledger-victories = Victories { $count }
ledger-xp = XP { $count }
ledger-prices = One token buys two surges or a saving throw, and two buy healing.
token-use-surges = Two surges
token-use-save = Saving throw
token-use-heal = Heal (2 tokens)
boon-token = +1 token
boon-victory = +1 Victory
boon-respite = Respite
button-once-more = Once more
hero-tokens-spent = **{ $name }** spends { $use_key ->
    [surges] a hero token for two surges.
    [save] a hero token to succeed on a saving throw.
   *[heal] two hero tokens to heal.
} Hero tokens { $hero_tokens }
hero-token-awarded = The Director awards a hero token. Hero tokens { $hero_tokens }
victory-awarded = The Director awards a Victory. Victories { $victories }
respite-taken = The party takes a respite, and { $victories ->
    [one] { $victories } Victory becomes
   *[other] { $victories } Victories become
} XP. Victories 0 · XP { $xp }
xp-set = The GM sets the party's XP to { $xp }.
spent-already = { $name } has paid for that since this button was posted, so nothing more was spent.
given-already = That has been done since this button was posted, so it was not done twice.
too-few-hero-tokens = That takes { $cost } hero tokens, and the party has { $hero_tokens }.
no-hero-to-spend = Only a hero in the party can spend its tokens.
no-victories = There are no Victories to turn into XP.
ledger-set = The GM sets the ledger: { $ledger }
hero-tokens-dealt = Hero tokens { $hero_tokens }: one for each hero.
malice-collected = The Director collects { $malice } Malice for the fight.
typed-dice = { $dice } (typed)
edge-count = { $count ->
    [1] an edge
   *[other] { $count } edges
}
bane-count = { $count ->
    [1] a bane
   *[other] { $count } banes
}
edges-effect = { $net ->
    [0] (a tier down)
    [4] (a tier up)
   *[other] (they cancel)
}

## The table

gm-seated = { $gm } is now a GM of this table.
gm-left = { $gm } is no longer a GM of this table.
settings-changed = The table's settings are now:
settings =
    Game: { $game } · Language: { $language } · Rule: { $pool_rule }
    Typed dice: { $typed_dice } · Pings: { $pings } · Reminder: { $remind_after } · Threads: { $threads }
undone = ↩️ Undone:
ping = { $members }: { $what }.
reminder = { $members }, the table is still waiting: { $what }.
awaited =
    .montage = your move in the montage
    .ruling = a move waits for your ruling
    .time = your move in the dungeon
    .task-checks = roll for your task
    .noise = noise calls for a roll of the pool
    .check = roll your check
board-moved = The board is further down.
screen-last-action = Last: { $action }
table-exported = The table and its log, secrets included. Its GMs, links and undo history are not in the file. **Import**, beside **Export**, reads it back.
    .cut = The file has room for the latest { $count } of the log's { $length } entries.
table-imported = The GM has imported a table{ $names_count ->
    [0] .
   *[other] , with { $names }.
}
    .own = Imported{ $count ->
        [0] .
        [one] , with one entry for the log.
       *[other] , with { $count } entries for the log.
    } A file brings no GMs or links: this table keeps its own, and `/table gm` adds a co-GM.
table-copied = The GM has brought the ledger and settings of another table{ $names_count ->
    [0] .
   *[other] , with { $names }.
}
confirm-delete = Erase this table's party, games, prep and log? No undo brings them back. **Export** first makes a copy of all that, but not of its GMs or links.
    .damaged = Erase this damaged table, with its party, games, prep and log? Nothing brings them back, and it cannot be exported.
    .linked = It is erased in **every channel** that plays it: { $list }. A linked channel gets back the table that it had before.
    .again = **Nothing is erased yet**: the table changed while you were deciding.
table-deleted = This table is erased. `/play` starts a new one.
confirm-forget = Erase your characters at this table, and take your name and words out of its log? Past rolls stay there with no name. The table loses its undo history, and nothing brings any of it back.
    .gm = You stop being its GM. What you prepared for the table stays, such as places and the montage.
you-are-forgotten = This table holds nothing about you now. Messages already posted stay in the channel.
member-forgotten = A member has erased their data from this table. The log shows them as “?”, and what came before can no longer be undone.{ $last_gm ->
    [yes] {" "}**The table now has no GM.** Somebody who can manage this channel can take the seat through `/play`.
   *[no] {""}
}
log-empty = The log is empty. Every action at this table will be listed here.
log-page = Page { $page } of { $pages }
log-file = Sandglass log: entries { $first } to { $last } of { $length }
more-lines-in-file = { $count ->
    [one] One more line is in the file.
   *[other] { $count } more lines are in the file.
}
more-lines-in-log = { $count ->
    [one] One more line is in `/table log`.
   *[other] { $count } more lines are in `/table log`.
}
more-lines-on-panel = { $count ->
    [one] One long line does not fit here.
   *[other] { $count } long lines do not fit here.
} The `list` commands and `/table log` show everything.
changed-meanwhile = The table changed just now, so nothing was done. Have another look.
era-is-over = The table was replaced just as you tapped, so nothing was done.

## Damage

damaged = ⚠️ This table's saved data is damaged, and I cannot read it. Other tables are unharmed.
    .player = Its GM, or anybody who can manage this channel, can mend it through `/play`.
    .gm = **Go back a step** returns to the latest state that I can read. The log stays. To use an exported file instead, erase the table and then import it.
    .lost = Going back loses this, so it has to be done again:
    .no-way-back = I can read no earlier state either. The bot's operator may have a backup; or else erase the table, and start afresh or import an exported file.
button-step-back = Go back a step
table-damaged = That table's saved data is damaged, so nothing was done. Its GM can mend it through `/play` there.
table-mended = This table's saved data was damaged. { $game ->
    [yes] The game has gone back to before its last action, which stays in the log but no longer counts.
   *[no] The game is as it was.
}{ $prep ->
    [yes] {" "}The GM's prep has lost its latest changes, or all of it.
   *[no] {""}
} Older buttons no longer work: `/play` has fresh ones.
entry-unreadable = (This entry is damaged.)
undo-damaged = The saved state before that action is damaged, so it cannot be undone. The table itself is unharmed.
place-text-damaged = The saved text of { $name } is damaged. Remove the place with `/place delete`, and then import it again.

## Posting

restored-from-backup = ⚠️ **The bot's data was restored from a backup.** Anything done here after that backup is lost, and has to be done again. Older boards may show it still, and their buttons no longer work.
told-late = Told late. It was saved at the time, and counts once:
    .own = ⏳ My answer to your earlier action did not reach you, but the action stands:
already-saved = ⏳ **Your last try went through**, though my answer did not, so I have not done it twice:
    .again = If you did mean another one, tap **Do it again**.
button-do-again = Do it again
posted-now = The table has seen it now.
not-posted = The action is saved, but the table has not seen it.
    .shown = I could not post that.
not-posted-no-access = I need the View Channel and Send Messages permissions here.
not-posted-thread-closed = This thread is archived or locked.
not-posted-automod = The server's AutoMod blocked the message.
not-posted-busy = Discord lets me post only so much at once, and many tables are waiting.
not-posted-other = Discord did not take the message.
permission-missing = ⚠️ I lack the **{ $permission }** permission here, so I can only post as a reply.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
button-join-as = Join as { $name }
button-more = More…
button-confirm = Confirm
button-gms = GMs…
button-import = Import
button-copy-table = Copy…
job-export = Export
job-delete = Erase…
job-forget = Forget me…
button-leave-no-gm = Leave it with no GM
button-unseat = Take the seat back
button-reseat = Give the seat back
button-undo-that = Undo that action
only-gm = That leaves this table with no GM, and its secrets locked. To get back in, somebody with the Manage Channels permission has to send `/play` here and tap **Run this table**.
seats-not-undone = Undo does not change who is a GM, and that was the last thing done: { $change }
    .before = The action before it: { $action }
form-goes-on = **More…** opens the second page. **Confirm** goes on without it.
form-gms = This table's GMs
    .user = Who?
    .user_help = A GM sees all of this table's secrets
    .remove = Take their seat away instead
form-import-table = Import a table
    .file = An exported table
    .file_help = It replaces this table. Undo brings it back
form-copy-table = Copy another table
    .channel = From which channel?
    .channel_help = One where you are a GM
    .what = What to bring?
    .prep_help = Adds its plans, places, complications and events
    .party_help = Adds its characters, and updates their sheets
    .all_help = Its party, ledger, settings and prep replace these. No events
form-needs = One more step. Tap **More…** and fill in: { $labels }
told-before = Earlier:
