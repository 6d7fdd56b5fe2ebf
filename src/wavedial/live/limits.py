"""Limits on rooms and on the sockets in them."""

from wavedial.live.rate import Rate
from wavedial.protocol.refusals import RefusalError
from wavedial.store.base import Store

ROOMS = 250_000
"""Stored rooms, puzzles and days of counts. In a cluster, on each primary. New ones then get `server_full`."""
STORED_BYTES = 8 * 1024**3
"""Stored data. In a cluster, on each primary. New rooms, puzzles and packs are then refused, and the rest play on."""
WATCHERS_PER_ROOM = 500
"""A room's displays, and its other seatless sockets. The oldest from the busiest address makes way for a new one."""
SOCKETS_PER_DEVICE = 10
"""One device's sockets in a room. Its oldest makes way."""
BACKLOG_BYTES = 64 * 1024
"""Data waiting for a slow reader. It skips to the newest view, and is dropped if as much piles up in replies."""
STALL_SECONDS = 30
"""Staying that far behind. The socket is then dropped."""

FRAMES_PER_SOCKET = Rate(80, 240)
"""A socket's frames. Pings count too, and beyond it the socket ends with `too_fast`."""
REQUESTS_PER_SOCKET = Rate(20, 100)
"""A socket's requests."""
TALK_PER_SOCKET = Rate(2, 12)
"""A socket's chat and reactions. Beyond it, chat is refused and reactions are dropped."""
REACTIONS_PER_ROOM = Rate(15, 40)
"""A room's reactions. Any more are dropped."""


async def require_space(store: Store) -> None:
    usage = await store.usage()
    if usage.records >= ROOMS or usage.size >= STORED_BYTES:
        raise RefusalError("server_full")
