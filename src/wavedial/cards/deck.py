"""Dealing double-sided cards. No spectrum is offered twice while one is unseen, or played twice before the rest."""

from collections.abc import Collection, Mapping
from random import Random
from typing import NamedTuple

from wavedial.rules.spectrum import Spectrum

SIDES = 2
REMEMBERED = 12_000

Pool = Mapping[int, Spectrum]
"""The spectra in play, by fingerprint."""


class Deck(NamedTuple):
    """What a room remembers of its cards, by fingerprint and oldest first."""

    seen: tuple[int, ...] = ()
    unplayed: tuple[int, ...] = ()
    """Those of them that nobody has picked."""

    def left_in(self, pool: Pool, held: Collection[int]) -> tuple[list[int], list[int]]:
        """Those that are unseen, and those that were passed over. `held` are in somebody's hand."""
        seen = set(self.seen)
        unseen = [key for key in pool if key not in seen and key not in held]
        return unseen, [key for key in self.unplayed if key in pool and key not in held]

    def after_playing(self, keys: Collection[int]) -> "Deck":
        return Deck(self.seen, tuple(key for key in self.unplayed if key not in keys))

    def after_offering(self, keys: Collection[int]) -> "Deck":
        seen, unplayed = ((*(key for key in known if key not in keys), *keys)[-REMEMBERED:] for known in self)
        return Deck(seen, unplayed)


def deal(
    pool: Pool, deck: Deck, rng: Random, held: Collection[int] = (), sides: int = SIDES, to_come: int = 0
) -> tuple[list[int], Deck]:
    """A card has one side if that is all there is, or if the cards `to_come` with it would otherwise go short."""
    unseen, passed_over = deck.left_in(pool, held)
    if not (unseen or passed_over):
        deck = _reshuffled(pool, deck, held)
        unseen = deck.left_in(pool, held)[0] or list(pool)
    sides = max(min(sides, len(unseen) + len(passed_over) - to_come), 1)
    dealt = [*rng.sample(unseen, min(sides, len(unseen))), *passed_over][:sides]
    return dealt, deck.after_offering(dealt)


def _reshuffled(pool: Pool, deck: Deck, held: Collection[int]) -> Deck:
    """Forget this pool but for its latest spectra, so that the card just played does not come straight back."""
    played = [key for key in deck.seen if key in pool and key not in held]
    forgotten = set(played[: len(played) - min(SIDES * 2, len(played) // 2)])
    return Deck(tuple(key for key in deck.seen if key not in forgotten), deck.unplayed)
