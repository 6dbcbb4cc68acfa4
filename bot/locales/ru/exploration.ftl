## The pool

die-d4 = к4
die-d6 = к6
die-d8 = к8
pool-line = Пул { $tokens }/6 · { $die } · Прошло { $hours } ч
pool-hour =
    .time = Ход после 6/6 завершит час
    .tension = Шестой жетон завершает час
    .now = Этот ход завершит час
pool-chances = Риск осложнения: сейчас { $now } %, после шумного хода { $task } %
    .same = Риск осложнения при шуме: { $now } %
time-advanced =
    .quiet = Время идёт.
    .noisy = Время идёт, и не без шума.
    .hurried = Время идёт в спешке: жетон не добавляется.
attention-drawn = Бросок на осложнение.
time-spent = Долгое занятие: { $duration }, { $tokens } { $tokens ->
    [one] жетон
    [few] жетона
   *[many] жетонов
}.
activity-stopped = Занятие прервано. Осталось: { $duration }.
activity-continued = Занятие продолжается. Осталось: { $duration }.
activity-dropped = Занятие прекращено. Оставалось: { $duration }.
activity-waits = ⏸️ Занятие прервано, осталось: { $duration }
short-rest-taken = Партия устраивает короткий отдых. Пул не меняется.
pool-cleared = Пул очищается.
pool-trouble = ⚠️ **Осложнение!**
pool-calm = Осложнений нет.
pool-token-lost = пул убывает: { $before } → { $after }
hour-logged = Прошёл { $hour }-й час
pool-set = Мастер меняет пул: { $changes }.
    .only-die = Теперь кость пула — { $die }.
    .tokens = { $count } { $count ->
        [one] жетон
        [few] жетона
       *[many] жетонов
    }
    .die = кость { $die }
    .hours = в журнале { $count } { $count ->
        [one] час
        [few] часа
       *[many] часов
    }
clock-about = около { $clock }
clock-set = Сейчас { $clock }.
    .off = Время суток больше не отслеживается.
exploration-reset = Исследование начинается заново: без жетонов, часов, эффектов, задач и событий. Списки и места Мастера остаются.
noise-awaits-roll = 🔊 Был шум: Мастеру пора бросить пул.

## Events

event-due = через { $left }
    .now = при очистке пула
    .at = около { $clock }, { $away }
    .logged = через { $hour } { $hour ->
        [one] час
        [few] часа
       *[many] часов
    } от начала
event-at-hour = { $text } ({ $when }{ $repeat ->
    [0] {""}
    [1] , затем каждый час
    [one] , затем раз в { $repeat } час
    [few] , затем раз в { $repeat } часа
   *[many] , затем раз в { $repeat } часов
})
deadline-set = ⏰ Назначен срок: { $event }
deadline-dropped = Срок отменён: { $text }
event-scheduled = Запланировано: { $event }
event-dropped = Событие отменено: { $text }
event-happened = ⏰ **Спустя { $hour } { $hour ->
        [one] час
        [few] часа
       *[many] часов
    }:** { $text }
    .at = ⏰ **Около { $clock }:** { $text }
events-heading = **Сроки и события**
    .none = Пока ничего не назначено.

## Effects

effect-started = ✨ { $effect }
effect-ended = Закончился эффект: { $effect }.
effect-had-no-room = Эффект «{ $name }» не отслеживается: список эффектов полон.
effect-until-advance = до конца хода
effect-until-clear = до очистки пула
effect-until-clears = до { $count }-й очистки пула
effect-hours-and-advance = { $hours } и ещё один ход
effects-heading = **Эффекты**

## Tasks

task-waits = { $name } ждёт
task-noisy = шумно
task-hurried = в спешке
task-creates = даст эффект «{ $effect }»
task-set-aside = { $name }: прежняя задача «{ $what }» отменена.
    .effect = Эффекта «{ $effect }» не будет.
tools-on-trust = { $name }: листа нет, поэтому владение ({ $term }) принято на веру.
still-to-declare = Ждём заявок: { $names }
all-have-declared = Все заявки сделаны. Дело за Мастером.
    .one = Пока здесь только { $name }. Остальные вступают кнопкой **Моя задача**.
