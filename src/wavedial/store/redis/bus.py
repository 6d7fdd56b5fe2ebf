"""News between processes: one channel for each key, in the slot of its record."""

import asyncio
import logging
import secrets
from contextlib import suppress

from wavedial.store.base import Listener, StoreUnavailableError
from wavedial.store.redis.address import Address
from wavedial.store.redis.cluster import Cluster, Node
from wavedial.store.redis.keys import key_of, place
from wavedial.store.redis.subscriber import Subscriber

_log = logging.getLogger(__name__)

# On the wire: who sent it, which kind it is, then the message if there is one.
_SENDER_BYTES = 8
_CHANGED = b"c"
_MESSAGE = b"m"
BACKLOG = 5000
_RETRY_SECONDS = 0.2


class Bus:
    def __init__(self, address: Address) -> None:
        self.cluster = Cluster(address, self._drop, self._drop_the_moved)
        self.in_doubt: set[str] = set()
        """Keys whose primary may have changed. A failover can give the number of a lost version to another."""
        self._sender = secrets.token_bytes(_SENDER_BYTES)
        self._listeners: dict[str, Listener] = {}
        self._subscribers: dict[Node, Subscriber] = {}
        self._broken: set[str] = set()
        self._mender: asyncio.Task[None] | None = None

    def route(self, key: str) -> tuple[Node, bytes]:
        """Channels ignore the database number, so without it two sites on one Redis would hear each other."""
        shelf, _ = place(key)
        channel = b"wavedial:%d:%b:%b" % (self.cluster.address.database, shelf.tag, key.encode())
        return self.cluster.owners[shelf.slot], channel

    async def check(self) -> None:
        """So that a user who may not publish, or a cluster that cannot, is found out at the start."""
        try:
            await self.cluster.call(self._verb(), self.route("")[1], b"")
        except StoreUnavailableError as error:
            if self.cluster.sharded and "unknown command" in str(error):
                raise StoreUnavailableError(f"{error}. A cluster needs Redis 7.0.") from None
            raise

    def publish(self, key: str, message: bytes) -> None:
        node, channel = self.route(key)
        if len(node.messages.unanswered) < BACKLOG:
            self._send(node, channel, _MESSAGE + message)

    def announce(self, key: str, listeners: int | None = None) -> None:
        """Tell of a change, behind earlier messages, unless Redis counted no listener but this process."""
        node, channel = self.route(key)
        # None at all proves nothing: while a slot moves, a record can be on one node and its listeners on the other.
        if not (listeners == 1 and node in self._subscribers and self._subscribers[node].hears(channel)):
            self._send(node, channel, _CHANGED)

    async def subscribe(self, key: str, listener: Listener) -> None:
        self._listeners[key] = listener
        try:
            await self._listen(key)
        except BaseException:
            if self._listeners.get(key) is listener:
                self.unsubscribe(key)
            raise

    def unsubscribe(self, key: str) -> None:
        self.in_doubt.discard(key)
        self._listeners.pop(key, None)
        node, channel = self.route(key)
        if node in self._subscribers:
            self._subscribers[node].remove(channel)

    async def close(self) -> None:
        self._listeners.clear()
        tasks = [subscriber.task for subscriber in self._subscribers.values()]
        for task in filter(None, [*tasks, self._mender]):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _verb(self) -> str:
        """A single Redis gains nothing from sharded channels, and has them only from version 7."""
        return "SPUBLISH" if self.cluster.sharded else "PUBLISH"

    def _send(self, node: Node, channel: bytes, news: bytes) -> None:
        if not self.cluster.closed:
            node.messages.add(self._verb(), channel, self._sender + news)

    async def _listen(self, key: str) -> None:
        node, channel = self.route(key)
        if (subscriber := self._subscribers.get(node)) is None:
            subscriber = self._subscribers[node] = Subscriber(self.cluster, node, self._deliver, self._ended)
        if not await subscriber.add(channel):
            self._ended(subscriber)
            raise StoreUnavailableError(self.cluster.address.explain(node.endpoint, "it did not take a subscription"))

    def _ended(self, subscriber: Subscriber) -> None:
        if self._subscribers.get(subscriber.node) is subscriber:
            self._drop(subscriber.node)

    def _drop_the_moved(self) -> None:
        for node, subscriber in list(self._subscribers.items()):
            if any(self.route(key_of(channel))[0] is not node for channel in subscriber.channels):
                self._drop(node)

    def _drop(self, node: Node) -> None:
        if subscriber := self._subscribers.pop(node, None):
            subscriber.task.cancel()
            keys = self._listeners.keys() & map(key_of, subscriber.channels)
            self.in_doubt |= keys
            self._broken |= keys
            if keys and (not self._mender or self._mender.done()):
                self._mender = asyncio.create_task(self._keep_mending())

    async def _keep_mending(self) -> None:
        while broken := self._broken & self._listeners.keys():
            self._broken = set()
            await asyncio.gather(*map(self._mend, broken))
            await asyncio.sleep(_RETRY_SECONDS)

    async def _mend(self, key: str) -> None:
        """News may have been missed. So may a write whose reply was lost, since no process hears of its own."""
        with suppress(StoreUnavailableError):
            await self.cluster.call("EXISTS", place(key)[1])  # Which finds out where the slot is now.
            if key in self._listeners:
                await self._listen(key)
                self._tell(key, None)
            return
        self._broken.add(key)

    def _deliver(self, channel: bytes, news: bytes) -> None:
        if not news.startswith(self._sender):
            is_message = news.startswith(_MESSAGE, _SENDER_BYTES)
            self._tell(key_of(channel), news[_SENDER_BYTES + len(_MESSAGE) :] if is_message else None)

    def _tell(self, key: str, message: bytes | None) -> None:
        if (listener := self._listeners.get(key)) is None:
            return
        try:
            if message is None:
                listener.changed()
            else:
                listener.heard(message)
        except Exception:
            _log.exception("A listener failed")
