## The demo

demo-address =
    Демо открыто по адресу { $address }
    Ctrl-C остановит его. Ничего не сохраняется.
demo-channel = игра
demo-topic = Мастера и игроков переключает список «Viewing as»
demo-guide =
    ### ⏳ Попробуйте Sandglass
    Вы — Мастер. Игрока выбирают вверху, в списке **Viewing as**: { $names }.
    Нужна одна команда, в симуляторе это `/play`. Она, как и эта кнопка, покажет, что вы сейчас можете.
demo-montage = 🎬 Спасите деревню от паводка. Начните, а потом за каждого игрока жмите **Проверка**.
    .button = Начать монтаж
demo-time = 🔦 Исследуйте затопленную часовню. Нажмите **Зачитать**, а потом **Шепнуть** тем, кто заметил.
    .button = Войти в часовню
demo-check = 🎲 Обойдите стражу: Скрытность, КС 12. Потом за игрока — **Бросок**.
    .button = Объявить проверку

## Its people. Each player has one character, of the same name.

demo-gm = Мастер
demo-warrior = Бракка
demo-scout = Рен
demo-scholar = Одо
demo-charmer = Сефа
