"""Any interaction at a damaged table. It can be taken back a step or erased, and nothing else."""

import logging
from itertools import islice

from bot.interactions.components import read_custom_id
from bot.interactions.visit import Visit
from bot.rules.journal import Entry
from bot.rules.play import GmSeated
from bot.rules.seating import GmLeft
from bot.tables.salvage import Salvage, give_up, go_back
from bot.views.channels import erased_with_it
from bot.views.controls import AskFor, ConfirmDelete, Job, OpenPlay, UndoAction
from bot.views.layout import Button, Control, Message, Style
from bot.views.markup import Markup, quoted
from bot.views.narration import secret_lines, story_lines

log = logging.getLogger(__name__)

_MOST_NAMED = 3


async def rescue(visit: Visit, found: Salvage) -> None:
    tables, version, say = visit.desk.tables, found.record.version, visit.say
    log.warning("The table of channel %d cannot be read.", visit.address.channel_id)
    asked, play = _asked_for(visit, version), Button(say.plain("button-play"), OpenPlay())
    if not found.may_decide(visit.actor):
        await visit.answer(Message([say("damaged"), say("damaged.player")]))
    elif asked == UndoAction(version) and found.mended:
        step = await go_back(tables, visit.address, visit.actor, visit.origin, version)
        answer = Message([say("done"), *_lost(visit, found)], [[play]])
        await visit.announce(visit.stored(step), answer=answer)
    elif asked == ConfirmDelete(version):
        await give_up(tables, visit.address, visit.actor, version)
        await visit.say_erased()
    elif asked == AskFor(Job.DELETE):
        lines = [say("confirm-delete.damaged"), *erased_with_it(visit.pages.whereabouts(), say)]
        back = Button(say.plain("button-back"), OpenPlay())
        erase = Button(say.plain("button-delete-table"), ConfirmDelete(version), Style.DANGER)
        await visit.answer(Message(lines, [[erase, back]]))
    else:
        step_back = Button(say.plain("button-step-back"), UndoAction(version), Style.PRIMARY)
        erase = Button(say.label(Job.DELETE), AskFor(Job.DELETE))
        ways = say("damaged.gm" if found.mended else "damaged.no-way-back")
        buttons = [step_back, erase] if found.mended else [erase]
        await visit.answer(Message([say("damaged"), ways, *_lost(visit, found)], [buttons]))


def _lost(visit: Visit, found: Salvage) -> list[Markup]:
    """A change of GMs is kept."""
    if not (found.mended and found.mended.game):
        return []
    played = (one for one in found.since if not _is_of_seats(one))
    lines: list[Markup] = []
    for entry in islice(played, _MOST_NAMED):
        secrets = secret_lines(entry, visit.say) if visit.by_gm else []
        lines += map(quoted, [*story_lines(entry.story, visit.say), *secrets])
    return [visit.say("damaged.lost"), *lines] if lines else []


def _is_of_seats(entry: Entry) -> bool:
    return not entry.secrets and all(isinstance(one, GmSeated | GmLeft) for one in entry.story.news)


def _asked_for(visit: Visit, version: int) -> Control | None:
    interaction = visit.interaction
    if command := interaction.command:
        by_name: dict[str, Control] = {
            "table undo": UndoAction(version),
            "table delete": AskFor(Job.DELETE),
        }
        return by_name.get(command.qualified_name)
    return read_custom_id(interaction.custom_id or "") if visit.is_of_this_table else None
