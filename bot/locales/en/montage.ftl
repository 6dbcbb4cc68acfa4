## Names

characteristic-might = Might
characteristic-agility = Agility
characteristic-reason = Reason
characteristic-intuition = Intuition
characteristic-presence = Presence
difficulty-easy = easy
difficulty-medium = medium
difficulty-hard = hard
montage-difficulty-easy = easy
montage-difficulty-moderate = moderate
montage-difficulty-hard = hard
result-failure-with-consequence = failure with a consequence
result-failure = failure
result-success-with-consequence = success with a consequence
result-success = success
result-success-with-reward = success with a reward
outcome-total-success = Total success
outcome-partial-success = Partial success
outcome-total-failure = Total failure
side-effect-standard = standard
side-effect-bane = bane
side-effect-edge = edge
side-effect-story = story
standing-counted = counted
standing-waiting = waits for the Director
standing-queued = counts after the ruling before it
standing-moot = uncounted: the challenge was already overcome, or not yet open
standing-late = uncounted: the montage had ended
move-test = Test
move-assist = Assist
move-use = Use…
move-pass = Pass
order-next = Next round
order-pause = Pause
order-resume = Resume
order-end = Call time
    .sure = Yes, call time
order-cancel = Cancel montage
    .sure = Yes, cancel it
order-show = Reveal limits
order-hide = Hide limits
order-tell = Reveal the text
plan-part-scene = Scene…
plan-part-terms = Limits…
plan-part-outcomes = Outcomes…
cap-limit = Success or failure limit
cap-rounds = Rounds
cap-heroes = Heroes
cap-actions = Actions in a montage
cap-challenges = Challenges in a montage
cap-uses = Successes to overcome a challenge
cap-granted = Successes or failures granted
cap-suggested = Suggested skills of a challenge
cap-favours = Standing edges, banes and loans
cap-phases = Phases of a montage
cap-briefing = Notes on a montage
cap-plans = Plans at a table
cap-test-bonus = Test bonus
cap-tier = Tier

## Results

