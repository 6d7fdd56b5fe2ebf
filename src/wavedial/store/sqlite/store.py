"""The `Store` protocol in SQL."""

import asyncio
import json
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Self, TypeVar

from wavedial.store.base import BLOBS_KEPT, LIFETIME_SECONDS, Listener, Pages, Stored, StoreUnavailableError, Usage
from wavedial.store.reckoning import TICK_SECONDS
from wavedial.store.sqlite.file import OpenFile, empty_log, open_file
from wavedial.store.sqlite.schema import PAGE
from wavedial.store.sqlite.worker import Worker, commit_together, run_each

_T = TypeVar("_T")
_log = logging.getLogger(__name__)

# Few enough that players' writes never wait long behind a sweep.
_SWEPT_AT_ONCE = 200
# Beyond its own bytes, a write takes pages of indexes and totals.
_WRITE_OVERHEAD = 32 * 1024
_SCRUB_SECONDS = 2
_SCRUB_RETRY_SECONDS = 0.25

_IS_PAGE = f"digest GLOB '{PAGE}*'"
_USAGE = """
SELECT records - (SELECT count(*) FROM records WHERE expires <= :now),
       size - (SELECT coalesce(sum(length(data)), 0) FROM records WHERE expires <= :now)
            - (SELECT coalesce(sum(length(blobs.data)), 0) FROM records CROSS JOIN blobs USING (key)
               WHERE expires <= :now)
FROM totals
"""


