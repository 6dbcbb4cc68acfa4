## The board

check-group = Group check
check-own = Check
check-passive = Passive check
hero-test-group = Group test
hero-test-own = Test
check-blind = blind
check-dc = DC { $dc }
check-who = Taking part: { $names }
check-rolled = Rolled: { $names }
check-to-roll = Still to roll: { $names }
check-lent = Lent to everybody: { $skills }

## The rule, and why

check-rule-any = One success is enough.
check-rule-all = One failure spoils it.
check-rule-half = Everybody rolls, and at least half must succeed.
check-rule-each = Everybody rolls for themselves.
check-leader-any = { $name }'s { $term } { $modifier } is the highest
check-leader-all = { $name }'s { $term } { $modifier } is the lowest
check-leader-typed = { $term } { $modifier } was typed for the group
check-has-advantage = { $names } { $count ->
    [one] has
   *[other] have
} advantage
check-has-disadvantage = { $names } { $count ->
    [one] has
   *[other] have
} disadvantage
check-bonus-any = { $name }'s { $bonus } is the best bonus
check-penalty-any = everybody has a penalty, and { $name }'s { $bonus } is the mildest
check-penalty-all = { $name }'s { $bonus } is the worst penalty
check-bonus-all = everybody has a bonus, and { $name }'s { $bonus } is the smallest
check-unshared-any = Disadvantage or a penalty counts only if everybody has one.
check-unshared-all = Advantage or a bonus counts only if everybody has one.

## Results

check-called = { $alone ->
    [yes] The GM calls for a check from **{ $names }**: { $term }.
   *[no] The GM calls for a group check: { $term }.
}
sat-out = { $names } { $names_count ->
    [one] sits
   *[other] sit
} out: not proficient with { $term }.
tried-untrained = By the GM's exception, { $names } may try without the proficiency.
tools-improvised = The tools are improvised, which gives disadvantage.
check-improvised = improvised tools
check-helped = helped by { $names }
check-rolled-blind = 🎲 Rolled blind: only the GM sees the result.
check-judged-blind = 🏁 The rolls are in. Only the GM knows how the group did.
check-tally = 🏁 The group: { $successes } of { $rolls } made it
check-tally-unjudged = 🏁 { $rolls ->
    [one] One roll is in.
   *[other] { $rolls } rolls are in.
} The GM says how the group did.
check-closed-without = The GM closes the check without { $names }.
check-dropped = Dropped, with no roll{ $term_count ->
    [0] .
   *[other] : { $term }.
}
each-judged = 🏁 { $term }. { $passed_count ->
    [0] Nobody made it.
   *[other] Made it: { $passed }.
}{ $failed_count ->
    [0] {""}
   *[other] {" "}Did not: { $failed }.
}
let-in = **{ $name }** now takes part in the open check: { $term }.
own-passive-told = **{ $name }** · { $term }, passive: { $score }
checks-also-open = Also open: { $list }
hero-test-called = { $alone ->
    [yes] The Director calls for a test from **{ $names }**: { $characteristic }.
   *[no] The Director calls for a group test: { $characteristic }.
}
hero-test-reward =
    .own = The reward: { $effect }.
    .collective = A collective reward: { $effect }.
hero-test-consequence =
    .own = The consequence: { $effect }.
    .collective = A collective consequence: { $effect }.
hero-test-swapped = The Director changes what follows from { $count ->
    [0] the test
   *[other] the test of { $names }
}.
exemption-asked = **{ $name }** asks the GM for leave to try without the proficiency{ $term_count ->
    [0] .
   *[other] : { $term }.
}
exemption-granted = The GM makes an exception: **{ $name }** may try one check or extended task without the proficiency.
passive-told = 👁️ { $names_count ->
    [one] **{ $names }** notices or knows something.
   *[other] **{ $names }** notice or know something.
}

## Behind the screen

check-dc-set = { $term }: DC { $dc }.
hero-test-difficulty-set = The test is { $difficulty }.
passive-trained = proficient, so simply knows
passive-untrained = not proficient with { $term }
passive-unknown = no modifier known; give it in `who`
screen-check = Check: { $term }
screen-test = { $term } test
screen-passive = Passive { $term }, passed by: { $names }
screen-no-check = No check is open. Call one:

