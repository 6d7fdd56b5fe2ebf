"""A room's past games, which are stored beside it."""

from harness.socket_room import SocketRoom


async def play_a_round(party, clue):
    """The host gives the clue. The second player is spot on, and the third is far off."""
    host, close, far = party.players
    await host.do("configure", rounds=1, first_psychics=[host.own["id"]])
    await party.start("crowd")
    _, target = await party.give_clue(clue)
    await close.do("lock", at=target)
    await far.do("lock", at=(target + 500) % 1000)
    await party.reach("over")
    return host.view["game"]["id"]


async def test_past_games_open_whole_from_any_process_and_can_be_cleared(urls):
    async with SocketRoom(*urls, players=3) as party:
        host, close, far = party.players
        games = [await play_a_round(party, clue) for clue in ("First", "Second", "Third")]
        await close.do("applaud", seat=close.own["id"], turn=close.view["turn"]["id"])
        await party.host.until(lambda view: view["reveal"]["applause"])
        latest = await play_a_round(party, "Fourth")

        assert (await close.request("recap", game=latest + 1))["code"] == "unknown_game"
        story = (await close.do("recap", game=games[1]))["story"]
        assert (story["game"]["id"], story["turns"][0]["clue"]) == (games[1], "Second")
        assert (story["ended_at"] > 0, story["record"]["totals"]["Player 1"]) == (True, 4)

        recalled = (await far.do("recall"))["memory"]
        assert [game["id"] for game in recalled["games"]] == [latest, *reversed(games)]
        assert recalled["best_clues"][0]["clue"] == "Third"
        assert recalled["pair"] == {"seats": [host.own["id"], close.own["id"]], "distance": 0, "turns": 4}
        assert [(record["kind"], record["value"]) for record in recalled["records"]] == [
            ("most_wins", 4), ("most_bullseyes", 4),
        ]  # fmt: skip

        await host.do("remove", seat=close.own["id"])
        assert "Player 1" not in str([await host.do("recall"), await host.do("recap", game=games[1])])
        await host.do("clear_memory")
        assert (await host.do("recall"))["memory"]["games"] == []


async def test_the_snapshot_does_not_grow_with_past_games(site, store):
    async with SocketRoom(site, players=3) as party:
        game = await play_a_round(party, "Xylophone")
        await party.host.do("open_lobby")
        assert b"Xylophone" not in (await store.load(party.code)).data
        assert b"Xylophone" in (await store.get_pages(party.code, [f"game:{game}"]))[0]
        await party.host.do("clear_memory")
        assert await store.get_pages(party.code, [f"game:{game}"]) == [None]


async def test_the_oldest_game_makes_way(site, store, monkeypatch):
    monkeypatch.setattr("wavedial.rooms.history.finishing.GAMES_KEPT", 1)
    async with SocketRoom(site, players=3) as party:
        first, _, third = [await play_a_round(party, clue) for clue in ("First", "Second", "Third")]
        await party.host.do("open_lobby")
        assert [game["id"] for game in (await party.host.do("recall"))["memory"]["games"]] == [third]
        assert await store.get_pages(party.code, [f"game:{first}"]) == [None]


async def test_a_removed_players_words_leave_every_page(site, store):
    async with SocketRoom(site, players=3) as party:
        host, troll, _ = party.players
        await troll.do("rename", name="Trollish")
        games = [await play_a_round(party, clue) for clue in ("First", "Second")]
        names = [f"game:{games[0]}", f"summary:{games[0]}", f"turn:{host.view['turn']['id']}"]

        async def stored():
            return b"".join([(await store.load(party.code)).data, *await store.get_pages(party.code, names)])

        assert (await stored()).count(b"Trollish") >= 3
        await host.do("remove", seat=troll.own["id"])
        assert b"Trollish" not in await stored()
