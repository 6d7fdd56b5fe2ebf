"""A class: its projector, its door, and what waits for the teacher."""

import json
import re

from playwright.sync_api import expect

from harness.browser import LAPTOP, TV
from tests.support.screens.every_screen import press
from tests.support.screens.hosting import open_projector
from tests.support.staged_room import far_from

NOTE_DRAWN_TEXT = """() => {
  window.drawn = [];
  CanvasRenderingContext2D.prototype.fillText = (text) => drawn.push(text);
}"""


def switch(device, name):
    return device.page.locator("dialog").get_by_role("switch", name=re.compile(f"^{name}"))


def test_the_projector_hands_the_room_to_the_teachers_phone_and_becomes_a_display(screen, staged):
    projector, teacher = screen(TV), screen()
    open_projector(staged, projector)
    projector.page.reload()
    projector.sees("Who is the host?")
    pupils = staged.join("", "")
    teacher.page.goto(staged.link)
    teacher.press("Join")
    name = teacher.page.locator(".own-name").inner_text().removeprefix("You are ")
    expect(teacher.button("Add player")).to_have_count(0)
    projector.page.reload()
    projector.press(name)
    projector.sees(f"Does your own device say {name}?")
    for remote_key in ("ArrowRight", "Enter"):
        projector.page.keyboard.press(remote_key)
    projector.page.wait_for_url(re.compile("/tv/"))
    projector.page.reload()

    teacher.page.reload()
    teacher.press(re.compile("Type your own name"))
    teacher.page.get_by_label("Name", exact=True).fill("Ms Okafor")
    teacher.press("Rename")
    projector.sees("Ms Okafor")
    expect(teacher.button(re.compile("Type your own name"))).to_have_count(0)

    own_token = teacher.page.evaluate("(code) => localStorage['wavedial:token:' + code]", staged.keys["code"])
    staged.connect(own_token).do("configure", first_psychics=[pupils[0].seat])
    teacher.press("Play Co-op instead")
    pupils[0].give_clue("Unapproved")
    teacher.sees("Unapproved")
    projector.until(lambda view: view["turn"] and view["turn"]["awaited"]["approval"])
    assert "Unapproved" not in str(projector.frames)
    expect(projector.page.get_by_role("button")).to_have_text([re.compile("sound and full screen")])
    press(teacher, "approval.yes")
    projector.sees("Unapproved")


def test_the_projectors_own_computer_hosts_in_another_window(screen, staged):
    projector = screen(LAPTOP)
    open_projector(staged, projector)
    with projector.context.expect_page() as opened:
        projector.press(re.compile("^Or host in another window"))
    projector.page.wait_for_url(re.compile("/tv/"))
    window = opened.value
    window.reload()
    window.get_by_label("Your name").fill("Ms Okafor")
    window.get_by_role("button", name="Join", exact=True).click()
    expect(window.locator("button.seat")).to_have_text("Ms Okafor you · host")
    for address in (projector.page.url, staged.link):
        projector.page.goto(address)
        projector.sees("Ms Okafor")
        expect(projector.page.get_by_role("button")).to_have_text([re.compile("sound and full screen")])


def test_a_presenting_teacher_locks_the_room_and_knows_a_knock_by_its_number(screen, staged):
    teacher, *_ = staged.join("Teacher", "Ben", "Chidi")
    staged.start("crowd", classroom=True)
    teacher.give_clue()
    host, late = staged.show(teacher, screen()), screen()
    host.press("Menu")
    host.choose("Room")
    switch(host, "Lock the room").tap()
    host.was_told("The host changed a safety setting.")
    host.press("Class or stream")
    expect(switch(host, "Word filter")).to_be_enabled()
    host.press("Close")

    late.page.goto(staged.link)
    late.press("Knock")
    host.sees(f"Number {late.page.locator('.join-note .code').inner_text()} is knocking")
    knock, bar = (host.page.locator(part).bounding_box() for part in (".claim", ".top-bar"))
    assert knock["y"] + knock["height"] <= bar["y"]
    host.press("Let in")
    late.reach("dial")


