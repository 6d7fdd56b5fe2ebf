"""A room as one process serves it: its sockets, its timer, and its line to other processes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from collections.abc import Set as AbstractSet
from typing import TypeVar

import msgspec

from wavedial.live import limits
from wavedial.live.clock import now_ms
from wavedial.live.computers import ComputerSeats
from wavedial.live.crowding import gives_way
from wavedial.live.mailbox import Mailbox
from wavedial.live.needles import Needles
from wavedial.live.presence import Lease, PresenceTracker
from wavedial.live.rate import Bucket
from wavedial.live.services import Services
from wavedial.live.stored_room import StoredRoom
from wavedial.live.view_encoder import Encoded, ViewEncoder
from wavedial.live.viewer import Viewer
from wavedial.protocol.commands import Command, MoveOn
from wavedial.protocol.frames import Drag, React, encode
from wavedial.protocol.refusals import RefusalCode, RefusalError
from wavedial.rooms.apply import Sender, apply, let_go
from wavedial.rooms.cast import Cast
from wavedial.rooms.context import Context
from wavedial.rooms.due import catch_up, next_due
from wavedial.rooms.roles import Roles
from wavedial.rooms.state import Room
from wavedial.rooms.view import is_trickle
from wavedial.store.base import StoreUnavailableError

Outcome = TypeVar("Outcome")

log = logging.getLogger(__name__)

TICK_SECONDS = 10
_RECENT_USE_MS = 600_000
_GATHERING_MS = 5000
_SMALL_ROOM = 16
_COALESCE_SECONDS_PER_VIEWER = 0.0005
_TRICKLE_SECONDS_PER_VIEWER = 0.005
_ROOM_IS_GONE: set[RefusalCode] = {"room_deleted", "room_unreadable", "room_too_new"}

_decode_news = msgspec.json.Decoder(Drag | React | Lease).decode


class Channel:
    def __init__(self, services: Services, stored: StoredRoom, on_close: Callable[["Channel"], None]) -> None:
        self.stored = stored
        self.viewers: list[Viewer] = []
        self._mailboxes: list[Mailbox] = []  # Those of the viewers inside, a step nearer for the needle.
        self.needles = Needles()
        self.reactions = Bucket(limits.REACTIONS_PER_ROOM)
        self._services = services
        self._on_close = on_close
        self._loop = asyncio.get_running_loop()
        self._computers = ComputerSeats(services.computer, self.execute)
        now, used_at = now_ms(), stored.room.used_at
        # After a restart everyone gets the full time to come back. After a week they do not, beyond a few seconds.
        recent = now - used_at < _RECENT_USE_MS
        self._presence = PresenceTracker(now if recent else used_at)
        self._quiet_until = now if recent else now + _GATHERING_MS
        self._room = stored.room
        self.version = stored.version
        """Of the room that viewers see. The stored room runs ahead of it while a write is retried."""
        self._roles: Roles | None = None
        self._cast: Cast | None = None
        self._encoder: ViewEncoder | None = None
        self._encoded: Encoded = {}
        self._due: asyncio.TimerHandle | None = None
        self._flush: asyncio.Handle | None = None
        self._trickling = False
        self._tick = self._loop.call_later(TICK_SECONDS, self._on_tick)
        self._lease_owed = self._asks_for_leases = services.store.shared

    @property
    def closed(self) -> bool:
        return self.stored.closed

    def roles(self) -> Roles:
        if self._roles is None:
            self._roles = Roles(self._room, self._context())
            self._cast = self._roles.cast
        return self._roles

    def encoder(self) -> ViewEncoder:
        if self._encoder is None:
            self._encoder = ViewEncoder(self.roles(), self._encoded)
        return self._encoder

    def has_member(self, device: str | None) -> bool:
        return device is not None and (
            device in self.roles().by_device or device in (self._room.host, self._room.owner)
        )

    def admit(self, viewer: Viewer) -> None:
        roles, device = self.roles(), viewer.device
        if roles.room.shuts_out(device):
            raise RefusalError("removed")
        if len(self.viewers) >= limits.WATCHERS_PER_ROOM and not self.has_member(device):
            self._make_room_for(viewer)
        if device and self._presence.sockets[device] >= limits.SOCKETS_PER_DEVICE:
            # The oldest gives way: on a bad line it is dead, and must not keep its own player out.
            for stale in [other for other in self.viewers if other.device == device][: 1 - limits.SOCKETS_PER_DEVICE]:
                stale.dismiss("too_many_watchers")
        self.viewers.append(viewer)
        if not roles.is_outside(device):
            self._mailboxes.append(viewer.mailbox)
        self._count(device, +1)

    def _make_room_for(self, arriving: Viewer) -> None:
        """Displays are counted apart, since a watch key seen on a stream must not keep guests out."""
        alike = (viewer for viewer in self.viewers if (viewer.device is None) == (arriving.device is None))
        watchers = [viewer for viewer in alike if not (viewer.dismissed or self.has_member(viewer.device))]
        if len(watchers) >= limits.WATCHERS_PER_ROOM:
            leaving = gives_way(watchers, arriving, self._room)
            if leaving is arriving:
                raise RefusalError("too_many_watchers")
            leaving.dismiss("too_many_watchers")

    def part(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        if viewer.mailbox in self._mailboxes:
            self._mailboxes.remove(viewer.mailbox)
        self._count(viewer.device, -1)
        if not self.viewers:
            self.close("unavailable")

    async def execute(self, sender: Sender, command: Command) -> None:
        def change(room: Room) -> Room:
            context = self._context()
            held = self.needles.held() if isinstance(command, MoveOn) else ()
            return apply(let_go(room, held, context), sender, command, context)

        await self._change(change)
        self._services.counts["commands"] += 1

    async def refresh(self) -> None:
        await self._guarded(self.stored.refresh())

    async def past_games(self, ids: Sequence[int]) -> list[Room]:
        return await self._guarded(self.stored.past_games(ids))

    async def delete(self) -> None:
        await self._guarded(self.stored.delete())
        self.close("room_deleted")

    def relay(self, message: bytes, source: Viewer | None, audience: AbstractSet[str] | None = None) -> None:
        """Pass a signal to the other sockets here and, if it began here, to other processes."""
        mailboxes = self._mailboxes
        if audience is not None:
            mailboxes = [viewer.mailbox for viewer in self.viewers if viewer.device in audience]
        Mailbox.relay(message, mailboxes, source.mailbox if source else None)
        if source and self._presence.elsewhere:
            self._services.store.publish(self.stored.code, message)

    def changed(self) -> None:
        self._services.spawn(self.refresh())

    def heard(self, message: bytes) -> None:
        try:
            news = _decode_news(message)
        except msgspec.DecodeError:
            return  # From a newer release, during an upgrade.
        if isinstance(news, Lease):
            self._lease_owed |= news.wants_reply
            if self._presence.hear(news, now_ms()) or news.wants_reply:
                self._outdate()
        elif isinstance(news, React):
            self.relay(message, None)
        elif (route := self.needles.route(self.roles(), news.seat, news.turn)) and route.lock.take(
            news.seat, from_afar=True
        ):
            route.lock.drag = news
            self.relay(message, None, route.audience)

    def close(self, code: RefusalCode) -> None:
        if self.closed:
            return
        self.stored.closed = True
        for timer in (self._due, self._flush, self._tick):
            if timer:
                timer.cancel()
        for viewer in self.viewers:
            viewer.dismiss(code)
        self._send_lease()
        self._on_close(self)

    def _context(self) -> Context:
        services = self._services
        presence, pool = self._presence.presence, self.stored.custom_pool
        return Context(now_ms(), presence, services.rng, services.library, pool, self._cast)

    async def _change(self, change: Callable[[Room], Room]) -> None:
        await self._services.batches.wait()
        await self._guarded(self.stored.change(change))

    async def _guarded(self, work: Awaitable[Outcome]) -> Outcome:
        """When the store fails, everyone reconnects to a fresh channel, which trusts nothing but the store."""
        try:
            return await work
        except StoreUnavailableError as error:
            if not self.closed:
                log.warning("store_unavailable", extra={"cause": str(error)})
                self._services.counts["store_errors"] += 1
            self.close("unavailable")
            raise
        except RefusalError as refusal:
            if refusal.code in _ROOM_IS_GONE:
                self.close(refusal.code)
            raise
        finally:
            if self.stored.room is not self._room:
                self._take_up(self.stored.room)

    def _take_up(self, room: Room) -> None:
        before, self._room, self.version = self._room, room, self.stored.version
        if room.removed != before.removed:
            for viewer in self.viewers:
                if room.shuts_out(viewer.device):
                    viewer.dismiss("removed")
        self.needles.follow(before, room)
        self._outdate(trickle=len(self.viewers) > _SMALL_ROOM and is_trickle(before, room))
        if room.settings.locked or before.settings.locked:
            self._mailboxes = [viewer.mailbox for viewer in self.viewers if not self.roles().is_outside(viewer.device)]

    def _count(self, device: str | None, change: int) -> None:
        self._lease_owed = True
        if self._presence.count(device, change, now_ms()) or self._services.store.shared:
            self._outdate()

    def _outdate(self, *, trickle: bool = False) -> None:
        """Two hundred locks must not cost two hundred views each. A `trickle` changes no more than a count for them."""
        self._roles = self._encoder = None
        if self.closed or (self._flush and (trickle or not self._trickling)):
            return
        if self._flush:
            self._flush.cancel()
        self._trickling = trickle
        if len(self.viewers) <= _SMALL_ROOM:
            self._flush = self._loop.call_soon(self._push)
        else:
            each = _TRICKLE_SECONDS_PER_VIEWER if trickle else _COALESCE_SECONDS_PER_VIEWER
            self._flush = self._loop.call_later(len(self.viewers) * each, self._push)

    def _push(self) -> None:
        self._flush = None
        for viewer in self.viewers:
            viewer.mailbox.show()
        self._send_lease()
        roles = self.roles()
        if self._due:
            self._due.cancel()
        due = next_due(roles)
        delay = (max(due.at, self._quiet_until) - now_ms() + 1) / 1000 if due else None
        self._due = None if delay is None else self._loop.call_later(max(delay, 0), self._on_due)
        for move in self._computers.prompt(roles):
            self._services.spawn(move)

    def _send_lease(self) -> None:
        store = self._services.store
        if self._lease_owed and store.shared:
            lease = self._presence.lease(self._services.process, wants_reply=self._asks_for_leases)
            store.publish(self.stored.code, encode(lease))
            self._lease_owed = self._asks_for_leases = False

    def _on_due(self) -> None:
        self._services.spawn(self._fire())

    async def _fire(self) -> None:
        def change(room: Room) -> Room:
            context = self._context()
            return catch_up(let_go(room, self.needles.held(), context), context)

        await self._change(change)
        self._outdate()

    def _on_tick(self) -> None:
        if not self.viewers:
            self.close("unavailable")
            return
        self._tick = self._loop.call_later(TICK_SECONDS, self._on_tick)
        now = now_ms()
        if self._services.store.shared:
            self._lease_owed = True
            self._send_lease()
            self.changed()  # The bus may have dropped news of a write.
        # Someone who is away becomes absent by time alone.
        if self._presence.expire(now) or any(self.roles().gone_since(seat) for seat in self._room.seats.values()):
            self._outdate()
