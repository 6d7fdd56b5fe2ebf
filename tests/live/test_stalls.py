"""A reader that stops reading."""

from unittest.mock import Mock

import pytest

from harness.socket_room import SocketRoom
from tests.support.sites import eventually
from wavedial.live import limits, mailbox
from wavedial.live.rate import Rate

LINES = 120
PADDING = "🎉" * 290


@pytest.fixture(autouse=True)
def unlimited_talk(monkeypatch):
    for name in ("FRAMES_PER_SOCKET", "REQUESTS_PER_SOCKET", "TALK_PER_SOCKET"):
        monkeypatch.setattr(limits, name, Rate(1e6, 10**6))


async def stall(party):
    """The guest stops reading, and the host says far more than the buffers between them hold."""
    transport = party.players[1].transport
    transport.pause_reading()
    for number in range(LINES):
        await party.host.do("chat", text=f"{number} {PADDING}")
    return transport


async def test_it_holds_nobody_up_and_then_gets_the_newest_view_and_its_replies(site):
    async with SocketRoom(site, players=2) as party:
        host, guest = party.players
        transport = await stall(party)
        await guest.signal("chat", text="Anyone?", n=99)
        await host.until(lambda view: view["chat"][-1]["text"] == "Anyone?")
        transport.resume_reading()
        await guest.until(lambda _: guest.frames[-1] == {"type": "ack", "n": 99})
        assert guest.view["chat"] == host.view["chat"]
        assert len(guest.received("view")) < LINES / 2


async def test_it_is_dropped_in_the_end(site, monkeypatch):
    monkeypatch.setattr(mailbox, "STALL_SECONDS", 0.2)
    async with SocketRoom(site, players=2) as party:
        await stall(party)
        await party.host.until(lambda view: not view["seats"][1]["online"])


async def test_it_cannot_pile_up_replies(site, monkeypatch):
    monkeypatch.setattr(mailbox, "STALL_SECONDS", 600)
    async with SocketRoom(site, players=2) as party:
        await stall(party)
        for _ in range(300):
            await party.players[1].signal("ping")
        await party.host.until(lambda view: not view["seats"][1]["online"])


async def test_queued_replies_are_limited_by_size_too():
    wire = Mock(backlog=lambda: 10**6)
    box = mailbox.Mailbox(wire, lambda: None)
    for _ in range(2):
        box.reply(bytes(limits.BACKLOG_BYTES))
    assert not wire.abort.called
    box.reply(b"{}")
    assert wire.abort.called


async def test_it_can_be_removed(site):
    async with SocketRoom(site, players=2) as party:
        host, guest = party.players
        seat = guest.own["id"]
        transport = await stall(party)
        await host.do("remove", seat=seat)
        await host.until(lambda view: view["room"]["watchers"] == 0)
        transport.resume_reading()
        await eventually(lambda: not guest.connected)
