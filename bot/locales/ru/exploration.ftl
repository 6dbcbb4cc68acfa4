## The pool

die-d4 = к4
die-d6 = к6
die-d8 = к8
pool-line = Пул { $tokens }/6 · { $die } · Прошло часов: { $hours }
pool-chances = Шанс Осложнения: шум сейчас { $now } % · шумная задача { $task } %
time-advanced =
    .quiet = Время идёт.
    .noisy = Время идёт, и не без шума.
    .hurried = Время идёт в спешке: жетон не добавляется.
attention-drawn = Проверка Осложнений.
time-spent = Долгое дело: { $duration }, { $tokens } { $tokens ->
    [one] жетон
    [few] жетона
   *[many] жетонов
}.
activity-stopped = Долгое дело прервано. Осталось: { $duration }.
activity-continued = Долгое дело продолжается. Осталось: { $duration }.
activity-dropped = Остаток долгого дела отменён: { $duration }.
activity-waits = ⏸️ Остаток долгого дела: { $duration }
short-rest-taken = Партия устраивает короткий отдых. Пул не меняется.
pool-cleared = Пул очищается.
pool-trouble = **Осложнение!**
pool-calm = Без Осложнений.
pool-token-lost = Из Пула уходит один жетон.
hour-logged = Прошёл { $hour }-й час.
pool-set = Мастер правит Пул: { $changes }.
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
clock-about = 🕒 около { $clock }
clock-set = Сейчас { $clock }.
    .off = Время суток больше не отслеживается.
exploration-reset = Исследование начинается заново: без жетонов, часов, эффектов, задач и событий. Списки и места Мастера остаются.
noise-awaits-roll = 🔊 Был шум: дело за броском Мастера.

## Events

event-due = через { $left }
    .now = при Очистке Пула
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
    .none = Сроков нет. Мастер назначает их через `/время событие`.

## Effects

effect-started = ✨ { $effect }
effect-ended = Закончился эффект: { $effect }.
effect-had-no-room = Эффект «{ $name }» не отслеживается: список эффектов полон.
effect-until-advance = до Продвижения времени
effect-until-clear = до Очистки Пула
effect-until-clears = до { $count }-й Очистки Пула
effect-hours-and-advance = { $hours } и одно Продвижение
effects-heading = **Эффекты**

## Tasks

task-waits = { $name } ждёт
task-noisy = шумно
task-hurried = спешно
task-creates = затем { $effect }
still-to-declare = Ждём заявок: { $names }
all-have-declared = Все заявки сделаны. Дело за Мастером.
acted-at-once = { $name }, мгновенно{ $noisy ->
    [yes] {" "}и шумно
   *[no] {""}
}: { $what }
extended-task-set = Продолжительная задача: { $task }
extended-task-existed = Задача «{ $name }» уже есть, поэтому изменена она, а новая не добавлена.
one-action-only = Задача «{ $task }» требует проверки, поэтому долгое дело засчитано как одно действие. Для каждого следующего нужен свой бросок.
task-dc-set = { $name }: КС { $dc }
task-worked-on = { $name } работает над задачей «{ $task }».
task-helped = { $name } помогает с задачей «{ $task }».
task-progressed = { $task }: { $progress }/{ $actions }.
    .failed = { $task }: дело не сдвинулось, по-прежнему { $progress }/{ $actions }.
    .done = { $task }: { $progress }/{ $actions }, **готово**.
task-left-unworked = ▸ { $task }: дело не сдвинулось, остались одни помощники.
task-abandoned = Партия бросает задачу «{ $task }».
task-to-roll = ждём броска
task-rolled-blind = бросок вслепую
task-check-rolled-blind = 🎲 **{ $name }** бросает вслепую ({ $term }): результат видит только Мастер.
task-check-called = 🎲 **{ $name }**, для вашей задачи нужна проверка: { $term }.
task-check-withdrawn = { $name }: проверка ({ $term }) больше не нужна.
task-check-unrolled = { $term }: броска не было
time-button-checks = Объявить проверки…
time-button-help = Только помочь
time-form-checks = Проверки для задач
    .hint = Анализ КС 13
