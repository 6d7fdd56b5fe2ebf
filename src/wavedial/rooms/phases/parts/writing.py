"""Giving a clue: picking a side of the card, peeking, the clue itself and the host's approval."""

from collections.abc import Iterator

from msgspec.structs import replace

from wavedial.protocol import commands, views
from wavedial.protocol.limits import CLUE_LENGTH
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.game import Turn
from wavedial.rooms.model.room import Due, Room, Seat
from wavedial.rooms.phases.parts.countdown import Happening
from wavedial.rooms.phases.phase import SeatFields, on
from wavedial.rooms.phases.table import Table
from wavedial.rooms.play import flow
from wavedial.rooms.play.dealing import after_playing, new_turn
from wavedial.rooms.words.safety import polite
from wavedial.rooms.words.text import clean
from wavedial.rules.spectrum import fingerprint

CLUES_REMEMBERED = 1000
LAPSES_BEFORE_PAUSE = 3


def authors(table: Table, state: object) -> dict[str, Seat]:
    return {seat.id: seat for seat in table.room.seats.values() if seat.id in table.drafts}


def seat_actions(table: Table, state: object, seat: Seat) -> tuple[views.SeatAction, ...]:
    draft = table.drafts.get(seat.id)
    if draft is None:
        return ()
    if draft.proposed:
        return ("peek",)
    actions: tuple[views.SeatAction, ...] = ("peek", "clue") if draft.spectrum else ("choose",)
    if seat.computer:
        return (*actions, "give_up")
    may_swap = table.room.settings.swap_cards and not (draft.spectrum or draft.swapped)
    return (*actions, "swap_card") if may_swap else actions


def host_actions(table: Table, device: str, *ways_out: views.DeviceAction) -> tuple[views.DeviceAction, ...]:
    if device != table.room.host:
        return ()
    return (*ways_out, "approve_clue") if table.game.proposals else ways_out


def draft_of(table: Table, seat: Seat, *, must_type: bool, longest: int = CLUE_LENGTH) -> SeatFields:
    draft = table.drafts.get(seat.id)
    if draft is None:
        return SeatFields()
    about = draft.id, draft.card, draft.spectrum
    return SeatFields(draft=views.Draft(*about, must_type, longest, draft.proposed, draft.rejected))


def dues(table: Table, close: Happening, time_up: Happening) -> Iterator[Due]:
    """It closes once every clue is in. Those who have left owe none."""

    def lapse(room: Room, context: Context) -> Room:
        return time_up(room.announcing("clue_time_up").with_game(lapses=room.playing.lapses + 1), context)

    if not table.drafts.keys() <= table.room.seats.keys():
        yield Due(0, _excuse_leavers)
    elif not table.drafts:
        yield Due(0, close)
    else:
        yield from flow.timer_due(table, lapse)


def _excuse_leavers(room: Room, context: Context) -> Room:
    kept = tuple(turn for turn in room.playing.turns if turn.clue is not None or turn.psychic in room.seats)
    return flow.run_clock(room.with_game(turns=kept), context)


def written(room: Room) -> tuple[Turn, ...]:
    return tuple(turn for turn in room.playing.turns if turn.clue is not None)


def writers(table: Table) -> tuple[views.Writer, ...]:
    done: dict[str, list[bool]] = {}
    for turn in table.game.turns:
        done.setdefault(turn.psychic, []).append(turn.clue is not None)
    return tuple(views.Writer(seat, sum(clues), len(clues)) for seat, clues in done.items())


def pause_if_idle(room: Room) -> Room:
    """Timers must not deal card after card to an empty table."""
    if room.playing.lapses < LAPSES_BEFORE_PAUSE:
        return room
    return room.with_game(paused=True).announcing("idle_pause")


def _choose(table: Table, state: object, command: commands.Choose) -> Room:
    turn = table.drafts[command.seat]
    spectrum = turn.card[min(command.side, len(turn.card) - 1)]
    target = table.context.rng.choice(table.mode.targets(table.game, turn))
    room = after_playing(table.room, [spectrum])
    return room.with_turn(turn, spectrum=spectrum, target=target, shown_to=table.seat(command.seat).device)


def _swap_card(table: Table, state: object, command: commands.SwapCard) -> Room:
    """The old card counts as played, so that nobody else is handed it next."""
    turn = table.drafts[command.seat]
    room, fresh = new_turn(table.room, table.context, table.seat(command.seat))
    unwanted = [side for side in turn.card if side not in fresh.card]
    return after_playing(room, unwanted).with_turn_replaced(turn, replace(fresh, swapped=True))


def _peek(table: Table, state: object, command: commands.Peek) -> Room:
    draft = table.drafts[command.seat]
    return table.room if draft.peeked else table.room.with_turn(draft, peeked=True)


def give_clue(table: Table, command: commands.Clue, *, must_type: bool, longest: int = CLUE_LENGTH) -> Room:
    room, seat, draft = table.room, table.seat(command.seat), table.drafts[command.seat]
    # A computer cannot be asked for a shorter one.
    text = polite(room.settings, clean(command.text, CLUE_LENGTH if seat.computer else longest))
    if must_type and not text:
        raise RefusalError("clue_must_be_typed")
    if seat.computer:
        room = replace(room, heard=(*room.heard, fingerprint(text))[-CLUES_REMEMBERED:])
    elif text and room.settings.approve_clues and seat.device != room.host:
        return flow.run_clock(room.with_turn(draft, proposed=text, rejected=False), table.context)
    approved = room.settings.approve_clues or seat.computer or seat.device == room.owner
    return room.with_turn(draft, clue=text, approved=approved, rejected=False).with_game(lapses=0)


def _approve_clue(table: Table, state: object, command: commands.ApproveClue) -> Room:
    draft = next((turn for turn in table.game.turns if (turn.id, turn.proposed) == (command.turn, command.text)), None)
    if draft is None:
        raise RefusalError("turn_passed")
    if command.approved:
        room = table.room.with_turn(draft, clue=command.text, approved=True, proposed=None).with_game(lapses=0)
    else:
        room = table.room.with_turn(draft, proposed=None, rejected=True)
    return flow.run_clock(room, table.context)


def _give_up(table: Table, state: object, command: commands.GiveUp) -> Room:
    """The computer gets a card that it is sure to have clues for."""
    seat = table.seat(command.seat)
    room, fresh = new_turn(table.room.announcing("computer_stumped", seat.name), table.context, seat, banked_only=True)
    return room.with_turn_replaced(table.drafts[seat.id], fresh)


MOVES = {
    **on(commands.Choose, _choose),
    **on(commands.SwapCard, _swap_card),
    **on(commands.Peek, _peek),
    **on(commands.ApproveClue, _approve_clue),
    **on(commands.GiveUp, _give_up),
}
