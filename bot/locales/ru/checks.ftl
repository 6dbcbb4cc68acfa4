## The board

check-group = Проверка группы
check-own = Проверка
check-passive = Пассивная проверка
hero-test-group = Групповая проверка
hero-test-own = Проверка
check-blind = вслепую
check-dc = КС { $dc }
check-who = Участвуют: { $names }
check-rolled = Бросили: { $names }
check-to-roll = Ждём броска: { $names }
check-lent = Доступны всем: { $skills }

## The rule, and why

check-rule-any = Хватит одного успеха.
check-rule-all = Один провал всё портит.
check-rule-half = Бросают все, и преуспеть должна хотя бы половина.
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
   *[no] Мастер объявляет проверку группы: { $term }.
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
check-rolled-blind = 🎲 Бросок вслепую: результат видит только Мастер.
check-judged-blind = 🏁 Броски сделаны. Как справилась группа, знает только Мастер.
check-tally = 🏁 Группа: { $successes } { $successes ->
    [one] успех
    [few] успеха
   *[many] успехов
} из { $rolls }
check-tally-unjudged = 🏁 { $rolls ->
    [one] Сделан { $rolls } бросок.
    [few] Сделано { $rolls } броска.
   *[many] Сделано { $rolls } бросков.
} Как справилась группа, скажет Мастер.
check-closed-without = Мастер закрывает проверку. Без броска: { $names }.
check-dropped = Отменено без броска{ $term_count ->
    [0] .
   *[other] : { $term }.
}
each-judged = 🏁 { $term }. { $passed_count ->
    [0] Не удалось никому.
   *[other] Удалось: { $passed }.
}{ $failed_count ->
    [0] {""}
   *[other] {" "}Не удалось: { $failed }.
}
let-in = **{ $name }** теперь участвует в открытой проверке: { $term }.
own-passive-told = **{ $name }** · { $term }, пассивное значение: { $score }
checks-also-open = Ещё открыты: { $list }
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
exemption-asked = **{ $name }** просит у Мастера попытку без владения{ $term_count ->
    [0] .
   *[other] : { $term }.
}
exemption-granted = Мастер делает исключение: **{ $name }** может без владения пройти одну проверку или взяться за продолжительную задачу.
passive-told = 👁️ { $names_count ->
    [1] **{ $names }** кое-что замечает или знает.
   *[other] **{ $names }** кое-что замечают или знают.
}

## Behind the screen

check-dc-set = { $term }: КС { $dc }.
hero-test-difficulty-set = Сложность проверки: { $difficulty }.
passive-trained = владеет, а значит, знает
passive-untrained = нет владения ({ $term })
passive-unknown = модификатор неизвестен; укажите его в `кто`
screen-check = Проверка: { $term }
screen-test = Проверка: { $term }
screen-passive = Пассивную проверку ({ $term }) прошли: { $names }
screen-no-check = Открытой проверки нет. Объявите новую:

## Buttons and forms

button-check-roll = Бросок
button-check-detail = Ещё…
button-check-skill = С навыком…
button-check-close = Закрыть
button-check-lead = { $name }: Лидер команды
button-check-gm = Мастер
button-check-ask = Попросить Мастера
button-check-allow = Сделать исключение
    .for = Разрешить: { $name }
button-check-tell = Назвать имена игрокам
menu-checks = Другая открытая проверка…
button-mode-any = Хватит одного успеха
button-mode-all = Один провал всё портит
button-mode-half = Нужна половина
button-mode-each = Каждый за себя
button-everybodys = У всех
button-as-modifier = { $name } — мой модификатор
button-as-bonus = Ещё { $name }
check-kind-group = Группа…
check-kind-test = Draw Steel…
check-kind-passive = Пассивная…
form-group-check = Проверка группы
    .skill = Навык, спасбросок или инструмент
    .skill_hint = Скрытность
    .mode = Что решает исход, если не как обычно
    .blind = Скрыть кость и результат?
form-hero-test = Проверка Draw Steel
    .difficulty = Сложность, до броска в секрете
    .bonus_hint = +1
form-passive-check = Пассивная проверка
    .skill = Навык, спасбросок или инструмент
    .skill_hint = Восприятие
    .trained = Кто владеет навыком, тот просто знает?

## Refusals

missing-participant = В этой проверке нет участника по имени «{ $typed }».
    .none = Укажите его в `кто`.
no-open-check = Открытой проверки нет. Мастер объявляет её через `/проверка группа` или `/проверка герои`, а свою можно совершить через `/проверка личная`.
check-is-over = Эта проверка уже закончилась, и кнопка ничего не сделала. Последний результат покажет `/проверка показать`.
which-mode = Как решается эта проверка ({ $term })?
whose-is-it = У кого это преимущество, помеха или бонус? Для общего броска группы это важно.
modifier-or-bonus = На листе уже стоит { $term } { $number }. Вы ввели этот модификатор или бонус сверх него?
nobody-to-check = За столом никого нет. Игроки садятся за стол через `/партия вступить`, а ещё можно указать имена с модификаторами в `кто`: `Алиса +5, Боб -1`.
named-twice = Имя { $name } указано дважды.
group-modifiers-needed = Не могу выбрать модификатор группы ({ $term }), потому что известны не все. Не хватает: { $names }. Укажите их один раз в `кто`, и я запомню: { $example }
bonus-missing = В записи «{ $item }» нужны имя и бонус. Пишите так: `Боб +1к4, Дейв -2`.
group-untrained = { $names } не { $names_count ->
    [1] может
   *[other] могут
} пробовать: нужно владение ({ $term }). Разрешите попытку через `исключения` или оставьте в `кто` только остальных.
not-in-this-check = Вашего персонажа в этой проверке нет. В ней участвуют: { $names }.
rolled-already = { $name }: бросок в этой проверке уже сделан.
not-for-d20 = Это проверка на к20: параметры `навык`, `преимущества` и `помехи` нужны только для Draw Steel. Здесь есть `преимущество`, `помеха` и `бонус`.
not-for-hero-test = Это проверка Draw Steel: параметры `преимущество` и `помеха` нужны только для к20. Здесь есть `преимущества`, `помехи` и `навык`.
no-test-to-reroll = Такого броска для переброса нет. Жетон героя перебрасывает проверку Draw Steel, пока её участникам не объявлена следующая.
nothing-to-swap = Заменять нечего: нет завершённой проверки Draw Steel с последствиями или наградой. В групповой проверке учитываются только общие, а не каждого героя. Остальное правит `/учёт задать`.
own-helper = { $name } совершает проверку и не может быть в числе помощников.
own-roll-is-open = Я ничего не бросил: бросок увидели бы все. Для тайного броска укажите у команды `/бросок` параметр `в_секрете`, а само слово уберите.
exemption-needed = { $name }: здесь нужно владение ({ $term }), без него пробовать нельзя. Мастер вправе сделать исключение кнопкой или через `/проверка разрешить`.
exemption-stands = { $granted ->
    [yes] { $name }: исключение Мастера уже действует, осталось сделать бросок.
   *[no] { $name }: просьба уже отправлена. Мастер ответит кнопкой или через `/проверка разрешить`.
}
exemption-answered = Эта просьба уже закрыта. Новое исключение делается через `/проверка разрешить`.
nobody-to-tell-of = Называть некого: последнюю пассивную проверку никто не прошёл, или стол уже слышал имена.
passive-outdated = С тех пор была другая пассивная проверка, поэтому я ничего не сообщил. Последнюю покажет `/ширма`.
