"""Who owns a room, and the stand-in for an owner who is away. Only the owner, or their secret, moves ownership."""

import hashlib
from collections.abc import Iterator

from msgspec.structs import replace

from wavedial.protocol import commands
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms.access.members import admit
from wavedial.rooms.model.context import Context
from wavedial.rooms.model.room import Due, Room
from wavedial.rooms.phases.table import Table
from wavedial.rooms.seating.seats import hand_over

HOST_PASSES_AFTER_MS = 60_000
# A teacher's own screen may be showing the display, or a slide, while their host's tab sleeps.
HOST_BY_A_DISPLAY_PASSES_AFTER_MS = 600_000


def make_host(table: Table, device: str, command: commands.MakeHost) -> Room:
    heir, room = table.person(command.seat), table.room
    if device == room.owner and heir.device != device:
        seats = {seat.id: replace(seat, owners=seat.device == heir.device, lent=False) for seat in room.seats.values()}
        room = replace(room, owner=heir.device, recovery=None, seats=seats)
        if room.settings.classroom and device not in table.by_device:  # A projector, which goes on as the TV.
            room = room.with_member(device, replace(room.members[device], display=True))
    return replace(room, host=heir.device).announcing("new_host", heir.name)


def set_recovery(table: Table, device: str, command: commands.SetRecovery) -> Room:
    return replace(table.room, recovery=_hashed(command.secret))


def recover(table: Table, device: str, command: commands.Recover) -> Room:
    """The owner's own seats come along. Any other stays where it is, on this device or on the last."""
    if table.room.recovery != _hashed(command.secret):
        raise RefusalError("wrong_secret")
    room = admit(device, table.room, table.context)
    for seat in table.room.seats.values():
        if seat.owners:
            room = hand_over(room, table.context, seat, device) if seat.device != device else room
    room = room.with_member(device, replace(room.members[device], chat_from=0))
    claims = tuple(claim for claim in room.claims if claim.device != device)
    return _hosted_by(device, replace(room, owner=device, claims=claims))


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def dues(table: Table) -> Iterator[Due]:
    room, presence = table.room, table.context.presence
    if room.owner in presence.online:
        if room.host != room.owner or any(seat.lent for seat in room.seats.values()):
            yield Due(0, _return_to_owner)
    elif (
        room.host and room.settings.stand_in and table.attended and (gone := presence.gone_since(room.host)) is not None
    ):
        watched = presence.displays and room.host not in table.by_device
        yield Due(gone + (HOST_BY_A_DISPLAY_PASSES_AFTER_MS if watched else HOST_PASSES_AFTER_MS), _pass_host)


def _pass_host(room: Room, context: Context) -> Room:
    """To whoever has had their seat the longest."""
    return _hosted_by(next(seat.device for seat in room.seats.values() if seat.device in context.presence.online), room)


def _return_to_owner(room: Room, context: Context) -> Room:
    """What the stand-in did stays done, but the owner's seat was only lent."""
    owner = room.owner
    assert owner
    for seat in [seat for seat in room.seats.values() if seat.lent]:
        kept = replace(seat, lent=False)
        room = room.with_seat(kept) if seat.device == owner else hand_over(room, context, seat, owner)
    return _hosted_by(owner, room)


def _hosted_by(device: str, room: Room) -> Room:
    seats = (seat for seat in room.seats.values() if seat.device == device)
    own = max(seats, key=lambda seat: seat.owners, default=None)
    room = replace(room, host=device)
    return room.announcing("new_host", own.name) if own else room
