from random import Random

import pytest

from tests.support.pure_room import spectra
from wavedial.cards.deck import REMEMBERED, deal
from wavedial.rooms.model.context import pool_of


def cards(pool, count, seen=()):
    rng, dealt = Random(1), []
    for _ in range(count):
        card, seen = deal(pool, seen, rng)
        dealt.append(card)
    return dealt, seen


@pytest.mark.parametrize("size", [2, 3, 7, 8, 101])
def test_nothing_repeats_until_every_spectrum_is_dealt(size):
    dealt, _ = cards(pool_of(spectra("A", size)), size)
    sides = [side for card in dealt for side in card]
    assert len(set(sides[:size])) == size


@pytest.mark.parametrize("size", range(2, 12))
def test_a_card_has_two_different_sides_even_across_a_reshuffle(size):
    dealt, _ = cards(pool_of(spectra("A", size)), 60)
    assert {len(set(card)) for card in dealt} == {2}


@pytest.mark.parametrize("size", [8, 9, 21])
def test_the_last_card_does_not_come_straight_back_after_a_reshuffle(size):
    dealt, _ = cards(pool_of(spectra("A", size)), 200)
    assert all(set(dealt[index]).isdisjoint(dealt[index + 1]) for index in range(199))


def test_a_single_spectrum_makes_a_card_with_one_side():
    assert cards(pool_of(spectra("A", 1)), 3)[0] == [spectra("A", 1)] * 3


def test_running_out_of_one_pack_does_not_forget_another():
    large = pool_of(spectra("A", 20))
    before, seen = cards(large, 5)
    _, seen = cards(pool_of(spectra("B", 4)), 30, seen)
    after, _ = cards(large, 5, seen)
    assert len({side for card in before + after for side in card}) == 20


def test_memory_of_old_packs_is_bounded():
    pool = pool_of(spectra("A", 2))
    _, seen = cards(pool, 1, tuple(range(REMEMBERED)))
    assert (len(seen), set(seen[-2:])) == (REMEMBERED, set(pool))
