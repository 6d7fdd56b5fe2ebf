"""Every mode, by its id."""

from wavedial.rules.coop import Coop
from wavedial.rules.crowd import Crowd
from wavedial.rules.mode import Mode
from wavedial.rules.sync import Sync
from wavedial.rules.teams import Teams

MODES: dict[str, Mode] = {mode.id: mode for mode in (Teams(), Coop(), Sync(), Crowd())}
