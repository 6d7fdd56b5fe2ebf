"""The way in to every room of one process."""

import asyncio
import hashlib
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from wavedial.bots.player import ComputerPlayer
from wavedial.cards.packs import Pack
from wavedial.live import limits
from wavedial.live.channel import Channel
from wavedial.live.clock import now_ms
from wavedial.live.mailbox import Wire
from wavedial.live.screen import Screen
from wavedial.live.services import Services
from wavedial.live.session import Session
from wavedial.live.stored_room import StoredRoom
from wavedial.live.viewer import Viewer
from wavedial.protocol.commands import UsePack, UsePuzzle
from wavedial.protocol.frames import Hello, Watch, encode
from wavedial.protocol.http import LivePuzzle, NewRoom
from wavedial.protocol.limits import NAME_LENGTH
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms.access.checks import check_device
from wavedial.rooms.access.members import ALIAS_LENGTH, alias_in, has_place
from wavedial.rooms.apply import Sender
from wavedial.rooms.codes import chosen_code, random_code, typed_code
from wavedial.rooms.model.context import Library, pool_of
from wavedial.rooms.model.room import Room
from wavedial.rooms.new_room import new_room
from wavedial.rooms.storage import snapshot
from wavedial.rooms.words.text import clean
from wavedial.rules.spectrum import Spectrum
from wavedial.store.base import Store

_CODE_ATTEMPTS = 50


def device_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def route_of(watch_key: str) -> str:
    """Not drawn from the code, which is short enough to be found by trying. Too short to stand for the watch key."""
    return hashlib.sha256(alias_in(watch_key).encode(errors="replace")).hexdigest()[:6]


