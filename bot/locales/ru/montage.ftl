## Names

characteristic-might = Сила
characteristic-agility = Ловкость
characteristic-reason = Разум
characteristic-intuition = Интуиция
characteristic-presence = Присутствие
difficulty-easy = лёгкая
difficulty-medium = средняя
difficulty-hard = тяжёлая
montage-difficulty-easy = лёгкая
montage-difficulty-moderate = средняя
montage-difficulty-hard = тяжёлая
result-failure-with-consequence = провал с последствиями
result-failure = провал
result-success-with-consequence = успех с последствиями
result-success = успех
result-success-with-reward = успех с наградой
outcome-total-success = Полный успех
outcome-partial-success = Частичный успех
outcome-total-failure = Полный провал
side-effect-standard = как обычно
side-effect-bane = помеха
side-effect-edge = преимущество
side-effect-story = в сюжет
standing-counted = в зачёте
standing-waiting = ждёт Режиссёра
standing-queued = пойдёт в зачёт после решения по предыдущему ходу
standing-moot = не в зачёте: испытание уже пройдено или ещё не открыто
standing-late = не в зачёте: монтаж уже закончился
move-test = Проверка
move-assist = Помочь
move-use = Применить…
move-pass = Пас
order-next = Новый раунд
order-pause = Пауза
order-resume = Продолжить
order-end = Время вышло
    .sure = Да, время вышло
order-cancel = Отменить монтаж
    .sure = Да, отменить
order-show = Показать пределы
order-hide = Скрыть пределы
order-tell = Зачитать финал
plan-part-scene = Сцена…
plan-part-terms = Пределы…
plan-part-outcomes = Исходы…
cap-limit = Предел успехов или провалов
cap-rounds = Раунды
cap-heroes = Герои
cap-actions = Действий в монтаже
cap-challenges = Испытаний в монтаже
cap-uses = Успехи для прохождения испытания
cap-granted = Выданные успехи или провалы
cap-suggested = Подходящих навыков у испытания
cap-favours = Постоянных условий
cap-phases = Этапов в монтаже
cap-briefing = Заметки о монтаже
cap-plans = Планов за столом
cap-test-bonus = Бонус проверки
cap-tier = Ступень

## Results

