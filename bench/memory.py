"""Resident memory: for each idle player, and as rooms come and go."""

from statistics import median

from bench.processes import generate, wavedial
from bench.results import Finding, Result

_STRETCHES = 5
_MARKS_PER_STRETCH = 12


def idle(rooms: int = 1250, seconds: float = 25) -> Result:
    """The wait takes in a heartbeat of every socket."""
    with wavedial() as target:
        empty, full = generate("idle", [target], rooms=rooms, seconds=seconds)
    players = full.counts["players"]
    each = (full.resident_bytes[0] - empty.resident_bytes[0]) / players / 1000
    figure = f"{each:.1f} KB, above {empty.resident_bytes[0] / 1e6:.0f} MB when empty"
    finding = Finding(f"Memory per idle player, of {players:,}", figure, "at most 24 KB", each <= 24)
    return Result([finding], {"idle_kb": round(each, 2)})


def churn(seconds: float = 600) -> Result:
    with wavedial() as target:
        marks = generate("churn", [target], rooms=50, seconds=seconds, marks=_STRETCHES * _MARKS_PER_STRETCH)
    sizes = [mark.resident_bytes[0] / 1e6 for mark in marks]
    levels = [median(sizes[start : start + _MARKS_PER_STRETCH]) for start in range(0, len(sizes), _MARKS_PER_STRETCH)]
    measure = f"Memory as {marks[-1].counts['closed']:,} rooms open and close, by fifths"
    figure = ", ".join(f"{level:.1f}" for level in levels) + " MB"
    return Result([Finding(measure, figure, "the last grows under 1%", levels[-1] < levels[-2] * 1.01)])
