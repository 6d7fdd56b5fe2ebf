"""Every mode by its id, in the order that the lobby lists them."""

from wavedial.rooms.modes.coop import Coop
from wavedial.rooms.modes.crowd import Crowd
from wavedial.rooms.modes.lineup import LineUp
from wavedial.rooms.modes.mode import Mode
from wavedial.rooms.modes.rivals import Rivals
from wavedial.rooms.modes.sync import Sync
from wavedial.rooms.modes.teams import Teams
from wavedial.rules.standing import ModeId

MODES: dict[ModeId, Mode] = {mode.id: mode for mode in (Teams(), Coop(), Sync(), LineUp(), Rivals(), Crowd())}
FALLBACK = MODES["coop"]
"""Offered to a group that is too small for the mode that it chose."""
