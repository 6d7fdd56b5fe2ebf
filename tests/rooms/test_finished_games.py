"""A finished game names who really played, whatever happens to their seats."""

import pytest

from tests.support.pure_room import FOUR, PureRoom, teams
from wavedial.protocol import commands as do
from wavedial.rooms.modes.registry import MODES
from wavedial.rooms.storage import pages, snapshot


def won_by_the_sun():
    return teams(goal=5).play(0).play().play(0)


def lineup_of(story):
    return {person.name: person.team for person in story.people.values() if person.played}


AFTERWARDS = {
    "swap teams": lambda party: [party.host_does(do.SetTeam, *move) for move in (("1", "moon"), ("2", "sun"))],
    "newcomer": lambda party: party.join("Eve"),
    "winner leaves": lambda party: (party.does("Cat", do.Leave), party.join("Eve")),
    "new name": lambda party: party.device_does("Cat", do.Rename, party.id("Cat"), "Kitty"),
    "new face": lambda party: party.does("Cat", do.SetLook, 20, 11),
    "team name": lambda party: party.host_does(do.NameTeam, "sun", "Next time"),
    "seat freed": lambda party: (party.host_does(do.FreeSeat, party.id("Cat")), party.join("Eve")),
}  # fmt: skip


@pytest.mark.parametrize("change", AFTERWARDS)
def test_nothing_that_happens_on_the_recap_changes_the_game(change):
    party = won_by_the_sun()
    story, listed = party.story(), party.memory().games
    assert lineup_of(story) == {"Ann": "sun", "Bob": "moon", "Cat": "sun", "Dan": "moon"}
    AFTERWARDS[change](party)
    on_the_recap = party.story()
    party.host_does(do.Start)
    for told in (on_the_recap, party.past_story()):
        assert (told.people, told.record, told.game.teams) == (story.people, story.record, story.game.teams)
    assert party.memory().games == listed


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seconds_away", [0, 86_400])
def test_a_member_who_misses_the_evening_did_not_play(mode, seconds_away):
    party = PureRoom(*FOUR, "Eve", "Fay")
    party.disconnect("Eve")
    party.wait(seconds_away)
    party.start(mode, "Ann", "Bob", goal=5, rounds=2, laps=1)
    while party.phase != "over":
        waits_for_eve = party.turn.awaited.seats == (party.id("Eve"),)
        if waits_for_eve:
            party.host_does(do.MoveOn if "move_on" in party.offered("Ann") else do.Skip)
        elif party.phase == "reveal":
            party.host_does(do.Next)
        elif party.phase == "clue":
            party.write_all(*(name for name in {*party.who_may("choose"), *party.who_may("clue")} if name != "Eve"))
        elif party.phase == "dial":
            party.does(next(name for name in party.who_may("lock") if name != "Eve"), do.Lock, party.target)
            party.wait(3)
        else:
            party.host_does(do.MoveOn)
    assert sorted(lineup_of(party.story())) == ["Ann", "Bob", "Cat", "Dan", "Fay"]
    assert "Eve" not in str(party.memory())


def test_a_player_is_on_the_team_for_which_they_last_played():
    party = teams(*FOUR, "Eve", "Fay", goal=5).play(0)
    party.host_does(do.SetTeam, party.id("Eve"), "moon")
    party.play().does("Cat", do.Leave)
    party.host_does(do.SetTeam, party.id("Fay"), "sun")
    party.play(0)
    assert party.memory().games[0].result.winners == ("Ann", "Cat", "Fay")


def test_late_applause_reaches_every_view_and_the_stored_game():
    party = won_by_the_sun()
    party.does("Bob", do.Applaud)
    awards = party.view().game.awards
    assert (awards[-1].kind, awards[-1].applause) == ("applause", 1)
    party.host_does(do.OpenLobby)
    assert party.past_story().awards == awards


def test_a_sync_game_of_one_clue_sets_no_record():
    party = PureRoom("Ann", "Bob").start("sync").clue("Ann")
    party.host_does(do.MoveOn)
    assert party.play(0).standing.tier == 5
    assert "best_score" not in [record.kind for record in party.memory().records]
    party.start("sync").play_out(50)
    assert [(record.value, record.possible) for record in party.memory().records if record.mode] == [(18, 24)]


def test_the_record_names_teams_one_way():
    party = teams(goal=5)
    party.host_does(do.NameTeam, "sun", "Larks")
    record = party.play(0).play().play(0).story().record
    assert record["teams"] == list(record["totals"]) == ["Larks", "moon"]


def test_a_move_writes_no_earlier_turn():
    party = PureRoom(*(f"Player {number}" for number in range(20))).start("crowd", rounds=12, everyone_clues=False)
    sizes = []
    for _ in range(12):
        if party.phase == "reveal":
            party.host_does(do.Next)
        before = party.clue().room
        assert pages.changed_pages(before, party.lock().room) is None
        sizes.append(len(snapshot.dump(party.room)))
        assert len(pages.changed_pages(before, party.play().room)) == 1
    assert sizes[-1] - sizes[1] < 11 * 60
