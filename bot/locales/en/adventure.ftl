## Commands

cmd-adventure = adventure
    .description = Your own notes as places, checks, tables and events
cmd-adventure-import = import
    .description = Read an adventure from a Markdown file, with a preview (GM)
cmd-adventure-export = export
    .description = Get the table's prep as a Markdown file, or an example (GM)

## Importing and exporting

adventure-button =
    .import = Import an adventure…
    .export = Export
    .shipped = The ready dungeon
adventure-form-import = Import an adventure
    .file_help = Your notes in Markdown, as they are. You see a preview first
adventure-count =
    .places = { $count } { $count ->
        [one] place
       *[other] places
    }
    .checks = { $count } { $count ->
        [one] check
       *[other] checks
    }
    .passages = { $count } { $count ->
        [one] passage
       *[other] passages
    }
    .tables = { $count } { $count ->
        [one] table
       *[other] tables
    }
    .tasks = { $count } { $count ->
        [one] task
       *[other] tasks
    }
    .events = { $count } { $count ->
        [one] event
       *[other] events
    }
    .plans = { $count } { $count ->
        [one] montage
       *[other] montages
    }
adventure-preview =
    .untitled = An adventure
    .places = **Places:** { $list }
    .lists = **Complications** for the Time Pool's rolls: { $list }
    .whole-table = the table's
    .events = **Events:** { $list }
    .event = hour { $hour }, { $text }
    .plans = **Montages:** { $list }
    .updates = Places that are here already and will be updated: { $count }. The game's progress stays.
    .lost = ⚠️ No longer in the file, so they will be removed: { $list }
    .subheadings = These look like parts of rooms: { $list }
    .private = Nothing is saved yet. Players see none of it until you tap it in play.
    .import = Import
    .headings = Drop headings…
    .cancel = Cancel
    .join = Join { $count } { $count ->
        [one] subheading to its room
       *[other] subheadings to their rooms
    }
    .not-a-list = This looks like a whole adventure, not a list of complications. Import it as one?
    .only-list = Or take only one of its lists…
adventure-headings = **Which headings are no places?**
    .menu = Drop one, or bring it back…
    .drop = Drop it
    .keep = Bring it back
    .done = Done
    .joined = A dropped heading's text joins the place above it. With no such place, it is left out.
adventure-imported = The adventure is in. Places: { $places }{ $plans ->
    [0] {""}
   *[other] , montages: { $plans }
}.
adventure-exported = The table's prep, with all its secrets. Edit it and import it again to update the table.
    .example = This table has no prep yet, so here is a short example. Import it as it is, or write your own like it.
prepared-events-copied = Prepared events brought: { $count }
line-kept-as-note = Line { $line }: I couldn't make out “{ $text }”, so it stays in the notes. I read `Die: d4`, `Hour 2: …` and `Task: Lock (3 actions, Athletics DC 15)`.
list-not-in-use = Line { $line }: a place draws from one list, so “{ $name }” stays in its notes, where you can roll on it.
no-list-under = I found no list under “{ $heading }”, so it is kept as notes.
not-on-the-clock = Under “{ $heading }”, { $count ->
    [one] one line stays
   *[other] { $count } lines stay
} in the notes, with no reminder. An event needs whole hours from the start: `After 2 hours: …`.
subheadings-joined = A table holds { $most } places, so subheadings of numbered rooms were joined to them: { $count }.
names-told-apart = Repeated headings are told apart by what they are under: { $names }.
checks-without-skill = { $count ->
    [one] One DC names
   *[other] { $count } DCs name
} no skill, so I will ask for it when you call the check: { $places }.
no-checks-found = I found no DC in the text. I read them as in “DC 12 Wisdom (Perception)” or “Perception DC 12”.
not-markdown = I read adventures as Markdown or plain text, and this file is neither. Save it as `.md` or `.txt`, with a heading for each place.
json-is-no-adventure = This is a JSON file, not notes in Markdown. A character goes to `/party import`, a montage to `/plan import`, a roll table to `/complication import` and a table's export to `/table import`.
not-an-adventure = I found no adventure here: no heading with text under it, no DC and no table. Start each place with a line such as `## 1. Crypt`. `/adventure export` gives an example at an empty table.
place-too-long = “{ $name }” has over { $most } characters. Split it with more headings.
already-imported = The table has all of this already, so nothing changed.
preview-gone = That preview is out of date, and nothing was imported. Send the file again.
cap-paragraph = A paragraph
cap-place-checks = DCs in a place's notes
cap-all-checks = DCs in a file
cap-file-tables = Tables in an adventure's file
cap-pictures = Pictures of a passage
cap-place-depth = Headings above a place
cap-place-text = Characters in a place's notes
cap-all-place-text = Characters in the notes of all places
cap-prepared-events = Events in a table's notes
inspect-adventure = Adventure: { $title }
    .passage = passage
    .table = table
    .complications = Complications
    .event = { $deadline ->
        [yes] Deadline, hour
       *[no] Hour
    } { $hour }{ $repeat ->
        [0] {""}
       *[other] , every { $repeat } h
    }: { $text }

