"""The game record: scoring one with the code that runs live games, and writing a turn of one."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from wavedial.rules.dial import END, WedgeWidth
from wavedial.rules.mode import Mode
from wavedial.rules.modes import MODES
from wavedial.rules.play import Play
from wavedial.rules.standing import Goal, HouseRules, Standing

_POSITION = f"a whole number from 0 to {END}"
_EXPECTED = {
    "mode": "one of " + ", ".join(MODES),
    "turns": "a list",
    "wedge": "36, 44 or 56",
    "goal": "a whole number from 5 to 30",
    "target": _POSITION,
    "dial": _POSITION,
    "dials": f"an object that gives each player {_POSITION}",
    "call": '"left", "right" or null',
    "psychic": "a player's name",
}

Shape = TypeVar("Shape", bound=Struct)


class RecordError(ValueError):
    """The record describes a game that cannot have happened. The message names the turn and the cause."""


class _Record(Struct):
    mode: str
    turns: list[Any]
    wedge: WedgeWidth = HouseRules().wedge
    goal: Goal = HouseRules().goal


def replay(record: object) -> tuple[Mode, Standing]:
    header = _read(record, _Record, "record")
    mode = MODES.get(header.mode)
    if mode is None:
        raise RecordError(f'record: "mode" must be {_EXPECTED["mode"]}, not {header.mode[:40]!r}')
    rules = HouseRules(goal=header.goal, wedge=header.wedge)
    standing = mode.record_opening(rules)
    for number, entry in enumerate(header.turns, 1):
        if standing.over:
            raise RecordError(f"turn {number}: the game ended with turn {number - 1}")
        play = Play(**asdict(_read(entry, mode.entry, f"turn {number}")))
        if fault := mode.fault(play):
            raise RecordError(f"turn {number}: {fault}")
        standing = mode.after(standing, play, rules)
    return mode, standing


def entry_of(mode: Mode, play: Play) -> dict[str, object]:
    return {field: getattr(play, field) for field in mode.entry.__struct_fields__}


def _read(value: object, shape: type[Shape], place: str) -> Shape:
    if not isinstance(value, Mapping):
        raise RecordError(f"{place}: must be a JSON object")
    known = {field: value[field] for field in shape.__struct_fields__ if field in value}
    try:
        return msgspec.convert(known, shape)
    except msgspec.ValidationError as error:
        field = re.findall(r"(?:\$\.|required field `)(\w+)", str(error))[-1]
        if field not in known:
            raise RecordError(f'{place}: "{field}" is missing') from None
        raise RecordError(f'{place}: "{field}" must be {_EXPECTED[field]}, not {known[field]!r:.60}') from None
    except UnicodeError:
        raise RecordError(f"{place}: holds text that is not valid Unicode") from None
