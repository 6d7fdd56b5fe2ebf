"""A room that was stored in the middle of a turn, whose cards, clues and ban a later deck no longer has."""

import csv

import pytest

from harness.client import Client
from harness.socket_room import SocketRoom
from tests.support.staged_room import altered_server

GONE = [(f"Gone {number}", f"Quite gone {number}") for number in range(12)]
BANNED = {"left": "Heroic rescue", "right": "Rather not be rescued"}


def write_csv(path, *rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def earlier_server(folder, store):
    """Its computers take so long over a card that they still hold it when the server stops."""
    write_csv(folder / "classic.en.csv", ("left", "right"), *GONE, BANNED.values())
    write_csv(folder / "bank.en.csv", ("left", "right", "clue", "position"), *((*card, "Soup", 500) for card in GONE))
    return altered_server(
        "import pathlib; from wavedial.bots import bank; from wavedial.cards import packs; "
        f"from wavedial.live import computers; packs._DATA = bank._DATA = pathlib.Path({str(folder)!r}); "
        "computers._PAUSE_SECONDS = {'choose': 99, 'clue': 99}",
        "--store",
        store,
    )


@pytest.mark.parametrize(("mode", "next_phase"), [("coop", "dial"), ("sync", "dial"), ("lineup", "arrange")])
async def test_a_computer_that_holds_a_card_which_is_gone_does_not_stop_the_game(tmp_path, mode, next_phase):
    store = str(tmp_path / "rooms.db")
    with earlier_server(tmp_path, store) as server:
        async with SocketRoom(server.url, players=1) as party:
            await party.host.do("ban", **BANNED, banned=True)
            await party.host.do("add_computer")
            await party.host.do("add_computer")
            await party.start(mode)
            stored_turn = party.host.view["turn"]["id"]
    with altered_server(
        "from wavedial.live import computers; computers._PAUSE_SECONDS = {}", "--store", store
    ) as server:
        async with Client(server.url, party.code, token=party.host.token) as host:
            assert (host.view["room"]["banned"], host.view["room"]["settings"]["packs"]) == ([BANNED], ["classic"])
            if host.may("clue"):
                await host.do("clue", text="Stew")
            if mode == "lineup":  # One clue makes no line, so the round is dealt again.
                await host.until(lambda view: view["turn"]["id"] != stored_turn and host.may("clue"))
                await host.do("clue", text="Stew")
            await host.until(lambda view: view["turn"]["phase"] == next_phase)
