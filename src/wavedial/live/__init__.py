"""Rooms in motion: commands, fan-out, presence and timers."""
