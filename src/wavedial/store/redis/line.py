"""One connection for any number of callers, in order: all that queues up during one pipeline goes as the next."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from redis import ReadOnlyError, ResponseError
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection

from wavedial.store.base import StoreUnavailableError

Argument = bytes | str | int
Command = Sequence[Argument]
CLOSED = "The store is closed."
PATIENCE_SECONDS = 3
_LARGEST_BATCH = 500


class Line:
    def __init__(self, pool: ConnectionPool, on_loss: Callable[[], None]) -> None:
        self.unanswered: list[tuple[Command, asyncio.Future[Any]]] = []
        self.sender: asyncio.Task[None] | None = None
        self._pool, self._on_loss = pool, on_loss
        self._connection: AbstractConnection | None = None

    def add(self, *command: Argument) -> asyncio.Future[Any]:
        """An error is a result like any other, so the caller is free not to look."""
        reply = asyncio.get_running_loop().create_future()
        self.unanswered.append((command, reply))
        self.sender = self.sender or asyncio.create_task(self._send_all())
        return reply

    async def close(self) -> None:
        if self.sender:
            self.sender.cancel()
        self._answer([StoreUnavailableError(CLOSED)] * len(self.unanswered))
        await self._hang_up()

    async def _send_all(self) -> None:
        try:
            while self.unanswered:
                self._answer(await self._send([command for command, _ in self.unanswered[:_LARGEST_BATCH]]))
        except Exception as error:
            self._answer([error] * len(self.unanswered))
        finally:
            self.sender = None

    async def _send(self, commands: list[Command]) -> list[Any]:
        try:
            connection = self._connection or self._pool.make_connection()  # type: ignore[no-untyped-call]
            self._connection = connection
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._pool.ensure_connection(connection)
                await connection.send_packed_command(connection.pack_commands(commands))
                return [await _reply(connection) for _ in commands]
        except Exception:
            self._on_loss()
            await self._hang_up()
            raise

    def _answer(self, results: list[Any]) -> None:
        for (_, reply), result in zip(self.unanswered, results, strict=False):
            if not reply.cancelled():
                reply.set_result(result)
        del self.unanswered[: len(results)]

    async def _hang_up(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.disconnect(nowait=True)


async def _reply(connection: AbstractConnection) -> Any:
    try:
        return await connection.read_response()
    except ReadOnlyError:
        raise  # After a failover, a new connection may reach the new primary.
    except ResponseError as refusal:
        return refusal
