"""Which proxy the operator means, from the bot's own setting or from the system's."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote

from bot.config import BadSetting

_PORTS = {"http": 80, "https": 443, "socks5": 1080}
# Discord's names are always resolved by the proxy, as a network that blocks it may lie about them.
_ALIASES = {"socks": "socks5", "socks5h": "socks5"}
# The last @ ends the password, so one that was not percent-encoded works too.
_URL = re.compile(
    r"(?:(?P<scheme>[a-z][a-z0-9+]*)://)?(?:(?P<login>.*)@)?(?P<rest>.*)", re.IGNORECASE | re.DOTALL
)
_ADDRESS = re.compile(
    r"(?P<host>(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?|\[[0-9a-f:.]+\])(?::(?P<port>[0-9]{1,5}))?/?",
    re.IGNORECASE | re.ASCII,
)
_CREDENTIAL = re.compile(r"[ -~]{0,255}")
_FORMS = "http://host:port or socks5://host:port, with any user:password@ before the host"


@dataclass(frozen=True, slots=True)
class Proxy:
    setting: str
    """The name that it was read from."""
    scheme: str
    host: str
    port: int
    user: str = field(default="", repr=False)
    password: str = field(default="", repr=False)
    exceptions: str = ""
    """The hosts to reach directly, as NO_PROXY lists them."""

    def __str__(self) -> str:
        return f"{self.scheme}://{self.host}:{self.port} (from {self.setting})"


def proxy_of(settings: Mapping[str, str]) -> Proxy | None:
    if own := settings.get("DISCORD_PROXY"):
        return None if own.lower() == "none" else _read("DISCORD_PROXY", own, "")
    if shared := settings.get("HTTPS_PROXY"):
        return _read("HTTPS_PROXY", shared, settings.get("NO_PROXY", ""))
    return None


def _read(setting: str, text: str, exceptions: str) -> Proxy:
    # cmd's `set` and Docker's --env-file keep quotes.
    url = _URL.fullmatch(text.strip("\"' "))
    assert url is not None
    typed = (url["scheme"] or "http").lower()
    if (scheme := _ALIASES.get(typed, typed)) not in _PORTS:
        raise BadSetting(
            f"{setting} is a {typed}:// address, which Sandglass can't use. Set DISCORD_PROXY to "
            f"{_FORMS}. A VPN program often offers such a port on 127.0.0.1."
        )
    address = _ADDRESS.fullmatch(url["rest"])
    port = int(address["port"] or _PORTS[scheme]) if address else 0
    if address is None or not 0 < port < 1 << 16:
        raise BadSetting(f"{setting} is not a proxy's address. Write {_FORMS}.")
    user, _, password = map(unquote, (url["login"] or "").partition(":"))
    if ":" in user or not all(map(_CREDENTIAL.fullmatch, (user, password))):
        raise BadSetting(
            f"The user and password in {setting} can have only Latin letters, digits and "
            "punctuation, 255 at most, and the user no colon. Write a % in them as %25."
        )
    return Proxy(setting, scheme, address["host"], port, user, password, exceptions)
