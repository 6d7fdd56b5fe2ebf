"""Everybody writes their clues at once. Nobody sees another's until it is played."""

from collections.abc import Iterable

from wavedial.protocol import commands, views
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.phases import WriteAll
from wavedial.rooms.model.room import Due, Room, Seat
from wavedial.rooms.modes.registry import MODES
from wavedial.rooms.phases.parts import writing
from wavedial.rooms.phases.phase import Phase, SeatFields, TurnFields, on
from wavedial.rooms.phases.table import Table


def _close(room: Room, context: Context) -> Room:
    """Go on with the clues that were given. Any that were not do not count."""
    return MODES[room.playing.mode].play_written(room.with_game(turns=writing.written(room)), context)


def _clue(table: Table, state: WriteAll, command: commands.Clue) -> Room:
    return writing.give_clue(table, command, must_type=True)


def _move_on(table: Table, state: WriteAll, command: commands.MoveOn) -> Room:
    return _close(table.room.announcing("moved_on"), table.context)


def _device_actions(table: Table, state: WriteAll, device: str) -> tuple[views.DeviceAction, ...]:
    return writing.host_actions(table, device, "move_on")


def _dues(table: Table, state: WriteAll) -> Iterable[Due]:
    return writing.dues(table, _close, _close)


def _view(table: Table, state: WriteAll) -> TurnFields:
    return TurnFields(writers=writing.writers(table))


def _own_view(table: Table, state: WriteAll, seat: Seat) -> SeatFields:
    return writing.draft_of(table, seat, must_type=True)


PHASE = Phase[WriteAll](
    moves={**writing.MOVES, **on(commands.Clue, _clue), **on(commands.MoveOn, _move_on)},
    deciders=writing.authors,
    seat_actions=writing.seat_actions,
    device_actions=_device_actions,
    dues=_dues,
    view=_view,
    own_view=_own_view,
)
