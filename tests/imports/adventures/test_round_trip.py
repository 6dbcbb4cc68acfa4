"""Whatever a table's prep holds, its export imports to the same prep."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.imports.adventures.reading import read_adventure, read_jotting
from bot.imports.adventures.writing import write_adventure
from bot.rules.adventure.importing import ImportAdventure, WritePlace, prep_of
from bot.rules.adventure.writeup import Writeup
from bot.rules.caps import NAME
from bot.rules.exploration.places import AddComplications, SetPlace, known_place
from bot.rules.exploration.state import COMPLICATION, Complication, Die
from bot.rules.games import resolve
from bot.rules.play import Actor
from bot.rules.table import Table
from bot.rules.typed.names import fold, name_key, tidy
from bot.rules.values import Language, Refusal
from tests.imports.adventures.any_plan import plans

WORDS = [
    *[
        "Crypt",
        "Склеп",
        "a door",
        "ёж",
        "2.",
        "Room 3",
        "A4)",
        "DC 12 Stealth",
        "😀",
        "d6",
        "x" * 400,
    ],
    *[
        "Complications",
        "Events",
        "Place:",
        "Die: d4",
        "Hour 2:",
        "Description:",
        "Appendix",
        "Rooms",
    ],
    *["Armor Class 12", "Hit Points 9", "**", "<br>", "%%", "[[a]]", "{{b}}", "```", "&amp;", "•"],
    *'*_`#>|:.,-—()[]\\!"~',
    *"        ",
]
SHAPES = [
    *["## {}", "### {}", "#### {}", "**5. {}**", "{}", "{}", "{}\n{}", "**{}.** {}", "*{}*"],
    *["> {}\n>\n> {}", "- {}\n- **{}** {}", "1. {}\n2. {}", "```\n{}\n```", "Description: {}"],
    *["| d4 | {} |\n|---|---|\n| 1-3 | {} |\n| 4 | {} |", "| {} | b |\n|---|---|\n| 1 a | {} |"],
    *["### Complications\n- {}\n- {}", "Hour 3: {}", "Deadline, hour 4, every 2 hours: {}"],
    *["Task: {} (2 actions, Сила КС 12, noisy)", "Task: {} (3 actions, thieves' tools)"],
    *["Die: d8", "Roll on entry", "Known to players", "![](https://a.example/p_(1).png)"],
]

words = st.lists(st.sampled_from(WORDS), min_size=1, max_size=5).map("".join)
blocks = st.builds(str.format, st.sampled_from(SHAPES), words, words, words)
notes = st.lists(blocks, max_size=12).map("\n\n".join)
names = words.map(lambda text: tidy(tidy(text)[: NAME.most])).filter(bool)
lines = words.map(lambda text: tidy(tidy(text)[: COMPLICATION.most])).filter(bool)
listed = st.lists(
    st.builds(Complication, lines, st.integers(1, 7)),
    min_size=1,
    max_size=3,
    unique_by=lambda one: fold(one.text),
)
by_forms = st.one_of(
    st.builds(
        SetPlace,
        names,
        st.none() | st.sampled_from(Die),
        st.booleans(),
        known=st.booleans(),
        within=st.none() | names,
    ),
    st.builds(AddComplications, listed.map(tuple), st.none() | names, st.just(True)),
)


class Gm:
    def __init__(self):
        self.table, self.writeups = Table(), {}

    def gives(self, command):
        play = resolve(self.table, command, Actor("1", "Gwen"), None)
        self.table = play.table
        self.writeups |= play.written

    def imports(self, text, *, dropping=()):
        adventure = read_adventure(text.encode(), Language.EN).adventure
        keys = [name_key(one.name) for one in adventure.places]
        self.gives(
            ImportAdventure(adventure, frozenset(keys[at] for at in dropping if at < len(keys)))
        )

    def writes(self, name, text):
        self.gives(SetPlace(name))
        old = self.writeups.get(known_place(self.table, name).writeup, Writeup())
        if not old.parts:
            self.gives(WritePlace(name, old, 0, 0, read_jotting(text)[0]))

    @property
    def prep(self):
        prep = prep_of(self.table, self.writeups)
        return prep.but(writeups={one.name: prep.writeup_of(one) for one in prep.places})


@settings(
    max_examples=150,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(
    notes,
    st.sets(st.integers(1, 4), max_size=2),
    st.lists(by_forms, max_size=3),
    st.tuples(names, notes),
    st.lists(plans, max_size=1),
    st.sampled_from(Language),
)
def test_export_then_import_gives_the_same_prep(file, dropped, commands, typed, plans, language):
    first, second = Gm(), Gm()
    first.imports(f"# Title\n\n## 1. Gate\n\nRust.\n\n{file}", dropping=dropped)
    for command in commands:
        try:
            first.gives(command)
        except Refusal:
            continue
    first.writes(*typed)
    first.table = first.table.but(prep=first.table.prep.but(plans=tuple(plans)))
    second.imports(write_adventure(prep_of(first.table, first.writeups), language))
    assert second.prep == first.prep
