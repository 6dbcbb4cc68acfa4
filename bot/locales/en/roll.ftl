## Dice, and /roll

cmd-roll = roll
    .description = Roll any dice, or a check from your sheet
    .dice = d20+5 adv, 4d6kh3, Stealth, Might + Climb edge
    .secret = Show it only to you, and keep it in the GMs' log
roll-examples = d20, d20 adv, d20 dis, 2d10, 2d10 edge, 2d10 bane, d6, d100, 6x 4d6kh3
die-letter = d
roll-captioned = “{ $words }”
secret-roll = A secret roll by { $member }
secret-roll-kept = Nothing was posted. The GMs can see this roll in the log.
own-test-tier = Tier { $tier }
own-test-outcome = { $difficulty }: { $result }
button-from-sheet = Roll from sheet…
    .game = Roll { $game }…
button-any-dice = Dice…
form-sheet-roll = A roll by { $name }
    .other = Or a save, a tool or your own skill
    .helpers = Who helps
    .helpers_help = +2 for one, +5 for more
    .first_help = Needed the first time. I will remember it
    .secret = Secret
    .secret_help = Only you see it, and the GMs in the log
    .tool = With tools
    .rules = Also
    .improvised = Improvised tools
    .improvised_help = They give disadvantage
    .trained = The GM requires proficiency
    .passive = Passive score, with no roll
form-any-dice = Roll any dice
    .dice = What to roll
    .dice_hint = attack d20+5 adv
    .dice_help = Also 4d6kh3, 2d10+2 edge, 3x d20, or a name from your sheet
    .secret = Secret
    .secret_help = Only you see it, and the GMs in the log

## Questions

who-rolls = Who rolls?
which-rules = { $name }: both games have “{ $typed }”. Which is it rolled in?
unknown-test = I don't know the test “{ $typed }”, so I rolled nothing. Which is it?
which-characteristic = With which characteristic is “{ $typed }” rolled?
which-skill = A test takes one skill, and “{ $typed }” names more. Which is it?

## Refusals

cap-dice = Dice in a roll
cap-die-sides = Sides of a die
cap-dice-terms = Parts of a roll
cap-dice-constant = Number in a roll
cap-dice-text = Roll
cap-dice-thrown = Dice thrown, with repeats and rerolls
cap-dice-total = Result of a roll
cap-repeats = Repeats of a roll
not-dice = “{ $typed }” is not a roll that I can read. Try `2d10+2`, `d20 + 1d4` or `2d20kh1`.
looks-like-dice = “{ $typed }” looks like part of the roll, but I can't read it, so I rolled nothing. Put words after `#`, as in `d20 # 2nd try`. To multiply, `2d6*10`; to repeat, `3x d20`.
endless-roll = “{ $typed }” would never stop: every face is rolled again.
bad-divisor = I divide only by a plain number above zero, as in `8d6/2`.
no-d20 = Advantage and disadvantage need a single d20, as in `d20+5 adv`. For other dice write `2d8kh1`, or put the words after `#`.
no-power-roll = Edges and banes belong to one Draw Steel test: 2d10 plus or minus a number, as in `2d10+2 edge`. If they are only words, put them after `#`.
edges-or-bonus = Is “{ $typed }” a bonus or a count? Write `+2 edge` for a bonus and an edge, or `double edge` for two edges.
not-on-a-sheet = I have no number for “{ $typed }” on { $name }'s sheet, so I rolled nothing. Give the modifier once, in its field or as in `Stealth +5`, or roll plain dice.
untrained-in-secret = { $name } is not proficient with { $term }. The GM's exception is spent in front of the table, so roll this in the open.
own-test-stands = That roll stands. Only a hero's latest test can be rerolled, and only once.