deed-face-down = 🎲 Бросок втёмную, ждёт Режиссёра
deed-corrected = исправлено Режиссёром
amendment-undone = Только решение или правка Режиссёра, сам ход остаётся. Больше не действует:
deed-rerolled = переброс за жетон героя (было { $total })
deed-critical = на костях { $dice }
deed-note = Режиссёр: { $note }
deed-help = помогает, и { $ally } получает **{ $edges ->
    [0] помеху
    [1] преимущество
   *[other] два преимущества
}**
deed-use = применяет «{ $what }»
deed-idea = удачная идея
deed-twist = Поворот сюжета
deed-award = Решение Режиссёра
deed-passed-for = **{ $hero }** пропускает ход по решению Режиссёра
deed-pass = пропускает ход
deed-free = не тратит ход: «{ $feature }»
deed-automatic = автоматический успех
deed-replaced = не в зачёте: вместо этого сделан другой ход
deed-tier-set = ступень { $tier } по решению Режиссёра
deed-raised = поднято до ступени 2: «{ $feature }»
deed-harmless = помогает, и { $ally } обходится без помехи («{ $feature }»)
deed-standing = до конца монтажа: { $given }
deed-standing-here = в этом испытании: { $given }
granted-successes = { $count ->
    [0] без успехов
    [one] +{ $count } успех
    [few] +{ $count } успеха
   *[many] +{ $count } успехов
}
granted-failures = { $count ->
    [one] +{ $count } провал
    [few] +{ $count } провала
   *[many] +{ $count } провалов
}
standard-consequence = { $count } { $count ->
    [one] очко
    [few] очка
   *[many] очков
} Злобы
standard-reward = { $count } { $count ->
    [one] жетон
    [few] жетона
   *[many] жетонов
} героя
swapped-bane = помеха на следующий бросок
swapped-edge = преимущество следующему герою
swapped-story = событие в сюжете
carried-assist = { $giver } помогает: { $given }
carried-bane = последствия прошлой проверки: { $given }
carried-edge = { $giver } делится наградой: { $given }
montage-started = 🎬 Начинается монтаж{ $title_count ->
    [0] .
   *[other] : **{ $title }**
}
montage-begun = В путь! В партии { $heroes } { $heroes ->
    [one] герой
    [few] героя
   *[many] героев
}.{ $hero_tokens ->
    [0] {""}
   *[other] {" "}На каждого выдано по жетону героя.
}
recounted = Ход в раунде { $round } ({ $hero }) теперь { $standing_key ->
    [waiting] ждёт Режиссёра
    [queued] снова в зачёте
   *[other] { $standing }
}.
roll-recounted = ↪️ Бросок из раунда { $round } пересчитан:
roll-recounted-face-down = ↪️ { $hero }: бросок втёмную из раунда { $round } пересчитан.
action-returned = { $hero } получает это действие обратно.
stays-void = { $hero }, раунд { $round }: действие остаётся не в зачёте, вместо него уже сделано другое.
carry-stands = { $bane ->
    [yes] Эта помеха уже учтена
   *[no] Это преимущество уже учтено
} в броске вне монтажа, и тот бросок не меняется.
carry-waits = Уже сделанные броски не меняются: { $bane ->
    [yes] эта помеха
   *[no] это преимущество
} достанется следующему.
carries-remain = Остаётся до следующего броска Draw Steel — { $list }
round-opened = Начинается новый раунд.
passed-for = По решению Режиссёра остаются без хода: { $names }.
last-round-done = Это был последний раунд.
rounds-changed = { $rounds ->
    [0] Число раундов теперь не ограничено.
    [one] Монтаж теперь длится { $rounds } раунд.
    [few] Монтаж теперь длится { $rounds } раунда.
   *[many] Монтаж теперь длится { $rounds } раундов.
}
skill-reuse-changed = { $allowed ->
    [yes] Теперь навыки можно использовать повторно.
   *[no] Теперь каждый герой использует навык только один раз.
}
limits-shown = Режиссёр показывает пределы: успехов — { $successes }, провалов — { $failures }.
limits-hidden = Пределы теперь в секрете.
terms-called = { $hero_count ->
    [0] Условия следующей проверки
   *[other] { $hero }, условия следующей проверки
}: { $given }.
no-edges = без преимуществ и помех
extra-action-given = { $hero } получает дополнительное действие в этом раунде.
challenge-shown = Впереди испытание: **{ $name }**
challenge-opened = 🔓 Открылось испытание: **{ $name }**
challenge-closed = Испытание «{ $name }» всё-таки не открыто.
section-begun = 🚩 Новый этап: **{ $name }**
challenge-withdrawn = Испытание «{ $name }» снято.
montage-paused = ⏸️ Монтаж прерывается другой сценой.{ $malice ->
    [0] {""}
    [one] {" "}Если это бой, Режиссёра ждёт { $malice } очко Злобы.
    [few] {" "}Если это бой, Режиссёра ждут { $malice } очка Злобы.
   *[many] {" "}Если это бой, Режиссёра ждут { $malice } очков Злобы.
}
montage-resumed = ▶️ Монтаж продолжается.
montage-cancelled = Монтаж отменён, исхода у него нет.
montage-ended = 🏁 **{ $outcome }** · Победы: { $victories }
montage-reopened = Монтаж снова открыт.
outcome-told = Чем всё кончилось:
limits-set = Предел успехов { $successes }, провалов { $failures } (сложность { $difficulty }).
total-success-out-of-reach = ⚠️ Одними проверками полного успеха не достичь: предел успехов — { $successes }, а у партии { $tests } { $tests ->
    [one] ход
    [few] хода
   *[many] ходов
}. Добавьте раундов или снизьте предел.
difficulty-called = { $hero_count ->
    [0] Следующая проверка
   *[other] { $hero }: следующая проверка
} — { $difficulty }.
test-difficulty-set = { $difficulty_count ->
    [0] Если сложность не задана заранее, бросок теперь делается втёмную.
   *[other] Сложность проверок по умолчанию теперь { $difficulty }.
}
challenge-saved = Испытание сохранено: { $challenge }.
twist-revealed = Поворот открыт игрокам: { $challenge }.
challenge-dropped = Скрытое испытание «{ $name }» убрано.
challenge-hidden = скрыто
challenge-due = поворот после раунда { $round }
challenge-after = после «{ $name }»
challenge-phase = Этап: { $name }
challenge-consequence = Последствие вместо Злобы: { $text }
twists-due = ❗ { $names_count ->
    [1] Пора ввести поворот
   *[other] Пора ввести повороты
}: { $names }.
twists-skipped = Остаётся в тайне: { $names }. Открыть поворот можно и позже, на странице **Испытания**.
notes-saved = Заметки сохранены.
notes-general = Заметки
notes-on-twists = О поворотах
no-notes = Заметок у этого монтажа пока нет.
section-saved = Этап сохранён: { $name }.
section-dropped = Этап «{ $name }» удалён.
challenge-marked = { $name } { $mark }
challenge-legend = ↻ — можно проходить снова и после успеха
plan-saved = План «{ $title }» сохранён.
plan-deleted = План «{ $title }» удалён.

