"""Drags and reactions, which pass between sockets and are never stored."""

from contextlib import asynccontextmanager

import pytest

from harness.socket_room import SocketRoom
from wavedial.live import needle_lock
from wavedial.protocol.frames import Drag


@asynccontextmanager
async def dialling(urls, mode="coop"):
    """Gives the party, the Psychic and two guessers, who are on different processes if there are two."""
    async with SocketRoom(*urls, players=4) as party:
        await party.start(mode)
        psychic, _ = await party.give_clue()
        first = party.who_may("place")[0]
        others = party.who_may("place")[1:]
        yield party, psychic, first, next((other for other in others if other.url != first.url), others[0])


def drags(client):
    return [frame["at"] for frame in client.received("drag")]


async def settle(party, speaker):
    """Whatever the speaker's process relayed before this has arrived after it."""
    await speaker.do("chat", text=(text := f"Marker {speaker.tab} {speaker.n}"))
    await party.until(lambda view: any(line["text"] == text for line in view["chat"]))


async def test_everyone_else_sees_the_needle_and_who_holds_it(urls):
    async with dialling(urls) as (party, psychic, holder, rival):
        display = await party.display()
        for at in (100, 200, 300):
            await holder.signal("drag", at=at)
        for client in (psychic, rival, display):
            await client.until(lambda _, client=client: drags(client) == [100, 200, 300])
            assert {frame["seat"] for frame in client.received("drag")} == {holder.own["id"]}
        await holder.do("place", at=300)
        await party.until(lambda view: view["turn"]["needle"] == 300)
        assert drags(holder) == []
        await rival.do("place", at=700)


async def test_a_second_finger_waits_its_turn(site, monkeypatch):
    monkeypatch.setattr(needle_lock, "HOLD_SECONDS", 600)
    async with dialling([site]) as (party, psychic, holder, rival):
        await holder.signal("drag", at=100)
        await rival.until(lambda _: drags(rival))
        await rival.signal("drag", at=900)
        assert (await rival.request("place", at=900))["code"] == "needle_held"
        await holder.do("place", at=500)
        await rival.signal("drag", at=800)
        await settle(party, rival)
        assert drags(psychic) == [100, 800]


def test_two_processes_settle_on_one_holder(monkeypatch):
    monkeypatch.setattr(needle_lock, "HOLD_SECONDS", 600)
    here, there = needle_lock.NeedleLock(), needle_lock.NeedleLock()
    assert here.take(Drag("1", 1, 500))
    assert there.take(Drag("2", 1, 500))
    assert not here.take(Drag("2", 1, 500), from_afar=True)
    assert there.take(Drag("1", 1, 500), from_afar=True)
    assert not there.take(Drag("2", 1, 500))


async def test_drags_are_never_stored(site, store):
    async with dialling([site]) as (party, psychic, holder, _):
        before = await store.load(party.code)
        await holder.signal("drag", at=123)
        await psychic.until(lambda _: drags(psychic))
        await store.check()  # Queues behind any write.
        assert await store.load(party.code) == before


async def test_no_drag_is_relayed_in_crowd(urls):
    async with dialling(urls, "crowd") as (party, _, guesser, _):
        await guesser.signal("drag", at=123)
        await guesser.do("place", at=123)
        await settle(party, guesser)
        assert guesser.own["needle"] == 123
        for other in party.players:
            assert drags(other) == []
            assert other is guesser or "'needle': 123" not in str(other.frames)


async def test_a_rivals_drag_reaches_its_own_team_alone_and_holds_only_its_needle(urls, monkeypatch):
    monkeypatch.setattr(needle_lock, "HOLD_SECONDS", 600)
    async with SocketRoom(*urls, players=6) as party:
        display, spectator = await party.display(), await party.connect()
        # Neighbours are on different processes, if there are two.
        sun, moon = party.players[:3], party.players[3:]
        for team, members in (("sun", sun), ("moon", moon)):
            for member in members:
                await member.do("set_team", team=team)
        await party.host.do("configure", first_team="sun", first_psychics=[party.host.own["id"]])
        await party.start("rivals")
        await party.give_clue()
        latecomer = await party.join("Late")
        await sun[1].signal("drag", at=111)
        await moon[0].signal("drag", at=999)
        for speaker in (sun[1], moon[0]):
            await settle(party, speaker)
        for watcher in (display, spectator):
            await watcher.do("recap")
        assert [drags(player) for player in (*sun, *moon)] == [[111], [], [111], [], [999], [999]]
        assert drags(display) == drags(spectator) == drags(latecomer) == []
        await moon[0].signal("drag", at=999)
        await settle(party, moon[0])
        assert (await moon[1].request("place", at=5))["code"] == "needle_held"


@pytest.mark.parametrize("mode", ["coop", "crowd"])
async def test_a_needle_that_is_held_when_time_runs_out_counts_where_it_is(site, monkeypatch, mode):
    monkeypatch.setattr(needle_lock, "HOLD_SECONDS", 600)
    async with SocketRoom(site, players=3) as party:
        await party.host.do("configure", first_psychics=[party.players[2].own["id"]])
        await party.start(mode)
        await party.give_clue()
        await party.host.signal("drag", at=860)
        await party.host.do("configure", dial_seconds=1)
        await party.reach("reveal")
        reveal = party.host.view["reveal"]
        assert [reveal["dial"], *reveal["dials"].values()] in ([860], [None, 860])


async def test_no_signal_reaches_a_device_outside_a_locked_room(urls):
    async with SocketRoom(*urls, players=3) as party:
        before = await party.connect()
        await party.host.do("configure", locked=True)
        await before.until(lambda view: view["you"]["outside"])
        after = await party.connect()
        await party.start("coop")
        psychic, _ = await party.give_clue()
        guesser = party.who_may("place")[0]
        await guesser.signal("drag", at=123)
        await guesser.signal("react", emoji="👍")
        await settle(party, guesser)
        assert drags(psychic) == [123]
        for outsider in (before, after):
            assert (await outsider.request("recap"))["code"] == "room_locked"
            assert {frame["type"] for frame in outsider.frames} == {"welcome", "view", "refused"}
            assert "Soup" not in str(outsider.frames)


async def test_no_drag_or_reaction_is_relayed_from_the_psychic(urls):
    async with dialling(urls) as (party, psychic, guesser, _):
        await psychic.signal("drag", at=1)
        await psychic.signal("drag", at=2, seat=guesser.own["id"])
        await psychic.signal("react", emoji="👍")
        assert (await psychic.request("chat", text="Left!"))["code"] == "psychic_silent"
        await settle(party, next(player for player in party.who_may("chat") if player.url == psychic.url))
        assert not any(player.received("drag") or player.received("react") for player in party.players)


@pytest.mark.parametrize("reason", ["locked", "old turn"])
async def test_a_finger_that_is_still_moving_is_ignored(urls, reason):
    async with dialling(urls) as (party, psychic, holder, _):
        await holder.signal("drag", at=1)
        turn = holder.view["turn"]["id"]
        if reason == "locked":
            await holder.do("lock", at=1)
        await holder.signal("drag", at=2, turn=turn if reason == "locked" else turn - 1)
        await settle(party, holder)
        assert drags(psychic) == [1]


async def test_a_reaction_reaches_the_others(urls):
    async with SocketRoom(*urls, players=2) as party:
        host, guest = party.players
        await host.signal("react", emoji="🎉")
        await guest.until(lambda _: guest.received("react"))
        assert guest.received("react") == [{"type": "react", "seat": host.own["id"], "emoji": "🎉"}]
