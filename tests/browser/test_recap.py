"""Past turns, the results, and the files that they can be saved as."""

import csv
import json
import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from harness.browser import TV
from harness.server import WAVEDIAL, Server, clean_environment
from tests.support.screens.every_screen import press, words
from tests.support.staged_room import StagedRoom, far_from, patient_server
from wavedial.live.hub import device_of
from wavedial.store.base import Pages
from wavedial.store.factory import open_store

RELEASED = Path(__file__).parents[1] / "rooms" / "fixtures" / "format-2" / "with-a-past.jsonl"
FORMULA = '=SUM(A1,"b")'


@pytest.fixture(scope="module")
def server():
    with patient_server() as running:
        yield running


def play_teams(staged, players):
    """Sun misses, Moon calls it and then scores a bullseye: 6 to 0. Returns the targets."""
    ana, ben, chidi, dee = players
    staged.start("teams", ana, ben, goal=5)
    first = ana.give_clue(FORMULA)
    chidi.when_able("lock", at=far_from(first))
    ben.when_able("call", direction="left" if first < far_from(first) else "right")
    ana.when_able("move_on")
    staged.next_turn()
    second = ben.give_clue("Crème brûlée 🍮")
    dee.when_able("lock", at=second)
    ana.when_able("move_on")
    return first, second


def score(path):
    command = [*WAVEDIAL, "score", str(path), "--json"]
    return json.loads(subprocess.run(command, check=True, capture_output=True, env=clean_environment()).stdout)


def test_a_teams_recap_tells_the_story_and_saves_as_json_csv_and_a_picture(screen, staged, tmp_path):
    players = staged.join("@Ana", "Ben", "Chidi", "Dee")
    phone = staged.show(players[2], screen())
    targets = play_teams(staged, players)
    phone.press("See the results")
    phone.sees("6 to 0")
    expect(phone.page.get_by_role("img", name="The score, turn by turn. Moon: 1, 2, 6. Sun: 0, 0, 0")).to_be_visible()
    phone.sees("Best clue: Ben")
    expect(phone.page.locator(".replay")).to_contain_text(["Exactly right“Crème brûlée 🍮”"])
    expect(phone.page.locator(".step-1 .faces li")).to_have_text(["Ben", "Dee"])
    phone.sees(re.compile(r"^Moon called (left|right) \+1$"))
    phone.sees("Trickiest clue: @Ana")
    phone.sees("Miles off")
    phone.sees("5 to win")

    players[1].do("rename", name="Benno")
    saved = phone.save("JSON", tmp_path)
    assert score(saved)["scores"] == [0, 6]
    record = json.loads(saved.read_bytes())

    with phone.save("CSV", tmp_path).open(encoding="utf-8-sig", newline="") as file:
        turns = list(csv.DictReader(file))
    assert {row["team"]: int(row["total"]) for row in turns} == record["totals"] == {"Moon": 6, "Sun": 0}
    assert record["turns"][1]["psychic"] == "Ben"
    rows = [(row["psychic"], row["clue"], int(row["target"]), row["points"]) for row in turns]
    assert rows == [("'@Ana", f"'{FORMULA}", targets[0], "0"), ("Ben", "Crème brûlée 🍮", targets[1], "4")]

    with Image.open(phone.save("Save picture", tmp_path)) as picture:
        assert (picture.format, picture.width) == ("PNG", 1080)
        colours = {colour for _, colour in picture.convert("RGB").getcolors(1 << 24)}
    ink, face, needle = (0x14, 0x16, 0x2E), (0xFB, 0xF3, 0xE0), (0xFF, 0x54, 0x70)
    assert {ink, face, needle} <= colours


def test_a_crowds_record_scores_to_its_leaderboard(screen, staged, tmp_path):
    ana, ben, chidi = staged.join("Ana", "Ben", "Chidi")
    staged.start("crowd", rounds=1)
    target = ana.give_clue()
    ben.when_able("lock", at=target)
    chidi.when_able("lock", at=far_from(target))
    phone = staged.show(ana, screen())
    phone.press("See the results")
    expect(phone.page.locator(".leaders li")).to_have_text(["1Ben4", "2Ana2", "3Chidi0"])
    phone.sees("Wildest miss: Chidi")
    assert sorted(score(phone.save("JSON", tmp_path))["scores"].values()) == [0, 2, 4]
    with phone.save("CSV", tmp_path).open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["player"], row["points"], row["total"]) for row in csv.DictReader(file)]
    assert sorted(rows) == [("", "2", "2"), ("Ben", "4", "4"), ("Chidi", "0", "0")]

    # No needle is drawn that nobody placed: the Psychic sees two dots, and a guesser their own needle and one.
    dial = phone.page.locator(".turns .small-dial")
    expect(dial).to_have_accessible_name(f"Target at {target / 10:g}%")
    expect(dial.locator(".needle")).to_have_count(0)
    assert dial.locator(".specks").get_attribute("d").count("M") == 2
    phone = staged.show(chidi, screen())
    phone.press("See the results")
    dial = phone.page.locator(".turns .small-dial")
    expect(dial).to_have_accessible_name(re.compile(f"needle at {far_from(target) / 10:g}%"))
    assert dial.locator(".specks").get_attribute("d").count("M") == 1


