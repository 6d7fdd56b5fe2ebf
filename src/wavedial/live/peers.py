"""A room's line to the other processes that serve it. With a store of one process, there are none."""

import asyncio
from contextlib import suppress

import msgspec

from wavedial.live.clock import now_ms
from wavedial.live.presence import Lease, PresenceTracker
from wavedial.live.services import Services
from wavedial.protocol.frames import Drag, React, encode

_REPLY_SECONDS = 0.3

_decode_news = msgspec.json.Decoder(Drag | React | Lease).decode


class Peers:
    __slots__ = ("_answered", "_code", "_presence", "_services")

    def __init__(self, services: Services, code: str, presence: PresenceTracker) -> None:
        self._services, self._code, self._presence = services, code, presence
        self._answered = asyncio.Event() if services.store.shared else None

    def send_lease(self) -> None:
        if self._presence.owes_lease and self._services.store.shared:
            self._services.store.publish(self._code, encode(self._presence.lease(self._services.process)))

    def pass_on(self, signal: bytes) -> None:
        if self._presence.elsewhere:
            self._services.store.publish(self._code, signal)

    def hear(self, message: bytes) -> Drag | React | None:
        """A signal is returned, and a lease is taken in."""
        news: Drag | React | Lease = _decode_news(message)
        if not isinstance(news, Lease):
            return news
        self._presence.hear(news, now_ms())
        if self._answered and news.devices:
            self._answered.set()
        return None

    async def learn_who_is_there(self) -> None:
        """In a room that has just opened here. If nobody is elsewhere, nobody answers."""
        if self._answered:
            self.send_lease()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._answered.wait(), _REPLY_SECONDS)
            self._answered.set()