acted-at-once = { $name }, мгновенно{ $noisy ->
    [yes] {" "}и шумно
   *[no] {""}
}: { $what }
extended-task-set = Продолжительная задача: { $task }
extended-task-existed = Задача «{ $name }» уже есть, поэтому изменена она, а новая не добавлена.
one-action-only = Задача «{ $task }» требует проверки, поэтому всё потраченное время засчитано как одно действие. Для каждого следующего нужен свой бросок.
task-dc-set = { $name }: КС { $dc }
task-worked-on = { $name } работает над задачей «{ $task }».
task-helped = { $name } помогает с задачей «{ $task }».
task-progressed = { $task }: { $progress }/{ $actions }
    .failed = { $task }: дело не сдвинулось, по-прежнему { $progress }/{ $actions }
    .done = { $task }: { $progress }/{ $actions }, **готово**
task-left-unworked = ▸ { $task }: дело не сдвинулось, остались одни помощники.
task-abandoned = Партия отказывается от задачи «{ $task }».
task-to-roll = ждём броска
task-rolled = бросок сделан
task-blind = вслепую
task-helps = помогает
task-post = пост
task-with-dc = { $check } КС { $dc }
task-check-rolled-blind = 🎲 **{ $name }** бросает вслепую ({ $term }): результат видит только Мастер.
task-check-called = 🎲 **{ $name }**, ваш бросок: { $term }.
task-check-withdrawn = { $name }: проверка ({ $term }) больше не нужна.
task-check-skipped = { $name }: проверка не назначена. Пока форма была открыта, задача изменилась или бросок уже сделали.
tasks-moved-on = Пока форма была открыта, задачи изменились или броски уже сделали, поэтому проверки не назначены: { $names }.
dc-or-bonus = { $name }, «{ $typed }»: это число — КС или модификатор броска?
    .dc = КС { $number }
    .bonus = { $name } к броску
task-check-unrolled = { $term }: броска не было
    .blind = { $term }: бросок вслепую
time-button-checks = Назначить проверки…
time-button-allow = Разрешить: { $name }
time-button-help = Только помочь
time-form-checks = Проверки для задач
    .check_hint = Анализ 13
    .check_help = Навык или инструмент и КС. Можно дописать: преим, помеха, +1к4, вслепую. Пусто — без проверки
no-task-to-check = Нет заявленных задач, для которых можно назначить проверку.
no-task-check = { $name }: для задачи сейчас ничего бросать не нужно.
task-is-rolled = { $name }: бросок уже сделан, поэтому задача остаётся в силе до конца хода.
not-your-post = Это чужое сообщение, а заявить можно только своё. Или нажмите **Моя задача** и напишите, что делаете.
post-has-no-words = В этом сообщении нет текста, который можно вывести на табло. Нажмите **Моя задача** и напишите, что делаете.
time-declared-from-post = Задача на табло. Если она шумная или в спешке, отметьте это кнопкой **Моя задача**.
time-your-task = ⏳ { $names }: что делаете в этот ход?

## Complications and places

complication-drawn = Выпало осложнение.
complication-discarded = Отменено втайне от игроков: { $text }
complication-revealed = ⚠️ **Вот что случилось:**
complications-added = { $place_count ->
    [0] В список стола
   *[other] В список места «{ $place }»
} добавлено { $count } { $count ->
    [one] осложнение
    [few] осложнения
   *[many] осложнений
}.
complication-removed = Убрано из списка: { $text }
complications-cleared = { $place_count ->
    [0] Список стола
   *[other] Список места «{ $place }»
} очищен. Убрано строк: { $count }.
complications-heading = **Осложнения стола**
complication-odds = { $weight } из { $total }
place-saved = { $existed ->
    [yes] Такое место уже есть, изменено оно
   *[no] Место сохранено
}: { $name }{ $die_count ->
    [0] {""}
   *[other] , { $die }
}{ $roll_on_entry ->
    [yes] , бросок при входе
   *[no] {""}
}.
place-deleted = Место удалено вместе со списком: { $name }.
place-entered = Партия на новом месте: **{ $name }**.
place-left = Партия покидает место: **{ $name }**.
place-die = кость { $die }
place-rolls-on-entry = бросок при входе
place-has-no-list = действует список стола

