"""Positions on the dial, and what a needle scores."""

from typing import Annotated, Literal

from msgspec import Meta

END = 1000
MIDDLE = END // 2
BULLSEYE = 4

Position = Annotated[int, Meta(ge=0, le=END)]
WedgeWidth = Literal[36, 44, 56]
Direction = Literal["left", "right"]


def wedge_points(target: int, dial: int, width: int) -> int:
    """A needle on a border takes the higher value, and nothing wraps around."""
    doubled = 2 * abs(dial - target)
    for points, wedges in ((BULLSEYE, 1), (3, 3), (2, 5)):
        if doubled <= wedges * width:
            return points
    return 0


def direction_of(target: int, dial: int) -> Direction | None:
    """The side of the needle on which the target's centre lies."""
    if target == dial:
        return None
    return "left" if target < dial else "right"


def target_range(width: int, whole_bullseye: bool) -> range:
    margin = width // 2 if whole_bullseye else 0
    return range(margin, END - margin + 1)
