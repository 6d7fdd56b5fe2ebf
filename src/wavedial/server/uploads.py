"""Shares the card reader out, so that nobody's upload waits for a heavier one, or an owner's for a stranger's.

Anyone can own a room, so being an owner is not enough to go first: among owners, the lighter upload does.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from wavedial.protocol.refusals import RefusalError
from wavedial.server import limits

Value = TypeVar("Value")


@dataclass(eq=False)
class Upload:
    from_owner: bool
    weight: int
    """Its bytes; for a workbook, once it has been weighed, the bytes that it unpacks to."""
    began: float = field(default_factory=time.monotonic)
    deadline: asyncio.Timeout = field(default_factory=lambda: asyncio.timeout(None))

    def rank(self) -> tuple[bool, int]:
        return not self.from_owner, self.weight

    def dispensability(self) -> tuple[bool, bool, int]:
        return not self.from_owner, time.monotonic() - self.began > limits.UPLOAD_STALL_SECONDS, self.weight


class Places:
    """The uploads under way from each address."""

    def __init__(self) -> None:
        self._taken: dict[str, list[Upload]] = {}

    @asynccontextmanager
    async def hold(self, address: str, upload: Upload) -> AsyncIterator[Upload]:
        """Raises `too_fast` at once if there is no place, or later if another upload has taken this one's."""
        try:
            async with upload.deadline:
                _admit(upload, self._taken.setdefault(address, []), limits.UPLOADS_PER_ADDRESS)
                yield upload
        except TimeoutError:
            raise RefusalError("too_fast") from None
        finally:
            self._taken[address] = [other for other in self._taken.get(address, ()) if other is not upload]
            if not self._taken[address]:
                del self._taken[address]


class Lane:
    """One thread, and the uploads in line for it."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="card-reader")
        self._line: list[Upload] = []
        self._busy = False
        self._moved = asyncio.Event()

    async def run(self, upload: Upload, work: Callable[[], Value]) -> Value:
        _admit(upload, self._line, limits.UPLOADS_WAITING)
        try:
            while self._busy or upload is not min(self._line, key=Upload.rank, default=None):
                self._moved.clear()
                await self._moved.wait()
            self._busy = True
            running = asyncio.get_running_loop().run_in_executor(self._thread, work)
            # A thread cannot be stopped, so the lane is busy until it ends, whatever becomes of the request.
            running.add_done_callback(self._free)
            return await asyncio.shield(running)
        finally:
            self._line = [other for other in self._line if other is not upload]
            self._moved.set()

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _free(self, _: object) -> None:
        self._busy = False
        self._moved.set()


def _admit(upload: Upload, others: list[Upload], most: int) -> None:
    """When they are as many as can be, an owner's upload takes the place of one that has less claim to it."""
    if len(others) >= most:
        last = max(others, key=Upload.dispensability)
        if not upload.from_owner or last.dispensability() <= upload.dispensability():
            raise RefusalError("too_fast")
        others.remove(last)
        if not last.deadline.expired():
            last.deadline.reschedule(0)
    others.append(upload)
