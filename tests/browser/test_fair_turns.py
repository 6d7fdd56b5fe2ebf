"""A turn counts what its players saw and meant, and nothing stale or accidental."""

import pytest
from playwright.sync_api import expect

from harness.browser import SMALL_PHONE
from tests.support.flaky import flaky, offline
from tests.support.inspection import layout_faults
from tests.support.staged_room import far_from, patient_server


@pytest.fixture(scope="module")
def server():
    with patient_server() as running:
        yield running


def tap(phone, position, radius):
    phone.page.touchscreen.tap(*phone.point_on_dial(position, radius))


def arrive_afresh(phone):
    """A mere reload would stay on the last game's ending."""
    address = phone.page.url
    phone.page.goto(address.split("/r/")[0])
    phone.page.evaluate("localStorage.removeItem('wavedial:watching')")
    phone.page.goto(address)


def drags_of_this_turn(player):
    return [drag for drag in player.client.received("drag") if drag["turn"] == player.view["turn"]["id"]]


def test_a_needle_counts_under_a_finger_that_never_lets_go(screen, staged):
    ana, ben, chidi, dee = staged.join("Ana", "Ben", "Chidi", "Dee")
    phone = staged.show(ben, screen())
    for mode, ending in (("coop", "timer"), ("crowd", "timer"), ("crowd", "host"), ("rivals", "host")):
        staged.start(mode, chidi, dial_seconds=0)
        chidi.give_clue()
        arrive_afresh(phone)
        phone.reach("dial")
        with phone.finger_at(*phone.point_on_dial(600)) as move:
            move(*phone.point_on_dial(860))
            phone.sees_needle_at(860)
            if ending == "timer":
                ana.do("configure", dial_seconds=1)
            else:
                if mode == "crowd":
                    ben.until(lambda view: view["you"]["seats"][0]["needle"])
                else:
                    dee.until(lambda _: any(drag["at"] > 850 for drag in drags_of_this_turn(dee)))
                ana.do("move_on")
            phone.reach("reveal")
        reveal = phone.view["reveal"]
        assert (list(reveal["dials"].values()) or [reveal["dial"]]) == [pytest.approx(860, abs=3)], (mode, ending)
        ana.do("end_game")


def test_moves_made_offline_yield_to_teammates_and_a_question_ends_with_its_moment(screen, staged):
    ana, ben, chidi, dee, eve, _ = staged.join("Ana", "Ben", "Chidi", "Dee", "Eve", "Femi")
    phone = staged.show(ana, flaky(screen()))
    staged.start("teams", chidi, ben)
    chidi.draw_target()
    phone.open_rescues()
    phone.press("Skip Chidi")
    phone.sees("Eve becomes the Psychic")
    chidi.do("clue", text="Soup")
    expect(phone.page.locator(".question")).to_have_count(0)
    phone.press("Close")

    with offline(phone):
        phone.drag_to(200)
    eve.until(lambda view: abs(view["turn"]["needle"] - 200) <= 3)
    with offline(phone):
        phone.drag_to(100)
        phone.press("Lock it in")
        expect(phone.button("Lock it in")).to_have_css("opacity", "0.45")
        eve.do("place", at=800)
    phone.was_told("A later move replaced that one.")
    phone.sees_needle_at(800)
    assert (eve.view["turn"]["needle"], eve.view["turn"]["committing"]) == (800, None)

    ana.do("configure", dial_seconds=1)
    ana.when_able("move_on")
    staged.next_turn()
    ben.give_clue()
    dee.when_able("place", at=0)
    phone.reach("call")
    for player in (chidi, eve):
        player.when_able("lean", direction="left")
    phone.page.locator(".controls .pair button").first.tap()
    expect(phone.page.locator(".marker")).to_have_count(3)
    faces = [marker.bounding_box() for marker in phone.page.locator(".marker .outline").all()]
    lefts = sorted(face["x"] + face["width"] / 2 for face in faces)
    assert min(lefts[1] - lefts[0], lefts[2] - lefts[1]) > 22
    with offline(phone):
        phone.press("Call left")
        eve.do("lean", direction="right")
    phone.page.locator(".controls .pair button").first.tap()
    eve.until(lambda view: ana.seat not in view["turn"]["leanings"])
    assert eve.view["turn"]["call"] is None


def test_stray_touches_decide_nothing_and_the_results_survive_a_reload(screen, staged):
    ana, ben = staged.join("Ana", "Ben")
    phone = staged.show(ana, screen(SMALL_PHONE))
    staged.start("coop", ben)
    target = ben.draw_target()
    phone.sees("Play with the needle")
    with phone.finger_at(*phone.point_on_dial(300)) as move:
        phone.sees_needle_at(300)
        phone.page.evaluate("""new MutationObserver(() => {
          window.lockWaited ??= document.querySelector(".controls .main")?.disabled;
        }).observe(document, { childList: true, subtree: true })""")
        ben.do("clue", text="Soup")
        phone.reach("dial")
        move(*phone.point_on_dial(100))
    assert phone.page.evaluate("lockWaited")
    tap(phone, 0, radius=12)
    assert phone.needle() == 500
    tap(phone, far_from(target), radius=186)
    phone.sees_needle_at(far_from(target))
    phone.press("Lock it in")
    phone.sees("Missed it!")

    staged.next_turn()
    phone.pick_side()
    phone.open_screen()
    phone.page.get_by_label("Your clue").press("Enter")
    phone.give_clue("Xylophone")
    ben.until(lambda view: view["turn"]["phase"] == "dial")
    assert ben.view["turn"]["clue"] == "Xylophone"
    ana.do("end_game")

    staged.join("Chidi")
    staged.start("crowd", rounds=1)
    ana.give_clue()
    arrive_afresh(phone)
    phone.reach("dial")
    ben.when_able("place", at=0)
    ana.do("move_on")
    phone.was_told("The host moved the game on.")
    assert layout_faults(phone) == []
    phone.press("See the results")
    phone.page.reload()
    expect(phone.page.locator(".results")).to_be_visible()


def test_the_screen_tells_the_truth_about_twists_and_scores(screen, staged):
    ana, ben, chidi, dee = staged.join("Ana", "Ben", "Chidi", "Dee")
    staged.start("teams", ana, ben)
    for psychic, guesser, hit in ((ana, chidi, False), (ben, dee, True), (chidi, ana, True)):
        target = psychic.give_clue()
        guesser.when_able("lock", at=target if hit else far_from(target))
        ana.until(lambda view: view["turn"]["phase"] == "call")
        ana.do("move_on")
        staged.next_turn()
    phone = staged.show(ana, screen())
    phone.sees("Catch-up turn for Sun · You are the Psychic")
    ana.do("end_game")

    staged.start("sync")
    ana.do("end_game")
    arrive_afresh(phone)
    phone.sees("0 out of a possible 0")
