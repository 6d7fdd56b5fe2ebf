"""One pipelined connection that any number of callers share, and that reconnects by itself.

redis-py's client is not used, for three reasons. It resends a command after a lost reply, which would report a swap
that succeeded as a conflict. Its pool takes a socket for each concurrent caller. And it cannot keep order between
callers, which is what stops a needle's last movement from arriving after its release.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from redis.asyncio.connection import Connection
from redis.exceptions import ReadOnlyError, ResponseError

from wavedial.store.base import StoreUnavailableError
from wavedial.store.redis.address import Address

Argument = bytes | str | int

_log = logging.getLogger(__name__)

_CONNECT_SECONDS = 2.5
_RETRY_SECONDS = 0.2
# Silence is counted in ticks, not by the clock, so that a busy event loop is not mistaken for a stalled Redis.
_TICK_SECONDS = 0.5
_TICKS_UNTIL_PING = 2
_TICKS_UNTIL_STALLED = 5
BACKLOG_BYTES = 1024 * 1024


class Link:
    def __init__(
        self,
        address: Address,
        on_reconnect: Callable[[], Awaitable[None]],
        on_message: Callable[[bytes, bytes], None] | None = None,
    ) -> None:
        self._address = address
        self._on_reconnect = on_reconnect
        self._on_message = on_message
        self._connection = address.connection()
        self._unsent: list[bytes] = []
        self._has_unsent = asyncio.Event()
        # For each command, oldest first: who awaits its reply, or else how many bytes it adds to the backlog.
        self._unanswered: deque[asyncio.Future[Any] | int] = deque()
        self._backlog = 0
        self._replies = 0
        self._up = False
        self._interrupted = False
        self._closed = False
        self._task = asyncio.create_task(self._stay_connected())

    def call(self, *command: Argument) -> asyncio.Future[Any]:
        """Send once and never again. While the link is down, the command waits for the next attempt to connect."""
        if self._closed:
            raise StoreUnavailableError("The store is closed.")
        self._queue(command)
        reply: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        self._unanswered.append(reply)
        return reply

    def send(self, *command: Argument) -> None:
        """Like `call`, for a command whose outcome does not matter."""
        if not self._closed:
            size = self._queue(command)
            self._backlog += size
            self._unanswered.append(size)

    def offer(self, *command: Argument) -> None:
        """Like `send`, but dropped if the link is down or behind."""
        if self._up and self._backlog < BACKLOG_BYTES:
            self.send(*command)

    async def close(self, grace: float) -> None:
        if self._up and self._unanswered and not self._closed:
            # Its reply comes last, so everything sent before it has been carried out by then.
            drained = self.call("PING")
            drained.add_done_callback(asyncio.Future.exception)
            await asyncio.wait([drained], timeout=grace)
        self._closed = True
        self._task.cancel()
        await asyncio.wait([self._task])
        self._fail_all("The store is closed.")

    def _queue(self, command: tuple[Argument, ...]) -> int:
        packed = b"".join(self._connection.pack_command(*command))
        self._unsent.append(packed)
        self._has_unsent.set()
        return len(packed)

    async def _stay_connected(self) -> None:
        while not self._closed:
            try:
                await self._converse(self._connection)
            except Exception as error:
                reason = self._address.explain(error.exceptions[0] if isinstance(error, ExceptionGroup) else error)
                if self._up and self._replies:
                    _log.warning("Lost a connection to %s", reason)
                self._fail_all(reason)
            finally:
                await self._connection.disconnect(nowait=True)
            self._interrupted = True
            self._connection = self._address.connection()
            if not self._closed:
                await asyncio.sleep(_RETRY_SECONDS)

    async def _converse(self, connection: Connection) -> None:
        async with asyncio.timeout(_CONNECT_SECONDS):
            await connection.connect()  # type: ignore[no-untyped-call]
        self._up = True
        self._replies = 0
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._read(connection))
            tasks.create_task(self._write(connection))
            tasks.create_task(self._watch())
            if self._interrupted:
                await self._on_reconnect()

    async def _write(self, connection: Connection) -> None:
        while True:
            await self._has_unsent.wait()
            # The reader has failed. Sending now would make redis-py reconnect, and match replies to the wrong callers.
            if not connection.is_connected:
                return
            self._has_unsent.clear()
            batch, self._unsent = b"".join(self._unsent), []
            if batch:
                await connection.send_packed_command(batch, check_health=False)

    async def _read(self, connection: Connection) -> None:
        while True:
            try:
                reply = await connection.read_response()
            except ReadOnlyError:
                # After a failover, a new connection may reach the new primary.
                raise
            except ResponseError as error:
                reply = error
            if self._on_message and isinstance(reply, list) and reply[0] == b"message":
                self._on_message(reply[1], reply[2])
            else:
                self._answer(reply)
            self._replies += 1

    def _answer(self, reply: object) -> None:
        waiter = self._unanswered.popleft()
        if isinstance(waiter, int):
            self._backlog -= waiter
        elif waiter.done():
            pass
        elif isinstance(reply, ResponseError):
            refusal = StoreUnavailableError(self._address.explain(reply))
            refusal.__cause__ = reply
            waiter.set_exception(refusal)
        else:
            waiter.set_result(reply)

    async def _watch(self) -> None:
        idle = ignored = 0
        while ignored < _TICKS_UNTIL_STALLED:
            replies = self._replies
            await asyncio.sleep(_TICK_SECONDS)
            if self._replies != replies:
                idle = ignored = 0
            elif self._unanswered:
                ignored += 1
            elif (idle := idle + 1) >= _TICKS_UNTIL_PING:
                self.send("PING")
        raise TimeoutError

    def _fail_all(self, reason: str) -> None:
        self._up = False
        self._unsent.clear()
        self._backlog = 0
        while self._unanswered:
            waiter = self._unanswered.popleft()
            if not isinstance(waiter, int) and not waiter.done():
                waiter.set_exception(StoreUnavailableError(reason))
