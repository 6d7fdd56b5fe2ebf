"""What an operator is shown of a room. Every field is named here, so that no token, key or target gets in."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime

import click
import msgspec

from wavedial.cli.stored import UNREADABLE, Report, columns, section
from wavedial.protocol.refusals import RefusalError
from wavedial.rooms.access.members import alias_in
from wavedial.rooms.codes import joined_code, linked_key, typed_code
from wavedial.rooms.history.finishing import finished_game
from wavedial.rooms.model.finished_game import FinishedGame
from wavedial.rooms.model.room import Room
from wavedial.rooms.storage import pages, snapshot
from wavedial.rules.spectrum import Spectrum
from wavedial.store.base import Store

_NAMES_IN_A_LINE = 6


def is_room(key: str) -> bool:
    return ":" not in key


async def summary(store: Store, code: str) -> Report | None:
    try:
        room = await _load(store, code)
    except RefusalError:
        return {"code": code, "state": "unreadable"}
    return _summary(room) if room else None


async def find(store: Store, typed: str) -> Report:
    """The summary of the room that this text would open."""
    key = linked_key(typed.rpartition("/tv/")[2]) if "/tv/" in typed else None
    codes = [await store.resolve(alias_in(key))] if key else [typed_code(typed), joined_code(typed)]
    for code in filter(None, codes):
        if found := await summary(store, code):
            return found
    raise click.ClickException("There is no such room in this store. `wavedial rooms list` shows those that it has.")


async def whole(store: Store, typed: str) -> Report:
    found = await find(store, typed)
    if found["state"] == "unreadable" or not (room := await _load(store, found["code"])):
        raise click.ClickException(f"The room {found['code']} is {UNREADABLE}. It can still be deleted.")
    past = room.to_store or pages.games_in(await store.get_pages(room.code, list(map(pages.game_page, room.past))))
    games = list(map(_game, past))
    if room.game:
        unrevealed = [
            _clue(room.name_of(turn.psychic), turn.spectrum, text)
            for turn in room.game.unplayed
            if turn.spectrum and (text := turn.clue or turn.proposed)
        ]
        games.append(_game(finished_game(room), unrevealed))
    names = {seat.id: seat.name for seat in room.seats.values()}
    return _summary(room) | {
        "language": room.settings.language,
        "packs": room.settings.packs,
        "classroom": room.settings.classroom,
        "locked": room.settings.locked,
        "team_names": [words.text for words in room.team_names.values()],
        "puzzle_title": room.puzzle and room.puzzle.title,
        "games": games,
        "chat": [{"name": line.name, "text": line.text} for line in room.chat],
        "guest_cards": [{"name": names.get(card.seat, ""), **_card(card.spectrum)} for card in room.guest_cards],
        "own_cards": list(map(_card, await _own_cards(store, room))),
    }


def about(room: Report) -> str:
    if room["state"] == "unreadable":
        return UNREADABLE
    names, more = room["players"][:_NAMES_IN_A_LINE], len(room["players"]) - _NAMES_IN_A_LINE
    return (", ".join(names) or "no players") + (f" and {more} more" if more > 0 else "")


def table(rooms: list[Report]) -> list[str]:
    rows = [
        (room["code"], _local(room.get("used_at")), room["days_left"], room.get("mode", ""), room["state"], about(room))
        for room in rooms
    ]
    return columns(("Room", "Last move", "Days left", "Mode", "State", "Players"), *rows) if rows else ["No rooms."]


def page(room: Report) -> Iterator[str]:
    facts = {
        "Room": room["code"],
        "Last move": _local(room["used_at"]),
        "State": ", ".join([room["mode"], room["state"], *(name for name in ("classroom", "locked") if room[name])]),
        "Language": room["language"],
        "Packs": ", ".join(room["packs"]),
        "Owner": room["owner"],
        "Teams": ", ".join(room["team_names"]),
        "Puzzle": room["puzzle_title"],
    }
    yield from columns(*((name, value) for name, value in facts.items() if value))
    yield from section("Players", room["players"])
    for game in room["games"]:
        when = f"ended {_local(game['ended_at'])}" if game["ended_at"] else "in play"
        clues = (f"{_ends(clue)}: {clue['clue'] or '[said aloud]'}{_by(clue)}" for clue in game["clues"])
        yield from section(f"Game ({game['mode']}, {when})", clues)
    yield from section("Chat", (f"{line['name']}: {line['text']}" for line in room["chat"]))
    yield from section("Guests' cards", (_ends(card) + _by(card) for card in room["guest_cards"]))
    yield from section("Own cards", map(_ends, room["own_cards"]))


async def _load(store: Store, code: str) -> Room | None:
    """Raises `RefusalError` if it cannot be read."""
    while stored := await store.load(code):
        names = snapshot.pages_needed(stored.data)
        found = await store.get_pages(code, names)
        if None not in found or await store.version(code) == stored.version:  # Or else a new game took them away.
            return snapshot.load(stored.data, dict(zip(names, found, strict=True)))
    return None


async def _own_cards(store: Store, room: Room) -> list[Spectrum]:
    data = await store.get_blob(room.code, room.custom_pack.digest) if room.custom_pack else None
    with suppress(msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(data or b"", type=list[Spectrum])
    return []


def _summary(room: Room) -> Report:
    return {
        "code": room.code,
        "state": "playing" if room.unfinished else "finished" if room.game else "lobby",
        "mode": room.game.mode if room.game else room.settings.mode,
        "used_at": _moment(room.used_at),
        "owner": next((seat.name for seat in room.seats.values() if seat.device == room.owner), None),
        "players": [seat.name for seat in room.seats.values()],
    }


def _game(game: FinishedGame, unrevealed: Iterable[Report] = ()) -> Report:
    names = {seat: person.name for seat, person in game.people.items()}
    clues = [_clue(names.get(clue.author, ""), turn.spectrum, clue.text) for turn in game.turns for clue in turn.clues]
    return {"mode": game.mode, "ended_at": _moment(game.ended_at), "clues": [*clues, *unrevealed]}


def _clue(name: str, spectrum: Spectrum, text: str) -> Report:
    return {"name": name, **_card(spectrum), "clue": text}


def _card(spectrum: Spectrum) -> Report:
    return {"left": spectrum.left, "right": spectrum.right}


def _ends(card: Report) -> str:
    return f"{card['left']} | {card['right']}"


def _by(words: Report) -> str:
    return f" ({words['name']})" if words["name"] else ""


def _moment(ms: int) -> str | None:
    return datetime.fromtimestamp(ms // 1000, UTC).isoformat() if ms else None


def _local(moment: str | None) -> str:
    return f"{datetime.fromisoformat(moment).astimezone():%Y-%m-%d %H:%M}" if moment else ""
