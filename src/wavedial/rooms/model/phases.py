"""What each phase stores. Its class's name is its `step`, and the file of that name in `phases/` says what it does."""

from collections.abc import Mapping
from typing import ClassVar, cast

from msgspec import Struct, field

from wavedial.protocol import views
from wavedial.protocol.commands import snake_case
from wavedial.rules.dial import MIDDLE, Direction
from wavedial.rules.standing import EVERYONE


class State(Struct, frozen=True, omit_defaults=True, tag_field="step", tag=snake_case):
    name: ClassVar[views.Phase]

    @property
    def step(self) -> views.Step:
        return cast(views.Step, self.__struct_config__.tag)

    @property
    def resting_needles(self) -> Mapping[str, int]:
        """By side, where each needle was last let go."""
        return {}


class Clue(State, frozen=True):
    name = "clue"


class WriteAll(State, frozen=True):
    name = "clue"


class WriteLine(State, frozen=True):
    name = "clue"


class SharedDial(State, frozen=True):
    name = "dial"

    needle: int = MIDDLE
    markers: dict[str, int] = field(default_factory=dict)

    @property
    def resting_needles(self) -> Mapping[str, int]:
        return {EVERYONE: self.needle}


class PrivateDials(State, frozen=True):
    name = "dial"

    needles: dict[str, int] = field(default_factory=dict)
    """By side, as is the next. A needle that nobody has touched is missing, and scores nothing."""
    locked: tuple[str, ...] = ()
    markers: dict[str, int] = field(default_factory=dict)
    """By seat."""

    @property
    def resting_needles(self) -> Mapping[str, int]:
        return self.needles


class Call(State, frozen=True):
    name = "call"

    needle: int
    leanings: dict[str, Direction] = field(default_factory=dict)
    call: Direction | None = None
    """The last that was made. It counts only while its countdown runs, and once the phase is over."""


class Arrange(State, frozen=True):
    name = "arrange"

    order: tuple[int, ...]
    """Each clue is known by the id of the turn in which it was written."""
    moved: views.Moved | None = None


class Reveal(State, frozen=True):
    name = "reveal"


class Stalled(State, frozen=True):
    name = "stalled"


class Over(State, frozen=True):
    name = "over"


AnyState = Clue | WriteAll | WriteLine | SharedDial | PrivateDials | Call | Arrange | Reveal | Stalled | Over
