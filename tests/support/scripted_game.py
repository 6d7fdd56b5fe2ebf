"""One scripted game over real sockets, with as many kinds of frame as it can draw from the server.

`python -m tests.support.scripted_game FOLDER` records what the server sends. It uses only the released protocol.
"""

import asyncio
import json
import sys
from pathlib import Path

from harness.server import Server
from harness.socket_room import SocketRoom

MODES = ("teams", "coop", "sync", "lineup", "rivals", "crowd")


async def caught_up(party):
    """A socket is sent its view before any reply, even a refusal."""
    for player in party.players:
        await player.request("cancel", turn=0, seat="")


async def in_the_lobby(party):
    host, guest = party.players[:2]
    await guest.request("start")
    await guest.request("join", name="Player 0")
    await guest.request("chat", text=" ")
    await guest.do("chat", text="Hello")
    await guest.do("rename", name="Bea")
    await guest.signal("react", emoji="🎉")
    await guest.signal("ping")
    await host.request("configure", packs=["none"])
    await host.do("add_computer")
    await host.do("remove", seat=host.view["seats"][-1]["id"])
    stranger = await party.connect()
    await stranger.do("claim", seat=guest.own["id"])
    await caught_up(party)
    await host.do("answer_claim", claim=host.view["you"]["claims"][0]["id"], granted=False)
    seats = [host.own["id"], guest.own["id"]]
    await host.do(
        "configure", goal=5, rounds=2, laps=1, lineup_rounds=2, first_team="sun", first_psychics=seats, dial_seconds=600
    )


async def give_clues(party, targets):
    while writers := [player for player in party.players if player.own["draft"]]:
        writer = writers[0]
        if writer.may("choose"):
            await writer.do("choose", side=0)
        draft = writer.own["draft"]
        targets[draft["turn"]] = (await writer.do("peek"))["target"]
        await writer.do("review", text="Very cold soup at 70%, because it is late")
        await writer.do("clue", text="Soup")
        await caught_up(party)


async def interrupt(party):
    """Everything that can happen to a needle short of scoring it."""
    host, guesser = party.host, party.who_may("lock")[0]
    await guesser.signal("drag", at=100)
    await guesser.do("place", at=100)
    await guesser.request("mark", at=200)
    await guesser.request("call", direction="left")
    await guesser.request("lock", at=0, turn=0)
    await guesser.do("challenge")
    await guesser.request("lock", at=0)
    await host.do("play_on")
    await host.do("pause", paused=True)
    await host.do("pause", paused=False)
    await caught_up(party)
    (psychic,) = (player for player in party.players if player.own["id"] == host.view["turn"]["psychic"])
    await psychic.request("chat", text="Left")
    await host.do("redo")


async def arrange(party):
    """Everybody moves a clue, and the last locks the line."""
    for player in party.players:
        await caught_up(party)
        others = [clue["id"] for clue in player.view["turn"]["line"] if clue["id"] not in player.own["own_clues"]]
        await player.do("arrange", clue=others[0], to=0)
    await player.do("lock_order", order=[clue["id"] for clue in player.view["turn"]["line"]])
    await party.reach("reveal", "over")


async def guess(party, target):
    """A near miss, and a correct call."""
    at, direction = (target + 50, "left") if target < 500 else (target - 50, "right")
    while guessers := party.who_may("lock"):
        await guessers[0].do("lock", at=at)
        await party.until(lambda view: not view["turn"]["committing"])
        await caught_up(party)
    if callers := party.who_may("call"):
        await callers[0].do("lean", direction=direction)
        await callers[0].do("call", direction=direction)
        await callers[1].do("cancel")
        await callers[0].do("call", direction=direction)
    await party.reach("reveal", "over")


async def play(url, mode):
    """The frames of each player in turn, then those of a display."""
    async with SocketRoom(url, players={"teams": 4, "rivals": 4, "crowd": 3, "lineup": 3}.get(mode, 2)) as party:
        host, display, targets = party.host, await party.display(), {}
        await in_the_lobby(party)
        await display.request("join", name="TV")
        await party.start(mode)
        await give_clues(party, targets)
        if host.phase == "dial":
            await interrupt(party)
        while host.phase != "over":
            await caught_up(party)
            await give_clues(party, targets)
            await (arrange(party) if host.phase == "arrange" else guess(party, targets[host.view["turn"]["id"]]))
            for player in party.players:
                await player.request("applaud", author=host.own["id"])
            await host.request("next")
        await caught_up(party)
        await host.do("ban", **host.view["reveal"]["spectrum"])
        await host.do("start")
        await host.do("end_game")
        await host.do("open_lobby")
        await host.do("recap", game=(await host.do("recall"))["memory"]["games"][-1]["id"])
        await host.do("remove", seat=party.players[1].own["id"])
        await party.players[1].ended()
        await display.do("recap")
        return [client.frames for client in (*party.players, display)]


async def record(folder):
    with Server() as server:
        for mode in MODES:
            lines = [
                json.dumps([device, frame], ensure_ascii=False, separators=(",", ":"))
                for device, frames in enumerate(await play(server.url, mode))
                for frame in frames
            ]
            (folder / f"{mode}.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(record(Path(sys.argv[1])))