deed-face-down = 🎲 face down, until the Director sets the difficulty
deed-corrected = corrected by the Director
amendment-undone = The Director's ruling or correction alone. The action stays, and no longer reads:
deed-rerolled = rerolled for a hero token (was { $total })
deed-critical = natural { $dice }
deed-note = Director: { $note }
deed-help = assists { $ally }, who gets **{ $edges ->
    [0] a bane
    [1] an edge
   *[other] two edges
}**
deed-use = uses “{ $what }”
deed-idea = a clever idea
deed-twist = A twist
deed-award = From the Director
deed-passed-for = The Director passes for **{ $hero }**
deed-pass = passes
deed-free = costs no turn: { $feature }
deed-automatic = automatic success
deed-replaced = uncounted: its hero has acted in its place
deed-tier-set = tier { $tier }, set by the Director
deed-raised = raised to tier 2 by { $feature }
deed-harmless = assists { $ally }: no bane, by { $feature }
deed-standing = With { $given }, standing
deed-standing-here = With { $given } at this challenge
granted-successes = { $count ->
    [0] no successes
    [one] +{ $count } success
   *[other] +{ $count } successes
}
granted-failures = { $count ->
    [one] +{ $count } failure
   *[other] +{ $count } failures
}
standard-consequence = { $count } Malice
standard-reward = { $count } hero { $count ->
    [one] token
   *[other] tokens
}
swapped-bane = a bane on their next roll
swapped-edge = an edge for the next hero
swapped-story = in the story
carried-assist = With { $given } from { $giver }'s assist
carried-bane = With { $given } from an earlier consequence
carried-edge = With { $given } from { $giver }'s reward
montage-started = 🎬 A montage begins{ $title_count ->
    [0] .
   *[other] : **{ $title }**
}
montage-begun = The party sets out, { $heroes } strong.{ $hero_tokens ->
    [0] {""}
   *[other] {" "}Each hero brings a hero token.
}
recounted = { $hero }'s action in round { $round } is now { $standing_key ->
    [waiting] waiting for the Director
    [queued] counted again
   *[other] { $standing }
}.
roll-recounted = ↪️ A roll of round { $round } is recounted:
roll-recounted-face-down = ↪️ { $hero }'s face-down roll of round { $round } is recounted.
action-returned = { $hero } gets that action back.
stays-void = { $hero }'s action in round { $round } stays uncounted: another has taken its place.
carry-stands = A roll outside this montage has already used that { $bane ->
    [yes] bane
   *[no] edge
}, and stays as it is.
carry-waits = The rolls made since then stand: this { $bane ->
    [yes] bane
   *[no] edge
} waits for the next one.
carries-remain = Kept for the next Draw Steel roll — { $list }
round-opened = A new round begins.
passed-for = The Director passes for { $names }.
last-round-done = That was the last round.
rounds-changed = { $rounds ->
    [0] The montage now has no limit of rounds.
    [one] The montage now lasts one round.
   *[other] The montage now lasts { $rounds } rounds.
}
skill-reuse-changed = { $allowed ->
    [yes] Heroes may now use a skill more than once.
   *[no] Each hero may use a skill only once from now on.
}
limits-shown = The Director shows the limits: { $successes } for successes, { $failures } for failures.
limits-hidden = The limits are secret from now on.
terms-called = { $hero_count ->
    [0] The next test
   *[other] { $hero }'s next test
} is called with { $given }.
no-edges = no edge or bane
extra-action-given = { $hero } has an extra action this round.
challenge-shown = A challenge ahead: **{ $name }**
challenge-opened = 🔓 Now open: **{ $name }**
challenge-closed = { $name } is not open after all.
section-begun = 🚩 A new phase: **{ $name }**
challenge-withdrawn = { $name } is no longer a challenge.
montage-paused = ⏸️ The montage pauses for another scene.{ $malice ->
    [0] {""}
   *[other] {" "}If it is a fight, { $malice } Malice falls due.
}
montage-resumed = ▶️ The montage goes on.
montage-cancelled = The montage is cancelled, with no outcome.
montage-ended = 🏁 **{ $outcome }** · Victories { $victories }
montage-reopened = The montage is open again.
outcome-told = How it ends:
limits-set = Success limit { $successes }, failure limit { $failures } ({ $difficulty }).
total-success-out-of-reach = ⚠️ Total success is out of reach by tests alone: it takes { $successes } successes, and the party has { $tests } { $tests ->
    [one] turn
   *[other] turns
}. Give more rounds or lower the limit.
difficulty-called = { $hero_count ->
    [0] The next test
   *[other] { $hero }'s next test
} will be { $difficulty }.
test-difficulty-set = { $difficulty_count ->
    [0] Tests with no difficulty of their own now wait face down.
   *[other] Tests are now { $difficulty } unless you say otherwise.
}
challenge-saved = Challenge saved: { $challenge }.
twist-revealed = The twist is now on the board: { $challenge }.
challenge-dropped = The hidden challenge { $name } is removed.
challenge-hidden = hidden
challenge-due = due after round { $round }
challenge-after = after { $name }
challenge-phase = Phase: { $name }
challenge-consequence = Consequence, in place of Malice: { $text }
twists-due = ❗ { $names_count ->
    [one] A twist is due
   *[other] Twists are due
}: { $names }.
twists-skipped = Left hidden: { $names }. **Challenges** can still reveal a twist.
notes-saved = The notes are saved.
notes-general = Notes
notes-on-twists = On twists
no-notes = This montage has no notes yet.
section-saved = Phase saved: { $name }.
section-dropped = The phase { $name } is removed.
challenge-marked = { $name } { $mark }
challenge-legend = ↻ can be tried again after a success
plan-saved = The plan “{ $title }” is saved.
plan-deleted = The plan “{ $title }” is deleted.

## The ledger after a correction

malice-to-give-back = Director, give back { $malice } Malice: you collected it for a consequence that is now gone.
malice-already-collected = The Director collected this { $malice } Malice earlier and keeps it, so none is added.
spent-ahead = { $hero_tokens ->
    [0] {""}
    [one] The party loses a hero token that it has already spent, so it owes one: the next that it earns pays the debt.{" "}
   *[other] The party loses { $hero_tokens } hero tokens that it has already spent, so it owes them: the next that it earns pay the debt.{" "}
}{ $victories ->
    [0] {""}
    [one] The party loses a Victory that it no longer holds, so it owes one: the next that it earns pays the debt.
   *[other] The party loses { $victories } Victories that it no longer holds, so it owes them: the next that it earns pay the debt.
}
made-up-for = { $hero_tokens ->
    [0] {""}
    [one] One new hero token goes to pay the party's debt from an earlier change of result.{" "}
   *[other] { $hero_tokens } new hero tokens go to pay the party's debt from an earlier change of result.{" "}
}{ $victories ->
    [0] {""}
    [one] One new Victory goes to pay the party's debt from an earlier change of result.
   *[other] { $victories } new Victories go to pay the party's debt from an earlier change of result.
}
token-debt = { $count ->
    [one] The party owes a hero token, spent before a result changed. The next one earned pays for it.
   *[other] The party owes { $count } hero tokens, spent before a result changed. The next ones earned pay for them.
}
victory-debt = { $count ->
    [one] The party owes a Victory, used before a result changed. The next one earned pays for it.
   *[other] The party owes { $count } Victories, used before a result changed. The next ones earned pay for them.
}

