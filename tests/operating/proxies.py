"""Real proxy programs on loopback."""

import asyncio
import shutil
from contextlib import suppress

import pytest

from tests.wire.loopback import until
from tests.wire.trial import free_port

EXIT = "127.0.0.2"
"""They dial out from here, by which a server knows what came through them."""
USER, PASSWORD = "gwen", "open-sesame"


class ProxyProgram:
    def __init__(self, scheme, folder, *lines):
        """The lines are for tinyproxy's settings."""
        self.port = free_port()
        self.address = f"127.0.0.1:{self.port}"
        self.url = f"{scheme}://{USER}:{PASSWORD.replace('-', '%2D')}@{self.address}"
        if scheme == "http":
            settings = folder / f"tinyproxy-{self.port}.conf"
            usual = f"Port {self.port}", "Listen 127.0.0.1", f"Bind {EXIT}", "Timeout 600"
            settings.write_text("\n".join([*usual, f"BasicAuth {USER} {PASSWORD}", *lines, ""]))
            self._command = ["tinyproxy", "-d", "-c", settings]
        else:
            self._command = ["microsocks", "-i", "127.0.0.1", "-p", str(self.port), "-b", EXIT]
            self._command += ["-u", USER, "-P", PASSWORD]
        if not shutil.which(self._command[0]):
            pytest.skip(f"{self._command[0]} is not installed, so that kind of proxy is not tried")

    async def start(self):
        quiet = asyncio.subprocess.DEVNULL
        self._process = await asyncio.create_subprocess_exec(
            *self._command, stdout=quiet, stderr=quiet
        )
        await until(self._listens, "the proxy")
        return self

    async def stop(self):
        if self._process.returncode is None:
            self._process.kill()
        await self._process.wait()

    async def _listens(self):
        assert self._process.returncode is None
        with suppress(ConnectionRefusedError):
            (await asyncio.open_connection("127.0.0.1", self.port))[1].close()
            return True
        return False

    __aenter__ = start

    async def __aexit__(self, *_):
        await self.stop()
