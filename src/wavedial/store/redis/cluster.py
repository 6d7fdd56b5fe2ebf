"""Which Redis holds which slot, and getting each command there. A single Redis is a cluster of one that never moves.

redis-py's `RedisCluster` resends a redirected write on another connection, where the pipeline's WAIT does not cover it.
So each node has plain connections, and redirections are followed here.
"""

import asyncio
import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from redis.exceptions import AskError, MovedError, NoScriptError, ResponseError, TryAgainError

from wavedial.store.base import StoreUnavailableError
from wavedial.store.redis.address import Address, Endpoint
from wavedial.store.redis.keys import SLOTS, slot_of
from wavedial.store.redis.line import CLOSED, Argument, Line
from wavedial.store.redis.replicated_line import ReplicatedLine
from wavedial.store.redis.scripts import Script

CLOSING_SECONDS = 0.5
_ATTEMPTS = 20
_PAUSE_SECONDS = 0.01


@dataclass(eq=False)
class Node:
    """Messages have a line of their own, so that no needle waits for a replica or a large write."""

    endpoint: Endpoint
    commands: Line
    messages: Line


class Cluster:
    def __init__(self, address: Address, on_loss: Callable[[Node], None], on_remap: Callable[[], None]) -> None:
        self.address = address
        self.sharded = self.waits = self.closed = False
        self._on_loss, self._on_remap = on_loss, on_remap
        self._nodes: dict[Endpoint, Node] = {}
        self._members: set[Endpoint] = set()
        self._surveyor: asyncio.Task[None] | None = None
        self.owners = [self._node(address.endpoint)] * SLOTS
        """For each slot."""

    async def discover(self) -> None:
        first = self.owners[0]
        if isinstance(ranges := await self.ask(first, "CLUSTER", "SLOTS"), list):
            await self._nodes.pop(first.endpoint).messages.close()  # It was made as a single Redis's.
            self.sharded = True
            self.owners = [self._node(first.endpoint)] * SLOTS
            self._adopt(ranges, first.endpoint)

    async def call(self, verb: str, name: bytes, *arguments: Argument) -> Any:
        return self._unless_error(*await self._follow(name, verb, name, *arguments))

    async def run(self, script: Script, names: Sequence[bytes], *arguments: Argument) -> Any:
        node, reply = await self._follow(names[0], "EVALSHA", script.digest, len(names), *names, *arguments)
        if isinstance(reply, NoScriptError):
            node, reply = await self._follow(names[0], "EVAL", script.source, len(names), *names, *arguments)
        return self._unless_error(node, reply)

    async def ask(self, node: Node, *command: Argument) -> Any:
        """For a command about the node itself. A refusal is returned, and any other error raised."""
        reply = await node.messages.add(*command)
        return reply if isinstance(reply, ResponseError) else self._unless_error(node, reply)

    async def close(self) -> None:
        """Work that is under way gets a moment to finish."""
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                while not self.closed and (busy := [line.sender for line in self._lines() if line.sender]):
                    await asyncio.wait(busy)
        self.closed = True
        if self._surveyor:
            self._surveyor.cancel()
        await asyncio.gather(*(line.close() for line in self._lines()))

    async def _follow(self, name: bytes, verb: str, *arguments: Argument) -> tuple[Node, Any]:
        """A command is sent again only when Redis has said that it did not run it."""
        # Here, so that text which cannot be encoded fails its own caller and not a whole batch.
        encoded = [part.encode() if isinstance(part, str) else part for part in arguments]
        slot = slot_of(name)
        node = self.owners[slot]
        for attempt in range(_ATTEMPTS):
            if self.closed:
                raise StoreUnavailableError(CLOSED)
            if node is not self.owners[slot]:
                node.commands.add("ASKING")
            reply = await node.commands.add(verb, *encoded)
            if not isinstance(reply, AskError | TryAgainError):  # MOVED is a kind of ASK here.
                break
            # Two nodes may disagree, or a script's keys be halfway between them.
            await asyncio.sleep(attempt * _PAUSE_SECONDS)
            if isinstance(reply, TryAgainError):
                node = self.owners[slot]
            else:
                node = self._node(Endpoint(reply.host or node.endpoint.host, reply.port))
            if isinstance(reply, MovedError) and node is not self.owners[slot]:
                self.owners[slot] = node
                self._on_remap()
        return node, reply

    def _unless_error(self, node: Node, reply: Any) -> Any:
        if isinstance(reply, Exception):
            raise StoreUnavailableError(self.address.explain(node.endpoint, reply))
        return reply

    def _lines(self) -> list[Line]:
        return [line for node in self._nodes.values() for line in (node.commands, node.messages)]

    def _node(self, endpoint: Endpoint) -> Node:
        if endpoint not in self._nodes:
            pool, lost = self.address.pool(endpoint), partial(self._lost, endpoint)
            read_map = partial(self._adopt, asked=endpoint)
            commands = ReplicatedLine(pool, lost, read_map) if self.sharded else Line(pool, lost)
            self._nodes[endpoint] = Node(endpoint, commands, Line(pool, lost))
        return self._nodes[endpoint]

    def _adopt(self, ranges: list[Any], asked: Endpoint) -> int:
        """Returns how many replicas of `asked` to wait for. The map leaves out any that is down or has no copy yet."""
        before, self._members, replicas = self.owners.copy(), set(), 0
        for first, last, *members in ranges:
            primary, *spares = (Endpoint((host or b"").decode() or asked.host, port) for host, port, *_ in members)
            self._members |= {primary, *spares}
            self.owners[first : last + 1] = [self._node(primary)] * (last + 1 - first)
            if primary == asked:
                replicas = len(spares)
        if self.owners != before:
            self._on_remap()
        return replicas if self.waits else 0

    def _lost(self, endpoint: Endpoint) -> None:
        self._on_loss(self._nodes[endpoint])
        if self.sharded and (not self._surveyor or self._surveyor.done()):
            self._surveyor = asyncio.create_task(self._survey(endpoint))

    async def _survey(self, silent: Endpoint) -> None:
        """A dead primary redirects nobody, so ask the others who has taken its place."""
        others = list(self._members - {silent})
        for endpoint in (*random.sample(others, len(others)), self.address.endpoint):
            if isinstance(ranges := await self._node(endpoint).messages.add("CLUSTER", "SLOTS"), list):
                self._adopt(ranges, endpoint)
                return
