"""A line to a primary of a cluster, which answers only once the replicas have all that was written through it."""

import time
from collections.abc import Callable
from typing import Any

from redis import RedisError
from redis.asyncio import ConnectionPool

from wavedial.store.redis.line import Command, Line

_WAIT_MS = 1000
_MAP_SECONDS = 1


class ReplicatedLine(Line):
    """`read_map` takes a reply to CLUSTER SLOTS, and returns how many replicas to wait for."""

    def __init__(self, pool: ConnectionPool, on_loss: Callable[[], None], read_map: Callable[[Any], int]) -> None:
        super().__init__(pool, on_loss)
        self._read_map = read_map
        self._replicas = 0
        self._map_due = 0.0

    async def _send(self, commands: list[Command]) -> list[Any]:
        # Nothing announces that a replica has come or gone. Asking only before commands costs an idle server little.
        if time.monotonic() > self._map_due:
            self._replicas = self._read_map(_unless_refused(*await super()._send([("CLUSTER", "SLOTS")])))
            self._map_due = time.monotonic() + _MAP_SECONDS
        if not self._replicas:
            return await super()._send(commands)
        # WAIT covers the writes of its own connection, so it goes in their pipeline.
        *replies, answered = await super()._send([*commands, ("WAIT", self._replicas, _WAIT_MS)])
        if _unless_refused(answered) < self._replicas:
            raise RedisError(f"{answered} of its {self._replicas} replicas answered in time")
        return replies


def _unless_refused(reply: Any) -> Any:
    if isinstance(reply, Exception):
        raise reply
    return reply
