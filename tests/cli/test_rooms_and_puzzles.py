"""An operator's commands, beside a running server on each kind of store."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from harness.client import Client, RefusedError, create_room
from harness.redis_cluster import RedisCluster
from harness.redis_server import RedisServer
from harness.socket_room import SocketRoom
from tests.support.embedded import embedded
from tests.support.sites import eventually, fetch
from wavedial.cli.main import main
from wavedial.rooms.storage import snapshot
from wavedial.store.factory import open_store
from wavedial.store.sqlite import store as sqlite_store

DUMPS = Path(__file__).parents[1] / "server" / "fixtures"
AUTHOR, GUESSER = "author" * 4, "guesser" * 4
ROUND = {"left": "Cold", "right": "Hot", "clue": "Soup", "target": 737}


@pytest.fixture
def location(request, tmp_path):
    if kind := getattr(request, "param", None):
        with kind(tmp_path) as redis:
            yield redis.url
    else:
        yield str(tmp_path / "rooms.db")


@pytest.fixture
async def store(location):
    opened = await open_store(location)
    yield opened
    await opened.close()


@pytest.fixture
def run(location):
    async def command(*words, store=location, **options):
        arguments = [*words, "--store", str(store)]
        return await asyncio.to_thread(CliRunner().invoke, main, arguments, catch_exceptions=False, **options)

    return command


async def make_puzzle(site):
    body = {"token": AUTHOR, "name": "Mo", "title": "Lesson 1", "rounds": [ROUND]}
    puzzle = json.loads((await fetch(f"{site}/api/puzzles", "POST", json=body)).text)["id"]
    await fetch(f"{site}/api/puzzles/{puzzle}", "POST", json={"token": GUESSER, "name": "Sam", "index": 0, "at": 731})
    return puzzle


@pytest.mark.parametrize("location", [None, RedisServer, RedisCluster], indirect=True)
async def test_rooms_and_puzzles_are_listed_shown_and_deleted_during_play(location, store, site, run):
    other_store = await open_store(location) if store.shared else store
    async with embedded(other_store) as other, SocketRoom(site, *[other] * store.shared, players=2) as party:
        puzzle, kept, display = await make_puzzle(site), (await create_room(site))["code"], await party.display()
        await party.host.do("chat", text="Hello 世界")
        await party.start("coop")
        psychic, _ = await party.give_clue("Rumpelstiltskin")

        listed = {room["code"]: room for room in json.loads((await run("rooms", "list", "--json")).stdout)}
        assert {code: (room["state"], room["players"], room["days_left"]) for code, room in listed.items()} == {
            party.code: ("playing", ["Player 0", "Player 1"], 30),
            kept: ("lobby", [], 30),
        }
        shown = json.loads((await run("rooms", "show", party.code, "--json")).stdout)
        name = f"Player {party.players.index(psychic)}"
        assert shown["games"][0]["clues"] == [
            {"name": name, **psychic.view["turn"]["spectrum"], "clue": "Rumpelstiltskin"}
        ]
        assert "  Player 0: Hello 世界\n" in (await run("rooms", "show", party.code)).stdout

        assert json.loads((await run("rooms", "delete", party.code, "--yes", "--json")).stdout) == {
            "deleted": party.code
        }
        for client in (*party.players, display):
            await eventually(lambda client=client: client.received("goodbye"))
            assert client.received("goodbye")[-1]["code"] == "room_deleted"

        assert "Lesson 1, by Mo" in (await run("puzzles", "list")).stdout
        assert (await run("puzzles", "delete", puzzle, input="y\n")).exit_code == 0
        assert (await fetch(f"{other}/api/puzzles/{puzzle}")).status == 404
    assert [room["code"] for room in json.loads((await run("rooms", "list", "--json")).stdout)] == [kept]
    assert (await run("puzzles", "list")).stdout == "No puzzles.\n"
    if store.shared:
        await other_store.close()


async def test_no_secret_is_printed_and_deleted_text_leaves_the_files(site, store, run, tmp_path):
    async with SocketRoom(site, players=3) as party:
        headers = {"Authorization": f"Bearer {party.host.token}"}
        live = await fetch(
            f"{site}/api/rooms/{party.code}/puzzle", "PUT", json={"rounds": [ROUND] * 2}, headers=headers
        )
        assert live.status == 200
        await party.host.do("start")
        puzzle, headers = await make_puzzle(site), {"Authorization": f"Bearer {AUTHOR}"}
        copying = await fetch(f"{site}/api/puzzles/{puzzle}", "PATCH", json={"allow_copy": True}, headers=headers)
        room = snapshot.load((await store.load(party.code)).data, {})
        secrets = ["737", "731", json.loads(copying.text)["copy_key"], room.alias, *room.members]
        secrets += [member.key for member in room.members.values()]
        for kind, name in (("rooms", party.code), ("puzzles", puzzle)):
            outputs = [
                await run(kind, *words, *form) for words in (["list"], ["show", name]) for form in ([], ["--json"])
            ]
            printed = "".join(output.stdout for output in outputs).replace(name, "")
            assert "Cold | Hot: Soup" in printed
            assert [secret for secret in secrets if secret in printed] == []
            await run(kind, "delete", name, "--yes")
    assert not any(b"Soup" in path.read_bytes() for path in tmp_path.glob("rooms.db*"))


async def test_a_room_is_found_however_it_is_named(site, run):
    named, coded = await create_room(site, name="Friday night"), (await create_room(site))["code"]
    puzzle = await make_puzzle(site)
    link = "https://games.example.org/party"
    for typed in ("friday night", f"Join us: {link}/r/FRIDAY-NIGHT!", f"{link}/tv/{named['watch_key']}"):
        assert json.loads((await run("rooms", "show", typed, "--json")).stdout)["code"] == "FRIDAY-NIGHT"
    assert json.loads((await run("rooms", "show", " ".join(coded.lower()), "--json")).stdout)["code"] == coded
    for typed in (puzzle.upper(), f"Guess it: {link}/p/{puzzle}.", f"{link}/puzzle/{puzzle}"):
        assert json.loads((await run("puzzles", "show", typed, "--json")).stdout)["id"] == puzzle
    for kind, typed in (("rooms", "saturday"), ("rooms", f"puzzle:{puzzle}"), ("rooms", "\udcff"), ("puzzles", coded)):
        result = await run(kind, "delete", typed, "--yes")
        assert (result.exit_code, "There is no such" in result.stderr) == (1, True)


async def test_nothing_is_deleted_without_a_yes(site, store, run):
    code = (await create_room(site))["code"]
    for answer in ("n\n", "\n", ""):
        assert (await run("rooms", "delete", code, input=answer)).exit_code == 1
    assert await store.version(code)


async def test_a_deleted_room_does_not_write_over_a_new_one_of_its_name(run, location, monkeypatch):
    monkeypatch.setattr(sqlite_store, "_WATCH_SECONDS", 3600)
    store = await open_store(location)
    async with embedded(store) as site:
        await create_room(site, name="friday", token=AUTHOR)
        async with Client(site, "friday", token=AUTHOR) as earlier:
            await run("rooms", "delete", "friday", "--yes")
            await create_room(site, name="friday", token=GUESSER)
            await eventually(lambda: earlier.received("goodbye"))
        async with Client(site, "friday", token=GUESSER) as later:
            await later.do("join", name="Bo")
            await run("rooms", "delete", "friday", "--yes")
            with pytest.raises(RefusedError, match="room_deleted"):
                await Client(site, "friday", token=GUESSER).connect()
    assert await store.load("FRIDAY") is None
    await store.close()


async def test_stored_text_cannot_steer_the_terminal(site, store, run):
    async with SocketRoom(site, players=1) as party:
        pass
    version, data = await store.load(party.code)
    room = snapshot.load(data, {})
    (seat,) = room.seats.values()
    await store.swap(party.code, version, snapshot.dump(room.with_seat(replace(seat, name="\x1b]0;x\x07\n\x9b2J"))))
    for words in (["list"], ["list", "--json"], ["show", party.code], ["delete", party.code]):
        printed = (await run("rooms", *words, color=True)).output
        assert "2J" in printed
        assert printed.replace("\n", "").isprintable()


async def test_what_cannot_be_read_is_listed_and_can_be_deleted(store, run):
    for kind, key, name in (("rooms", "BROKEN", "broken"), ("puzzles", f"puzzle:{'b' * 16}", "b" * 16)):
        await store.create(key, key, b"{")
        assert "unreadable" in (await run(kind, "list")).stdout
        assert "can still be deleted" in (await run(kind, "show", name)).stderr
        assert (await run(kind, "delete", name, input="y\n")).exit_code == 0
    assert (await store.usage()).records == 0


async def test_a_room_in_a_released_format_is_shown_with_the_server_off(run, location):
    with closing(sqlite3.connect(location)) as database:
        database.executescript((DUMPS / "schema-1" / "sqlite.sql").read_text(encoding="utf-8"))
    assert "older Wavedial" in (await run("rooms", "list")).stderr
    await (await open_store(location)).close()
    shown = (await run("rooms", "show", "friday")).stdout
    assert all(text in shown for text in ("Ripe mango", "Soup", "Again!", "Desk snack"))


async def test_a_mistyped_store_is_an_error_and_makes_nothing(run, tmp_path):
    (tmp_path / "notes.txt").write_text("Not a database, and long enough to be told from one." * 9)
    (tmp_path / "empty.db").touch()
    for name in ("room.db", "nowhere/rooms.db", ".", "notes.txt", "empty.db"):
        result = await run("rooms", "list", store=tmp_path / name)
        assert (result.exit_code, result.stdout, "store" in result.stderr) == (1, "", True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["empty.db", "notes.txt"]
    with RedisServer(tmp_path / "redis") as redis:
        assert "holds no Wavedial store" in (await run("puzzles", "list", store=redis.url)).stderr
        assert redis.command("DBSIZE") == 0
