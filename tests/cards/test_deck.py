from itertools import pairwise
from random import Random

import pytest

from tests.support.pure_room import spectra
from wavedial.cards.deck import REMEMBERED, Deck, deal
from wavedial.rooms.model.context import pool_of


def cards(pool, count, deck=None):
    """The first side of each is played."""
    rng, dealt, deck = Random(1), [], deck or Deck()
    for _ in range(count):
        card, deck = deal(pool, deck, rng)
        dealt.append(card)
        deck = deck.after_playing(card[:1])
    return dealt, deck


@pytest.mark.parametrize("size", [2, 3, 7, 8, 9, 101])
def test_none_is_offered_twice_while_one_is_unseen_or_played_twice_while_one_is_unplayed(size):
    dealt, _ = cards(pool_of(spectra("A", size)), size)
    assert len(set([side for card in dealt for side in card][:size])) == size
    assert len({card[0] for card in dealt}) == size


@pytest.mark.parametrize("size", range(2, 12))
def test_a_card_never_has_the_same_side_twice_and_does_not_come_straight_back(size):
    dealt, _ = cards(pool_of(spectra("A", size)), 200)
    assert all(len(set(card)) == len(card) for card in dealt)
    assert all(card[0] not in following for card, following in pairwise(dealt))


def test_a_single_spectrum_makes_a_card_with_one_side():
    pool = pool_of(spectra("A", 1))
    assert cards(pool, 3)[0] == [list(pool)] * 3


def test_cards_that_are_dealt_together_share_a_small_pool_out():
    pool, deck, held = pool_of(spectra("A", 9)), Deck(), []
    for to_come in reversed(range(6)):
        card, deck = deal(pool, deck, Random(to_come), held, to_come=to_come)
        held += card
    assert sorted(held) == sorted(pool)


def test_running_out_of_one_pack_does_not_forget_another():
    large = pool_of(spectra("A", 20))
    before, deck = cards(large, 5)
    _, deck = cards(pool_of(spectra("B", 4)), 30, deck)
    after, _ = cards(large, 5, deck)
    assert len({side for card in before + after for side in card}) == 20


def test_memory_of_old_packs_is_bounded():
    pool = pool_of(spectra("A", 2))
    _, deck = cards(pool, 1, Deck(tuple(range(REMEMBERED))))
    assert (len(deck.seen), set(deck.seen[-2:])) == (REMEMBERED, set(pool))
