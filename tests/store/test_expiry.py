"""Records age by ticks that a server has waited, and by nothing else. Most tests here make the ticks themselves."""

import asyncio
import time

import pytest

from tests.store.watching import eventually, gone
from wavedial.store.base import Pages

# Of a minute each, which no test waits for.
TICKS = 10
LIFETIME = TICKS * 60
SPARE_TICKS = 2
DAY = 24 * 3600


@pytest.fixture(params=["open_sqlite", "open_redis", "open_cluster"])
def open_one(request):
    return request.getfixturevalue(request.param)


async def run(*stores, ticks):
    for _ in range(ticks):
        for store in stores:
            await store._sweeper.tick()


async def make(store, key):
    assert await store.create(key, key.lower(), b"1")
    await store.put_blob(key, "d", b"pack", None)
    assert await store.swap(key, 1, b"2", Pages({"p": b"game"}, ()))


async def rooms(store):
    """Each is there whole or not at all."""
    found = ""
    for key in "ABC":
        parts = [await store.load(key), await store.resolve(key.lower()), await store.get_blob(key, "d")]
        parts += await store.get_pages(key, ["p"])
        assert all(parts) or not any(parts)
        found += key if all(parts) else ""
    assert await store.usage() == (len(found), 9 * len(found))
    return found


async def test_a_running_store_ticks_by_itself(open_one):
    store = await open_one(lifetime=0.5)
    await asyncio.gather(*[store.create(str(n), str(n), b"x") for n in range(600)])

    async def empty():
        return await store.usage() == (0, 0)

    await eventually(empty)
    assert await gone(store, "599")


async def test_a_swap_or_a_touch_starts_a_new_lifetime(open_one):
    store = await open_one(lifetime=LIFETIME)
    for key in "ABC":
        await make(store, key)
    await run(store, ticks=TICKS)
    assert await rooms(store) == "ABC"
    await store.swap("A", 2, b"3")
    await store.touch("B")
    await run(store, ticks=TICKS)
    assert await rooms(store) == "AB"
    await run(store, ticks=SPARE_TICKS)
    assert await rooms(store) == ""
    await store.touch("A")
    assert not await store.swap("A", 3, b"late")
    await make(store, "A")
    assert await rooms(store) == "A"


@pytest.mark.parametrize("error", [40 * DAY, -40 * DAY], ids=["ahead", "behind"])
async def test_age_is_kept_through_restarts_and_ignores_the_date(open_one, monkeypatch, error):
    store, right = await open_one(lifetime=LIFETIME), time.time
    await make(store, "A")
    for wrong in (error, 0):
        await store.close()
        monkeypatch.setattr(time, "time", lambda wrong=wrong: right() + wrong)
        store = await open_one(lifetime=LIFETIME)
        if wrong:
            await make(store, "B")
        await run(store, ticks=TICKS // 2)
    assert await rooms(store) == "AB"
    await run(store, ticks=SPARE_TICKS)
    assert await rooms(store) == ""


async def test_three_processes_age_a_record_no_faster_than_one_and_outlive_its_writer(open_redis):
    writer, *others = [await open_redis(lifetime=LIFETIME) for _ in range(4)]
    await make(writer, "A")
    await writer.close()
    await run(*others, ticks=TICKS)
    assert await rooms(others[-1]) == "A"
    await run(*others, ticks=SPARE_TICKS)
    assert await rooms(others[-1]) == ""


async def test_a_backup_that_is_restored_under_a_running_process_keeps_its_age(open_redis, server):
    store = await open_redis(lifetime=LIFETIME)
    await make(store, "A")
    await run(store, ticks=1)
    backup = {name: server.command("DUMP", name) for name in server.command("KEYS", "*")}
    await run(store, ticks=2 * TICKS)
    for name, dump in backup.items():
        server.command("RESTORE", name, 0, dump, "REPLACE")
    await run(store, ticks=TICKS)
    assert await rooms(store) == "A"
    await run(store, ticks=SPARE_TICKS)
    assert await rooms(store) == ""


async def test_a_full_redis_still_lets_records_expire(open_redis, server):
    store = await open_redis(lifetime=LIFETIME)
    await make(store, "A")
    server.command("CONFIG", "SET", "maxmemory", 1)
    await run(store, ticks=TICKS + SPARE_TICKS)
    assert sorted(server.command("KEYS", "*")) == [b"wavedial:clock", b"wavedial:schema"]


async def test_a_process_that_dies_before_filing_loses_no_renewal_and_no_alias(open_redis, server):
    doomed = await open_redis(lifetime=LIFETIME)
    for key in "AB":
        await make(doomed, key)
    await run(doomed, ticks=TICKS)
    server.command("DEL", "wavedial:alias:a")
    await doomed.touch("A")
    doomed._sweeper.unfiled.clear()
    await doomed.close()
    store = await open_redis(lifetime=LIFETIME)
    await run(store, ticks=SPARE_TICKS)
    assert await rooms(store) == "A"


async def test_an_idle_day_takes_few_scripts(open_redis, server):
    store = await open_redis()
    await asyncio.gather(*[store.create(str(n), str(n), b"x") for n in range(1000)])
    await run(store, ticks=1)
    server.command("CONFIG", "RESETSTAT")
    await run(store, ticks=DAY // 60)
    assert DAY // 60 <= server.command("INFO", "commandstats")["cmdstat_evalsha"]["calls"] < 2500
