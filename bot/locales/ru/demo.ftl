## The demo

demo-address =
    Демо открыто по адресу { $address }
    Ctrl-C остановит его. Ничего не сохраняется.
demo-channel = игра
demo-topic = Мастера и игроков переключает список «Viewing as»
demo-guide =
    ### ⏳ Попробуйте Sandglass
    Вы — Мастер. Игрока выбирают вверху, в списке **Viewing as**: { $names }.
demo-montage = 🎬 Спасите деревню от паводка. Начните, а потом за каждого игрока жмите **Проверка**.
    .button = Начать монтаж
demo-time = 🔦 Исследуйте склеп: жмите **Шумно**, пока вас не услышат.
    .button = Продвинуть время
demo-check = 🎲 Обойдите стражу: Скрытность, «все», КС 12. За игрока — **Бросок**.
    .button = Объявить проверку
demo-more = Игры идут одновременно. Команды в симуляторе только английские: `/screen`, `/help`.
    .screen = Ширма
    .help = Справка
demo-complications =
    Холодный сквозняк гасит все огни
    Два скелета идут на шум
    Крысы добрались до чьих-то припасов
    Падает плита и отрезает путь назад

## Its people. Each player has one character, of the same name.

demo-gm = Мастер
demo-warrior = Бракка
demo-scout = Рен
demo-scholar = Одо
demo-charmer = Сефа
