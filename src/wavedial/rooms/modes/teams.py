"""Teams: two sides take turns, and the one that waits calls left or right."""

from wavedial.protocol.settings import Settings
from wavedial.rooms.model.game import Turn
from wavedial.rooms.model.room import Seat
from wavedial.rooms.modes.mode import Mode
from wavedial.rooms.play.scene import Scene
from wavedial.rules.standing import TWO_TEAMS, Team


class Teams(Mode):
    id = "teams"
    min_players = 4
    suits = range(4, 13)
    calls = True

    def teams(self, settings: Settings) -> tuple[Team, ...]:
        return TWO_TEAMS

    def can_go_on(self, scene: Scene) -> bool:
        return all(map(scene.psychics, TWO_TEAMS))

    def guesses(self, seat: Seat, turn: Turn) -> bool:
        return seat.id != turn.psychic and seat.team == turn.team
