import pytest

from tests.support.pure_room import PureRoom, refused, spectra
from wavedial.protocol import commands as do
from wavedial.protocol import frames
from wavedial.rooms.model.context import pool_of


def dealt(party, count):
    sides = []
    for _ in range(count):
        sides += party.own(party.psychic).draft.card
        party.host_does(do.Skip)
    return sides


def ban(party, *banned):
    for spectrum in banned:
        party.host_does(do.Ban, spectrum.left, spectrum.right)


def played_in(party):
    return [turn.spectrum for turn in party.play_out(400).story().turns]


def with_guests_cards(party, count):
    party.configure(guest_cards=True)
    for card in spectra("Guest", count):
        party.does("Ann", do.WriteCard, card.left, card.right)
    return party


def test_sides_that_were_passed_over_return_only_when_the_packs_run_out():
    party, played, offered = PureRoom("Ann", "Bob", cards=32), [], []
    for _ in range(6):
        party.start("coop", packs=("classic", "work"))
        for _ in range(7):
            if party.phase == "reveal":
                party.host_does(do.Next)
            offered += party.own(party.psychic).draft.card
            played.append(party.play().view().reveal.spectrum)
    assert len(set(offered[:42])) == len(set(played)) == 42


@pytest.mark.parametrize("mode", ["coop", "sync", "lineup"])
def test_a_pack_of_nine_is_played_through_before_any_card_comes_again(mode):
    party = PureRoom("Ann", "Bob", "Cat")
    party.custom_pool = pool_of(spectra("Own", 9))
    party.host_does(do.UsePack, "digest", 9)
    played = played_in(party.start(mode)) + played_in(party.start(mode))
    assert len(set(played[:9])) == 9


@pytest.mark.parametrize("mode", ["coop", "sync"])
def test_six_guests_cards_are_all_played_in_one_game_and_by_everybody(mode):
    party = with_guests_cards(PureRoom("Ann", "Bob", "Cat"), 6).start(mode)
    turns = [turn for turn in party.play_out(400).story().turns if turn.spectrum in spectra("Guest", 6)]
    assert sorted(turn.psychic for turn in turns) == ["1", "1", "2", "2", "3", "3"]
    assert len({turn.spectrum for turn in turns}) == 6


def test_a_line_up_with_a_computer_deals_guests_cards_too():
    party = with_guests_cards(PureRoom("Ann", "Bob"), 2)
    party.add_computer()
    turns = party.start("lineup", lineup_rounds=3).play_out().story().turns
    assert [(turn.spectrum in spectra("Guest", 2), len(turn.line)) for turn in turns] == [
        (True, 2),
        (True, 2),
        (False, 3),
    ]


@pytest.mark.parametrize("way", ["ban", "drop", "switch off", "remove"])
def test_sync_plays_no_guests_card_that_has_been_taken_away(way):
    party = PureRoom("Ann", "Bob", "Cat", "Dan")
    party.configure(guest_cards=True)
    for card in spectra("Guest", 8):
        party.does("Dan", do.WriteCard, card.left, card.right)
    party.start("sync").write_all("Ann", "Bob")
    if way == "ban":
        ban(party, *spectra("Guest", 8))
    elif way == "drop":
        for card in party.view("Ann").you.guest_cards:
            party.host_does(do.ReviewCard, card.id, False)
    elif way == "switch off":
        party.configure(guest_cards=False)
    else:
        party.host_does(do.Remove, party.id("Dan"))
    played = played_in(party)
    assert len(played) >= 9
    assert set(played).isdisjoint(spectra("Guest", 8))


@pytest.mark.parametrize("while_writing", [True, False])
def test_undoing_a_ban_brings_the_clue_back(while_writing):
    party = PureRoom("Ann", "Bob").start("sync").clue("Ann", "Xylophone")
    if not while_writing:
        party.write_all()
    turn = [turn for turn in party.room.game.turns if turn.clue][-1]
    ban(party, turn.spectrum)
    assert turn not in party.room.game.turns
    party.host_does(do.Ban, turn.spectrum.left, turn.spectrum.right, False)
    turns = party.play_out().story().turns
    assert (len(turns), [one.clue for one in turns if one.spectrum == turn.spectrum]) == (6, [turn.clue])


def test_a_computer_gives_no_clues_from_a_few_cards_and_repeats_none_without_a_word():
    few = PureRoom("Ann", "Bob", cards=22)
    few.add_computer()
    assert not few.view().room.computers.know_packs

    party, played = PureRoom("Ann", cards=28), []
    party.add_computer()
    for _ in range(2):
        played += played_in(party.start("coop"))
    assert (len(set(played)), party.notices) == (14, [])
    assert party.start("coop").own("Echo").draft.card == (played[0],)
    assert party.notices == ["cards_repeat"]


@pytest.mark.parametrize("mode", ["coop", "sync"])
def test_a_psychic_can_take_another_card_once_in_a_turn(mode):
    party = PureRoom("Ann", "Bob").start(mode, "Ann", clue_seconds=20)
    party.wait(5)
    first, remaining = party.own("Ann").draft, party.view().clock.remaining
    party.does("Ann", do.SwapCard)
    assert set(first.card).isdisjoint(party.own("Ann").draft.card)
    assert party.view().clock.remaining == remaining
    with refused("not_now"):
        party.does("Ann", do.SwapCard)
    with refused("turn_passed"):
        party.send("Ann", do.Choose(party.id("Ann"), first.turn, 0, n=0))
    party.clue("Ann")
    if mode == "coop":
        party.play().host_does(do.Next)
    assert "Bob" in party.who_may("swap_card")
    party.configure(swap_cards=False)
    assert party.who_may("swap_card") == []