## Running a place

place-page =
    .elsewhere = the party is not here
    .unnamed = players don't know its name
    .empty = It has no notes yet. **More…** adds some.
place-button =
    .read = Read aloud
    .show = Show the picture
    .edit = Change first…
    .again = ✓ Read · again…
    .offer = Offer the task
    .offered = ✓ Offered
    .roll = Roll on this table
    .skill = Call with a skill…
    .all = All roll
    .one = One…
    .passively = Passive
    .call = Roll
    .more = …
    .whisper = Whisper
    .tell = Tell all
    .told = ✓ Told · again…
    .own-words = In my words…
    .rolled = Call a roll…
    .all-roll = All: { $term }
    .other-skill = Another skill…
    .next = Read on ▶
    .later = +10 min ➜
    .name = Tell its name
    .notes = Its notes
    .rewrite = Edit this page…
    .add = Add notes…
place-check =
    .told = They would read: { $text }
    .nobody = nobody
    .unknown = ❔ { $names }
    .no-sheet = { $name }: no score known, since the sheet lacks it
    .no-party = nobody is in the party yet
    .scores = Passive scores, with nothing rolled:
    .would-read = Those who passed would read:
    .who = Who rolls? The DC stays secret.
    .best-way = A character rolls whichever they are best at.
hidden-task = 🛠️ **{ $name }**: { $terms }
    .actions = { $count } { $count ->
        [one] action
       *[other] actions
    }
read-aloud = 📖 **The GM reads:**
    .picture = 🖼️ **The GM shows:**
    .undone = 📖 A text from the GM. Its post and the log still have it.
finding-told = 👁️ **{ $names }** { $count ->
    [one] finds
   *[other] find
} out:
whispered = 🤫 The GM has a word for some of you. Tap to see whether it is for you.
    .open = Listen
    .yours = 🤫 **The GM whispers to you:**
whisper-kept = Whispered to { $names }: { $text }
table-rolled = From the table:
place-entered-unnamed = The party enters **{ $name }**. The players are not told its name.
place-left-unnamed = The party leaves **{ $name }**.
place-written = The notes of “{ $name }” are saved.
event-came-due = Hour { $hour } in your notes: { $text }
time-screen-due = ⏰ **Hour { $hour }, from your notes:** { $text }{ $more ->
    [0] {""}
   *[other] {" "}(and { $more } more after it)
}
    .tell = Tell the table
    .pass = Let it pass
time-screen-deadline = 🔒 Deadline, hour { $hour }: { $text }
    .announce = Announce the deadline
adventure-form-notes = Notes: { $name }
    .text = As in a Markdown file
    .text_hint = A DC 12 Perception check reveals a tripwire.
    .text_help = Start a line with > for a passage to read aloud. Every DC becomes a check
adventure-form-tell = Give it to the players
    .text = What they read
    .text_hint = Something glints under the water.
    .who = Who finds it out
    .who_help = Empty to read it aloud to everybody
    .whisper = Whisper it
    .whisper_help = Only their players can read it. Otherwise the whole table sees it
    .pictures = With its picture
adventure-form-call = A check at DC { $dc }
    .skill = Its skill
    .other = Or any other check
    .other_hint = Dexterity save
    .who = Who rolls
    .who_help = Empty for everybody
told-already = That has been given to the players already. To repeat it, open the place and tap **again…** under it.
nobody-noticed = There is nobody to give it to. Choose who finds it out.
nothing-for-you = There is nothing for you in this one.
nothing-to-tell = Write what the players should read.
whisper-has-no-picture = A picture can only be shown to everybody. Untick it, or choose nobody and no whisper.
skill-not-named = Choose a skill from the list, or type the check.
too-long-for-form = This page is longer than the { $most } characters that a form holds. Edit it in the file that `/adventure export` gives, and import that.
