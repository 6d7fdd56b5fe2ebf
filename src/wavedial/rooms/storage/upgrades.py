"""From each older stored format to the one after it. These work on plain JSON, and never change once released."""

from collections.abc import Mapping

from wavedial.rooms.storage import from_format_1, from_format_2
from wavedial.rooms.storage.from_format_1 import Json


def pages_needed(room: Json) -> list[str]:
    """Format 2 stored each past game under its id."""
    return [str(game) for game in room.get("past", ())]


def upgrade(stored_format: int, room: Json, pages: Mapping[str, bytes | None]) -> Json:
    if stored_format not in (1, 2):
        raise ValueError(stored_format)
    return from_format_2.upgrade(from_format_1.upgrade(room) if stored_format == 1 else room, pages)
