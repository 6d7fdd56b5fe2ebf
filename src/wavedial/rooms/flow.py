"""The one turn machine: every change of phase is here. A mode steers it through its hooks.

(stalled) -> clue -> dial -> [call] -> reveal -> clue ... -> over
"""

from msgspec.structs import replace

from wavedial.protocol.limits import TURNS_PER_GAME
from wavedial.protocol.views import Phase, Reveal
from wavedial.rooms.context import Context
from wavedial.rooms.dealing import new_turn
from wavedial.rooms.state import Clock, Room, Seat, Turn
from wavedial.rooms.story import result_of
from wavedial.rooms.table import Table
from wavedial.rules.dial import Direction, wedge_points
from wavedial.rules.order import interleave
from wavedial.rules.play import Play

GAMES_TALLIED = 20


def begin(room: Room, context: Context) -> Room:
    if not room.playing.mode.writes_ahead:
        return deal_turn(room, context)
    return enter(deal_ahead(room, context), context, "clue")


def deal_ahead(room: Room, context: Context) -> Room:
    """Give cards to each player who has none yet, until the mode has all the authors that it takes."""
    table, mode, turns = Table(room, context), room.playing.mode, list(room.playing.turns)
    players, authors = table.players_of(mode), {turn.psychic for turn in turns}
    newcomers = [seat for seat in table.psychics_among(players) if seat.id not in authors]
    for psychic in newcomers[: mode.max_players - len(authors)]:
        for _ in range(mode.clues_each(len(players))):
            room, turn = new_turn(room, context, psychic)
            turns.append(turn)
    return room.with_game(turns=tuple(turns))


def deal_turn(room: Room, context: Context, psychic: Seat | None = None) -> Room:
    """Replace the present turn with a fresh one, for the next in the rotation unless told otherwise."""
    room = seat_latecomers(room)
    psychic = psychic or next(iter(Table(room, context).psychics(room.playing.standing.up)), None)
    if psychic is None:
        return enter(room.with_game(turns=()), context, "stalled")
    room, turn = new_turn(room, context, room.seats[psychic.id])
    return enter(room.with_game(turns=(turn, *room.playing.turns[1:])), context, "clue")


def next_turn(room: Room, context: Context) -> Room:
    """Leave the present turn behind, whether it was played or not."""
    game = room.playing
    if not game.mode.writes_ahead:
        return deal_turn(room, context)
    return _play_written(room, context, game.turns[1:], game.turn.psychic)


def close_clues(room: Room, context: Context) -> Room:
    """Go on to the dial with the clues that were given. Any that were not do not count."""
    game = room.playing
    if not game.mode.writes_ahead:
        return enter(room, context, "dial")
    written = tuple(turn for turn in game.turns if turn.clue is not None)
    return _play_written(room, context, written, game.history[-1].psychic if game.history else None)


def _play_written(room: Room, context: Context, turns: tuple[Turn, ...], previous: str | None) -> Room:
    if not turns:
        return finish(room.with_game(turns=()), context)
    ordered = interleave(turns, lambda turn: turn.psychic, previous, context.rng)
    return enter(seat_latecomers(room).with_game(turns=tuple(ordered)), context, "dial")


def lock_needle(room: Room, context: Context) -> Room:
    room = room.with_turn(room.playing.turn, countdown=None)
    return enter(room, context, "call") if Table(room, context).callers else reveal(room, context)


def reveal(room: Room, context: Context, call: Direction | None = None) -> Room:
    room = room.with_turn(room.playing.turn, call=call, countdown=None, challenger=None)
    game = room.playing
    turn, mode = game.turn, game.mode
    assert turn.spectrum
    assert turn.target is not None
    play = Play(turn.target, turn.psychic, turn.needle, call, turn.needles)
    shown = Reveal(
        turn=turn.id,
        psychic=turn.psychic,
        team=turn.team,
        spectrum=turn.spectrum,
        clue=turn.clue or "",
        target=turn.target,
        dial=None if mode.own_needles else turn.needle,
        dials=turn.needles,
        call=call,
        wedge_points=None if mode.own_needles else wedge_points(turn.target, turn.needle, game.rules.wedge),
        points=mode.points(game.standing, play, game.rules),
    )
    standing = mode.after(game.standing, play, game.rules)
    room = room.with_game(standing=standing, history=(*game.history, shown))
    if standing.over or (mode.writes_ahead and len(game.turns) == 1):
        return finish(room, context)
    if len(room.playing.history) >= TURNS_PER_GAME:
        return end_early(room, context)
    return enter(room, context, "reveal")


def finish(room: Room, context: Context) -> Room:
    game = room.playing
    room = room.with_game(standing=game.standing if game.standing.over else game.mode.finish(game.standing))
    if game.history:
        room = replace(room, tally=(*room.tally, result_of(room))[-GAMES_TALLIED:])
    return _close(room, context)


def end_early(room: Room, context: Context) -> Room:
    """Nobody wins, so the game's record still scores to what everyone saw."""
    return _close(room.with_game(turns=(), ended_early=True), context)


def _close(room: Room, context: Context) -> Room:
    return enter(seat_latecomers(room).with_game(paused=False), context, "over")


def seat_latecomers(room: Room) -> Room:
    waiting = {seat.id: replace(seat, waiting=False) for seat in room.seats.values() if seat.waiting}
    return replace(room, seats=room.seats | waiting) if waiting else room


def enter(room: Room, context: Context, phase: Phase) -> Room:
    """Begin a phase, with a full clock if the host set a timer for it."""
    game, settings = room.playing, room.settings
    seconds = {"clue": settings.clue_seconds, "dial": settings.dial_seconds, "call": settings.call_seconds}.get(
        phase, 0
    )
    if phase == "clue" and seconds:
        owed = [turn.psychic for turn in game.turns if turn.clue is None]
        seconds *= max(map(owed.count, owed), default=1)
    clock = Clock(seconds * 1000, seconds * 1000, None) if seconds else None
    return run_clock(room.with_game(phase=phase, clock=clock), context)


def run_clock(room: Room, context: Context) -> Room:
    """The clock runs unless the game is paused or a challenge waits for its ruling."""
    game = room.playing
    if game.clock is None:
        return room
    since = None if game.paused or game.turn.challenger else context.now
    return room.with_game(clock=Clock(game.clock.length, game.clock.remaining(context.now), since))