## Buttons, menus and the screen

pool-move-advance = Дальше
pool-move-noisy = Шумно
pool-move-hurried = В спешке
pool-move-roll = Бросок пула
pool-move-rest = Короткий отдых
pool-move-continue = Продолжить
pool-move-drop = Прекратить
time-button-gm = Мастер
time-button-task = Моя задача
time-button-wait = Жду
time-button-effect = Эффект…
time-button-reveal = Раскрыть
time-button-redraw = Перебросить
time-button-other = Выбрать…
time-button-chance = Наугад
time-button-work = Взяться за дело…
time-button-extended = Продолжительные задачи
time-button-change = Изменить…
time-listing =
    .effects = Эффекты
    .events = События
time-card =
    .places = Места
    .complications = Осложнения
    .draw = Вытянуть…
    .players = За игрока…
    .lists = Все списки
    .reset = Сброс…
time-deed =
    .enter = Войти
    .leave = Выйти
    .delete = Удалить
    .clear = Очистить список
    .abandon = Отказаться
    .discard = Обойтись без осложнения
    .reset = Начать заново
time-places = **Места**
    .none = Мест пока нет. Загрузите свои заметки или добавьте место с текстом, костью и осложнениями.
    .here = Партия сейчас здесь: **{ $name }**.
    .list = Своих осложнений: { $count }
time-complications =
    .none = Список пуст. На день приключений хватает четырёх–шести осложнений.
    .draw = **Вытянуть осложнение.** Пока вы не нажмёте **Раскрыть**, его видите только вы.
time-players = За кого вы действуете? Чтобы пропустить того, кто молчит, просто нажмите **Дальше**: ждать всех не нужно.
    .none = В партии пока никого нет. Игроки садятся за стол кнопкой **Вступить** или **Моя задача**.
    .task = Задача…
    .wait = Пусть ждёт
    .roll = Бросить за игрока
time-work = **Продолжительные задачи**
    .none = Их пока нет. Мастер заводит такую задачу, если работы хватит на несколько ходов.
    .rolled = Каждый ход бросает тот, кто взялся первым. Остальные помогают: +2 за одного, +5 за нескольких.
    .steady = Бросать не нужно: каждый ход работы — одно действие.
    .start = Взяться
    .join = Помочь
    .excused = Взяться без владения
time-reset = Начать исследование заново? Жетоны, часы, эффекты, задачи и события пропадут, а списки и места останутся. Вернуть всё можно кнопкой **Откат**.
time-screen-silent = Молчащих можно не ждать.
time-screen-long-rest = Для долгого: **Потратить время…**
time-menu-place = Открыть место…
time-menu-remove = Убрать из списка…
time-menu-pick = Выбрать из списка…
time-menu-end = Завершить эффект…
time-menu-enter = Партия входит…
time-menu-drop = Отменить одно из них…
gm-form-spend = Потратить время…
gm-form-set = Править пул…
gm-form-event = Новое событие…
gm-form-extended = Новая задача…
gm-form-complications = Добавить…
gm-form-place = Новое место…
gm-form-advance = Дальше с заметкой…
gm-form-roll = Бросок пула с заметкой…
time-screen-drawn = ⚠️ **Выпало втайне:** { $text }{ $more ->
    [0] {""}
   *[other] {" "}(и следом ещё { $more })
}

## Forms

