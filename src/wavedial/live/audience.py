"""The sockets that one process has in a room: who may stay, and passing signals among them."""

from collections.abc import Set as AbstractSet

from wavedial.live import limits
from wavedial.live.eviction import gives_way
from wavedial.live.mailbox import Mailbox
from wavedial.live.viewer import Viewer
from wavedial.protocol.refusals import RefusalCode, RefusalError
from wavedial.rooms.access.members import admits_display, has_place, is_outside
from wavedial.rooms.phases.table import Table


class Audience:
    __slots__ = ("_inside", "viewers")

    def __init__(self) -> None:
        self.viewers: list[Viewer] = []
        self._inside: list[Mailbox] = []

    def admit(self, viewer: Viewer, table: Table) -> None:
        device = viewer.device
        if refusal := _why_not(viewer, table):
            raise RefusalError(refusal)
        if len(self.viewers) >= limits.WATCHERS_PER_ROOM and not has_place(table, device):
            self._make_room_for(viewer, table)
        # The oldest gives way: on a bad line it is dead, and must not keep its own player out.
        for stale in [other for other in self.viewers if device and other.device == device][
            : 1 - limits.SOCKETS_PER_DEVICE
        ]:
            stale.dismiss("too_many_watchers")
        self.viewers.append(viewer)
        if not is_outside(table, device):
            self._inside.append(viewer.mailbox)

    def _make_room_for(self, arriving: Viewer, table: Table) -> None:
        """Displays are counted apart, since a watch key seen on a stream must not keep guests out."""
        alike = (viewer for viewer in self.viewers if (viewer.device is None) == (arriving.device is None))
        watchers = [viewer for viewer in alike if not (viewer.dismissed or has_place(table, viewer.device))]
        if len(watchers) >= limits.WATCHERS_PER_ROOM:
            leaving = gives_way(watchers, arriving, table.room)
            if leaving is arriving:
                raise RefusalError("too_many_watchers")
            leaving.dismiss("too_many_watchers")

    def part(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        if viewer.mailbox in self._inside:
            self._inside.remove(viewer.mailbox)

    def follow(self, table: Table, *, after_removal: bool) -> None:
        """The room has changed, and perhaps who is inside it."""
        for viewer in self.viewers if after_removal else ():
            if _why_not(viewer, table):
                viewer.dismiss("removed")
        self._inside = [one.mailbox for one in self.viewers if not (one.dismissed or is_outside(table, one.device))]

    def relay(self, message: bytes, source: Viewer | None, devices: AbstractSet[str] | None) -> None:
        """To the other sockets inside, or to those of these devices."""
        mailboxes = self._inside
        if devices is not None:
            mailboxes = [viewer.mailbox for viewer in self.viewers if viewer.device in devices]
        Mailbox.relay(message, mailboxes, source.mailbox if source else None)


def _why_not(viewer: Viewer, table: Table) -> RefusalCode | None:
    if viewer.device is None:
        return None if admits_display(table.room, viewer.screen.watch_key) else "unknown_room"
    return "removed" if table.room.shuts_out(viewer.device) else None
