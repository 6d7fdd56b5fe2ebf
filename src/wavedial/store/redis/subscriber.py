"""One connection's subscriptions. Any surprise ends them all, and the bus starts afresh."""

import asyncio
from collections.abc import Awaitable, Callable

from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub

from wavedial.store.redis.cluster import Cluster, Node
from wavedial.store.redis.line import PATIENCE_SECONDS


class Subscriber:
    def __init__(
        self,
        cluster: Cluster,
        node: Node,
        deliver: Callable[[bytes, bytes], None],
        on_end: Callable[["Subscriber"], None],
    ) -> None:
        self.node = node
        self.channels: dict[bytes, asyncio.Future[None]] = {}
        """With Redis's confirmation of each."""
        pubsub = Redis.from_pool(cluster.address.pool(node.endpoint)).pubsub()
        self._subscribe = pubsub.ssubscribe if cluster.sharded else pubsub.subscribe
        self._unsubscribe = pubsub.sunsubscribe if cluster.sharded else pubsub.unsubscribe
        self._requests: asyncio.Queue[tuple[Callable[[bytes], Awaitable[object]], bytes]] = asyncio.Queue()
        self._deliver, self._on_end = deliver, on_end
        self.task = asyncio.create_task(self._run(pubsub))

    async def add(self, channel: bytes) -> bool:
        if (confirmed := self.channels.get(channel)) is None:
            confirmed = self.channels[channel] = asyncio.get_running_loop().create_future()
            self._requests.put_nowait((self._subscribe, channel))
        await asyncio.wait([confirmed, self.task], timeout=PATIENCE_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        return confirmed.done()

    def remove(self, channel: bytes) -> None:
        if confirmed := self.channels.pop(channel, None):
            confirmed.cancel()
            self._requests.put_nowait((self._unsubscribe, channel))

    def hears(self, channel: bytes) -> bool:
        return channel in self.channels and self.channels[channel].done()

    async def _run(self, pubsub: PubSub) -> None:
        try:
            async with pubsub, asyncio.TaskGroup() as tasks:
                await pubsub.connect()  # type: ignore[no-untyped-call]
                tasks.create_task(self._read(pubsub))
                while True:
                    request, channel = await self._requests.get()
                    await request(channel)
        except* (RedisError, OSError):
            self._on_end(self)

    async def _read(self, pubsub: PubSub) -> None:
        while True:
            match await pubsub.get_message(timeout=None):
                case {"type": "message" | "smessage", "channel": channel, "data": news}:
                    self._deliver(channel, news)
                case {"type": "subscribe" | "ssubscribe", "channel": channel}:
                    if channel in self.channels and not self.hears(channel):
                        self.channels[channel].set_result(None)
                case {"type": "sunsubscribe", "channel": channel} if self.hears(channel):
                    raise RedisError("The channel's slot has moved.")
