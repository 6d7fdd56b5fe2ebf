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


def test_no_card_is_played_twice_until_the_packs_run_out_and_sides_not_picked_come_back_in_a_later_game():
    party, played, offered = PureRoom("Ann", "Bob", cards=32), [], []
    for _ in range(5):
        party.start("coop", packs=("classic", "work"))
        sides = []
        for _ in range(7):
            if party.phase == "reveal":
                party.host_does(do.Next)
            sides += party.own(party.psychic).draft.card
            played.append(party.play().view().reveal.spectrum)
        assert len(set(sides)) == 14
        offered += sides
    assert len(set(played)) == 35
    assert len(set(offered)) == 42
    assert len(dealt(party.start("coop"), 1)) == 2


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
