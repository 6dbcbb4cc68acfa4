## The board

check-group = Групповая проверка
check-own = Проверка
check-passive = Пассивная проверка
hero-test-group = Групповая проверка
hero-test-own = Проверка
check-blind = вслепую
check-dc = КС { $dc }
check-no-dc = без КС
check-who = Участвуют: { $names }
check-to-roll = Ждём броска: { $names }
check-lent = Доступны всем: { $skills }
which-open-check = Какая проверка?
another-check-waits = Этот бросок засчитан в проверке «{ $term }». Вас ждёт ещё одна:

## The rule, and why

check-rule-any = Хватит одного успеха.
check-rule-all = Один провал всё портит.
check-rule-half = Бросают все, успех нужен хотя бы половине.
check-rule-each = Каждый бросает за себя.
check-leader-any = Самый высокий модификатор: { $name }, { $term } { $modifier }
check-leader-all = Самый низкий модификатор: { $name }, { $term } { $modifier }
check-leader-typed = Модификатор группы введён вручную: { $term } { $modifier }
check-has-advantage = преимущество: { $names }
check-has-disadvantage = помеха: { $names }
check-bonus-any = лучший бонус: { $name }, { $bonus }
check-penalty-any = штраф есть у всех, самый мягкий: { $name }, { $bonus }
check-penalty-all = худший штраф: { $name }, { $bonus }
check-bonus-all = бонус есть у всех, самый малый: { $name }, { $bonus }
check-unshared-any = Помеха или штраф учитываются, только если они есть у всех.
check-unshared-all = Преимущество или бонус учитываются, только если они есть у всех.

## Results

check-called = { $alone ->
    [yes] Мастер объявляет проверку: { $term }. Бросает **{ $names }**.
   *[no] Мастер объявляет групповую проверку: { $term }.
}
sat-out = { $names } не { $names_count ->
    [1] участвует
   *[other] участвуют
}: нужно владение ({ $term }).
tried-untrained = В виде исключения { $names } { $names_count ->
    [1] пробует
   *[other] пробуют
} без владения.
tools-improvised = Инструменты подручные, а это даёт помеху.
check-improvised = подручные инструменты
check-helped = помощь: { $names }
check-rolled-blind = бросок вслепую
check-judged-blind = 🏁 Броски сделаны. Как справилась группа, знает только Мастер.
check-tally = { $successes } { $successes ->
    [one] успех
    [few] успеха
   *[many] успехов
} из { $rolls }
check-tally-unjudged = { $rolls ->
    [one] сделан { $rolls } бросок.
    [few] сделано { $rolls } броска.
   *[many] сделано { $rolls } бросков.
} Как справилась группа, скажет Мастер.
check-closed-without = Мастер закрывает проверку. Без броска: { $names }.
check-dropped = Проверка отменена без броска{ $term_count ->
    [0] .
   *[other] : { $term }.
}
each-judged = 🏁 **{ $term }**.{ $passed_count ->
    [0] {""}
   *[other] {" "}Успех: { $passed }.
}{ $failed_count ->
    [0] {""}
   *[other] {" "}Провал: { $failed }.
}
let-in = **{ $name }** теперь участвует в открытой проверке: { $term }.
rolled-apart = Это отдельный бросок. В объявленной проверке ({ $term }) ещё нужно нажать **Бросок**.
own-passive-told = **{ $name }** · { $term }, пассивное значение: { $score }
hero-test-called = { $alone ->
    [yes] Режиссёр объявляет проверку: { $characteristic }. Бросает **{ $names }**.
   *[no] Режиссёр объявляет групповую проверку: { $characteristic }.
}
hero-test-reward =
    .own = Награда: { $effect }.
    .collective = Общая награда: { $effect }.
hero-test-consequence =
    .own = Последствия: { $effect }.
    .collective = Общие последствия: { $effect }.
hero-test-swapped = Режиссёр заменяет последствия или награду{ $count ->
    [0] {""}
   *[other] {" "}({ $names })
}.
exemption-asked = **{ $name }** просит у Мастера разрешения попробовать без владения{ $term_count ->
    [0] .
   *[other] : { $term }.
}
exemption-granted = Мастер делает исключение: **{ $name }** может без владения пройти одну проверку или взяться за продолжительную задачу{ $term_count ->
    [0] .
   *[other] {" "}({ $term }).
}
exemption-declined = **{ $name }**: Мастер не делает исключения.
passive-told = 👁️ { $names_count ->
    [1] **{ $names }** кое-что замечает или знает.
   *[other] **{ $names }** кое-что замечают или знают.
}

