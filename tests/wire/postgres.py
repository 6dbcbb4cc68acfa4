"""A PostgreSQL server of the test's own, on loopback, which it may stop and start."""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.wire.trial import free_port

PROGRAMS = max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)


class Postgres:
    def __init__(self, folder):
        self._folder = folder
        self._port = free_port()
        self.url = f"postgresql://sandglass@127.0.0.1:{self._port}/postgres"
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None

    async def _run(self, program, *arguments):
        process = await asyncio.create_subprocess_exec(
            PROGRAMS / program,
            *("-D", "data", *arguments),
            cwd=self._folder,
            user=self._user,
            stdout=asyncio.subprocess.DEVNULL,
        )
        assert await process.wait() == 0

    async def create(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        await self._run(
            "initdb", "-U", "sandglass", "-A", "trust", "-E", "UTF8", "--locale=C", "-N"
        )

    async def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -c log_statement=ddl"
        await self._run("pg_ctl", "start", "-w", "-l", "log", "-o", options)

    async def stop(self, mode):
        """`immediate` is a crash: the next start recovers from the log."""
        await self._run("pg_ctl", "stop", "-w", "-m", mode)

    @property
    def log(self):
        return Path(self._folder, "log").read_text()

    @property
    def running(self):
        return Path(self._folder, "data", "postmaster.pid").exists()


@asynccontextmanager
async def own_postgres():
    with TemporaryDirectory(prefix="sandglass-postgres.") as folder:
        server = Postgres(folder)
        try:
            await server.create()
            await server.start()
            yield server
        finally:
            if server.running:
                await server.stop("immediate")
