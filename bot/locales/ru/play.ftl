table-game-draw_steel = Draw Steel
table-game-fifth = Пятая редакция (D&D 5e)
table-game-both = Обе игры
welcome =
    ### ⏳ Sandglass
    Я веду монтажи Draw Steel, пул времени и групповые проверки.
    Зайдите в канал своей игры и отправьте `/играть`. Всё остальное — на кнопках.
play-unclaimed =
    Этот канал — **свободный стол**.
    Ведите игру как Мастер или вступите в партию как игрок.
play-no-gm = За этим столом пока нет Мастера.
play-no-character = У вас здесь пока нет персонажа. Чтобы вступить в партию, хватит имени.
play-no-sheet = Листа пока нет. Играть можно и так: каждый модификатор я спрошу один раз.
play-last = Ваш последний бросок
play-boards = Вывести табло в канал:
play-away = Вы в отлучке, и вас никто не ждёт.
table-opened = Стол открыт. Нажмите **Вступить**, чтобы сесть за него.
pool-opened = Исследование начинается. Нажмите **Моя задача** и скажите, что делаете.
no-board-yet = Эта игра здесь ещё не началась, поэтому табло у неё нет.
button-play = Что я могу?
button-run-table = Вести игру
button-help = Справка
button-screen = Ширма
button-own-page = Я как игрок
button-show-board = Показать табло
button-my-sheet = Мой лист
button-hero-tokens = Жетоны героя
button-add-character = Новый персонаж…
menu-characters = Открыть персонажа
show-board =
    .montage = Монтаж
    .time = Пул
    .check = Проверки
    .party = Партия
form-run-table = Вести игру
    .game = Во что играем?
    .language = Язык
    .start = Попробовать что-нибудь сразу?
    .montage = Готовый монтаж Draw Steel
    .pool = Пул времени
    .pool_help = Подземелье, по десять минут за ход
    .nothing = Не сейчас
screen-no-gm = За этим столом пока нет Мастера. Любое действие с этой ширмы сделает Мастером вас.
button-board = Табло
