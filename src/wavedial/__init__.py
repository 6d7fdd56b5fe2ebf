"""Wavedial: the party game Wavelength, played in a browser."""
