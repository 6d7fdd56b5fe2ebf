"""Past turns, the results, and the files that they can be saved as."""

import csv
import json
import re
import subprocess

import pytest
from PIL import Image
from playwright.sync_api import expect

from harness.browser import TV
from harness.server import WAVEDIAL, clean_environment
from tests.support.night import far_from, patient_server

FORMULA = '=SUM(A1,"b")'


@pytest.fixture(scope="module")
def server():
    with patient_server() as running:
        yield running


def play_teams(night, players):
    """Sun misses, Moon calls it and then scores a bullseye: 6 to 0. Returns the targets."""
    ana, ben, chidi, dee = players
    night.start("teams", ana, ben, goal=5)
    first = ana.give_clue(FORMULA)
    chidi.when_able("lock", at=far_from(first))
    ben.when_able("call", direction="left" if first < far_from(first) else "right")
    ana.when_able("move_on")
    night.next_turn()
    second = ben.give_clue("Crème brûlée 🍮")
    dee.when_able("lock", at=second)
    ana.when_able("move_on")
    return first, second


def score(path):
    command = [*WAVEDIAL, "score", str(path), "--json"]
    return json.loads(subprocess.run(command, check=True, capture_output=True, env=clean_environment()).stdout)


def test_a_teams_recap_tells_the_story_and_saves_as_json_csv_and_a_picture(screen, night, tmp_path):
    players = night.join("@Ana", "Ben", "Chidi", "Dee")
    phone = night.show(players[2], screen())
    targets = play_teams(night, players)
    phone.press("See the results")
    phone.sees("6 to 0")
    expect(phone.page.get_by_role("img", name="The score, turn by turn. Moon: 1, 2, 6. Sun: 0, 0, 0")).to_be_visible()
    phone.sees("Best clue: Ben")
    expect(phone.page.locator(".replay")).to_contain_text(["Exactly right“Crème brûlée 🍮”"])
    expect(phone.page.locator(".step-1 .faces li")).to_have_text(["Ben", "Dee"])
    phone.sees(re.compile(r"^Moon called (left|right) \+1$"))
    phone.sees("Trickiest clue: @Ana")
    phone.sees("5 to win")

    players[1].do("rename", name="Benno")
    saved = phone.save("JSON", tmp_path)
    assert score(saved)["scores"] == [0, 6]
    record = json.loads(saved.read_bytes())

    with phone.save("CSV", tmp_path).open(encoding="utf-8-sig", newline="") as file:
        turns = list(csv.DictReader(file))
    assert {row["team"]: int(row["total"]) for row in turns} == record["totals"] == {"moon": 6, "sun": 0}
    assert record["turns"][1]["psychic"] == "Benno"
    rows = [(row["psychic"], row["clue"], int(row["target"]), row["points"]) for row in turns]
    assert rows == [("'@Ana", f"'{FORMULA}", targets[0], "0"), ("Benno", "Crème brûlée 🍮", targets[1], "4")]

    with Image.open(phone.save("Save picture", tmp_path)) as picture:
        assert (picture.format, picture.width) == ("PNG", 1080)
        colours = {colour for _, colour in picture.convert("RGB").getcolors(1 << 24)}
    ink, face, needle = (0x14, 0x16, 0x2E), (0xFB, 0xF3, 0xE0), (0xFF, 0x54, 0x70)
    assert {ink, face, needle} <= colours


def test_a_crowds_record_scores_to_its_leaderboard(screen, night, tmp_path):
    ana, ben, chidi = night.join("Ana", "Ben", "Chidi")
    night.start("crowd", rounds=1)
    target = ana.give_clue()
    ben.when_able("lock", at=target)
    chidi.when_able("lock", at=far_from(target))
    phone = night.show(ana, screen())
    phone.press("See the results")
    expect(phone.page.locator(".leaders li")).to_have_text(["1Ben4", "2Ana2", "3Chidi0"])
    phone.sees("Wildest miss: Chidi")
    assert sorted(score(phone.save("JSON", tmp_path))["scores"].values()) == [0, 2, 4]
    with phone.save("CSV", tmp_path).open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["player"], row["points"], row["total"]) for row in csv.DictReader(file)]
    assert sorted(rows) == [("", "2", "2"), ("Ben", "4", "4"), ("Chidi", "0", "0")]


def test_past_turns_are_one_tap_away(screen, night):
    ana, ben = night.join("Ana", "Ben")
    night.start("coop")
    phone = night.show(ben, screen())
    phone.press("Menu")
    phone.sees("Finished turns will show here.")
    ben.when_able("lock", at=ana.give_clue("Xylophone"))
    night.next_turn()
    expect(phone.page.locator(".turns li")).to_contain_text(["“Xylophone”"])


def test_a_reader_stays_on_the_recap_and_the_room_remembers_its_games(screen, night, tmp_path):
    ana, ben, *_ = players = night.join("Ana", "Ben", "Chidi", "Dee")
    host, phone, tv = night.show(ana, screen()), night.show(ben, screen()), night.display(screen(TV))
    play_teams(night, players)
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
    expect(tv.page.locator(".results .code")).to_have_text(night.keys["code"])
    ana.do("configure", code_hidden=True)
    expect(tv.page.locator(".invite")).to_have_count(0)
    play_teams(night, players)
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
