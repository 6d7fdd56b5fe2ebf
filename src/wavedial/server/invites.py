"""Which link each visitor should pass on, and who can use it."""

from collections.abc import Callable
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from msgspec.structs import replace

from wavedial.protocol.frames import Invite, Reach
from wavedial.server.config import Config
from wavedial.server.tunnel import TunnelInterrupted, TunnelNews, TunnelUp

_QUICK_TUNNELS = ".trycloudflare.com"
# Endings that are reserved for private use, or that routers and private networks give to their devices.
_PRIVATE_ENDINGS = (
    ".local", ".lan", ".home", ".home.arpa", ".internal", ".intranet", ".corp", ".private", ".localdomain", ".test",
    ".fritz.box", ".ts.net",
)  # fmt: skip


class Visitor(NamedTuple):
    host: str
    """The name and port that it asked for."""
    on_this_machine: bool


def reach_of(name: str) -> Reach:
    """Who gets to the same place by this host name or address."""
    name = name.lower().removesuffix(".")
    try:
        address = ip_address(name)
    except ValueError:
        if name in ("", "localhost") or name.endswith(".localhost"):
            return "machine"
        return "network" if "." not in name or name.endswith(_PRIVATE_ENDINGS) else "anyone"
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback or address.is_unspecified:
        return "machine"
    return "anyone" if address.is_global else "network"


class Invites:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._tunnel: TunnelNews | None = None
        self.listeners: list[Callable[[], None]] = []

    def use_tunnel(self, news: TunnelNews) -> None:
        self._tunnel = news
        for listener in self.listeners:
            listener()

    def offer(self, visitor: Visitor) -> Invite:
        config, tunnel = self._config, self._tunnel
        if isinstance(tunnel, TunnelUp | TunnelInterrupted):
            base = f"https://{tunnel.name}{config.base_path}/"
            return Invite(
                base, "anyone", (), lasting=False, tunnel="up" if isinstance(tunnel, TunnelUp) else "interrupted"
            )
        return replace(self._without_tunnel(visitor), tunnel="opening" if config.cloudflared else None)

    def _without_tunnel(self, visitor: Visitor) -> Invite:
        config = self._config
        if config.public_url:
            return _judged(f"{config.public_url}/", urlsplit(config.public_url).hostname or "")
        try:
            asked = urlsplit(f"//{visitor.host}")
            name, port = asked.hostname or "", asked.port or 80
        except ValueError:
            return _judged(None, "")
        if reach_of(name) != "machine" or not config.lan.address:
            return _judged(None, name)
        addresses = (config.lan.address, *(config.lan.others if visitor.on_this_machine else ()))
        base, *choices = (f"http://{address}:{port}{config.base_path}/" for address in addresses)
        return _judged(base, config.lan.address, tuple(choices))


def _judged(base: str | None, name: str, choices: tuple[str, ...] = ()) -> Invite:
    return Invite(base, reach_of(name), choices, lasting=not name.endswith(_QUICK_TUNNELS), tunnel=None)
