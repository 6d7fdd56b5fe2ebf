"""Keeps the shelves' books: files what this process has written, removes what has expired, and knows the totals."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress

from wavedial.store.base import StoreUnavailableError, Usage
from wavedial.store.expiry import Expiry
from wavedial.store.redis import scripts
from wavedial.store.redis.cluster import Cluster, Node
from wavedial.store.redis.keys import ALIAS, CLOCK, SHELVES, Shelf, key_of

_RECORDS_AT_ONCE = 200
# Twice a day. Metered plans count every script, so a shelf where nothing happens is mostly left alone.
_VISITS_IN_A_LIFETIME = 60


class Sweeper:
    """Its totals have this process's writes at once, and those of others when it next visits their shelf."""

    def __init__(self, cluster: Cluster, expiry: Expiry) -> None:
        self.records: Counter[Shelf] = Counter()
        self.sizes: Counter[Shelf] = Counter()
        self.unfiled: defaultdict[Shelf, set[bytes]] = defaultdict(set)
        self._cluster, self._expiry = cluster, expiry
        self._next_visits: dict[Shelf, float] = dict.fromkeys(SHELVES, 0)

    def fullest(self) -> Usage:
        """The most records and the most bytes on any one primary."""
        records, sizes = Counter[Node](), Counter[Node]()
        for shelf, count in self.records.items():
            node = self._cluster.owners[shelf.slot]
            records[node] += count
            sizes[node] += self.sizes[shelf]
        return Usage(max(records.values(), default=0), max(sizes.values(), default=0))

    async def tick(self) -> None:
        expiry, seen = self._expiry, self._expiry.now
        with suppress(StoreUnavailableError):
            expiry.now = await self._cluster.run(scripts.TICK, [CLOCK], seen, seen + expiry.tick)
        due = [shelf for shelf, time in self._next_visits.items() if time <= expiry.now]
        # The time goes back when a backup is restored, and then nothing that we knew holds.
        await self.sweep(SHELVES if expiry.now < seen else {*self.unfiled, *due})

    async def sweep(self, shelves: Iterable[Shelf]) -> None:
        """A shelf that is out of reach waits for the next tick."""
        await asyncio.gather(*map(self._sweep, shelves))

    async def forget_alias(self, record: bytes, alias: bytes) -> None:
        with suppress(StoreUnavailableError):  # One that is left behind leads nowhere.
            await self._cluster.run(scripts.FORGET_ALIAS, [ALIAS + alias], key_of(record))

    async def _sweep(self, shelf: Shelf) -> None:
        waiting, now = list(self.unfiled.pop(shelf, ())), self._expiry.now
        try:
            while True:
                self.records[shelf], self.sizes[shelf], first, due, removed = await self._cluster.run(
                    scripts.SWEEP, [*shelf.books, *waiting[:_RECORDS_AT_ONCE]], now, _RECORDS_AT_ONCE
                )
                await asyncio.gather(*(self.forget_alias(record, alias) for record, alias in removed if alias))
                if not (waiting := waiting[_RECORDS_AT_ONCE:] or due):
                    break
        except StoreUnavailableError:
            self.unfiled[shelf].update(waiting)
        else:
            self._next_visits[shelf] = min(float(first or "inf"), now + self._expiry.lifetime / _VISITS_IN_A_LIFETIME)
