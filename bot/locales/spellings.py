"""The words that the bot understands in each language. Any table accepts every language's.

An entry is `meaning = spelling / another spelling;`. Translate the right side only. Case does not
matter, the first spelling is the one that is shown, and what is left out falls back on English.
"""

ENGLISH = {
    # Letters that people write in place of each other: the plain one, then its other forms.
    "letters": "",
    # `none` clears an option, `die` is the d of `2d6`, and `times` the x of `Chasms x2`.
    "words": """
        none = none / no / off / never; everybody = all / everybody / everyone / party;
        die = d; times = x / ×; me = me / myself; on = on; and = and / &
    """,
    # What a word may end with and still be the same word, in another case or number.
    "endings": "any = s",
    # The words around the name of a roll. Those that mean `nothing` are skipped.
    "rolls": """
        save = save / saves / saving throw / st; passive = passive / passively; dc = dc;
        advantage = advantage / adv; disadvantage = disadvantage / disadv / dis;
        edge = edge; bane = bane; double = double; blind = blind / secret / secretly / hidden;
        nothing = check / roll / test / skill / ability / make / a / an / the / with / using /
            and / or / for / on / at / vs / against
    """,
    # Dice notation in words, as in `4d6 drop lowest` or `d20 plus 5`, which is refused.
    "dice words": """
        operation = drop / keep / reroll / plus / minus / times / multiplied by / divided by;
        extreme = lowest / highest / the lowest / the highest / best / worst / ones
    """,
    # Words that are no fifth-edition check, and the checks that are then offered.
    "likely checks": """
        Investigation, Perception = search / searching / find traps / examine / inspect;
        Perception = spot / listen / notice / alertness / awareness / eavesdrop;
        Stealth = sneak / sneaking / hide / hiding / move silently;
        Thieves' tools, Sleight of Hand = lockpicking / lockpick / lockpicks / pick lock /
            pick the lock / open lock / disarm / disarm trap / disable device;
        Sleight of Hand = pickpocket / pick pocket / steal; Survival = track / tracking / forage;
        Athletics = climb / climbing / swim / swimming / jump / lift / grapple / might;
        Acrobatics = balance / tumble / agility; Persuasion = diplomacy / convince;
        Deception = bluff / lie; Insight = sense motive / empathize / intuition;
        Medicine = heal / first aid; Arcana = magic / spellcraft; Constitution = endurance;
        Constitution save = fortitude / concentration; Dexterity save = reflex; Wisdom save = will
    """,
    # The words around a DC in an adventure's sentences. `least` follows a score, and a `link` may
    # stand anywhere in a check's name. A number after `has` or `spell` is a creature's own, as are
    # those of a line that begins with a `stat`. The skills here are names that only prose uses.
    "prose": """
        check = check / roll / test / ability check / skill check; or = or; and = and;
        with = with / using / made with / made using; group = group; if = if / when / unless;
        dc = difficulty class; difficulty = difficulty; score = score;
        least = or higher / or more / or above / or better / or greater / at least;
        link = a / an / the / of / at / for / either / successful / their / set of;
        against = against / vs / versus; is = is;
        has = has / have / its; spell = spell / spell save;
        stat = senses / spellcasting / weapon attack / spell attack / melee attack roll /
            ranged attack roll / (recharge;
        Thieves' tools = thieves tool / thieve's tools / lockpicks / lockpicking tools
    """,
    # What a check tells. It follows a word that `reveals`, or one that `learns` and then `that`.
    # A `lead` comes before a check, and `success` begins the next sentence. `…` is any ending.
    "findings": """
        needs = take / takes / make / makes / needs / is / are / succeed / succeeds /
            attempt / succeed at / succeed on / must / requires / require;
        reveals = reveal / reveals / notice / notices / spot / spots / find / finds / discover /
            discovers / recall / recalls / realize / realizes / realise / realises / know / knows /
            learn / learns / hear / hears / see / sees / shows / detect / detects / determine /
            determines / indicates / confirm / confirms / uncover / uncovers / recognize /
            recognizes / recognise / recognises / identify / identifies / deduce / deduces /
            remember / remembers / suggests / can tell / tells them / tells the players /
            tells the characters;
        learns = notes / understand / understands / means; that = that;
        but not = but not / though not / but doesn't / but does not;
        lead = with / by / on / at / after / upon / a / an / the / successful / succeeding /
            making / passing / requiring / and / or / while / which / but;
        success = on a success / on success / success / if successful / if they succeed /
            a successful check
    """,
    "difficulties": "easy = easy; medium = medium / moderate; hard = hard",
    # In a typed challenge: further words for a difficulty, and their initials, which count only
    # in brackets or after a dash. `low`, `middling` and `high` count only beside a `difficulty`.
    # `prose` begins no name, and the `other` words are no typo for a difficulty.
    "challenges": """
        easy = simple / trivial / ez; medium = med / normal / average; hard = tough / difficult;
        easy initial = e; medium initial = m; hard initial = h;
        low = low; middling = mid / standard / regular; high = high;
        difficulty = difficulty / diff; dc = dc; nothing = test / check / a / an / very / is;
        repeats = repeatable / repeats / repeat / can be repeated / can repeat;
        prose = but / or / though / although / unless / if / because;
        other = east / ease / yard / ward / hand / herd / harp / hart / card / bard / hare / harm /
            hoard / shard / heard / lard / mode
    """,
    # The headings and labels of a montage in a file. An export is written with the first of each.
    "montage labels": """
        montage = Montage / montage test; challenge = Challenge; twist = Twist;
        challenges = Challenges / montage challenges / montage test challenges / obstacles;
        twists = Twists / optional twist / optional twists / montage twist / montage twists;
        outcomes = Outcomes / outcome / montage outcomes / montage test outcomes / endings;
        scene = Scene / setting the scene / the scene / read aloud; phase = Phase / stage;
        notes = Notes / note / director's notes / director notes / gm notes / secret;
        special = Special;
        twist notes = Notes on twists; description = Description; abilities = Abilities;
        characteristics = Suggested Characteristics / suggested characteristic / characteristics /
            characteristic;
        skills = Suggested Skills / suggested skill / suggested skills and abilities / skills /
            skill / suggested;
        consequence = Consequence; after = Opens after / requires; due = Due after round;
        uses = Successes needed / uses; difficulty = Difficulty / montage difficulty;
        tests = Difficulty of tests / test difficulty; rounds = Rounds / round limit;
        success limit = Success limit; failure limit = Failure limit;
        total-success = Total Success; partial-success = Partial Success;
        total-failure = Total Failure
    """,
    # A montage's sentences. One with an `instruction` is for the Director. `…` is any ending.
    "montage prose": """
        test = test;
        instruction = tests / montage / consequence / consequences / edge on / an edge /
            double edge / a bane / banes / double bane / a success / successes / a failure /
            failures / if successful / a recovery / recoveries / stamina / malice / victory /
            victories / hero token / encounter / director / gm / dc / difficulty / this challenge /
            this task / this twist / tier / power roll / secretly / alarm level;
        incurred = if they incur a consequence / if the hero incurs a consequence /
            on a consequence / as a consequence / on any consequence / with a consequence;
        if = if / when / once / only if / only after / requires;
        opens = opens after / opens once / available after / available once / available only /
            unlocks after / unlocked by / only available;
        not = not / fails / failed / failure / unsuccessful / unless / wasn't / isn't;
        round's end = at the end of; after = after; round = round; or = or / and; is = is / of;
        1 = first; 2 = second; 3 = third; 4 = fourth;
        2 uses = twice / two times / two tests / two successes;
        3 uses = three times / three tests / three successes;
        0 uses = any number of times / repeatable / repeatedly
    """,
    # Durations. The words that mean `nothing` are skipped, as in `for an hour and ten minutes`.
    # A `turn` is a dungeon's, of ten minutes. An amount with a plus adds to the one before it.
    "units": """
        second = s / sec / secs / second / seconds; round = round / rounds;
        minute = m / min / mins / minute / minutes; hour = h / hr / hrs / hour / hours;
        day = d / day / days; week = w / week / weeks; turn = turn / turns
    """,
    "amounts": """
        1 = a / an / one; 2 = two / a couple of; 3 = three; 4 = four; 5 = five; 6 = six;
        7 = seven; 8 = eight; 9 = nine; 10 = ten; 11 = eleven; 12 = twelve; 13 = thirteen;
        14 = fourteen; 15 = fifteen; 16 = sixteen; 17 = seventeen; 18 = eighteen; 19 = nineteen;
        20 = twenty; 30 = thirty; 40 = forty; 50 = fifty; 60 = sixty; 70 = seventy; 80 = eighty;
        90 = ninety; 0.5 = half / half a / half an / a half / 1/2; +0.5 = and a half / and half;
        0.25 = quarter / a quarter / quarter of an / a quarter of an; +0.25 = and a quarter;
        0.75 = three quarters of an; nothing = and / for
    """,
    # Times of day. `hours` is the h of `14h30`. A word for `night` is pm from 9 to 11, else am.
    # `in` counts from now, as in `in 2 hours`.
    "clock": "12:00 = noon; 0:00 = midnight; hours = h; am = am / a.m.; pm = pm / p.m.; in = in",
    # The headers of a party's spreadsheet.
    "party headers": """
        name = Name / character name / hero name / character / hero / pc / party member /
            party member name;
        player = Player / player name / owner / discord / user; level = Level / lvl / lv;
        skills = Skills / skill / skill list / proficient / proficiencies / skill proficiencies;
        expertise = Expertise; tools = Tools / tool / tool proficiencies;
        proficiency = Proficiency bonus / proficiency / prof bonus / prof / pb;
        advantage = Advantage; disadvantage = Disadvantage;
        features = Features / feature / feats / traits / features traits / features and traits
    """,
    # A typed sheet's headings, and the numbers on it that no check uses.
    "sheet words": """
        saves = saves / saving throws; abilities = abilities / ability scores / stats;
        unrolled = ac / armor class / armour class / hp / max hp / hit points / temp hp / speed /
            xp / gold / gp / age / darkvision / spell dc / save dc / spell save dc / barbarian /
            bard / cleric / druid / fighter / monk / paladin / ranger / rogue / sorcerer / warlock /
            wizard / artificer;
        feet = ft / feet / m
    """,
    "short headers": """
        Might = m / mgt / mig; Agility = a / agl / agi; Reason = r / rea / rsn;
        Intuition = i / inu / int; Presence = p / prs / pre
    """,
    # One word of a header, as in `Str score`. Here `…` stands for any ending.
    "markings": "score = score / value; modifier = mod / modifier / bonus; passive = passive",
    "cells": """
        blank = n/a / na / none / null / no / n / false; ticked = x / v / y / yes / true;
        total = total / totals / sum / average
    """,
    # The headers of a list of complications.
    "list headers": """
        text = complication / complications / text / texts / result / results / name / names /
            title / titles / description / descriptions / event / events / encounter / encounters /
            effect / effects / entry / detail / details / outcome;
        roll = roll / range / dice / die / no / no. / number / # / rolls / total;
        weight = weight / odds / chance / probability;
        subject = creature / creatures / monster / monsters / enemy / enemies / npc / hazard /
            trap / item;
        count = count / number appearing / no. appearing / # appearing / qty / quantity / amount;
        terrain = day / daytime / night / nighttime / forest / woods / jungle / swamp / marsh /
            moor / desert / plains / grassland / hills / mountain / mountains / coast / sea /
            river / road / city / town / urban / dungeon / cave / caves / arctic / underdark /
            ruins / spring / summer / autumn / winter
    """,
    # In a table's rolls: `3 or less`, `5 or more`, `1 to 3`, `1 or 2`.
    "ranges": """
        less = or less / or lower / or below / or fewer / and below / and under;
        more = or more / or higher / or above / or greater / and above / and up;
        to = to; or = or
    """,
    # An adventure's headings and lines. The first spelling of each is what an export writes.
    "adventure headings": """
        title = Adventure; place = Place; section = Section; table = Random table;
        events = Events / timeline / schedule / countdown;
        key = areas / rooms / locations / key / places;
        general = Introduction / overview / background / general / appendix / appendices /
            running the adventure / adventure features / dungeon features / tables;
        deeds = actions / bonus actions / reactions / legendary actions / traits;
        complications = Complications / complication / wandering monsters / wandering monster /
            random encounters / random encounter / encounter table / wandering encounters;
        trouble = encounter / encounters / trouble / troubles / wanderers
    """,
    "adventure lines": """
        area = area / areas / room / rooms / location / chamber;
        passage = Description / read aloud / read-aloud / boxed text / read this aloud /
            read to the players / read to players / flavor text / flavour text;
        aside = gm / dm / gm note / dm note / gm notes / dm notes / gm's note / dm's note /
            gm only / dm only / for the gm / for the dm / note / note to self / secret / trap;
        exits = exits / exit; after = after; later = in / later;
        die = Die / pool die / time pool die; roll on entry = Roll on entry / roll on entering;
        known = Known to players; yes = yes; hour = Hour; deadline = Deadline; every = every;
        hours = hours / h; task = Task / extended task; actions = actions / action;
        noisy = noisy / loud; armour = armor class / armour class / ac; health = hit points / hp
    """,
    # How Excel saves CSV in this language (a comma or a semicolon), and the template's own words.
    "files": "code page = cp1252; separator = comma; example = Example; score header = {} score",
    # Skills, abilities, tools and effects. The English name needs no entry.
    "terms": """
        Strength = Strength / Str; Dexterity = Dexterity / Dex; Constitution = Constitution / Con;
        Intelligence = Intelligence / Int; Wisdom = Wisdom / Wis; Charisma = Charisma / Cha;
        Initiative = Initiative / Init; Halfling Lucky = Halfling Lucky / Halfling Luck;
        Thieves' tools = Thieves' tools / Thief's tools; Mage armor = Mage armor / Mage armour;
    """,
}

