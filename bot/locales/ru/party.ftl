## The party and its sheets

cmd-party = партия
    .description = Кто играет за этим столом
cmd-party-join = вступить
    .description = Посадить персонажа за стол
cmd-party-hero = герой
    .description = Создать или изменить лист Draw Steel
    .features = Все особенности героя для монтажа: Командная работа, Лидер команды
cmd-party-character = персонаж
    .description = Создать или изменить лист пятой редакции
    .modifiers = Ловкость 16, Скрытность +5, спасбросок Ловкости +5, уровень 5
    .proficient = Все навыки, спасброски и инструменты: Религия, спасбросок Ловкости, набор травника
    .features = Надёжный талант, Везучий
cmd-party-import = импорт
    .description = Загрузить персонажа или всю партию из файла
cmd-party-show = показать
    .description = Показать партию или один лист
cmd-party-away = отлучка
    .description = Отметить, что персонаж отсутствует или вернулся
cmd-party-remove = убрать
    .description = Убрать персонажа из партии
option-features = особенности
    .description = Особенности, которые меняют бросок
modifier-missing = В «{ $item }» нет модификатора. Пишите так: `Скрытность +5, Сила -1`.
already-seated = { $name } уже в партии. Второго персонажа можно добавить через `/партия вступить имя`.
party-title = Партия ({ $count })
party-empty = За столом пока никого. Нажмите «Вступить», введите лист через `/партия герой` или `/партия персонаж` либо загрузите его через `/партия импорт`.
party-gms = { $count ->
    [1] Мастер: { $gms }
   *[other] Мастера: { $gms }
}
seat-away = отсутствует
sheet-saved = Лист сохранён: **{ $name }**
sheet-none = Листа пока нет. Добавьте его через `/партия герой`, `/партия персонаж` или `/партия импорт` либо вводите модификатор при броске.
sheet-remembered = Запомнено: { $list }
sheet-level = Уровень { $level }
sheet-skills = Навыки: { $list }
sheet-no-skills = Навыков пока нет. Добавьте их через `/партия герой навыки`.
sheet-proficient = Владение ({ $bonus }): { $list }
sheet-advantage = Преимущество: { $list }
sheet-disadvantage = Помеха: { $list }
sheet-passive = Пассивные бонусы: { $list }
sheet-saves = Спасброски: { $list }
sheet-no-saves = Спасбросков на листе нет, поэтому для них берётся модификатор характеристики.
sheet-features = Особенности: { $list }
scores-read = { $count ->
    [1] Прочитано как значение: { $list }. Модификатор пишется со знаком.
   *[other] Прочитано как значения: { $list }. Модификатор пишется со знаком.
}
modifiers-moved = Заодно изменилось: { $list }
modifiers-left = ⚠️ { $terms }: возможно, это изменение там уже учтено, поэтому за него ничего не добавлено. Если это не так, введите модификатор целиком.
dropped-from-sheet = ⚠️ Новый список заменяет прежний, поэтому { $name } теряет: { $terms }.
nothing-to-restore = Всё уже возвращено, или лист с тех пор изменился.
name-alike = Персонажа с именем «{ $typed }» здесь нет. Это { $names } или новый персонаж?
unknown-feature = Особенность «{ $typed }» мне незнакома. Я учитываю такие: { $known }.
not-a-characteristic = «{ $typed }» — не характеристика. Есть такие: { $known }.
button-new-character = Новый персонаж: { $name }
button-edit-sheet = Изменить…
button-game-sheet = Лист { $game }…
button-put-back = Вернуть
form-hero-sheet = Лист Draw Steel
    .characteristics = Характеристики
    .characteristics_hint = Сила +2, Ловкость +1, Разум -1
    .skills = Навыки
    .skills_hint = Лазание, Лидерство
    .features = Особенности для монтажа
form-fifth-sheet = Лист пятой редакции
    .abilities = Характеристики и бонус мастерства
    .abilities_hint = Сил 8, Лов 16, Тел 14, Инт 12, Мдр 13, Хар 10, уровень 5
    .proficient = Владение навыками и инструментами
    .proficient_hint = Скрытность, Внимательность, воровские инструменты
    .saves = Владение спасбросками
    .modifiers = Итоги с компетентностью или бонусом
    .modifiers_hint = Скрытность +9, Инициатива +5
    .features = Особенности
kept-as-typed = «{ $typed }» записано как есть. Может быть, { $guesses }?
