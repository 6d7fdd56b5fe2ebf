"""A real cluster whose slots move and whose primaries die. The contract tests run on it too."""

import asyncio
from collections import Counter

import pytest

from harness.server import Server
from harness.socket_room import SocketRoom
from tests.store.watching import CHANGED, Recorder, eventually
from wavedial.store.base import Pages, StoreUnavailableError
from wavedial.store.factory import open_store
from wavedial.store.redis.keys import SHELVES, place, slot_of

SHELF, RECORD = place("A")


async def test_a_game_goes_on_through_a_resharding_and_a_failover(cluster):
    with Server(store=cluster.url) as first, Server(store=cluster.url) as second:
        async with SocketRoom(first.url, second.url, players=3, persistent=True) as party:
            shelf, record = place(party.code)
            await party.start("coop")
            with cluster.moving(shelf.slot) as move:
                move(record)
                _, target = await party.give_clue()
            for player in party.who_may("lock"):
                await player.do("chat", text="Still here")
            await party.until(lambda view: len(view["chat"]) == 2)
            assert "store_unavailable" not in first.output + second.output

            failover = asyncio.create_task(asyncio.to_thread(cluster.fail_over, shelf.slot))
            await eventually(lambda: not all(node.running for node in cluster.nodes))
            await party.who_may("lock")[0].do("lock", at=321)
            await failover
            display = await party.display()
            await party.reach("reveal")
            await display.until(lambda view: view["reveal"])
            reveals = {(p.view["reveal"]["target"], p.view["reveal"]["dial"]) for p in (*party.players, display)}
            assert reveals == {(target, 321)}
        assert '"level": "error"' not in first.output + second.output


async def test_a_half_moved_slot_is_followed_and_new_records_wait_for_it(cluster, open_cluster):
    here, there, listener = await open_cluster(), await open_cluster(), Recorder()
    neighbour = next(key for key in map(str, range(9999)) if place(key)[0] == SHELF)
    await there.create("A", "a", b"one")
    await here.subscribe("A", listener)
    with cluster.moving(SHELF.slot) as move:
        move(RECORD)
        creating = asyncio.create_task(there.create(neighbour, "b", b"new"))
        assert await there.swap("A", 1, b"two", Pages({"p": b"game"}, ()))
        await listener.until(CHANGED)
        assert await here.load("A") == (2, b"two")
        assert not creating.done()
        listener.news.clear()
    assert await creating
    await listener.until(CHANGED)
    there.publish("A", b"needle")
    await listener.until(b"needle")
    await there.close()
    assert await (await open_cluster()).usage() == (2, 10)


async def test_nothing_is_acknowledged_or_shown_until_the_replica_has_it_or_is_known_to_be_down(cluster, open_cluster):
    here, there, listener = await open_cluster(), await open_cluster(), Recorder()
    await there.create("A", "a", b"one")
    await here.subscribe("A", listener)
    primary, replica = cluster.shard(SHELF.slot)
    replica.pause()
    try:
        swap = asyncio.create_task(there.swap("A", 1, b"two"))
        await eventually(lambda: primary.command("HGET", RECORD, "data") == b"two")
        load = asyncio.create_task(here.load("A"))
        there.publish("A", b"needle")
        assert await listener.until(b"needle") == [b"needle"]
        assert not swap.done()
        for held in (swap, load):
            with pytest.raises(StoreUnavailableError, match="0 of its 1 replicas"):
                await held

        async def loads():
            return await asyncio.gather(here.load("A"), return_exceptions=True) == [(2, b"two")]

        await eventually(loads)
    finally:
        replica.resume()
        await asyncio.to_thread(cluster.settle)


async def test_a_version_from_before_a_change_of_primary_is_not_trusted(cluster, open_cluster):
    store, listener = await open_cluster(), Recorder()
    await store.create("A", "a", b"mine")
    await store.subscribe("A", listener)
    heir = cluster.shard(SHELF.slot)[1]
    heir.command("CLUSTER", "FAILOVER")
    await listener.until(CHANGED)
    heir.command("HSET", RECORD, "data", "theirs")  # As if version 1 had been lost, and written again by another.
    assert await store.version("A") != 1
    assert not await store.swap("A", 1, b"mine, changed")
    assert await store.load("A") == (1, b"theirs")
    assert await store.swap("A", 1, b"theirs, changed")
    await asyncio.to_thread(cluster.settle)


async def test_records_spread_whatever_their_names_and_usage_is_the_fullest_primarys(cluster):
    store = await open_store(cluster.url)
    keys = [form % number for form in ("{same}%d", "%d}:{", "{}%d") for number in range(200)]
    assert all(await asyncio.gather(*[store.create(key, key, b"xy") for key in keys]))
    assert await asyncio.gather(*map(store.resolve, keys)) == keys
    held = Counter({node: len(node.command("KEYS", "wavedial:room:*")) for node in cluster.nodes})
    assert 150 < min(held.values()) <= (most := max(held.values())) < 250
    assert await store.usage() == (most, 2 * most)
    await store.close()
    for name in (RECORD, b"a{}b{c}", b"a{b", b"a}{b}", SHELVES[-1].tag):
        assert slot_of(name) == cluster.nodes[0].command("CLUSTER", "KEYSLOT", name)