## The ledger after a correction

malice-to-give-back = Режиссёр, этих последствий больше нет. Верните то, что за них получили: { $malice } { $malice ->
    [one] очко
    [few] очка
   *[many] очков
} Злобы.
malice-already-collected = Злоба за эти последствия уже у Режиссёра ({ $malice } { $malice ->
    [one] очко
    [few] очка
   *[many] очков
}), поэтому новая не начисляется.
spent-ahead = { $hero_tokens ->
    [0] {""}
    [one] Награда отменена, но уже потрачена. Партия должна { $hero_tokens } жетон героя и вернёт долг из следующих наград.{" "}
    [few] Награда отменена, но уже потрачена. Партия должна { $hero_tokens } жетона героя и вернёт долг из следующих наград.{" "}
   *[many] Награда отменена, но уже потрачена. Партия должна { $hero_tokens } жетонов героя и вернёт долг из следующих наград.{" "}
}{ $victories ->
    [0] {""}
    [one] Исход изменился, а победы за него уже использованы. Партия должна { $victories } победу и вернёт долг из следующих.
    [few] Исход изменился, а победы за него уже использованы. Партия должна { $victories } победы и вернёт долг из следующих.
   *[many] Исход изменился, а победы за него уже использованы. Партия должна { $victories } побед и вернёт долг из следующих.
}
made-up-for = { $hero_tokens ->
    [0] {""}
    [one] Партия сразу отдаёт { $hero_tokens } жетон героя в счёт долга за отменённую награду.{" "}
    [few] Партия сразу отдаёт { $hero_tokens } жетона героя в счёт долга за отменённую награду.{" "}
   *[many] Партия сразу отдаёт { $hero_tokens } жетонов героя в счёт долга за отменённую награду.{" "}
}{ $victories ->
    [0] {""}
    [one] Партия сразу отдаёт { $victories } победу в счёт долга за изменённый исход.
    [few] Партия сразу отдаёт { $victories } победы в счёт долга за изменённый исход.
   *[many] Партия сразу отдаёт { $victories } побед в счёт долга за изменённый исход.
}
token-debt = Партия должна { $count } { $count ->
    [one] жетон героя
    [few] жетона героя
   *[many] жетонов героя
} за отменённую награду. Долг вычтется из следующих жетонов.
victory-debt = Партия должна { $count } { $count ->
    [one] победу
    [few] победы
   *[many] побед
} за изменённый исход. Долг вычтется из следующих побед.

## Features

