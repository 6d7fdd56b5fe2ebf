"""Every side turns a needle that only its own members see. The mode says what a side is: one player, or a team."""

from collections.abc import Iterator
from functools import partial

from wavedial.protocol import commands, views
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.phases import PrivateDials
from wavedial.rooms.model.room import Due, Room, Seat
from wavedial.rooms.phases.parts import challenge, countdown, guessing, rescues, scoring
from wavedial.rooms.phases.parts.awaited import awaited
from wavedial.rooms.phases.phase import Phase, SeatFields, TurnFields, on
from wavedial.rooms.phases.table import Table
from wavedial.rooms.play import flow

SIDE_AWAITED_MS = 30_000
HOLDOUTS_NAMED = 3


def _side(table: Table, command: commands.Move) -> str:
    return table.mode.side_of(table.seat(command.seat))


def _is_still_there(room: Room, side: str) -> bool:
    """A player's needle leaves with them, and a team's stays."""
    return side in room.seats or side in room.playing.teams


def _locked(table: Table, dials: PrivateDials) -> set[str]:
    return {side for side in dials.locked if _is_still_there(table.room, side)}


def _unlocked(table: Table, locked: set[str]) -> list[Seat]:
    return [seat for side, seats in table.sides.items() if side not in locked for seat in seats.values()]


def _commit(dials: PrivateDials, side: str, room: Room, context: Context) -> Room:
    return countdown.stop(room, side).with_phase(dials, locked=(*dials.locked, side))


def _close(dials: PrivateDials, room: Room, context: Context) -> Room:
    return scoring.reveal_needles(
        room, context, {side: at for side, at in dials.needles.items() if _is_still_there(room, side)}
    )


def _place(table: Table, dials: PrivateDials, command: commands.Place | commands.Lock) -> Room:
    return table.room.with_phase(dials, needles=dials.needles | {_side(table, command): command.at})


def _mark(table: Table, dials: PrivateDials, command: commands.Mark) -> Room:
    return table.room.with_phase(dials, markers=guessing.with_opinion(dials.markers, command.seat, command.at))


def _lock(table: Table, dials: PrivateDials, command: commands.Lock) -> Room:
    side = _side(table, command)
    return countdown.begin(table, _place(table, dials, command), command.seat, table.sides[side], side)


def _cancel(table: Table, dials: PrivateDials, command: commands.Cancel) -> Room:
    return countdown.stop(table.room, _side(table, command))


def _give_up(table: Table, dials: PrivateDials, command: commands.GiveUp) -> Room:
    room = table.room.announcing("computer_stumped", table.seat(command.seat).name)
    return _commit(dials, _side(table, command), room, table.context)


def _move_on(table: Table, dials: PrivateDials, command: commands.MoveOn) -> Room:
    return _close(dials, table.room.announcing("moved_on"), table.context)


def _skip(table: Table, dials: PrivateDials, command: commands.Skip) -> Room:
    return rescues.skip(table, command, table.guessers.values())


def _seat_actions(table: Table, dials: PrivateDials, seat: Seat) -> tuple[views.SeatAction, ...]:
    side = table.mode.side_of(seat)
    moves: tuple[views.SeatAction, ...]
    if seat.id not in table.guessers or side in dials.locked:
        moves = ()
    elif side in table.game.countdowns:
        moves = () if seat.computer else ("cancel",)
    elif seat.computer:
        moves = guessing.computers_moves(table, table.sides[side], "lock", "mark")
    else:
        moves = ("place", "mark", "lock") if len(table.sides[side]) > 1 else ("place", "lock")
    return challenge.seat_actions(table, seat, moves)


def _device_actions(table: Table, dials: PrivateDials, device: str) -> tuple[views.DeviceAction, ...]:
    return challenge.host_actions(table, device, "redo", "skip", "move_on")


def _dues(table: Table, dials: PrivateDials) -> Iterator[Due]:
    for side, running in table.game.countdowns.items():
        yield Due(countdown.end_of(table, running), partial(_commit, dials, side))
    yield from guessing.dues(table, table.guessers)
    yield from flow.timer_due(table, lambda room, context: _close(dials, room.announcing("dial_time_up"), context))
    if (locked := _locked(table, dials)) and not table.game.turn.challenger:
        gone = [table.gone_since(seat) for seat in _unlocked(table, locked)]
        if None not in gone:
            yield Due(max(((since or 0) + SIDE_AWAITED_MS for since in gone), default=0), partial(_close, dials))


def _is_playable(table: Table, dials: PrivateDials) -> bool:
    return bool(_locked(table, dials)) or guessing.is_playable(table, dials)


def _view(table: Table, dials: PrivateDials) -> TurnFields:
    locked = _locked(table, dials)
    turning = [side for side in dict.fromkeys(map(table.mode.side_of, table.guessers_present)) if side not in locked]
    return guessing.clue_shown(table) | TurnFields(
        awaited=awaited(table, _unlocked(table, locked)),
        guessers=len(turning) + len(locked),
        locked_count=len(locked),
        locked_teams=tuple(team for team in table.game.teams if team in locked),
        holdouts=tuple(turning) if locked and len(turning) <= HOLDOUTS_NAMED else (),
    )


def _own_view(table: Table, dials: PrivateDials, seat: Seat) -> SeatFields:
    if table.room.sits_out(seat):
        return SeatFields()
    side = table.mode.side_of(seat)
    teammates = table.sides.get(side, {})
    return SeatFields(
        needle=dials.needles.get(side),
        locked=side in dials.locked,
        markers={marker: at for marker, at in dials.markers.items() if marker in teammates},
        committing=countdown.started_by(table, side),
    )


PHASE = Phase[PrivateDials](
    moves={
        **on(commands.Place, _place),
        **on(commands.Mark, _mark),
        **on(commands.Lock, _lock),
        **on(commands.Cancel, _cancel),
        **on(commands.GiveUp, _give_up),
        **challenge.MOVES,
        **on(commands.Redo, rescues.redo),
        **on(commands.Skip, _skip),
        **on(commands.MoveOn, _move_on),
    },
    deciders=lambda table, dials: table.guessers,
    seat_actions=_seat_actions,
    device_actions=_device_actions,
    dues=_dues,
    is_playable=_is_playable,
    view=_view,
    own_view=_own_view,
)
