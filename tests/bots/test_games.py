"""Games with computer players, on a real server and real sockets."""

import asyncio
import json
from functools import partial

import pytest
from aiohttp import web

from harness.socket_room import SocketRoom
from tests.support.chat_endpoint import ChatEndpoint
from tests.support.staged_room import altered_server
from wavedial.bots.bank import load_bank
from wavedial.rules.spectrum import Spectrum

BANK = load_bank()
# The pauses are there for people to read in. The countdown to a lock still outlasts them by far.
HURRY = (
    "from wavedial.live import computers; from wavedial.rooms.phases.parts import countdown; "
    "computers._PAUSE_SECONDS = {}; computers._GUESS_PAUSE_SECONDS = 0.05; countdown.COUNTDOWN_MS = 500"
)
hurried_server = partial(altered_server, HURRY)


def sensible(question):
    return json.dumps({"position": 777} if "clue" in question else {"clue": "A quokka"})


async def add_computer(party, team=None):
    seated = len(party.host.view["seats"])
    await party.host.do("add_computer", team=team)
    await party.until(lambda view: len(view["seats"]) > seated)
    return max((seat["id"] for seat in party.host.view["seats"]), key=int)


async def begin(party, mode, *psychics, **settings):
    await party.host.do("configure", first_psychics=psychics, **settings)
    await party.start(mode)


def moment(view):
    return view["turn"]["id"], ["clue", "dial", "call", "reveal", "over"].index(view["turn"]["phase"])


async def play_out(party):
    """People give one clue, lock in the middle and call left, whenever the game is waiting for them."""
    host = party.host
    while host.phase != "over":
        now = moment(host.view)
        await party.until(lambda view, now=now: moment(view) >= now)
        in_step = [player for player in party.players if moment(player.view) == now]
        able = {action: each for each in in_step for action in ("choose", "lock", "call", "next") if each.may(action)}
        if "choose" in able:
            await able["choose"].do("choose", side=0)
            await able["choose"].do("clue", text="Soup")
        elif "lock" in able:
            await able["lock"].do("lock", at=500)
        elif "call" in able:
            await able["call"].do("call", direction="left")
        elif "next" in able:
            await able["next"].do("next")
        await host.until(lambda view, now=now: moment(view) > now)
    return (await host.do("recap"))["story"]["turns"]


def banked(turn):
    return dict(BANK[Spectrum(**turn["spectrum"])])


def strings(value):
    if isinstance(value, dict):
        value = list(value.values())
    return set().union(*map(strings, value)) if isinstance(value, list) else {value}


def stumped(view):
    return "computer_stumped" in [notice["code"] for notice in view["notices"]]


async def test_computers_write_clues_for_a_line_up_with_no_back_end():
    with hurried_server() as server:
        async with SocketRoom(server.url, players=1) as party:
            computers = {await add_computer(party), await add_computer(party)}
            await party.start("lineup")
            await party.host.do("clue", text="Soup")
            await party.reach("arrange")
            await party.host.do("lock_order", order=[clue["id"] for clue in party.host.view["turn"]["line"]])
            reveal = party.host.view["reveal"]
    theirs = [placed["clue"] for placed in reveal["line"] if placed["seat"] in computers]
    assert len(theirs) == 2
    assert set(theirs) <= banked(reveal).keys()


async def test_solo_coop_needs_no_back_end_and_the_bank_stays_on_the_server():
    with hurried_server() as server:
        async with SocketRoom(server.url, players=1) as party:
            display, computer = await party.display(), await add_computer(party)
            assert party.host.view["room"]["computers"] == {"guess": False, "know_packs": True}
            await party.start("coop")
            turns = await play_out(party)
        assert '"level"' not in server.output
    assert len(turns) >= 7
    assert {turn["psychic"] for turn in turns} == {computer}
    assert all(abs(banked(turn)[turn["clue"]] - turn["target"]) <= 110 for turn in turns)

    # A few clues are also the end of some card, or a computer's name.
    ends = {end for turn in turns for end in turn["spectrum"].values()}
    sent = strings(party.host.frames + display.frames) - ends - strings(party.host.view["seats"])
    given = {turn["clue"] for turn in turns} - ends
    assert sent & {clue.text for clues in BANK.values() for clue in clues} == given


@pytest.mark.parametrize("guessing", [False, True])
async def test_three_people_and_a_computer_play_teams(guessing):
    flags = ("--guesser", "local", "--guesser-model", "Xenova/all-MiniLM-L6-v2") if guessing else ()
    with hurried_server(*flags) as server:
        async with SocketRoom(server.url, players=3) as party:
            computer = await add_computer(party)
            team = next(seat["team"] for seat in party.host.view["seats"] if seat["id"] == computer)
            await begin(party, "teams", computer, first_team=team)
            turns = await play_out(party)
        assert server.terminate() == 0
        assert '"level"' not in server.output
    its_turns = [turn["psychic"] == computer for turn in turns if turn["team"] == team]
    assert its_turns[:2] == [True, not guessing]
    assert not party.host.view["game"]["ended_early"]


