"""One of aiohttp's WebSockets, as the live layer needs it: written to and closed without waiting."""

import asyncio
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from socket import SO_SNDBUF, SOL_SOCKET
from time import monotonic
from typing import TypeAlias

from aiohttp import WSCloseCode, WSMsgType, web

from wavedial.live.limits import BACKLOG_BYTES
from wavedial.protocol.limits import FRAME_BYTES
from wavedial.server import limits

Socket: TypeAlias = "web.WebSocketResponse[bool]"

_CLOSE_SECONDS = 0.5
_TEXT = WSMsgType.TEXT
_MESSAGES = (WSMsgType.TEXT, WSMsgType.BINARY)


def new_socket() -> Socket:
    return web.WebSocketResponse(
        compress=False,
        autoping=False,  # Pings count towards the rate too.
        decode_text=False,
        max_msg_size=FRAME_BYTES + 1,  # The smallest size that aiohttp refuses.
        writer_limit=sys.maxsize,  # So that sending never waits. A `Mailbox` keeps the backlog small.
    )


class Outbox:
    """The frames of all sockets, in order, until a task sends them. A task for each socket would wake at every drag."""

    def __init__(self) -> None:
        self._frames: deque[tuple[Socket, bytes, WSMsgType]] = deque()
        self._sending: asyncio.Task[None] | None = None

    def put(self, socket: Socket, data: bytes, kind: WSMsgType) -> None:
        if not self._frames:
            asyncio.get_running_loop().call_soon(self._send_the_rest)
        self._frames.append((socket, data, kind))

    def _send_the_rest(self) -> None:
        """A socket's own task sends what its messages have caused. What timers cause needs a new one."""
        if self._frames:
            self._sending = asyncio.create_task(self.flush())

    async def flush(self) -> None:
        while self._frames:
            socket, data, kind = self._frames.popleft()
            try:
                await socket.send_frame(data, kind)
            except ConnectionError:
                continue  # Its handler is about to find out.


class SocketWire:
    __slots__ = ("_closing", "_outbox", "_pinged_at", "_socket", "_transport", "heard_at")

    def __init__(self, socket: Socket, transport: asyncio.Transport, outbox: Outbox) -> None:
        self._socket, self._transport, self._outbox = socket, transport, outbox
        self.heard_at = monotonic()
        self._pinged_at = 0.0
        self._closing: asyncio.Task[None] | None = None
        # Left alone, the system would keep megabytes of old views for a phone that has stalled.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, BACKLOG_BYTES)

    async def receive(self, within_rate: Callable[[], bool]) -> bytes | None:
        """The next message, or None at the end. `within_rate` counts each ping and pong that comes before it."""
        while not self._closing:
            message = await self._socket.receive()
            self.heard_at = monotonic()
            if message.type in _MESSAGES:
                data: bytes = message.data
                return data
            if message.type not in (WSMsgType.PING, WSMsgType.PONG):
                break
            # Pongs must not pile up for a reader that has stalled.
            if within_rate() and message.type is WSMsgType.PING and self.backlog() <= BACKLOG_BYTES:
                self._outbox.put(self._socket, message.data, WSMsgType.PONG)
        return None

    def send(self, message: bytes) -> None:
        if not self._closing:
            self._outbox.put(self._socket, message, _TEXT)

    def backlog(self) -> int:
        return self._transport.get_write_buffer_size()

    def nudge(self, now: float) -> None:
        """For a socket that has fallen silent: a ping, and the end if that goes unanswered."""
        # Windows' clock moves in steps of 16 ms, so a pong can be heard at the very time of its ping.
        if self._pinged_at <= self.heard_at:
            self._pinged_at = now
            self._outbox.put(self._socket, b"", WSMsgType.PING)
        elif now - self._pinged_at > limits.HEARTBEAT_SECONDS / 2:
            self.abort()

    def abort(self) -> None:
        self._transport.abort()

    def close(self, code: WSCloseCode = WSCloseCode.OK) -> asyncio.Task[None]:
        """What has been sent goes first. The task ends when the socket has."""
        self._closing = self._closing or asyncio.create_task(self._close(code))
        return self._closing

    async def _close(self, code: WSCloseCode) -> None:
        await self._outbox.flush()
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSE_SECONDS):
                await self._socket.close(code=code, drain=False)
        # A polite close would wait for ever on a reader that has stalled.
        if self.backlog():
            asyncio.get_running_loop().call_later(_CLOSE_SECONDS, self.abort)
