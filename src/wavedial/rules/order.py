"""The order in which clues that were written ahead are played."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

Clue = TypeVar("Clue")


def interleave(clues: Iterable[Clue], author: Callable[[Clue], str], previous: str | None, rng: Random) -> list[Clue]:
    """Never the same author twice running, unless only theirs are left."""
    piles: dict[str, list[Clue]] = {}
    for clue in clues:
        piles.setdefault(author(clue), []).append(clue)
    order = []
    while piles:
        others = [name for name in piles if name != previous] or list(piles)
        tallest = max(len(piles[name]) for name in others)
        previous = rng.choice([name for name in others if len(piles[name]) == tallest])
        order.append(piles[previous].pop(0))
        if not piles[previous]:
            del piles[previous]
    return order
