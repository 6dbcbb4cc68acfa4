## The pool

die-d4 = d4
die-d6 = d6
die-d8 = d8
pool-line = Pool { $tokens }/6 · { $die } · Hours passed { $hours }
pool-chances = Chance of trouble: a noise now { $now } % · a noisy task { $task } %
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
pool-trouble = **Complication!**
pool-calm = No complication.
pool-token-lost = One token leaves the pool.
hour-logged = Hour { $hour } is over.
pool-set = The GM sets the pool: { $changes }.
    .tokens = { $count ->
        [one] { $count } token
       *[other] { $count } tokens
    }
    .die = the die is a { $die }
    .hours = { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    } on the log
clock-about = 🕒 about { $clock }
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
    .none = There are no deadlines. A GM sets one with `/time event`.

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
still-to-declare = Still to declare: { $names }
all-have-declared = Everybody has declared. Over to the GM.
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
task-progressed = { $task }: { $progress }/{ $actions }.
    .failed = { $task }: no progress, still { $progress }/{ $actions }.
    .done = { $task }: { $progress }/{ $actions }, **done**.
task-left-unworked = ▸ { $task }: no progress, since only helpers stayed at it.
task-abandoned = The party gives up on “{ $task }”.
task-to-roll = to roll
task-rolled-blind = rolled blind
task-check-rolled-blind = 🎲 **{ $name }** rolls { $term } blind: only the GM sees the result.
task-check-called = 🎲 **{ $name }**, roll { $term } for your task.
task-check-withdrawn = { $name } no longer rolls { $term }.
task-check-unrolled = { $term } was not rolled
time-button-checks = Call checks…
time-button-help = Only help
time-form-checks = Checks for these tasks
    .hint = Investigation DC 13
no-task-to-check = No declared task is left to call a check for.
no-task-check = { $name } has no check to roll for a task.
task-is-rolled = { $name } has rolled for this turn's task, so it stands until the GM advances.

## Complications and places

complication-drawn = Drawn: { $text }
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
place-deleted = Place deleted, with its list: { $name }.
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
pool-move-rest = Rest
pool-move-continue = Continue
pool-move-drop = Drop the rest
time-button-gm = GM
time-button-task = My task
time-button-wait = Wait
time-button-effect = Effect…
time-button-reveal = Reveal
time-button-redraw = Draw again
time-menu-work = Work on…
    .in_detail = { $task }, with advantage or a bonus…
time-menu-pick = Pick another complication…
    .discard = None: discard this one
time-menu-end = End an effect…
time-menu-enter = Enter a place…
    .leave = Leave this place
time-menu-drop = Drop an event or a task…
time-menu-more = Prepare, and more…
time-menu-edit = What do you want to change?
    .place = A place…
    .extended = An extended task…
    .none = There is no place and no extended task yet.
gm-form-spend = Long activity…
gm-form-set = Set the pool…
gm-form-event = Add an event or a deadline
gm-form-extended = Add an extended task
gm-form-complications = Add complications
gm-form-place = Add a place
errand-task = Declare a task for somebody
errand-edit = Change a place or an extended task
errand-draw = Draw a complication
errand-lists = Show all lists
errand-reset = Reset the exploration
time-screen-effects = 🔒 Hidden effects: { $list }
time-screen-events = 🔒 Events: { $list }
time-screen-dcs = 🔒 { $list }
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
    .what = What do you do?
    .what_hint = checks the book for traps
    .manner = How
    .effect = An effect that it creates
    .effect_hint = Torch, or Ward 2h
time-form-effect = Add an effect
    .name = Effect
    .name_hint = Torch, Bless, Mage armor…
    .duration = Duration, unless it is a usual one
    .duration_hint = 10m, 2h, 1h 30m
    .on = Who has it
    .hidden = Hide it from the players?
time-form-spend = A long activity
    .duration = How long
    .duration_hint = 30m, 2h, 1h 30m
    .noisy_rolls = Extra rolls for noise
    .stop_early = Stop at a complication or an event?
time-form-set = Set the pool
    .die = Complication die
    .tokens = Tokens, 0 to 6
    .hours = Hours passed
    .clock = Time of day
    .clock_hint = 14:30
time-form-event = An event or a deadline
    .text = What happens
    .hour = When this many hours have passed
    .repeat = Repeat every so many hours
    .deadline = Show it on the board as a deadline?
time-form-extended = An extended task
    .name_hint = The ancient lock
    .actions = Actions needed
    .skill = Skill or tool, if it calls for a check
    .skill_hint = Thieves' tools
    .noisy = Is it noisy?
time-form-complications = Add complications
    .text = One on each line
    .text_hint = Numbers give odds: 1-2 Bats
    .place = A place, if the list is its own
time-form-place = A place
    .die = Its own die
    .roll_on_entry = Roll whenever the party enters?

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
    .none = No effect is running. Start one with `/effect add`.
missing-event = “{ $typed }” names no one event.
    .none = Nothing is scheduled. Add an event with `/time event`.
missing-extended-task = There is no extended task called “{ $typed }”.
    .none = A GM sets one with `/task extended`.
missing-complication = “{ $typed }” names no one line of that list.
    .none = The list is empty. Fill it with `/complication add` or `/complication import`.
missing-place = There is no place called “{ $typed }”.
    .none = Prepare one with `/place set`.
not-a-time-of-day = I can't read “{ $typed }” as a time of day. Try 14:30, or off.
hour-already-passed = That hour is already logged. Choose one after { $hours }.
duration-needed = I don't know how long “{ $typed }” lasts. { $guesses_count ->
    [0] Give
   *[other] Did you mean { $guesses }? If not, give
} it a duration, such as 10m or 2h.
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
extended-task-gone = That extended task is over. `/time show` posts a fresh board.
list-is-empty = The list is empty. Fill it with `/complication add` or `/complication import`.
nothing-drawn = Nothing waits to be revealed. Draw with `/complication draw`.
draw-outdated = That draw has been revealed or replaced, so the button did nothing. `/screen` shows what waits now.
not-in-a-place = The party is in no named place. Enter one with `/place enter`.
