"""One change to a record and a few of its pages, however many it has."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from wavedial.live import limits
from wavedial.protocol.refusals import RefusalError
from wavedial.store.base import Pages, Store, Stored

Outcome = TypeVar("Outcome")

# Each lost race is another process's success, so only a flood gets near this.
_ATTEMPTS = 200


class NoRecordError(Exception):
    pass


class Draft:
    """A record as it was loaded, and what is to be written over it. Pages are read only when they are asked for."""

    def __init__(self, store: Store, key: str, stored: Stored) -> None:
        self._store, self._key = store, key
        self.version, self.data = stored
        self._loaded = stored.data
        self._read: dict[str, bytes | None] = {}
        self._written: dict[str, bytes] = {}

    async def pages(self, *names: str) -> list[bytes | None]:
        if missing := [name for name in names if name not in self._read]:
            self._read.update(zip(missing, await self._store.get_pages(self._key, missing), strict=True))
        return [self._read[name] for name in names]

    def write(self, name: str, data: bytes) -> None:
        self._read[name] = self._written[name] = data

    async def commit(self) -> bool:
        """Whether all that it read was of one moment, and all that it wrote is kept."""
        if self._written or self.data != self._loaded:
            return await self._store.swap(self._key, self.version, self.data, Pages(self._written, None))
        # A page may be newer than the record, by another process's write that is not yet safe from a failover.
        return not (self._read and self._store.shared) or await self._store.version(self._key) == self.version


class Records:
    """Their keys have a colon, as no room's code has, and are their own aliases, too long to be part of a watch key."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, key: str, data: bytes) -> bool:
        await limits.require_space(self._store)
        return await self._store.create(key, key, data)

    async def change(self, key: str, work: Callable[[Draft], Awaitable[Outcome]]) -> Outcome:
        """The work is done again if another process gets in first."""
        async with self._locks.setdefault(key, asyncio.Lock()):
            for _ in range(_ATTEMPTS):
                if (stored := await self._store.load(key)) is None:
                    raise NoRecordError
                draft = Draft(self._store, key, stored)
                outcome = await work(draft)
                if await draft.commit():
                    return outcome
        raise RefusalError("too_fast")
