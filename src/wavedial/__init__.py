"""Wavedial: the party game Wavelength, played in a browser.

`check_clue` is the whole public Python API. Every submodule is private.
"""

__all__ = ["check_clue"]


def check_clue(clue: str, left: str, right: str) -> list[str]:
    """The referee's codes for an English clue on a spectrum: `card_word`, `number`, `long`, `modifier`, `two_ideas`."""
    from wavedial.cards import referee  # Here, so that importing any submodule does not load the word lists.

    return referee.check_clue(clue, left, right)
