"""`/health` for a supervisor and `/metrics` for Prometheus. Neither names a server or a user."""

import math
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CollectorRegistry, Metric, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

from bot.client import Sandglass
from bot.operating.advice import TRY_AGAIN, Stop
from db.errors import Unavailable


class Monitor:
    def __init__(self, bot: Sandglass) -> None:
        self._bot = bot
        self._connected: set[int] = set()
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.registry.register(self)
        bot.add_listener(self._shard_up, "on_shard_connect")
        bot.add_listener(self._shard_up, "on_shard_resumed")
        bot.add_listener(self._shard_down, "on_shard_disconnect")

    def collect(self) -> Iterator[Metric]:
        bot = self._bot
        yield _gauge("shards_connected", "Shards with a live gateway.", len(self._connected))
        if not bot.is_ready():
            return
        yield _gauge("servers", "Servers on this process's shards.", len(bot.guilds))
        yield _gauge("database_fault", "1 if the last write failed.", bot.store.fault is not None)
        yield _gauge("interactions_in_hand", "Being worked on.", bot.desk.in_hand)
        if math.isfinite(bot.latency):
            yield _gauge("gateway_latency_seconds", "Mean heartbeat round trip.", bot.latency)
        finished = CounterMetricFamily("sandglass_interactions", "Finished.", labels=["outcome"])
        for outcome, count in bot.desk.outcomes.items():
            finished.add_metric([outcome], count)
        yield finished

    async def health(self, _request: web.Request) -> web.Response:
        connected = self._bot.is_ready() and self._connected == set(self._bot.own_shards.ids)
        report = {
            "discord": "ok" if connected else "connecting",
            "database": await self._database(),
        }
        return web.json_response(report, status=200 if set(report.values()) == {"ok"} else 503)

    async def _database(self) -> str:
        if not self._bot.is_ready():
            return "opening"
        try:
            await self._bot.store.check()
        except Unavailable as fault:
            return fault.cause
        return "ok"

    async def _shard_up(self, shard_id: int) -> None:
        self._connected.add(shard_id)

    async def _shard_down(self, shard_id: int) -> None:
        self._connected.discard(shard_id)


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"sandglass_{name}", meaning, value)


@asynccontextmanager
async def monitored(bot: Sandglass, host: str, port: int) -> AsyncIterator[None]:
    monitor = Monitor(bot)
    app = web.Application()
    app.router.add_get("/health", monitor.health)
    app.router.add_get("/metrics", make_aiohttp_handler(monitor.registry))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise Stop(
                f"Can't listen on {host}:{port} ({error.strerror}). "
                "Change MONITORING_PORT or MONITORING_HOST.",
                TRY_AGAIN,
            ) from None
        yield
    finally:
        await runner.cleanup()
