"""A game's story so far, and the room's earlier games."""

from typing import Any, Literal

from msgspec import Struct

from wavedial.protocol.views import Reveal
from wavedial.rules.standing import ModeId, Team


class Award(Struct, frozen=True):
    kind: Literal["best_clue", "wildest_miss", "in_tune"]
    seat: str
    turn: int | None
    distance: int


class Result(Struct, frozen=True):
    """One line of a room's tally."""

    mode: ModeId
    team: Team | None
    """The winning team."""
    winners: tuple[str, ...]
    """The names of those who won, the first dozen at most."""
    scores: tuple[int, ...]
    possible: int | None
    tier: int | None


class Story(Struct, frozen=True):
    turns: tuple[Reveal, ...]
    course: tuple[dict[str, int], ...]
    """The scores before the first turn and after each; of the leading few, when there are many."""
    awards: tuple[Award, ...]
    record: dict[str, Any] | None
    tally: tuple[Result, ...]
