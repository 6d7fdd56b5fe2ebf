"""The reading of room links, for the server, which may not import `rooms`."""

from wavedial.rooms.codes import joined_code, linked_key, typed_code

__all__ = ["joined_code", "linked_key", "typed_code"]
