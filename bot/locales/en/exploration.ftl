## The pool

die-d4 = d4
die-d6 = d6
die-d8 = d8
pool-line = Pool { $tokens }/6 · { $die } · Hours passed { $hours }
pool-hour =
    .time = Going past 6/6 ends the hour
    .tension = The sixth token ends the hour
    .now = The next advance ends the hour
pool-chances = Chance of trouble: { $now } % if rolled now, { $task } % after a noisy task
    .same = Chance of trouble from a noise: { $now } %
time-advanced =
    .quiet = Time passes.
    .noisy = Time passes, noisily.
    .hurried = Time passes in a hurry: no token is added.
attention-drawn = A roll for complications.
time-spent = A long activity: { $duration }, { $tokens } tokens.
activity-stopped = The long activity is interrupted, with { $duration } left.
activity-continued = The long activity goes on, with { $duration } left.
activity-dropped = The rest of the long activity is dropped: { $duration }.
activity-waits = ⏸️ Left of the long activity: { $duration }
short-rest-taken = The party takes a short rest. The pool stays as it is.
pool-cleared = The pool clears.
pool-trouble = ⚠️ **Complication!**
pool-calm = No complication.
pool-token-lost = pool shrinks: { $before } → { $after }
hour-logged = Hour { $hour } is over
pool-set = The GM sets the pool: { $changes }.
    .only-die = The pool's die is now { $die }.
    .tokens = { $count ->
        [one] { $count } token
       *[other] { $count } tokens
    }
    .die = the die is a { $die }
    .hours = { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    } on the log
clock-about = about { $clock }
clock-set = It is { $clock }.
    .off = The time of day is no longer kept.
exploration-reset = Exploration starts afresh: no tokens, hours, effects, tasks or events. The GM's lists and places stay.
noise-awaits-roll = 🔊 A noise waits for the GM's roll.

## Events

event-due = in { $left }
    .now = when the pool clears
    .at = about { $clock }, { $away }
    .logged = { $hour ->
        [one] { $hour } hour
       *[other] { $hour } hours
    } from the start
event-at-hour = { $text } ({ $when }{ $repeat ->
    [0] {""}
    [1] , then hourly
   *[other] , then every { $repeat } hours
})
deadline-set = ⏰ A deadline: { $event }
deadline-dropped = The deadline is off: { $text }
event-scheduled = Scheduled: { $event }
event-dropped = The event is off: { $text }
event-happened = ⏰ **After { $hour ->
        [one] { $hour } hour
       *[other] { $hour } hours
    }:** { $text }
    .at = ⏰ **About { $clock }:** { $text }
events-heading = **Deadlines and events**
    .none = There are none yet.

## Effects

effect-started = ✨ { $effect }
effect-ended = { $effect } has ended.
effect-had-no-room = { $name } is not timed: the list of effects is full.
effect-until-advance = until the next advance
effect-until-clear = until the pool clears
effect-until-clears = until the pool clears { $count ->
    [2] twice
   *[other] { $count } times
}
effect-hours-and-advance = { $hours } and one advance
effects-heading = **Effects**

## Tasks

task-waits = { $name } waits
task-noisy = noisy
task-hurried = hurried
task-creates = then { $effect }
task-set-aside = { $name } drops the earlier task: “{ $what }”.
    .effect = Its effect will not start: { $effect }.
tools-on-trust = { $name } has no sheet, so proficiency is taken on trust: { $term }.
still-to-declare = Still to declare: { $names }
all-have-declared = Everybody has declared. Over to the GM.
    .one = Only { $name } is here so far. Others join with **My task**.
acted-at-once = { $name }, at once{ $noisy ->
    [yes] {" "}and noisily
   *[no] {""}
}: { $what }
extended-task-set = An extended task: { $task }
extended-task-existed = “{ $name }” already exists, so I changed that task and added no new one.
one-action-only = “{ $task }” calls for a check, so the long activity counts as one action of it. Each further one needs its own roll.
task-dc-set = { $name }: DC { $dc }
task-worked-on = { $name } works on “{ $task }”.
task-helped = { $name } helps with “{ $task }”.
task-progressed = { $task }: { $progress }/{ $actions }
    .failed = { $task }: no progress, still { $progress }/{ $actions }
    .done = { $task }: { $progress }/{ $actions }, **done**
