"""The options of a fifth-edition check, which `/check` and `/task` share."""

from typing import Annotated

from bot.interactions.options import Asker, Number, Suggested
from bot.rules.caps import MODIFIER, NAME
from bot.rules.fifth.d20 import DC, TYPED_D20
from bot.rules.fifth.rolling import terms_of
from bot.rules.typed.vocabulary import FIFTH_EDITION, TOOLS


def _terms(asker: Asker) -> list[str]:
    return asker.terms([*FIFTH_EDITION.terms, *terms_of(asker.table.party)])


def _tools(asker: Asker) -> list[str]:
    invented = (term for term in terms_of(asker.table.party) if not FIFTH_EDITION.known(term))
    return asker.terms([*TOOLS.terms, *invented])


Skill = Annotated[str, Suggested(NAME, _terms)]
Tool = Annotated[str, Suggested(NAME, _tools)]
Dc = Annotated[int, Number(DC)]
Modifier = Annotated[int, Number(MODIFIER)]
TypedDice = Annotated[int, Number(TYPED_D20)]
