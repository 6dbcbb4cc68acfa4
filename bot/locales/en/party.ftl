## The party and its sheets

cmd-party = party
    .description = Who plays at this table
cmd-party-join = join
    .description = Seat a character
cmd-party-hero = hero
    .description = Create or edit a Draw Steel sheet
    .features = All of the hero's montage features: Teamwork, Team Leader
cmd-party-character = character
    .description = Create or edit a fifth-edition sheet
    .modifiers = Dex 16, Stealth +5, Dex save +5, Level 5
    .proficient = All skills, saves and tools: Religion, Dex save, thieves' tools
    .features = Reliable Talent, Halfling Lucky
cmd-party-import = import
    .description = Read a character or a whole party from a file
cmd-party-show = show
    .description = Show the party, or one sheet
cmd-party-away = away
    .description = Mark a character as away, or as back
cmd-party-remove = remove
    .description = Take a character out of the party
option-features = features
    .description = Features that change a roll
modifier-missing = “{ $item }” has no modifier. Write it like `Stealth +5, Str -1`.
already-seated = { $name } is in the party already. For a second character, use `/party join name`.
party-title = The party ({ $count })
party-empty = Nobody is seated yet. Tap Join, type a sheet with `/party hero` or `/party character`, or bring one with `/party import`.
party-gms = { $count ->
    [one] GM: { $gms }
   *[other] GMs: { $gms }
}
seat-away = away
sheet-saved = Sheet saved: **{ $name }**
sheet-none = No sheet yet. Add one with `/party hero`, `/party character` or `/party import`, or type a modifier when you roll.
sheet-remembered = Remembered: { $list }
sheet-level = Level { $level }
sheet-skills = Skills: { $list }
sheet-no-skills = No skills yet. Add them with `/party hero skills`.
sheet-proficient = Proficient ({ $bonus }): { $list }
sheet-advantage = Advantage: { $list }
sheet-disadvantage = Disadvantage: { $list }
sheet-passive = Passive bonuses: { $list }
sheet-saves = Saves: { $list }
sheet-no-saves = No saves on this sheet, so they roll the bare ability.
sheet-features = Features: { $list }
scores-read = { $count ->
    [one] Read as a score: { $list }. A modifier has a sign.
   *[other] Read as scores: { $list }. A modifier has a sign.
}
modifiers-moved = Changed with it: { $list }
modifiers-left = ⚠️ { $terms }: I couldn't tell whether this change is counted there already, so I added nothing for it. If that is wrong, type the whole modifier.
dropped-from-sheet = ⚠️ The new list replaces the old one, so { $name } no longer has: { $terms }.
nothing-to-restore = Those are back already, or the sheet has changed since.
name-alike = Nobody here is called “{ $typed }”. Did you mean { $names }, or a new character?
unknown-feature = I don't know the feature “{ $typed }”. These are the ones that I apply: { $known }.
not-a-characteristic = “{ $typed }” is not a characteristic. They are: { $known }.
button-new-character = New character: { $name }
button-edit-sheet = Edit…
button-game-sheet = { $game } sheet…
button-put-back = Put them back
form-hero-sheet = Draw Steel sheet
    .characteristics = Characteristics
    .characteristics_hint = Might +2, Agility +1, Reason -1
    .skills = Skills
    .skills_hint = Climb, Lead
    .features = Montage features
form-fifth-sheet = Fifth-edition sheet
    .abilities = Abilities and proficiency bonus
    .abilities_hint = Str 8, Dex 16, Con 14, Int 12, Wis 13, Cha 10, Level 5
    .proficient = Proficient skills and tools
    .proficient_hint = Stealth, Perception, thieves' tools
    .saves = Proficient saves
    .modifiers = Totals with expertise or a bonus
    .modifiers_hint = Stealth +9, Initiative +5
    .features = Features
kept-as-typed = “{ $typed }” is kept as typed. Did you mean { $guesses }?
