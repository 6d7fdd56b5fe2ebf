"""What modes and phases both build on: who is present, dealing, the clock, awards and the end of a game."""
