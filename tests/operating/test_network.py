"""Certificates and proxies, against a loopback Discord that speaks TLS."""

import asyncio
import socket
import ssl
import sys
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime

import aiohttp
import pytest
import trustme
import truststore

from bot.operating.advice import TRY_AGAIN
from bot.operating.network import connector_for
from bot.operating.network_advice import about_network
from bot.operating.proxy import proxy_of
from tests.operating.proxies import EXIT, PASSWORD, USER, ProxyProgram
from tests.wire.loopback import Discord, until

AUTHORITY, STRANGER = trustme.CA(), trustme.CA()
PARTY = b"Name,Might\nBrakka,2\n"


def serving(authority=AUTHORITY, names=("127.0.0.1", "localhost"), **terms):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(*names, **terms).configure_cert(context)
    return context


@pytest.fixture(autouse=True)
def trusted(tmp_path, monkeypatch):
    AUTHORITY.cert_pem.write_to_path(tmp_path / "roots.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "roots.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))


@pytest.fixture
async def discord(tmp_path):
    async with Discord(deadline=60, tls=serving()) as discord:
        yield discord
    for process in discord.processes:
        for unfit in ("sesame", "Traceback", "Unclosed"):
            assert unfit not in process.output, process.output


@pytest.fixture
def dead_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@asynccontextmanager
async def listening(serve, **how):
    async with await asyncio.start_server(serve, "127.0.0.1", 0, **how) as server:
        yield server.sockets[0].getsockname()[1]


async def dial(url, seconds=30, **settings):
    """What the operator would be told, or "reached"."""
    timeout = aiohttp.ClientTimeout(sock_connect=seconds)
    async with aiohttp.ClientSession(connector=connector_for(proxy_of(settings))) as session:
        try:
            async with session.get(f"{url}/api/users/@me", timeout=timeout):
                return "reached"
        except aiohttp.ClientError as error:
            said, quoted = about_network(error), repr(error)
    assert "sesame" not in said + quoted
    return said


@pytest.mark.parametrize(
    ("scheme", "setting"), [("http", "https_proxy"), ("socks5", "DISCORD_PROXY")]
)
async def test_everything_goes_through_the_proxy_and_outlives_its_restart(
    discord, tmp_path, scheme, setting
):
    channel = discord.guild().channel()
    gwen = channel.member("Gwen")
    async with ProxyProgram(scheme, tmp_path) as proxy:
        settings = {setting: proxy.url, "DATABASE_URL": "sqlite:///bot.db"}
        bot = await discord.start_bot(tmp_path, **settings)
        await bot.says(f"Proxy: {scheme}://{proxy.address} (from {setting.upper()})")
        await gwen.slash("party import", file=discord.attach(PARTY))
        await gwen.slash("party hero", might=2)
        await gwen.slash("montage start")
        await until(lambda: channel.last_post)
        for tokens in (1, 2):
            await gwen.slash("time set", tokens=tokens)
        await until(lambda: channel.requests["webhook_edit"], "the first board's trim")
        discord.gateway.cut()
        await until(lambda: discord.gateway.counts["resumes"])

        if scheme == "http":
            await proxy.stop()
            await bot.says("can't be reached: connection refused. Start it")
            await proxy.start()
            await until(discord.gateway.connected)
        assert (await gwen.slash("roll", dice="2d10")).public
        assert await bot.stop() == 0
    assert set(discord.callers) == {EXIT}
    assert discord.callers[EXIT] >= {"gateway", "users", "channels", "attachments"}
    assert discord.callers[EXIT] >= {"interactions", "webhooks"}


async def test_the_doctor_goes_through_the_proxy_too(discord, tmp_path):
    channel = discord.guild().channel()
    channel.lift_limits()
    async with ProxyProgram("http", tmp_path) as proxy:
        settings = {"HTTPS_PROXY": proxy.url, "DATABASE_URL": "sqlite:///bot.db"}
        doctor = await discord.start(tmp_path, "doctor", "--channel", str(channel.id), **settings)
        await doctor.ends()
    assert f"Proxy: http://{proxy.address} (from HTTPS_PROXY)" in doctor.output
    assert set(discord.callers) == {EXIT}
    assert discord.callers[EXIT] >= {"gateway", "users", "channels", "attachments"}


async def test_a_blocked_gateway_or_file_host_is_named_while_the_rest_works(
    discord, tmp_path, monkeypatch, dead_port
):
    # Nor may the proxy of whoever runs the tests reach the bot.
    monkeypatch.setenv("https_proxy", f"127.0.0.1:{dead_port}")
    gwen = discord.guild().channel().member("Gwen")
    bot = await discord.start_bot(tmp_path, DATABASE_URL="sqlite:///bot.db")
    blocked = discord.attach(PARTY) | {"url": f"https://127.0.0.1:{dead_port}/file"}
    await gwen.slash("party import", file=blocked)
    await bot.says("An attachment could not be downloaded.\nCan't reach Discord. The connection")
    discord.gateway.turns_away = True
    discord.gateway.cut()
    await bot.says("turns this address away (403)")
    assert set(discord.callers) == {"127.0.0.1"}


async def test_a_start_with_no_root_certificates_says_so(discord, tmp_path):
    settings = {"SSL_CERT_FILE": tmp_path / "none.pem", "DATABASE_URL": "sqlite:///bot.db"}
    bot = await discord.start(tmp_path, "run", **settings)
    assert await bot.ends() == TRY_AGAIN
    assert "certificate of 127.0.0.1 is not trusted: unable to get local issuer" in bot.output
    assert "Install the system's root certificates" in bot.output
    assert not discord.callers