async def test_with_an_endpoint_computers_guess_call_and_mark():
    async with ChatEndpoint(sensible) as endpoint:
        with hurried_server("--guesser", endpoint.url) as server:
            async with SocketRoom(server.url, players=1) as party:
                host = party.host
                await host.do("set_team", team="sun")
                for team in ("sun", "moon", "moon"):
                    await add_computer(party, team)
                await begin(party, "teams", host.own["id"], first_team="sun")
                await party.give_clue("Soup")
                await party.reach("reveal")
                assert (host.view["reveal"]["dial"], host.view["reveal"]["call"]) == (777, "left")
                assert [set(question) for question in endpoint.questions] == [{"left", "right", "clue"}]

            async with SocketRoom(server.url, players=2) as party:
                computer = await add_computer(party)
                await begin(party, "coop", party.host.own["id"])
                await party.give_clue("Stew")
                await party.until(lambda view: view["turn"]["markers"] == {computer: 777})
                await party.players[1].do("lock", at=123)
                await party.until(lambda view: view["reveal"] and view["reveal"]["dial"] == 123)


async def test_a_computer_offers_no_marker_on_a_computers_clue():
    async with ChatEndpoint(sensible) as endpoint:
        with hurried_server("--guesser", endpoint.url) as server:
            async with SocketRoom(server.url, players=2) as party:
                psychic, _ = await add_computer(party), await add_computer(party)
                await begin(party, "coop", psychic)
                await party.reach("dial")
                # The countdown to a lock outlasts a computer's pause for thought.
                await party.host.do("lock", at=500)
                await party.reach("reveal")
    assert not any(view["turn"]["markers"] for view in party.host.received("view") if view.get("turn"))
    assert endpoint.questions == []


async def test_an_endpoint_gives_clues_for_cards_that_the_bank_lacks():
    async with ChatEndpoint(sensible) as endpoint:
        with hurried_server("--guesser", endpoint.url) as server:
            async with SocketRoom(server.url, players=1) as party:
                await begin(party, "coop", await add_computer(party), packs=["afterdark"])
                await party.reach("dial")
                await party.host.do("lock", at=500)
                await party.reach("reveal")
    reveal = party.host.view["reveal"]
    assert reveal["clue"] == "A quokka"
    assert endpoint.questions == [{**reveal["spectrum"], "target": reveal["target"], "language": "en"}]
    assert endpoint.warmed_up.is_set()


async def test_a_failing_endpoint_never_stalls_a_turn():
    async with ChatEndpoint(lambda _: web.Response(status=500)) as endpoint:
        with hurried_server("--guesser", endpoint.url, env={"WAVEDIAL_GUESSER_KEY": "sesame"}) as server:
            async with SocketRoom(server.url, players=1) as party:
                host = party.host
                await begin(party, "coop", await add_computer(party), packs=["afterdark"])
                await party.reach("dial")
                assert stumped(host.view)
                assert host.view["turn"]["clue"] in banked(host.view["turn"])
                await host.do("lock", at=500)
                await host.do("next")
                await party.reach("clue")
                await party.give_clue("Mulligatawny")
                unguessed = moment(host.view)
                await host.until(lambda view: moment(view) > unguessed)
                assert host.view["game"]["played"] == 1

            async with SocketRoom(server.url, players=2) as party:
                for player in party.players:
                    await player.do("set_team", team="sun")
                await add_computer(party, "moon"), await add_computer(party, "moon")
                await begin(party, "teams", party.host.own["id"], first_team="sun")
                await party.give_clue("Mulligatawny")
                await party.players[1].do("lock", at=500)
                await party.reach("reveal")
                assert (party.host.view["reveal"]["call"], stumped(party.host.view)) == (None, True)
            assert "HTTP 500" in server.output
            assert not any(secret in server.output for secret in ("Mulligatawny", "sesame"))


async def test_a_stopping_server_does_not_wait_for_an_answer():
    async with ChatEndpoint(sensible) as endpoint:
        endpoint.answering.clear()
        with hurried_server("--guesser", endpoint.url) as server:
            async with SocketRoom(server.url, players=1) as party:
                await add_computer(party)
                await begin(party, "coop", party.host.own["id"])
                await party.give_clue()
                await endpoint.until_asked(1)
                assert await asyncio.to_thread(server.terminate) == 0
            assert '"level"' not in server.output
