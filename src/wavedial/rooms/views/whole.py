"""All that one viewer is sent. A display has a watch key in place of a device."""

from functools import cached_property

from msgspec.structs import asdict

from wavedial.protocol import views
from wavedial.rooms.access.members import is_outside
from wavedial.rooms.phases.table import Table
from wavedial.rooms.views import own, public, waiting


class Views:
    """Of one moment. What many viewers share is the very same object for each."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @cached_property
    def _inside(self) -> views.PublicView:
        return public.public_view(self.table)

    @cached_property
    def _on_display(self) -> views.PublicView:
        return public.display_view(self._inside)

    @cached_property
    def _outside(self) -> views.PublicView:
        return public.door_view(self.table)

    @cached_property
    def _wait(self) -> views.Wait | None:
        room, turn = self._inside.room, self._inside.turn
        return waiting.wait_of(self.table, short=bool(room.shortage), stuck=bool(turn and turn.stuck))

    def wait(self, device: str | None) -> views.Wait | None:
        return None if is_outside(self.table, device) else self._wait

    def shared(self, device: str | None) -> views.PublicView:
        if device is None:
            return self._on_display
        return self._outside if is_outside(self.table, device) else self._inside

    def you(self, device: str | None, watch_key: str) -> views.You:
        return own.displays_own_view(self.table.room, watch_key) if device is None else own.own_view(self.table, device)

    def whole(self, device: str | None, watch_key: str = "") -> views.View:
        return views.View(
            **asdict(self.shared(device)),
            chat=own.chat_for(self.table, device),
            clock=own.clock_view(own.clock_state(self.table, device), self.table.context.now),
            wait=waiting.as_sent(self.wait(device), self.table.context.now),
            you=self.you(device, watch_key),
        )
