"""Everybody writes a clue at once, on one card that all can see."""

from collections.abc import Iterable

from wavedial.protocol import commands, views
from wavedial.protocol.limits import LINE_CLUE_LENGTH
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.phases import WriteLine
from wavedial.rooms.model.room import Due, Room, Seat
from wavedial.rooms.modes.registry import MODES
from wavedial.rooms.phases.parts import rescues, writing
from wavedial.rooms.phases.phase import Phase, SeatFields, TurnFields, on
from wavedial.rooms.phases.table import Table
from wavedial.rules.lineup import FEWEST_CLUES


def _close(room: Room, context: Context) -> Room:
    """With too few clues to put in order, the round is dealt again."""
    mode, written = MODES[room.playing.mode], writing.written(room)
    if len(written) < FEWEST_CLUES:
        return mode.deal(writing.pause_if_idle(room), context)
    return mode.play_written(room.with_game(turns=written), context)


def _clue(table: Table, state: WriteLine, command: commands.Clue) -> Room:
    return writing.give_clue(table, command, must_type=True, longest=LINE_CLUE_LENGTH)


def _give_up(table: Table, state: WriteLine, command: commands.GiveUp) -> Room:
    room = table.room.announcing("computer_stumped", table.seat(command.seat).name)
    return room.with_game(turns=tuple(turn for turn in table.game.turns if turn.psychic != command.seat))


def _move_on(table: Table, state: WriteLine, command: commands.MoveOn) -> Room:
    return _close(table.room.announcing("moved_on"), table.context)


def _device_actions(table: Table, state: WriteLine, device: str) -> tuple[views.DeviceAction, ...]:
    if len(writing.written(table.room)) < FEWEST_CLUES:
        return writing.host_actions(table, device, "redo")
    return writing.host_actions(table, device, "redo", "move_on")


def _dues(table: Table, state: WriteLine) -> Iterable[Due]:
    return writing.dues(table, _close, _close)


def _view(table: Table, state: WriteLine) -> TurnFields:
    return TurnFields(spectrum=table.game.spectrum_on_show, writers=writing.writers(table))


def _own_view(table: Table, state: WriteLine, seat: Seat) -> SeatFields:
    return writing.draft_of(table, seat, must_type=True, longest=LINE_CLUE_LENGTH)


PHASE = Phase[WriteLine](
    moves={
        **writing.MOVES,
        **on(commands.Clue, _clue),
        **on(commands.GiveUp, _give_up),
        **on(commands.Redo, rescues.redo),
        **on(commands.MoveOn, _move_on),
    },
    deciders=writing.authors,
    seat_actions=writing.seat_actions,
    device_actions=_device_actions,
    dues=_dues,
    view=_view,
    own_view=_own_view,
)
