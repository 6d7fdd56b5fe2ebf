"""One socket's outgoing frames, kept so that a stalled phone never holds up its room."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Protocol

from wavedial.live.limits import BACKLOG_BYTES, STALL_SECONDS

_QUEUED_REPLIES = 256
_RETRY_SECONDS = 0.1


class Wire(Protocol):
    """A socket as the live layer needs it."""

    def send(self, message: bytes) -> None:
        """Never waits, and does nothing once the socket has closed."""

    def backlog(self) -> int:
        """The bytes that the other end has yet to take."""

    def close(self) -> object:
        """After what has been sent."""

    def abort(self) -> None: ...


class Mailbox:
    """Writes straight through while there is room. Then it keeps the newest view and needle, and every reply."""

    __slots__ = ("_needle", "_render", "_replies", "wire")

    def __init__(self, wire: Wire, render: Callable[[], bytes | None]) -> None:
        self.wire = wire
        self._render = render
        self._needle: bytes | None = None
        self._replies: list[bytes] | None = None  # A list only while the socket is backed up.

    def show(self) -> None:
        if self._replies is None and (view := self._render()):
            self.relay(view, (self,))

    def reply(self, message: bytes) -> None:
        if self._replies is None:
            self.relay(message, (self,))
        elif len(self._replies) < _QUEUED_REPLIES and sum(map(len, self._replies)) < BACKLOG_BYTES:
            self._replies.append(message)
        else:
            self.wire.abort()

    def answer(self, message: bytes) -> None:
        """A reply to a request, after the view that shows what came of it."""
        self.show()
        self.reply(message)

    @staticmethod
    def relay(message: bytes, mailboxes: Iterable["Mailbox"], skipped: "Mailbox | None" = None) -> None:
        """Send a frame that a newer one may replace. This is the needle's inner loop, so it makes few calls."""
        for mailbox in mailboxes:
            if mailbox is skipped:
                continue
            if mailbox._replies is not None:
                mailbox._needle = message
                continue
            mailbox.wire.send(message)
            if mailbox.wire.backlog() > BACKLOG_BYTES:
                mailbox._replies = []
                mailbox._retry(0)

    def _retry(self, waited: float) -> None:
        if waited >= STALL_SECONDS:
            self.wire.abort()
        elif waited == 0 or self.wire.backlog() > BACKLOG_BYTES // 2:
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._retry, waited + _RETRY_SECONDS)
        else:
            replies, needle = self._replies or [], self._needle
            self._replies = self._needle = None
            if needle:
                self.relay(needle, (self,))  # First, because the view may say where it was let go since.
            self.show()
            for reply in replies:
                self.reply(reply)
