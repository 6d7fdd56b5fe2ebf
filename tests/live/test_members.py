"""Members, outsiders and displays, over real sockets on one process and on two."""

import json

import aiohttp
import pytest

from harness.client import Client, RefusedError
from harness.socket_room import SocketRoom


async def test_a_removed_players_tv_link_ends_and_the_rooms_own_tv_carries_on(urls):
    async with SocketRoom(*urls, players=3) as party:
        host, _, troll = party.players
        key, ours = troll.view["you"]["watch_key"], await party.display()
        async with Client(urls[-1], watch_key=key) as theirs:
            await host.do("remove", seat=troll.own["id"])
            assert await theirs.ended() == "removed"
        with pytest.raises(RefusedError, match="unknown_room"):
            await Client(urls[0], watch_key=key).connect()
        await host.do("configure", locked=True)
        await ours.until(lambda view: view["room"]["settings"]["locked"] and view["you"]["code"] is None)
        assert (await ours.request("recall"))["code"] == "watch_only"


async def test_a_stranger_waits_outside_an_empty_room_until_a_member_arrives(urls):
    async with SocketRoom(*urls, players=2) as party:
        await party.start("coop")
        await party.give_clue("Xylophone")
        tv, token = await party.display(), party.host.token
        for player in party.players:
            await player.close()
        await tv.until(lambda view: not any(seat["online"] for seat in view["seats"]))
        async with Client(urls[0], party.code) as stranger:
            assert (await stranger.request("join", name="Sly"))["code"] == "nobody_here"
            assert not [word for word in ("Xylophone", "Player") if word in json.dumps(stranger.frames)]
            async with Client(urls[-1], party.code, token=token):
                await stranger.until(lambda view: view["turn"] and view["turn"]["clue"] == "Xylophone")


async def test_a_guest_on_another_process_is_never_shown_the_door(urls):
    async with SocketRoom(urls[0], players=2) as party, Client(urls[-1], party.code) as guest:
        assert not guest.view["you"]["outside"]


async def test_a_phone_that_drops_costs_the_others_one_seat_if_they_ask_for_changes(site):
    async with SocketRoom(site, players=12) as party:
        host, sleeper = party.players[:2]
        greeting = {"type": "hello", "room": party.code, "token": host.token, "tab": "other", "seat_changes": True}
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{site}/ws") as socket:
            await socket.send_json(greeting)
            while "seats" not in await socket.receive_json():
                pass
            await sleeper.close()
            frame = await socket.receive_json()
        assert (list(frame), frame["changed_seats"]) == (
            ["type", "changed_seats"],
            [host.view["seats"][1] | {"online": False}],
        )
        await host.until(lambda view: not view["seats"][1]["online"])
