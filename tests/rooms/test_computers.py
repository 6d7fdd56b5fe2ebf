"""What a computer's seat may do. Its moves are made here by hand."""

import pytest

from tests.support.pure_room import FOUR, PureRoom, refused, spectra
from wavedial.protocol import commands as do
from wavedial.protocol.http import NewRoom, SoloTurn
from wavedial.protocol.views import Computers, Shortage
from wavedial.rooms.new_room import new_room
from wavedial.rules.spectrum import fingerprint

BANKED = set(spectra("Classic", 30))


def with_echo(*names, **options):
    party = PureRoom(*names, **options)
    assert party.add_computer() == "Echo"
    return party


def test_computers_are_labelled_named_apart_and_limited():
    party = PureRoom("echo")
    names = [party.add_computer() for _ in range(8)]
    assert (len(set(names)), "Echo" in names) == (8, False)
    assert [(seat.computer, seat.online) for seat in party.view().seats] == [(False, True)] + [(True, True)] * 8
    with refused("too_many_computers"):
        party.add_computer()


def test_a_computer_that_cannot_guess_is_psychic_on_every_solo_turn_with_banked_cards():
    party = with_echo("Ann").start("coop").play_out()
    turns = party.story().turns
    assert {turn.psychic for turn in turns} == {party.id("Echo")}
    assert {turn.spectrum for turn in turns} <= BANKED


def test_a_computer_that_can_guess_goes_first_and_then_takes_turns():
    party = with_echo("Ann", guess=True).start("coop")
    assert [party.play().psychic for _ in range(3)] == ["Echo", "Ann", "Echo"]


def test_three_friends_and_a_computer_play_teams():
    party = with_echo("Ann", "Bob", "Cat").start("teams", "Ann", first_team="sun")
    assert [party.play().psychic for _ in range(4)] == ["Ann", "Echo", "Cat", "Echo"]


def test_anyone_may_go_on_to_a_computers_turn():
    party = with_echo("Ann", "Bob", "Cat").start("teams", first_team="sun").play()
    assert "next" in party.offered("Cat")


def test_a_team_of_computers_needs_one_that_can_guess():
    party = PureRoom("Ann", "Bob")
    party.host_does(do.SetTeam, party.id("Bob"), "sun")
    party.add_computer()
    party.add_computer()
    assert party.view().room.shortage == Shortage("need_person", 1, "moon")


def test_computers_do_not_play_without_people():
    party = with_echo(host="laptop", guess=True)
    party.add_computer()
    with refused("need_person"):
        party.start("coop")


def test_a_game_that_needs_a_computers_clues_gets_a_pack_that_it_knows():
    party = with_echo("Ann")
    assert party.view().room.computers == Computers(guess=False, know_packs=True)
    party.send("Ann", do.Configure(mode="coop", packs=("work",), n=0))
    assert party.view().room.computers == Computers(guess=False, know_packs=False)
    assert party.view().room.standby_pack == "classic"
    assert party.view().room.shortage == Shortage("need_players", 1)
    party.start("coop")
    assert (party.room.settings.packs, party.notices) == (("work", "classic"), ["pack_added"])
    assert set(party.own("Echo").draft.card) <= BANKED


@pytest.mark.parametrize("guess", [False, True])
@pytest.mark.parametrize("mode", ["coop", "sync", "crowd", "lineup"])
def test_a_computer_with_no_clues_for_the_rooms_packs_gives_none(mode, guess):
    party = with_echo("Ann", "Bob", "Cat", guess=guess).start(mode, packs=("work",))
    assert party.room.settings.packs == ("work",)
    assert party.own("Echo").draft is None
    assert party.id("Echo") not in [seat.id for seat in party.table.mode.psychics(party.table)]


@pytest.mark.parametrize("mode", ["coop", "sync"])
def test_a_computer_that_must_replace_a_card_after_the_packs_changed_says_where_it_deals_from(mode):
    party = with_echo("Ann", "Bob", guess=True).start(mode, computer_role="psychic")
    party.send("Ann", do.Configure(packs=("work",), n=0))
    card = party.own("Echo").draft.card[0]
    party.send("Ann", do.Ban(card.left, card.right, n=0))
    assert set(party.own("Echo").draft.card) <= BANKED - {card}
    assert (party.room.settings.packs, party.notices) == (("work", "classic"), ["pack_added"])


def test_banning_too_many_of_its_cards_stops_a_computer_from_being_psychic():
    party = with_echo("Ann", cards=24).start("coop")
    card, *_ = party.library.bank
    party.send("Ann", do.Ban(card.left, card.right, n=0))
    assert party.view().room.computers == Computers(guess=False, know_packs=False)
    assert party.table.psychics(None) == []


