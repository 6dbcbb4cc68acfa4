"""Shows how far a copy has come, on a terminal or in a log."""

import sys

import typer


class ProgressLines:
    def __init__(self) -> None:
        self._shown: tuple[str, int] | None = None

    def __call__(self, doing: str, done: int, total: int) -> None:
        line = f"{doing}: {done:,} of {total:,} rows"
        if sys.stderr.isatty():
            typer.echo(f"\r{line}", nl=done == total, err=True)
        elif (tenth := (doing, 10 * done // total)) != self._shown:
            self._shown = tenth
            typer.echo(line, err=True)
