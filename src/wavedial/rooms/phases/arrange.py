"""The group puts everybody's clues into one order, from left to right, and locks it."""

from collections.abc import Iterator
from functools import partial

from wavedial.protocol import commands, views
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.game import Game, Turn
from wavedial.rooms.model.phases import Arrange
from wavedial.rooms.model.room import Due, Room, Seat
from wavedial.rooms.phases.parts import challenge, countdown, guessing, rescues, scoring
from wavedial.rooms.phases.phase import Phase, SeatFields, TurnFields, on
from wavedial.rooms.phases.table import Table


def _line(game: Game, state: Arrange) -> list[Turn]:
    return sorted(game.turns, key=lambda turn: state.order.index(turn.id))


def _own_clues(table: Table, seat: Seat) -> tuple[int, ...]:
    """Someone who left, or handed their seat over, and sat down again still knows their target."""
    alone = not any(other is not seat and not other.waiting for other in table.by_device[seat.device])
    turns = table.game.turns
    return tuple(turn.id for turn in turns if turn.psychic == seat.id or (alone and turn.shown_to == seat.device))


def _commit(state: Arrange, room: Room, context: Context) -> Room:
    return scoring.reveal_line(room, context, _line(room.playing, state))


def _arrange(table: Table, state: Arrange, command: commands.Arrange) -> Room:
    if command.clue not in state.order:
        raise RefusalError("turn_passed")
    if command.clue in _own_clues(table, table.seat(command.seat)):
        raise RefusalError("own_clue")
    order = [clue for clue in state.order if clue != command.clue]
    order.insert(command.to, command.clue)
    return table.room.with_phase(state, order=tuple(order), moved=views.Moved(command.clue, command.seat))


def _lock_order(table: Table, state: Arrange, command: commands.LockOrder) -> Room:
    if command.order != state.order:
        raise RefusalError("order_changed")
    return countdown.begin(table, table.room, command.seat, table.guessers)


def _move_on(table: Table, state: Arrange, command: commands.MoveOn) -> Room:
    return _commit(state, table.room.announcing("moved_on"), table.context)


def _seat_actions(table: Table, state: Arrange, seat: Seat) -> tuple[views.SeatAction, ...]:
    moves: tuple[views.SeatAction, ...] = ("cancel",) if table.game.countdowns else ("arrange", "lock_order")
    return challenge.seat_actions(table, seat, moves if seat.id in table.guessers else ())


def _device_actions(table: Table, state: Arrange, device: str) -> tuple[views.DeviceAction, ...]:
    return challenge.host_actions(table, device, "redo", "move_on")


def _dues(table: Table, state: Arrange) -> Iterator[Due]:
    def time_up(room: Room, context: Context) -> Room:
        return _commit(state, room.announcing("dial_time_up"), context)

    yield from guessing.dues(table, table.guessers)
    yield from countdown.dues(table, partial(_commit, state), time_up)


def _view(table: Table, state: Arrange) -> TurnFields:
    return TurnFields(
        spectrum=table.game.turn.spectrum,
        challenger=table.game.turn.challenger,
        committing=countdown.started_by(table),
        guessers=table.people_among(table.guessers),
        line=tuple(views.LineClue(turn.id, turn.psychic, turn.clue or "") for turn in _line(table.game, state)),
        moved=state.moved,
    )


def _own_view(table: Table, state: Arrange, seat: Seat) -> SeatFields:
    return SeatFields(own_clues=_own_clues(table, seat))


PHASE = Phase[Arrange](
    moves={
        **on(commands.Arrange, _arrange),
        **on(commands.LockOrder, _lock_order),
        **on(commands.Cancel, countdown.cancel),
        **challenge.MOVES,
        **on(commands.Redo, rescues.redo),
        **on(commands.MoveOn, _move_on),
    },
    deciders=lambda table, state: table.guessers,
    seat_actions=_seat_actions,
    device_actions=_device_actions,
    dues=_dues,
    is_playable=guessing.is_playable,
    view=_view,
    own_view=_own_view,
)