RUSSIAN = {
    "letters": "е = ё",
    "words": """
        none = нет / ничего / выкл / никогда; everybody = все / всех / всем / партия;
        die = к / д; times = х; me = я / мне / меня / себя / себе; on = на / у; and = и
    """,
    "endings": """
        any = а / я / у / ю / е / и / ы / ь / о / ой / ей / ом / ем / ам / ям / ах / ях / ов / ью /
            ия / ии / ию / ие / ий / их / им / ых / ым / ые / ая / ое / ую / ый / ами / ями / ими /
            ыми / ией / ием / ого / ому
    """,
    "rolls": """
        save = спасбросок / спасброска / спас / спасительный бросок / испытание / сб;
        passive = пассивная / пассивно / пасс; dc = кс / сл / сложность;
        advantage = преимущество / преим / пре; disadvantage = помеха / пом; double = двойное;
        blind = вслепую / тайно / втайне / тайная / секретно / скрытая;
        nothing = проверка / проверок / бросок / броска / чек / навык / характеристика / на / по /
            с / со / и / или / против / при помощи / используя
    """,
    "dice words": """
        operation = отброс… / убра… / убер… / остав… / переброс… / без / плюс / минус /
            умножить на / разделить на;
        extreme = наименьш… / наибольш… / меньш… / больш… / худш… / лучш… / единиц…
    """,
    "likely checks": """
        Investigation, Perception = поиск / обыск / осмотр / поиск ловушек;
        Perception = внимание / слух / наблюдательность / подслушивание;
        Stealth = стелс / подкрадывание / красться / прятаться / укрытие;
        Thieves' tools, Sleight of Hand = взлом / взлом замков / отмычки / обезвреживание;
        Sleight of Hand = карманная кража / кража; Survival = выслеживание / следопытство;
        Athletics = лазание / лазанье / плавание / прыжки / захват / мощь;
        Acrobatics = равновесие;
        Persuasion = дипломатия / уговоры; Deception = блеф / ложь; Insight = интуиция / эмпатия;
        Medicine = лечение / первая помощь; Arcana = аркана; Constitution = выносливость;
        Constitution save = стойкость / концентрация; Dexterity save = рефлекс; Wisdom save = воля
    """,
    "prose": """
        check = проверка / проверок / бросок / броска / чек; or = или / либо; and = и;
        with = при помощи / с помощью / используя / с использованием; group = групповая;
        if = если / когда; dc = класс сложности; difficulty = сложность;
        score = значение / показатель;
        least = или выше / и выше / или больше / и больше / или более / и более / не ниже /
            не менее / не меньше;
        link = на / по / с / со / успешная / навык / характеристика / от;
        against = против; is = равна / составляет; has = имеет / имеют;
        stat = чувства / использование заклинаний / колдовство / атака оружием /
            атака заклинанием / (перезарядка;
        Perception = внимание; Arcana = аркана / тайная магия; Constitution = конституция;
        Animal Handling = обращение с животными / дрессировка; Investigation = исследование;
        Thieves' tools = отмычки / вор инструменты
    """,
    "findings": """
        needs = нужн… / нужен / требует / требуется / соверша… / совершить / дела… / пройти / долж…;
        learns = заметить / заметит / заметят / замеча… / обнаружить / обнаружит / обнаружат /
            обнаружива… / найти / найдёт / найдет / находит / находят / понять / поймёт / поймет /
            понима… / вспомнить / вспомнит / вспомина… / узнать / узнает / узнаёт / узнают /
            услышать / услышит / слышит / слышат / увидеть / увидит / видит / видят / покажет /
            показывает / выявит / выявляет / раскрывает / определить / распознать / подскажет;
        that = что; but not = но не;
        lead = с / со / при / после / успешн… / пройдя / совершив / помощью / помощи / и / или /
            а / но / в;
        success = при успехе / успех / в случае успеха
    """,
    "difficulties": """
        easy = лёгкая / легко / лёгкое / лёгкий / простая;
        medium = средняя / средне / среднее / средний;
        hard = тяжёлая / тяжело / тяжёлое / тяжёлый / сложная / сложно / трудная
    """,
    "challenges": """
        easy = лёгкие / лёгк / лег / просто / простой / простое / простые / несложно / несложная /
            несложный / несложное / нетрудно / нетрудная;
        medium = средние / средней / средн / сред / ср / нормально / нормальная / нормальный /
            нормальное / норм / умеренно / умеренная;
        hard = тяжёлые / тяж / сложный / сложное / сложные / сложн / трудно / трудный / трудное /
            трудные / трудн / непросто / непростая / непростой / непростое / нелегко / нелёгкая;
        easy initial = л; hard initial = т;
        low = низкая / низкой / невысокая / малая; middling = обычная / обычной / стандартная;
        high = высокая / высокой / большая / повышенная / повышенной;
        difficulty = сложность / сложности / сложностью / трудность; dc = сл / кс;
        nothing = проверка / очень; prose = но / а / или / хотя / зато / если / потому;
        repeats = повторяемое / повторяемая / повторяется / повтор / можно повторять;
        other = среда / пустая / простор / просо / трубная / ложная / ложно
    """,
    "montage labels": """
        montage = Монтаж / монтажная проверка / проверка-монтаж / монтажный тест / монтаж-тест;
        challenge = Испытание; twist = Поворот;
        challenges = Испытания / испытания монтажа / препятствия;
        twists = Повороты / повороты сюжета / поворот сюжета / необязательный поворот /
            необязательные повороты / неожиданный поворот;
        outcomes = Исходы / исход / исходы монтажа / итоги монтажа;
        scene = Сцена / завязка / описание сцены / зачитайте; phase = Этап / фаза;
        notes = Заметки / заметка / заметки режиссёра / для режиссёра / примечание /
            режиссёру / секрет;
        special = Особое / особенность / особые правила; twist notes = Заметки о поворотах;
        description = Описание; abilities = Способности;
        characteristics = Подходящие характеристики / подходящая характеристика /
            рекомендуемые характеристики / рекомендуемая характеристика /
            предлагаемые характеристики / характеристики / характеристика;
        skills = Подходящие навыки / рекомендуемые навыки / предлагаемые навыки / навыки / навык;
        consequence = Последствие / последствия; after = Открывается после / требует;
        due = После раунда; uses = Нужно успехов; difficulty = Сложность / сложность монтажа;
        tests = Сложность проверок; rounds = Раундов / раунды;
        success limit = Предел успехов / лимит успехов;
        failure limit = Предел провалов / лимит провалов / предел неудач;
        total-success = Полный успех; partial-success = Частичный успех;
        total-failure = Полный провал / полная неудача
    """,
    "montage prose": """
        test = проверк…;
        instruction = проверок / монтаж / монтаж… / последстви… / преимуществ… / помех… /
            успех / успех… / провал / провала / провале / провалов / восстановлени… / злоб… /
            побед… / жетон / жетон… / режиссёр / режиссёр… / сл / кс / сложност… / это испытание /
            этот поворот / ступен… / втайне / столкновени…;
        incurred = при последствиях / при последствии / в качестве последствия / как последствие /
            в случае последствий / если получает последствия / если получит последствия;
        if = если / когда / только если / только после / требует;
        opens = открывается после / откроется после / доступно после / доступно только;
        not = не / провален… / провалил…;
        round's end = в конце / по окончании; after = после; round = раунда;
        or = или / и; is = равен;
        1 = первого; 2 = второго; 3 = третьего; 4 = четвёртого;
        2 uses = дважды / два раза / две проверки / двух проверок / два успеха;
        3 uses = трижды / три раза / три проверки / трёх проверок / три успеха;
        0 uses = сколько угодно раз / можно повторять
    """,
    "units": """
        second = с / сек / секунда / секунду / секунды / секунд; round = раунд / раунда / раундов;
        minute = м / мин / минута / минуту / минуты / минут; hour = ч / час / часа / часов;
        day = д / дн / день / дня / дней / сут / сутки / суток;
        week = нед / неделя / неделю / недели / недель; turn = ход / хода / ходов
    """,
    "amounts": """
        1 = один / одна / одну; 2 = два / две / пара / пару; 3 = три; 4 = четыре; 5 = пять;
        6 = шесть; 7 = семь; 8 = восемь; 9 = девять; 10 = десять; 11 = одиннадцать; 12 = двенадцать;
        13 = тринадцать; 14 = четырнадцать; 15 = пятнадцать; 16 = шестнадцать; 17 = семнадцать;
        18 = восемнадцать; 19 = девятнадцать; 20 = двадцать; 30 = тридцать; 40 = сорок;
        50 = пятьдесят; 60 = шестьдесят; 70 = семьдесят; 80 = восемьдесят; 90 = девяносто;
        1.5 = полтора / полторы; 0.5 = пол / половина / половину; +0.5 = с половиной;
        0.25 = четверть; +0.25 = с четвертью; 0.75 = три четверти; 30s = полминуты;
        30m = полчаса / пол-часа; 12h = полдня / полсуток; nothing = и / на / в течение
    """,
    "clock": """
        12:00 = полдень; 0:00 = полночь; hours = ч; am = утра; pm = дня / вечера; night = ночи;
        in = через
    """,
    "party headers": """
        name = Имя / персонаж / герой / имя персонажа / имя героя;
        player = Игрок / имя игрока / владелец; level = Уровень / ур / уровня / лвл;
        skills = Навыки / владения / владение навыками / список навыков / умения;
        expertise = Компетентность / экспертиза; tools = Инструменты / владение инструментами;
        proficiency = Бонус мастерства / бм / мастерство;
        advantage = Преимущество; disadvantage = Помеха;
        features = Особенности / особенность / черты / способности / умения и особенности
    """,
    "sheet words": """
        saves = спасброски / спасы / спасительные броски / испытания; abilities = характеристики;
        unrolled = кд / кб / класс доспеха / класс брони / хп / хиты / пз / оз / здоровье /
            скорость / опыт / золото / зм / возраст / сл заклинаний / сл спасброска / варвар /
            бард / жрец / друид / воин / монах / паладин / следопыт / плут / чародей / колдун /
            волшебник / изобретатель;
        feet = фт / футов / фута / м
    """,
    "short headers": "Might = сил; Agility = лов; Reason = раз; Intuition = инт; Presence = при",
    "markings": """
        score = значение / знач; modifier = мод / модификатор / бонус; passive = пассивн… / пасс
    """,
    "cells": "blank = нет / ложь; ticked = х / да / истина; total = итого / итог / всего / среднее",
    "list headers": """
        text = осложнение / осложнения / текст / результат / название / описание / событие /
            события / эффект / встреча / встречи / столкновение / столкновения / исход;
        roll = № / бросок / диапазон / кость / кубик / номер / броска / кости / кубика / выпало;
        weight = вес / шанс / шансы / вероятность;
        subject = существо / существа / монстр / монстры / чудовище / чудовища / противник /
            противники / враг / враги / опасность / ловушка / предмет;
        count = количество / кол-во / число / численность;
        terrain = день / днём / ночь / ночью / лес / леса / лесу / джунгли / болот… / пустын… /
            равнин… / степ… / холм… / горы / горах / побережье / море / река / дорог… / город /
            городе / подземель… / пещер… / руин… / весна / лето / осень / зима
    """,
    "ranges": """
        less = или меньше / и меньше / или менее / и менее / или ниже / и ниже;
        more = или больше / и больше / или более / и более / или выше / и выше;
        to = до; or = или
    """,
    "adventure headings": """
        title = Приключение; place = Место; section = Раздел;
        events = События / хронология / таймлайн / расписание;
        table = Случайная таблица; key = комнаты / локации / помещения / области / зоны / места;
        general = Вступление / введение / обзор / предыстория / общ… / приложени… / таблицы;
        deeds = действия / бонусные действия / реакции / легендарные действия / особенности;
        complications = Осложнения / осложнение / осложнений / случайн… встреч… /
            случайн… столкновени… / бродяч… монстр… / блуждающ… монстр… / таблица встреч;
        trouble = встреча / встречи / столкновение / неприятност…
    """,
    "adventure lines": """
        area = комнат… / зал / зала / залу / зале / област… / зона / зону / зоне / зоны / локаци… /
            помещени…;
        passage = Описание / зачитать / зачитайте / прочитать вслух / прочитайте вслух /
            прочтите вслух / зачитать вслух / зачитайте вслух / зачитать игрокам /
            зачитайте игрокам / прочитайте игрокам / для игроков / текст для игроков;
        aside = мастеру / для мастера / только для мастера / примечание / заметка /
            примечание для мастера / заметка мастера / заметка для мастера / секрет / ловушка;
        exits = выходы / выход; after = через / спустя;
        die = Кость / кубик / кость пула; roll on entry = Бросок при входе / бросать при входе;
        known = Известно игрокам; yes = да; hour = Час; deadline = Срок / дедлайн;
        every = каждые / каждый / раз в; hours = ч / часа / часов;
        task = Задача / продолжительная задача / долгая задача / длительная задача;
        actions = действ. / действие / действия / действий; noisy = шумно / шумная / громко;
        armour = класс доспеха / класс брони / класс защиты / кд; health = хиты / пункты здоровья
    """,
    "files": """
        code page = cp1251 / cp866 / koi8-r; separator = semicolon; example = Пример;
        score header = {} (значение)
    """,
    "terms": """
        Might = Сила / Мощь; Agility = Ловкость; Reason = Разум; Intuition = Интуиция;
        Presence = Присутствие; Alchemy = Алхимия; Architecture = Архитектура;
        Blacksmithing = Кузнечное дело; Carpentry = Плотничество; Cooking = Кулинария;
        Fletching = Оперение; Forgery = Фальсификация; Jewelry = Ювелирное дело;
        Mechanics = Механика; Tailoring = Портняжное дело / Портное дело;
        Climb = Лазание / Лазанье / Скалолазание; Drive = Вождение;
        Endurance = Выносливость / Стойкость;
        Gymnastics = Гимнастика; Heal = Первая помощь; Jump = Прыжки;
        Lift = Поднятие тяжестей / Подъём; Navigate = Навигация; Ride = Езда; Swim = Плавание;
        Brag = Бравада; Empathize = Эмпатия; Flirt = Флирт; Gamble = Азарт;
        Handle Animals = Обращение с животными; Interrogate = Допрос; Intimidate = Запугивание;
        Lead = Лидерство; Lie = Обман; Music = Музыка; Perform = Выступление; Persuade = Убеждение;
        Read Person = Чтение личности; Alertness = Внимательность; Conceal Object = Запрятывание;
        Disguise = Маскировка; Eavesdrop = Подслушивание; Escape Artist = Ускользание;
        Hide = Укрытие; Pick Lock = Взлом замков; Pick Pocket = Карманное дело; Sabotage = Саботаж;
        Search = Поиск; Sneak = Скрытность / Подкрадывание; Track = Выслеживание;
        Criminal Underworld = Криминальный мир; Culture = Культура; History = История;
        Magic = Магия; Monsters = Монстры; Nature = Природа; Psionics = Псионика;
        Religion = Религия; Rumors = Слухи; Society = Общество; Strategy = Стратегия;
        Timescape = Мультивселенная; Teamwork = Командная работа; Team Leader = Лидер команды;
        Put Your Back Into It = Навались; It Was Foretold = Так было предсказано;
        Ease the Hours = Скоротать часы; Shock and Awe = Шок и трепет;
        Asymmetric Warfare = Асимметричная война; Grand Strategy = Большая стратегия;

        Strength = Сила / Сил; Dexterity = Ловкость / Лов / Лвк / Ловк;
        Constitution = Телосложение / Тел / Вын;
        Intelligence = Интеллект / Инт; Wisdom = Мудрость / Мдр / Муд; Charisma = Харизма / Хар;
        Athletics = Атлетика; Acrobatics = Акробатика; Sleight of Hand = Ловкость рук;
        Stealth = Скрытность; Arcana = Магия; Investigation = Анализ / Расследование;
        Animal Handling = Уход за животными; Insight = Проницательность; Medicine = Медицина;
        Perception = Внимательность / Восприятие; Survival = Выживание; Deception = Обман;
        Intimidation = Запугивание; Performance = Выступление; Persuasion = Убеждение;
        Initiative = Инициатива; Strength save = Спасбросок Силы;
        Dexterity save = Спасбросок Ловкости; Constitution save = Спасбросок Телосложения;
        Intelligence save = Спасбросок Интеллекта; Wisdom save = Спасбросок Мудрости;
        Charisma save = Спасбросок Харизмы; Reliable Talent = Надёжный талант;
        Halfling Lucky = Везучий / Удача полурослика / Везение полурослика;
        Thieves' tools = Воровские инструменты / Инструменты вора;
        Navigator's tools = Инструменты навигатора; Disguise kit = Набор для грима;
        Forgery kit = Набор для фальсификации; Herbalism kit = Набор травника;
        Poisoner's kit = Набор отравителя / Инструменты отравителя;
        Alchemist's supplies = Инструменты алхимика; Brewer's supplies = Инструменты пивовара;
        Calligrapher's supplies = Инструменты каллиграфа; Carpenter's tools = Инструменты плотника;
        Cartographer's tools = Инструменты картографа; Cobbler's tools = Инструменты сапожника;
        Cook's utensils = Инструменты повара; Glassblower's tools = Инструменты стеклодува;
        Jeweler's tools = Инструменты ювелира; Leatherworker's tools = Инструменты кожевника;
        Mason's tools = Инструменты каменщика; Painter's supplies = Инструменты художника;
        Potter's tools = Инструменты гончара; Smith's tools = Инструменты кузнеца;
        Tinker's tools = Инструменты ремонтника / Инструменты жестянщика;
        Weaver's tools = Инструменты ткача; Woodcarver's tools = Инструменты резчика по дереву;

        Torch = Факел; Candle = Свеча; Lantern = Фонарь; Lamp = Лампа;
        Hooded lantern = Закрытый фонарь; Bullseye lantern = Направленный фонарь;
        Bless = Благословение; Bane = Порча; Guidance = Указание; Resistance = Сопротивление;
        Dancing lights = Пляшущие огоньки; Mage hand = Волшебная рука / Магическая рука;
        Detect thoughts = Обнаружение мыслей; Faerie fire = Огонь фей; Haste = Ускорение;
        Heroism = Героизм; Greater invisibility = Высшая невидимость;
        Detect magic = Обнаружение магии; Detect evil and good = Обнаружение зла и добра;
        Detect poison and disease = Обнаружение болезней и яда; Darkness = Тьма; Silence = Тишина;
        Fly = Полёт; Levitate = Левитация; Locate object = Поиск предмета;
        Produce flame = Сотворение пламени; Shield of faith = Щит веры;
        Protection from evil and good = Защита от зла и добра / Защита от добра и зла;
        Speak with animals = Разговор с животными; Speak with dead = Разговор с мёртвыми;
        Spirit guardians = Духовные стражи; Expeditious retreat = Поспешное отступление;
        Light = Свет; Daylight = Дневной свет; Invisibility = Невидимость;
        See invisibility = Видение невидимого; Pass without trace = Бесследное передвижение;
        Comprehend languages = Понимание языков; Tongues = Языки; Disguise self = Маскировка;
        Alter self = Смена обличья; Longstrider = Скороход; Spider climb = Паучье лазание / Паук;
        Water walk = Хождение по воде; Enhance ability = Улучшение характеристики;
        Barkskin = Дубовая кора; Stoneskin = Каменная кожа; False life = Псевдожизнь;
        Hunter's mark = Метка охотника; Protection from poison = Защита от яда;
        Protection from energy = Защита от энергии; Freedom of movement = Свобода перемещения;
        Rope trick = Трюк с верёвкой; Unseen servant = Невидимый слуга;
        Floating disk = Парящий диск; Charm person = Очарование личности;
        Magic weapon = Магическое оружие; Arcane eye = Магический глаз;
        Gaseous form = Газообразная форма; Polymorph = Превращение; True seeing = Истинное зрение;
        Fog cloud = Туманное облако; Warding bond = Охраняющая связь;
        Mage armor = Доспехи мага / Доспех мага; Darkvision = Тёмное зрение; Aid = Подмога;
        Alarm = Сигнал тревоги; Tiny hut = Хижина; Death ward = Защита от смерти;
        Suggestion = Внушение; Nondetection = Необнаружимость; Water breathing = Подводное дыхание;
        Goodberry = Чудо-ягоды;

        Level = Уровень; Proficiency bonus = Бонус мастерства; Exhaustion = Истощение;
        Frightened = Испуг; Poisoned = Отравление; Global bonus = Общий бонус;
        Success limit = Предел успехов; Failure limit = Предел провалов;
    """,
}

SPELLINGS = {"en": ENGLISH, "ru": RUSSIAN}
"""By Discord's locale code: `pt-BR` for that locale alone, or `es` for each of its regions."""


def entries(language: str, section: str) -> dict[str, list[str]]:
    written = " ".join(SPELLINGS[language].get(section, "").split())
    pairs = (entry.split(" = ") for entry in written.split(";") if entry)
    return {meaning.strip(): spellings.strip().split(" / ") for meaning, spellings in pairs}
