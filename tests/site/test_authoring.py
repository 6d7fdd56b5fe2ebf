"""Making a puzzle on the offline page, whose results come back as links."""

import re

import pytest
from playwright.sync_api import expect

from harness.site import SiteScreen
from tests.site.playing import ONE_DEVICE
from tests.support.friends_puzzle import begin, go_on, lock
from tests.support.inspection import accessibility_faults, layout_faults
from tests.support.making import CLUES, as_rows, copied_by, get_link, kept, paste_rounds, play_a_card

pytestmark = pytest.mark.long


@pytest.fixture
def phone(browser):
    opened = []

    def open_phone():
        opened.append(SiteScreen(browser))
        return opened[-1]

    yield open_phone
    for each in opened:
        each.context.close()
    assert [error for each in opened for error in each.errors] == []


def without_python(phone):
    """Its engine's script never arrives."""
    phone.context.route("**/assets/engine-*", lambda route: None)
    return phone


def result_of(friend, link, name, needles):
    begin(friend, link, name)
    for at in needles:
        lock(friend, at)
        go_on(friend)
    return copied_by(friend, "Send my result")


def test_a_puzzle_is_made_and_its_results_come_back_without_python(phone, host):
    author, ben, other_ben = (without_python(phone()) for _ in range(3))
    author.page.goto(host.url)
    author.press("Make a puzzle")
    targets = [play_a_card(author, clue) for clue in CLUES]
    link = get_link(author)
    expect(author.page.locator(".qr svg")).to_be_visible()
    first = result_of(ben, link, "Ben", targets)
    second = result_of(other_ben, link, "Ben", [(target + 500) % 1000 for target in targets])

    other_ben.page.goto(first.split()[-1])
    other_ben.sees("Ben scored 12/12 on this puzzle, and you scored 0.")
    other_ben.press("Back to the puzzle")
    expect(other_ben.button("Send my result")).to_be_visible()
    ben.page.evaluate("localStorage.clear()")
    ben.page.goto(first.split()[-1])
    ben.sees("for a puzzle that this browser doesn’t have")
    assert layout_faults(ben) + accessibility_faults(ben) == []
    for told in ("Ben’s result is in.", "You have Ben’s result already."):
        author.page.goto(f"{first.split()[-1]}).")
        author.was_told(told)
        expect(author.page.locator(".standings li")).to_have_text(["1 Ben 12/12"])
    author.press("Add results")
    author.page.get_by_label("Paste one result link or many").fill(f"{second}\n\n{first}\n{first[:-9]}")
    author.press("Add")
    expect(author.page.locator("dialog [role=status] p")).to_have_text(
        [re.compile(words) for words in ("is in", "already", "cut off")]
    )
    assert layout_faults(author) + accessibility_faults(author) == []
    author.press("Close")
    expect(author.page.locator(".standings li")).to_have_text(["1 Ben 12/12", "2 Ben 2 0/12"])
    author.page.locator(".standings button").first.tap()
    author.confirm("Remove Ben")
    expect(author.page.locator(".standings li")).to_have_text(["1 Ben 0/12"])

    author.press("Puzzle options")
    expect(author.page.get_by_role("switch")).to_have_count(0)
    ben.page.goto(link.replace("#p/", "#copy/"))
    ben.sees("This link can’t copy the puzzle")
    ben.page.goto(copied_by(author, re.compile("^Send to a colleague")).split()[-1])
    ben.press("Make it my draft")
    assert as_rows(kept(ben, "puzzle-drafts")[0]["rounds"]) == as_rows(kept(author, "puzzles-made")[0]["rounds"])


def test_python_reads_pasted_rounds_referees_them_and_plays_them_live(phone, host):
    author = phone()
    author.page.goto(f"{host.url}#prepare")
    paste_rounds(author, "Cold,Hot,Seven soups,70%")
    author.button("Add").tap(timeout=120_000)
    author.press(re.compile("Seven soups"))
    author.sees("“Seven” is a number")
    author.press("Get the link")
    get_link(author)
    author.press("Play it live")
    author.press(re.compile(f"^{ONE_DEVICE}"))
    author.sees("A puzzle of 1 round")
