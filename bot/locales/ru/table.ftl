## Words

yes = Да
no = Нет
on = вкл.
off = выкл.
and = и
done = Готово.
renamed = «{ $old }» теперь называется «{ $new }».
in-quotes = «{ $text }»
numbered = №{ $number }
decimal-point = ,
and-more = и ещё { $count }
did-you-mean = Может быть, { $names }?
choose-from = На выбор: { $names }.
duration-days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
}
duration-hours = { $count ->
    [one] { $count } час
    [few] { $count } часа
   *[many] { $count } часов
}
duration-minutes = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
   *[many] { $count } минут
}
language-en = English
language-ru = Русский
pool-rule-time = Пул времени
pool-rule-tension = Пул напряжения
board-montage = Монтаж
board-time = Время
board-check = Проверки
board-party = Стол

## Buttons and forms

button-join = Вступить
button-back = Назад
button-undo = Откат
button-delete = Удалить
button-post = Отправить в канал
button-ledger = Учёт…
button-deal-tokens = Раздать жетоны
button-collect = Забрать Злобу
button-settings = Настройки…
button-log = Журнал
button-log-file = Файлом
button-copy-parent = Начать отдельно, с копией
button-delete-table = Стереть этот стол
button-forget-me = Стереть мои данные
form-settings = Настройки стола
    .game = Во что играем?
    .game_help = От этого зависит только набор кнопок
    .language = Язык
    .pool_rule = Правило пула
    .ticks = За этим столом
    .typed_dice = Можно бросать свои кубики
    .pings = Упоминать тех, кого ждут
    .threads = Новые открытые ветки играют здесь же
    .remind_after = Напомнить один раз через
    .remind_after_hint = 24ч
    .remind_after_help = Оставьте пустым, чтобы не напоминать
form-ledger = Учёт
    .hero_tokens = Жетоны героя
    .malice = Накопленная Злоба
    .victories = Победы
    .xp = Опыт
form-field =
    .name = Название
    .who = Кто, если не вся партия
    .who_hint = Алиса +5, Боб -1
    .who_help = Модификатор нужен только тем, у кого нет листа
    .dc = КС, остаётся в секрете
    .dc_hint = 15
    .dc_help = 5 — легко, 10 — средне, 15 — трудно, 20 — очень трудно
    .modifier = Модификатор
    .modifier_hint = +2
    .modifier_help = Я его запомню
    .modifier_known = Пусто, если обычный
    .edge = Преимущество или помеха
    .advantage = Преимущество
    .disadvantage = Помеха
    .bonus = Бонус или штраф
    .bonus_hint = +1к4
    .d20 = Что выпало на вашей к20
    .d10s = Что выпало на ваших 2к10, в сумме
    .dice_help = Оставьте пустым, и брошу я
    .characteristic = Характеристика
    .value = Значение характеристики
    .value_help = От -5 до +6, без навыка
    .value_known = Пусто, если известно
    .skill = Навык
    .skill_hint = Лазание
    .edges = Преимущество или помеха
    .challenge = Испытание
    .title = Название
    .scene = Сцена
    .difficulty = Сложность
    .success_limit = Предел успехов
    .success_limit_help = Если пусто, то по размеру партии
    .failure_limit = Предел провалов
    .failure_limit_help = Если пусто, то по размеру партии
    .rounds = Раунды (0 — без ограничения)
    .test_difficulty = Сложность проверок
    .successes = Успехи
    .failures = Провалы
    .note = Пояснение для стола
    .file = Файл
    .player = Чей персонаж, если не ваш
    .ticks = Дополнительно
    .counted = Уже учтено: { $given }
form-roll = { $term } · { $name }

## The party

seated = **{ $name }** в партии, играет { $owner }.
went-away = **{ $name }** в отлучке и никого не задерживает.
came-back = **{ $name }** снова с партией.
left-party = **{ $name }** покидает партию.

## The ledger and dice

