"""The guessers turn one needle that everybody sees, and lock it."""

from collections.abc import Iterator

from wavedial.protocol import commands, views
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.phases import Call, SharedDial
from wavedial.rooms.model.room import Due, Room, Seat
from wavedial.rooms.phases.parts import challenge, countdown, guessing, rescues, scoring
from wavedial.rooms.phases.phase import Phase, TurnFields, on
from wavedial.rooms.phases.table import Table
from wavedial.rooms.play import flow


def _place(table: Table, dial: SharedDial, command: commands.Place | commands.Lock) -> Room:
    return table.room.with_phase(dial, needle=command.at)


def _mark(table: Table, dial: SharedDial, command: commands.Mark) -> Room:
    return table.room.with_phase(dial, markers=guessing.with_opinion(dial.markers, command.seat, command.at))


def _lock(table: Table, dial: SharedDial, command: commands.Lock) -> Room:
    return countdown.begin(table, _place(table, dial, command), command.seat, table.guessers)


def _give_up(table: Table, dial: SharedDial, command: commands.GiveUp) -> Room:
    return table.mode.next_turn(table.room.announcing("computer_stumped", table.seat(command.seat).name), table.context)


def _skip(table: Table, dial: SharedDial, command: commands.Skip) -> Room:
    return rescues.skip(table, command, table.guessers.values())


def _seat_actions(table: Table, dial: SharedDial, seat: Seat) -> tuple[views.SeatAction, ...]:
    moves: tuple[views.SeatAction, ...] = ("place", "mark", "lock")
    if seat.id not in table.guessers:
        moves = ()
    elif table.game.countdowns:
        moves = () if seat.computer else ("cancel",)
    elif seat.computer:
        moves = guessing.computers_moves(table, table.guessers, "lock", "mark")
    return challenge.seat_actions(table, seat, moves)


def _device_actions(table: Table, dial: SharedDial, device: str) -> tuple[views.DeviceAction, ...]:
    """Nobody ends the dialling but the guessers: a host who is Psychic knows when the needle is right."""
    return challenge.host_actions(table, device, "redo", "skip")


def _dues(table: Table, dial: SharedDial) -> Iterator[Due]:
    def commit(room: Room, context: Context) -> Room:
        if table.mode.calls:
            return flow.enter(room, context, Call(dial.needle), after=(dial,))
        return scoring.reveal_needle(room, context, dial.needle)

    yield from guessing.dues(table, table.guessers)
    yield from countdown.dues(table, commit, lambda room, context: commit(room.announcing("dial_time_up"), context))


def _view(table: Table, dial: SharedDial) -> TurnFields:
    markers = guessing.of_those_seated(table, dial.markers)
    return guessing.clue_shown(table) | {
        "needle": dial.needle,
        "markers": markers,
        "committing": countdown.started_by(table),
    }


PHASE = Phase[SharedDial](
    moves={
        **on(commands.Place, _place),
        **on(commands.Mark, _mark),
        **on(commands.Lock, _lock),
        **on(commands.Cancel, countdown.cancel),
        **on(commands.GiveUp, _give_up),
        **challenge.MOVES,
        **on(commands.Redo, rescues.redo),
        **on(commands.Skip, _skip),
    },
    deciders=lambda table, dial: table.guessers,
    seat_actions=_seat_actions,
    device_actions=_device_actions,
    dues=_dues,
    is_playable=guessing.is_playable,
    view=_view,
)
