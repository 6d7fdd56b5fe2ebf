"""`--share`, against a stand-in for cloudflared and Cloudflare."""

import asyncio
import re
import sys

import aiohttp
import psutil
import pytest

from harness.client import Client, RefusedError, create_room
from harness.server import Server
from tests.support.cloudflare import Cloudflare
from tests.support.sites import eventually, fetch
from wavedial.server import limits
from wavedial.server.tunnel import Tunnel, TunnelDown, TunnelInterrupted, TunnelUp

ONE_ROOM_EACH = """
from wavedial.cli.main import main
from wavedial.server import limits
limits.NEW_ROOMS = limits.Rate(0, 1)
main()
"""


@pytest.fixture
def cloudflare(tmp_path, monkeypatch):
    stand_in = Cloudflare(tmp_path)
    monkeypatch.setattr(Client, "tls", stand_in.trust)
    yield stand_in
    for process in stand_in.running():
        process.kill()


def invite_of(client):
    latest = [frame for frame in client.frames if frame["type"] in ("welcome", "invite")][-1]
    return latest["invite_base"], latest["reach"], latest["lasting"], latest["tunnel"]


async def test_guests_play_through_the_tunnel_each_with_their_own_limits(cloudflare, tmp_path):
    (tmp_path / ".cloudflared").mkdir()
    (tmp_path / ".cloudflared" / "config.yml").write_text("ingress:\n  - service: http_status:404\n")
    env = cloudflare.env | {"HOME": str(tmp_path), "TUNNEL_NAME": "another"}
    flags = ("--share", "--metrics", "--base-path", "/party")
    with Server(*flags, env=env, program=(sys.executable, "-c", ONE_ROOM_EACH)) as server:
        link = cloudflare.link(server)
        url, headers = cloudflare.route(link)
        assert link.endswith("/party/")
        assert "█" in server.output

        code = (await create_room(server.url))["code"]
        async with Client(server.url, code) as host, Client(url, code, headers=headers) as guest:
            await guest.do("join", name="Ada")
            await host.until(lambda view: view["seats"])
            assert invite_of(host) == invite_of(guest) == (link, "anyone", False, "up")
        with pytest.raises(RefusedError, match="wrong_origin"):
            await Client(url, code, headers=headers | {"Origin": "https://other.trycloudflare.com"}).connect()

        async def new_room(address, claimed):
            forged = headers | {"Cf-Connecting-Ip": claimed, "X-Forwarded-For": claimed}
            connector = aiohttp.TCPConnector(local_addr=(address, 0), ssl=cloudflare.trust)
            async with aiohttp.ClientSession(connector=connector) as http:
                return (await http.post(f"{url}/api/rooms", headers=forged)).status

        tries = [("127.0.0.2", "192.0.2.1"), ("127.0.0.2", "192.0.2.2"), ("127.0.0.3", "127.0.0.2")]
        assert [await new_room(*pair) for pair in tries] == [201, 429, 201]

        assert (await fetch(f"{server.url}/metrics")).status == 200
        posing = headers | {"Cf-Connecting-Ip": "", "X-Forwarded-Host": "localhost"}
        assert (await fetch(f"{url}/metrics", headers=posing, ssl=cloudflare.trust)).status == 404
        assert '"level"' not in server.output


async def test_invites_follow_the_tunnel_as_it_fails_to_start_drops_and_dies(cloudflare):
    local = (None, "machine", True, "opening")
    cloudflare.cause("offline")
    with Server("--share", env=cloudflare.env) as server:
        keys = await create_room(server.url)
        async with Client(server.url, keys["code"]) as host, Client(server.url, watch_key=keys["watch_key"]) as display:

            async def shows(invite):
                for client in (host, display):
                    await client.until(lambda _, client=client: invite_of(client) == invite)

            await eventually(lambda: len(cloudflare.starts()) == 2 and not cloudflare.running())
            (line,) = server.output.partition("as you play.\n")[2].splitlines()
            assert "no such host" in line
            await shows(local)

            cloudflare.cause("")
            first = await asyncio.to_thread(cloudflare.link, server)
            await shows((first, "anyone", False, "up"))
            cloudflare.cause("cut")
            await shows((first, "anyone", False, "interrupted"))
            cloudflare.cause("")
            await shows((first, "anyone", False, "up"))

            cloudflare.running()[0].kill()
            await shows(local)
            second = await asyncio.to_thread(cloudflare.link, server, 2)
            await shows((second, "anyone", False, "up"))
            assert second != first
            assert len(host.received("invite")) == 5


@pytest.mark.parametrize("ending", ["terminated", "killed", "killed with its helper"])
async def test_cloudflared_never_outlives_the_server(cloudflare, ending):
    with Server("--share", env=cloudflare.env) as server:
        cloudflare.link(server)
        (helper,) = psutil.Process(server.pid).children()
        assert cloudflare.running()
        if ending == "terminated":
            assert server.terminate() == 0
            assert not cloudflare.running()
            assert "down" not in server.output
        elif ending == "killed":
            server.kill()
        else:
            helper.suspend()
            server.kill()
            helper.kill()
        await eventually(lambda: not cloudflare.running())


@pytest.fixture
async def news(cloudflare):
    """Starts a tunnel in this process, and gives the growing list of what it tells once that has begun."""
    told, tasks = [], []

    async def start():
        tasks.append(asyncio.create_task(Tunnel(str(cloudflare.program), 9, told.append).keep_open()))
        await eventually(lambda: told)
        return told

    yield start
    tasks[0].cancel()
    await asyncio.wait(tasks)


async def test_a_refusal_by_cloudflare_is_given_as_the_reason(cloudflare, news):
    cloudflare.cause("busy")
    assert await news() == [TunnelDown("Cloudflare answered 429 Too Many Requests")]


async def test_a_program_that_cannot_be_run_is_given_as_the_reason(cloudflare, news):
    cloudflare.program.write_bytes(b"\0 built for another processor")
    assert "cloudflared cannot be run" in (await news())[0].reason


async def test_a_tunnel_that_stays_unconnected_is_started_again_without_udp(cloudflare, news, monkeypatch):
    monkeypatch.setattr(limits, "TUNNEL_RECONNECT_SECONDS", 1.5)
    told = await news()
    cloudflare.cause("no_udp")
    await eventually(lambda: len(told) == 4)
    assert [type(item) for item in told] == [TunnelUp, TunnelInterrupted, TunnelDown, TunnelUp]
    assert told[0].name == told[1].name != told[3].name
    assert len(cloudflare.running()) == 1


async def test_a_tunnel_that_never_connects_is_given_up(cloudflare, news, monkeypatch):
    monkeypatch.setattr(limits, "TUNNEL_CONNECT_SECONDS", 0.2)
    cloudflare.cause("cut")
    (told,) = await news()
    assert re.search("did not answer|no recent network activity", told.reason)
    assert not cloudflare.running()