team-led = **{ $hero }** тратит жетон героя как лидер команды. Теперь всем доступны навыки: { $skills }.
feature-not-now = { $hero }: «{ $feature }» сейчас применить нельзя.
feature-used = **{ $hero }** применяет «{ $feature }».
feature-returned = Этому броску особенность «{ $feature }» больше не нужна, и { $hero } может применить её снова.
not-a-feat-skill = Для особенности «{ $feature }» подходят только навыки её группы: { $skills }.
features-on-offer = { $count ->
    [0] Сейчас ни одна особенность ваших героев не подходит.
   *[other] Сейчас можно применить:
}
button-feature = { $hero }: { $feature }
button-free-test = { $hero }: проверка вне хода ({ $feature })
button-free-assist = { $hero }: помощь вне хода ({ $feature })
button-raise = { $hero }: «{ $feature }» — { $ally } получает ступень 2
button-features = Ещё особенности…
lapses-with-round = ⏳ { $features }: сгорит в конце раунда
lapses-with-turn = ⏳ { $features }: только пока никто не сделал ход
which-feat-skill = «{ $feature }»: каким навыком?
which-feat-challenge = Автоматический успех с навыком «{ $skill }»: в каком испытании?
choice-no-challenge = Без испытания
favours = ✨ До конца монтажа — { $list }
favour-for-all = Всем
favour-given = До конца монтажа · { $favour }
favour-lifted = Больше не действует · { $favour }
unknown-skill-to-lend = Навыка «{ $typed }» нет ни в игре, ни у героев. Какой одолжить?
choice-lend-as-typed = «{ $name }», как написано
skill-is-lent-to-heroes = Навык одалживают одному герою или всем сразу. Оставьте испытание пустым.

## The board

montage-untitled = Монтажная проверка
round = Раунд { $round }
round-of = Раунд { $round } из { $rounds }
tally = Успехи { $successes } · Провалы { $failures }
gathering = { $count ->
    [0] Нажмите **Вступить**, чтобы участвовать. Затем Режиссёр нажмёт **Начать**.
   *[other] В деле: { $names }. Когда все соберутся, Режиссёр нажмёт **Начать**.
}
board-paused = ⏸️ Пауза
board-out-of-rounds = Режиссёр объявит, что время вышло, или даст ещё раунд.
still-to-act = 👉 Ждём: { $names }
board-passed = Пас: { $names }
no-challenges = Списка испытаний нет.
hero-has = { $hero }: { $given }
next-has = Следующему герою: { $given }
no-preset-none = Решу после броска
results-queued = После этого решения в зачёт { $count ->
    [one] пойдёт ещё { $count } результат
    [few] пойдут ещё { $count } результата
   *[many] пойдут ещё { $count } результатов
}
waiting-difficulty = ⚖️ Какая сложность? { $action }
waiting-successes = ⚖️ Сколько успехов? { $action }
waiting-too = Затем: { $names }
recap-empty = Пока никто не действовал.
recap-secrets = 🔒 Только для Режиссёра:
recap-time-called = ⌛ Режиссёр объявляет, что время вышло.
aside-kind-set-out = Участники: { $heroes }
aside-kind-arrived = 👋 { $heroes } присоединяется к партии.
aside-kind-left = 🚪 { $heroes } выходит из игры.
aside-kind-paused = ⏸️ Монтаж прерывается другой сценой.
aside-kind-resumed = ▶️ Монтаж продолжается.
aside-kind-challenge-came = ❗ Новое испытание: **{ $what }**
aside-kind-challenge-went = Испытание «{ $what }» снято.
aside-kind-phase = 🚩 Новый этап: **{ $what }**
aside-kind-feature = **{ $heroes }** применяет «{ $what }».
button-director = Режиссёр
button-begin = Начать
button-recap = Пересказ
button-reroll = Перебросить
montage-button-swap = Заменить…
button-swap-for-story = Событие в сюжете
button-swap-for-own = Своё
montage-button-details = Подробнее
button-one-more-round = Ещё раунд
button-grant = { $count ->
    [0] Ноль
   *[other] +{ $count }
}
own-turn = 👉 **Ваш ход**{ $count ->
    [0] {""}
   *[other] : { $names }
}
own-waiting = ⚖️ Ваш ход ждёт решения Режиссёра.
own-gathering = Монтаж начнётся, когда Режиссёр нажмёт **Начать**.
own-paused = ⏸️ Монтаж на паузе.
own-director = В монтаже слово за Режиссёром.

