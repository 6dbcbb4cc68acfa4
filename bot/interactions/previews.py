"""An adventure between its reading and its import. It waits in memory: a file can be sent again."""

from bot.imports.adventures.reading import ReadAdventure
from bot.interactions.visit import Visit
from bot.rules.adventure.importing import source_of
from bot.rules.typed.names import name_key
from bot.rules.values import Refusal
from bot.views.adventure.controls import UploadAdventure
from bot.views.adventure.preview import Preview, summary
from bot.views.layout import Button, Message, Style
from bot.views.narration import buttons_of
from bot.views.wording import Say


class PreviewGone(Refusal):
    pass


@buttons_of.register
def _(refusal: PreviewGone, say: Say) -> list[Button]:
    return [Button(say.plain("adventure-button.import"), UploadAdventure(), Style.PRIMARY)]


def show_preview(visit: Visit, read: ReadAdventure) -> Message:
    """The headings that the GM left out of an earlier version are left out again."""
    earlier = frozenset(source_of(visit.table, read.adventure).left_out)
    left_out = earlier & {name_key(one.name) for one in read.adventure.places}
    preview = revise(visit, Preview(read, visit.interaction.id, left_out))
    return summary(visit.table, preview, visit.say)


def revise(visit: Visit, preview: Preview) -> Preview:
    visit.desk.previews[visit.address.channel_id, visit.actor.id] = preview
    return preview


def preview_of(visit: Visit, key: int) -> Preview:
    preview = visit.desk.previews.get((visit.address.channel_id, visit.actor.id))
    if preview:  # The tap goes on with their own command, which may seat the first GM.
        visit.actor = visit.actor.but(by_tap=False)
    visit.require_gm()
    if preview is None or preview.key != key:
        raise PreviewGone
    return preview
