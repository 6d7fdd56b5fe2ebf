"""What the host can do, and that nobody's absence hangs a game."""

import re

from playwright.sync_api import expect

from tests.support.staged_room import StagedRoom, altered_server, far_from


def open_player(phone, name):
    phone.page.locator("button.seat", has_text=name).last.tap()


def test_the_host_moves_renames_and_removes_a_player_and_is_asked_first(screen, staged):
    ana, ben = staged.join("Ana", "Ben")
    host, guest = staged.show(ana, screen()), staged.show(ben, screen())
    expect(guest.page.locator("button.seat")).to_have_text([re.compile("Ben")])
    open_player(host, "Ben")
    host.press("Move to Sun")
    expect(guest.page.locator(".roster .sun .seat")).to_have_count(2)
    open_player(host, "Ben")
    host.page.get_by_label("Name", exact=True).fill("Benji")
    host.press("Rename")
    guest.sees("Benji")

    open_player(host, "Benji")
    host.press("Remove Benji")
    host.press("Cancel")
    expect(host.page.get_by_role("dialog")).to_have_count(1)
    assert len(host.view["seats"]) == 2
    host.confirm("Remove Benji")
    guest.sees("The host removed you from this room.")
    expect(host.page.get_by_role("dialog")).to_have_count(0)

    host.press("Menu")
    host.page.get_by_role("switch", name="Lock the room").tap()
    host.press("Devices without a seat")
    host.press("Let in")
    host.until(lambda view: not view["you"]["shut_out"])
    guest.press("Try again")
    guest.sees("The room is locked.")
    host.press("Close")
    host.press("Menu")
    host.confirm("Delete the room")
    for phone in (host, guest):
        phone.sees("This room has been deleted.")


def test_the_host_role_is_handed_on(screen, staged):
    ana, ben = staged.join("Ana", "Ben")
    host, heir = staged.show(ana, screen()), staged.show(ben, screen())
    open_player(host, "Ben")
    host.confirm("Make host")
    heir.was_told("Ben is now the host.")
    expect(heir.button("Play Co-op instead")).to_be_enabled()
    expect(host.button("Play Co-op instead")).to_have_count(0)


def test_the_host_role_passes_on_and_the_new_host_skips_an_absent_psychic(screen):
    hasty = altered_server("from wavedial.rooms.access import host_role; host_role.HOST_PASSES_AFTER_MS = 100")
    with hasty as server, StagedRoom(server) as staged:
        ana, ben, _ = staged.join("Ana", "Ben", "Chidi")
        staged.start("coop")
        phone = staged.show(ben, screen())
        ana.go_away()
        phone.was_told("Ben is now the host.")
        phone.sees("Waiting for Ana to reconnect.")
        phone.confirm("Skip Ana")
        phone.sees("Which pair will you play?")


def test_a_host_who_does_not_play_steers_a_game(screen, url, staged):
    host = screen()
    host.create(url)
    host.press("Host without playing")
    staged.follow(host)
    players = {player.seat: player for player in staged.join("Ana", "Ben", "Chidi")}
    host.choose_mode("Co-op")
    host.press("Start")
    host.reach("clue")
    turn = host.view["turn"]
    guest = staged.show(next(player for seat, player in players.items() if seat != turn["psychic"]), screen())
    guest.press("Menu")
    expect(guest.page.locator(".offers button")).to_have_text(["How to play"])
    guest.press("Close")

    players[turn["psychic"]].give_clue()
    host.open_rescues()
    host.confirm("Ban this card")
    host.until(lambda view: view["room"]["banned"] == [view["turn"]["spectrum"]])
    host.open_rescues()
    host.confirm("Redo the turn")
    guest.was_told("The host restarted the turn with a new card.")
    assert guest.view["turn"]["psychic"] == turn["psychic"]

    host.press("Menu")
    host.choose("Players")
    open_player(
        host, next(seat["name"] for seat in host.view["seats"] if seat["id"] == guest.view["you"]["seats"][0]["id"])
    )
    host.confirm("Make Psychic now")
    guest.sees("Which pair will you play?")
    host.press("Menu")
    host.confirm("End the game")
    expect(guest.page.get_by_role("heading", name="The host ended the game")).to_be_visible()
    host.press("Lobby")
    guest.sees("Waiting for the host to start.")


def test_the_host_gets_past_guessers_and_callers_who_have_gone(screen, staged):
    ana, ben, chidi, dee = staged.join("Ana", "Ben", "Chidi", "Dee")
    staged.start("teams", ana, ben)
    host = staged.show(ana, screen())
    ana.give_clue()
    chidi.when_able("lock", at=500)
    host.reach("call")
    host.open_rescues()
    host.confirm("Skip the call")
    host.reach("reveal")
    staged.next_turn()
    ben.give_clue()
    host.reach("dial")
    dee.go_away()
    host.sees("Waiting for Dee to reconnect.")
    host.confirm("Void the turn")
    host.sees("This mode needs 1 more player.")
    expect(host.page.get_by_role("heading")).to_have_text("Waiting for more players")
    host.confirm("Switch to Co-op")
    expect(host.page.locator("[data-score=all]")).to_have_text("0")


