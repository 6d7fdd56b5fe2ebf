"""A command in, a new room or a refusal out."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from wavedial.protocol import commands
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms import housekeeping, moves, seating, steering
from wavedial.rooms.context import Context
from wavedial.rooms.due import catch_up
from wavedial.rooms.permissions import acting_seat, check_device, known_seat, seat_actions
from wavedial.rooms.state import Room, Seat
from wavedial.rooms.table import Table

TABS_REMEMBERED = 600


class Sender(NamedTuple):
    device: str
    tab: str | None = None
    """Absent for senders that never resend: computers, and HTTP requests."""


_BY_SEAT: dict[type, Callable[[Table, Seat, Any], Room]] = {
    commands.Choose: moves.choose,
    commands.Clue: moves.give_clue,
    commands.Place: moves.place,
    commands.Mark: moves.mark,
    commands.Lock: moves.lock,
    commands.Lean: moves.lean,
    commands.Call: moves.call,
    commands.Cancel: moves.cancel,
    commands.Challenge: moves.challenge,
    commands.GiveUp: moves.give_up,
    commands.Chat: housekeeping.chat,
    commands.Leave: seating.leave,
}
_BY_DEVICE: dict[type, Callable[[Table, str, Any], Room]] = {
    commands.Join: seating.join,
    commands.Claim: seating.claim,
    commands.AnswerClaim: seating.answer_claim,
    commands.Rename: seating.rename,
    commands.SetTeam: seating.set_team,
    commands.AddComputer: seating.add_computer,
    commands.Remove: seating.remove,
    commands.MakeHost: seating.make_host,
    commands.Configure: housekeeping.configure,
    commands.UsePack: housekeeping.use_pack,
    commands.Ban: housekeeping.ban,
    commands.Start: steering.start,
    commands.Shuffle: steering.shuffle,
    commands.Next: steering.go_on,
    commands.Redo: steering.redo,
    commands.Skip: steering.skip,
    commands.MoveOn: steering.move_on,
    commands.PlayOn: steering.play_on,
    commands.Pause: steering.pause,
    commands.EndGame: steering.end_game,
    commands.OpenLobby: steering.open_lobby,
}


def apply(room: Room, sender: Sender, command: commands.Command, context: Context) -> Room:
    """The very same room comes back when the command was applied before."""
    if sender.device in room.removed:
        raise RefusalError("removed")
    if sender.tab is None:
        return catch_up(_handle(Table(room, context), sender.device, command), context)
    tab = f"{sender.device[:8]}{sender.tab}"
    last = room.applied.get(tab, -1)
    if command.n == last:
        return room
    if command.n < last:
        raise RefusalError("superseded")
    changed = catch_up(_handle(Table(room, context), sender.device, command), context)
    applied = dict(room.applied)
    if applied.pop(tab, None) is None and len(applied) >= TABS_REMEMBERED:
        del applied[next(iter(applied))]
    return replace(changed, applied=applied | {tab: command.n})


def _handle(table: Table, device: str, command: commands.Command) -> Room:
    turn = command.turn if isinstance(command, commands.Move | commands.TurnCommand) else None
    if isinstance(command, commands.SeatCommand):
        return _BY_SEAT[type(command)](table, acting_seat(table, device, command.seat, command.type, turn), command)
    if isinstance(command, commands.Rename | commands.SetTeam) and _is_own_business(table, device, command):
        acting_seat(table, device, command.seat, command.type)
    else:
        check_device(table, device, command.type, turn)
    return _BY_DEVICE[type(command)](table, device, command)


def _is_own_business(table: Table, device: str, command: commands.Rename | commands.SetTeam) -> bool:
    """Players do these for their own seats, and the host for any seat."""
    seat = known_seat(table, command.seat)
    if seat.device != device:
        return False
    return device != table.room.host or seat.id == table.silent or command.type in seat_actions(table, seat)
