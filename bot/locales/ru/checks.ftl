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

## The rule, and why

check-rule-any = Хватит одного успеха.
check-rule-all = Один провал всё портит.
check-rule-half = Бросают все, и преуспеть должна хотя бы половина.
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
tried-untrained = По исключению Мастера без владения { $names_count ->
    [1] пробует
   *[other] пробуют
} { $names }.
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
check-dropped = Открытая проверка отменена без броска.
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
hero-test-swapped = Режиссёр меняет то, что следует из проверки.
exemption-asked = **{ $name }** просит у Мастера попытку без владения{ $term_count ->
    [0] .
   *[other] : { $term }.
}
exemption-granted = Мастер делает исключение: **{ $name }** может без владения взяться за одну проверку или продолжительную задачу.
passive-told = 👁️ { $names_count ->
    [1] **{ $names }** кое-что замечает или знает.
   *[other] **{ $names }** кое-что замечают или знают.
}

## Behind the screen

check-dc-set = { $term }: КС { $dc }.
hero-test-difficulty-set = Сложность проверки: { $difficulty }.
passive-trained = владеет, а значит, знает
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
button-check-gm = Мастер
button-check-ask = Попросить Мастера
button-check-allow = Сделать исключение
    .for = Разрешить: { $name }
button-check-tell = Назвать столу имена
check-kind-group = Группа…
check-kind-test = Draw Steel…
check-kind-passive = Пассивная…
form-group-check = Проверка группы
    .skill = Навык, характеристика или инструмент
    .skill_hint = Скрытность
    .mode = Что решает исход
    .blind = Скрыть кость и результат?
form-hero-test = Проверка Draw Steel
    .difficulty = Сложность, до броска в секрете
form-passive-check = Пассивная проверка
    .skill = Навык, характеристика или инструмент
    .skill_hint = Восприятие
    .trained = Кто владеет навыком, тот просто знает?

## Refusals

missing-participant = В этой проверке нет участника по имени «{ $typed }».
    .none = Укажите его в `кто`.
no-open-check = Открытой проверки нет. Мастер объявляет её через `/проверка группа` или `/проверка герои`, а свою можно совершить через `/проверка личная`.
check-is-over = Эта проверка уже закончилась, и кнопка ничего не сделала. Последний результат покажет `/проверка показать`.
check-under-way = В открытой проверке уже есть броски. Ещё не бросили: { $waiting }. Доведите её до конца или завершите через `/проверка закрыть`.
nobody-to-check = За столом никого нет. Игроки садятся за стол через `/партия вступить`, а ещё можно указать имена с модификаторами в `кто`: `Алиса +5, Боб -1`.
named-twice = Имя { $name } указано дважды.
group-modifiers-needed = Не могу выбрать модификатор группы ({ $term }), пока знаю не все. Не хватает: { $names }. Укажите их один раз в `кто`, и я запомню: { $example }
bonus-missing = В записи «{ $item }» нужны имя и бонус. Пишите так: `Боб +1к4, Дейв -2`.
group-untrained = { $names } не { $names_count ->
    [1] может
   *[other] могут
} пробовать: нужно владение ({ $term }). Разрешите попытку через `исключения` или оставьте в `кто` только остальных.
not-in-this-check = Вашего персонажа в этой проверке нет. В ней участвуют: { $names }.
rolled-already = { $name }: бросок в этой проверке уже сделан.
not-for-d20 = Это проверка на к20: параметры `навык`, `преимущества` и `помехи` нужны только для Draw Steel. Здесь есть `преимущество`, `помеха` и `бонус`.
not-for-hero-test = Это проверка Draw Steel: параметры `преимущество`, `помеха` и `бонус` нужны только для к20. Здесь есть `преимущества`, `помехи` и `навык`.
no-test-to-reroll = Такого броска для переброса нет. Жетон героя перебрасывает проверку Draw Steel, пока не объявлена следующая.
nothing-to-swap = Заменить можно только последствия или награду последней проверки Draw Steel, когда она завершена. Остальное правит `/учёт задать`.
own-helper = { $name } совершает проверку и не может быть в числе помощников.
exemption-needed = { $name } не может пробовать: нужно владение ({ $term }). Мастер вправе сделать исключение кнопкой или через `/проверка разрешить`.
exemption-stands = { $granted ->
    [yes] { $name }: исключение Мастера уже действует, осталось сделать бросок.
   *[no] { $name }: просьба уже отправлена. Мастер ответит кнопкой или через `/проверка разрешить`.
}
exemption-answered = Эта просьба уже закрыта. Новое исключение делается через `/проверка разрешить`.
nobody-to-tell-of = Называть некого: последнюю пассивную проверку никто не прошёл, или стол уже слышал имена.
passive-outdated = С тех пор была другая пассивная проверка, поэтому я ничего не сообщил. Последнюю покажет `/ширма`.
