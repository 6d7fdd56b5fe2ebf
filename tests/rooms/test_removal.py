"""Removing somebody erases them, and freeing a seat does not."""

import pytest

from tests.support import invariants
from tests.support.pure_room import FOUR, PureRoom, refused
from wavedial.protocol import commands as do
from wavedial.rooms.modes.registry import MODES


def a_troll_who_has_won_twice():
    party = PureRoom("Ann", "Bob", "Cat", "Troll")
    party.configure(guest_cards=True)
    party.device_does("Troll", do.NameTeam, party.seat("Troll").team, "Trollish team")
    for game in range(2):
        for card in range(5):
            party.does("Troll", do.WriteCard, f"Trollish {game} {card}", "Card")
        party.start("crowd", "Troll", rounds=2).clue(text="Trollish clue").play(0)
        party.host_does(do.Ban, party.turn.spectrum.left, party.turn.spectrum.right)
        party.host_does(do.Next)
        party.clue().does("Troll", do.Lock, party.target)
        party.play(400).does("Troll", do.Chat, "Trollish chat")
    assert party.standing.winners == (party.id("Troll"),)
    return party


def assert_erased(party, troll):
    assert b"Troll" not in party.stored.replace(b'"device":"Troll"', b"")
    assert "Troll" not in invariants.all_that_is_sent(party, "Ann")
    assert troll not in {*party.standing.scores, *(award.seat for award in party.view().game.awards)}
    assert all(game.result.seats and troll not in game.result.seats for game in party.memory().games)
    invariants.check_record(party)


def test_a_removed_player_wins_nothing_and_leaves_the_store():
    party = a_troll_who_has_won_twice()
    troll, revision = party.id("Troll"), party.view().room.revision
    party.host_does(do.Remove, troll)
    assert_erased(party, troll)
    assert party.view().room.revision > revision


def test_giving_up_the_seat_saves_nothing_from_a_removal():
    party = a_troll_who_has_won_twice()
    troll = party.id("Troll")
    party.does("Troll", do.Leave)
    (unseated,) = party.view("Ann").you.unseated
    assert (unseated.name, party.view("Bob").you.unseated) == ("Troll", ())
    party.host_does(do.RemoveMember, unseated.id)
    assert_erased(party, troll)
    with refused("removed"):
        party.join("Back again", "Troll")


def test_nor_does_coming_back_under_another_name():
    party = a_troll_who_has_won_twice()
    troll = party.id("Troll")
    party.does("Troll", do.Leave)
    party.join("Angel", "Troll")
    party.host_does(do.Remove, party.id("Angel"))
    assert_erased(party, troll)


def test_a_stand_in_leaves_past_games_for_the_owner_to_erase():
    party = a_troll_who_has_won_twice()
    troll = party.id("Troll")
    party.vanish("Ann")
    party.host_does(do.Remove, troll)
    assert "Troll" not in str([party.view("Bob"), party.story()])
    assert party.memory().games[1].result.winners == ("Troll",)
    party.connect("Ann")
    (shut_out,) = party.view("Ann").you.shut_out
    assert (shut_out.name, shut_out.in_past_games) == ("Troll", True)
    party.host_does(do.RemoveMember, shut_out.id)
    assert_erased(party, troll)


def test_erasing_from_past_games_announces_no_second_removal():
    party = a_troll_who_has_won_twice()
    party.vanish("Ann")
    party.host_does(do.Remove, party.id("Troll"))
    assert party.notices[-1] == "removed"
    party.connect("Ann")
    party.host_does(do.RemoveMember, party.view("Ann").you.shut_out[0].id)
    assert party.notices.count("removed") == 1


def test_a_clue_whose_card_was_erased_is_not_among_the_best():
    party = PureRoom("Ann", "Bob", "Troll")
    party.configure(guest_cards=True)
    for card in range(5):
        party.does("Troll", do.WriteCard, f"Trollish {card}", "Card")
    party.start("crowd", "Bob", rounds=1).play(0)
    assert [best.spectrum.right for best in party.memory().best_clues] == ["Card"]
    party.host_does(do.Remove, party.id("Troll"))
    assert not party.memory().best_clues


