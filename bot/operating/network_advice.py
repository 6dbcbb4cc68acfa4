"""Why Discord is out of reach, and the cure. It quotes no proxy's password and no URL."""

import os
import socket
import ssl

import aiohttp
import aiohttp_socks
import discord

from bot.operating.proxy import Proxy

_STATUS = "Check this machine's connection and https://discordstatus.com."
_BLOCKED = "If this network blocks Discord, set DISCORD_PROXY to a proxy outside it."
_OUT_OF_DATE, _OF_ANOTHER_HOST = (9, 10), (62, 64)
"""OpenSSL's codes. macOS and Windows have their own, and give their own reason."""
_WANTS_A_LOGIN = (401, 407)
_FORBIDS = (2, 403)
"""In SOCKS5, and in HTTP."""


class ProxyFailed(aiohttp.ClientConnectionError):
    """Its text is the cause and the cure."""


def about_network(error: BaseException) -> str:
    return f"Can't reach Discord. {_cause(error)}"


def _cause(error: BaseException) -> str:
    match error:
        case ProxyFailed():
            return str(error)
        case aiohttp.ClientConnectorCertificateError():
            return _about_certificate(error.certificate_error, error.host)
        case aiohttp.ClientConnectorDNSError():
            return f"DNS gives no address for {error.host}. {_STATUS} {_BLOCKED}"
        case aiohttp.ClientConnectorError():
            how = _in_words(error.os_error)
            return f"The connection to {error.host} failed: {how}. {_STATUS} {_BLOCKED}"
        case TimeoutError():
            return f"No answer came in time. {_STATUS} {_BLOCKED}"
        case discord.HTTPException(status=429):
            return "It has limited or banned this address for a while (429). Wait an hour."
        case discord.HTTPException(status=403, code=0) | aiohttp.ClientResponseError(status=403):
            return "It, or a filter on the way, turns this address away (403). Try another proxy."
        case discord.HTTPException() | aiohttp.ClientResponseError():
            return f"It answered with status {error.status}. {_STATUS}"
    return f"The connection broke ({type(error).__name__}). {_STATUS} {_BLOCKED}"


def about_proxy(error: Exception, proxy: Proxy, host: str) -> str:
    named = f"The proxy {proxy}"
    kind = "Check that its scheme and port are right: http://, https:// or socks5://."
    match error:
        case ssl.SSLCertVerificationError():
            whose = f"{host} or of the proxy" if proxy.scheme == "https" else host
            return f"{named} is in use. {_about_certificate(error, whose)}"
        case aiohttp_socks.ProxyConnectionError():
            cause = _first_cause(error)
            if isinstance(cause, socket.gaierror):
                return f"{named} has no address in DNS. Check its name."
            return (
                f"{named} can't be reached: {_in_words(cause)}. Start it, or correct its address."
            )
        case aiohttp_socks.ProxyTimeoutError():
            return f"{named} gave no answer in time, or can't reach {host} itself. {kind}"
        case aiohttp_socks.ProxyError(error_code=code) if code in _WANTS_A_LOGIN or (
            "authentication" in str(error)
        ):
            did = "rejected the user and password" if proxy.user else "wants a user and password"
            status = f" ({code})" if code else ""
            return f"{named} {did}{status}. Write them as {proxy.scheme}://user:password@host:port."
        case aiohttp_socks.ProxyError(error_code=int(code)) if code in _FORBIDS:
            return f"{named} forbids connections to {host} ({code:d}). Allow them, or use another."
        case aiohttp_socks.ProxyError(error_code=int(code)):
            return f"{named} could not connect to {host} ({code:d}). Check its own connection."
        case aiohttp_socks.ProxyError():
            return f"{named} does not answer as a proxy of that kind. {kind}"
    return f"{named} made no secure connection to {host}: {_in_words(error)}. {kind}"


def _about_certificate(error: Exception, host: str) -> str:
    reason = str(getattr(error, "verify_message", "no reason given")).rstrip(".")
    said = f"The certificate of {host} is not trusted: {reason}."
    code = getattr(error, "verify_code", None)
    if code in _OUT_OF_DATE:
        return f"{said} Check this machine's date and time."
    if code in _OF_ANOTHER_HOST:
        return f"{said} Something else answers in Discord's place. {_BLOCKED}"
    return (
        f"{said} Install the system's root certificates (on Linux, the ca-certificates package). "
        "If an antivirus or your network inspects connections, add its certificate to the "
        "system's, or name its file in the environment variable SSL_CERT_FILE."
    )


def _first_cause(error: BaseException) -> BaseException:
    return _first_cause(error.__cause__) if error.__cause__ else error


def _in_words(error: BaseException) -> str:
    if isinstance(error, ssl.SSLError):
        return f"TLS error {error.reason}"
    if isinstance(error, OSError) and error.errno:
        return os.strerror(error.errno).lower()
    # With several addresses, asyncio gives only a text that lists what each did.
    return str(error) or "it was cut off"
