"""Who is on which team, and what the teams are called."""

from msgspec.structs import replace

from wavedial.protocol import commands
from wavedial.protocol.limits import NAME_LENGTH
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms.access.permissions import own_teams
from wavedial.rooms.model.played import Words
from wavedial.rooms.model.room import Room
from wavedial.rooms.phases.table import Table
from wavedial.rooms.seating.teams import deal_teams, known_team
from wavedial.rooms.words.safety import polite
from wavedial.rooms.words.text import clean, is_taken
from wavedial.rules.standing import TEAMS


def set_team(table: Table, device: str, command: commands.SetTeam) -> Room:
    return table.room.with_seat(replace(table.seat(command.seat), team=known_team(table.room, command.team)))


def name_team(table: Table, device: str, command: commands.NameTeam) -> Room:
    room, team = table.room, known_team(table.room, command.team)
    if team not in own_teams(table, device):
        raise RefusalError("host_only")
    name = polite(room.settings, clean(command.name, NAME_LENGTH, "name_too_long"))
    others = {other: taken for other, taken in room.team_names.items() if other != team}
    if name and is_taken(
        name, [*(taken.text for taken in others.values()), *(other for other in TEAMS if other != team)]
    ):
        raise RefusalError("name_taken")
    author = next((seat.id for seat in table.by_device.get(device, ())), None) or room.members[device].signature
    words = Words(name, author, approved=device == room.owner or room.settings.given_names)
    return replace(room, team_names=others | {team: words} if name else others)


def shuffle(table: Table, device: str, command: commands.Shuffle) -> Room:
    room = deal_teams(table.room, table.context)
    if not room.unfinished:
        return room
    room = room.announcing("shuffled")
    return table.mode.deal(room, table.context) if table.game.mid_turn else room
