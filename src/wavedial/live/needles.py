"""Where a room's drags go: which needle a seat moves, who may watch it, and who has hold of it."""

from collections import defaultdict
from collections.abc import Set as AbstractSet
from typing import NamedTuple

from wavedial.live.needle_lock import NeedleLock
from wavedial.protocol.frames import Drag
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms.access.checks import acting_seat
from wavedial.rooms.model.room import Room
from wavedial.rooms.phases.table import Table
from wavedial.rules.standing import EVERYONE


class Route(NamedTuple):
    device: str
    """The one that may drag."""
    turn: int
    lock: NeedleLock
    audience: AbstractSet[str] | None
    """Devices, or None for every socket."""


class Needles:
    __slots__ = ("_locks", "_routes")

    def __init__(self) -> None:
        self._locks: defaultdict[str, NeedleLock] = defaultdict(NeedleLock)
        # By seat, until the room next changes. Otherwise each of 25 drags a second would cost a command's checks.
        self._routes: dict[str, Route | None] = {}

    def route(self, table: Table, seat: str, turn: int) -> Route | None:
        """None unless the seat may turn a needle in that turn."""
        if seat not in self._routes and seat in table.room.seats:
            self._routes[seat] = self._find(table, seat)
        route = self._routes.get(seat)
        return route if route and route.turn == turn else None

    def _find(self, table: Table, seat_id: str) -> Route | None:
        try:
            seat = acting_seat(table, table.seat(seat_id).device, seat_id, "place")
        except RefusalError:
            return None
        side, audience = table.mode.side_of(seat), None
        if side != EVERYONE:  # The Psychic may watch their own team's.
            mates = [other for other in table.room.seats.values() if table.mode.side_of(other) == side]
            audience = {mate.device for mate in mates if not table.room.sits_out(mate)} if len(mates) > 1 else set()
        return Route(seat.device, table.game.turn_id, self._locks[side], audience)

    def follow(self, before: Room, room: Room) -> None:
        """A needle that has been let go, on any process, is free."""
        self._routes.clear()
        for side, lock in list(self._locks.items()):
            if not lock.is_held or _resting(room, side) != _resting(before, side):
                del self._locks[side]

    def held(self) -> list[Drag]:
        """Where fingers are holding needles just now."""
        return [lock.drag for lock in self._locks.values() if lock.drag and lock.is_held]


def _resting(room: Room, side: str) -> tuple[int, int | None] | None:
    return (room.game.turn_id, room.game.phase.resting_needles.get(side)) if room.game else None