ledger-hero-tokens = Жетоны героя: { $count }
ledger-malice = Злоба: { $count }
ledger-victories = Победы: { $count }
ledger-xp = Опыт: { $count }
ledger-prices = Один жетон — два всплеска или спасбросок, два жетона — лечение.
token-use-surges = Два всплеска
token-use-save = Спасбросок
token-use-heal = Лечение (2 жетона)
boon-token = +1 жетон
boon-victory = +1 победа
boon-respite = Передышка
button-once-more = Ещё раз
hero-tokens-spent = **{ $name }** тратит { $use_key ->
    [surges] жетон героя на два всплеска.
    [save] жетон героя, чтобы преуспеть в спасброске.
   *[heal] два жетона героя на лечение.
} Жетоны героя: { $hero_tokens }
hero-token-awarded = Режиссёр даёт жетон героя. Жетоны героя: { $hero_tokens }
victory-awarded = Режиссёр присуждает победу. Победы: { $victories }
respite-taken = Передышка: { $victories ->
    [one] { $victories } победа становится
    [few] { $victories } победы становятся
   *[many] { $victories } побед становятся
} опытом. Победы: 0 · Опыт: { $xp }
xp-set = Мастер меняет опыт партии: теперь { $xp }.
spent-already = { $name }: с тех пор как появилась эта кнопка, за это уже заплачено, поэтому жетоны не потрачены.
given-already = С тех пор как появилась эта кнопка, это уже сделано, и повторять я не стал.
too-few-hero-tokens = Не хватает жетонов героя: нужно { $cost }, а у партии { $hero_tokens }.
no-hero-to-spend = Тратить жетоны могут только герои из партии.
no-victories = Побед нет, так что превращать в опыт нечего.
ledger-set = Мастер задаёт новые значения. { $ledger }
hero-tokens-dealt = Партия получает по жетону за каждого героя. Жетоны героя: { $hero_tokens }
malice-collected = Режиссёр забирает в бой { $malice } { $malice ->
    [one] очко
    [few] очка
   *[many] очков
} Злобы.
typed-dice = { $dice } (введено вручную)
edge-count = { $count ->
    [1] преимущество
    [one] { $count } преимущество
    [few] { $count } преимущества
   *[many] { $count } преимуществ
}
bane-count = { $count ->
    [1] помеха
    [one] { $count } помеха
    [few] { $count } помехи
   *[many] { $count } помех
}
edges-effect = { $net ->
    [0] (на ступень ниже)
    [4] (на ступень выше)
   *[other] (гасят друг друга)
}

## The table

gm-seated = { $gm } теперь Мастер этого стола.
gm-left = { $gm } больше не Мастер этого стола.
settings-changed = Новые настройки стола:
settings =
    Игра: { $game } · Язык: { $language } · Правило: { $pool_rule }
    Ввод костей: { $typed_dice } · Упоминания: { $pings } · Напоминание: { $remind_after } · Ветки: { $threads }
undone = ↩️ Отменено:
ping = { $members }, { $what }.
reminder = { $members }, стол всё ещё ждёт: { $what }.
awaited =
    .montage = ваш ход в монтаже
    .ruling = ход ждёт вашего решения
    .time = ваш ход в подземелье
    .task-checks = нужен бросок для вашей задачи
    .noise = после шума нужно бросить пул
    .check = ваш бросок в проверке
board-moved = Табло теперь ниже.
screen-last-action = Последнее: { $action }
table-exported = Весь стол вместе с секретами. Загрузить его обратно можно кнопкой **Импорт**.
table-imported = Мастер загружает стол из файла{ $names_count ->
    [0] .
   *[other] . В партии: { $names }.
}
table-copied = Мастер переносит учёт и настройки с другого стола{ $names_count ->
    [0] .
   *[other] . В партии: { $names }.
}
confirm-delete = Стереть партию, игры, заготовки и журнал этого стола? Откат их не вернёт. Сначала можно сохранить копию кнопкой **Экспорт**.
    .linked = Стол сотрётся **во всех каналах**, где за ним играют: { $list }. В привязанные каналы вернутся их прежние столы.
    .again = **Пока ничего не стёрто**: пока вы решали, за столом кое-что изменилось.