class Hub:
    """Its methods raise `RefusalError` or `StoreUnavailableError`."""

    def __init__(
        self, store: Store, packs: Mapping[str, Pack], computer: ComputerPlayer, default_packs: tuple[str, ...] = ()
    ) -> None:
        guesses, improvises = computer.guesser is not None, computer.improviser is not None
        library = Library(packs, computer.bank, guesses, improvises, default_packs)
        self._channels: dict[str, Channel] = {}
        self._services = Services(store, library, computer)
        self._store = store
        self._changing: dict[str, asyncio.Task[None]] = {}  # Rooms that are opening or closing.

    def figures(self) -> dict[str, int]:
        sockets = sum(len(channel.audience.viewers) for channel in self._channels.values())
        return {**self._services.counts, "rooms": len(self._channels), "sockets": sockets}

    async def create_room(self, wanted: NewRoom, alias: str = "") -> tuple[str, str]:
        """The new room's code and watch key, which begins with `alias`. Without a token, the first to join is host."""
        await limits.require_space(self._store)
        name, services = wanted.name, self._services
        owner, alias = wanted.token and device_of(wanted.token), alias or secrets.token_urlsafe()[:ALIAS_LENGTH]
        codes = [chosen_code(name)] if name else (random_code(services.rng) for _ in range(_CODE_ATTEMPTS))
        for code in codes:
            if namesake := self._channels.get(code):
                with suppress(RefusalError):  # If it is gone, it must close before it can write over the new one.
                    await namesake.refresh()
            room, watch_key = new_room(Room(code, alias, now_ms(), owner), wanted, services.library, services.rng)
            if await self._store.create(code, alias, snapshot.dump(room)):
                services.counts["rooms_created"] += 1
                return code, watch_key
        raise RefusalError("room_name_taken" if name else "server_full")

    async def route_to(self, room: str) -> str:
        """Without opening the room here, since it may be served by another process."""
        code = typed_code(room)
        stored = await self._store.load(code) if code else None
        if stored is None:
            raise RefusalError("unknown_room")
        return route_of(snapshot.alias_of(stored.data))

    async def enter(
        self, greeting: Hello | Watch, wire: Wire, address: str, has_tries: Callable[[], bool] = lambda: True
    ) -> Session:
        """An address that has tried too many codes gets in only where it has a place, so its players can come back."""
        if isinstance(greeting, Watch):
            channel, tab = await self._channel(await self._store.resolve(alias_in(greeting.key))), ""
            screen = Screen(None, greeting.key, seat_changes=greeting.seat_changes)
        else:
            device, tab = device_of(greeting.token), greeting.tab
            channel, screen = (
                await self._channel(typed_code(greeting.room)),
                Screen(device, seat_changes=greeting.seat_changes),
            )
            if not (has_place(channel.table, device) or has_tries()):
                raise RefusalError("unknown_room")
            await channel.open_door_to(device)
            if channel.closed:  # Its last socket left meanwhile.
                channel = await self._channel(channel.stored.code)
        viewer = Viewer(screen, address, wire, channel.frame_for)
        channel.admit(viewer)
        return Session(self._services, channel, viewer, tab)

    async def use_pack(
        self, room: str, token: str, spectra: tuple[Spectrum, ...], language: str = "en", name: str = ""
    ) -> None:
        channel, device = await self._as_host(room, token)
        await limits.require_space(self._store)
        data, current = encode(spectra), channel.stored.room.custom_pack
        digest = hashlib.sha256(data).hexdigest()[:24]
        await self._store.put_blob(channel.stored.code, digest, data, current.digest if current else None)
        channel = await self._channel(channel.stored.code)  # With no socket to hold it open, it may have closed.
        name, keys = clean(name, NAME_LENGTH, "name_too_long"), frozenset(pool_of(spectra))
        await channel.execute(Sender(device), UsePack(digest, len(spectra), language, name, keys, n=0))

    async def use_puzzle(self, room: str, token: str, puzzle: LivePuzzle) -> None:
        channel, device = await self._as_host(room, token)
        await channel.execute(Sender(device), UsePuzzle(puzzle.title, puzzle.rounds, n=0))

    async def custom_pack(self, room: str, token: str) -> Pack:
        """Its id is the room's code. Until there is one, it is empty and in the room's language."""
        stored = (await self._as_host(room, token))[0].stored
        own = stored.room.custom_pack
        name, language = (own.name, own.language) if own else ("", stored.room.settings.language)
        return Pack(stored.code, name, language, tuple(stored.custom_pool.values()))

    async def close(self) -> None:
        for channel in list(self._channels.values()):
            channel.close("unavailable")
        tasks: list[asyncio.Future[Any]] = [*self._services.tasks, *self._changing.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _as_host(self, room: str, token: str) -> tuple[Channel, str]:
        channel, device = await self._channel(typed_code(room)), device_of(token)
        if not has_place(channel.table, device):
            raise RefusalError("unknown_room")  # Any other answer would let codes be tried without limit.
        check_device(channel.table, device, "use_pack")
        return channel, device

    async def _channel(self, code: str | None) -> Channel:
        """Open and up to date, so that nobody is shown a room that another process has changed or deleted."""
        if code is None:
            raise RefusalError("unknown_room")
        while True:
            while code not in self._channels:
                if code not in self._changing:
                    self._changing[code] = asyncio.create_task(self._open(code))
                await asyncio.shield(self._changing[code])
            channel = self._channels[code]
            await channel.refresh()
            if not channel.closed:
                return channel

    async def _open(self, code: str) -> None:
        try:
            stored = StoredRoom(self._store, code)
            await stored.refresh()
            # A write, so that a store that can only be read keeps players on "reconnecting".
            await self._store.touch(code)
            channel = Channel(self._services, stored, self._forget)
            try:
                await self._store.subscribe(code, channel)
            except BaseException:
                channel.close("unavailable")
                raise
            if not channel.closed:
                self._channels[code] = channel
        finally:
            del self._changing[code]

    def _forget(self, channel: Channel) -> None:
        stored = channel.stored
        self._store.unsubscribe(stored.code)
        if self._channels.pop(stored.code, None):
            self._changing[stored.code] = asyncio.create_task(self._settle(stored))

    async def _settle(self, stored: StoredRoom) -> None:
        """The room opens again only once its last write has ended, or it could be loaded without it."""
        try:
            await stored.settled()
        finally:
            del self._changing[stored.code]
