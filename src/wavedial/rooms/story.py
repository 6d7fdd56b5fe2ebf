"""The recap of a game, drawn from finished turns alone."""

from collections.abc import Iterator
from statistics import fmean, median
from typing import Any

from wavedial.protocol.recap import Award, Result, Story
from wavedial.protocol.views import Reveal
from wavedial.rooms.state import Game, Room
from wavedial.rules.dial import MIDDLE
from wavedial.rules.play import Play
from wavedial.rules.record import entry_of
from wavedial.rules.standing import EVERYONE, TEAMS, rival

CHARTED = 5
WINNERS_NAMED = 12


def story_of(room: Room) -> Story:
    game = room.game
    if game is None:
        return Story((), (), (), None, room.tally)
    return Story(game.history, _course(game), tuple(_awards(game)), _record(room), room.tally)


def result_of(room: Room) -> Result:
    game = room.playing
    standing, seats = game.standing, room.seats.values()
    team = next((team for team in TEAMS if team in standing.winners), None)
    winners = [seat.name for seat in seats if {seat.id, seat.team, EVERYONE}.intersection(standing.winners)]
    winners += [name for seat_id, name in game.departed.items() if seat_id in standing.winners]
    scores = sorted(standing.scores.values(), reverse=True)[: len(TEAMS)]
    return Result(game.mode_id, team, tuple(winners[:WINNERS_NAMED]), tuple(scores), standing.possible, standing.tier)


def _course(game: Game) -> tuple[dict[str, int], ...]:
    final = game.standing.scores
    opening = game.mode.opening(game.rules, game.first).scores
    course = [{side: opening.get(side, 0) for side in sorted(final, key=lambda side: -final[side])[:CHARTED]}]
    for turn in game.history:
        course.append({side: score + turn.points.get(side, 0) for side, score in course[-1].items()})
    return tuple(course)


def _misses(turn: Reveal) -> dict[str, int]:
    """How far off each needle was. A shared needle is to its Psychic's credit."""
    needles = turn.dials if turn.dial is None else {turn.psychic: turn.dial}
    return {seat: abs(dial - turn.target) for seat, dial in needles.items()}


def _awards(game: Game) -> Iterator[Award]:
    guessed = [(turn, misses) for turn in game.history if (misses := _misses(turn))]
    if not guessed:
        return
    best, misses = min(guessed, key=lambda pair: median(pair[1].values()))
    yield Award("best_clue", best.psychic, best.turn, round(median(misses.values())))

    needles = [(miss, seat, turn.turn) for turn, misses in guessed for seat, miss in misses.items()]
    miss, seat, turn_id = max(needles)
    if len(needles) > 1 and 2 * miss > 5 * game.rules.wedge:
        yield Award("wildest_miss", seat, turn_id, miss)

    by_seat: dict[str, list[int]] = {}
    for miss, seat, _ in needles:
        by_seat.setdefault(seat, []).append(miss)
    most = max(map(len, by_seat.values()))
    # One lucky needle should not beat a whole game's worth.
    means = {seat: fmean(misses) for seat, misses in by_seat.items() if 2 * len(misses) > most}
    if len(by_seat) > 1 and most > 1:
        seat = min(means, key=lambda seat: means[seat])
        yield Award("in_tune", seat, None, round(means[seat]))


def _record(room: Room) -> dict[str, Any]:
    game, names = room.playing, _distinct_names(room)
    turns = []
    for turn in game.history:
        dials = {names[seat]: dial for seat, dial in turn.dials.items()}
        play = Play(turn.target, names[turn.psychic], MIDDLE if turn.dial is None else turn.dial, turn.call, dials)
        words = {"psychic": play.psychic, "left": turn.spectrum.left, "right": turn.spectrum.right, "clue": turn.clue}
        turns.append(words | entry_of(game.mode, play))
    teams = {"goal": game.rules.goal, "teams": [game.first, rival(game.first)]} if game.mode.has_teams else {}
    return {"mode": game.mode_id, "wedge": game.rules.wedge, **teams, "turns": turns}


def _distinct_names(room: Room) -> dict[str, str]:
    """A newcomer may have taken the name of someone who left."""
    names = {seat.id: seat.name for seat in room.seats.values()}
    used = set(names.values())
    for seat_id, name in room.playing.departed.items():
        while name in used:
            name += "'"
        names[seat_id] = name
        used.add(name)
    return names
