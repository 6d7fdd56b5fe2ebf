"""One timer, set again and again."""

import asyncio
from collections.abc import Callable


class Alarm:
    __slots__ = ("_handle", "_ring")

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._handle: asyncio.Handle | None = None

    @property
    def is_set(self) -> bool:
        return self._handle is not None

    def set(self, seconds: float) -> None:
        self.cancel()
        loop = asyncio.get_running_loop()
        self._handle = loop.call_later(seconds, self._go_off) if seconds > 0 else loop.call_soon(self._go_off)

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
        self._handle = None

    def _go_off(self) -> None:
        self._handle = None
        self._ring()
