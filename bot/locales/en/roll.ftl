## Dice, and /roll

cmd-roll = roll
    .description = Roll any dice
    .dice = 2d10+2, d20 + 1d4, 2d20kh1
cap-dice = Dice in a roll
cap-die-sides = Sides of a die
cap-dice-terms = Parts of a roll
cap-dice-constant = Number in a roll
cap-dice-text = Roll
not-dice = “{ $typed }” is not a roll that I can read. Try `2d10+2`, `d20 + 1d4` or `2d20kh1`.
die-letter = d
