"""Crowd: everybody but the Psychic has a hidden needle of their own."""

from msgspec.structs import replace

from wavedial.protocol.limits import SEATS
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.game import Game
from wavedial.rooms.model.phases import PrivateDials
from wavedial.rooms.model.room import Seat
from wavedial.rooms.modes.mode import Mode
from wavedial.rooms.play.presenter import presenter_of
from wavedial.rooms.play.scene import Scene
from wavedial.rules.standing import HouseRules


class Crowd(Mode):
    id = "crowd"
    min_players = 3
    suits = range(37, SEATS + 1)

    def guessing(self, game: Game, context: Context) -> PrivateDials:
        return PrivateDials()

    def house_rules(self, scene: Scene) -> HouseRules:
        settings = scene.room.settings
        if settings.everyone_clues and not presenter_of(scene, self.id):
            return replace(settings.house_rules, rounds=len(scene.psychics(None)))
        return settings.house_rules

    def side_of(self, seat: Seat) -> str:
        return seat.id
