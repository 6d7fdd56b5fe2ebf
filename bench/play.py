"""The cost of commands: whole games on SQLite and through Redis, and a Crowd round."""

import sys
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from bench.processes import BenchError, Target, cpu_between, generate, two_processes, wavedial
from bench.results import Finding, Result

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


def play(targets: Sequence[Target], redis: Sequence[int] = (), **settings: float) -> Cost:
    first, last = generate("games", targets, redis, **settings)
    counts = last.counts
    if not counts["commands"]:
        raise BenchError("No command was acknowledged.")
    cpu = [seconds / counts["commands"] * 1e6 for seconds in cpu_between(first, last)]
    servers = len(targets)
    cost = Cost(sum(cpu[:servers]), sum(cpu[servers:]), counts["p99_ms"], counts["commands"], counts["finished"])
    print(f"  {settings['rooms']} rooms: {cost}", file=sys.stderr)
    return cost


def on_sqlite(rooms: int, seconds: float) -> Cost:
    with wavedial() as target:
        return play([target], rooms=rooms, seconds=seconds)


def through_redis(rooms: int, seconds: float) -> Cost:
    with two_processes() as (targets, redis):
        return play(targets, [redis], rooms=rooms, seconds=seconds)


def games(rooms: int = 125, seconds: float = 30) -> Result:
    """A refusal, a closed socket or a logged error ends the run, so a figure means that there were none."""
    few, many, shared = on_sqlite(rooms, seconds), on_sqlite(rooms * 10, seconds), through_redis(rooms * 10, seconds)
    growth = many.server_us / few.server_us
    return Result(
        [
            Finding(f"CPU per command, {rooms:,} rooms on SQLite", str(few)),
            Finding(f"CPU per command, {rooms * 10:,} rooms on SQLite", str(many)),
            Finding("… against a tenth of the load", f"{growth:.2f}x", "at most 1.3x, no errors", growth <= 1.3),
            Finding(f"CPU per command, {rooms * 10:,} rooms on two processes", str(shared)),
            Finding(
                "… against one process", f"{(shared.server_us + shared.redis_us) / many.server_us:.2f}x with Redis"
            ),
        ]
    )


def crowd_round(players: int, seconds: float = _CROWD_SECONDS) -> tuple[float, float]:
    """Bytes to each player, and the server's CPU seconds."""
    with wavedial() as target:
        first, last = generate("crowd", [target], players=players, seconds=seconds)
    return (last.counts["bytes"] - first.counts["bytes"]) / players, cpu_between(first, last)[0]


def crowd(rounds: int = 3) -> Result:
    sizes = (20, 200)
    runs = [{players: crowd_round(players) for players in sizes} for _ in range(rounds)]
    findings, received = [], []
    for players in sizes:
        size, cpu = map(median, zip(*(run[players] for run in runs), strict=True))
        received.append(size)
        findings.append(Finding(f"A Crowd round of {players}", f"{size / 1000:.1f} KB a player; {cpu:.2f} s of CPU"))
    growth = received[1] / received[0]
    return Result([*findings, Finding("… growth in bytes a player", f"{growth:.1f}x", "at most 10x", growth <= 10)])
