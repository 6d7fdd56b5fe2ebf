"""Games, presence, timers and removal: on SQLite, and across two processes on Redis."""

import asyncio

import pytest

from harness.client import Client, RefusedError, create_room
from harness.socket_room import SocketRoom
from wavedial.protocol.limits import SEATS


def online(view):
    return [seat["online"] for seat in view["seats"]]


def said(view):
    return [line["text"] for line in view["chat"]]


async def test_coop_is_played_to_its_end(urls):
    async with SocketRoom(*urls, players=2) as party:
        await party.start("coop")
        targets = []
        while party.host.phase != "over":
            _, target = await party.give_clue()
            targets.append(target)
            await party.who_may("lock")[0].do("lock", at=(target + 500) % 1000)
            await party.reach("reveal", "over")
            if party.host.may("next"):
                await party.host.do("next")
                await party.reach("clue")
        for player in party.players:
            story = (await player.do("recap"))["story"]
            assert [turn["target"] for turn in story["turns"]] == targets
        assert len(targets) == 7


async def test_only_the_psychic_is_sent_the_target(urls):
    async with SocketRoom(*urls, players=4) as party:
        display, spectator = await party.display(), await party.connect()
        await party.start("teams")
        (psychic,) = party.who_may("choose")
        await psychic.do("choose", side=0)
        draft = {"seat": psychic.own["id"], "turn": psychic.own["draft"]["turn"]}
        others = [client for client in (*party.players, spectator, display) if client is not psychic]
        refusals = [(await client.request("peek", **draft))["code"] for client in others]
        assert refusals == ["not_your_seat"] * 4 + ["watch_only"]
        assert "target" in await psychic.do("peek")
        await psychic.do("clue", text="Soup")
        for client in others:
            await client.until(lambda view: view["turn"] and view["turn"]["phase"] == "dial")
            await client.do("recap")
            assert "'target'" not in str(client.frames)
        assert "'target'" not in str(psychic.received("view"))


async def test_a_display_gets_no_chat_and_no_hidden_code(urls):
    async with SocketRoom(*urls, players=1) as party:
        earlier = await party.display()
        assert earlier.view["you"]["code"] == party.code
        await party.host.do("configure", code_hidden=True)
        await party.host.do("chat", text=f"Come to {party.code}")
        await earlier.until(lambda view: view["you"]["code"] is None)
        display = await party.display()
        await display.do("recap")
        assert (await display.request("join", name="Screen"))["code"] == "watch_only"
        assert (await display.request("delete_room"))["code"] == "watch_only"
        assert party.code not in str(display.frames)
        assert "Come to" not in str(earlier.frames)
        with pytest.raises(RefusedError, match="unknown_room"):
            await Client(urls[0], party.watch_key).connect()


async def test_simultaneous_commands_all_apply_in_one_order(urls):
    async def talk(player):
        for number in range(5):
            await player.do("chat", text=f"{player.tab} {number}")

    async with SocketRoom(*urls, players=6) as party:
        await asyncio.gather(*map(talk, party.players))
        await party.until(lambda view: len(view["chat"]) == 30)
        assert len(set(said(party.host.view))) == 30
        assert all(player.view["chat"] == party.host.view["chat"] for player in party.players)


async def test_a_resend_applies_once_wherever_it_arrives(urls):
    async with SocketRoom(*urls, players=1) as party:
        host = party.host
        number = (await host.do("chat", text="Once"))["n"]
        host.url = urls[-1]
        await host.connect()
        await host.do("chat", text="Once", n=number)
        await host.do("chat", text="Later")
        assert (await host.request("chat", text="Once", n=number))["code"] == "superseded"
        other_tab = await party.connect(token=host.token)
        await other_tab.do("chat", text="Other tab")
        assert said(other_tab.view) == ["Once", "Later", "Other tab"]


async def test_presence_is_counted_by_connection(urls):
    async with SocketRoom(*urls, players=2) as party:
        host, guest = party.players
        second = await party.connect(urls[-1], token=guest.token)
        await guest.close()
        await second.do("chat", text="Still here")
        await host.until(lambda view: view["chat"])
        assert online(host.view) == [True, True]
        await second.close()
        await host.until(lambda view: online(view) == [True, False])
        await guest.connect()
        await party.until(lambda view: online(view) == [True, True])
        await party.connect(urls[-1], watch_key=party.watch_key)
        await party.until(lambda view: view["room"]["watchers"] == 1)


async def test_a_timer_fires_once(urls):
    async with SocketRoom(*urls, players=2) as party:
        await party.host.do("configure", dial_seconds=1)
        await party.start("coop")
        await party.give_clue()
        await party.reach("reveal")
        for player in party.players:
            assert [notice["code"] for notice in player.view["notices"]].count("dial_time_up") == 1
            assert player.view["game"]["played"] == 1


async def test_a_removed_token_is_dead(urls):
    async with SocketRoom(*urls, players=2) as party:
        host, guest = party.players
        other_tab = await party.connect(token=guest.token)
        assert (await guest.request("remove", seat=host.own["id"]))["code"] == "host_only"
        await host.do("remove", seat=guest.own["id"])
        assert [await guest.ended(), await other_tab.ended()] == ["removed", "removed"]
        for url in urls:
            returning = Client(url, party.code, token=guest.token)
            with pytest.raises(RefusedError, match="removed"):
                await returning.connect()
            assert returning.frames == [{"type": "goodbye", "code": "removed"}]


async def test_deleting_a_room_ends_it_everywhere(urls):
    async with SocketRoom(*urls, players=2) as party:
        host, guest = party.players
        display = await party.display()
        assert (await guest.request("delete_room"))["code"] == "host_only"
        with pytest.raises(RefusedError, match="room_deleted"):
            await host.do("delete_room")
        assert [await guest.ended(), await display.ended()] == ["room_deleted", "room_deleted"]
        with pytest.raises(RefusedError, match="unknown_room"):
            await guest.connect()
        await create_room(urls[0], name=party.code)
        assert (await guest.connect()).view["seats"] == []
        with pytest.raises(RefusedError, match="unknown_room"):
            await display.connect()


async def test_a_full_room_behind_one_address_plays_a_crowd_round(urls):
    async with SocketRoom(*urls, players=1) as party:
        await asyncio.gather(*(party.join(f"Guest {number}x") for number in range(SEATS - 1)))
        latecomer = await party.connect()
        assert (await latecomer.request("join", name="One more"))["code"] == "room_full"
        await party.until(lambda view: sum(online(view)) == SEATS)
        await party.start("crowd")
        await party.give_clue()
        dials = {player.own["id"]: at for at, player in enumerate(party.who_may("lock"))}
        await asyncio.gather(*(player.do("lock", at=dials[player.own["id"]]) for player in party.who_may("lock")))
        await party.reach("reveal")
        assert len(dials) == SEATS - 1
        assert all(player.view["reveal"]["dials"] == dials for player in party.players)
