"""The ceiling for anything built on discord.py: fixed text for each interaction, nothing stored.

Two steps lead from it towards Sandglass. With `BOARD` set, the fixed answer has the shape of the
Time Pool's post. With `DATABASE_URL` too, it first commits what the smallest table's action would.
"""

import os
from collections import Counter

import discord
from discord import ui


def board():
    view = ui.LayoutView(timeout=None)
    rows = [
        ui.ActionRow(*(ui.Button(label="Advance", custom_id=f"t.move:{n}") for n in numbers))
        for numbers in (range(5), range(5, 8))
    ]
    view.add_item(ui.TextDisplay("Time passes."))
    view.add_item(ui.Container(ui.TextDisplay("Pool 3/6 · d6 · Hours passed 2\n" * 4), *rows))
    view.stop()
    return view


async def committer(url):
    from db.rows import JournalRow, UndoRow, Write
    from db.store import Store

    store, versions = await Store.open(url), Counter()
    state, entry = bytes(2000), bytes(200)

    async def commit(interaction):
        channel = interaction.channel_id
        version = versions[channel] = versions[channel] + 1
        rows = JournalRow(version, interaction.id, True, entry), UndoRow(version % 20, state, None)
        await store.commit(Write(channel, interaction.guild_id, None, version, state, None, *rows))

    return commit


if __name__ == "__main__":
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
    with_board = os.environ["BOARD"] == "True"

    url, commit = os.environ["DATABASE_URL"], None

    @client.event
    async def setup_hook():
        global commit
        commit = url and await committer(url)

    @client.event
    async def on_interaction(interaction):
        if commit:
            await commit(interaction)
        if with_board:
            await interaction.response.send_message(view=board())
        else:
            await interaction.response.send_message("Done.")

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
