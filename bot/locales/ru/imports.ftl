## Any file

file-too-big = Файл слишком большой. Я читаю файлы до { $megabytes } МБ.
unpacks-too-big = В распакованном виде эта книга больше { $megabytes } МБ. Скопируйте нужное в новую книгу или сохраните как CSV.
nested-too-deep = Глубина вложенности в этом файле больше { $most }, поэтому я не стану его читать.
file-too-complex = В этом файле намного больше записей, чем бывает у персонажа или в списке, поэтому я не стану его читать. Выгрузите только нужное.
too-many-rows = В файле больше { $most } строк. Оставьте только нужные.
too-many-columns = В файле больше { $most } столбцов. Оставьте только нужные.
empty-file = Этот файл пуст.
not-text = Это не текстовый файл. Картинки, PDF и документы текстовых редакторов я не читаю.
damaged-text = В строке { $line } есть байты, которые не читаются как текст. Сохраните файл заново в UTF-8.
broken-json = JSON в этом файле повреждён: строка { $line }, позиция { $column }. Выгрузите его заново.
not-a-workbook = Не могу открыть эту книгу: она повреждена, защищена паролем или в другом формате. Сохраните её как XLSX или CSV.
unclosed-quote = В строке { $row } не закрыта кавычка. Закройте или уберите её.
download-failed = Discord не отдал мне этот файл. Прикрепите его ещё раз.
too-many-uploads = Сейчас в очереди слишком много файлов. Попробуйте через минуту.
unknown-file = Не узнаю этот файл. Я читаю персонажей (Forge Steel, Foundry, Long Story Short, D&D Beyond), отряды (CSV, TSV, XLSX), списки осложнений, монтажи Forge Steel и выгрузки стола.

remarks-heading = **Проверьте:**
about-character = { $name }: { $remark }
more-remarks = …и ещё { $count }.
shortened = Текст «{ $text }» сокращён до { $most } знаков.
no-room-for = Помещается только { $most }. Не вошло ({ $count }): { $names }.
number-clamped = { $subject }: { $found } выходит за пределы, поэтому записано { $kept }.
number-unreadable = { $subject }: «{ $found }» — не целое число, оно не учтено.
line-skipped = Пропущена строка { $line }: «{ $text }».
column-skipped = Пропущен столбец «{ $header }».
worksheet-skipped = Пропущен лист «{ $title }».
formula-without-value = В ячейке { $cell } формула без сохранённого значения, поэтому она считается пустой.

## Characters

not-a-character-file = В этом файле не нашлось персонажа. Я читаю героев Forge Steel (.ds-hero) и Foundry, персонажей Long Story Short, Foundry и D&D Beyond (JSON), а также отряд в CSV, TSV или XLSX со столбцом «Имя».
no-characters-found = В файле есть заголовки, но под ними нет ни одной строки с именем персонажа.
name-repeated = В файле два персонажа с именем «{ $name }». Дайте каждому своё.
no-name-column = Среди заголовков в строке { $row } нет столбца с именами. Добавьте столбец «Имя».
repeated-column = В строке { $row } столбец «{ $header }» означает то же, что один из предыдущих. Оставьте один.
row-too-wide = В строке { $row } ячеек больше, чем заголовков. Список с запятыми нужно взять в кавычки.
scores-or-modifiers = В строке { $row } число { $score } похоже на значение, а { $modifier } — на модификатор. Уточните в заголовках: «Сила (значение)» или «Сила (мод)».
which-game = Не пойму, для какой игры строка { $row }: Draw Steel или 5e. Добавьте остальные характеристики, как в шаблоне.
cell-not-a-number = Строка { $row }, столбец «{ $header }»: «{ $text }» — не целое число.
cell-out-of-range = Строка { $row }, столбец «{ $header }»: нужно число от { $least } до { $most }, а не { $text }.

values-missing = Нет значения, поэтому записано +0: { $terms }.
unknown-term = Название «{ $name }» мне незнакомо и сохранено как есть.{ $guesses_count ->
        [0] { "" }
       *[other] { " " }Может быть, { $guesses }?
    }
no-skills-found = Навыков не нашлось. Добавьте их командой `/party hero`.
skills-unchosen = На листе осталось выбрать { $count } { $count ->
        [one] навык
        [few] навыка
       *[many] навыков
    }.
