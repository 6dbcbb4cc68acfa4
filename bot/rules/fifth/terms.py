"""What is rolled: the one reader of skills, abilities and tools."""

from collections.abc import Iterable

from bot.rules.acting import MisspeltTerm
from bot.rules.sheets import Character
from bot.rules.typed.names import fingerprint
from bot.rules.typed.vocabulary import FIFTH_EDITION, among
from bot.rules.values import Term


def read_term(typed: str, party: Iterable[Character]) -> Term:
    """A skill, ability or tool. An invented one stands, unless it looks like a misspelling."""
    term = FIFTH_EDITION.read(typed)
    if FIFTH_EDITION.known(term):
        return term
    if listed := among(term, terms_of(party)):
        return listed
    if guesses := FIFTH_EDITION.guesses(term):
        raise MisspeltTerm(term, guesses)
    return term


def terms_of(party: Iterable[Character]) -> list[Term]:
    """Every skill, ability and tool that these characters have a number or training for."""
    terms: list[Term] = []
    for character in party:
        sheet = character.fifth
        terms += (*sheet.modifiers, *sheet.proficient) if sheet else character.remembered
    return terms


def term_by_fingerprint(mark: int, party: Iterable[Character]) -> Term | None:
    terms = (*FIFTH_EDITION.terms, *terms_of(party))
    return next((term for term in terms if fingerprint(term) == mark), None)
