"""The `wavedial` command with a promise broken from outside, which the harness must notice."""

import asyncio
import sys
from unittest.mock import PropertyMock, patch

from wavedial.cli.main import main
from wavedial.rooms.apply import Sender
from wavedial.store.base import Pages
from wavedial.store.redis.replicated_line import ReplicatedLine
from wavedial.store.sqlite.store import SqliteStore

_COMMIT_DELAY_SECONDS = 0.4


def _acknowledge_before_the_commit() -> None:
    swap = SqliteStore.swap

    async def hasty_swap(store: SqliteStore, key: str, version: int, data: bytes, pages: Pages | None = None) -> bool:
        def commit() -> None:
            asyncio.ensure_future(swap(store, key, version, data, pages))  # noqa: RUF006

        asyncio.get_running_loop().call_later(_COMMIT_DELAY_SECONDS, commit)
        return True

    patch.object(SqliteStore, "swap", hasty_swap).start()


def _forget_request_numbers() -> None:
    patch("wavedial.live.session.Sender", lambda device, tab=None: Sender(device)).start()


def without_wait() -> None:
    patch.object(ReplicatedLine, "_replicas", PropertyMock(return_value=0), create=True).start()


# Each with the store that it is tried on.
SABOTAGES = {
    "early-ack": (_acknowledge_before_the_commit, "sqlite"),
    "no-numbers": (_forget_request_numbers, "sqlite"),
    "no-wait": (without_wait, "cluster"),
}

if __name__ == "__main__":
    SABOTAGES[sys.argv[1]][0]()
    main(sys.argv[2:], prog_name="wavedial")
