"""Sharing the seats out among the teams."""

from collections.abc import Iterator

from msgspec.structs import replace

from wavedial.protocol.refusals import RefusalError
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.room import Due, Room
from wavedial.rooms.play.scene import Scene
from wavedial.rooms.seating import lobby
from wavedial.rooms.seating.lobby import seating_of
from wavedial.rules.standing import Team


def deal_teams(room: Room, context: Context) -> Room:
    scene, seats, teams = Scene(room, context), list(room.seats.values()), seating_of(room)
    present, presenter = {seat.id for seat in scene.present}, lobby.presenter(scene)
    context.rng.shuffle(seats)
    # Dealt out in this order, each team gets its share of the people who are really here.
    seats.sort(key=lambda seat: (seat is presenter, seat.id not in present, seat.computer))
    offset = context.rng.randrange(len(teams))
    dealt = {seat.id: replace(seat, team=teams[index % len(teams)]) for index, seat in enumerate(seats, offset)}
    return replace(room, seats=room.seats | dealt)


def refit_teams(before: Room, room: Room, context: Context) -> Room:
    """A change in the number of teams deals them afresh, and a new presenter leaves none of them empty."""
    if seating_of(before) != seating_of(room):
        return deal_teams(room, context)
    scene = Scene(room, context)
    presenter = lobby.presenter(scene)
    if presenter is None or presenter == lobby.presenter(Scene(before, context)):
        return room
    teams = {
        team: [seat for seat in scene.present if seat.team == team and seat is not presenter]
        for team in lobby.teams_of(room)
    }
    for team, members in teams.items():
        if not members and len(largest := max(teams.values(), key=len)) > 1:
            room = room.with_seat(replace(largest.pop(), team=team))
    return room


def dues(scene: Scene) -> Iterator[Due]:
    """A game has ended, and the next, which was chosen meanwhile, has fewer teams."""
    if not scene.room.unfinished:
        teams = seating_of(scene.room)
        if any(seat.team not in teams for seat in scene.room.seats.values()):
            yield Due(0, deal_teams)


def known_team(room: Room, team: Team) -> Team:
    if team not in seating_of(room):
        raise RefusalError("unknown_team")
    return team


def smallest_team(scene: Scene) -> Team:
    presenter = lobby.presenter(scene)
    groups = [[seat for seat in some if seat is not presenter] for some in (scene.present, scene.room.seats.values())]
    return min(seating_of(scene.room), key=lambda team: [sum(seat.team == team for seat in some) for some in groups])
