"""Banked clues that show a stuck Psychic how it is done, without doing it for them."""

from random import Random

from wavedial.protocol.frames import PlacedClue, WorkedExample
from wavedial.rooms.model.context import Library
from wavedial.rooms.model.game import Turn
from wavedial.rules.dial import END, MIDDLE
from wavedial.rules.spectrum import Spectrum

# Beyond the widest target, with room to spare.
TOO_NEAR = 200


def example_for(library: Library, turn: Turn, language: str) -> WorkedExample | None:
    """The two ends of their own card, or else another card. Asking again gives the same."""
    if turn.spectrum and turn.spectrum in library.bank and turn.target is not None:
        ends = _worked(library, turn.spectrum, 0, END)
        if all(abs(clue.at - turn.target) >= TOO_NEAR for clue in ends.clues):
            return ends
    for pack in library.banked_packs(language):
        others = sorted(library.banked_in[pack] - {side.key for side in turn.card})
        return _worked(library, library.bank_pool[Random(turn.id).choice(others)], 0, MIDDLE, END)
    return None


def _worked(library: Library, spectrum: Spectrum, *places: int) -> WorkedExample:
    nearest = (min(library.bank[spectrum], key=lambda clue: abs(clue[1] - place)) for place in places)
    return WorkedExample(spectrum, tuple(PlacedClue(*clue) for clue in nearest))
