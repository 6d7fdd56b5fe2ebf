"""Threads that run SQL for the event loop, taking everything that has queued up as one batch."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from queue import SimpleQueue
from typing import Any, TypeVar

from wavedial.store.base import StoreUnavailableError

_T = TypeVar("_T")
_LARGEST_BATCH = 512
Perform = Callable[[sqlite3.Connection, list["Job"]], None]


@dataclass(slots=True)
class Job:
    work: Callable[[sqlite3.Connection], Any]
    perform: Perform
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


def run_each(db: sqlite3.Connection, jobs: list[Job]) -> None:
    for job in jobs:
        _attempt(db, job)


def commit_together(db: sqlite3.Connection, jobs: list[Job]) -> None:
    """One transaction, and so one fsync, for all. If a job fails, the others run again without it."""
    try:
        while jobs:
            db.execute("BEGIN IMMEDIATE")
            if all(_attempt(db, job) for job in jobs):
                db.commit()
                return
            db.rollback()
            jobs = [job for job in jobs if job.error is None]
    except Exception as error:
        for job in jobs:
            job.error = error
        with suppress(sqlite3.Error):
            db.rollback()
            # On a full disk the log cannot grow, but once checkpointed it can be written from its start again.
            db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def _attempt(db: sqlite3.Connection, job: Job) -> bool:
    try:
        job.result = job.work(db)
    except Exception as error:
        job.error = error
    return job.error is None


def _settle(jobs: list[Job]) -> None:
    for job in jobs:
        if job.future.cancelled():
            continue
        if job.error is None:
            job.future.set_result(job.result)
        elif isinstance(job.error, sqlite3.Error):
            job.future.set_exception(StoreUnavailableError(f"SQLite: {job.error}"))
        else:
            job.future.set_exception(job.error)


class Worker:
    """Has one connection to itself until `stop` returns."""

    def __init__(self, db: sqlite3.Connection, perform: Perform) -> None:
        self._db = db
        self._perform = perform
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[Job | None] = SimpleQueue()
        self._stopping = False
        self._thread = threading.Thread(target=self._serve, name=f"sqlite-{perform.__name__}", daemon=True)
        self._thread.start()

    def run(self, work: Callable[[sqlite3.Connection], _T], perform: Perform | None = None) -> asyncio.Future[_T]:
        """Queue the work, which goes ahead even if the caller stops waiting for it."""
        if self._stopping:
            raise StoreUnavailableError("The store is closed.")
        future: asyncio.Future[_T] = self._loop.create_future()
        self._queue.put(Job(work, perform or self._perform, future))
        return future

    async def stop(self) -> None:
        """Finish what is queued."""
        self._stopping = True
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join)

    def _serve(self) -> None:
        taken: list[Job | None] = []
        while None not in taken:
            taken = [self._queue.get()]
            while len(taken) < _LARGEST_BATCH and not self._queue.empty():
                taken.append(self._queue.get())
            for perform, alike in groupby(filter(None, taken), lambda job: job.perform):
                perform(self._db, jobs := list(alike))
                self._loop.call_soon_threadsafe(_settle, jobs)
