import subprocess
import sys
from pathlib import Path

import pytest

from wavedial.store.base import StoreOpenError
from wavedial.store.factory import default_location, file_of, open_store

WITHOUT_REDIS = """
import asyncio, sys
sys.modules["redis"] = None
from wavedial.store.factory import open_store

async def main():
    await (await open_store(sys.argv[1])).close()

asyncio.run(main())
"""


@pytest.mark.parametrize(
    "form", ["{}/new/é ?#.db", "sqlite://{}/new/é ?#.db", "sqlite:///{}/new/é ?#.db", "new/é ?#.db"]
)
async def test_a_file_and_its_folder_are_made(tmp_path, monkeypatch, form):
    monkeypatch.chdir(tmp_path)
    store = await open_store(form.format(tmp_path))
    await store.close()
    assert (tmp_path / "new" / "é ?#.db").is_file()


def test_the_default_is_in_the_users_own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert Path(default_location()).relative_to(tmp_path).parts[-2:] == ("wavedial", "rooms.db")
    assert file_of("~/rooms.db") == tmp_path / "rooms.db"


@pytest.mark.parametrize(
    ("location", "message"),
    [
        ("", "neither a path"),
        (".", "is a folder"),
        ("plain/rooms.db", "Cannot write"),
        ("a\0b", "Cannot follow"),
        ("postgres://me:sesame@127.0.0.1/db", "'postgres:'"),
        ("sqlite://rooms.db", "sqlite:///path"),
        ("redis:/:sesame@127.0.0.1", "redis://host"),
        (" redis://:sesame@127.0.0.1", "neither a path"),
        ("redis://", "should look like"),
        ("redis://:sesame/x@127.0.0.1", "percent-encoded"),
        ("redis://sesame:1#x@127.0.0.1", "percent-encoded"),
        ("redis://127.0.0.1:sesame", "should look like"),
        ("redis://127.0.0.1/rooms", "should look like"),
        ("redis://127.0.0.1?retry_on_timeout=yes", "takes only"),
    ],
)
async def test_a_bad_location_gets_one_line_without_the_password(tmp_path, monkeypatch, location, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "plain").touch()
    with pytest.raises(StoreOpenError, match=message) as refusal:
        await open_store(location)
    assert "sesame" not in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_only_redis_needs_the_extra(path, server):
    def opening(location):
        return subprocess.run([sys.executable, "-c", WITHOUT_REDIS, location], capture_output=True, text=True)

    assert opening(path).returncode == 0
    assert "needs the redis extra: " in opening(server.url).stderr