## Features

team-led = **{ $hero }** spends a hero token as Team Leader. Everybody may use: { $skills }.
feature-not-now = { $hero } cannot use { $feature } now.
feature-used = **{ $hero }** uses { $feature }.
feature-returned = That roll no longer needs { $feature }, so { $hero } may use it again.
not-a-feat-skill = { $feature } works only with a skill of its own group: { $skills }.
features-on-offer = { $count ->
    [0] None of your heroes' features applies just now.
   *[other] These features apply now:
}
button-feature = { $hero }: { $feature }
button-free-test = { $hero }: free test ({ $feature })
button-free-assist = { $hero }: free assist ({ $feature })
button-raise = { $hero }: raise { $ally } to tier 2 ({ $feature })
button-features = More features…
lapses-with-round = ⏳ { $features }: lapses when this round ends
lapses-with-turn = ⏳ { $features }: only until somebody takes a turn
which-feat-skill = { $feature }: with which skill?
which-feat-challenge = An automatic success with { $skill }: against which challenge?
choice-no-challenge = No challenge
favours = ✨ Standing — { $list }
favour-for-all = Everybody
favour-given = From now on in this montage · { $favour }
favour-lifted = No longer in force · { $favour }
unknown-skill-to-lend = “{ $typed }” is no skill of the game's, or of any hero here. Which do you lend?
choice-lend-as-typed = “{ $name }”, as typed
skill-is-lent-to-heroes = A skill is lent to one hero or to all of them. Leave the challenge empty.

## The board

montage-untitled = Montage
round = Round { $round }
round-of = Round { $round } of { $rounds }
tally = Successes { $successes } · Failures { $failures }
gathering = { $count ->
    [0] Tap **Join** to take part. The Director then taps **Begin**.
   *[other] In: { $names }. Once all have joined, the Director taps **Begin**.
}
board-paused = ⏸️ Paused
board-out-of-rounds = The Director calls time, or gives one more round.
still-to-act = 👉 Still to act: { $names }
board-passed = Passed: { $names }
no-challenges = No challenges are listed.
hero-has = { $hero } has { $given }
next-has = The next hero has { $given }
no-preset-none = Decide after the roll
results-queued = { $count ->
    [one] One later result counts after this ruling
   *[other] { $count } later results count after this ruling
}
waiting-difficulty = ⚖️ How hard? { $action }
waiting-successes = ⚖️ How many successes? { $action }
waiting-too = Next: { $names }
recap-empty = Nobody has acted yet.
recap-secrets = 🔒 For the Director alone:
recap-time-called = ⌛ The Director calls time.
aside-kind-set-out = Setting out: { $heroes }
aside-kind-arrived = 👋 { $heroes } joins the party.
aside-kind-left = 🚪 { $heroes } steps out.
aside-kind-paused = ⏸️ A pause for another scene.
aside-kind-resumed = ▶️ The montage goes on.
aside-kind-challenge-came = ❗ A new challenge: **{ $what }**
aside-kind-challenge-went = { $what } is no longer a challenge.
aside-kind-phase = 🚩 A new phase: **{ $what }**
aside-kind-feature = **{ $heroes }** uses { $what }.
button-director = Director
button-begin = Begin
button-recap = Recap
button-reroll = Reroll
montage-button-swap = Swap…
button-swap-for-story = Story
button-swap-for-own = Its own
montage-button-details = Details
button-one-more-round = One more round
button-grant = { $count ->
    [0] None
   *[other] +{ $count }
}
own-turn = 👉 **Your turn**{ $count ->
    [0] {""}
   *[other] : { $names }
}
own-waiting = ⚖️ Your move waits for the Director's ruling.
own-gathering = The montage starts when the Director taps **Begin**.
own-paused = ⏸️ The montage is paused.
own-director = The montage waits for the Director.

## The screen

