"""Who has hold of a shared needle, so that two fingers cannot make it jitter."""

from time import monotonic

from wavedial.protocol.frames import Drag

HOLD_SECONDS = 1.0


class NeedleLock:
    __slots__ = ("_until", "drag")

    def __init__(self) -> None:
        self._until = 0.0
        self.drag: Drag | None = None
        """The holder's latest."""

    def take(self, drag: Drag, *, from_afar: bool = False) -> bool:
        """When two processes each let a seat take hold at once, both settle on the lower id."""
        now, held = monotonic(), self.drag
        if held and drag.seat != held.seat and now < self._until and not (from_afar and drag.seat < held.seat):
            return False
        self.drag, self._until = drag, now + HOLD_SECONDS
        return True

    @property
    def is_held(self) -> bool:
        return monotonic() < self._until

    def held_against(self, seat: str) -> bool:
        return self.drag is not None and seat != self.drag.seat and self.is_held

    def release(self) -> None:
        self._until = 0.0
