"""A language lives in `bot/locales` and nowhere else."""

import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from bot.locales.spellings import ENGLISH, SPELLINGS, entries
from bot.rules.exploration.known_effects import KNOWN_EFFECTS
from bot.rules.typed.vocabulary import CHARACTERISTICS, FIFTH_EDITION, HERO_SKILLS, Words

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "cogs", "db")
TABLE = Path("bot", "locales", "spellings.py")

MADE_UP = """
SPELLINGS["pt-BR"] = SPELLINGS["es"] = {
    "letters": "o = õ",
    "words": "none = nixo; everybody = totos; die = zu",
    "difficulties": "hard = durro",
    "units": "hour = horo / horos",
    "amounts": "2 = dõs",
    "clock": "pm = vespo",
    "party headers": "name = Nomo",
    "list headers": "text = embrolo; weight = pezo",
    "files": "separator = semicolon",
    "terms": "Might = Forzo; Climb = Trepo / Subo; Torch = Faklo",
}
"""


def test_no_source_has_cyrillic_but_the_table_of_spellings():
    sources = (file for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    found = [file for file in sources if re.search("[\u0400-\u04ff]", file.read_text("utf-8"))]
    assert found == [ROOT / TABLE]


@pytest.mark.parametrize("language", SPELLINGS)
def test_a_language_has_every_section(language):
    assert SPELLINGS[language].keys() == ENGLISH.keys()


@pytest.mark.parametrize("section", sorted(ENGLISH.keys() - {"terms", "files"}))
def test_no_spelling_has_two_meanings(section):
    counts = Counter(word for words in Words(section).values() for word in set(words))
    assert [word for word, count in counts.items() if count > 1] == []


def test_russian_spells_every_term_of_the_games():
    games = (CHARACTERISTICS, HERO_SKILLS, FIFTH_EDITION, KNOWN_EFFECTS)
    assert {term for one in games for term in one.terms} <= entries("ru", "terms").keys()


def test_a_language_added_to_the_table_and_the_catalogues_is_understood_and_shown(tmp_path):
    for folder in (*PACKAGES, "tests/play"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in (ROOT / "tests").glob("*.py"):
        shutil.copy(file, tmp_path / "tests")
    with (tmp_path / TABLE).open("a", encoding="utf-8") as table:
        table.write(MADE_UP)
    locales = tmp_path / TABLE.parent
    for language in SPELLINGS:
        names = "language-pt-BR = Fingido\nlanguage-es = Finto\n"
        (locales / language / "names.ftl").write_text(names)
    for language in ("pt-BR", "es"):
        for file in shutil.copytree(locales / "en", locales / language).iterdir():
            text = file.read_text("utf-8").replace("cmd-roll = roll", "cmd-roll = rolo")
            file.write_text(re.sub("(?m)^not-dice = .*", "not-dice = Nulo zu!", text), "utf-8")

    command = [sys.executable, "-m", "tests.made_up_language"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
