"""The cost of commands: whole games beside boardgame.io, and a Crowd round."""

import sys
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from bench.processes import BenchError, Target, cpu_between, generate, relay, two_processes, wavedial
from bench.results import Finding, Result, ratio

_CROWD_SECONDS = 10


class Cost(NamedTuple):
    """CPU is for each command."""

    server_us: float
    redis_us: float
    p99_ms: float
    commands: float
    finished: float

    def __str__(self) -> str:
        redis = f" and {self.redis_us:.0f} µs in Redis" if self.redis_us else ""
        counts = f"{self.commands:,.0f} commands, {self.finished:.0f} games ended"
        return f"{self.server_us:.0f} µs{redis}; p99 {self.p99_ms:.0f} ms; {counts}"


def play(targets: Sequence[Target], redis: Sequence[int] = (), **settings: object) -> Cost:
    first, last = generate("games", targets, redis, **settings)
    counts = last.counts
    if not counts["commands"]:
        raise BenchError("No command was acknowledged.")
    cpu = [seconds / counts["commands"] * 1e6 for seconds in cpu_between(first, last)]
    servers = len(targets)
    cost = Cost(sum(cpu[:servers]), sum(cpu[servers:]), counts["p99_ms"], counts["commands"], counts["finished"])
    print(f"  {settings['rooms']} rooms: {cost}", file=sys.stderr)
    return cost


def games(rooms: int = 1250, seconds: float = 30) -> Result:
    """A refusal, a closed socket or a logged error ends the run, so a figure means that there were none."""
    with wavedial() as target:
        few = play([target], rooms=rooms // 10, seconds=seconds)
    with wavedial() as target:
        many = play([target], rooms=rooms, seconds=seconds)
    with relay("boardgame") as target:
        rival = play([target], server="boardgame", rooms=rooms, seconds=seconds)
    with two_processes() as (targets, redis):
        shared = play(targets, [redis], rooms=rooms, seconds=seconds)
    return Result(
        [
            Finding(f"CPU per command, {rooms // 10:,} rooms on SQLite", str(few)),
            Finding(f"CPU per command, {rooms:,} rooms on SQLite", str(many)),
            ratio(f"boardgame.io ({rival})", many.server_us, rival.server_us, 1.25),
            ratio("boardgame.io, in p99", many.p99_ms, rival.p99_ms, 1.25),
            Finding(f"CPU per command, {rooms:,} rooms on two routed processes", str(shared)),
            ratio("one process, Redis included", shared.server_us + shared.redis_us, many.server_us, 1.5),
        ]
    )


def crowd_round(players: int, seconds: float = _CROWD_SECONDS) -> tuple[float, float]:
    """Bytes to each player, and the server's CPU seconds."""
    with wavedial() as target:
        first, last = generate("crowd", [target], players=players, seconds=seconds)
    return (last.counts["bytes"] - first.counts["bytes"]) / players, cpu_between(first, last)[0]


def crowd(rounds: int = 3) -> Result:
    runs = [(crowd_round(20), crowd_round(200)) for _ in range(rounds)]
    small, large = ([median(some) for some in zip(*alike, strict=True)] for alike in zip(*runs, strict=True))
    figure = "{:,.0f} bytes a player; {:.2f} s of CPU"
    return Result(
        [
            Finding("A Crowd round of 20", figure.format(*small)),
            Finding("A Crowd round of 200", figure.format(*large)),
            ratio("a round of 20, in bytes a player", large[0], small[0], 10),
        ]
    )