@pytest.mark.parametrize(("role", "psychic"), [("psychic", "Echo"), ("guesser", "Ann")])
def test_a_computer_can_be_kept_to_one_role(role, psychic):
    party = with_echo("Ann", guess=True).start("coop", computer_role=role)
    assert [party.play().psychic for _ in range(3)] == [psychic] * 3


@pytest.mark.parametrize(("count", "fresh"), [(20, slice(20, 30)), (30, slice(6))])
def test_solo_deals_what_has_not_been_played_and_then_what_was_played_longest_ago(count, fresh):
    cards, party = spectra("Classic", 30), with_echo("Ann", guess=True)
    played = tuple(SoloTurn(card.left, card.right, "Lava") for card in cards[:count])
    party.room, _ = new_room(party.room, NewRoom(solo=played), party.library, party.rng)
    party.start("coop")
    assert set(party.own("Echo").draft.card) <= set(cards[fresh])
    assert fingerprint("Lava") in party.room.heard


def test_a_computer_that_fails_to_improvise_falls_back_to_a_banked_card():
    party = with_echo("Ann", improvise=True).start("coop", packs=("work",))
    assert BANKED.isdisjoint(party.own("Echo").draft.card)
    party.does("Echo", do.GiveUp)
    assert (set(party.own("Echo").draft.card) <= BANKED, party.notices) == (True, ["computer_stumped"])


def test_the_room_remembers_the_clues_that_computers_gave():
    party = with_echo("Ann", guess=True).start("coop").clue(text="Lava").play().play()
    assert party.room.heard == (fingerprint("Lava"),)


def test_a_clue_for_a_computer_guesser_must_be_typed():
    party = with_echo("Ann", guess=True).start("coop", "Ann")
    assert party.own("Ann").draft.must_type
    with refused("clue_must_be_typed"):
        party.clue(text="")
    assert party.clue().who_may("lock") == ["Echo"]


def test_beside_people_a_computer_only_offers_a_marker_and_only_on_a_typed_clue():
    party = with_echo("Ann", "Bob", "Cat", guess=True).start("coop", "Ann").clue()
    assert party.own("Echo").actions == ("mark",)
    party.does("Bob", do.Lock, 1)
    assert party.own("Echo").actions == ()
    party.host_does(do.Redo)
    assert party.clue(text="").own("Echo").actions == ()


def test_a_computer_offers_no_marker_on_a_computers_clue():
    party = with_echo("Ann", guess=True)
    other = party.add_computer()
    assert party.start("coop", other).clue().own("Echo").actions == ()


def test_a_computers_leaning_does_not_decide_a_call_that_times_out():
    party = PureRoom(*FOUR, guess=True)
    party.add_computer("moon")
    party.start("teams", first_team="sun", call_seconds=10).clue().lock()
    party.does("Echo", do.Lean, "left")
    party.does("Bob", do.Lean, "right")
    party.wait(10)
    assert party.view().reveal.call == "right"


def test_a_stumped_guesser_never_stalls_the_turn():
    solo = with_echo("Ann", guess=True).start("coop", "Ann").clue()
    solo.does("Echo", do.GiveUp)
    assert (solo.phase, solo.standing.turns_left) == ("clue", 7)
    crowd = with_echo("Ann", "Bob", guess=True).start("crowd", "Ann").clue()
    crowd.does("Echo", do.GiveUp)
    assert list(crowd.lock().view().reveal.dials) == [crowd.id("Bob")]


def test_in_solo_sync_a_computer_that_cannot_guess_writes_every_clue():
    party = with_echo("Ann").start("sync")
    assert [writer.seat for writer in party.turn.writers] == [party.id("Echo")]


def test_a_turn_whose_last_guesser_leaves_makes_way_for_a_computers():
    party = with_echo("Ann", "Bob").start("coop", "Ann").clue()
    party.does("Bob", do.Leave)
    assert (party.psychic, party.notices[-1]) == ("Echo", "voided")


def test_a_computer_is_not_dealt_again_once_it_knows_none_of_the_cards():
    party = with_echo("Ann", "Bob").start("coop", "Echo")
    party.configure(packs=("work",))
    party.host_does(do.Redo)
    assert party.psychic != "Echo"


def test_a_presenting_computer_needs_clues_too():
    party = with_echo("Ann", "Bob", guess=True)
    party.start("rivals", packs=("work",), presenter=party.id("Echo"))
    assert (party.psychic, party.room.settings.packs) == ("Echo", ("work", "classic"))