not-counted = { $source }: не удалось вычислить «{ $detail }», это не учтено.
passing-effect = «{ $name }» — временный эффект, он не учтён. Примените его при броске.
only-sometimes = { $subject }: { $kind ->
        [advantage] преимущество
        [disadvantage] помеха
       *[bonus] бонус
    } действует не всегда ({ $condition }), поэтому на лист не попадает. Укажите это при броске.
ability-check-bonus = Проверки характеристики без навыка ({ $terms }) получают ещё { $bonus } сверх её модификатора. Добавляйте это при броске; в навыках всё уже учтено.
proficiency-assumed = Нет ни уровня, ни бонуса мастерства, поэтому взят бонус +{ $bonus }.
proficiency-unusual = Взят бонус мастерства с листа, { $bonus }, хотя уровень { $level } даёт { $usual }.
score-above-twenty = { $subject }: с бонусами выходит значение { $score }, и я не ограничиваю его двадцатью.
tools-from-text = Эти инструменты найдены в тексте листа, но могут быть и другие: { $terms }.
entry-skipped = Пропущена запись { $position }: это не персонаж.
header-guessed = Заголовок «{ $header }» прочитан как «{ $taken }».
read-as-scores = Характеристики прочитаны как значения (16 даёт +3): { $names }. Если это модификаторы, пишите в заголовках «Сила (мод)».
read-as-modifiers = Характеристики прочитаны как модификаторы: { $names }. Если это значения, пишите в заголовках «Сила (значение)».

## Seating them

sheets-imported = { $names_count ->
        [1] Загружен лист: { $names }.
       *[other] Загружены листы: { $names }.
    }
seat-renamed = { $old } теперь играет под именем { $new }.
import-unnamed = (без имени)
import-player = игрок: { $player }
name-borrowed = На листе нет имени, поэтому его получает { $name }.
player-not-found = Не удалось понять, кто из участников «{ $player }», поэтому { $name } пока у вас.
import-hand-over = Ведущий передаёт персонажа командой `/party join`, указав его имя и игрока.
button-party-template = Шаблон { $game }
party-template = Замените пример своими персонажами, по одному в строке, и отправьте файл командой `/party import`. В столбце «Игрок» укажите имя участника в Discord или его ID.

## Complications

not-a-complication-list = Это не список осложнений. Я читаю текст, по одному осложнению в строке, а также CSV, XLSX и таблицы бросков Foundry.
no-complications-found = Здесь не нашлось ни одного осложнения.
bad-range = Строка { $row }: «{ $text }» не похоже на результат броска вроде 3 или 1-2.
range-became-date = Строка { $row }: «{ $text }» — это дата. Похоже, таблица сделала её из диапазона вроде 1-2. Задайте столбцу текстовый формат и введите диапазон заново.
bad-weight = Строка { $row }: вес должен быть целым числом от 1 до { $most }, а не «{ $text }».

formula-not-read = Не удалось рассчитать шансы для «{ $formula }», поэтому все числа считаются равновероятными.
row-never-rolled = Пропущено «{ $text }»: на костях этой таблицы оно не выпадает.
ranges-overlap = Диапазон строки «{ $text }» пересекается с другим. Вес каждой взят по всему её диапазону.
ranges-leave-gaps = Некоторым результатам броска не отвечает ни одна строка. Шансы поделены между строками пропорционально.
line-not-numbered = У строки «{ $text }» нет номера, поэтому её вес — 1.
numbers-read-as-weights = У чисел нет заголовка, поэтому они прочитаны как веса.
link-skipped = Пропущено «{ $name }»: это лишь ссылка на другую таблицу.
result-skipped = Пропущен результат { $position }: у него нет текста или диапазона.

## Plans

not-a-plan-file = Это не монтаж. Я читаю файлы .ds-montage, которые выгружает Forge Steel.
difficulty-guessed = У монтажа не бывает сложности «{ $found }», поэтому взята другая: { $taken }.
challenge-skipped = Пропущено испытание без названия или с повторным названием: «{ $text }».
plan-notes-skipped = В плане нет места для аннотации и заметок о разделах, поворотах и способностях. Не вошло: { $names }

## Inspecting a file

inspect-party = Персонажей: { $count }
inspect-complications = Осложнений: { $count }
inspect-plan = План монтажа: { $title }
inspect-plan-terms = Сложность: { $difficulty } · предел успехов: { $successes } · предел провалов: { $failures }
inspect-by-party = по размеру отряда
inspect-challenge = { $hidden ->
        [yes] Поворот
       *[no] Испытание
    }: { $name } · применений: { $uses }
inspect-outcomes = Исходы, от полного успеха до полного провала:
inspect-table = Выгрузка стола