task-left-unworked = ▸ { $task }: no progress, since only helpers stayed at it.
task-abandoned = The party gives up on “{ $task }”.
task-to-roll = to roll
task-rolled = rolled
task-blind = blind
task-helps = helps
task-post = post
task-with-dc = { $check } DC { $dc }
task-check-rolled-blind = 🎲 **{ $name }** rolls { $term } blind: only the GM sees the result.
task-check-called = 🎲 **{ $name }**, roll { $term }.
task-check-withdrawn = { $name } no longer rolls { $term }.
task-check-skipped = No check is called for { $name }, whose task changed or was rolled while the form was open.
tasks-moved-on = These tasks changed or were rolled while the form was open, so no check is called: { $names }.
dc-or-bonus = { $name }, “{ $typed }”: is that number the DC, or a modifier to the roll?
    .dc = DC { $number }
    .bonus = { $name } to the roll
task-check-unrolled = { $term } was not rolled
    .blind = { $term } was rolled blind
time-button-checks = Call checks…
time-button-allow = Let { $name } try
time-button-help = Only help
time-form-checks = Checks for these tasks
    .check_hint = Investigation 13
    .check_help = A skill or tool, and its DC. You may add adv, dis, +1d4 or blind. Empty for no check
no-task-to-check = No declared task is left to call a check for.
no-task-check = { $name } has no check to roll for a task.
task-is-rolled = { $name } has rolled for this turn's task, so it stands until the GM advances.
not-your-post = That is somebody else's message. I take only your own as your task; **My task** lets you write one.
post-has-no-words = That message has no words that I can put on the board. **My task** lets you write some.
time-declared-from-post = It is on the board. **My task** makes it noisy or hurried.
time-your-task = ⏳ { $names }: what do you do this turn?

## Complications and places

complication-drawn = A complication is drawn.
complication-discarded = Discarded unrevealed: { $text }
complication-revealed = ⚠️ **The complication:**
complications-added = { $count ->
    [one] { $count } complication is
   *[other] { $count } complications are
} added to { $place_count ->
    [0] the table's list
   *[other] the list of “{ $place }”
}.
complication-removed = Off the list: { $text }
complications-cleared = { $place_count ->
    [0] The table's list
   *[other] The list of “{ $place }”
} is emptied. Lines removed: { $count }.
complications-heading = **The table's complications**
complication-odds = { $weight } in { $total }
place-saved = { $existed ->
    [yes] That place already exists, so I changed it
   *[no] Place saved
}: { $name }{ $die_count ->
    [0] {""}
   *[other] , { $die }
}{ $roll_on_entry ->
    [yes] , a roll on entry
   *[no] {""}
}.
place-deleted = Place deleted, with its notes and list: { $name }.
place-entered = The party enters **{ $name }**.
place-left = The party leaves **{ $name }**.
place-die = die { $die }
place-rolls-on-entry = a roll on entry
place-has-no-list = uses the table's list

## Buttons, menus and the screen

pool-move-advance = Advance
pool-move-noisy = Noisy
pool-move-hurried = Hurried
pool-move-roll = Roll the pool
pool-move-rest = Short rest
pool-move-continue = Continue
pool-move-drop = Drop the rest
time-button-gm = GM
time-button-task = My task
time-button-wait = Wait
time-button-effect = Effect…
time-button-reveal = Reveal
time-button-redraw = Draw again
time-button-other = Choose…
time-button-chance = Draw at random
time-button-work = Work on…
time-button-extended = Extended tasks
time-button-change = Change…
time-listing =
    .effects = Effects
    .events = Events
time-card =
    .places = Places
    .complications = Complications
    .draw = Draw one…
    .players = For a player…
    .lists = All lists
    .reset = Reset…
time-deed =
    .enter = Enter
    .leave = Leave
    .delete = Delete
    .clear = Empty the list
    .abandon = Give it up
    .discard = Discard the draw
    .reset = Start afresh
time-places = **Places**
    .none = None yet. Import your own notes, or add a place with its text, die and complications.
    .here = The party is in **{ $name }**.
    .list = Complications of its own: { $count }
time-complications =
    .none = The list is empty. Four to six complications last an adventuring day.
    .draw = **Draw a complication.** Only you see it, until you tap **Reveal**.
