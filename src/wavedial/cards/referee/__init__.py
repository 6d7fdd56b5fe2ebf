"""The clue referee: points out what the clue rules forbid or advise against. It never blocks a clue."""

from wavedial.cards.referee.review import Finding, check_clue, review_clue

__all__ = ["Finding", "check_clue", "review_clue"]
