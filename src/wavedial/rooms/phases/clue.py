"""One Psychic picks a side of the card, looks at the target and gives a clue."""

from collections.abc import Iterable

from wavedial.protocol import commands, views
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.phases import Clue
from wavedial.rooms.model.room import Due, Room, Seat
from wavedial.rooms.phases.parts import guessing, rescues, writing
from wavedial.rooms.phases.phase import Phase, SeatFields, TurnFields, on
from wavedial.rooms.phases.table import Table
from wavedial.rules.standing import EVERYONE


def _must_type(table: Table) -> bool:
    """A computer cannot hear."""
    groups = [*table.sides.values(), *([table.opponents] if table.mode.calls else [])]
    return any(guessing.computers_decide(table, group) for group in groups)


def _clue(table: Table, state: Clue, command: commands.Clue) -> Room:
    return writing.give_clue(table, command, must_type=_must_type(table))


def _skip(table: Table, state: Clue, command: commands.Skip) -> Room:
    return rescues.skip(table, command, writing.authors(table, state).values())


def _device_actions(table: Table, state: Clue, device: str) -> tuple[views.DeviceAction, ...]:
    return writing.host_actions(table, device, "redo", "skip")


def _dues(table: Table, state: Clue) -> Iterable[Due]:
    def time_up(room: Room, context: Context) -> Room:
        return table.mode.deal(writing.pause_if_idle(room), context)

    if table.drafts and not writing.authors(table, state):
        return [Due(0, table.mode.deal)]
    return writing.dues(table, table.mode.play_written, time_up)


def _view(table: Table, state: Clue) -> TurnFields:
    """The dial as the guessers will find it."""
    needle = table.mode.guessing(table.game, table.context).resting_needles.get(EVERYONE)
    if needle is None:
        return guessing.clue_shown(table) | {"guessers": len(set(map(table.mode.side_of, table.guessers_present)))}
    return guessing.clue_shown(table) | {"needle": needle}


def _own_view(table: Table, state: Clue, seat: Seat) -> SeatFields:
    return writing.draft_of(table, seat, must_type=seat.id in table.drafts and _must_type(table))


PHASE = Phase[Clue](
    moves={**writing.MOVES, **on(commands.Clue, _clue), **on(commands.Redo, rescues.redo), **on(commands.Skip, _skip)},
    deciders=writing.authors,
    seat_actions=writing.seat_actions,
    device_actions=_device_actions,
    dues=_dues,
    is_playable=guessing.is_playable,
    view=_view,
    own_view=_own_view,
)