## Behind the screen

check-dc-set = { $term }: КС { $dc }.
hero-test-difficulty-set = Сложность проверки: { $difficulty }.
passive-trained = владеет, а значит, знает
passive-untrained = нет владения ({ $term })
passive-unknown = модификатор неизвестен, его примет вторая страница формы **Пассивная…**
passive-withheld = Итог пассивной проверки остаётся в секрете: { $term }.
screen-passive = { $term }, пассивно. Успех: { $names }
screen-no-check = Открытой проверки нет. Объявите новую:
screen-nothing-more = Больше ничего не ждёт.
screen-request = 🙋 **{ $name }** просит об исключении
screen-one-roll = Ждём общего броска группы
screen-call-typed = Свой навык или участник не из партии:
screen-roll-for = Бросить без объявления проверки:
screen-exception = Разрешить попытку без владения:
screen-roll-for-whom = { $term }: за кого бросить?
screen-swap-for = На что заменить?

## Buttons and forms

button-check-roll = Бросок
button-check-detail = С бонусом…
button-check-skill = С навыком…
button-check-close = Не ждать
    .unrolled = Отменить
button-check-lead = { $name }: Лидер команды
button-check-gm = Мастер
button-check-ask = Попросить Мастера
    .form = Попросить Мастера…
button-check-allow = Сделать исключение
    .short = Разрешить
    .form = Исключение…
button-check-tell = Объявить
button-check-withhold = Промолчать
button-check-decline = Отказать
button-check-swap = Заменить…
button-swap-note = Своими словами…
button-see-blind = Результат (Мастер)
button-roll-for = Бросить за…
    .group = Бросить за них
button-all-checks = Все проверки: { $count }
button-checks-rest = Остальные: { $count }
button-reroll-in-montage = Перебросить в монтаже
button-mode-any = Хватит одного успеха
button-mode-all = Один провал всё портит
button-mode-half = Нужна половина
button-mode-each = Каждый за себя
button-everybodys = У всех
button-as-modifier = { $name } — мой модификатор
button-as-bonus = Ещё { $name }
check-kind-skill = Проверка…
check-kind-save = Спасбросок…
check-kind-group = Своя проверка…
check-kind-test = Для героев…
check-kind-passive = Пассивная…
check-kind-typed_test = Для героев, по именам…
form-group-check = Объявить проверку
    .save = Спасбросок
    .skill = Навык или характеристика
    .skill_hint = Скрытность
    .typed_help = Можно и спасбросок, инструмент, свой навык, а также со словом «пассивная»
    .who = Кто
    .ticked_help = Если никого не отметить, то вся партия
    .typed_who_hint = Проводник +3, Мул -1
    .who_help = Если пусто, то вся партия. Тем, у кого нет листа, нужен модификатор
    .mode = Что решает исход
    .mode_help = Если пусто, то как обычно
    .each_help = Бросают все. Обычно для спасброска
    .half_help = Бросают все
    .any_help = Один бросок с лучшим модификатором. Обычно для поиска
    .all_help = Один бросок с худшим модификатором. Обычно для Скрытности
    .blind = Вслепую
    .blind_help = Кость и результат видите только вы
    .trained = Только с владением навыком
    .improvised = Подручные инструменты
    .improvised_help = Помеха у всех
    .advantage = У кого преимущество
    .disadvantage = У кого помеха
    .bonuses = Бонус или штраф
    .bonuses_hint = +1к4
    .bonuses_help = Если они разные, перечислите через запятую, каждый после имени
    .bonus_for = Кому этот бонус
    .bonus_for_help = Если никого не отметить, то у всех
    .tool = Нужные инструменты
    .modifiers = Их модификаторы, по порядку
form-hero-test = Проверка Draw Steel
    .difficulty = Сложность, до броска в секрете
    .bonus_hint = +1
form-passive-check = Пассивная проверка
    .modifiers = Модификаторы тех, кто без листа
    .skill = Навык или характеристика
    .trained = Владеющим навыком — успех сразу
    .advantage = У кого преимущество
    .disadvantage = У кого помеха
form-exception = Исключение
    .character = Кому разрешить
    .tool = Без владения инструментами
    .skill = Или без владения навыком
    .any = Любым, какой понадобится
