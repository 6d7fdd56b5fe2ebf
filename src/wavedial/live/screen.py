"""A room's view as bytes: the public parts encoded once, and sent only to sockets that lack them."""

from msgspec.structs import asdict

from wavedial.protocol.frames import encode
from wavedial.rooms import view
from wavedial.rooms.table import Table

Shown = dict[str, object]
"""What one socket was last sent, by part."""


class Screen:
    __slots__ = ("_chats", "_clock", "_public", "_table")

    def __init__(self, table: Table) -> None:
        self._table = table
        self._public = {name: encode(part) for name, part in asdict(view.public_view(table)).items()}
        self._chats: dict[bool, bytes] = {}
        self._clock = view.clock_identity(table.room)

    def frame_for(self, device: str | None, shown: Shown, now: int) -> bytes | None:
        """Brings `shown` up to date."""
        room, seated = self._table.room, device is not None
        if seated not in self._chats:
            self._chats[seated] = encode(view.chat_view(room, device))
        parts = self._public | {"chat": self._chats[seated], "you": encode(view.own_view(self._table, device))}
        changed = [b',"%s":%s' % (name.encode(), part) for name, part in parts.items() if shown.get(name) != part]
        if "clock" not in shown or shown["clock"] != self._clock:
            changed.append(b',"clock":' + encode(view.clock_view(room, now)))
        shown.update(parts, clock=self._clock)
        return b'{"type":"view"%s}' % b"".join(changed) if changed else None