screen-no-montage = No montage is running. Open a ready plan, or write your own.
screen-gathered = { $count ->
    [0] Nobody is in yet. Players tap **Join** on the board.
   *[other] In: { $names }
}
screen-silent = Somebody silent? Act for them, or skip them: **Next round**.
screen-twist = ❗ A twist is due. The players will read: **{ $name }**
screen-twist-ahead = ❗ A twist is due after this round.
screen-resize = For the party as it is now: success limit { $wins }, failure limit { $losses }.
screen-out-of-rounds = The last round is over.
acting-for = You act for **{ $hero }**.
swap-gone = This result has nothing to swap any more.
swap-consequence = The consequence is now: { $now }. What should it be instead?
swap-reward = The reward is now: { $now }. What should it be instead?
swap-means =
    .standard = **{ $name }**: the standard one, by the rules.
    .bane = **{ $name }**: { $hero } has a bane on their next roll.
    .edge = **{ $name }**: the next hero to roll has an edge.
    .story = **{ $name }**: you tell what happens, and no number changes.
    .own = **{ $name }**: the challenge's own consequence.
confirm-call-time = The rounds are not over. Call time now? The outcome would be: **{ $outcome }**.
confirm-cancel-montage = Cancel the montage? It will have no outcome and give no Victories.
preview-public = { $count ->
    [0] 👁️ The players will see no challenge yet.
   *[other] 👁️ The players will see:
}
preview-tail = ⚠️ The players will see all of the name “{ $name }”. Check that it gives no difficulty away.
screen-gathering = The limits are for { $heroes } { $heroes ->
    [one] hero
   *[other] heroes
}, and follow the party until you begin.
screen-difficulty = Difficulty: { $difficulty }
screen-calls = called — { $list }
screen-outcome-text = Its text: { $text }
limits-secret = limits are secret
limits-open = players see the limits
next-hero = the next hero
odds = Total success { $total } · partial { $partial } · failure { $failure }
odds-percent = { $number } %
odds-rounded = Odds: total success { $total }% · partial { $partial }% · failure { $failure }%
odds-assume-party = If all test on every turn, in seating order: best characteristic, an unused skill, { $difficulty } tests, no new edges.
odds-assume-favours = Lent skills and standing edges and banes count, except a challenge's.
odds-assume-features = Features not yet used do not count.
odds-assume-terms = If every hero tests on every turn at { $modifier }, at { $difficulty } difficulty, with no edges.
odds-terms = { $heroes } { $heroes ->
    [one] hero
   *[other] heroes
} · success limit { $successes }, failure limit { $failures } · { $rounds ->
    [0] no limit of rounds
    [one] one round
   *[other] { $rounds } rounds
}
button-new-montage = New montage…
button-new-plan = New plan…
button-start-plan = Start
button-adjust-plan = Adjust and start…
button-whole-plan = Read it all
button-plans = Plans
button-keep-as-plan = Save as a plan…
button-challenges = Challenges
button-new-challenge = New challenge…
button-edit-challenge = Edit…
button-challenge-rules = Rules and notes…
button-reveal-twist = Reveal
button-skip-twists = Skip
button-new-phase = New phase…
button-next-phase = Next phase
button-phases-and-notes = Phases and notes
button-edit-notes = Edit the notes…
button-notes = Notes
button-write-notes = Notes…
button-earlier-actions = Earlier actions
button-odds = Odds
montage-button-suppose = Work out odds…
button-resize = Limits for { $heroes } { $heroes ->
    [one] hero
   *[other] heroes
}: { $wins }/{ $losses }
button-limits = Limits…
button-call = Call…
button-award = Award…
button-outcome = Tell the ending…
button-correct = Correct…
button-correct-more = Numbers…
button-favours = Edges and skills…
button-tier = { $tier ->
    [0] Tier by the dice
   *[other] Tier { $tier }
}
menu-twist = Reveal a twist
menu-challenge = Open a challenge
menu-phase = Open a phase
menu-other-twist = Another twist that is due
menu-correct = Correct an action
menu-act-for = Act for a hero
menu-plans = Open a plan
plans-title = Open a plan to start or edit it.
plan-built-in = built in
plan-challenge-count = { $count ->
    [one] one challenge
   *[other] { $count } challenges
}
plan-rounds = { $rounds ->
    [0] no limit of rounds
    [one] one round
   *[other] { $rounds } rounds
}
plan-success-limit = success limit { $limit }
plan-failure-limit = failure limit { $limit }
plan-tests = { $difficulty } tests

## Forms

