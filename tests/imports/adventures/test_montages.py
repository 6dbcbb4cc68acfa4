import json

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from bot.imports.adventures.montage_challenges import ConditionUnread
from bot.imports.adventures.montage_drafts import Renumbered
from bot.imports.adventures.montage_sections import PhasesGuessed
from bot.imports.adventures.montages import MontageUnread, read_montages, write_plan
from bot.imports.markdown import read_markdown
from bot.imports.remarks import NumberUnreadable, Remarks
from bot.rules.caps import TooMany
from bot.rules.montage.plan import Challenge, OutcomeTexts, Plan, Section
from bot.rules.table import Prep, Table
from bot.rules.values import Language
from bot.tables.record import require_readable
from bot.views.montage.plans import shipped_plans
from tests.imports.adventures.any_plan import PIECES, plans
from tests.imports.files import montage

SEEDED = settings(
    phases=[Phase.generate],
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

LIGHTHOUSE = """\
### Relight the Lamp

The keeper is gone, and a convoy is due.

#### Setting the Scene

Rain hides the reef.

#### Montage Challenges

These can come up:

- **Haul the Oil:** The casks are in the cellar. *Suggested Characteristic:* Might. *Suggested
  Skills:* Lift, Endurance. *Special:* A hero loses a Recovery if they incur a consequence on this
  test. The heroes can attempt this challenge twice.
- **Mend the Lens (hard):** It lies in six pieces. The test gains an edge by daylight.
  *Suggested Characteristics:* Reason, Agility.
- **Aim the Beam (if the Mend the Lens challenge was successful):** Find the convoy.

#### Optional Twist

At the end of the first round of the montage test, wreckers beat on the door. Run an easy encounter.

#### Montage Test Outcomes

- **Total Success:** Every ship is in.
- **Partial Success:** One is lost.
- **Total Failure:** None comes home.
"""
ROOM = "### 4. Cellar\n\n- **Casks:** Oil.\n- **Door:** Locked (DC 12).\n\n"


def found_in(text):
    remarks, blocks = Remarks(), read_markdown(text).blocks
    return read_montages(blocks, remarks), remarks.all(), blocks


def read(text, *expected):
    ((plan, _),), remarks, _ = found_in(text)
    assert remarks == expected
    return plan


def test_the_books_shape_is_read_from_among_rooms():
    ((plan, span),), remarks, blocks = found_in(f"# The Reef\n\n{ROOM}{LIGHTHOUSE}\n{ROOM}")
    assert (blocks[span.start].text, blocks[span.stop].text) == ("Relight the Lamp", "4. Cellar")
    assert remarks == ()
    assert plan == Plan(
        "Relight the Lamp",
        "Rain hides the reef.",
        notes="The keeper is gone, and a convoy is due.",
        challenges=(
            Challenge(
                "Haul the Oil",
                uses=2,
                description="The casks are in the cellar.",
                suggested=("Might", "Lift", "Endurance"),
                consequence="A hero loses a Recovery",
                notes="A hero loses a Recovery if they incur a consequence on this test. "
                "The heroes can attempt this challenge twice.",
            ),
            Challenge(
                "Mend the Lens",
                difficulty="hard",
                description="It lies in six pieces.",
                suggested=("Reason", "Agility"),
                notes="The test gains an edge by daylight.",
            ),
            Challenge("Aim the Beam", description="Find the convoy.", after="Mend the Lens"),
            Challenge(
                "Wreckers beat on the door",
                hidden=True,
                description="Wreckers beat on the door.",
                notes="Run an easy encounter.",
                due=1,
            ),
        ),
        outcomes=OutcomeTexts("Every ship is in.", "One is lost.", "None comes home."),
    )


@pytest.mark.parametrize("level", ["### {}", "**{}**"])
def test_its_parts_may_be_at_the_titles_level_or_in_bold(level):
    lines = (level.format(one[5:]) if one[:5] == "#### " else one for one in LIGHTHOUSE.split("\n"))
    assert read(ROOM + "\n".join(lines) + ROOM) == read(LIGHTHOUSE)


def test_a_russian_montage():
    plan = read("""\
## Монтаж «Через перевал»

Сложность: тяжёлая. Предел успехов: 6, предел провалов: 3. Раундов: 3

> Метель заметает тропу.

### Этап 1: Подъём

Проводник боится высоты.

- **Найти тропу.** Вешки под снегом. *Навыки:* Навигация или Выслеживание.
- **Обрыв (лёгкая)** — Нужна верёвка. При последствиях герой теряет Восстановление.

### Этап 2: Спуск

- **Сани** (если пройдено «Найти тропу»): Склон крутой.

### Повороты

- **Лавина:** В конце второго раунда сходит снег.

**Полный успех:** Все дошли.
""")
    assert (plan.title, plan.scene) == ("Через перевал", "Метель заметает тропу.")
    assert (plan.difficulty, plan.success_limit, plan.failure_limit, plan.rounds) == (
        "hard",
        6,
        3,
        3,
    )
    assert plan.sections == (Section("Подъём", "Проводник боится высоты."), Section("Спуск"))
    assert [one.but(notes="") for one in plan.challenges] == [
        Challenge(
            "Найти тропу",
            description="Вешки под снегом.",
            suggested=("Navigate", "Track"),
            section="Подъём",
        ),
        Challenge(
            "Обрыв",
            difficulty="easy",
            description="Нужна верёвка.",
            section="Подъём",
            consequence="герой теряет Восстановление",
        ),
        Challenge("Сани", description="Склон крутой.", section="Спуск", after="Найти тропу"),
        Challenge("Лавина", hidden=True, description="Сходит снег.", due=2),
    ]
    assert plan.outcomes == OutcomeTexts("Все дошли.")


@pytest.mark.parametrize(
    "challenges",
    [
        "- Wall (hard, Climb): It is wet.\n- Gate",
        "1. Wall - It is wet. Difficulty: hard. Skills: Climbing\n2. Gate",
        "- **Wall**\n  - It is wet.\n  - Difficulty: hard\n  - Skills: Climb\n- **Gate**",
        "### Challenges\n#### Wall (hard)\nIt is wet.\n\n**Skills:** Climb\n#### Gate",
        "### Challenges\n**Wall.** (hard) It is wet.\n\n*Suggested Skills:* Climb\n\n**Gate**",
        "|Challenge|Description|Difficulty|Skills|\n|-|-|-|-|\n"
        "|Wall|It is wet.|Hard|Climb|\n|Gate||—||",
    ],
    ids=["typed", "numbered", "nested", "headings", "paragraphs", "table"],
)
def test_challenges_as_directors_list_them(challenges):
    assert read(f"## Break in (hard montage test)\n\n{challenges}") == Plan(
        "Break in",
        difficulty="hard",
        challenges=(
            Challenge("Wall", 1, "hard", False, "It is wet.", ("Climb",)),
            Challenge("Gate"),
        ),
    )


def test_lists_that_are_introduced_one_by_one_are_phases():
    text = "## Montage: Heist\n### Challenges\nBy day:\n- **Scout**\n\n"
    text += "Guards double. Then:\n- **Climb**"
    plan = read(text, PhasesGuessed("Heist", 2))
    assert plan.sections == (Section("Phase 1"), Section("Phase 2", "Guards double. Then:"))
    assert [one.section for one in plan.challenges] == ["Phase 1", "Phase 2"]


@pytest.mark.parametrize("condition", ["if the tide is out", "if Wall failed", "after Gate"])
def test_a_condition_that_is_no_overcoming_of_another_leaves_it_to_the_director(condition):
    text = f"## Montage: Heist\n- **Wall**\n- **Gate ({condition})**"
    _, gate = read(text, ConditionUnread("Gate", condition)).challenges
    assert gate == Challenge("Gate", hidden=True, notes=condition)


def test_challenges_that_wait_for_each_other_are_named():
    text = "## Montage: Heist\n- **Wall (after Gate)**\n- **Gate (after Wall)**"
    wall, gate = read(text, ConditionUnread("Gate", "after Wall")).challenges
    assert (wall.after, gate.after, gate.hidden) == ("Gate", "", True)


def test_a_limit_is_read_from_prose_and_never_guessed():
    plan = read("## Montage: Heist\nThe success limit is 7, and the failure limit 2.")
    assert (plan.success_limit, plan.failure_limit) == (7, 2)
    unread = NumberUnreadable("Success limit", "2 + heroes")
    plan = read("## Montage: Heist\nSuccess limit: 2 + heroes", unread)
    assert (plan.success_limit, plan.notes) == (None, "Success limit: 2 + heroes")


def test_an_obsidian_block():
    fence = (
        '```ds-montage\ntitle: "Over: the pass"\ndescription: |\n  Snow.\n  More.\n'
        "rounds: 3 # long\n"
        "success_limit: 5\nfailure_limit: 0\nsuccesses: 2\nparticipants:\n  - name: Val\n```\n"
    )
    plan = Plan("Over: the pass", success_limit=5, rounds=3, notes="Snow.\nMore.")
    assert found_in(f"# Session 9\n{fence}")[0] == [(plan, range(2))]
    assert found_in(f"{ROOM}{fence}{ROOM}")[0] == [(plan, range(3, 4))]
    assert read(f"## Montage\n{fence}\n- **Wall**") == plan.but(challenges=(Challenge("Wall"),))


def test_a_block_may_hold_forge_steels_file_and_a_broken_one_is_named():
    text = f'```ds-montage\n{{"name": \n```\n```ds-montage\n{json.dumps(montage())}\n```'
    assert read(text, MontageUnread(1)).title == "The desert"


@pytest.mark.parametrize("one", ["## Montage: A\nRun.\n", "```ds-montage\ntitle: A\n```\n"])
def test_more_montages_than_a_table_keeps_are_refused(one):
    assert len({plan.title for plan, _ in found_in(one * 25)[0]}) == 25
    with pytest.raises(TooMany):
        found_in(one * 26)


def test_two_of_one_title_are_told_apart():
    found, remarks, _ = found_in(LIGHTHOUSE * 2)
    assert [plan.title for plan, _ in found] == ["Relight the Lamp", "Relight the Lamp 2"]
    assert remarks == (Renumbered("Relight the Lamp", "Relight the Lamp 2"),)


@pytest.mark.parametrize(
    "text",
    [
        ROOM,
        "## Travel\nRun the trip as a montage.\n- **Day 1:** Rain.\n- **Day 2:** Sun.",
        "## 7. Hall of the Montage\n- **Pictures:** Forty.\n- **Door:** Locked.",
        "## Running a montage test\nTake turns.\n### Montage Test Outcomes\nThere are three.",
        "## Montage\nLet them describe the week.",
        "## Vault\n### Challenges\n- **Lock:** DC 15. Skills: Athletics\n- **Trap:** DC 12.",
        "## Acolyte\nSuggested Characteristics: acolytes are devout.",
        "## Ritual\n**Total Success:** The gate shuts.\n\n**Partial Success:** It sticks.",
        "## Ledge\n- **Jump:** Far. *Suggested Characteristic:* Agility.",
        "## Phase 1\n- **Bite:** 2d6.\n## Phase 2\n- **Tail:** 1d8.",
    ],
    ids=range(10),
)
def test_a_room_or_a_mention_is_no_montage(text):
    assert found_in(text)[:2] == ([], ())


def test_a_montage_leaves_the_rooms_that_are_nested_after_it():
    ((_, span),), _, blocks = found_in(f"## Montage: Heist\n- **Wall**\n{ROOM}")
    assert blocks[span.stop].text == "4. Cellar"


@pytest.mark.parametrize("language", Language)
def test_an_ordinary_plan_is_written_with_no_special_marks(language):
    for plan in shipped_plans(language):
        assert "‹" not in (text := write_plan(plan, language))
        assert read(text) == plan


@settings(SEEDED, max_examples=100)
@given(plans, st.sampled_from(Language))
def test_any_plan_is_read_back_as_it_was_written(plan, language):
    found, remarks, blocks = found_in(f"{ROOM}{write_plan(plan, language)}\n## Outcomes\nLoot.")
    assert (found, remarks) == ([(plan, range(3, len(blocks) - 2))], ())


STARTS = ["", "- ", "  - ", "- **", "> ", "### ", "#### ", "**", "|-|-|\n|", "### Challenges\n"]
lines = st.tuples(st.sampled_from(STARTS), *[st.sampled_from(PIECES)] * 4).map("".join)


@settings(SEEDED, max_examples=150)
@given(st.lists(lines, max_size=12))
def test_whatever_stands_in_a_montage_gives_a_plan_that_a_table_can_hold(written):
    for plan, _ in found_in("\n".join(["## Montage: Any", *written]))[0]:
        assert plan.title
        require_readable(Table(prep=Prep((plan,))), Table())
        assert read(write_plan(plan, Language.EN)) == plan


@pytest.mark.parametrize(
    "terms",
    [
        "**Success limit:** 6. **Failure limit:** 4 (for five heroes).",
        "Сложность: средняя. Предел успехов 6, предел провалов 4. Бегом!",
    ],
)
def test_limits_are_read_beside_other_words(terms):
    plan = read(f"## Montage: Run\n{terms}\n- Gate")
    assert (plan.success_limit, plan.failure_limit) == (6, 4)


def test_a_list_of_skills_ends_with_its_sentence():
    gate = "Балки. Сложная проверка. Навыки: Поиск.\nОткрывается после «Завал». Проходится дважды."
    text = f"## Монтаж: Пожар\n- **Завал:** Камни. Секрет: там труп.\n- **Ворота:** {gate}"
    first, second = read(text).challenges
    assert (first.description, first.notes) == ("Камни.", "там труп.")
    assert second.but(notes="") == Challenge(
        "Ворота", 2, "hard", description="Балки.", suggested=("Search",), after="Завал"
    )


@pytest.mark.parametrize(
    "when", ["After round 1: ", "After round 1 ", "At the end of the first round of the test, "]
)
def test_a_twist_with_no_name_keeps_all_its_words_and_is_named_by_the_first(when):
    text = f"## Montage: Run\n- Gate\n### Twist\n{when}the roof falls, and bats fly."
    twist = read(text).challenges[-1]
    assert (twist.name, twist.due) == ("The roof falls", 1)
    assert twist.description == "The roof falls, and bats fly."
