"""What an operator is shown of a puzzle. Every field is named here, so that no key, target or needle gets in."""

import re
from collections.abc import Iterator
from contextlib import suppress

import click
import msgspec

from wavedial.cli.stored import UNREADABLE, Report, columns, section
from wavedial.protocol.refusals import RefusalError
from wavedial.puzzles import model
from wavedial.puzzles.ids import KEY_PREFIX, key_of, linked_id
from wavedial.puzzles.records import Draft
from wavedial.puzzles.roster import Roster
from wavedial.store.base import Store

# The guessers' link, or the author's page.
_BEFORE_THE_ID = re.compile(r".*/(?:p|puzzle)/", re.DOTALL)


def is_puzzle(key: str) -> bool:
    return key.startswith(KEY_PREFIX)


async def summary(store: Store, key: str) -> Report | None:
    stored = await store.load(key)
    try:
        return stored and _summary(key, model.load(stored.data))
    except RefusalError:
        return {"id": key.removeprefix(KEY_PREFIX), "state": "unreadable"}


async def find(store: Store, typed: str) -> Report:
    puzzle_id = linked_id(_BEFORE_THE_ID.sub("", typed).strip())
    if puzzle_id and (found := await summary(store, key_of(puzzle_id))):
        return found
    raise click.ClickException(
        "There is no such puzzle in this store. `wavedial puzzles list` shows those that it has."
    )


async def whole(store: Store, typed: str) -> Report:
    puzzle_id = (await find(store, typed))["id"]
    with suppress(RefusalError, msgspec.DecodeError):
        if stored := await store.load(key := key_of(puzzle_id)):
            puzzle = model.load(stored.data)
            guessers = await Roster(Draft(store, key, stored)).everybody(puzzle.arrivals)
            return _summary(key, puzzle) | {
                "language": puzzle.language,
                "clues": [{"left": one.left, "right": one.right, "clue": one.clue} for one in puzzle.rounds],
                "standings": [
                    {"name": one.name, "points": one.points, "guessed": one.guessed}
                    for one in sorted(guessers, key=lambda guesser: guesser.rank)
                ],
            }
    raise click.ClickException(f"The puzzle {puzzle_id} is {UNREADABLE}. It can still be deleted.")


def about(puzzle: Report) -> str:
    if puzzle["state"] == "unreadable":
        return UNREADABLE
    return f"{puzzle['title'] or 'Untitled'}, by {puzzle['author']}"


def table(puzzles: list[Report]) -> list[str]:
    fields = ("id", "days_left", "state", "rounds", "guessers")
    rows = [(*(puzzle.get(field, "") for field in fields), about(puzzle)) for puzzle in puzzles]
    return columns(("Puzzle", "Days left", "State", "Rounds", "Guessers", "Title"), *rows) if rows else ["No puzzles."]


def page(puzzle: Report) -> Iterator[str]:
    facts = ("id", "title", "author", "state", "language")
    yield from columns(*((fact.capitalize(), puzzle[fact]) for fact in facts if puzzle[fact]))
    yield from section("Clues", (f"{one['left']} | {one['right']}: {one['clue']}" for one in puzzle["clues"]))
    if rows := [(one["points"], one["guessed"], one["name"]) for one in puzzle["standings"]]:
        yield from section("Guessers", columns(("Points", "Rounds", "Name"), *rows))


def _summary(key: str, puzzle: model.StoredPuzzle) -> Report:
    return {
        "id": key.removeprefix(KEY_PREFIX),
        "state": "closed" if puzzle.closed else "open",
        "title": puzzle.title,
        "author": puzzle.name,
        "rounds": len(puzzle.rounds),
        "guessers": sum(puzzle.summary.totals),
    }
