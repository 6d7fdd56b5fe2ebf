"""Packs, the no-repeat deck, card file readers and the clue referee."""
