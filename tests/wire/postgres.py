"""A PostgreSQL server and a PgBouncer of the test's own, on loopback."""

import asyncio
import os
import shutil
import socket
from contextlib import asynccontextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.wire.loopback import until
from tests.wire.trial import free_port

PROGRAMS = max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
# Neither program runs as root.
_USER = "postgres" if os.name == "posix" and os.geteuid() == 0 else None

WITH_A_SERVER = [
    pytest.mark.postgres,
    pytest.mark.skipif(PROGRAMS is None, reason="/usr/lib/postgresql has no server to start"),
    pytest.mark.skipif(find_spec("asyncpg") is None, reason="the postgres extra is missing"),
]


class Postgres:
    def __init__(self, folder):
        self._folder = folder
        self.port = free_port()
        self.url = f"postgresql://sandglass@127.0.0.1:{self.port}/postgres"

    async def _run(self, program, *arguments):
        process = await asyncio.create_subprocess_exec(
            PROGRAMS / program,
            *("-D", "data", *arguments),
            cwd=self._folder,
            user=_USER,
            stdout=asyncio.subprocess.DEVNULL,
        )
        assert await process.wait() == 0

    async def create(self):
        if _USER:
            shutil.chown(self._folder, _USER)
        await self._run(
            "initdb", "-U", "sandglass", "-A", "trust", "-E", "UTF8", "--locale=C", "-N"
        )

    def require_tls_and_passwords(self, certificate):
        """Of every user but the owner, as a host does."""
        data = Path(self._folder, "data")
        certificate.private_key_and_cert_chain_pem.write_to_path(data / "server.pem")
        (data / "server.pem").chmod(0o600)
        if _USER:
            shutil.chown(data / "server.pem", _USER)
        (data / "postgresql.auto.conf").write_text(
            "ssl = on\nssl_cert_file = 'server.pem'\nssl_key_file = 'server.pem'\n"
        )
        (data / "pg_hba.conf").write_text(
            "host all sandglass 127.0.0.1/32 trust\nhostssl all all 127.0.0.1/32 scram-sha-256\n"
        )

    async def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder} -c log_statement=ddl"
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
async def own_postgres(certificate=None):
    with TemporaryDirectory(prefix="sandglass-postgres.") as folder:
        server = Postgres(folder)
        try:
            await server.create()
            if certificate:
                server.require_tls_and_passwords(certificate)
            await server.start()
            yield server
        finally:
            if server.running:
                await server.stop("immediate")


@asynccontextmanager
async def own_pgbouncer(server, *settings):
    """Gives its URL. All but these settings are PgBouncer's defaults."""
    port = free_port()

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with TemporaryDirectory(prefix="sandglass-pgbouncer.") as folder:
        _configure_pgbouncer(Path(folder), server, port, settings)
        process = await asyncio.create_subprocess_exec(
            PGBOUNCER, "--quiet", "pgbouncer.ini", cwd=folder, user=_USER
        )
        try:
            await until(listens, "PgBouncer")
            yield f"postgresql://sandglass:hunter2@127.0.0.1:{port}/postgres"
        finally:
            process.kill()
            await process.wait()


def _configure_pgbouncer(folder, server, port, settings):
    (folder / "users").write_text('"sandglass" "hunter2"\n')
    lines = [
        *("[databases]", f"postgres = host=127.0.0.1 port={server.port}", "[pgbouncer]"),
        *("listen_addr = 127.0.0.1", f"listen_port = {port}", "unix_socket_dir ="),
        *("auth_type = scram-sha-256", "auth_file = users", *settings, ""),
    ]
    (folder / "pgbouncer.ini").write_text("\n".join(lines))
    if _USER:
        shutil.chown(folder, _USER)
