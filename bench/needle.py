"""The needle's cost and delay, against relays on Socket.IO and bare ws."""

import sys
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from bench.processes import BenchError, Target, cpu_between, generate, relay, two_processes, wavedial
from bench.results import Finding, Result, ratio

SERVERS = ("wavedial", "socketio", "ws")


class Run(NamedTuple):
    cpu_us: float
    p99_ms: float
    delivered: float


def drag(
    targets: Sequence[Target], server: str, rooms: int, warm_up: float, seconds: float, redis: Sequence[int] = ()
) -> Run:
    first, last = generate("needle", targets, redis, server=server, rooms=rooms, warm_up=warm_up, seconds=seconds)
    delivered = last.counts["delivered"]
    if not delivered:
        raise BenchError(f"{server} delivered nothing.")
    cpu_us = sum(cpu_between(first, last)) / delivered * 1e6
    return Run(cpu_us, last.counts["p99_ms"], delivered / last.counts["expected"])


def needle(rounds: int = 7, rooms: int = 100, warm_up: float = 3, seconds: float = 10) -> Result:
    runs: dict[str, list[Run]] = {server: [] for server in SERVERS}
    for number in range(rounds):
        first = number % len(SERVERS)
        for server in SERVERS[first:] + SERVERS[:first]:
            with wavedial() if server == "wavedial" else relay(server) as target:
                run = drag([target], server, rooms, warm_up, seconds)
            print(f"  {server}: {run.cpu_us:.1f} µs, p99 {run.p99_ms:.2f} ms, {run.delivered:.2%}", file=sys.stderr)
            runs[server].append(run)
    return judge(runs)


def routed(rounds: int = 3, rooms: int = 100, seconds: float = 10) -> Result:
    """The same drags on one process, and with the rooms shared between two."""
    alone, shared = [], []
    for _ in range(rounds):
        with wavedial() as target:
            alone.append(drag([target], "wavedial", rooms, 2, seconds))
        with two_processes() as (targets, redis):
            shared.append(drag(targets, "wavedial", rooms, 2, seconds, [redis]))
    one, two = (median(run.cpu_us for run in runs) for runs in (alone, shared))
    figure = f"{two:.1f} µs, Redis included; {min(run.delivered for run in shared):.1%} delivered"
    measure = "CPU per delivered needle update, on two routed processes"
    return Result([Finding(measure, figure), ratio(f"one process ({one:.1f} µs)", two, one, 1.5)])


def judge(runs: dict[str, list[Run]]) -> Result:
    cpu = {server: median(run.cpu_us for run in runs[server]) for server in SERVERS}
    p99 = {server: median(run.p99_ms for run in runs[server]) for server in SERVERS}
    delivered = {server: min(run.delivered for run in runs[server]) for server in SERVERS}

    def each(figures: dict[str, float], style: str) -> str:
        return "{}; Socket.IO {}; ws {}".format(*(style.format(figures[server]) for server in SERVERS))

    findings = [
        Finding("CPU per delivered needle update", each(cpu, "{:.1f} µs")),
        ratio("Socket.IO", cpu["wavedial"], cpu["socketio"], 0.75),
        ratio("ws", cpu["wavedial"], cpu["ws"], 1.05),
        Finding("Delivered, worst run", each(delivered, "{:.1%}"), "at least 99%", min(delivered.values()) >= 0.99),
        Finding("p99 delivery latency", each(p99, "{:.2f} ms")),
        ratio("ws", p99["wavedial"], p99["ws"], 2),
    ]
    return Result(findings, {"cpu_us": {server: round(figure, 2) for server, figure in cpu.items()}})