def test_an_example_is_never_near_the_target():
    party, own = PureRoom("Ann", "Bob").start("coop"), 0
    for _ in range(60):
        name = party.psychic
        party.does(name, do.Choose, 0)
        question = frames.Example(party.id(name), party.turn.id, n=0)
        example = party.ask(name, question).example
        assert example == party.ask(name, question).example
        if example.spectrum == party.turn.spectrum:
            own += 1
            assert [clue.at for clue in example.clues] == [0, 1000]
            assert 200 <= party.target <= 800
        else:
            assert len(example.clues) == 3
        with refused("not_your_seat"):
            party.ask("Ann" if name == "Bob" else "Bob", question)
        party.host_does(do.Skip)
    assert 5 < own < 55


def test_a_banned_card_never_comes_up_until_it_is_let_back():
    party, work = PureRoom("Ann", "Bob"), spectra("Work", 10)
    ban(party, *work[:7])
    assert set(dealt(party.start("coop", packs=("work",)), 20)) == set(work[7:])
    party.host_does(do.Ban, work[0].left, work[0].right, False)
    assert set(dealt(party, 20)) == {work[0], *work[7:]}


def test_a_room_cannot_be_left_without_cards():
    party = PureRoom("Ann")
    ban(party, *spectra("Work", 10))
    with refused("no_cards"):
        party.configure(packs=("work",))
    with refused("no_cards"):
        ban(party, *spectra("Classic", 60))


def test_only_real_packs_and_cards_can_be_named():
    party = PureRoom("Ann")
    for packs in (("nonsense",), ("custom",)):
        with refused("unknown_pack"):
            party.configure(packs=packs)
    with refused("unknown_pack"):
        party.host_does(do.Ban, "Any text", "at all")


def test_a_rooms_own_pack_takes_over_and_an_edit_keeps_the_mix():
    party = PureRoom("Ann", "Bob")
    party.custom_pool = pool_of(spectra("Own", 1))
    party.host_does(do.UsePack, "first", 1)
    party.start("coop").does(party.psychic, do.Choose, 1)
    assert party.turn.spectrum == spectra("Own", 1)[0]
    party.configure(packs=("custom", "work"))
    party.host_does(do.UsePack, "second", 1)
    assert party.view().room.settings.packs == ("custom", "work")


def test_a_game_outlives_its_pack_and_still_keeps_its_bans():
    party, classic = PureRoom("Ann", "Bob", cards=4), spectra("Classic", 4)
    party.start("coop", packs=("work",))
    ban(party, classic[0])
    party.library = type(party.library)({"classic": party.library.packs["classic"]})
    assert set(dealt(party, 20)[2:]) == set(classic[1:])


def test_a_ban_takes_the_card_out_of_those_that_sync_has_already_dealt():
    party = PureRoom("Ann", "Bob", "Cat").start("sync", packs=("work",))
    party.clue("Ann").clue("Bob")
    early = next(turn.spectrum for turn in party.room.playing.turns if turn.spectrum)
    ban(party, early)
    party.write_all(*party.who_may("choose"))
    late = next(turn.spectrum for turn in party.room.playing.turns[1:] if turn.spectrum != party.turn.spectrum)
    party.play()
    ban(party, late)
    assert {early, late}.isdisjoint(turn.spectrum for turn in party.play_out().story().turns)


def test_guests_cards_are_dealt_first_unless_the_host_drops_them():
    party = PureRoom("Ann", "Bob")
    with refused("switched_off"):
        party.does("Bob", do.WriteCard, "Tame", "Wild")
    party.configure(guest_cards=True)
    for ends in (("Tame", "Wild"), ("Dull", "Duller")):
        party.does("Bob", do.WriteCard, *ends)
    with refused("card_repeats"):
        party.does("Ann", do.WriteCard, "wild", "tame")
    kept, dropped = party.view("Ann").you.guest_cards
    party.host_does(do.ReviewCard, dropped.id, False)
    party.start("coop")
    assert kept.spectrum in party.own(party.psychic).draft.card
    assert dropped.spectrum not in dealt(party, 10)
    party.wait(13 * 3600)
    assert party.view("Bob").you.guest_cards == ()


def test_the_referee_reads_a_rooms_own_cards_in_their_language():
    party = PureRoom("Ann", "Bob")
    party.custom_pool = pool_of(spectra("Own", 2))
    party.host_does(do.UsePack, "digest", 2, "fr")
    party.start("coop", "Ann").does("Ann", do.Choose, 0)
    review = frames.Review(party.id("Ann"), party.turn.id, "quatorze pommes", n=0)
    assert [remark.code for remark in party.ask("Ann", review).remarks] == ["number"]
    party.host_does(do.DropPack)
    assert (party.view().room.custom_cards, party.view().room.settings.packs) == (0, ("classic",))
