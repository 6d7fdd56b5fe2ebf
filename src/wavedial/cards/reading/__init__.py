"""Reads people's own cards from whatever file they saved them in."""

from wavedial.cards.reading.limits import MAX_BYTES, MAX_END_LENGTH, MAX_SPECTRA
from wavedial.cards.reading.model import Layout, Reading
from wavedial.cards.reading.reader import check_spectra, read_cards

__all__ = ["MAX_BYTES", "MAX_END_LENGTH", "MAX_SPECTRA", "Layout", "Reading", "check_spectra", "read_cards"]
