"""News between processes: one channel for each key, all heard on one connection."""

import asyncio
import logging
import secrets
from typing import NamedTuple

from wavedial.store.base import Listener
from wavedial.store.redis.address import Address
from wavedial.store.redis.link import Link

_log = logging.getLogger(__name__)

# On the wire: who sent it, which kind it is, then the message if there is one.
_SENDER_BYTES = 8
_CHANGED = b"c"
_MESSAGE = b"m"


class _Subscription(NamedTuple):
    """Tells one call of `subscribe` from another with the same listener."""

    listener: Listener


class Bus:
    def __init__(self, address: Address) -> None:
        # Channels ignore the database number, so two sites on one Redis would otherwise hear each other.
        self._prefix = f"wavedial:{address.database}:".encode()
        self._sender = secrets.token_bytes(_SENDER_BYTES)
        self._subscriptions: dict[bytes, _Subscription] = {}
        self._link = Link(address, self._resubscribe, self._deliver)
        self.change_notice = self._sender + _CHANGED

    def channel(self, key: str) -> bytes:
        return self._prefix + key.encode()

    def envelope(self, message: bytes) -> bytes:
        return self._sender + _MESSAGE + message

    async def subscribe(self, key: str, listener: Listener) -> None:
        channel = self.channel(key)
        subscription = self._subscriptions[channel] = _Subscription(listener)
        try:
            await self._link.call("SUBSCRIBE", channel)
        except BaseException:
            if self._subscriptions.get(channel) is subscription:
                self.unsubscribe(key)
            raise

    def unsubscribe(self, key: str) -> None:
        channel = self.channel(key)
        if self._subscriptions.pop(channel, None) is not None:
            self._link.send("UNSUBSCRIBE", channel)

    def report_missed_news(self) -> None:
        for channel in list(self._subscriptions):
            self._tell(channel, None)

    async def close(self) -> None:
        self._subscriptions.clear()
        await self._link.close(grace=0)

    async def _resubscribe(self) -> None:
        await asyncio.gather(*[self._link.call("SUBSCRIBE", channel) for channel in self._subscriptions])
        self.report_missed_news()

    def _deliver(self, channel: bytes, news: bytes) -> None:
        if not news.startswith(self._sender):
            is_message = news.startswith(_MESSAGE, _SENDER_BYTES)
            self._tell(channel, news[_SENDER_BYTES + len(_MESSAGE) :] if is_message else None)

    def _tell(self, channel: bytes, message: bytes | None) -> None:
        if (subscription := self._subscriptions.get(channel)) is None:
            return
        try:
            if message is None:
                subscription.listener.changed()
            else:
                subscription.listener.heard(message)
        except Exception:
            _log.exception("A listener failed")