manner-quiet = тихая задача
manner-noisy = шумная задача
manner-hurried = задача в спешке
manner-instant = мгновенное действие
manner-instant-noisy = шумное мгновенное действие
time-form-task = { $name } · Задача
    .newcomer = Под этим именем вы вступите в партию
    .what = Что вы делаете?
    .what_hint = ищет ловушки на книге
    .manner = Как
    .manner_help = Задача занимает весь ход, а мгновенное действие времени не тратит
    .effect = Какой эффект это даст
    .effect_hint = Факел
    .duration = Сколько длится этот эффект
    .duration_hint = 1ч 30м
    .duration_help = Для источников света и обычных заклинаний не нужно
time-form-effect = Добавить эффект
    .usual = Свет или заклинание
    .name = Или любой другой эффект
    .name_hint = Волшебная рука
    .duration = Сколько он длится
    .duration_hint = 1ч 30м
    .duration_help = Для источников света и обычных заклинаний не нужно
    .on = На ком он
    .on_help = Если не выбрать, эффект игрока будет на его персонаже
    .nobody = Ни на ком
    .hidden = Скрыть от игроков
    .bearer = На чём-то другом
    .bearer_hint = северная дверь
time-form-advance = Дальше с заметкой
    .note_hint = Где-то впереди капает вода
    .noisy = Шумно?
    .noisy_help = Если не выбрать, решат заявленные задачи
    .hurried = В спешке?
    .hurried_help = Если не выбрать, решат заявленные задачи
time-form-roll = Бросок пула с заметкой
    .note_hint = Дверь с грохотом падает
time-form-spend = Потратить время
    .duration = Сколько времени уйдёт
    .duration_hint = 1ч 30м
    .duration_help = По жетону за каждые десять минут. Долгий отдых — 8ч
    .noisy_rolls = Дополнительные броски за шум
    .stop_early = Прервать при осложнении или событии
time-form-set = Править пул
    .die = Кость осложнений
    .tokens = Жетоны, от 0 до 6
    .hours = Сколько часов прошло
    .clock = Время суток
    .clock_hint = 14:30
time-form-event = Событие или срок
    .text = Что узнают игроки
    .text_hint = По лестнице спускается патруль
    .text_help = Когда придёт время, я опубликую этот текст в канале слово в слово
    .hour = Когда, в часах от начала
    .hour_help = Уже прошло часов: { $hours }. Чтобы считать от текущего часа, напишите: через 2 часа
    .repeat = Повторять раз в столько часов
    .repeat_hint = 2
    .deadline = Показать на табло как срок
    .deadline_help = Иначе событие до поры останется тайной
time-form-extended = Продолжительная задача
    .name = Название
    .name_hint = Древний замок
    .actions = Сколько нужно действий
    .actions_hint = 3
    .actions_help = Одно действие — один ход работы
    .skill = Проверка, если она нужна
    .skill_help = Для проверки инструмента оставьте пустым и выберите его в «Ещё…»
    .noisy = Работа шумная
    .tool = Нужные инструменты
    .other_tool = Другие инструменты
    .other_tool_hint = Ломик
    .other_skill = Другая проверка
    .other_skill_hint = Сила (Запугивание)
time-form-complications = Добавить осложнения
    .text = По одному на строке
    .text_hint = Из щели вылетают летучие мыши
    .text_help = Раскрытую строку я публикую слово в слово. Чтобы задать шансы, пронумеруйте все: 1-2 Обвал
    .place = Для какого места
    .place_help = Если не выбрать, они попадут в список стола
time-form-import = Импорт осложнений
    .file_help = Текст, электронная таблица или таблица из Foundry
    .place = Для какого места
    .place_help = Если не выбрать, они попадут в список стола
time-form-place = Место
    .name = Название
    .name_hint = Склеп
    .die = Своя кость
    .die_help = В тихом месте к8, в смертельно опасном к4. Если не выбрать, действует кость стола
    .roll_on_entry = Бросать пул при каждом входе
    .known = Называть место игрокам при входе
    .known_help = Название вроде «Зал с ловушкой» всё выдаст
    .within = Частью чего оно является
    .within_hint = Катакомбы
    .within_help = Если нет своей кости или списка, они берутся у этого места

## Refusals

