"""Who gives way when a room has as many sockets without a seat as it takes."""

from collections import Counter
from collections.abc import Sequence

from wavedial.live.viewer import Viewer
from wavedial.rooms.model.room import Room


def gives_way(watchers: Sequence[Viewer], arriving: Viewer, room: Room) -> Viewer:
    """The oldest socket of the busiest address, so that a flood costs only its sender.

    One that waits for the host's answer goes last. A display that is already on stays on, if the newcomer is as busy.
    """
    sockets = Counter(viewer.address for viewer in (*watchers, arriving))
    asking = {claim.device for claim in room.claims}
    candidates = (*watchers, arriving) if arriving.device else (arriving, *watchers)
    busiest = max(sockets.values())
    theirs = [viewer for viewer in candidates if sockets[viewer.address] == busiest]
    if arriving.device is None:
        return theirs[0]
    return next((viewer for viewer in theirs if viewer.device not in asking and viewer is not arriving), theirs[-2:][0])
