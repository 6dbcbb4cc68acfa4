## Any file

file-too-big = That file is too big. I read files of up to { $megabytes } MB.
unpacks-too-big = That workbook unpacks to more than { $megabytes } MB. Copy what I need into a new one, or save it as CSV.
nested-too-deep = That file is nested more than { $most } levels deep, so I won't read it.
file-too-complex = That file holds far more entries than a character or a list does, so I won't read it. Export only what I need.
too-many-rows = That file has more than { $most } rows. Keep only the ones that I need.
too-many-columns = That file has more than { $most } columns. Keep only the ones that I need.
empty-file = That file is empty.
not-text = That is not a text file. I can't read pictures, PDFs or word processors' documents.
unknown-encoding = That file is not text in any encoding that I read, or it has control characters. Save it again as UTF-8.
damaged-text = Line { $line } of that file has bytes that I can't read as text. Save it again as UTF-8.
broken-json = That file's JSON breaks off at line { $line }, column { $column }. Export it again.
broken-html = I can't read the HTML in “{ $text }”. Correct it and export the file again.
not-a-workbook = I can't open that as a workbook: it is damaged, locked or of another format. Save it as XLSX or CSV.
unclosed-quote = A quotation mark in row { $row } is never closed. Close it or remove it.
download-failed = Discord didn't give me that file. Attach it again.
too-many-uploads = I have too many files waiting just now. Try again in a minute.
unknown-file = I don't recognise that file. I read characters (Forge Steel, Foundry, Long Story Short, D&D Beyond), parties (CSV, TSV, XLSX), complication lists, Forge Steel montages and table exports.

remarks-heading = **Check these:**
about-character = { $name }: { $remark }
more-remarks = …and { $count } more.
encoding-guessed = That file is not UTF-8, so I read it as { $encoding }. If any letters look wrong, save it as UTF-8 and import it again.
shortened = “{ $text }” was cut to { $most } characters.
no-room-for = There is room for { $most }, so I left out { $count }: { $names }.
number-clamped = { $subject }: { $found } is out of range, so I took { $kept }.
number-unreadable = { $subject }: “{ $found }” is not a whole number, so I didn't count it.
line-skipped = Skipped row { $line }: “{ $text }”.
column-skipped = Skipped the column “{ $header }”.
worksheet-skipped = Skipped the worksheet “{ $title }”.
formula-without-value = Cell { $cell } has a formula but no saved value, so I took it as empty.

## Characters

not-a-character-file = I found no character in that file. I read Forge Steel (.ds-hero) and Foundry heroes; Long Story Short, Foundry and D&D Beyond characters (JSON); and a party as CSV, TSV or XLSX with a Name column.
no-characters-found = That file has headers, but no row with a character's name under them.
name-repeated = That file has two characters called “{ $name }”. Give each a name of their own.
no-name-column = The headers in row { $row } have no column for names. Add one called Name.
repeated-column = In row { $row }, the column “{ $header }” means the same as an earlier one. Keep one of them.
row-too-wide = Row { $row } has more cells than there are headers. Put quotation marks around a list that has commas.
scores-or-modifiers = In row { $row }, { $score } looks like a score and { $modifier } like a modifier. Say which in the headers: “Str score” or “Str mod”.
which-game = I can't tell whether row { $row } is for Draw Steel or 5e. Add the other characteristics or abilities, as in the template.
cell-not-a-number = Row { $row }, column “{ $header }”: “{ $text }” is not a whole number.
cell-out-of-range = Row { $row }, column “{ $header }”: { $text } is not between { $least } and { $most }.

values-missing = No value for { $terms }, so I took +0.
unknown-term = I don't know “{ $name }”, and kept it as written.{ $guesses_count ->
        [0] { "" }
       *[other] { " " }Did you mean { $guesses }?
    }
no-skills-found = I found no skills. Add them with `/party hero`.
skills-unchosen = { $count ->
        [one] One skill is
       *[other] { $count } skills are
    } still to be chosen on the sheet.
not-counted = { $source }: I couldn't work out “{ $detail }”, so it is not counted.
passing-effect = { $name } is temporary, so it is not counted. Apply it when you roll.
only-sometimes = { $subject }: { $kind ->
        [advantage] advantage
        [disadvantage] disadvantage
       *[bonus] a bonus
    } applies only sometimes ({ $condition }), so it is not counted. Apply it when you roll.
ability-check-bonus = Checks with a bare ability ({ $terms }) get another { $bonus } that the ability's modifier doesn't show. Add it when you roll; skills have it already.
proficiency-assumed = I found no level or proficiency bonus, so I took +{ $bonus }.
proficiency-unusual = I took the sheet's proficiency bonus of { $bonus }, though level { $level } gives { $usual }.
score-capped = { $subject }: the bonuses add up to a score of { $score }, and I stopped at its maximum of { $most }.
features-skipped = Skipped features that I don't apply: { $features }.
features-inferred = I took these features from the sheet's species, class or free text: { $terms }.
save-totals-taken = { $terms }: the sheet's extra bonus equals the whole modifier, so I counted it once.
tools-from-text = I found these tools in the sheet's free text, and may have missed others: { $terms }.
usual-ability-taken = { $tool }: I counted { $ability }, though the sheet names another ability.
entry-skipped = Skipped entry { $position }, which is not a character.
header-guessed = I read the header “{ $header }” as “{ $taken }”.
read-as-scores = I read the abilities as scores (16 gives +3) for { $names }. If they are modifiers, write headers like “Str mod”.
read-as-modifiers = I read the abilities as modifiers for { $names }. If they are scores, write headers like “Str score”.

