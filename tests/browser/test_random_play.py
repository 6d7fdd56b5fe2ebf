"""Seeded random play, by visible controls alone, through reloads, lost connections and timers.

Some control always moves the game on, and each needle or line of clues is scored as its player saw it.
"""

import os
import random
from contextlib import nullcontext
from string import ascii_lowercase

import pytest
from playwright.sync_api import expect

from tests.support.flaky import flaky, offline
from tests.support.staged_room import altered_server
from wavedial.rules.dial import wedge_points
from wavedial.rules.lineup import in_order

SEED = int(os.environ.get("WAVEDIAL_TEST_SEED", "1"))
TURNS = 2
MOST_STEPS = 14 * TURNS
# What moves a turn on, among the things that can be pressed.
ONWARD = ".sides button, .controls .button.main:enabled"
MOVES = ("choose", "clue", "lock", "call", "lock_order")
# The first phone holds two seats where the mode needs a third, and both do where it needs four.
SEATS = {"coop": (1, 1), "sync": (1, 1), "crowd": (2, 1), "teams": (2, 2), "rivals": (2, 2), "lineup": (2, 1)}


@pytest.fixture(scope="module")
def server():
    with altered_server("from wavedial.rooms.phases.parts import countdown; countdown.COUNTDOWN_MS = 200") as running:
        yield running


def moment(view):
    """What changes when the game moves on."""
    turn, seats = view["turn"], view["you"]["seats"]
    return turn["id"], turn["phase"], [(seat["draft"], seat["locked"]) for seat in seats]


def line_as_drawn(phone):
    clues = phone.page.locator(".clues .clue-text").all()
    return [clue.inner_text() for clue in sorted(clues, key=lambda clue: clue.bounding_box()["y"])]


def able(phone, action):
    return next((seat for seat in phone.view["you"]["seats"] if action in seat["actions"]), None)


class Table:
    def __init__(self, staged, phones, dice):
        self.staged, self.phones, self.dice = staged, phones, dice
        self.host = staged.players[0]
        self.seen, self.checked = {}, 0
        self.clues = (f"Xylo{letter}" for letter in ascii_lowercase)

    def catch_up(self):
        """Until every phone shows what the server has. An answer comes after the views that were owed."""
        for player, phone in zip(self.staged.players, self.phones, strict=True):
            player.do("recap")
            phone.until(lambda view, player=player: moment(view) == moment(player.view))
            phone.reach(player.view["turn"]["phase"])

    def step(self):
        self.catch_up()
        victim, luck = self.dice.choice(self.phones), self.dice.random()
        if luck < 0.12:
            victim.page.reload()
            victim.page.locator("[data-phase]").wait_for()
        elif luck < 0.24:
            with offline(victim):
                pass
        movers = [phone for phone in self.phones if any(able(phone, move) for move in MOVES)]
        phone = self.dice.choice(movers or [p for p in self.phones if "next" in p.view["you"]["actions"]])
        before = moment(phone.view)
        moves = {
            "clue": self.write,
            "dial": self.dial,
            "call": self.call,
            "arrange": self.arrange,
            "reveal": self.check,
        }
        moves[before[1]](phone)
        phone.until(lambda view: moment(view) != before)

    def write(self, phone):
        page = phone.page
        page.locator(f"{ONWARD}, .clue-form").first.wait_for()
        if page.get_by_text("look away").count():
            page.locator(ONWARD).tap()
        if not next(seat["draft"] for seat in phone.view["you"]["seats"] if seat["draft"])["spectrum"]:
            return phone.pick_side()
        if len(phone.view["you"]["seats"]) > 1:
            with phone.holding("Hold to peek"):
                phone.read_target()
        else:
            phone.open_screen()
        if page.get_by_label("Your clue").count():
            return phone.give_clue(next(self.clues))
        return phone.press("I’ll say it aloud")

    def dial(self, phone):
        seat, turn, at = able(phone, "lock")["id"], phone.view["turn"], self.dice.randrange(20, 980)
        team = next(one["team"] for one in phone.view["seats"] if one["id"] == seat)
        side = None if turn["needle"] is not None else team if phone.view["game"]["teams"] else seat
        way = self.dice.choice(["lock", "lock", "offline", "timer"])
        if way == "timer" and turn["psychic"] not in [own["id"] for own in self.host.view["you"]["seats"]]:
            with phone.finger_at(*phone.point_on_dial(at)):
                phone.sees_needle_at(at)
                self.seen[side] = phone.needle()
                self.host.do("configure", dial_seconds=1)
                phone.until(lambda view: view["turn"]["phase"] != "dial")
            self.host.do("configure", dial_seconds=0)
            return
        if way == "offline":
            with offline(phone):
                phone.drag_to(at)
        else:
            phone.drag_to(at)
        phone.sees_needle_at(at)
        self.seen[side] = phone.needle()
        phone.page.locator(ONWARD).tap()

    def call(self, phone):
        phone.page.locator(".controls .pair button").nth(self.dice.randrange(2)).tap()
        phone.page.locator(ONWARD).tap()

    def arrange(self, phone):
        """A tap on a clue and a tap on another moves the first to that place."""
        clues, line = phone.page.locator(".clues .clue-text"), phone.view["turn"]["line"]
        expect(clues).to_have_count(len(line))
        seats = phone.view["you"]["seats"]
        moved = self.dice.choice([clue for clue in line if any(clue["id"] not in own["own_clues"] for own in seats)])
        place = self.dice.choice([place for place, clue in enumerate(line) if clue != moved])
        order = [clue["text"] for clue in line if clue != moved]
        order.insert(place, moved["text"])
        with self.dice.choice([nullcontext, offline])(phone):
            for clue in (moved, line[place]):
                clues.filter(has_text=clue["text"]).tap()
        phone.until(lambda _: line_as_drawn(phone) == order)
        self.seen = order
        phone.page.locator(ONWARD).tap()

    def check(self, phone):
        reveal, game = phone.view["reveal"], phone.view["game"]
        if reveal["line"]:
            assert [placed["clue"] for placed in reveal["line"]] == self.seen
            assert reveal["points"]["all"] == sum(in_order([placed["target"] for placed in reveal["line"]]))
        else:
            self.check_needles(reveal, game)
        for side, score in game["standing"]["scores"].items():
            for shown in phone.page.locator(f"[data-score='{side}']").all():
                expect(shown).to_have_text(str(score))
        self.seen, self.checked = {}, self.checked + 1
        phone.page.locator(ONWARD).tap()

    def check_needles(self, reveal, game):
        counted = {None: reveal["dial"]} if reveal["dial"] is not None else reveal["dials"]
        assert counted == pytest.approx(self.seen, abs=1)
        for side, at in counted.items():
            scored = reveal["points"].get(side, 0) if side else reveal["wedge_points"]
            assert scored == wedge_points(reveal["target"], at, game["rules"]["wedge"])


@pytest.mark.parametrize("mode", SEATS)
def test_random_play_moves_on_and_scores_what_was_seen(mode, screen, staged):
    players = staged.join("Ana", "Ben")
    for player, seats, name in zip(players, SEATS[mode], ("Chidi", "Dee"), strict=True):
        if seats > 1:
            player.do("join", name=name)
    phones = [staged.show(player, flaky(screen())) for player in players]
    players[0].do("configure", mode=mode)
    players[0].do("start")
    for phone in phones:
        phone.reach("clue")
    table = Table(staged, phones, random.Random(f"{SEED} {mode}"))
    for _ in range(MOST_STEPS):
        table.step()
        if table.checked == TURNS:
            break
    assert table.checked == TURNS
