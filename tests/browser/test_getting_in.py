"""A guest gets in, and back in, whatever became of the link and of what the browser kept."""

import json
import re

from playwright.sync_api import expect

from harness.browser import SMALL_PHONE
from tests.support.inspection import accessibility_faults, layout_faults
from tests.support.staged_room import StagedRoom, altered_server

NO_STORAGE = (
    """Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })"""
)
FORGETS = "This browser blocks storage and cookies"


def is_seated(phone, name):
    expect(phone.page.locator(".seat", has_text=re.compile(f"{name} you"))).to_be_visible()


def keeps(phone, **entries):
    phone.page.evaluate(
        "(entries) => entries.map(([key, text]) => localStorage[key] = text)",
        [(f"wavedial:{key}", text) for key, text in entries.items()],
    )


def test_a_link_or_code_opens_the_same_seat_however_it_was_pasted(screen, staged):
    (ana,) = staged.join("Ana")
    phone, code = staged.show(ana, screen()), staged.keys["code"]
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower())
    for text in [*(code + after for after in (".", ")", "!?", '"', "”", "%20", "。")), wide]:
        phone.page.goto(f"{staged.url}/r/{text}")
        is_seated(phone, "Ana")
        assert phone.page.url == staged.link
    for text in (f"{wide}。", f"Come and play ({staged.link})!?"):
        phone.page.goto(staged.url)
        phone.page.get_by_label("Room code or link").fill(text)
        phone.press("Join")
        is_seated(phone, "Ana")
        assert phone.page.url == staged.link
    phone.page.go_back()
    phone.page.get_by_label("Room code or link").fill("100%")
    phone.press("Join")
    phone.sees("There’s no room with that code.")


def test_a_code_typed_while_the_server_is_down_opens_once_it_is_back(screen, staged):
    (ana,) = staged.join("Ana")
    phone = staged.show(ana, screen())
    phone.press("Menu")
    phone.press("Back to the start")
    staged.server.kill()
    phone.page.get_by_label("Room code or link").fill(f"{staged.keys['code'].lower()}.")
    phone.press("Join")
    phone.sees("Reconnecting…")
    staged.server.start()
    is_seated(phone, "Ana")


def test_nothing_unreadable_in_storage_stands_in_the_way(screen, staged):
    phone, key = screen(), f"token:{staged.keys['code']}"
    phone.page.goto(staged.url)
    keeps(phone, **{key: "{short"}, name="\0" * 300, language="constructor", **{"last-room": "../%"})
    phone.page.reload()
    expect(phone.button(re.compile("Back to room"))).to_have_count(0)
    phone.press("Play solo")
    phone.reach("dial")
    phone.join(staged.link, "Ana")

    card = {"left": "Hot", "right": "Cold"}
    for damaged in ("{", "7", '{"entries": 3}', json.dumps({"entries": [None, card | {"remark": 1}], "pasted": 2})):
        keeps(phone, draft=damaged, cards=damaged, packs=damaged)
        phone.page.reload()
        is_seated(phone, "Ana")
        phone.press(re.compile("^Cards "))
        phone.page.get_by_role("radio", name="Yours").check()
        phone.page.locator(".cards .row").first.click()
        expect(phone.page.get_by_label("Left end 1", exact=True)).to_be_visible()
    expect(phone.page.get_by_label("Left end 1", exact=True)).to_have_value("Hot")


