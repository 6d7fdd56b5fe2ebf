"""Untidy links, and the cookie that keeps a seat."""

import json
from http.cookies import SimpleCookie
from urllib.parse import quote

import aiohttp
import pytest
from yarl import URL

from harness.client import create_room
from tests.support.embedded import embedded
from tests.support.sites import fetch
from wavedial.server import limits
from wavedial.server.config import Config

TOKEN = "t" * 22


@pytest.fixture
async def url(store):
    async with embedded(store, Config("/party")) as address:
        yield address


async def test_an_untidy_link_leads_to_the_page_at_its_clean_address(url):
    async with aiohttp.ClientSession() as http:
        for end in (".", ")", "!", "%22", "'", "%20", "%0A", "%E3%80%82", "/)", "%7D", "%FF", ",%20see%20you"):
            for clean in ("/r/BCDFG", "/tv/a_Key-"):
                async with http.get(URL(f"{url}{clean}{end}?x=1", encoded=True)) as page:
                    assert (page.status, str(page.url)) == (200, f"{url}{clean}?x=1"), end
    assert (await fetch(f"{url}/r/ｂｃｄｆｇ")).headers["Location"] == "/party/r/BCDFG"
    for hopeless in ("/r/x", "/r/%FF", "/tv/!"):
        assert (await fetch(url + hopeless)).status == 200  # The page says that there is no such room.


async def test_text_is_read_as_a_code_without_a_word_on_whether_the_room_exists(url):
    for code in ("BCDFG", (await create_room(url))["code"]):
        found = await fetch(f"{url}/api/seat?room={quote(f'(https://games.example/r/{code.lower()}).')}")
        assert (found.status, found.headers["Location"]) == (307, f"/party/api/seat/{code}")
        assert json.loads((await fetch(f"{url}/api/seat/{code}")).text) == {"code": code, "token": None}
    for path in ("/api/seat", "/api/seat?room=%3F", "/api/seat?room=%FF", "/api/seat/x"):
        answer = await fetch(url + path)
        assert (answer.status, json.loads(answer.text)) == (404, {"code": "unknown_room"})


async def read_as(url, text):
    return (await fetch(f"{url}/api/seat?room={quote(text)}")).headers["Location"].rpartition("/")[2]


async def test_gaps_in_a_code_are_closed_unless_a_room_has_that_very_name(url):
    for text in ("HKD SR", "hkd-sr", "H K D S R", "HKD - SR", "HKD–SR.", "ＨＫＤ　ＳＲ", "https://x.example/r/HKD-SR"):
        assert await read_as(url, text) == "HKDSR", text
    assert await read_as(url, "my pub") == "MY-PUB"
    await create_room(url, name="DNDPM")
    assert await read_as(url, "dnd pm") == "DNDPM"
    await create_room(url, name="DnD pm")
    assert [await read_as(url, text) for text in ("dnd pm", "DND-PM", "dndpm")] == ["DND-PM", "DND-PM", "DNDPM"]


async def test_an_address_with_no_tries_left_cannot_tell_which_names_are_taken(url, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.Rate(0, 1))
    await create_room(url, name="DND-PM")
    assert [await read_as(url, text) for text in ("DND-AM", "HKD-SR", "HKD-SR")] == ["DND-AM", "HKDSR", "HKD-SR"]
    assert await read_as(url, "DND-PM") == "DND-PM"


async def test_a_browser_gets_back_its_token_for_that_room_alone(url):
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
        await http.put(f"{url}/api/seat/BCDFG", json={"token": TOKEN})
        await http.put(f"{url}/api/seat/other", json={"token": "o" * 22})
        for path, token in (("?room=bcdfg.", TOKEN), ("/bcdfg", TOKEN), ("/OTHER", "o" * 22), ("/BCDFH", None)):
            answer = await http.get(f"{url}/api/seat{path}")
            assert ((await answer.json())["token"], answer.headers["Cache-Control"]) == (token, "no-store")


@pytest.mark.parametrize("scheme", ["http", "https"])
async def test_the_cookie_is_hidden_from_scripts_and_outlasts_a_room(url, scheme):
    headers = {"Host": "games.example", "Origin": f"{scheme}://games.example"}
    answer = await fetch(f"{url}/api/seat/BCDFG", "PUT", json={"token": TOKEN}, headers=headers)
    (cookie,) = SimpleCookie(answer.headers["Set-Cookie"]).values()
    assert (cookie["path"], cookie["httponly"], cookie["samesite"]) == ("/party/api/seat/BCDFG", True, "Strict")
    assert bool(cookie["secure"]) == (scheme == "https")
    assert int(cookie["max-age"]) > 30 * 24 * 3600


async def test_a_bad_token_or_another_origin_sets_nothing(url):
    for body, headers, code in (
        ({"token": TOKEN}, {"Origin": "https://other.example"}, "wrong_origin"),
        ({"token": f"{TOKEN}; Path=/"}, {}, "malformed"),
        ({}, {}, "malformed"),
    ):
        answer = await fetch(f"{url}/api/seat/BCDFG", "PUT", json=body, headers=headers)
        assert (json.loads(answer.text), answer.headers.get("Set-Cookie")) == ({"code": code}, None)


async def test_a_malformed_cookie_counts_as_none_and_hides_no_good_one(url):
    async def token(cookies):
        return json.loads((await fetch(f"{url}/api/seat/BCDFG", headers={"Cookie": cookies})).text)["token"]

    for value in ("", "short", "é" * 30, '"', "t" * 200, '{"a": 1}'):
        assert await token(f"wavedial_seat={value}") is None
        assert await token(f"another app={value}; wavedial_seat={TOKEN}") == TOKEN, value
