"""What a computer's seat may do. Its moves are made here by hand."""

from tests.support.table import FOUR, Party, refused, spectra
from wavedial.protocol import commands as do
from wavedial.protocol.views import Computers, Shortage
from wavedial.rules.spectrum import fingerprint

BANKED = set(spectra("Classic", 30))


def with_echo(*names, **options):
    party = Party(*names, **options)
    assert party.add_computer() == "Echo"
    return party


def test_computers_are_labelled_named_apart_and_limited():
    party = Party("echo")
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
    party = Party("Ann", "Bob")
    party.host_does(do.SetTeam, party.id("Bob"), "sun")
    party.add_computer()
    party.add_computer()
    assert party.view().room.shortage == Shortage("need_person", 1, "moon")


def test_computers_do_not_play_without_people():
    party = with_echo(host="laptop", guess=True)
    party.add_computer()
    with refused("need_person"):
        party.start("coop")


def test_the_lobby_says_what_computers_can_do_and_they_bring_their_own_cards():
    party = with_echo("Ann")
    assert party.view().room.computers == Computers(guess=False, know_packs=True)
    party.start("coop", packs=("work",))
    assert party.view().room.computers == Computers(guess=False, know_packs=False)
    assert set(party.own("Echo").draft.card) <= BANKED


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
    party = Party(*FOUR, guess=True)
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
