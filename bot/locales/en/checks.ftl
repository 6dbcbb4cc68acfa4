## The board

check-group = Group check
check-own = Check
check-passive = Passive check
hero-test-group = Group test
hero-test-own = Test
check-blind = blind
check-dc = DC { $dc }
check-no-dc = no DC
check-who = Taking part: { $names }
check-to-roll = Still to roll: { $names }
check-lent = Lent to everybody: { $skills }
which-open-check = Which check?
another-check-waits = That roll was for **{ $term }**. Another check still waits for you:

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
check-rolled-blind = rolled blind
check-judged-blind = 🏁 The rolls are in. Only the GM knows how the group did.
check-tally = { $successes } of { $rolls } made it
check-tally-unjudged = { $rolls ->
    [one] one roll is in.
   *[other] { $rolls } rolls are in.
} The GM says how the group did.
check-closed-without = The GM closes the check without { $names }.
check-dropped = The check is dropped, with no roll{ $term_count ->
    [0] .
   *[other] : { $term }.
}
each-judged = 🏁 **{ $term }**.{ $passed_count ->
    [0] {""}
   *[other] {" "}Passed: { $passed }.
}{ $failed_count ->
    [0] {""}
   *[other] {" "}Failed: { $failed }.
}
let-in = **{ $name }** now takes part in the open check: { $term }.
rolled-apart = That was a roll of one's own. The called check of { $term } still waits for **Roll**.
own-passive-told = **{ $name }** · { $term }, passive: { $score }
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
exemption-asked = **{ $name }** asks the GM for an exception, to try without the proficiency{ $term_count ->
    [0] .
   *[other] : { $term }.
}
exemption-granted = The GM makes an exception: **{ $name }** may try one check or extended task without the proficiency{ $term_count ->
    [0] .
   *[other] : { $term }.
}
exemption-declined = The GM makes no exception for **{ $name }**.
passive-told = 👁️ { $names_count ->
    [one] **{ $names }** notices or knows something.
   *[other] **{ $names }** notice or know something.
}

## Behind the screen

check-dc-set = { $term }: DC { $dc }.
hero-test-difficulty-set = The test is { $difficulty }.
passive-trained = proficient, so simply knows
passive-untrained = not proficient with { $term }
passive-unknown = no modifier known. **Passive…** takes it on its second page
passive-withheld = The table is not told who passed: { $term }.
screen-passive = Passive { $term }, passed by: { $names }
screen-no-check = No check is open. Call one:
screen-nothing-more = Nothing else waits.
screen-request = 🙋 **{ $name }** asks for an exception
screen-one-roll = Waits for the group's one roll
screen-call-typed = A skill of your own, or somebody with no seat:
screen-roll-for = Roll with no check called:
screen-exception = Let somebody try without the proficiency:
screen-roll-for-whom = { $term }: whom do you roll for?
screen-swap-for = What instead?

## Buttons and forms

button-check-roll = Roll
button-check-detail = Roll with…
button-check-skill = With a skill…
button-check-close = Skip the rest
    .unrolled = Drop it
button-check-lead = { $name }: Team Leader
button-check-gm = GM
button-check-ask = Ask the GM
    .form = Ask the GM…
button-check-allow = Make an exception
    .short = Allow
    .form = Exception…
button-check-tell = Tell the table
button-check-withhold = Keep it
button-check-decline = Refuse
button-check-swap = Swap…
button-swap-note = In my words…
button-see-blind = Result (GM)
button-roll-for = Roll for…
    .group = Roll for them
button-all-checks = All { $count } checks
button-checks-rest = { $count } more
button-reroll-in-montage = Reroll in the montage
button-mode-any = One success is enough
button-mode-all = One failure spoils it
button-mode-half = Half must succeed
button-mode-each = Each for themselves
button-everybodys = Everybody's
button-as-modifier = My modifier is { $name }
button-as-bonus = { $name } more
check-kind-skill = Check…
check-kind-save = Saving throw…
check-kind-group = Typed check…
check-kind-test = Draw Steel test…
check-kind-passive = Passive…
check-kind-typed_test = Typed test…
form-group-check = Call a check
    .save = Saving throw
    .skill = Skill or ability
    .skill_hint = Stealth
    .typed_help = Also a save, a tool, a skill of your own, or “passive” with any of them
    .who = Who
    .ticked_help = Tick nobody for the whole party
    .typed_who_hint = Guide +3, Mule -1
    .who_help = Empty for the whole party. Whoever has no sheet needs a modifier
    .mode = What decides it
    .mode_help = Empty for the usual rule
    .each_help = Everybody rolls. Usual for a save
    .half_help = Everybody rolls
    .any_help = One roll, with the best modifier. Usual for a search
    .all_help = One roll, with the worst modifier. Usual for Stealth
    .blind = Blind
    .blind_help = Only you see the die and the result
    .trained = Only the proficient may try
    .improvised = Improvised tools
    .improvised_help = Disadvantage for everybody
    .advantage = Who has advantage
    .disadvantage = Who has disadvantage
    .bonuses = Bonus or penalty
    .bonuses_hint = +1d4
    .bonuses_help = If they differ, put a name before each, with commas between
    .bonus_for = Who has it
    .bonus_for_help = Tick nobody if everybody has
    .tool = Tools that it needs
    .modifiers = Their modifiers, in this order
