## Dice, and /roll

cmd-roll = бросок
    .description = Бросить любые кости
    .dice = 2к10+2, к20 + 1к4, 2к20kh1
cap-dice = Костей в броске
cap-die-sides = Граней у кости
cap-dice-terms = Слагаемых в броске
cap-dice-constant = Число в броске
cap-dice-text = Бросок
not-dice = Не могу прочитать бросок «{ $typed }». Попробуйте `2к10+2`, `к20 + 1к4` или `2к20kh1`.
die-letter = к
