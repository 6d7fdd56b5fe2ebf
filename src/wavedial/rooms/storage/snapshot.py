"""A room as stored bytes, with a format number."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from wavedial.protocol.refusals import RefusalError
from wavedial.rooms.history.erasing import erased_from_finished, erased_from_game
from wavedial.rooms.model.played import Played
from wavedial.rooms.model.room import Room
from wavedial.rooms.storage import upgrades
from wavedial.rooms.storage.pages import turn_page

FORMAT = 3
"""Any change to the stored structs or their defaults needs a new format, and an upgrade from the last."""


class _Snapshot(Struct):
    format: int
    room: Raw = Raw()
    """Optional, so that a newer format is known as such however it is laid out."""
    turns: tuple[int, ...] = ()
    """The ids of the game's history."""


def dump(room: Room) -> bytes:
    """Without its pages."""
    turns = [turn.id for turn in room.game.history] if room.game else []
    bare = replace(room, game=room.game and replace(room.game, history=()), to_store=(), to_erase=())
    return msgspec.json.encode({"format": FORMAT, "room": bare, "turns": turns})


def is_current(data: bytes) -> bool:
    return _opened(data).format == FORMAT


def pages_needed(data: bytes) -> list[str]:
    snapshot = _opened(data)
    if snapshot.format == FORMAT:
        return list(map(turn_page, snapshot.turns))
    with _refusing_damage():
        return upgrades.pages_needed(msgspec.json.decode(snapshot.room))


def alias_of(data: bytes) -> str:
    """Without the pages that `load` would need."""
    with _refusing_damage():
        room = msgspec.json.decode(_opened(data).room)
        return str(room.get("alias") or room["watch_key"])


def load(data: bytes, pages: Mapping[str, bytes | None]) -> Room:
    """A room of an older format comes with its past games `to_store`, and must be written whole."""
    snapshot = _opened(data)
    with _refusing_damage():
        if snapshot.format < FORMAT:
            return _settled(
                msgspec.convert(upgrades.upgrade(snapshot.format, msgspec.json.decode(snapshot.room), pages), Room)
            )
        room = msgspec.json.decode(snapshot.room, type=Room)
        history = tuple(_decode_turn(pages[turn_page(turn)] or b"") for turn in snapshot.turns)
        return room.with_game(history=history) if history else room


_decode_turn = msgspec.json.Decoder(Played).decode


def _settled(room: Room) -> Room:
    """Older formats kept the words of removed players, and worked awards out when they were asked for."""
    games = tuple(erased_from_finished(game, room.to_erase) for game in room.to_store)
    return replace(room, game=room.game and erased_from_game(room.game, room.to_erase), to_store=games, to_erase=())


def _opened(data: bytes) -> _Snapshot:
    with _refusing_damage():
        snapshot = msgspec.json.decode(data, type=_Snapshot)
    if snapshot.format > FORMAT:
        raise RefusalError("room_too_new")
    return snapshot


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, ValueError, RecursionError, LookupError, TypeError, AttributeError, AssertionError):
        # The last four are how an upgrade trips over a damaged room.
        raise RefusalError("room_unreadable") from None
