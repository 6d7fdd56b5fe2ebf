"""The team that is waiting calls on which side of the locked needle the target lies."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from wavedial.protocol import commands, views
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.phases import Call
from wavedial.rooms.model.room import Due, Room, Seat
from wavedial.rooms.phases.parts import challenge, countdown, guessing, rescues, scoring
from wavedial.rooms.phases.phase import Phase, TurnFields, on
from wavedial.rooms.phases.table import Table
from wavedial.rules.dial import Direction


def _commit(state: Call, call: Direction | None, room: Room, context: Context) -> Room:
    return scoring.reveal_needle(room.with_phase(state, call=call), context, state.needle, call)


def _standing_call(table: Table, state: Call) -> Direction | None:
    return state.call if table.game.countdowns or table.game.revealed else None


def _lean(table: Table, state: Call, command: commands.Lean) -> Room:
    return table.room.with_phase(state, leanings=guessing.with_opinion(state.leanings, command.seat, command.direction))


def _call(table: Table, state: Call, command: commands.Call) -> Room:
    room = table.room.with_phase(
        state, leanings=state.leanings | {command.seat: command.direction}, call=command.direction
    )
    return countdown.begin(table, room, command.seat, table.opponents)


def _give_up(table: Table, state: Call, command: commands.GiveUp) -> Room:
    return _commit(state, None, table.room.announcing("computer_stumped", table.seat(command.seat).name), table.context)


def _move_on(table: Table, state: Call, command: commands.MoveOn) -> Room:
    """A call that is counting down stands, or a host who knows the target could wipe it out."""
    return _commit(state, _standing_call(table, state), table.room.announcing("moved_on"), table.context)


def _skip(table: Table, state: Call, command: commands.Skip) -> Room:
    return rescues.skip(table, command, table.opponents.values())


def _seat_actions(table: Table, state: Call, seat: Seat) -> tuple[views.SeatAction, ...]:
    moves: tuple[views.SeatAction, ...] = ("lean", "call")
    if seat.id not in table.opponents:
        moves = ()
    elif table.game.countdowns:
        moves = () if seat.computer else ("cancel",)
    elif seat.computer:
        moves = guessing.computers_moves(table, table.opponents, "call", "lean")
    return challenge.seat_actions(table, seat, moves)


def _device_actions(table: Table, state: Call, device: str) -> tuple[views.DeviceAction, ...]:
    return challenge.host_actions(table, device, "redo", "skip", "move_on")


def _dues(table: Table, state: Call) -> Iterator[Due]:
    def time_up(room: Room, context: Context) -> Room:
        leanings = guessing.of_those_seated(table, state.leanings)
        votes = Counter(side for seat, side in leanings.items() if not room.seats[seat].computer)
        majority = None if votes["left"] == votes["right"] else votes.most_common(1)[0][0]
        return _commit(state, majority, room.announcing("call_time_up"), context)

    if not (table.opponents or table.game.countdowns or table.game.turn.challenger):
        yield Due(0, partial(_commit, state, None))
    yield from guessing.dues(table, table.opponents)
    yield from countdown.dues(table, partial(_commit, state, state.call), time_up)


def _view(table: Table, state: Call) -> TurnFields:
    return TurnFields(leanings=guessing.of_those_seated(table, state.leanings), call=_standing_call(table, state))


PHASE = Phase[Call](
    moves={
        **on(commands.Lean, _lean),
        **on(commands.Call, _call),
        **on(commands.Cancel, countdown.cancel),
        **on(commands.GiveUp, _give_up),
        **challenge.MOVES,
        **on(commands.Redo, rescues.redo),
        **on(commands.Skip, _skip),
        **on(commands.MoveOn, _move_on),
    },
    deciders=lambda table, state: table.opponents,
    seat_actions=_seat_actions,
    device_actions=_device_actions,
    dues=_dues,
    view=_view,
)
