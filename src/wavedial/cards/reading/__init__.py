"""Reads people's own cards from whatever file they saved them in."""

from wavedial.cards.reading.limits import MAX_BYTES, MAX_END_LENGTH, MAX_SPECTRA
from wavedial.cards.reading.model import Column, Layout, Reading, Row
from wavedial.cards.reading.problems import Problem, ProblemCode
from wavedial.cards.reading.reader import check_spectra, read_cards

__all__ = [
    "MAX_BYTES",
    "MAX_END_LENGTH",
    "MAX_SPECTRA",
    "Column",
    "Layout",
    "Problem",
    "ProblemCode",
    "Reading",
    "Row",
    "check_spectra",
    "read_cards",
]