## The screen

screen-no-montage = Монтаж сейчас не идёт. Откройте готовый план или придумайте свой.
screen-gathered = { $count ->
    [0] Пока никого. Игрокам нужно нажать **Вступить** на табло.
   *[other] В деле: { $names }
}
screen-silent = Чтобы не ждать: **Новый раунд**.
screen-twist = ❗ Пора ввести поворот. Игроки прочтут: **{ $name }**
screen-twist-ahead = ❗ После этого раунда — поворот.
screen-resize = Для нового состава предел успехов — { $wins }, провалов — { $losses }.
screen-out-of-rounds = Последний раунд сыгран.
acting-for = **{ $hero }**: ход делаете вы.
swap-gone = В этом результате больше нечего заменять.
swap-consequence = Сейчас последствия такие: { $now }. Чем их заменить?
swap-reward = Сейчас награда такая: { $now }. Чем её заменить?
swap-means =
    .standard = **{ $name }** — обычный вариант по правилам.
    .bane = **{ $name }** — { $hero } получит её на следующий бросок.
    .edge = **{ $name }** — его получит герой, который бросит следующим.
    .story = **{ $name }** — вы сами расскажете, что случилось, без бонусов и штрафов.
    .own = **{ $name }**: собственное последствие испытания.
confirm-call-time = Раунды ещё не сыграны. Закончить монтаж сейчас? Исход будет таким: **{ $outcome }**.
confirm-cancel-montage = Отменить монтаж? У него не будет исхода, и побед он не принесёт.
preview-public = { $count ->
    [0] 👁️ Игроки пока не увидят ни одного испытания.
   *[other] 👁️ Игроки увидят:
}
preview-tail = ⚠️ Название «{ $name }» игроки увидят целиком. Проверьте, не выдаёт ли оно сложность.
screen-gathering = Пределы рассчитаны на { $heroes } { $heroes ->
    [one] героя
   *[other] героев
} и до начала меняются вместе с партией.
screen-difficulty = Сложность: { $difficulty }
screen-calls = назначено — { $list }
screen-outcome-text = Готовый финал: { $text }
limits-secret = пределы в секрете
limits-open = игроки видят пределы
next-hero = следующий герой
odds = Полный успех { $total } · частичный { $partial } · провал { $failure }
odds-percent = { $number } %
odds-rounded = Шансы: полный успех { $total } % · частичный { $partial } % · провал { $failure } %
odds-assume-party = Расчёт такой: все по порядку проходят проверку каждый ход, с лучшей характеристикой и новым навыком. Сложность { $difficulty }, новых преимуществ нет.
odds-assume-favours = Учтены одолженные навыки, постоянные преимущества и помехи, кроме привязанных к испытанию.
odds-assume-features = Ещё не применённые особенности не учтены.
odds-assume-terms = Если каждый герой каждый ход проходит проверку с бонусом { $modifier }, сложность { $difficulty }, преимуществ нет.
odds-terms = { $heroes } { $heroes ->
    [one] герой
    [few] героя
   *[many] героев
} · предел успехов { $successes }, провалов { $failures } · { $rounds ->
    [0] раунды не ограничены
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
}
button-new-montage = Новый монтаж…
button-new-plan = Новый план…
button-start-plan = Начать
button-adjust-plan = С правками…
button-whole-plan = Целиком
button-plans = Планы
button-keep-as-plan = Сохранить как план…
button-challenges = Испытания
button-new-challenge = Новое испытание…
button-edit-challenge = Изменить…
button-challenge-rules = Правила и заметки…
button-reveal-twist = Открыть
button-skip-twists = Не вводить
button-new-phase = Новый этап…
button-next-phase = Сменить этап
button-phases-and-notes = Этапы и заметки
button-edit-notes = Изменить заметки…
button-notes = Заметки
button-write-notes = Заметки…
button-earlier-actions = Более ранние ходы
button-odds = Шансы
montage-button-suppose = Прикинуть шансы…
button-resize = Пределы на { $heroes } { $heroes ->
    [one] героя
   *[other] героев
}: { $wins }/{ $losses }
button-limits = Пределы…
button-call = Условия…
button-award = Зачесть…
button-outcome = Свой финал…
button-correct = Исправить…
button-correct-more = Числа…
button-favours = Бонусы и навыки…
button-tier = { $tier ->
    [0] Ступень по костям
   *[other] Ступень { $tier }
}
menu-twist = Открыть поворот
menu-challenge = Выбрать испытание
menu-phase = Выбрать этап
menu-other-twist = Другой поворот
menu-correct = Исправить ход
menu-act-for = Сделать ход за героя
menu-plans = Открыть план
plans-title = Откройте план, чтобы начать или изменить его.
plan-built-in = встроенный
plan-challenge-count = { $count } { $count ->
    [one] испытание
    [few] испытания
   *[many] испытаний
}
plan-rounds = { $rounds ->
    [0] раунды не ограничены
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
}
plan-success-limit = предел успехов { $limit }
plan-failure-limit = предел провалов { $limit }
plan-tests = сложность проверок { $difficulty }

