"""The message menu that takes a player's own roleplay post as their task."""

import discord
from discord import Interaction, app_commands

from bot.interactions.boundary import attend
from bot.interactions.visit import Visit
from bot.rules.exploration.tasks import DeclareFromPost
from bot.rules.values import Language, UserId
from bot.views.catalogue import phrase
from bot.views.exploration.player import declared_from_post
from bot.views.narration import story_lines

_NAME = "menu-declare"


def declare_menu() -> app_commands.ContextMenu:
    async def declare(interaction: Interaction, message: discord.Message) -> None:
        await attend(interaction, _declare, message)

    name = app_commands.locale_str(phrase(Language.EN, _NAME), key=_NAME)
    return app_commands.ContextMenu(name=name, callback=declare)


async def _declare(visit: Visit, message: discord.Message) -> None:
    post = f"{visit.address.guild_id}/{visit.venue.channel.channel_id}/{message.id}"
    command = DeclareFromPost(UserId(str(message.author.id)), message.clean_content, post)
    step = await visit.commit(command)
    # The board that it changes may be far out of sight.
    answer = declared_from_post(story_lines(step.entry.story, visit.say), visit.say)
    await visit.announce(step, answer=answer)