form-hero-test = Draw Steel test
    .difficulty = Difficulty, secret until the roll
    .bonus_hint = +1
form-passive-check = Passive check
    .modifiers = With no sheet: modifiers, in order
    .skill = Skill or ability
    .trained = Whoever is proficient simply knows
    .advantage = Who has advantage
    .disadvantage = Who has disadvantage
form-exception = An exception
    .character = Who may try
    .tool = Without which tools
    .skill = Or without which skill
    .any = Whatever is needed next
form-swap-note = In your own words
    .note = What happens
    .note_hint = The rope frays
    .effect = What it counts as

## Refusals

missing-participant = Nobody called “{ $typed }” takes part in this check.
    .none = Add them to those who roll.
no-open-check = No check is open. The GM calls one from the screen, and you can roll one of your own from your sheet.
check-is-over = That check is over, so nothing was done.
which-mode = What decides this check of { $term }?
whose-is-it = Whose advantage, disadvantage or bonus is that? In the group's one roll it matters who has it.
modifier-or-bonus = Your { $term } is { $number } already. Is that what you typed, or a bonus on top of it?
nobody-to-check = Nobody is at the table. Players take a seat with **Join**, or you can type names with modifiers: `Alice +5, Bob -1`.
named-twice = { $name } is listed twice.
group-modifiers-needed = I don't know the { $term } modifier of { $names }, so I cannot pick the group's. Type it once beside the name, and I will remember it: { $example }
bonus-missing = “{ $item }” needs a name and a bonus. Write it like `Bob +1d4, Dave -2`.
which-bonus = You ticked { $names } for a bonus, but gave no bonus.
one-for-each = Give one number for each, in this order: { $names }.
choose-one = Choose from one of the two lists, and leave the other empty.
group-untrained = { $names } { $names_count ->
    [one] is
   *[other] are
} not proficient with { $term }, and so cannot try. Make an exception, or call it without them.
not-in-this-check = You have no character in this check. It is for { $names }.
rolled-already = { $name } has already rolled in this check.
not-rolled-yet = { $name } has not rolled in this test yet.
not-for-d20 = This is a d20 check, so it has no `skill`, `edges` or `banes` to choose. Use `advantage`, `disadvantage` or `bonus`.
not-for-hero-test = This is a Draw Steel test, so it has no `advantage` or `disadvantage`. Use `edges`, `banes` or `skill`.
no-test-to-reroll = I have no called test to reroll for that hero. A test stands once one of its heroes has rolled in a later one. A test of your own has **Reroll** under it.
nothing-to-swap = There is no consequence or reward to swap. In a group test only the group's own counts, and a test stands once one of its heroes has rolled in a later one. **Ledger…** on the screen corrects the rest.
test-stands = That test stands: one of its heroes has rolled in a later one, or it was undone. The GM can correct the ledger on the screen.
reroll-is-in-montage = That hero has no called test to reroll, but a montage is going. Spend the token on their latest roll there?
swap-is-in-montage = No called test has anything to swap, but a montage is going. Its consequences and rewards are swapped under each result, or on the screen.
blind-result-gone = That result has left the screen. The log has it, unless it was undone.
own-helper = { $name } makes the check, and so is not one of its helpers.
own-roll-is-open = I rolled nothing, since everybody would have seen it. For a hidden roll, choose **Secret** and leave the word out.
exemption-needed = { $name } is not proficient with { $term }, and so cannot try unless the GM makes an exception.
exemption-stands = { $granted ->
    [yes] { $name } already has the GM's exception, and only has to roll.
   *[no] { $name } has already asked, and the GM has yet to answer.
}
exemption-answered = That request is no longer open. The screen has **Exception…** behind **More…**.
nobody-to-tell-of = There are no names to tell: nobody passed the latest passive check, or you have dealt with it already.
passive-outdated = There has been another passive check since, so nothing was done. The screen shows the latest.
left-out = { $term }: the check goes on without { $names }.
modifier-wanted = { $typed } looks like a score, and I need the modifier. If it is one, give it a sign: `+{ $typed }`.