## Forms

form-turn =
    .description = Что вы делаете?
    .ally = Кому вы помогаете?
    .what = Какой предмет или способность?
    .what_hint = Волшебный веер для парусов
    .ticks = Что назначил Режиссёр?
    .edge = Преимущество
    .bane = Помеха
    .edges = Несколько преимуществ или помех
    .value_of = { $name }: какое значение?
    .bonus = Другой бонус или штраф
    .bonus_hint = +1
form-start = Новый монтаж
    .challenges = Испытания
    .challenges_hint =
        Жара, Дюны*
        Обрыв (тяжёлая) | Моста нет
    .challenges_help = Звёздочка — повторяемое. Сложность останется в секрете. После | идёт описание
    .twists = Скрытые повороты сюжета
    .twists_hint = Буря (тяжёлая) | Небо темнеет
    .twists_help = Этих испытаний никто не увидит, пока вы их не откроете
    .ticks = Настройки
    .secret = Держать пределы в секрете
    .reuse_skills = Навыки можно повторять
form-plan = План монтажа
form-keep-plan = Сохранить как план
form-import-plan = Импорт плана
    .file_help = Монтажи в Markdown или файл .ds-montage из Forge Steel
form-odds = Шансы монтажа
    .heroes = Сколько героев
    .modifier = Бонус к каждой проверке
    .modifier_hint = +4
    .modifier_help = Характеристика и ещё 2 за навык
form-limits = Пределы
    .reuse_skills = Можно использовать навык дважды?
form-challenge = Испытание
    .name = Название
    .name_hint = Обрыв (Лазание, Прыжки)
    .name_help = Подходящие навыки пишите в скобках
    .description = Описание для игроков
    .difficulty = Сложность (в секрете)
    .uses = Нужно успехов (0 — повторяемое)
    .state = Что с испытанием
    .shown = На табло
    .hidden = Скрыто
    .removed = Убрать
    .waiting = Ждёт своей очереди
form-rules = Правила и заметки
    .notes = Заметки Режиссёра (в секрете)
    .notes_help = Появятся, когда вы назначите сложность проверки или у неё будут последствия
    .consequence = Своё последствие
    .consequence_hint = теряет Восстановление
    .consequence_help = Вместо Злобы. Игроки прочтут его, когда оно наступит
    .after = Открывается после испытания
    .no_after = Ничего не ждёт
    .section = Этап
    .no_section = Все этапы
    .due = Поворот после раунда
    .due_hint = 1
    .due_help = Испытание будет скрыто, а ширма напомнит о нём в срок
form-phase = Этап
    .name = Название
    .name_hint = За стенами
    .name_help = Игроки увидят его, когда этап начнётся
    .notes = Заметки Режиссёра (в секрете)
    .challenges = Испытания этапа
    .challenges_help = Испытание без этапа открыто на всех этапах
    .remove = Удалить этот этап?
