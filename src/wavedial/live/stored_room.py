"""One room's stored value: load, apply a pure function, compare-and-set."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from wavedial.cards.deck import Pool
from wavedial.live.clock import now_ms
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms import snapshot
from wavedial.rooms.context import pool_of
from wavedial.rooms.memory import keepsake
from wavedial.rooms.state import Room
from wavedial.rules.spectrum import Spectrum
from wavedial.store.base import Pages, Store, StoreUnavailableError

log = logging.getLogger(__name__)

_ATTEMPTS = 200


class StoredRoom:
    """`room` is always a value that the store has committed, though another process may have a newer one."""

    __slots__ = ("_dumper", "_lock", "_pack_digest", "_store", "closed", "code", "custom_pool", "room", "version")
    room: Room

    def __init__(self, store: Store, code: str) -> None:
        self._store = store
        self.code = code
        self.version = 0
        self.closed = False
        self.custom_pool: Pool = {}
        self._pack_digest: str | None = None
        self._dumper = snapshot.Dumper()
        # Commands queue here, so compare-and-set only ever contends with other processes.
        self._lock = asyncio.Lock()

    async def refresh(self) -> None:
        async with self._lock:
            self._require_open()
            await self._refresh()

    async def change(self, transform: Callable[[Room], Room]) -> None:
        """Returns once the result is durable."""
        async with self._lock:
            for _ in range(_ATTEMPTS):
                self._require_open()
                try:
                    room = transform(self.room)
                except RefusalError:
                    if self._store.shared and await self._refresh():
                        continue
                    raise
                if room is self.room:
                    return
                room = replace(room, used_at=now_ms())
                if await self._store.swap(self.code, self.version, self._dumper.dump(room), self._pages(room)):
                    await self._adopt(room, self.version + 1)
                    return
                await self._load()
            raise StoreUnavailableError("other processes kept changing the room")

    async def past_games(self, ids: Sequence[int]) -> list[Room]:
        """One that cannot be read is left out."""
        games = []
        for page in await self._store.get_pages(self.code, [str(game) for game in ids]):
            with suppress(RefusalError):
                games.append(snapshot.load(page or b""))
        return games

    def _pages(self, room: Room) -> Pages | None:
        if room.past == self.room.past:
            return None
        finished = [game for game in room.past[-1:] if game not in self.room.past[-1:]]
        written = {str(game): snapshot.dump(keepsake(self.room)) for game in finished}
        return Pages(written, [str(game) for game in room.past])

    async def delete(self) -> None:
        async with self._lock:
            self._require_open()
            await self._store.delete(self.code)

    async def settled(self) -> None:
        """Once it is closed, this returns when its last write has ended."""
        async with self._lock:
            pass

    def _require_open(self) -> None:
        # No process hears of its own writes, so a late one would go unseen when the room next opens here.
        if self.closed:
            raise StoreUnavailableError("the room was closed")

    async def _refresh(self) -> bool:
        if self.version and await self._store.version(self.code) == self.version:
            return False
        await self._load()
        return True

    async def _load(self) -> None:
        stored = await self._store.load(self.code)
        if stored is None:
            raise RefusalError("room_deleted" if self.version else "unknown_room")
        try:
            room = snapshot.load(stored.data)
        except RefusalError as refusal:
            if refusal.code == "room_unreadable":
                log.error("room_set_aside")
                await self._store.set_aside(self.code)
            raise
        if self.version and room.watch_key != self.room.watch_key:
            raise RefusalError("room_deleted")  # Someone has since made a new room with its name.
        await self._adopt(room, stored.version)

    async def _adopt(self, room: Room, version: int) -> None:
        if room.custom_pack and room.custom_pack.digest != self._pack_digest:
            data = await self._store.get_blob(self.code, room.custom_pack.digest)
            try:
                self.custom_pool = pool_of(msgspec.json.decode(data or b"", type=tuple[Spectrum, ...]))
            except (msgspec.DecodeError, UnicodeError):
                log.error("pack_unreadable")  # The room plays on, and its host can upload the pack again.
                self.custom_pool = {}
            self._pack_digest = room.custom_pack.digest if self.custom_pool else None
        elif self.custom_pool and not room.custom_pack:
            self.custom_pool, self._pack_digest = {}, None
        self.room, self.version = room, version
