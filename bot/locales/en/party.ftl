## The party and its sheets

cmd-party = party
    .description = Who plays at this table
cmd-party-join = join
    .description = Seat a character
cmd-party-hero = hero
    .description = Create or edit a Draw Steel sheet
cmd-party-character = character
    .description = Create or edit a fifth-edition sheet
cmd-party-import = import
    .description = Read a character or a whole party from a file
cmd-party-show = show
    .description = Show the party, or one sheet
cmd-party-away = away
    .description = Mark a character as away, or as back
cmd-party-remove = remove
    .description = Take a character out of the party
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
kept-as-typed = “{ $typed }” is kept as typed. Did you mean { $guesses }?
