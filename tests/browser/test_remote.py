"""Playing apart: arguing for a spot, talking, and knowing who is there."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser import LAPTOP
from tests.support.staged_room import early_targets, far_from, patient_server


@pytest.fixture(scope="module")
def server():
    with patient_server() as running:
        yield running


def test_teammates_mark_the_rim_and_take_turns_at_the_needle(screen, staged):
    ana, ben, chidi = staged.join("Ana", "Ben", "Chidi")
    staged.start("coop")
    ana.give_clue()
    bens, chidis = staged.show(ben, screen()), staged.show(chidi, screen(LAPTOP))

    bens.page.touchscreen.tap(*bens.point_on_dial(800, radius=188))
    expect(chidis.page.locator(".marker .portrait")).to_have_count(1)
    assert chidis.view["turn"]["markers"] == {ben.seat: pytest.approx(800, abs=3)}
    assert chidis.needle() == bens.needle() == 500
    bens.press("My marker")
    expect(chidis.page.locator(".marker")).to_have_count(0)

    with bens.finger_at(*bens.point_on_dial(300)):
        chidis.sees("Ben has the needle.")
        chidis.sees_needle_at(300)
    expect(chidis.page.get_by_text("Ben has the needle.")).to_have_count(0)
    chidis.until(lambda view: view["turn"]["needle"] != 500)
    chidis.drag_to(900)
    bens.sees_needle_at(900)


def test_any_guesser_can_stop_the_countdown_to_a_lock(screen, staged):
    ana, ben, chidi = staged.join("Ana", "Ben", "Chidi")
    staged.start("coop")
    ana.give_clue()
    bens, chidis = staged.show(ben, screen()), staged.show(chidi, screen())
    bens.press("Lock it in")
    chidis.sees("Ben is locking it in.")
    chidis.press("Wait, not yet!")
    bens.was_told("Chidi says wait!")
    bens.drag_to(700)
    chidis.sees_needle_at(700)
    assert chidis.view["reveal"] is None


def test_callers_see_each_others_leaning_before_they_commit(screen, staged):
    ana, ben, chidi, dee = staged.join("Ana", "Ben", "Chidi", "Dee")
    staged.start("teams")
    ana.give_clue()
    chidi.when_able("lock", at=500)
    bens, dees = staged.show(ben, screen()), staged.show(dee, screen())
    expect(bens.button("Pick a side")).to_be_disabled()
    bens.press("Left")
    expect(dees.button(re.compile("^Left"))).to_have_accessible_name("Left Ben")
    bens.press("Right")
    expect(dees.button(re.compile("^Right"))).to_have_accessible_name("Right Ben")
    bens.press("Call right")
    dees.sees("Ben is calling right.")
    dees.press("Wait, not yet!")
    expect(bens.button("Call right")).to_be_enabled()


def test_chat_and_reactions_reach_everyone_but_the_psychic_must_keep_quiet(screen, staged):
    ana, ben = staged.join("Ana", "Ben")
    staged.start("coop")
    psychic, guesser = staged.show(ana, screen(LAPTOP)), staged.show(ben, screen())
    markup = "<img src=x onerror=alert(1)> hello"
    psychic.page.get_by_label("Message", exact=True).fill(markup)
    psychic.press("Send")
    guesser.press("Chat, 1 unread")
    expect(guesser.page.get_by_role("log", name="Messages")).to_contain_text(markup)
    guesser.press("🎉")
    psychic.was_told("🎉Ben")
    expect(guesser.button("Chat")).to_be_visible()

    target = ana.give_clue()
    psychic.reach("dial")
    expect(psychic.button("React")).to_have_count(0)
    psychic.page.get_by_label("Message", exact=True).fill("More to the left")
    psychic.sees("The Psychic stays silent until the reveal.")
    expect(psychic.button("Send")).to_be_disabled()
    psychic.page.keyboard.press("Enter")
    ben.when_able("lock", at=target)
    psychic.press("React")
    psychic.press("😂")
    guesser.was_told("😂Ana")
    assert [line["text"] for line in guesser.view["chat"]] == [markup]


def test_a_laptop_has_one_row_of_reactions_and_its_dial_stays_put_as_chat_comes_and_goes(screen, staged):
    ana, ben, chidi = staged.join("Ana", "Ben", "Chidi")
    staged.start("coop", chidi)
    target = chidi.give_clue()
    laptop = staged.show(ben, screen(LAPTOP))
    dial, chat = laptop.page.locator(".dial"), laptop.page.get_by_role("complementary", name="Chat")
    laptop.press("React")
    laptop.press("🤔")
    laptop.was_told("🤔Ben")
    place = dial.bounding_box()
    with laptop.finger_at(*laptop.point_on_dial(far_from(target))):
        ana.do("chat", text="Further left")
        expect(chat).to_contain_text("Further left")
        assert dial.bounding_box() == place
    ben.when_able("place", at=far_from(target))
    ana.do("configure", dial_seconds=1)
    expect(laptop.page.locator(".quick-reactions")).to_be_visible()
    expect(laptop.button("🤔")).to_have_count(1)
    ana.do("configure", chat=False)
    expect(chat).to_have_count(0)
    assert dial.bounding_box() == place


def test_a_laptop_types_in_the_lobbys_chat_at_once_and_carries_on_beside_the_dial(screen, staged):
    ana, _ = staged.join("Ana", "Ben")
    laptop = staged.show(ana, screen(LAPTOP))
    laptop.press("Chat")
    message = laptop.page.get_by_label("Message", exact=True)
    expect(message).to_be_focused()
    laptop.page.keyboard.type("Good")
    staged.start("coop")
    laptop.reach("clue")
    expect(laptop.page.get_by_role("dialog")).to_have_count(0)
    expect(message).to_be_focused()
    laptop.page.keyboard.type(" luck")
    expect(message).to_have_value("Good luck")


def test_unread_chat_is_counted_afresh_in_another_room(screen, staged):
    ana, ben = staged.join("Ana", "Ben")
    phone = staged.show(ana, screen())
    for _ in range(8):
        ben.do("chat", text="Hello")
    phone.press("Chat, 8 unread")
    phone.sees("Hello")
    phone.press("Close")
    phone.press("Menu")
    phone.press("Back to the start")
    phone.start_game()
    phone.page.get_by_label("Your name").fill("Ana")
    phone.press("Join")
    expect(phone.button("Menu")).to_be_visible()
    staged.follow(phone)
    staged.join("Chidi")[0].do("chat", text="Hello")
    expect(phone.button("Chat, 1 unread")).to_be_visible()


def test_the_room_shows_who_is_away_watching_or_late(screen, staged):
    ana, _, chidi, dee = staged.join("Ana", "Ben", "Chidi", "Dee")
    staged.join("Eve")
    staged.start("teams")
    laptop, spectator, latecomer = staged.show(chidi, screen(LAPTOP)), screen(), screen()
    ana.give_clue("Xylophone")

    spectator.page.goto(staged.link)
    spectator.press("Just watch")
    spectator.sees("“Xylophone”")
    expect(spectator.page.get_by_role("slider")).to_have_count(0)
    laptop.sees("1 watching")
    assert early_targets(spectator.frames) == []

    latecomer.join(staged.link, "Finn")
    latecomer.sees("You’re in from the next turn.")
    expect(laptop.page.locator(".roster .moon .seat", has_text="Finn")).to_contain_text("joins next turn")
    dee.go_away()
    expect(laptop.page.locator(".seat", has_text="Dee")).to_contain_text("away")


def test_the_title_says_when_it_is_your_turn_and_the_phone_buzzes_unless_muted(screen, staged):
    ana, ben = staged.join("Ana", "Ben")
    staged.start("coop")
    phone = screen()
    phone.context.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++buzzes")
    staged.show(ben, phone)
    phone.page.get_by_role("heading").tap()
    expect(phone.page).to_have_title("Wavedial")
    ana.give_clue()
    expect(phone.page).to_have_title("● Your turn · Wavedial")
    assert phone.page.evaluate("buzzes") == 1

    phone.press("Menu")
    phone.choose("Room")
    phone.page.get_by_role("switch", name="Sound and vibration").tap()
    ana.do("redo")
    expect(phone.page).to_have_title("Wavedial")
    ana.give_clue()
    expect(phone.page).to_have_title("● Your turn · Wavedial")
    assert phone.page.evaluate("buzzes") == 1


def test_updates_keep_typed_text_and_focus(screen, staged):
    ana, ben = staged.join("Ana", "Ben")
    staged.start("coop")
    phone = staged.show(ana, screen())
    phone.pick_side()
    target = phone.open_screen()
    clue = phone.page.get_by_label("Your clue")
    clue.tap()
    phone.page.keyboard.type("Xylo")
    staged.join("Chidi")
    ben.do("chat", text="Hurry up")
    expect(phone.button("Chat, 1 unread")).to_be_visible()
    staged.server.kill()
    phone.sees("Reconnecting")
    staged.server.start()
    expect(phone.page.get_by_text("Reconnecting")).to_have_count(0)
    phone.page.keyboard.type("phone")
    expect(clue).to_have_value("Xylophone")

    phone.page.reload()
    assert phone.open_screen() == target
    expect(clue).to_have_value("Xylophone")


def test_a_message_being_typed_outlasts_the_turn(screen, staged):
    ana, ben = staged.join("Ana", "Ben")
    staged.start("coop")
    laptop = staged.show(ben, screen(LAPTOP))
    message = laptop.page.get_by_label("Message", exact=True)
    message.click()
    laptop.page.keyboard.type("I was ")
    ben.when_able("lock", at=ana.give_clue())
    laptop.sees("Bullseye!")
    staged.next_turn()
    laptop.sees("Which pair will you play?")
    laptop.page.keyboard.type("saying")
    expect(message).to_have_value("I was saying")
