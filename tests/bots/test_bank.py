import csv
from importlib.resources import files
from itertools import pairwise
from random import Random

import pytest

from wavedial.bots.bank import BankedClue, banks_by_language, clue_near, gist, load_bank
from wavedial.cards.packs import built_in_packs
from wavedial.cards.referee.review import review_clue
from wavedial.rules.dial import END
from wavedial.rules.spectrum import fingerprint

BANK = load_bank()
FURTHEST = 105
DRINKS = [BankedClue("Iced tea", 100), BankedClue("Cocoa", 700), BankedClue("Espresso", 760)]


def picks(target, heard):
    fingerprints = {fingerprint(text) for text in heard}
    return {clue_near(DRINKS, target, fingerprints, Random(seed)) for seed in range(20)}


@pytest.mark.parametrize("language", ["de", "en", "es", "fr", "it", "pt", "zh"])
def test_a_language_has_enough_cards_and_all_are_from_its_family_safe_packs(language):
    packs = [pack for pack in built_in_packs().values() if pack.language == language and not pack.adult]
    cards = set(banks_by_language()[language])
    assert cards <= {card for pack in packs for card in pack.spectra}
    classic = next(pack for pack in packs if pack.kind == "classic")
    assert len(cards.intersection(classic.spectra)) >= (120 if language == "en" else 50)
    if language == "en":
        assert [pack.id for pack in packs if len(cards.intersection(pack.spectra)) < 9] == []


def test_no_pack_has_a_card_that_is_banked_in_another_language():
    """A card is looked up by its ends alone, so a Portuguese room would hear Spanish clues."""

    def ends(card):
        return frozenset((gist(card.left), gist(card.right)))

    banked = {language: set(map(ends, bank)) for language, bank in banks_by_language().items()}
    shared = [
        (pack.id, card, language)
        for pack in built_in_packs().values()
        for card in pack.spectra
        for language in banked
        if language != pack.language and ends(card) in banked[language]
    ]
    assert shared == []


def test_every_card_covers_the_dial_from_end_to_end():
    for card, clues in BANK.items():
        stops = sorted(clue.position for clue in clues)
        assert max(stops[0], END - stops[-1], *((high - low) / 2 for low, high in pairwise(stops))) <= FURTHEST, card


def test_no_card_repeats_a_clue():
    for card, clues in BANK.items():
        assert len({fingerprint(clue.text) for clue in clues}) == len(clues), card


@pytest.mark.parametrize("language", banks_by_language())
def test_every_clue_passes_the_referee(language):
    for card, clues in banks_by_language()[language].items():
        assert [clue.text for clue in clues if review_clue(clue.text, card.left, card.right, language)] == [], card


def test_every_position_is_the_mean_of_two_labels_that_agree():
    paths = (files("wavedial.bots") / "data" / f"bank.{language}.csv" for language in banks_by_language())
    rows = [row for path in paths for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines())]
    assert len(rows) == sum(map(len, BANK.values()))
    for row in rows:
        first, second = int(row["first"]), int(row["second"])
        assert abs(first - second) <= 150, row
        assert int(row["position"]) == round((first + second) / 2), row


def test_the_chosen_clue_is_near_the_target_on_every_card():
    rng = Random(0)
    for card, clues in BANK.items():
        positions = dict(clues)
        for target in range(0, END + 1, 25):
            assert abs(positions[clue_near(clues, target, (), rng)] - target) <= FURTHEST + 15, (card, target)


def test_a_heard_clue_gives_way_to_the_next_nearest():
    assert picks(700, heard=[]) == {"Cocoa"}
    assert picks(700, heard=["Cocoa"]) == {"Espresso"}


def test_a_heard_clue_is_repeated_rather_than_miss_the_target():
    assert picks(700, heard=["Cocoa", "Espresso"]) == {"Cocoa"}


def test_the_nearest_clue_is_given_when_all_were_heard():
    assert picks(750, heard=[clue.text for clue in DRINKS]) == {"Espresso"}
