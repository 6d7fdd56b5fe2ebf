"""Co-op: everybody but the Psychic turns one needle."""

from wavedial.rooms.modes.mode import Mode


class Coop(Mode):
    id = "coop"
    min_players = 2
    suits = range(4)
