"""The choices in the forms of checks: characters, skills, saves and tools."""

from collections.abc import Iterable, Sequence

from bot.rules.caps import TYPED_LIST
from bot.rules.fifth.d20 import Basis
from bot.rules.fifth.rolling import with_sheet
from bot.rules.fifth.terms import terms_of
from bot.rules.sheets import Character
from bot.rules.typed.vocabulary import ABILITIES, CHARACTER_SKILLS, FIFTH_EDITION, TOOLS
from bot.rules.values import Refusal, Term
from bot.views.fields import one_of, text
from bot.views.forms import Field, Values
from bot.views.layout import Option
from bot.views.markup import signed
from bot.views.wording import Say

_ANY = "any"


class ChooseOne(Refusal):
    pass


def characters_field(name: str, characters: Sequence[Character]) -> Field:
    """Somebody who has left since it opened is passed on, to be refused and not overlooked."""

    def read(values: Values) -> dict[str, object]:
        ticked = all(map(str.isdecimal, values))  # The first release's form had typed names.
        return {name: tuple(map(int, values)) if ticked else values[0]}

    options = [Option(one.name, str(one.id)) for one in characters]
    return Field(name=name, read=read, options=options, many=True)


def names_field(name: str, characters: Sequence[Character]) -> Field:
    """Typed only where there is nobody to tick."""
    return characters_field(name, characters) if characters else text(name, TYPED_LIST)


def terms_field(name: str, terms: Iterable[Term], say: Say, of: Character | None = None) -> Field:
    """With `of`, each shows that character's modifier."""
    options = []
    for term in terms:
        modifier = with_sheet(Basis("", term), of).modifier
        label = say.term(term) if modifier is None else f"{say.term(term)} {signed(modifier)}"
        options.append(Option(label, term))
    return one_of(name, options)


def skills(say: Say) -> list[Term]:
    return sorted(CHARACTER_SKILLS.terms, key=say.term)


def usual_checks(say: Say) -> list[Term]:
    """Just as many as a choice holds."""
    return [*skills(say), *ABILITIES.terms, Term("Initiative")]


def beyond_the_usual(party: Iterable[Character]) -> list[Term]:
    """The tools and the invented skills that these sheets have."""
    terms = dict.fromkeys(terms_of(party))
    return [one for one in terms if one in TOOLS.terms or not FIFTH_EDITION.known(one)]


def tools(party: Iterable[Character], say: Say) -> list[Term]:
    """The party's own first, since a choice shows only so many."""
    return list(dict.fromkeys([*beyond_the_usual(party), *sorted(TOOLS.terms, key=say.term)]))


def lacked_fields(party: Iterable[Character], say: Say) -> list[Field]:
    """What an exception is for. Tools and skills together are more than one choice holds."""
    skill = terms_field("skill", skills(say), say)
    whichever = Option(say.plain("form-exception.any"), _ANY)
    return [
        terms_field("tool", tools(party, say), say),
        skill.but(options=[whichever, *(skill.options or ())]),
    ]


def lacked(tool: str = "", skill: str = "") -> Term | None:
    if tool and skill:
        raise ChooseOne
    return None if skill == _ANY else Term(tool or skill) or None