form-notes = Заметки Режиссёра
    .notes = О монтаже (в секрете)
    .twist_notes = О поворотах (в секрете)
    .picture = Картинка к сцене
    .picture_help = Ссылка, которая начинается с https://
form-call = Условия проверки
    .hero = Герой (или кто пойдёт следующим)
    .difficulty = Сложность (в секрете)
    .extra_action = Дополнительное действие в этом раунде?
form-favours = Бонусы до конца монтажа
    .hero = Герой (если не всем)
    .challenge = Испытание (если не в любом)
    .edges = Преимущество или помеха на все броски
    .skills = Одолжить навыки
    .skills_hint = Лазание, Плавание
    .lift = Отменить
form-award = Успехи и провалы
    .successes_hint = 1
    .successes_help = Один, если оба числа оставить пустыми
    .hero = Чья идея? Она займёт ход героя
    .twist = Это поворот сюжета
form-outcome = Финал
    .text = После рассказа исправлений не будет
form-correct = Исправить, не меняя костей
form-correct-numbers = Что прибавить к костям

## Refusals

missing-challenge = Испытания «{ $typed }» здесь нет.
    .none = Не указывайте его или попросите Режиссёра добавить.
missing-plan = Плана «{ $typed }» здесь нет.
    .none = Создайте его кнопкой **Новый план…** на ширме.
no-montage = Монтаж сейчас не идёт. Режиссёр начинает его кнопкой **Новый монтаж…** на ширме.
montage-is-over = Этот монтаж закончен. Как всё было, покажет **Пересказ**, а новый начинает Режиссёр.
montage-is-sealed = Финал этого монтажа уже рассказан, менять в нём больше ничего нельзя.
montage-under-way = Монтаж уже идёт. Сначала закончите его: на ширме нажмите **Ещё…**, затем **Время вышло** или **Отменить монтаж**.
montage-not-begun = Монтаж ещё не начался. Режиссёр нажмёт **Начать**, когда все соберутся.
montage-is-paused = Монтаж на паузе, пока Режиссёр не нажмёт **Продолжить**.
montage-not-paused = Монтаж уже начался и сейчас не на паузе.
montage-not-over = У монтажа ещё нет исхода. Чтобы закончить его сейчас, нажмите **Время вышло**.
already-acted = { $hero }: ход в раунде { $round } уже сделан. { $others_count ->
    [0] Стол ждёт Режиссёра.
   *[other] Ждём: { $others }.
}
skill-already-used = { $hero }: навык «{ $skill }» уже использован в раунде { $round }. { $unused_count ->
    [0] Выберите другой или пройдите проверку без навыка.
   *[other] Ещё остались: { $unused }.
}
same-skill-as-assist = { $helper } помогает навыком «{ $skill }», а навыки помощи и проверки должны различаться. Выберите другой.
assist-needs-skill = Для помощи нужен ещё не использованный навык героя. Проверку можно пройти и без навыка.
assist-needs-ally = Помогать можно только другому герою партии.
challenge-overcome = Испытание «{ $name }» уже пройдено. { $still_open_count ->
    [0] Пройдите проверку, не указывая испытание.
   *[other] Ещё открыты: { $still_open }.
}
challenge-listed-twice = Испытание «{ $name }» указано дважды. Чтобы оно повторялось, напишите его один раз со звёздочкой.
show-to-rename = Испытание «{ $name }» названо в проверках игроков, и они увидят новое название. Переименовать его можно, только оставив на табло.
misspelt-difficulty = Сложности «{ $typed }» нет. Может быть, { $guess }?
unclear-difficulty = Не могу отделить секретную сложность от открытого текста: «{ $typed }». Укажите её отдельно, в скобках: `Обрыв (тяжёлая)`. Если это слово из названия, возьмите название в кавычки.
    .brief = «{ $typed }»: не могу отделить секретную сложность от открытого текста.
unknown-difficulty = «{ $typed }»: такой сложности в монтаже нет. Проверка бывает лёгкой, средней или тяжёлой, без чисел: `Обрыв (тяжёлая)`. Если это слова для игроков, возьмите их в кавычки.
    .brief = «{ $typed }»: проверка бывает только лёгкой, средней или тяжёлой.
