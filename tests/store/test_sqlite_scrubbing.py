"""What has been deleted or overwritten is looked for in the bytes of the files, while the store is open."""

import asyncio
import random
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from itertools import count
from pathlib import Path

from harness.server import Server
from harness.socket_room import SocketRoom
from tests.store.watching import eventually
from wavedial.store.base import Pages
from wavedial.store.factory import open_store

RELEASED = Path(__file__).parents[1] / "server" / "fixtures" / "schema-1" / "sqlite.sql"
SECRET = b"Rumpelstiltskin"


def on_disk(path):
    """Read by another process, since closing a file here would drop the locks that SQLite holds on it."""
    return subprocess.run(["cat", *path.parent.glob(f"{path.name}*")], capture_output=True, check=True).stdout


async def test_a_room_that_its_host_deletes_leaves_the_files_of_a_running_server(path):
    with Server(store=path) as server:
        async with SocketRoom(server.url, players=2) as party:
            await party.host.do("chat", text=SECRET.decode())
            await party.start("coop")
            assert SECRET in on_disk(path)
            await party.host.signal("delete_room", n=99)
            await party.until(lambda _: party.players[1].received("goodbye"))
            assert SECRET not in on_disk(path)


async def test_only_live_text_is_left_however_rows_have_been_shuffled(open_sqlite, path):
    store, chance, numbers = await open_sqlite(), random.Random(2), count()
    rooms = {}

    def text():
        return b"<%07d>" % next(numbers) * chance.randrange(3, chance.choice([60, 400, 1500]))

    async def change(key):
        if key not in rooms:
            rooms[key] = 1, text(), {}
            await store.create(key, key, rooms[key][1])
        elif chance.random() < 0.05:
            del rooms[key]
            await store.delete(key)
        else:
            (version, _, pages), written = rooms[key], {str(chance.randrange(8)): text()}
            rooms[key] = version + 1, text(), pages | written
            await store.swap(key, version, rooms[key][1], Pages(written, pages))

    for _ in range(40):
        await asyncio.gather(*(change(str(key)) for key in chance.sample(range(150), 100)))
        await store.scrub()
        live = {part[:9] for _, data, pages in rooms.values() for part in (data, *pages.values())}
        assert set(re.findall(rb"(<\d{7}>)\1*", on_disk(path))) == live


async def test_an_expired_record_leaves_the_files(open_sqlite, path):
    store = await open_sqlite(lifetime=600)
    for key in "AB":
        await store.create(key, key, SECRET)
        await store.put_blob(key, "d", SECRET, None)
    await store.set_aside("B")
    assert SECRET in on_disk(path)
    for _ in range(12):
        await store._sweeper.tick()
    assert SECRET not in on_disk(path)


async def test_a_backup_that_is_reading_holds_up_no_write_and_the_text_goes_when_it_ends(open_sqlite, path):
    store = await open_sqlite()
    await store.create("A", "a", SECRET)
    with closing(sqlite3.connect(path, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM totals").fetchall()
        deleting = asyncio.create_task(store.delete("A"))
        assert await store.create("B", "b", b"x")
        assert not deleting.done()
        await deleting
        assert backup.execute("SELECT data FROM records").fetchall() == [(SECRET,)]
    await eventually(lambda: SECRET not in on_disk(path))


async def test_text_that_a_killed_server_left_in_the_log_goes_at_the_next_start(open_sqlite, path, tmp_path):
    store, crashed = await open_sqlite(), tmp_path / "crashed.db"
    await store.create("A", "a", SECRET)
    await store.swap("A", 1, b"")
    for suffix in ("", "-wal"):
        shutil.copy(f"{path}{suffix}", f"{crashed}{suffix}")
    assert SECRET in on_disk(crashed)
    restarted = await open_store(str(crashed))
    await eventually(lambda: SECRET not in on_disk(crashed))
    await restarted.close()


async def test_text_that_the_release_left_in_free_pages_goes_at_the_upgrade(open_sqlite, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as released:
        released.executescript(RELEASED.read_text(encoding="utf-8"))
        released.execute("PRAGMA secure_delete = OFF")
        released.execute("INSERT INTO records VALUES ('A', 'a', 1, 0, ?)", (SECRET * 100_000,))
        released.execute("DELETE FROM records WHERE key = 'A'")
    assert SECRET in on_disk(path)
    store = await open_sqlite()
    await eventually(lambda: SECRET not in on_disk(path))
    assert b"Desk snack" in on_disk(path)
    await store.delete("FRIDAY")
    assert b"Desk snack" not in on_disk(path)