time-players = For whom do you act? To skip a silent player, just tap **Advance**: it waits for nobody.
    .none = Nobody is in the party yet. Players take a seat with **Join** or **My task**.
    .task = Their task…
    .wait = They wait
    .roll = Roll for them
time-work = **Extended tasks**
    .none = There are none yet. The GM sets one for work that takes several turns.
    .rolled = Each turn, the first to work on it rolls. The others help: +2 for one, +5 for more.
    .steady = No roll is needed: each turn of work is one action.
    .start = Work on it
    .join = Help
    .excused = Work, as an exception
time-reset = Start the exploration afresh? Tokens, hours, effects, tasks and events go. Your lists and places stay, and **Undo** brings the rest back.
time-screen-silent = **Advance** skips silent players.
time-screen-long-rest = A long rest is a **Long activity…**
time-menu-place = Open a place…
time-menu-remove = Take one off the list…
time-menu-pick = Pick one…
time-menu-end = End an effect…
time-menu-enter = The party enters…
time-menu-drop = Call one off…
gm-form-spend = Long activity…
gm-form-set = Set the pool…
gm-form-event = Add an event…
gm-form-extended = New task…
gm-form-complications = Add…
gm-form-place = Add a place…
gm-form-advance = Advance with a note…
gm-form-roll = Pool roll with a note…
time-screen-drawn = ⚠️ **To reveal:** { $text }{ $more ->
    [0] {""}
   *[other] {" "}(and { $more } more after it)
}

## Forms

manner-quiet = a quiet task
manner-noisy = a noisy task
manner-hurried = a hurried task
manner-instant = an instant action
manner-instant-noisy = a noisy instant action
time-form-task = { $name } · Task
    .newcomer = You join the party under this name
    .what = What do you do?
    .what_hint = checks the book for traps
    .manner = How
    .manner_help = A task takes the turn. An instant action takes no time
    .effect = An effect that it creates
    .effect_hint = Torch
    .duration = How long that effect lasts
    .duration_hint = 1h 30m
    .duration_help = Not needed for lights and common spells
time-form-effect = Add an effect
    .usual = A light or a spell
    .name = Or any other effect
    .name_hint = Mage hand
    .duration = How long it lasts
    .duration_hint = 1h 30m
    .duration_help = Not needed for lights and common spells
    .on = Who has it
    .on_help = If empty, a player's is on their own character
    .nobody = Nobody in particular
    .hidden = Hide it from the players
    .bearer = On something else
    .bearer_hint = the north door
time-form-advance = Advance with a note
    .note_hint = Water drips somewhere ahead
    .noisy = Is it noisy?
    .noisy_help = Empty to go by the declared tasks
    .hurried = Is it hurried?
    .hurried_help = Empty to go by the declared tasks
time-form-roll = Roll the pool with a note
    .note_hint = The door crashes down
time-form-spend = A long activity
    .duration = How long
    .duration_hint = 1h 30m
    .duration_help = A token for every ten minutes. A long rest is 8h
    .noisy_rolls = Extra rolls for noise
    .stop_early = Stop at a complication or an event
time-form-set = Set the pool
    .die = Complication die
    .tokens = Tokens, 0 to 6
    .hours = Hours passed
    .clock = Time of day
    .clock_hint = 14:30
time-form-event = An event or a deadline
    .text = What the table is told
    .text_hint = A patrol comes down the stairs
    .text_help = When its hour comes, I post this text in the channel, word for word
    .hour = When this many hours have passed
    .hour_help = Hours passed so far: { $hours }. To count from now, write: in 2 hours
    .repeat = Repeat every so many hours
    .repeat_hint = 2
    .deadline = Show it on the board as a deadline
    .deadline_help = Otherwise it is secret until then
time-form-extended = An extended task
    .name = Its name
    .name_hint = The ancient lock
    .actions = Actions needed
    .actions_hint = 3
    .actions_help = One action is one turn of work
    .skill = Its check, if it has one
    .skill_help = To roll a tool, leave this empty and choose the tool under More…
    .noisy = The work is noisy
    .tool = Tools that it needs
    .other_tool = Other tools
    .other_tool_hint = Crowbar
    .other_skill = Another check
    .other_skill_hint = Strength (Intimidation)
