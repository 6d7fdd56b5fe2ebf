"""What `wavedial rooms` and `wavedial puzzles` share: reaching the store, and the steps of each command."""

import json
from collections.abc import Awaitable, Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from wavedial.cli.printing import printable, show
from wavedial.cli.serve import flag

if TYPE_CHECKING:
    from wavedial.store.base import VisitedStore

Outcome = TypeVar("Outcome")
Report = dict[str, Any]

UNREADABLE = "damaged, or from a newer Wavedial"
_DAY_MS = 24 * 3_600_000
_READ_AT_ONCE = 100

store_flag = flag("--store", metavar="PATH_OR_URL", help="The server's store, if it does not use the default one.")
yes_option = click.option("--yes", is_flag=True, help="Delete without asking first.")


def in_store(location: str | None, work: Callable[["VisitedStore"], Awaitable[Outcome]]) -> Outcome:
    import asyncio

    from wavedial.store.base import StoreOpenError, StoreUnavailableError
    from wavedial.store.factory import default_location, visit_store

    async def visit() -> Outcome:
        store = await visit_store(default_location() if location is None else location)
        try:
            return await work(store)
        finally:
            await store.close()

    try:
        return asyncio.run(visit())
    except (StoreOpenError, StoreUnavailableError) as error:
        raise click.ClickException(str(error)) from None


def list_records(
    location: str | None,
    is_wanted: Callable[[str], bool],
    summarise: Callable[["VisitedStore", str], Awaitable[Report | None]],
) -> list[Report]:
    """The most recently used first. A summary is None if its record has gone meanwhile."""
    import asyncio

    async def work(store: "VisitedStore") -> list[Report]:
        left, reports = await store.lifetimes(), []
        keys = sorted(filter(is_wanted, left), key=lambda key: (-left[key], key))
        for start in range(0, len(keys), _READ_AT_ONCE):
            batch = keys[start : start + _READ_AT_ONCE]
            found = zip(batch, await asyncio.gather(*(summarise(store, key) for key in batch)), strict=True)
            reports += [report | {"days_left": max(round(left[key] / _DAY_MS), 0)} for key, report in found if report]
        return reports

    return in_store(location, work)


def confirm_deletion(what: str) -> None:
    click.confirm(printable(f"Delete {what}? This cannot be undone"), abort=True, err=True)


def tell(report: object, lines: Iterable[str], as_json: bool) -> None:
    for line in [json.dumps(report)] if as_json else lines:
        show(line)


def columns(*rows: Iterable[object]) -> list[str]:
    """Players' text belongs in the last, since its width on a terminal is not its length."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def section(heading: str, lines: Iterable[str]) -> list[str]:
    indented = [f"  {line}" for line in lines]
    return ["", heading, *indented] if indented else []
