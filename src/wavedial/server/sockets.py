"""The WebSocket: a greeting, then frames to and from the live layer."""

import asyncio
import struct
from contextlib import suppress
from socket import SO_SNDBUF, SOL_SOCKET
from urllib.parse import urlsplit

from aiohttp import WSCloseCode, WSMsgType, web

from wavedial.live.hub import Hub
from wavedial.live.limits import BACKLOG_BYTES
from wavedial.live.mailbox import Wire
from wavedial.live.session import Session
from wavedial.protocol.frames import Goodbye, Hello, Watch, Welcome, decode_frame, encode
from wavedial.protocol.limits import FRAME_BYTES
from wavedial.protocol.refusals import RefusalCode, RefusalError
from wavedial.server import limits
from wavedial.server.config import Config
from wavedial.server.guards import Guards
from wavedial.server.network import is_this_machine
from wavedial.store.base import StoreUnavailableError

_TEXT = 0x81
_CLOSE_SECONDS = 0.5


def text_frame(message: bytes) -> bytes:
    """Framed here rather than by aiohttp, so that a broadcast is framed once and written without awaiting."""
    size = len(message)
    if size < 126:
        return bytes((_TEXT, size)) + message
    if size < 2**16:
        return struct.pack("!BBH", _TEXT, 126, size) + message
    return struct.pack("!BBQ", _TEXT, 127, size) + message


def _is_handshake(socket: web.WebSocketResponse[bool], request: web.Request) -> bool:
    try:
        return socket.can_prepare(request).ok
    except ValueError:  # aiohttp trips over headers that are not ASCII.
        return False


class Sockets:
    def __init__(self, hub: Hub, guards: Guards, config: Config, build: str) -> None:
        self._hub, self._guards, self._config, self._build = hub, guards, config, build
        self._open: dict[web.WebSocketResponse[bool], asyncio.Transport] = {}
        self._closing: set[asyncio.Task[None]] = set()

    async def handle(self, request: web.Request) -> web.StreamResponse:
        socket: web.WebSocketResponse[bool] = web.WebSocketResponse(
            timeout=_CLOSE_SECONDS,
            heartbeat=limits.HEARTBEAT_SECONDS,
            compress=False,
            autoping=False,
            max_msg_size=FRAME_BYTES + 1,  # The smallest size that aiohttp refuses.
            decode_text=False,
        )
        address, transport, sockets = self._guards.address_of(request), request.transport, self._guards.sockets
        if transport is None or transport.is_closing():
            return web.Response()
        if sockets[address] >= limits.SOCKETS_PER_ADDRESS:
            raise RefusalError("too_fast")
        if not _is_handshake(socket, request):
            raise RefusalError("malformed")
        self._guards.spend(limits.NEW_SOCKETS, request)
        # Left alone, the system would keep megabytes of old views for a phone that has stalled.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, BACKLOG_BYTES)
        sockets[address] += 1
        self._open[socket] = transport
        try:
            with suppress(ConnectionError):
                await socket.prepare(request)
                await self._serve(request, socket, transport, address)
            await self._close(socket, WSCloseCode.OK)
        finally:
            del self._open[socket]
            sockets[address] -= 1
            if not sockets[address]:
                del sockets[address]
        return socket if socket.prepared else web.Response()

    async def close_all(self) -> None:
        await asyncio.gather(*(self._close(socket, WSCloseCode.SERVICE_RESTART) for socket in list(self._open)))

    async def _serve(
        self, request: web.Request, socket: web.WebSocketResponse[bool], transport: asyncio.Transport, address: str
    ) -> None:
        def close() -> None:
            task = asyncio.create_task(self._close(socket, WSCloseCode.OK))
            self._closing.add(task)
            task.add_done_callback(self._closing.discard)

        wire = Wire(text_frame, transport.write, transport.get_write_buffer_size, close, transport.abort)
        try:
            self._guards.check_origin(request)
            session = await self._greet(socket, wire, address)
        except (RefusalError, StoreUnavailableError) as error:
            code: RefusalCode = error.code if isinstance(error, RefusalError) else "unavailable"
            await socket.send_frame(encode(Goodbye(code)), WSMsgType.TEXT)
            return
        try:
            session.start(Welcome(self._build, self._invite_base(request)))
            while True:
                kind, data, _ = await socket.receive()
                if kind is WSMsgType.TEXT or kind is WSMsgType.BINARY:
                    if work := session.receive(data):
                        await work
                elif kind is not WSMsgType.PING and kind is not WSMsgType.PONG:
                    return
                elif session.within_rate() and kind is WSMsgType.PING and not transport.get_write_buffer_size():
                    await socket.pong(data)  # With a backlog, this could wait on a stalled reader for ever.
        finally:
            session.end()

    async def _greet(self, socket: web.WebSocketResponse[bool], wire: Wire, address: str) -> Session:
        try:
            message = await socket.receive(limits.GREETING_SECONDS)
        except TimeoutError:
            raise RefusalError("unavailable") from None
        greeting = decode_frame(message.data) if message.type in (WSMsgType.TEXT, WSMsgType.BINARY) else None
        if not isinstance(greeting, Hello | Watch):
            raise RefusalError("malformed")
        wrong_codes = self._guards.bucket(limits.WRONG_CODES, address)
        may_try = wrong_codes.take(0)
        try:
            return await self._hub.enter(greeting, wire, members_only=not may_try)
        except RefusalError as refusal:
            if refusal.code == "unknown_room" and not (may_try and wrong_codes.take()):
                raise RefusalError("too_many_tries") from None
            raise

    async def _close(self, socket: web.WebSocketResponse[bool], code: WSCloseCode) -> None:
        transport = self._open.get(socket)
        if transport is None or not socket.prepared:
            return
        with suppress(TimeoutError):
            await asyncio.wait_for(socket.close(code=code, drain=False), _CLOSE_SECONDS)
        if transport.get_write_buffer_size():
            transport.abort()  # A polite close would wait for a reader that has stalled.

    def _invite_base(self, request: web.Request) -> str | None:
        config = self._config
        if config.public_url:
            return f"{config.public_url}/"
        with suppress(ValueError):
            asked = urlsplit(f"//{self._guards.host_of(request)}")
            if config.lan_address and is_this_machine(asked.hostname or ""):
                return f"http://{config.lan_address}:{asked.port or 80}{config.base_path}/"
        return None
