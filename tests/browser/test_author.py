"""The author's page, on a server."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.support.making import as_rows, copied_by, get_link, kept, paste_rounds

ROUNDS = [("Cold", "Hot", "Soup", 700), ("Slow", "Fast", "=1+1", 400)]


@pytest.fixture
def author(screen, url):
    phone = screen()
    phone.page.goto(f"{url}/prepare")
    paste_rounds(phone, "\n".join(f"{left},{right},{clue},{target // 10}%" for left, right, clue, target in ROUNDS))
    phone.press("Add")
    phone.press("Get the link")
    get_link(phone)
    return phone


@pytest.fixture
def guess(author, server):
    """Gives the server's last answer."""
    route = f"{server.url}/api/puzzles/{author.page.url.rpartition('/')[2]}"

    def send(name, *needles):
        token = name.encode().hex().ljust(24, "0")
        bodies = ({"token": token, "name": name, "index": index, "at": at} for index, at in enumerate(needles))
        return [author.page.request.post(route, data=body).json() for body in bodies][-1]

    return send


def switch(phone, name):
    control = phone.page.get_by_role("switch", name=re.compile(f"^{name}"))
    before = control.get_attribute("aria-checked")
    control.tap()
    expect(control).not_to_have_attribute("aria-checked", before)


def test_results_arrive_live_and_save_as_text(author, guess, tmp_path):
    guess("=Ben", 700, 470)
    guess("<b>Cy</b>", 0)
    author.sees("2 people have played")
    expect(author.page.locator(".dial, .thumbnail")).to_have_count(0)
    author.choose("Scores")
    expect(author.page.locator(".standings li")).to_have_text(["1 =Ben 7/8", "2 <b>Cy</b> 1 of 2 so far 0/8"])
    assert kept(author, "puzzles-made")[0]["seen"] == 2
    with author.save("Save as CSV", tmp_path).open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[1:] == [
            ["1", "'=Ben", "7", "1", "Cold", "Hot", "Soup", "70", "70", "4"],
            ["1", "'=Ben", "7", "2", "Slow", "Fast", "'=1+1", "40", "47", "3"],
            ["2", "<b>Cy</b>", "0", "1", "Cold", "Hot", "Soup", "70", "0", "0"],
            ["2", "<b>Cy</b>", "0", "2", "Slow", "Fast", "'=1+1", "40", "", ""],
        ]
    author.choose("Needles")
    expect(author.page.locator(".round-dials .marker")).to_have_count(3)
    author.sees("Middle guess: Miles off · Average score 2")

    author.context.set_offline(True)
    author.sees("may be out of date")
    author.context.set_offline(False)
    author.sees("2 people have played")


def test_a_long_list_is_paged_and_searched(author, guess):
    for number in range(60):
        guess(f"Zoé {number}", 10 * number)
    author.page.reload()
    expect(author.page.locator(".standings li")).to_have_count(50)
    author.press("Next page")
    expect(author.page.locator(".standings li")).to_have_count(10)
    author.page.get_by_label("Find a name").fill("zoe 59")
    expect(author.page.locator(".standings bdi")).to_have_text(["Zoé 59"])


def test_closing_filtering_removing_and_deleting(author, guess):
    guess("Ben", 700)
    guess("Shit", 0)
    author.page.reload()
    author.press("Puzzle options")
    switch(author, "Open for guesses")
    assert guess("Cy", 1) == {"code": "puzzle_closed"}
    switch(author, "Open for guesses")
    switch(author, "Word filter")
    author.press("Close")
    expect(author.page.locator(".standings")).not_to_contain_text("Shit")

    author.press(re.compile("Ben"))
    author.confirm("Remove Ben")
    author.sees("1 person has played")
    assert guess("Ben", 700) == {"code": "guesser_removed"}

    author.press("Puzzle options")
    author.confirm("Delete this puzzle")
    expect(author.page.locator(".home")).to_be_visible()
    assert (guess("Cy", 1), kept(author, "puzzles-made")) == ({"code": "unknown_puzzle"}, [])


def test_a_puzzle_that_the_server_no_longer_has_can_be_made_again(author, server):
    [made] = kept(author, "puzzles-made")
    author.page.request.delete(
        f"{server.url}/api/puzzles/{made['id']}", headers={"Authorization": f"Bearer {made['token']}"}
    )
    author.press("Make a new version")
    author.sees("Prepare a puzzle")
    assert as_rows(kept(author, "puzzle-drafts")[0]["rounds"]) == ROUNDS


def test_an_author_whose_storage_was_cleared_gets_her_puzzle_back_from_its_link(author, guess):
    guess("Ben", 700)
    author.sees("1 person has played")
    [made] = kept(author, "puzzles-made")
    author.page.evaluate("localStorage.clear()")
    author.page.goto(author.page.url.replace("/puzzle/", "/p/"))
    author.press(re.compile("^See"))
    author.sees("Ben")
    assert kept(author, "puzzles-made")[0] | {"madeAt": 0, "seen": 0} == made | {"madeAt": 0, "seen": 0}


def test_only_the_colleagues_link_gives_a_copy_and_only_while_it_is_allowed(author, screen, url):
    colleague, results = screen(), author.page.url
    colleague.page.goto(results)
    colleague.sees("only in the browser that made the puzzle")
    author.press("Puzzle options")
    expect(author.button(re.compile("^Send to a colleague"))).to_have_count(0)
    switch(author, "Colleagues may copy it")
    link = copied_by(author, re.compile("^Send to a colleague")).split()[-1]
    assert link.startswith(f"{url}/copy#")
    for _ in range(2):
        colleague.page.goto(f"{link}).")
        colleague.press("Make it my draft")
        colleague.sees("Prepare a puzzle")
    assert [as_rows(draft["rounds"]) for draft in kept(colleague, "puzzle-drafts")] == [ROUNDS]

    switch(author, "Colleagues may copy it")
    colleague.page.goto(link)
    colleague.sees("This link can’t copy the puzzle")


def test_the_first_screen_says_what_is_new_until_the_author_has_looked(author, guess):
    author.press("Back to the start")
    guess("Ben", 700)
    author.page.reload()
    author.press(re.compile("^Your puzzles.*1 new"))
    author.press(re.compile("Soup"))
    author.sees("Ben")
    author.press("Back to the start")
    author.press(re.compile("^Your puzzles"))
    author.sees("1 has played")
    expect(author.page.locator("#app")).not_to_contain_text("1 new")


def test_a_puzzle_is_played_live_from_its_page_and_its_word_filter_comes_along(author):
    author.press("Puzzle options")
    switch(author, "Word filter")
    author.press("Close")
    author.press("Play it live")
    author.sees("A puzzle of 2 rounds")
    author.until(lambda view: view["room"]["settings"]["filter_words"] and view["you"]["seats"])


def test_a_filter_that_would_cost_the_lesson_a_round_is_left_off_and_she_is_told(screen, url):
    phone = screen()
    phone.page.goto(f"{url}/prepare")
    paste_rounds(phone, "Small,Big,Blue tit,5%\nSmall,Big,Ostrich,90%")
    phone.press("Add")
    phone.press("Get the link")
    get_link(phone)
    phone.press("Puzzle options")
    switch(phone, "Word filter")
    phone.press("Close")
    phone.press("Play it live")
    phone.was_told("The word filter is off in this room")
    phone.sees("presenter")
    phone.sees("A puzzle of 2 rounds")
