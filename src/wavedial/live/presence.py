"""Who is connected to a room: counted per socket here, and leased from other processes."""

from collections import Counter

from msgspec import Struct

from wavedial.rooms.model.context import Presence

LEASE_MS = 25_000
_DEPARTURES_REMEMBERED = 1000


class Lease(Struct, frozen=True, tag="lease"):
    """One process's word on who is connected to it."""

    process: str
    devices: tuple[str, ...]
    displays: int
    wants_reply: bool


class PresenceTracker:
    __slots__ = ("_has_asked", "_leases", "_left_at", "_sockets", "elsewhere", "owes_lease", "presence")

    def __init__(self, unknown_since: int) -> None:
        self._sockets: Counter[str | None] = Counter()  # Displays count under None.
        self._leases: dict[str, tuple[Lease, int]] = {}
        self._left_at: dict[str, int] = {}
        self._has_asked = False
        self.owes_lease = True
        self.elsewhere = False
        """Whether another process has a socket in the room."""
        self.presence = Presence(frozenset(), self._left_at, unknown_since)

    def count(self, device: str | None, change: int, now: int) -> None:
        self._sockets[device] += change
        if not self._sockets[device]:
            del self._sockets[device]
        self.owes_lease = True
        self._recount(now)

    def hear(self, lease: Lease, now: int) -> None:
        self._leases[lease.process] = (lease, now + LEASE_MS)
        self.owes_lease |= lease.wants_reply
        self._recount(now)

    def expire(self, now: int) -> None:
        self._leases = {process: held for process, held in self._leases.items() if held[1] > now}
        self._recount(now)

    def lease(self, process: str) -> Lease:
        """The first asks the other processes for theirs."""
        wants_reply, self._has_asked, self.owes_lease = not self._has_asked, True, False
        return Lease(process, tuple(device for device in self._sockets if device), self._sockets[None], wants_reply)

    def _recount(self, now: int) -> None:
        """`presence` stays the very same object unless it has changed."""
        before, leases = self.presence, [lease for lease, _ in self._leases.values()]
        self.elsewhere = any(lease.devices or lease.displays for lease in leases)
        online = frozenset(device for device in self._sockets if device).union(*(lease.devices for lease in leases))
        displays = self._sockets[None] + sum(lease.displays for lease in leases)
        if online == before.online and displays == before.displays:
            return
        for device in before.online - online:
            self._left_at.pop(device, None)
            self._left_at[device] = now
        while len(self._left_at) > _DEPARTURES_REMEMBERED:
            del self._left_at[next(iter(self._left_at))]
        self.presence = Presence(online, self._left_at, before.unknown_since, displays)
