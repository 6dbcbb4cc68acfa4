import re
from collections import Counter
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import get_type_hints

import pytest
from fluent.syntax import ast, parse, visitor

import bot.imports
import cogs
from bot.rules.caps import Cap
from bot.rules.journal import kinds_of
from bot.rules.typed.lookup import Kind
from bot.rules.values import Language, News, Question, Refusal, Secret
from bot.tables.tables import Unanswered
from bot.views.catalogue import has, sources
from bot.views.narration import narrate
from bot.views.wording import Say, key_of

MODULES = [
    import_module(module.name)
    for package in (bot.imports, bot.rules, cogs)
    for module in walk_packages(package.__path__, f"{package.__name__}.")
]


class Parts(visitor.Visitor):
    def __init__(self, pattern):
        self.text = ""
        self.variables = set()
        self.counts = set()
        """Those that choose the form of a word, which differs between the languages' grammars."""
        self.visit(pattern)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_TextElement(self, node):  # noqa: N802
        self.text += f" {node.value}"

    def visit_SelectExpression(self, node):  # noqa: N802
        keys = {getattr(one.key, "name", None) or one.key.value for one in node.variants}
        is_plural = keys <= {"1", "one", "few", "many", "other"}
        (self.counts if is_plural else self.variables).add(node.selector.id.name)
        self.visit(node.variants)


def entries(language):
    return [entry for source in sources(language) for entry in parse(source).body]


def messages(language):
    found = {}
    for entry in entries(language):
        if isinstance(entry, ast.Message):
            found[entry.id.name] = Parts(entry.value)
            found |= {
                f"{entry.id.name}.{one.id.name}": Parts(one.value) for one in entry.attributes
            }
    return found


@pytest.mark.parametrize("language", Language)
def test_every_message_parses_and_is_defined_once(language):
    parsed = entries(language)
    assert [entry.content for entry in parsed if isinstance(entry, ast.Junk)] == []
    names = Counter(entry.id.name for entry in parsed if isinstance(entry, ast.Message))
    assert [name for name, times in names.items() if times > 1] == []


def test_both_catalogues_have_the_same_keys_and_variables():
    english, russian = messages(Language.EN), messages(Language.RU)
    assert english.keys() == russian.keys()
    assert [key for key in english if english[key].variables != russian[key].variables] == []


def test_no_message_is_left_in_english():
    english, russian = messages(Language.EN), messages(Language.RU)
    copied = {key for key in english if english[key].text == russian[key].text}
    with_words = {key for key in copied if re.search("[a-z]{4}", english[key].text)}
    assert {key for key in with_words if "notice" not in key} == {
        "language-en",
        "table-game-draw_steel",
    }


@pytest.mark.parametrize(
    ("count", "said"),
    [(1, "1 час"), (2, "2 часа"), (5, "5 часов"), (11, "11 часов"), (21, "21 час")],
)
def test_russian_has_three_plural_forms(count, said):
    assert Say(Language.RU)("duration-hours", count=count) == said


def test_every_event_and_refusal_has_its_words():
    default = narrate.dispatch(object)
    for kind in kinds_of(News) + kinds_of(Secret) + kinds_of(Refusal):
        worded_by_another = kind.__subclasses__() or kind in (Question, Unanswered)
        if narrate.dispatch(kind) is default and not worded_by_another:
            assert has(Language.EN, key_of(kind)), kind


@pytest.mark.parametrize("language", Language)
def test_a_message_asks_only_for_the_fields_that_its_event_has(language):
    default, worded = narrate.dispatch(object), messages(language)
    for kind in kinds_of(News) + kinds_of(Secret) + kinds_of(Refusal):
        if narrate.dispatch(kind) is default and key_of(kind) in worded:
            fields = get_type_hints(kind)
            offered = {f"{field}{suffix}" for field in fields for suffix in ("", "_count", "_key")}
            message = worded[key_of(kind)]
            assert message.variables | message.counts <= offered, kind


def test_every_cap_and_kind_of_name_has_its_words():
    rules = [module for module in MODULES if module.__name__.startswith("bot.rules")]
    for value in (value for module in rules for value in vars(module).values()):
        if isinstance(value, Cap):
            assert has(Language.EN, f"cap-{value.name}"), value
        elif isinstance(value, Kind):
            assert has(Language.EN, f"missing-{value.name}.none"), value


@pytest.mark.parametrize("language", Language)
def test_no_label_or_hint_of_a_form_is_cut_short(language):
    for key, message in messages(language).items():
        if re.match(r"(time-)?form-.*\.", key):
            assert len(message.text.strip()) <= (100 if key.endswith(("_hint", "_help")) else 45), (
                key
            )


def test_every_key_that_the_source_spells_out_is_in_the_catalogue():
    """A rare branch would otherwise fail only when somebody meets it."""
    root = Path(bot.__file__).parents[1]
    source = "".join(
        file.read_text("utf-8") for one in ("bot", "cogs") for file in (root / one).rglob("*.py")
    )
    keys = set(re.findall(r'\bsay(?:\.plain)?\(\s*"([\w.-]+)"[,)]', source))
    assert len(keys) > 300
    assert sorted(key for key in keys if not has(Language.EN, key)) == []
