"""Rivals: the teams take turns to give the clue, and each guesses it with a hidden needle of its own."""

from msgspec.structs import replace

from wavedial.protocol.settings import Settings
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.game import Game
from wavedial.rooms.model.phases import PrivateDials
from wavedial.rooms.model.room import Seat
from wavedial.rooms.modes.mode import Mode
from wavedial.rooms.play.presenter import presenter_of
from wavedial.rooms.play.scene import Scene
from wavedial.rules.rivals import usual_laps
from wavedial.rules.standing import TEAMS, HouseRules, Team


class Rivals(Mode):
    id = "rivals"
    min_players = 4
    suits = range(13, 37)

    def guessing(self, game: Game, context: Context) -> PrivateDials:
        return PrivateDials()

    def teams(self, settings: Settings) -> tuple[Team, ...]:
        return TEAMS[: settings.teams]

    def house_rules(self, scene: Scene) -> HouseRules:
        settings = scene.room.settings
        laps = settings.laps or usual_laps(settings.teams)
        if settings.everyone_clues and not presenter_of(scene, self.id):
            laps = max(len(scene.psychics(team)) for team in self.teams(settings))
        return replace(settings.house_rules, rounds=laps * settings.teams)

    def rotation(self, scene: Scene) -> list[Seat]:
        """A team that cannot spare a Psychic borrows one from the next that can, so that the others play on."""
        teams, up = scene.game.teams, scene.game.standing.up
        start = teams.index(up) if up else 0
        return next(filter(None, map(scene.psychics, teams[start:] + teams[:start])), [])

    def side_of(self, seat: Seat) -> str:
        return seat.team