form-swap-note = Своими словами
    .note = Что происходит
    .note_hint = Верёвка перетирается
    .effect = Как это учесть

## Refusals

missing-participant = В этой проверке нет участника по имени «{ $typed }».
    .none = Добавьте это имя к участникам.
no-open-check = Открытой проверки нет. Мастер объявляет её с ширмы, а свою вы можете бросить по листу.
check-is-over = Эта проверка уже закончилась, поэтому ничего не сделано.
which-mode = Как решается эта проверка ({ $term })?
whose-is-it = У кого это преимущество, помеха или бонус? Для общего броска группы это важно.
modifier-or-bonus = В листе уже стоит { $term } { $number }. Вы ввели этот модификатор или бонус сверх него?
nobody-to-check = За столом никого нет. Игроки садятся за него кнопкой **Вступить**, а ещё можно ввести имена с модификаторами: `Алиса +5, Боб -1`.
named-twice = Имя { $name } указано дважды.
group-modifiers-needed = Не могу выбрать модификатор группы ({ $term }), потому что известны не все. Не хватает: { $names }. Один раз укажите модификатор рядом с именем, и я его запомню: { $example }
bonus-missing = В записи «{ $item }» нужны имя и бонус. Пишите так: `Боб +1к4, Дейв -2`.
which-bonus = Отмечено, у кого бонус ({ $names }), а сам бонус не указан.
one-for-each = Нужно по одному числу на каждого, в таком порядке: { $names }.
choose-one = Выберите что-то в одном из двух списков, а другой оставьте пустым.
group-untrained = { $names } не { $names_count ->
    [1] может
   *[other] могут
} пробовать: нужно владение ({ $term }). Сделайте исключение или объявите проверку только остальным.
not-in-this-check = Вашего персонажа в этой проверке нет. В ней участвуют: { $names }.
rolled-already = { $name }: бросок в этой проверке уже сделан.
not-rolled-yet = { $name }: броска в этой проверке ещё не было.
not-for-d20 = Это проверка на к20: параметры `навык`, `преимущества` и `помехи` нужны только для Draw Steel. Здесь есть `преимущество`, `помеха` и `бонус`.
not-for-hero-test = Это проверка Draw Steel: параметры `преимущество` и `помеха` нужны только для к20. Здесь есть `преимущества`, `помехи` и `навык`.
no-test-to-reroll = У этого героя нет объявленной проверки, которую можно перебросить: как только её участник бросает следующую, она окончательна. А под броском по листу есть кнопка **Перебросить**.
nothing-to-swap = Заменять нечего. В групповой проверке учитываются только общие последствия и награда, а как только участник бросает следующую проверку, прежняя окончательна. Остальное правится в учёте на ширме.
test-stands = Эту проверку уже не изменить: её участник бросил следующую, или она отменена. Учёт Мастер может поправить на ширме.
reroll-is-in-montage = Объявленной проверки для переброса нет, зато идёт монтаж. Потратить жетон на последний бросок героя в нём?
swap-is-in-montage = В объявленных проверках заменять нечего, зато идёт монтаж. Его последствия и награды заменяются под результатом или на ширме.
blind-result-gone = На ширме этого результата уже нет. Если его не отменили, он есть в журнале.
own-helper = { $name } проходит проверку и не может помогать себе.
own-roll-is-open = Я ничего не бросил: бросок увидели бы все. Для тайного броска выберите **В секрете**, а само слово уберите.
exemption-needed = { $name }: здесь нужно владение ({ $term }). Без него пробовать можно, только если Мастер сделает исключение.
exemption-stands = { $granted ->
    [yes] { $name }: исключение Мастера уже действует, осталось сделать бросок.
   *[no] { $name }: просьба уже отправлена, ждём ответа Мастера.
}
exemption-answered = Эта просьба уже закрыта. Новое исключение делается на ширме: **Ещё…**, затем **Исключение…**
nobody-to-tell-of = Называть некого: последнюю пассивную проверку никто не прошёл, или с ней уже всё решено.
passive-outdated = С тех пор была другая пассивная проверка, поэтому ничего не сделано. Последняя видна на ширме.
left-out = { $term }: { $names } больше не { $names_count ->
    [1] участвует
   *[other] участвуют
} в проверке.
modifier-wanted = { $typed } похоже на готовое значение, а нужен модификатор. Если это он, поставьте знак: `+{ $typed }`.
