"""Several clients in one room, and the moves of a turn."""

import asyncio
from collections.abc import Callable
from typing import Any, Self

from harness.client import Client, Json, create_room


class SocketRoom:
    """A new room, whose clients take turns at the given servers. The first player is the host."""

    def __init__(self, *urls: str, players: int = 0, persistent: bool = False) -> None:
        self.players: list[Client] = []
        self._urls, self._size, self._persistent = urls, players, persistent
        self._clients: list[Client] = []

    async def __aenter__(self) -> Self:
        keys = await create_room(self._urls[0])
        self.code: str = keys["code"]
        self.watch_key: str = keys["watch_key"]
        for number in range(self._size):
            await self.join(f"Player {number}")
        await self.until(lambda view: [seat["online"] for seat in view["seats"]] == [True] * self._size)
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(*(client.close() for client in self._clients))

    @property
    def host(self) -> Client:
        return self.players[0]

    async def connect(self, url: str | None = None, **options: Any) -> Client:
        """A client without a seat."""
        url = url or self._urls[len(self._clients) % len(self._urls)]
        client = Client(url, self.code, persistent=self._persistent, **options)
        self._clients.append(client)
        return await client.connect()

    async def join(self, name: str) -> Client:
        player = await self.connect()
        await player.do("join", name=name)
        self.players.append(player)
        return player

    async def display(self) -> Client:
        return await self.connect(watch_key=self.watch_key)

    async def until(self, condition: Callable[[Json], object]) -> None:
        for player in self.players:
            await player.until(condition)

    async def reach(self, *phases: str) -> None:
        await self.until(lambda view: view["turn"] and view["turn"]["phase"] in phases)

    def who_may(self, action: str) -> list[Client]:
        return [player for player in self.players if player.may(action)]

    async def start(self, mode: str) -> None:
        await self.host.do("start", mode=mode)
        await self.reach("clue")

    async def give_clue(self, text: str = "Soup") -> tuple[Client, int]:
        """Returns the Psychic and the target."""
        (psychic,) = self.who_may("choose")
        await psychic.do("choose", side=0)
        target = (await psychic.do("peek"))["target"]
        await psychic.do("clue", text=text)
        await self.reach("dial")
        return psychic, target