table-deleted = Стол стёрт. Начать новый можно через `/играть`.
confirm-forget = Стереть за этим столом ваших персонажей, ваше место Мастера и все записи журнала от вас и о вас? Стол потеряет и историю откатов. Вернуть ничего будет нельзя.
you-are-forgotten = Этот стол больше ничего о вас не хранит. Уже отправленные сообщения остаются в канале.
member-forgotten = Один из участников стёр свои данные с этого стола.
log-empty = Журнал пуст. Здесь появится каждое действие за этим столом.
log-page = Страница { $page } из { $pages }
log-file = Журнал Sandglass: записи с { $first } по { $last } из { $length }
more-lines-in-file = В файле ещё { $count } { $count ->
    [one] строка
    [few] строки
   *[many] строк
}.
more-lines-in-log = В `/стол журнал` ещё { $count } { $count ->
    [one] строка
    [few] строки
   *[many] строк
}.
more-lines-on-panel = Здесь { $count ->
    [one] не поместилась { $count } длинная строка
    [few] не поместились { $count } длинные строки
   *[many] не поместилось { $count } длинных строк
}. Полностью всё покажут команды `список` и `/стол журнал`.

## Posting

not-posted = Действие сохранено, но стол его не увидел.
    .shown = Отправить это не получилось.
not-posted-no-access = Мне нужны здесь права «Просматривать канал» и «Отправлять сообщения».
not-posted-thread-closed = Эта ветка в архиве или закрыта.
not-posted-automod = Сообщение заблокировал Автомод сервера.
not-posted-busy = Discord ограничивает число моих сообщений, а очереди ждёт слишком много столов.
not-posted-other = Discord не принял сообщение.
permission-missing = ⚠️ У меня здесь нет права **{ $permission }**, поэтому я могу писать только в ответ на команду.
permission-view_channel = «Просматривать канал»
permission-send_messages = «Отправлять сообщения»
permission-send_messages_in_threads = «Отправлять сообщения в ветках»
button-join-as = Вступить: { $name }
button-more = Ещё…
button-confirm = Всё верно
button-gms = Мастера…
button-import = Импорт
button-copy-table = Копия…
job-export = Экспорт
job-delete = Стереть…
job-forget = Забыть меня…
button-leave-no-gm = Оставить без Мастера
button-unseat = Снять с места Мастера
button-reseat = Вернуть место Мастера
button-undo-that = Откатить это действие
only-gm = Стол останется без Мастера, а его секреты — под замком. Чтобы вернуться, кому-то с правом «Управлять каналами» придётся отправить здесь `/играть` и нажать **Вести игру**.
seats-not-undone = Откат не меняет Мастеров, а последним было именно это: { $change }
    .before = Действие перед этим: { $action }
form-goes-on = **Ещё…** откроет вторую страницу. **Всё верно** — продолжить без неё.
form-gms = Мастера стола
    .user = Кого назначить?
    .user_help = Мастер видит все секреты этого стола
    .remove = Не назначить, а снять
form-import-table = Импорт стола
    .file = Файл экспорта
    .file_help = Он заменит этот стол. Откат вернёт всё назад
form-copy-table = Копия другого стола
    .channel = Из какого канала?
    .channel_help = Подойдёт любой, где вы Мастер
    .what = Что перенести?
    .prep_help = Добавит планы, места, осложнения и события
    .party_help = Добавит персонажей и обновит их листы
    .all_help = Заменит партию, учёт, настройки и заготовки. Без событий
form-needs = Остался один шаг. Нажмите **Ещё…** и заполните: { $labels }
told-before = Перед этим:
