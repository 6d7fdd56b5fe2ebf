"""The key by which a proxy keeps a room on one process."""

import json

from harness.client import Client, create_room
from harness.redis_server import RedisServer
from harness.socket_room import SocketRoom
from tests.support.embedded import embedded
from tests.support.sites import eventually, fetch
from wavedial.live.rate import Rate
from wavedial.server import limits
from wavedial.store.factory import open_store


async def ask(site, **query):
    return json.loads((await fetch(f"{site}/api/route", params=query)).text)


async def test_players_and_displays_share_a_key_that_says_nothing_of_the_code(site):
    async with SocketRoom(site, players=1) as party:
        you = party.host.view["you"]
        route = (await ask(site, room=you["code"].lower()))["route"]
        assert await ask(site, key=you["watch_key"]) == {"route": route}
        assert len(route) < len(you["watch_key"])
        await party.host.signal("delete_room", n=99)
        await party.host.ended()
    await create_room(site, name=you["code"])
    assert (await ask(site, room=you["code"]))["route"] != route


async def test_asking_is_no_way_to_try_codes_without_limit(site, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", Rate(0, 2))
    code = (await create_room(site))["code"]
    answers = [await ask(site, room=room) for room in ("", "NOSUCH", "NOSUCH", code)]
    assert [answer["code"] for answer in answers] == ["unknown_room"] * 2 + ["too_many_tries"] * 2
    assert "route" in await ask(site, key="no-such-key")


async def test_a_page_on_sqlite_is_not_told_to_ask(site):
    assert "data-routed" not in (await fetch(site)).text


async def test_drags_cross_the_bus_only_while_the_room_is_on_two_processes(tmp_path, monkeypatch):
    with RedisServer(tmp_path) as redis:
        stores = [await open_store(redis.url) for _ in range(2)]
        published, publish = [], stores[0].publish
        monkeypatch.setattr(stores[0], "publish", lambda key, news: (published.append(news), publish(key, news)))
        async with embedded(stores[0]) as here, embedded(stores[1]) as there, SocketRoom(here, players=3) as party:
            await party.start("coop")
            await party.give_clue()
            dragger, teammate = party.who_may("place")

            async def drag_to(at, watcher):
                await dragger.signal("drag", at=at)
                await watcher.until(lambda _: any(drag["at"] == at for drag in watcher.received("drag")))

            await drag_to(1, teammate)
            async with Client(there, dragger.room) as afar:
                await dragger.until(lambda view: view["room"]["watchers"] == 1)
                await drag_to(2, afar)
            await eventually(lambda: dragger.view["room"]["watchers"] == 0)
            await drag_to(3, teammate)
        assert [news["at"] for news in map(json.loads, published) if news["type"] == "drag"] == [2]
        for store in stores:
            await store.close()
