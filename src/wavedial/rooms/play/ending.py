"""The end of a game, which fixes its people, its teams' names and its awards."""

from wavedial.rooms.model.context import Context
from wavedial.rooms.model.phases import Over
from wavedial.rooms.model.room import Room
from wavedial.rooms.play import flow
from wavedial.rooms.play.awards import Judge, awards_of
from wavedial.rooms.play.people import people_so_far
from wavedial.rules.modes import SCORINGS


def finish(room: Room, context: Context, judge: Judge) -> Room:
    """From a reveal, or else with no turn left."""
    game = room.playing
    standing = game.standing if game.standing.over else SCORINGS[game.mode].finish(game.standing)
    return _close(room.with_game(standing=standing), context, judge)


def end_early(room: Room, context: Context, judge: Judge) -> Room:
    """Nobody wins, so the game's record still scores to what everyone saw."""
    return _close(room.with_game(turns=()), context, judge)


def _close(room: Room, context: Context, judge: Judge) -> Room:
    game = room.playing
    people = {seat: person for seat, person in people_so_far(room).items() if person.played}
    room = flow.seat_latecomers(room).with_game(
        paused=False,
        banned_turns=(),
        ended_at=context.now,
        people=people,
        team_names={team: name for team, name in room.team_names.items() if team in game.teams},
        given_names=room.settings.given_names,
        awards=awards_of(judge, game.history, game.rules.wedge, people),
    )
    return flow.enter(room, context, Over(), after=game.phases[:-1] if game.turns else ())
