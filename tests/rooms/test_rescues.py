"""Nobody's absence hangs a game."""

import pytest

from tests.support.pure_room import FOUR, PureRoom, refused, teams
from wavedial.protocol import commands as do
from wavedial.rooms.due import next_due


def test_the_host_role_passes_on_after_a_minute_and_returns_with_its_owner():
    party = teams()
    party.disconnect("Ann", "Bob")
    party.wait(59)
    assert party.room.host == "Ann"
    party.wait(1)
    assert (party.view("Cat").you.host, party.notices) == (True, ["new_host"])
    party.connect("Ann")
    assert (party.view("Ann").you.host, party.view("Cat").you.host) == (True, False)


def test_a_host_role_that_was_given_away_does_not_come_back():
    party = PureRoom(*FOUR)
    party.host_does(do.MakeHost, party.id("Dan"))
    party.disconnect("Ann")
    party.connect("Ann")
    assert party.room.host == "Dan"


def test_neither_a_spectator_nor_a_computer_becomes_host():
    party = PureRoom("Ann")
    computer = party.add_computer()
    with refused("not_now"):
        party.host_does(do.MakeHost, party.id(computer))
    party.connect("spectator")
    party.vanish("Ann")
    assert party.room.host == "Ann"
    party.join("Zed", "spectator")
    assert party.room.host == "spectator"


def test_a_host_need_not_play():
    party = PureRoom(*FOUR, host="laptop").start("teams").play_out()
    assert (party.view("laptop").you.seats, party.room.host, party.standing.over) == ((), "laptop", True)


def test_the_host_can_skip_a_psychic_or_name_another():
    party = teams(*FOUR, "Eve")
    party.host_does(do.Skip)
    assert (party.psychic, party.notices) == ("Cat", ["skipped"])
    with refused("not_now"):
        party.host_does(do.Skip, party.id("Bob"))
    party.clue().host_does(do.Skip, party.id("Ann"))
    assert (party.psychic, party.target) == ("Ann", None)


def test_the_host_can_void_a_turn_whose_guessers_are_gone():
    party = PureRoom(*FOUR).start("coop", "Ann").clue()
    party.disconnect("Bob", "Cat", "Dan")
    party.host_does(do.Skip)
    assert (party.phase, party.standing.turns_left, party.notices) == ("stalled", 7, ["voided"])
    party.connect("Cat")
    assert (party.phase, party.psychic) == ("clue", "Cat")


@pytest.mark.parametrize("first", ["Cat", "Ann"], ids=["as Psychic", "as the only guesser"])
def test_a_team_of_two_does_not_go_round_in_circles_once_its_sleeper_is_skipped(first):
    party = PureRoom(*FOUR).start("teams", first, first_team="sun")
    party.disconnect("Cat")
    if first == "Ann":
        party.clue()
    party.host_does(do.Skip)
    assert (party.phase, party.view().room.shortage.code) == ("stalled", "need_players")
    assert "start" in party.offered("Ann")
    party.connect("Cat")
    assert party.phase == "clue"
    party.wait(1)
    party.disconnect("Cat")
    assert party.view().room.shortage is None


def test_voiding_a_turn_that_someone_could_play_leaves_sleepers_in_the_rotation():
    party = PureRoom(*FOUR).start("coop", "Ann").clue()
    party.disconnect("Bob")
    party.host_does(do.Skip)
    assert party.psychic == "Bob"


def test_the_host_can_skip_the_call():
    party = teams().clue().lock(50)
    party.host_does(do.MoveOn)
    assert (party.view().reveal.call, party.standing.scores, party.notices) == (
        None,
        {"sun": 3, "moon": 1},
        ["moved_on"],
    )


def test_there_is_no_call_when_the_other_team_has_left():
    party = teams().clue().lock()
    party.does("Bob", do.Leave)
    party.does("Dan", do.Leave)
    assert party.phase == "reveal"


def test_a_psychic_who_leaves_is_replaced_before_the_clue_but_not_after():
    party = PureRoom(*FOUR).start("coop", "Bob")
    party.does("Bob", do.Leave)
    party.clue("Cat").does("Cat", do.Leave)
    assert (party.lock().psychic, party.standing.scores) == ("Cat", {"all": 3})


def short_of_a_player(*names):
    party = teams(*names).play(50)
    party.does("Dan", do.Leave)
    party.host_does(do.Next)
    assert (party.phase, party.view().room.shortage is not None) == ("stalled", True)
    return party


