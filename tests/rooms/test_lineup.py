from collections import Counter
from itertools import pairwise, permutations
from random import Random

import pytest

from tests.support.pure_room import FOUR, PureRoom, refused
from wavedial.protocol import commands
from wavedial.rules.lineup import spread


def lineup(*names, **settings):
    return PureRoom(*(names or FOUR)).start("lineup", **settings)


def written(party):
    """Each clue is its author's name. Gives the targets."""
    targets = {name: party.peek(name) for name in party.who_may("peek")}
    for name in targets:
        party.clue(name, name)
    return targets


def line(party):
    return [clue.text for clue in party.turn.line]


def clue_of(party, author):
    return next(clue.id for clue in party.turn.line if clue.text == author)


def arrange(party, authors):
    for place, author in enumerate(authors):
        mover = next(name for name in party.who_may("arrange") if name != author)
        party.does(mover, commands.Arrange, clue_of(party, author), place)


def lock(party, name="Ann"):
    party.does(name, commands.LockOrder, tuple(clue.id for clue in party.turn.line))


@pytest.mark.parametrize("count", [3, 12])
def test_targets_keep_their_distance_and_favour_nobody(count):
    rng = Random(count)
    draws = [spread(count, rng) for _ in range(3000)]
    assert min(higher - lower for targets in draws for lower, higher in pairwise(sorted(targets))) == 50
    assert (min(map(min, draws)), max(map(max, draws))) == (0, 1000)
    places = Counter(sorted(targets).index(targets[0]) for targets in draws)
    assert all(0.8 < places[place] * count / len(draws) < 1.2 for place in range(count))


def test_everybody_writes_on_one_card_and_nobody_sees_a_clue_early():
    party = lineup()
    assert {party.own(name).draft.spectrum for name in FOUR} == {party.turn.spectrum}
    assert len(party.room.seen) == 1
    with refused("clue_must_be_typed"):
        party.clue("Ann", "")
    party.clue("Ann", "Xylophone")
    assert b"Xylophone" not in party.pushed("Bob")
    assert party.turn.awaited.seats == tuple(map(party.id, FOUR[1:]))


def test_a_round_scores_each_clue_that_follows_a_lower_one():
    party = lineup(lineup_rounds=2)
    targets = written(party)
    lowest, low, high, highest = sorted(targets, key=targets.get)
    arrange(party, [lowest, high, low, highest])
    lock(party)
    party.wait(3)
    shown = party.view().reveal.line
    assert [(placed.target, placed.scores) for placed in shown] == [
        (targets[lowest], False), (targets[high], True), (targets[low], False), (targets[highest], True),
    ]  # fmt: skip
    party.host_does(commands.Next)
    targets = written(party)
    arrange(party, sorted(targets, key=targets.get))
    party.play()
    assert (party.phase, party.standing.scores, party.standing.possible, party.standing.tier) == (
        "over",
        {"all": 5},
        6,
        5,
    )
    assert party.story().record["turns"][1]["order"] == tuple(sorted(targets.values()))
    assert party.story().awards[0].distance == 0


@pytest.mark.parametrize("order", list(permutations(range(4))))
def test_the_best_clue_is_never_one_with_a_cross(order):
    party = lineup(lineup_rounds=1)
    targets = written(party)
    ranked = sorted(targets, key=targets.get)
    arrange(party, [ranked[place] for place in order])
    story = party.play().story()
    crossed = [placed.seat for placed in story.turns[0].line[1:] if not placed.scores]
    best = [award.seat for award in story.awards if award.kind == "best_clue"]
    assert len(best) == (order != (3, 2, 1, 0))
    assert not set(best) & set(crossed)


def test_the_first_order_says_nothing_of_the_targets():
    scores = []
    for seed in range(60):
        party = PureRoom(*FOUR, seed=seed).start("lineup")
        scores.append(party.play().standing.scores["all"])
    assert 1.2 < sum(scores) / len(scores) < 1.8


