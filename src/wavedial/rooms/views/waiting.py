"""Why the game waits, who can end the wait, and when. It is read off the actions and dues that decide it."""

from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec.structs import replace

from wavedial.protocol.views import SeatAction, Wait, WaitReason
from wavedial.rooms.access import host_role, permissions
from wavedial.rooms.model.room import Due, Seat
from wavedial.rooms.phases.registry import phase_of
from wavedial.rooms.phases.table import Table

SEATS_NAMED = 3
_ONWARD: frozenset[SeatAction] = frozenset(("choose", "clue", "lock", "call", "lock_order", "cancel"))


def wait_of(table: Table, *, short: bool, stuck: bool) -> Wait | None:
    """Its times are moments, so that it does not change as time passes. `as_sent` turns them into what is left."""
    game = table.room.unfinished
    if game is None:
        return _wait(table, "players" if short else "start") if table.room.host else None
    if stuck:
        return _wait(table, "players")
    if game.revealed:
        return _wait(table, "next", _one_to_go_on(table))
    if game.turns and game.turn.challenger:
        return _wait(table, "ruling")
    return None if game.countdowns and table.attended else _wait_for_a_move(table)


def as_sent(wait: Wait | None, now: int) -> Wait | None:
    if wait is None:
        return None
    stand_in, moves_on = (None if at is None else max(at - now, 0) for at in (wait.stand_in, wait.moves_on))
    return replace(wait, stand_in=stand_in, moves_on=moves_on)


def _wait_for_a_move(table: Table) -> Wait | None:
    state, offline = table.game.phase, []
    for seat in phase_of(state).deciders(table, state).values():
        if not _ONWARD.isdisjoint(permissions.seat_actions(table, seat)):
            if table.gone_since(seat) is None:
                return None
            offline.append(seat)
    if table.game.proposals:
        return _wait(table, "approval")
    return _wait(table, "offline", offline) if offline else _wait(table, "players")


def _one_to_go_on(table: Table) -> list[Seat]:
    """The coming Psychic for choice."""
    state = table.game.phase
    for seat in chain([table.next_psychic], table.room.seats.values()):
        if seat and seat.device in table.online and "next" in phase_of(state).device_actions(table, state, seat.device):
            return [seat]
    return []


def _wait(table: Table, reason: WaitReason, seats: Sequence[Seat] = ()) -> Wait:
    game = table.room.unfinished
    host_away = table.online.isdisjoint([table.room.host, *(seat.device for seat in seats)])
    return Wait(
        reason,
        tuple(seat.id for seat in seats[:SEATS_NAMED]),
        len(seats),
        host_away,
        stand_in=_first(host_role.dues(table)) if host_away else None,
        moves_on=_first(phase_of(game.phase).dues(table, game.phase)) if game and table.attended else None,
    )


def _first(dues: Iterable[Due]) -> int | None:
    return min((due.at for due in dues if due.at), default=None)