cap-pool-tokens = Жетоны в пуле
cap-hours = Прошедшие часы
cap-event-hour = Час события
cap-event-repeat = Часы между повторами
cap-minute-of-day = Минута суток
cap-activity = Потраченное время, в минутах
cap-noisy-rolls = Броски за шум
cap-effects = Эффекты одновременно
cap-events = События или сроки
cap-event-text = Текст события
cap-task-text = Текст задачи
cap-extended-tasks = Продолжительные задачи
cap-task-actions = Действия продолжительной задачи
cap-places = Места за столом
cap-all-complications = Осложнения во всех списках стола
cap-complication = Текст осложнения
cap-complications = Осложнения в списке
cap-weight = Вес осложнения
cap-drawn = Выпавшие осложнения
missing-effect = Эффекта «{ $typed }» нет.
    .none = Сейчас эффектов нет. Добавить можно кнопкой **Эффект…**
missing-event = Не понимаю, какое событие значит «{ $typed }».
    .none = Ничего не назначено. На ширме: **Ещё…** › **События**.
missing-extended-task = Продолжительной задачи «{ $typed }» нет.
    .none = Мастер заводит её на ширме: **Ещё…** › **Продолжительные задачи**.
missing-complication = Не понимаю, какую строку списка значит «{ $typed }».
    .none = Список пуст. На ширме: **Ещё…** › **Осложнения**.
missing-place = Места «{ $typed }» нет.
    .none = Подготовьте его на ширме, кнопкой **Места**.
not-a-time-of-day = «{ $typed }» не похоже на время суток. Напишите, например, 14:30 или «нет».
hour-already-passed = Этот час уже прошёл. Укажите число больше { $hours }.
rest-drops-activity = Занятие прервано, осталось: { $duration }. Короткий отдых займёт час, и вернуться к занятию будет нельзя. Чтобы сначала закончить его, нажмите **Продолжить** на табло.
    .rest = Всё равно отдохнуть
not-hours = Не понимаю, сколько это часов: «{ $typed }». Напишите `3` или `3ч`, считая от начала, либо `через 2 часа`.
not-whole-hours = События происходят только в конце часа, а «{ $typed }» — не целое число часов. Напишите, например, `через час`.
join-to-bear = У вас здесь нет персонажа. Вступить в партию, чтобы эффект был на нём?
duration-needed = Я не знаю, сколько длится «{ $typed }». { $guesses_count ->
    [0] Укажите
   *[other] Может быть, { $guesses }? Если нет, укажите
} длительность, например 10м или 2ч.
effect-not-named = Выберите эффект из списка или впишите его название.
picked-and-typed = Вы и выбрали из списка, и вписали «{ $typed }». Оставьте что-то одно.
not-your-effect = «{ $name }» — чужой эффект. Прервать его может только владелец или Мастер.
which-effect = Таких эффектов несколько. Выберите: { $labels }.
which-bearer = { $names_count ->
    [0] У вас здесь нет персонажа. Укажите, на ком эффект, или оставьте это поле пустым.
   *[other] На ком этот эффект?
}
misspelt-place = Места «{ $typed }» нет. Может быть, { $guesses }?
    .new = Новое место: { $name }
already-waiting = { $name } уже ждёт.
already-working = { $name } уже работает над задачей «{ $task }». Итог будет в конце хода.
task-check-incomplete = Для проверки нужны и навык (или инструмент), и КС. Если проверки нет, не указывайте ни навык, ни КС.
task-needs-no-roll = Задача «{ $task }» не требует проверки, кости не нужны.
extended-task-gone = Этой продолжительной задачи уже нет.
list-is-empty = Список пуст. Чтобы заполнить его, нажмите **Осложнения**.
nothing-drawn = Раскрывать нечего: осложнение ещё не вытянуто.
draw-outdated = Это осложнение уже раскрыто или заменено, поэтому кнопка не сработала. Что ждёт сейчас, покажет **Ширма**.
not-in-a-place = Партия сейчас вне подготовленных мест.
already-there = Партия уже здесь: { $name }. Броска не было, время не прошло.
nothing-to-reset = Исследование и так в самом начале: сбрасывать нечего.
