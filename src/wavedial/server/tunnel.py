"""Keeping a quick tunnel open for as long as the server runs."""

import asyncio
import re
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from wavedial.server import limits
from wavedial.server.cloudflared import Cloudflared, run_cloudflared

_FIRST_RETRY_SECONDS = 1
_POLL_SECONDS_DOWN, _POLL_SECONDS_UP = 0.1, 1


class TunnelUp(NamedTuple):
    name: str


class TunnelInterrupted(NamedTuple):
    """If it reconnects in time, it keeps its name."""

    name: str
    reason: str


class TunnelDown(NamedTuple):
    """The next one will have a new name."""

    reason: str


TunnelNews = TunnelUp | TunnelInterrupted | TunnelDown


class Tunnel:
    """Tells of each new state once, so that an outage is one piece of news however many tries it takes."""

    def __init__(self, program: str, port: int, tell: Callable[[TunnelNews], None]) -> None:
        self._program, self._port, self._tell = program, port, tell
        self._told: TunnelNews | None = None

    async def keep_open(self) -> None:
        pause, over_tcp = _FIRST_RETRY_SECONDS, False
        while True:
            try:
                async with run_cloudflared(self._program, self._port, over_tcp=over_tcp) as cloudflared:
                    lasted = await self._watch(cloudflared)
                    silence = "cloudflared stopped" if cloudflared.ended.done() else "Cloudflare did not answer"
                    reason = cloudflared.complaint or silence
            except OSError as error:
                lasted, reason = 0, f"cloudflared could not be started: {error.strerror}"
            self._report(TunnelDown(reason))
            # Many offices and hotels block UDP, and not every version falls back from QUIC by itself.
            over_tcp = bool(re.search(r"\bquic\b", reason, re.IGNORECASE)) or (over_tcp and lasted > 0)
            if lasted > limits.TUNNEL_RETRY_SECONDS:
                pause = _FIRST_RETRY_SECONDS
            await asyncio.sleep(pause)
            pause = min(pause * 2, limits.TUNNEL_RETRY_SECONDS)

    async def _watch(self, cloudflared: Cloudflared) -> float:
        """Until it ends or stays unconnected. Returns the seconds from its start to when it was last connected."""
        started, lasted = monotonic(), 0.0
        deadline = started + limits.TUNNEL_CONNECT_SECONDS
        while not cloudflared.ended.done() and monotonic() < deadline:
            if name := await cloudflared.name():
                # If it reconnects by itself it keeps its name, and guests keep their seats, so that is worth a wait.
                lasted, deadline = monotonic() - started, monotonic() + limits.TUNNEL_RECONNECT_SECONDS
                self._report(TunnelUp(name))
            elif isinstance(self._told, TunnelUp) and not cloudflared.ended.done():
                reason = cloudflared.complaint or "the connection to Cloudflare was lost"
                self._report(TunnelInterrupted(self._told.name, reason))
            await asyncio.wait([cloudflared.ended], timeout=_POLL_SECONDS_UP if name else _POLL_SECONDS_DOWN)
        return lasted

    def _report(self, news: TunnelNews) -> None:
        if type(news) is not type(self._told) or (isinstance(news, TunnelUp) and news != self._told):
            self._told = news
            self._tell(news)
