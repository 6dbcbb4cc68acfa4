## The plans that come with the bot. Challenges are written as a Director types them.

plan-flood = The Night of High Water
    .scene =
        The dam above Millbrook has cracked, and the river will be in the streets by dawn.
        Two hundred people are asleep in its way.
    .challenges =
        Wake the village (easy, Presence, Lead, Music) | Nobody believes a stranger at midnight.
        Shore up the dam* (hard, Might, Architecture, Lift) | Every beam buys a few minutes.
        Herd the animals uphill (medium, Intuition, Handle Animals, Ride) | They smell the water already.
        The stubborn miller (medium, Presence, Persuade, Read Person) | He will not leave his father's mill.
        Ferry the stragglers* (medium, Agility, Swim, Navigate) | The low lane is a stream by now.
    .twists =
        The bridge gives way (hard, Reason, Carpentry, Jump) | Half of the village is still on the wrong bank.
    .total-success = At dawn all of Millbrook stands on the hill, cold and counted, and watches the water take only the fences.
    .partial-success = Everybody lives, but the granary is gone. Millbrook will need a winter's bread from somebody.
    .total-failure = The water comes early. Dozens are stranded on the roofs, and something has come down from the lake with it.
plan-masquerade = Out of the Masquerade
    .scene =
        You have the duke's ledger, and his ball has an hour to run. At midnight the masks come off
        and the gates are locked.
    .challenges =
        Cross the ballroom* (medium, Presence, Perform, Flirt) | Everybody wants the next dance.
        Hide the ledger (easy, Agility, Conceal Object, Tailoring) | It is the size of a paving stone.
        The steward's questions (hard, Reason, Lie, Society) | He wrote every invitation himself.
        The garden wall (medium, Might, Climb, Sneak) | Roses on this side, dogs on the other.
        Find a carriage (medium, Intuition, Drive, Criminal Underworld) | The coachmen are at dice.
    .twists =
        An old friend (medium, Intuition, Disguise, Empathize) | Somebody calls one of you by your real name.
    .total-success = You are three streets away when the masks come off. The duke will not miss his ledger until quarter day.
    .partial-success = You get away with the ledger, but the steward has a good memory and an excellent portrait painter.
    .total-failure = Midnight finds you in the courtyard. The duke is charming about it, and has a small job to propose.

## What was guessed in an imported montage

renumbered = The name “{ $found }” comes twice, so the later one is now “{ $name }”.
rest-in-notes = “{ $text }” is longer than { $most } characters. The rest is in the plan's notes.
condition-unread = { $name }: “{ $condition }” names no one challenge to overcome first. It stays hidden until you reveal it.
difficulty-unread = { $name }: “{ $found }” is not easy, medium or hard, so it is only a note.
phases-guessed = { $title }: I took its separate lists of challenges for phases, { $count } in all.
montage-unread = I could not read the montage in the block at line { $line }.
name-cut = “{ $found }” is now “{ $name }”: the brackets may hold a secret difficulty, which I cannot read.
