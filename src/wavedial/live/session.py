"""What one socket asks of its room."""

import logging
from collections.abc import Awaitable

from wavedial.live import limits
from wavedial.live.channel import Channel
from wavedial.live.rate import Bucket
from wavedial.live.services import Services
from wavedial.live.viewer import Viewer
from wavedial.protocol import commands, frames
from wavedial.protocol.frames import Ack, Drag, Refused, encode
from wavedial.protocol.refusals import RefusalCode, RefusalError
from wavedial.rooms.access.checks import acting_seat, check_device
from wavedial.rooms.apply import Sender
from wavedial.rooms.questions import answer, pages_needed
from wavedial.store.base import StoreUnavailableError

log = logging.getLogger(__name__)

_PONG = encode(frames.Pong())


class Session:
    __slots__ = ("_channel", "_frames", "_requests", "_services", "_tab", "_talk", "_viewer")

    def __init__(self, services: Services, channel: Channel, viewer: Viewer, tab: str) -> None:
        self._services = services
        self._channel = channel
        self._viewer = viewer
        self._tab = tab
        self._frames = Bucket(limits.FRAMES_PER_SOCKET)
        self._requests = Bucket(limits.REQUESTS_PER_SOCKET)
        self._talk = Bucket(limits.TALK_PER_SOCKET)

    def start(self, welcome: frames.Welcome) -> None:
        self._viewer.mailbox.reply(encode(welcome))
        self._viewer.mailbox.show()

    def end(self) -> None:
        self._channel.part(self._viewer)

    def within_rate(self) -> bool:
        """Counts a frame of any kind."""
        if not self._frames.take():
            self._viewer.dismiss("too_fast")
        return not self._viewer.dismissed

    def receive(self, data: bytes) -> Awaitable[None] | None:
        """Signals are dealt with at once. A request comes back as work to finish before reading on."""
        if not self.within_rate():
            return None
        try:
            frame = frames.decode_frame(data)
            if type(frame) is Drag:
                self._drag(frame)
            elif isinstance(frame, commands.Request):
                return self._respond(frame)
            elif isinstance(frame, frames.React):
                self._react(frame)
            elif isinstance(frame, frames.Ping):
                self._viewer.mailbox.reply(_PONG)
            else:
                raise RefusalError("malformed")
        except RefusalError as refusal:
            self._refuse(frames.number_of(data), refusal.code)
        return None

    def _device(self) -> str:
        if self._viewer.device is None:
            raise RefusalError("watch_only")
        return self._viewer.device

    def _drag(self, drag: Drag) -> None:
        """One that is not allowed is dropped. It is usually a finger that was still moving when a teammate locked."""
        channel = self._channel
        route = channel.needles.route(channel.table, drag.seat, drag.turn)
        if route and route.device == self._viewer.device and route.lock.take(drag) and route.audience != frozenset():
            channel.relay(encode(drag), self._viewer, route.audience)

    def _react(self, reaction: frames.React) -> None:
        acting_seat(self._channel.table, self._device(), reaction.seat, "react")
        if self._talk.take() and self._channel.reactions.take():
            self._channel.relay(encode(reaction), self._viewer)

    async def _respond(self, request: commands.Request) -> None:
        try:
            if not self._requests.take() or (isinstance(request, commands.Chat) and not self._talk.take()):
                raise RefusalError("too_fast")
            reply = await self._carry_out(request)
        except RefusalError as refusal:
            self._refuse(request.n, refusal.code)
        except StoreUnavailableError:
            # The channel has closed. No reply, since the write may have been kept: the client sends it again.
            return
        except Exception:
            # Dropping the socket instead would bring the same request back on every reconnection.
            log.exception("request_failed")
            self._refuse(request.n, "unavailable")
        else:
            if not self._viewer.dismissed:
                self._viewer.mailbox.answer(encode(reply))

    async def _carry_out(self, request: commands.Request) -> Ack:
        channel = self._channel
        if isinstance(request, frames.Question | commands.DeleteRoom):
            if self._services.store.shared:
                await channel.refresh()
            if not isinstance(request, commands.DeleteRoom):
                return await self._answer(request)
            check_device(channel.table, self._device(), request.type)
            await channel.delete()
            return Ack(request.n)
        assert isinstance(request, commands.Command)
        if isinstance(request, commands.Place):
            await self._let_go(request)
        else:
            await channel.execute(Sender(self._device(), self._tab), request)
        return Ack(request.n)

    async def _answer(self, question: frames.Question) -> Ack:
        channel, device = self._channel, self._viewer.device
        if isinstance(question, frames.Peek):  # From now on the seat is silent.
            await channel.execute(Sender(self._device()), commands.Peek(question.seat, question.turn, n=0))
        needed = pages_needed(channel.table, device, question)
        if needed and not self._talk.take():
            raise RefusalError("too_fast")
        fetched = await channel.pages(needed)
        return answer(channel.table, device, question, fetched)

    async def _let_go(self, place: commands.Place) -> None:
        channel = self._channel
        route = channel.needles.route(channel.table, place.seat, place.turn)
        if route and route.device == self._viewer.device and route.lock.held_against(place.seat):
            raise RefusalError("needle_held")
        await channel.execute(Sender(self._device(), self._tab), place)
        if route and not route.lock.held_against(place.seat):
            route.lock.release()

    def _refuse(self, number: int | None, code: RefusalCode) -> None:
        self._services.counts["refusals"] += 1
        if not self._viewer.dismissed:
            self._viewer.mailbox.answer(encode(Refused(number, code)))
