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
standing-moot = uncounted: the challenge was already overcome
standing-late = uncounted: the montage had ended
move-test = Test
move-assist = Assist
move-use = Use…
move-pass = Pass
order-next = Next round
order-pause = Pause
order-resume = Resume
order-end = Call time
order-cancel = Cancel montage
order-show = Reveal limits
order-hide = Hide limits
order-resize = New limits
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
cap-plans = Plans at a table
cap-test-bonus = Test bonus
cap-tier = Tier

## Results

deed-face-down = 🎲 face down, until the Director sets the difficulty
deed-corrected = corrected by the Director
deed-rerolled = rerolled for a hero token (was { $total })
deed-critical = natural { $dice }
deed-note = Director: { $note }
deed-assist = assists { $ally }
deed-help = { $given } for { $ally }
deed-use = uses “{ $what }”
deed-idea = a clever idea
deed-twist = A twist
deed-pass = passes
deed-free = costs no turn: { $feature }
deed-automatic = automatic success
deed-replaced = uncounted: its hero has acted in its place
deed-tier-set = tier { $tier }, set by the Director
deed-raised = raised to tier 2 by { $feature }
deed-harmless = no bane for { $ally }: { $feature }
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
montage-begun = The party sets out, { $heroes } strong.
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
limits-set = Limits { $successes }/{ $failures } ({ $difficulty }).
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
challenge-dropped = The hidden challenge { $name } is removed.
challenge-difficulty = { $difficulty }
challenge-hidden = hidden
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
    [0] Tap Join to take part. The Director begins once everybody is in.
   *[other] In: { $names }. The Director begins once everybody has joined.
}
board-paused = ⏸️ Paused
board-out-of-rounds = The Director calls time, or gives one more round.
still-to-act = 👉 Still to act: { $names }
challenges = 🧭 Challenges: { $list }
hero-has = { $hero } has { $given }
next-has = The next hero has { $given }
no-preset-none = Decide after the roll
results-queued = { $count ->
    [one] One later result counts after this ruling.
   *[other] { $count } later results count after this ruling.
}
waiting-difficulty = ⚖️ Director, how hard? { $action }
waiting-successes = ⚖️ Director, how many successes? { $action }
waiting-too = Also waiting: { $names }
recap-empty = Nobody has acted yet.
recap-secrets = 🔒 For the Director alone:
button-director = Director
button-begin = Begin
button-recap = Recap
button-reroll = Reroll
button-one-more-round = One more round
button-grant = { $count ->
    [0] None
   *[other] +{ $count }
}

## The screen

screen-no-montage = No montage is running. Start a new one, or pick a plan.
screen-gathering = The limits are for { $heroes } { $heroes ->
    [one] hero
   *[other] heroes
}, and follow the party until you begin.
screen-difficulty = Difficulty: { $difficulty }
screen-test-difficulty = Tests: { $difficulty }
screen-calls = Called — { $list }
screen-outcome-text = Its text: { $text }
screen-resize = The party has changed. For { $heroes } { $heroes ->
    [one] hero
   *[other] heroes
} the limits would be { $wins }/{ $losses }.
limits-secret = limits are secret
limits-open = players see the limits
next-hero = the next hero
odds = 📊 Odds: total success { $total } · partial { $partial } · failure { $failure }
odds-assume-party = If all test on every turn, in seating order: best characteristic, an unused skill, { $difficulty } tests, no new edges.
odds-assume-favours = Lent skills and standing edges and banes count, except a challenge's.
odds-assume-features = Features not yet used do not count.
odds-assume-terms = If every hero tests on every turn at { $modifier }, at { $difficulty } difficulty, with no edges.
odds-terms = { $heroes } { $heroes ->
    [one] hero
   *[other] heroes
} · limits { $successes }/{ $failures } · { $rounds ->
    [0] no limit of rounds
    [one] one round
   *[other] { $rounds } rounds
}
button-new-montage = New montage…
button-new-plan = New plan…
button-start-plan = Start
button-limits = Limits…
button-call = Call…
button-award = Award…
button-outcome = Tell the ending…
button-correct = Correct…
button-correct-more = More…
button-favours = Edges and skills…
button-tier = { $tier ->
    [0] Tier by the dice
   *[other] Tier { $tier }
}
menu-twist = Reveal a twist
menu-challenge = Add or edit a challenge
    .new = A new challenge…
menu-correct = Correct an action
menu-act-for = Act for a hero
menu-plans = Open a plan
plans-title = Plans for this table. Open one to start or edit it.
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

## Forms

form-turn =
    .description = What do you do?
    .ally = Whom do you assist?
    .what = Which item or ability?
    .what_hint = A magic fan to fill the sails
    .bonus = Other bonus or penalty
    .bonus_hint = +1
form-start = New montage
form-plan = Montage plan
form-limits = Limits
    .reuse_skills = May a hero use a skill twice?
form-challenge = Challenge
    .difficulty = Difficulty (secret)
    .uses = Successes to overcome (0 repeats)
    .state = The challenge is
    .shown = On the board
    .hidden = Hidden
    .removed = Removed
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
    .successes_hint = One, if you give no failures
    .hero = Whose idea? It takes their turn
form-outcome = The ending
    .text = Once told, it cannot be corrected
form-correct = Correct, with the same dice

## Refusals

missing-challenge = There is no challenge called “{ $typed }”.
    .none = Leave it out, or ask the Director to add one.
missing-plan = There is no plan called “{ $typed }”.
    .none = `/plan save` writes one.
no-montage = No montage is running. The Director starts one with `/montage start`.
montage-is-over = This montage is over. See `/montage recap`, or start another with `/montage start`.
montage-is-sealed = The ending of this montage has been told, so it can no longer change.
montage-under-way = A montage is already running. Finish it with `/montage end` or `/montage cancel` first.
montage-not-begun = The montage has not begun. The Director taps Begin once everybody has joined.
montage-is-paused = The montage is paused. The Director goes on with `/montage resume`.
montage-not-paused = The montage is not paused.
montage-not-over = The montage has no outcome yet. `/montage end` calls time.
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
rulings-wait = Rule on what is waiting first: { $heroes }.
no-such-action = There is no such action in this montage. `/montage recap` numbers them.
already-ruled = That is already ruled. To change it, use `/montage rule` or the screen.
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
   *[no] The GM deals them, one for each hero, with `/ledger refresh`.
}
only-its-own-token = This roll's own reward cannot pay for its reroll, and the party has no other hero token.
carry-already-used = A later roll has already used that { $bane ->
    [yes] bane
   *[no] edge
}, so the swap stands, and so does the roll behind it. The GM can go back with `/table undo`.
extra-action-needs-hero = Name the hero who gets the extra action.
no-outcome-text = This outcome has no prepared text. Give one as `text`.
plan-title-taken = There is already a plan called “{ $title }”. Pick another title, or edit that one with `/plan save name`.
plan-gone = That plan is gone. `/plan list` shows the others.
never-ruled = **{ $hero }** made a move that got no ruling, and it does not count.
