## Help. A topic's text fits one phone screen, and each of its lines is a line in Discord.

cmd-help = help
    .description = How to play: quick starts, the rules in brief, privacy
help-menu = All topics
help-next = Next: { $topic }

help-topic-players = Start as a player
    .text =
        1. Send `/play`. It shows what you can do now, and only you see it.
        2. Tap **Join**. A name is enough: I ask for each modifier once. A sheet can be typed or uploaded at any time.
        3. When a board comes, tap it: **Test** in a montage, **My task** in a dungeon, **Roll** for a check.

        Lost the board, or your last roll? Both are in `/play`. For any other dice there is `/roll`.

        If Discord says that I did not respond, do the same again: it counts only once.
help-topic-gm = Start as a GM
    .text =
        Every channel or thread is its own table.
        1. Send `/play` there, and tap **Run this table**.
        2. Choose the game, and a ready montage, a ready dungeon or the Time Pool to try.
        3. From then on `/play` is your screen. Only you see it, and it opens on whatever waits for you.

        A slip is taken back with **Undo**. The **Table** page has the party, the settings and a second GM. Every button also has a command, for those who like to type.
help-topic-montage = Montages
    .text =
        The party needs enough successes before it has too many failures or runs out of rounds.
        - Each round, every hero tests, assists, uses something or passes, in any order.
        - A hero uses each skill once.
        - One success overcomes a challenge, unless it has a ↻.
        - Reach the success limit for a **total success**.
        - Otherwise, two more successes than failures are a **partial success**, and anything less is a **total failure**.

        A roll with no difficulty set waits face down for the Director.
help-topic-tests = Draw Steel tests
    .text =
        Roll 2d10 + a characteristic, and +2 for a skill.
        - **Easy**: up to 11 succeeds with a consequence, 17 earns a reward.
        - **Medium**: 12 succeeds with a consequence, 17 without one.
        - **Hard**: 17 succeeds; up to 11 fails with a consequence.
        - A natural 19 or 20 always succeeds with a reward.
        - An edge is +2 and a bane −2. Two move the result a whole tier.
        - An **assist** gives a bane, from 12 an edge, from 17 two.

        A consequence is 2 Malice. A reward is a hero token, which buys a reroll.
help-topic-time = The Time Pool
    .text =
        - **Advance**: ten minutes or so pass, and the pool gains a token.
        - **Noisy** also rolls for complications. **Hurried** rolls and adds no token.
        - A roll is one die per token, and at least one. Any 1 is a complication, and takes a token away.
        - Advancing a full pool of six **clears** it: six dice are rolled, and an hour has passed.
        - The die is a d6: a d8 in quiet places, a d4 in deadly ones.

        The screen also has **Long activity…** and **Short rest**.
help-topic-tasks = Tasks and effects
    .text =
        Each player taps **My task** or **Wait**. The GM calls checks from the screen, players tap **Roll**, and one advance tells it all.

        Light a torch or cast a spell with **Effect…**:
        - up to 10 minutes, it ends at the next advance;
        - up to an hour, when the pool clears;
        - a longer one loses an hour at each clear.

        Behind **More…** the screen has extended tasks, a secret list of complications, places with their own die, and events by the hour.

        `/adventure import` reads your own notes, and puts each room on the screen.
help-topic-checks = Group checks
    .text =
        The GM calls one from the screen's **Checks** page. One d20 can decide for the party:
        - **One success is enough** (a search): the best modifier, and anyone's advantage.
        - **One failure spoils it** (sneaking): the worst modifier, and anyone's disadvantage.

        Or all roll: half must succeed, or each for themselves, as on a saving throw.

        Your own checks are in `/play`: one helper gives +2, more give +5. A passive check is 10 + the modifier, in silence. Work with tools takes proficiency in them.
help-topic-advice = Advice for GMs
    .text =
        - Give a **montage** stakes and a reason to hurry, and describe the obstacles. Failure turns the story and never stops it. Partial success is the goal at a price.
        - Use the **pool** to explore, not for fights, travel or downtime.
        - A **task** takes 1–10 minutes, and so does an argument. Anything above quiet talk is noisy, succeed or fail. Haste needs your consent.
        - Keep a **complication** a nuisance: an easy fight at most, one or two kinds of creature, no XP.
        - Noticing and recalling are passive; searching and studying are rolled. **DCs** go 5, 10, 15, 20.
help-topic-secrets = Secrets, undo and log
    .text =
        Only this table's GMs see a montage's limits and odds, DCs, hidden challenges and effects, complication lists and future events. They are all on the screen, in `/play`. A server admin who is not a GM sees what a player sees.

        A GM can act for anyone, correct a montage roll with the same dice, and take back up to { $depth } actions with **Undo**.

        Every roll stays in the **Log**, undone ones too. Each reader sees only what they may.
help-topic-post = Play by post
    .text =
        Buttons keep working for weeks, and through restarts.
        - `/play` brings the board back from under the roleplay.
        - Hold your own post, then **Apps › Declare as my task**.
        - In **Settings…** the GM can have whoever is waited for mentioned, and reminded once.
        - A GM can act for a silent player, or go on without them. Nobody waits for a character who is **Away**.
help-topic-channels = Channels and threads
    .text =
        Each channel or thread is its own table until a GM links it to another.
        - Send `/play` in a dice channel and tap **Link to a game…**. Party, clock and log are then shared, and the board follows the play.
        - Link your own channel as **backstage**, and nothing is posted in it.
        - A new thread offers its channel's game. **Settings…** can make every new public thread share it.
        - In a private thread, @mention me once so that I can post.
        - **Copy…** adds another table's party or prep.
        - **Join** offers your characters from this server's other tables.
help-topic-import = Importing
    .text =
        In `/play`, **Join** and **My sheet** take a file:
        - **Draw Steel**: Forge Steel, Foundry.
        - **5e**: Long Story Short, Foundry, D&D Beyond (JSON).
        - **A whole party**: CSV, TSV, XLSX.

        I show what I read and what I skipped. Upload it again after a level-up.

        The GM's screen imports complications from text, CSV and Foundry roll tables, montages from Forge Steel, and whole tables.
help-topic-privacy = Privacy
    .text =
        I store the ids of this server, channel and the members who play, their characters' names and sheets, the games, the GM's notes and the log. I do not read the chat or keep uploaded files.
        - `/table forget-me` erases your data at this table.
        - `/table delete` lets a GM erase the whole table.
        - Whoever can use me in a channel that is linked to a table can read its log.
        - If a table's last channel is deleted or I am removed from the server, it is erased after { $days } { $days ->
            [one] day
           *[other] days
        }.

        Posted messages stay in Discord. Whoever runs this bot can read its database, and may keep backups.
help-topic-credits = Credits
    .text =
        The Time Pool and the group check come from The Angry GM's “Exploration RULES!”.

        -# Sandglass is an independent product published under the DRAW STEEL Creator License and is not affiliated with MCDM Productions, LLC. DRAW STEEL © 2024 MCDM Productions, LLC.

        -# This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.