form-turn =
    .description = What do you do?
    .ally = Whom do you assist?
    .what = Which item or ability?
    .what_hint = A magic fan to fill the sails
    .ticks = Did the Director give you any?
    .edge = An edge
    .bane = A bane
    .edges = Several edges or banes
    .value_of = { $name }: what is its value?
    .bonus = Other bonus or penalty
    .bonus_hint = +1
form-start = New montage
    .challenges = Challenges
    .challenges_hint =
        Heat, Dunes*
        Chasms (hard, Climb) | A gap
    .challenges_help = A star repeats. A difficulty stays secret. After | comes a description
    .twists = Hidden twists
    .twists_hint = Storm (hard) | The sky darkens
    .twists_help = Challenges that nobody sees until you reveal them
    .ticks = Options
    .secret = Keep the limits secret
    .reuse_skills = A hero may use a skill twice
form-plan = Montage plan
form-keep-plan = Save as a plan
form-import-plan = Import a plan
    .file_help = Montages in Markdown, or Forge Steel's .ds-montage file
form-odds = The odds of a montage
    .heroes = Heroes
    .modifier = Bonus on each test
    .modifier_hint = +4
    .modifier_help = The characteristic, and 2 for a skill
form-limits = Limits
    .reuse_skills = May a hero use a skill twice?
form-challenge = Challenge
    .name = Name
    .name_hint = Chasms (Climb, Jump)
    .name_help = Skills that suit it go in brackets
    .description = Description, for the players
    .difficulty = Difficulty (secret)
    .uses = Successes to overcome (0 repeats)
    .state = The challenge is
    .shown = On the board
    .hidden = Hidden
    .removed = Removed
    .waiting = Waiting to open
form-rules = Rules and notes
    .notes = Notes for the Director (secret)
    .notes_help = Shown when a test against it is ruled or has a consequence
    .consequence = Its own consequence
    .consequence_hint = lose a Recovery
    .consequence_help = In place of Malice. The players read it when it happens
    .after = It opens after overcoming
    .no_after = Nothing: it does not wait
    .section = Its phase
    .no_section = Every phase
    .due = A twist, due after round
    .due_hint = 1
    .due_help = It stays hidden, and your screen prompts you then
form-phase = Phase
    .name = Name
    .name_hint = Inside the walls
    .name_help = The players see it when the phase begins
    .notes = Notes for the Director (secret)
    .challenges = Its challenges
    .challenges_help = A challenge of no phase is on the board in all of them
    .remove = Remove this phase?
form-notes = The Director's notes
    .notes = On the montage (secret)
    .twist_notes = On its twists (secret)
    .picture = A picture for the scene
    .picture_help = Its address, which starts with https://
form-call = Terms of the next test
    .hero = Hero (or whoever is next)
    .difficulty = Difficulty (secret)
    .extra_action = An extra action this round?
form-favours = Standing edges and lent skills
    .hero = Hero (or everybody)
    .challenge = Challenge (or any)
    .edges = Edge or bane on every roll
    .skills = Skills to lend
    .skills_hint = Climb, Swim
    .lift = End these
form-award = Successes and failures
    .successes_hint = 1
    .successes_help = One, if you leave both numbers empty
    .hero = Whose idea? It takes their turn
    .twist = This is a twist in the story
form-outcome = The ending
    .text = Once told, it cannot be corrected
form-correct = Correct, with the same dice
form-correct-numbers = Numbers added to the dice

## Refusals

missing-challenge = There is no challenge called “{ $typed }”.
    .none = Leave it out, or ask the Director to add one.
missing-plan = There is no plan called “{ $typed }”.
    .none = **New plan…** on the screen writes one.