def test_the_host_is_told_of_waiting_cards_and_a_waiting_clue_outlasts_the_switch(screen, staged):
    ana, ben = staged.join("Ana", "Ben")
    staged.start("coop", ben, approve_clues=True, guest_cards=True)
    host, tv = staged.show(ana, screen()), staged.display(screen(TV))
    ben.do("write_card", seat=ben.seat, left="Dull", right="Shiny")
    host.sees("1 card Waiting for approval")
    host.press("Later")
    expect(host.page.locator(".cards-waiting")).to_have_count(0)
    ben.do("write_card", seat=ben.seat, left="Limp", right="Crisp")
    host.press("Review")
    for left in (1, 0):
        host.page.locator(".written .main").first.tap()
        expect(host.page.locator(".written .main")).to_have_count(left)
    host.press("Close")
    expect(host.page.locator(".cards-waiting")).to_have_count(0)

    ben.give_clue("Unapproved")
    ana.do("configure", approve_clues=False)
    tv.until(lambda view: not view["room"]["settings"]["approve_clues"])
    assert "Unapproved" not in str(tv.frames)
    press(host, "approval.yes")
    tv.sees("Unapproved")


def test_what_was_typed_before_the_switch_leaves_the_projectors_recap(screen, staged):
    ana, ben, chidi = staged.join("Ana", "Ben", "Chidi")
    staged.start("crowd", ben, rounds=1)
    target = ben.give_clue("Cheeky")
    for player in (ana, chidi):
        player.when_able("lock", at=target)
    tv = staged.display(screen(TV))
    expect(tv.page.locator(".replay-clue")).to_have_text("“Cheeky”")
    ana.do("configure", classroom=True)
    expect(tv.page.locator(".results")).not_to_contain_text(re.compile("Cheeky|Ben|Chidi"))


def test_the_teacher_sees_own_names_and_no_other_screen_shows_anybody_up(screen, staged, tmp_path):
    teacher, typed = staged.join("Ms Lee", "Yusuf")
    desk, tv = staged.show(teacher, screen()), staged.display(screen(TV))
    desk.page.get_by_role("switch", name="Class or stream").tap()
    tv.until(lambda view: view["room"]["settings"]["classroom"])
    tv.frames.clear()
    (early,) = staged.join("")
    phone = staged.show(early, screen())
    desk.page.get_by_role("switch", name="Show me their own names").tap()
    desk.sees("Yusuf")
    typed.do("leave")
    phone.page.get_by_label("Your name").fill("Zelda")
    phone.press("Tell the host")
    desk.sees("Zelda")
    phone.page.goto("about:blank")
    late = screen()
    late.page.goto(staged.link)
    late.sees("Only the host sees your name.")
    late.page.get_by_label("Your name").fill("Shithead")
    late.press("Join")
    late.sees("This room doesn’t allow that word.")
    expect(late.button("I’m Ms Lee")).to_have_count(0)
    late.join(staged.link, "Quentin")

    desk.choose_mode("Crowd")
    desk.press("House rules")
    desk.sees("Timers")
    expect(desk.page.get_by_label("First Psychic")).to_have_count(0)
    desk.press("Close")

    staged.start("crowd", approve_clues=False, rounds=2)
    target = teacher.give_clue()
    early.when_able("lock", at=target)
    late.drag_to(far_from(target))
    late.press("Lock it in")
    desk.sees(re.compile("Closest.*Zelda"))
    for device in (desk, tv, late):
        device.sees(re.compile("Closest"))
        assert "Wildest" not in device.page.content()
    best, worst = (seat for seat in tv.view["seats"] if not seat["presenter"])
    expect(tv.page.locator(".leaders bdi")).to_have_text([best["name"]])
    expect(tv.page.locator(".needles .outline[fill='var(--soft)']")).to_have_count(1)
    expect(late.page.locator(".leaders bdi")).to_have_text([best["name"], worst["name"]])
    staged.show(early, phone).sees(re.compile("Closest"))
    expect(phone.page.locator(".leaders bdi")).to_have_text([best["name"]])
    expect(phone.page.locator(".needles .outline[fill='var(--soft)']")).to_have_count(1)
    phone.page.goto("about:blank")
    staged.next_turn()
    early.when_able("lock", at=teacher.give_clue())
    teacher.when_able("move_on")
    tv.page.locator(".chart").wait_for()
    expect(tv.page.locator(".results")).to_contain_text(best["name"])
    expect(tv.page.locator(".results")).not_to_contain_text(worst["name"])
    assert not re.search("Yusuf|Zelda|Quentin|wildest", json.dumps(tv.frames))

    # A file would name the worst too.
    for device, files in ((desk, 1), (staged.show(early, phone), 0)):
        device.press("See the results")
        device.page.evaluate(NOTE_DRAWN_TEXT)
        device.save("Save picture", tmp_path)
        expect(device.button("CSV")).to_have_count(files)
        expect(device.button("JSON")).to_have_count(files)
    drawn = phone.page.evaluate("drawn.join()")
    assert (best["name"] in drawn, worst["name"] in drawn) == (True, False)