def test_forgetting_past_games_forgets_the_name_that_was_kept_for_them():
    party = a_troll_who_has_won_twice()
    party.vanish("Ann")
    party.host_does(do.Remove, party.id("Troll"))
    party.connect("Ann")
    party.host_does(do.ClearMemory)
    assert [(one.name, one.in_past_games) for one in party.view("Ann").you.shut_out] == [("", False)]
    assert b"Troll" not in party.stored.replace(b'"device":"Troll"', b"")


def test_freeing_a_seat_erases_nothing_and_shuts_nobody_out():
    party = a_troll_who_has_won_twice()
    party.disconnect("Troll")
    before = party.memory(), party.story().turns, party.story().people, party.past_story(1).turns
    party.host_does(do.FreeSeat, party.id("Troll"))
    assert [seat.name for seat in party.view().seats] == ["Ann", "Bob", "Cat"]
    assert (party.memory(), party.story().turns, party.story().people, party.past_story(1).turns) == before
    party.disconnect("Ann", "Bob", "Cat")
    party.join("Troll")


def test_removing_a_lost_phone_erases_nothing_of_the_seat_that_it_had():
    party = a_troll_who_has_won_twice()
    party.hand_over("Troll", "new phone")
    party.host_does(do.RemoveMember, party.view("Ann").you.unseated[0].id)
    assert [game.result.winners for game in party.memory().games] == [("Troll",), ("Troll",)]


def test_a_removed_device_stays_out_with_all_its_seats_until_it_is_let_in():
    party = PureRoom("Ann", "Troll")
    for number in range(20, 40):
        party.join(f"Troll {number}", "Troll")
    party.host_does(do.Remove, party.id("Troll 25"), True)
    assert [seat.name for seat in party.view().seats] == ["Ann"]
    with refused("removed"):
        party.join("Back again", "Troll")
    party.host_does(do.LetIn, party.view("Ann").you.shut_out[0].id)
    party.join("Sorry", "Troll")


@pytest.mark.parametrize("mode", MODES)
def test_a_turn_is_redone_if_its_clue_is_by_the_removed_player(mode):
    party = PureRoom(*FOUR, "Eve", "Troll").start(mode, "Troll", first_team="moon")
    for name in {*party.who_may("choose"), *party.who_may("clue")}:
        while party.own(name).draft:
            party.clue(name, "Trollish" if name == "Troll" else "Soup")
    while b"Trollish" not in party.pushed():
        party.play().host_does(do.Next)
    turn, played = party.turn.id, party.view().game.played
    party.host_does(do.Remove, party.id("Troll"))
    assert (party.turn.id != turn, party.view().game.played, "redo" in party.notices) == (True, played, True)
    assert b"Trollish" not in party.stored
    invariants.check_record(party.play_out())


@pytest.mark.parametrize("mode", ["sync", "lineup"])
def test_while_everybody_writes_the_others_keep_their_clues(mode):
    party = PureRoom(*FOUR).start(mode).clue("Dan", "Trollish").clue("Bob", "Xylophone")
    party.host_does(do.Remove, party.id("Dan"))
    assert (b"Trollish" in party.stored, b"Xylophone" in party.stored) == (False, True)


@pytest.mark.parametrize("step", ["dealt", "picked", "clued"])
@pytest.mark.parametrize("mode", MODES)
def test_a_removed_players_cards_are_taken_back(mode, step):
    party = PureRoom(*FOUR, "Eve", "Troll")
    party.configure(guest_cards=True)
    for number in range(3):
        party.does("Troll", do.WriteCard, f"Trollish {number}", "Card")
    party.start(mode, "Ann", first_team="sun")
    for name in party.who_may("choose") if step != "dealt" else ():
        party.does(name, do.Choose, 0)
    for name in party.who_may("clue") if step == "clued" else ():
        party.write_all(name)
    party.host_does(do.Remove, party.id("Troll"))
    assert b"Trollish" not in party.stored
    invariants.check_record(party.play_out())


def test_letting_somebody_in_does_not_save_their_past_games_from_a_later_removal():
    party = a_troll_who_has_won_twice()
    troll = party.id("Troll")
    party.vanish("Ann")
    party.host_does(do.Remove, troll)
    party.connect("Ann")
    party.host_does(do.LetIn, party.view("Ann").you.shut_out[0].id)
    party.join("Sorry", "Troll")
    party.host_does(do.Remove, party.id("Sorry"))
    assert_erased(party, troll)
