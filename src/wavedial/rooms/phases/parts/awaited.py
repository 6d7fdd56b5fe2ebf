"""Whom the game is waiting for."""

from collections.abc import Iterable

from wavedial.protocol.views import Awaited
from wavedial.rooms.model.room import Seat
from wavedial.rooms.phases.table import Table

AWAITED_NAMED = 12


def awaited(table: Table, seats: Iterable[Seat]) -> Awaited:
    seats = list(seats)
    offline = all(table.gone_since(seat) is not None for seat in seats)
    return Awaited(tuple(seat.id for seat in seats[:AWAITED_NAMED]), len(seats), offline, bool(table.game.proposals))
