"""The time by which records expire. It is kept in the store, and moves only in ticks that a running server has waited.

No date is ever read, so a wrong system clock cannot age a record. Nor can time spent off, or in a backup.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from wavedial.store.base import StoreUnavailableError

LIFETIME_SECONDS = 30 * 24 * 3600
_TICK_SECONDS = 60


class Expiry:
    """All its times are in milliseconds."""

    def __init__(self, lifetime_seconds: float) -> None:
        self.now = 0
        self.lifetime = round(lifetime_seconds * 1000)
        self.tick = min(_TICK_SECONDS * 1000, self.lifetime // 10)

    def of_a_write(self) -> int:
        """With two ticks to spare: one is partly gone, and another process may have counted one since we looked."""
        return self.now + self.lifetime + 2 * self.tick

    async def keep_ticking(self, on_tick: Callable[[], Awaitable[None]]) -> None:
        while True:
            await asyncio.sleep(self.tick / 1000)
            with suppress(StoreUnavailableError):
                await on_tick()
