## The party and its sheets

cmd-party = партия
    .description = Кто играет за этим столом
cmd-party-join = вступить
    .description = Посадить персонажа за стол
cmd-party-hero = герой
    .description = Создать или изменить лист Draw Steel
cmd-party-character = персонаж
    .description = Создать или изменить лист пятой редакции
cmd-party-import = импорт
    .description = Загрузить персонажа или всю партию из файла
cmd-party-show = показать
    .description = Показать партию или один лист
cmd-party-away = отлучка
    .description = Отметить, что персонаж отсутствует или вернулся
cmd-party-remove = убрать
    .description = Убрать персонажа из партии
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
kept-as-typed = «{ $typed }» записано как есть. Может быть, { $guesses }?
