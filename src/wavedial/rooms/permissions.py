"""Who may do what. Views list these actions, and commands are checked against the same lists."""

from wavedial.protocol.limits import SEATS
from wavedial.protocol.refusals import RefusalCode, RefusalError
from wavedial.protocol.views import DeviceAction, SeatAction
from wavedial.rooms.state import Game, Seat, Turn
from wavedial.rooms.table import Table

_SPEAKING: tuple[SeatAction, ...] = ("chat", "react", "rename")
_RESCUES: tuple[DeviceAction, ...] = ("remove", "make_host", "answer_claim")
_HOUSEKEEPING: tuple[DeviceAction, ...] = ("configure", "use_pack", "ban", "rename", "add_computer")


def seat_actions(table: Table, seat: Seat) -> tuple[SeatAction, ...]:
    if seat.id == table.silent:
        return ("leave",)
    game = table.game
    if game is None or game.phase == "over":
        return (*_SPEAKING, "set_team", "leave")
    moves = _moves(table, game, seat)
    if seat.computer:
        return (*moves, "give_up") if {"choose", "clue", "lock", "call"}.intersection(moves) else moves
    return (*moves, *_SPEAKING, "leave")


def _moves(table: Table, game: Game, seat: Seat) -> tuple[SeatAction, ...]:
    if draft := table.drafts.get(seat.id):
        return ("peek", "clue") if draft.spectrum else ("choose",)
    if game.phase not in ("dial", "call") or seat.waiting:
        return ()
    turn = game.turn
    challenge: tuple[SeatAction, ...] = () if turn.challenger or turn.ruled_on or seat.computer else ("challenge",)
    deciders = table.guessers if game.phase == "dial" else table.callers
    if seat.id not in deciders or seat.id in turn.locked:
        return challenge
    if seat.computer:
        return _computer_moves(table, game, deciders)
    if turn.countdown:
        return ("cancel", *challenge)
    if game.phase == "call":
        return ("lean",) if turn.challenger else ("lean", "call", *challenge)
    dialling: tuple[SeatAction, ...] = ("place",) if game.mode.own_needles else ("place", "mark")
    return dialling if turn.challenger else (*dialling, "lock", *challenge)


def _computer_moves(table: Table, game: Game, deciders: dict[str, Seat]) -> tuple[SeatAction, ...]:
    turn = game.turn
    if turn.challenger or turn.countdown:
        return ()
    if game.mode.own_needles or not table.people_among(deciders):
        return ("lock",) if game.phase == "dial" else ("call",)
    # People decide. An opinion on another computer's clue would come close to giving the target away.
    psychic = table.room.seats.get(turn.psychic)
    if not turn.clue or not psychic or psychic.computer:
        return ()
    return ("mark",) if game.phase == "dial" else ("lean",)


def device_actions(table: Table, device: str) -> tuple[DeviceAction, ...]:
    room, seats = table.room, table.by_device.get(device, ())
    hosting, silent = device == room.host, _is_silent(table, device)
    actions: list[DeviceAction] = []
    if not silent:
        actions.append("claim")
        if len(room.seats) < SEATS and (hosting or not room.settings.locked):
            actions.append("join")
    if table.game and table.game.phase == "reveal":
        up = table.next_psychic
        unattended = up is None or up.computer or table.context.presence.online.isdisjoint((up.device, room.host))
        if hosting or (seats and (unattended or (up and up.device == device))):
            actions.append("next")
    if hosting:
        actions += _RESCUES if silent else _RESCUES + _HOUSEKEEPING
        actions += _steering(table)
        if device == room.owner and not silent:
            actions.append("delete_room")
    return tuple(actions)


def _steering(table: Table) -> list[DeviceAction]:
    game = table.game
    if game is None:
        return ["start", "shuffle", "set_team"]
    if game.phase == "over":
        return ["start", "shuffle", "set_team", "open_lobby"]
    actions: list[DeviceAction] = ["end_game"]
    if table.shortage:
        actions.append("start")
    if game.mode.has_teams and (table.shortage or not game.mid_turn):
        actions.append("shuffle")
    if not game.mid_turn:
        actions.append("set_team")
    if game.clock or game.paused:
        actions.append("pause")
    if game.writing_ahead:
        actions.append("move_on")
    elif game.mid_turn:
        actions += ("redo", "skip")
        # Nobody ends the dialling of a shared needle but the guessers: a host who is Psychic knows when it is right.
        if game.phase == "call" or (game.phase == "dial" and game.mode.own_needles):
            actions.append("move_on")
        if game.turn.challenger:
            actions.append("play_on")
    return actions


def _is_silent(table: Table, device: str) -> bool:
    if seats := table.by_device.get(device):
        return len(seats) == 1 and seats[0].id == table.silent
    # A Psychic who gave up the seat still knows the target, and must not sit down again to tell those who play on.
    return table.silent is not None and table.attended and device == table.room.playing.turn.shown_to


def acting_seat(table: Table, device: str, seat_id: str, action: str, turn_id: int | None = None) -> Seat:
    """The seat, if this device holds it and it may take the action in that turn."""
    seat = known_seat(table, seat_id)
    if seat.device != device:
        raise RefusalError("not_your_seat")
    if turn_id is not None and not (table.game and table.game.turns and turn_id == turn_for(table, seat).id):
        raise RefusalError("turn_passed")
    if action not in seat_actions(table, seat):
        raise RefusalError(_why_not_seat(table, seat, action))
    return seat


def turn_for(table: Table, seat: Seat) -> Turn:
    return table.drafts.get(seat.id) or table.room.playing.turn


def known_seat(table: Table, seat_id: str) -> Seat:
    seat = table.room.seats.get(seat_id)
    if seat is None:
        raise RefusalError("unknown_seat")
    return seat


def check_device(table: Table, device: str, action: str, turn_id: int | None = None) -> None:
    if turn_id is not None and not (table.game and turn_id == table.game.turn_id):
        raise RefusalError("turn_passed")
    if action not in device_actions(table, device):
        raise RefusalError(_why_not_device(table, device, action))


def _why_not_seat(table: Table, seat: Seat, action: str) -> RefusalCode:
    game = table.room.playing
    if seat.id == table.silent:
        return "psychic_silent"
    if action == "set_team":
        return "teams_frozen"
    if game.phase == "clue" and seat.id not in table.drafts:
        return "not_your_turn"
    if game.phase in ("dial", "call"):
        if seat.id not in (table.guessers if game.phase == "dial" else table.callers):
            return "not_your_turn"
        if game.turn.challenger:
            return "challenged"
    return "not_now"


def _why_not_device(table: Table, device: str, action: str) -> RefusalCode:
    if action == "next":
        return "not_your_turn" if table.room.playing.phase == "reveal" else "not_now"
    if device != (table.room.owner if action == "delete_room" else table.room.host) and action not in ("join", "claim"):
        return "host_only"
    if _is_silent(table, device):
        return "psychic_silent"
    if action == "join":
        return "room_full" if len(table.room.seats) >= SEATS else "room_locked"
    return "teams_frozen" if action in ("set_team", "shuffle") else "not_now"