one-challenge-a-line = «{ $typed }»: здесь несколько сложностей, а пункт списка — это одно испытание. Напишите каждое с новой строки.
several-faults = В списке нужно исправить несколько мест:
    .advice = Сложность указывайте отдельно, в скобках: `Обрыв (тяжёлая)`. Слова для игроков возьмите в кавычки.
one-challenge-at-a-time = Похоже, здесь несколько испытаний. Добавляйте их по одному.
outcome-changed = Исход изменился: теперь это **{ $outcome }**. Финал не рассказан, новый текст ждёт на ширме.
recap-gone = Эта кнопка от прежнего монтажа. Как он прошёл, можно прочесть в журнале.
rulings-wait = Сначала вынесите решения, которых ждут: { $heroes }.
no-such-action = В этом монтаже нет такого хода. Номера ходов покажет **Пересказ**.
already-ruled = Решение уже вынесено. Чтобы изменить его, нажмите на ширме **Ещё…**, затем **Исправить ход**.
not-for-this-action = К такому действию не подходит: { $options }.
effect-does-not-fit = К этому результату так нельзя: последствия можно заменить помехой, награду — преимуществом, а то и другое — событием в сюжете.
nothing-to-reroll = { $hero }: в этом монтаже ещё не было броска.
already-rerolled = { $hero }: этот бросок уже переброшен, и новый результат остаётся.
only-latest-roll = { $hero }: с тех пор был новый бросок. Перебросить можно только последний.
roll-is-face-down = { $hero }: бросок сделан втёмную. Дождитесь решения Режиссёра, прежде чем тратить жетон.
roll-does-not-count = { $hero }: этот бросок не в зачёте, и переброс ничего не изменит. Жетон остаётся у партии.
assist-already-used = { $ally }: проверка с этой помощью уже пройдена, перебросить её нельзя. Жетон остаётся у партии.
result-changed = Эта кнопка относится к прежнему результату. { $hero }: теперь { $result }.
ally-cannot-test = { $ally }: проверок в этом монтаже больше не будет, и помощь пропадёт. { $others_count ->
    [0] У остальных тоже, так что пройдите проверку сами.
   *[other] Кому можно помочь: { $others }.
}
nobody-left-to-assist = У других героев не осталось проверок в этом монтаже. Пройдите проверку сами.
no-hero-tokens = У партии не осталось жетонов героя.
hero-tokens-not-dealt = За этим столом жетоны героя ещё не раздавали. { $may_deal ->
    [yes] Их раздаёте вы как Мастер, по одному на героя.
   *[no] Их раздаёт Мастер, по одному на героя, со своей ширмы.
}
only-its-own-token = Наградой за бросок нельзя оплатить его же переброс, а других жетонов героя у партии нет.
carry-already-used = { $bane ->
    [yes] Эта помеха уже учтена
   *[no] Это преимущество уже учтено
} в более позднем броске, поэтому и замена, и сам бросок остаются в силе. Мастер может вернуться назад кнопкой **Откат**.
extra-action-needs-hero = Укажите героя, который получит дополнительное действие.
no-outcome-text = Для этого исхода нет готового текста. Нажмите на ширме **Свой финал…** и напишите его сами.
plan-title-taken = План «{ $title }» уже есть. Выберите другое название или откройте тот кнопкой **Планы**.
plan-gone = Этого плана больше нет. Остальные покажет кнопка **Планы** на ширме.
never-ruled = **{ $hero }**: ход остался без решения и в зачёт не идёт.
not-a-picture = «{ $typed }» — не адрес картинки. Нужна ссылка, которая начинается с `https://`.
waits-for-itself = Тогда испытание «{ $name }» будет ждать само себя и никогда не откроется.
section-in-use = На этапе «{ $name }» ещё есть испытания: { $challenges }. Чтобы удалить этап, уберите их с него.
section-under-way = Этап «{ $name }» сейчас идёт, поэтому удалить его нельзя.
