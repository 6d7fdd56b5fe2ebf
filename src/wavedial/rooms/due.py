"""What happens by itself, and when. Any process may fire it; compare-and-set picks the one that counts."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from wavedial.rooms import flow
from wavedial.rooms.context import Context
from wavedial.rooms.moves import commit
from wavedial.rooms.state import Game, Room
from wavedial.rooms.table import Table

HOST_PASSES_AFTER_MS = 60_000
GUESSER_AWAITED_MS = 30_000
UNATTENDED_AFTER_MS = 5000
LAPSES_BEFORE_PAUSE = 3


class Due(NamedTuple):
    at: int
    happen: Callable[[Room, Context], Room]


def next_due(table: Table) -> Due | None:
    if not table.attended:
        return None
    dues = [*_host_dues(table), *(_game_dues(table, table.game) if table.game else ())]
    return min(dues, key=lambda due: due.at, default=None)


def catch_up(room: Room, context: Context) -> Room:
    while (due := next_due(Table(room, context))) and due.at <= context.now:
        room = due.happen(room, context)
    return room


def _host_dues(table: Table) -> Iterator[Due]:
    room, presence = table.room, table.context.presence
    if room.host != room.owner and room.owner in presence.online:
        yield Due(0, _return_host)
    elif room.host and (gone := presence.gone_since(room.host)) is not None:
        yield Due(gone + HOST_PASSES_AFTER_MS, _pass_host)


def _return_host(room: Room, context: Context) -> Room:
    name = next((seat.name for seat in room.seats.values() if seat.device == room.owner), None)
    room = replace(room, host=room.owner)
    return room.announcing("new_host", name) if name else room


def _pass_host(room: Room, context: Context) -> Room:
    heir = next(seat for seat in room.seats.values() if seat.device in context.presence.online)
    return replace(room, host=heir.device).announcing("new_host", heir.name)


def _game_dues(table: Table, game: Game) -> Iterator[Due]:
    if game.phase == "stalled" and table.psychics(game.standing.up):
        yield Due(0, flow.deal_turn)
    if not game.mid_turn or game.turn.challenger:
        return
    if game.turn.countdown:
        yield Due(game.turn.countdown.ends_at, commit)
    elif game.phase == "call" and not table.callers:
        yield Due(0, flow.reveal)
    elif game.clock and game.clock.running_since is not None:
        yield Due(game.clock.running_since + game.clock.left, _time_up)
    if game.phase == "dial" and game.turn.locked:
        yield from _all_locked(table, set(game.turn.locked))


def _all_locked(table: Table, locked: set[str]) -> Iterator[Due]:
    at = 0
    for seat in table.guessers.values():
        if seat.id not in locked:
            gone = table.gone_since(seat)
            if gone is None:
                return
            at = max(at, gone + GUESSER_AWAITED_MS)
    yield Due(at, flow.reveal)


def _time_up(room: Room, context: Context) -> Room:
    game = room.playing
    assert game.clock
    assert game.clock.running_since is not None
    if context.now - game.clock.running_since - game.clock.left > UNATTENDED_AFTER_MS:
        # It ran out while nobody was here, or while the server was down.
        return flow.enter(room, context, game.phase)
    if game.phase == "dial":
        return flow.lock_needle(room.announcing("dial_time_up"), context)
    if game.phase == "call":
        votes = Counter(side for seat, side in game.turn.leanings.items() if not room.seats[seat].computer)
        majority = None if votes["left"] == votes["right"] else votes.most_common(1)[0][0]
        return flow.reveal(room.announcing("call_time_up"), context, majority)
    room = room.announcing("clue_time_up").with_game(lapses=game.lapses + 1)
    if game.writing_ahead:
        return flow.close_clues(room, context)
    if room.playing.lapses >= LAPSES_BEFORE_PAUSE:
        room = room.with_game(paused=True).announcing("idle_pause")
    return flow.deal_turn(room, context)
