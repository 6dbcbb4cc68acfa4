import pytest

from bot.rules.values import Language
from bot.tables.faults import StorageFailed, as_refusals
from bot.views.narration import narrate
from bot.views.wording import Say
from db.errors import Cause, Unavailable


@pytest.mark.parametrize("language", Language)
def test_each_fault_of_the_database_is_refused_in_words_of_its_own(language):
    refusals = set()
    for cause in Cause:
        with pytest.raises(StorageFailed) as refused, as_refusals():
            raise Unavailable(cause)
        refusals.add(narrate(refused.value, Say(language)))
    assert len(refusals) == len(Cause)
