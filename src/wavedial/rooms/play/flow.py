"""Every change of phase goes through here, and so does the clock."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import partial

from msgspec.structs import replace

from wavedial.protocol.settings import Settings
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.game import Clock, Game
from wavedial.rooms.model.phases import AnyState, Stalled
from wavedial.rooms.model.room import Due, Room
from wavedial.rooms.play.people import noting_players
from wavedial.rooms.play.scene import Scene

UNATTENDED_AFTER_MS = 5000


def enter(room: Room, context: Context, phase: AnyState, *, after: tuple[AnyState, ...] = ()) -> Room:
    """`after` are the phases whose needles and opinions stay on show."""
    return wind_clock(room.with_game(phases=(*after, phase), countdowns={}), context)


def start_guessing(room: Room, context: Context, phase: AnyState) -> Room:
    return enter(noting_players(room, context), context, phase)


def stall(room: Room, context: Context) -> Room:
    return enter(room.with_game(turns=()), context, Stalled())


def seat_latecomers(room: Room, *, but_for: Collection[str | None] = ()) -> Room:
    """Any seats on the devices `but_for` go on waiting."""
    ready = (seat for seat in room.seats.values() if seat.waiting and seat.device not in but_for)
    seated = {seat.id: replace(seat, waiting=False) for seat in ready}
    return replace(room, seats=room.seats | seated) if seated else room


def timer_seconds(settings: Settings, game: Game) -> int:
    """What the host has set for the present phase. Those who write several clues get that for each."""
    match game.phase.name:
        case "clue":
            owed = Counter(turn.psychic for turn in game.turns if turn.clue is None)
            return settings.clue_seconds * max(owed.values(), default=1)
        case "dial" | "arrange":
            return settings.dial_seconds
        case "call":
            return settings.call_seconds
    return 0


def wind_clock(room: Room, context: Context) -> Room:
    """Give the present phase a full clock, if the host set a timer for it."""
    length = 1000 * timer_seconds(room.settings, room.playing)
    return run_clock(room.with_game(clock=Clock(length, length, None) if length else None), context)


def run_clock(room: Room, context: Context) -> Room:
    """The clock runs unless the game is paused or waits for the host's word on a clue."""
    game = room.playing
    if game.clock is None:
        return room
    held = game.paused or game.proposals or any(turn.challenger for turn in game.turns)
    return room.with_game(
        clock=Clock(game.clock.length, game.clock.remaining(context.now), None if held else context.now)
    )


def timer_due(scene: Scene, time_up: Callable[[Room, Context], Room]) -> Iterator[Due]:
    clock = scene.game.clock
    if clock and clock.running_since is not None:
        at = clock.running_since + clock.left
        # It was started by a clock that has since been put back.
        is_ahead = clock.running_since > scene.context.now + UNATTENDED_AFTER_MS
        yield Due(0, wind_clock) if is_ahead else Due(at, partial(_ring, at, time_up))


def _ring(at: int, time_up: Callable[[Room, Context], Room], room: Room, context: Context) -> Room:
    """A timer starts afresh if it ran out while nobody was here, or while the server was down."""
    return wind_clock(room, context) if context.now - at > UNATTENDED_AFTER_MS else time_up(room, context)