## Seating them

sheets-imported = { $names_count ->
        [one] Imported the sheet of { $names }.
       *[other] Imported the sheets of { $names }.
    }
seat-renamed = { $old } now plays as { $new }.
import-unnamed = (no name)
import-player = player: { $player }
name-borrowed = The sheet has no name, so it went to { $name }.
player-not-found = I couldn't tell which member “{ $player }” is, so you hold { $name } for now.
seated-beside = { $name } is a new character, beside { $others }. If they are the same, take the old one out with `/party remove`.
import-hand-over = A GM hands a character over with `/party join`, giving its name and the player.
button-party-template = { $game } template
party-template = Fill in one row for each character, in place of the example, and send the file with `/party import`. Under Player, write a member's Discord name or id.

## Complications

not-a-complication-list = That is not a list of complications. I read text with one on each line, CSV, XLSX and Foundry roll tables.
no-complications-found = I found no complications in that.
bad-range = Row { $row }: “{ $text }” is not a roll such as 3 or 1-2.
range-became-date = Row { $row }: “{ $text }” is a date. The spreadsheet probably made it out of a range such as 1-2. Format that column as text, and type the range again.
bad-weight = Row { $row }: the weight “{ $text }” is not a whole number from 1 to { $most }.

formula-not-read = I couldn't work out the odds of “{ $formula }”, so every number counts as equally likely.
dice-guessed = The table names no dice and its rolls run from { $low } to { $high }, so I took the odds of { $formula }. If that is wrong, write the dice above it.
dice-unknown = The table names no dice and its rolls run from { $low } to { $high }, so every number counts as equally likely. If that is wrong, write the dice above it.
dice-do-not-fit = The rolls run from { $low } to { $high }, which doesn't fit { $formula }, so I didn't take the odds of those dice.
table-skipped = Skipped the table at line { $line }. { $why }
row-never-rolled = Skipped “{ $text }”: the table's dice never give it.
ranges-overlap = “{ $text }” shares some of its numbers with another line. I kept both: the more numbers a line has, the more often it comes up.
ranges-leave-gaps = Some rolls have no row. The rows share the odds in proportion.
line-not-numbered = “{ $text }” is kept as written. It comes up as often as a line with a single number.
numbers-read-as-weights = The numbers have no header, so I read them as odds: a line with 2 comes up twice as often as one with 1.
link-skipped = Skipped “{ $name }”, which only links to another table.
link-unnamed = Result { $position } links to something in your Foundry world, and the file doesn't say what. Write its name there, and import the file again.
text-skipped = Skipped the text that is in no list: “{ $text }” in row { $line }, and { $more } more.
tables-left-out = I offer { $most } tables at most. For a later one, put it in a file of its own.
several-tables-pasted = That is several tables, each with its own odds. Paste one at a time.
file-forgotten = I no longer have that file. Import it again.
pick-table = I found { $count } tables in that file. Pick the one to add.
    .size = { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
    .menu = Which table?
    .later = More tables, from { $first }
    .all = All of them, as one list
    .line = The table at row { $line }
    .whole = All the columns at row { $line }
    .column = Column { $column }
result-skipped = Skipped result { $position }, which has no text or no range.

## Plans

not-a-plan-file = That is not a montage. I read Forge Steel's .ds-montage files, and Markdown with a section such as `## Montage: The flood`.
difficulty-guessed = A montage has no difficulty “{ $found }”, so I took { $taken }.
challenge-skipped = Skipped a challenge whose name is missing or repeated: “{ $text }”.

## Table files

unknown-key = That table file has a key that I don't know: { $where }.{ $nearest_count ->
        [0] { "" }
       *[other] { " " }The nearest that I know is “{ $nearest }”.
    } Nothing was changed.
repeated-key = That table file gives a key twice: { $where }. Keep one. Nothing was changed.
entry-untold = This entry is damaged, so I can't show it.

## Inspecting a file

inspect-party = Characters: { $count }
inspect-complications = Complications: { $count }
inspect-plan = Montage plan: { $title }
inspect-plan-terms = Difficulty: { $difficulty } · success limit: { $successes } · failure limit: { $failures }
inspect-by-party = by the party's size
inspect-challenge = { $hidden ->
        [yes] Twist
       *[no] Challenge
    }: { $name } · uses: { $uses }
inspect-outcomes = Outcomes, from total success to total failure:
inspect-table = Table export
markdown-too-long = I read up to { $megabytes } MB and { $lines } lines of Markdown. Split the file, and import its parts one by one.
