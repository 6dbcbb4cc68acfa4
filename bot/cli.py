"""The `sandglass` command. Each subcommand imports what it needs, so that all start quickly."""

import asyncio
import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option, echo

from bot.config import BadSetting, load_config
from bot.operating import advice
from bot.operating.advice import Stop
from bot.operating.database_advice import about_database
from bot.operating.interrupting import run_until_stopped
from bot.rules.values import Language, Refusal
from db.errors import StoreError
from db.location import Location, SqliteFile, locate

# Typer's own tracebacks can print local variables, the token among them.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
database = typer.Typer(no_args_is_help=True, help="Move the database.")
app.add_typer(database, name="db")

Tongue = Annotated[Language, Option(case_sensitive=False, help="The language to speak.")]
Port = Annotated[int | None, Option(min=0, max=65535, help="On loopback. Any free one by default.")]
Browser = Annotated[bool, Option(help="Open the page in a browser.")]


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows code page has no room for every name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        with _explained(None):
            app(prog_name="sandglass")
    except Stop as stop:
        echo(stop, err=True)
        sys.exit(stop.status)


@contextmanager
def _explained(location: Location | None) -> Iterator[None]:
    try:
        yield
    except BadSetting as error:
        raise Stop(str(error)) from None
    except StoreError as error:
        raise about_database(error, location) from None


class _ProgressLines:
    """Shows how far a copy has come, on a terminal or in a log."""

    def __init__(self) -> None:
        self._shown: tuple[str, int] | None = None

    def __call__(self, doing: str, done: int, total: int) -> None:
        line = f"{doing}: {done:,} of {total:,} rows"
        if sys.stderr.isatty():
            echo(f"\r{line}", nl=done == total, err=True)
        elif (tenth := (doing, 10 * done // total)) != self._shown:
            self._shown = tenth
            echo(line, err=True)


def _show_version(asked: bool) -> None:
    if asked:
        echo(f"Sandglass {version('sandglass')}")
        raise typer.Exit


@app.callback()
def sandglass(
    _: Annotated[
        bool, Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """A Discord bot for Draw Steel montage tests, the Time Pool and group checks."""


@app.command()
def run() -> None:
    """Run the bot on Discord, with DISCORD_TOKEN from the environment or .env."""
    config = load_config()
    if config.token is None:
        raise Stop(f"{advice.NO_TOKEN}\nTo play without Discord, run `sandglass demo`.")
    from bot.operating.logs import start_logging
    from bot.operating.service import serve

    start_logging(config.token)
    with _explained(locate(config.database_url)):
        asyncio.run(serve(config, config.token, echo))


@app.command()
def demo(language: Tongue = Language.EN, port: Port = None, browser: Browser = True) -> None:
    """Play in a browser, on a simulated Discord. Needs no token and no network."""
    if find_spec("simcord") is None:
        raise Stop(
            "The demo needs the `demo` extra. In Sandglass's folder, run "
            '`uv tool install --force ".[demo]"` or `pipx install --force ".[demo]"`.'
        )
    from bot.demo.serving import serve

    with suppress(KeyboardInterrupt):
        asyncio.run(serve(language=language, port=port, open_browser=browser))


@app.command(hidden=True)
def start(language: Tongue = Language.EN, port: Port = None, browser: Browser = True) -> None:
    """What `bot.launch` runs: the bot if there is a token, and otherwise the demo."""
    if load_config().token is not None:
        run()
    else:
        echo(f"{advice.NO_TOKEN}\nUntil then, here is the demo.\n")
        demo(language, port, browser)


def _channel_id(typed: str) -> int:
    """Also from a mention, or from a link to the channel or to a message in it."""
    link = r"(?:https?://)?[\w.]+/channels/[0-9]+/"
    found = re.fullmatch(rf"<?(?:#|{link})?([0-9]{{15,20}})(?:/[0-9]*)?>?", typed.strip())
    if found is None:
        raise typer.BadParameter("Choose Copy Link in the channel's menu, and give that or its ID.")
    return int(found[1])


@app.command()
def doctor(
    channel: Annotated[
        int | None,
        Option(
            parser=_channel_id,
            metavar="ID",
            help="Also post, edit and delete each kind of board in this channel. A link will do.",
        ),
    ] = None,
) -> None:
    """Check the settings, database, network, token and application, and say how to fix each."""
    from bot.operating.doctor import findings

    async def report() -> bool:
        all_well = True
        async for subject, well, words in findings(channel):
            echo(f"{'ok ' if well else 'FIX'}  {subject}: {words}")
            all_well &= well
        return all_well

    try:
        all_well = run_until_stopped(report())
    except Stop as stop:
        raise Stop("Stopped before the end.", stop.status) from None
    raise typer.Exit(0 if all_well else 1)


@app.command()
def inspect(
    file: Annotated[typer.FileBinaryRead, Argument(help="A sheet, party, list, plan or export.")],
    language: Tongue = Language.EN,
) -> None:
    """Print what the bot would read from a file."""
    from bot.imports.limits import FILE_MEGABYTES, MEGABYTE
    from bot.inspection import inspect_file, without_markdown
    from bot.views.narration import narrate
    from bot.views.wording import Say

    try:
        # One byte past the limit is enough for the reader to refuse it.
        echo(inspect_file(file.read(FILE_MEGABYTES * MEGABYTE + 1), language))
    except Refusal as refusal:
        raise Stop(without_markdown(narrate(refusal, Say(language))), status=1) from None


@app.command()
def backup(
    to: Annotated[Path, Argument(help="A new file, or a folder for a dated one.")] = Path(),
) -> None:
    """Save the database to one file. The bot can keep running."""
    from bot.operating.damage import about_damage, damaged_tables
    from db.backups import back_up, timestamp

    file = to / f"sandglass-{timestamp()}.db" if to.is_dir() or not to.suffix else to
    source = locate(load_config().database_url)
    with _explained(source):
        count = run_until_stopped(back_up(source, SqliteFile(file.resolve()), _ProgressLines()))
        damaged = asyncio.run(damaged_tables(SqliteFile(file.resolve())))
    if damaged:
        echo(f"Saved {file}, with the damage that the database has. Tables: {count}.")
        echo(about_damage(damaged), err=True)
    else:
        echo(f"Saved and checked {file}. Tables: {count}.")


@app.command()
def restore(file: Annotated[Path, Argument(help="A file made by `sandglass backup`.")]) -> None:
    """Replace the database with a backup. Stop the bot first."""
    from db import backups

    target = locate(load_config().database_url)
    with _explained(target):
        restoring = backups.restore(SqliteFile(file.resolve()), target, _ProgressLines())
        count, kept = run_until_stopped(restoring)
    echo(f"Restored {file} to {target}. Tables: {count}.")
    echo("Whatever members have erased since that backup is back. Tell them to erase it again.")
    if kept is not None:
        echo(f"The database that it replaced is now {kept}.")


@database.command("copy")
def copy_database(
    urls: Annotated[
        list[str],
        Argument(metavar="URL", help="The target, after the source if that is not DATABASE_URL."),
    ],
) -> None:
    """Copy the database into an empty one, as from SQLite to PostgreSQL. Stop the bot first."""
    from db.backups import move

    if len(urls) > 2:
        raise typer.BadParameter("Give a target, or a source and a target.")
    source = locate(urls[0] if len(urls) == 2 else load_config().database_url)
    target = locate(urls[-1])
    count = run_until_stopped(move(source, target, _ProgressLines()))
    echo(f"Copied {source} to {target} and verified every row. Tables: {count}.")
    echo("Set DATABASE_URL to the new database before you start the bot.")
