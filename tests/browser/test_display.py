"""A TV, plus phones."""

import io
import json
import re

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from harness.browser import SMALL_PHONE, TV
from harness.server import Server
from tests.support.staged_room import StagedRoom, early_targets, far_from

# Only a secure page has the real one.
WAKE_LOCK = "navigator.wakeLock = { request: async (kind) => { window.awake = kind; return { release() {} }; } }"
TV_FILES = (
    """performance.getEntriesByType("resource").filter(({ name }) => /\\/(tv|Stage|DisplayLobby)-/.test(name)).length"""
)


def cheering(tv, moment):
    """The names under the faces."""
    names = tv.page.locator(f".moment.{moment} bdi")
    tv.until(lambda _: names.count())
    return names.all_text_contents()


def scan(device):
    """What a camera pointed at the whole screen would read."""
    expect(device.page.get_by_role("img", name="QR code for joining this room")).to_be_visible()
    return [code.text for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(device.page.screenshot())))]


def test_a_tv_opens_a_room_and_follows_a_game_with_no_input(screen, url, staged):
    tv, phone = screen(TV), screen()
    tv.context.add_init_script(WAKE_LOCK)
    tv.create(url, "A TV, plus phones")
    tv.sees("The first one in is the host.")
    assert tv.page.evaluate("window.awake") == "screen"
    staged.follow(tv)
    assert scan(tv) == [staged.link]

    ana, ben, chidi, dee = staged.join("Ana", "Ben", "Chidi", "Dee")
    staged.show(chidi, phone)
    tv.sees("Waiting for Ana to start.")
    staged.start("teams", ana, ben, goal=5)
    tv.sees("Ana is picking a card")
    target = ana.give_clue("Xylophone")
    tv.sees("“Xylophone”")
    tv.sees("Sun, turn the needle!")
    tv.sees(staged.keys["code"])
    expect(tv.page.locator(".qr, .reach")).to_have_count(0)
    phone.reach("dial")
    with phone.finger_at(*phone.point_on_dial(200)):
        tv.sees_needle_at(200)
    expect(tv.page.locator(".target, button:not(.tv-sound *), input, a")).to_have_count(0)
    phone.until(lambda view: view["turn"]["needle"] != 500)
    chidi.do("lock", at=target)
    tv.sees("Moon, left or right of the needle?")
    expect(tv.page.locator(".headline h1")).to_have_text("“Xylophone”")
    expect(tv.page.locator(".backdrop")).to_have_class("backdrop moon")
    ana.when_able("move_on")
    assert cheering(tv, "bullseye") == ["Ana", "Chidi"]
    tv.sees("Sun scores 4")
    expect(tv.page.locator(".target")).to_be_visible()
    expect(tv.page.locator("[data-score=sun]")).to_have_text("4")

    staged.next_turn()
    for reload in (False, True):
        if reload:
            tv.page.reload()
        expect(tv.page.locator(".last-turn")).to_contain_text(re.compile("“Xylophone”.*Sun scores 4"))
        expect(tv.page.locator(".thinker .avatar")).to_be_visible()
        expect(tv.page.locator(".board .target")).to_have_count(0)
    dee.when_able("lock", at=ben.give_clue())
    ana.when_able("move_on")
    assert cheering(tv, "win") == ["Ben", "Dee"]
    tv.sees("Moon wins!")
    expect(tv.page.get_by_text("Ana can start another game.")).to_be_in_viewport(ratio=1)
    ana.do("start")
    tv.reach("clue")
    assert early_targets(tv.frames) == []
    assert tv.page.evaluate(TV_FILES)
    assert not phone.page.evaluate(TV_FILES)


def test_the_prompt_for_sound_and_a_lost_connection_cover_neither_score_nor_clue(screen, staged):
    ana, ben, *_ = staged.join("Ana", "Ben", "Chidi", "Dee")
    staged.start("teams", ana, ben)
    ana.give_clue()
    tv = staged.display(screen((1280, 720)))
    tv.reach("dial")

    def is_above(upper, lower):
        first, second = (tv.page.locator(selector).bounding_box() for selector in (upper, lower))
        return first["y"] + first["height"] <= second["y"]

    assert is_above(".tv-sound", "[data-score=moon]")
    tv.context.set_offline(True)
    tv.sees("Reconnecting")
    assert is_above(".board .card", ".banners")


