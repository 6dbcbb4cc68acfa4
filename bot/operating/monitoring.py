"""`/health` for a supervisor and `/metrics` for Prometheus. Neither names a server or a user."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.client import Sandglass
from bot.operating.advice import TRY_AGAIN, Stop
from db.errors import Unavailable


class Monitor:
    def __init__(self, bot: Sandglass) -> None:
        self._bot = bot
        self._connected: set[int] = set()
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._interactions = Counter(
            "sandglass_interactions", "Interactions received.", ["kind"], registry=registry
        )
        for name, meaning, reading in (
            ("servers", "Servers on this process's shards.", lambda: len(bot.guilds)),
            ("shards_connected", "Shards with a live gateway.", lambda: len(self._connected)),
            ("gateway_latency_seconds", "Mean heartbeat round trip.", self._latency),
            ("database_fault", "1 if the last write failed.", self._has_fault),
        ):
            Gauge(f"sandglass_{name}", meaning, registry=registry).set_function(reading)
        bot.add_listener(self._count, "on_interaction")
        bot.add_listener(self._shard_up, "on_shard_connect")
        bot.add_listener(self._shard_up, "on_shard_resumed")
        bot.add_listener(self._shard_down, "on_shard_disconnect")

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

    def _latency(self) -> float:
        return self._bot.latency if math.isfinite(self._bot.latency) else math.nan

    def _has_fault(self) -> bool:
        return self._bot.is_ready() and self._bot.store.fault is not None

    async def _count(self, interaction: discord.Interaction) -> None:
        self._interactions.labels(interaction.type.name).inc()

    async def _shard_up(self, shard_id: int) -> None:
        self._connected.add(shard_id)

    async def _shard_down(self, shard_id: int) -> None:
        self._connected.discard(shard_id)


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