async def test_macos_and_windows_ask_the_system_about_certificates(discord, monkeypatch):
    asked, wrap = [], truststore.SSLContext.wrap_bio
    monkeypatch.setattr(
        truststore.SSLContext, "wrap_bio", lambda *a, **k: asked.append(1) or wrap(*a, **k)
    )
    monkeypatch.setattr(sys, "platform", "darwin")
    assert await dial(discord.origin) == "reached"
    async with Discord(tls=serving(STRANGER)) as other:
        assert "is not trusted" in await dial(other.origin)
    assert len(asked) == 2


@pytest.mark.parametrize(
    ("terms", "cure"),
    [
        ({"authority": STRANGER}, "SSL_CERT_FILE"),
        ({"not_after": datetime(2020, 1, 1, tzinfo=UTC)}, "date and time"),
        ({"names": ["provider.example"]}, "Something else answers in Discord's place"),
    ],
)
async def test_a_bad_certificate_has_its_own_cure_with_or_without_a_proxy(tmp_path, terms, cure):
    async with Discord(tls=serving(**terms)) as discord:
        assert cure in await dial(discord.origin)
        async with ProxyProgram("http", tmp_path) as proxy:
            assert cure in await dial(discord.origin, DISCORD_PROXY=proxy.url)
        assert not discord.callers


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_proxy_that_wants_a_login_or_gets_nowhere_says_which(
    discord, tmp_path, dead_port, scheme
):
    async with ProxyProgram(scheme, tmp_path) as proxy:
        said = await dial(discord.origin, DISCORD_PROXY=f"{scheme}://{proxy.address}")
        assert f"wants a user and password{' (407)' if scheme == 'http' else ''}." in said
        wrong = f"{scheme}://{USER}:not-{PASSWORD}@{proxy.address}"
        assert "rejected the user and password" in await dial(discord.origin, DISCORD_PROXY=wrong)
        said = await dial(f"https://127.0.0.1:{dead_port}", DISCORD_PROXY=proxy.url)
        assert "could not connect to 127.0.0.1" in said
    assert "can't be reached" in await dial(discord.origin, DISCORD_PROXY=proxy.url)
    assert not discord.callers


async def test_a_proxy_that_forbids_discord_says_so(discord, tmp_path, dead_port):
    async with ProxyProgram("http", tmp_path, f"ConnectPort {dead_port}") as proxy:
        said = await dial(discord.origin, DISCORD_PROXY=proxy.url)
    assert "forbids connections to 127.0.0.1 (403)" in said


@pytest.mark.parametrize("typed", ["http", "https"])
async def test_a_proxy_of_another_kind_points_at_the_scheme(discord, tmp_path, typed):
    async with ProxyProgram("socks5", tmp_path) as proxy:
        said = await dial(discord.origin, DISCORD_PROXY=f"{typed}://{proxy.address}")
    assert "Check that its scheme and port are right" in said


async def test_silence_is_named(discord):
    async def keep_silent(reader, writer):
        await reader.read()
        writer.close()

    async with listening(keep_silent) as port:
        said = await dial(discord.origin, 0.05, DISCORD_PROXY=f"127.0.0.1:{port}")
        assert "gave no answer in time" in said
        said = await dial(f"https://127.0.0.1:{port}", 0.05)
        assert "No answer came in time" in said
        assert "set DISCORD_PROXY" in said


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_name_with_no_address_is_named_and_a_proxy_looks_it_up_itself(
    discord, tmp_path, monkeypatch, scheme
):
    def no_such_name(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", no_such_name)
    by_name = f"https://localhost:{discord.port}"
    assert "DNS gives no address for localhost" in await dial(by_name)
    async with ProxyProgram(scheme, tmp_path) as proxy:
        assert await dial(by_name, DISCORD_PROXY=proxy.url) == "reached"
        said = await dial(by_name, DISCORD_PROXY=proxy.url.replace("127.0.0.1", "localhost"))
    assert "has no address in DNS" in said


async def test_a_proxy_may_speak_tls_itself(discord, tmp_path):
    async def pump(source, sink):
        with suppress(OSError):
            while data := await source.read(1 << 16):
                sink.write(data)
        sink.close()

    async def unwrap(reader, writer):
        from_proxy, to_proxy = await asyncio.open_connection("127.0.0.1", proxy.port)
        await asyncio.gather(pump(reader, to_proxy), pump(from_proxy, writer))

    async with ProxyProgram("http", tmp_path) as proxy, listening(unwrap, ssl=serving()) as port:
        url = f"https://{USER}:{PASSWORD}@127.0.0.1:{port}"
        assert await dial(discord.origin, DISCORD_PROXY=url) == "reached"
    assert set(discord.callers) == {EXIT}


@pytest.mark.parametrize(
    ("setting", "listed", "direct"),
    [
        ("HTTPS_PROXY", "*", True),
        ("HTTPS_PROXY", "example.org, 127.0.0.1", True),
        ("HTTPS_PROXY", "example.org", False),
        ("DISCORD_PROXY", "*", False),
    ],
)
async def test_no_proxy_makes_exceptions_to_the_shared_setting_alone(
    discord, dead_port, setting, listed, direct
):
    said = await dial(discord.origin, NO_PROXY=listed, **{setting: f"127.0.0.1:{dead_port}"})
    assert (said == "reached", "can't be reached" in said) == (direct, not direct)