def test_nobody_moves_their_own_clue_even_from_a_new_seat():
    party = lineup()
    written(party)
    with refused("own_clue"):
        party.does("Bob", commands.Arrange, clue_of(party, "Bob"), 0)
    party.does("Bob", commands.Leave)
    party.join("Robert", "Bob")
    with refused("own_clue"):
        party.does("Robert", commands.Arrange, clue_of(party, "Bob"), 0)
    party.does("Robert", commands.Arrange, clue_of(party, "Cat"), 99)
    assert (line(party)[-1], party.turn.moved.seat) == ("Cat", party.id("Robert"))


def test_a_lock_is_for_the_order_that_its_player_saw_and_can_be_stopped():
    party = lineup()
    written(party)
    seen = tuple(clue.id for clue in party.turn.line)
    arrange(party, line(party)[::-1])
    with refused("order_changed"):
        party.does("Ann", commands.LockOrder, seen)
    lock(party)
    with refused("not_now"):
        party.does("Bob", commands.Arrange, clue_of(party, "Cat"), 0)
    party.does("Bob", commands.Cancel)
    party.wait(3)
    assert party.phase == "arrange"


def test_timers_play_the_clues_that_were_written_and_then_the_order_as_it_stands():
    party = lineup(clue_seconds=20, dial_seconds=30)
    party.clue("Ann").clue("Bob").wait(20)
    assert (party.phase, len(party.turn.line), party.who_may("arrange")) == ("arrange", 2, list(FOUR))
    party.wait(30)
    assert (party.phase, party.standing.possible) == ("reveal", 1)


def test_a_round_with_one_clue_is_dealt_again_until_the_timer_pauses():
    party = lineup(clue_seconds=20)
    first = party.turn.spectrum
    party.clue("Ann")
    assert "move_on" not in party.offered("Ann")
    party.wait(20)
    assert (party.turn.spectrum != first, party.who_may("clue"), party.standing.turns_left) == (True, list(FOUR), 5)
    party.wait(600)
    assert party.view().clock.paused


def test_a_move_on_that_is_sent_twice_does_not_reveal():
    party = lineup()
    party.clue("Ann").clue("Bob")
    move_on = commands.MoveOn(party.turn.id, n=0)
    party.send("Ann", move_on)
    with refused("turn_passed"):
        party.send("Ann", move_on)


def test_a_seat_that_is_handed_over_gets_a_new_target_clear_of_the_rest():
    names = [f"Guest {number}" for number in range(2, 14)]
    party = lineup(*names)
    for name in names[1:]:
        party.hand_over(name, f"spare {name}")
    assert min(higher - lower for lower, higher in pairwise(sorted(map(party.peek, names)))) >= 50


def test_latecomers_arrange_at_once_and_a_thirteenth_writes_in_turn():
    names = [f"Guest {number}" for number in range(2, 14)]
    party = lineup(*names)
    party.join("Zed")
    written(party)
    assert "Zed" in party.who_may("arrange")
    party.play().host_does(commands.Next)
    assert "Zed" in party.who_may("clue")
    assert len(party.turn.writers) == 12


def test_too_few_players_stall_the_game_and_are_offered_coop():
    party = lineup(*FOUR[:3]).play()
    party.does("Cat", commands.Leave)
    party.host_does(commands.Next)
    assert (party.phase, party.turn.stuck, party.view().room.fallback) == ("stalled", True, "coop")
    party.join("Dan")
    assert party.phase == "clue"


def test_computers_write_on_a_card_that_they_know_and_leave_the_order_to_people():
    party = PureRoom("Ann", guess=True)
    echo, sonar = party.add_computer(), party.add_computer()
    party.start("lineup")
    assert party.turn.spectrum in party.library.bank
    party.does(sonar, commands.GiveUp)
    party.clue("Ann").clue(echo)
    assert party.who_may("arrange") == ["Ann"]
    lock(party)
    assert party.phase == "reveal"


def test_a_clue_in_a_line_is_kept_short():
    party = PureRoom(*FOUR).start("lineup")
    assert party.own("Ann").draft.longest == 50
    with refused("text_too_long"):
        party.does("Ann", commands.Clue, "x" * 51)
    party.does("Ann", commands.Clue, "x" * 50)
    assert party.own("Ann").draft is None
