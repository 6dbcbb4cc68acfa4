"""The scenes that a link, a thread or a copy adds to."""

from tests.play.usual import exploration
from tests.play.usual.exploration import LABELS


async def a_dice_channel(stage, language):
    """The viewers are in it, and the board is not."""
    await exploration.a_turn_told_with_a_complication(stage, language)
    await stage.linked("gm", backstage=True)
    stage.channel = await stage.linked("dice")
    stage.gm, stage.alice = stage.gm.at(stage.channel), stage.alice.at(stage.channel)
    await stage.gm("table settings")
    await stage.gm.tap(LABELS[language]("button-channels"))
    await stage.gm("table delete")
    other = stage.guild.create_text_channel("prep")
    await stage.gm.at(other)("table settings", language=str(language))
    await stage.gm("table copy", channel=other)
    await stage.gm("table undo")
    await stage.gm.at(stage.home)("time show")


async def a_new_thread(stage, language):
    await exploration.a_turn_told_with_a_complication(stage, language)
    thread = await stage.thread()
    stage.gm, stage.alice = stage.gm.at(thread), stage.alice.at(thread)


SCENES = [a_dice_channel, a_new_thread]