def test_a_team_below_two_can_be_reshuffled_and_keeps_the_score():
    party = short_of_a_player(*FOUR, "Eve")
    party.host_does(do.Shuffle)
    assert (party.phase, party.turn.team, party.standing.scores) == ("clue", "moon", {"sun": 3, "moon": 1})


def test_a_team_below_two_can_turn_to_coop():
    party = short_of_a_player()
    party.host_does(do.Start, "coop")
    assert (party.phase, party.view().game.mode) == ("clue", "coop")


@pytest.mark.parametrize("arrival", [lambda party: party.join("Eve"), PureRoom.add_computer])
def test_a_stalled_game_goes_on_by_itself_when_the_seat_is_filled(arrival):
    party = short_of_a_player()
    arrival(party)
    assert party.phase == "clue"


def test_a_game_with_enough_players_cannot_be_restarted_by_a_stray_tap():
    with refused("not_now"):
        teams().host_does(do.Start)


def test_a_clue_timer_passes_the_turn_to_a_teammate():
    party = teams(clue_seconds=30)
    party.wait(30)
    assert (party.psychic, party.notices, party.view().clock.remaining) == ("Cat", ["clue_time_up"], 30_000)


def test_three_clue_timers_in_a_row_pause_the_game_and_spare_the_deck():
    party = teams(clue_seconds=30)
    party.wait(3600)
    assert (party.notices.count("clue_time_up"), party.notices[-1], party.view().clock.paused) == (
        3,
        "idle_pause",
        True,
    )


def test_a_dial_timer_locks_the_needle_where_it_lies():
    party = teams(dial_seconds=30).clue()
    party.does("Cat", do.Place, 123)
    party.wait(30)
    assert (party.phase, party.turn.needle, party.notices) == ("call", 123, ["dial_time_up"])


def test_a_lock_made_in_time_finishes_its_countdown_but_cancelling_buys_no_time():
    party = teams(*FOUR, "Eve", dial_seconds=30).clue()
    party.wait(29)
    party.does("Cat", do.Lock, 123)
    party.wait(2)
    party.does("Eve", do.Cancel)
    assert (party.phase, party.turn.needle) == ("call", 123)


@pytest.mark.parametrize(
    ("leanings", "call"), [({}, None), ({"Bob": "left"}, "left"), ({"Bob": "left", "Dan": "right"}, None)]
)
def test_a_call_timer_takes_the_majority_of_leanings(leanings, call):
    party = teams(call_seconds=10).clue().lock()
    for name, direction in leanings.items():
        party.does(name, do.Lean, direction)
    party.wait(10)
    assert party.view().reveal.call == call


def test_the_host_can_pause_the_timer():
    party = teams(clue_seconds=30)
    party.wait(10)
    party.host_does(do.Pause, True)
    party.wait(1000)
    party.host_does(do.Pause, True)
    assert (party.view().clock.remaining, party.view().clock.running) == (20_000, False)
    party.host_does(do.Pause, False)
    party.wait(19)
    assert (party.view().clock.remaining, party.notices) == (1000, ["paused", "resumed"])


def test_changing_a_timer_restarts_it_and_repeating_the_setting_does_not():
    party = teams(clue_seconds=30)
    party.wait(10)
    party.configure(clue_seconds=30, locked=True)
    assert party.view().clock.remaining == 20_000
    party.configure(clue_seconds=60)
    assert party.view().clock.remaining == 60_000
    party.configure(clue_seconds=0)
    assert party.view().clock is None


def test_an_abandoned_room_does_not_play_itself_out():
    party = teams(dial_seconds=30).clue()
    party.connect("spectator")
    party.disconnect(*FOUR)
    assert next_due(party.table) is None
    party.wait(86_400)
    party.connect("Cat")
    assert (party.phase, party.view().clock.remaining) == ("dial", 30_000)


def test_a_rescue_applies_only_to_the_phase_that_it_was_asked_in():
    party = teams()
    skip = do.Skip(party.turn.id, n=0, phase="clue")
    party.clue()
    with refused("turn_passed"):
        party.send("Ann", skip)


def test_a_latecomer_takes_over_when_the_only_guesser_leaves():
    party = teams().clue()
    party.join("Eve")
    party.does("Cat", do.Leave)
    assert party.who_may("lock") == ["Eve"]


def test_the_host_is_told_who_a_skip_would_make_psychic():
    party = teams().play()
    party.host_does(do.Next)
    assert party.view("Ann").you.skip_to == party.id("Dan")
    party.disconnect("Bob")
    assert party.view("Ann").you.skip_to is None
    party.host_does(do.Skip)
    assert party.phase == "stalled"
