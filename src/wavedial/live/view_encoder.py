"""A room's view as bytes: the public parts encoded once, and sent only to sockets that lack them."""

from msgspec.structs import astuple

from wavedial.live.clock import now_ms
from wavedial.protocol.frames import encode
from wavedial.protocol.views import ChatLine, PublicView, SeatView, Wait, You
from wavedial.rooms.phases.table import Table
from wavedial.rooms.views import own, waiting
from wavedial.rooms.views.whole import Views

_NAMES = tuple(b',"%s":' % name.encode() for name in PublicView.__struct_fields__)
_SEATS = PublicView.__struct_fields__.index("seats")


class Screen:
    """Who is at one socket, and what they were last sent."""

    __slots__ = ("chat", "clock", "device", "parts", "seat_changes", "seats", "wait", "watch_key", "you")

    def __init__(self, device: str | None, watch_key: str = "", *, seat_changes: bool = False) -> None:
        self.device = device
        self.watch_key = watch_key
        self.seat_changes = seat_changes
        self.parts: tuple[bytes, ...] = (b"",) * len(_NAMES)
        self.seats: tuple[SeatView, ...] = ()
        self.chat: tuple[ChatLine, ...] | None = None
        self.you: You | None = None
        self.clock: own.ClockState | None = None
        self.wait: Wait | None = None


class ViewEncoder:
    """For one moment."""

    __slots__ = ("_parts", "_views")

    def __init__(self, table: Table) -> None:
        self._views = Views(table)
        self._parts: dict[int, tuple[bytes, ...]] = {}  # By the identity of a shared view, which `_views` keeps alive.

    def frame_for(self, screen: Screen) -> bytes | None:
        """Brings `screen` up to date."""
        table, device = self._views.table, screen.device
        is_first, wait = screen.you is None, self._views.wait(device)
        changed = self._shared_changes(screen)
        chat, you, clock = (
            own.chat_for(table, device),
            self._views.you(device, screen.watch_key),
            own.clock_state(table, device),
        )
        if chat != screen.chat:
            changed.append(b',"chat":' + encode(chat))
        if you != screen.you:
            changed.append(b',"you":' + encode(you))
        if clock != screen.clock:
            changed.append(b',"clock":' + encode(own.clock_view(clock, now_ms())))
        if is_first or wait != screen.wait:
            changed.append(b',"wait":' + encode(waiting.as_sent(wait, now_ms())))
        screen.chat, screen.you, screen.clock, screen.wait = chat, you, clock, wait
        return b'{"type":"view"%s}' % b"".join(changed) if changed else None

    def _shared_changes(self, screen: Screen) -> list[bytes]:
        shared = self._views.shared(screen.device)
        if id(shared) not in self._parts:
            self._parts[id(shared)] = tuple(map(encode, astuple(shared)))
        parts = self._parts[id(shared)]
        changed = {place: _NAMES[place] + part for place, part in enumerate(parts) if part != screen.parts[place]}
        if _SEATS in changed and screen.seat_changes and (seats := _changed_seats(screen.seats, shared.seats)):
            changed[_SEATS] = b',"changed_seats":' + encode(seats)
        screen.parts, screen.seats = parts, shared.seats
        return list(changed.values())


def _changed_seats(before: tuple[SeatView, ...], seats: tuple[SeatView, ...]) -> list[SeatView] | None:
    """Those that differ or are new. None if any has gone, or if there were none before."""
    if not before or len(seats) < len(before):
        return None
    changed = [(old, seat) for old, seat in zip(before, seats, strict=False) if old != seat]
    if any(old.id != seat.id for old, seat in changed):
        return None
    return [*(seat for _, seat in changed), *seats[len(before) :]]