class SqliteStore:
    """Reads have their own thread and connection, so they see only what is durable and never wait for an fsync."""

    shared = False

    def __init__(self, file: OpenFile, lifetime: float) -> None:
        self._cleanup = file.cleanup
        self._clock = file.clock
        self._lifetime = lifetime
        self._writer = Worker(file.writer, commit_together)
        self._reader = Worker(file.reader, run_each)
        self._room_needed = 0
        self._scrubber: asyncio.Task[None] | None = None
        self._sweeper = asyncio.create_task(self._keep_sweeping())

    @classmethod
    async def open(cls, path: Path, lifetime: float = LIFETIME_SECONDS) -> Self:
        return cls(await asyncio.to_thread(open_file, path, lifetime), lifetime)

    async def create(self, key: str, alias: str, data: bytes) -> bool:
        def insert(db: Connection) -> bool:
            now = self._clock.now()
            db.execute("DELETE FROM records WHERE (key = ? OR alias = ?) AND expires <= ?", (key, alias, now))
            row = (key, alias, self._clock.expiry(), data)
            return db.execute("INSERT INTO records VALUES (?, ?, 1, ?, ?) ON CONFLICT DO NOTHING", row).rowcount == 1

        return await self._write(insert, len(data))

    async def load(self, key: str) -> Stored | None:
        row = await self._find("SELECT version, data FROM records WHERE key = ? AND expires > ?", key)
        return Stored(*row) if row else None

    async def version(self, key: str) -> int | None:
        row = await self._find("SELECT version FROM records WHERE key = ? AND expires > ?", key)
        return row[0] if row else None

    async def resolve(self, alias: str) -> str | None:
        row = await self._find("SELECT key FROM records WHERE alias = ? AND expires > ?", alias)
        return row[0] if row else None

    async def swap(self, key: str, version: int, data: bytes, pages: Pages | None = None) -> bool:
        def update(db: Connection) -> bool:
            now = self._clock.now()
            cursor = db.execute(
                "UPDATE records SET version = version + 1, expires = ?, data = ?"
                " WHERE key = ? AND version = ? AND expires > ?",
                (self._clock.expiry(), data, key, version, now),
            )
            if cursor.rowcount and pages:
                _write_pages(db, key, pages)
            return cursor.rowcount == 1

        return await self._write(update, len(data) + (sum(map(len, pages.written.values())) if pages else 0))

    async def touch(self, key: str) -> None:
        def renew(db: Connection) -> None:
            now = self._clock.now()
            db.execute("UPDATE records SET expires = ? WHERE key = ? AND expires > ?", (self._clock.expiry(), key, now))

        await self._write(renew)

    async def delete(self, key: str) -> None:
        await self._write(lambda db: db.execute("DELETE FROM records WHERE key = ?", (key,)).rowcount)
        await self.scrub()

    async def scrub(self) -> None:
        """While another program reads the file, such as a backup, this returns early and the work ends by itself."""
        if not self._scrubber or self._scrubber.done():
            self._scrubber = asyncio.create_task(self._empty_log())
        await asyncio.wait([self._scrubber], timeout=_SCRUB_SECONDS)

    async def set_aside(self, key: str) -> None:
        def move(db: Connection) -> None:
            now = self._clock.now()
            kept = db.execute(
                "INSERT INTO set_aside SELECT NULL, key, alias, version, ?, data FROM records"
                " WHERE key = ? AND expires > ?",
                (self._clock.expiry(), key, now),
            )
            if kept.rowcount:
                db.execute(
                    "INSERT INTO set_aside_blobs SELECT ?, digest, data FROM blobs WHERE key = ?", (kept.lastrowid, key)
                )
                db.execute("DELETE FROM records WHERE key = ?", (key,))

        await self._write(move)

    async def put_blob(self, key: str, digest: str, data: bytes, keep: str | None) -> None:
        def attach(db: Connection) -> None:
            if not self._exists(db, key):
                return
            db.execute(
                f"DELETE FROM blobs WHERE key = :key AND NOT {_IS_PAGE} AND id NOT IN"
                f" (SELECT id FROM blobs WHERE key = :key AND NOT {_IS_PAGE} AND digest != :digest"
                " ORDER BY digest IS :keep DESC, id DESC LIMIT :others)",
                {"key": key, "digest": digest, "keep": keep, "others": BLOBS_KEPT - 1},
            )
            db.execute("INSERT INTO blobs VALUES (NULL, ?, ?, ?)", (key, digest, data))

        await self._write(attach, len(data))

    async def get_blob(self, key: str, digest: str) -> bytes | None:
        row = await self._find(
            "SELECT blobs.data FROM blobs JOIN records USING (key) WHERE key = ? AND digest = ? AND expires > ?",
            key,
            digest,
        )
        return row[0] if row else None

    async def get_pages(self, key: str, names: Sequence[str]) -> list[bytes | None]:
        digests = [PAGE + name for name in names]
        query = (
            "SELECT digest, blobs.data FROM blobs JOIN records USING (key)"
            " WHERE key = ? AND digest IN (SELECT value FROM json_each(?)) AND expires > ?"
        )
        found = dict(
            await self._reader.run(
                lambda db: db.execute(query, (key, json.dumps(digests), self._clock.now())).fetchall()
            )
        )
        return [found.get(digest) for digest in digests]

    async def usage(self) -> Usage:
        return Usage(*await self._reader.run(lambda db: db.execute(_USAGE, {"now": self._clock.now()}).fetchall()[0]))

    async def check(self) -> None:
        # A few bytes often still fit on a full disk, so after a failure the probe is as large as what failed.
        needed = self._room_needed
        await self._probe(needed)
        if needed:
            await self._probe(0)
            if self._room_needed == needed:
                self._room_needed = 0

    async def subscribe(self, key: str, listener: Listener) -> None:
        """No other process has this file, so there is never any news."""

    def unsubscribe(self, key: str) -> None:
        pass

    def publish(self, key: str, message: bytes) -> None:
        pass

    async def close(self) -> None:
        self._sweeper.cancel()
        if self._scrubber:
            self._scrubber.cancel()
        await asyncio.gather(self._writer.stop(), self._reader.stop())
        await asyncio.to_thread(self._cleanup.close)

    def _exists(self, db: Connection, key: str) -> bool:
        return bool(
            db.execute("SELECT 1 FROM records WHERE key = ? AND expires > ?", (key, self._clock.now())).fetchall()
        )

    async def _find(self, query: str, *values: str) -> tuple[Any, ...] | None:
        """The row, if any, of a query whose last parameter is the time."""
        rows = await self._reader.run(lambda db: db.execute(query, (*values, self._clock.now())).fetchall())
        return rows[0] if rows else None

    async def _write(self, work: Callable[[Connection], _T], size: int = 0) -> _T:
        committed = self._writer.run(work)
        try:
            return await committed
        except StoreUnavailableError as error:
            if not self._room_needed:
                _log.warning("The store cannot be written. %s", error)
            self._room_needed = max(self._room_needed, size + _WRITE_OVERHEAD)
            raise

    async def _probe(self, size: int) -> None:
        # Random, because SQLite skips a write that changes nothing.
        await self._writer.run(lambda db: db.execute("UPDATE probe SET data = randomblob(?)", (size + 8,)).rowcount)

    async def _empty_log(self) -> None:
        while True:
            with suppress(StoreUnavailableError):
                if await self._writer.run(empty_log, run_each):
                    return
            await asyncio.sleep(_SCRUB_RETRY_SECONDS)

    async def _keep_sweeping(self) -> None:
        while True:
            await self._sweep()
            await asyncio.sleep(min(TICK_SECONDS, self._lifetime))

    async def _sweep(self) -> None:
        with suppress(StoreUnavailableError):
            while await self._write(lambda db: _remove_expired(db, self._clock.now())):
                pass
            self._clock.adopt(await self._write(self._clock.tick))


def _write_pages(db: Connection, key: str, pages: Pages) -> None:
    kept = json.dumps([PAGE + name for name in pages.kept if name not in pages.written])
    db.execute(
        f"DELETE FROM blobs WHERE key = ? AND {_IS_PAGE} AND digest NOT IN (SELECT value FROM json_each(?))",
        (key, kept),
    )
    rows = [(key, PAGE + name, data) for name, data in pages.written.items()]
    db.executemany("INSERT INTO blobs VALUES (NULL, ?, ?, ?)", rows)


def _remove_expired(db: Connection, now: float) -> int:
    return sum(
        db.execute(
            f"DELETE FROM {table} WHERE rowid IN (SELECT rowid FROM {table} WHERE expires <= ? LIMIT ?)",
            (now, _SWEPT_AT_ONCE),
        ).rowcount
        for table in ("records", "set_aside")
    )
