"""Sets up a checkout and starts it, on a machine that has only Python.

python3 -m bot.launch               the bot, or the demo while there is no token
python3 -m bot.launch test [...]    the tests, with any arguments for pytest
python3 -m bot.launch doctor        any other `sandglass` command

Nothing is installed when this runs, so it uses the standard library alone.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
CONSTRAINTS = Path(".ci", "constraints.txt")
ENVIRONMENT = CHECKOUT / ".venv"
UV_HOME = CHECKOUT / ".uv"
OLDEST_PYTHON = (3, 11)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Sandglass needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not (CHECKOUT / CONSTRAINTS).is_file():
        sys.exit("This sets up a git checkout. An installed Sandglass starts with `sandglass run`.")
    if arguments[:1] == ["test"]:
        install("dev")
        become("pytest", "--numprocesses=auto", "--maxprocesses=8", *arguments[1:])
    else:
        install("demo,postgres")
        names_a_command = arguments and not arguments[0].startswith("-")
        become("bot", *(arguments if names_a_command else ["start", *arguments]))


def install(extras: str) -> None:
    """Needs the network only when the dependencies have changed."""
    wanted = b"".join((CHECKOUT / name).read_bytes() for name in ("pyproject.toml", CONSTRAINTS))
    digest = hashlib.sha256(wanted + os.fsencode(CHECKOUT)).hexdigest()
    receipt = ENVIRONMENT / f"installed-{extras}"
    python = program(ENVIRONMENT, "python")
    if python.exists() and receipt.exists() and receipt.read_text() == digest:
        return
    say(f"Installing Sandglass's dependencies into {ENVIRONMENT}")
    uv = find_uv()
    if not python.exists():
        must(sys.executable, "-m", "venv", "--without-pip", "--clear", ENVIRONMENT)
    target = ("--python", python, "--constraint", CONSTRAINTS, "--editable", f".[{extras}]")
    must(uv, "pip", "install", "--quiet", "--compile-bytecode", *target)
    receipt.write_text(digest)


def find_uv() -> Path:
    if installed := shutil.which("uv"):
        return Path(installed)
    uv = program(UV_HOME, "uv")
    if uv.exists():
        return uv
    say(f"Installing uv into {UV_HOME}")
    make = [sys.executable, "-m", "venv", "--clear", str(UV_HOME)]
    if subprocess.run(make, capture_output=True).returncode:
        sys.exit(
            "This Python can't make a virtual environment. On Debian or Ubuntu, run "
            "`sudo apt install python3-venv`. Or install uv yourself, then try again."
        )
    must(program(UV_HOME, "python"), "-m", "pip", "install", "--quiet", "uv")
    return uv


def program(environment: Path, name: str) -> Path:
    if os.name == "nt":
        return environment / "Scripts" / f"{name}.exe"
    return environment / "bin" / name


def must(*command: str | Path) -> None:
    if subprocess.run(command, cwd=CHECKOUT).returncode:
        sys.exit("The set-up failed, for the reason above. It needs the network the first time.")


def become(module: str, *arguments: str) -> None:
    """Signals and the exit status belong to the program, and not to this launcher."""
    command = [str(program(ENVIRONMENT, "python")), "-m", module, *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. Its console sends Ctrl-C to the program too.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.run(command).returncode)


def say(message: str) -> None:
    sys.stderr.write(f"{message}\n")


if __name__ == "__main__":
    main(sys.argv[1:])
