"""The application's install settings, which decide whether a server gets the bot."""

from collections.abc import Iterator

import discord

from bot.config import PORTAL
from bot.interactions.access import NEEDED, SCOPES


def install_faults(application: discord.AppInfo) -> Iterator[str]:
    """Each with its cure, and the page that has it."""
    pages = f"{PORTAL}/{application.id}"
    installation = f"on the Installation page: {pages}/installation"
    if application.bot_require_code_grant:
        yield (
            "No invite link can add the bot while Requires OAuth2 Code Grant is on. Turn it off "
            f"on the Bot page: {pages}/bot"
        )
    for_servers = application.guild_integration_config
    if application.user_integration_config:
        if for_servers is None:
            yield f"No server can add the bot. Tick Guild Install {installation}"
        yield (
            "Members are offered the app for their own accounts, where it has no commands. "
            f"Untick User Install {installation}"
        )
    # With no default settings there is no Add App button to go wrong.
    defaults = (for_servers and for_servers.oauth2_install_params) or application.install_params
    if defaults is None or application.custom_install_url:
        return
    settings = f"under Default Install Settings, Guild Install, {installation}"
    if scopes := [scope for scope in SCOPES if scope not in defaults.scopes]:
        lacking = "the bot, which then can't post" if "bot" in scopes else "the commands"
        yield f"Add App leaves out {lacking}. Add to Scopes {' and '.join(scopes)}, {settings}"
    granted = defaults.permissions
    missing = [label for name, label in NEEDED.items() if not getattr(granted, name)]
    if missing and not granted.administrator:
        yield f"Add App asks for too little. Add to Permissions {', '.join(missing)}, {settings}"