def test_past_turns_are_one_tap_away(screen, staged):
    ana, ben = staged.join("Ana", "Ben")
    staged.start("coop")
    phone = staged.show(ben, screen())
    phone.press("Menu")
    phone.sees("How to play")
    expect(phone.page.get_by_text("Turn by turn")).to_have_count(0)
    ben.when_able("lock", at=ana.give_clue("Xylophone"))
    staged.next_turn()
    expect(phone.page.locator(".turns li")).to_contain_text(["“Xylophone”"])


def test_a_reader_stays_on_the_recap_and_the_room_remembers_its_games(screen, staged, tmp_path):
    ana, ben, *_ = players = staged.join("Ana", "Ben", "Chidi", "Dee")
    host, phone, tv = staged.show(ana, screen()), staged.show(ben, screen()), staged.display(screen(TV))
    play_teams(staged, players)
    phone.press("See the results")
    phone.sees("Best clue: Ben")

    ana.do("open_lobby")
    tv.sees("Waiting for Ana to start.")
    phone.sees("The lobby is open.")
    ana.do("configure", mode="coop", first_psychics=[ben.seat])
    ana.do("start")
    phone.sees("It’s your turn in the new game!")
    phone.sees("Moon wins!")
    assert score(phone.save("JSON", tmp_path))["scores"] == [0, 6]
    phone.press("Go to the game")
    phone.reach("clue")

    ana.do("end_game")
    expect(tv.page.locator(".results .code")).to_have_text(staged.keys["code"])
    ana.do("configure", code_hidden=True)
    expect(tv.page.locator(".invite")).to_have_count(0)
    play_teams(staged, players)
    ana.do("open_lobby")
    host.press("Past games")
    games = host.button(re.compile("^Teams · Moon .* 6–0$"))
    expect(games).to_have_count(2)
    expect(host.page.locator(".award", has_text="Most wins")).to_have_text("Ben and Dee Most wins2")
    ana.do("remove", seat=ben.seat)
    games.last.click()
    expect(host.page.locator(".past .turns .author")).to_have_text(["Ana", "Someone"])
    assert "Ben" not in host.save("CSV", tmp_path).read_text(encoding="utf-8")
    host.press("All games")
    host.confirm("Forget these games")
    expect(host.button("Past games")).to_have_count(0)


def winners_on(device):
    return device.page.locator(".step-1 .faces li")


@pytest.fixture
def brisk():
    """Its countdowns run out, as they must where a guesser has only just gone."""
    with Server() as server, StagedRoom(server) as room:
        yield room


def test_the_winners_are_those_who_played_whatever_becomes_of_the_seats(screen, brisk):
    ana, ben, chidi, dee, absent = brisk.join("Ana", "Ben", "Chidi", "Dee", "Absent")
    ana.do("set_team", seat=absent.seat, team="moon")
    absent.go_away()
    ana.until(lambda view: not view["seats"][-1]["online"])
    play_teams(brisk, [ana, ben, chidi, dee])
    phone = brisk.show(chidi, screen())
    phone.press("See the results")
    expect(winners_on(phone)).to_have_text(["Ben", "Dee"])

    (late,) = brisk.join("Late")
    for player, team in ((late, "moon"), (ana, "moon"), (ben, "sun")):
        ana.do("set_team", seat=player.seat, team=team)
    ana.do("name_team", team="moon", name="Usurpers")
    dee.do("leave")
    ana.do("free_seat", seat=ben.seat)
    phone.page.reload()
    phone.sees("Moon wins!")
    expect(winners_on(phone)).to_have_text(["Ben", "Dee"])
    ana.do("start", mode="coop")
    phone.press("Go to the game")
    phone.press("Menu")
    phone.choose("Room")
    phone.press("Past games")
    phone.press(re.compile("^Teams · Moon "))
    expect(winners_on(phone)).to_have_text(["Ben", "Dee"])
    phone.sees("Best clue: Ben")


