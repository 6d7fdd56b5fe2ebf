"""The hooks by which a mode steers the one turn machine."""

from abc import ABC, abstractmethod
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from wavedial.rules.dial import Position
from wavedial.rules.play import Play
from wavedial.rules.standing import HouseRules, ModeId, Standing, Team


class DialEntry(Struct):
    """A turn as a game record states it."""

    target: Position
    dial: Position


class Mode(ABC):
    id: ClassVar[ModeId]
    min_players: ClassVar[int]
    max_players: ClassVar[int] = 200
    has_teams: ClassVar[bool] = False
    """Two teams take turns, and the one that waits calls left or right."""
    own_needles: ClassVar[bool] = False
    """Every guesser has a hidden needle instead of sharing one."""
    writes_ahead: ClassVar[bool] = False
    """Everyone writes their clues at the start, and the game is over when those are played."""
    length_rule: ClassVar[str | None] = None
    """The house rule, if any, by which the host sets how long a game is."""
    entry: ClassVar[type[Struct]] = DialEntry
    """The fields of `Play` that a game record holds."""

    def clues_each(self, players: int) -> int:
        return 1

    @abstractmethod
    def opening(self, rules: HouseRules, first: Team) -> Standing: ...

    def record_opening(self, rules: HouseRules) -> Standing:
        """Where a game record starts. Its team 0 is the Sun."""
        return self.opening(rules, "sun")

    @abstractmethod
    def points(self, standing: Standing, play: Play, rules: HouseRules) -> dict[str, int]:
        """What each side gains from the turn."""

    @abstractmethod
    def after(self, standing: Standing, play: Play, rules: HouseRules) -> Standing: ...

    def finish(self, standing: Standing) -> Standing:
        """Close a game that has run its course."""
        best = max(standing.scores.values(), default=0)
        winners = tuple(side for side, score in standing.scores.items() if score == best)
        return replace(standing, over=True, up=None, twist=None, winners=winners)

    def fault(self, standing: Standing, play: Play) -> str | None:
        """Why a recorded turn cannot have happened, if its fields alone do not show it."""
        return None

    @abstractmethod
    def result(self, standing: Standing) -> dict[str, object]:
        """What `wavedial score --json` prints."""

    @abstractmethod
    def describe(self, standing: Standing) -> str:
        """What `wavedial score` prints."""
