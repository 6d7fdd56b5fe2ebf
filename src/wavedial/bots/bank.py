"""Ready-made clues with their places on the dial. The bank never leaves the server."""

import csv
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from wavedial.rules.spectrum import Spectrum, fingerprint

_FILE = Path(__file__).parent / "data" / "bank.en.csv"
_AS_GOOD_AS_NEAREST = 15
_TOO_FAR_TO_BE_FAIR = 110


class BankedClue(NamedTuple):
    text: str
    position: int


Bank = Mapping[Spectrum, Sequence[BankedClue]]


@cache
def load_bank() -> Bank:
    bank: dict[Spectrum, list[BankedClue]] = {}
    with _FILE.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            clue = BankedClue(row["clue"], int(row["position"]))
            bank.setdefault(Spectrum(row["left"], row["right"]), []).append(clue)
    return bank


def clue_near(clues: Sequence[BankedClue], target: int, heard: Collection[int], rng: Random) -> str:
    """One that the room has not heard, unless all of those would miss the target altogether."""

    def miss(clue: BankedClue) -> int:
        return abs(clue.position - target)

    fresh = [clue for clue in clues if miss(clue) <= _TOO_FAR_TO_BE_FAIR and fingerprint(clue.text) not in heard]
    nearest = min(map(miss, fresh or clues))
    return rng.choice([clue for clue in fresh or clues if miss(clue) <= nearest + _AS_GOOD_AS_NEAREST]).text
