"""The ceiling for anything built on discord.py: fixed text for each interaction, nothing stored.

With `BOARD` set, the fixed answer has the shape of the Time Pool's post instead.
"""

import os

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


if __name__ == "__main__":
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
    with_board = os.environ["BOARD"] == "True"

    @client.event
    async def on_interaction(interaction):
        if with_board:
            await interaction.response.send_message(view=board())
        else:
            await interaction.response.send_message("Done.")

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