no-task-to-check = Нет заявленных задач, для которых можно объявить проверку.
no-task-check = { $name }: для задачи сейчас ничего бросать не нужно.
task-is-rolled = { $name }: бросок для задачи уже сделан, и она остаётся в силе, пока Мастер не продвинет время.

## Complications and places

complication-drawn = Выпало: { $text }
complication-discarded = Сброшено без раскрытия: { $text }
complication-revealed = ⚠️ **Вот что случилось:**
complications-added = { $place_count ->
    [0] В список стола
   *[other] В список места «{ $place }»
} добавлено { $count } { $count ->
    [one] Осложнение
    [few] Осложнения
   *[many] Осложнений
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
pool-move-hurried = Спешно
pool-move-roll = Бросок Пула
pool-move-rest = Отдых
pool-move-continue = Продолжить
pool-move-drop = Отменить остаток
time-button-gm = Мастер
time-button-task = Моя задача
time-button-wait = Жду
time-button-effect = Эффект…
time-button-reveal = Раскрыть
time-button-redraw = Вытянуть другое
time-menu-work = Работать над задачей…
    .in_detail = { $task }: с преимуществом или бонусом…
time-menu-pick = Выбрать другое…
    .discard = Никакое: сбросить это
time-menu-end = Завершить эффект…
time-menu-enter = Войти в место…
    .leave = Покинуть это место
time-menu-drop = Снять событие, задачу…
time-menu-more = Заготовки и прочее…
time-menu-edit = Что изменить?
    .place = Место…
    .extended = Продолжительную задачу…
    .none = Пока нет ни мест, ни продолжительных задач.
gm-form-spend = Долгое дело…
gm-form-set = Править Пул…
gm-form-event = Добавить событие или срок
gm-form-extended = Добавить продолжительную задачу
gm-form-complications = Добавить Осложнения
gm-form-place = Добавить место
errand-task = Заявить задачу за игрока
errand-edit = Изменить место или задачу
errand-draw = Вытянуть Осложнение
errand-lists = Показать все списки
errand-reset = Начать исследование заново
time-screen-effects = 🔒 Скрытые эффекты: { $list }
time-screen-events = 🔒 События: { $list }
time-screen-dcs = 🔒 { $list }
time-screen-drawn = ⚠️ **Ждёт раскрытия:** { $text }{ $more ->
    [0] {""}
   *[other] {" "}(и следом ещё { $more })
}

## Forms

manner-quiet = тихая задача
manner-noisy = шумная задача
manner-hurried = спешная задача
manner-instant = мгновенное действие
manner-instant-noisy = шумное мгновенное действие
time-form-task = { $name } · Задача
    .what = Что вы делаете?
    .what_hint = ищет ловушки на книге
    .manner = Как
    .effect = Эффект, который она создаёт
    .effect_hint = Факел или Оберег 2ч
time-form-effect = Добавить эффект
    .name = Эффект
    .name_hint = Факел, Благословение, Доспехи мага…
    .duration = Длительность, если эффект необычный
    .duration_hint = 10м, 2ч, 1ч 30м
    .on = На ком он действует
    .hidden = Скрыть от игроков?
time-form-spend = Долгое дело
    .duration = Сколько оно займёт
    .duration_hint = 30м, 2ч, 1ч 30м
    .noisy_rolls = Дополнительные броски за шум
    .stop_early = Прервать при Осложнении или событии?
time-form-set = Править Пул
    .die = Кость Осложнений
    .tokens = Жетоны, от 0 до 6
    .hours = Сколько часов прошло
    .clock = Время суток
    .clock_hint = 14:30
time-form-event = Событие или срок
    .text = Что случится
    .hour = На каком часу от начала
    .repeat = Повторять раз в столько часов
    .deadline = Показать на табло как срок?
time-form-extended = Продолжительная задача
    .name_hint = Древний замок
    .actions = Сколько нужно действий
    .skill = Навык или инструмент для проверки
    .skill_hint = Воровские инструменты
    .noisy = Задача шумная?
time-form-complications = Добавить Осложнения
    .text = По одному на строке
    .text_hint = Числа задают шансы: 1-2 Летучие мыши
    .place = Место, если это его список
time-form-place = Место
    .die = Своя кость
    .roll_on_entry = Проверять Осложнения при входе?

## Refusals

cap-pool-tokens = Жетоны в Пуле
cap-hours = Прошедшие часы
cap-event-hour = Час события
cap-event-repeat = Часы между повторами
cap-minute-of-day = Минута суток
cap-activity = Долгое дело, в минутах
cap-noisy-rolls = Броски за шум
cap-effects = Эффекты одновременно
cap-events = События или сроки
cap-event-text = Текст события
cap-task-text = Текст задачи
cap-extended-tasks = Продолжительные задачи
cap-task-actions = Действия продолжительной задачи
cap-places = Места за столом
cap-all-complications = Осложнения во всех списках стола
cap-complication = Текст Осложнения
cap-complications = Осложнения в списке
cap-weight = Вес Осложнения
cap-drawn = Выпавшие Осложнения
missing-effect = Эффекта «{ $typed }» нет.
    .none = Сейчас эффектов нет. Добавьте через `/эффект добавить`.
missing-event = Не понимаю, какое событие значит «{ $typed }».
    .none = Ничего не запланировано. Добавьте через `/время событие`.
missing-extended-task = Продолжительной задачи «{ $typed }» нет.
    .none = Мастер задаёт её через `/задача продолжительная`.
missing-complication = Не понимаю, какую строку списка значит «{ $typed }».
    .none = Список пуст. Заполните его через `/осложнение добавить` или `/осложнение импорт`.
missing-place = Места «{ $typed }» нет.
    .none = Подготовьте его через `/место задать`.
not-a-time-of-day = «{ $typed }» не похоже на время суток. Напишите, например, 14:30 или «нет».
hour-already-passed = Этот час уже прошёл. Укажите число больше { $hours }.
duration-needed = Я не знаю, сколько длится «{ $typed }». { $guesses_count ->
    [0] Укажите
   *[other] Может быть, { $guesses }? Если нет, укажите
} длительность, например 10м или 2ч.
not-your-effect = «{ $name }» — чужой эффект. Прервать его может только владелец или Мастер.
which-effect = Таких эффектов несколько. Выберите: { $labels }.
which-bearer = { $names_count ->
    [0] У вас здесь нет персонажа. Укажите, на ком эффект, или оставьте это поле пустым.
   *[other] На ком этот эффект?
}
misspelt-place = Места «{ $typed }» нет. Может быть, { $guesses }?
    .new = Новое место: { $name }
already-waiting = { $name } уже ждёт.
already-working = { $name } уже работает над задачей «{ $task }». Итог будет, когда Мастер продвинет время.
task-check-incomplete = Для проверки нужны и навык (или инструмент), и КС. Если проверки нет, не указывайте ни навык, ни КС.
task-needs-no-roll = Задача «{ $task }» не требует проверки, кости не нужны.
extended-task-gone = Этой продолжительной задачи уже нет. Свежее табло покажет `/время показать`.
list-is-empty = Список пуст. Заполните его через `/осложнение добавить` или `/осложнение импорт`.
nothing-drawn = Раскрывать нечего. Сначала `/осложнение вытянуть`.
draw-outdated = Это Осложнение уже раскрыто или заменено, поэтому кнопка не сработала. Что ждёт сейчас, покажет `/ширма`.
not-in-a-place = Партия не находится в особом месте. Войти можно через `/место войти`.
