"""What happens by itself, and when. Any process may fire it; compare-and-set picks the one that counts."""

from wavedial.rooms.access import host_role, members
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.room import Due, Room
from wavedial.rooms.phases.registry import phase_of
from wavedial.rooms.phases.table import Table
from wavedial.rooms.seating import teams


def next_due(table: Table) -> Due | None:
    """No timer runs out while no player is there. What is due at 0 only follows from the last change."""
    game = table.room.game
    dues = [*members.dues(table), *host_role.dues(table), *teams.dues(table)]
    if game:
        dues += phase_of(game.phase).dues(table, game.phase)
    first = min(dues, key=lambda due: due.at, default=None)
    return first if first and (not first.at or table.attended) else None


def catch_up(room: Room, context: Context) -> Room:
    while (due := next_due(Table(room, context))) and due.at <= context.now:
        room = due.happen(room, context)
    return room
