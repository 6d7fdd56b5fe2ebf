"""What players do within a turn. Permission has been checked before any of these runs."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from wavedial.protocol import commands
from wavedial.protocol.limits import CLUE_LENGTH
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms import flow
from wavedial.rooms.context import Context
from wavedial.rooms.dealing import draw_target, new_turn
from wavedial.rooms.permissions import turn_for
from wavedial.rooms.state import Countdown, Room, Seat
from wavedial.rooms.table import Table
from wavedial.rooms.text import clean
from wavedial.rules.spectrum import fingerprint

COUNTDOWN_MS = 3000
CLUES_REMEMBERED = 1000

Opinion = TypeVar("Opinion")


def choose(table: Table, seat: Seat, command: commands.Choose) -> Room:
    turn = turn_for(table, seat)
    spectrum = turn.card[min(command.side, len(turn.card) - 1)]
    target = draw_target(table.room, table.context)
    return table.room.with_turn(turn, spectrum=spectrum, target=target, shown_to=seat.device)


def give_clue(table: Table, seat: Seat, command: commands.Clue) -> Room:
    text = clean(command.text, CLUE_LENGTH)
    if not text and table.needs_typed_clue():
        raise RefusalError("clue_must_be_typed")
    room = table.room.with_turn(turn_for(table, seat), clue=text).with_game(lapses=0)
    if seat.computer:
        room = replace(room, heard=(*room.heard, fingerprint(text))[-CLUES_REMEMBERED:])
    if any(turn.clue is None for turn in room.playing.turns):
        return room
    return flow.close_clues(room, table.context)


def place(table: Table, seat: Seat, command: commands.Place | commands.Lock) -> Room:
    game = table.room.playing
    if game.mode.own_needles:
        return table.room.with_turn(game.turn, needles=game.turn.needles | {seat.id: command.at})
    return table.room.with_turn(game.turn, needle=command.at)


def mark(table: Table, seat: Seat, command: commands.Mark) -> Room:
    turn = table.room.playing.turn
    return table.room.with_turn(turn, markers=_with_opinion(turn.markers, seat, command.at))


def lean(table: Table, seat: Seat, command: commands.Lean | commands.Call) -> Room:
    turn = table.room.playing.turn
    return table.room.with_turn(turn, leanings=_with_opinion(turn.leanings, seat, command.direction))


def lock(table: Table, seat: Seat, command: commands.Lock) -> Room:
    room = place(table, seat, command)
    if room.playing.mode.own_needles:
        return _done_guessing(room, seat)
    return _count_down(table, room, seat, table.guessers)


def call(table: Table, seat: Seat, command: commands.Call) -> Room:
    room = lean(table, seat, command)
    return _count_down(table, room.with_turn(room.playing.turn, call=command.direction), seat, table.callers)


def commit(room: Room, context: Context) -> Room:
    """Make a lock or a call final."""
    game = room.playing
    return flow.lock_needle(room, context) if game.phase == "dial" else flow.reveal(room, context, game.turn.call)


def cancel(table: Table, seat: Seat, command: commands.Cancel) -> Room:
    return table.room.with_turn(table.room.playing.turn, countdown=None, call=None).announcing("cancelled", seat.name)


def challenge(table: Table, seat: Seat, command: commands.Challenge) -> Room:
    room = table.room.with_turn(table.room.playing.turn, challenger=seat.id, countdown=None, call=None)
    return flow.run_clock(room, table.context)


def give_up(table: Table, seat: Seat, command: commands.GiveUp) -> Room:
    room, context = table.room.announcing("computer_stumped", seat.name), table.context
    game = room.playing
    if game.phase == "clue":
        room, fresh = new_turn(room, context, seat, banked_only=True)
        return room.with_game(turns=tuple(fresh if turn.id == command.turn else turn for turn in game.turns))
    if game.phase == "call":
        return flow.reveal(room, context)
    return _done_guessing(room, seat) if game.mode.own_needles else flow.next_turn(room, context)


def _done_guessing(room: Room, seat: Seat) -> Room:
    turn = room.playing.turn
    return room.with_turn(turn, locked=(*turn.locked, seat.id))


def _count_down(table: Table, room: Room, seat: Seat, deciders: dict[str, Seat]) -> Room:
    """Teammates get a moment to object. Someone deciding alone has nobody to wait for."""
    if table.people_among(deciders) <= 1:
        return commit(room, table.context)
    return room.with_turn(room.playing.turn, countdown=Countdown(seat.id, table.context.now + COUNTDOWN_MS))


def _with_opinion(opinions: Mapping[str, Opinion], seat: Seat, opinion: Opinion | None) -> dict[str, Opinion]:
    others = {holder: held for holder, held in opinions.items() if holder != seat.id}
    return others if opinion is None else others | {seat.id: opinion}
