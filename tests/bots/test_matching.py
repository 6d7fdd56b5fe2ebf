"""Finding a card, and a clue, in the bank."""

from wavedial.bots.bank import BankedClue, clues_on, other_clues
from wavedial.rules.spectrum import Spectrum

CARD = Spectrum("Cold", "Hot")
BANK = {CARD: [BankedClue("An ice cube", 100), BankedClue("Tea", 600)]}


def test_a_card_is_found_in_any_case_as_rooms_find_it_when_they_deal():
    assert clues_on(BANK, Spectrum("COLD", "hot")) == BANK[CARD]
    assert not clues_on(BANK, Spectrum("Cold", "Warm"))


def test_a_card_the_other_way_round_has_its_positions_mirrored():
    assert clues_on(BANK, Spectrum("Hot", "Cold")) == [("An ice cube", 900), ("Tea", 400)]


def test_only_the_clue_that_is_asked_about_is_left_out():
    assert other_clues(BANK, CARD, "the Ice-cube") == [("Tea", 600)]
    assert other_clues(BANK, CARD, "Teas made") == BANK[CARD]
