"""Moving the party to a place, by any command or button."""

from bot.interactions.visit import Visit
from bot.rules.exploration.places import find_place
from bot.rules.exploration.refusals import AlreadyThere
from bot.rules.play import Command
from bot.views.adventure.place import page
from bot.views.layout import Message
from bot.views.narration import narrate


async def enter(visit: Visit, command: Command) -> None:
    """If the party is there already, the GM just gets its page."""
    try:
        await visit.perform(command)
    except AlreadyThere as there:
        # It may have got there while this waited for the lock.
        visit.record = await visit.desk.tables.read(visit.address)
        scene = await visit.pages.scene(find_place(visit.table, there.name))
        await visit.answer(Message([narrate(there, visit.say)], panel=page(scene, 0, visit.say)))
