## The d20 roll

d20-total = Итог { $total }
d20-success = Успех
d20-failure = Провал
d20-advantage = с преимуществом
d20-disadvantage = с помехой
d20-cancelled = (преимущество и помеха гасят друг друга)
d20-help = помощь { $bonus }
d20-lucky = единица переброшена («Везучий»)
d20-reliable = считается за { $counted } («Надёжный талант»)
d20-no-saves = (по характеристике: в листе не указаны спасброски)
d20-no-ability = (в листе не указана характеристика «{ $ability }»)
roll-bonus = бонус { $bonus }
unknown-check = Я не знаю проверки «{ $typed }». Что имелось в виду? Если это ваш собственный навык, я спрошу модификатор.
which-check = В записи «{ $typed }» больше одной проверки. Какая нужна?
which-ability = С какой характеристикой бросается «{ $typed }»?
not-rolled-for-a-task = «{ $typed }»: проверка задачи не бывает пассивной, а в продолжительной задаче преимущество и бонус каждый добавляет сам.
button-own-skill = «{ $name }», свой навык
button-with-dc = { $name }, КС { $number }
d20-bonus-of = { $name }: { $bonus }
cap-dc = КС
cap-checks = Открытые проверки
cap-typed-d20 = Результат к20
cap-bonuses = Бонусы к броску
