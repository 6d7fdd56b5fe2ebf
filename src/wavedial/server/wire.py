"""One open WebSocket as the live layer writes to it, and the watch kept on its silence."""

import asyncio
import struct
from collections.abc import Callable
from time import monotonic

from aiohttp import web

from wavedial.server import limits

_TEXT = 0x81
_PING = b"\x89\x00"


class SocketWire:
    """aiohttp's own heartbeat schedules a callback for every frame that arrives. This one only notes the time."""

    __slots__ = ("_close", "_heartbeat", "heard_at", "socket", "transport")

    def __init__(
        self, socket: web.WebSocketResponse[bool], transport: asyncio.Transport, close: Callable[["SocketWire"], None]
    ) -> None:
        self.socket = socket
        self.transport = transport
        self.heard_at = monotonic()
        self._close = close
        self._heartbeat: asyncio.TimerHandle | None = None

    @staticmethod
    def pack(message: bytes) -> bytes:
        """Framed here rather than by aiohttp, so that a broadcast is framed once and written without awaiting."""
        size = len(message)
        if size < 126:
            return bytes((_TEXT, size)) + message
        if size < 2**16:
            return struct.pack("!BBH", _TEXT, 126, size) + message
        return struct.pack("!BBQ", _TEXT, 127, size) + message

    def close(self) -> None:
        self._close(self)

    def start_heartbeat(self) -> None:
        self._beat(pinged=False)

    def stop_heartbeat(self) -> None:
        if self._heartbeat:
            self._heartbeat.cancel()

    def _beat(self, pinged: bool) -> None:
        loop, left = asyncio.get_running_loop(), self.heard_at + limits.HEARTBEAT_SECONDS - monotonic()
        if left > 0:
            self._heartbeat = loop.call_later(left, self._beat, False)
        elif pinged or self.transport.is_closing():
            self.transport.abort()
        else:
            self.transport.write(_PING)
            self._heartbeat = loop.call_later(limits.HEARTBEAT_SECONDS / 2, self._beat, True)
