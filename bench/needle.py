"""The needle's cost and delay, against relays on Socket.IO and bare ws."""

import sys
from statistics import median
from typing import NamedTuple

from bench.processes import BenchError, Target, cpu_between, generate, relay, two_processes, wavedial
from bench.results import Finding, Result

SERVERS = ("wavedial", "socketio", "ws")


class Run(NamedTuple):
    cpu_us: float
    p99_ms: float
    delivered: float


def drag(target: Target, server: str, rooms: int, warm_up: float, seconds: float) -> Run:
    first, last = generate("needle", [target], server=server, rooms=rooms, warm_up=warm_up, seconds=seconds)
    delivered = last.counts["delivered"]
    if not delivered:
        raise BenchError(f"{server} delivered nothing.")
    cpu_us = cpu_between(first, last)[0] / delivered * 1e6
    return Run(cpu_us, last.counts["p99_ms"], delivered / last.counts["expected"])


def needle(rounds: int = 7, rooms: int = 100, warm_up: float = 3, seconds: float = 10) -> Result:
    runs: dict[str, list[Run]] = {server: [] for server in SERVERS}
    for number in range(rounds):
        first = number % len(SERVERS)
        for server in SERVERS[first:] + SERVERS[:first]:
            with wavedial() if server == "wavedial" else relay(server) as target:
                run = drag(target, server, rooms, warm_up, seconds)
            print(f"  {server}: {run.cpu_us:.1f} µs, p99 {run.p99_ms:.2f} ms, {run.delivered:.2%}", file=sys.stderr)
            runs[server].append(run)
    return judge(runs)


def spread(rooms: int = 100, seconds: float = 10) -> Result:
    """The same drags, with every room on two processes."""
    with two_processes() as (targets, redis):
        first, last = generate("needle", targets, [redis], server="wavedial", rooms=rooms, warm_up=2, seconds=seconds)
    counts = last.counts
    *servers, in_redis = (cpu / max(counts["delivered"], 1) * 1e6 for cpu in cpu_between(first, last))
    cost, share = f"{sum(servers):.1f} µs and {in_redis:.1f} µs in Redis", counts["delivered"] / counts["expected"]
    figure = f"{cost}; p99 {counts['p99_ms']:.1f} ms; {share:.1%} delivered"
    return Result([Finding("CPU per delivered needle update, on two processes", figure)])


def judge(runs: dict[str, list[Run]]) -> Result:
    cpu = {server: median(run.cpu_us for run in runs[server]) for server in SERVERS}
    p99 = {server: median(run.p99_ms for run in runs[server]) for server in SERVERS}
    delivered = {server: min(run.delivered for run in runs[server]) for server in SERVERS}

    def each(figures: dict[str, float], style: str) -> str:
        return "{}; Socket.IO {}; ws {}".format(*(style.format(figures[server]) for server in SERVERS))

    def against(figures: dict[str, float], baseline: str, name: str, limit: float) -> Finding:
        ratio = figures["wavedial"] / max(figures[baseline], sys.float_info.epsilon)
        return Finding(f"… against {name}", f"{ratio:.2f}x", f"at most {limit}x", ratio <= limit)

    findings = [
        Finding("CPU per delivered needle update", each(cpu, "{:.1f} µs")),
        against(cpu, "socketio", "Socket.IO", 0.8),
        against(cpu, "ws", "ws", 1.2),
        Finding("Delivered, worst run", each(delivered, "{:.1%}"), "at least 99%", min(delivered.values()) >= 0.99),
        Finding("p99 delivery latency", each(p99, "{:.2f} ms")),
        against(p99, "ws", "ws", 2),
    ]
    return Result(findings, {"cpu_us": {server: round(figure, 2) for server, figure in cpu.items()}})