def test_the_cookie_brings_back_the_seat_and_the_host_role(screen, staged):
    (ana,) = staged.join("Ana")
    phone = screen()
    phone.page.goto(staged.url)
    keeps(phone, **{f"token:{staged.keys['code']}": ana.token})
    with phone.page.expect_response(lambda response: response.request.method == "PUT"):
        phone.page.goto(staged.link)
    for loss in ("localStorage.clear()", "for (const key of Object.keys(localStorage)) localStorage[key] = '?'"):
        phone.page.evaluate(loss)
        phone.page.reload()
        phone.sees("Ana you · host")

    # A cookie is enough by itself, so there is nothing to warn of.
    guest = screen()
    guest.context.add_init_script(NO_STORAGE)
    guest.join(staged.link, "Ben")
    guest.until(lambda _: guest.context.cookies())
    guest.page.reload()
    is_seated(guest, "Ben")
    ana.do("remove", seat=guest.view["you"]["seats"][0]["id"])
    guest.page.reload()
    guest.sees("The host removed you from this room.")
    ana.do("let_in", removal=ana.view["you"]["shut_out"][0]["id"])
    guest.press("Try again")
    guest.sees("What’s your name?")
    expect(guest.page.get_by_text(FORGETS)).to_have_count(0)


def test_a_browser_that_keeps_nothing_is_told_first_and_has_a_way_back(screen, staged):
    (ana,) = staged.join("Ana")
    phone = screen(SMALL_PHONE)
    phone.context.add_init_script(NO_STORAGE)
    # As in a browser that blocks cookies, requests neither send nor store any.
    phone.context.add_init_script(
        "const real = fetch; fetch = (to, options) => real(to, { ...options, credentials: 'omit' })"
    )
    phone.page.goto(staged.link)
    phone.sees(FORGETS)
    assert layout_faults(phone) == []
    phone.join(staged.link, "Ben")
    phone.page.reload()
    expect(phone.page.locator("section").get_by_role("button", name="I’m Ben")).to_be_visible()
    phone.page.get_by_label("Your name").fill(" ben")
    phone.press("Join")
    ana.until(lambda view: view["you"]["claims"])
    ana.do("answer_claim", claim=ana.view["you"]["claims"][0]["id"], granted=True)
    is_seated(phone, "Ben")


def test_ten_guests_come_back_mid_game_for_one_tap_each(screen, staged):
    ana, *guests = staged.join("Ana", *(f"Guest {number}" for number in range(10)))
    staged.start("crowd", guests[0])
    guests[0].give_clue()
    host, phone = staged.show(ana, screen(SMALL_PHONE)), screen(SMALL_PHONE)
    seats = [guest.seat for guest in guests]
    for guest in guests:
        guest.go_away()
    phone.page.goto(staged.link)
    phone.press("I’m Guest 9")
    expect(phone.page.get_by_text("Asking the host")).to_be_in_viewport()
    for seat in seats[:9]:
        staged.connect().do("claim", seat=seat)

    host.sees("+9 more")
    row, play = (host.page.locator(part).bounding_box() for part in (".claim", ".play"))
    assert row["y"] + row["height"] <= play["y"] + 0.5
    assert play["y"] + play["height"] <= SMALL_PHONE[1] + 0.5
    assert layout_faults(host) + accessibility_faults(host) == []
    for number in (9, *range(9)):
        expect(host.page.locator(".claim bdi")).to_have_text(f"Guest {number}")
        host.press("Hand it over")
    ana.until(lambda view: all(seat["online"] for seat in view["seats"]))
    expect(phone.button("Lock it in")).to_be_visible()
    expect(host.page.locator(".claim")).to_have_count(0)


def test_a_host_who_was_on_the_old_link_too_gets_back_in(screen):
    quick = "from wavedial.rooms.access import host_role; host_role.HOST_PASSES_AFTER_MS = 100"
    with altered_server(quick) as server, StagedRoom(server) as staged:
        players = staged.join("Ana", "Ben")
        staged.connect()  # With no member there at all, only a recovery link would open the door.
        for player in players:
            player.go_away()
        phone = screen()
        phone.page.goto(staged.link)
        phone.press("I’m Ana")
        phone.sees("Or join under a new name")
        phone.join(staged.link, "Ana again")
        phone.sees("Ana again you · host")
        phone.press(re.compile("^Ana away"))
        phone.confirm("I’m Ana")
        phone.sees("Ana you · host")
        phone.until(lambda view: [seat["name"] for seat in view["seats"]] == ["Ana", "Ben"])
