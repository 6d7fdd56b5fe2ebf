"""The game has ended. If its last turn was played, that stays on show."""

from wavedial.protocol import commands
from wavedial.rooms.model.phases import Over
from wavedial.rooms.model.room import Room
from wavedial.rooms.phases.parts import applause
from wavedial.rooms.phases.phase import Phase, on
from wavedial.rooms.phases.table import Table
from wavedial.rooms.play.awards import with_applause


def _applaud(table: Table, state: Over, command: commands.Applaud) -> Room:
    room = applause.applaud(table, state, command)
    game = room.playing
    return room.with_game(awards=with_applause(game.awards, game.history, game.people))


PHASE = Phase[Over](moves=on(commands.Applaud, _applaud), seat_actions=applause.seat_actions)
