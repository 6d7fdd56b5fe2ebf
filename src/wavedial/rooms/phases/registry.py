"""Every phase, by the type of its state."""

from typing import Any

from wavedial.rooms.model import phases as states
from wavedial.rooms.phases import (
    arrange,
    call,
    clue,
    over,
    private_dials,
    reveal,
    shared_dial,
    stalled,
    write_all,
    write_line,
)
from wavedial.rooms.phases.phase import Phase, State

_PHASES: dict[type, Phase[Any]] = {
    states.Clue: clue.PHASE,
    states.WriteAll: write_all.PHASE,
    states.WriteLine: write_line.PHASE,
    states.SharedDial: shared_dial.PHASE,
    states.PrivateDials: private_dials.PHASE,
    states.Call: call.PHASE,
    states.Arrange: arrange.PHASE,
    states.Reveal: reveal.PHASE,
    states.Stalled: stalled.PHASE,
    states.Over: over.PHASE,
}


def phase_of(state: State) -> Phase[State]:
    return _PHASES[type(state)]
