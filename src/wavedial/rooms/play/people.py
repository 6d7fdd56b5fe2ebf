"""Who a game's people are. A seat is not enough: it may be empty all evening, or be taken after the last turn."""

from collections.abc import Collection

from msgspec.structs import replace

from wavedial.rooms.model.context import Context
from wavedial.rooms.model.finished_game import Person
from wavedial.rooms.model.game import Game
from wavedial.rooms.model.room import Room, Seat
from wavedial.rooms.play.scene import Scene

_LEAVERS_NAMED = 20


def noting_players(room: Room, context: Context, named: Collection[str] = ()) -> Room:
    """Those who are connected for a turn's clue or its reveal took part, and so did any that the turn `named`."""
    scene, game = Scene(room, context), room.playing
    playing = {
        seat.id: _person(game, seat, played=True)
        for seat in room.seats.values()
        if seat.id in named or (not seat.waiting and scene.gone_since(seat) is None and scene.can_play(seat))
    }
    left = {seat: replace(person, played=True) for seat, person in game.people.items() if seat in named}
    return room.with_game(people=game.people | left | playing)


def noting_leaver(room: Room, seat: Seat) -> Room:
    """One who has not played may still be named in the turn, as a clue's author or for starting a countdown."""
    game = room.playing
    people = people_so_far(room) | ({} if seat.id in game.people else {seat.id: _person(game, seat, played=False)})
    authors = {turn.psychic for turn in game.turns}
    idle = [other for other, person in people.items() if not (person.played or other in authors)]
    forgotten = idle[:-_LEAVERS_NAMED]
    return room.with_game(people={other: person for other, person in people.items() if other not in forgotten})


def people_so_far(room: Room) -> dict[str, Person]:
    """Under their latest names and faces, and on the teams for which they last played."""
    people = room.playing.people
    seated = ((room.seats[seat], person) for seat, person in people.items() if seat in room.seats)
    return people | {
        seat.id: replace(person, name=seat.name, face=seat.face, colour=seat.colour) for seat, person in seated
    }


def unranked(people: dict[str, Person], presenter: str | None) -> list[str]:
    """The seats that score nothing."""
    return [*([presenter] if presenter else []), *(seat for seat, person in people.items() if person.removed)]


def _person(game: Game, seat: Seat, *, played: bool) -> Person:
    team = seat.team if game.teams and seat.id != game.presenter else None
    return Person(seat.name, team, seat.face, seat.colour, seat.computer, played)
