"""What is stored beside a room, so that a move rewrites none of it: each turn of its game, and each finished game.

A finished game and its summary are written once, and say their own format. A turn has the format of its room.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from wavedial.rooms.history.finishing import summary_of
from wavedial.rooms.model.finished_game import FinishedGame, Summary
from wavedial.rooms.model.room import Room

GAME_FORMAT = 1

Content = TypeVar("Content")


class _Page(Struct, Generic[Content]):
    format: int
    content: Content


def turn_page(turn: int) -> str:
    return f"turn:{turn}"


def game_page(game: int) -> str:
    return f"game:{game}"


def summary_page(game: int) -> str:
    return f"summary:{game}"


def pages_of(room: Room) -> list[str]:
    turns = (turn_page(turn.id) for turn in (room.game.history if room.game else ()))
    return [*turns, *map(game_page, room.past), *map(summary_page, room.past)]


def changed_pages(before: Room | None, room: Room) -> dict[str, bytes] | None:
    """Those to write with the room, or None if its pages stay as they are."""
    stored, turns = (one.game.history if one and one.game else () for one in (before, room))
    if before and turns is stored and room.past == before.past and not room.to_store:
        return None
    known = {turn.id: turn for turn in stored}
    pages = {turn_page(turn.id): msgspec.json.encode(turn) for turn in turns if known.get(turn.id) != turn}
    for game in room.to_store:
        pages[game_page(game.id)] = msgspec.json.encode(_Page(GAME_FORMAT, game))
        pages[summary_page(game.id)] = msgspec.json.encode(_Page(GAME_FORMAT, summary_of(game)))
    return pages


def games_in(pages: Iterable[bytes | None]) -> list[FinishedGame]:
    return _readable(pages, _Page[FinishedGame])


def summaries_in(pages: Iterable[bytes | None]) -> list[Summary]:
    return _readable(pages, _Page[Summary])


def _readable(pages: Iterable[bytes | None], kind: type[_Page[Content]]) -> list[Content]:
    """One damaged game must not cost the others."""
    contents = []
    for page in pages:
        with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
            contents.append(msgspec.json.decode(page or b"", type=kind).content)
    return contents
