"""Seats and teams: who sits where, and what the next game would be with them."""
