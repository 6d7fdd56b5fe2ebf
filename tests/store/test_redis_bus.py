import asyncio

import pytest

from tests.store.watching import CHANGED, Recorder, eventually, healthy
from wavedial.store.base import StoreUnavailableError
from wavedial.store.redis.bus import BACKLOG
from wavedial.store.redis.keys import key_of


@pytest.fixture
async def here(open_redis):
    return await open_redis()


@pytest.fixture
async def there(open_redis):
    return await open_redis()


def channels(server):
    return [key_of(channel) for channel in server.command("PUBSUB", "CHANNELS")]


async def listen(store, key):
    listener = Recorder()
    await store.subscribe(key, listener)
    return listener


async def test_messages_and_changes_arrive_in_order(here, there):
    listener, other = await listen(here, "A"), await listen(here, "B")
    await there.create("A", "a", b"")
    moves = [b"", *[b"%d" % n for n in range(1000)]]
    for move in moves:
        there.publish("A", move)
    await there.swap("A", 1, b"")
    await there.swap("A", 1, b"stale")
    await there.touch("A")
    there.publish("A", b"end")
    assert await listener.until(b"end") == [*moves, CHANGED, b"end"]
    assert other.news == []
    assert here.shared


@pytest.mark.parametrize("removal", ["delete", "set_aside"])
async def test_removal_is_news(here, there, removal):
    await there.create("A", "a", b"")
    listener = await listen(here, "A")
    await getattr(there, removal)("A")
    assert await listener.until(CHANGED) == [CHANGED]


async def test_only_the_latest_listener_hears(here, there, server):
    replaced, dropped = await listen(here, "A"), await listen(here, "B")
    here.unsubscribe("A")
    latest = await listen(here, "A")
    here.unsubscribe("B")
    there.publish("B", b"x")
    there.publish("A", b"x")
    await latest.until(b"x")
    assert replaced.news == dropped.news == []
    await eventually(lambda: channels(server) == ["A"])


async def test_a_failing_listener_stops_nothing(here, there, caplog):
    broken = await listen(here, "A")
    broken.news = None
    sound = await listen(here, "B")
    there.publish("A", b"x")
    there.publish("B", b"x")
    assert await sound.until(b"x") == [b"x"]
    assert "A listener failed" in caplog.text


async def test_databases_do_not_hear_each_other(here, there, open_redis, server):
    listener = await listen(here, "A")
    elsewhere = await open_redis(server.url + "/1")
    elsewhere.publish("A", b"another site")
    await elsewhere.close()
    there.publish("A", b"end")
    assert await listener.until(b"end") == [b"end"]


async def test_listeners_are_told_once_they_can_hear_again(here, there, server):
    listeners = {key: await listen(here, key) for key in map(str, range(500))}
    server.command("CLIENT", "KILL", "TYPE", "pubsub")
    await listeners["0"].until(CHANGED)
    for key in listeners:
        there.publish(key, b"back")
    for listener in listeners.values():
        await listener.until(CHANGED)
        assert len(await listener.until(b"back")) == 2


async def test_the_bus_outlives_a_restart(here, there, server):
    listener = await listen(here, "A")
    server.kill()
    assert not await healthy(there)
    there.publish("A", b"dropped")
    with pytest.raises(StoreUnavailableError):
        await listen(here, "B")
    await asyncio.to_thread(server.start)
    await eventually(lambda: healthy(there))
    await eventually(lambda: channels(server) == ["A"])
    there.publish("A", b"back")
    await listener.until(CHANGED)
    assert set(await listener.until(b"back")) == {CHANGED, b"back"}


async def test_a_flood_is_cut_short_and_commands_still_work(here, there):
    listener = await listen(here, "A")
    for _ in range(3 * BACKLOG):
        there.publish("A", bytes(100))
    await there.check()
    await eventually(lambda: there.publish("A", b"end") or b"end" in listener.news)
    assert listener.news.index(b"end") == BACKLOG


async def test_a_change_is_published_only_when_another_process_listens(here, there, server):
    await there.create("A", "a", b"")
    await listen(there, "A")
    server.command("CONFIG", "RESETSTAT")
    await there.swap("A", 1, b"")
    listener = await listen(here, "A")
    await there.swap("A", 2, b"")
    await listener.until(CHANGED)
    assert server.command("INFO", "commandstats")["cmdstat_publish"]["calls"] == 1
