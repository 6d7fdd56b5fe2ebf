"""Prompts a room's computer players when their seats have something to do."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator

from wavedial.bots.player import ComputerPlayer
from wavedial.protocol.commands import Command
from wavedial.protocol.frames import Peek
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms.access.checks import turn_id_for
from wavedial.rooms.access.permissions import seat_actions
from wavedial.rooms.apply import Sender
from wavedial.rooms.model.room import Seat
from wavedial.rooms.phases.table import Table
from wavedial.rooms.play.dealing import language_of
from wavedial.rooms.questions import answer
from wavedial.rooms.views.whole import Views

# People need a moment to see whose turn it is, and to read a clue before a computer acts on it.
_PAUSE_SECONDS = {"choose": 0.3, "clue": 0.9}
_GUESS_PAUSE_SECONDS = 1.5

_Errand = tuple[str, int, tuple[str, ...]]


class ComputerSeats:
    __slots__ = ("_errands", "_execute", "_player")

    def __init__(self, player: ComputerPlayer, execute: Callable[[Sender, Command], Awaitable[None]]) -> None:
        self._player = player
        self._execute = execute
        self._errands: set[_Errand] = set()

    def prompt(self, table: Table) -> Iterator[Awaitable[None]]:
        """The moves to start now. Each is tried once for as long as it stays on offer."""
        offered = {}
        if table.room.game and table.game.mid_turn and table.attended:
            for seat in table.room.seats.values():
                if seat.computer and (actions := seat_actions(table, seat)) and seat.id not in table.silent:
                    offered[seat.id, turn_id_for(table, seat), tuple(map(str, actions))] = seat
        started, self._errands = self._errands, set(offered)
        return (self._move(table, seat, errand) for errand, seat in offered.items() if errand not in started)

    async def _move(self, table: Table, seat: Seat, errand: _Errand) -> None:
        _, turn_id, actions = errand
        peeked = answer(table, seat.device, Peek(seat.id, turn_id, n=0), {}).target if "peek" in actions else None
        pause = next((_PAUSE_SECONDS[action] for action in actions if action in _PAUSE_SECONDS), _GUESS_PAUSE_SECONDS)
        view = Views(table).whole(seat.device)
        draft = view.you.seats[0].draft
        card = draft.spectrum if draft else None
        language = language_of(table.room, table.context, card) if card else table.room.settings.language
        thinking = self._player.move(view, peeked, table.room.heard, language)
        move, _ = await asyncio.gather(thinking, asyncio.sleep(pause))
        if move and errand in self._errands:
            try:
                await self._execute(Sender(seat.device), move)
            except RefusalError:
                self._errands.discard(errand)  # The room moved on meanwhile.
