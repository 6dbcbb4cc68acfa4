## The demo

demo-address =
    Демо открыто по адресу { $address }
    Ctrl-C остановит его. Ничего не сохраняется.
demo-channel = игра
demo-topic = Мастера и игроков переключает список «Viewing as»
demo-guide =
    ### ⏳ Попробуйте Sandglass
    Вы — мастер. Чтобы стать игроком, выберите его в списке **Viewing as** вверху страницы.
demo-start-montage = Начать монтаж

## Its people. Each player has one character, of the same name.

demo-gm = Мастер
demo-warrior = Бракка
demo-scout = Рен
demo-scholar = Одо
demo-charmer = Сефа
