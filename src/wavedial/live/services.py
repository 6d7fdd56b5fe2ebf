"""What all the rooms of one process share."""

import asyncio
import logging
import secrets
from collections import Counter
from collections.abc import Awaitable
from dataclasses import dataclass, field
from random import Random, SystemRandom

from wavedial.bots.player import ComputerPlayer
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms.model.context import Library
from wavedial.store.base import Store, StoreUnavailableError

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Services:
    store: Store
    library: Library
    computer: ComputerPlayer
    rng: Random = field(default_factory=SystemRandom)
    process: str = field(default_factory=lambda: secrets.token_hex(8))
    counts: Counter[str] = field(default_factory=Counter)
    tasks: set[asyncio.Future[None]] = field(default_factory=set)

    def spawn(self, work: Awaitable[None]) -> None:
        task = asyncio.ensure_future(work)
        self.tasks.add(task)
        task.add_done_callback(self._reap)

    def _reap(self, task: asyncio.Future[None]) -> None:
        self.tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        # The channel has already told its viewers about these two.
        if error and not isinstance(error, RefusalError | StoreUnavailableError):
            log.error("task_failed", exc_info=error)
