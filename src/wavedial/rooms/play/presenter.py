"""The player who gives every clue, in a mode that can have one."""

from wavedial.protocol.settings import OPTIONS, THE_HOST
from wavedial.rooms.model.room import Seat
from wavedial.rooms.play.scene import Scene
from wavedial.rules.standing import ModeId


def presenter_of(scene: Scene, mode: ModeId) -> Seat | None:
    """Of the game in hand if there is one, or else of the next."""
    room = scene.room
    chosen = room.unfinished.presenter if room.unfinished else room.settings.presenter
    if chosen is None or "presenter" not in OPTIONS[mode]:
        return None
    if chosen != THE_HOST:
        return room.seats.get(chosen)
    own = (seat for seat in room.seats.values() if seat.owners or seat.device == room.owner)
    return max(own, key=lambda seat: seat.owners, default=None)


def can_present(scene: Scene, seat: Seat) -> bool:
    return seat in scene.present and scene.can_clue(seat)