no-montage = No montage is running. The Director starts one with **New montage…** on the screen.
montage-is-over = This montage is over. **Recap** tells how it went, and the Director can start another.
montage-is-sealed = The ending of this montage has been told, so it can no longer change.
montage-under-way = A montage is already running. First finish it with **Call time** or **Cancel montage**, behind **More…** on the screen.
montage-not-begun = The montage has not begun. The Director taps **Begin** once everybody has joined.
montage-is-paused = The montage is paused until the Director taps **Resume**.
montage-not-paused = The montage is already under way, and is not paused.
montage-not-over = The montage has no outcome yet. **Call time** ends it now.
already-acted = { $hero } has already acted in round { $round }. { $others_count ->
    [0] The table is waiting for the Director.
   *[other] Still to act: { $others }.
}
skill-already-used = { $hero } used { $skill } in round { $round }. { $unused_count ->
    [0] Pick another skill, or test without one.
   *[other] Still unused: { $unused }.
}
same-skill-as-assist = { $helper } assists with { $skill }, and an assist must use a different skill from the test that it helps. Pick another.
assist-needs-skill = An assist needs a skill that the helper has and has not used yet. A test needs none.
assist-needs-ally = An assist is for another hero of the party.
challenge-overcome = { $name } is already overcome. { $still_open_count ->
    [0] Test without naming a challenge.
   *[other] Still open: { $still_open }.
}
challenge-listed-twice = The challenge { $name } is listed twice. To make it repeatable, write it once with a star.
show-to-rename = The players' tests name { $name }, so they would see its new name. Put it on the board to rename it.
misspelt-difficulty = “{ $typed }” is not a difficulty. Did you mean { $guess }?
unclear-difficulty = I cannot tell the secret difficulty from the public text in “{ $typed }”. Give it alone in brackets, as in `Chasms (hard)`. If the word is part of the name, put the name in quotes.
    .brief = “{ $typed }”: I cannot tell the secret difficulty from the public text.
unknown-difficulty = “{ $typed }” gives no difficulty that a montage knows: a test has no DC, and is easy, medium or hard, as in `Chasms (hard)`. If these words are for the players, put them in quotes.
    .brief = “{ $typed }”: a test has no DC, and is easy, medium or hard.
one-challenge-a-line = “{ $typed }” has several difficulties, and a numbered or bulleted line is one challenge. Give each its own line.
several-faults = The list has several things to fix:
    .advice = Give a difficulty alone in brackets, as in `Chasms (hard)`. Put words that are for the players in quotes.
one-challenge-at-a-time = That reads as several challenges. Add them one at a time.
outcome-changed = The outcome has changed, and is now: **{ $outcome }**. Nothing was told. The screen has its text.
recap-gone = That button is for an earlier montage. Its story is in the log.
rulings-wait = Rule on what is waiting first: { $heroes }.
no-such-action = There is no such action in this montage. **Recap** numbers them.
already-ruled = That is already ruled. To change it, pick it in **Correct an action**, behind **More…** on the screen.
not-for-this-action = That kind of action has no { $options }.
effect-does-not-fit = That does not fit the result: a consequence can become a bane, a reward an edge, and either a part of the story.
nothing-to-reroll = { $hero } has not rolled in this montage.
already-rerolled = { $hero } has rerolled that already, and the new roll stands.
only-latest-roll = { $hero } has rolled again since. Only a hero's latest roll can be rerolled.
roll-is-face-down = { $hero }'s roll is still face down. Wait for the ruling before you spend a token.
roll-does-not-count = { $hero }'s roll does not count, so a reroll would change nothing. The token stays.
assist-already-used = { $ally } has already tested with that assist, so it cannot be rerolled. The token stays.
result-changed = That button is for an earlier result. { $hero }'s test is now: { $result }.
ally-cannot-test = { $ally } has no test left in this montage, so an assist would be wasted. { $others_count ->
    [0] Nobody else has one either: make a test yourself.
   *[other] You can assist: { $others }.
}
nobody-left-to-assist = No other hero has a test left in this montage. Make a test yourself.
no-hero-tokens = The party has no hero tokens left.
hero-tokens-not-dealt = No hero tokens have been dealt at this table yet. { $may_deal ->
    [yes] As the GM you deal them, one for each hero.
   *[no] The GM deals them, one for each hero, from the screen.
}
only-its-own-token = This roll's own reward cannot pay for its reroll, and the party has no other hero token.
carry-already-used = A later roll has already used that { $bane ->
    [yes] bane
   *[no] edge
}, so the swap stands, and so does the roll behind it. The GM can go back with **Undo**.
extra-action-needs-hero = Name the hero who gets the extra action.
no-outcome-text = This outcome has no prepared text. Write one with **Tell the ending…** on the screen.
plan-title-taken = There is already a plan called “{ $title }”. Pick another title, or open that one under **Plans**.
plan-gone = That plan is gone. **Plans** on the screen shows the others.
never-ruled = **{ $hero }** made a move that got no ruling, and it does not count.
not-a-picture = “{ $typed }” is no address of a picture. Give one that starts with `https://`.
waits-for-itself = { $name } would then wait for itself, and never open.
section-in-use = The phase { $name } still has challenges: { $challenges }. Take them out of it to remove it.
section-under-way = The phase { $name } is being played, so it cannot be removed.
