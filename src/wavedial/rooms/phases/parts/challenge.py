"""A player asks the host to rule on the clue. Until then the clock stands still and nothing is committed."""

from wavedial.protocol import commands, views
from wavedial.rooms.model.room import Room, Seat
from wavedial.rooms.phases.phase import on
from wavedial.rooms.phases.table import Table
from wavedial.rooms.play import flow


def seat_actions(table: Table, seat: Seat, moves: tuple[views.SeatAction, ...]) -> tuple[views.SeatAction, ...]:
    """The seat's `moves`, as far as a challenge allows them."""
    turn = table.game.turn
    if seat.waiting or (seat.computer and turn.challenger):
        return ()
    if turn.challenger:
        return tuple(move for move in moves if move not in ("lock", "call", "lock_order"))
    return moves if seat.computer or turn.ruled_on else (*moves, "challenge")


def host_actions(table: Table, device: str, *ways_out: views.DeviceAction) -> tuple[views.DeviceAction, ...]:
    if device != table.room.host:
        return ()
    return (*ways_out, "play_on") if table.game.turn.challenger else ways_out


def _challenge(table: Table, state: object, command: commands.Challenge) -> Room:
    room = table.room.with_game(countdowns={}).with_turn(table.game.turn, challenger=command.seat)
    return flow.run_clock(room.announcing("challenged", table.seat(command.seat).name), table.context)


def _play_on(table: Table, state: object, command: commands.PlayOn) -> Room:
    room = table.room.with_turn(table.game.turn, challenger=None, ruled_on=True)
    return flow.run_clock(room.announcing("played_on"), table.context)


MOVES = on(commands.Challenge, _challenge) | on(commands.PlayOn, _play_on)
