import pytest

from tests.support.pure_room import FOUR, PureRoom, refused
from wavedial.protocol import commands
from wavedial.protocol.views import Shortage

# Three to a team, in the order of TEAMS.
NINE = (*FOUR, "Eve", "Fay", "Gus", "Hal", "Ivy")


def rivals(*names, teams=3, guess=False, **settings):
    """The teams fill in turn, and the Sun's Ann gives the first clue."""
    party = PureRoom("Ann", guess=guess)
    party.configure(mode="rivals", teams=teams)
    party.does("Ann", commands.SetTeam, "sun")
    for name in (names or NINE)[1:]:
        party.join(name)
    return party.start("rivals", "Ann", first_team="sun", **settings)


def members(party):
    return {
        team.id: [seat.name for seat in party.view().seats if seat.team == team.id] for team in party.view().room.teams
    }


def test_every_team_guesses_at_once_and_one_that_never_touched_its_needle_scores_nothing():
    party = rivals().clue()
    assert party.who_may("place") == list(NINE[1:])
    party.does("Dan", commands.Place, party.off_by(0))
    party.does("Bob", commands.Place, party.off_by(100))
    party.host_does(commands.MoveOn)
    assert party.standing.scores == {"sun": 4, "moon": 2, "comet": 0}
    assert party.view().reveal.dials.keys() == {"sun", "moon"}


def test_a_team_shares_its_needle_markers_and_countdown_with_nobody_else():
    party = rivals().clue()
    before = {device: party.pushed(device) for device in (None, "Ann", "Cat", "Dan")}
    party.does("Bob", commands.Mark, 111)
    party.does("Bob", commands.Place, 222)
    party.does("Eve", commands.Lock, 333)
    assert {device: party.pushed(device) for device in before} == before
    own = party.own("Hal")
    assert (own.needle, own.markers, own.committing) == (333, {party.id("Bob"): 111}, party.id("Eve"))
    assert (party.who_may("cancel"), party.view("Hal").clock.countdown) == (["Bob", "Eve", "Hal"], 3000)

    party.does("Hal", commands.Cancel)
    party.wait(3)
    assert party.turn.locked_teams == ()
    party.does("Hal", commands.Lock, 444)
    party.wait(3)
    assert (party.turn.locked_teams, party.turn.needle, party.own("Bob").locked) == (("moon",), None, True)
    with refused("not_now"):
        party.does("Bob", commands.Place, 0)


def test_a_latecomer_sees_no_needle_until_the_next_round():
    party = rivals().clue()
    party.does("Dan", commands.Place, 123)
    party.join("Joy")
    assert (party.seat("Joy").team, party.own("Joy").needle) == ("sun", None)
    assert "Joy" not in party.who_may("place")
    party.play().host_does(commands.Next)
    assert "Joy" in party.clue().who_may("place")


@pytest.mark.parametrize(("teams", "rounds"), [(2, 8), (3, 9), (4, 8), (5, 10), (6, 6)])
def test_every_team_gives_as_many_clues_in_about_eight_rounds(teams, rounds):
    party = rivals(*NINE, "Joy", "Kim", "Lee", teams=teams).play_out()
    order = [turn.team for turn in party.story().turns]
    assert order == list(members(party)) * (rounds // teams)
    assert set(party.standing.winners) == set(members(party))
    assert party.memory().games[0].result.team is None


def test_the_next_team_opens_a_rematch():
    party = rivals(laps=1).play_out()
    party.host_does(commands.Start)
    assert [turn.team for turn in party.play_out().story().turns] == ["moon", "comet", "sun"]


def test_the_number_of_teams_deals_them_and_other_modes_get_two_again():
    party = PureRoom(*NINE)
    party.configure(mode="rivals", teams=4)
    assert sorted(map(len, members(party).values())) == [2, 2, 2, 3]
    party.configure(teams=5)
    assert party.view().room.shortage.code == "need_teammates"
    party.host_does(commands.Start, "teams")
    assert sorted(map(len, members(party).values())) == [4, 5]
    with refused("unknown_team"):
        party.play().host_does(commands.SetTeam, party.id("Bob"), "comet")


def test_a_mode_chosen_in_mid_game_leaves_the_teams_until_the_end():
    party = rivals(laps=1)
    party.configure(mode="teams")
    assert list(members(party)) == ["sun", "moon", "comet"]
    assert sorted(map(len, members(party.play_out()).values())) == [4, 5]


def test_a_team_names_itself_and_the_record_uses_the_name():
    party = rivals(laps=1)
    party.device_does("Bob", commands.NameTeam, "moon", " The  Owls ")
    for device, team, name, code in [
        ("Bob", "sun", "Losers", "host_only"),
        ("Cat", "comet", "the owls", "name_taken"),
        ("Cat", "comet", "Sun", "name_taken"),
        ("Cat", "comet", "x" * 25, "name_too_long"),
        ("Ann", "bolt", "Ghosts", "unknown_team"),
    ]:
        with refused(code):
            party.device_does(device, commands.NameTeam, team, name)
    with refused("psychic_silent"):
        party.clue().device_does("Ann", commands.NameTeam, "sun", "Go left")
    assert list(party.play_out().story().record["turns"][0]["dials"]) == ["The Owls", "comet", "sun"]
    party.host_does(commands.NameTeam, "moon", "")
    assert [team.name for team in party.view().room.teams] == ["", "", ""]


def test_a_team_that_has_gone_holds_nobody_up():
    party = rivals(laps=1).clue()
    party.disconnect("Bob", "Eve", "Hal")
    for name in ("Cat", "Dan"):
        party.does(name, commands.Lock, party.target)
    party.wait(29)
    assert (party.phase, party.turn.awaited.offline) == ("dial", True)
    party.wait(151)
    party.host_does(commands.Next)
    assert (party.standing.up, party.turn.team, party.view().room.shortage) == ("moon", "comet", None)
    party.vanish(*NINE[1:])
    party.host_does(commands.Skip)
    assert (party.phase, party.view().room.shortage) == ("stalled", Shortage("need_players", 3))


def test_the_timer_counts_a_needle_that_is_counting_down():
    party = rivals(dial_seconds=20).clue()
    party.wait(19)
    party.does("Bob", commands.Lock, party.target)
    party.wait(1)
    assert (party.view().reveal.points, party.own("Bob").committing) == ({"moon": 4}, None)


def test_a_computer_advises_people_and_decides_only_without_them():
    party = PureRoom("Ann", "Bob", guess=True)
    echo, sonar = party.add_computer("sun"), party.add_computer("moon")
    party.start("rivals", "Ann", first_team="sun")
    with refused("clue_must_be_typed"):
        party.clue(text="")
    party.clue()
    assert (party.who_may("lock"), party.who_may("mark")) == (["Bob", echo], ["Bob", sonar])