def test_guests_are_told_that_an_absent_host_will_be_replaced(screen, staged):
    ana, ben, _ = staged.join("Ana", "Ben", "Chidi")
    staged.start("coop")
    guest = staged.show(ben, screen())
    ana.go_away()
    guest.sees("The host is away. A player takes over in 0:5")


def test_a_turn_that_can_be_played_goes_on_and_then_all_hear_that_a_team_is_short(screen, staged):
    ana, ben, chidi, dee = staged.join("Ana", "Ben", "Chidi", "Dee")
    staged.start("teams", ana, ben)
    phones = [staged.show(player, screen()) for player in (ana, chidi)]
    target = ana.give_clue()
    dee.do("leave")
    chidi.when_able("lock", at=far_from(target))
    for phone in phones:
        phone.sees("Moon is calling left or right")
    ben.when_able("call", direction="left")
    ana.when_able("next")
    for phone in phones:
        phone.sees("This mode needs 1 more player.")


def test_a_hosts_second_tap_on_the_lock_does_not_end_a_crowds_round(screen, staged):
    ana, ben, _ = staged.join("Ana", "Ben", "Chidi")
    staged.start("crowd", ben)
    host = staged.show(ana, screen())
    ben.give_clue()
    host.press("Lock it in")
    host.press("Reveal now")
    host.sees("Needles count where they are.")
    assert ana.view["turn"]["phase"] == "dial"
    host.press("Yes, do it")
    host.reach("reveal")


def test_a_seat_moves_to_a_new_device_when_the_host_agrees(screen, staged):
    ana, ben = staged.join("Ana", "Ben")
    staged.start("coop")
    ana.give_clue()
    host, old, new = staged.show(ana, screen()), staged.show(ben, screen()), screen()
    new.page.goto(staged.link)
    new.page.get_by_text("Already playing on another device?").tap()
    new.press("I’m Ben")
    host.press("Refuse")
    new.sees("The host didn’t hand that seat over.")

    # The request reaches a host who has a sheet open, too.
    host.press("Menu")
    expect(host.page.get_by_role("dialog")).to_be_visible()
    new.press("I’m Ben")
    host.sees("Ben asked for by a second device")
    host.press("Hand it over")
    expect(new.button("Lock it in")).to_be_visible()
    old.was_told("Ben’s seat moved to a new device.")
    old.sees("Already playing on another device?")


def test_a_timer_can_be_paused_and_locks_the_needle_when_it_ends(screen, staged):
    ana, ben = staged.join("Ana", "Ben")
    host, guest = staged.show(ana, screen()), staged.show(ben, screen())
    host.press("House rules")
    host.page.get_by_label("Then the needle locks where it is").select_option(label="300 s")
    host.press("Close")
    ana.until(lambda view: view["room"]["settings"]["dial_seconds"] == 300)
    staged.start("coop", ben)
    ben.give_clue()
    timer = guest.page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"^4:\d\d$"))
    host.press("Menu")
    host.press("Pause the timer")
    expect(timer).to_have_text("Paused")

    host.drag_to(800)
    guest.until(lambda view: view["turn"]["needle"] != 500)
    ana.do("configure", dial_seconds=1)
    host.press("Menu")
    host.press("Resume the timer")
    guest.was_told("Time’s up! The needle is locked.")
    guest.reach("reveal")
    guest.sees_needle_at(800)


def test_any_player_challenges_a_clue_and_the_host_rules(screen, staged):
    ana, ben, chidi, _ = staged.join("Ana", "Ben", "Chidi", "Dee")
    staged.start("teams", chidi)
    host, rival = staged.show(ana, screen()), staged.show(ben, screen())
    for ruling, notice in (("Redo the turn", "restarted the turn"), ("Play on", "The clue stands.")):
        chidi.give_clue()
        rival.press("Menu")
        rival.confirm("Challenge the clue")
        rival.sees("Waiting for Ana to rule.")
        expect(host.page.get_by_role("heading")).to_have_text("Ben challenges the clue")
        host.sees("What’s your ruling?")
        host.press(ruling)
        rival.was_told(notice)
    expect(host.button("Lock it in")).to_be_visible()


def test_no_length_that_nobody_chose_shows_while_the_server_answers(screen, staged):
    ana, *_ = staged.join("Ana", "Ben", "Chidi", "Dee")
    host = staged.show(ana, screen())
    host.press("House rules")
    host.choose("Other")
    chosen = host.page.locator(".goal .chosen")
    chosen.evaluate("""(label) => new MutationObserver(() => {
        window.shown = [...(window.shown ?? []), document.querySelector(".goal .chosen").textContent];
    }).observe(label.parentElement, { subtree: true, attributeFilter: ["class"] })""")
    host.choose("Long 15")
    expect(chosen).to_have_text("Long 15")
    assert host.page.evaluate("shown") == ["Long\n15"]
