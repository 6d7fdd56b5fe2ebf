"""A room as stored bytes, with a format number."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Raw, Struct

from wavedial.protocol.refusals import RefusalError
from wavedial.rooms.state import Room

FORMAT = 1

UPGRADES: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}
"""From each older format to the one after it. Any change to the stored structs or their defaults needs a new format."""


class _Snapshot(Struct):
    format: int
    room: Raw = Raw()
    """Optional, so that a newer format is known as such however it is laid out."""


def dump(room: Room) -> bytes:
    return msgspec.json.encode({"format": FORMAT, "room": room})


def load(data: bytes) -> Room:
    try:
        snapshot = msgspec.json.decode(data, type=_Snapshot)
        if snapshot.format > FORMAT:
            raise RefusalError("room_too_new")
        stored: bytes | Raw = snapshot.room
        for older in range(snapshot.format, FORMAT):
            stored = msgspec.json.encode(UPGRADES[older](msgspec.json.decode(stored)))
        return msgspec.json.decode(stored, type=Room)
    except (msgspec.DecodeError, ValueError, RecursionError, LookupError, TypeError, AttributeError):
        # The last three are how an upgrade trips over a damaged room.
        raise RefusalError("room_unreadable") from None
