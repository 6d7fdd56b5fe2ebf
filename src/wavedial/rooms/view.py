"""From a room to what each viewer may see of it."""

from msgspec.structs import asdict

from wavedial.protocol import views
from wavedial.rooms.permissions import device_actions, seat_actions
from wavedial.rooms.state import Game, Room, Seat
from wavedial.rooms.table import Table

HOLDOUTS_NAMED = 3


def public_view(table: Table) -> views.PublicView:
    room, game = table.room, table.game
    revealed = game and game.turns and game.phase in ("reveal", "over")
    return views.PublicView(
        room=_room_view(table),
        seats=tuple(_seat_view(table, seat) for seat in room.seats.values()),
        game=_game_view(game) if game else None,
        turn=_turn_view(table, game) if game else None,
        reveal=game.history[-1] if game and revealed else None,
        notices=room.notices,
    )


def own_view(table: Table, device: str | None) -> views.You:
    """A display has no device."""
    room = table.room
    if device is None:
        return views.You(None if room.settings.code_hidden else room.code, room.watch_key)
    hosting = device == room.host
    return views.You(
        code=room.code,
        watch_key=room.watch_key,
        host=hosting,
        actions=device_actions(table, device),
        seats=tuple(_own_seat(table, seat) for seat in table.by_device.get(device, ())),
        claims=tuple(views.ClaimView(ask.id, ask.seat) for ask in room.claims if hosting or ask.device == device),
    )


def chat_view(room: Room, device: str | None) -> tuple[views.ChatLine, ...]:
    """A display may be on a stream, where a line of chat could give the room code away."""
    return room.chat if device else ()


def clock_view(room: Room, now: int) -> views.ClockView | None:
    game = room.game
    if game is None:
        return None
    clock, countdown = game.clock, game.turn.countdown if game.turns else None
    if not (clock or countdown or game.paused):
        return None
    return views.ClockView(
        length=clock.length if clock else None,
        remaining=clock.remaining(now) if clock else None,
        running=bool(clock and clock.running_since is not None),
        paused=game.paused,
        countdown=max(countdown.ends_at - now, 0) if countdown else None,
    )


def clock_identity(room: Room) -> object:
    """Changes when the clock view does, other than by time passing."""
    game = room.game
    return game and (game.clock, game.paused, game.turn.countdown if game.turns else None)


def whole_view(table: Table, device: str | None) -> views.View:
    room = table.room
    chat, clock, you = chat_view(room, device), clock_view(room, table.context.now), own_view(table, device)
    return views.View(**asdict(public_view(table)), chat=chat, clock=clock, you=you)


def _room_view(table: Table) -> views.RoomView:
    room, library, presence = table.room, table.context.library, table.context.presence
    know_packs = library.computers_improvise or not library.banked_packs.isdisjoint(room.settings.packs)
    return views.RoomView(
        settings=room.settings,
        custom_cards=room.custom_pack.size if room.custom_pack else 0,
        banned=room.banned,
        shortage=table.shortage,
        computers=views.Computers(library.computers_guess, know_packs),
        watchers=presence.displays + sum(device not in table.by_device for device in presence.online),
    )


def _seat_view(table: Table, seat: Seat) -> views.SeatView:
    online, host = table.gone_since(seat) is None, seat.device == table.room.host
    return views.SeatView(seat.id, seat.name, seat.team, online, host, seat.computer, seat.waiting)


def _game_view(game: Game) -> views.GameView:
    played = len(game.history)
    return views.GameView(game.id, game.mode_id, game.rules, game.standing, played, game.ended_early, game.departed)


def _turn_view(table: Table, game: Game) -> views.TurnView:
    if game.writing_ahead:
        return views.TurnView(game.turn_id, game.phase, writers=_writers(game))
    if not game.turns:
        return views.TurnView(game.turn_id, game.phase)
    turn, locked = game.turn, set(game.turn.locked)
    guessing = [seat.id for seat in table.present if seat.id in table.guessers and seat.id not in locked]
    return views.TurnView(
        id=turn.id,
        phase=game.phase,
        psychic=turn.psychic,
        team=turn.team,
        spectrum=turn.spectrum,
        clue=turn.clue,
        needle=None if game.mode.own_needles else turn.needle,
        markers=turn.markers,
        leanings=turn.leanings,
        call=turn.call,
        committing=turn.countdown.seat if turn.countdown else None,
        challenger=turn.challenger,
        guessers=len(guessing) + len(locked),
        locked_count=len(locked),
        holdouts=tuple(guessing) if locked and len(guessing) <= HOLDOUTS_NAMED else (),
        waiting_clues=len(game.turns) - 1,
        next_psychic=table.next_psychic.id if table.next_psychic else None,
    )


def _writers(game: Game) -> tuple[views.Writer, ...]:
    written: dict[str, list[bool]] = {}
    for turn in game.turns:
        written.setdefault(turn.psychic, []).append(turn.clue is not None)
    return tuple(views.Writer(seat, sum(clues), len(clues)) for seat, clues in written.items())


def _own_seat(table: Table, seat: Seat) -> views.OwnSeat:
    draft = table.drafts.get(seat.id)
    turn = table.game.turn if table.game and table.game.turns else None
    return views.OwnSeat(
        id=seat.id,
        actions=seat_actions(table, seat),
        draft=views.Draft(draft.id, draft.card, draft.spectrum, table.needs_typed_clue()) if draft else None,
        needle=turn.needles.get(seat.id) if turn else None,
        locked=bool(turn and seat.id in turn.locked),
    )