def test_late_applause_and_a_removal_reach_every_recap(screen, staged):
    ana, ben, chidi, dee = players = staged.join("Ana", "Ben", "Chidi", "Dee")
    play_teams(staged, players)
    tv, phone = staged.display(screen(TV)), staged.show(chidi, screen())
    phone.press("See the results")
    tv.sees("Best clue: Ben")
    for fan in (ana, dee):
        fan.do("applaud", seat=fan.seat, turn=ana.view["reveal"]["turn"])
    for device in (tv, phone):
        device.sees("2 people clapped")
    ana.do("remove", seat=ben.seat)
    for device in (tv, phone):
        expect(winners_on(device)).to_have_text(["Dee"])
        expect(device.page.locator(".results")).not_to_contain_text(re.compile("Ben|brûlée"))


def test_a_game_that_ended_early_has_no_steps_and_no_winners_in_its_picture(screen, staged, tmp_path):
    ana, ben, _, dee = staged.join("Ana", "Ben", "Chidi", "Dee")
    ana.do("set_look", seat=ana.seat, face=0, colour=7)
    ben.do("set_look", seat=ben.seat, face=0, colour=7)
    ana.do("name_team", team="sun", name="نجوم")
    staged.start("teams", ben, first_team="moon")
    dee.when_able("lock", at=ben.give_clue())
    ana.when_able("move_on")
    staged.next_turn()
    ana.do("end_game")
    phone = staged.show(dee, screen())
    expect(phone.page.locator(".podium .faces li")).to_have_count(4)
    expect(phone.page.locator(".step")).to_have_count(0)
    phone.sees("\u2068نجوم\u2069 1")  # Without the isolate, its score would be drawn before it.
    with Image.open(phone.save("Save picture", tmp_path)) as picture:
        lime = (0xC0, 0xE6, 0x60)
        assert lime not in {colour for _, colour in picture.convert("RGB").getcolors(1 << 24)}


def test_every_file_is_saved_with_the_server_gone_and_names_teams_as_the_screen_does(screen, tmp_path):
    with patient_server() as server, StagedRoom(server) as staged:
        ana, ben, chidi, dee = staged.join("Ana", "Ben", "Chidi", "Dee")
        ana.do("name_team", team="sun", name="Otters")
        staged.start("rivals", ana, ben, laps=1)
        for psychic, guessers in ((ana, (chidi, dee)), (ben, (chidi, dee))):
            target = psychic.give_clue()
            for guesser, at in zip(guessers, (target, far_from(target)), strict=True):
                guesser.when_able("place", at=at)
            ana.when_able("move_on")
            if psychic is ana:
                staged.next_turn()
        phone = staged.show(chidi, screen(locale="de"))
        press(phone, "reveal.results")
        phone.sees("Mond")
        server.kill()
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    saved = phone.save("JSON", tmp_path)
    record = json.loads(saved.read_bytes())
    assert record["teams"] == ["Otters", "Mond"]
    assert score(saved)["scores"] == record["totals"] == {"Otters": 8, "Mond": 0}
    with phone.save("CSV", tmp_path).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert {row["team"] for row in rows} == {row["player"] for row in rows} - {""} == {"Otters", "Mond"}
    assert phone.save(words(phone, "recap.picture"), tmp_path).read_bytes().startswith(b"\x89PNG")
    assert [url for url in asked if "/assets/" in url] == []


async def store_released_room(location, owners_token):
    fixture = json.loads(RELEASED.read_text(encoding="utf-8"))
    text = re.sub(r'"(device|owner|host)": "Ann"', rf'"\1": "{device_of(owners_token)}"', json.dumps(fixture["stored"]))
    pages = {name: json.dumps(page).encode() for name, page in fixture["pages"].items()}
    store = await open_store(location)
    await store.create("BCDFG", "watch-key", text.encode())
    await store.swap("BCDFG", 1, text.encode(), Pages(pages, ()))
    await store.close()


def test_an_upgraded_room_lists_its_oldest_results_without_a_date_or_a_recap(screen):
    server, token = Server(), "anns-own-token-from-last-year"
    with StagedRoom(server) as staged:
        staged.run(store_released_room(server.store, token))
        with server:
            staged.use_room("BCDFG")
            phone = staged.show(staged.connect(token), screen())
            phone.press("Menu")
            phone.choose("Room")
            phone.page.locator("dialog").get_by_role("button", name="Past games").tap()
            bare = phone.page.locator("p.bare-result")
            expect(bare).to_have_count(3)
            expect(bare.last).to_have_text("Teams · Sun 10–7")
            phone.page.locator(".memory .row").last.tap()
            expect(phone.page.locator(".past .turns li")).to_have_count(3)