time-form-complications = Add complications
    .text = One on each line
    .text_hint = Bats pour out of a crack
    .text_help = A revealed line is posted word for word. For odds, number every line: 1-2 Bats
    .place = For which place
    .place_help = Empty for the table's own list
time-form-import = Import complications
    .file_help = A text, a spreadsheet or a Foundry roll table
    .place = For which place
    .place_help = Empty for the table's own list
time-form-place = A place
    .name = Its name
    .name_hint = The Crypt
    .die = Its own die
    .die_help = A d8 is quiet, and a d4 deadly. Empty for the table's die
    .roll_on_entry = Roll the pool whenever the party enters
    .known = Tell the players its name when they enter
    .known_help = A name such as Trapped Hall gives it away
    .within = What it is a part of
    .within_hint = The catacombs
    .within_help = With no die or list of its own, it takes those of that place

## Refusals

cap-pool-tokens = Tokens in the pool
cap-hours = Hours passed
cap-event-hour = An event's hour
cap-event-repeat = Hours between repeats
cap-minute-of-day = Minute of the day
cap-activity = A long activity, in minutes
cap-noisy-rolls = Rolls for noise
cap-effects = Effects at once
cap-events = Events, or deadlines
cap-event-text = An event's text
cap-task-text = A task's text
cap-extended-tasks = Extended tasks
cap-task-actions = Actions of an extended task
cap-places = Places at a table
cap-all-complications = Complications in all of a table's lists
cap-complication = A complication's text
cap-complications = Complications in a list
cap-weight = A complication's weight
cap-drawn = Complications drawn
missing-effect = There is no effect called “{ $typed }”.
    .none = No effect is running. **Effect…** starts one.
missing-event = “{ $typed }” names no one event.
    .none = Nothing is scheduled. The screen has **Events** under **More…**
missing-extended-task = There is no extended task called “{ $typed }”.
    .none = A GM sets one on the screen: **More…** › **Extended tasks**.
missing-complication = “{ $typed }” names no one line of that list.
    .none = The list is empty. The screen has **Complications** under **More…**
missing-place = There is no place called “{ $typed }”.
    .none = Prepare one under **Places**, on the screen.
not-a-time-of-day = I can't read “{ $typed }” as a time of day. Try 14:30, or off.
hour-already-passed = That hour is already logged. Choose one after { $hours }.
rest-drops-activity = A long activity is stopped, with { $duration } left. A short rest takes an hour and drops what is left of it. To finish it first, tap **Continue** on the board.
    .rest = Drop it and rest
not-hours = I can't read “{ $typed }” as hours. Try `3` or `3h`, from the start, or `in 2 hours`.
not-whole-hours = An event happens only as an hour ends, and “{ $typed }” is not a whole number of hours. Try `in 1 hour`.
join-to-bear = You have no character here. Join the party, so that the effect is on yours?
duration-needed = I don't know how long “{ $typed }” lasts. { $guesses_count ->
    [0] Give
   *[other] Did you mean { $guesses }? If not, give
} it a duration, such as 10m or 2h.
effect-not-named = Choose an effect from the list, or type its name.
picked-and-typed = You chose from the list and also typed “{ $typed }”. Keep only the one that you mean.
not-your-effect = { $name } is somebody else's effect. Only they or a GM can cut it short.
which-effect = Several effects have that name. Choose from: { $labels }.
which-bearer = { $names_count ->
    [0] You have no character here. Name who has the effect, or leave that out.
   *[other] Who has the effect?
}
misspelt-place = There is no place called “{ $typed }”. Did you mean { $guesses }?
    .new = New place: { $name }
already-waiting = { $name } is already waiting.
already-working = { $name } is already working on “{ $task }”. Progress lands at the GM's advance.
task-check-incomplete = A task's check needs both a skill or tool and a DC. Leave out the skill and the DC for a task with no check.
task-needs-no-roll = “{ $task }” calls for no check, so leave the dice out.
extended-task-gone = That extended task is over.
list-is-empty = The list is empty. Fill it under **Complications**.
nothing-drawn = Nothing waits to be revealed.
draw-outdated = That draw has been revealed or replaced, so the button did nothing. **Screen** shows what waits now.
not-in-a-place = The party is in no named place.
already-there = The party is in { $name } already, so nothing was rolled and no time passed.
nothing-to-reset = Exploration is at its very start, so there is nothing to reset.
