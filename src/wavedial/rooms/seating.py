"""Taking, changing and giving up seats, and the host role."""

from typing import TypeVar

from msgspec.structs import replace

from wavedial.protocol import commands
from wavedial.protocol.limits import COMPUTERS, SEATS
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms import flow
from wavedial.rooms.context import Context
from wavedial.rooms.dealing import draw_target
from wavedial.rooms.permissions import known_seat
from wavedial.rooms.state import Game, Room, Seat, SeatClaim
from wavedial.rooms.table import Table
from wavedial.rooms.text import free_name, is_taken
from wavedial.rules.standing import Team

Held = TypeVar("Held")

CLAIMS_KEPT = 20
REMOVED_KEPT = 500
_COMPUTER_NAMES = ("Echo", "Sonar", "Radar", "Pulse", "Blip", "Ripple", "Static", "Beacon")


def join(table: Table, device: str, command: commands.Join) -> Room:
    name = free_name(command.name, _names(table.room))
    room = _add_seat(table, name, device, table.smaller_team())
    room = replace(room, claims=tuple(claim for claim in room.claims if claim.device != device))
    return room if room.host else replace(room, host=device, owner=device)


def add_computer(table: Table, device: str, command: commands.AddComputer) -> Room:
    if len(table.room.seats) >= SEATS:
        raise RefusalError("room_full")
    if sum(seat.computer for seat in table.room.seats.values()) >= COMPUTERS:
        raise RefusalError("too_many_computers")
    taken = _names(table.room)
    names = (f"{name} {batch}" if batch > 1 else name for batch in range(1, SEATS) for name in _COMPUTER_NAMES)
    name = next(name for name in names if not is_taken(name, taken))
    return _add_seat(table, name, None, command.team or table.smaller_team())


def _add_seat(table: Table, name: str, device: str | None, team: Team) -> Room:
    room, number = table.room.with_new_id()
    game = room.game
    waiting = bool(game and game.mid_turn and game.mode.has_teams)
    seat = Seat(str(number), name, device or f"computer:{number}", team, device is None, waiting)
    room = _with_clues_left_behind(room.with_seat(seat), seat)
    if game and game.writing_ahead and not game.history:
        room = flow.deal_ahead(room, table.context)
    return room.announcing("joined", name) if game and game.phase != "over" else room


def _with_clues_left_behind(room: Room, seat: Seat) -> Room:
    """An author who left and sits down again still knows their targets, and must not be among the guessers."""
    game = room.game
    if game is None:
        return room
    unplayed = game.turns if game.phase == "clue" else game.turns[1:]
    for turn in unplayed:
        if turn.shown_to == seat.device and turn.psychic not in room.seats:
            room = room.with_turn(turn, psychic=seat.id)
    return room


def rename(table: Table, device: str, command: commands.Rename) -> Room:
    seat = known_seat(table, command.seat)
    return table.room.with_seat(replace(seat, name=free_name(command.name, _names(table.room, but=seat))))


def set_team(table: Table, device: str, command: commands.SetTeam) -> Room:
    return table.room.with_seat(replace(known_seat(table, command.seat), team=command.team))


def leave(table: Table, seat: Seat, command: commands.Leave) -> Room:
    return _vacate(table.room.announcing("left", seat.name) if table.game else table.room, table.context, seat)


def remove(table: Table, device: str, command: commands.Remove) -> Room:
    seat, room = known_seat(table, command.seat), table.room
    # A stand-in can clear the seat of the host that it stands in for, but cannot shut them out.
    if not seat.computer and seat.device not in (device, room.owner) and len(table.by_device[seat.device]) == 1:
        room = replace(
            room,
            removed=(*room.removed, seat.device)[-REMOVED_KEPT:],
            claims=tuple(claim for claim in room.claims if claim.device != seat.device),
        )
    return _vacate(room.announcing("removed", seat.name), table.context, seat)


def _vacate(room: Room, context: Context, seat: Seat) -> Room:
    seats, claims = _without(room.seats, seat), tuple(claim for claim in room.claims if claim.seat != seat.id)
    room = replace(room, seats=seats, claims=claims)
    game = room.game
    if game is None:
        return room
    mentioned = _mentioned(game)
    departed = game.departed | {seat.id: seat.name}
    room = room.with_game(departed={gone: name for gone, name in departed.items() if gone in mentioned})
    if game.turns and game.phase != "clue":
        turn = game.turn
        return room.with_turn(
            turn,
            needles=_without(turn.needles, seat),
            locked=tuple(locker for locker in turn.locked if locker != seat.id),
            markers=_without(turn.markers, seat),
            leanings=_without(turn.leanings, seat),
        )
    kept = tuple(turn for turn in game.turns if turn.psychic != seat.id or turn.clue is not None)
    if len(kept) == len(game.turns):
        return room
    if not game.mode.writes_ahead:
        return flow.deal_turn(room, context)
    room = room.with_game(turns=kept)
    return room if any(turn.clue is None for turn in kept) else flow.close_clues(room, context)


def _mentioned(game: Game) -> set[str | None]:
    """The seats that a view or the recap may have to name."""
    mentioned: set[str | None] = {*game.standing.scores, *(turn.psychic for turn in game.history)}
    for turn in game.turns:
        if turn.clue is not None:
            mentioned |= {turn.psychic, turn.challenger, turn.countdown.seat if turn.countdown else None}
    return mentioned


def make_host(table: Table, device: str, command: commands.MakeHost) -> Room:
    seat, room = _person(table, command.seat), table.room
    owner = seat.device if device == room.owner else room.owner
    return replace(room, host=seat.device, owner=owner).announcing("new_host", seat.name)


def claim(table: Table, device: str, command: commands.Claim) -> Room:
    seat = _person(table, command.seat)
    if seat.device == device:
        raise RefusalError("not_now")
    room, claim_id = table.room.with_new_id()
    others = tuple(other for other in room.claims if other.device != device)
    return replace(room, claims=(*others, SeatClaim(claim_id, seat.id, device))[-CLAIMS_KEPT:])


def answer_claim(table: Table, device: str, command: commands.AnswerClaim) -> Room:
    room = table.room
    asked = next((claim for claim in room.claims if claim.id == command.claim), None)
    if asked is None:
        raise RefusalError("not_now")
    if not command.granted:
        return replace(room, claims=tuple(other for other in room.claims if other != asked))
    seat = room.seats[asked.seat]
    room = replace(room, claims=tuple(other for other in room.claims if other.seat != seat.id))
    if (
        room.owner == seat.device
        and device not in (seat.device, asked.device)
        and len(table.by_device[seat.device]) == 1
    ):
        room = replace(room, owner=asked.device)
    room = room.with_seat(replace(seat, device=asked.device)).announcing("seat_handed", seat.name)
    draft = table.drafts.get(seat.id)
    if draft is None or draft.target is None:
        return room
    # The old device has seen this target.
    room, turn_id = room.announcing("target_redrawn").with_new_id()
    return room.with_turn(draft, id=turn_id, target=draw_target(room, table.context), shown_to=asked.device)


def _person(table: Table, seat_id: str) -> Seat:
    seat = known_seat(table, seat_id)
    if seat.computer:
        raise RefusalError("not_now")
    return seat


def _names(room: Room, but: Seat | None = None) -> list[str]:
    return [seat.name for seat in room.seats.values() if seat is not but]


def _without(by_seat: dict[str, Held], seat: Seat) -> dict[str, Held]:
    return {holder: held for holder, held in by_seat.items() if holder != seat.id}
