"""Logs are JSON lines with nothing in them that a player sent or must not see."""

import json
import sys

from harness.redis_server import RedisServer
from harness.server import Server
from harness.socket_room import SocketRoom
from tests.support.sites import fetch

# A server whose faults quote everything that they can reach.
FAULTY = """
import logging
from wavedial.cli.main import main
from wavedial.live import channel, hub

def apply(room, sender, command, context, apply=channel.apply):
    if command.type == "chat":
        logging.getLogger("aiohttp.server").error("Failed on %s", (room, command))
        raise ValueError(room, sender, command)
    return apply(room, sender, command, context)

def chosen_code(name):
    raise ValueError(name)

channel.apply, hub.chosen_code = apply, chosen_code
main()
"""


async def test_even_a_fault_logs_nothing_of_a_room():
    with Server(program=[sys.executable, "-c", FAULTY]) as server:
        banner = server.output
        async with SocketRoom(server.url, players=1) as party:
            guest = await party.join("Zebediah")
            await party.start("coop")
            await party.give_clue("Marmalade")
            assert server.output == banner
            await party.who_may("chat")[0].request("chat", text="Pumpernickel")
            assert (await fetch(f"{server.url}/api/rooms", "POST", json={"name": "Rutabaga"})).status == 500
        logged = server.output.removeprefix(banner)
    lines = [json.loads(line) for line in logged.splitlines()]
    assert [line.get("error") for line in lines] == [None, "ValueError", "ValueError"]
    assert lines[1]["at"][0].startswith("session.py:")
    typed = ("Zebediah", "Marmalade", "Pumpernickel", "Rutabaga")
    for secret in (*typed, party.code, party.watch_key, party.host.token, guest.token, "target", "127.0.0.1"):
        assert secret not in logged


async def test_a_failing_store_is_explained_with_no_room_open_but_not_for_every_request(tmp_path):
    with RedisServer(tmp_path) as redis, Server(store=redis.url) as server:
        banner = server.output
        redis.command("CONFIG", "SET", "maxmemory", 1)
        statuses = [(await fetch(f"{server.url}/healthz")).status for _ in range(30)]
        lines = [json.loads(line) for line in server.output.removeprefix(banner).splitlines()]
    assert set(statuses) == {503}
    assert 0 < len(lines) < len(statuses)
    assert (lines[0]["event"], "maxmemory" in lines[0]["cause"]) == ("store_unavailable", True)