def test_an_empty_lobby_plays_a_turn_in_twenty_seconds_until_people_come(screen, staged):
    tv = screen(TV)
    tv.page.clock.install()
    staged.display(tv)
    lesson = tv.page.locator(".lesson")
    expect(lesson).to_have_attribute("data-step", "target")
    tv.page.clock.pause_at(tv.page.evaluate("Date.now()") / 1000 + 1)
    seen = {}
    for _ in range(50):
        tv.page.clock.run_for(500)
        seen[lesson.get_attribute("data-step")] = (
            lesson.locator(".dial.open").count(),
            lesson.locator(".says").all_inner_texts(),
        )
    assert seen == {
        "target": (1, []),
        "clue": (1, ["“A goat”"]),
        "guess": (0, ["“A goat”"]),
        "score": (1, ["“A goat”", "+3"]),
    }
    assert lesson.get_attribute("data-step") in ("target", "clue")
    tv.page.clock.resume()

    staged.join("Ana", "Ben")
    expect(tv.page.locator(".early-comer")).to_have_text(["Ana", "Ben"])
    staged.join("Chidi")
    expect(tv.page.locator(".roster bdi").get_by_text("Chidi")).to_be_visible()
    expect(lesson).to_have_count(0)


def test_a_display_is_not_sent_a_hidden_code(screen, staged):
    ana, _ = staged.join("Ana", "Ben")
    code = staged.keys["code"]
    phone, tv = staged.show(ana, screen()), staged.display(screen(TV))
    tv.sees(code)
    phone.press("Menu")
    phone.page.get_by_text("Privacy and safety").tap()
    phone.page.get_by_role("switch", name="Hide the room code").tap()
    tv.sees("The room code is hidden.")

    stream = screen(TV)
    phone.press("Show on a TV")
    stream.page.goto(phone.page.get_by_role("link", name="Open the TV view").get_attribute("href"))
    ana.do("chat", text=f"Join us at {code}")
    staged.start("coop")
    for display in (tv, stream):
        display.reach("clue")
        assert not re.search(rf"\b{code}\b", display.page.content() + display.page.url)
        expect(display.page.locator(".qr")).to_have_count(0)
    assert not re.search(rf"\b{code}\b", json.dumps(stream.frames))


def test_the_lobbys_qr_code_leads_to_the_room(screen, url):
    host, guest = screen(SMALL_PHONE), screen()
    host.join(host.create(url), "Ana")
    (link,) = scan(host)
    assert link == host.page.url
    guest.join(link, "Ben")
    host.sees("Ben")


def test_the_invite_names_the_public_address_when_the_host_opened_another(screen):
    with Server("--public-url", "https://games.example.org") as server, StagedRoom(server) as staged:
        staged.url = server.url
        phone = staged.show(*staged.join("Ana"), screen())
        phone.sees("Join at games.example.org")
        assert scan(phone) == [f"https://games.example.org/r/{staged.keys['code']}"]


def test_sudden_death_is_announced_and_explained(staged, screen):
    ana, ben, chidi, dee = staged.join("Ana", "Ben", "Chidi", "Dee")
    staged.start("teams", ana, ben, goal=5)
    tv = staged.display(screen(TV))
    # Each needle scores 2 and each call is correct: 0-1 becomes 2-2, 3-4 and 5-5.
    for turn, (psychic, guesser, caller) in enumerate([(ana, chidi, ben), (ben, dee, ana), (chidi, ana, ben)]):
        if turn:
            staged.next_turn()
        target = psychic.give_clue()
        direction, offset = ("right", -100) if target >= 500 else ("left", 100)
        guesser.when_able("lock", at=target + offset)
        caller.when_able("call", direction=direction)
        ana.until(lambda view: view["reveal"])
    expect(tv.page.get_by_role("heading", level=1)).to_contain_text("Sudden death: Moon’s turn")
    staged.next_turn()
    assert cheering(tv, "sudden_death") == ["Ana", "Chidi", "Ben", "Dee"]
    tv.sees("A tie! 2 more turns, one each, and the higher score wins. Moon starts.")


def test_a_catch_up_turn_opens_with_its_teams_faces(staged, screen):
    ana, ben, chidi, dee = staged.join("Ana", "Ben", "Chidi", "Dee")
    staged.start("teams", ana, ben)
    tv = staged.display(screen(TV))
    # Sun misses, and then each team has a bullseye, which leaves Sun behind.
    for psychic, guesser, aim in [(ana, chidi, far_from), (ben, dee, int), (chidi, ana, int)]:
        guesser.when_able("lock", at=aim(psychic.give_clue()))
        ana.when_able("move_on")
        staged.next_turn()
    assert cheering(tv, "catch_up") == ["Ana", "Chidi"]
    tv.sees("Sun goes again!")
    expect(tv.page.locator(".moment")).to_have_count(0)
