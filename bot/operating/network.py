"""How the bot dials out.

discord.py has one session for the gateway, REST, answers to interactions and attachments, so one
connector gives them all the certificates and the proxy.
"""

import ssl
import sys
from typing import Any
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

import aiohttp
import aiohttp_socks
import truststore
from aiohttp.connector import Connection

from bot.operating.network_advice import ProxyFailed, about_proxy
from bot.operating.proxy import Proxy

_PROXY_FAILURES = (
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyTimeoutError,
    OSError,
)


def connector_for(proxy: Proxy | None) -> aiohttp.TCPConnector:
    """For `bot.http.connector`, before the login."""
    trust = _system_trust()
    direct = aiohttp.TCPConnector(limit=0, ssl=trust)
    return _Tunnels(proxy, trust, direct) if proxy else direct


def _system_trust() -> ssl.SSLContext:
    # On Linux OpenSSL's certificates are the system's, and truststore would read them all again
    # for each connection, stopping the event loop for 30 ms.
    kind = ssl.SSLContext if sys.platform == "linux" else truststore.SSLContext
    trust = kind(ssl.PROTOCOL_TLS_CLIENT)
    trust.set_default_verify_paths()
    trust.set_alpn_protocols(["http/1.1"])
    return trust


class _Tunnels(aiohttp_socks.ProxyConnector):
    def __init__(self, proxy: Proxy, trust: ssl.SSLContext, direct: aiohttp.TCPConnector) -> None:
        kinds = aiohttp_socks.ProxyType
        super().__init__(
            proxy.host.strip("[]"),
            proxy.port,
            kinds.SOCKS5 if proxy.scheme == "socks5" else kinds.HTTP,
            proxy.user,
            proxy.password,
            rdns=True,
            proxy_ssl=trust if proxy.scheme == "https" else None,
            limit=0,
            ssl=trust,
        )
        self._proxy = proxy
        self._direct = direct

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:  # noqa: ANN401
        if proxy_bypass_environment(f"{req.host}:{req.port}", {"no": self._proxy.exceptions}):
            return await self._direct.connect(req, *args, **kwargs)
        try:
            return await super().connect(req, *args, **kwargs)
        except _PROXY_FAILURES as error:
            # discord.py reconnects after aiohttp's errors, and would end the bot at any other.
            raise ProxyFailed(about_proxy(error, self._proxy, req.host)) from None

    async def close(self, *, abort_ssl: bool = False) -> None:
        await self._direct.close(abort_ssl=abort_ssl)
        await super().close(abort_ssl=abort_ssl)
