"""The servers under test and the load generator, each a process of its own on loopback."""

import json
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from harness.redis_server import RedisServer
from harness.server import Server

FOLDER = Path(__file__).parent


class BenchError(Exception):
    """A run went wrong, so it has no figure."""


class Target(NamedTuple):
    url: str
    pid: int


class Mark(NamedTuple):
    """A moment that the generator chose: what it had counted, and what the system said of each process."""

    counts: dict[str, float]
    cpu_seconds: list[float]
    resident_bytes: list[int]


@contextmanager
def wavedial(store: str | None = None) -> Iterator[Target]:
    with Server("--trusted-proxy", "127.0.0.1", store=store) as server:
        yield Target(server.url, server.pid)
        if '"level": "error"' in server.output:
            raise BenchError(f"The server logged an error:\n{server.output[-3000:]}")


@contextmanager
def two_processes() -> Iterator[tuple[list[Target], int]]:
    """And the process id of their Redis. The generator picks one for each room by its routing key."""
    with (
        tempfile.TemporaryDirectory() as folder,
        RedisServer(Path(folder)) as redis,
        wavedial(redis.url) as one,
        wavedial(redis.url) as other,
    ):
        yield [one, other], redis.command("INFO")["process_id"]


@contextmanager
def relay(name: str) -> Iterator[Target]:
    with _node(f"relays/{name}.js") as process:
        assert process.stdout
        port = process.stdout.readline().strip()
        if not port:
            raise BenchError(f"The {name} relay did not start. Run `npm ci` in bench/.")
        yield Target(f"http://127.0.0.1:{port}", process.pid)


def generate(load: str, targets: Sequence[Target], also_watch: Sequence[int] = (), **settings: object) -> list[Mark]:
    watched = [psutil.Process(pid) for pid in (*(target.pid for target in targets), *also_watch)]
    marks = []
    with _node("load/main.js", load, json.dumps({"urls": [target.url for target in targets], **settings})) as generator:
        assert generator.stdin
        assert generator.stdout
        for line in generator.stdout:
            cpu = [sum(process.cpu_times()[:2]) for process in watched]
            marks.append(Mark(json.loads(line), cpu, [process.memory_info().rss for process in watched]))
            print(file=generator.stdin, flush=True)
        if generator.wait():
            raise BenchError(f"The {load} load failed.")
    return marks


def cpu_between(first: Mark, last: Mark) -> list[float]:
    return [after - before for before, after in zip(first.cpu_seconds, last.cpu_seconds, strict=True)]


def _node(script: str, *arguments: str) -> subprocess.Popen[str]:
    """Each script exits when its input closes, so none outlives this process."""
    command = ["node", str(FOLDER / script), *arguments]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
