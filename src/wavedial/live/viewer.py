"""One socket's place in a room."""

from collections.abc import Callable

from wavedial.live.ledger import now_ms
from wavedial.live.mailbox import Mailbox, Wire
from wavedial.live.screen import Screen, Shown
from wavedial.protocol.frames import Goodbye, encode
from wavedial.protocol.refusals import RefusalCode


class Viewer:
    __slots__ = ("_screen", "_shown", "device", "dismissed", "mailbox")

    def __init__(self, device: str | None, wire: Wire, screen: Callable[[], Screen]) -> None:
        self.device = device
        self.dismissed = False
        self.mailbox = Mailbox(wire, self._render)
        self._screen = screen
        self._shown = Shown()

    def dismiss(self, code: RefusalCode) -> None:
        if not self.dismissed:
            self.dismissed = True
            self.mailbox.reply(encode(Goodbye(code)))
            self.mailbox.wire.close()

    def _render(self) -> bytes | None:
        return None if self.dismissed else self._screen().frame_for(self.device, self._shown, now_ms())
