import sys
from types import SimpleNamespace

import pytest

from harness.server import Server
from harness.socket_room import SocketRoom
from wavedial.live import clock

DAYS_40 = 40 * 24 * 3600

# The server, with as many seconds added to its system clock as a file says.
SHIFTED = """
import pathlib, runpy, sys, time
shift, true = pathlib.Path(sys.argv.pop(1)), time.time
time.time = lambda: true() + int(shift.read_text())
time.time_ns = lambda: int(time.time() * 1e9)
runpy.run_module("wavedial", run_name="__main__")
"""


@pytest.fixture
def system(monkeypatch):
    system = SimpleNamespace(steady=0, error=0)
    system.monotonic, system.time = lambda: system.steady, lambda: 1_800_000_000 + system.steady + system.error
    monkeypatch.setattr(clock, "time", system)
    return system


def strides(system, rooms, seconds):
    """How far the rooms' clock moves in each of so many seconds."""
    found = set()
    for _ in range(seconds):
        before = rooms.now_ms()
        system.steady += 1
        found.add(rooms.now_ms() - before)
    return found


@pytest.mark.parametrize("error", [DAYS_40, -DAYS_40, -5])
def test_a_step_is_ignored_until_it_has_lasted(system, error):
    rooms = clock.Clock()
    for system.error in (error, 0, error):
        assert strides(system, rooms, clock.PATIENCE_SECONDS - 1) == {1000}
    strides(system, rooms, 2)
    assert rooms.now_ms() == system.time() * 1000


def test_a_small_difference_is_closed_gently(system):
    rooms = clock.Clock()
    system.error = -1.5
    assert all(989 <= stride <= 1001 for stride in strides(system, rooms, 200))
    assert rooms.now_ms() == pytest.approx(system.time() * 1000, abs=1, rel=0)


async def test_a_real_server_keeps_its_timers_and_rooms_when_its_clock_is_stepped(tmp_path):
    def shift(seconds):
        (tmp_path / "next").write_text(str(seconds))
        (tmp_path / "next").replace(tmp_path / "shift")

    shift(0)
    with Server(program=(sys.executable, "-c", SHIFTED, str(tmp_path / "shift"))) as server:
        async with SocketRoom(server.url, players=2, persistent=True) as party:
            await party.host.do("configure", dial_seconds=2, clue_seconds=600)
            await party.start("coop")
            shift(DAYS_40)
            await party.host.do("chat", text="Still here")
            assert (party.host.phase, party.host.view["game"]["played"]) == ("clue", 0)
            await party.give_clue()
            shift(-DAYS_40)
            await party.reach("reveal")
            for seconds in (DAYS_40, 0):
                shift(seconds)
                server.restart()
                await party.host.do("chat", text=str(seconds))
            assert len(party.host.view["chat"]) == 3
