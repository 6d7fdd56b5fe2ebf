import json

import msgspec
import pytest

from tests.support.pure_room import FOUR, PureRoom, teams
from wavedial.protocol import commands as do
from wavedial.protocol.recap import Result
from wavedial.rules.record import replay


def awards(party):
    return {award.kind: (party.room.name_of(award.seat), award.distance) for award in party.story().awards}


def rescored(party):
    mode, standing = replay(json.loads(msgspec.json.encode(party.story().record)))
    return mode.result(standing)


def test_during_play_the_recap_holds_finished_turns_alone():
    party = teams().clue(text="Lava").play(50, called=True)
    party.host_does(do.Next)
    story = party.clue(text="Ice").story()
    assert [turn.clue for turn in story.turns] == [turn["clue"] for turn in story.record["turns"]] == ["Lava"]
    assert story.course == ({"sun": 0, "moon": 1}, {"sun": 3, "moon": 2})


def test_the_record_puts_the_starting_team_first_and_keeps_the_house_rules():
    party = PureRoom(*FOUR).start("teams", first_team="moon", goal=5, wedge=56).play(28).play().play(28)
    assert rescored(party) == {"scores": [8, 1], "next": None, "sudden_death": False, "winner": 0}


def test_the_record_keeps_a_newcomer_apart_from_a_leaver_of_the_same_name():
    party = PureRoom(*FOUR).start("crowd", "Ann").play(0)
    party.does("Dan", do.Leave)
    party.join("Dan", "other")
    assert rescored(party.play(50)) == {"scores": {"Ann": 7, "Bob": 7, "Cat": 7, "Dan'": 4, "Dan": 3}}


def test_a_shared_needle_earns_its_psychic_the_awards():
    party = PureRoom("Ann", "Bob").start("coop", "Ann").play(5).play(40).play(300).play(60)
    assert awards(party) == {"best_clue": ("Ann", 5), "wildest_miss": ("Ann", 300), "in_tune": ("Bob", 50)}


def test_in_a_crowd_the_best_clue_has_the_closest_median_and_one_lucky_needle_is_not_in_tune():
    party = PureRoom(*FOUR).start("crowd", "Ann").clue().lock(10).lock(20).lock(450).play(30).play(40)
    party.join("Eve")
    party.host_does(do.Next)
    party.clue().does("Eve", do.Lock, party.target)
    party.play(50)
    assert awards(party) == {"best_clue": ("Ann", 20), "wildest_miss": ("Dan", 450), "in_tune": ("Bob", 33)}


def test_playing_most_does_not_put_the_worst_player_in_tune():
    party = PureRoom("Ann", "Bob").start("coop", "Ann").play(300).play(0).play(200)
    assert awards(party) == {"best_clue": ("Bob", 0), "wildest_miss": ("Ann", 300)}


@pytest.mark.parametrize(("misses", "kinds"), [((), []), ((400,), ["best_clue"]), ((10, 100), ["best_clue"])])
def test_no_award_is_given_for_what_did_not_happen(misses, kinds):
    party = PureRoom("Ann", "Bob").start("coop")
    for miss in misses:
        party.play(miss)
    assert list(awards(party)) == kinds


def test_the_last_twenty_games_are_kept():
    party = teams(goal=5).play(0).play().play(0)
    assert party.memory().games[0].result == Result("teams", "sun", ("Ann", "Cat"), (8, 1), None, None, ("1", "3"))
    for _ in range(20):
        party.start("crowd", rounds=1).play()
    party.host_does(do.OpenLobby)
    assert [game.result.mode for game in party.memory().games] == ["crowd"] * 20
    assert len(party.pages) == 40


def test_a_clue_is_applauded_once_by_anyone_but_its_author():
    party = PureRoom(*FOUR).start("crowd", "Ann", rounds=1).play()
    party.does("Bob", do.Applaud)
    party.does("Cat", do.Applaud)
    assert party.who_may("applaud") == ["Dan"]
    assert [(award.seat, award.applause) for award in party.story().awards if award.kind == "applause"] == [("1", 2)]


def test_a_computer_wins_no_award_over_a_person():
    party = PureRoom("Ann", "Bob")
    party.add_computer()
    party.start("coop").play(0).play(300)
    assert party.story().turns[0].psychic == party.id("Echo")
    assert {party.room.name_of(award.seat) for award in party.story().awards} <= {"Ann", "Bob"}
    assert party.story().awards


@pytest.mark.parametrize(("mode", "turns"), [("crowd", 5), ("rivals", 6)])
def test_a_game_can_last_until_everyone_has_given_a_clue(mode, turns):
    played = PureRoom(*FOUR, "Eve").start(mode, everyone_clues=True).play_out().story().turns
    assert (len(played), len({turn.psychic for turn in played})) == (turns, 5)
