"""`python -m faults.shutdown`: how long a server with a full room takes to exit on SIGTERM."""

import asyncio
import time
from statistics import median

from faults.trial import STORES, site
from harness.server import Server
from harness.socket_room import SocketRoom
from wavedial.protocol.limits import SEATS

_RUNS = 10


async def _seconds_to_exit(server: Server) -> float:
    async with SocketRoom(server.url, players=1) as party:
        await asyncio.gather(*(party.join(f"Guest {number}") for number in range(SEATS - 1)))
        await party.start("crowd")
        party.players[-1].transport.pause_reading()
        for player in party.players[:40]:
            await player.do("chat", text="🎉" * 300)
        began = time.perf_counter()
        if status := await asyncio.to_thread(server.terminate):
            raise SystemExit(f"The server exited with status {status}.")
        seconds = time.perf_counter() - began
        party.players[-1].transport.abort()
    return seconds


def main() -> None:
    for store in STORES:
        with site(store) as (servers, _):
            times = []
            for _run in range(_RUNS):
                times.append(asyncio.run(_seconds_to_exit(servers[0])))
                servers[0].start()
        print(f"{store}: median {median(times):.2f} s, longest {max(times):.2f} s in {_RUNS} runs")


if __name__ == "__main__":
    main()
