"""The ceiling for anything built on discord.py: fixed text for each interaction, nothing stored."""

import os

import discord

if __name__ == "__main__":
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)

    @client.event
    async def on_interaction(interaction):
        await interaction.response.send_message("Done.")

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
