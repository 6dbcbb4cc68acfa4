import asyncio
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    """Stands between the store and the tests' PostgreSQL, and breaks the line on demand."""

    def __init__(self, url):
        self._server = urlsplit(url)
        self._lines = set()
        self.down = False
        self.lose = None
        """At the next COMMIT, lose the "request" or the "answer"."""

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        port = self._listener.sockets[0].getsockname()[1]
        user = self._server.netloc.rpartition("@")[0]
        through = self._server._replace(netloc=f"{user}@127.0.0.1:{port}")
        self.url = f"{through.geturl()}&sslmode=disable"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut()

    def cut(self):
        while self._lines:
            self._lines.pop().transport.abort()

    async def _connect(self, from_store, to_store):
        if self.down:
            to_store.transport.abort()
            return
        address = self._server.hostname, self._server.port or 5432
        from_server, to_server = await asyncio.open_connection(*address)
        self._lines |= {to_store, to_server}
        losing_answer = False

        def passes_request(data):
            nonlocal losing_answer
            if b"COMMIT" not in data:
                return True
            lose, self.lose = self.lose, None
            losing_answer = lose == "answer"
            return lose != "request"

        async def pump(source, sink, passes):
            with suppress(OSError):
                while (data := await source.read(1 << 16)) and passes(data):
                    sink.write(data)
            to_store.close()
            to_server.close()

        await asyncio.gather(
            pump(from_store, to_server, passes_request),
            pump(from_server, to_store, lambda _: not losing_answer),
        )
