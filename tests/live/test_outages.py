"""When a process or the store fails, nothing is falsely acknowledged and play resumes by itself."""

import asyncio
import resource

import pytest

from harness.client import RefusedError, create_room
from harness.redis_server import RedisServer
from harness.server import Server
from harness.socket_room import SocketRoom
from tests.support.sites import eventually, fetch


async def ride_out(url, fail, recover):
    async def healthy():
        return (await fetch(f"{url}/healthz")).status == 200

    async with SocketRoom(url, players=2, persistent=True) as party:
        host, guest = party.players
        await host.do("chat", text="Before")
        acknowledged = len(host.received("ack"))
        fail()
        try:
            during = asyncio.create_task(host.do("chat", text="During"))
            await party.until(lambda _: host.received("goodbye") and guest.received("goodbye"))
            health, creation = await asyncio.gather(fetch(f"{url}/healthz"), create_room(url), return_exceptions=True)
            assert (health.status, health.text) == (503, '{"code":"unavailable"}')
            assert repr(creation) == repr(RefusedError("unavailable"))
            assert len(host.received("ack")) == acknowledged
            assert "During" not in str(guest.frames)
        finally:
            recover()
        await during
        await guest.do("chat", text="After")
        await party.until(lambda view: [line["text"] for line in view["chat"]] == ["Before", "During", "After"])
        assert {frame["code"] for frame in host.received("goodbye") + guest.received("goodbye")} == {"unavailable"}
        await eventually(healthy)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux to limit another process's files")
async def test_a_full_disk():
    with Server() as server:
        soft, hard = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)

        def limit_files(size):
            resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (size, hard))

        await ride_out(server.url, lambda: limit_files(4000), lambda: limit_files(soft))
        assert "store_unavailable" in server.output


@pytest.mark.parametrize("fault", ["killed", "stalled", "full"])
async def test_redis_failing(tmp_path, fault):
    with RedisServer(tmp_path) as redis, Server(store=redis.url) as server:
        fail, recover = {
            "killed": (redis.kill, redis.start),
            "stalled": (redis.pause, redis.resume),
            "full": (
                lambda: redis.command("CONFIG", "SET", "maxmemory", 1),
                lambda: redis.command("CONFIG", "SET", "maxmemory", 0),
            ),
        }[fault]
        await ride_out(server.url, fail, recover)
        assert "%s" not in server.output
        redis.pause()
        assert server.terminate() == 0


async def test_a_killed_server_resumes_mid_turn():
    with Server() as server:
        async with SocketRoom(server.url, players=3, persistent=True) as party:
            await party.start("coop")
            _, target = await party.give_clue()
            await party.who_may("lock")[0].do("lock", at=321)
            await asyncio.to_thread(server.restart)
            await party.reach("reveal")  # The countdown that the old process began.
            assert {(p.view["reveal"]["target"], p.view["reveal"]["dial"]) for p in party.players} == {(target, 321)}
