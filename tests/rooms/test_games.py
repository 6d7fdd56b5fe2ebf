"""Teams and Co-op, from the lobby to the rematch."""

import pytest

from tests.support.pure_room import FOUR, PureRoom, refused, teams
from wavedial.protocol import commands as do
from wavedial.protocol.limits import TURNS_PER_GAME
from wavedial.protocol.views import Shortage


def psychics(party, turns):
    return [party.play().psychic for _ in range(turns)]


def test_start_says_what_is_missing_and_coop_takes_fewer():
    party = PureRoom("Ann", "Bob", "Cat")
    assert party.view().room.shortage == Shortage("need_players", 1)
    with refused("need_players"):
        party.host_does(do.Start)
    assert party.start("coop").phase == "clue"


def test_start_names_the_team_that_is_short():
    party = PureRoom(*FOUR)
    party.device_does("Bob", do.SetTeam, party.id("Bob"), "sun")
    assert party.view().room.shortage == Shortage("need_teammates", 1, "moon")
    with refused("need_teammates"):
        party.host_does(do.Start)


def test_a_shuffle_shares_out_those_who_are_really_here():
    line_ups = set()
    for seed in range(10):
        party = PureRoom(*FOUR, "Eve", "Fay", "Gus", seed=seed)
        party.vanish("Eve", "Fay", "Gus")
        party.host_does(do.Shuffle)
        line_ups.add(tuple(party.seat(name).team for name in FOUR))
    assert len(line_ups) > 1
    assert {line_up.count("sun") for line_up in line_ups} == {2}


def test_the_starting_team_and_psychic_are_random_unless_chosen():
    assert {PureRoom(*FOUR, seed=seed).start("teams").psychic for seed in range(30)} == set(FOUR)
    party = PureRoom(*FOUR).start("teams", "Dan", "Cat", first_team="moon")
    assert (party.standing.scores, psychics(party, 2)) == ({"sun": 1, "moon": 0}, ["Dan", "Cat"])


def test_teams_alternate_and_the_psychic_goes_round_each():
    assert psychics(teams(*FOUR, "Eve"), 8) == ["Ann", "Bob", "Cat", "Dan", "Eve", "Bob", "Ann", "Dan"]


def test_the_rotation_passes_over_the_absent_and_takes_them_first_when_they_return():
    party = PureRoom(*FOUR).start("coop", "Ann")
    party.vanish("Bob")
    assert psychics(party, 4) == ["Ann", "Cat", "Dan", "Ann"]
    party.connect("Bob")
    assert psychics(party, 2) == ["Bob", "Cat"]


def test_a_sleeping_phone_keeps_its_place_in_the_rotation():
    party = teams().play()
    party.disconnect("Bob")
    party.wait(179)
    assert party.turn.next_psychic == party.id("Bob")
    party.wait(1)
    assert party.turn.next_psychic is None


def test_a_bullseye_from_behind_plays_again_with_a_new_psychic():
    party = teams(goal=20).play().play(0).play().play(0).play(0)
    assert (party.standing.scores, party.standing.twist) == ({"sun": 4, "moon": 9}, "catch_up")
    assert (party.play(0).psychic, party.standing.twist) == ("Cat", "catch_up")
    assert (party.play(0).psychic, party.standing.twist, party.standing.up) == ("Ann", None, "moon")


def test_sudden_death_is_one_turn_each_and_a_redo_uses_up_neither():
    party = teams(goal=5).play(100).play(50).play(50, called=True)
    assert (party.standing.scores, party.standing.twist) == ({"sun": 5, "moon": 5}, "sudden_death")
    party.play(0).host_does(do.Next)
    party.clue().host_does(do.Redo)
    assert (party.standing.over, party.standing.turns_left, party.turn.team) == (False, 1, "sun")
    assert (party.play(50).phase, party.standing.winners) == ("over", ("moon",))


def test_coop_has_no_call_and_a_bullseye_earns_three_and_a_card():
    party = PureRoom("Ann", "Bob").start("coop").clue().lock(0)
    assert (party.view().reveal.wedge_points, party.view().reveal.points) == (4, {"all": 3})
    assert (party.standing.turns_left, party.standing.twist) == (7, "bonus_card")
    assert (party.play_out(50).view().game.played, party.standing.tier, party.standing.winners) == (8, 8, ("all",))


def test_a_rematch_swaps_the_starting_team_and_carries_the_rotation_on():
    party = teams(*FOUR, "Eve", "Fay", goal=5, wedge=56, packs=("work",)).play(0).play().play(0)
    settings = party.view().room.settings
    party.host_does(do.Start)
    assert (party.standing.scores, party.view().room.settings) == ({"sun": 1, "moon": 0}, settings)
    assert psychics(party, 2) == ["Dan", "Eve"]


def test_another_mode_in_between_does_not_undo_the_swap():
    party = teams().play_out().start("coop").play_out()
    assert party.start("teams").turn.team == "moon"


def test_house_rules_change_from_the_next_game():
    party = teams()
    party.configure(goal=5, wedge=36, mode="coop")
    assert (party.play(22).play(0).phase, party.standing.scores) == ("reveal", {"sun": 4, "moon": 5})


def test_teams_are_frozen_during_a_turn_and_only_the_host_moves_players_between_turns():
    party = teams(*FOUR, "Eve")
    for device in ("Eve", "Ann"):
        with refused("teams_frozen"):
            party.device_does(device, do.SetTeam, party.id("Eve"), "moon")
    with refused("teams_frozen"):
        party.host_does(do.Shuffle)
    party.play().host_does(do.SetTeam, party.id("Eve"), "moon")
    assert party.seat("Eve").team == "moon"


def test_a_latecomer_joins_the_smaller_team_from_the_next_turn():
    party = teams(*FOUR, "Eve").clue()
    party.join("Fay")
    assert (party.seat("Fay").team, party.lock().who_may("call")) == ("moon", ["Bob", "Dan"])
    party.call(True).host_does(do.Next)
    assert party.clue().who_may("lock") == ["Dan", "Fay"]


def test_a_latecomer_is_psychic_before_anyone_has_a_second_go():
    party = PureRoom("Ann", "Bob").start("coop", "Ann").play()
    party.join("Cat")
    assert psychics(party, 3) == ["Bob", "Cat", "Ann"]


def test_a_game_that_the_host_ends_has_no_winner_and_leads_back_to_the_lobby():
    party = teams().play(0)
    party.host_does(do.EndGame)
    assert (party.phase, party.standing.winners, party.view().game.ended_early) == ("over", (), True)
    party.host_does(do.OpenLobby)
    assert (party.view().game, len(party.view().seats)) == (None, 4)


def test_a_game_in_which_nobody_ever_scores_still_ends():
    party = teams().play_out(400)
    assert (party.view().game.played, party.view().game.ended_early) == (TURNS_PER_GAME, True)


@pytest.mark.parametrize("mode", ["teams", "coop"])
def test_two_hundred_can_play(mode):
    party = PureRoom(*(f"Player {number}" for number in range(200))).start(mode).clue()
    assert party.turn.guessers == (99 if mode == "teams" else 199)
