"""The bodies of HTTP requests and responses."""

from msgspec import Struct

from wavedial.protocol.frames import Token

__all__ = ["NewRoom", "RoomKeys"]


class NewRoom(Struct, frozen=True):
    name: str | None = None
    token: Token | None = None
    """Makes its holder the host. Without one, the first to join is."""


class RoomKeys(Struct, frozen=True):
    code: str
    watch_key: str
