"""An unreliable load balancer between the players and the servers."""

import asyncio
import re
import socket
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Self

_ACK = re.compile(rb'\{"type":"ack","n":\d+\}')
_CUT_CHANCE = 0.06
_STALL_CHANCE = 0.003
_STALL_SECONDS = (1, 3)
_CHUNK = 64 * 1024
_SMALL_BUFFER = 8192


class Relay:
    """Sends each connection to any server, cuts some just as an acknowledgement passes, and stops reading others."""

    def __init__(self, ports: Sequence[int], rng: Random) -> None:
        self.cuts = self.stalls = 0
        self._ports, self._rng = ports, rng

    async def __aenter__(self) -> Self:
        self._listener = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        self._listener.close()

    async def _carry(self, from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        with socket.socket() as upstream, suppress(OSError, asyncio.CancelledError):
            upstream.setblocking(False)
            # So that a stall backs up into the server rather than into this machine's buffers.
            upstream.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _SMALL_BUFFER)
            await asyncio.get_running_loop().sock_connect(upstream, ("127.0.0.1", self._rng.choice(self._ports)))
            ways = [asyncio.create_task(way) for way in (_up(from_client, upstream), self._down(upstream, to_client))]
            try:
                await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for way in ways:
                    way.cancel()
                await asyncio.gather(*ways, return_exceptions=True)
        to_client.close()

    async def _down(self, upstream: socket.socket, to_client: asyncio.StreamWriter) -> None:
        while data := await asyncio.get_running_loop().sock_recv(upstream, _CHUNK):
            if _ACK.search(data) and self._rng.random() < _CUT_CHANCE:
                self.cuts += 1
                return
            to_client.write(data)
            if self._rng.random() < _STALL_CHANCE:
                self.stalls += 1
                await asyncio.sleep(self._rng.uniform(*_STALL_SECONDS))


async def _up(from_client: asyncio.StreamReader, upstream: socket.socket) -> None:
    while data := await from_client.read(_CHUNK):
        await asyncio.get_running_loop().sock_sendall(upstream, data)