## Buttons and forms

button-check-roll = Roll
button-check-detail = More…
button-check-skill = With a skill…
button-check-close = Close
button-check-lead = { $name }: Team Leader
button-check-gm = GM
button-check-ask = Ask the GM
button-check-allow = Make an exception
    .for = Let { $name } try
button-check-tell = Tell the table the names
menu-checks = Another open check…
button-mode-any = One success is enough
button-mode-all = One failure spoils it
button-mode-half = Half must succeed
button-mode-each = Each for themselves
button-everybodys = Everybody's
button-as-modifier = My modifier is { $name }
button-as-bonus = { $name } more
check-kind-group = Group check…
check-kind-test = Draw Steel test…
check-kind-passive = Passive…
form-group-check = Group check
    .skill = Skill, save, ability or tool
    .skill_hint = Stealth
    .mode = What decides it, if not the usual
    .blind = Hide the die and the result?
form-hero-test = Draw Steel test
    .difficulty = Difficulty, secret until the roll
    .bonus_hint = +1
form-passive-check = Passive check
    .skill = Skill, save, ability or tool
    .skill_hint = Perception
    .trained = Whoever is proficient simply knows?

## Refusals

missing-participant = Nobody called “{ $typed }” takes part in this check.
    .none = Name them in `who`.
no-open-check = No check is open. The GM calls one with `/check group` or `/check test`, and `/check solo` rolls one of your own.
check-is-over = That check is over, so the button did nothing. `/check show` has the latest result.
which-mode = What decides this check of { $term }?
whose-is-it = Whose advantage, disadvantage or bonus is that? In the group's one roll it matters who has it.
modifier-or-bonus = Your { $term } is { $number } already. Is that what you typed, or a bonus on top of it?
nobody-to-check = Nobody is at the table. Players take a seat with `/party join`, or you can give names and modifiers in `who`: `Alice +5, Bob -1`.
named-twice = { $name } is listed twice.
group-modifiers-needed = I don't know the { $term } modifier of { $names }, so I cannot pick the group's. Give it once in `who`, and I will remember it: { $example }
bonus-missing = “{ $item }” needs a name and a bonus. Write it like `Bob +1d4, Dave -2`.
group-untrained = { $names } { $names_count ->
    [one] is
   *[other] are
} not proficient with { $term }, and so cannot try. Make an exception with `excused`, or leave them out of `who`.
not-in-this-check = You have no character in this check. It is for { $names }.
rolled-already = { $name } has already rolled in this check.
not-for-d20 = This is a d20 check, so it has no `skill`, `edges` or `banes` to choose. Use `advantage`, `disadvantage` or `bonus`.
not-for-hero-test = This is a Draw Steel test, so it has no `advantage` or `disadvantage`. Use `edges`, `banes` or `skill`.
no-test-to-reroll = There is no such roll to reroll. A hero token rerolls a Draw Steel test until one of its heroes is called for another check.
nothing-to-swap = No finished Draw Steel test has a consequence or a reward to swap. In a group test only the group's own counts, not each hero's. `/ledger set` corrects the rest.
own-helper = { $name } makes the check, and so is not one of its helpers.
own-roll-is-open = I rolled nothing, since everybody would have seen it. For a hidden roll, give `/roll` its option `secret`, and leave the word out.
exemption-needed = { $name } is not proficient with { $term }, and so cannot try. The GM can make an exception, with the button or `/check allow`.
exemption-stands = { $granted ->
    [yes] { $name } already has the GM's exception, and only has to roll.
   *[no] { $name } has already asked. The GM answers with the button or `/check allow`.
}
exemption-answered = That request is no longer open. `/check allow` makes a new exception.
nobody-to-tell-of = There are no names to tell: nobody passed the latest passive check, or the table has heard already.
passive-outdated = There has been another passive check since, so nothing was told. `/screen` shows the latest.
