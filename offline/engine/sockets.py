"""A socket whose other end is the page: a greeting, then frames to and from the live layer."""

import asyncio
from collections.abc import Callable

from wavedial.live.hub import Hub
from wavedial.protocol.frames import Goodbye, Hello, Welcome, decode_frame, encode
from wavedial.protocol.refusals import RefusalError
from wavedial.store.base import StoreUnavailableError

_WELCOME = Welcome(invite_base=None, reach="machine", invite_choices=(), lasting=True, tunnel=None, build="")


class PageSocket:
    """A `Wire` that never falls behind."""

    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send
        self._incoming: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._closed = False

    def send(self, message: bytes) -> None:
        if not self._closed:
            self._send(message.decode())

    def backlog(self) -> int:
        return 0

    def receive(self, text: str) -> None:
        self._incoming.put_nowait(text.encode())

    def close(self) -> None:
        self._closed = True
        self._incoming.put_nowait(None)

    abort = close

    async def serve(self, hub: Hub) -> None:
        """Returns when either end has closed."""
        try:
            greeting = decode_frame(await self._incoming.get() or b"")
            if not isinstance(greeting, Hello):
                raise RefusalError("malformed")
            session = await hub.enter(greeting, self, "page")
        except (RefusalError, StoreUnavailableError) as error:
            self.send(encode(Goodbye(error.code if isinstance(error, RefusalError) else "unavailable")))
            return
        try:
            session.start(_WELCOME)
            while (data := await self._incoming.get()) is not None:
                if work := session.receive(data):
                    await work
        finally:
            session.end()
