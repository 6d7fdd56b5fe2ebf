from collections import Counter
from statistics import fmean

import pytest

from wavedial.cards.packs import PLAIN_KINDS, built_in_packs

LONGEST_END = 40
MOST_USES_OF_AN_OPENING = 12
OTHER_LANGUAGES = ("de", "es", "fr", "it", "pt", "zh")
PACKS = built_in_packs()

every_pack = pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
every_language = pytest.mark.parametrize("language", ["en", *OTHER_LANGUAGES])
PLAIN = {pack.id: pack for pack in PACKS.values() if pack.kind in PLAIN_KINDS}


def ends_of(pack):
    return [end for spectrum in pack.spectra for end in (spectrum.left, spectrum.right)]


def playful_english_ends():
    return [end for pack in PACKS.values() if pack.language == "en" and pack.id not in PLAIN for end in ends_of(pack)]


def words_in(end, language):
    """Two Chinese characters count as a word, as they do for the referee."""
    return len(end) / 2 if language == "zh" else len(end.split())


def folded(end):
    return " ".join(end.casefold().split())


def opening(end):
    """The template an end starts with: "needs a" of "Needs a bib", "bad" of "Bad film"."""
    words = folded(end).split()
    return " ".join(words[: 2 if len(words) > 2 else 1])


def used_more_than(limit, items):
    return {item: uses for item, uses in Counter(items).items() if uses > limit}


@every_language
def test_a_language_starts_with_classic_and_has_enough_in_each_main_pack(language):
    sizes = {pack.kind: len(pack.spectra) for pack in PACKS.values() if pack.language == language}
    least = {"classic": 250 if language == "en" else 200, "quirky": 150, "kids": 70, "firstwords": 60}
    assert list(sizes)[:4] == list(least)
    assert {kind: sizes[kind] for kind in least if sizes[kind] < least[kind]} == {}


@pytest.mark.parametrize("pack", PLAIN.values(), ids=PLAIN)
def test_four_in_five_plain_cards_have_ends_of_two_words_at_most_and_a_card_averages_four(pack):
    cards = [[words_in(end, pack.language) for end in (card.left, card.right)] for card in pack.spectra]
    assert fmean(max(ends) <= 2 for ends in cards) >= 0.8
    assert fmean(map(sum, cards)) <= 4


@every_language
def test_a_card_in_two_packs_is_written_alike_so_that_a_mix_deals_it_once(language):
    cards = {card for pack in PACKS.values() if pack.language == language for card in pack.spectra}
    spellings = {(card.left.casefold(), card.right.casefold()) for card in cards}
    assert used_more_than(1, map(frozenset, spellings)) == {}


def test_every_pack_that_a_stored_room_may_name_is_still_there():
    english = "classic advanced kids work film music food sport places school couples afterdark"
    others = [f"{kind}-{code}" for kind in ("classic", "kids", "film", "music", "food") for code in OTHER_LANGUAGES]
    assert {*english.split(), *others} <= PACKS.keys()


def test_english_has_a_thousand_spectra_in_fourteen_packs():
    sizes = [len(pack.spectra) for pack in PACKS.values() if pack.language == "en"]
    assert len(sizes) >= 14
    assert min(sizes) >= 55
    assert sum(sizes) >= 1000


def test_only_after_dark_is_for_adults():
    assert [pack.id for pack in PACKS.values() if pack.adult] == ["afterdark"]


@every_pack
def test_no_spectrum_is_repeated_either_way_round(pack):
    pairs = [frozenset((folded(spectrum.left), folded(spectrum.right))) for spectrum in pack.spectra]
    assert used_more_than(1, pairs) == {}


@every_pack
def test_no_end_is_empty(pack):
    assert [spectrum for spectrum in pack.spectra if not (spectrum.left.strip() and spectrum.right.strip())] == []


@every_pack
def test_ends_are_short(pack):
    assert [end for end in ends_of(pack) if len(end) > LONGEST_END] == []


@every_pack
def test_left_differs_from_right(pack):
    assert [spectrum for spectrum in pack.spectra if folded(spectrum.left) == folded(spectrum.right)] == []


def test_no_end_is_used_twice_across_the_playful_english_packs():
    assert used_more_than(1, map(folded, playful_english_ends())) == {}


def test_the_playful_english_packs_are_not_padded_by_template():
    assert used_more_than(MOST_USES_OF_AN_OPENING, map(opening, playful_english_ends())) == {}
